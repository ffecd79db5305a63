"""Surface rules 4, 5, 6 and 15: the orders for the move that go to one ship, not a division."""

from __future__ import annotations

from typing import Final

from tactical.core.decision import Action, Offer
from tactical.core.sides import Side
from tactical.core.steps import CitedReason, Reason
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import NOBODY, Division, Ship
from tactical.surface.rules.bridge_orders import own_ship
from tactical.surface.rules.divisions import fall_out, join, joinable, may_detach
from tactical.surface.rules.errands import has_survivors, send
from tactical.surface.rules.tows import can_tow, needs_a_tow, slip_tow
from tactical.surface.sea import KNOT

SHIP_VERBS: Final = ("lay", "detach", "slip", "join", "stream", "recover", "ram")
# The unit of these orders is the ship in need, and the target is the ship that is sent.
HELP_VERBS: Final = ("tow", "rescue")


def ship_offers(game: SurfaceBattle, ship: Ship, division: Division) -> list[Offer]:
    """One ship's offers. Once its division's plot is begun, it can only lay mines."""
    offers = [Offer("lay", ship.name)] if ship.mines else []
    if division.plot:
        return offers
    if may_detach(game, ship):
        offers.append(Offer("detach", ship.name))
    if ship.towing != NOBODY:
        offers.append(Offer("slip", ship.name))
    elif len(division.ships) == 1 and not division.errand and (near := joinable(game, ship)):
        offers.append(Offer("join", ship.name, tuple([each.name for each in near])))
    if ship.sweeps:
        offers.append(Offer("recover" if ship.sweeping else "stream", ship.name))
    if not game.fixed.salvo and ship.towing == NOBODY:
        reach = game.rules.errands.rams_within * game.top_speed(ship) * KNOT
        close = [game.reports[i] for i in division.sees if ship.yards_to(game.reports[i]) <= reach]
        if close:
            offers.append(Offer("ram", ship.name, tuple([other.name for other in close])))
    return offers


def help_offers(game: SurfaceBattle, side: Side, spare_ships: list[Ship]) -> list[Offer]:
    """The offers to send one of the spare ships to tow a ship or to rescue its survivors."""
    offers = []
    sent = [division.mark for division in game.commanded(side) if division.errand]
    for ship in game.ships:
        if ship.side is side and ship.id not in sent:
            verb = "rescue" if has_survivors(game, ship) else "tow"
            if verb == "rescue" or needs_a_tow(game, ship):
                able = [h.name for h in spare_ships if verb == "rescue" or can_tow(game, h, ship)]
                offers += [Offer(verb, ship.name, tuple(able))] if able else []
    return offers


def order_ship(game: SurfaceBattle, action: Action) -> None:
    verb, ship = action.verb, game.ship_named(action.unit)
    if verb in HELP_VERBS:
        send(game, game.ship_named(action.target), verb, ship)
    elif verb == "lay":
        ship.laying = True
    elif verb == "detach":
        fall_out(game, ship)
    elif verb == "slip":
        slip_tow(game, ship)
    elif verb == "join":
        join(game, ship, game.division_named(ship.side, action.target))
    elif verb == "ram":
        send(game, ship, "ram", game.ship_named(action.target))
    else:
        ship.sweeping = verb == "stream"


def why_not_order_ship(game: SurfaceBattle, ship: Ship, verb: str) -> Reason:
    """Why a ship whose division takes orders cannot be given this one."""
    division, rules = game.division_of(ship), game.rules
    if verb == "lay":
        return CitedReason("it has no mines to lay", "surface rule 15")
    if verb in ("stream", "recover") and not ship.sweeps:
        return CitedReason("it has no sweeps", "surface rule 15")
    if verb == "ram" and game.fixed.salvo:
        return CitedReason("only the straddle rules have ramming", "surface rule 5")
    if division.plot:
        return "its division's plot is begun; undo that first"
    if verb in ("stream", "recover"):
        return CitedReason(
            f"its sweeps are already {'out' if ship.sweeping else 'in'}", "surface rule 15"
        )
    if verb == "slip":
        return CitedReason("it has no ship in tow", "surface rule 6")
    if verb == "detach" and len(division.ships) == 1:
        return CitedReason("it is already by itself", "surface rule 4")
    if verb == "detach":
        return CitedReason(
            f"a ship leaves its division only when damage has made it "
            f"{rules.formations.lagging} knots slower than the rest",
            "surface rule 4",
        )
    if ship.towing != NOBODY:
        return CitedReason("it must first slip its tow", "surface rule 6")
    if verb == "ram":
        moves = rules.errands.rams_within
        return CitedReason(
            f"it can ram only an enemy in sight, and within {moves} moves", "surface rule 5"
        )
    return CitedReason(
        f"only a lone ship joins a division: one within {rules.formations.joins_within:,} yards, "
        "that has room, that it can keep up with, and that has no plot or errand",
        "surface rule 4",
    )


def why_not_help(game: SurfaceBattle, side: Side, action: Action) -> Reason:
    if action.unit not in game.fixed.ids:
        return ""
    ship, helper = game.ship_named(action.unit), own_ship(game, side, action.target)
    if ship.side is not side:
        reason = "a side can help only its own ships"
    elif action.verb == "rescue" and not game.fixed.salvo:
        reason = "only the salvo rules have survivors"
    elif action.verb == "rescue" and not has_survivors(game, ship):
        reason = "it has no survivors in the water"
    elif action.verb == "tow" and not needs_a_tow(game, ship):
        reason = "only a ship that cannot move, and has no tug, is taken in tow"
    elif action.verb == "tow" and helper and helper is not ship and not can_tow(game, helper, ship):
        ratio = game.rules.errands.tow_ratio
        reason = f"{helper.name} can tow only a ship of up to {ratio} times its defence factor"
    elif ship.id in [division.mark for division in game.commanded(side) if division.errand]:
        reason = "a ship has already been sent"
    else:
        reason = "the ship that is sent must take orders, and have no plot, errand or tow"
    return CitedReason(reason, "surface rule 6")
