"""`seas benchmark`: times the work that players wait on. docs/dev/speed.md has the figures."""

import os
import platform
from dataclasses import asdict

from rich.text import Text

from campaign.cli.arguments import print_json
from campaign.cli.console import out, table, with_progress
from campaign.lab.benchmark.parts import PARTS, USUAL
from campaign.lab.benchmark.rows import HEADINGS, Measurement
from campaign.lab.benchmark.runner import COMPILED, measure
from tactical.core.errors import SeasError
from tactical.core.names import look_up


def run_benchmark(parts: list[str] | None, plain: bool, markdown: bool, as_json: bool) -> None:
    if markdown and as_json:
        raise SeasError("Give --markdown or --json, not both.")
    named = [look_up(part, [*PARTS, "all"], "benchmark named") for part in parts or USUAL]
    chosen = [part for part in PARTS if part in named or "all" in named]
    measured = dict(with_progress(measure(chosen, plain), len(chosen), "Timing"))
    if as_json:
        print_json(document(measured))
    elif markdown:
        print(as_markdown(measured))
    else:
        _print_tables(measured)


def machine() -> str:
    build = "The compiled build" if COMPILED else "Plain Python, for which the goals are not meant"
    system = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    return f"{build}; Python {platform.python_version()}; {system}."


def document(measured: dict[str, list[Measurement]]) -> dict[str, object]:
    rows = [
        {"part": part, **asdict(row), "ratio": row.ratio, "met": row.met}
        for part, rows in measured.items()
        for row in rows
    ]
    return {"machine": machine(), "compiled": COMPILED, "rows": rows}


def _columns(rows: list[Measurement]) -> list[list[str]]:
    """Returns the headings and then each row, without the columns that are empty."""
    columns = zip(HEADINGS, *(row.cells() for row in rows), strict=True)
    return [list(line) for line in zip(*(c for c in columns if any(c[1:])), strict=True)]


def as_markdown(measured: dict[str, list[Measurement]]) -> str:
    lines = [machine()]
    for part, rows in measured.items():
        headings, *cells = _columns(rows)
        lines += ["", f"### {PARTS[part]}", "", _piped(headings), "|---" * len(headings) + "|"]
        lines += map(_piped, cells)
    return "\n".join(lines)


def _piped(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _print_tables(measured: dict[str, list[Measurement]]) -> None:
    out.print(machine())
    for part, rows in measured.items():
        (work, *numbers), *cells = _columns(rows)
        grid = table(work, *(f">{heading}" for heading in numbers), title=PARTS[part])
        for column in grid.columns[1:]:
            column.no_wrap = True
        for row, line in zip(rows, cells, strict=True):
            grid.add_row(*map(Text, line), style="bold red" if row.met is False else "")
        out.print()
        out.print(grid)
