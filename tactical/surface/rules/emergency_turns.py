"""Surface rule 13: emergency turns, under salvo."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Decision, Offer
from tactical.core.steps import Reason
from tactical.core.topics import Topic
from tactical.surface.events import Veered
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import MOST_TURNS
from tactical.surface.pieces import Division
from tactical.surface.rules.bridge_orders import BridgeOrders, own_division
from tactical.surface.rules.divisions import is_free
from tactical.surface.rules.formations import update_formation
from tactical.surface.rules.torpedoes import nears
from tactical.surface.sea import turned
from tactical.surface.secrets import known_spreads

VEERS: Final[dict[str, int]] = {
    f"{2 * turns} points {name}": turns * way
    for turns in range(1, MOST_TURNS + 1)
    for name, way in (("port", -1), ("starboard", 1))
}


def is_threatened(game: SurfaceBattle, division: Division) -> bool:
    """Whether the division's side knows of torpedoes or an enemy ship close to it."""
    near, close = game.rules.torpedo.sighted_within, game.rules.salvo.emergency_within
    wakes = [s for s in known_spreads(division.side, game.spreads) if s.side is not division.side]
    for index in division.ships:
        ship = game.ships[index]
        for spread in wakes:
            if nears(spread, ship, near):
                return True
        for other in division.sees:
            if ship.yards_to(game.reports[other]) <= close:
                return True
    return False


@dataclass(frozen=True)
class EmergencyTurns(BridgeOrders):
    """Orders that are given after the ships have moved and before the torpedoes run."""

    def topic(self) -> Topic:
        return Topic.EMERGENCY_TURNS

    def rule(self) -> str:
        return "surface rule 13"

    def prompt(self, game: SurfaceBattle) -> str:
        return "Danger close aboard. Make any emergency turn."

    def begin(self, game: SurfaceBattle) -> Decision | None:
        """First shows the side the move of each enemy in sight that is, or was, close to it."""
        close = game.rules.salvo.emergency_within
        for ship in game.afloat(self.side):
            for index in game.division_of(ship).sees:
                other = game.ships[index]
                if min(ship.yards_to(other), ship.yards_to(game.reports[index])) <= close:
                    game.report(other)
        return super().begin(game)

    def is_plain(self, verb: str) -> bool:
        return True

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        offers = []
        for division in game.commanded(self.side):
            leader = game.leader(division)
            if leader.speed and is_free(game, leader) and is_threatened(game, division):
                names = tuple(VEERS)[: 2 * game.rules.salvo.emergency_turns]
                offers.append(Offer("veer", division.name, names))
        return offers

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        division = game.division_named(self.side, action.unit)
        for index in division.ships:
            ship = game.ships[index]
            ship.heading = turned(ship.heading, VEERS[action.target])
        if division.together:
            update_formation(game, division)
        game.note(self.side, Veered(division.name, action.target))

    def refusal(self, game: SurfaceBattle, action: Action) -> Reason:
        reason, rules = super().refusal(game, action), game.rules.salvo
        division = own_division(game, self.side, action.unit)
        if reason or action.verb != "veer" or division is None:
            return reason
        if not is_threatened(game, division):
            return (
                f"it has sighted no torpedoes, and no enemy within {rules.emergency_within:,} yards"
            )
        if not (game.leader(division).speed and is_free(game, game.leader(division))):
            return "it is stopped, or cannot be steered"
        return (
            f"an emergency turn is at most {2 * rules.emergency_turns} points, to port or starboard"
        )
