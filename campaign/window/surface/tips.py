"""What is said of the ship under the mouse: its card, and the picked ships' chances against it."""

from campaign.text.surface import situation
from campaign.window import widgets as ui
from campaign.window.pointer import pointer
from campaign.window.surface import cards
from campaign.window.surface.conn import Conn
from campaign.window.theme import FAINT, GOLD, QUIET, SMALL_BOLD, TEXT, TINY
from tactical.core.decision import Action
from tactical.core.names import listed
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface import aids
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.torpedo_orders import LAUNCHES

MOST_SHOTS = 4
CLICKS = {
    "aim": "Click to aim the main guns, or with Shift the lesser ones.",
    "secondary": "Click to aim the lesser guns.",
    "launch": "Click to launch all that bear, or with Shift one set of tubes.",
    "loose": "Click to launch one set of tubes.",
    "press": "Click to press the attack home, or with Shift to stand off.",
    "stand-off": "Click to attack, standing off.",
}


def about_ship(known: SurfaceBattle, side: Side, ship: Ship, conn: Conn | None) -> None:
    aiming = conn is not None and ship.side is not side and bool(conn.picked)
    if not (pointer.resting or pointer.idle or aiming):
        return
    with ui.tooltip():
        cards.in_a_tip(known, ship)
        if ship.side is not side and situation.by_radar_alone(known, ship):
            ui.tip_line("Held by radar alone (surface rule 9).", QUIET, TINY)
        elif known.night and ship.status is AFLOAT and known.is_lit(ship) and not known.over:
            ui.tip_line("Lit up: it is seen from afar, and easier to hit.", QUIET, TINY)
        if conn and aiming and ship.status is AFLOAT:
            _against(conn, ship)
        elif conn and ship.status is AFLOAT:
            for shot in (
                conn.plan.shots.get(ship.name, []) if conn.topic is Topic.GUN_ORDERS else []
            ):
                _shot(known, f"{shot.battery.capitalize()} at {shot.target}", shot)
            if ship.side is not side and (own := known.afloat(side)):
                nearest = min(own, key=ship.yards_to)
                ui.tip_line(f"From {nearest.name}: {situation.fix(nearest, ship)}", QUIET, TINY)


def _against(conn: Conn, target: Ship) -> None:
    known, orders, ships = conn.plan.game, conn.at_ship(target), conn.ships
    if launches := [order for order in orders if order.verb in LAUNCHES]:
        _launches(conn.known, launches)
    else:
        for ship in [known.ships[each.id] for each in ships[:MOST_SHOTS]]:
            shots = [aids.prospect(known, ship, b, target) for b in known.card(ship).batteries]
            able = [shot for shot in shots if not shot.refusal] or shots[:1]
            for shot in able[: None if len(ships) == 1 else 1]:
                what = shot.battery.capitalize() if len(ships) == 1 else ship.name
                _shot(known, what, shot, len(ships) <= 2)
    if orders:
        ui.tip_line(CLICKS[orders[0].verb], GOLD, TINY)
    elif conn.topic is Topic.TORPEDO_ORDERS and ships:
        names = listed([ship.name for ship in ships])
        ui.tip_line(f"No loaded tubes of {names} bear and reach (surface rule 13).", FAINT, TINY)


def _launches(known: SurfaceBattle, orders: list[Action]) -> None:
    for order in orders[:MOST_SHOTS]:
        ui.tip_line(f"{order.unit}: {situation.torpedo_shot(known, order)}.", TEXT, TINY)
    pointer.rule = "surface rule 13"


def _shot(known: SurfaceBattle, what: str, shot: aids.Prospect, in_full: bool = True) -> None:
    result = "to hit" if known.stage.salvo else "to straddle"
    chance = shot.refusal or f"{shot.chance:.0%} {result}"
    ui.tip_line(f"{what}, {shot.yards:,} yd: {chance}", FAINT if shot.refusal else TEXT, SMALL_BOLD)
    if in_full and not shot.refusal:
        lighting = ". That is before any star shell or searchlight." * ("unlit" in shot.modifiers)
        ui.tip_line(situation.reckoning(shot) + lighting, QUIET, TINY)
    pointer.rule = "surface rule 12" if known.stage.salvo else "surface rule 11"
