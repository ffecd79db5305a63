"""Raid cards, and the report of a carrier battle, as the terminal prints them."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.carrier.sea_chart import track_chart
from campaign.cli.console import colored, indented, table
from campaign.session.seat import Seat
from campaign.text.carrier import report as words
from campaign.text.carrier.raid_card import HEADINGS, RaidCard, raid_card
from campaign.text.carrier.sea import listing, story
from campaign.text.events import line
from campaign.text.report import meaning, unit_losses
from tactical.carrier.events import RaidEnds
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.chart import square_of
from tactical.carrier.plot.events import PlotBegins, PlotRevealed
from tactical.carrier.plot.state import Plot
from tactical.carrier.raid_records import raid_records
from tactical.core.battle import Fate
from tactical.core.events import Event
from tactical.core.sides import SIDES, title


def card(raid: RaidCard) -> RenderableType:
    name, sent, lost, deeds = HEADINGS
    grid = table(name, f">{sent}", f">{lost}", deeds)
    for row in raid.rows:
        grid.add_row(colored(row.name, row.side), str(row.sent), str(row.lost), row.deeds)
    return Group("", Text(raid.title, style="bold"), indented(grid, Text(" ".join(raid.results))))


def cards_of_raids(seat: Seat, events: list[Event]) -> list[RenderableType]:
    """A card for each raid that ends among the events, if the battle is still being fought."""
    known, ended = seat.battle, [event.table for event in events if isinstance(event, RaidEnds)]
    if not ended or seat.over or not isinstance(known, CarrierBattle):
        return []
    latest = {raid.table: raid for raid in raid_records(known, seat.battle_events()) if raid.over}
    return [card(raid_card(known, latest[name])) for name in ended if name in latest]


def last_report(seat: Seat) -> list[RenderableType]:
    """The report of the last battle to end, if it was a carrier battle."""
    battle = seat.finished_battle(seat.battles_finished)
    report = words.carrier_report(battle, seat.known.game_data())
    return list(_parts(report, seat)) if report else []


def _parts(report: words.CarrierReport, seat: Seat) -> Iterator[RenderableType]:
    data = seat.known.game_data()
    yield Rule(Text(report.battle.setup.name, style="bold"))
    yield _section(words.TIMELINE, *(Text(line(event, data).text) for event in report.timeline))
    yield from map(card, report.raids)
    yield from _lifted_fog(report)
    yield from map(Text, words.screen_losses(report))
    if report.luck:
        grid = table("", "", "", "")
        grid.show_header = False
        for row in report.luck:
            grid.add_row(colored(title(row.side), row.side), row.kind, row.figures, row.verdict)
        yield _section(words.LUCK, grid)
    heading, note = words.closing_note(report)
    closing = [*_effects(report), *([Text(note)] if note else [])]
    if closing:
        yield _section(heading, *closing)
    yield ""


def _lifted_fog(report: words.CarrierReport) -> Iterator[RenderableType]:
    """For a battle on the plot: both sides' true tracks, and how well each found the other."""
    events, charts = report.battle.events, report.charts
    tracks = next((e.tracks for e in events if isinstance(e, PlotRevealed)), [])
    begins = next((e for e in events if isinstance(e, PlotBegins)), None)
    if begins is None or not tracks:
        return
    turns = listing.track_turns(tracks)
    squares = table("", *map(charts.clock, turns))
    for number, track in enumerate(tracks, 1):
        name = colored(f"{listing.group_mark(number)} {track.name}", track.side)
        squares.add_row(name, *(square_of(*story.true_place(track, turn)) for turn in turns))
    waters = Plot(begins.latitude, begins.longitude, 0, 0, [], [], [])
    yield Group("", Text(listing.TRUE_TRACKS, style="bold"), track_chart(waters, tracks), "")
    yield indented(squares)
    if told := listing.reports_judged(events, tracks, charts):
        yield _section(listing.REPORTS, *(colored(*each) for each in told))
    record = table("", *(f">{title(side)}" for side in SIDES))
    for figures in zip(*(story.side_record(s, events, tracks, charts) for s in SIDES), strict=True):
        record.add_row(figures[0].label, *(figure.value for figure in figures))
    yield Group("", indented(record))


def _effects(report: words.CarrierReport) -> list[RenderableType]:
    """What each unit's losses mean in a campaign."""
    grid = table("", "", "")
    grid.show_header = False
    for unit in report.battle.outcome.units:
        if report.aftermath is not None and (unit.fate is not Fate.UNHARMED or unit.aircraft_lost):
            effect = meaning(unit, report.aftermath)
            grid.add_row(colored(unit.name, unit.side), unit_losses(unit), effect)
    return [grid] if grid.rows else []


def _section(heading: str, *parts: RenderableType) -> RenderableType:
    return Group("", Text(heading, style="bold"), indented(*parts))
