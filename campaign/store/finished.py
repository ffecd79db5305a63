"""The record of a battle that is over, which has no secrets."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from campaign.rules.events import UnitDamaged, UnitDisabled, UnitLost
from campaign.state.game import battle_of
from campaign.store.contents import Contents
from tactical.core.battle import BattleOutcome, Setup
from tactical.core.battle_events import BattleBegins, BattleEnds
from tactical.core.events import Event

AFTERMATH = (UnitDamaged, UnitDisabled, UnitLost)


class FinishedBattle(NamedTuple):
    """`events` are both sides', and run to the battle's end. `aftermath` is what the battle then
    did to a campaign's units."""

    setup: Setup
    events: list[Event]
    aftermath: list[Event]

    @property
    def outcome(self) -> BattleOutcome:
        end = self.events[-1]
        assert isinstance(end, BattleEnds)
        return end.outcome


def since_battle_began(events: list[Event]) -> list[Event]:
    """The events from the last beginning of a battle, or all of them if none begins."""
    starts = [number for number, event in enumerate(events) if isinstance(event, BattleBegins)]
    return events[starts[-1] if starts else 0 :]


def finished_battle(setup: Setup, events: Iterable[Event]) -> FinishedBattle | None:
    """The battle with which the events begin, or None if they do not reach its end."""
    fought, remaining = [], iter(events)
    for event in remaining:
        fought.append(event)
        if isinstance(event, BattleEnds):
            aftermath = takewhile(lambda later: isinstance(later, AFTERMATH), remaining)
            return FinishedBattle(setup, fought, list(aftermath))
    return None


def saved_battle(contents: Contents, number: int) -> FinishedBattle | None:
    """A campaign's battle of that number, or with 1 a single battle. None if it is not over, or if
    the save does not hold its beginning."""
    first = contents.battle_starts().get(number)
    if first is None or (battle := battle_of(contents.game_after(first))) is None:
        return None
    rows = [index for index, row in enumerate(contents.rows) if row.battle == number]
    events = since_battle_began(contents.events(first))
    for index in range(first + 1, min(rows[-1] + 2, len(contents.rows))):
        events += contents.events(index)
    return finished_battle(battle.scenario(), events)
