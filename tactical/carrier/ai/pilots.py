"""Computer pilots plan a whole side's move from one view."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.attack_pilot import AttackRun, last_dive
from tactical.carrier.ai.fighter_pilot import FighterTarget, chase, pick_quarry, quarries
from tactical.carrier.ai.flight_path import FlightPath, escape
from tactical.carrier.kinds import Payload
from tactical.carrier.table_view import TableView
from tactical.core.decision import DONE, Action, Actions

MOVES_TO_GET_CLEAR: Final = 7


def plan_move(view: TableView, actions: Actions) -> list[Action]:
    unplanned = {offer.unit: offer.targets for offer in actions.offers if offer.verb == "plan"}
    prey = quarries(view)
    chosen = []
    for plane in view.own:
        if plane.name in unplanned:
            card, verb = _fly(view, FlightPath(view.charts, plane, unplanned[plane.name]), prey)
            plan, extra = Action("plan", plane.name, card), Action(verb, plane.name)
            if not verb or not actions.allows(extra):
                chosen.append(plan)
            else:  # a last dive can be planned only after the release is ordered
                chosen += [extra, plan] if plane.doomed else [plan, extra]
    return [*chosen, DONE]


def _fly(view: TableView, course: FlightPath, prey: list[FighterTarget]) -> tuple[str, str]:
    """The card to plan, and the verb of any other order that goes with it."""
    plane = course.plane
    low_on_fuel = view.fuel.get(plane.strike, MOVES_TO_GET_CLEAR + 1) <= MOVES_TO_GET_CLEAR
    if plane.aircraft.is_fighter:
        spent = low_on_fuel or 3 * plane.damage > 2 * plane.aircraft.points
        if prey and not spent:
            return chase(view, course, pick_quarry(course, prey)).name, ""
        return escape(view, course).name, "leave"
    verb = ""
    if plane.load is not Payload.NONE:
        if not view.marks or (view.ashore and plane.load is Payload.TORPEDO):
            return escape(view, course).name, "jettison"
        attack = AttackRun(view, course)
        if attack.releases_now():
            verb = "release"
        elif low_on_fuel:
            return escape(view, course).name, "jettison"
        else:
            return attack.next_card().name, ""
    return last_dive(view, course) if plane.doomed else escape(view, course).name, verb
