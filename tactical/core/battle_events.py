"""The events that begin and end a battle of any kind."""

from tactical.core.battle import BattleOutcome, Setup, UnitOutcome
from tactical.core.events import Event, event
from tactical.core.sides import ALLIES, EVERY_SIDE, GERMANY, JAPAN, Side

FIRST_GAME = "carrier"  # some saves of formats 1 and 2 do not name it


@event("battle_begins")
class BattleBegins(Event):
    """Lists the names of the units of each side that takes part."""

    name: str
    allies: list[str]
    japan: list[str] | None = None
    germany: list[str] | None = None
    game: str = FIRST_GAME

    @property
    def rosters(self) -> dict[Side, list[str]]:
        listed = {JAPAN: self.japan, GERMANY: self.germany, ALLIES: self.allies}
        return {side: names for side, names in listed.items() if names is not None}


@event("battle_ends")
class BattleEnds(Event):
    name: str
    turns: int
    units: tuple[UnitOutcome, ...]
    score: int = 0
    game: str = FIRST_GAME

    @property
    def outcome(self) -> BattleOutcome:
        return BattleOutcome(name=self.name, turns=self.turns, score=self.score, units=self.units)

    @property
    def sides(self) -> list[Side]:
        """The two sides. The score is the lead of the first."""
        return [side for side in EVERY_SIDE if any(unit.side is side for unit in self.units)]


def battle_begins(setup: Setup, secret: bool = False) -> BattleBegins:
    """With `secret`, the lists are empty, since neither side may see the other's."""
    rosters = {side: [] if secret else setup.roster(side) for side in setup.sides}
    return BattleBegins(
        setup.name, rosters[ALLIES], rosters.get(JAPAN), rosters.get(GERMANY), setup.game
    )


def battle_ends(setup: Setup, outcome: BattleOutcome) -> BattleEnds:
    return BattleEnds(outcome.name, outcome.turns, outcome.units, outcome.score, setup.game)
