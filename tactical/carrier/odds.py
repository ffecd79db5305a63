"""The odds of a raid, found by flying it many times in battles imagined from one side's view.

The real rules and the computer's pilots fly each raid, so the odds follow any change to either.
Nothing here reads the true battle: `known` is always a view's.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from tactical.carrier.ai.commander import command
from tactical.carrier.ai.doctrine import BY_THE_BOOK
from tactical.carrier.ai.fighter_director import TORPEDO_LEVEL, likely_level
from tactical.carrier.events import BombHit, HullHit
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Strike, Target
from tactical.carrier.previews import table_in_play
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.entry import EntryOrders
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.carrier.rules.interception import InterceptOrders
from tactical.carrier.rules.sequence import BattleTurn
from tactical.carrier.setup import CarrierSetup
from tactical.carrier.victory import fate, wrecked
from tactical.core.battle import Fate
from tactical.core.decision import DONE, Action, Decision
from tactical.core.dice import derive_seed
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.topics import Topic

OUT_OF_ACTION: Final = (Fate.DISABLED, Fate.CRIPPLED, Fate.SUNK)
# The deck orders that would begin another strike. They are not given in an imagined raid.
STRIKE_VERBS: Final = ("launch", "hold", "spot", "stow", "arm")
# How a group is found when a strike reaches it, as in the scenarios' battles between captains:
AWAY_PERCENT: Final = 50  # its aircraft, other than the CAP, are off its decks
BUSY_PERCENT: Final = 35  # it is launching or landing a strike, so its guns are silent


@dataclass
class RaidTally:
    """Sums over some raids. Divide by `raids` for a mean or a chance.

    `successes` counts the raids that put a ship out of action, sank one that already was, or
    wrecked the airfield. `out` and `sunk` count those that did so to each ship, by its name.
    """

    raids: int = 0
    attackers: int = 0
    defenders: int = 0  # fighters that were in the air at any time
    hits: int = 0
    boxes: int = 0
    attackers_lost: int = 0
    defenders_lost: int = 0
    successes: int = 0
    out: dict[str, int] = field(default_factory=dict)
    sunk: dict[str, int] = field(default_factory=dict)

    def add(self, other: RaidTally) -> None:
        self.raids += other.raids
        self.attackers += other.attackers
        self.defenders += other.defenders
        self.hits += other.hits
        self.boxes += other.boxes
        self.attackers_lost += other.attackers_lost
        self.defenders_lost += other.defenders_lost
        self.successes += other.successes
        for name, count in other.out.items():
            self.out[name] = self.out.get(name, 0) + count
        for name, count in other.sunk.items():
            self.sunk[name] = self.sunk.get(name, 0) + count


class RaidWatch:
    """Follows some aircraft through their attack on a table, and counts what comes of it."""

    def __init__(self, battle: CarrierBattle, table: CarrierTable, planes: list[Plane]) -> None:
        self.battle = battle
        self.table = table
        self.planes = planes
        self._names = {plane.name for plane in planes}
        self._ids = {plane.id for plane in planes}
        ships = [] if table.ashore else battle.standing(table)
        self._ships = [(ship, self._is_out(ship)) for ship in ships if ship.unit]
        self._was_wrecked = self._is_wrecked()
        self._defenders: dict[int, Plane] = {}
        self._hits = 0
        self._boxes = 0

    def _is_out(self, ship: Target) -> bool:
        return fate(ship, self.battle.decks) in OUT_OF_ACTION

    def _is_wrecked(self) -> bool:
        return self.table.ashore and wrecked(self.battle.charts, self.table, self.battle.targets)

    def note(self, events: list[Event]) -> None:
        """Takes the events of an action."""
        for event in events:
            if isinstance(event, BombHit):
                self._note_hit(event.plane, event.damage)
            elif isinstance(event, HullHit):
                self._note_hit(event.source, event.damage)
        if events and self.table.raided:
            for plane in self.battle.flying(self.table):
                if plane.side is self.table.side:
                    self._defenders[plane.id] = plane

    def _note_hit(self, plane: str, boxes: int) -> None:
        if plane in self._names and boxes:
            self._hits += 1
            self._boxes += boxes

    def is_over(self) -> bool:
        """Whether the aircraft have all left or fallen, and their weapons have run out."""
        for plane in self.planes:
            if plane.status in (Status.LAUNCHING, Status.OUTBOUND, Status.ATTACKING):
                return False
        return not any(missile.plane in self._ids for missile in self.battle.missiles)

    def result(self) -> RaidTally:
        tally = RaidTally(1, len(self.planes), len(self._defenders), self._hits, self._boxes)
        tally.attackers_lost = sum([plane.status is Status.LOST for plane in self.planes])
        tally.defenders_lost = sum([p.status is Status.LOST for p in self._defenders.values()])
        for ship, was_out in self._ships:
            if ship.sunk:
                tally.sunk[ship.name] = 1
            if ship.sunk or (self._is_out(ship) and not was_out):
                tally.out[ship.name] = 1
        tally.successes = int(bool(tally.out) or (self._is_wrecked() and not self._was_wrecked))
        return tally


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
    CAP that a cadet would. A computer admiral of `rank` directs the attack.
    """
    side, target = known.plane_named[planes[0]].side, known.table_named(table).id

    def prepare(battle: CarrierBattle) -> RaidWatch:
        flown, over = [battle.plane_named[name] for name in planes], battle.tables[target]
        for plane in flown:
            if load is not None and can_carry(battle, plane, load):
                plane.arms = load
            plane.load = plane.arms
        _guess_defence(battle, over, cap)
        return _send(battle, flown, over)

    return _tally(known, side, raids, rank, prepare)


def defence_odds(known: CarrierBattle, table: str, raids: range, rank: str = "cadet") -> RaidTally:
    """What a strike would do to one of the side's own groups in the next turn, with its CAP as it
    stands. The strike is guessed from the aircraft that the enemy is believed to have left."""
    target = known.table_named(table)

    def prepare(battle: CarrierBattle) -> RaidWatch:
        over = battle.tables[target.id]
        return _send(battle, _guess_strike(battle, over), over)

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
            _guess_reserves(battle, table)
            _guess_deck_work(battle, table)
        _drop_raids(battle, table.id)
        step = battle.choice()
        if isinstance(step, InterceptOrders):
            _guess_contacts(battle, table, step)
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


def can_carry(battle: CarrierBattle, plane: Plane, load: Payload) -> bool:
    aircraft = battle.aircraft(plane)
    able = aircraft.torpedo_moves if load is Payload.TORPEDO else aircraft.bomb
    return bool(able) and not aircraft.is_fighter


def believed_attackers(known: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The enemy's attack aircraft that could still raid one of the side's tables."""
    return [
        plane
        for plane in known.planes
        if plane.side is not table.side
        and plane.in_play
        and plane.arms is not Payload.NONE
        and (not table.ashore or can_carry(known, plane, Payload.BOMB))
        and _has_a_deck(known, plane)
    ]


def _has_a_deck(battle: CarrierBattle, plane: Plane) -> bool:
    deck = battle.decks[plane.deck]
    ship = battle.targets[deck.target]
    return deck.ashore or not (ship.sunk or ship.dead_in_the_water)


def _tally(
    known: CarrierBattle,
    side: Side,
    raids: range,
    rank: str,
    prepare: Callable[[CarrierBattle], RaidWatch],
) -> RaidTally:
    view, setup, tally = CarrierView(side, known), _imagined_setup(known, side), RaidTally()
    for number in raids:
        battle = view.imagine(derive_seed(number, "odds"))
        battle.setup = setup
        watch = prepare(battle)
        _fly(watch, side, rank)
        tally.add(watch.result())
    return tally


def _imagined_setup(known: CarrierBattle, side: Side) -> CarrierSetup:
    """The day is made long enough for any raid. Japan is not told whether the Allies have radar,
    and expects that they do."""
    setup = known.setup.model_copy(
        update={"turns": known.last_turn + known.charts.fuel_turns(True)}
    )
    if side is JAPAN:
        allies = setup.force(ALLIES).model_copy(update={"radar": True})
        return setup.model_copy(update={"allies": allies})
    return setup


def _fly(watch: RaidWatch, side: Side, rank: str) -> None:
    """Lets the computer play both sides until the attack is over."""
    battle = watch.battle
    decision = battle.decision()
    while decision is not None and not watch.is_over():
        if decision.topic is Topic.ENTRY and decision.side is side:
            _guess_deck_work(battle, watch.table)
        for action in _answer(battle, decision, side, rank):
            watch.note(battle.apply(action))
        decision = battle.decision()


def _answer(battle: CarrierBattle, decision: Decision, side: Side, rank: str) -> list[Action]:
    """The computer's answer, except that the side whose odds these are keeps its decks as they
    stand, and its enemy changes only his CAP."""
    own = decision.side is side
    if decision.topic is not Topic.DECK_ORDERS:
        return command(battle.decision_view(), decision, rank if own else "cadet")
    if own:
        return [DONE]
    orders = command(battle.decision_view(), decision)
    return [order for order in orders if order.verb not in STRIKE_VERBS]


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
    for staff in battle.staffs:
        staff.must_strike_by, staff.raid_reported = 0, True


def _aboard(battle: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The aircraft that belong to a table's decks and are not lost."""
    return [
        plane
        for plane in battle.planes
        if plane.in_play and battle.table_of(battle.decks[plane.deck]) is table
    ]


def _guess_defence(battle: CarrierBattle, table: CarrierTable, cap: list[str] | None) -> None:
    """Has the enemy put up his CAP, and guesses where the rest of his aircraft are."""
    fighters = [plane for plane in _aboard(battle, table) if battle.aircraft(plane).is_fighter]
    if cap is not None:
        for plane in fighters:
            up = plane.name in cap
            plane.status, plane.table = (Status.CAP, table.id) if up else (Status.AWAY, NOWHERE)
            plane.level = plane.station = battle.charts.rules.strikes.cap_level
    else:
        battle.stack, battle.table, battle.move = [DeckOrders(table.side)], NOWHERE, 0
        battle.staff(table.side).has_news = True
        battle.staff(table.side).must_strike_by = 0
        battle.advance()
        decision = battle.decision()
        if decision is not None:
            for order in _answer(battle, decision, enemy(table.side), "cadet"):
                battle.apply(order)
    _guess_reserves(battle, table)


def _guess_reserves(battle: CarrierBattle, table: CarrierTable) -> None:
    """A view has the enemy's unseen aircraft aboard, as at dawn. By the time that he is raided,
    they may be away on a strike of his own."""
    if battle.dice.roll(100) <= AWAY_PERCENT:
        for plane in _aboard(battle, table):
            if plane.parked:
                plane.status = Status.AWAY


def _guess_deck_work(battle: CarrierBattle, table: CarrierTable) -> None:
    has_aircraft = not table.ashore and bool(_aboard(battle, table))
    table.flight_operations = has_aircraft and battle.dice.roll(100) <= BUSY_PERCENT


def _guess_strike(battle: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The attack aircraft of one enemy group, with the fighters that a cadet would spare from his
    CAP. A group's chance of being the one is its share of the enemy's attack aircraft. It sends
    them all in half of the raids, and in the others only those of one type."""
    attackers = believed_attackers(battle, table)
    if not attackers:
        return []
    leader = attackers[battle.dice.roll(len(attackers)) - 1]
    group = _aboard(battle, battle.table_of(battle.decks[leader.deck]))
    joint = battle.dice.roll(2) == 1
    strike = [p for p in attackers if p in group and (joint or p.type == leader.type)]
    for plane in strike:
        plane.load = plane.arms = Payload.BOMB if table.ashore else plane.arms
    fighters = [p for p in group if battle.aircraft(p).is_fighter and _has_a_deck(battle, p)]
    return strike + fighters[len(fighters) * BY_THE_BOOK.cap_percent // 100 :]


def _guess_contacts(battle: CarrierBattle, table: CarrierTable, step: InterceptOrders) -> None:
    """Puts enemy aircraft behind the contacts that the defender has been warned of, and lets a
    cadet give them their orders. The battle is left at the defender's decision."""
    side, contacts, helm = enemy(table.side), table.contacts, table.helm
    strike = _guess_strike(battle, table)
    others = [p for p in battle.planes if p.side is side and p.parked and p not in strike]
    fighters = [plane for plane in strike + others if battle.aircraft(plane).is_fighter]
    armed = [plane for plane in strike + others if plane.arms is not Payload.NONE]
    escorts = len([plane for plane in strike if battle.aircraft(plane).is_fighter])
    for contact in contacts:
        low = likely_level(battle, table, contact) == TORPEDO_LEVEL and not table.ashore
        armed.sort(key=lambda plane: (plane.arms is Payload.TORPEDO) != low)
        wanted = min(len(fighters), contact.counters * escorts // max(1, len(strike)))
        planes = fighters[:wanted] + armed[: contact.counters - wanted]
        fighters, armed = fighters[wanted:], armed[contact.counters - wanted :]
        _bring_in(battle, planes, table, contact.entry)
    del battle.stack[-2:]  # the defender's decision, and the placing of the strike
    table.helm = None
    battle.then(EntryOrders(side, table.id, step.on_station))
    battle.advance()
    decision = battle.decision()
    if decision is not None and decision.topic is Topic.ENTRY:
        for order in command(battle.decision_view(), decision):
            battle.apply(order)
    table.contacts = contacts
    if helm is not None and not table.ashore:
        battle.apply(Action("helm", table.name, helm.value))


def _bring_in(battle: CarrierBattle, planes: list[Plane], table: CarrierTable, entry: str) -> None:
    """Makes the aircraft a strike that has just arrived at an entry point, or at an island."""
    side = enemy(table.side)
    battle.staff(side).strikes += 1
    strike = Strike(battle.staff(side).strikes, side, NOWHERE, table.id, 0, battle.turn)
    strike.island = "" if entry in ENTRY_BEARINGS else entry
    battle.strikes.append(strike)
    for plane in planes:
        plane.status, plane.table, plane.strike = Status.ATTACKING, table.id, strike.number
        plane.entry, plane.aim, plane.level, plane.next = entry, NOWHERE, 0, ""
        if table.ashore and plane.arms is Payload.TORPEDO:
            plane.arms = Payload.BOMB
        plane.load = plane.arms
