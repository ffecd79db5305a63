"""Guesses at what a side cannot see of a raid. They are made in an imagined battle."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.commander import command
from tactical.carrier.ai.doctrine import BY_THE_BOOK
from tactical.carrier.ai.fighter_director import TORPEDO_LEVEL, likely_level
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, RaidContact, Strike
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.entry import EntryOrders
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.carrier.rules.interception import InterceptOrders
from tactical.carrier.setup import USUAL_CREW, CarrierSetup
from tactical.core.decision import Action, Decision
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.topics import Topic

STRIKE_VERBS: Final = ("launch", "hold", "spot", "stow", "arm")
# How a group is found when a strike reaches it, as in the scenarios' battles between captains:
AWAY_PERCENT: Final = 50  # its aircraft, other than the CAP, are off its decks
BUSY_PERCENT: Final = 35  # it is launching or landing a strike, so its guns are silent
# On the plot, a side is told neither the make-up of a raid nor the skill of its crews.
ESCORT_PERCENTS: Final = {JAPAN: 33, ALLIES: 10}  # of a contact's counters after the first
# The enemy's fighter dates a scenario, and so says what his crews are reputed to be.
CREWS_BY_FIGHTER: Final = {"Zero": "veteran", "A6M5": "raw", "F4F-3": "steady", "Wildcat": "steady"}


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


def imagined_setup(known: CarrierBattle, side: Side) -> CarrierSetup:
    """The day is made long enough for any raid. Japan is not told whether the Allies have radar,
    and expects that they do."""
    longer = {"turns": known.last_turn + known.charts.fuel_turns(True)}
    plot = known.setup.plot.model_copy(update=longer)
    setup = known.setup.model_copy(update={**longer, "plot": plot})
    if side is JAPAN:
        allies = setup.force(ALLIES).model_copy(update={"radar": True})
        return setup.model_copy(update={"allies": allies})
    return setup


def _aboard(battle: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The aircraft that belong to a table's decks and are not lost."""
    return [
        plane
        for plane in battle.planes
        if plane.in_play and battle.table_of(battle.decks[plane.deck]) is table
    ]


def cap_orders(battle: CarrierBattle, decision: Decision) -> list[Action]:
    """A cadet's deck orders, without those that would begin another strike."""
    orders = command(battle.decision_view(), decision)
    return [order for order in orders if order.verb not in STRIKE_VERBS]


def guess_defence(battle: CarrierBattle, table: CarrierTable, cap: list[str] | None) -> None:
    """Has the enemy put up his CAP, and guesses where the rest of his aircraft are."""
    fighters = [plane for plane in _aboard(battle, table) if battle.aircraft(plane).is_fighter]
    if cap is not None:
        for plane in fighters:
            up = plane.name in cap
            plane.status, plane.table = (Status.CAP, table.id) if up else (Status.AWAY, NOWHERE)
            plane.level = plane.station = battle.charts.rules.strikes.cap_level
    elif battle.plot is None:  # on the plot, the deck crews keep the CAP up
        battle.stack, battle.table, battle.move = [DeckOrders(table.side)], NOWHERE, 0
        battle.staff(table.side).has_news = True
        battle.staff(table.side).must_strike_by = 0
        battle.advance()
        decision = battle.decision()
        if decision is not None:
            for order in cap_orders(battle, decision):
                battle.apply(order)
    guess_reserves(battle, table)
    guess_retirements(battle, table)


def guess_reserves(battle: CarrierBattle, table: CarrierTable) -> None:
    """A view has the enemy's unseen aircraft aboard, as at dawn. By the time that he is raided,
    they may be away on a strike of his own."""
    if battle.dice.roll(100) <= AWAY_PERCENT:
        for plane in _aboard(battle, table):
            if plane.parked:
                plane.status = Status.AWAY


def guess_retirements(battle: CarrierBattle, table: CarrierTable) -> None:
    """A view on the plot leaves out the damage at which each enemy ship retires, though the side
    knows how many boxes that takes."""
    boxes = battle.setup.force(table.side).retires_after
    if boxes is not None and not table.ashore:
        for ship in battle.standing(table):
            ship.retires_at = ship.retires_at or ship.beyond_repair + boxes


def guess_deck_work(battle: CarrierBattle, table: CarrierTable) -> None:
    has_aircraft = not table.ashore and bool(_aboard(battle, table))
    table.flight_operations = has_aircraft and battle.dice.roll(100) <= BUSY_PERCENT


def guess_strike(battle: CarrierBattle, table: CarrierTable) -> list[Plane]:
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


def guess_contacts(
    battle: CarrierBattle, table: CarrierTable, step: InterceptOrders, rank: str
) -> None:
    """Puts enemy aircraft behind the contacts that the defender has been warned of, and lets an
    admiral of that rank give them their orders. The battle is left at the defender's decision."""
    side, contacts, helm = enemy(table.side), table.contacts, table.helm
    if battle.plot is None:
        _bring_in_known_aircraft(battle, table)
    else:
        for contact in contacts:
            _bring_in(battle, _usual_raiders(battle, table, contact), table, contact.entry)
    del battle.stack[-2:]  # the defender's decision, and the placing of the strike
    table.helm = None
    battle.then(EntryOrders(side, table.id, step.on_station))
    battle.advance()
    decision = battle.decision()
    if decision is not None and decision.topic is Topic.ENTRY:
        for order in command(battle.decision_view(), decision, rank):
            battle.apply(order)
    table.contacts = contacts
    if helm is not None and not table.ashore:
        battle.apply(Action("helm", table.name, helm.value))


def _comes_low(battle: CarrierBattle, table: CarrierTable, contact: RaidContact) -> bool:
    return likely_level(battle, table, contact) == TORPEDO_LEVEL and not table.ashore


def _reputed_crew(battle: CarrierBattle, fighter: str) -> str:
    """A campaign's battle, which has no victory terms of its own, has crews near the usual."""
    in_campaign = battle.setup.victory is None
    return USUAL_CREW if in_campaign else CREWS_BY_FIGHTER.get(fighter, USUAL_CREW)


def _usual_raiders(battle: CarrierBattle, table: CarrierTable, contact: RaidContact) -> list[Plane]:
    """Adds as many aircraft as a warning reports, of the types that the enemy is known to fly. The
    plot's reports of his carriers may be too few to account for them."""
    known, side = battle.sea.side(table.side).intelligence, enemy(table.side)
    low = _comes_low(battle, table, contact)
    types = [known.torpedo, known.bomber] if low else [known.bomber, known.torpedo]
    types = [name for name in [*types, known.land_bomber] if name]
    decks = [deck for deck in battle.decks if deck.side is side]
    deck = max(decks, key=lambda deck: battle.targets[deck.target].table)
    crew = _reputed_crew(battle, known.fighter)
    planes: list[Plane] = []
    for number in range(contact.counters if types else 0):
        escorts = number > 0 and battle.dice.roll(100) <= ESCORT_PERCENTS[side]
        kind = known.fighter if escorts and known.fighter else types[0]
        aircraft, index = battle.charts.aircraft[kind], len(battle.planes)
        load = Payload.BOMB
        if aircraft.is_fighter:
            load = Payload.NONE
        elif aircraft.torpedo_moves and (low or not aircraft.bomb):
            load = Payload.TORPEDO
        name = f"Guessed {kind} {index}"
        plane = Plane(index, name, side, deck.name, kind, crew, deck.id, Status.DECK, load, load)
        battle.planes.append(plane)
        battle.plane_named[name] = plane
        planes.append(plane)
    return planes


def _bring_in_known_aircraft(battle: CarrierBattle, table: CarrierTable) -> None:
    """Fills the contacts from the enemy's order of battle, which the published search shows."""
    side, strike = enemy(table.side), guess_strike(battle, table)
    others = [p for p in battle.planes if p.side is side and p.parked and p not in strike]
    fighters = [plane for plane in strike + others if battle.aircraft(plane).is_fighter]
    armed = [plane for plane in strike + others if plane.arms is not Payload.NONE]
    escorts = len([plane for plane in strike if battle.aircraft(plane).is_fighter])
    for contact in table.contacts:
        low = _comes_low(battle, table, contact)
        armed.sort(key=lambda plane: (plane.arms is Payload.TORPEDO) != low)
        wanted = min(len(fighters), contact.counters * escorts // max(1, len(strike)))
        planes = fighters[:wanted] + armed[: contact.counters - wanted]
        fighters, armed = fighters[wanted:], armed[contact.counters - wanted :]
        _bring_in(battle, planes, table, contact.entry)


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
