"""The table, from above: ships, aircraft and their weapons, moving smoothly from frame to frame."""

import math
from collections.abc import Sequence

from campaign.text.carrier.situation import state
from campaign.window import widgets as ui
from campaign.window.art import aircraft, ships
from campaign.window.art.marks import gauge
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, between, placed
from campaign.window.carrier import effects, scenery
from campaign.window.carrier.decks import about_planes
from campaign.window.carrier.legend import legend
from campaign.window.carrier.scene import Scene, subject_of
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
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.carrier.pieces import Target
from tactical.core.sides import Side
from tactical.core.topics import Topic

ENTERING_STEP = 110  # how far back an aircraft is drawn from, in its first move
SHIP_ENLARGEMENT = 1.3


def _glide(start: Sequence[int], end: Sequence[int], share: float) -> tuple[Point, float]:
    """Between two poses, along a curve that leaves and arrives on their headings."""
    (x0, y0, h0), (x1, y1, h1) = start[:3], end[:3]
    turn = (h1 - h0 + 180) % 360 - 180
    x, y = between((x0, y0), (x1, y1), share)
    bow = 0 if abs(turn) > 120 else math.radians(turn) * share * (1 - share) / 2
    return (x - (y1 - y0) * bow, y + (x1 - x0) * bow), h0 + turn * share


def _behind(pose: Sequence[int], distance: float) -> list[int]:
    x, y, heading = pose[:3]
    angle = math.radians(heading)
    return [round(x - distance * math.sin(angle)), round(y - distance * math.cos(angle)), *pose[2:]]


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
        table = scene.battle.table_named(scene.end["table"])
        self._aim(view, focus)
        self.where, self.clicked_plane = {}, ""
        scenery.water(self.canvas, self.camera)
        if table.ashore:
            scenery.islands(self.canvas, self.camera, scene.battle, table)
        self._torpedoes_and_bombs()
        self._targets(table.id if table.ashore else None)
        self._planes()
        effects.draw_events(
            self.canvas, self.camera, list(scene.events), self.where, scene.progress
        )
        legend(self.camera, scene.battle, scene.end)
        self.camera.buttons()

    def _aim(self, view: Rect, focus: Sequence[Point]) -> None:
        scene, camera = self.scene, self.camera
        if self._table != scene.end["table"]:
            self._table, camera.held, camera.scale = scene.end["table"], False, 0
        camera.follow(view, subject_of(scene, focus), 0.07 if scene.progress < 1 else 0)
        camera.obey()

    def _moving(
        self, kind: str, first_step: float, also: Sequence[list[int]] = ()
    ) -> list[tuple[list[int], list[int], Point, float]]:
        """Each piece's entries in the two frames, and where it is drawn between them."""
        scene = self.scene
        earlier = {piece[0]: piece for piece in scene.start[kind]} if scene.start else {}
        pieces = []
        for piece in [*scene.end[kind], *also]:
            before = earlier.get(piece[0]) or [piece[0], *_behind(piece[1:], first_step)]
            at, heading = _glide(before[1:], piece[1:], scene.progress)
            pieces.append((before, piece, self.camera.to_screen(*at), heading))
        return pieces

    def _targets(self, ashore: int | None) -> None:
        battle, scene, canvas, scale = self.scene.battle, self.scene, self.canvas, self.camera.scale
        full = battle.charts.rules.ships.full_speed
        sunk = [e.facts["ship"] for e in scene.events if e.kind == "ship_sunk"]
        afloat = {piece[0] for piece in scene.end["targets"]}
        earlier = scene.start["targets"] if scene.start else []
        going = [p for p in earlier if p[0] not in afloat and battle.targets[p[0]].name in sunk]
        pieces = self._moving("targets", 0 if ashore is not None else full, going)
        standing = {piece[0] for _, piece, _, _ in pieces}
        for site in battle.targets:
            if site.table == ashore and site.id not in standing:
                at = self.camera.to_screen(site.x, site.y)
                scenery.site(canvas, at, scale, site.card, self._armed(site), 1)
        for before, piece, at, heading in pieces:
            target = battle.targets[piece[0]]
            self.where[target.name], hurt = at, piece[4] / target.hull
            if ashore is not None:
                scenery.site(canvas, at, scale, target.card, self._armed(target), hurt)
                continue
            hull = hull_of(battle, target, self.camera, at, heading)
            run = math.dist(before[1:3], piece[1:3])
            speed = min(1, run / full) if scene.start else float(hurt < 0.75)
            ships.wake(canvas, hull, speed, (piece[3] - before[3] + 180) % 360 - 180)
            opacity = 1 - 0.8 * scene.progress if target.name in sunk else 1
            ships.ship(canvas, hull, target.kind, target.side, hurt, opacity)
        for before, piece, at, _ in pieces:
            shown = piece if scene.progress > effects.OPENS_FIRE else before
            self._mark(battle.targets[piece[0]], at, shown[4], shown[5])

    def _armed(self, site: Target) -> bool:
        card = self.scene.battle.card(site)
        return bool(card.arcs or card.light)

    def _mark(self, target: Target, at: Point, damage: int, fires: int) -> None:
        """What stands over a ship or a site: its smoke, name and damage, and whether it is lit."""
        battle, canvas, draft = self.scene.battle, self.canvas, self.draft
        card = battle.card(target)
        reach = max(9, card.size[0] * self.camera.scale * (0.45 if card.ashore else 0.62))
        if fires:
            effects.burning(
                canvas, at, reach * 0.8, fires, self.scene.end["move"] + self.scene.progress
            )
        below = at[0], at[1] + reach + 7
        if target.unit and not card.ashore and (target.is_carrier or self.camera.scale > 0.3):
            canvas.caption(below, target.name, TEXT, TINY_BOLD if target.is_carrier else TINY)
            below = below[0], below[1] + 10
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
            words = state(battle, target) if self.scene.start is None else f"{damage}/{target.hull}"
            guns = f" Heavy guns: {len(card.arcs)}." if card.arcs else ""
            ui.tip(f"{target.card.capitalize()}. Boxes lost: {words}.{guns}", target.name)

    def _torpedoes_and_bombs(self) -> None:
        camera, canvas = self.camera, self.canvas
        for load, *pose in self.scene.end["missiles"]:
            torpedo = load == Load.TORPEDO
            at = camera.to_screen(
                *_behind(pose, (25 if torpedo else 100) * (1 - self.scene.progress))[:2]
            )
            if torpedo:
                for length, opacity in ((120, 0.18), (70, 0.3), (30, 0.5)):
                    canvas.line(
                        at,
                        placed([(0, length)], at, camera.scale, pose[2])[0],
                        faded(WHITE, opacity),
                        2,
                    )
            aircraft.weapon(canvas, at, pose[2], 20, load)

    def _planes(self) -> None:
        battle, canvas, scene = self.scene.battle, self.canvas, self.scene
        pieces = sorted(self._moving("planes", ENTERING_STEP), key=lambda moving: moving[1][4])
        down = [e.facts["plane"] for e in scene.events if e.kind in ("shot_down", "crashed")]
        base = max(20, min(44, 52 * self.camera.scale))
        heights = [b[4] + (p[4] - b[4]) * scene.progress for b, p, _, _ in pieces]
        for (_, piece, (x, y), heading), level in zip(pieces, heights, strict=True):
            drop = level * base * 0.2
            aircraft.shadow(
                canvas,
                (x + drop, y + drop),
                heading,
                base * 0.9,
                battle.aircraft(battle.planes[piece[0]]),
            )
        for (_, piece, at, heading), level in zip(pieces, heights, strict=True):
            plane, size = battle.planes[piece[0]], base * (0.92 + 0.08 * level)
            self.where[plane.name] = at
            falling = max(0, scene.progress - effects.OPENS_FIRE) * (plane.name in down)
            if piece[6] or falling:
                effects.smoke_trail(canvas, at, heading, size, piece[6] == 2 or falling > 0)
            aircraft.plane(
                canvas,
                at,
                heading + 120 * falling,
                size * (1 - falling),
                battle.aircraft(plane),
                plane.side,
            )
            aircraft.weapon(canvas, at, heading, size * (1 - falling), str(piece[5]))
            for tick in range(piece[4]):
                canvas.box(
                    Rect(round(at[0] + size * 0.55), round(at[1] + 4 - 3 * tick), 4, 2),
                    faded(BRIGHT[plane.side], 0.9),
                )
            self._offer(piece, at, size)

    def _offer(self, piece: list[int], at: Point, size: float) -> None:
        battle, plane = self.scene.battle, self.scene.battle.planes[piece[0]]
        name, own = f"plane: {plane.name}", plane.side is self.viewer
        if pointer.over(name, Rect.around(at, size, size)):
            if own:
                about_planes(
                    battle,
                    [plane],
                    f"At level {piece[4]}." + " Click to fly it yourself." * bool(self.draft),
                )
            else:
                ui.tip(f"At level {piece[4]}, carrying {piece[5]}.", plane.name)
        if own and pointer.clicked(name):
            self.clicked_plane = plane.name
