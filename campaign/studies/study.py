"""A study: one case, or a case and a what-if, played on each of many seeds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from campaign.store.games import read_data
from campaign.studies.tally import MeasureCounts, Measures, StudiedUnit, change
from tactical.core.battle import Kind
from tactical.core.errors import SeasError
from tactical.core.record import GameData
from tactical.core.sides import Side

R = TypeVar("R")
Run = tuple[Any, ...]  # one seed's result for each case
SheetRow = dict[str, str | float]
CASE_NAMES = ("As it is", "What if")


class PackedData(NamedTuple):
    """A board or a battle's charts as JSON, to be sent to the workers."""

    game: str
    text: str

    @classmethod
    def of(cls, data: GameData) -> "PackedData":
        return cls(data.game(), data.source().model_dump_json())


@lru_cache(maxsize=4)
def unpacked(data: PackedData) -> Any:
    return read_data(*data)


class Case(ABC, Generic[R]):
    """A game between computers, complete but for its seed. It is pickled for the workers."""

    noun: ClassVar[str]
    result_type: ClassVar[type]
    counts: ClassVar[dict[str, str]]  # the labels of any measures that only its kind has
    fates: ClassVar[dict[str, str]]  # the measures of each unit, by their names in the JSON

    @abstractmethod
    def play(self, seed: int) -> R: ...

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def sides(self) -> list[Side]:
        """Returns the two sides. A score is the first side's lead."""

    @abstractmethod
    def settings(self) -> dict[str, str]:
        """Returns the players and the options, in words."""

    @abstractmethod
    def digests(self) -> dict[str, str]:
        """Returns digests of everything else that the results depend on."""

    @abstractmethod
    def units(self, result: R) -> Iterable[StudiedUnit]: ...

    @abstractmethod
    def measures(self, result: R) -> Measures: ...

    @abstractmethod
    def row(self, result: R) -> SheetRow:
        """Returns one run's cells for the spreadsheet."""


@dataclass(frozen=True)
class Study:
    """The cases and their seeds. `what_if` has the second case's changes, as the player typed
    them."""

    cases: tuple[Case[Any], ...]
    seeds: range
    what_if: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.cases[0].sides() != self.cases[-1].sides():
            raise SeasError("A what-if must be between the same two sides.")

    def play(self, seed: int) -> Run:
        return tuple(case.play(seed) for case in self.cases)


class StudyResults:
    """A tally for each case; and, for two, a tally of the differences seed by seed."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.tallies = [MeasureCounts() for _ in study.cases]
        self.changes = MeasureCounts() if len(study.cases) > 1 else None

    @property
    def runs(self) -> int:
        return self.tallies[0].runs

    def add(self, run: Run) -> None:
        measured = []
        for case, tally, result in zip(self.study.cases, self.tallies, run, strict=True):
            measured.append(case.measures(result))
            tally.add(measured[-1], case.units(result))
        if self.changes is not None:
            self.changes.add(change(*measured))

    def units(self) -> list[StudiedUnit]:
        """Returns the units of either case, sorted by side and kind."""
        units = {name: unit for tally in self.tallies for name, unit in tally.units.items()}
        sides = self.study.cases[0].sides()
        kinds = list(Kind)
        return sorted(units.values(), key=lambda u: (sides.index(u.side), kinds.index(u.kind)))
