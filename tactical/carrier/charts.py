"""The cards and charts of a carrier battle, copied from the data files for quick reading."""

from __future__ import annotations

from functools import cache

from tactical.carrier.data import read_carrier_data
from tactical.carrier.kinds import AirRole, ManoeuvreKind
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.schema import (
    AircraftData,
    CarrierData,
    DamageSet,
    DeckData,
    ManoeuvreData,
    TargetCardData,
)
from tactical.core.geometry import Point
from tactical.core.record import GameData


class ManoeuvreCard:
    """A manoeuvre card, at one speed. `face` is the same for both speeds of one card."""

    def __init__(
        self, name: str, face: str, data: ManoeuvreData, fast: bool, arrow: Point, degrees: int
    ) -> None:
        self.name = name
        self.face = face
        self.kind: ManoeuvreKind = data.kind
        self.copies: int = data.copies
        self.steep: bool = data.steep
        self.fast = fast
        self.ahead = arrow[0]
        self.aside = arrow[1]
        self.degrees = degrees

    def __repr__(self) -> str:
        return f"<{self.name}>"


def _deal(deck: DeckData, manoeuvres: dict[str, ManoeuvreData]) -> list[ManoeuvreCard]:
    """The cards of a deck: each manoeuvre at each of its speeds, and each turn to both sides."""
    cards = []
    for name in deck.manoeuvres:
        data = manoeuvres[name]
        hands = {"left ": -1, "right ": 1} if data.kind is ManoeuvreKind.TURN else {"": 1}
        for hand, sign in hands.items():
            for speed, arrow in (("fast", data.fast), ("slow", data.slow)):
                if arrow is not None:
                    face = hand + name
                    title = f"{speed} {face}" if data.fast and data.slow else face
                    ahead = (arrow[0] * deck.percent + 50) // 100
                    aside = (arrow[1] * deck.percent + 50) // 100 * sign
                    turn = data.degrees * sign
                    cards.append(
                        ManoeuvreCard(title, face, data, speed == "fast", (ahead, aside), turn)
                    )
    return cards


class Aircraft:
    """A type of aircraft."""

    def __init__(self, name: str, data: AircraftData, everything: CarrierData) -> None:
        self.name = name
        self.role: AirRole = data.role
        self.is_fighter = self.role is AirRole.FIGHTER
        self.points: int = data.points
        self.front: tuple[str, str] = data.front
        self.rear: tuple[str, str] = data.rear
        self.climb: int = data.climb
        self.bomb: int = data.bomb
        self.dives: bool = data.dives
        self.bay_doors: bool = data.bay_doors
        self.land_only: bool = data.land_only
        self.skip_bombs: bool = data.skip_bombs
        self.bursts: int = everything.rules.direction.bursts
        self.cannon_bursts: int = data.cannon_bursts or self.bursts
        self.without_cannon: tuple[str, str] = data.without_cannon
        torpedo = everything.rules.torpedoes.get(data.torpedo or "")
        self.torpedo_speed: int = torpedo.speed if torpedo else 0
        self.torpedo_error: int = torpedo.error if torpedo else 0
        self.torpedo_moves: int = torpedo.moves if torpedo else 0
        self.deck = [
            card
            for card in _deal(everything.decks[data.deck], everything.manoeuvres)
            if self.dives or card.kind is not ManoeuvreKind.BOMB_DIVE
        ]
        self.cards = {card.name: card for card in self.deck}
        self.level_cards = [
            c for c in self.deck if not c.steep and c.kind is not ManoeuvreKind.REVERSAL
        ]
        self.fast_straight = self.cards["fast straight"]
        self.slow_straight = self.cards["slow straight"]

    def front_guns(self, bursts: int) -> tuple[str, str]:
        """Its front guns at short and long range, after firing so many bursts."""
        if bursts >= self.bursts:
            return "", ""
        return self.front if bursts < self.cannon_bursts else self.without_cannon


class TargetCard:
    """The card of a ship, or of a target ashore."""

    def __init__(self, name: str, data: TargetCardData) -> None:
        self.name = name
        self.size: Point = data.size
        self.major: bool = data.major
        self.ashore: bool = data.ashore
        self.sturdy: bool = data.sturdy
        self.light: str = data.light
        self.points: int = data.points
        self.armor: int = data.armor
        self.arcs: list[str] = list(data.guns)
        # Guns stand in turn a quarter of the card's length ahead of its centre, and behind it.
        quarter = 0 if self.ashore else self.size[0] // 4
        self.mounts = [-quarter if gun % 2 else quarter for gun in range(len(self.arcs))]


class DamageDraws:
    """The results that a damage draw of one letter can give."""

    def __init__(self, data: DamageSet) -> None:
        self.points: list[int] = list(data.points)
        self.explosion: int = data.explosion
        self.special: int = data.special
        self.total = sum(self.points)


class CarrierCharts(GameData):
    def __init__(self, data: CarrierData) -> None:
        self.data = data
        self.rules = data.rules
        self.ruler: int = data.rules.ruler
        self.base: Point = data.rules.base
        self.top_level: int = data.rules.top_level
        self.front_arc: int = data.rules.air_combat.front_arc
        self.dive_levels: list[int] = list(data.rules.bombs.dive_levels)
        self.fall_moves: list[int] = list(data.rules.bombs.fall_moves)
        self.aircraft = {name: Aircraft(name, a, data) for name, a in data.aircraft.items()}
        self.cards = {name: TargetCard(name, card) for name, card in data.rules.cards.items()}
        self.damage: dict[str, DamageDraws] = {
            k: DamageDraws(v) for k, v in data.rules.damage.items()
        }
        self.plot: PlotCharts | None = None
        if data.plot is not None:
            roles = {name: aircraft.role for name, aircraft in self.aircraft.items()}
            self.plot = PlotCharts(data.plot, roles, data.rules.day.turn_minutes)

    @property
    def sea(self) -> PlotCharts:
        """The sea plot's numbers, for a battle that is on the plot."""
        assert self.plot is not None
        return self.plot

    def game(self) -> str:
        return "carrier"

    def source(self) -> CarrierData:
        return self.data

    def fuel_turns(self, ashore: bool) -> int:
        """How many turns a strike can stay over an airfield, or over ships."""
        strikes = self.rules.strikes
        return strikes.fuel_turns_ashore if ashore else strikes.fuel_turns

    def clock(self, turn: int) -> str:
        day = self.rules.day
        hours, minutes = divmod(day.dawn + (turn - 1) * day.turn_minutes, 60)
        return f"{hours % 24:02}:{minutes:02}"


@cache
def standard_charts() -> CarrierCharts:
    return CarrierCharts(read_carrier_data())
