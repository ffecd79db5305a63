"""Puts a campaign's carrier battle on the sea plot, in its area's waters."""

from campaign.state.schema import AreaWaters, HandoffPlot
from tactical.carrier.plot.chart import chart_point, degrees_at, toward
from tactical.carrier.plot.setup import MOST_SCOUTS, Landmark, PlotSetup, ScoutingSetup, minutes
from tactical.carrier.setup import CarrierSetup, ForceSetup
from tactical.core.battle import Kind
from tactical.core.geometry import Point, offset
from tactical.core.sides import JAPAN, SIDES, Side, enemy

GROUPS_ABREAST = 5


def on_the_plot(
    setup: CarrierSetup, terms: HandoffPlot, area: str, flag: Side | None
) -> CarrierSetup:
    """The setup with positions. A side that has no aircraft starts found, and the fleets start
    nearer together if either is found."""
    waters = terms.waters.get(area, terms.open_sea)
    found = {side: setup.force(side).found or not setup.force(side).counters() for side in SIDES}
    close = any(found.values())
    forces = {
        side.value: _placed(setup, side, terms, waters, close).model_copy(
            update={"found": found[side], "scouting": _scouting(setup, side, terms, flag, close)}
        )
        for side in SIDES
    }
    has_airfield = any(setup.force(side).airfield for side in SIDES)
    plot = PlotSetup(
        centre=waters.centre,
        area=terms.area,
        landmarks=() if has_airfield else (Landmark(name=waters.base, position=waters.airfield),),
    )
    turns = terms.found_turns if close else terms.turns
    return setup.model_copy(update={"plot": plot, "turns": turns, **forces})


def _scouting(
    setup: CarrierSetup, side: Side, terms: HandoffPlot, flag: Side | None, close: bool
) -> ScoutingSetup:
    """On the chart each side has seen which carriers are in the area, so their count is exact."""
    ships = setup.force(enemy(side)).ships()
    return ScoutingSetup(
        scatter=terms.scatter // 2 if close else terms.scatter,
        estimate_within=terms.estimate_with_flag if flag is side else terms.estimate_within,
        expects_carriers=sum(ship.kind is Kind.CARRIER for ship in ships),
    )


def _placed(
    setup: CarrierSetup, side: Side, terms: HandoffPlot, waters: AreaWaters, close: bool
) -> ForceSetup:
    force, centre = setup.force(side), (minutes(waters.centre[0]), minutes(waters.centre[1]))
    bearing = (waters.japan_from + (0 if side is JAPAN else 180)) % 360
    start: Point = offset((0, 0, bearing), (terms.found_apart if close else terms.apart) // 2)
    if not setup.force(enemy(side)).ships():
        start = toward(chart_point(centre, *waters.airfield), (0, 0), terms.found_apart)
    groups = []
    for index, group in enumerate(force.groups):
        rank, file = divmod(index, GROUPS_ABREAST)
        aside = (file + 1) // 2 * (1 if file % 2 else -1) * terms.between_groups
        x, y = offset((*start, bearing), -rank * terms.between_groups // 2, aside)
        groups.append(group.model_copy(update={"position": degrees_at(centre, x, y)}))
    airfield = force.airfield
    if airfield is not None:
        scouts = min(MOST_SCOUTS, terms.flying_boats * len(airfield.units))
        airfield = airfield.model_copy(update={"position": waters.airfield, "scouts": scouts})
    return force.model_copy(update={"groups": tuple(groups), "airfield": airfield})
