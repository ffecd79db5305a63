import io
import json
import sys
from dataclasses import dataclass

import pytest

from campaign.cli.main import run


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        return " ".join(self.out.split())


@pytest.fixture
def seas(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, with its own folder of saves."""
    monkeypatch.setenv("SEAS_SAVES", str(tmp_path / "saves"))
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr("campaign.window.opening.has_display", lambda: False)

    def call(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return Result(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return call
