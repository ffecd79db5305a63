"""The end of an action: both sides' tracks on one chart, as a staff history would draw them."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.text.score import verdict
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import CENTRE, LEFT, Canvas, Point, Rect, fitted
from campaign.window.surface import seascape, tips
from campaign.window.surface.journal import Journal
from campaign.window.surface.picture import picture_of
from campaign.window.surface.table import MARGIN, Table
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
from tactical.core.battle import Fate
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.sides import Side, title
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Presence

HEAD, FOOT = 74, 112
TOLD = {
    "Sunk": (Fate.SUNK,),
    "Out of action": (Fate.CRIPPLED, Fate.DISABLED),
    "Damaged": (Fate.DAMAGED,),
}
PAGES = {
    "tracks": ("Tracks", "Where both sides really went."),
    "report": ("Report", "Each ship's fate."),
    "cards": ("Cards", "Each ship's card, as the action left it."),
}


class TrackChart:
    def __init__(self, battle: SurfaceBattle, log: Sequence[Event]) -> None:
        self.battle, self.table = battle, Table()
        self.picture = replace(picture_of(battle), night=False, torpedoes=[], clouds={})
        journals = {side: Journal(log, side) for side in battle.sides}
        self.tracks: dict[str, list[Point]] = {}
        for ship in battle.ships:
            moves = journals[ship.side].tracks.get(ship.name, {})
            wake = journals[ship.side].wake_of(ship.name, 0, max(moves, default=0))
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
        minutes, handicap = battle.turn * battle.rules.minutes, battle.setup.handicap
        under = f"After {minutes} minutes, under the {battle.setup.rules} rules"
        favored = title(battle.sides[handicap < 0]).replace("Allies", "the Allies")
        under += f", with a handicap of {abs(handicap)} to {favored}" * bool(handicap)
        canvas.text((head.centre[0], head.y + 56), under, GOLD, SMALL, CENTRE)
        for side, half in zip(battle.sides, foot.cut_left(foot.width // 2), strict=True):
            self._losses(canvas, half.inset(18, 10), side)

    def _chart(self, view: Rect) -> None:
        table, battle, camera = self.table, self.battle, self.table.camera
        camera.follow(view, self.subject.inset(-MARGIN), 0)
        camera.obey()
        table.look(battle, battle.sides[0], self.picture)
        seascape.water(table.canvas, camera, [], False, "clear")
        table.draw_ground()
        for ship in battle.ships:
            points = [camera.to_screen(*at) for at in self.tracks[ship.name]]
            followed = ship is table.hovered
            color = GOLD if followed else faded(BRIGHT[ship.side], 0.5)
            table.canvas.path(points, color, 2.5 if followed else 1.3)
            table.canvas.disc(points[0], 2.5, color)
        table.draw_ships(0, {})
        for ship in [ship for ship in battle.ships if ship.status is Presence.SUNK]:
            if rect := table.place(table.where[ship.name], 7 * len(ship.name), 13, 0):
                table.canvas.caption((rect.x, rect.centre[1]), ship.name, TEXT, MAP, LEFT)
        table.draw_names()
        if table.hovered:
            tips.about_ship(battle, table.hovered.side, table.hovered, None)
        seascape.scale_bar(table.canvas, camera, battle.rules.minutes)
        camera.buttons()

    def _losses(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        battle = self.battle
        badge(canvas, (rect.x + 11, rect.y + 12), side, 11)
        end = canvas.text((rect.x + 30, rect.y + 12), title(side), BRIGHT[side], BOLD)
        canvas.text((end + 10, rect.y + 13), counted(battle.points(side), "point"), QUIET, SMALL)
        y = rect.y + 38
        for heading, fates in TOLD.items():
            names = [s.name for s in battle.ships if s.side is side and battle.fate(s) in fates]
            canvas.text((rect.x, y), heading, QUIET, TINY)
            words = listed(names) or "None"
            canvas.text((rect.x + 92, y), fitted(words, TINY, rect.width - 92), TEXT, TINY)
            ui.explain_at(
                f"{heading} of {side}", Rect(rect.x, y - 9, rect.width, 18), words, heading
            )
            y += 20
