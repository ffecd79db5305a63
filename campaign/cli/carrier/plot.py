"""A carrier battle, drawn for a terminal from one side's view."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table
from campaign.text.carrier.situation import injuries, search_chance, state
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.kinds import Load, Status
from tactical.carrier.pieces import NOWHERE, Deck, Plane, Table, Target
from tactical.carrier.rules.bombs import bomb_flight
from tactical.carrier.rules.manoeuvres import flown
from tactical.carrier.rules.strikes import back_by_nightfall
from tactical.core.geometry import length, relative
from tactical.core.names import counted
from tactical.core.sides import SIDES, Side, enemy
from tactical.core.wording import tally

ARROWS = "↑↗→↘↓↙←↖"
COLUMNS, ROWS = 61, 19


def _types(battle: CarrierBattle, planes: list[Plane]) -> str:
    def kind(plane: Plane) -> str:
        rearmed = plane.arms is Load.BOMB and battle.aircraft(plane).torpedo_moves
        return f"{plane.type}{' (bombs)' if rearmed else ''}{'' if plane.ready else '*'}"

    return ", ".join(f"{n}\u00a0{name}" for name, n in Counter(map(kind, planes)).items())


def _labelled(battle: CarrierBattle, target: Target) -> str:
    return f"{target.name} ({state(battle, target)})" if target.damage else target.name


def _ships(battle: CarrierBattle, ships: list[Target]) -> str:
    named = [_labelled(battle, s) for s in ships if s.unit]
    screen = [ship for ship in ships if not ship.unit and not ship.sunk]
    return ", ".join([*named, counted(len(screen), "destroyer")] if screen else named)


def _deck_row(battle: CarrierBattle, deck: Deck) -> list[str | Text]:
    planes = [plane for plane in battle.planes if plane.deck == deck.id]
    cap = [f"{p.type} L{p.level}" for p in planes if p.status is Status.CAP]
    return [
        colored(deck.name, deck.side),
        ("hangar " if deck.ashore else "") + state(battle, battle.targets[deck.target]),
        _types(battle, [plane for plane in planes if plane.status is Status.DECK]),
        _types(battle, [plane for plane in planes if plane.status is Status.HANGAR]),
        ", ".join(f"{n}\u00a0{name}".replace(" L", "\u00a0L") for name, n in Counter(cap).items()),
    ]


def _own_group(battle: CarrierBattle, group: Table) -> list[RenderableType]:
    ships = [target for target in battle.targets if target.table == group.id]
    if not any(ship.unit for ship in ships):
        return []
    warning = " - a strike is coming" if group.warned > battle.turn else ""
    parts: list[RenderableType] = [Text(group.name + warning, style="bold")]
    if decks := [d for d in battle.decks if battle.targets[d.target].table == group.id]:
        grid = table("", "Damage", "Flight deck", "Hangar", "CAP")
        for deck in decks:
            grid.add_row(*_deck_row(battle, deck))
        parts.append(grid)
    others = [s for s in ships if s.deck == NOWHERE and (s.damage or not group.ashore)]
    return [*parts, Text(_ships(battle, others))] if others else parts


def _in_the_air(battle: CarrierBattle, side: Side) -> list[Text]:
    lines = []
    for strike in battle.strikes:
        if strike.side is side and (
            planes := [p for p in battle.members(strike) if p.status is not Status.RETURNING]
        ):
            when = "arrives" if strike.arrives >= battle.turn else "arrived"
            route = (
                f"{battle.tables[strike.target].name}, {when} {battle.charts.clock(strike.arrives)}"
            )
            route = f"{battle.tables[strike.target].name}, searching" if strike.seeks else route
            lines.append(Text(f"{strike.name} at {route}: {_types(battle, planes)}"))
    homing = [p for p in battle.planes if p.side is side and p.status is Status.RETURNING]
    for due in sorted({plane.due for plane in homing}):
        when = f"due {battle.charts.clock(due)}" if due > battle.turn else "waiting to land"
        lines.append(Text(f"Returning, {when}: {tally(p.type for p in homing if p.due == due)}"))
    return lines


def _contacts(battle: CarrierBattle, side: Side) -> list[Text]:
    lines = []
    for group in battle.tables:
        ships = [target for target in battle.targets if target.table == group.id]
        if group.side is not side and group.found and any(ship.unit for ship in ships):
            units = ", ".join(d.name for d in battle.decks if d.ashore and d.side is group.side)
            seen = units if group.ashore else _ships(battle, ships)
            lines.append(colored(f"Found, {group.name}: {seen}", group.side))
    hidden = [
        t.name for t in battle.targets if t.side is not side and t.table == NOWHERE and t.unit
    ]
    if not hidden:
        return lines
    words = f"Not found: {', '.join(hidden)}. Your scouts have {search_chance(battle, side)}."
    return [*lines, colored(words, enemy(side))]


def heading(battle: CarrierBattle) -> Rule:
    turns = battle.last_turn
    when = f"{battle.charts.clock(battle.turn)}, turn {battle.turn} of {turns}"
    return Rule(Text(f"{battle.setup.name}. {when}", style="bold"))


def plot(view: CarrierView) -> RenderableType:
    battle, side = view.known, view.side
    own = [p for t in battle.tables if t.side is side for p in _own_group(battle, t)]
    notes = []
    if any(plane.parked and not plane.ready for plane in battle.planes):
        notes.append("* needs a turn in the hangar")
    if not back_by_nightfall(battle, battle.turn):
        notes.append("It is too late to launch another strike.")
    lines = [*_in_the_air(battle, side), *_contacts(battle, side)]
    return Group(heading(battle), *own, "", *lines, *(Text(note, style="dim") for note in notes))


def sketch(battle: CarrierBattle, group: Table, own: tuple[str, ...] = ()) -> RenderableType:
    """The table from above. Ships are letters; aircraft are arrows, in reverse if flown."""
    ships = battle.standing(group)
    planes = [plane for plane in battle.flying(group) if plane.last]
    points = [(piece.x, piece.y) for pieces in (ships, planes) for piece in pieces] or [(0, 0)]
    left, bottom = min(x for x, _ in points), min(y for _, y in points)
    width, height = max(x for x, _ in points) - left, max(y for _, y in points) - bottom
    scale = max(width // (COLUMNS - 1), height // (2 * (ROWS - 1)), 14) + 1
    cells: dict[tuple[int, int], Text] = {}

    def mark(x: int, y: int, symbol: Text) -> None:
        cells[(y - bottom) // (2 * scale), (x - left) // scale] = symbol

    for missile in battle.missiles:
        if missile.table == group.id:
            mark(missile.x, missile.y, Text("*", style="yellow"))
    for plane in sorted(planes, key=lambda plane: plane.name in own):
        symbol = colored(ARROWS[(plane.heading + 22) // 45 % 8], plane.side)
        symbol.stylize(
            "reverse" if plane.name in own else "dim" if plane.load is Load.NONE else "bold"
        )
        mark(plane.x, plane.y, symbol)
    named = [ship for ship in ships if ship.unit][:26]
    letters = {ship.id: chr(ord("A") + index) for index, ship in enumerate(named)}
    for ship in ships:
        mark(ship.x, ship.y, Text(letters.get(ship.id, "#" if group.ashore else "d"), style="bold"))
    rows = [
        Text("  ") + Text().join(cells.get((row, c), Text(" ")) for c in range(width // scale + 1))
        for row in range(height // (2 * scale), -1, -1)
    ]
    key = ", ".join(f"{letters[s.id]} {_labelled(battle, s)}" for s in named)
    course = (
        f"Course {ships[0].heading:03}, where 000 is up. " if ships and not group.ashore else ""
    )
    note = f"{course}A column is {scale} mm; * is a bomb or torpedo; bold aircraft are loaded."
    aloft = [(p.side, f"{p.type} at level {p.level}") for p in planes]
    flying = [colored(tally(kind for s, kind in aloft if s is side), side) for side in SIDES]
    return Group(*rows, Text(key), *filter(None, flying), Text(note, style="dim"))


def _fix(plane: Plane, x: int, y: int) -> str:
    ahead, aside = relative(plane.pose, x, y)
    along, across = "ahead" if ahead >= 0 else "astern", "right" if aside >= 0 else "left"
    return f"{abs(ahead)} {along}, {abs(aside)} {across}"


def _when_to_release(battle: CarrierBattle, plane: Plane) -> str:
    aircraft, base = battle.aircraft(plane), battle.charts.base[0]
    if plane.load is Load.TORPEDO:
        reach = 3 * base // 2 + aircraft.torpedo_speed * aircraft.torpedo_moves
        return f"A torpedo reaches {reach} beyond a slow straight."
    if aircraft.dives:
        return f"A bomb falls {base} beyond a bomb dive."
    step, moves = bomb_flight(battle.charts, aircraft, aircraft.cards[plane.next], plane.level)
    return f"A bomb would fall {step * (1 + moves)} ahead."


def cockpit(battle: CarrierBattle, plane: Plane) -> Text:
    """What a pilot needs to pick a card. Distances are in millimetres."""
    points = battle.aircraft(plane).points
    lines = [
        f"{plane.name}: level {plane.level}, heading {plane.heading:03}, "
        f"damage {plane.damage}/{points}, "
        f"carrying {plane.load.value}. It plays {plane.next} this move."
    ]
    if hurt := injuries(plane):
        lines.append(f"  Damage: {', '.join(hurt)}")
    if plane.load is not Load.NONE and plane.aim != NOWHERE:
        target = battle.targets[plane.aim]
        lines.append(f"  Target {target.name}: {_fix(plane, target.x, target.y)}")
        after = flown(battle.charts, plane.pose, battle.aircraft(plane).cards[plane.next])
        ahead = relative(after, target.x, target.y)[0]
        lines.append(
            f"  After this move it will be {ahead} ahead. {_when_to_release(battle, plane)}"
        )
    foes = [p for p in battle.flying(battle.tables[plane.table]) if p.side is not plane.side]
    for foe in sorted(foes, key=lambda foe: length(foe.x - plane.x, foe.y - plane.y))[:2]:
        lines.append(
            f"  {foe.name}: {_fix(plane, foe.x, foe.y)}, "
            f"level {foe.level}, heading {foe.heading:03}"
        )
    return Text("\n".join(lines))


def hangar_list(view: CarrierView, names: list[str]) -> RenderableType:
    battle, grid = view.known, table("Aircraft", "Status", "At", "Load", "Damage")
    for plane in (battle.plane_named[name] for name in names):
        aloft = plane.table != NOWHERE
        at = battle.tables[plane.table].name if aloft else battle.decks[plane.deck].name
        damage = f"{plane.damage}/{battle.aircraft(plane).points}" if plane.damage else ""
        lost = plane.status is Status.LOST and plane.hurt_by
        status = f"lost to {lost}" if lost else plane.status.value
        grid.add_row(
            plane.name, status, *(("", "", "") if lost else (at, plane.load.value, damage))
        )
    return grid
