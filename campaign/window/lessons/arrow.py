"""The coach's pointer: a frame around a thing, and an arrow beside it."""

from imgui_bundle import imgui

from campaign.window.canvas import Canvas, Point, Rect, placed
from campaign.window.pointer import pointer
from campaign.window.theme import GOOD, NIGHT, faded

ARROW = [(0, 0), (12, 15), (4.5, 15), (4.5, 32), (-4.5, 32), (-4.5, 15), (-12, 15)]
TALLEST = 100  # of the things that the arrow tries to keep off; larger ones are regions


def point_at(thing: Rect, screen: Rect) -> None:
    """Draws the pointer over all else. It does not catch the mouse."""
    imgui.set_cursor_screen_pos((screen.x, screen.y))
    flags = imgui.WindowFlags_.no_inputs | imgui.WindowFlags_.no_scrollbar
    imgui.begin_child("pointing", (screen.width, screen.height), 0, flags)
    canvas, frame = Canvas(), thing.inset(-4)
    frame = frame.cut_top(max(0, 2 - frame.y))[1]
    canvas.frame(frame, faded(NIGHT, 0.7), 8, 6)
    canvas.frame(frame, GOOD, 8, 2.5)
    if arrow := _arrow(frame, screen):
        canvas.path(arrow, NIGHT, 4, closed=True)
        canvas.shape(arrow, GOOD)
    pointer.keep_clear(Rect.holding([frame[:2], (frame.right, frame.bottom), *arrow]))
    imgui.end_child()


def _arrow(frame: Rect, screen: Rect) -> list[Point]:
    """The arrow's outline, on the side where it covers least; empty if every side has a button."""
    (x, y), outer = frame.centre, frame.inset(-3)
    tips = {180: (x, outer.y), 270: (outer.right, y), 90: (outer.x, y), 0: (x, outer.bottom)}
    buttons = [r for r in pointer.buttons if r.height < TALLEST and not r.holds(frame.centre)]
    things = [rect for rect in pointer.bounds.values() if rect.height < TALLEST]
    arrows = [placed(ARROW, tip, 1, heading) for heading, tip in tips.items()]
    clear = [
        arrow
        for arrow in arrows
        if all(map(screen.holds, arrow)) and not any(map(Rect.holding(arrow).overlaps, buttons))
    ]
    if frame.y < TALLEST / 4:  # in the top bar, under which are headings
        return clear[0] if clear else []
    return min(clear, key=lambda a: sum(map(Rect.holding(a).overlaps, things)), default=[])
