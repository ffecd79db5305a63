"""Computer pilots plan a whole side's move from one view."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.attack_pilot import AttackRun, last_dive
from tactical.carrier.ai.escort_pilot import keep_station, threats
from tactical.carrier.ai.fighter_pilot import (
    FighterTarget,
    chase,
    ground_targets,
    pick_quarry,
    quarries,
)
from tactical.carrier.ai.flight_path import FlightPath, escape
from tactical.carrier.kinds import Payload
from tactical.carrier.table_view import OwnPlane, TableView
from tactical.core.decision import DONE, Action, Actions

MOVES_TO_GET_CLEAR: Final = 7


def plan_move(view: TableView, actions: Actions) -> list[Action]:
    unplanned = {offer.unit: offer.targets for offer in actions.offers if offer.verb == "plan"}
    prey = quarries(view)
    charges = [plane for plane in view.own if plane.load is not Payload.NONE]
    sites = ground_targets(view)
    near = threats(view, charges, prey) if prey else sites
    prey = prey or sites
    chosen = []
    for plane in view.own:
        if plane.name in unplanned:
            course = FlightPath(view.charts, plane, unplanned[plane.name])
            if plane.strafes and plane.load is Payload.NONE:
                card, verb = _fly_fighter(view, course, sites, [])
            elif not plane.aircraft.is_fighter:
                card, verb = _fly_attacker(view, course)
            elif charges and not (plane.sweeps and prey):
                card, verb = _fly_fighter(view, course, near, charges)
            else:
                card, verb = _fly_fighter(view, course, prey, [])
            plan, extra = Action("plan", plane.name, card), Action(verb, plane.name)
            if not verb or not actions.allows(extra):
                chosen.append(plan)
            else:  # a last dive can be planned only after the release is ordered
                chosen += [extra, plan] if plane.doomed else [plan, extra]
    return [*chosen, DONE]


def _low_on_fuel(view: TableView, plane: OwnPlane) -> bool:
    return view.fuel.get(plane.strike, MOVES_TO_GET_CLEAR + 1) <= MOVES_TO_GET_CLEAR


def _fly_fighter(
    view: TableView, course: FlightPath, prey: list[FighterTarget], charges: list[OwnPlane]
) -> tuple[str, str]:
    """The card to plan, and the verb of any other order that goes with it."""
    plane = course.plane
    fit = plane.has_ammunition and 3 * plane.damage <= 2 * plane.aircraft.points
    if fit and not _low_on_fuel(view, plane):
        if prey:
            return chase(view, course, pick_quarry(course, prey)).name, ""
        if charges:
            return keep_station(view, course, charges).name, ""
    return escape(view, course).name, "leave"


def _fly_attacker(view: TableView, course: FlightPath) -> tuple[str, str]:
    """The card to plan, and the verb of any other order that goes with it."""
    plane = course.plane
    verb = ""
    if plane.load is not Payload.NONE:
        if not view.marks or (view.ashore and plane.load is Payload.TORPEDO):
            return escape(view, course).name, "jettison"
        attack = AttackRun(view, course)
        if attack.releases_now():
            verb = "release"
        elif _low_on_fuel(view, plane):
            return escape(view, course).name, "jettison"
        else:
            return attack.next_card().name, ""
    return last_dive(view, course) if plane.doomed else escape(view, course).name, verb
