"""A ship's card, worked out from its particulars. docs/rules/ship-cards.md has the formulas."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt
from typing import Final, TypeVar

from tactical.core.battle import Kind
from tactical.surface.kinds import Tier
from tactical.surface.schema import (
    SIZES,
    NavyEquipment,
    ShipClassData,
    SurfaceRules,
    TorpedoType,
    battery_in,
    mounts_in,
)
from tactical.surface.sea import BOW, PORT, STARBOARD, STERN

T = TypeVar("T")
BEARS: Final[dict[str, tuple[int, ...]]] = {
    "F": (BOW, STARBOARD, PORT),
    "A": (STERN, STARBOARD, PORT),
    "B": (STARBOARD, PORT),
    "P": (PORT,),
    "S": (STARBOARD,),
}
TIERS: Final[tuple[Tier, ...]] = ("main", "secondary", "tertiary")
LIGHT_GUN: Final = 61  # tenths of an inch
FIGHTING_KINDS: Final = (Kind.BATTLESHIP, Kind.CRUISER, Kind.DESTROYER, Kind.ESCORT)


def at_date(values: Sequence[tuple[float, T]], year: float, before: T) -> T:
    """The last value whose threshold, a date or a calibre, is reached; or else `before`."""
    for since, value in values:
        if since <= year:
            before = value
    return before


def tenths(inches: float) -> int:
    return round(inches * 10)


def _paired(mounts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Two single guns with one arc share a box of the card."""
    boxes: list[tuple[int, str]] = []
    for barrels, arc in mounts:
        if barrels == 1 and (1, arc) in boxes:
            boxes[boxes.index((1, arc))] = (2, arc)
        else:
            boxes.append((barrels, arc))
    return boxes


class Gun:
    """A type of gun. Its `calibre`, and all armor that it pierces, are in tenths of an inch."""

    def __init__(self, rules: SurfaceRules, inches: float, year: float, most: int = 0) -> None:
        row = rules.guns[0]
        for each in rules.guns:
            if abs(each.calibre - inches) < abs(row.calibre - inches):
                row = each
        gunnery, early = rules.gunnery, year < rules.first_war_until
        power = gunnery.first_war_penetration if early else 100
        self.name = f"{inches:g}-inch"
        self.calibre = tenths(inches)
        self.full_reach: int = row.reach * (gunnery.first_war_reach if early else 100) // 100
        self.reach: int = min(self.full_reach, most or self.full_reach)
        self.rows: list[int] = [self.full_reach * percent // 100 for percent in gunnery.rows]
        self.short_rows: int = gunnery.short_rows
        self.long_from: int = gunnery.long_from
        self.preference: list[int] = list(at_date(gunnery.preference, inches, (1, 1, 1, 1)))
        self.rounds: int = row.rounds
        self.attack: int = round(row.worth * row.rounds * 10)
        self.near: int = tenths(row.belt[0]) * power // 100
        self.far: int = tenths(row.belt[1]) * power // 100
        self.deck: int = tenths(row.deck) * power // 100
        self.equivalent: list[int] = [round(each * 100) for each in row.equivalent]

    def row(self, yards: int) -> int:
        """The row of the gunnery tables for a range: the first that reaches that far."""
        for index, most in enumerate(self.rows):
            if yards <= most:
                return index
        return len(self.rows) - 1

    def plunges(self, yards: int) -> bool:
        return self.row(yards) >= self.long_from

    def penetration(self, yards: int) -> int:
        """The thickness of upright armor that it pierces at a range."""
        left = max(0, 100 - yards * 100 // self.full_reach)
        return self.far + (self.near - self.far) * left * left // 10_000


class Mount:
    """A turret, a gun or a set of tubes. `bit` stands for it in a ship's `lost` and `empty`."""

    def __init__(self, number: int, tier: Tier, barrels: int, arc: str) -> None:
        self.bit: int = 1 << number
        self.tier: Tier = tier
        self.barrels = barrels
        self.arc = arc


class Battery:
    """The guns that fire at one target."""

    def __init__(self, number: int, name: str, gun: Gun, mounts: list[Mount]) -> None:
        self.number = number
        self.name = name
        self.gun = gun
        self.mounts = mounts
        self.bearing = [[m for m in mounts if arc in BEARS[m.arc]] for arc in range(4)]

    def barrels(self, silent: int) -> int:
        """The barrels in all arcs, leaving out the mounts whose bits are in `silent`."""
        return sum([mount.barrels for mount in self.mounts if not silent & mount.bit])

    def guns(self, arc: int, silent: int) -> int:
        """The barrels that bear in an arc, leaving out the mounts in `silent`."""
        count = 0
        for mount in self.bearing[arc]:
            if not silent & mount.bit:
                count += mount.barrels
        return count

    def boxes(self, arc: int, silent: int) -> int:
        """The mounts that bear in an arc, leaving out those in `silent`."""
        return len([mount for mount in self.bearing[arc] if not silent & mount.bit])


class Torpedo:
    def __init__(self, name: str, kind: TorpedoType, year: float) -> None:
        self.name = name
        self.settings: list[tuple[int, int]] = list(kind.settings)  # knots and yards
        self.reach = max([yards for _, yards in self.settings])
        self.warhead: int = kind.warhead
        self.wake: int = kind.wake
        self.duds: int = at_date(kind.duds, year, 0)


class ShipCard:
    """What the rules need to know of one class of ship, at one date."""

    def __init__(
        self, name: str, ship: ShipClassData, navy: NavyEquipment, rules: SurfaceRules, year: float
    ) -> None:
        formulas = rules.cards
        self.name = name
        self.navy: str = ship.navy
        self.kind: Kind = ship.kind
        self.fights = ship.kind in FIGHTING_KINDS
        self.tons: int = ship.tons
        self.speed: int = ship.speed
        self.hull: int = max(2, round((ship.tons / formulas.tons_for_a_box) ** (1 / 3)))
        self.speeds: list[int] = [  # by the hull boxes lost
            ship.speed * formulas.speed_by_fifths[lost * 5 // self.hull] // 100
            for lost in range(self.hull)
        ] + [0]
        self.defence: int = isqrt(ship.tons) // (1 if self.fights else 2)
        self.belt, self.deck, self.turret = (
            tenths(ship.belt),
            tenths(ship.deck),
            tenths(ship.turret),
        )
        self.mounts: list[Mount] = []
        self.batteries: list[Battery] = []
        for index, text in enumerate(ship.guns):
            inches, mounts = battery_in(text)
            self._arm(TIERS[index], Gun(rules, inches, year, ship.reach or 0), mounts)
        self.tubes = self._mount("tubes", mounts_in(ship.tubes))
        self.reloads: int = ship.reloads
        self.torpedo: Torpedo | None = None
        if ship.torpedo:
            self.torpedo = Torpedo(ship.torpedo, rules.torpedoes[ship.torpedo], year)
        self.main_mounts: int = sum([m.bit for m in self.mounts if m.tier == "main"])
        self.calibre: int = self.batteries[0].gun.calibre if self.batteries else 0

        light_guns = self.fights and self.calibre <= LIGHT_GUN
        self.small: bool = ship.tons < formulas.small_under
        self.light: bool = light_guns and ship.tons < formulas.light_under
        self.evades = self.fights and ship.kind is not Kind.BATTLESHIP
        self.slow: bool = ship.speed < formulas.slow_under or ship.kind is Kind.MERCHANT
        self.nimble: bool = self.light and ship.tons < formulas.nimble_under and not self.slow
        self.destroyer: bool = self.small and not self.slow
        self.bulge: int = formulas.bulged_percent if ship.tons >= formulas.bulged_from else 100
        self.size = self._size(formulas.light_under)  # its column in the salvo rules' tables
        self.size_name = SIZES[self.size]

        by_belt = [each for each in formulas.armor if ship.belt >= each.belt][:1]
        by_deck = [each for each in formulas.armor if ship.deck >= each.deck][:1]
        starred = bool(by_belt) and ship.deck < by_belt[0].deck
        at_long = by_deck if starred else by_belt
        self.armor: str = by_belt[0].name + ("*" if starred else "") if by_belt else "none"
        self.weak_deck: bool = starred  # so its class of armor is lower at long range
        self.armor_at_long_range: str = at_long[0].name if at_long else "none"
        self.class_belt: int = tenths(by_belt[0].belt) if by_belt else 0
        self.class_deck: int = tenths(at_long[0].deck) if at_long else 0

        fitted = at_date(navy.small_radar if self.small else navy.radar, year, 0)
        self.radar: int = fitted if ship.radar is None else ship.radar
        self.optics: int = at_date(navy.optics, year, 100)
        self.flashless: bool = year >= navy.flashless_from
        self.flak: int = (at_date(formulas.flak_by_year, year, 0) * self.defence + 50) // 100
        self.points: int = max(1, ship.tons // formulas.tons_for_a_point)

    def _size(self, light_under: int) -> int:
        if self.kind is Kind.BATTLESHIP:
            return 0
        if self.small:
            return 3
        return 1 if self.belt and (self.tons >= light_under or self.calibre > LIGHT_GUN) else 2

    def _mount(self, tier: Tier, mounts: list[tuple[int, str]]) -> list[Mount]:
        first = len(self.mounts)
        for barrels, arc in mounts:
            self.mounts.append(Mount(len(self.mounts), tier, barrels, arc))
        return self.mounts[first:]

    def _arm(self, tier: Tier, gun: Gun, written: list[tuple[int, str]]) -> None:
        """Adds a tier of guns. Lesser guns make one battery on each side, and those on the centre
        line belong to both."""
        mounts = self._mount(tier, written if tier == "main" else _paired(written))
        if tier == "main" or not any(mount.arc in "PS" for mount in mounts):
            self.batteries.append(Battery(len(self.batteries), tier, gun, mounts))
            return
        for side, other in (("port", "S"), ("starboard", "P")):
            own = [mount for mount in mounts if mount.arc != other]
            self.batteries.append(Battery(len(self.batteries), f"{side} {tier}", gun, own))
