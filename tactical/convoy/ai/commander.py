"""The computer's answer to any decision in a convoy operation."""

from __future__ import annotations

from typing import Final

from tactical.convoy.ai import air_staff, tactics
from tactical.convoy.ai.doctrine import DOCTRINES, Doctrine
from tactical.convoy.ai.escort import EscortCommander
from tactical.convoy.ai.raider import RaiderCommander, place_boats
from tactical.convoy.game import ConvoyOperation, ConvoyView
from tactical.convoy.rules.air_attack import AimFlights
from tactical.convoy.rules.air_strikes import OrderStrikes
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.chits import PlayChits
from tactical.convoy.rules.deployment import PlaceSubmarines
from tactical.convoy.rules.missions import AssignPatrols, AssignSearches
from tactical.convoy.rules.sailing_orders import SailingOrders
from tactical.convoy.rules.submarines import ChooseVictim
from tactical.convoy.rules.surface import ChooseManoeuvres, OfferBattle
from tactical.core.decision import DONE, Action, Actions, Decision
from tactical.core.dice import seeded
from tactical.core.topics import Topic

REASONS: Final = {
    Topic.PLACE_SUBMARINES: "Boats wait best across the route that the enemy must take.",
    Topic.ASSIGN_SEARCHES: "Search where the enemy should now be, and stay with what is found.",
    Topic.SAILING_ORDERS: (
        "Hunters steer to meet their quarry; convoys and their cover keep to plan."
    ),
    Topic.ASSIGN_PATROLS: "Fighters do most good over the ships that the enemy has found.",
    Topic.OPPORTUNITY_ATTACKS: "Even a miss keeps the boat from attacking.",
    Topic.PLAY_CHITS: "A chit is worth most on the first roll that it can change.",
    Topic.CHOOSE_VICTIM: "This is the best chance of the most points.",
    Topic.OFFER_BATTLE: (
        "Fight when you are the stronger, or for merchants that are worth the risk."
    ),
    Topic.AIM_GUNS: "Each ship is already laid on her best target.",
    Topic.CHOOSE_MANOEUVRES: "Close while you are the stronger; the weak and the crippled evade.",
    Topic.ORDER_STRIKES: "Strike where there is most to sink and a fair chance of finding it.",
    Topic.AIM_FLIGHTS: "The flights are already spread over the best targets.",
}


def command(
    view: ConvoyView, decision: Decision, rank: str = "cadet", seed: int = 0
) -> list[Action]:
    known, step = view.known, view.known.choice()
    if isinstance(step, ChooseVictim):
        return [tactics.victim(known)]
    if isinstance(step, OfferBattle):
        return [tactics.engagement(known, step.side, step.hex)]
    assert isinstance(step, ConvoyOrders)
    return [*_orders(known, step, decision.actions, DOCTRINES[rank], seed), DONE]


def _orders(
    known: ConvoyOperation, step: ConvoyOrders, actions: Actions, doctrine: Doctrine, seed: int
) -> list[Action]:
    raiding = step.side is known.raider
    if isinstance(step, SailingOrders) and raiding:
        return RaiderCommander(known, actions, doctrine).give_orders()
    if isinstance(step, SailingOrders):
        return EscortCommander(known, actions, doctrine).give_orders()
    if isinstance(step, AssignSearches) and raiding:
        return air_staff.raiders_searches(known, actions, seeded(seed))
    if isinstance(step, AssignSearches):
        return air_staff.escorts_searches(known, actions, doctrine)
    if isinstance(step, AssignPatrols):
        return air_staff.patrols(known, step.side, actions)
    if isinstance(step, OrderStrikes) and raiding:
        return air_staff.raiders_strikes(known, actions, doctrine)
    if isinstance(step, PlaceSubmarines) and raiding and doctrine.heads_off:
        return place_boats(known, actions, seeded(seed))
    if isinstance(step, PlayChits):
        return tactics.chits(known, step.side, step.use, actions, doctrine)
    if isinstance(step, ChooseManoeuvres):
        return tactics.manoeuvres(known, step.side, actions, doctrine)
    return [] if isinstance(step, AimFlights) else step.by_rote(known, actions)


def reason(decision: Decision, actions: list[Action]) -> str:
    if any(action.verb == "scatter" for action in actions):
        return "The order to scatter has come, and it can be obeyed only now."
    if actions == [DONE] and decision.topic in (
        Topic.SAILING_ORDERS,
        Topic.ASSIGN_SEARCHES,
        Topic.ASSIGN_PATROLS,
    ):
        return "The standing orders still serve."
    return REASONS[decision.topic]
