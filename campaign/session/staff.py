"""The orders that a person's staff give in his name: routines, idle steps and standing on.

They are worked out from the seat's view, and are submitted like his own, so he can undo them.
"""

from collections.abc import Collection

from campaign.ai.players import STAND_IN
from campaign.rules.day import strikers
from campaign.rules.daylight import DayOrNight
from campaign.session.seat import Seat
from campaign.state.game import Campaign
from campaign.store.seating import HUMAN
from campaign.text.routines import ROUTINES
from tactical.core.decision import DONE, Action, Decision
from tactical.core.delegation import StandingOn
from tactical.core.game import Battle
from tactical.resolvers import resolver_of


def staff_orders(seat: Seat) -> list[Action]:
    """The staff's answer to the open decision, or nothing if the person must give his own. It ends
    standing on when that is due to end."""
    decision, battle = seat.decision, seat.battle
    if decision is None or not seat.must_decide:
        return []
    if seat.delegated.routines and routine_of(seat) in seat.delegated.routines:
        orders = seat.suggestion()
        if orders != [Action("retreat")]:
            return orders
    if battle is None:
        return []
    if _is_idle(seat, battle, decision):
        return [DONE]
    return _standing_on(seat, battle, decision) if "standing on" in seat.delegated else []


def routine_of(seat: Seat) -> str:
    """The name of the routine that the open decision belongs to, if any."""
    game, decision = seat.known, seat.decision
    if decision is None or (isinstance(game, Campaign) and _has_aircraft_and_guns(game)):
        return ""
    return next((name for name, each in ROUTINES.items() if decision.topic in each.topics), "")


def _has_aircraft_and_guns(game: Campaign) -> bool:
    step = game.choice()
    if not isinstance(step, DayOrNight):
        return False
    guns = [u for u in game.fighters(step.fight, step.side) if u.gunnery and not u.is_carrier]
    return bool(guns and strikers(game, step.fight, step.side))


def asks_when_idle(seat: Seat) -> bool:
    """Whether the person wants to be asked even the idle steps of this kind of battle."""
    battle = seat.battle
    return battle is not None and battle.scenario().game in seat.delegated.kept("idle steps")


def toggle_asking_when_idle(seat: Seat) -> None:
    assert seat.battle is not None
    kinds = {*seat.delegated.kept("idle steps")} ^ {seat.battle.scenario().game}
    seat.choose(seat.delegated.with_idle_steps_asked(kinds))


def _is_idle(seat: Seat, battle: Battle, decision: Decision) -> bool:
    """A step is never passed if he has begun it or has opened the game at it. Nor is it with two
    people, since one would learn something from the other's not being asked."""
    alone = list(seat.snapshot.players.values()).count(HUMAN) == 1
    if not alone or asks_when_idle(seat) or seat.can_undo or seat.snapshot.just_opened:
        return False
    return resolver_of(battle).staff.is_idle(battle, decision) and seat.suggestion() == [DONE]


def stand_on(seat: Seat, kept: Collection[str] = ()) -> None:
    """Lets the staff carry on until there is news. They give no order on the `kept` matters."""
    seat.choose(seat.delegated.with_standing_on(sorted(kept), _news(seat)))


def _news(seat: Seat) -> int:
    assert seat.battle is not None
    return resolver_of(seat.battle).staff.count_news(seat.battle_events(), seat.side)


def _standing_on(seat: Seat, battle: Battle, decision: Decision) -> list[Action]:
    delegation, orders = seat.delegated["standing on"], None
    if delegation.until.news == _news(seat):
        brief = StandingOn(decision, set(delegation.kept), seat.flying, STAND_IN, seat.suggestion)
        orders = resolver_of(battle).staff.stand_on(battle, brief)
    if orders is None:
        seat.choose(seat.delegated.without("standing on"), save_now=False)
    return orders or []
