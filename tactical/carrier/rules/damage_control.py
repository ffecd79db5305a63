"""Carrier rule 12: fires, repairs and critical hits."""

from __future__ import annotations

from typing import Any

from tactical.carrier.events import (
    CarrierCriticalHit,
    DeckMended,
    FiresBurned,
    FiresFought,
    RepairsRolled,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import LEVELS, LIGHT, MEDIUM, NOWHERE, Target, boxes_below
from tactical.carrier.rules.air_damage import draw_points
from tactical.carrier.rules.ship_damage import damage_target, set_fires


def burn_ships(game: CarrierBattle) -> None:
    """Draws damage for each fire. On any ship but a carrier, a draw of 0 puts the fire out."""
    for ship in game.targets:
        if ship.fires:
            draws = [
                draw_points(game, game.charts.rules.air_combat.burn) for _ in range(ship.fires)
            ]
            if not ship.is_carrier:
                ship.fires -= draws.count(0)
            game.tell(ship.side, FiresBurned(game.turn, ship.name, draws))
            damage_target(game, ship, sum(draws))


def control_damage(game: CarrierBattle) -> None:
    for ship in game.targets:
        if ship.is_carrier and not ship.sunk:
            deck = game.decks[ship.deck] if ship.deck != NOWHERE else None
            broken = deck is not None and deck.out + deck.lifts_out > 0
            if broken or (ship.hit and ship.level > LIGHT):
                repair(game, ship)
            if ship.fires:
                fight_fires(game, ship)


def _roll_on(game: CarrierBattle, table: Any, level: int) -> str:
    result: str = table[LEVELS[level]][game.dice.roll(10) - 1]
    return result


def _change(result: str) -> int:
    """The number in a result such as "-2", "+1!" or "I"."""
    return 0 if result.startswith("I") else int(result.rstrip("!"))


def repair(game: CarrierBattle, ship: Target) -> None:
    """Rolls on the repair table. A negative result mends hull, deck and lifts together, but never
    light damage."""
    table, level = game.charts.rules.tables.repair, max(MEDIUM, ship.level)
    result = _roll_on(game, table, level)
    change = _change(result)
    game.tell(ship.side, RepairsRolled(game.turn, ship.name, result))
    if result.startswith("I"):
        ship.beyond_repair = max(ship.beyond_repair, boxes_below(ship.hull, level))
        _mend_deck(game, ship, -_change(_roll_on(game, table, level)))
    elif change < 0:
        least = max(ship.beyond_repair, boxes_below(ship.hull, MEDIUM))
        ship.damage = min(ship.damage, max(least, ship.damage + change))
        _mend_deck(game, ship, -change)
    damage_target(game, ship, change)
    if result.endswith("!"):
        critical_hit(game, ship)


def _mend_deck(game: CarrierBattle, ship: Target, steps: int) -> None:
    if ship.deck == NOWHERE or steps <= 0:
        return
    deck = game.decks[ship.deck]
    if 0 < deck.out <= steps or 0 < deck.lifts_out <= steps:
        game.staff(ship.side).has_news = True
    if 0 < deck.out <= steps:
        game.tell(ship.side, DeckMended(game.turn, ship.name))
    deck.out, deck.lifts_out = max(0, deck.out - steps), max(0, deck.lifts_out - steps)


def fight_fires(game: CarrierBattle, ship: Target) -> None:
    result = _roll_on(game, game.charts.rules.tables.fires, ship.level)
    ship.fires = max(0, ship.fires + _change(result))
    game.tell(ship.side, FiresFought(game.turn, ship.name, result, ship.fires))
    if result.endswith("!"):
        critical_hit(game, ship)


def critical_hit(game: CarrierBattle, ship: Target) -> None:
    if ship.sunk:
        return
    row = game.charts.rules.tables.critical[game.dice.roll(10) - 1]
    game.tell(ship.side, CarrierCriticalHit(game.turn, ship.name, row.damage, row.fires, row.lifts))
    if row.lifts and ship.deck != NOWHERE:
        game.decks[ship.deck].lifts_out = game.charts.rules.decks.lifts_out_markers
    set_fires(game, ship, row.fires)
    damage_target(game, ship, row.damage)
