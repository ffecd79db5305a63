"""Plot rule 2: the fleets, the weather and each side's estimate at dawn."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.plot.chart import chart_point, is_sea
from tactical.carrier.plot.events import PlotBegins
from tactical.carrier.plot.kinds import News, Pace, Source
from tactical.carrier.plot.state import (
    ESTIMATE,
    NO_COURSE,
    Contact,
    Fleet,
    Intelligence,
    Plot,
    PlotSide,
    Ships,
    Squall,
)
from tactical.carrier.rules.plot.contacts import count_ships, file_report, true_report
from tactical.carrier.rules.plot.rolls import between, scattered
from tactical.carrier.rules.plot.sailing import bases_of, groups_of, see_squalls, steer_for
from tactical.core.geometry import Point, bearing
from tactical.core.sides import SIDES, Side, enemy

SCATTER_TRIES: Final = 20  # to find a start at which every group is at sea
SCOUTS_ON_A_SHIP: Final = 2


def lay_out_plot(game: CarrierBattle) -> None:
    """Puts the groups and airfields on the chart, and rolls the wind and the squalls."""
    setup, weather, dice = game.setup.plot, game.charts.sea.rules.weather, game.dice
    latitude, longitude = game.setup.centre()
    wind_from = between(dice, 0, 359) if setup.wind_from is None else setup.wind_from
    least, most = weather.wind_knots
    knots = between(dice, least, most) if setup.wind_knots is None else setup.wind_knots
    plot = Plot(latitude, longitude, wind_from, knots, [], [], [PlotSide(), PlotSide()])
    game.plot = plot
    for side in SIDES:
        _place_force(game, side)
    count = len(plot.fleets)
    middle = sum([f.x for f in plot.fleets]) // count, sum([f.y for f in plot.fleets]) // count
    for _ in range(setup.squalls):
        x, y = scattered(dice, middle, weather.squalls_within)
        radius = between(dice, weather.squall_radius[0], weather.squall_radius[1])
        plot.squalls.append(Squall(x, y, radius))


def _place_force(game: CarrierBattle, side: Side) -> None:
    """Adds a fleet for each of a side's tables, in their order. A group with no position of its own
    is empty, and starts at the side's first position."""
    force, plot = game.setup.force(side), game.sea
    centre = plot.latitude, plot.longitude
    given = [position for position in force.positions() if position is not None]
    places = [chart_point(centre, *(group.position or given[0])) for group in force.groups]
    east, north = _scatter(game, places, force.scouting.scatter)
    for group, (x, y) in zip(force.groups, places, strict=True):
        fleet = Fleet(x + east, y + north, NO_COURSE)
        if group.course is not None:
            fleet.course = group.course
        if group.beach is not None:
            fleet.beach = chart_point(centre, *group.beach)
            steer_for(fleet, (fleet.beach[0], fleet.beach[1]))
        plot.fleets.append(fleet)
    if force.airfield is not None:
        assert force.airfield.position is not None
        x, y = chart_point(centre, *force.airfield.position)
        plot.fleets.append(Fleet(x, y, pace=Pace.STOP, scouts=force.airfield.scouts))


def _count_scouts(game: CarrierBattle, side: Side) -> None:
    """Gives each group its floatplanes: unless the setup says, two for each cruiser and battleship
    that it has once the groups are formed."""
    for group in game.setup.force(side).groups:
        for table in [each for each in game.tables if each.name == group.name]:
            ships = [s for s in game.standing(table) if s.kind in ("cruiser", "battleship")]
            usual = SCOUTS_ON_A_SHIP * len(ships)
            game.sea.fleets[table.id].scouts = usual if group.scouts is None else group.scouts


def _scatter(game: CarrierBattle, places: list[Point], miles: int) -> Point:
    for _ in range(SCATTER_TRIES if places else 0):
        east, north = scattered(game.dice, (0, 0), miles)
        if all(is_sea(game.sea, x + east, y + north) for x, y in places):
            return east, north
    return 0, 0


def brief(game: CarrierBattle, side: Side) -> None:
    """Gives a side its estimate of the enemy. A group with no course steers toward it."""
    plot, other = game.sea, enemy(side)
    state, scouting = plot.side(side), game.setup.force(side).scouting
    _count_scouts(game, side)
    state.intelligence = _intelligence(game, side)
    state.tell(News.DAWN)
    wind = plot.wind_from, plot.wind_knots
    game.tell(
        side, PlotBegins(1, side, plot.latitude, plot.longitude, *wind, briefing=scouting.briefing)
    )
    for table in game.tables:
        if table.side is other and table.ashore:
            x, y = plot.fleets[table.id].place
            contact = Contact(table.name, Source.AIRFIELD, 1, x, y, NO_COURSE, 0, Ships())
            state.contacts.append(contact)
    if groups := groups_of(game, other):
        error, ships = scouting.estimate_within, state.intelligence.ships
        x, y = scattered(game.dice, plot.fleets[_main_group(game, groups).id].place, error)
        state.contacts.append(Contact(ESTIMATE, Source.BRIEFING, 1, x, y, NO_COURSE, error, ships))
    goal = state.contacts[-1]
    for table in game.tables:
        fleet = plot.fleets[table.id]
        if table.side is side and fleet.course == NO_COURSE:
            fleet.course = bearing(goal.x - fleet.x, goal.y - fleet.y)
    for table in bases_of(game, side):
        see_squalls(game, side, plot.fleets[table.id].place)


def report_found_groups(game: CarrierBattle, side: Side) -> None:
    """Starts a side with a fresh contact on each enemy group, if the setup has them found."""
    if game.setup.force(enemy(side)).found:
        for table in groups_of(game, enemy(side)):
            file_report(game, side, true_report(game, table, Source.SHADOWER))


def _main_group(game: CarrierBattle, groups: list[CarrierTable]) -> CarrierTable:
    sizes = [(len(game.planes_of(table)), len(game.standing(table))) for table in groups]
    return groups[sizes.index(max(sizes))]


def _intelligence(game: CarrierBattle, side: Side) -> Intelligence:
    """Unless the setup gives the carriers expected, a die makes the count one too few on 1 and one
    too many on 6. Other ships and aircraft are known to the nearest even number above."""
    ships = count_ships([ship for ship in game.targets if ship.side is not side])
    carriers = game.setup.force(side).scouting.expects_carriers
    if carriers is None:
        roll = game.dice.d6()
        wrong = -1 if roll == 1 else 1 if roll == 6 else 0
        carriers = max(1, ships.carriers + wrong) if ships.carriers else 0
    planes = [plane for plane in game.planes if plane.side is not side]
    afloat = [plane for plane in planes if not game.decks[plane.deck].ashore]
    ashore = [plane for plane in planes if game.decks[plane.deck].ashore]
    return Intelligence(
        Ships(carriers, _even(ships.battleships), _even(ships.cruisers), _even(ships.transports)),
        _even(len(afloat) // max(1, ships.carriers)),
        _commonest(game, afloat or ashore, [AirRole.FIGHTER]),
        _commonest(game, afloat, [AirRole.BOMBER]),
        _commonest(game, afloat, [AirRole.TORPEDO]),
        _even(len(ashore)),
        _commonest(game, ashore, [AirRole.BOMBER, AirRole.TORPEDO]),
    )


def _even(count: int) -> int:
    return count + count % 2


def _commonest(game: CarrierBattle, planes: list[Plane], roles: list[AirRole]) -> str:
    types = [plane.type for plane in planes if game.aircraft(plane).role in roles]
    return max(dict.fromkeys(types), key=types.count, default="")
