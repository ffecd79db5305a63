"""A pilot's hand of cards, and the path and firing arc that each would give."""

from collections.abc import Sequence

from campaign.text.carrier import raids
from campaign.window import widgets as ui
from campaign.window.art import aircraft as art
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Point, Rect, fitted, placed, rounded
from campaign.window.carrier.sight import draw_fall, draw_target
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    FAINT,
    GOLD,
    NIGHT,
    PAPER,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TINY,
    WHITE,
    faded,
    rgb,
)
from tactical.carrier.charts import ManoeuvreCard
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import ManoeuvreKind
from tactical.carrier.pieces import Plane
from tactical.carrier.previews import sight_of
from tactical.carrier.rules.manoeuvres import card_in_hand, flown
from tactical.core.decision import DONE
from tactical.core.geometry import Pose, forward

HAND_HEIGHT = 176
FAST_INK, SLOW_INK = rgb(0xB3382B), rgb(0x22589F)
SIGNS = {
    ManoeuvreKind.CLIMB: "↑",
    ManoeuvreKind.DIVE: "↓",
    ManoeuvreKind.BOMB_DIVE: "↓↓",
    ManoeuvreKind.REVERSAL: "↺",
}


def focus(battle: CarrierBattle, pose: Sequence[int]) -> list[Point]:
    """The points to keep in view for a pilot: his aircraft, and as far as two cards could take
    it."""
    x, y, heading = pose
    return [(x, y), forward((x, y, heading), 2 * battle.charts.ruler)[:2]]


def draw_paths(camera: Camera, battle: CarrierBattle, plane: Plane, draft: DraftOrders) -> None:
    canvas, aircraft, charts = Canvas(), battle.aircraft(plane), battle.charts
    canvas.ring(camera.to_screen(plane.x, plane.y), 34 * camera.scale + 4, GOLD, 2)
    in_hand = card_in_hand(aircraft, plane)
    after = flown(charts, plane.pose, in_hand)
    canvas.arrow(_curve(camera, plane.pose, after), WHITE, 2)
    if sight := sight_of(battle, plane):
        draw_target(camera, battle, sight.target, after)
        if "release" in draft.open_to_picked() or plane.releasing:
            draw_fall(camera, battle, plane, after, sight)
    chosen = aircraft.cards.get(plane.planned or draft.considering)
    last = flown(charts, after, chosen) if chosen else after
    if aircraft.front[0]:
        _arc(canvas, camera, last, charts.ruler, charts.front_arc)
    if chosen:
        canvas.arrow(_curve(camera, after, last), GOLD, 2.5)
    art.plane(
        canvas, camera.to_screen(*last[:2]), last[2], 52 * camera.scale, aircraft, plane.side, 0.45
    )


def _curve(camera: Camera, start: Pose, end: Pose) -> list[Point]:
    reach = (abs(end[0] - start[0]) + abs(end[1] - start[1])) // 3
    poses = (start, forward(start, reach), forward(end, -reach), end)
    return rounded([camera.to_screen(x, y) for x, y, _ in poses])


def _arc(canvas: Canvas, camera: Camera, pose: Pose, ruler: int, degrees: int) -> None:
    """Draws a gun's arc at long range, which is a ruler, and at short range, which is half of
    one."""
    at = camera.to_screen(*pose[:2])
    for reach in (ruler, ruler / 2):
        rim = [
            placed([(0, -reach)], at, camera.scale, pose[2] + degrees * (n / 10 - 0.5))[0]
            for n in range(11)
        ]
        canvas.shape([at, *rim], faded(GOLD, 0.13))
        canvas.path([at, *rim], faded(GOLD, 0.4), 1, closed=True)


def draw_hand(view: Rect, battle: CarrierBattle, plane: Plane, draft: DraftOrders) -> None:
    """Draws every card of the deck, fast above slow. A card that cannot be played has a tip on
    why."""
    canvas, aircraft = Canvas(), battle.aircraft(plane)
    head, table = view.inset(14, 4).cut_top(26)
    end = canvas.text((head.x, head.centre[1]), plane.name, GOLD, SMALL_BOLD)
    state, cards = raids.plane_state(battle, plane), raids.cards_chosen(plane)
    canvas.text((head.right, head.centre[1]), cards, TEXT, SMALL, RIGHT)
    canvas.text((end + 10, head.centre[1]), fitted(state, SMALL, head.width - 480), QUIET, SMALL)
    rows = [
        sorted([c for c in aircraft.deck if c.fast is fast], key=_left_to_right)
        for fast in (True, False)
    ]
    lefts = [[card.kind for card in row].index(ManoeuvreKind.STRAIGHT) for row in rows]
    across = max(lefts) + max(len(row) - left for row, left in zip(rows, lefts, strict=True))
    pitch = min(72, (table.width - 90) // across)
    edge = table.centre[0] - pitch * across / 2
    for number, (row, left) in enumerate(zip(rows, lefts, strict=True)):
        y = table.y + 70 * number
        canvas.text((edge - 10, y + 33), "Slow" if number else "Fast", QUIET, SMALL, RIGHT)
        for place, card in enumerate(row, max(lefts) - left):
            _card(canvas, Rect(round(edge + pitch * place), y, pitch - 4, 66), card, plane, draft)


def _left_to_right(card: ManoeuvreCard) -> tuple[int, int, int]:
    return (
        (card.aside > 0) - (card.aside < 0),
        card.degrees % 180 if card.degrees > 0 else card.degrees,
        card.aside,
    )


def _card(
    canvas: Canvas, rect: Rect, card: ManoeuvreCard, plane: Plane, draft: DraftOrders
) -> None:
    name, legal = f"card: {card.name}", draft.verb_for(card.name) == "plan"
    hovered = pointer.over(name, rect)
    raised = legal and (hovered or draft.considering == card.name)
    rect = rect.moved(0, -3) if raised else rect
    canvas.box(rect, GOLD if card.name == plane.planned else faded(PAPER, 1 if legal else 0.08), 5)
    if raised:
        canvas.frame(rect.inset(-2), GOLD, 6, 2)
    ink = FAST_INK if card.fast else SLOW_INK
    ink = ink if legal or card.name == plane.planned else FAINT
    foot = rect.centre[0] - card.aside * 0.2, rect.bottom - 20
    tip = foot[0] + card.aside * 0.4, foot[1] - 12 - card.ahead * 0.42
    bend = placed([(0, 9)], tip, 1, card.degrees % 180 if card.degrees > 0 else card.degrees)[0]
    canvas.arrow(rounded([foot, (foot[0], foot[1] - min(8, card.ahead / 4)), bend, tip]), ink, 2)
    canvas.text((rect.x + 4, rect.y + 10), SIGNS.get(card.kind, ""), ink, SMALL_BOLD)
    words = (
        card.face.removeprefix("left ").removeprefix("right ").replace("wide sideslip", "wide slip")
    )
    canvas.text(
        (rect.centre[0], rect.bottom - 10),
        fitted(words, TINY, rect.width - 2),
        NIGHT if ink != FAINT else FAINT,
        TINY,
        CENTRE,
    )
    if card.name == plane.planned and DONE in draft.decision.actions:
        if hovered:
            ui.tip("Click it again to fly the move.", card.name.capitalize())
        draft.given = [DONE] if pointer.clicked(name) else draft.given
    elif hovered and not legal:
        chosen = "A card is already chosen. Undo to change it."
        ui.tip(chosen if plane.planned else draft.why_not(card.name), card.name.capitalize())
    draft.point_at(card.name, hovered, legal and pointer.clicked(name))
