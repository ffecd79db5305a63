"""What two people at one screen see while they change places."""

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import CENTRE, Canvas, Rect
from campaign.window.theme import BODY, BRIGHT, NIGHT, QUIET, TITLE, mixed
from tactical.core.sides import Side
from tactical.core.wording import name_of

WHY = "In a battle, each side has secrets from the other."


def curtain(area: Rect, side: Side) -> bool:
    """Hides the game, and returns whether the side has said that he is alone at the screen."""
    canvas, (x, y) = Canvas(), area.centre
    canvas.shade(area, mixed(NIGHT, BRIGHT[side], 0.16), NIGHT)
    badge(canvas, (x, y - 110), side, 44)
    canvas.text((x, y - 30), f"Pass the screen to {name_of(side)}", BRIGHT[side], TITLE, CENTRE)
    canvas.text((x, y + 8), WHY, QUIET, BODY, CENTRE)
    imgui.set_cursor_screen_pos((round(x - 130), round(y + 50)))
    return ui.main_button("I am alone at the screen", width=260)
