"""The list of what can be given orders in a battle. Aircraft that are alike share a line."""

from imgui_bundle import imgui

from campaign.state.game import battle_of
from campaign.text.carrier import direction
from campaign.text.carrier.choices import ready_strike
from campaign.text.carrier.situation import whereabouts
from campaign.text.chart.hints import order_text
from campaign.window import widgets as ui
from campaign.window.art.aircraft import plane as draw_plane
from campaign.window.art.aircraft import weapon
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Rect, fitted, measure
from campaign.window.carrier.decks import bundles
from campaign.window.carrier.tips import planes_tip
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import GOLD, QUIET, SMALL, STEEL, TEXT, TINY
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import Plane
from tactical.core.topics import Topic

ROW = 26
STEPPERS = 56
IN_A_RAID = (Topic.ENTRY, Topic.INTERCEPT)


def _lines(battle: CarrierBattle, draft: DraftOrders) -> list[list[Plane]]:
    planes = [battle.plane_named[unit] for unit in draft.offers if unit in battle.plane_named]
    singly = draft.decision.topic is Topic.PLAN_MOVE
    if singly:
        return [[plane] for plane in planes]
    if draft.decision.topic not in IN_A_RAID:
        return bundles(planes)
    by_orders: dict[str, list[Plane]] = {}
    for plane in planes:
        by_orders.setdefault(_proposed(draft, plane.name), []).append(plane)
    return [bundle for alike in by_orders.values() for bundle in bundles(alike)]


def _proposed(draft: DraftOrders, name: str) -> str:
    orders = draft.proposed.get(name, [])
    if draft.decision.topic in IN_A_RAID:
        return direction.orders_in_brief(orders)
    return order_text(orders) if orders else ""


def _others(battle: CarrierBattle, draft: DraftOrders) -> list[str]:
    """The ships and strikes that can be given orders. The helm has buttons of its own."""
    if draft.decision.topic is Topic.SEA_PLOT:
        return []
    units = [unit for unit in draft.offers if unit not in battle.plane_named]
    return [unit for unit in units if draft.offers[unit][0].verb != "helm"]


def roster_height(draft: DraftOrders) -> float:
    battle = battle_of(draft.game)
    assert isinstance(battle, CarrierBattle)
    groups = _lines(battle, draft)
    others = len(_others(battle, draft))
    quick_picks = 1 if draft.decision.topic in (Topic.DECK_ORDERS, *IN_A_RAID) else 0
    headings = len({group[0].deck for group in groups}) + quick_picks
    return ROW * (len(groups) + others + headings) + 12


def roster(battle: CarrierBattle, draft: DraftOrders) -> None:
    groups = _lines(battle, draft)
    if draft.decision.topic in (Topic.DECK_ORDERS, *IN_A_RAID):
        _quick_picks(battle, draft, [plane for group in groups for plane in group])
    with ui.region("units", scrolls=True):
        for unit in _others(battle, draft):
            _ship_or_strike(battle, draft, unit)
        for deck in battle.decks:
            own = [group for group in groups if group[0].deck == deck.id]
            if own:
                ui.text(deck.name, QUIET, TINY)
            for group in own:
                _planes(battle, draft, group)


def _picks(
    battle: CarrierBattle, draft: DraftOrders, planes: list[Plane]
) -> dict[str, tuple[list[Plane], str]]:
    """The groups that one button picks: each one's label, aircraft and explanation."""

    def able(verb: str) -> list[Plane]:
        return [p for p in planes if any(offer.verb == verb for offer in draft.offers[p.name])]

    def carrying(load: Payload) -> list[Plane]:
        return [plane for plane in planes if plane.load is load]

    if draft.decision.topic is Topic.ENTRY:
        return {
            "Bombs": (carrying(Payload.BOMB), "All that carry bombs."),
            "Torpedoes": (carrying(Payload.TORPEDO), "All that carry torpedoes."),
            "The escort": (carrying(Payload.NONE), "All the fighters."),
        }
    if draft.decision.topic is Topic.INTERCEPT:
        return {
            "The CAP": ([p for p in planes if p.status is Status.CAP], "All that are in the air."),
            "Fighters on deck": (able("scramble"), "All that could scramble."),
        }
    on_deck = [p for p in able("cap") + able("launch") if p.status is Status.DECK]
    fighters = [plane for plane in on_deck if battle.aircraft(plane).is_fighter]
    strike = [battle.plane_named[name] for name in ready_strike(battle, draft.decision)]
    return {
        "Fighters on deck": (fighters, "For CAP, or as escort."),
        "A strike": (strike, "All that could fly, with the fighters on deck as escort."),
        "The hangars": (able("spot"), "All that could be spotted."),
    }


def _quick_picks(battle: CarrierBattle, draft: DraftOrders, planes: list[Plane]) -> None:
    with ui.tight():
        imgui.align_text_to_frame_padding()
        ui.tip_line("Pick", QUIET, TINY)
        for label, (chosen, about) in _picks(battle, draft, planes).items():
            names = list(dict.fromkeys(plane.name for plane in chosen))
            imgui.same_line()
            barred = "" if names else "There are none now."
            if ui.button(label, about, style=TINY, barred=barred, name=f"pick: {label}"):
                draft.picked = names


def _ship_or_strike(battle: CarrierBattle, draft: DraftOrders, unit: str) -> None:
    clicked, rect, canvas = ui.row(f"unit: {unit}", ROW, unit in draft.picked)
    if clicked:
        draft.toggle([unit])
    ship, y = (
        next((target for target in battle.targets if target.name == unit), None),
        rect.centre[1],
    )
    if ship:
        profile(canvas, (rect.x + 21, y - 2), ship.kind, 40, STEEL)
    canvas.text((rect.x + 47, y), fitted(unit, SMALL, rect.width - 160), TEXT, SMALL)
    aside = battle.tables[ship.table].name if ship else "can be held"
    canvas.text((rect.right, y), fitted(aside, TINY, 108), QUIET, TINY, RIGHT)


def _planes(battle: CarrierBattle, draft: DraftOrders, planes: list[Plane]) -> None:
    first, names = planes[0], [plane.name for plane in planes]
    picked = [name for name in names if name in draft.picked]
    clicked, rect, canvas = ui.row(f"unit: {first.name}", ROW, bool(picked))
    if ui.curious():
        planes_tip(battle, planes)
    if clicked:
        draft.toggle(names)
    if not ui.in_sight(rect.inset(0, -2 * ROW)):
        return
    at = rect.x + 13, rect.centre[1]
    draw_plane(canvas, at, 0, 22, battle.aircraft(first), first.side)
    weapon(canvas, at, 0, 22, first.load)
    count = f"{len(picked)} of {len(names)}" if 0 < len(picked) < len(names) else len(names)
    words = first.name if draft.decision.topic is Topic.PLAN_MOVE else f"{count} {first.type}"
    end = canvas.text((rect.x + 32, at[1]), words, TEXT, SMALL)
    right = rect.right - STEPPERS if len(names) > 1 else rect.right
    proposed = [_proposed(draft, name) for name in names if name in draft.proposed]
    more = "…" if len(set(proposed)) > 1 else ""
    aside = proposed[0] + more if proposed else whereabouts(first)
    if measure("…", TINY)[0] < right - end - 10:
        canvas.text(
            (right, at[1]),
            fitted(aside, TINY, right - end - 10),
            GOLD if proposed else QUIET,
            TINY,
            RIGHT,
        )
    if len(names) > 1:
        _steppers(rect, draft, names, picked)


def _steppers(rect: Rect, draft: DraftOrders, names: list[str], picked: list[str]) -> None:
    after = imgui.get_cursor_screen_pos()
    unpicked = [name for name in names if name not in picked]
    for x, sign, about, units in (
        (rect.right - 49, "\N{MINUS SIGN}", "Pick one fewer.", picked[-1:]),
        (rect.right - 24, "+", "Pick one more.", unpicked[:1]),
    ):
        imgui.set_cursor_screen_pos((x, rect.y + 3))
        with ui.tight(0, 2):
            if ui.button(sign, about, width=22, name=f"{sign} {names[0]}"):
                draft.toggle(units)
    imgui.set_cursor_screen_pos(after)
