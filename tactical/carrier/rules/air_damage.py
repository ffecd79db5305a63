"""Carrier rule 7: drawing damage, and what it does to an aircraft."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Manoeuvre
from tactical.carrier.pieces import Cause, Plane


class Special(StrEnum):
    NONE = "none"
    LEFT_RUDDER = "left rudder"
    RIGHT_RUDDER = "right rudder"
    ENGINE = "engine"
    PILOT = "pilot"
    SMOKE = "smoke"
    FIRE = "fire"
    EXPLOSION = "explosion"


OTHER_SPECIALS: Final[list[Special]] = [
    Special.LEFT_RUDDER,
    Special.RIGHT_RUDDER,
    Special.ENGINE,
    Special.PILOT,
    Special.SMOKE,
    Special.FIRE,
]

Draw = tuple[int, Special]


def draw_points(game: CarrierBattle, letter: str) -> int:
    return game.charts.damage[letter].points[game.dice.roll(20) - 1]


def draw_special(game: CarrierBattle, letter: str) -> Special:
    """A d100; and a d6 for which, if it is a special result other than an explosion."""
    draws, roll = game.charts.damage[letter], game.dice.roll(100)
    if roll <= draws.explosion:
        return Special.EXPLOSION
    if roll <= draws.explosion + draws.special:
        return OTHER_SPECIALS[game.dice.d6() - 1]
    return Special.NONE


def draw(game: CarrierBattle, letter: str, on_zero: str = "") -> Draw:
    """If the d20 gives no points and there is a set `on_zero`, the same dice are read on that."""
    sets, face = game.charts.damage, game.dice.roll(20) - 1
    if on_zero and sets[letter].points[face] == 0:
        letter = on_zero
    return sets[letter].points[face], draw_special(game, letter)


def is_down(game: CarrierBattle, plane: Plane) -> bool:
    return plane.damage >= game.aircraft(plane).points


def draw_against(game: CarrierBattle, plane: Plane, letter: str, on_zero: str = "") -> Draw:
    """An aircraft that has just dived may have a draw made again, and does if it was a bad one."""
    drawn, kind = draw(game, letter, on_zero), game.aircraft(plane).cards[plane.last].kind
    dived = kind is Manoeuvre.DIVE or kind is Manoeuvre.BOMB_DIVE
    bad = drawn[1] is not Special.NONE or 20 * drawn[0] > game.charts.damage[letter].total
    return draw(game, letter, on_zero) if dived and bad else drawn


def damage_plane(game: CarrierBattle, plane: Plane, letters: str, cause: Cause | None) -> None:
    """Draws once for each letter. A cause of None is the aircraft's own doing."""
    for letter in letters:
        drawn = draw(game, letter) if cause is None else draw_against(game, plane, letter)
        suffer(game, plane, drawn, cause)


def suffer(game: CarrierBattle, plane: Plane, drawn: Draw, cause: Cause | None) -> None:
    points, special = drawn
    if cause is not None and not is_down(game, plane) and (points or special is not Special.NONE):
        plane.hurt_by = cause
    plane.damage += points
    if special is Special.NONE:
        return
    rules, fatal = game.charts.rules.air_combat, False
    if special is Special.LEFT_RUDDER:
        plane.no_left = rules.rudder_cards
    elif special is Special.RIGHT_RUDDER:
        plane.no_right = rules.rudder_cards
    elif special is Special.ENGINE:
        fatal, plane.engine_hit = plane.engine_hit, True
    elif special is Special.PILOT:
        fatal, plane.wounded = plane.wounded, True
    elif special is Special.SMOKE and not plane.smoke:
        plane.smoke = rules.smoke_moves
    elif special is Special.EXPLOSION:
        fatal = plane.exploded = True
    else:
        plane.smoke, plane.fire = 0, rules.fire_moves
    if fatal:
        plane.damage = max(plane.damage, game.aircraft(plane).points)


def burn(game: CarrierBattle, plane: Plane) -> None:
    """One move of smoke and fire. Of a fire's draws, only points and explosions count."""
    plane.smoke = max(0, plane.smoke - 1)
    if plane.fire:
        plane.fire -= 1
        points, special = draw(game, game.charts.rules.air_combat.burn)
        suffer(
            game, plane, (points, special if special is Special.EXPLOSION else Special.NONE), None
        )
