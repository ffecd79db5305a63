"""The hex chart in letters: the whole of it, or the hexes around one."""

from string import ascii_lowercase, ascii_uppercase

from rich.text import Text

from campaign.cli.console import COLORS
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.pieces import NavalForce, Sighting
from tactical.core.sides import Side

Mark = tuple[str, str]  # a character, and its style
LAND, ICE, HOSTILE = ("#", "green"), ("*", "bright_white"), (":", "yellow")
SEARCHED, LANE, SEA = ("~", "cyan"), (".", "dim"), (" ", "")
LEGEND = "# land  * ice  : hostile coast  ^ air base  . convoy route  ~ your searches"
LONE = "+x"
MARGIN, GUTTER, HEADED_EVERY = 4, 3, 8
CLOSE_COLUMNS, CLOSE_ROWS, CLOSE_WIDTH = 5, 3, 7  # hexes to each side, and letters to a hex


def letters(known: ConvoyOperation, side: Side) -> dict[str, str]:
    """The letter of each force (a capital) and contact (a small letter). Lone merchants all have
    "+" or "x"."""

    def lettered(names: list[str], alphabet: str) -> dict[str, str]:
        return dict(zip(names, alphabet, strict=False))

    forces, contacts = known.on_chart(side), known.staff(side).contacts
    marks = {force.name: "+" for force in forces} | {contact.force: "x" for contact in contacts}
    marks |= lettered([force.name for force in forces if not force.is_lone], ascii_uppercase)
    groups = [contact.force for contact in contacts if contact.what != "merchant"]
    return marks | lettered(groups, ascii_lowercase.replace("x", ""))


def _pieces(known: ConvoyOperation, side: Side) -> dict[int, list[Mark]]:
    """The marks of the forces and contacts in each hex, the most important first."""
    marks, enemy = letters(known, side), COLORS[known.opponent(side)]
    pieces: list[tuple[NavalForce | Sighting, str, str, bool]] = [
        (force, force.name, f"bold {COLORS[side]}", force.is_lone or force.is_submarine)
        for force in known.on_chart(side)
    ]
    pieces += [
        (c, c.force, f"{'bold' if c.held else 'dim'} {enemy}", c.what in ("merchant", "submarine"))
        for c in known.staff(side).contacts
    ]
    found: dict[int, list[Mark]] = {}
    for piece, name, style, _ in sorted(pieces, key=lambda each: each[3]):
        found.setdefault(piece.hex, []).append((marks[name], style))
    return found


def _ground(known: ConvoyOperation, side: Side) -> list[Mark]:
    """The mark of each hex when no piece is in it."""
    waters, grid = known.layout.waters, known.grid
    marks = [SEA] * grid.size
    for _, centre, radius in previews.search_cover(known, side):
        for cell in grid.within(centre, radius):
            marks[cell] = SEARCHED
    for plan in known.layout.plans.values():
        for cell in previews.lane(known, plan.name) if plan.duty is ForceDuty.CONVOY else []:
            marks[cell] = LANE
    for mark, found in ((HOSTILE, waters.hostile), (ICE, waters.ice), (LAND, waters.land)):
        for cell in range(grid.size):
            marks[cell] = mark if found[cell] else marks[cell]
    for each in known.sides:
        for cell in previews.air_bases(known, each).values():
            marks[cell] = "^", f"bold {COLORS[each]}"
    return marks


def _head(known: ConvoyOperation, column: int) -> str:
    """The letters that name a column."""
    return known.grid.names[column * known.grid.rows].removesuffix("1")


def _span(used: list[int], most: int) -> range:
    return range(max(0, min(used) - MARGIN), min(most, max(used) + MARGIN + 1))


def whole(known: ConvoyOperation, side: Side, width: int) -> Text:
    """The part of the chart in use. A letter covers about one hex across and two down, or half that
    on a small chart."""
    grid, layout = known.grid, known.layout
    pieces, ground = _pieces(known, side), _ground(known, side)
    used = [*pieces, *layout.bases.values()]
    used += [cell for plan in layout.plans.values() for cell in (plan.start, *plan.route)]
    columns = _span([cell // grid.rows for cell in used], grid.columns)
    rows = _span([cell % grid.rows for cell in used], grid.rows)
    room = max(20, width - GUTTER)
    across, down = (
        (2 * len(columns), 1) if 2 * len(columns) <= room else (min(room, len(columns)), 2)
    )
    starts = [columns[n * len(columns) // across] for n in range(across)] + [columns.stop]
    heads = (
        f"{_head(known, starts[n]):<{HEADED_EVERY}}" for n in range(0, across - 2, HEADED_EVERY)
    )
    text = Text(" " * GUTTER + "".join(heads).rstrip(), "dim", no_wrap=True)
    text = Text.assemble(text, no_wrap=True)
    order = [SEA, SEARCHED, HOSTILE, ICE, LANE, LAND]
    for row in rows[::down]:
        text.append(f"\n{row + 1:<{GUTTER}}", "dim")
        waiting: list[Mark] = []  # pieces that share a letter's place stand side by side
        for n in range(across):
            spread = range(starts[n], max(starts[n] + 1, starts[n + 1]))
            cells = [
                c * grid.rows + r for c in spread for r in range(row, min(grid.rows, row + down))
            ]
            here = [mark for cell in cells for mark in pieces.pop(cell, [])]
            lone = [mark for mark in here if mark[0] in LONE]
            waiting += [mark for mark in here if mark not in lone]
            waiting = waiting or lone[:1]
            marks = [ground[cell] for cell in cells]
            shown = max(marks, key=lambda mark: order.index(mark) if mark in order else len(order))
            text.append(*(waiting.pop(0) if waiting else shown))
    return text.append(f"\n{LEGEND}", "dim")


def close_up(known: ConvoyOperation, side: Side, centre: int) -> Text:
    """The hexes around one, each with its name over its contents. Every second column stands half a
    hex lower."""
    grid, pieces, ground = known.grid, _pieces(known, side), _ground(known, side)
    column, row = divmod(centre, grid.rows)
    columns = range(max(0, column - CLOSE_COLUMNS), min(grid.columns, column + CLOSE_COLUMNS + 1))
    rows = range(max(0, row - CLOSE_ROWS), min(grid.rows, row + CLOSE_ROWS + 1))
    text = Text(no_wrap=True)
    for line in range(2 * len(rows) + 1):
        for each in columns:
            number, lower = divmod(line - each % 2, 2)
            cell, part = each * grid.rows + rows.start + number, Text()
            if 0 <= number < len(rows) and not lower:
                part.append(grid.names[cell], "bold" if cell == centre else "dim")
            elif 0 <= number < len(rows):
                for mark in pieces.get(cell, [ground[cell]] * 4)[: CLOSE_WIDTH - 1]:
                    part.append(*mark)
            part.align("left", CLOSE_WIDTH)
            text.append(part)
        text.append("\n")
    return text
