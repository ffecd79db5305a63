"""Checks on the state of a carrier battle, which random play and loading both use."""

from collections.abc import Iterator, Sized

from tactical.carrier.forces import StartingPieces
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierPieces, CarrierTable, Plane
from tactical.carrier.plot.chart import is_sea
from tactical.carrier.plot.state import NO_COURSE
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.carrier.rules.interception import InterceptOrders
from tactical.carrier.rules.levels import level_names
from tactical.carrier.rules.move import PlayMove
from tactical.core.sides import SIDES

SECTORS = 4  # of light guns, round a ship
ON_A_TABLE = (Status.CAP, Status.ATTACKING)
IN_A_STRIKE = (Status.LAUNCHING, Status.OUTBOUND, Status.ATTACKING, Status.RALLYING)
COMING_HOME = (Status.RETURNING, Status.LANDING)  # perhaps ahead of the rest of its strike


def faults(battle: CarrierBattle) -> Iterator[str]:
    """Describes each thing in the state that the rules should never bring about."""
    if not 1 <= battle.turn <= battle.last_turn:
        yield f"there is no turn {battle.turn}"
    for pieces in (battle.tables, battle.targets, battle.decks, battle.planes):
        if [piece.id for piece in pieces] != list(range(len(pieces))):
            yield "a piece is missing, or is there twice"
    for target in battle.targets:
        if not target.beyond_repair <= target.damage <= target.hull or target.fires < 0:
            yield f"{target.name} has impossible damage"
        if target.unit and not 0 <= target.table < len(battle.tables):
            yield f"{target.name} is on no table"
    if battle.plot is not None:
        yield from _plot_faults(battle)
    for plane in battle.planes:
        if fault := _misplaced(battle, plane):
            yield f"{plane.name} is {plane.status.value}, but {fault}"


def _plot_faults(battle: CarrierBattle) -> Iterator[str]:
    plot = battle.sea
    if len(plot.fleets) != len(battle.tables) or len(plot.sides) != len(SIDES):
        yield "a group is missing from the plot"
        return
    formed = {ship.table for ship in battle.targets if ship.unit}  # a screen alone is no group
    for table, fleet in zip(battle.tables, plot.fleets, strict=True):
        afloat = not table.ashore and table.id in formed and battle.standing(table)
        if afloat and not is_sea(plot, fleet.x, fleet.y):
            yield f"{table.name} is not at sea"
        if fleet.scouts < 0 or not NO_COURSE <= fleet.course < 360:
            yield f"{table.name} has an impossible course or count of scouts"
    if len({table.name for table in battle.tables}) != len(battle.tables):
        yield "two groups have one name"
    searching = [p.id for p in battle.planes if p.status is Status.SEARCHING]
    searches = [search for state in plot.sides for search in state.searches if not search.home]
    if searching != sorted(index for search in searches for index in search.bombers):
        yield "the aircraft that are searching are not those of the searches"
    for strike in battle.strikes:
        flights = [f for f in plot.side(strike.side).flights if f.strike == strike.number]
        if len(flights) != (strike.launched > 0):
            yield f"{strike.name} has no place on the plot"


def _loaded_plot_faults(battle: CarrierBattle) -> Iterator[str]:
    if (battle.plot is not None) != battle.setup.is_on_plot or (
        battle.plot and not battle.charts.plot
    ):
        yield "its plot is not that of its setup"
    if battle.plot is None:
        return
    states, fleets = battle.plot.sides, battle.plot.fleets
    searches = [search for state in states for search in state.searches]
    tables = [search.table for search in searches]
    for state in states:
        tables += [flight.table for flight in state.flights] + [
            each.table for each in state.reports
        ]
        tables += [index for each in state.shadowers for index in (each.table, max(0, each.home))]
    planes = [i for search in searches for i in search.bombers] + [
        i for f in fleets for i in f.detailed
    ]
    if any(not 0 <= i < len(battle.tables) for i in tables) or any(
        not 0 <= i < len(battle.planes) for i in planes
    ):
        yield "a piece on the plot refers to one that does not exist"
    headings = [battle.plot.wind_from] + [line for search in searches for line in search.lines]
    headings += [max(0, c.course) for state in states for c in state.contacts]
    headings += [max(0, r.course) for state in states for r in state.reports]
    if any(not 0 <= heading < 360 for heading in headings) or any(
        not s.lines or s.speed < 1 for s in searches
    ):
        yield "a piece on the plot has an impossible course"


def loaded_faults(battle: CarrierBattle) -> Iterator[str]:
    """Describes each fault that only a damaged file could have, such as a piece that is not in the
    setup or a reference to one that does not exist."""
    dawn = StartingPieces(battle.setup, battle.charts)
    detached = len(battle.tables) - len(dawn.tables) if battle.plot else 0
    if _identities(battle.pieces(), detached) != _identities(dawn, 0):
        yield "the pieces are not those of the battle's setup"
        return
    tables = [battle.table, *[t.table for t in battle.targets], *[p.table for p in battle.planes]]
    tables += [m.table for m in battle.missiles] + [s.unreported for s in battle.staffs]
    yield from _loaded_plot_faults(battle)
    aimed = [s for s in battle.strikes if battle.plot is None or s.target != NOWHERE]
    needed = [strike.origin for strike in battle.strikes] + [strike.target for strike in aimed]
    needed += [getattr(step, "table", 0) for step in battle.stack]
    if any(not 0 <= index < len(battle.tables) for index in needed):
        yield "a strike or a move is on a table that does not exist"
        return
    references: list[tuple[list[int], Sized]] = [
        (tables, battle.tables),
        ([plane.aim for plane in battle.planes], battle.targets),
        ([plane.deck for plane in battle.planes], battle.decks),
        ([missile.plane for missile in battle.missiles], battle.planes),
    ]
    if any(not NOWHERE <= i < len(pieces) for indices, pieces in references for i in indices):
        yield "a piece refers to one that does not exist"
        return
    moving = [step.table for step in battle.stack if isinstance(step, PlayMove)]
    if battle.move < 0 or moving != ([battle.table] if battle.move else []):
        yield "its next steps are not those of the move that is being played"
    if any(table.ashore and not table.found for table in battle.tables):
        yield "an airfield is still to be found"
    for target in battle.targets:
        fitted = (len(target.guns), len(target.sectors)) == (len(battle.card(target).arcs), SECTORS)
        if not fitted or len(target.station) not in (0, 2) or not 0 <= target.heading < 360:
            yield f"{target.name} has an impossible card or course"
        if target.table != NOWHERE and battle.tables[target.table].side is not target.side:
            yield f"{target.name} is among the enemy's"
    for strike in aimed:
        table = battle.tables[strike.target]
        if table.side is strike.side or strike.island not in ("", *_islands(battle, table)):
            yield f"{strike.name} has an impossible target"
    for missile in battle.missiles:
        if NOWHERE in (missile.plane, missile.table) or not 0 <= missile.heading < 360:
            yield "a bomb or torpedo has an impossible course"
    for side, staff in zip(SIDES, battle.staffs, strict=True):
        if not 0 <= staff.commander < max(1, len(battle.setup.force(side).command)):
            yield "a side has an admiral who does not exist"
        if any(face <= battle.setup.force(side).finding_faces for face in staff.crossed_off):
            yield "a face of the search die that finds is crossed off"
    intercepting = [step.table for step in battle.stack if isinstance(step, InterceptOrders)]
    for table in battle.tables:
        points = (*ENTRY_BEARINGS, *_islands(battle, table))
        unwarned = table.id in intercepting and not table.contacts
        if unwarned or any(contact.entry not in points for contact in table.contacts):
            yield f"{table.name} has an impossible warning"
    attacked = {p.table for p in battle.planes if p.status is Status.ATTACKING} & set(moving)
    for plane in battle.planes:
        cards = {plane.before, plane.last, plane.next, plane.planned} - {""}
        if not 0 <= plane.heading < 360 or not cards <= battle.aircraft(plane).cards.keys():
            yield f"{plane.name} has an impossible course"
        if not 0 <= plane.station <= battle.charts.top_level or plane.damage < 0:
            yield f"{plane.name} has an impossible level or damage"
        levels = ("", *level_names(battle))
        if plane.meets not in ("", *ENTRY_BEARINGS) or (
            plane.status is Status.CAP and plane.table in intercepting and plane.entry not in levels
        ):
            yield f"{plane.name} has an impossible order"
        if plane.load is Payload.TORPEDO and not battle.aircraft(plane).torpedo_moves:
            yield f"{plane.name} cannot carry torpedoes"
        if plane.table in attacked and not (plane.before and plane.last and plane.next):
            yield f"{plane.name} has no card for this move"
        if plane.status is Status.ATTACKING and not plane.next:
            points = ("", *ENTRY_BEARINGS, *_islands(battle, battle.tables[plane.table]))
            if plane.entry not in points:
                yield f"{plane.name} comes on at a point that does not exist"


def _islands(battle: CarrierBattle, table: CarrierTable) -> list[str]:
    return list(battle.charts.data.layouts[table.layout].islands) if table.layout else []


def _identities(pieces: CarrierPieces, detached: int) -> list[object]:
    """What never changes in the pieces. The last tables may be those of `detached` ships."""
    tables = pieces.tables[: len(pieces.tables) - detached]
    return [
        [(table.name, table.side, table.ashore, table.layout) for table in tables],
        [
            (t.id, t.name, t.side, t.unit, t.kind, t.card, t.hull, t.deck, t.island)
            for t in pieces.targets
        ],
        [(deck.name, deck.side, deck.target, deck.ashore) for deck in pieces.decks],
        [(p.name, p.side, p.unit, p.type, p.crew) for p in pieces.planes],
        len(pieces.staffs),
    ]


def _misplaced(battle: CarrierBattle, plane: Plane) -> str:
    """Says how an aircraft's status disagrees with the rest of the state, or returns ""."""
    if (plane.table != NOWHERE) != (plane.status in ON_A_TABLE):
        return "its table says otherwise"
    strikes = [s for s in battle.strikes if s.side is plane.side and s.number == plane.strike]
    if len(strikes) != (plane.status in IN_A_STRIKE) and plane.status not in COMING_HOME:
        return "its strike says otherwise"
    deck = battle.decks[plane.deck]
    if deck.side is not plane.side:
        return "its deck is the enemy's"
    if plane.parked and not deck.ashore and battle.targets[deck.target].sunk:
        return "its ship has sunk"
    if plane.status is not Status.LOST and plane.damage >= battle.aircraft(plane).points:
        return "it has been shot down"
    if plane.status in ON_A_TABLE:
        table = battle.tables[plane.table]
        if (table.side is plane.side) != (plane.status is Status.CAP):
            return "it is over the wrong fleet"
        if not 0 <= plane.level <= battle.charts.top_level:
            return "it is at no level"
    return ""
