import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def run(module, number):
    command = [sys.executable, "-m", f"tests.crashes.{module}", str(number)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_game_killed_at_random_resumes_at_its_last_commit():
    run("kills", 12)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="it preloads C")
@pytest.mark.slow
def test_a_failed_write_leaves_the_old_state_or_the_new():
    run("writes", 10)
