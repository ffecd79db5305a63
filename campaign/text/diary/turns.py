"""Reads a campaign's events into an entry for each turn."""

from dataclasses import dataclass, field
from typing import Any

from campaign.rules.control import points
from campaign.state.board import Area, Unit
from campaign.state.game import Campaign
from campaign.state.position import WITHDRAWN
from campaign.text.chart.events import LOST_TO, chart_line, standing
from campaign.text.diary.battles import Fighting
from campaign.text.diary.luck import DAMAGE, Fortunes
from tactical.core.battle import BattleOutcome
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.sides import SIDES, Side
from tactical.core.wording import does
from tactical.resolvers import resolver

Facts = dict[str, Any]
NOTED = ("invaded", "repulsed", "isolated", "withdrawn")
UNFINISHED = "It is still being fought."


@dataclass
class TurnEntry:
    """`holder` is by location id, as in a Position. It and `lead` are as the turn left them."""

    number: int
    date: str
    holder: list[Side | None]
    sailed: dict[Unit, Area] = field(default_factory=dict)
    battles: list[Fighting] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    taken: dict[Side | None, list[str]] = field(default_factory=dict)  # areas that changed flags
    points: dict[Side, int] = field(default_factory=dict)  # none until it is scored
    lead: int = 0
    luck: dict[Side, float] = field(default_factory=dict)  # damage beyond the expected, so far

    def summary(self) -> str:
        if not self.points:
            return "The turn is still being played."
        japan, allies = self.points.values()
        return f"Japan scores {japan} and the Allies {allies}. {standing(self.lead)}."

    def news(self) -> list[str]:
        flags = [
            f"{does(side, 'take')} {listed(areas)}." if side else f"Nobody holds {listed(areas)}."
            for side, areas in self.taken.items()
        ]
        return self.notes + flags

    def forces(self, area: Area) -> dict[Side, list[Unit]]:
        """Of each side that sent any there."""
        there = [unit for unit, where in self.sailed.items() if where is area]
        return {side: units for side in SIDES if (units := [u for u in there if u.side is side])}

    def battle_number(self, area: Area) -> int:
        """0 if it saw none."""
        return next((n for n, each in enumerate(self.battles, 1) if each.area == area.name), 0)


class Diarist:
    """Give it only events that both sides see. It has a method for each kind that it reads."""

    def __init__(self, start: Campaign) -> None:
        """A save may begin at any moment of a war."""
        position, board = start.position, start.board
        self.board, self.fortunes = board, Fortunes(board)
        date = board.rules.dates[start.turn - 1]
        first = TurnEntry(start.turn, date, list(position.holder), lead=position.score)
        first.sailed = {
            u: board.areas[position.at[u.id]] for u in board.units if position.at_sea(u)
        }
        if len(position.score_by_turn) == start.turn:
            first.points = {side: points(position, side) for side in SIDES}
        self.turns = [first]
        gone = [unit for unit in board.units if position.at[unit.id] == WITHDRAWN]
        self.withdrawn = {unit: min(unit.leaves or start.turn, start.turn) for unit in gone}
        self._at_sea = set(first.sailed)
        self._area = board.areas[position.fought[-1]].name if position.fought else ""
        self._light, self._raid = "", False
        self._ending = ""  # of the fighting, while a battle on the table interrupts it
        self._counted: set[str] = set()  # the actions of the present round
        if start.battle:
            self._on_battle_begins({"game": start.battle.scenario().game})

    def read(self, event: Event) -> None:
        if reader := getattr(self, f"_on_{event.kind}", None):
            reader(event.facts)
        if event.kind in NOTED or (event.kind == "lost" and event.facts["cause"] in LOST_TO):
            line = chart_line(event)
            self._now.notes += [line.text] if line else []

    @property
    def _now(self) -> TurnEntry:
        return self.turns[-1]

    def _units(self, names: list[str]) -> list[Unit]:
        return [self.board.unit_named[name] for name in names]

    def _on_turn(self, facts: Facts) -> None:
        entry = TurnEntry(facts["turn"], facts["date"], list(self._now.holder))
        entry.lead, entry.luck = self._now.lead, self._now.luck
        for unit in self.board.units:
            if unit.arrives == entry.number and unit.starts_at in self.board.area_coded:
                entry.sailed[unit] = self.board.area_coded[unit.starts_at]
        self.turns.append(entry)
        self._at_sea = set(entry.sailed)

    # Movement

    def _on_patrol(self, facts: Facts) -> None:
        if facts["area"]:  # a group that is located may be away
            units = self._units(facts["units"] if "units" in facts else [facts["unit"]])
            self._now.sailed |= dict.fromkeys(units, self.board.area_named[facts["area"]])
            self._at_sea.update(units)

    _on_sweep = _on_move = _on_placed = _on_sortie = _on_located = _on_patrol

    def _on_speed_roll(self, facts: Facts) -> None:
        self.fortunes.speed_roll(facts)
        if facts["roll"] >= facts["speed"] and facts["duty"] != "patrol":
            self._now.sailed.pop(self.board.unit_named[facts["unit"]], None)

    def _on_returned(self, facts: Facts) -> None:
        self._at_sea.difference_update(self._units(facts["units"]))

    def _on_garrisoned(self, facts: Facts) -> None:
        self._at_sea.discard(self.board.unit_named[facts["unit"]])

    def _on_withdrawn(self, facts: Facts) -> None:
        self.withdrawn[self.board.unit_named[facts["unit"]]] = self._now.number

    # Fighting

    @property
    def _fighting(self) -> Fighting:
        battles = self._now.battles
        if not (here := [battle for battle in battles if battle.area == self._area]):
            battles.append(Fighting(self._area))
        return (here or battles)[-1]

    def _on_round(self, facts: Facts, raid: bool = False) -> None:
        self._area = facts["area"].partition(",")[0]  # a pursuit has more after the comma
        self._light, self._raid, self._counted = "", raid, set()
        if not raid:
            self._meet()

    def _meet(self) -> None:
        self._fighting.join([u for u, at in self._now.sailed.items() if at.name == self._area])

    def _on_raid(self, facts: Facts) -> None:
        self._on_round(facts, raid=True)

    def _on_light_agreed(self, facts: Facts) -> None:
        self._light = facts["light"]

    def _on_light_rolled(self, facts: Facts) -> None:
        self._light = facts["light"]
        self.fortunes.light_rolled(facts)

    def _on_attack(self, facts: Facts) -> None:
        unit, target = self._units([facts["unit"], facts["target"]])
        if unit.is_submarine:
            self._area, self._counted = self._now.sailed[unit].name, set()
            action = "submarine attack"
        elif self._raid:
            action = "air raid"
        else:
            by_day = unit.airstrike and self._light != "night"
            action = (
                "day action" if by_day and "night action" not in self._counted else "night action"
            )
        self._fighting.actions[action] += action not in self._counted
        self._counted.add(action)
        self._fighting.join([unit, target])
        self.fortunes.attack(facts, target in self._at_sea, action == "air raid")
        damage = {side: kinds[DAMAGE] for side, kinds in self.fortunes.luck.items()}
        self._now.luck = {side: luck.got - luck.expected for side, luck in damage.items()}

    def _on_battle_begins(self, facts: Facts) -> None:
        self._meet()
        fighting = self._fighting
        fighting.actions[resolver(facts.get("game", "carrier")).noun] += 1
        self._ending, fighting.ending = fighting.ending, UNFINISHED

    def _on_battle_ends(self, facts: Facts) -> None:
        self._fighting.ending = self._ending
        outcome = BattleOutcome.model_validate({key: facts[key] for key in facts if key != "game"})
        for unit in outcome.units:
            self._fighting.counters_lost[unit.side] += unit.aircraft_lost

    def _on_damaged(self, facts: Facts) -> None:
        self._fighting.harm[self.board.unit_named[facts["unit"]]] = facts["state"]

    def _on_lost(self, facts: Facts) -> None:
        if facts["cause"] not in LOST_TO:
            unit = self.board.unit_named[facts["unit"]]
            self._fighting.harm[unit] = "sunk" if unit.is_ship else "destroyed"

    def _on_retreated(self, facts: Facts) -> None:
        for battle in self._now.battles:
            if battle.area == facts["area"]:
                battle.ending = f"{does(facts['side'], 'retreat')}."

    # Control

    def _on_invaded(self, facts: Facts) -> None:
        self._now.holder[self.board.place_named[facts["place"]].id] = Side(facts["side"])

    _on_isolated = _on_invaded

    def _on_flag(self, facts: Facts) -> None:
        side = facts["side"] and Side(facts["side"])
        self._now.holder[self.board.area_named[facts["area"]].id] = side
        self._now.taken.setdefault(side, []).append(facts["area"])

    def _on_scored(self, facts: Facts) -> None:
        self._now.points = {side: int(facts[side]) for side in SIDES}
        self._now.lead = int(facts["score"])
