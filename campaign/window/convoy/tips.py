"""The tooltips of forces, contacts, ships, air units and places."""

from campaign.text.convoy import situation, tips
from campaign.window import widgets as ui
from campaign.window.art.profiles import profile
from campaign.window.canvas import Canvas, Point, Rect, fitted
from campaign.window.convoy.tokens import SENIORITY, Token
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    FAINT,
    GOLD,
    MAP,
    QUIET,
    SMALL_BOLD,
    STEEL,
    TEXT,
    faded,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel, Wing
from tactical.core.sides import Side

SHIP_LINE, COLUMN, MOST_LINES = 18, 196, 18
MOST_COLUMNS = 3


def hull_boxes(canvas: Canvas, right: Point, ship: Vessel, damage: int, room: float) -> float:
    """Draws a box for each point of hull, with a gap between ships. Returns their left edge."""
    each = ship.hull // ship.members
    step = min(7, (room - 3 * ship.members) / ship.hull)
    left = right[0] - step * ship.hull - 3 * (ship.members - 1)
    for n in range(ship.hull):
        box = Rect(round(left + n * step + 3 * (n // each)), round(right[1] - 3), step - 1, 6)
        canvas.box(box, ALARM if n < damage else faded(FAINT, 0.55))
    return left


def ship_line(canvas: Canvas, rect: Rect, ship: Vessel) -> None:
    y = rect.centre[1]
    profile(canvas, (rect.x + 18, y - 1), ship.kind, 36, faded(STEEL, 0.35 if ship.sunk else 1))
    end = hull_boxes(canvas, (rect.right, y), ship, ship.damage, 56)
    canvas.text((rect.x + 41, y), fitted(ship.name, MAP, end - rect.x - 44), TEXT, MAP)


def in_order(ships: list[Vessel]) -> list[Vessel]:
    """The ships with warships first, by size, then merchants. Of a kind, the damaged come first."""
    return sorted(ships, key=lambda s: ((SENIORITY.index(s.kind) - 1) % len(SENIORITY), -s.damage))


def _ships(ships: list[Vessel]) -> None:
    shown = in_order(ships)[: MOST_LINES * MOST_COLUMNS]
    columns = -(-len(shown) // MOST_LINES)
    lines, width = -(-len(shown) // columns), COLUMN if columns > 1 else 260
    block, canvas = ui.reserve(lines * SHIP_LINE, columns * width), Canvas()
    for n, ship in enumerate(shown):
        x, y = block.x + n // lines * width, block.y + n % lines * SHIP_LINE
        ship_line(canvas, Rect(x, y, width - 10, SHIP_LINE), ship)
    if len(ships) > len(shown):
        ui.tip_line(f"And {len(ships) - len(shown)} more.")


def about_token(known: ConvoyOperation, token: Token, advice: str = "") -> None:
    force = known.force(token.side, token.name) if token.own else None
    with ui.tooltip():
        ui.tip_line(
            f"{token.name}, in {known.grid.names[token.cell]}", BRIGHT[token.side], SMALL_BOLD
        )
        if not token.small:
            ui.tip_line(situation.make_up(known, [ship.id for ship in token.ships]))
        if force is not None:
            ui.tip_line(tips.about_force(known, force))
            if force.is_submarine:
                ui.tip_line(tips.torpedoes_left(token.ships[0]))
        if token.own and token.held:
            ui.tip_line(tips.DETECTED, ALARM)
        elif not token.own:
            ui.tip_line(tips.about_contact(token.held, token.age))
        _ships(token.ships)
        if advice:
            ui.tip_line(advice, GOLD)


def about_ship(known: ConvoyOperation, ship: Vessel, damage: int, advice: str = "") -> None:
    with ui.tooltip():
        ui.tip_line(f"{ship.name}: {ship.type}", BRIGHT[ship.side], SMALL_BOLD)
        ui.tip_line(tips.about_ship(known, ship, damage))
        if advice:
            ui.tip_line(advice, GOLD)


def about_wing(known: ConvoyOperation, wing: Wing) -> None:
    with ui.tooltip():
        ui.tip_line(tips.wing_title(wing), BRIGHT[wing.side], SMALL_BOLD)
        ui.tip_line(tips.wing_home_and_order(known, wing))
        ui.tip_line(situation.abilities(known, wing))


def about_place(known: ConvoyOperation, side: Side, name: str, cell: int) -> None:
    wings = [w for staff in known.staffs for w in staff.wings if w.base == name]
    with ui.tooltip():
        ui.tip_line(f"{name}, in {known.grid.names[cell]}", TEXT, SMALL_BOLD)
        for wing in wings:
            ui.tip_line(tips.wing_at_base(known, wing, side), BRIGHT[wing.side])
        for line in tips.convoys_bound_for(known, cell):
            ui.tip_line(line, QUIET)
