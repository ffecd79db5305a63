"""Removes and adds the ships of a convoy scenario, which lists them by type."""

from typing import Any

from tactical.convoy.charts import standard_charts
from tactical.convoy.setup import CommandSetup
from tactical.core.battle import Kind
from tactical.core.names import fold

Values = dict[str, Any]


def without_ship(command: CommandSetup, values: Values, name: str) -> None:
    """Removes a ship, with her aircraft and any force that is left empty."""
    for setup, force in zip(command.forces, values["forces"], strict=True):
        kept = [(kind, [n for n in names if n != name]) for kind, names in setup.named()]
        force["ships"] = [{"type": kind, "names": names} for kind, names in kept if names]
        force["aces"] = [ace for ace in force["aces"] if ace != name]
    gone = [force["name"] for force in values["forces"] if not force["ships"]]
    values["forces"] = [force for force in values["forces"] if force["ships"]]
    values["air"] = [wing for wing in values["air"] if wing["carrier"] != name]
    for wing in values["air"]:
        wing["covers"] = None if wing["covers"] in gone else wing["covers"]


def lend_ship(lender: CommandSetup, values: Values, name: str) -> bool:
    """Adds a ship to the first force that has her type, or else to the first that she can sail
    with. Returns False if the lender has no such ship, or no force can take her."""
    lent = [kind for force in lender.forces for kind, names in force.named() if name in names]
    if not lent:
        return False
    hosts = [
        f
        for f in values["forces"]
        if _is_submarine(f["ships"][0]["type"]) == _is_submarine(lent[0])
    ]
    if not hosts:
        return False
    alike = [f for f in hosts if any(s["type"] == lent[0] for s in f["ships"])]
    (alike or hosts)[0]["ships"].append({"type": lent[0], "names": [name]})
    return True


def _is_submarine(ship_type: str) -> bool:
    boats = [name for name, ship in standard_charts().ships.items() if ship.kind is Kind.SUBMARINE]
    return fold(ship_type) in map(fold, boats)
