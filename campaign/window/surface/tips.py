"""The tooltip of the ship under the mouse: its card, and the picked ships' chances against it."""

from campaign.text.surface import situation, tips
from campaign.window import widgets as ui
from campaign.window.pointer import pointer
from campaign.window.surface import cards
from campaign.window.surface.order_input import OrderInput
from campaign.window.theme import FAINT, GOLD, QUIET, SMALL_BOLD, TEXT, TINY
from tactical.core.decision import Action
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface import previews
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.torpedo_orders import LAUNCHES

MOST_SHOTS = 4


def about_ship(known: SurfaceBattle, side: Side, ship: Ship, inputs: OrderInput | None) -> None:
    aiming = inputs is not None and ship.side is not side and bool(inputs.picked)
    if not (pointer.resting or pointer.idle or aiming):
        return
    with ui.tooltip():
        cards.in_a_tip(known, ship)
        if seen := tips.how_seen(known, side, ship):
            ui.tip_line(seen, QUIET, TINY)
        if inputs and aiming and ship.status is AFLOAT:
            _against(inputs, ship)
        elif inputs and ship.status is AFLOAT:
            firing = inputs.topic is Topic.GUN_ORDERS
            for shot in inputs.plan.shots.get(ship.name, []) if firing else []:
                _shot(known, f"{shot.battery.capitalize()} at {shot.target}", shot)
            if ship.side is not side and (own := known.afloat(side)):
                ui.tip_line(tips.seen_from(own, ship), QUIET, TINY)


def _against(inputs: OrderInput, target: Ship) -> None:
    known, orders, ships = inputs.plan.game, inputs.at_ship(target), inputs.ships
    if launches := [order for order in orders if order.verb in LAUNCHES]:
        _launches(inputs.known, launches)
    else:
        for ship in [known.ships[each.id] for each in ships[:MOST_SHOTS]]:
            shots = [
                previews.shot_preview(known, ship, b, target) for b in known.card(ship).batteries
            ]
            able = [shot for shot in shots if not shot.refusal] or shots[:1]
            for shot in able[: None if len(ships) == 1 else 1]:
                what = shot.battery.capitalize() if len(ships) == 1 else ship.name
                _shot(known, what, shot, len(ships) <= 2)
    if orders:
        ui.tip_line(tips.CLICKS[orders[0].verb], GOLD, TINY)
    elif inputs.topic is Topic.TORPEDO_ORDERS and ships:
        ui.tip_line(tips.no_tubes_bear(ships), FAINT, TINY)


def _launches(known: SurfaceBattle, orders: list[Action]) -> None:
    for order in orders[:MOST_SHOTS]:
        ui.tip_line(f"{order.unit}: {situation.torpedo_shot(known, order)}.", TEXT, TINY)
    pointer.rule = "surface rule 13"


def _shot(
    known: SurfaceBattle, what: str, shot: previews.ShotPreview, in_full: bool = True
) -> None:
    color = FAINT if shot.refusal else TEXT
    ui.tip_line(f"{what}, {tips.shot_chance(known, shot)}", color, SMALL_BOLD)
    if in_full and not shot.refusal:
        ui.tip_line(tips.shot_in_full(shot), QUIET, TINY)
    pointer.rule = "surface rule 12" if known.fixed.salvo else "surface rule 11"
