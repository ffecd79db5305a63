"""Rebuilds the plot at any time of a battle that is over, from both sides' events."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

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
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import Contact, Search, Ships
from tactical.carrier.rules.plot.searches import fan
from tactical.core.events import Event
from tactical.core.sides import Side

LONGEST_SEARCH = 4  # turns after it was due, within which a strike may yet find a target


class StrikeRoute(NamedTuple):
    """A strike's way out, as its place at each of some times."""

    side: Side
    name: str
    times: list[int]
    places: list[Point]

    def symbol(self, time: float) -> StrikeSymbol:
        leg = max(1, min(bisect_left(self.times, time), len(self.times) - 1))
        start, end = self.places[leg - 1 : leg + 1]
        share = (time - self.times[leg - 1]) / max(1, self.times[leg] - self.times[leg - 1])
        place = between(start, end, min(1, share))
        return StrikeSymbol(self.name, self.side, start, place, end, "", False, leg > 1)


def strike_routes(events: Sequence[Event]) -> list[StrikeRoute]:
    """Each strike's route: to where it found an empty sea, if it did, and on to what it found. A
    strike's report does not name it, and is taken to be from the one that was most nearly due."""
    sent: dict[tuple[Side, str], ev.StrikeSent] = {}
    ends: dict[tuple[Side, str], list[tuple[int, Point]]] = {}
    seeking: list[tuple[Side, str]] = []
    for event in events:
        match event:
            case ev.StrikeSent():
                sent[event.side, event.strike] = event
                seeking += [key for key in [(event.side, event.strike)] if key not in seeking]
            case ev.SquadronStraggles() if (event.side, event.strike) in sent:
                sent[event.side, event.now] = sent[event.side, event.strike]
                seeking.append((event.side, event.now))
            case ev.StrikeSearching():
                ends[event.side, event.strike] = [(event.turn, (event.x, event.y))]
            case ev.ContactReported(source=Source.STRIKE):
                late = {k: abs(event.turn - sent[k].arrives) for k in seeking if k[0] is event.side}
                if late and min(late.values()) <= LONGEST_SEARCH:
                    seeking.remove(finder := min(late, key=late.__getitem__))
                    ends.setdefault(finder, []).append((event.turn, (event.x, event.y)))
    routes = []
    for key, wave in sent.items():
        stops = ends.get(key, [(wave.arrives, (wave.aim_x, wave.aim_y))])
        times, places = [turn for turn, _ in stops], [place for _, place in stops]
        routes.append(StrikeRoute(*key, [wave.turn, *times], [(wave.x, wave.y), *places]))
    return routes


class PlotHistory:
    """`end` is the time at which the battle ended."""

    def __init__(self, events: Sequence[Event], charts: PlotCharts) -> None:
        revealed = next(e for e in reversed(events) if isinstance(e, ev.PlotRevealed))
        self.charts, self.tracks, self.end = charts, revealed.tracks, revealed.turn + 1
        self.reports = [e for e in events if isinstance(e, ev.ContactReported)]
        self.raids = [e for e in events if isinstance(e, RaidBegins)]
        self.misses = [e for e in events if isinstance(e, ev.StrikeSearching)]
        self.strikes = strike_routes(events)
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
            [
                each.symbol(time)
                for each in self.strikes
                if each.times[0] < time < each.times[-1] + 1
            ],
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

    def raid_place(self, raid: RaidBegins) -> Point:
        places = [story.true_place(t, raid.turn) for t in self.tracks if t.name == raid.table]
        return places[0] if places else (0, 0)


def nearest_group(groups: Sequence[GroupSymbol], side: Side, place: Point) -> Point:
    """Where a side's nearest group to a place is, or that place if it has none."""
    places = [group.place for group in groups if group.side is side and not group.ashore]
    return min(places, key=lambda each: math.dist(each, place), default=place)
