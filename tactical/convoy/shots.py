"""Convoy rule 10: the fire table, and the chance of each kind of shot.

These read only the combat box, so a side's view gives the same odds as the game.
"""

from __future__ import annotations

from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import (
    LONG,
    SHORT,
    TORPEDO,
    ChitUse,
    Modifiers,
    RangeManoeuvre,
    Weapon,
    Weather,
)
from tactical.convoy.pieces import AttackFlight, ShipInBox, Vessel, Wing
from tactical.convoy.schema import ByWeather
from tactical.core.battle import Kind
from tactical.core.sides import Side

FACES: Final = 10


def total(modifiers: Modifiers) -> int:
    return sum([value for _, value in modifiers])


def weather(game: ConvoyOperation, table: ByWeather) -> tuple[str, int]:
    """The modifier for the present weather, from a table."""
    return game.weather.value, table.of(game.weather)


class ConvoyShot:
    """A d10 hits if it shows `needs` or less, but a 10 always misses. A hit does `warhead`
    damage, and one more for each of the fire table's margins by which the die is lower."""

    def __init__(self, weapon: Weapon, factor: int, modifiers: Modifiers, warhead: int = 0) -> None:
        self.weapon: Weapon = weapon
        self.factor = factor
        self.modifiers = [each for each in modifiers if each[1]]
        self.warhead = warhead
        self.needs = factor + total(modifiers)

    @property
    def percent(self) -> int:
        """The chance of a hit."""
        return 100 * max(0, min(self.needs, FACES - 1)) // FACES

    def hits(self, game: ConvoyOperation, roll: int) -> int:
        """The damage that a roll of the d10 does, which is 0 for a miss."""
        if roll == FACES or roll > self.needs:
            return 0
        margins: tuple[int, ...] = game.rules.fire.margins
        return self.warhead + len([margin for margin in margins if self.needs - roll >= margin])


def chits(game: ConvoyOperation, use: ChitUse, side: Side | None = None) -> Modifiers:
    """The modifiers of the chits played on a roll, by one side or by both."""
    played = [chit for chit in game.box.played if chit.use is use]
    return [(chit.name, chit.modifier) for chit in played if side is None or chit.side is side]


def in_action(game: ConvoyOperation, side: Side) -> list[ShipInBox]:
    """A side's ships that are still in the box."""
    ships = game.ships
    own = [each for each in game.box.ships if ships[each.ship].side is side]
    return [each for each in own if not each.escaped and not ships[each.ship].sunk]


def defenders(game: ConvoyOperation) -> list[Vessel]:
    """The ships in the box that are being attacked."""
    return [game.ships[c.ship] for c in in_action(game, game.opponent(game.box.attacker))]


def screen(game: ConvoyOperation, ships: list[Vessel]) -> int:
    """The ships' total strength against submarines."""
    return sum([game.counter(ship).asw * ship.afloat for ship in ships])


def has_radar(game: ConvoyOperation, ship: Vessel) -> bool:
    return ship.kind is not Kind.MERCHANT and game.layout.plans[ship.plan].radar


def torpedo_shot(game: ConvoyOperation, target: Vessel) -> ConvoyShot:
    """The shot of the submarine in the box at a ship."""
    box, rules = game.box, game.rules.submarines
    modifiers = [
        ("position", box.aim) if box.approach else ("no escort", rules.unescorted),
        ("agile target", -game.counter(target).agility),
        ("damaged target", rules.damaged_target if target.member_crippled else 0),
        ("storm", rules.storm_aim if game.weather is Weather.STORM else 0),
        *chits(game, ChitUse.SHOT),
    ]
    boat = game.counter(game.ships[box.ships[0].ship])
    return ConvoyShot("torpedoes", boat.torpedo, modifiers, rules.warhead)


def is_armed(game: ConvoyOperation, ship: Vessel) -> bool:
    counter = game.counter(ship)
    return counter.guns[SHORT] > 0 or counter.torpedo > 0


def is_screened(game: ConvoyOperation, ship: ShipInBox) -> bool:
    """Whether a ship is in the long box, with an armed friend nearer the enemy."""
    friends = in_action(game, game.ships[ship.ship].side) if ship.band == LONG else []
    return any(each.band > LONG and is_armed(game, game.ships[each.ship]) for each in friends)


def surface_shot(game: ConvoyOperation, firer: ShipInBox, target: ShipInBox) -> ConvoyShot:
    """One ship's shot at another, at the range of whichever is in the nearer box."""
    ship, victim, rules = game.ships[firer.ship], game.ships[target.ship], game.rules.surface
    counter, band = game.counter(ship), max(firer.band, target.band)
    murk = [
        weather(game, rules.weather),
        ("night", 0 if game.daylight else rules.night),
    ]
    modifiers = [
        *murk,
        ("radar", min(rules.radar, -total(murk)) if has_radar(game, ship) else 0),
        ("screened", rules.screened if is_screened(game, target) else 0),
        ("evading", rules.evading if firer.manoeuvre is RangeManoeuvre.EVADE else 0),
        *chits(game, ChitUse.GUNNERY, ship.side),
        *chits(game, ChitUse.COVER, victim.side),
    ]
    if firer.band == TORPEDO and counter.torpedo and ship.salvoes and not firer.launched:
        modifiers.append(("agile target", -game.counter(victim).agility))
        return ConvoyShot("torpedoes", counter.torpedo, modifiers, rules.torpedo_warhead)
    factor: int = counter.guns[min(band, SHORT)]
    modifiers.append(("damaged", -(factor // 2) if ship.crippled else 0))
    modifiers.append(("small target", rules.small_target if victim.is_small else 0))
    modifiers.append(("armour", min(0, counter.calibre - game.counter(victim).armour)))
    warhead = max(0, counter.calibre - game.counter(victim).armour - 1)
    return ConvoyShot("guns", factor, modifiers if factor else [], warhead)


def bomb_shot(game: ConvoyOperation, flight: AttackFlight, target: Vessel | None) -> ConvoyShot:
    """A flight's shot at a ship or, with no target, at the air base that it is raiding."""
    rules, data = game.rules.air, game.aircraft(game.wing(flight.wing))
    modifiers = [
        ("fog", rules.fog_aim if game.weather is Weather.FOG else 0),
        ("under fire", -flight.hindrance),
        ("few aircraft", rules.few_aircraft if 2 * flight.aircraft <= rules.flight else 0),
    ]
    if target is None:
        return ConvoyShot(
            "bombs", data.attack, [*modifiers, ("airfield", rules.base_aim)], data.warhead
        )
    guarded = any(game.counter(ship).flak for ship in defenders(game))
    modifiers += [
        ("no escort", 0 if guarded else rules.unescorted),
        ("agile target", -game.counter(target).agility),
        ("damaged target", rules.damaged_target if target.member_crippled else 0),
    ]
    return ConvoyShot("aircraft", data.attack, modifiers, data.warhead)


def air_shot(game: ConvoyOperation, wing: Wing, modifiers: Modifiers) -> ConvoyShot:
    """The shot of one of an air unit's flights at other aircraft."""
    return ConvoyShot("guns", game.aircraft(wing).air, modifiers)
