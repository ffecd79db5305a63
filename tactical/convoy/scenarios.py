"""Checks a convoy scenario against the charts and counters."""

from collections.abc import Iterator

from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.forces import UNLIMITED, ConvoyLayout, ForcePlan, layout_of
from tactical.convoy.kinds import NOWHERE, ForceDuty
from tactical.convoy.pieces import Wing
from tactical.convoy.setup import ConvoySetup, SailingSetup
from tactical.convoy.waters import Waters, waters_of
from tactical.core.battle import Kind
from tactical.core.errors import SeasError
from tactical.core.names import fold
from tactical.core.references import DataAudit
from tactical.core.resolver import SCENARIO
from tactical.core.sides import Side


def check_scenario(audit: DataAudit, setup: ConvoySetup, charts: ConvoyCharts) -> None:
    """Notes each mistake in a scenario, with the key where it is."""
    audit.refer(SCENARIO, "chart", charts.data.charts, "chart named")
    audit.close()
    sheet = charts.data.charts[audit.files[SCENARIO]["chart"]]
    audit.refer(SCENARIO, "hostile_coast", sheet.coasts, "coast of that chart named")
    audit.close()
    waters = waters_of(charts, setup.chart, setup.date.month, setup.hostile_coast)
    for side in setup.sides:
        _follow_references(audit, setup, side, charts)
        _find_spots(audit, setup, side, waters)
    audit.close()
    layout = layout_of(charts, setup)
    for plan in layout.plans.values():
        if fault := _fault(layout, plan):
            audit.note(SCENARIO, f"{plan.side}.forces.{plan.name}", fault)
    for wing in layout.wings:
        if fault := _air_fault(layout, wing):
            audit.note(SCENARIO, f"{wing.side}.air.{wing.name}", fault)
    if not any(plan.duty is ForceDuty.CONVOY for plan in layout.plans.values()):
        audit.note(SCENARIO, f"{setup.escorting}.forces", "the escorting side needs a convoy")
    taken = {fold(name) for name in (*waters.places, *layout.bases, *waters.grid.names)}
    for name in (
        *layout.plans,
        *[ship.name for ship in layout.ships if _may_sail_alone(ship.kind)],
    ):
        if fold(name) in taken:
            audit.note(SCENARIO, name, "a place or hex of the chart has that name")


def _may_sail_alone(kind: Kind) -> bool:
    return kind in (Kind.MERCHANT, Kind.SUBMARINE)


def _follow_references(
    audit: DataAudit, setup: ConvoySetup, side: Side, charts: ConvoyCharts
) -> None:
    command = setup.command(side)
    forces = [force.name for force in command.forces]
    alone = {fold(name) for name, ship in charts.ships.items() if ship.to_a_counter == 1}
    boats = {fold(name) for name, ship in charts.ships.items() if ship.kind is Kind.SUBMARINE}
    patrols = [f.name for f in command.forces if any(fold(s.type) in boats for s in f.ships)]
    entries = [entry for force in command.forces for entry in force.named()]
    decks = [name for typed, names in entries if fold(typed) in alone - boats for name in names]
    for path, known, what in (
        ("forces.*.ships.*.type", list(charts.ships), "type of ship named"),
        ("forces.*.station", forces, "force of that side named"),
        ("forces.*.transfer.to", forces, "force of that side named"),
        ("air.*.type", list(charts.aircraft), "type of aircraft named"),
        ("air.*.carrier", decks, "large surface ship of that side named"),
        ("air.*.covers", forces, "force of that side named"),
    ):
        unfit = patrols if path in ("forces.*.station", "forces.*.transfer.to") else []
        audit.refer(SCENARIO, f"{side}.{path}", known, what, unfit=unfit)
    starts = {fold(force.name) for force in command.forces if force.start}
    for force in command.forces:
        if force.start is None and force.station and fold(force.station) not in starts:
            audit.note(SCENARIO, f"{side}.forces.{force.name}", "it or its station needs a start")


def _find_spots(audit: DataAudit, setup: ConvoySetup, side: Side, waters: Waters) -> None:
    command = setup.command(side)
    spots = [(f"forces.{f.name}", spot) for f in command.forces for spot in (f.start, *f.route)]
    spots += [(f"air.{w.name}", spot) for w in command.air for spot in (w.base, w.searches)]
    for where, spot in spots:
        try:
            if spot is not None:
                waters.spot(spot)
        except SeasError as error:
            audit.note(SCENARIO, f"{side}.{where}", str(error))


def _fault(layout: ConvoyLayout, plan: ForcePlan) -> str:
    kinds = {ship.kind for ship in layout.ships if ship.plan == plan.name}
    setup: SailingSetup = plan.setup
    if Kind.SUBMARINE in kinds and (len(kinds) > 1 or setup.station or setup.transfer):
        return "submarines sail in a force of their own, which keeps no station"
    leaders = [layout.plans[name] for name in (plan.station, plan.transfer) if name]
    if any(leader is plan or leader.duty is ForceDuty.SUBMARINE for leader in leaders):
        return "a force keeps station on other surface ships"
    if not layout.navigable_water(plan).cells:
        return "its limits leave it no sea"
    if setup.leaves and setup.leaves < setup.sails:
        return f"it leaves on turn {setup.leaves}, before it sails on turn {setup.sails}"
    if setup.aces and plan.duty is not ForceDuty.SUBMARINE:
        return "only a submarine has an ace"
    if plan.duty is not ForceDuty.CONVOY:
        return "only a convoy scatters or is in ballast" if setup.scatters or setup.ballast else ""
    if setup.leaves or setup.recalled_on or setup.duty != "fleet":
        return "a convoy has no duty, and neither leaves nor is recalled"
    if plan.side is not layout.escort:
        return 'merchants belong to the side that "escorting" names'
    if leaders or plan.limits != UNLIMITED:
        return "a convoy has no station and no limits"
    return "a convoy needs a route that ends at its port" if plan.port == plan.start else ""


def _air_fault(layout: ConvoyLayout, wing: Wing) -> str:
    data = layout.charts.aircraft[wing.type]
    if any(other.base == wing.base != "" and other.side != wing.side for other in layout.wings):
        return f"both sides have aircraft at {wing.base}"
    if wing.covers and not data.fighter:
        return "only fighters cover a force"
    if wing.searches != NOWHERE and not data.search:
        return f"a {wing.type} cannot search"
    if wing.searches != NOWHERE and wing.base:
        hexes = layout.grid.distance(layout.bases[wing.base], wing.searches)
        if hexes > data.range:
            return f"its search is {hexes} hexes from its base, and its range is {data.range}"
    return ""


def idle_keys(setup: ConvoySetup, charts: ConvoyCharts) -> Iterator[tuple[str, str]]:
    """Each key that can have no effect, with the reason."""
    late = f"the last turn is {setup.turns}"
    for plan in layout_of(charts, setup).plans.values():
        force, where = plan.setup, f"{plan.side}.forces.{plan.name}"
        transfers = force.transfer.turn if force.transfer else None
        turns = {"sails": force.sails, "scatters": force.scatters, "transfer": transfers}
        for key, turn in (turns | {"leaves": force.leaves}).items():
            if turn and turn > setup.turns:
                yield f"{where}.{key}", late
        if force.scatters and force.scatters < force.sails:
            yield f"{where}.scatters", f"it does not sail until turn {force.sails}"
        if force.radar and plan.duty is ForceDuty.SUBMARINE:
            yield f"{where}.radar", "submarines have no use for it"
    for side in setup.sides:
        for wing in setup.command(side).air:
            if wing.ready > setup.turns:
                yield f"{side}.air.{wing.name}.ready", late
    if setup.victory.obeying and not any(f.scatters for f in setup.command(setup.escorting).forces):
        yield "victory.obeying", 'no convoy has a "scatters"'
