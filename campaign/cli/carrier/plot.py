"""A carrier battle, drawn for a terminal from one side's view."""

from string import ascii_uppercase

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table_of
from campaign.text.carrier import direction, raids, situation
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Deck, Plane
from tactical.core.sides import SIDES, enemy

ARROWS = "↑↗→↘↓↙←↖"
COLUMNS, ROWS = 61, 19
LEAST_SCALE = 14  # millimetres to a column


def _deck_table(battle: CarrierBattle, decks: list[Deck]) -> RenderableType:
    def planes(deck: Deck, status: Status) -> list[Plane]:
        return [p for p in battle.planes if p.deck == deck.id and p.status is status]

    def damage(deck: Deck) -> str:
        if deck.ashore:
            return ", ".join(situation.airfield_state(battle, deck))
        ship = battle.targets[deck.target]
        state = situation.target_state(battle, ship)
        return f"{state}, {situation.ON_PATROL}" if ship.patrolling and not ship.sunk else state

    return table_of(
        decks,
        {
            "": lambda deck: colored(deck.name, deck.side),
            "Damage": damage,
            "Flight deck": lambda deck: situation.plane_counts(battle, planes(deck, Status.DECK)),
            "Hangar": lambda deck: situation.plane_counts(battle, planes(deck, Status.HANGAR)),
            "CAP": lambda deck: situation.cap_counts(battle, planes(deck, Status.CAP)),
        },
    )


def _own_group(battle: CarrierBattle, group: CarrierTable) -> list[RenderableType]:
    ships = [target for target in battle.targets if target.table == group.id]
    if not any(ship.unit for ship in ships):
        return []
    parts: list[RenderableType] = [Text(situation.group_title(battle, group), style="bold")]
    if decks := [d for d in battle.decks if battle.targets[d.target].table == group.id]:
        parts.append(_deck_table(battle, decks))
    others = [s for s in ships if (s.damage if group.ashore else s.deck == NOWHERE)]
    return [*parts, Text(situation.ship_list(battle, others))] if others else parts


def plot(view: CarrierView) -> RenderableType:
    battle, side = view.known, view.side
    own = [p for t in battle.tables if t.side is side for p in _own_group(battle, t)]
    return Group(
        Rule(Text(situation.heading(battle), style="bold")),
        *own,
        "",
        *map(Text, situation.flight_lines(battle, side)),
        *(colored(line, enemy(side)) for line in situation.contact_lines(battle, side)),
        *(Text(note, style="dim") for note in situation.plot_notes(battle)),
    )


def sketch(battle: CarrierBattle, group: CarrierTable, own: tuple[str, ...] = ()) -> RenderableType:
    """The table from above. Ships are letters and aircraft are arrows, with the person's `own`
    aircraft in reverse video."""
    ships = battle.standing(group)
    planes = [plane for plane in battle.flying(group) if plane.last]
    points = [(piece.x, piece.y) for pieces in (ships, planes) for piece in pieces] or [(0, 0)]
    left, bottom = min(x for x, _ in points), min(y for _, y in points)
    width, height = max(x for x, _ in points) - left, max(y for _, y in points) - bottom
    scale = max(width // (COLUMNS - 1), height // (2 * (ROWS - 1)), LEAST_SCALE) + 1
    cells: dict[tuple[int, int], Text] = {}

    def mark(x: int, y: int, symbol: Text) -> None:
        cells[(y - bottom) // (2 * scale), (x - left) // scale] = symbol

    for missile in battle.missiles:
        if missile.table == group.id:
            mark(missile.x, missile.y, Text("*", style="yellow"))
    for plane in sorted(planes, key=lambda plane: plane.name in own):
        symbol = colored(ARROWS[(plane.heading + 22) // 45 % 8], plane.side)
        symbol.stylize(
            "reverse" if plane.name in own else "dim" if plane.load is Payload.NONE else "bold"
        )
        mark(plane.x, plane.y, symbol)
    named = [ship for ship in ships if ship.unit][: len(ascii_uppercase)]
    letters = {ship.id: letter for ship, letter in zip(named, ascii_uppercase, strict=False)}
    for ship in ships:
        mark(ship.x, ship.y, Text(letters.get(ship.id, "#" if group.ashore else "d"), style="bold"))
    rows = [
        Text("  ") + Text().join(cells.get((row, c), Text(" ")) for c in range(width // scale + 1))
        for row in range(height // (2 * scale), -1, -1)
    ]
    key = ", ".join(f"{letters[s.id]} {situation.with_state(battle, s)}" for s in named)
    note = raids.sketch_note(battle, group, scale)
    flying = [colored(raids.by_level(planes, side), side) for side in SIDES]
    return Group(*rows, Text(key), *filter(None, flying), Text(note, style="dim"))


def hangar_list(view: CarrierView, names: list[str]) -> RenderableType:
    battle = view.known

    def lost(plane: Plane) -> bool:
        return plane.status is Status.LOST and plane.hurt_by is not None

    def place(plane: Plane) -> str:
        aloft = plane.table != NOWHERE
        return battle.tables[plane.table].name if aloft else battle.decks[plane.deck].name

    def damage(plane: Plane) -> str:
        return f"{plane.damage}/{battle.aircraft(plane).points}" if plane.damage else ""

    return table_of(
        [battle.plane_named[name] for name in names],
        {
            "Aircraft": lambda p: p.name,
            "Status": lambda p: f"lost to {p.hurt_by}" if lost(p) else p.status.value,
            "At": lambda p: "" if lost(p) else place(p),
            "Load": lambda p: "" if lost(p) else p.load.value,
            "Damage": lambda p: "" if lost(p) else damage(p),
            "Notes": lambda p: "" if lost(p) else direction.fighter_state(battle, p),
        },
    )
