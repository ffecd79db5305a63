"""What sort of force one of a commander's own divisions is, and what it has left."""

from __future__ import annotations

from typing import Final

from tactical.surface.ai.assessment import TrackedShip
from tactical.surface.ai.doctrine import launching_range, weight
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division, Ship
from tactical.surface.rules.action_end import seeks_goal
from tactical.surface.rules.torpedo_orders import loaded

OUTCLASSED: Final = 2  # a ship is outclassed by one that has this many times its weight
A_MATCH: Final = 75  # percent of a whole division's weight


def is_flotilla(game: SurfaceBattle, division: Division) -> bool:
    """Whether most of a division's ships are small, as destroyers led by a cruiser are."""
    cards = [game.fixed.cards[index] for index in division.ships]
    return 2 * len([card for card in cards if card.small]) > len(cards)


def is_armed(game: SurfaceBattle, division: Division) -> bool:
    """Whether half or more of a division's ships have torpedoes loaded."""
    armed = [ship for ship in game.ships_of(division) if loaded(game, ship)]
    return 2 * len(armed) >= len(division.ships)


def is_bound(game: SurfaceBattle, division: Division) -> bool:
    """Whether any ship of a division has yet to reach its side's goal."""
    return any(seeks_goal(game, ship) for ship in game.ships_of(division))


def is_spent(game: SurfaceBattle, ship: Ship) -> bool:
    """Whether a ship is badly hurt, or has nothing left to fire. A light ship gives up sooner."""
    card = game.card(ship)
    if game.unfit(ship) or (card.light and ship.damage * 2 >= card.hull):
        return True
    return not (game.fixed.salvo or any(ship.ammunition[:1]) or loaded(game, ship))


def torpedo_range(game: SurfaceBattle, division: Division) -> int:
    """The range at which a division would launch, or 0 if it has too few torpedoes to attack."""
    torpedo = game.card(game.ships_of(division)[-1]).torpedo
    return launching_range(game, torpedo) if torpedo and is_armed(game, division) else 0


def is_outclassed(game: SurfaceBattle, division: Division, enemy: TrackedShip) -> bool:
    """Whether one enemy ship is far stronger than the division's leader, and a match for the whole
    division."""
    weights = [weight(game.card(ship)) for ship in game.ships_of(division)]
    return (
        enemy.strength > max(OUTCLASSED * weights[0], sum(weights) * A_MATCH // 100)
        and not enemy.beaten
    )


def is_slight(game: SurfaceBattle, enemy: TrackedShip, leader: Ship) -> bool:
    """Whether an enemy is a fighting ship that is far lighter than the leader."""
    own = weight(game.card(leader))
    return enemy.card.fights and weight(enemy.card) * OUTCLASSED < own
