"""The command as a process: closed and full streams, a terminal that goes away, and Ctrl-C."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from campaign.session import Session

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and signals")

SEAS = [sys.executable, "-c", "from campaign.cli.main import main; main()"]
DUEL = ["battle", "--japan-force", "Zuiho", "--allied-force", "Hermes"]


def start(*words, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen([*SEAS, *map(str, words)], text=True, **streams)


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "w")


@pytest.mark.parametrize("words", ["rules campaign", "--version", "battle --json"])
def test_a_full_disk_under_the_output_gets_one_plain_message(words):
    with Path("/dev/full").open("w") as full:
        process = start(*words.split(), stdout=full)
    assert process.communicate()[1] == "Cannot write the output: No space left on device.\n"
    assert process.returncode == 2


def test_files_are_written_though_the_pipe_is_closed(tmp_path):
    files = ["--csv", tmp_path / "m.csv", "--report", tmp_path / "m.html"]
    with closed_pipe() as pipe:
        process = start(*DUEL, "--runs", 4, *files, stdout=pipe)
    assert process.communicate()[1] == ""
    assert len((tmp_path / "m.csv").read_text("utf-8-sig").splitlines()) == 1 + 4
    assert "</html>" in (tmp_path / "m.html").read_text("utf-8")


def test_the_computer_answers_an_order_though_the_pipe_is_closed(seas, tmp_path):
    seas("new", "war", "--allies", "cadet", "--seed", 1)
    seas("act", "war", "done")
    with closed_pipe() as pipe:
        start("act", "war", "done", stdout=pipe).communicate()
    assert seas("status", "war", "--json").json["topic"] == "PlaceAir"


def test_files_are_written_though_the_terminal_goes_away(tmp_path):
    import pty

    keyboard, terminal = pty.openpty()
    words = [*DUEL, "--runs", 12, "--workers", 1, "--csv", tmp_path / "m.csv"]
    process = start(
        *words, stdin=terminal, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    )
    os.close(terminal)
    shown = b""
    while b"Battles" not in shown:  # the progress bar
        shown += os.read(keyboard, 1000)
    os.close(keyboard)
    process.send_signal(signal.SIGHUP)
    process.wait()
    assert len((tmp_path / "m.csv").read_text("utf-8-sig").splitlines()) == 1 + 12


@pytest.mark.parametrize("closed", ["<&-", "<&- >&- 2>&-"])
def test_closed_streams_are_read_as_the_end_of_input(seas, closed):
    seas("new", "war")
    command = ["sh", "-c", f'exec "$@" {closed}', "sh", *SEAS, "play", "war", "--text"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert ("Saved as war" in done.stdout) == (closed == "<&-")


@pytest.mark.parametrize("module", ["typer", "pydantic", "campaign.session.session"])
def test_ctrl_c_while_the_program_loads_is_a_quiet_exit(seas, module):
    seas("new", "war")
    interrupt = (
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"sys.addaudithook(lambda event, about: event == 'import' and about[0] == '{module}'"
        " and signal.raise_signal(signal.SIGINT))\n"
    )
    command = [*SEAS[:2], interrupt + SEAS[2], "status", "war"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


@pytest.mark.parametrize(
    ("words", "typed", "prompt"),
    [("play war --text", "sweep Akagi\n", "Ordered"), ("saves delete war", "", "[y/N]")],
)
def test_ctrl_c_at_a_prompt_is_a_quiet_exit_with_the_game_saved(
    seas, tmp_path, words, typed, prompt
):
    seas("new", "war")
    process = start(
        *words.split(),
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stdin.write(typed)
    process.stdin.flush()
    shown = b""
    while prompt.encode() not in shown:
        shown += (more := os.read(process.stdout.fileno(), 1000))
        assert more
    time.sleep(0.1)
    process.send_signal(signal.SIGINT)
    process.wait()
    assert process.communicate()[1] == ""
    assert Session.resume(tmp_path / "saves/war.seas").game.actions_taken == len(typed.splitlines())
