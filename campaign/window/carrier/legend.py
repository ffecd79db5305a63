"""The words on a table: where and when, who is in the air, and the ruler."""

from campaign.text.carrier import raids, tips
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.camera import Camera
from campaign.window.canvas import LEFT, RIGHT, Canvas, Rect, measure
from campaign.window.theme import HEADING, NIGHT, QUIET, SMALL, TEXT, TINY, faded
from tactical.carrier.events import Frame
from tactical.carrier.game import CarrierBattle
from tactical.core.sides import SIDES

LINE = 21


def draw_legend(camera: Camera, battle: CarrierBattle, frame: Frame) -> None:
    canvas, view, charts = Canvas(), camera.view, battle.charts
    x, y = view.x + 16, view.y + 22
    canvas.caption((x, y), f"Over {frame.table}", TEXT, HEADING, LEFT)
    canvas.caption((x, y + 22), raids.frame_time(battle, frame), QUIET, SMALL, LEFT)
    y += 46
    for side in SIDES:
        if words := raids.in_the_air(battle, frame, side):
            canvas.box(Rect(x - 5, y - 9, measure(words, SMALL)[0] + 29, 19), faded(NIGHT, 0.5), 9)
            emblem(canvas, (x + 5, y), side)
            canvas.text((x + 16, y), words, TEXT, SMALL)
            y += LINE
    ruler = charts.ruler * camera.scale
    bar = Rect(round(view.right - 16 - ruler), view.bottom - 18, round(ruler), 3)
    canvas.box(bar.inset(-1), faded(NIGHT, 0.5))
    canvas.box(bar, QUIET)
    canvas.caption((bar.right, bar.y - 10), "a ruler", QUIET, TINY, RIGHT)
    ui.explain_at("ruler", bar.inset(-14), tips.RULER)
