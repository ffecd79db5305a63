"""The orders that a person's staff draft in a surface action, and when they can carry on alone."""

from collections.abc import Sequence

from tactical.core.decision import DONE, Action, Decision
from tactical.core.delegation import BattleStaff, StandingOn
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface import events, previews
from tactical.surface.ai.commander import command
from tactical.surface.game import SurfaceBattle, SurfaceView
from tactical.surface.helm import LEGS
from tactical.surface.rules.bridge_orders import order_key
from tactical.surface.rules.torpedo_orders import LAUNCHES

FAIR_SHOT = 0.095  # the least chance that is shown as 10%
PASSING = (*LAUNCHES, "veer", "press", "stand-off", "attend")  # verbs whose orders do not last
NEWS = (
    events.EnemySighted,
    events.SalvoFired,
    events.StarShellFired,
    events.SearchlightShone,
    events.ShipHarmed,
    events.WakesSeen,
    events.RaidArrived,
    events.AlarmSounded,
    events.GoalReached,
    events.TakenInTow,
    events.SurvivorsRescued,
    events.TouchedLand,
    events.CollisionRoll,
)


def matter_of(action: Action) -> str:
    """What an order is about. A later one about the same takes its place."""
    verb = "course" if action.verb in LEGS else "launch" if action.verb in LAUNCHES else action.verb
    return order_key(verb, action.unit)


def matters_of(actions: Sequence[Action]) -> set[str]:
    """A plot sets a speed as well as a course."""
    speeds = {order_key("speed", action.unit) for action in actions if action.verb in LEGS}
    return {*map(matter_of, actions), *speeds}


def with_orders(known: SurfaceBattle, actions: Sequence[Action]) -> SurfaceBattle:
    """A copy of a view, with as many of the orders as can be given."""
    trial = known.copy()
    for action in actions:
        decision = trial.decision()
        if decision is not None and action != DONE and action in decision.actions:
            trial.apply(action)
    return trial


def staff_plan(known: SurfaceBattle, side: Side, left_alone: set[str], rank: str) -> list[Action]:
    """The orders for a whole step, which the commander gives in parts if he forms a division."""
    trial, orders = known.copy(), list[Action]()
    while DONE not in orders:
        decision = trial.decision()
        assert decision is not None
        answer = command(SurfaceView(side, trial), decision, rank)
        kept = [action for action in answer if matter_of(action) not in left_alone]
        orders += kept
        if DONE not in kept:
            trial.bridge(side).given += [matter_of(a) for a in answer if a not in kept]
            trial = with_orders(trial, kept)
    return orders


class SurfaceStaff(BattleStaff):
    def is_idle(self, known: SurfaceBattle, decision: Decision) -> bool:
        """Whether every torpedo shot that is open is a long one."""
        offers = [offer for offer in decision.actions.offers if offer.verb == "launch"]
        shots = (Action("launch", offer.unit, name) for offer in offers for name in offer.targets)
        return decision.topic is Topic.TORPEDO_ORDERS and all(
            previews.torpedo_chance(known, shot)[1] < FAIR_SHOT for shot in shots
        )

    def count_news(self, log: Sequence[Event], side: Side) -> int:
        return sum(isinstance(event, NEWS) and event.visible_to(side) for event in log)

    def lasting_matters(self, actions: Sequence[Action]) -> set[str]:
        return matters_of([each for each in actions if each.unit and each.verb not in PASSING])

    def stand_on(self, known: SurfaceBattle, brief: StandingOn) -> list[Action] | None:
        """Ends at any other step, at danger, and at a proposal that he should weigh himself."""
        side = brief.decision.side
        if brief.decision.topic is not Topic.PLOT_ORDERS:
            return None
        orders = staff_plan(known, side, brief.kept, brief.rank)
        plan = with_orders(known, orders)
        unsafe = any(
            previews.danger(plan, d, previews.planned(plan, d)) for d in plan.commanded(side)
        )
        grave = any(action.verb in (*LAUNCHES, "withdraw") for action in orders)
        return None if unsafe or grave else orders
