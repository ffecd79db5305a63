"""Plot rule 6: reports, and the contacts that the staff make of them."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import HEAVY, CarrierTable, Target
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.events import ContactReported, Counted
from tactical.carrier.plot.kinds import News, Pace, Source
from tactical.carrier.plot.state import NO_COURSE, Contact, PlotSide, ScoutReport, Ships
from tactical.carrier.rules.plot.rolls import between, scattered, succeeds
from tactical.carrier.rules.special import call_off_second_strike
from tactical.core.geometry import Point, bearing, offset
from tactical.core.sides import Side, enemy

LETTERS: Final = "ABCDEFGHJKLMNPQRSTUVWXYZ"
CLOSE_LOOK: Final = 5  # miles: the circle of a group that a strike or a ship has in sight


def count_ships(ships: list[Target]) -> Ships:
    kinds = [ship.kind for ship in ships]
    return Ships(
        kinds.count("carrier"),
        kinds.count("battleship"),
        kinds.count("cruiser"),
        kinds.count("marines"),
    )


def next_name(state: PlotSide, word: str) -> str:
    """The name that a side's next contact or mark will have, such as "Contact C"."""
    again, letter = divmod(state.lettered, len(LETTERS))
    return f"{word} {LETTERS[letter]}{again + 1 if again else ''}"


def _true_course(game: CarrierBattle, table: CarrierTable) -> int:
    fleet = game.sea.fleets[table.id]
    stopped = fleet.pace is Pace.STOP or any(s.dead_in_the_water for s in game.standing(table))
    return NO_COURSE if stopped else fleet.course


def _mistaken(game: CarrierBattle, ships: Ships) -> Ships:
    """What a scout takes a group for at first sight."""
    rules, carriers = game.charts.sea.rules.reports, ships.carriers
    if not carriers:
        carriers = 1 if succeeds(game.dice, rules.false_carrier_percent) else 0
    elif succeeds(game.dice, rules.carriers_missed_percent):
        return Ships(0, ships.battleships, ships.cruisers + carriers, ships.transports)
    elif succeeds(game.dice, rules.miscount_percent):
        carriers = max(1, carriers + (1 if game.dice.d6() % 2 else -1))
    return Ships(carriers, ships.battleships, ships.cruisers, ships.transports)


def first_report(game: CarrierBattle, table: CarrierTable) -> ScoutReport:
    """A scout's report of a group that it has just sighted. Any part of it may be wrong, and it may
    be late."""
    rules, dice = game.charts.sea.rules.reports, game.dice
    x, y = scattered(dice, game.sea.fleets[table.id].place, rules.error)
    course = _true_course(game, table)
    if course != NO_COURSE:
        course = (course + between(dice, -rules.course_error, rules.course_error)) % 360
    ships = _mistaken(game, count_ships(game.standing(table)))
    due = game.turn + (2 if succeeds(dice, rules.late_percent) else 1)
    fails_on = game.setup.force(enemy(table.side)).radio_fails_on
    while fails_on and dice.d6() <= fails_on:
        due += 1
    return ScoutReport(Source.SCOUT, due, game.turn, x, y, course, rules.error, ships, table.id)


def true_report(game: CarrierBattle, table: CarrierTable, source: Source) -> ScoutReport:
    """The report of someone who has had a long or a close look at a group."""
    shadowing = source is Source.SHADOWER
    error = game.charts.sea.rules.reports.shadow_error if shadowing else CLOSE_LOOK
    x, y = scattered(game.dice, game.sea.fleets[table.id].place, error if shadowing else 0)
    ships, course = count_ships(game.standing(table)), _true_course(game, table)
    return ScoutReport(source, game.turn + 1, game.turn, x, y, course, error, ships, table.id)


def take_bearing(game: CarrierBattle, attacked: CarrierTable, origin: CarrierTable) -> None:
    """Gives the defender the rough bearing of the carriers that a strike came from, unless it has a
    contact that accounts for them."""
    rules, here = game.charts.sea.rules.reports, game.sea.fleets[attacked.id].place
    there = game.sea.fleets[origin.id].place
    error = between(game.dice, -rules.bearing_error, rules.bearing_error)
    heading = (bearing(there[0] - here[0], there[1] - here[1]) + error) % 360
    x, y = offset((here[0], here[1], heading), rules.bearing_distance)
    turn, circle = game.turn, rules.bearing_circle
    report = ScoutReport(Source.BEARING, turn, turn, x, y, NO_COURSE, circle, Ships(1), origin.id)
    known = game.sea.side(attacked.side).contacts
    if not any(c.is_sighting and c.ships.carriers and _could_be(game, c, report) for c in known):
        _enter(game, attacked.side, report, None)


def _could_be(game: CarrierBattle, contact: Contact, report: ScoutReport) -> bool:
    apart = distance((contact.x, contact.y), (report.x, report.y))
    return apart <= game.charts.sea.circle(contact, report.seen) + report.error


def _same_force(game: CarrierBattle, contact: Contact, report: ScoutReport) -> bool:
    """Whether the staff take a report to be of a contact that they have. They may be wrong."""
    if not contact.is_sighting or not _could_be(game, contact, report):
        return False
    had, has = contact.ships.carriers, report.ships.carriers
    if contact.source is Source.BEARING:
        return has > 0
    if contact.seen == report.seen:
        return contact.ships == report.ships
    return (had > 0) == (has > 0) and abs(had - has) <= 1


def file_report(game: CarrierBattle, side: Side, report: ScoutReport, name: str = "") -> Contact:
    """Enters a report on the plot: under the contact named, or else the nearest that it could be,
    or else as a new one."""
    state, place = game.sea.side(side), (report.x, report.y)
    contact = state.contact(name)
    if contact is None:
        alike = [each for each in state.contacts if _same_force(game, each, report)]
        contact = _nearest(game, alike, place, report.seen)
    contact = _enter(game, side, report, contact)
    table = game.tables[report.table]
    if not table.found:
        table.found = True
        call_off_second_strike(game, side)
    return contact


def _nearest(
    game: CarrierBattle, contacts: list[Contact], place: Point, turn: int
) -> Contact | None:
    miles = [distance(game.charts.sea.reckoned(each, turn), place) for each in contacts]
    return contacts[miles.index(min(miles))] if contacts else None


def _enter(
    game: CarrierBattle, side: Side, report: ScoutReport, contact: Contact | None
) -> Contact:
    state, ships = game.sea.side(side), report.ships
    is_new = (
        contact is None
        or contact.source is Source.BEARING
        or contact.missed > 0
        or (ships.carriers != contact.ships.carriers and report.seen >= contact.seen)
    )
    if contact is None:
        contact = Contact(next_name(state, "Contact"), report.source, 0, 0, 0, 0, 0, ships, 0)
        state.contacts.append(contact)
        state.lettered += 1
    contact.reports += 1
    if report.seen < contact.seen:
        return contact
    contact.source, contact.seen, contact.error = report.source, report.seen, report.error
    contact.x, contact.y, contact.course = report.x, report.y, report.course
    contact.ships, contact.missed = ships, 0
    contact.out_of_action = min(contact.out_of_action, ships.carriers)
    reported = sum([each.ships.carriers for each in state.contacts if each.is_sighting])
    state.most_reported = max(state.most_reported, reported)
    if is_new and report.source is not Source.STRIKE:
        state.tell(News.CONTACT)
    counted = Counted(ships.carriers, ships.battleships, ships.cruisers, ships.transports)
    game.tell(
        side,
        ContactReported(
            game.turn,
            side,
            contact.name,
            report.source,
            is_new,
            report.seen,
            report.x,
            report.y,
            report.error,
            report.course,
            counted,
        ),
    )
    return contact


def deliver_reports(game: CarrierBattle, side: Side) -> None:
    """Files the reports that are due. A shadower's reports all go under the contact that its first
    one made."""
    state = game.sea.side(side)
    due = [report for report in state.reports if report.due <= game.turn]
    state.reports = [report for report in state.reports if report.due > game.turn]
    for report in due:
        shadowers = [each for each in state.shadowers if each.table == report.table]
        name = shadowers[0].contact if shadowers else ""
        contact = file_report(game, side, report, name)
        for shadower in shadowers:
            shadower.contact = contact.name


def note_damage(game: CarrierBattle, contact: Contact, table: CarrierTable) -> None:
    """Corrects a contact by what a strike can see of the group that it is attacking."""
    ships = game.standing(table)
    contact.ships = count_ships(ships)
    game.sea.side(enemy(table.side)).carriers_sunk = len(
        [
            t
            for t in game.targets
            if t.side is table.side and t.is_carrier and t.seen_damage >= t.hull
        ]
    )
    contact.out_of_action = len([s for s in ships if s.is_carrier and s.hit and s.level >= HEAVY])
    contact.course = _true_course(game, table)


def forget_old_contacts(game: CarrierBattle, side: Side) -> None:
    """Rubs out the contacts and marks that are old, unless a strike is meant for them."""
    state, oldest = game.sea.side(side), game.turn - game.charts.sea.rules.reports.forgotten_after
    in_use = [flight.contact for flight in state.flights] + [
        game.sea.fleets[table.id].target for table in game.tables if table.side is side
    ]
    state.contacts = [
        contact
        for contact in state.contacts
        if contact.seen >= oldest
        or contact.name in in_use
        or contact.source is Source.BRIEFING
        or contact.source is Source.AIRFIELD
    ]
