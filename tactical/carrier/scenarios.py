"""Checks a carrier battle's scenario against the charts."""

from collections.abc import Iterable, Iterator

from tactical.carrier.charts import Aircraft, CarrierCharts
from tactical.carrier.data import cards
from tactical.carrier.forces import StartingPieces
from tactical.carrier.kinds import AirRole
from tactical.carrier.plot.checks import idle_plot_keys, plot_mistakes
from tactical.carrier.schema import CarrierData
from tactical.carrier.setup import (
    MOST_AIRCRAFT,
    PARKED_OR_CAP,
    SHIP_KINDS,
    AirUnitSetup,
    CarrierSetup,
    ShipSetup,
    Squadron,
    too_many_aircraft,
)
from tactical.core.battle import Kind
from tactical.core.names import fold, look_up
from tactical.core.references import DataAudit
from tactical.core.resolver import SCENARIO
from tactical.core.sides import SIDES, Side, enemy


def check_scenario(audit: DataAudit, setup: CarrierSetup, charts: CarrierCharts) -> None:
    for side in SIDES:
        _follow_references(audit, setup, side, charts.data)
        if (counters := setup.force(side).counters()) > MOST_AIRCRAFT:
            audit.note(SCENARIO, side, too_many_aircraft(counters))
    for key, cause in plot_mistakes(setup):
        audit.note(SCENARIO, key, cause)
    if setup.is_on_plot and charts.plot is None:
        cause = 'the data is from before the sea plot, and has no numbers for it. Use "dice"'
        audit.note(SCENARIO, "search", cause)
    audit.close()
    StartingPieces(setup, charts).check_names()
    for side in SIDES:
        _check_waves(audit, setup, side, charts)


def _check_waves(audit: DataAudit, setup: CarrierSetup, side: Side, charts: CarrierCharts) -> None:
    force, other = setup.force(side), setup.force(enemy(side))
    for wave in force.waves:
        where = f"{side}.waves.{wave.name}"
        if other.airfield is None or fold(wave.target) != fold(other.airfield.name):
            continue
        units: list[ShipSetup | AirUnitSetup] = [*force.ships(), *force.air_units()]
        for unit in units:
            for squadron in unit.squadrons:
                if fold(squadron.starts) == fold(wave.name) and _has_torpedoes(squadron, charts):
                    cause = (
                        f"the {squadron.aircraft} squadron of {unit.name} has torpedoes, which "
                        f"cannot attack the airfield {other.airfield.name}. "
                    )
                    can_bomb = _aircraft(squadron, charts).bomb
                    cure = 'Give it load = "bombs"' if can_bomb else "Start it elsewhere"
                    audit.note(SCENARIO, where, cause + cure)


def _aircraft(squadron: Squadron, charts: CarrierCharts) -> Aircraft:
    return charts.aircraft[look_up(squadron.aircraft, list(charts.aircraft), "aircraft named")]


def _has_torpedoes(squadron: Squadron, charts: CarrierCharts) -> bool:
    if squadron.load is None:
        return _aircraft(squadron, charts).role is AirRole.TORPEDO
    return squadron.load == "torpedoes"


def _follow_references(
    audit: DataAudit, setup: CarrierSetup, side: Side, data: CarrierData
) -> None:
    """Notes every unknown name in a side's setup, with the key at which it stands."""
    force, other = setup.force(side), setup.force(enemy(side))
    starts = [*PARKED_OR_CAP, *[wave.name for wave in force.waves]]
    ships = [ship.name for ship in force.ships()]
    carriers = [ship.name for ship in force.ships() if ship.kind is Kind.CARRIER]
    references: list[tuple[str, Iterable[str], str]] = [
        ("groups.*.ships.*.card", cards(data, ashore=False), "ship card named"),
        ("airfield.layout", data.layouts, "layout named"),
        ("waves.*.target", other.table_names(), "enemy group or airfield named"),
        ("second_strike", [other.airfield.name] if other.airfield else [], "enemy airfield named"),
        ("command.*.flagship", ships, "ship of that side named"),
        ("faulty_arming", carriers, "carrier of that side named"),
    ]
    for squadron in ("groups.*.ships.*.squadrons.*", "airfield.units.*.squadrons.*"):
        references += [
            (f"{squadron}.aircraft", data.aircraft, "aircraft named"),
            (f"{squadron}.crew", data.rules.aim.crews, "crew rated"),
            (f"{squadron}.starts", starts, "place or wave to start in called"),
        ]
    unfit = {
        "groups.*.ships.*.squadrons.*.aircraft": [
            name for name, aircraft in data.aircraft.items() if aircraft.land_only
        ],
    }
    for path, known, what in references:
        audit.refer(SCENARIO, f"{side}.{path}", known, what, unfit=unfit.get(path, ()))


def idle_keys(setup: CarrierSetup, charts: CarrierCharts) -> Iterator[tuple[str, str]]:
    """Yields each key of the setup that can have no effect, with the reason."""
    turns = setup.turns or charts.rules.day.turns
    yield from idle_plot_keys(setup)
    if victory := setup.victory:
        for kind in victory.sunk:
            if kind not in SHIP_KINDS:
                yield f"victory.sunk.{kind}", "a carrier battle has no ship of that kind"
        for key in ("airfield_wrecked", "airfield_kept"):
            if getattr(victory, key) and not (setup.japan.airfield or setup.allies.airfield):
                yield f"victory.{key}", "neither side has an airfield"
    for side in SIDES:
        force = setup.force(side)
        for key in ("screen", "radar", "regroups", "found", "retires_after"):
            directs = key == "radar" and setup.fighter_direction
            if getattr(force, key) and not force.ships() and not directs:
                yield f"{side}.{key}", "that side has no ships"
        if force.height_finding and not (force.radar and setup.fighter_direction):
            yield f"{side}.height_finding", "it needs radar and fighter_direction"
        for group in force.groups:
            if not group.ships and not force.regroups:
                yield f"{side}.groups.{group.name}", "it is empty, and its side does not regroup"
        for wave in force.waves:
            if wave.arrives > turns:
                yield f"{side}.waves.{wave.name}", f"it arrives after the last turn, {turns}"
        planes = [plane for plane in StartingPieces(setup, charts).planes if plane.side is side]
        roles = [(plane, charts.aircraft[plane.type].role) for plane in planes]
        bombing = [fold(plane.unit) for plane, role in roles if role is AirRole.BOMBER]
        if force.faulty_arming and fold(force.faulty_arming) not in bombing:
            yield f"{side}.faulty_arming", f"{force.faulty_arming} has no bombers"
        if any(plane.doomed and not charts.aircraft[plane.type].torpedo_moves for plane in planes):
            yield f"{side}.leaking_tanks", f"{force.leaking_tanks} never makes a torpedo attack"
