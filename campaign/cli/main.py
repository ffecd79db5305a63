"""The entry point of `seas`: the standard streams, Ctrl-C, and the exit status.

It imports nothing of the game until Ctrl-C is handled, since importing takes most of the start-up.
"""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any, TextIO

from campaign.cli.exit_status import CLOSED_PIPE, INTERRUPTED, MISTAKE

# Importing makes many objects and no garbage, so Python's usual 700 only slows the start.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def run(arguments: list[str]) -> int:
    """Runs a command and returns its exit status. A mistake is printed as one plain message."""
    import typer

    from campaign.cli.app import app
    from campaign.cli.console import err
    from tactical.core.errors import SeasError
    from tactical.core.names import printable

    try:
        status = app(arguments, prog_name="seas", standalone_mode=False) or 0
        sys.stdout.flush()
        return int(status)
    except typer.Abort:
        return INTERRUPTED
    except SeasError as error:
        err.print(str(error))
    except typer.TyperException as error:
        message = getattr(error, "format_message", error.__str__)()
        message = message.replace("Value error, ", "")
        err.print("".join(c if c.isprintable() else " " for c in message))
    except BrokenPipeError:
        return CLOSED_PIPE  # its reader wants no more, so nothing is said
    except OSError as error:
        what = f'use "{printable(str(error.filename))}"' if error.filename else "write the output"
        err.print(f"Cannot {what}: {error.strerror or error}.")
    return MISTAKE


class _FailuresIgnored:
    """Wraps standard error, so that work goes on when its progress can no longer be shown."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with suppress(OSError):
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed before the program began
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Windows would give a pipe or a file its own code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    sys.stderr = _FailuresIgnored(sys.stderr)


def _drop_unwritten_output() -> None:
    """Discards output that cannot be written, or Python would retry at exit and print the
    failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    interrupts = []

    def interrupt(number: int, _frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        _prepare_streams()
        status = run(sys.argv[1:])
    except BaseException:
        # A library that is interrupted as it loads may raise some other error instead.
        if not interrupts:
            raise
        status = INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _drop_unwritten_output()
    gc.freeze()  # so that Python does not search every object for cycles as it exits
    sys.exit(status)
