"""Runs each part in a process of its own, as installed and then as plain Python."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from campaign.lab.benchmark.parts import NEED_PSUTIL
from campaign.lab.benchmark.rows import Measurement
from campaign.libraries import missing_library
from campaign.rules import turn
from tactical.core.datafiles import DATA
from tactical.core.errors import SeasError

COMPILED = not turn.__file__.endswith(".py")
INSTALLED = Path(__file__).parent.parent.parent


def plain_copy(folder: Path) -> None:
    """Copies the installed game into the folder, without its compiled modules."""
    compiled = shutil.ignore_patterns("__pycache__", *(f"*{end}" for end in EXTENSION_SUFFIXES))
    for package in ("campaign", "tactical"):
        shutil.copytree(INSTALLED / package, folder / package, ignore=compiled)
    shutil.copytree(DATA, folder / "tactical" / "_data", dirs_exist_ok=True)
    compileall.compile_dir(folder, quiet=2)


def _run(part: str, brief: bool, plain: Path | None = None) -> list[Measurement]:
    """Runs a part in a new Python. Its -P flag keeps a checkout in the current folder from hiding
    the installed game."""
    if part in NEED_PSUTIL and (missing := missing_library("This part", "psutil")):
        return [Measurement("Not timed", None, note=f'{missing} The extra "lab" installs it.')]
    command = [sys.executable, "-P", "-m", "campaign.lab.benchmark", part]
    if brief:
        command.append("brief")
    environment = os.environ | ({"PYTHONPATH": str(plain)} if plain else {})
    done = subprocess.run(
        command, env=environment, capture_output=True, errors="replace", check=False
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise SeasError(f'The benchmark "{part}" failed: {cause}')
    return [Measurement(**json.loads(line)) for line in done.stdout.splitlines()]


def measure(parts: Iterable[str], plain_too: bool) -> Iterator[tuple[str, list[Measurement]]]:
    with tempfile.TemporaryDirectory() as name:
        if compare := plain_too and COMPILED:
            plain_copy(Path(name))
        for part in parts:
            rows = _run(part, brief=not COMPILED) or [
                Measurement("Not timed in plain Python", None)
            ]
            plain = _run(part, True, Path(name)) if compare else []
            figures = {row.work: row.figure for row in plain}
            yield part, [replace(row, plain=figures.get(row.work)) for row in rows]
