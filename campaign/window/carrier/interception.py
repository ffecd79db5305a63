"""Meeting a raid: the contacts and the fighters' stations on the table, and the helm's buttons."""

from functools import lru_cache

from imgui_bundle import imgui

from campaign.text.carrier import direction
from campaign.window import widgets as ui
from campaign.window.art import aircraft as art
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, Rect, between, measure
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, GOLD, NIGHT, QUIET, SMALL_BOLD, TINY, TINY_BOLD, faded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.previews import sent_out
from tactical.carrier.rules.groups import ENTRY_BEARINGS, flagship
from tactical.core.decision import Action
from tactical.core.geometry import Pose, forward

FIGHTER_SIZE, LINE = 22, 18
LABEL_ROOM = 120  # millimetres on the table


def approaches(known: CarrierBattle, table: CarrierTable) -> dict[str, Point]:
    """Where on the table to mark each way in that a raid could take, by its name."""
    if layout := known.charts.data.layouts.get(table.layout):
        islands = {name: island.approach for name, island in layout.islands.items()}
        if all(contact.entry in islands for contact in table.contacts):
            return {contact.entry: islands[contact.entry] for contact in table.contacts}
    x, y, course = _centre(known, table)
    reach = known.charts.rules.strikes.entry_distance
    return {
        way: forward((x, y, (course + turn) % 360), reach)[:2]
        for way, turn in ENTRY_BEARINGS.items()
    }


def _centre(known: CarrierBattle, table: CarrierTable) -> Pose:
    if not table.ashore:
        return flagship(known, table).pose
    x, y = Rect.holding([(site.x, site.y) for site in known.standing(table)]).centre
    return round(x), round(y), 0


def in_view(known: CarrierBattle, table: CarrierTable) -> list[Point]:
    """The points to keep in view, so that the label of each way in is whole."""
    ways = approaches(known, table).values()
    return [(x + aside, y) for x, y in ways for aside in (-LABEL_ROOM, LABEL_ROOM)]


def draw_interception(
    camera: Camera, known: CarrierBattle, table: CarrierTable, draft: DraftOrders
) -> None:
    canvas = Canvas()
    ways = {way: camera.to_screen(*at) for way, at in approaches(known, table).items()}
    centre = camera.to_screen(*_centre(known, table)[:2])
    for way in dict.fromkeys(contact.entry for contact in table.contacts):
        if at := ways.get(way):
            toward = centre if way in ENTRY_BEARINGS else (at[0], centre[1])  # of an island
            canvas.arrow([at, between(at, toward, 0.7)], faded(ALARM, 0.45), 3)
    _draw_stations(canvas, camera, known, draft)
    for way, at in ways.items():
        lines = [direction.contact_label(each) for each in table.contacts if each.entry == way]
        if lines or draft.verb_for(way):
            _draw_way(canvas, at, way, lines, draft)


def _draw_way(canvas: Canvas, at: Point, way: str, lines: list[str], draft: DraftOrders) -> None:
    """Draws a way in with a line for each of its contacts. Picked fighters can be sent to it."""
    title, lit = direction.way_label(way), bool(draft.verb_for(way))
    width = max(measure(words, SMALL_BOLD)[0] for words in (title, *lines)) + 20
    rect = Rect.around(at, width, 26 + LINE * len(lines))
    hovered = pointer.over(f"way: {way}", rect)
    canvas.box(rect, NIGHT, 13)
    canvas.frame(rect, GOLD if lit else ALARM, 13, 2 if hovered and lit else 1)
    canvas.text((at[0], rect.y + 13), title, QUIET, TINY_BOLD, CENTRE)
    for number, words in enumerate(lines, 1):
        canvas.text((at[0], rect.y + 12 + LINE * number), words, ALARM, SMALL_BOLD, CENTRE)
    if hovered and lines:
        ui.tip(direction.ABOUT_CONTACT)
    draft.point_at(way, hovered, pointer.clicked(f"way: {way}"))


def _draw_stations(
    canvas: Canvas, camera: Camera, known: CarrierBattle, draft: DraftOrders
) -> None:
    """Draws each fighter where the orders given and proposed would send it."""
    lines: dict[object, list[Plane]] = {}
    for plane in _stations(draft, tuple(draft.proposal)):
        was, at = known.planes[plane.id], camera.to_screen(plane.x, plane.y)
        picked = plane.name in draft.picked
        canvas.dashes(camera.to_screen(was.x, was.y), at, faded(GOLD, 0.7 if picked else 0.2))
        if picked:
            canvas.disc(at, FIGHTER_SIZE * 0.6, faded(GOLD, 0.45))
        art.plane(canvas, at, plane.heading, FIGHTER_SIZE, known.aircraft(plane), plane.side, 0.75)
        lines.setdefault((plane.meets, plane.reach), []).append(plane)
    for planes in lines.values():
        box = Rect.holding([camera.to_screen(plane.x, plane.y) for plane in planes])
        words = direction.station_label(planes)
        canvas.caption((box.centre[0], box.bottom + FIGHTER_SIZE), words, GOLD, TINY_BOLD)


@lru_cache(maxsize=1)
def _stations(draft: DraftOrders, proposal: tuple[Action, ...]) -> list[Plane]:
    """Cached, because it is asked for in every frame."""
    assert isinstance(draft.battle, CarrierBattle)
    return sent_out(draft.battle, list(proposal))


def helm_buttons(draft: DraftOrders) -> None:
    """Draws a button for each standing order, with the proposed one lit."""
    offer = next((each for each in draft.decision.actions.offers if each.verb == "helm"), None)
    if offer is None:
        return
    with ui.tight():
        imgui.align_text_to_frame_padding()
        ui.tip_line(direction.HELM, QUIET)
        for target in offer.targets:
            (label, about), order = (
                direction.HELM_ORDERS[target],
                Action("helm", offer.unit, target),
            )
            imgui.same_line()
            if ui.button(
                label, about, style=TINY, lit=order in draft.proposal, name=f"order: helm {target}"
            ):
                draft.given = [order]
            draft.considering = target if ui.attended() else draft.considering
