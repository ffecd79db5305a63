"""The computer's answer to any decision in a surface action, from its side's view alone."""

from __future__ import annotations

from typing import Final

from tactical.core.decision import DONE, Action, Actions, Decision
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface.ai.doctrine import DOCTRINES, Doctrine
from tactical.surface.ai.gunnery import gun_orders
from tactical.surface.ai.navigator import wakes_near
from tactical.surface.ai.plotter import Plotter
from tactical.surface.ai.weapons import air_orders, launches
from tactical.surface.game import SurfaceBattle, SurfaceView
from tactical.surface.rules.emergency_turns import VEERS
from tactical.surface.rules.torpedoes import angle_between
from tactical.surface.sea import turned

# The reason that is given for advising each verb, the most important first.
REASONS: Final[dict[str, str]] = {
    "withdraw": "These ships can do no more good here, and may still be saved.",
    "launch": "The target is within a good torpedo shot, and no friend is in the way.",
    "veer": "A ship that is end on to torpedoes is hard to hit.",
    "press": "This is the ship most worth sinking, and its flak can be faced.",
    "stand-off": "This is the ship most worth sinking, but its flak is too heavy to face.",
    "tow": "A cripple in tow is far less likely to founder.",
    "detach": "A damaged ship would hold its whole division back.",
    "smoke": "Smoke will cover these ships as they draw off.",
    "course": "This course makes for the range that suits your ships, and keeps them clear.",
    "hold": "Gun flashes would give these ships away.",
    "light": "This is the surest way to see the target at this range.",
}


def command(
    view: SurfaceView, decision: Decision, rank: str = "cadet", seed: int = 0
) -> list[Action]:
    game, side, legal, doctrine = view.known, view.side, decision.actions, DOCTRINES[rank]
    orders: list[Action] = []
    if decision.topic is Topic.PLOT_ORDERS:
        orders = Plotter(game, side, legal, doctrine).plot()
        return launches(game, legal, doctrine) + orders if orders[-1] == DONE else orders
    if decision.topic is Topic.GUN_ORDERS:
        orders = gun_orders(game, side, legal, doctrine)
    elif decision.topic is Topic.TORPEDO_ORDERS:
        orders = launches(game, legal, doctrine)
    elif decision.topic is Topic.EMERGENCY_TURNS:
        orders = _comb_wakes(game, side, legal, doctrine)
    elif decision.topic is Topic.RAID_ORDERS:
        orders = air_orders(game, side, legal)
    return [*orders, DONE]


def _comb_wakes(
    game: SurfaceBattle, side: Side, legal: Actions, doctrine: Doctrine
) -> list[Action]:
    """The emergency turns that bring each division most nearly end on to the torpedoes near it."""
    orders = []
    for offer in legal.offers if doctrine.dodges else []:
        division = game.division_named(side, offer.unit)
        for spread in wakes_near(game, division)[:1]:
            best, least = "", 0
            for name in ("", *offer.targets):
                heading = turned(game.leader(division).heading, VEERS.get(name, 0))
                off = angle_between(heading, spread.heading)
                if not name or min(off, 180 - off) < least:
                    best, least = name, min(off, 180 - off)
            orders += [Action("veer", offer.unit, best)] if best else []
    return orders


def reason(decision: Decision, actions: list[Action]) -> str:
    verbs = [action.verb for action in actions]
    return next((REASONS[verb] for verb in REASONS if verb in verbs), "Your orders can stand.")
