"""The odds of a raid, found by flying it many times in battles imagined from one side's view.

The real rules and the computer's pilots fly each raid, so the odds follow any change to either.
Nothing here reads the true battle: `known` is always a view's.
"""

from __future__ import annotations

from collections.abc import Callable

from tactical.carrier.ai.commander import command
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.guessed_enemy import guessed_group
from tactical.carrier.guesses import (
    can_carry,
    cap_orders,
    guess_contacts,
    guess_deck_work,
    guess_defence,
    guess_reserves,
    guess_retirements,
    guess_strike,
    imagined_setup,
)
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Strike
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_tally import RaidTally, RaidWatch
from tactical.carrier.rules.interception import InterceptOrders
from tactical.carrier.rules.sequence import BattleTurn
from tactical.core.decision import DONE, Action, Decision
from tactical.core.dice import derive_seed
from tactical.core.errors import IllegalActionError
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic


def strike_odds(
    known: CarrierBattle,
    planes: list[str],
    table: str,
    raids: range,
    load: Payload | None = None,
    cap: list[str] | None = None,
    rank: str = "cadet",
) -> RaidTally:
    """What these aircraft would do to an enemy group or airfield, as their side believes it to be.

    The aircraft may be anywhere: they are taken to arrive together in the next turn. `raids`
    numbers the raids to fly, and each number has its own dice. `load` rearms those aircraft that
    can carry it. `cap` names the only enemy fighters that defend; by default the enemy keeps the
    CAP that a cadet would. A computer admiral of `rank` directs the attack. On the plot, `table`
    is the name of a reported contact or of the airfield.
    """
    side = known.plane_named[planes[0]].side
    contact = None if known.plot is None else known.plot.side(side).contact(table)
    name = guessed_group(table) if contact is not None and contact.is_sighting else table

    def prepare(battle: CarrierBattle) -> RaidWatch:
        flown, over = [battle.plane_named[each] for each in planes], _table_for(battle, side, name)
        for plane in flown:
            if load is not None and can_carry(battle, plane, load):
                plane.arms = load
            plane.load = plane.arms
        guess_defence(battle, over, cap)
        return _send(battle, flown, over)

    return _tally(known, side, raids, rank, prepare)


def defence_odds(known: CarrierBattle, table: str, raids: range, rank: str = "cadet") -> RaidTally:
    """What a strike would do to one of the side's own groups in the next turn, with its CAP as it
    stands. The strike is guessed from the aircraft that the enemy is believed to have left."""
    target = known.table_named(table)

    def prepare(battle: CarrierBattle) -> RaidWatch:
        over = battle.tables[target.id]
        return _send(battle, guess_strike(battle, over), over)

    return _tally(known, target.side, raids, rank, prepare)


def raid_odds(
    known: CarrierBattle, side: Side, orders: list[Action], raids: range, rank: str = "cadet"
) -> RaidTally:
    """What the attackers now over a table will do, if the side gives these orders for its open
    decision. The computer gives any orders that remain."""
    in_play = table_in_play(known)
    assert in_play is not None
    target = in_play.id

    def prepare(battle: CarrierBattle) -> RaidWatch:
        table = battle.tables[target]
        if table.side is not side:
            guess_reserves(battle, table)
            guess_retirements(battle, table)
            guess_deck_work(battle, table)
        _drop_raids(battle, table.id)
        step = battle.choice()
        if isinstance(step, InterceptOrders):
            guess_contacts(battle, table, step, rank)
        attackers = [plane for plane in battle.flying(table) if plane.side is not table.side]
        watch = RaidWatch(battle, table, attackers)
        for order in orders:
            watch.note(battle.apply(order))
        return watch

    return _tally(known, side, raids, rank, prepare)


def arriving_with(known: CarrierBattle, strike: Strike) -> list[Plane]:
    """The aircraft of a strike, and of its side's others that reach its target in the same turn."""
    due = (strike.side, strike.target, strike.arrives)
    together = [s for s in known.strikes if (s.side, s.target, s.arrives) == due]
    return [plane for each in together for plane in known.members(each)]


def _table_for(battle: CarrierBattle, side: Side, name: str) -> CarrierTable:
    """The table of that name. A contact that is being raided has none, and is that raid's."""
    named = [table for table in battle.tables if table.name == name]
    raided = [t for t in battle.tables if t.raided and t.side is not side and not t.ashore]
    if not named and not raided:
        raise IllegalActionError(f"There are no odds of a raid on {name}: no ships are reported.")
    return (named or raided)[0]


def _tally(
    known: CarrierBattle,
    side: Side,
    raids: range,
    rank: str,
    prepare: Callable[[CarrierBattle], RaidWatch],
) -> RaidTally:
    view, setup, tally = CarrierView(side, known), imagined_setup(known, side), RaidTally()
    for number in raids:
        battle = view.imagine(derive_seed(number, "odds"))
        battle.setup = setup
        watch = prepare(battle)
        _fly(watch, side, rank)
        tally.add(watch.result())
    return tally


def _fly(watch: RaidWatch, side: Side, rank: str) -> None:
    """Lets the computer play both sides until the attack is over."""
    battle = watch.battle
    decision = battle.decision()
    while decision is not None and not watch.is_over():
        if decision.topic is Topic.ENTRY and decision.side is side:
            guess_deck_work(battle, watch.table)
        for action in _answer(battle, decision, side, rank):
            watch.note(battle.apply(action))
        decision = battle.decision()


def _answer(battle: CarrierBattle, decision: Decision, side: Side, rank: str) -> list[Action]:
    """The computer's answer, except that the side whose odds these are keeps its decks as they
    stand, and its enemy changes only his CAP."""
    own = decision.side is side
    if decision.topic is Topic.SEA_PLOT:
        return [DONE]
    if decision.topic is not Topic.DECK_ORDERS:
        return command(battle.decision_view(), decision, rank if own else "cadet")
    if own:
        return [DONE]
    return cap_orders(battle, decision)


def _send(battle: CarrierBattle, planes: list[Plane], table: CarrierTable) -> RaidWatch:
    """Makes the aircraft the only strike that will arrive, and begins the turn before it does."""
    watch = RaidWatch(battle, table, planes)
    _drop_raids(battle)
    if not planes:
        return watch
    side = enemy(table.side)
    staff = battle.staff(side)
    staff.strikes += 1
    origin = battle.table_of(battle.decks[planes[0].deck]).id
    battle.strikes.append(Strike(staff.strikes, side, origin, table.id, 0, battle.turn + 1))
    for plane in planes:
        plane.status, plane.table, plane.strike = Status.OUTBOUND, NOWHERE, staff.strikes
    battle.stack, battle.table, battle.move = [BattleTurn()], NOWHERE, 0
    battle.staff(table.side).has_news = True
    battle.advance()
    return watch


def _drop_raids(battle: CarrierBattle, but_over: int = NOWHERE) -> None:
    """Ends the raids on all tables but one, and any duty to send another. Strikes at those tables
    that are still taking off do so, but never arrive."""
    kept = []
    for strike in battle.strikes:
        planes = battle.members(strike)
        if strike.target == but_over:
            kept.append(strike)
        elif any(plane.status is Status.LAUNCHING for plane in planes):
            strike.arrives = battle.last_turn + 1
            kept.append(strike)
        else:
            for plane in planes:
                plane.status, plane.table, plane.strike = Status.AWAY, NOWHERE, 0
    battle.strikes = kept
    battle.missiles = [missile for missile in battle.missiles if missile.table == but_over]
    for table in battle.tables:
        if table.id != but_over:
            table.raided, table.helm = False, None
    if battle.plot is not None:
        for fleet in battle.plot.fleets:
            fleet.target, fleet.detailed = "", []
        for state in battle.plot.sides:
            state.flights, state.given = [], []
    for staff in battle.staffs:
        staff.must_strike_by, staff.raid_reported = 0, True
