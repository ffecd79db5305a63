"""`seas replay`: a saved game, a moment at a time."""

from collections.abc import Callable

from rich.rule import Rule
from rich.text import Text

from campaign.cli import chart
from campaign.cli.console import Columns, out, print_refusal, say, table, table_of
from campaign.cli.display import display_of
from campaign.cli.keyboard import Quit, ask
from campaign.cli.log import print_events
from campaign.session.replay import Replay
from campaign.state.game import Campaign, battle_of
from campaign.store.folder import Folder
from tactical.core.errors import SeasError
from tactical.core.names import fold, look_up
from tactical.core.wording import Weight

MOST_DIGITS = 9
HELP = [
    ("Enter, back", "The next moment, or the one before"),
    ("NUMBER, end", "That moment, or the last"),
    ("turn [N], battle [N]", "The start of that turn or battle, or of the next"),
    ("map", "The chart, or the battle's plot"),
    ("log", "Every shot of this moment"),
    ("list", "The turns and battles"),
    ("branch NAME", "A new game from here"),
    ("quit", "Leave"),
]


def moment_asked(
    replay: Replay, turn: int | None, battle: int | None, moment: int | None, usual: int
) -> int:
    """Returns the index of the moment that the options name, or `usual` if none is given."""
    if [turn, battle, moment].count(None) < 2:
        raise SeasError("Give --turn, --battle or --moment; not more than one of those.")
    if turn is not None:
        return replay.start_of_turn(turn)
    if battle is not None:
        return replay.start_of_battle(battle)
    return usual if moment is None else _numbered(replay, moment)


def _numbered(replay: Replay, number: int) -> int:
    if not 1 <= number <= len(replay):
        raise SeasError(f"The moments of this game run from 1 to {len(replay)}.")
    return number - 1


def _number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > MOST_DIGITS:
        raise SeasError("That is not the number of a turn, a battle or a moment.")
    return int(typed)


def branch_off(replay: Replay, index: int, folder: Folder, name: str, seed: int | None) -> None:
    replay.branch(index, folder.new(name), seed)
    say(f'Made "{name}", from: {replay[index].title}. "seas play" plays it.')


class ReplayViewer:
    def __init__(self, replay: Replay, folder: Folder) -> None:
        self.replay = replay
        self.folder = folder
        self.sides = [replay.viewer] if replay.viewer else replay.sides
        self.first = replay.game(0)  # for the wording of events
        self.at = 0

    def run(self, start: int) -> None:
        out.print('Enter steps on. Type "help" for the rest.', style="dim")
        self.go(start)
        while True:
            try:
                self.carry_out(ask("Replay> "))
            except (Quit, KeyboardInterrupt):
                return
            except SeasError as error:
                print_refusal(error)

    def carry_out(self, typed: str) -> None:
        word, _, rest = (part.strip() for part in typed.partition(" "))
        replay, word = self.replay, fold(word) or "next"
        if word.isdecimal():
            return self.go(_numbered(replay, _number(word)))
        if word in ("quit", "q", "exit"):
            raise Quit
        requests: dict[str, Callable[[], None]] = {
            "next": lambda: self.go(_numbered(replay, self.at + 2)),
            "back": lambda: self.go(_numbered(replay, self.at)),
            "end": lambda: self.go(len(replay) - 1),
            "turn": lambda: self.go(replay.start_of_turn(self._asked(rest, "turn"))),
            "battle": lambda: self.go(replay.start_of_battle(self._asked(rest, "battle"))),
            "map": self.map,
            "log": lambda: self.tell(range(self.at, self.at + 1), Weight.TRACE),
            "list": self.outline,
            "branch": lambda: branch_off(replay, self.at, self.folder, rest, None),
            "help": self.help,
        }
        return requests[look_up(word, list(requests), "request called")]()

    def _asked(self, typed: str, what: str) -> int:
        """Returns the number that was typed, or else that of the next turn or battle."""
        so_far: list[int] = [getattr(moment, what) for moment in self.replay[: self.at + 1]]
        return _number(typed) if typed else max(so_far) + 1

    def go(self, index: int) -> None:
        self.at = index
        heading = f"{index + 1} of {len(self.replay)}: {self.replay[index].title}"
        self.tell(range(index, index + 1))
        out.print(Rule(Text(heading, style="bold")))

    def tell(self, moments: range, weight: Weight = Weight.DETAIL) -> None:
        for index in moments:
            print_events(self.first, self.replay.events(index), self.sides, weight)

    def map(self) -> None:
        game = self.replay.game(self.at)
        if battle := battle_of(game):
            for side in self.sides:
                out.print(*display_of(battle).overview(battle.view(side)), sep="\n")
        elif isinstance(game, Campaign):
            out.print(chart.chart(game))

    def outline(self) -> None:
        replay = self.replay
        columns: Columns[int] = {
            ">Moment": lambda index: str(index + 1),
            ">Turn": lambda index: str(replay[index].turn),
            ">Battle": lambda index: str(replay[index].battle or ""),
            "": lambda index: replay[index].title,
        }
        starts = [i for i, each in enumerate(replay) if each.begins_turn or each.begins_battle]
        out.print(table_of(sorted({*starts, len(replay) - 1}), columns))

    def help(self) -> None:
        grid = table("Type", "For")
        for row in HELP:
            grid.add_row(*row)
        out.print(grid)
