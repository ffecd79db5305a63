"""The table, from above: ships, aircraft and their weapons, moving smoothly from frame to frame."""

import math
from collections.abc import Sequence

from campaign.text.carrier import tips
from campaign.text.carrier.situation import target_state
from campaign.window import widgets as ui
from campaign.window.art import aircraft, ships
from campaign.window.art.effects import burning, smoke_trail
from campaign.window.art.marks import gauge, pennant
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, placed
from campaign.window.carrier import effects, scenery
from campaign.window.carrier.legend import draw_legend
from campaign.window.carrier.scene import (
    PlaneInFrame,
    Scene,
    behind,
    glide,
    planes_in,
    subject_of,
    targets_in,
)
from campaign.window.carrier.tips import planes_tip
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    TEXT,
    TINY,
    TINY_BOLD,
    WHITE,
    faded,
)
from tactical.carrier.events import FIRE_TRAIL, PlaneCrashed, PlaneShotDown, TargetSunk
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import Target
from tactical.core.geometry import Pose
from tactical.core.sides import Side
from tactical.core.topics import Topic

ENTERING_STEP = 110  # how far back an aircraft is drawn from, in its first move
SHIP_ENLARGEMENT = 1.3
STOPPED_AT = 0.75  # in a still picture, a ship that has lost this share of its hull has no wake


def hull_of(
    battle: CarrierBattle, ship: Target, camera: Camera, at: Point, heading: float
) -> ships.Hull:
    length, beam = (side * camera.scale * SHIP_ENLARGEMENT for side in battle.card(ship).size)
    return ships.Hull(at, heading, length, beam * 0.8)


class TableTop:
    def __init__(self) -> None:
        self.camera = Camera(0.4, 5)
        self.where: dict[str, Point] = {}
        self.clicked_plane = ""
        self._table = ""

    def draw(
        self,
        view: Rect,
        scene: Scene,
        viewer: Side | None,
        draft: DraftOrders | None,
        focus: Sequence[Point] = (),
    ) -> None:
        """With a `focus`, the view is of those points and not of the whole raid."""
        self.scene, self.viewer, self.draft, self.canvas = scene, viewer, draft, Canvas()
        airfields = [table for table in scene.battle.tables if table.ashore]
        airfield = next((table for table in airfields if table.name == scene.end.table), None)
        self._aim(view, focus)
        self.where, self.clicked_plane = {}, ""
        scenery.water(self.canvas, self.camera)
        if airfield:
            scenery.islands(self.canvas, self.camera, scene.battle, airfield)
        self._torpedoes_and_bombs()
        self._targets(airfield.id if airfield else None)
        self._planes()
        effects.draw_events(self.canvas, self.camera, scene.events, self.where, scene.progress)
        draw_legend(self.camera, scene.battle, scene.end)
        self.camera.buttons()

    def _aim(self, view: Rect, focus: Sequence[Point]) -> None:
        scene, camera = self.scene, self.camera
        if self._table != scene.end.table:
            self._table, camera.held, camera.scale = scene.end.table, False, 0
        camera.follow(view, subject_of(scene, focus), 0.07 if scene.progress < 1 else 0)
        camera.handle_input()

    def _between(self, start: Pose, end: Pose) -> tuple[Point, float]:
        """Where on the screen a piece is drawn at this moment of its move, and its heading."""
        at, heading = glide(start, end, self.scene.progress)
        return self.camera.to_screen(*at), heading

    def _targets(self, ashore: int | None) -> None:
        """`ashore` is the id of the table, if it is an airfield."""
        battle, scene, canvas, scale = self.scene.battle, self.scene, self.canvas, self.camera.scale
        full = battle.charts.rules.ships.full_speed
        sunk = [event.ship for event in scene.events if isinstance(event, TargetSunk)]
        earlier, pieces = targets_in(scene.start), targets_in(scene.end)
        for number, piece in earlier.items():
            if battle.targets[number].name in sunk:
                pieces.setdefault(number, piece)
        for site in battle.targets:
            if site.table == ashore and site.id not in pieces:
                at = self.camera.to_screen(site.x, site.y)
                scenery.site(canvas, at, scale, site.card, self._armed(site), 1)
        for number, piece in pieces.items():
            target, first_step = battle.targets[number], full if ashore is None else 0
            start = earlier[number].pose if number in earlier else behind(piece.pose, first_step)
            at, heading = self._between(start, piece.pose)
            self.where[target.name], hurt = at, piece.damage / target.hull
            if ashore is not None:
                scenery.site(canvas, at, scale, target.card, self._armed(target), hurt)
                continue
            hull = hull_of(battle, target, self.camera, at, heading)
            run = math.dist(start[:2], piece.pose[:2])
            speed = min(1, run / full) if scene.start else float(hurt < STOPPED_AT)
            ships.wake(canvas, hull, speed, (piece.pose[2] - start[2] + 180) % 360 - 180)
            opacity = 1 - 0.8 * scene.progress if target.name in sunk else 1
            ships.ship(canvas, hull, target.kind, target.side, hurt, opacity)
        for number, piece in pieces.items():
            shown = piece if scene.progress > effects.OPENS_FIRE else earlier.get(number, piece)
            target = battle.targets[number]
            self._mark(target, self.where[target.name], shown.damage, shown.fires)

    def _armed(self, site: Target) -> bool:
        card = self.scene.battle.card(site)
        return bool(card.arcs or card.light)

    def _mark(self, target: Target, at: Point, damage: int, fires: int) -> None:
        """Draws what goes over a ship or a site: its smoke, name and damage, and a ring if it can
        be aimed at."""
        battle, canvas, draft = self.scene.battle, self.canvas, self.draft
        card = battle.card(target)
        reach = max(9, card.size[0] * self.camera.scale * (0.45 if card.ashore else 0.62))
        if fires:
            burning(canvas, at, reach * 0.8, fires, self.scene.end.move + self.scene.progress)
        below = at[0], at[1] + reach + 7
        if target.unit and not card.ashore and (target.is_carrier or self.camera.scale > 0.3):
            canvas.caption(below, target.name, TEXT, TINY_BOLD if target.is_carrier else TINY)
            below = below[0], below[1] + 10
        if target.patrolling:
            pennant(canvas, (at[0] + 2, at[1] + 2), target.side, 17)
        if damage:
            bar = Rect.around(below, 20 if card.ashore else 34, 3)
            gauge(canvas, bar, damage / target.hull, ALARM)
        name = f"target: {target.name}"
        hovered = pointer.over(name, Rect.around(at, 2 * reach, 2 * reach))
        if draft:
            aimed = sum(action.target == target.name for action in draft.proposal)
            if draft.verb_for(target.name) or aimed:
                ink = faded(GOLD, 1 if hovered or aimed else 0.45)
                canvas.ring(at, reach + 2, ink, 2 if hovered else 1.2)
            if aimed:
                beside = at[0] + reach + 9, at[1] - reach * 0.6
                canvas.caption(beside, str(aimed), GOLD, TINY_BOLD)
            clicked = pointer.clicked(name) and draft.decision.topic is Topic.ENTRY
            draft.point_at(target.name, hovered, clicked, "aim")
        if hovered:
            words = (
                target_state(battle, target)
                if self.scene.start is None
                else f"{damage}/{target.hull}"
            )
            ui.tip(tips.about_target(card, words, target.patrolling), target.name)

    def _torpedoes_and_bombs(self) -> None:
        camera, canvas = self.camera, self.canvas
        for load, x, y, heading in self.scene.end.missiles:
            torpedo = load is Payload.TORPEDO
            at = camera.to_screen(
                *behind((x, y, heading), (25 if torpedo else 100) * (1 - self.scene.progress))[:2]
            )
            if torpedo:
                for length, opacity in ((120, 0.18), (70, 0.3), (30, 0.5)):
                    canvas.line(
                        at,
                        placed([(0, length)], at, camera.scale, heading)[0],
                        faded(WHITE, opacity),
                        2,
                    )
            aircraft.weapon(canvas, at, heading, 20, load)

    def _planes(self) -> None:
        battle, canvas, scene = self.scene.battle, self.canvas, self.scene
        down = [e.plane for e in scene.events if isinstance(e, PlaneShotDown | PlaneCrashed)]
        base, earlier = max(20, min(44, 52 * self.camera.scale)), planes_in(scene.start)
        moving = []
        for piece in sorted(planes_in(scene.end).values(), key=lambda piece: piece.level):
            before = earlier.get(piece.id) or piece._replace(pose=behind(piece.pose, ENTERING_STEP))
            at, heading = self._between(before.pose, piece.pose)
            level = before.level + (piece.level - before.level) * scene.progress
            moving.append((piece, at, heading, level))
            drop, model = level * base * 0.2, battle.aircraft(battle.planes[piece.id])
            aircraft.shadow(canvas, (at[0] + drop, at[1] + drop), heading, base * 0.9, model)
        for piece, at, heading, level in moving:
            plane, size = battle.planes[piece.id], base * (0.92 + 0.08 * level)
            self.where[plane.name] = at
            falling = max(0, scene.progress - effects.OPENS_FIRE) if plane.name in down else 0
            if piece.trail or falling:
                alight = piece.trail == FIRE_TRAIL or falling > 0
                smoke_trail(canvas, at, heading, size, alight)
            shrunk, model = size * (1 - falling), battle.aircraft(plane)
            aircraft.plane(canvas, at, heading + 120 * falling, shrunk, model, plane.side)
            aircraft.weapon(canvas, at, heading, shrunk, piece.load)
            for tick in range(piece.level):
                bar = Rect(round(at[0] + size * 0.55), round(at[1] + 4 - 3 * tick), 4, 2)
                canvas.box(bar, faded(BRIGHT[plane.side], 0.9))
            self._point_at_plane(piece, at, size)

    def _point_at_plane(self, piece: PlaneInFrame, at: Point, size: float) -> None:
        battle, plane = self.scene.battle, self.scene.battle.planes[piece.id]
        name, own = f"plane: {plane.name}", plane.side is self.viewer
        if pointer.over(name, Rect.around(at, size, size)):
            if own:
                how = " Click to fly it yourself." if self.draft else ""
                planes_tip(battle, [plane], tips.about_flier(piece.level) + how)
            else:
                ui.tip(tips.about_flier(piece.level, piece.load), plane.name)
        if own and pointer.clicked(name):
            self.clicked_plane = plane.name
