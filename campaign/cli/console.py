"""The terminal, set up so that a player's text is never read as markup."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeVar

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.progress import track
from rich.table import Table
from rich.text import Text

from tactical.core.names import harmless
from tactical.core.sides import ALLIES, GERMANY, JAPAN, Side

T = TypeVar("T")
Columns = dict[str, Callable[[T], str | Text]]
COLORS: dict[Side | None, str] = {
    JAPAN: "bright_red",
    GERMANY: "bright_red",
    ALLIES: "bright_blue",
    None: "dim",
}

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def say(line: str) -> None:
    """Prints a line that may hold names or paths that a person gave."""
    out.print(harmless(line), soft_wrap=True)


def colored(text: str, side: Side | None) -> Text:
    return Text(text, style=COLORS[side])


def table(*headings: str, title: str | Text | None = None) -> Table:
    """Returns an empty table. A heading that starts with ">" makes a right-aligned column."""
    grid = Table(box=box.SIMPLE_HEAD, title=title, title_justify="left", title_style="bold")
    grid.pad_edge, grid.show_edge, grid.collapse_padding = False, False, True
    for heading in headings:
        justify: Literal["left", "right"] = "right" if heading.startswith(">") else "left"
        grid.add_column(heading.removeprefix(">"), justify=justify, overflow="fold")
    return grid


def table_of(items: Iterable[T], columns: Columns[T], title: str | None = None) -> Table:
    """Returns a table with a row for each item. Each column is a heading, as for `table`, and the
    function that makes its cell from an item."""
    grid = table(*columns, title=title)
    for item in items:
        grid.add_row(*(cell(item) for cell in columns.values()))
    return grid


def indented(*parts: RenderableType) -> RenderableType:
    return Padding(Group(*parts), (0, 0, 0, 2), expand=False)


def print_refusal(error: object) -> None:
    out.print(Text(str(error), style="red"))


def with_progress(results: Iterable[T], total: int, what: str) -> Iterator[T]:
    hidden = not err.is_terminal
    yield from track(results, what, total, console=err, transient=True, disable=hidden)


def outlast_terminal() -> None:
    """Lets a command that was asked for a file finish it, though its terminal is closed."""
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)


def note_no_effect(option: str, reason: str) -> None:
    """Warns of an option that the command takes, but that this game or these players do not use."""
    err.print(f"{option} has no effect here: {reason}.")
