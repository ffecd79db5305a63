"""Tracks, ranges and odds for the front ends. Nothing here changes the game.

`game` is always a view's `known`. Positions are yards east and north, and headings are degrees
clockwise from north.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from tactical.core.decision import Action
from tactical.core.geometry import Point, Pose
from tactical.core.record import clone
from tactical.core.sides import Side
from tactical.surface.cards import Battery
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import corners, legs_of, plot_of
from tactical.surface.pieces import NOBODY, Division, Ship, TorpedoSpread
from tactical.surface.rules import salvo, straddle
from tactical.surface.rules.formations import sail
from tactical.surface.rules.movement import hazard_on, intended_legs
from tactical.surface.rules.rolls import chance, itemised, net_modifier
from tactical.surface.rules.shots import BatteryShot, choose_shots, why_not
from tactical.surface.rules.torpedo_orders import solve, spreads_of
from tactical.surface.rules.torpedoes import plain_modifiers, run_over, table_need
from tactical.surface.sea import ARCS
from tactical.surface.wording import salvo_roll, straddle_roll
from tactical.surface.written_orders import leg_actions


def planned(game: SurfaceBattle, division: Division) -> str:
    """The plot that a division will run as its orders stand, such as "5DD11S"."""
    return plot_of(intended_legs(game, division))


def plot_actions(division: Division, plot: str) -> list[Action]:
    """The actions that give a plot to a division that has none yet."""
    return leg_actions(division.name, legs_of(plot)) or [Action("speed", division.name, "0")]


def track(game: SurfaceBattle, division: Division, plot: str) -> list[Pose]:
    """The leader's start and the end of each leg, each with its heading from there on."""
    return corners(game.leader(division).pose, game.helm(division).completed(legs_of(plot)))


def stations(game: SurfaceBattle, division: Division, plot: str) -> dict[str, Pose]:
    """Where a plot would leave each ship of the division."""
    ships = [clone(ship) if ship.id in division.ships else ship for ship in game.ships]
    trial, moved = replace(game, ships=ships), clone(division)
    sail(trial, moved, game.helm(division).completed(legs_of(plot)))
    return {ship.name: ship.pose for ship in trial.ships_of(moved)}


def danger(game: SurfaceBattle, division: Division, plot: str) -> str:
    """The name of the land or the known mines that a plot runs into, or ""."""
    return hazard_on(game, game.leader(division), game.helm(division).completed(legs_of(plot)))


def arcs(ship: Ship, battery: Battery) -> list[tuple[int, int, int]]:
    """For each arc in which a battery can fire: its first and last bearings, and its guns."""
    return [
        (ship.heading + start, ship.heading + end, battery.guns(arc, ship.lost))
        for arc, (start, end) in enumerate(ARCS)
        if battery.guns(arc, ship.lost)
    ]


@dataclass(frozen=True)
class ShotPreview:
    """A battery's shot at a target as things stand, before any star shell is fired."""

    battery: str
    target: str
    yards: int
    guns: int
    rate: str
    modifiers: dict[str, int]
    roll: str  # what must be rolled, in words
    chance: float  # of a straddle, or of one hit or more
    pierces: bool
    refusal: str  # why it cannot fire, if it cannot


def _preview(game: SurfaceBattle, shot: BatteryShot) -> ShotPreview:
    gun, card, refusal = shot.battery.gun, game.card(shot.target), why_not(game, shot)
    if game.fixed.salvo:
        code = salvo.code(game, shot)
        roll = salvo_roll(salvo.dice_for(shot, code), salvo.hits_by_face(shot, code))
        chance, pierces = salvo.hit_chance(game, shot), salvo.pierces(gun, shot.yards, card)
    else:
        roll = straddle_roll(straddle.need(game, shot))
        chance, pierces = straddle.hit_chance(game, shot), straddle.pierces(gun, shot.yards, card)
    return ShotPreview(
        shot.battery.name,
        shot.target.name,
        shot.yards,
        shot.guns,
        shot.rate,
        itemised(shot.modifiers, game.fixed.modifiers),
        roll,
        0.0 if refusal else chance,
        pierces,
        refusal,
    )


def shot_preview(game: SurfaceBattle, ship: Ship, battery: Battery, target: Ship) -> ShotPreview:
    """The shot that one of the side's own batteries would have at a target."""
    return _preview(game, BatteryShot(game, ship, battery, target))


def fire_plan(game: SurfaceBattle, side: Side) -> dict[str, list[ShotPreview]]:
    """What each of a side's ships would fire at, with the orders that it has."""
    fired_on = [0] * len(game.ships)
    return {
        ship.name: [_preview(game, shot) for shot in choose_shots(game, ship, 0, fired_on)]
        for ship in game.afloat(side)
        if not game.division_of(ship).holding_fire
    }


def launched_by(game: SurfaceBattle, action: Action) -> list[TorpedoSpread]:
    """The spreads that a legal "launch", "loose" or "spread" would put in the water."""
    return [spread for _, spread in spreads_of(game, action)]


def torpedo_chance(game: SurfaceBattle, action: Action) -> tuple[int, float]:
    """The run in yards of a legal "launch" or "loose", and its chance of a hit or a dud on a target
    that holds its course and is not surprised."""
    ship, target = game.ship_named(action.unit), game.ship_named(action.target)
    torpedo, misses = game.card(ship).torpedo, 1.0
    assert torpedo is not None
    solution = solve(game, ship, torpedo, target)
    assert solution is not None
    for spread in launched_by(game, action):
        if not (spread.deep and game.card(target).small):
            modifier = net_modifier(
                plain_modifiers(game, spread, target), game.rules.torpedo.modifiers
            )
            need = table_need(game, solution.run, spread.count) + modifier
            misses *= 1 - chance(game.fixed.rule_set.torpedo_die, need)
    return solution.run, 1 - misses


def run_ahead(spread: TorpedoSpread) -> list[Point]:
    """Where a spread is, and where it will be after each turn until its run ends. A spread that is
    fired at a sector has no track, so only the sector's apex is returned."""
    points = [run_over(spread, 0)[0]]
    while spread.target == NOBODY and points[-1] != run_over(spread, len(points))[1]:
        points.append(run_over(spread, len(points))[1])
    return points
