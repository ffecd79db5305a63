"""Checks the keys of a scenario that put a battle on the sea plot."""

import re
from collections.abc import Iterator

from tactical.carrier.plot.chart import HALF_WIDTH, chart_point, distance, is_sea, on_chart
from tactical.carrier.plot.setup import Position
from tactical.carrier.plot.state import Plot
from tactical.carrier.setup import CarrierSetup, ForceSetup
from tactical.core.datafiles import Model
from tactical.core.names import fold
from tactical.core.sides import SIDES

# The names that the plot gives to its own strikes, contacts, marks and blanks, folded.
KEPT_NAMES = re.compile(
    r"strike \d+|(contact|point) [a-z]\d*|estimate|unseen( .*)?|unidentified (force|ships)"
)
NO_POSITIONS = "it needs the sea plot, and no group or airfield has a position"
OFF_THE_CHART = f"this is off the chart, which reaches {HALF_WIDTH} miles each way from its centre"


def plot_mistakes(setup: CarrierSetup) -> Iterator[tuple[str, str]]:
    """Yields each key that keeps a setup with positions from being played, with the cause."""
    if not setup.has_positions:
        return
    missing = [
        key
        for side in SIDES
        for key, position in _needed_positions(setup.force(side), side)
        if position is None
    ]
    for key in missing:
        yield key, "this is missing. Give every group and airfield a position, or give none"
    if setup.plot.area and setup.plot.centre is None:
        yield "plot.area", "it is measured from plot.centre, which is missing"
    elif not missing:
        yield from _misplaced(setup)
    for side in SIDES:
        force = setup.force(side)
        for name in force.table_names() + force.unit_names():
            if KEPT_NAMES.fullmatch(fold(name)):
                yield side, f"the sea plot uses the name {name} itself, so choose another"


def _needed_positions(force: ForceSetup, side: str) -> Iterator[tuple[str, Position | None]]:
    for group in force.groups:
        if group.ships:
            yield f"{side}.groups.{group.name}.position", group.position
    if force.airfield is not None:
        yield f"{side}.airfield.position", force.airfield.position


def _misplaced(setup: CarrierSetup) -> Iterator[tuple[str, str]]:
    centre, area = setup.centre(), setup.plot.area
    waters = Plot(centre[0], centre[1], 0, 0, [], [], [])
    for side in SIDES:
        force = setup.force(side)
        for group in force.groups:
            for key, position in (("position", group.position), ("beach", group.beach)):
                if position is None:
                    continue
                where, place = f"{side}.groups.{group.name}.{key}", chart_point(centre, *position)
                miles = distance((0, 0), place)
                if not on_chart(*place):
                    yield where, OFF_THE_CHART
                elif not is_sea(waters, *place):
                    yield where, "this is on land. Give a place at sea, a few miles from the shore"
                elif group.beach is None and 0 < area < miles:
                    yield (
                        where,
                        f"this is {miles} miles from the centre, outside plot.area ({area})",
                    )
        position = force.airfield.position if force.airfield else None
        if position is not None and not on_chart(*chart_point(centre, *position)):
            yield f"{side}.airfield.position", OFF_THE_CHART


def idle_plot_keys(setup: CarrierSetup) -> Iterator[tuple[str, str]]:
    """Yields each key of the plot that can have no effect, with the reason. A setup with positions
    may choose the search by dice, and none of its keys is idle for that."""
    withdrawal = setup.victory is not None and setup.victory.withdrawn_percent > 0
    if not setup.has_positions:
        for key in _plot_keys_given(setup) + (["victory.withdrawn_percent"] if withdrawal else []):
            yield key, NO_POSITIONS
        return
    beaches = [group.beach for side in SIDES for group in setup.force(side).groups]
    if withdrawal and not setup.plot.area and not any(beaches):
        yield "victory.withdrawn_percent", "it needs plot.area, or a group with a beach"
    for landmark in setup.plot.landmarks:
        if not on_chart(*chart_point(setup.centre(), *landmark.position)):
            yield f"plot.landmarks.{landmark.name}", "it is off the chart"


def _plot_keys_given(setup: CarrierSetup) -> list[str]:
    keys = [f"plot.{key}" for key in _changed(setup.plot)]
    for side in SIDES:
        force = setup.force(side)
        keys += [f"{side}.scouting.{key}" for key in _changed(force.scouting)]
        for group in force.groups:
            given = [k for k in _changed(group) if k in ("position", "course", "beach", "scouts")]
            keys += [f"{side}.groups.{group.name}.{key}" for key in given]
        if force.airfield is not None and force.airfield.scouts:
            keys.append(f"{side}.airfield.scouts")
    return keys


def _changed(values: Model) -> list[str]:
    """The keys that do not have their default values."""
    return list(values.model_dump(exclude_defaults=True))
