"""Campaign units become the forces of a surface action, and its outcome their losses."""

from collections.abc import Iterator
from itertools import count, islice
from math import ceil
from typing import Any

from campaign.handoff.losses import UnitLoss
from campaign.state.board import Unit
from campaign.state.position import Position
from campaign.state.schema import NightData, NightTerms
from tactical.core.battle import BattleOutcome, Fate, UnitOutcome
from tactical.core.errors import UnknownNameError
from tactical.core.names import fold
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.wording import adjective
from tactical.surface.charts import SurfaceCharts
from tactical.surface.setup import MOST_SHIPS, SurfaceSetup


def is_screened(unit: Unit) -> bool:
    return unit.is_carrier or unit.is_marines


def can_be_fought(position: Position, japan: list[Unit], allies: list[Unit]) -> bool:
    """Whether a night action can be fought by the surface rules: some battleship or cruiser can
    fire, and neither side has too many ships."""
    guns = any(position.gunnery(unit) and not is_screened(unit) for unit in japan + allies)
    return guns and max(len(japan), len(allies)) <= MOST_SHIPS


class NightHandoff:
    """Makes the setup of a surface action on the position's turn, and reads the losses from its
    outcome. `rules` names the set of surface rules."""

    def __init__(self, position: Position, rules: str) -> None:
        board = position.board
        assert board.data.night is not None
        assert isinstance(board.night_charts, SurfaceCharts)
        self.position, self.rules, self.charts = position, rules, board.night_charts
        self.data: NightData = board.data.night.handoff
        self.terms: NightTerms = self.data.terms(rules, position.turn)

    def setup(self, name: str, japan: list[Unit], allies: list[Unit]) -> SurfaceSetup:
        terms = self.terms
        values = {"name": name, "rules": self.rules, "date": self.data.date(self.position.turn)}
        sky = {"night": True, "weather": "clear", "steady_weather": True}
        sea = {"turns": terms.turns, "visibility": terms.visibility, "range": terms.range}
        forces = {"japan": self._force(JAPAN, japan), "allies": self._force(ALLIES, allies)}
        return SurfaceSetup.model_validate({**values, **sky, **sea, **forces})

    def _force(self, side: Side, units: list[Unit]) -> dict[str, Any]:
        ships = [self._ship(unit) for unit in units]
        navy = self.charts.data.classes[self.class_of(units[0])].navy
        card = self.charts.destroyer_of(navy, self.year(self.position.turn))
        screen = min(
            len(units) // self.terms.of(side).ships_for_a_destroyer, MOST_SHIPS - len(units)
        )
        names = islice(self._destroyer_names(side), screen)
        return {"ships": ships + [{"name": name, "card": card} for name in names]}

    def _destroyer_names(self, side: Side) -> Iterator[str]:
        taken = set(map(fold, self.position.board.unit_named))
        names = (f"{adjective(side)} DD {number}" for number in count(1))
        return (name for name in names if fold(name) not in taken)

    def _ship(self, unit: Unit) -> dict[str, Any]:
        terms = self.terms.of(unit.side).of(unit.kind)
        return {
            "name": unit.name,
            "card": self.class_of(unit),
            "damage": self.old_boxes(unit),
            "crew": terms.crew,
            "screened": is_screened(unit),
            "retires_after": ceil(self.hull(unit) * terms.retires_percent / 100),
        }

    def year(self, turn: int) -> float:
        date = self.data.date(turn)
        return date.year + (date.month - 1) / 12

    def class_of(self, unit: Unit) -> str:
        """The class of the real ship that had the unit's name when it arrived, or else a
        stand-in."""
        try:
            name = self.charts.class_of(unit.name, self.year(unit.arrives))
        except UnknownNameError:
            name = ""
        fits = name and self.charts.data.classes[name].kind is unit.kind
        return name if fits else self.data.stand_ins[unit.side][unit.kind]

    def hull(self, unit: Unit) -> int:
        return self.charts.card(self.class_of(unit), self.year(self.position.turn)).hull

    def old_boxes(self, unit: Unit) -> int:
        """The unit's campaign damage as hull boxes. It is at most half the hull, so that the ship
        starts fit to fight."""
        hull = self.hull(unit)
        return min(hull // 2, ceil(self.position.damage[unit.id] * hull / (unit.armor + 1)))

    def losses(self, outcome: BattleOutcome) -> list[UnitLoss]:
        named = self.position.board.unit_named
        return [self._loss(named[each.name], each) for each in outcome.units if each.name in named]

    def _loss(self, unit: Unit, result: UnitOutcome) -> UnitLoss:
        old, boxes = self.position.damage[unit.id], result.damage - self.old_boxes(unit)
        if result.fate is Fate.SUNK:
            return UnitLoss(unit, old, sunk=True)
        if result.fate is Fate.CRIPPLED:
            return UnitLoss(unit, unit.armor, disabled=True)
        damage = min(unit.armor, old + boxes * (unit.armor + 1) // result.hull)
        return UnitLoss(unit, damage, disabled=result.fate is Fate.DISABLED)
