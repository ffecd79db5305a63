"""A ship's card, with the boxes that it has lost crossed off."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.text.surface.cards import ABOUT_HULL, ABOUT_MOUNTS, ABOUT_TUBES, card_notes
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, measure
from campaign.window.theme import (
    ALARM,
    BOLD,
    BRIGHT,
    DEEP,
    FAINT,
    MAP,
    NIGHT,
    PANEL,
    PAPER,
    QUIET,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    faded,
    mixed,
    rgb,
)
from tactical.core.sides import Side, title
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Presence, Ship
from tactical.surface.status import course_and_speed, whereabouts

WIDTH, BOX, LINE, INDENT, HEAD = 312, 21, 18, 62, 48
NOTE_WIDTH = WIDTH - INDENT - 16
ACROSS = 11  # boxes in a row
CROSS = rgb(0xC8332A)
ABOUT_BOXES = {"Hull": ABOUT_HULL, "Tubes": ABOUT_TUBES}


class CardBox(NamedTuple):
    words: str
    lost: bool
    empty: bool = False


def _rows(known: SurfaceBattle, ship: Ship) -> Iterator[tuple[str, list[CardBox]]]:
    card = known.card(ship)
    yield "Hull", [CardBox(str(knots), n < ship.damage) for n, knots in enumerate(card.speeds[:-1])]
    names = {
        battery.mounts[0].tier: battery.gun.name for battery in card.batteries if battery.mounts
    }
    for tier in dict.fromkeys(mount.tier for mount in card.mounts):
        boxes = [
            CardBox(f"{m.barrels}{m.arc}", bool(ship.lost & m.bit), bool(ship.empty & m.bit))
            for m in card.mounts
            if m.tier == tier
        ]
        yield names.get(tier, "Tubes"), boxes


def height_of(known: SurfaceBattle, ship: Ship) -> float:
    rows = sum(-(-len(boxes) // ACROSS) for _, boxes in _rows(known, ship))
    notes = sum(measure(text, MAP, NOTE_WIDTH)[1] + 3 for _, text in card_notes(known, ship))
    return HEAD + rows * LINE + notes + 10


def draw_card(rect: Rect, known: SurfaceBattle, ship: Ship, explained: bool = False) -> None:
    canvas, card, gone = Canvas(), known.card(ship), ship.status in (Presence.SUNK, Presence.LEFT)
    canvas.box(rect, mixed(PANEL, DEEP[ship.side], 0.08 if gone else 0.25), 6)
    left, right = rect.x + 8, rect.right - 8
    profile(canvas, (left + 25, rect.y + 22), card.kind, 56, faded(STEEL, 0.3 if gone else 1))
    end = canvas.text(
        (left + INDENT, rect.y + 15), fitted(ship.name, SMALL_BOLD, 130), TEXT, SMALL_BOLD
    )
    doing = course_and_speed(ship) if ship.status is AFLOAT else whereabouts(known, ship)
    doing = fitted(doing, MAP, right - end - 8)
    canvas.text(
        (right, rect.y + 15), doing, ALARM if ship.status is Presence.SUNK else QUIET, MAP, RIGHT
    )
    kind = f"{card.name} class, {card.tons:,} tons"
    canvas.text((left + INDENT, rect.y + 33), fitted(kind, MAP, right - left - INDENT), QUIET, MAP)
    y = rect.y + HEAD
    for name, boxes in _rows(known, ship):
        canvas.text((left, y + 8), name, QUIET, MAP)
        for number, box in enumerate(boxes):
            row, column = divmod(number, ACROSS)
            _box(canvas, Rect(left + INDENT + column * BOX, y + row * LINE, BOX - 2, LINE - 2), box)
        strip = Rect(left, y, right - left, LINE * -(-len(boxes) // ACROSS))
        if explained:
            about = ABOUT_BOXES.get(name, ABOUT_MOUNTS)
            ui.explain_at(f"{name} of {ship.name}", strip, about, name, "surface rule 2")
        y = strip.bottom
    for name, words in card_notes(known, ship):
        canvas.text((left, y + 9), name, QUIET, MAP)
        color = ALARM if name == "Troubles" else TEXT
        y = canvas.paragraph((left + INDENT, y + 3), NOTE_WIDTH, words, color, MAP)


def _box(canvas: Canvas, rect: Rect, box: CardBox) -> None:
    canvas.box(rect, faded(PAPER, 0.25 if box.lost or box.empty else 0.92), 2)
    canvas.text(rect.centre, box.words, NIGHT, MAP, CENTRE)
    if box.lost:
        inner = rect.inset(2)
        canvas.line((inner.x, inner.y), (inner.right, inner.bottom), mixed(CROSS, ALARM, 0.5), 2)
        canvas.line((inner.x, inner.bottom), (inner.right, inner.y), mixed(CROSS, ALARM, 0.5), 2)


def hull_boxes(canvas: Canvas, rect: Rect, hull: int, damage: int) -> None:
    """Draws a small strip of hull boxes, for a row of a list."""
    step = min(6, rect.width // hull) or rect.width / hull
    for box in range(hull):
        color = ALARM if box < damage else faded(FAINT, 0.7)
        canvas.box(
            Rect(round(rect.x + box * step), rect.y, max(1, round(step) - 1), rect.height), color
        )


def in_a_tip(known: SurfaceBattle, ship: Ship) -> None:
    draw_card(ui.reserve(height_of(known, ship), WIDTH), known, ship)


def spread_out(view: Rect, known: SurfaceBattle, side: Side) -> None:
    """Draws every card: the side's own, and then the enemy's as far as they are known."""
    with ui.region("cards", view.inset(12, 8), scrolls=True) as area:
        ui.scroll_by_keys()
        across = max(1, int((area.width + 8) // (WIDTH + 8)))
        for each in (side, known.opponent(side)):
            line, canvas = ui.reserve(30), Canvas()
            badge(canvas, (line.x + 12, line.centre[1]), each, 11)
            end = canvas.text((line.x + 30, line.centre[1]), title(each), BRIGHT[each], BOLD)
            if each is not side and not known.over:
                canvas.text((end + 12, line.centre[1] + 1), "as they were last seen", QUIET, TINY)
            ships = [ship for ship in known.ships if ship.side is each]
            for row in (ships[n : n + across] for n in range(0, len(ships), across)):
                strip = ui.reserve(max(height_of(known, ship) for ship in row))
                for number, ship in enumerate(row if ui.in_sight(strip) else []):
                    rect = Rect(strip.x + number * (WIDTH + 8), strip.y, WIDTH, strip.height)
                    draw_card(rect, known, ship, explained=True)
