"""Surface rule 17: goals, leaving the action, and its end."""

from __future__ import annotations

from tactical.core.battle import Fate
from tactical.core.geometry import within
from tactical.surface.events import GoalReached, GotAway
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Presence, Ship
from tactical.surface.rules.damage import remove_ship, sink
from tactical.surface.rules.repairs import control_damage
from tactical.surface.rules.rolls import D12
from tactical.surface.sea import passes


def seeks_goal(game: SurfaceBattle, ship: Ship) -> bool:
    return game.fixed.goal_bound[ship.id] and not ship.arrived


def reach_goals(game: SurfaceBattle) -> None:
    for side in game.sides:
        if goal := game.setup.force(side).goal:
            for ship in game.afloat(side):
                if seeks_goal(game, ship) and passes(ship.track, *goal.at, goal.radius):
                    ship.arrived = True
                    game.note(side, GoalReached(ship.name, goal.name))


def _is_clear(game: SurfaceBattle, ship: Ship, enemies: list[Ship]) -> bool:
    """Whether a ship is under way, has been unseen long enough, and is far from every enemy."""
    rules = game.rules.ending
    if game.turn - game.reports[ship.id].seen < rules.unseen_turns or not ship.speed:
        return False
    far = max(rules.escape, game.visibility)
    return not any(within(ship.x - other.x, ship.y - other.y, far) for other in enemies)


def slip_away(game: SurfaceBattle) -> None:
    """A division that is withdrawing leaves once all its ships are clear, with any that it tows."""
    for side in game.sides:
        for division in game.commanded(side):
            if division.withdrawing:
                ships = game.ships_of(division)
                enemies = game.afloat(game.opponent(side))
                if ships and enemies and all(_is_clear(game, ship, enemies) for ship in ships):
                    ships += [game.ships[ship.towing] for ship in ships if ship.towing != NOBODY]
                    game.note(side, GotAway([ship.name for ship in ships]))
                    for ship in ships:
                        remove_ship(game, ship, Presence.LEFT)


def is_over(game: SurfaceBattle) -> bool:
    if game.turn >= game.last_turn:
        return True
    if game.spreads and any(ship.status is AFLOAT for ship in game.ships):
        return False
    swept = not game.afloat(game.sides[0]) or not game.afloat(game.sides[1])
    quiet = game.contact > 0 and game.turn - game.contact >= game.rules.ending.quiet_turns
    return (swept or quiet) and not any(_is_bound(game, ship) for ship in game.ships)


def _is_bound(game: SurfaceBattle, ship: Ship) -> bool:
    """Whether a ship is still making for its goal."""
    under_way = ship.status is AFLOAT and game.top_speed(ship) > 0
    return under_way and seeks_goal(game, ship) and not game.division_of(ship).withdrawing


def aftermath(game: SurfaceBattle) -> None:
    """Resolves every fire and flood, and then rolls for each crippled ship to founder."""
    rules = game.rules.damage
    for ship in game.ships:
        if ship.status is AFLOAT:
            game.report(ship)
        while ship.status is AFLOAT and ("fire" in ship.troubles or "flooding" in ship.troubles):
            ship.mending = ""
            control_damage(game, ship)
        if ship.status is AFLOAT and game.fate(ship) is Fate.CRIPPLED:
            need = rules.founders_in_tow if ship.tug != NOBODY else rules.founders_need
            if game.dice.roll(D12) <= need:
                sink(game, ship, "founders after the action")
