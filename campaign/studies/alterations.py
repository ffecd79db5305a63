"""Changes to a scenario for a what-if. Each returns the scenario's keys, as a file would give
them."""

from collections.abc import Iterator
from itertools import combinations, product
from math import dist
from typing import Any

from campaign.handoff.forces import USUAL_TURN
from campaign.handoff.setup import CarrierHandoff, squadrons
from campaign.state.board import Board, Unit, standard_board
from campaign.state.position import empty_position
from campaign.studies.convoy_alterations import lend_ship, without_ship
from tactical.carrier.setup import CarrierSetup
from tactical.convoy.setup import ConvoySetup
from tactical.core.battle import Setup
from tactical.core.datafiles import key_of
from tactical.core.errors import SeasError
from tactical.core.names import fold, look_up_loosely, matching, printable, unknown
from tactical.core.sides import Side
from tactical.core.toml_text import NestingError, parse_toml
from tactical.scenarios import built_in, game_of, load_scenario
from tactical.surface.setup import SurfaceSetup

Values = dict[str, Any]
SEA_ROOM = 250  # millimetres between stations, where a group has too few to go by
STATIONS = range(-3000, 3001, 50)  # millimetres from a group's centre, on each axis


def _tables(values: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Values]]:
    """Yields every table nested in `values`, with the path of keys that leads to it."""
    if isinstance(values, dict):
        yield path, values
        for key, value in values.items():
            yield from _tables(value, (*path, key))
    elif isinstance(values, list):
        for value in values:
            yield from _tables(value, path)


def _roster(setup: Setup) -> dict[str, Side]:
    return {name: side for side in setup.sides for name in setup.roster(side)}


def without_unit(setup: Setup, typed: str) -> Values:
    """Removes a unit, with its admiral, any wave left empty, and any special rule about it."""
    roster, values = _roster(setup), setup.model_dump(mode="json")
    aliases = standard_board().words().unit_aliases
    name = look_up_loosely(typed, list(roster), "unit in that battle named", aliases)
    force = values[roster[name]]
    for _, table in list(_tables(force)):
        for key, value in list(table.items()):
            if isinstance(value, list):
                table[key] = [
                    v for v in value if not (isinstance(v, dict) and _belongs_to(v, name))
                ]
            elif table is force and f"{value} ".startswith(f"{name} "):
                del table[key]
    if isinstance(setup, ConvoySetup):
        without_ship(setup.command(roster[name]), force, name)
    if isinstance(setup, SurfaceSetup):
        _drop_emptied(force, name)
    if isinstance(setup, CarrierSetup):
        starts = {table.get("starts") for _, table in _tables(force)}
        force["waves"] = [wave for wave in force["waves"] if wave["name"] in starts]
        force["airfield"] = force["airfield"] if (force["airfield"] or {}).get("units") else None
    return values


def _drop_emptied(force: Values, gone: str) -> None:
    """Removes the divisions and the goal that a ship's removal has left empty."""
    force["divisions"] = [division for division in force["divisions"] if division["ships"]]
    if (goal := force["goal"]) and goal["ships"]:
        goal["ships"] = [name for name in goal["ships"] if fold(name) != fold(gone)]
        force["goal"] = goal if goal["ships"] else None  # naming none would mean every ship


def _belongs_to(table: Values, name: str) -> bool:
    return name in (table.get("name"), table.get("flagship"))


def with_unit(setup: Setup, typed: str, board: Board) -> Values:
    """Adds a unit to its side's first group."""
    if matching(typed, list(_roster(setup)), board.words().unit_aliases):
        raise SeasError(f"{printable(typed)} is in that battle already.")
    values = setup.model_dump(mode="json")
    if isinstance(setup, CarrierSetup):
        _join_carrier_battle(setup, values, board, board.unit(typed))
    else:
        _borrow(setup, values, typed)
    return values


def _join_carrier_battle(setup: CarrierSetup, values: Values, board: Board, ship: Unit) -> None:
    """Adds a ship as the campaign would set it up, on the turn whose aircraft best match those that
    its side already has."""
    groups = values[ship.side]["groups"]
    if not ship.is_ship or not groups:
        raise SeasError(f"{ship.name} cannot be added: only a ship can, to a side that has ships.")
    flown = {squadron.aircraft for squadron in setup.force(ship.side).squadrons()}
    position = empty_position(board)

    def fitness(turn: int) -> tuple[int, int]:
        position.turn = turn
        own = {squadron.aircraft for squadron in squadrons(position, ship)}
        return len(own & flown), -abs(turn - USUAL_TURN)

    position.turn = max(range(1, board.turns + 1), key=fitness)
    joining = CarrierHandoff(position).ship(ship).model_dump(mode="json")
    if stations := [each["station"] for each in groups[0]["ships"] if each["station"]]:
        joining["station"] = _free_station(stations)
    groups[0]["ships"].append(joining)


def _free_station(taken: list[list[int]]) -> tuple[int, ...]:
    """Returns the station nearest the centre that is no closer to a ship than the ships are to each
    other."""
    room = min((dist(*pair) for pair in combinations(taken, 2)), default=SEA_ROOM)
    grid = sorted(product(STATIONS, repeat=2), key=lambda at: at[0] ** 2 + at[1] ** 2)
    return next((at for at in grid if all(dist(at, other) >= room for other in taken)), grid[0])


def _borrow(setup: Setup, values: Values, typed: str) -> None:
    """Copies a unit from another built-in scenario of the same kind."""
    others = [load_scenario(path) for path in built_in().values() if game_of(path) == setup.game]
    lenders = {name: (other, side) for other in others for name, side in _roster(other).items()}
    name = look_up_loosely(typed, list(lenders), "unit in the game's battles of that kind named")
    lender, side = lenders[name]
    command = lender.command(side) if isinstance(lender, ConvoySetup) else None
    if command and side in setup.sides and lend_ship(command, values[side], name):
        return
    for path, unit in _tables(lender.model_dump(mode="json")[side]):
        if unit.get("name") == name and side in setup.sides:
            for where, table in _tables(values[side]):
                if where == path[:-1] and isinstance(table.get(path[-1]), list):
                    table[path[-1]].append(unit)
                    return
    raise SeasError(f"{name} has no place in that battle. Add it to a copy of the scenario.")


def with_key(setup: Setup, path: str, typed: str) -> Values:
    """Sets one key. `path` is keys joined by dots, and may begin with a unit's name, as in
    "Kaga.damage". An optional rule needs only its own name. A carrier battle's `turns` is set for
    the sea plot too."""
    values = table = setup.model_dump(mode="json")
    owner, _, key = path.rpartition(".")
    units = {fold(t["name"]): t for where, t in _tables(values) if where and "name" in t}
    if fold(owner) in units:
        table, owner = units[fold(owner)], ""
    elif not owner and key_of(key) in values.get("options", ()):
        owner = "options"
    for step in filter(None, owner.split(".")):
        table = table[_existing_key(step, table)]
    table[_existing_key(key, table)] = _value(typed)
    return values


def _existing_key(typed: str, table: object) -> str:
    keys = list(table) if isinstance(table, dict) else []
    if key_of(typed) not in keys:
        raise unknown(typed, keys, "option, or key of the scenario, called")
    return key_of(typed)


def _value(typed: str) -> object:
    """Reads a value as TOML, or as plain text if it is not TOML."""
    try:
        return parse_toml(f"value = {typed}")["value"]
    except NestingError as error:
        raise SeasError(f'"{printable(typed)}": {error}.') from None
    except ValueError:
        return typed
