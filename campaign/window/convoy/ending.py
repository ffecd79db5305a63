"""The end of an operation: who won, where everyone really went, and what the points were for."""

from collections import Counter
from collections.abc import Sequence

from imgui_bundle import imgui

from campaign.text.convoy import situation
from campaign.text.convoy.situation import final_fate
from campaign.text.score import verdict
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.convoy.chart import HexChart, Track
from campaign.window.convoy.seen_events import story
from campaign.window.convoy.status_strip import FATES
from campaign.window.play.report import report
from campaign.window.theme import (
    BOLD,
    BRIGHT,
    NIGHT,
    PANEL,
    QUIET,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TITLE,
    mixed,
)
from campaign.window.underlay import underlay
from tactical.convoy.events import SituationReport, VesselSunk
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel
from tactical.convoy.rules.outcome import outcome
from tactical.core.battle import Kind
from tactical.core.events import Event
from tactical.core.sides import Side, title

HEAD, FOOT, LINE = 74, 186, 21


def tracks(game: ConvoyOperation, log: Sequence[Event]) -> dict[str, Track]:
    """Each force's track by its name, from both sides' situation reports."""
    found: dict[str, Track] = {}
    for event in log:
        if isinstance(event, SituationReport):
            for force in event.forces:
                _, _, cells = found.setdefault(force.name, (event.side, force.duty, []))
                for cell in [game.grid.numbers[name] for name in force.track]:
                    if cells[-1:] != [cell]:
                        cells.append(cell)
    return found


class ConvoyEnding:
    def __init__(self, game: ConvoyOperation, log: Sequence[Event]) -> None:
        self.game, self.chart, self.logged = game, HexChart(game), len(log)
        self.story, self.tracks = story(log, game.sides), tracks(game, log)
        self.wrecks = [event for event in self.story if isinstance(event, VesselSunk)]
        self.shows_losses = False
        self._outcome = outcome(game)
        self._points = {side: situation.points_for(game, side) for side in game.sides}
        self._convoys: dict[str, list[Vessel]] = {}
        for ship in sorted(game.ships, key=final_fate):
            if ship.kind is Kind.MERCHANT:
                self._convoys.setdefault(ship.plan, []).append(ship)

    def draw(self, view: Rect) -> None:
        if self.shows_losses:
            report(view, self._outcome, None)
        else:
            self._draw_voyage(view)
        imgui.set_cursor_screen_pos((view.right - 118, view.y + 14))
        about = "Unit by unit; and back to the chart."
        if ui.button("The losses", about, key=ui.Key.u, width=104, lit=self.shows_losses):
            self.shows_losses = not self.shows_losses

    def _draw_voyage(self, view: Rect) -> None:
        game, canvas = self.game, Canvas()
        winner = game.sides[0 if game.score > 0 else 1] if game.score else None
        head, rest = view.cut_top(HEAD)
        sea, foot = rest.cut_top(rest.height - FOOT)
        underlay.put(view, mixed(NIGHT, BRIGHT[winner], 0.1))
        if winner:
            badge(canvas, (head.x + 40, head.centre[1]), winner, 22)
        x = head.x + (74 if winner else 18)
        canvas.text((x, head.y + 26), verdict(game.score, game.sides[0]), BRIGHT[winner], TITLE)
        words = situation.merchants_lost(self.wrecks)
        canvas.text((x, head.y + 55), f"{words} The chart shows both sides' tracks.", QUIET, SMALL)
        with ui.region("chart", sea):
            self.chart.draw_tracks(sea, game, self.tracks, self.wrecks)
        left, right = foot.inset(6, 10).cut_left(round(foot.width * 0.4))
        self._draw_convoys(left.inset(4, 0))
        for side, half in zip(game.sides, right.cut_left(right.width // 2), strict=True):
            self._draw_points(half.inset(4, 0), side)

    def _draw_convoys(self, rect: Rect) -> None:
        Canvas().box(rect, PANEL, 8)
        with ui.region("convoys", rect.inset(12, 8), scrolls=True) as area:
            canvas, across = Canvas(), max(1, int(area.width // 24))
            for name, ships in sorted(self._convoys.items()):
                block = ui.reserve(24 + 13 * -(-len(ships) // across))
                end = canvas.text((block.x, block.y + 10), name, TEXT, SMALL_BOLD)
                fates = ", ".join(
                    f"{n} {fate}" for fate, n in Counter(map(final_fate, ships)).items()
                )
                words = fitted(fates, TINY, block.right - end - 8)
                canvas.text((block.right, block.y + 11), words, QUIET, TINY, RIGHT)
                for number, ship in enumerate(ships):
                    line, column = divmod(number, across)
                    spot = Rect(block.x + 24 * column, block.y + 23 + 13 * line, 24, 13)
                    profile(canvas, spot.centre, ship.kind, 26, FATES.get(final_fate(ship), STEEL))
                    ui.explain_at(
                        f"ship: {ship.name}", spot, final_fate(ship).capitalize(), ship.name
                    )

    def _draw_points(self, rect: Rect, side: Side) -> None:
        canvas, room = Canvas(), rect.inset(12, 8)
        canvas.box(rect, PANEL, 8)
        y = room.y + 12
        badge(canvas, (room.x + 10, y), side, 10)
        canvas.text((room.x + 28, y), title(side), BRIGHT[side], BOLD)
        canvas.text((room.right, y), str(self.game.points(side)), BRIGHT[side], BOLD, RIGHT)
        for number, (words, points) in enumerate(self._points[side].items()):
            at = y + 28 + LINE * number
            canvas.text((room.x, at), fitted(words, SMALL, room.width - 36), QUIET, SMALL)
            canvas.text((room.right, at), str(points), TEXT, SMALL, RIGHT)
        ui.explain_at(f"points of {side}", rect, self.game.setup.scoring(), "", "convoy rule 17")
