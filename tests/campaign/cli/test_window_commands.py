import io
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
    refused = seas("screenshot", "war", tmp_path / "nowhere" / "war.png")
    assert (refused.status, "Cannot write" in refused.err) == (2, True)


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
