"""Surface rule 11: gunfire under the straddle rules."""

from __future__ import annotations

from typing import Final

from tactical.surface.cards import Gun, ShipCard
from tactical.surface.events import SalvoFired
from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import HALF_FACTORS
from tactical.surface.rules.damage import DamageDone
from tactical.surface.rules.rolls import D10, chance, makes_need
from tactical.surface.rules.shots import BatteryShot, salvo_fired

NORMAL: Final = HALF_FACTORS["normal"]


def need(game: SurfaceBattle, shot: BatteryShot) -> int:
    """The highest roll of a d10 that straddles. A 10 always misses."""
    return min(D10 - 1, game.rules.straddle.need[shot.row] + shot.modifier)


def hit_chance(game: SurfaceBattle, shot: BatteryShot) -> float:
    return chance(D10, need(game, shot))


def pierces(gun: Gun, yards: int, card: ShipCard) -> bool:
    """Whether a shell pierces the target's class of armor: its deck at long range, or its belt."""
    if gun.plunges(yards):
        return gun.deck >= card.class_deck
    return gun.penetration(yards) >= card.class_belt


def attack_percent(game: SurfaceBattle, shot: BatteryShot) -> int:
    return game.rules.straddle.attack_percent[shot.row] * HALF_FACTORS[shot.rate] // NORMAL


def attack_factor(game: SurfaceBattle, shot: BatteryShot) -> int:
    return shot.guns * shot.battery.gun.attack * attack_percent(game, shot) // 100


def column_for(game: SurfaceBattle, attack: int, defence: int) -> int:
    """The index of the damage table's column for the ratio of attack to defence."""
    ratio, found = attack * 100 // defence, 0
    for index, column in enumerate(game.rules.straddle.columns):
        if column.ratio <= ratio:
            found = index
    return found


def fire(game: SurfaceBattle, shot: BatteryShot) -> tuple[SalvoFired, DamageDone | None]:
    """Rolls a d10 to straddle, and then a d6 each for the hull and the armament."""
    rules, gun, card = game.rules.straddle, shot.battery.gun, game.card(shot.target)
    spent = HALF_FACTORS["slow" if gun.plunges(shot.yards) else shot.rate]
    shot.ship.ammunition[shot.battery.number] -= spent
    rolls: list[int] = []
    needed = need(game, shot)
    straddles = makes_need(game.dice, D10, needed, rolls)
    fired = salvo_fired(game, shot, shot.guns * gun.rounds * spent // NORMAL, rolls)
    fired.need = needed
    if not straddles:
        return fired, None
    pierced, attack = pierces(gun, shot.yards, card), attack_factor(game, shot)
    index = column_for(game, attack, card.defence) - (0 if pierced else rules.unpierced_columns)
    column, hull, armament = rules.columns[max(0, index)], game.dice.d6(), game.dice.d6()
    shells = shot.guns * gun.rounds * attack_percent(game, shot) * rules.shells_percent
    fired.hits, fired.shells = 1, max(1, (shells + 5000) // 10_000)
    fired.attack, fired.defence, fired.pierced = attack, card.defence, pierced
    fired.damage_rolls = hull, armament
    damage = DamageDone(game, shot.target, "gunfire", pierced)
    damage.hull(column.hull[hull - 1])
    damage.armament(column.armament[armament - 1])
    if hull == armament:
        if pierced:
            damage.critical()
        else:
            damage.trouble("fire")
    return fired, damage
