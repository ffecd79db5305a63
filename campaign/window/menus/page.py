"""A page outside a game: a title, a way back, and a place for what goes wrong."""

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.app import Screen
from campaign.window.canvas import Canvas, Rect
from campaign.window.theme import ALARM, GOOD, PANEL, RULE, TEXT, TITLE
from campaign.window.underlay import underlay

WIDEST = 1180


class Page(Screen):
    title = ""

    def draw(self, area: Rect) -> None:
        canvas = Canvas()
        underlay.put(area, PANEL)
        head, body = area.inset(max(24, round((area.width - WIDEST) / 2)), 16).cut_top(62)
        imgui.set_cursor_screen_pos((head.x, head.y + 10))
        leaving = ui.button("← Back", key=ui.Key.escape, name="Back")
        canvas.text((ui.last_item().right + 18, head.y + 22), self.title, TEXT, TITLE)
        canvas.line((head.x, head.bottom - 12), (head.right, head.bottom - 12), RULE)
        self.body(body)
        if leaving:
            self.app.back()

    def body(self, area: Rect) -> None:
        raise NotImplementedError

    def messages(self) -> None:
        if self.problem or self.news:
            ui.note(self.problem or self.news, ALARM if self.problem else GOOD)
