"""Computer pilots plan a whole side's move from one view."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.attack_pilot import Attack, last_dive
from tactical.carrier.ai.course import Course, escape
from tactical.carrier.ai.fighter_pilot import chase, pick_quarry, quarries
from tactical.carrier.pieces import Load
from tactical.carrier.table_view import TableView
from tactical.core.decision import DONE, Action, Actions

MOVES_TO_GET_CLEAR: Final = 7


def plan_move(view: TableView, actions: Actions) -> list[Action]:
    unplanned = {offer.unit: offer.targets for offer in actions.offers if offer.verb == "plan"}
    prey = quarries(view)
    chosen = []
    for plane in view.own:
        if plane.name not in unplanned:
            continue
        course = Course(view.charts, plane, unplanned[plane.name])
        low_on_fuel = view.fuel.get(plane.strike, MOVES_TO_GET_CLEAR + 1) <= MOVES_TO_GET_CLEAR
        extra = ""
        if plane.load is not Load.NONE:
            useless = not view.marks or (view.ashore and plane.load is Load.TORPEDO)
            attack = None if useless else Attack(view, course)
            if attack is not None and attack.releases_now():
                extra = "release"
            elif attack is None or low_on_fuel:
                extra = "jettison"
            card = attack.next_card() if attack is not None and not extra else escape(view, course)
            if extra == "release" and plane.doomed:
                chosen += [
                    Action(extra, plane.name),
                    Action("plan", plane.name, last_dive(view, course)),
                ]
                continue
        elif plane.doomed:
            chosen.append(Action("plan", plane.name, last_dive(view, course)))
            continue
        elif plane.aircraft.is_fighter:
            spent = low_on_fuel or 3 * plane.damage > 2 * plane.aircraft.points
            fights = bool(prey) and not spent
            card = (
                chase(view, course, pick_quarry(course, prey)) if fights else escape(view, course)
            )
            extra = "leave" if not fights and plane.strike else ""
        else:
            card = escape(view, course)
        chosen.append(Action("plan", plane.name, card.name))
        if extra and actions.allows(Action(extra, plane.name)):
            chosen.append(Action(extra, plane.name))
    return [*chosen, DONE]
