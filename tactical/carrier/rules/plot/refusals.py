"""Why an order to a group or a ship on the plot is refused."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.words import SQUARES
from tactical.carrier.rules.plot.routes import free_attackers, strike_party, why_no_strike
from tactical.carrier.rules.plot.sailing import bases_of, top_knots
from tactical.carrier.rules.plot.searches import spare_bombers
from tactical.carrier.rules.special import second_target
from tactical.core.decision import Action
from tactical.core.names import printable
from tactical.core.sides import Side
from tactical.core.steps import CitedReason, Reason

SAILING_VERBS: Final = ("steer", "sail", "speed")
SEARCH_VERBS: Final = ("search", "arc", "range", "use", "add")
GROUP_VERBS: Final = (*SAILING_VERBS, *SEARCH_VERBS, "strike", "stretch", "ready")
BEARING: Final = "a bearing is a multiple of ten degrees, from 000 to 350"


def why_not_ordered(
    game: CarrierBattle, side: Side, action: Action, waypoints_within: int
) -> Reason:
    bases = bases_of(game, side)
    for table in bases:
        if table.name == action.unit:
            return _for_group(game, table, action, waypoints_within)
        for ship in [] if table.ashore else game.standing(table):
            if ship.name == action.unit:
                return _for_ship(table, action)
    if action.verb in GROUP_VERBS and bases:
        example = Action(action.verb, bases[0].name, printable(action.target or action.unit))
        return f'name one of your groups first, as in "{example}"'
    return ""


def _for_ship(table: CarrierTable, action: Action) -> Reason:
    if action.verb in GROUP_VERBS:
        return f"that order is given to her group, {table.name}"
    if action.verb != "detach":
        return ""
    if table.raided:
        return CitedReason("no ship is detached during a raid", "plot rule 3")
    why = "only a ship that damage has slowed is detached, and only from other ships"
    return CitedReason(why, "plot rule 3")


def _for_group(
    game: CarrierBattle, table: CarrierTable, action: Action, waypoints_within: int
) -> Reason:
    verb, why = action.verb, ""
    if verb in SAILING_VERBS:
        why = _sailing(game, table, action, waypoints_within)
        return CitedReason(why, "plot rule 3") if why else ""
    if verb in SEARCH_VERBS:
        why = _searching(game, table, verb)
        return CitedReason(why, "plot rule 5") if why else ""
    if verb == "stop":
        return f'to stop a group, order "{Action("speed", table.name, "stop")}"'
    if verb == "cancel":
        if game.sea.fleets[table.id].target:
            return CitedReason("the second strike has been ordered", "carrier rule 14")
        return CitedReason(f"{table.name} has no strike waiting to leave", "plot rule 7")
    return _striking(game, table, action) if verb in ("strike", "stretch") else ""


def _sailing(
    game: CarrierBattle, table: CarrierTable, action: Action, waypoints_within: int
) -> str:
    if not top_knots(game, table):
        return "it is an airfield" if table.ashore else 'a ship has stopped: "detach" her'
    if action.verb == "sail":
        return f"a waypoint is a square within {waypoints_within} miles of the group"
    if action.verb == "steer":
        return 'a group is told to "sail" to a square' if action.target in SQUARES else BEARING
    return ""


def _searching(game: CarrierBattle, table: CarrierTable, verb: str) -> str:
    scouts, bombers = game.sea.fleets[table.id].scouts, spare_bombers(game, table)
    if not scouts and not bombers:
        return f"{table.name} has no scout or bomber ready"
    if verb == "use" and not scouts:
        return f"{table.name} has no scout ready"
    if verb == "add" and not bombers:
        return f"{table.name} has no bomber to spare"
    return BEARING if verb == "search" else ""


def _striking(game: CarrierBattle, table: CarrierTable, action: Action) -> Reason:
    contact = game.sea.side(table.side).contact(action.target)
    if contact is None:
        why = f"there is no {printable(action.target)} on the plot" if action.target else ""
        why = 'a square must be given a "mark" first' if action.target in SQUARES else why
        return CitedReason(why, "plot rule 6") if why else ""
    stretched, airfield = action.verb == "stretch", second_target(game, table.side)
    if game.staff(table.side).must_strike_by and airfield is not None:
        due = game.sea.side(table.side).contact(airfield.name)
        if due is not None and strike_party(game, table, due, False, free_attackers(game, table)):
            return CitedReason(f'you must "strike" {airfield.name} again', "carrier rule 14")
    return CitedReason(why_no_strike(game, table, contact, stretched), "plot rule 7")
