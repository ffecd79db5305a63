"""The `seas` commands, each in a new process as a player would run it."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from campaign import new_campaign
from campaign.lab.benchmark.cases import TEN_A_SIDE
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.saves import saved_to
from campaign.lab.benchmark.timing import waited

SEAS = [sys.executable, "-P", "-c", "from campaign.cli.main import main; main()"]
TENS = ["--japan-force", TEN_A_SIDE[0], "--allied-force", TEN_A_SIDE[1]]
SMALL = {
    "seas --version": ["--version"],
    "seas new": ["new", "early"],
    "seas status, on turn 1": ["status", "early"],
    "seas act, with the captain's answer": ["act", "early", "auto"],
    "seas diary, on turn 1": ["diary", "early", "early.html"],
    "seas rules, finding a word": ["rules", "torpedo"],
    "seas battle midway --runs 1": ["battle", "midway", "--runs", "1"],
    "seas odds, 10 against 10": ["odds", *TENS],
}
LARGE = {
    "seas status, on turn 8": ["status", "late"],
    "seas check, of that save": ["check", "late.seas"],
    "seas replay --all": ["replay", "late", "--all"],
    "seas diary, on turn 8": ["diary", "late", "late.html"],
    "seas saves export": ["saves", "export", "late", "late.json"],
    "seas saves import": ["saves", "import", "late.json", "imported"],
    "seas saves branch": ["saves", "branch", "late", "branched", "--turn", "4"],
    "seas saves list": ["saves", "list"],
    "seas screenshot": ["screenshot", "late", "late.png"],
    "seas play --text, the last turn between cadets": ["play", "late", "--text"],
    "seas battle midway --runs 50": ["battle", "midway", "--runs", "50"],
    "The same, with a what-if and a report": [
        *["battle", "midway", "--runs", "50", "--what-if", "with Shokaku", "--report", "a.html"]
    ],
    "seas simulate --games 100, on board dice": [
        *["simulate", "--games", "100", "--carrier-battles", "board"]
    ],
}


def _command(work: str, arguments: list[str], folder: Path) -> Measurement:
    command = [*SEAS, "--saves", str(folder), *arguments]
    run = partial(
        subprocess.run, command, cwd=folder, capture_output=True, encoding="utf-8", check=True
    )
    try:
        return Measurement(work, waited(run))
    except subprocess.CalledProcessError as error:
        return Measurement(work, None, note=error.stderr.strip().rpartition("\n")[2])


def rows(brief: bool) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as name:
        if not brief:
            saved_to(new_campaign(1), 8, Path(name) / "late.seas")
        for work, arguments in (SMALL if brief else SMALL | LARGE).items():
            yield _command(work, arguments, Path(name))
