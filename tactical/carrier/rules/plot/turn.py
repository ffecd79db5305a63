"""Plot rules 2 and 9: what the plot adds to the sequence of play."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.events import GroupWithdrew, PlotRevealed, StrikeOnRadar, Track
from tactical.carrier.rules.plot.contacts import deliver_reports, forget_old_contacts
from tactical.carrier.rules.plot.crews import DeckCrews, PlotDeckOrders, report_sent
from tactical.carrier.rules.plot.dawn import brief, report_found_groups
from tactical.carrier.rules.plot.flights import (
    bring_strikes_home,
    fly_strikes,
    land_after_dark,
    strike_of,
)
from tactical.carrier.rules.plot.news import gather_news
from tactical.carrier.rules.plot.sailing import (
    bases_of,
    break_off,
    drift_squalls,
    groups_of,
    see_squalls,
    steam,
)
from tactical.carrier.rules.plot.sea_orders import SeaPlotOrders
from tactical.carrier.rules.plot.searches import fly_searches, launch_search, recover_searches
from tactical.core.geometry import within
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, enemy
from tactical.core.steps import Step


@dataclass(frozen=True)
class BriefAdmirals(Step):
    """Gives each side its estimate, once the task groups are formed."""

    def run(self, game: CarrierBattle) -> None:
        for side in SIDES:
            brief(game, side)
        for side in SIDES:
            report_found_groups(game, side)


@dataclass(frozen=True)
class PlotNews(Step):
    """Brings in the turn's reports, and asks each admiral who has news for his orders."""

    def run(self, game: CarrierBattle) -> None:
        for fleet in game.sea.fleets:
            fleet.track = (*fleet.track, fleet.x, fleet.y)
        for side in SIDES:
            deliver_reports(game, side)
            forget_old_contacts(game, side)
            recover_searches(game, side)
            _watch_radar(game, side)
            gather_news(game, side)
        game.then(SeaPlotOrders(JAPAN), SeaPlotOrders(ALLIES), FlyMissions())


def _watch_radar(game: CarrierBattle, side: Side) -> None:
    """Rolls for a warning of each enemy strike that is in flight within radar range of a group."""
    if not game.setup.force(side).radar:
        return
    reach, other = game.charts.sea.rules.search.radar_range, enemy(side)
    warns_on: int = game.charts.rules.search.radar_warns_on
    for flight in game.sea.side(other).flights:
        strike = strike_of(game, other, flight)
        if strike is None or strike.target != NOWHERE or flight.leaves >= game.turn:
            continue
        place, fleets = (flight.x, flight.y), game.sea.fleets
        near = [t for t in groups_of(game, side) if distance(place, fleets[t.id].place) <= reach]
        if any(table.warned < game.turn for table in near) and game.dice.d6() >= warns_on:
            for table in near:
                table.warned = game.turn + 1
            game.tell(side, StrikeOnRadar(game.turn, [table.name for table in near]))


@dataclass(frozen=True)
class FlyMissions(Step):
    """The decks do their work, and the searches and strikes fly for one turn."""

    def run(self, game: CarrierBattle) -> None:
        for side in SIDES:
            orders = PlotDeckOrders(side)
            for table in bases_of(game, side):
                launch_search(game, table)
                DeckCrews(game, table, orders).work()
            report_sent(game, side)
        for side in SIDES:
            fly_searches(game, side)
            fly_strikes(game, side)


def end_plot_turn(game: CarrierBattle) -> None:
    """Moves the groups and the weather. It comes before the decks stand down for the turn."""
    for side in SIDES:
        for table in groups_of(game, side):
            steam(game, table)
    drift_squalls(game)
    break_off(game)
    for side in SIDES:
        for table in bases_of(game, side):
            see_squalls(game, side, game.sea.fleets[table.id].place)


def send_strikes_home(game: CarrierBattle) -> None:
    for side in SIDES:
        bring_strikes_home(game, side)


def has_withdrawn(game: CarrierBattle, table: int) -> bool:
    """Whether a group is outside the area or, if it has a beach, further from it than at dawn."""
    fleet, area = game.sea.fleets[table], game.setup.plot.area
    if fleet.beach and fleet.track:
        beach, start = (fleet.beach[0], fleet.beach[1]), (fleet.track[0], fleet.track[1])
        return distance(fleet.place, beach) > distance(start, beach)
    return area > 0 and not within(fleet.x, fleet.y, area)


def night_on_the_plot(game: CarrierBattle) -> None:
    """Settles the late landings and the groups that have withdrawn, and lifts the fog."""
    for side in SIDES:
        land_after_dark(game, side)
        for search in game.sea.side(side).searches:
            search.home = True
        for table in groups_of(game, side):
            if has_withdrawn(game, table.id):
                game.sea.fleets[table.id].withdrawn = True
                game.announce(GroupWithdrew(game.turn, side, table.name))
    tracks = []
    for table, fleet in zip(game.tables, game.sea.fleets, strict=True):
        if any(target.table == table.id for target in game.targets):
            places = list(zip(fleet.track[::2], fleet.track[1::2], strict=True))
            tracks.append(Track(table.side, table.name, table.ashore, [*places, fleet.place]))
    game.announce(PlotRevealed(game.turn, tracks))
