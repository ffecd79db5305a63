"""A study of one battle, fought many times between computers."""

from dataclasses import dataclass
from typing import ClassVar

from campaign.ai.players import play_out
from campaign.handoff.forces import Matchup
from campaign.handoff.losses import losses
from campaign.studies.edition import digest
from campaign.studies.study import Case, PackedData, SheetRow, unpacked
from campaign.studies.tally import Measures, StudiedUnit, outcome_measures, winner
from tactical.core.battle import BattleOutcome, Fate, Setup
from tactical.core.record import GameData
from tactical.core.sides import Side, title
from tactical.resolvers import outcome, start_battle

OUT_OF_ACTION = (Fate.DISABLED, Fate.CRIPPLED, Fate.SUNK)


def fight(
    setup: Setup, first: str, allies: str, seed: int, charts: GameData | None = None
) -> BattleOutcome:
    battle = start_battle(setup, seed, charts)
    play_out(battle, first, allies, seed)
    return outcome(battle)


@dataclass(frozen=True)
class TypedForces:
    """Two forces of campaign units as a player typed them, and the board that has the units."""

    japan: str
    allies: str
    turn: int | None
    board: PackedData

    def settle(self, result: BattleOutcome) -> BattleOutcome:
        """Returns the outcome with each air unit that the campaign would lose marked as sunk."""
        position = Matchup(self.japan, self.allies, self.turn, unpacked(self.board)).position
        units = [
            unit.model_copy(update={"fate": Fate.SUNK}) if loss.sunk else unit
            for unit, loss in zip(result.units, losses(position, result), strict=True)
        ]
        return result.model_copy(update={"units": tuple(units)})


@dataclass(frozen=True)
class BattleCase(Case[BattleOutcome]):
    noun: ClassVar[str] = "battle"
    result_type: ClassVar[type] = BattleOutcome
    counts: ClassVar[dict[str, str]] = {"turns": "Turns fought"}
    fates: ClassVar[dict[str, str]] = {"sunk": "sunk", "out_of_action": "out"}

    setup: Setup
    charts: PackedData
    players: tuple[str, str]  # in the order of the setup's sides
    forces: TypedForces | None = None  # if the setup was made from typed forces

    def play(self, seed: int) -> BattleOutcome:
        result = fight(self.setup, *self.players, seed, unpacked(self.charts))
        return self.forces.settle(result) if self.forces else result

    def title(self) -> str:
        return self.setup.name

    def sides(self) -> list[Side]:
        return self.setup.sides

    def settings(self) -> dict[str, str]:
        return dict(zip(map(title, self.setup.sides), self.players, strict=True))

    def digests(self) -> dict[str, str]:
        data = self.forces.board if self.forces else self.charts
        return {"Scenario": digest(self.setup.model_dump_json()), "Data": digest(data.text)}

    def units(self, result: BattleOutcome) -> list[StudiedUnit]:
        return [StudiedUnit(unit.name, unit.side, unit.kind) for unit in result.units]

    def measures(self, result: BattleOutcome) -> Measures:
        sunk = [StudiedUnit(u.name, u.side, u.kind) for u in result.units if u.fate is Fate.SUNK]
        measures = outcome_measures(self.setup.sides, result.score, sunk)
        measures["turns",] = result.turns
        for unit in result.units:
            measures["out", unit.name] = int(unit.fate in OUT_OF_ACTION)
            measures["aircraft", unit.name] = unit.aircraft
            measures["aircraft lost", unit.name] = unit.aircraft_lost
        return measures

    def row(self, result: BattleOutcome) -> SheetRow:
        sides, measures = self.setup.sides, self.measures(result)
        row: SheetRow = {"score": result.score, "winner": winner(sides, result.score)}
        row["turns"] = result.turns
        row |= {f"{side} ships sunk": measures["lost", side] for side in sides}
        for unit in result.units:
            row |= {f"{unit.name} fate": unit.fate.value, f"{unit.name} damage": unit.damage}
            row |= {f"{unit.name} aircraft lost": unit.aircraft_lost} if unit.aircraft else {}
        return row
