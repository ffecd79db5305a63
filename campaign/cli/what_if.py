"""The cases of a study: the game that was asked for, and that game with the --what-if changes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from campaign.ai.players import PLAYERS
from campaign.cli.battle_request import BattleRequest
from campaign.handoff.forces import written_out
from campaign.state.board import Board
from campaign.state.options import Options
from campaign.store.own_data import board_of, too_large_to_fly
from campaign.studies import alterations
from campaign.studies.battles import BattleCase, TypedForces
from campaign.studies.campaigns import CampaignCase
from campaign.studies.study import PackedData
from tactical.carrier.setup import CarrierSetup
from tactical.core.arguments import typed_path
from tactical.core.datafiles import key_of, validated
from tactical.core.errors import SeasError
from tactical.core.names import look_up, printable, unknown
from tactical.core.sides import JAPAN
from tactical.scenarios import scenario_from

WHAT_IF = "What if"
MOST_CHANGES = 100
TURN_DIGITS = 3


class Change(NamedTuple):
    """One change of a what-if. `key` is "with", "without", or what was typed before an equals
    sign."""

    key: str
    value: str


def changes_in(what_if: Sequence[str]) -> list[Change]:
    changes = []
    for text in what_if:
        key, equals, value = text.strip().partition("=")
        if not equals:
            key, _, value = key.partition(" ")
        if key_of(key) in ("with", "without") and value.strip(", "):
            changes += [Change(key_of(key), n.strip()) for n in value.split(",") if n.strip()]
        elif equals and key.strip() and value.strip():
            changes.append(Change(key.strip().removeprefix("--"), value.strip()))
        else:
            raise SeasError(
                f'"{printable(text)}" is no what-if. Give "with Shokaku", "without Yorktown", '
                'or an option and its value, such as "allies=admiral".'
            )
    if len(changes) > MOST_CHANGES:
        raise SeasError(f"A what-if has at most {MOST_CHANGES} changes. Use a file for more.")
    return changes


def _player(name: str) -> str:
    return look_up(name, list(PLAYERS), "computer player named")


def campaign_case(
    options: Options, japan: str, allies: str, data: Path | None, changes: Sequence[Change] = ()
) -> CampaignCase:
    chosen, players, left_out = options.model_dump(), {"japan": japan, "allies": allies}, []
    for typed, value in changes:
        if (key := key_of(typed)) in players:
            players[key] = value
        elif key in chosen:
            chosen[key] = value
        elif key == "data":
            data = typed_path(value)
        elif key == "without":
            left_out.append(value)
        elif key == "with":
            raise SeasError('To add a unit to the campaign, use your own data: "data=DIR".')
        else:
            raise unknown(typed, [*players, *chosen, "data"], "option of a campaign called")
    options, board = validated(Options, chosen, WHAT_IF), _without(board_of(data), left_out)
    if options.carrier_battles == "tactical" and (reason := too_large_to_fly(board)):
        raise SeasError(reason)
    return CampaignCase(
        options, _player(players["japan"]), _player(players["allies"]), PackedData.of(board)
    )


def _without(board: Board, names: list[str]) -> Board:
    gone, forces = {board.unit(name).name for name in names}, board.data.forces
    units = {name: unit for name, unit in forces.units.items() if name not in gone}
    return Board(
        board.data.model_copy(update={"forces": forces.model_copy(update={"units": units})})
    )


def battle_case(request: BattleRequest, player: str, changes: Sequence[Change] = ()) -> BattleCase:
    """Returns the battle with the changes made: first those that choose the battle, and then those
    that alter its scenario."""
    later = []
    for change in sorted(changes, key=lambda each: key_of(each.key) not in ("scenario", "data")):
        if other := _requested(request, change):
            request = other
        else:
            later.append(change)
    setup, charts = request.find()
    rosters = list(map(setup.roster, setup.sides))
    players = dict.fromkeys(map(str, setup.sides), player)
    for key, value in later:
        if key_of(key) in (*players, "opponent"):
            players |= {side: value for side in players if key_of(key) in (side, "opponent")}
            continue
        if key == "with":
            values = alterations.with_unit(setup, value, board_of(request.data))
        elif key == "without":
            values = alterations.without_unit(setup, value)
        else:
            values = alterations.with_key(setup, key, value)
        setup = scenario_from(values, Path(WHAT_IF), charts)
    first, allies = map(_player, players.values())
    forces = None
    if request.japan_force and request.allied_force and isinstance(setup, CarrierSetup):
        if list(map(setup.roster, setup.sides)) != rosters:
            raise SeasError('Change the units of two forces by "with" and "without".')
        board = PackedData.of(board_of(request.data))
        forces = TypedForces(request.japan_force, request.allied_force, request.turn, board)
    return BattleCase(setup, PackedData.of(charts), (first, allies), forces)


def _requested(request: BattleRequest, change: Change) -> BattleRequest | None:
    """Returns the request as changed, or None if the change does not choose another battle."""
    key, value = key_of(change.key), change.value
    if key == "scenario":
        return replace(request.with_no_source(), scenario=value)
    if key == "data":
        return replace(request, data=typed_path(value))
    if request.japan_force is None or request.allied_force is None:
        return None
    forces = {"japan_force": request.japan_force, "allied_force": request.allied_force}
    if key == "rules":
        return replace(request, rules=value)
    if key == "turn":
        if not value.isdecimal() or len(value) > TURN_DIGITS:
            raise SeasError(f'The turn must be a number, not "{printable(value)}".')
        return replace(request, turn=int(value))
    if key in ("with", "without"):
        board = board_of(request.data)
        unit = board.unit(value.partition(":")[0])
        whose = "japan_force" if unit.side is JAPAN else "allied_force"
        named = written_out(board, forces[whose], unit.side)
        others = [each for each in named if each.partition(":")[0] != unit.name]
        if key == "without" and others == named:
            raise SeasError(f"{unit.name} is not in that battle.")
        key, value = whose, ",".join([*named, value] if key == "with" else others)
    if key not in forces:
        return None
    japan, allies = (forces | {key: value}).values()
    return replace(request, japan_force=japan, allied_force=allies)
