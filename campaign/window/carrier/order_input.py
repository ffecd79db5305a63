"""Giving an admiral's orders on the table: where a strike comes in, and which way ships turn."""

from collections.abc import Mapping

from campaign.text.carrier.odds import chance_tag
from campaign.window.art.ships import HULL
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, Rect, between, measure
from campaign.window.carrier.table import hull_of
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, GOLD, NIGHT, SMALL_BOLD, TEXT, TINY_BOLD, faded
from tactical.carrier.events import TargetRow
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.previews import steered
from tactical.carrier.rules.entry import entering
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.core.geometry import forward

MARGIN = 170  # millimetres from the ships to the mark of an entry point


def ways_in(targets: list[TargetRow]) -> dict[str, Point]:
    """Where on the table to mark each entry point, by its name."""
    box = Rect.holding([(x, y) for _, x, y, *_ in targets])
    (x, y), reach = map(round, box.centre), round(max(box.width, box.height) / 2 + MARGIN)
    _, _, _, course, _, _ = targets[0]
    return {
        way: forward((x, y, (course + turn) % 360), reach)[:2]
        for way, turn in ENTRY_BEARINGS.items()
    }


def plan_of(battle: CarrierBattle, table: int, draft: DraftOrders) -> list[tuple[str, str]]:
    """Each entering aircraft's entry point and target, as ordered or proposed, or "" if neither."""
    plan = []
    for plane in entering(battle, table):
        proposed = {action.verb: action.target for action in draft.proposed.get(plane.name, [])}
        aim = "" if plane.aim == NOWHERE else battle.targets[plane.aim].name
        plan.append((plane.entry or proposed.get("enter", ""), aim or proposed.get("aim", "")))
    return plan


def draw_approach(
    plan: list[tuple[str, str]],
    ways: Mapping[str, Point],
    targets: Mapping[str, Point],
    draft: DraftOrders,
) -> None:
    """Draws the entry points as buttons, with arrows to the targets. Points are on the screen."""
    canvas, entries = Canvas(), [way for way, _ in plan]
    if not any(way in ways for way in entries) and not any(map(draft.verb_for, ways)):
        return  # the strike was sent at an island, and comes on opposite it
    for way, target in dict.fromkeys(plan):
        if way in ways and target in targets:
            start, end = ways[way], targets[target]
            canvas.arrow([start, between(start, end, 0.88)], faded(GOLD, 0.5), 1.6)
    for way, at in ways.items():
        coming, lit = entries.count(way), bool(draft.verb_for(way))
        words = f"From {way}: {coming}" if coming else f"From {way}"
        rect = Rect.around(at, measure(words, SMALL_BOLD)[0] + 20, 26)
        hovered = pointer.over(f"way: {way}", rect)
        canvas.box(rect, NIGHT, 13)
        canvas.frame(rect, faded(GOLD, 1 if lit else 0.3), 13, 2 if hovered and lit else 1)
        canvas.text(rect.centre, words, GOLD if coming else TEXT, SMALL_BOLD, CENTRE)
        draft.point_at(way, hovered, pointer.clicked(f"way: {way}"))


def draw_chances(out: Mapping[str, float], ships: Mapping[str, Point]) -> None:
    """Marks each ship with its chance of being put out of action."""
    canvas = Canvas()
    for name, chance in out.items():
        if name in ships:
            words, (x, y) = chance_tag(chance), ships[name]
            rect = Rect.around((x - 48, y - 14), measure(words, TINY_BOLD)[0] + 10, 17)
            canvas.box(rect, faded(NIGHT, 0.85), 8)
            canvas.text(rect.centre, words, TEXT, TINY_BOLD, CENTRE)


def draw_helm(camera: Camera, known: CarrierBattle, draft: DraftOrders) -> None:
    """Draws the torpedoes' tracks, and where the order under the pointer would put the ships."""
    canvas = Canvas()
    for missile in known.missiles:
        if missile.table == known.table and missile.load is Payload.TORPEDO:
            start, end = missile.pose, forward(missile.pose, missile.speed * missile.moves)
            canvas.dashes(camera.to_screen(*start[:2]), camera.to_screen(*end[:2]), ALARM, 1.5)
    for ship in steered(known, draft.considering) if draft.considering in draft.plain else []:
        hull = hull_of(known, ship, camera, camera.to_screen(ship.x, ship.y), ship.heading)
        canvas.path(hull.points(HULL), faded(GOLD, 0.9), 1.5, closed=True)
