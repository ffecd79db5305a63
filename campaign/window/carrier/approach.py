"""The plan of an attack: the sides from which it may come, and who goes from each at what."""

from collections.abc import Mapping

from campaign.window.canvas import CENTRE, Canvas, Point, Rect, between, measure
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import GOLD, NIGHT, SMALL_BOLD, TEXT, faded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.rules.entry import ENTRY_BEARINGS, entering
from tactical.core.geometry import forward


def ways_in(targets: list[list[int]]) -> dict[str, Point]:
    """Where on the table to mark each side."""
    box = Rect.holding([(target[1], target[2]) for target in targets])
    (x, y), reach = map(round, box.centre), round(max(box.width, box.height) / 2 + 170)
    course = targets[0][3]
    return {
        way: forward((x, y, (course + turn) % 360), reach)[:2]
        for way, turn in ENTRY_BEARINGS.items()
    }


def plan_of(battle: CarrierBattle, table: int, draft: DraftOrders) -> list[tuple[str, str]]:
    """Each aircraft's way in and its target, as ordered or else as proposed; or as yet neither."""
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
    """The points are on the screen."""
    canvas, entries = Canvas(), [way for way, _ in plan]
    if not any(way in ways for way in entries) and not any(map(draft.verb_for, ways)):
        return  # the strike was sent at an island, and comes on opposite it
    for way, target in dict.fromkeys(plan):
        if way in ways and target in targets:
            start, end = ways[way], targets[target]
            canvas.arrow([start, between(start, end, 0.88)], faded(GOLD, 0.5), 1.6)
    for way, at in ways.items():
        coming, lit = entries.count(way), bool(draft.verb_for(way))
        words = f"From {way}" + f": {coming}" * bool(coming)
        rect = Rect.around(at, measure(words, SMALL_BOLD)[0] + 20, 26)
        hovered = pointer.over(f"way: {way}", rect)
        canvas.box(rect, NIGHT, 13)
        canvas.frame(rect, faded(GOLD, 1 if lit else 0.3), 13, 2 if hovered and lit else 1)
        canvas.text(rect.centre, words, GOLD if coming else TEXT, SMALL_BOLD, CENTRE)
        draft.point_at(way, hovered, pointer.clicked(f"way: {way}"))
