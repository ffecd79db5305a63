"""A person's battle plan is remembered from one battle on the sea plot to the next."""

from campaign.state.game import battle_of
from campaign.store.games import AnyGame
from tactical.carrier.game import CarrierBattle
from tactical.carrier.rules.plot.plan import orders_to_adopt, plan_choices
from tactical.core.decision import Action, Decision
from tactical.core.sides import Side
from tactical.core.topics import Topic


def present_plan(game: AnyGame, side: Side) -> dict[str, str]:
    """A side's plan in the present battle, or nothing if that is not on the plot."""
    battle = battle_of(game)
    if not isinstance(battle, CarrierBattle) or battle.plot is None:
        return {}
    return plan_choices(battle.plot.side(side).plan)


def remembered_orders(game: AnyGame, decision: Decision, plan: dict[str, str]) -> list[Action]:
    """The orders that adopt a remembered plan, if there is one and a plan is being asked for."""
    if decision.topic is not Topic.BATTLE_PLAN or not plan:
        return []
    return orders_to_adopt(plan, present_plan(game, decision.side), decision.actions)
