"""The computer's answer to any decision in a carrier battle."""

from __future__ import annotations

from tactical.carrier.ai.deck_officer import DeckOfficer
from tactical.carrier.ai.defence import scramble, steer
from tactical.carrier.ai.doctrine import Doctrine, doctrine_of
from tactical.carrier.ai.fighter_director import meet_raid
from tactical.carrier.ai.formation import shelter
from tactical.carrier.ai.pilots import plan_move
from tactical.carrier.ai.plot.officer import PlotOfficer, choose_plan
from tactical.carrier.ai.plot.style import STYLES
from tactical.carrier.ai.targets import direct_attack
from tactical.carrier.game import CarrierView
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.entry import EntryOrders
from tactical.carrier.rules.interception import InterceptOrders
from tactical.carrier.table_view import TableView
from tactical.core.decision import DONE, Action, Decision
from tactical.core.game import View
from tactical.core.topics import Topic


def command(view: View, decision: Decision, rank: str = "cadet", seed: int = 0) -> list[Action]:
    if isinstance(view, TableView):
        return command_table(view, decision)
    assert isinstance(view, CarrierView)
    if view.known.move:
        return command_table(view.known.table_view(view.side), decision)
    if decision.topic is Topic.BATTLE_PLAN:
        return choose_plan(view.known, view.side, STYLES[rank], decision.actions)
    if decision.topic is Topic.SEA_PLOT:
        return PlotOfficer(view.known, view.side, STYLES[rank], decision.actions).orders()
    return command_by(doctrine_of(rank, view.known, view.side), view, decision)


def command_by(doctrine: Doctrine, view: CarrierView, decision: Decision) -> list[Action]:
    """The answer of an admiral with this doctrine to a decision that is not part of a move."""
    battle = view.known
    step = battle.choice()
    if isinstance(step, DeckOrders):
        return DeckOfficer(battle, view.side, decision.actions, doctrine).give_orders()
    if isinstance(step, EntryOrders):
        return direct_attack(battle, step, decision.actions, doctrine)
    if isinstance(step, InterceptOrders):
        return meet_raid(battle, battle.tables[step.table], decision.actions, doctrine.scrambles)
    return shelter(battle, decision.actions) if doctrine.shelters else [DONE]


def command_table(view: TableView, decision: Decision) -> list[Action]:
    if decision.topic is Topic.PLAN_MOVE:
        return plan_move(view, decision.actions)
    if decision.topic is Topic.SCRAMBLE:
        return scramble(view, decision.actions)
    return [steer(view)]
