"""The diary of a save. Until a tactical battle is over, it tells only which units met."""

from dataclasses import dataclass

from campaign.rules.events import TurnBegins
from campaign.state.board import Board, Unit
from campaign.state.game import Campaign, battle_of
from campaign.state.position import AWAITED, Position
from campaign.store.access import access_of
from campaign.store.contents import Contents
from campaign.store.database import reporting_damage
from campaign.text.chart.events import LOST_TO
from campaign.text.chart.situation import disability
from campaign.text.diary.log_reader import LogReader
from campaign.text.diary.luck import Luck
from campaign.text.diary.turns import TurnEntry
from campaign.text.score import campaign_result, standing
from tactical.carrier.game import CarrierBattle
from tactical.core.battle import Kind
from tactical.core.battle_events import BattleBegins, BattleEnds
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.names import harmless
from tactical.core.sides import Side


@dataclass(frozen=True)
class Career:
    """A ship's war. `turns` has a word for each turn so far: "", "serving", "fought" or "sunk"."""

    ship: Unit
    turns: list[str]
    fate: str

    @property
    def sunk(self) -> bool:
        return "sunk" in self.turns


@dataclass(frozen=True)
class Diary:
    name: str
    board: Board
    players: dict[Side, str]
    headline: str
    leads: list[int]  # after each turn that has been scored
    turns: list[TurnEntry]
    careers: list[Career]
    luck: dict[Side, dict[str, Luck]]

    def fleet(self, side: Side) -> list[Career]:
        return [career for career in self.careers if career.ship.side is side]


def read_diary(contents: Contents, turn: int | None = None) -> Diary:
    """The diary up to the end of a turn, or else to the present."""
    present = contents.game()
    if not isinstance(present, Campaign):
        raise SeasError("A diary is of a campaign, and that save is a single battle.")
    last = present.turn if turn is None else turn
    if not (first := contents.rows[0].turn) <= last <= present.turn:
        raise SeasError(f"There is no turn {turn}: that save has turns {first} to {present.turn}.")
    with reporting_damage(contents.path):
        reader, row = _read_to(contents, last)
        game = contents.game_after(row)
        assert isinstance(game, Campaign)
        ships = [unit for unit in game.board.units if unit.is_ship]
        ships.sort(key=lambda ship: list(Kind).index(ship.kind))
        careers = [_career(ship, game.position, reader) for ship in ships]
        return Diary(
            harmless(contents.path.stem),
            game.board,
            {side: seat.player for side, seat in contents.seating().seats.items()},
            _headline(game, reader.turns[-1]),
            game.position.score_by_turn[:last],
            reader.turns,
            [career for career in careers if any(career.turns)],
            reader.record.luck,
        )


def _read_to(contents: Contents, last: int) -> tuple[LogReader, int]:
    """Read the log to the end of turn `last`. Return the reader, and the last row that it read."""
    start = contents.game_after(0)
    assert isinstance(start, Campaign)
    reader, battle = LogReader(start), None
    since: list[Event] = []  # the events of the present tactical battle
    readable = access_of(contents).rows_before_secrets(contents)
    for index, row in enumerate(contents.rows[1:readable], 1):
        for event in contents.events(index):
            if isinstance(event, TurnBegins) and event.turn > last:
                return reader, index
            if event.secret_of is None:
                reader.read(event)
            if isinstance(event, BattleBegins):
                battle, since = None, []
            elif isinstance(event, BattleEnds) and isinstance(battle, CarrierBattle):
                reader.record.carrier_battle(battle, since)
            since.append(event)
        if battle is None and row.battle not in (0, contents.rows[0].battle):
            battle = battle_of(contents.game_after(index))
    return reader, readable - 1


def _headline(game: Campaign, latest: TurnEntry) -> str:
    if game.over and latest.number == game.turn:
        return campaign_result(game.result, game.options.bid)
    return f"{standing(latest.lead)}, {'after' if latest.points else 'in'} turn {latest.number}."


def _career(ship: Unit, position: Position, reader: LogReader) -> Career:
    last = reader.turns[-1].number
    loss = next((it for it in position.losses if it.unit == ship.id and it.turn <= last), None)
    left = reader.withdrawn.get(ship)
    first = last + 1 if position.at[ship.id] == AWAITED else position.due[ship.id]
    end = loss.turn if loss else left - 1 if left else last
    fought = {turn.number for turn in reader.turns for it in turn.battles if ship in it.units}
    served = {n: "fought" if n in fought else "serving" for n in range(first, end + 1)}
    turns = [served.get(turn, "") for turn in range(1, last + 1)]
    if loss is None:
        return Career(ship, turns, f"Withdrawn on turn {left}" if left else _afloat(ship, position))
    turns[loss.turn - 1] = "sunk"
    where = position.board.locations[loss.location].name
    how = "no port to go to" if loss.cause == "no port" else "port taken"
    cause = how if loss.cause in LOST_TO else loss.cause
    return Career(ship, turns, f"Sunk on turn {loss.turn}, {where}: {cause}")


def _afloat(ship: Unit, position: Position) -> str:
    damage = position.damage[ship.id]
    notes = ["Afloat", f"{damage} damage" if damage else "", disability(position, ship)]
    return ", ".join(filter(None, notes))
