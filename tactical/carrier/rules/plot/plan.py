"""Plot rule 10: the battle plan."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Status
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.plot.kinds import Aim, Approach, Certainty, SearchEffort, Shadowing, Waves
from tactical.carrier.plot.state import BattlePlan
from tactical.carrier.rules.decks import recall
from tactical.carrier.rules.patrols import share_of
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.decision import DONE, Action, Actions, Offer
from tactical.core.sides import Side
from tactical.core.steps import SecretOrders
from tactical.core.topics import Topic

SET: Final = "set"
# Each item of a plan, with the choices for it.
PLAN_ITEMS: Final[dict[str, tuple[str, ...]]] = {
    "aim": tuple([each.value for each in Aim]),
    "approach": tuple([each.value for each in Approach]),
    "search": tuple([each.value for each in SearchEffort]),
    "CAP": tuple([f"{percent} percent" for percent in range(0, 101, 20)]),
    "certainty": tuple([each.value for each in Certainty]),
    "reserve": tuple([f"{percent} percent" for percent in (0, 25, 50)]),
    "waves": tuple([each.value for each in Waves]),
    "scouts": tuple([each.value for each in Shadowing]),
}


def plan_choices(plan: BattlePlan) -> dict[str, str]:
    """The present choice for each of `PLAN_ITEMS`."""
    return {
        "aim": plan.aim.value,
        "approach": plan.approach.value,
        "search": plan.search.value,
        "CAP": f"{plan.cap} percent",
        "certainty": plan.certainty.value,
        "reserve": f"{plan.reserve} percent",
        "waves": plan.waves.value,
        "scouts": plan.scouts.value,
    }


def orders_to_adopt(
    choices: dict[str, str], present: dict[str, str], actions: Actions
) -> list[Action]:
    """The legal orders that change the present choices of a plan into these, and then `done`."""
    changes = [
        Action(SET, item, each) for item, each in choices.items() if each != present.get(item)
    ]
    return [*[action for action in changes if actions.allows(action)], DONE]


def change_plan(plan: BattlePlan, item: str, choice: str) -> None:
    if item == "aim":
        plan.aim = Aim(choice)
    elif item == "approach":
        plan.approach = Approach(choice)
    elif item == "search":
        plan.search = SearchEffort(choice)
    elif item == "CAP":
        plan.cap = int(choice.split()[0])
    elif item == "certainty":
        plan.certainty = Certainty(choice)
    elif item == "reserve":
        plan.reserve = int(choice.split()[0])
    elif item == "waves":
        plan.waves = Waves(choice)
    else:
        plan.scouts = Shadowing(choice)


def lower_cap(game: CarrierBattle, side: Side, before_dawn: bool) -> None:
    """Brings down the fighters that are on CAP beyond the plan's share, over each table that is not
    raided. Before dawn they have not taken off, and are ready on deck."""
    for table in bases_of(game, side):
        fighters = [p for p in game.planes_of(table) if p.in_play and game.aircraft(p).is_fighter]
        up = [p for p in fighters if p.status is Status.CAP or p.task is FighterTask.PATROL]
        wanted = share_of(len(fighters), game.sea.side(side).plan.cap)
        for plane in [] if table.raided else up[wanted:]:
            plane.task = FighterTask.NONE
            if plane.status is Status.CAP and before_dawn:
                plane.status, plane.table = Status.DECK, NOWHERE
            elif plane.status is Status.CAP and not game.tables[plane.table].raided:
                recall(game, plane)


def set_item(game: CarrierBattle, side: Side, action: Action, before_dawn: bool) -> None:
    """Carries out an order to change one item of the plan."""
    plan = game.sea.side(side).plan
    cap = plan.cap
    change_plan(plan, action.unit, action.target)
    if plan.cap < cap:
        lower_cap(game, side, before_dawn)


def plan_offers(game: CarrierBattle, side: Side) -> list[Offer]:
    """An offer for each item that has not been set in these orders."""
    given = game.sea.side(side).given
    return [
        Offer(SET, item, choices)
        for item, choices in PLAN_ITEMS.items()
        if f"{SET} {item}" not in given
    ]


@dataclass(frozen=True)
class PlanBattle(SecretOrders):
    def topic(self) -> Topic:
        return Topic.BATTLE_PLAN

    def rule(self) -> str:
        return "plot rule 10"

    def prompt(self, game: CarrierBattle) -> str:
        return "Before dawn: change any part of your battle plan, or accept it."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        return plan_offers(game, self.side)

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: CarrierBattle, action: Action) -> None:
        state = game.sea.side(self.side)
        set_item(game, self.side, action, True)
        state.given.append(f"{SET} {action.unit}")

    def forget_given(self, game: CarrierBattle) -> None:
        game.sea.side(self.side).given = []
