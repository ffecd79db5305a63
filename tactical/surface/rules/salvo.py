"""Surface rule 12: gunfire under the salvo rules."""

from __future__ import annotations

from typing import Final

from tactical.surface.cards import Gun, ShipCard
from tactical.surface.events import SalvoFired
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.damage import DamageDone
from tactical.surface.rules.rolls import D12
from tactical.surface.rules.shots import BatteryShot, salvo_fired

# Under each code of the gunfire table: the faces that hit, and the hits that each scores.
HITS: Final[dict[str, dict[int, int]]] = {
    "4": {1: 4},
    "3": {1: 3},
    "2": {1: 2},
    "1+": {1: 1, 10: 1},
    "1": {1: 1},
    "1/2": {1: 1},
    "1/4": {1: 1},
}
RAPID_HITS: Final[dict[int, int]] = {11: 1, 12: 1}


def code(game: SurfaceBattle, shot: BatteryShot) -> str:
    """The code of the gunfire table for a shot: its range row, shifted by its modifiers."""
    codes = game.rules.salvo.codes
    return codes[max(0, min(len(codes) - 1, shot.row - shot.modifier))]


def dice_for(shot: BatteryShot, entry: str) -> int:
    """One die for each pair of main guns or odd gun, or for each box of lesser guns. A code that is
    a fraction halves the dice."""
    dice = (
        shot.battery.boxes(shot.arc, shot.silent) if shot.battery.number else (shot.guns + 1) // 2
    )
    return max(1, dice // 2) if "/" in entry else dice


def hits_by_face(shot: BatteryShot, entry: str) -> dict[int, int]:
    return {**HITS[entry], **RAPID_HITS} if shot.rate == "rapid" else HITS[entry]


def _confirm_chance(game: SurfaceBattle, entry: str) -> float:
    confirms: int = game.rules.salvo.confirms
    return confirms / D12 if entry == "1/4" else 1.0


def hit_chance(game: SurfaceBattle, shot: BatteryShot) -> float:
    """The probability of one hit or more."""
    entry = code(game, shot)
    each = len(hits_by_face(shot, entry)) / D12 * _confirm_chance(game, entry)
    return 1 - (1 - each) ** dice_for(shot, entry)


def mean_hits(game: SurfaceBattle, shot: BatteryShot) -> float:
    entry = code(game, shot)
    each = sum(hits_by_face(shot, entry).values()) / D12 * _confirm_chance(game, entry)
    return each * dice_for(shot, entry)


def pierces(gun: Gun, yards: int, card: ShipCard, part: str = "belt") -> bool:
    """Whether a shell pierces a part of a ship. At long range it strikes the deck, not the belt."""
    if part == "turret":
        return gun.penetration(yards) >= card.turret
    if part == "belt":
        return gun.deck >= card.deck if gun.plunges(yards) else gun.penetration(yards) >= card.belt
    return True


def fire(game: SurfaceBattle, shot: BatteryShot) -> tuple[SalvoFired, DamageDone | None]:
    """Rolls a d12 for each pair of guns, and then a d12 for each equivalent hit."""
    rules, gun, card = game.rules.salvo, shot.battery.gun, game.card(shot.target)
    entry, rapid = code(game, shot), shot.rate == "rapid"
    shot.ship.ammunition[shot.battery.number] -= 1 if rapid else 0
    scores = hits_by_face(shot, entry)
    rolls = [game.dice.roll(D12) for _ in range(dice_for(shot, entry))]
    hits = sum([scores.get(roll, 0) for roll in rolls])
    if entry == "1/4":
        again = [game.dice.roll(D12) for _ in range(hits)]
        hits, rolls = len([roll for roll in again if roll <= rules.confirms]), rolls + again
    fired = salvo_fired(game, shot, shot.guns * gun.rounds * (2 if rapid else 1), rolls)
    fired.code, fired.hits, fired.shells = entry, hits, hits * rules.shells
    if not hits:
        return fired, None
    damage = DamageDone(game, shot.target, "gunfire", True)
    whole, part = divmod(hits * gun.equivalent[card.size], 100)
    damages = whole + (1 if part > 0 and damage.roll(100) <= part else 0)
    fired.equivalent, fired.pierced = damages, pierces(gun, shot.yards, card)
    for _ in range(damages):
        harm = game.charts.gunfire[card.size_name][damage.roll(D12) - 1]
        damage.suffer(harm, pierces(gun, shot.yards, card, harm.part))
    return fired, damage
