"""Surface rules 3 and 4: a side's orders for the move. All but a plot stand until changed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Actions, Offer
from tactical.core.steps import CitedReason, Reason
from tactical.core.topics import Topic
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import LEGS, HelmLimits, Leg, legs_of, run_of
from tactical.surface.pieces import DIAMOND, NOBODY, Division
from tactical.surface.rules import torpedo_orders
from tactical.surface.rules.bridge_orders import BridgeOrders, order_key, own_division, own_ship
from tactical.surface.rules.divisions import is_free
from tactical.surface.rules.formations import formations_of, set_formation
from tactical.surface.rules.movement import FULL_SPEED, hazard_on, intended_legs
from tactical.surface.rules.ship_orders import (
    HELP_VERBS,
    SHIP_VERBS,
    help_offers,
    order_ship,
    ship_offers,
    why_not_help,
    why_not_order_ship,
)
from tactical.surface.sea import COURSES, heading_of

KNOTS: Final = tuple([str(knots) for knots in range(FULL_SPEED + 1)])
SIGNALS: Final = ("radio", "lamp", "nothing")
WAYS: Final[dict[str, int]] = {"port": -1, "starboard": 1}
PLAIN: Final = (
    *("course", "withdraw", "speed", "smoke", "clear"),
    *("together", "succession", "signal", "lay"),
)
STEERING: Final = ("course", "withdraw", *LEGS)
DIVISION_VERBS: Final = (
    *(*STEERING, "speed", "evade", "steady"),
    *("form", "together", "succession", "smoke", "clear", "signal"),
)


def takes_orders(game: SurfaceBattle, division: Division) -> bool:
    return not division.asleep and is_free(game, game.leader(division))


def _reformed(game: SurfaceBattle, division: Division) -> bool:
    """Whether a change of formation forbids a change of course, as in the First World War."""
    given = game.bridge(division.side).given
    return game.fixed.first_war and order_key("form", division.name) in given


def _leg_offers(division: Division, helm: HelmLimits) -> list[Offer]:
    legs, offers = legs_of(division.plot), []
    left = helm.most - run_of(legs)
    if left > 0 and (not legs or legs[-1][1]):
        offers.append(Offer("ahead", division.name, KNOTS[1 : left + 1]))
    ways = [name for name, way in WAYS.items() if legs and not helm.why_not_turn(legs, way)]
    return [*offers, Offer("turn", division.name, tuple(ways))] if ways else offers


def _division_offers(game: SurfaceBattle, division: Division) -> list[Offer]:
    name, offers = division.name, []
    cards = [game.fixed.cards[index] for index in division.ships]
    if division.errand:
        offers.append(Offer("recall", name))
    elif takes_orders(game, division):
        if not _reformed(game, division):
            offers += _leg_offers(division, game.helm(division))
        if not division.plot:
            offers.append(Offer("speed", name, KNOTS[: min([card.speed for card in cards]) + 1]))
            if not _reformed(game, division):
                offers.append(Offer("course", name, COURSES))
                offers += [] if division.withdrawing else [Offer("withdraw", name)]
            if not game.fixed.salvo and all(card.evades for card in cards):
                offers.append(Offer("steady" if division.evading else "evade", name))
        if len(cards) > 1:
            offers.append(Offer("succession" if division.together else "together", name))
            if not (game.fixed.first_war and _is_turning(game, division)):
                offers.append(Offer("form", name, formations_of(game)))
        if game.fixed.salvo:
            offers.append(Offer("signal", name, SIGNALS))
    if not division.asleep and (division.smoke or any(card.light for card in cards)):
        offers.append(Offer("clear" if division.smoke else "smoke", name))
    return offers


def _is_turning(game: SurfaceBattle, division: Division) -> bool:
    steered = division.plot or division.withdrawing
    return bool(steered) or division.course != game.leader(division).heading


@dataclass(frozen=True)
class PlotOrders(BridgeOrders):
    def topic(self) -> Topic:
        return Topic.PLOT_ORDERS

    def rule(self) -> str:
        return "surface rule 3"

    def prompt(self, game: SurfaceBattle) -> str:
        text = "Give your orders for the move. Those not changed will stand."
        for division in game.commanded(self.side) if game.fixed.islands or game.minefields else []:
            if ahead := hazard_on(game, game.leader(division), intended_legs(game, division)):
                text += f" {division.name} is heading for {ahead}."
        return text

    def repeats(self, verb: str) -> bool:
        return verb in LEGS or verb in torpedo_orders.LAUNCHES

    def is_plain(self, verb: str) -> bool:
        return verb in PLAIN

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        offers: list[Offer] = []
        spare_ships = []
        for division in game.commanded(self.side):
            offers += _division_offers(game, division)
            for index in division.ships if takes_orders(game, division) else []:
                ship = game.ships[index]
                offers += ship_offers(game, ship, division)
                if ship.towing == NOBODY and not (division.plot or division.errand):
                    spare_ships.append(ship)
        offers += help_offers(game, self.side, spare_ships)
        if game.fixed.salvo:
            offers += torpedo_orders.launch_offers(game, game.afloat(self.side))
        return offers

    def remaining(self, game: SurfaceBattle, actions: Actions, taken: Action) -> list[Offer]:
        if taken.verb in torpedo_orders.TORPEDO_VERBS:
            return torpedo_orders.after_launch(game, actions.offers, game.ship_named(taken.unit))
        if taken.verb in ("course", "withdraw") and game.fixed.first_war:
            return self.offers(game)
        return super().remaining(game, actions, taken)

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        if action.verb in torpedo_orders.TORPEDO_VERBS:
            torpedo_orders.obey_launch(game, action)
        elif action.verb in SHIP_VERBS or action.verb in HELP_VERBS:
            order_ship(game, action)
        else:
            _order_division(game, game.division_named(self.side, action.unit), action)

    def refusal(self, game: SurfaceBattle, action: Action) -> Reason:
        verb = action.verb
        if reason := super().refusal(game, action):
            return reason
        if verb in torpedo_orders.TORPEDO_VERBS and not game.fixed.salvo:
            return CitedReason(
                "torpedoes are launched after the guns have fired", "surface rule 13"
            )
        if verb in torpedo_orders.TORPEDO_VERBS:
            return torpedo_orders.launch_refusal(game, self.side, action)
        if verb in HELP_VERBS:
            return why_not_help(game, self.side, action)
        ship, division = (
            own_ship(game, self.side, action.unit),
            own_division(game, self.side, action.unit),
        )
        if ship and verb in SHIP_VERBS:
            return _why_no_orders(game, game.division_of(ship)) or why_not_order_ship(
                game, ship, verb
            )
        if division and verb in DIVISION_VERBS:
            return _why_not_order(game, division, action)
        if ship and verb in DIVISION_VERBS:
            return CitedReason(
                f"give that order to its division, {game.division_of(ship).name}", "surface rule 4"
            )
        return ""


def _why_no_orders(game: SurfaceBattle, division: Division) -> Reason:
    leader = game.leader(division)
    if division.asleep:
        return CitedReason("it has not yet taken alarm", "surface rule 9")
    if leader.broken:
        return CitedReason("its morale has broken", "surface rule 14")
    return "" if is_free(game, leader) else CitedReason("it cannot be steered", "surface rule 14")


def _why_not_order(game: SurfaceBattle, division: Division, action: Action) -> Reason:
    verb, cards = action.verb, [game.fixed.cards[index] for index in division.ships]
    if verb in ("smoke", "clear") and not division.asleep:
        light = any(card.light for card in cards)
        return "" if light else CitedReason("only light ships make smoke", "surface rule 7")
    if reason := _why_no_orders(game, division):
        return reason
    if division.errand:
        return CitedReason("it must first be recalled from its errand", "surface rule 6")
    if verb == "signal":
        return (
            ""
            if game.fixed.salvo
            else CitedReason("only the salvo rules have signals", "surface rule 9")
        )
    if verb in ("form", "together", "succession") and len(cards) == 1:
        return CitedReason("a ship by itself has no formation", "surface rule 4")
    if verb == "form" and action.target == DIAMOND and game.fixed.salvo:
        return CitedReason("only the straddle rules have the diamond", "surface rule 4")
    if verb in ("evade", "steady") and (game.fixed.salvo or not all(card.evades for card in cards)):
        return "only cruisers and smaller ships evade, and only under the straddle rules"
    turning = verb == "form" and game.fixed.first_war and _is_turning(game, division)
    if turning or (verb in STEERING and _reformed(game, division)):
        return CitedReason(
            "it cannot change its formation and its course at once", "surface rule 4"
        )
    if verb == "speed" and not division.plot:
        return f"its slowest ship makes {min([card.speed for card in cards])} knots"
    return _why_not_plot(game.helm(division), legs_of(division.plot), action)


def _why_not_plot(helm: HelmLimits, legs: list[Leg], action: Action) -> str:
    if action.verb == "turn":
        return helm.why_not_turn(legs, WAYS[action.target]) if action.target in WAYS else ""
    if action.verb == "ahead" and (not legs or legs[-1][1]):
        left = helm.most - run_of(legs)
        return f"it can make at most {helm.most} knots in this move, and has {left} left"
    begun = legs and (action.verb in STEERING or action.verb in ("speed", "evade", "steady"))
    return "its plot is begun; undo that to give another" if begun else ""


def _order_division(game: SurfaceBattle, division: Division, action: Action) -> None:
    verb, target = action.verb, action.target
    if verb == "course":
        division.course, division.withdrawing = heading_of(COURSES.index(target)), False
    elif verb == "speed":
        division.speed = int(target)
    elif verb in LEGS:
        division.plot += target if verb == "ahead" else "D" if WAYS[target] > 0 else "S"
        division.withdrawing = False
    elif verb == "recall":
        division.errand, division.mark = "", NOBODY
    elif verb == "withdraw":
        division.withdrawing = True
    elif verb == "form":
        set_formation(division, target, game.leader(division).heading)
    elif verb == "signal":
        division.signal = target
    elif verb in ("smoke", "clear"):
        division.smoke = verb == "smoke"
    elif verb in ("evade", "steady"):
        division.evading = verb == "evade"
    else:
        division.together = verb == "together"
