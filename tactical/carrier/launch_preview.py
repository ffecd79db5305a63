"""What an order to strike would lead to, as far as the side knows."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.guessed_enemy import CAP_PERCENT, FIGHTER_PERCENT
from tactical.carrier.kinds import FighterTask, Status
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import Source, Waves
from tactical.carrier.plot.state import NO_COURSE, Contact
from tactical.carrier.rules.decks import can_fly, handles_both_kinds
from tactical.carrier.rules.patrols import USUAL_LOW_CAP, cap_levels
from tactical.carrier.rules.plot.flights import cruising_speed, ditching_chance
from tactical.carrier.rules.plot.routes import (
    can_reach,
    free_attackers,
    meeting_place,
    strike_party,
    turns_to_launch,
    wanted_load,
)
from tactical.carrier.rules.plot.sailing import expected_place
from tactical.carrier.strike_model import cap_share, likely_damage, likely_losses, punch

TURNS_ATTACKING: Final = 1  # after the turn of arrival, in a usual raid
MOST_TURNS_SEARCHING: Final = 4
DOUBTS: Final = [10, 30, 50, 70, 90]  # percent of the doubt: equally likely errors in the aim
# How much of the miles that an enemy can steam go into that doubt:
COURSE_KNOWN_PERCENT: Final = 120
COURSE_UNKNOWN_PERCENT: Final = 90
SHADOWED_TURNS: Final = 2  # the usual age of a shadowed contact when a strike comes to it


class LaunchPreview:
    """The aircraft that would go, and their prospects. Times are turns. `damage` and the losses
    are in tenths of a box or a counter. `damage` and `shot_down` suppose that it finds
    its target."""

    def __init__(
        self, game: CarrierBattle, table: CarrierTable, contact: Contact, party: list[Plane]
    ) -> None:
        charts, fleet = game.charts.sea, game.sea.fleets[table.id]
        self.party = party
        self.escorts = _escorts(game, table, contact)
        speed = cruising_speed(game, party + self.escorts)
        self.aim = meeting_place(game, fleet.place, contact, speed)
        self.miles = distance(fleet.place, self.aim)
        delays = _launch_delays(game, table, party)
        waits = max(delays) > min(delays) and game.sea.side(table.side).plan.waves is Waves.TOGETHER
        self.launches = game.turn + min(delays)
        in_squall = game.sea.under_squall(fleet.x, fleet.y)
        out = charts.turns_to_fly(self.miles, speed)
        self.arrives = self.launches + out + (1 if waits or in_squall else 0)
        away = self.arrives - game.turn + TURNS_ATTACKING
        back = distance(self.aim, expected_place(game, table, away + out - max(delays) - 1))
        self.returns = self.arrives + TURNS_ATTACKING + charts.turns_to_fly(back, speed)
        used = self.miles + back + (charts.rules.flights.forming_miles if waits else 0)
        spare = [2 * charts.radius[plane.type] - used for plane in party]
        self.fuel_to_spare = min(spare)  # miles, for the aircraft with least
        searching = min(MOST_TURNS_SEARCHING, max(0, max(spare)) // speed)
        searching = min(searching, game.last_turn - 1 - self.arrives)
        self.finding = finding_percent(game, contact, self.arrives, searching)
        self.cap = believed_cap(game, table, contact)
        share = cap_share(game.charts, len(party), len(self.escorts), self.cap)
        ashore = contact.source is Source.AIRFIELD
        punches = [
            punch(game.charts, p.type, wanted_load(game, p, fleet.readiness), p.crew, ashore)
            for p in party
        ]
        self.damage = likely_damage(game.charts, sum(punches), share)
        self.shot_down = likely_losses(game.charts, len(party) + len(self.escorts), share)
        chances = [ditching_chance(game, plane, spare[i]) for i, plane in enumerate(party)]
        self.ditching = sum(chances) // 10
        dark = charts.rules.flights.dark_landing_percent if self.returns > game.last_turn else 0
        self.lost_in_the_dark: int = (len(party) + len(self.escorts)) * dark // 10


def preview_launch(
    game: CarrierBattle, table: CarrierTable, contact: Contact, stretched: bool
) -> LaunchPreview | None:
    """The preview of `strike` or `stretch`, or None if the order would send nothing."""
    party = strike_party(game, table, contact, stretched, free_attackers(game, table))
    return LaunchPreview(game, table, contact, party) if party else None


def _launch_delays(game: CarrierBattle, table: CarrierTable, party: list[Plane]) -> list[int]:
    """The turns until each aircraft could take off. A carrier launches one kind in a turn."""
    readiness, delays = game.sea.fleets[table.id].readiness, []
    first: dict[tuple[int, int], str] = {}
    for plane in party:
        delay, role = turns_to_launch(game, plane, readiness), game.aircraft(plane).role.value
        is_second = first.setdefault((plane.deck, delay), role) != role
        is_second = is_second and not handles_both_kinds(game, game.decks[plane.deck])
        delays.append(delay + 1 if is_second else delay)
    return delays


def _escorts(game: CarrierBattle, table: CarrierTable, contact: Contact) -> list[Plane]:
    """The fighters that the plan leaves over from the CAP, and that have the range."""
    planes = [p for p in game.planes_of(table) if p.in_play and game.aircraft(p).is_fighter]
    ready = [p for p in planes if p.parked and p.ready and can_fly(game, game.decks[p.deck])]
    percent = game.sea.side(table.side).plan.cap
    cap = [plane.id for plane, _ in cap_levels(game, planes, ready, percent, USUAL_LOW_CAP)]
    return [
        plane
        for plane in ready
        if plane.id not in cap
        and plane.task is not FighterTask.PATROL
        and plane.status is not Status.LAUNCHING
        and can_reach(game, table, contact, plane, False)
    ]


def believed_cap(game: CarrierBattle, table: CarrierTable, contact: Contact) -> int:
    """The fighters that a side expects to find over a contact."""
    known = game.sea.side(table.side).intelligence
    carriers = contact.ships.carriers - contact.out_of_action
    counters = (
        known.land_counters if contact.source is Source.AIRFIELD else carriers * known.counters
    )
    fighters = (counters * FIGHTER_PERCENT * CAP_PERCENT + 5000) // 10_000 if known.fighter else 0
    most = game.setup.force(game.opponent(table.side)).most_cap
    return fighters if most is None else min(most, fighters)


def finding_percent(game: CarrierBattle, contact: Contact, arrives: int, searching: int) -> int:
    """The chance that a strike finds a contact, if it can search for so many turns."""
    charts = game.charts.sea
    if contact.source is Source.AIRFIELD:
        return 100
    if contact.source is Source.MARK:
        return 0
    age = arrives - contact.seen
    if contact.source is Source.SHADOWER and game.turn - contact.seen <= 1:
        age = min(age, SHADOWED_TURNS)
    percent = COURSE_UNKNOWN_PERCENT if contact.course == NO_COURSE else COURSE_KNOWN_PERCENT
    doubt = contact.error + age * charts.enemy_speed * percent // 100
    x, y = charts.reckoned(contact, arrives)
    weather = charts.rules.weather.finding_percent if game.sea.under_squall(x, y) else 100
    total = 0
    for part in DOUBTS:
        missed = 100
        for searched in range(max(0, searching) + 1):
            chance = charts.finding_chance(doubt * part // 100, searched) * weather // 100
            missed = missed * (100 - chance) // 100
        total += 100 - missed
    return min(99, total // len(DOUBTS) // (2 if contact.missed else 1))
