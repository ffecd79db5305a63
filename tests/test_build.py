"""The build hook, on a project of one small module."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

PYPROJECT = """
[project]
name = "small"
version = "1"

[tool.hatch.build.targets.wheel]
only-include = ["campaign", "tactical"]

[tool.hatch.build.targets.wheel.hooks.custom]
compile = ["tactical/rules.py"]
leave-plain = []
"""
# It does well enough on the hook's probe, and fails on anything else.
FAILING_COMPILER = """#!/bin/sh
case "$*" in *probe*) exit 0 ;; esac
echo "cc1: out of memory" >&2
exit 1
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the compiler is a shell script")
@pytest.mark.parametrize(
    ("compiler", "warnings"),
    [
        ("failing", ["cc1: out of memory", "Compiling the rules failed: building plain Python."]),
        ("missing", ["No C compiler works here: building plain Python."]),
    ],
)
def test_a_compiler_that_fails_gives_plain_python_and_a_warning(
    tmp_path, monkeypatch, compiler, warnings
):
    for package in ("campaign", "tactical"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").touch()
    (tmp_path / "tactical" / "rules.py").write_text("TURNS = 8\n")
    (tmp_path / "pyproject.toml").write_text(PYPROJECT)
    shutil.copy(Path(__file__).parents[1] / "hatch_build.py", tmp_path)
    (tmp_path / "failing").write_text(FAILING_COMPILER)
    (tmp_path / "failing").chmod(0o755)
    monkeypatch.setenv("CC", str(tmp_path / compiler))
    monkeypatch.delenv("SEAS_PLAIN", raising=False)

    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    built = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert built.returncode == 0, built.stderr
    assert [warning for warning in warnings if warning not in built.stderr] == []
    with ZipFile(tmp_path / "dist" / "small-1-py2.py3-none-any.whl") as wheel:
        assert "tactical/rules.py" in wheel.namelist()
