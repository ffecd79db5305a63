"""Rebuilds the plot at any time of a battle that is over, from both sides' events."""

import math
from collections.abc import Sequence
from dataclasses import replace

from campaign.text.carrier.sea import story
from campaign.window.canvas import Point, between
from campaign.window.carrier.sea.picture import (
    ContactSymbol,
    GroupSymbol,
    PlotPicture,
    StrikeSymbol,
    contact_symbol,
    heading_to,
    track_until,
)
from tactical.carrier.events import RaidBegins
from tactical.carrier.plot import events as ev
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.plot.state import Contact, Search, Ships
from tactical.carrier.rules.plot.searches import fan
from tactical.core.events import Event
from tactical.core.sides import Side

LINGERS = 1  # turns for which a strike is still shown after it was due


class PlotHistory:
    """`end` is the time at which the battle ended."""

    def __init__(self, events: Sequence[Event], charts: PlotCharts) -> None:
        revealed = next(e for e in reversed(events) if isinstance(e, ev.PlotRevealed))
        self.charts, self.tracks, self.end = charts, revealed.tracks, revealed.turn + 1
        self.reports = [e for e in events if isinstance(e, ev.ContactReported)]
        self.raids = [e for e in events if isinstance(e, RaidBegins)]
        self.misses = [e for e in events if isinstance(e, ev.StrikeSearching)]
        last_waves = {(e.side, e.strike): e for e in events if isinstance(e, ev.StrikeSent)}
        self.strikes = list(last_waves.values())
        self._formed = {e.group: e.turn for e in events if isinstance(e, ev.ShipDetached)}
        self._searches = [
            (e.side, self._search(e)) for e in events if isinstance(e, ev.SearchLaunched)
        ]

    def _search(self, event: ev.SearchLaunched) -> Search:
        rules = self.charts.rules.search
        ashore = any(track.ashore and track.name == event.table for track in self.tracks)
        speed = self.charts.in_a_turn((rules.flying_boat if ashore else rules.floatplane).knots)
        way, lines = (
            (event.bearing, event.arc, event.reach),
            fan(event.bearing, event.arc, event.scouts),
        )
        return Search(0, event.x, event.y, *way, speed, event.turn, event.scouts, [], lines)

    def picture(self, time: float, believer: Side | None) -> PlotPicture:
        """Every group and strike, with one side's contacts and searches, or all contacts."""
        groups = [self._group(t, time) for t in self.tracks if self._formed.get(t.name, 0) <= time]
        latest = {(e.side, e.contact): e for e in self.reports if e.turn <= time}
        oldest = int(time) - self.charts.rules.reports.forgotten_after
        believed = [e for e in latest.values() if believer in (e.side, None) and e.seen >= oldest]
        return PlotPicture(
            time,
            groups,
            [self._contact(report, time, groups) for report in believed],
            [self._strike(e, time) for e in self.strikes if e.turn < time <= e.arrives + LINGERS],
            [(side, search) for side, search in self._searches if side is believer],
        )

    def _group(self, track: ev.Track, time: float) -> GroupSymbol:
        steamed = track_until(track.places, time)
        before = next((place for place in reversed(steamed) if place != steamed[-1]), None)
        ahead = track.places[min(1, len(track.places) - 1)]
        course = heading_to(before, steamed[-1]) if before else heading_to(steamed[0], ahead)
        return GroupSymbol(track.name, track.side, steamed, course, track.ashore)

    def _contact(
        self, report: ev.ContactReported, time: float, groups: Sequence[GroupSymbol]
    ) -> ContactSymbol:
        where = report.x, report.y, report.course, report.error
        contact = Contact(report.contact, report.source, report.seen, *where, Ships(*report.ships))
        symbol = contact_symbol(self.charts, contact, report.side, int(time), "")
        place = between(symbol.place, self.charts.reckoned(contact, int(time) + 1), time % 1)
        words = story.belief_words(
            report, math.dist(place, nearest_group(groups, symbol.side, place))
        )
        name = story.contact_title(report.side, report.contact)
        return replace(symbol, name=name, place=place, words=words, circle=0)

    def aim_of(self, strike: ev.StrikeSent) -> Point:
        """Where a strike was sent, or else where it found an empty sea."""
        for miss in self.misses:
            if (miss.side, miss.strike) == (strike.side, strike.strike):
                return miss.x, miss.y
        return strike.aim_x, strike.aim_y

    def _strike(self, sent: ev.StrikeSent, time: float) -> StrikeSymbol:
        start, end = (sent.x, sent.y), self.aim_of(sent)
        share = min(1, (time - sent.turn) / (sent.arrives + LINGERS - sent.turn))
        return StrikeSymbol(sent.strike, sent.side, start, between(start, end, share), end, "")

    def raid_place(self, raid: RaidBegins) -> Point:
        places = [story.true_place(t, raid.turn) for t in self.tracks if t.name == raid.table]
        return places[0] if places else (0, 0)


def nearest_group(groups: Sequence[GroupSymbol], side: Side, place: Point) -> Point:
    """Where a side's nearest group to a place is, or that place if it has none."""
    places = [group.place for group in groups if group.side is side and not group.ashore]
    return min(places, key=lambda each: math.dist(each, place), default=place)
