"""The computer's orders for a move."""

from __future__ import annotations

from typing import Final

from tactical.core.decision import DONE, Action, Actions, Offer
from tactical.core.geometry import length
from tactical.core.sides import Side
from tactical.surface.ai.divisions import is_spent
from tactical.surface.ai.doctrine import Doctrine
from tactical.surface.ai.maneuvers import WantedCourse, eased
from tactical.surface.ai.navigator import Navigator
from tactical.surface.ai.tactics import Tactics
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import DIAMOND, LINE_AHEAD, Division, Ship
from tactical.surface.rules.divisions import is_free, lags
from tactical.surface.rules.movement import line_of_retreat, retreat_legs
from tactical.surface.sea import COURSES, course_of

SWEEPS_WITHIN: Final = 6000
SALVAGES_WITHIN: Final = 12_000


class Plotter:
    def __init__(self, game: SurfaceBattle, side: Side, legal: Actions, doctrine: Doctrine) -> None:
        self.game = game
        self.side = side
        self.legal = legal
        self.doctrine = doctrine
        self.tactics = Tactics(game, side, doctrine)
        self.navigator = Navigator(game, doctrine, self.tactics.assessment.contacts)
        self.engaged = self.tactics.assessment.in_sight
        self.orders: list[Action] = []

    def order(self, verb: str, unit: str, target: str = "") -> bool:
        action = Action(verb, unit, target)
        allowed = self.legal.allows(action)
        if allowed:
            self.orders.append(action)
        return allowed

    def plot(self) -> list[Action]:
        """The orders for the move. An order that makes a new division is returned alone, so that
        the new division is steered when the computer is asked again."""
        if self._send_one_off():
            return self.orders
        game, steered = self.game, []
        for division in self.tactics.divisions():
            free = is_free(game, game.leader(division)) and not (division.errand or division.asleep)
            if free and (not division.withdrawing or self.tactics.should_withdraw(division)):
                steered.append(division)
                continue
            self.navigator.stands_on(division)
            if not division.errand:
                self._set_smoke(division, self.engaged and division.withdrawing)
            elif self.engaged and division.errand != "ram":
                self.order("recall", division.name)
        for division in steered:
            if division.withdrawing or self.tactics.should_withdraw(division):
                self._withdraw(division)
            else:
                self._steer(division, self.tactics.intent(division))
        for offer in self.legal.offers:
            if offer.verb in ("lay", "stream", "recover"):
                self._work_mines(offer.verb, game.ship_named(offer.unit))
        return [*self.orders, DONE]

    def _withdraw(self, division: Division) -> None:
        """Orders a withdrawal. That order ignores other ships, so a division that is not yet clear
        of them is given a safe course instead."""
        game, leader = self.game, self.game.leader(division)
        if self.navigator.is_clear(division, retreat_legs(game, leader, game.helm(division))):
            self.order("withdraw", division.name)
        else:
            self._order_course(
                division, WantedCourse(line_of_retreat(game, leader), game.helm(division).most)
            )
        self._set_smoke(division, self.engaged)

    def _order_course(self, division: Division, intent: WantedCourse) -> bool:
        """Orders the safe course and speed nearest to the intent, and changes the intent to match.
        Returns whether the course was altered."""
        self.navigator.make_safe(division, intent)
        if intent.speed != division.speed:
            self.order("speed", division.name, str(intent.speed))
        alters = intent.heading != division.course or division.withdrawing
        return alters and self.order("course", division.name, COURSES[course_of(intent.heading)])

    def _steer(self, division: Division, intent: WantedCourse) -> None:
        if not intent.smoke:
            intent.heading = eased(self.game.leader(division).heading, intent.heading)
        raided = any(raid.side is not self.side for raid in self.game.raids)
        formation = DIAMOND if raided and self.doctrine.dodges and not self.engaged else LINE_AHEAD
        reforms = division.formation != formation and (raided or self.engaged)
        if not self._order_course(division, intent) and reforms:
            self.order("form", division.name, formation)
        self.tactics.settle(division, intent)
        self._set_smoke(division, intent.smoke)

    def _set_smoke(self, division: Division, smoke: bool) -> None:
        if smoke != division.smoke:
            self.order("smoke" if smoke else "clear", division.name)
        if division.evading:  # a person ordered it; evading spoils as many shots as it saves
            self.order("steady", division.name)

    def _send_one_off(self) -> bool:
        """Detaches a ship that holds its division back, or sends one to help another. Returns
        whether it gave such an order."""
        for offer in self.legal.offers:
            if offer.verb == "detach" and self._should_haul_out(self.game.ship_named(offer.unit)):
                return self.order("detach", offer.unit)
            if offer.verb in ("tow", "rescue") and self._salvage(offer):
                return True
        return False

    def _should_haul_out(self, ship: Ship) -> bool:
        game, division = self.game, self.game.division_of(ship)
        if game.top_speed(ship) < game.card(ship).speed and lags(game, ship, division.ships):
            return True
        return not division.withdrawing and is_spent(game, ship)

    def _work_mines(self, verb: str, ship: Ship) -> None:
        game = self.game
        if verb == "lay":
            if ship.arrived or (game.division_of(ship).withdrawing and self.engaged):
                self.order("lay", ship.name)
            return
        ahead = [
            f
            for f in game.minefields
            if f.side is not self.side
            and f.swept < f.density
            and length(f.x - ship.x, f.y - ship.y) < f.radius + SWEEPS_WITHIN
        ]
        if bool(ahead) == (verb == "stream"):
            self.order(verb, ship.name)

    def _salvage(self, offer: Offer) -> bool:
        """Sends the nearest light ship to tow or rescue, if no enemy is in sight and none is
        already sent. Returns whether it did."""
        if self.engaged or not self.doctrine.salvages:
            return False
        mark = self.game.ship_named(offer.unit)
        ships = [self.game.ship_named(name) for name in offer.targets]
        ships = [h for h in ships if self.game.card(h).light and h.yards_to(mark) < SALVAGES_WITHIN]
        if not ships or any(d.errand for d in self.game.commanded(self.side)):
            return False
        return self.order(offer.verb, mark.name, min(ships, key=mark.yards_to).name)
