"""Carrier rules 10 and 11: how far a bomb or torpedo strays from where it was aimed."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import Plane


def stray(game: CarrierBattle, plane: Plane, usual: int) -> int:
    """An aiming error, which is the difference of two dice. A poor crew or a damaged aircraft rolls
    larger dice."""
    aim = game.charts.rules.aim
    shaken = 100 + aim.damaged * plane.damage // game.aircraft(plane).points
    faces = usual * aim.crews[plane.crew] * shaken // 10000 + 1
    return game.dice.roll(faces) - game.dice.roll(faces)
