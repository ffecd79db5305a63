"""Plot rule 10: time runs on until there is news that could change an order."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.kinds import News
from tactical.carrier.rules.plot.routes import free_attackers, strike_party
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.strikes import back_by_nightfall
from tactical.core.sides import Side

LONGEST_WAIT: Final = 6  # turns
DAMAGE_WORTH_TELLING: Final = 8  # boxes
FEWEST_WORTH_TELLING: Final = 2  # attack aircraft that have become ready
FRESH: Final = 2  # turns: the age up to which a contact needs no new search
LANDING_SOON: Final = 1  # turns


def _damage(game: CarrierBattle, table: CarrierTable) -> int:
    return 0 if table.ashore else sum([t.damage for t in game.targets if t.table == table.id])


def _ready(game: CarrierBattle, table: CarrierTable) -> int:
    detailed = game.sea.fleets[table.id].detailed
    return len([p for p in free_attackers(game, table) if p.ready and p.id not in detailed])


def _still_arming(game: CarrierBattle, table: CarrierTable) -> bool:
    """Whether more attack aircraft will be ready within a turn or two."""
    return any(
        not game.aircraft(plane).is_fighter
        and (
            (plane.parked and not plane.ready and not game.decks[plane.deck].lifts_out)
            or (plane.status is Status.RETURNING and plane.due <= game.turn - LANDING_SOON)
        )
        for plane in game.planes_of(table)
        if not game.decks[plane.deck].out
    )


def gather_news(game: CarrierBattle, side: Side) -> None:
    """Adds the news that follows from the position, and drops any that can change no order."""
    state, bases = game.sea.side(side), bases_of(game, side)
    sightings = [contact for contact in state.contacts if contact.is_sighting]
    if any(c.ships.carriers > c.out_of_action and game.turn - c.seen <= FRESH for c in sightings):
        state.news = [news for news in state.news if news is not News.SCOUTS_READY]
    for table in bases:
        fleet, ready = game.sea.fleets[table.id], _ready(game, table)
        fleet.ready = min(fleet.ready, ready)
        if ready >= fleet.ready + FEWEST_WORTH_TELLING and not _still_arming(game, table):
            state.tell(News.STRIKE_READY)
        free = free_attackers(game, table) if ready else []
        for contact in sightings if ready else []:
            if not contact.in_range and strike_party(game, table, contact, False, free):
                contact.in_range = True
                state.tell(News.IN_RANGE)
    if game.turn >= state.wakes:
        state.tell(News.TIME)
    staff = game.staff(side)
    if staff.must_strike_by and (staff.has_news or game.turn == staff.must_strike_by):
        state.tell(News.SECOND_STRIKE)
    staff.has_news = False
    if not back_by_nightfall(game, game.turn) and game.turn > 1:
        state.news = []
    for table in bases:
        hurt = _damage(game, table) - game.sea.fleets[table.id].damage >= DAMAGE_WORTH_TELLING
        if hurt and not table.raided and game.turn < game.last_turn:
            state.tell(News.DAMAGE)


def note_orders_given(game: CarrierBattle, side: Side) -> None:
    state = game.sea.side(side)
    state.news = []
    if state.wakes <= game.turn:
        state.wakes = game.turn + LONGEST_WAIT
    for table in bases_of(game, side):
        fleet = game.sea.fleets[table.id]
        fleet.damage, fleet.ready = _damage(game, table), _ready(game, table)
