import io
import os
import subprocess
import sys

import pytest
from PIL import Image

from campaign.cli.main import run
from campaign.window import opening


@pytest.mark.usefixtures("opengl")
def test_screenshot_has_the_size_asked_for_and_leaves_the_save_alone(seas, tmp_path):
    seas("new", "war", "--japan", "cadet", "--seed", 1)
    save = (tmp_path / "saves" / "war.seas").read_bytes()
    assert seas("screenshot", "war", tmp_path / "war.png", "--size", "1280X720").status == 0
    with Image.open(tmp_path / "war.png") as picture:
        assert picture.size == (1280, 720)
        assert len(picture.getcolors(10**6)) > 1000
    assert (tmp_path / "saves" / "war.seas").read_bytes() == save
    refused = seas("screenshot", "war", tmp_path / "war.png" / "war.png")
    assert (refused.status, "Cannot make" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("file", "size", "cause"),
    [
        ("a.png", "big", "Give a size"),
        ("a.png", "10x10", "Give a size"),
        ("a.png", "9000x9000", "Give a size"),
        ("war.seas", "1366x768", "end in .png"),
    ],
)
def test_screenshot_refuses(seas, file, size, cause):
    seas("new", "war")
    refused = seas("screenshot", "war", file, "--size", size)
    assert (refused.status, cause in refused.err) == (2, True)


@pytest.fixture
def no_opengl(seas, monkeypatch):
    def fail(*_):
        raise ImportError('Library "GL" not found.')

    monkeypatch.setattr(opening, "has_display", lambda: True)
    monkeypatch.setattr(opening, "_window", fail)


@pytest.mark.usefixtures("no_opengl")
def test_without_opengl_the_terminal_is_offered(monkeypatch, capsys):
    keyboard = io.StringIO("y\nquit\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert run([]) == 0
    out, err = capsys.readouterr()
    assert "needs OpenGL 3.3" in err
    assert "Play in this terminal instead?" in out
    assert "New campaign" in out


@pytest.mark.usefixtures("no_opengl")
def test_without_opengl_or_a_keyboard_the_message_names_the_way_to_play(seas):
    refused = seas()
    assert (refused.status, "seas --text" in refused.err) == (2, True)


def test_wayland_without_an_x_server_is_given_as_the_reason_for_the_terminal(seas, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    played = seas(typed=["quit"])
    assert (played.status, "New campaign" in played.out) == (0, True)
    assert "needs XWayland" in played.err
    assert seas("--text", typed=["quit"]).err == ""


WITHOUT_LIBRARIES = """
import sys
sys.modules.update(dict.fromkeys(["imgui_bundle", "numpy", "PIL", "psutil"]))
from campaign.cli.main import main
main()
"""


def test_without_the_windows_libraries_the_game_plays_in_the_terminal(seas):
    def bare(*arguments):
        command = [sys.executable, "-c", WITHOUT_LIBRARIES, *arguments]
        environment = {**os.environ, "COLUMNS": "200"}
        return subprocess.run(
            command, input="quit\n", env=environment, capture_output=True, text=True
        )

    seas("new", "war", "--japan", "human", "--seed", 1)
    played = bare("play", "war")
    assert (played.returncode, "Japan" in played.stdout) == (0, True)
    assert played.stderr == (
        "The window needs the library imgui-bundle, which is not installed here, "
        "so the game plays in this terminal.\n"
    )


@pytest.mark.parametrize(
    ("module", "command", "file", "library"),
    [("imgui_bundle", "screenshot", "a.png", "imgui-bundle"), ("PIL", "diary", "a.html", "Pillow")],
)
def test_a_command_names_the_library_that_it_lacks(
    seas, monkeypatch, tmp_path, module, command, file, library
):
    seas("new", "war")
    monkeypatch.setitem(sys.modules, module, None)
    refused = seas(command, "war", tmp_path / file)
    assert (refused.status, f"needs the library {library}" in refused.err) == (2, True)


def test_the_benchmark_leaves_out_a_part_whose_library_it_lacks(seas, monkeypatch):
    monkeypatch.setitem(sys.modules, "psutil", None)
    (row,) = seas("benchmark", "studies", "--no-plain", "--json").json["rows"]
    assert "needs the library psutil" in row["note"]
