"""A battle's two forces side by side: as it opens, or at its end."""

from dataclasses import dataclass

from campaign.window import widgets as ui
from campaign.window.art.marks import badge, gauge
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, measure
from campaign.window.theme import (
    ALARM,
    BOLD,
    BRIGHT,
    DEEP,
    FAINT,
    GOLD,
    NIGHT,
    PANEL,
    QUIET,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TITLE,
    faded,
    mixed,
    rgb,
)
from tactical.core.battle import Fate, Setup
from tactical.core.sides import Side, title

ROW = 46
FATE_COLORS = {
    Fate.SUNK: ALARM,
    Fate.CRIPPLED: ALARM,
    Fate.DISABLED: GOLD,
    Fate.DAMAGED: GOLD,
    Fate.UNHARMED: FAINT,
}


@dataclass
class UnitRow:
    name: str
    kind: str
    detail: str
    hurt: float  # the share of its hull
    fate: Fate | None = None
    consequence: str = ""


def sheet(
    view: Rect, heading: str, under: str, forces: dict[Side, tuple[str, list[UnitRow]]]
) -> None:
    draw_forces(draw_heading(view, heading, under), forces)


def draw_heading(view: Rect, heading: str, under: str) -> Rect:
    """Draws a sheet's background and heading, and returns the room under them."""
    canvas = Canvas()
    canvas.shade(view, rgb(0x173654), NIGHT)
    head, body = view.inset(max(20, (view.width - 1040) / 2), 14).cut_top(84 if under else 54)
    style = TITLE if measure(heading, TITLE)[0] < head.width else BOLD
    canvas.text(
        (head.centre[0], head.y + 22), fitted(heading, style, head.width), TEXT, style, CENTRE
    )
    canvas.text(
        (head.centre[0], head.y + 54), fitted(under, SMALL, head.width), GOLD, SMALL, CENTRE
    )
    return body


def draw_forces(body: Rect, forces: dict[Side, tuple[str, list[UnitRow]]]) -> None:
    """Draws the two forces, each from a few words and a row for each unit."""
    canvas = Canvas()
    for side, half in zip(forces, body.cut_left(body.width // 2), strict=True):
        top, rest = half.inset(12, 0).cut_top(40)
        total, entries = forces[side]
        badge(canvas, (top.x + 13, top.y + 16), side, 13)
        end = canvas.text((top.x + 34, top.y + 16), title(side), BRIGHT[side], BOLD)
        canvas.text(
            (top.right, top.y + 17), fitted(total, SMALL, top.right - end - 12), QUIET, SMALL, RIGHT
        )
        with ui.region(f"force of {side}", rest, scrolls=True):
            ui.scroll_by_keys()
            for entry in entries:
                row = ui.reserve(ROW - 4)
                if ui.in_sight(row):
                    _entry(Canvas(), row, entry, side)
                    if measure(entry.detail, TINY)[0] > row.width - 174:
                        ui.explain_at(f"entry: {entry.name}", row, entry.detail, entry.name)


def _entry(canvas: Canvas, row: Rect, entry: UnitRow, side: Side) -> None:
    sunk = entry.fate is Fate.SUNK
    canvas.box(row, mixed(PANEL, DEEP[side], 0.08 if sunk else 0.25), 5)
    profile(
        canvas,
        (row.x + 46, row.centre[1] - (0 if entry.kind == "air" else 2)),
        entry.kind,
        76,
        faded(STEEL, 0.3 if sunk else 1),
    )
    x, top, bottom = row.x + 94, row.y + 12, row.y + 30
    fate = entry.consequence or (entry.fate.value if entry.fate else "")
    room = row.right - x - 10
    end = canvas.text((x, top), fitted(entry.name, SMALL_BOLD, room * 0.6), TEXT, SMALL_BOLD)
    canvas.text(
        (row.right - 8, top),
        fitted(fate, SMALL, row.right - end - 18),
        FATE_COLORS[entry.fate] if entry.fate else QUIET,
        SMALL,
        RIGHT,
    )
    canvas.text(
        (x, bottom), fitted(entry.detail, TINY, room - (70 if entry.hurt else 0)), QUIET, TINY
    )
    if entry.hurt:
        gauge(canvas, Rect(row.right - 68, bottom - 2, 60, 5), entry.hurt, ALARM)


def briefing(setup: Setup) -> None:
    for paragraph in setup.briefing.split("\n\n"):
        ui.note(" ".join(paragraph.split()), TEXT)
    if scoring := setup.scoring():
        ui.note(scoring)
