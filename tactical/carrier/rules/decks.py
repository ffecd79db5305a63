"""Carrier rule 4: the flight deck and the hangar."""

from __future__ import annotations

from tactical.carrier.events import PlanesDitched, PlanesEvent, PlanesLanded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, Cause, FighterTask, Payload, Status
from tactical.carrier.pieces import HEAVY, NOWHERE, CarrierTable, Deck, Plane, boxes_below
from tactical.carrier.plot.chart import distance
from tactical.core.names import fold
from tactical.core.sides import Side


def finished(game: CarrierBattle, deck: Deck) -> bool:
    """Whether the carrier is sunk or dead in the water. An airfield is never finished."""
    ship = game.targets[deck.target]
    return not deck.ashore and (ship.sunk or ship.dead_in_the_water)


def can_fly(game: CarrierBattle, deck: Deck) -> bool:
    return deck.out == 0 and not finished(game, deck)


def can_handle(game: CarrierBattle, deck: Deck, plane: Plane) -> bool:
    """Whether the deck may launch or land this aircraft. In one turn a carrier handles fighters and
    only one kind of attack aircraft."""
    aircraft = game.aircraft(plane)
    if aircraft.is_fighter or deck.handling in ("", aircraft.role.value):
        return True
    return deck.ashore or (not kept_for_cap(deck) and handles_both_kinds(game, deck))


def kept_for_cap(deck: Deck) -> bool:
    """Carrier rule 15: whether it handles only fighters in this turn."""
    return deck.handling == AirRole.FIGHTER.value


def handles_both_kinds(game: CarrierBattle, deck: Deck) -> bool:
    """Whether it is an airfield or, by rule 14, the flagship of an admiral who strikes all out."""
    command = game.setup.force(deck.side).command
    return deck.ashore or any(c.all_out and fold(c.flagship) == fold(deck.name) for c in command)


def handle(game: CarrierBattle, deck: Deck, plane: Plane) -> None:
    """Notes that the deck launches or lands this aircraft in this turn."""
    if not game.aircraft(plane).is_fighter:
        deck.handling = game.aircraft(plane).role.value
    if not deck.ashore and plane.strike:
        game.table_of(deck).flight_operations = True


def lose(plane: Plane, cause: Cause) -> None:
    plane.status, plane.hurt_by = Status.LOST, cause
    plane.table, plane.strike = NOWHERE, 0


def strike_below(game: CarrierBattle) -> None:
    """Moves the aircraft that landed last turn down to the hangar."""
    for plane in game.planes:
        if plane.status is Status.DECK and not plane.ready and not game.decks[plane.deck].lifts_out:
            plane.status, plane.handled = Status.HANGAR, game.turn


def service(game: CarrierBattle) -> None:
    """Refuels, rearms and repairs the aircraft that have spent the turn in the hangar."""
    rules = game.charts.rules.decks
    for plane in game.planes:
        if plane.status is Status.HANGAR and not plane.ready:
            plane.ready, plane.load, plane.dud = True, plane.arms, False
            plane.bursts = plane.patrolled = 0
            if plane.task is not FighterTask.PATROL:
                game.staff(plane.side).has_news = True
            deck = game.decks[plane.deck]
            ship = game.targets[deck.target]
            wrecked = boxes_below(ship.hull, HEAVY) + rules.no_repairs_after_heavy
            if deck.ashore or ship.damage < wrecked:
                plane.engine_hit = plane.wounded = False
                if plane.damage:
                    mended = rules.repair_die[game.dice.roll(len(rules.repair_die)) - 1]
                    plane.damage = max(0, plane.damage - mended)


class DeckRoom:
    """Keeps count of the aircraft that belong to each deck, as they are diverted between decks."""

    def __init__(self, game: CarrierBattle) -> None:
        self.game = game
        self.taken = [0] * len(game.decks)
        for plane in game.planes:
            if plane.in_play:
                self.taken[plane.deck] += 1

    def open_to(self, plane: Plane) -> list[Deck]:
        """The decks where an aircraft may land: its own or, if that is out, any other with room.
        On the plot those are the ones within its radius, nearest first."""
        game = self.game
        own = game.decks[plane.deck]
        if can_fly(game, own):
            return [own]
        land_only = game.aircraft(plane).land_only
        decks = [d for d in game.decks if d.side is plane.side and (d.ashore or not land_only)]
        decks = [deck for deck in decks if self.taken[deck.id] < deck.room and can_fly(game, deck)]
        if game.plot is None:
            return decks
        charts = game.charts.sea
        most = charts.radius[plane.type] // charts.speed[plane.type]
        away = sorted([(_turns_away(game, plane, deck), deck.id) for deck in decks])
        return [game.decks[index] for turns, index in away if turns <= most]

    def assign(self, plane: Plane, deck: Deck) -> None:
        self.taken[plane.deck] -= 1
        self.taken[deck.id] += 1
        plane.deck = deck.id


def _turns_away(game: CarrierBattle, plane: Plane, deck: Deck) -> int:
    """The extra turns of flight to a deck, when diverting between ships and an airfield. On
    the plot, the distance between any two groups counts."""
    if game.plot is not None:
        old, new = game.table_of(game.decks[plane.deck]), game.table_of(deck)
        miles = distance(game.plot.fleets[old.id].place, game.plot.fleets[new.id].place)
        return miles // game.charts.sea.speed[plane.type]
    airfield = game.setup.force(plane.side).airfield
    apart = deck.ashore != game.decks[plane.deck].ashore
    return airfield.distance if airfield is not None and apart else 0


def cap_is_full(game: CarrierBattle, table: CarrierTable) -> bool:
    most = game.setup.force(table.side).most_cap
    return most is not None and sum([p.status is Status.CAP for p in game.flying(table)]) >= most


def clear_to_land(game: CarrierBattle) -> None:
    """Gives returning aircraft a deck that is not launching. The others circle, and ditch when
    their time runs out."""
    ditched: list[Plane] = []
    waiting = [p for p in game.planes if p.status is Status.RETURNING and p.due <= game.turn]
    if not waiting:
        return
    room = DeckRoom(game)
    for plane in sorted(waiting, key=lambda plane: plane.due):
        free = [
            deck
            for deck in room.open_to(plane)
            if (deck.ashore or not deck.launching) and can_handle(game, deck, plane)
        ]
        if free and _turns_away(game, plane, free[0]):
            plane.due = game.turn + _turns_away(game, plane, free[0])
            room.assign(plane, free[0])
        elif free:
            plane.status = Status.LANDING
            room.assign(plane, free[0])
            handle(game, free[0], plane)
        elif game.turn >= plane.due + game.charts.rules.strikes.circling_turns:
            ditched.append(plane)
    ditch(game, ditched)


def ditch(game: CarrierBattle, planes: list[Plane]) -> None:
    for plane in planes:
        lose(plane, Cause.DITCHING)
    tell_owners(game, PlanesDitched, planes)


def tell_owners(game: CarrierBattle, kind: type[PlanesEvent], planes: list[Plane]) -> None:
    """Tells each side, in one event, which of these aircraft are its own."""
    by_side: dict[Side, list[Plane]] = {}
    for plane in planes:
        by_side.setdefault(plane.side, []).append(plane)
    for side, own in by_side.items():
        game.tell(side, kind(game.turn, side, [p.type for p in own], [p.name for p in own]))


def work_deck(game: CarrierBattle, plane: Plane) -> None:
    """One aircraft takes off or lands, unless the deck has been knocked out under it."""
    able = can_fly(game, game.decks[plane.deck])
    if plane.status is Status.LAUNCHING:
        plane.status = Status.OUTBOUND if able else Status.DECK
        plane.strike, plane.task = plane.strike if able else 0, FighterTask.NONE
    elif able:
        plane.status, plane.ready, plane.handled, plane.strike = Status.DECK, False, game.turn, 0
    else:
        plane.status = Status.RETURNING


def work_decks_under_attack(game: CarrierBattle, table: CarrierTable) -> None:
    """Lets one aircraft take off from or land on each deck, in one move of a raid."""
    worked: list[int] = []
    for plane in game.planes:
        moving = plane.status is Status.LAUNCHING or plane.status is Status.LANDING
        if moving and plane.deck not in worked and game.table_of(game.decks[plane.deck]) is table:
            worked.append(plane.deck)
            work_deck(game, plane)


def finish_deck_work(game: CarrierBattle) -> None:
    for plane in game.planes:
        if plane.status is Status.LAUNCHING or plane.status is Status.LANDING:
            work_deck(game, plane)
    landed = [p for p in game.planes if p.status is Status.DECK and not p.ready]
    tell_owners(game, PlanesLanded, [plane for plane in landed if plane.handled == game.turn])
    for deck in game.decks:
        deck.launching, deck.handling = False, ""
    for table in game.tables:
        table.flight_operations = False


def recall(game: CarrierBattle, plane: Plane) -> None:
    plane.status, plane.table, plane.due = Status.RETURNING, NOWHERE, game.turn
    plane.meets, plane.reach, plane.out_until = "", None, 0


def recall_homeless_cap(game: CarrierBattle) -> None:
    """Recalls the CAP over a task group that has sunk, or whose side has no carrier left."""
    with_decks = [deck.side for deck in game.decks if not deck.ashore and not finished(game, deck)]
    for plane in game.planes:
        if plane.status is Status.CAP and not game.tables[plane.table].raided:
            table = game.tables[plane.table]
            if not table.ashore and (plane.side not in with_decks or not game.standing(table)):
                recall(game, plane)


def ready_to_scramble(game: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The fighters that could take off from a table's decks now, waiting escorts included."""
    return [
        plane
        for plane in game.planes
        if plane.on_deck
        and plane.side is table.side
        and plane.ready
        and plane.load is Payload.NONE
        and (plane.handled < game.turn or plane.status is Status.LAUNCHING)
        and game.table_of(game.decks[plane.deck]) is table
        and can_fly(game, game.decks[plane.deck])
    ]
