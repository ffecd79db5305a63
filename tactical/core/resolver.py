"""All that the rest of the program needs of one kind of battle."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tactical.core.battle import BattleOutcome, Setup
from tactical.core.datafiles import Model
from tactical.core.decision import Action, Decision
from tactical.core.delegation import BattleStaff
from tactical.core.events import Event
from tactical.core.game import Battle, BattleView
from tactical.core.record import GameData
from tactical.core.references import DataAudit, read_audited
from tactical.core.sides import Side
from tactical.core.wording import Line

LEAST_SQUADRON = 3  # ships
SCENARIO = "scenario"  # what a DataAudit calls a scenario's file


def has_two_squadrons(battle: Battle) -> bool:
    setup = battle.scenario()
    return all(len(setup.roster(side)) >= LEAST_SQUADRON for side in setup.sides)


@dataclass(frozen=True, kw_only=True)
class Resolver:
    """The data and functions of one kind of battle. In the functions' types, `Any` stands for that
    kind's own battle, setup, data, charts or view."""

    noun: str  # "carrier battle"
    manual: str  # the page on its scenario files

    # Its data files: their shapes by their names, the one model that holds them all, and the
    # charts that the rules read.
    shapes: Mapping[str, Any]
    data: type[Model]
    audited: Callable[[DataAudit], Model]  # notes where the files disagree
    files_of: Callable[[Any], dict[str, Any]]  # the data, as its files again
    charts: Callable[[Any], GameData]
    standard_charts: Callable[[], GameData]

    setup: type[Setup]
    check: Callable[[DataAudit, Any, Any], None]  # notes where a setup and the charts disagree
    idle_keys: Callable[[Any, Any], Iterator[tuple[str, str]]]  # of a checked setup, and why

    battle: type[Battle]
    view: Callable[[Side, Any], BattleView]  # the class of its views
    is_duel: Callable[[Any], bool] = has_two_squadrons  # large enough to ask a person about
    save_tags: Mapping[str, type]  # the classes of its state and its steps
    begin: Callable[[Any, int, Any], Battle]  # from a setup, a seed and the charts
    outcome: Callable[[Any], BattleOutcome]
    faults: Callable[[Any], Iterator[str]]  # breaches of what must always be true
    loaded_faults: Callable[[Any], Iterator[str]]  # faults that only a damaged file can have
    staff: BattleStaff  # what can be left to a person's staff
    command: Callable[[Any, Decision, str, int], list[Action]]  # from a view, rank and seed
    reason: Callable[[Decision, list[Action]], str] = lambda *_: "Your staff would do this."
    # Where aircraft can be flown by hand: all their names, and those on the table in play.
    aircraft: Callable[[Any], Collection[str]] = lambda _: ()
    aircraft_in_play: Callable[[Any], Collection[str]] = lambda _: ()
    line: Callable[[Event, Any], Line | None]  # None for another game's event

    def read_charts(self, own: Mapping[str, Path]) -> GameData:
        """Reads the charts. `own` has a player's files, by the names of the standard files that
        they replace."""
        if not own.keys() & self.shapes.keys():
            return self.standard_charts()
        return self.charts(read_audited(self.shapes, self.audited, own))
