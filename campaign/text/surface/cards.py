"""A ship's card and its damage, in words. `known` is always one side's view."""

from tactical.core.names import counted
from tactical.surface.cards import Battery, ShipCard
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import NOBODY, Ship
from tactical.surface.rules.ammunition import is_quick_firing
from tactical.surface.rules.torpedo_orders import torpedoes_ready

ABOUT_HULL = "The first box that is left gives the top speed. With none left, the ship sinks."
ABOUT_TUBES = "Each box is a set of tubes, with its torpedoes and its arc. A dim one is empty."
ABOUT_MOUNTS = (
    "Each box is a mount, with its barrels and its arc: Fore, Aft, either Beam, Port or Starboard."
)


def card_lines(known: SurfaceBattle, ship: Ship) -> list[tuple[str, str]]:
    """The whole card, as headings and values."""
    card = known.card(ship)
    lines = [
        ("Class", f"{card.name}, {card.tons:,} tons"),
        ("Hull", f"{card.hull - ship.damage} of {card.hull} boxes"),
        ("Speed", f"{ship.speed} of {known.top_speed(ship)} knots"),
        ("Armor", _armor(known, card)),
    ]
    for battery in card.batteries:
        guns = f"{battery.barrels(ship.lost)} of {battery.barrels(0)} {battery.gun.name}"
        stores = _ammunition(known, ship, battery)
        lines.append((battery.name.capitalize(), f"{guns}, {stores}" if stores else guns))
    lines += [("Torpedoes", _torpedoes(known, ship)), *_state(known, ship)]
    return [(heading, words) for heading, words in lines if words]


def card_notes(known: SurfaceBattle, ship: Ship) -> list[tuple[str, str]]:
    """The headings and values that a card drawn as boxes does not show."""
    card = known.card(ship)
    stores = [_ammunition(known, ship, main) for main in card.batteries[:1]]
    stores.append(_torpedoes(known, ship))
    notes = [("Armor", _armor(known, card)), ("Stores", "; ".join(filter(None, stores)))]
    return [(heading, words) for heading, words in notes + _state(known, ship) if words]


def troubles(ship: Ship) -> str:
    states = {"aground": ship.aground, "in tow": ship.tug != NOBODY, "morale broken": ship.broken}
    return ", ".join(sorted(ship.troubles) + [name for name, holds in states.items() if holds])


def main_guns(card: ShipCard, lost: int = 0) -> str:
    """Such as "6 x 8-inch", leaving out the mounts that are lost; or "" for a ship with none."""
    if not card.batteries:
        return ""
    main = card.batteries[0]
    return f"{main.barrels(lost)} x {main.gun.name}"


def card_summary(card: ShipCard) -> str:
    """Such as "6 x 8-inch, 8 tubes, 33 knots"."""
    tubes = f"{sum(mount.barrels for mount in card.tubes)} tubes" if card.tubes else ""
    return ", ".join(filter(None, [main_guns(card), tubes, f"{card.speed} knots"]))


def raid_strength(flights: int, aircraft: str) -> str:
    return f"{counted(flights, 'flight')} of {aircraft}"


def _armor(known: SurfaceBattle, card: ShipCard) -> str:
    if known.fixed.salvo:
        return f"belt {card.belt / 10:g}, deck {card.deck / 10:g}, turrets {card.turret / 10:g}"
    far = f" ({card.armor_at_long_range} at long range)" if card.weak_deck else ""
    return f"{card.armor}{far}, defence {card.defence}"


def _ammunition(known: SurfaceBattle, ship: Ship, battery: Battery) -> str:
    if not ship.ammunition:  # the enemy's is not known
        return ""
    left = ship.ammunition[battery.number]
    if not known.fixed.salvo:
        return f"ammunition {left / 2:g}"
    return f"{left} rapid" if is_quick_firing(known, battery.gun) else ""


def _torpedoes(known: SurfaceBattle, ship: Ship) -> str:
    torpedo = known.card(ship).torpedo
    if torpedo is None:
        return ""
    if ship.division == NOBODY:  # an enemy's ship, whose tubes may or may not be loaded
        return torpedo.name
    spare = ", and reloads" if ship.reloads else ""
    return f"{torpedoes_ready(known, ship)} {torpedo.name}{spare}"


def _state(known: SurfaceBattle, ship: Ship) -> list[tuple[str, str]]:
    mark = known.fixed.radars[ship.id]
    return [("Radar", f"mark {mark}" if mark else ""), ("Troubles", troubles(ship))]
