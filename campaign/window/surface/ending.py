"""The end of an action: a chart of both sides' tracks, with the result and the losses."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.text.score import verdict
from campaign.text.surface import situation
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import CENTRE, LEFT, Canvas, Point, Rect, fitted
from campaign.window.surface import seascape, tips
from campaign.window.surface.picture import picture_of
from campaign.window.surface.sea_view import MARGIN, SeaView
from campaign.window.surface.seen_events import SeenEvents
from campaign.window.theme import (
    BOLD,
    BRIGHT,
    GOLD,
    MAP,
    PANEL,
    QUIET,
    SMALL,
    TEXT,
    TINY,
    TITLE,
    faded,
)
from campaign.window.underlay import underlay
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.sides import Side, title
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Presence

HEAD, FOOT = 74, 112
PAGES = {
    "tracks": ("Tracks", "Where both sides really went."),
    "report": ("Report", "Each ship's fate."),
    "cards": ("Cards", "Each ship's card, as the action left it."),
}


class TrackChart:
    def __init__(self, battle: SurfaceBattle, log: Sequence[Event]) -> None:
        self.battle, self.sea = battle, SeaView()
        self.picture = replace(picture_of(battle), night=False, torpedoes=[], clouds={})
        seen_by = {side: SeenEvents(log, side) for side in battle.sides}
        self.tracks: dict[str, list[Point]] = {}
        for ship in battle.ships:
            moves = seen_by[ship.side].tracks.get(ship.name, {})
            wake = seen_by[ship.side].wake_of(ship.name, 0, max(moves, default=0))
            self.tracks[ship.name] = list(dict.fromkeys([*wake, (ship.x, ship.y)]))
            status = AFLOAT if ship.status is Presence.LEFT else ship.status
            self.picture = self.picture.changing(ship.name, status=status, lit=False, speed=0)
        self.subject = Rect.holding([at for track in self.tracks.values() for at in track])

    def draw(self, view: Rect) -> None:
        head, rest = view.cut_top(HEAD)
        chart, foot = rest.cut_top(rest.height - FOOT)
        with ui.region("track chart", chart):
            self._chart(chart)
        battle, canvas = self.battle, Canvas()
        underlay.put(head, PANEL)
        underlay.put(foot, PANEL)
        result = f"{verdict(battle.score, battle.sides[0])} on points"
        canvas.text((head.centre[0], head.y + 26), result, TEXT, TITLE, CENTRE)
        canvas.text(
            (head.centre[0], head.y + 56), situation.how_fought(battle), GOLD, SMALL, CENTRE
        )
        for side, half in zip(battle.sides, foot.cut_left(foot.width // 2), strict=True):
            self._losses(canvas, half.inset(18, 10), side)

    def _chart(self, view: Rect) -> None:
        sea, battle, camera = self.sea, self.battle, self.sea.camera
        camera.follow(view, self.subject.inset(-MARGIN), 0)
        camera.handle_input()
        sea.look(battle, battle.sides[0], self.picture)
        seascape.water(sea.canvas, camera, [], False, "clear")
        sea.draw_ground()
        for ship in battle.ships:
            points = [camera.to_screen(*at) for at in self.tracks[ship.name]]
            followed = ship is sea.hovered
            color = GOLD if followed else faded(BRIGHT[ship.side], 0.5)
            sea.canvas.path(points, color, 2.5 if followed else 1.3)
            sea.canvas.disc(points[0], 2.5, color)
        sea.draw_ships(0, {})
        for ship in [ship for ship in battle.ships if ship.status is Presence.SUNK]:
            if rect := sea.place(sea.where[ship.name], 7 * len(ship.name), 13, 0):
                sea.canvas.caption((rect.x, rect.centre[1]), ship.name, TEXT, MAP, LEFT)
        sea.draw_names()
        if sea.hovered:
            tips.about_ship(battle, sea.hovered.side, sea.hovered, None)
        seascape.scale_bar(sea.canvas, camera, battle.rules.minutes)
        camera.buttons()

    def _losses(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        battle = self.battle
        badge(canvas, (rect.x + 11, rect.y + 12), side, 11)
        end = canvas.text((rect.x + 30, rect.y + 12), title(side), BRIGHT[side], BOLD)
        canvas.text((end + 10, rect.y + 13), counted(battle.points(side), "point"), QUIET, SMALL)
        y = rect.y + 38
        for heading, names in situation.losses(battle, side).items():
            canvas.text((rect.x, y), heading, QUIET, TINY)
            words = listed(names) or "None"
            canvas.text((rect.x + 92, y), fitted(words, TINY, rect.width - 92), TEXT, TINY)
            ui.explain_at(
                f"{heading} of {side}", Rect(rect.x, y - 9, rect.width, 18), words, heading
            )
            y += 20
