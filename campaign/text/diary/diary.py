"""The diary of a save. Of a battle on the table it tells only who met, until that is over."""

from dataclasses import dataclass

from campaign.state.board import Board, Unit
from campaign.state.game import Campaign, battle_of
from campaign.state.position import AWAITED, Position
from campaign.store.access import access_of
from campaign.store.contents import Contents
from campaign.store.database import checking
from campaign.text.chart.events import LOST_TO, standing, verdict
from campaign.text.chart.situation import condition
from campaign.text.diary.luck import Luck
from campaign.text.diary.turns import Diarist, TurnEntry
from tactical.carrier.game import CarrierBattle
from tactical.core.battle import Kind
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.names import harmless
from tactical.core.sides import Side


@dataclass(frozen=True)
class Career:
    """`turns` has a word for each turn so far: "", "serving", "fought" or "sunk"."""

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
    """Up to the end of a turn, or else to the present."""
    present = contents.game()
    if not isinstance(present, Campaign):
        raise SeasError("A diary is of a campaign, and that save is a single battle.")
    last = present.turn if turn is None else turn
    if not (first := contents.rows[0].turn) <= last <= present.turn:
        raise SeasError(f"There is no turn {turn}: that save has turns {first} to {present.turn}.")
    with checking(contents.path):
        diarist, row = _read_to(contents, last)
        game = contents.game_after(row)
        assert isinstance(game, Campaign)
        ships = [unit for unit in game.board.units if unit.is_ship]
        ships.sort(key=lambda ship: list(Kind).index(ship.kind))
        careers = [_career(ship, game.position, diarist) for ship in ships]
        return Diary(
            harmless(contents.path.stem),
            game.board,
            {side: seat.player for side, seat in contents.seating().seats.items()},
            _headline(game, diarist.turns[-1]),
            game.position.score_by_turn[:last],
            diarist.turns,
            [career for career in careers if any(career.turns)],
            diarist.fortunes.luck,
        )


def _read_to(contents: Contents, last: int) -> tuple[Diarist, int]:
    """Also gives the row at which that turn ended, or else the last."""
    start = contents.game_after(0)
    assert isinstance(start, Campaign)
    diarist, battle = Diarist(start), None
    since: list[Event] = []  # the events of the battle on the table
    readable = access_of(contents).rows_before_secrets(contents)
    for index, row in enumerate(contents.rows[1:readable], 1):
        for event in contents.events(index):
            if event.kind == "turn" and event.facts["turn"] > last:
                return diarist, index
            if event.secret_of is None:
                diarist.read(event)
            if event.kind == "battle_begins":
                battle, since = None, []
            elif event.kind == "battle_ends" and isinstance(battle, CarrierBattle):
                diarist.fortunes.carrier_battle(battle, since)
            since.append(event)
        if battle is None and row.battle not in (0, contents.rows[0].battle):
            battle = battle_of(contents.game_after(index))
    return diarist, readable - 1


def _headline(game: Campaign, latest: TurnEntry) -> str:
    if game.over and latest.number == game.turn:
        bid = f", after a bid of {game.options.bid:g}" if game.options.bid else ""
        return f"{verdict(game.result)}{bid}."
    return f"{standing(latest.lead)}, {'after' if latest.points else 'in'} turn {latest.number}."


def _career(ship: Unit, position: Position, diarist: Diarist) -> Career:
    last = diarist.turns[-1].number
    loss = next((it for it in position.losses if it.unit == ship.id and it.turn <= last), None)
    left = diarist.withdrawn.get(ship)
    first = last + 1 if position.at[ship.id] == AWAITED else position.due[ship.id]
    end = loss.turn if loss else left - 1 if left else last
    fought = {turn.number for turn in diarist.turns for it in turn.battles if ship in it.units}
    turns = [
        ("fought" if turn in fought else "serving") * (first <= turn <= end)
        for turn in range(1, last + 1)
    ]
    if loss is None:
        harm = condition(position, ship)
        afloat = f"Afloat, {harm.replace('damage ', 'damage, ')}" if harm else "Afloat"
        return Career(ship, turns, f"Withdrawn on turn {left}" if left else afloat)
    turns[loss.turn - 1] = "sunk"
    where = position.board.locations[loss.location].name
    how = {"no port": "no port to go to"}.get(loss.cause, "port taken")
    cause = how if loss.cause in LOST_TO else loss.cause
    return Career(ship, turns, f"Sunk on turn {loss.turn}, {where}: {cause}")
