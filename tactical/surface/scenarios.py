"""Checks a surface scenario against the charts, and makes a setup from two lists of ships."""

from collections.abc import Iterator
from typing import Any

from tactical.core.dice import seeded
from tactical.core.errors import SeasError
from tactical.core.names import fold
from tactical.core.references import DataAudit
from tactical.core.resolver import SCENARIO
from tactical.surface.charts import SurfaceCharts
from tactical.surface.forces import deployed
from tactical.surface.setup import SurfaceSetup

MOST_MISTAKES = 20  # each costs a search of all the names


def check_scenario(audit: DataAudit, setup: SurfaceSetup, charts: SurfaceCharts) -> None:
    """Notes every unknown name in a scenario at once, and then checks that it can be deployed."""
    audit.refer(SCENARIO, "classes.*.navy", charts.data.navies, "navy named")
    audit.refer(SCENARIO, "classes.*.torpedo", charts.rules.torpedoes, "torpedo named")
    audit.close()
    for side in setup.sides:
        audit.refer(SCENARIO, f"{side}.goal.ships.*", setup.roster(side), "ship of that side named")
        for ship in setup.force(side).warships():
            try:
                if len(audit.mistakes) < MOST_MISTAKES:
                    charts.card_of(ship, setup)
            except SeasError as error:
                advice = "" if ship.card else " A ship of any name may be given a class."
                audit.note(SCENARIO, f"{side}.{ship.name}", f"{error}{advice}")
    _check_starts(audit, setup)
    audit.close()
    deployed(setup, charts, seeded(0))


def _check_starts(audit: DataAudit, setup: SurfaceSetup) -> None:
    first_at: dict[tuple[int, int], str] = {}
    for side in setup.sides:
        for division in setup.force(side).divisions:
            if division.at in first_at:
                cause = f"{first_at[division.at]} starts at the very same place"
                audit.note(SCENARIO, f"{side}.divisions.{division.name}.at", cause)
            elif division.at is not None:
                first_at[division.at] = division.name


def idle_keys(setup: SurfaceSetup, charts: SurfaceCharts) -> Iterator[tuple[str, str]]:
    """Each key that can have no effect, with the reason."""
    game = deployed(setup, charts, seeded(0))
    late, dark = f"the last turn is {setup.turns}", "it is night from the start"
    salvo, forces = setup.rules == "salvo", [setup.force(side) for side in setup.sides]
    placed = all(not f.ships and all(d.at is not None for d in f.divisions) for f in forces)
    used = {fold(ship.card or ship.name) for force in forces for ship in force.warships()}
    idle: list[tuple[object, str, str]] = [
        (setup.nightfall and setup.night, "nightfall", dark),
        ((setup.nightfall or 0) > setup.turns, "nightfall", late),
        (
            setup.night_visibility and not (setup.night or setup.nightfall),
            "night_visibility",
            "there is no night or nightfall",
        ),
        (salvo and setup.torpedoes == "sector", "torpedoes", "salvo has only tracks"),
        (salvo and setup.moves == "in turn", "moves", "under salvo both sides move at once"),
        (setup.range and placed, "range", 'every division has an "at"'),
    ]
    for name, particulars in setup.classes.items():
        names = {fold(each) for each in (name, *particulars.ships)}
        idle.append((not names & used, f"classes.{name}", "no ship is of this class"))
    for side, force, other in zip(setup.sides, forces, reversed(forces), strict=True):
        idle += [
            (force.silhouetted and setup.night, f"{side}.silhouetted", dark),
            (force.fighters and setup.night, f"{side}.fighters", dark),
            (force.fighters and not other.raids, f"{side}.fighters", "the enemy has no raids"),
        ]
        idle += [(r.turn > setup.turns, f"{side}.raids.{r.name}", late) for r in force.raids]
        for ship in force.warships():
            left = game.card(game.ship_named(ship.name)).hull - ship.damage
            cause = f"it sinks once it has lost {left} boxes"
            idle.append(
                ((ship.retires_after or 0) >= left, f"{side}.{ship.name}.retires_after", cause)
            )
    return ((where, cause) for applies, where, cause in idle if applies)


def meeting(japan: list[Any], allies: list[Any], **more: Any) -> SurfaceSetup:
    """A setup for two lists of ships, each a name or a table as in a scenario file. `more` has any
    other keys of a scenario."""
    forces = {"japan": {"ships": japan}, "allies": {"ships": allies}}
    return SurfaceSetup.model_validate({"name": "A surface action", **forces, **more})
