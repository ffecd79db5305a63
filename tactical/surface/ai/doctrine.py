"""How the three ranks of commander differ, and how they weigh one ship against another."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tactical.surface.cards import ShipCard, Torpedo
from tactical.surface.charts import SurfaceCharts
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Presence, Ship
from tactical.surface.rules.straddle import pierces
from tactical.surface.sea import STARBOARD

UNPIERCED: Final = 40  # percent of a hit's worth
NEAREST_AT_NIGHT: Final = 6000
NEAREST_BY_DAY: Final = 40  # percent of its guns' reach
FURTHEST: Final = 85  # percent of its guns' reach, and of the visibility
BY_THE_BOOK: Final = 65  # percent of its guns' reach
FINISHING: Final = 75  # percent of the nearest range, against a ship that cannot fight
RANGE_STEP: Final = 1000
LONGEST_SHOT_AT_NIGHT: Final = 10_000
LONGEST_SHOT_BY_DAY: Final = 17_000
LAUNCHES_AT: Final = [100, 80, 65]  # percent of the longest shot, by rank


class Doctrine:
    """What a rank of commander knows how to do. A cadet does none of these things."""

    def __init__(self, skill: int) -> None:
        self.crosses_the_t = self.picks_range = self.dodges = skill >= 1
        self.ambushes = self.salvages = skill >= 1
        self.directs_fire = self.lights_boldly = skill >= 2
        self.launches_at = LAUNCHES_AT[skill]


DOCTRINES: Final[dict[str, Doctrine]] = {
    "cadet": Doctrine(0),
    "captain": Doctrine(1),
    "admiral": Doctrine(2),
}


def weight(card: ShipCard) -> int:
    """What a ship is worth in a fight: about 300 for a destroyer and 3,000 for a battleship."""
    return card.hull * card.defence if card.fights and card.batteries else 0


def strength(game: SurfaceBattle, ship: Ship) -> int:
    """A ship's weight, reduced by its damage. It is 0 once the ship is out of the action."""
    card = game.card(ship)
    if ship.status in (Presence.SUNK, Presence.LEFT) or ship.broken:
        return 0
    left = weight(card) * (card.hull - ship.damage) // card.hull
    return left // 2 if game.unfit(ship) else left


def gun_reach(card: ShipCard) -> int:
    return card.batteries[0].gun.reach if card.batteries else 0


def launching_range(game: SurfaceBattle, torpedo: Torpedo) -> int:
    longest = LONGEST_SHOT_AT_NIGHT if game.night else LONGEST_SHOT_BY_DAY
    return min(longest, torpedo.reach // 2)


def _harm(charts: SurfaceCharts, card: ShipCard, target: ShipCard, yards: int) -> int:
    """A number in proportion to the share of the target that a broadside would destroy."""
    if yards > gun_reach(card):
        return 0
    main, rules = card.batteries[0], charts.rules.straddle
    row = main.gun.row(yards)
    harm: int = main.guns(STARBOARD, 0) * main.gun.attack * rules.need[row]
    harm *= rules.attack_percent[row] * (100 if pierces(main.gun, yards, target) else UNPIERCED)
    return harm // (target.hull * target.defence)


@lru_cache(maxsize=4096)
def best_range(
    charts: SurfaceCharts, card: ShipCard, enemy: ShipCard, least: int, most: int, odds: int
) -> int:
    """The range at which a ship's guns gain most on the enemy's. `odds` is its side's strength in
    tenths of the enemy's."""
    ranges, leads = list(range(least, most + 1, RANGE_STEP)), []
    ours, his = odds * max(1, weight(enemy)), 10 * max(1, weight(card))  # as numbers of such ships
    for yards in ranges:
        done, taken = _harm(charts, card, enemy, yards), _harm(charts, enemy, card, yards)
        leads.append(done * ours * ours - taken * his * his)
    return ranges[leads.index(max(leads))]


def gun_range(
    game: SurfaceBattle, doctrine: Doctrine, card: ShipCard, enemy: Ship, odds: int
) -> int:
    """The range at which to fight a ship. It is short if the enemy is unfit or unarmed."""
    reach = gun_reach(card)
    most = min(reach, game.visibility * card.optics // 100 if game.night else game.visibility)
    most = most * FURTHEST // 100
    least = min(most, NEAREST_AT_NIGHT if game.night else reach * NEAREST_BY_DAY // 100)
    if game.unfit(enemy) or not game.card(enemy).fights:
        return least * FINISHING // 100
    if doctrine.picks_range:
        return best_range(game.charts, card, game.card(enemy), least, most, odds)
    return least if game.night else min(most, reach * BY_THE_BOOK // 100)
