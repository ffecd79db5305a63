"""The computer's orders to its guns and its lights."""

from __future__ import annotations

from typing import Final

from tactical.core.decision import Action, Actions
from tactical.core.sides import Side
from tactical.surface.ai.doctrine import UNPIERCED, Doctrine
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division, Ship
from tactical.surface.rules import salvo, straddle
from tactical.surface.rules.shots import BatteryShot, why_not
from tactical.surface.rules.torpedo_orders import loaded

SEARCHLIGHTS_WITHIN: Final = 7000
AMBUSH_BEYOND: Final = 3000
BEATEN: Final = 70  # percent of a ship's worth as a target, once it is unfit
FOR_DAMAGE: Final = 200  # percent added to a target's worth, as it loses its whole hull
BEST_RATIO: Final = 400  # percent of the defence factor, beyond which an attack gains nothing


def _lies_in_wait(game: SurfaceBattle, division: Division, yards: int) -> bool:
    """Whether a division holds its fire because it seems unseen and has torpedoes to launch."""
    ships = game.ships_of(division)
    unseen = not any(ship.damage > 0 or game.is_lit(ship) for ship in ships)
    armed = any(
        game.card(ship).small and not ship.empty and bool(loaded(game, ship)) for ship in ships
    )
    return (
        game.night
        and unseen
        and armed
        and yards > AMBUSH_BEYOND
        and not game.card(ships[0]).flashless
    )


def _light_for(game: SurfaceBattle, ship: Ship, yards: int, bold: bool) -> str:
    """The light that a ship should use. A searchlight draws fire, so a ship with good radar does
    without, unless it is bold and would be seen anyway."""
    mark, enough = game.radar(ship), game.rules.sight.fires_blind_from
    if bold and (not game.card(ship).flashless or game.is_lit(ship)):
        return "searchlights"
    if mark >= enough:
        return "star shell" if mark == enough else "nothing"
    return "searchlights" if yards <= SEARCHLIGHTS_WITHIN else "star shell"


def _expected(game: SurfaceBattle, shot: BatteryShot) -> int:
    """A number in proportion to the hull boxes that a shot is expected to take."""
    gun, card = shot.battery.gun, game.card(shot.target)
    if game.fixed.salvo:
        harm = int(salvo.mean_hits(game, shot) * 1000) * gun.equivalent[card.size]
        pierces = salvo.pierces(gun, shot.yards, card)
    else:
        ratio = min(BEST_RATIO, straddle.attack_factor(game, shot) * 100 // card.defence)
        harm = int(straddle.hit_chance(game, shot) * 1000) * ratio
        pierces = straddle.pierces(gun, shot.yards, card)
    return harm * (100 if pierces else UNPIERCED)


def _best_target(game: SurfaceBattle, ship: Ship, names: tuple[str, ...]) -> Ship | None:
    """The target that a ship can hurt most for its points, favoring those already damaged."""
    best, most = None, 0
    for name in names:
        target = game.ship_named(name)
        shot, hull = (
            BatteryShot(game, ship, game.card(ship).batteries[0], target),
            game.card(target).hull,
        )
        merit = _expected(game, shot) * game.fixed.points[target.id] // hull
        merit = merit * (BEATEN if game.unfit(target) else 100 + FOR_DAMAGE * target.damage // hull)
        if merit > most and not why_not(game, shot):
            best, most = target, merit
    return best


def _division_orders(game: SurfaceBattle, division: Division, doctrine: Doctrine) -> list[Action]:
    leader, name, orders = game.leader(division), division.name, []
    yards = min([leader.yards_to(game.ships[index]) for index in division.sees])
    slipping_off = game.night and (division.withdrawing or division.smoke)
    holds = slipping_off or (doctrine.ambushes and _lies_in_wait(game, division, yards))
    if holds != division.holding_fire:
        orders.append(Action("hold" if holds else "open", name))
    if division.picks == "nearest":
        orders.append(Action("train", name, "best"))
    light = _light_for(game, leader, yards, doctrine.lights_boldly)
    if game.night and light != division.light:
        orders.append(Action("light", name, light))
    return orders


def gun_orders(game: SurfaceBattle, side: Side, legal: Actions, doctrine: Doctrine) -> list[Action]:
    orders = []
    for division in game.commanded(side):
        orders += _division_orders(game, division, doctrine) if division.sees else []
    for offer in legal.offers if doctrine.directs_fire else []:
        if offer.verb == "aim":
            ship = game.ship_named(offer.unit)
            target = _best_target(game, ship, offer.targets)
            if target and target.id != ship.target:
                orders.append(Action("aim", ship.name, target.name))
    return [order for order in orders if legal.allows(order)]
