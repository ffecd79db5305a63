"""The words on a table: where and when, who is in the air, and the ruler."""

from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.camera import Camera
from campaign.window.canvas import LEFT, RIGHT, Canvas, Rect, measure
from campaign.window.carrier.animations import Frame
from campaign.window.theme import HEADING, NIGHT, QUIET, SMALL, TEXT, TINY, faded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.core.names import counted
from tactical.core.sides import SIDES

LINE = 21


def legend(camera: Camera, battle: CarrierBattle, frame: Frame) -> None:
    canvas, view, charts = Canvas(), camera.view, battle.charts
    x, y = view.x + 16, view.y + 22
    canvas.caption((x, y), f"Over {frame['table']}", TEXT, HEADING, LEFT)
    move = f", move {frame['move']} of {charts.rules.day.moves}" * bool(frame["move"])
    canvas.caption((x, y + 22), charts.clock(frame["turn"]) + move, QUIET, SMALL, LEFT)
    y += 46
    for side in SIDES:
        if pieces := [piece for piece in frame["planes"] if battle.planes[piece[0]].side is side]:
            words = _in_the_air(battle, pieces)
            canvas.box(Rect(x - 5, y - 9, measure(words, SMALL)[0] + 29, 19), faded(NIGHT, 0.5), 9)
            emblem(canvas, (x + 5, y), side)
            canvas.text((x + 16, y), words, TEXT, SMALL)
            y += LINE
    ruler = charts.ruler * camera.scale
    bar = Rect(round(view.right - 16 - ruler), view.bottom - 18, round(ruler), 3)
    canvas.box(bar.inset(-1), faded(NIGHT, 0.5))
    canvas.box(bar, QUIET)
    canvas.caption((bar.right, bar.y - 10), "a ruler", QUIET, TINY, RIGHT)
    about = "An aircraft's guns reach one ruler. The bars beside it are its height."
    ui.explain_at("ruler", bar.inset(-14), about)


def _in_the_air(battle: CarrierBattle, pieces: list[list[int]]) -> str:
    fighters = sum(battle.aircraft(battle.planes[piece[0]]).is_fighter for piece in pieces)
    loads = [str(piece[5]) for piece in pieces]
    counts = {f"with {load.value}": loads.count(load) for load in Load if load is not Load.NONE}
    counts["leaving"] = loads.count(Load.NONE) - fighters
    words = [f"{count} {what}" for what, count in counts.items() if count]
    return ", ".join(words + [counted(fighters, "fighter")] * bool(fighters))
