"""Reads what a person types."""

import contextlib
import sys

from campaign.cli.console import out
from tactical.core.names import printable

CLEAR_SCROLLBACK = "\x1b[3J"

if sys.platform != "win32":
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - gives input() its editing and history


class Quit(Exception):  # noqa: N818 - it is not an error
    """The person wants to stop."""


def ask(prompt: str) -> str:
    """Returns the line that is typed. Raises Quit at the end of the input."""
    try:
        typed = input(prompt)
    except EOFError:
        out.print()
        raise Quit from None
    if not sys.stdin.isatty():
        out.print(printable(typed))
    return typed.removeprefix("\ufeff").strip()


def wipe_screen() -> None:
    """Clears the screen, its scrollback, and the orders that the Up key would bring back."""
    out.clear()
    if out.is_terminal and not out.legacy_windows:
        out.file.write(CLEAR_SCROLLBACK)
    if history := sys.modules.get("readline"):
        history.clear_history()
