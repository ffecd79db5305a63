"""Carrier rule 7: drawing damage, and what it does to an aircraft."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, ManoeuvreKind
from tactical.carrier.pieces import Plane


class AircraftCriticalHit(StrEnum):
    NONE = "none"
    LEFT_RUDDER = "left rudder"
    RIGHT_RUDDER = "right rudder"
    ENGINE = "engine"
    PILOT = "pilot"
    SMOKE = "smoke"
    FIRE = "fire"
    EXPLOSION = "explosion"


OTHER_SPECIALS: Final[list[AircraftCriticalHit]] = [
    AircraftCriticalHit.LEFT_RUDDER,
    AircraftCriticalHit.RIGHT_RUDDER,
    AircraftCriticalHit.ENGINE,
    AircraftCriticalHit.PILOT,
    AircraftCriticalHit.SMOKE,
    AircraftCriticalHit.FIRE,
]

Draw = tuple[int, AircraftCriticalHit]


def draw_points(game: CarrierBattle, letter: str) -> int:
    return game.charts.damage[letter].points[game.dice.roll(20) - 1]


def draw_special(game: CarrierBattle, letter: str) -> AircraftCriticalHit:
    """Rolls a d100 for a special result and, if it is not an explosion, a d6 for its kind."""
    draws, roll = game.charts.damage[letter], game.dice.roll(100)
    if roll <= draws.explosion:
        return AircraftCriticalHit.EXPLOSION
    if roll <= draws.explosion + draws.special:
        return OTHER_SPECIALS[game.dice.d6() - 1]
    return AircraftCriticalHit.NONE


def draw(game: CarrierBattle, letter: str, on_zero: str = "") -> Draw:
    """One damage draw. If the d20 gives no points, the same dice are read on the set `on_zero`,
    where one is given."""
    sets, face = game.charts.damage, game.dice.roll(20) - 1
    if on_zero and sets[letter].points[face] == 0:
        letter = on_zero
    return sets[letter].points[face], draw_special(game, letter)


def is_down(game: CarrierBattle, plane: Plane) -> bool:
    return plane.damage >= game.aircraft(plane).points


def draw_against(game: CarrierBattle, plane: Plane, letter: str, on_zero: str = "") -> Draw:
    """One damage draw against an aircraft. If it has just dived, a bad draw is made again."""
    drawn, kind = draw(game, letter, on_zero), game.aircraft(plane).cards[plane.last].kind
    dived = kind is ManoeuvreKind.DIVE or kind is ManoeuvreKind.BOMB_DIVE
    bad = (
        drawn[1] is not AircraftCriticalHit.NONE or 20 * drawn[0] > game.charts.damage[letter].total
    )
    return draw(game, letter, on_zero) if dived and bad else drawn


def damage_plane(
    game: CarrierBattle, plane: Plane, letters: str, cause: Cause | None, by: str = ""
) -> None:
    """Applies one draw for each letter. `by` names the firer. `cause` is None when the aircraft
    damages itself."""
    for letter in letters:
        drawn = draw(game, letter) if cause is None else draw_against(game, plane, letter)
        suffer(game, plane, drawn, cause, by)


def suffer(
    game: CarrierBattle, plane: Plane, drawn: Draw, cause: Cause | None, by: str = ""
) -> None:
    """Applies the points and the special result of a draw to an aircraft."""
    points, special = drawn
    if (
        cause is not None
        and not is_down(game, plane)
        and (points or special is not AircraftCriticalHit.NONE)
    ):
        plane.hurt_by, plane.hit_by = cause, by
    plane.damage += points
    if special is AircraftCriticalHit.NONE:
        return
    rules, fatal = game.charts.rules.air_combat, False
    if special is AircraftCriticalHit.LEFT_RUDDER:
        plane.no_left = rules.rudder_cards
    elif special is AircraftCriticalHit.RIGHT_RUDDER:
        plane.no_right = rules.rudder_cards
    elif special is AircraftCriticalHit.ENGINE:
        fatal, plane.engine_hit = plane.engine_hit, True
    elif special is AircraftCriticalHit.PILOT:
        fatal, plane.wounded = plane.wounded, True
    elif special is AircraftCriticalHit.SMOKE and not plane.smoke:
        plane.smoke = rules.smoke_moves
    elif special is AircraftCriticalHit.EXPLOSION:
        fatal = plane.exploded = True
    else:
        plane.smoke, plane.fire = 0, rules.fire_moves
    if fatal:
        plane.damage = max(plane.damage, game.aircraft(plane).points)


def burn(game: CarrierBattle, plane: Plane) -> None:
    """Plays one move of smoke and fire. A fire's draw ignores all specials but an explosion."""
    plane.smoke = max(0, plane.smoke - 1)
    if plane.fire:
        plane.fire -= 1
        points, special = draw(game, game.charts.rules.air_combat.burn)
        suffer(
            game,
            plane,
            (
                points,
                special if special is AircraftCriticalHit.EXPLOSION else AircraftCriticalHit.NONE,
            ),
            None,
        )
