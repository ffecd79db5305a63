"""The data files and a setup, each worked into the form that the rules read during play."""

from __future__ import annotations

from functools import cache
from typing import Final

from tactical.core.names import fold, look_up, unknown
from tactical.core.record import GameData
from tactical.core.sides import Side
from tactical.surface.cards import Gun, ShipCard, at_date
from tactical.surface.data import read_surface_data
from tactical.surface.kinds import HALF_FACTORS
from tactical.surface.schema import RuleSet, ShipClassData, SurfaceData, SurfaceRules
from tactical.surface.sea import Coastline
from tactical.surface.setup import SurfaceSetup, Warship

MOST_CACHED: Final = 60  # setups whose fixed data is kept


class DamageResult:
    """A result of a damage table, such as "belt: 1 flooding"."""

    def __init__(self, text: str) -> None:
        part, _, rest = text.rpartition(":")
        self.part = part
        self.boxes = sum([int(word) for word in rest.split() if word.isdecimal()])
        self.effects = [word for word in rest.split() if not word.isdecimal()]


class SurfaceCharts(GameData):
    def __init__(self, data: SurfaceData) -> None:
        self.data = data
        self.rules: SurfaceRules = data.rules
        self.critical = [DamageResult(text) for text in data.rules.damage.critical]
        self.underwater = [DamageResult(text) for text in data.rules.damage.underwater]
        self.gunfire: dict[str, list[DamageResult]] = {
            size: [DamageResult(text) for text in table]
            for size, table in data.rules.salvo.damage.items()
        }
        self._classes_of: dict[str, list[tuple[float, str]]] = {}
        for name, particulars in data.classes.items():
            for ship in particulars.ships:
                self._classes_of.setdefault(fold(ship), []).append((particulars.year, name))
        self._cards: dict[tuple[str, float], ShipCard] = {}
        self._fixed: dict[int, tuple[SurfaceSetup, ActionConstants]] = {}

    def game(self) -> str:
        return "surface"

    def source(self) -> SurfaceData:
        return self.data

    def class_of(self, ship: str, year: float) -> str:
        """The class of the ship that had a name at a date. The name of a class is also accepted."""
        classes = sorted(self._classes_of.get(fold(ship), []))
        if classes:
            return at_date(classes, year, classes[0][1])
        names = list(self.data.classes)
        for name in names:
            if fold(name) == fold(ship):
                return name
        names += [each for particulars in self.data.classes.values() for each in particulars.ships]
        raise unknown(ship, names, "ship or class named")

    def destroyer_of(self, navy: str, year: float) -> str:
        """The class that screens a navy's ships at a date."""
        classes = self.data.navies[navy].destroyers
        return at_date(classes, year, classes[0][1])

    def card(self, name: str, year: float) -> ShipCard:
        if (name, year) not in self._cards:
            self._cards[name, year] = self._card_from(name, self.data.classes[name], year)
        return self._cards[name, year]

    def card_of(self, ship: Warship, setup: SurfaceSetup) -> ShipCard:
        """A ship's card. The setup's own classes are searched before the standard ones."""
        for name, own in setup.classes.items():
            names = [name] if ship.card else [name, *own.ships]
            if fold(ship.card or ship.name) in [fold(each) for each in names]:
                return self._card_from(name, own, setup.year)
        if ship.card in self.data.classes:
            return self.card(ship.card or "", setup.year)
        return self.card(self.class_of(ship.card or ship.name, setup.year), setup.year)

    def _card_from(self, name: str, ship: ShipClassData, year: float) -> ShipCard:
        navy = look_up(ship.navy, list(self.data.navies), "navy named")
        torpedoes = list(self.rules.torpedoes)
        torpedo = ship.torpedo and look_up(ship.torpedo, torpedoes, "torpedo named")
        spelt = ship.model_copy(update={"navy": navy, "torpedo": torpedo})
        return ShipCard(name, spelt, self.data.navies[navy], self.rules, year)

    def fixed(self, setup: SurfaceSetup) -> ActionConstants:
        """The fixed data of a setup. It is cached, since every copy of a battle asks for it."""
        kept = self._fixed.get(id(setup))
        return kept[1] if kept else self.keep(setup, ActionConstants(setup, self))

    def keep(self, setup: SurfaceSetup, fixed: ActionConstants) -> ActionConstants:
        if len(self._fixed) >= MOST_CACHED:
            self._fixed.clear()
        self._fixed[id(setup)] = (setup, fixed)
        return fixed


class ActionConstants:
    """The facts of an action that both sides know and that never change. Each list is indexed by
    ship id."""

    def __init__(self, setup: SurfaceSetup, charts: SurfaceCharts) -> None:
        rules = charts.rules
        self.sides: list[Side] = setup.sides
        self.salvo: bool = setup.rules == "salvo"
        self.rule_set: RuleSet = rules.salvo if self.salvo else rules.straddle
        self.modifiers: dict[str, int] = self.rule_set.modifiers
        # Of one battery: rapid attacks under salvo, and half factors under straddle.
        self.full_magazine: int = HALF_FACTORS["normal"] * rules.straddle.ammunition
        if self.salvo:
            self.full_magazine = rules.salvo.rapid_attacks
        self.by_sector: bool = setup.torpedoes == "sector" and not self.salvo
        self.in_turn: bool = setup.moves == "in turn" and not self.salvo
        self.rigid: bool = self.salvo or setup.year < rules.first_war_until  # no free detaching
        self.first_war: bool = setup.year < rules.first_war_until
        self.gale: bool = setup.gale
        self.dark_from: int = 0 if setup.night else setup.nightfall or setup.turns + 1
        self.islands = [Coastline(land.name, list(land.outline)) for land in setup.land]
        self.star_shell = Gun(rules, rules.sight.star_shell_gun, setup.year)
        self.silhouetted = [side for side in self.sides if setup.force(side).silhouetted]
        self.cards: list[ShipCard] = []
        self.crews: list[int] = []
        self.radars: list[int] = []
        self.points: list[int] = []
        self.retires_at: list[int] = []  # hull boxes
        self.goal_bound: list[bool] = []
        self.ids: dict[str, int] = {}
        for side in self.sides:
            force = setup.force(side)
            bound = [fold(name) for name in force.goal.ships] if force.goal else []
            for ship in force.warships():
                self.goal_bound.append(bool(force.goal) and (not bound or fold(ship.name) in bound))
                card = charts.card_of(ship, setup)
                self.ids[ship.name] = len(self.cards)
                self.cards.append(card)
                self.retires_at.append(ship.damage + (ship.retires_after or card.hull))
                self.crews.append(rules.crews[ship.crew or force.crew])
                self.radars.append(card.radar if ship.radar is None else ship.radar)
                self.points.append(card.points if ship.points is None else ship.points)
        self.known_setups: dict[Side, SurfaceSetup] = {}

    def land_between(self, x1: int, y1: int, x2: int, y2: int) -> Coastline | None:
        for island in self.islands:
            if island.crossings(x1, y1, x2, y2):
                return island
        return None


@cache
def standard_charts() -> SurfaceCharts:
    return SurfaceCharts(read_surface_data())
