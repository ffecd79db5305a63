"""Real key presses, on an X server that the test starts. Keys are given by X's key codes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaign.window.real_keyboard import COPIED

SHIFT, CTRL = 50, 37
# The layout, xdotool's arguments, the keys that imgui sees, and the text.
STROKES = {
    "a letter": ("us", "key 52", ["z"], "z"),
    "Shift+Tab": ("us", f"key {SHIFT}+23", ["left_shift", "tab"], ""),
    "plus": ("us", f"key {SHIFT}+21", ["equal", "left_shift"], "+"),
    "plus, with Shift let go first": (
        "us",
        f"keydown {SHIFT} keydown 21 keyup {SHIFT} keyup 21",
        ["equal", "left_shift"],
        "+",
    ),
    "the keypad's plus": ("us", "key 86", ["equal"], "+"),
    "the keypad's minus": ("us", "key 82", ["minus"], "-"),
    "German plus": ("de", "key 35", ["equal"], "+"),
    "German slash": ("de", f"key {SHIFT}+16", ["left_shift", "slash"], "/"),
    "German Z": ("de", "key 29", ["z"], "z"),
    "AZERTY 1": ("fr", "key 10", ["_1"], "&"),
    "AZERTY 4": ("fr", "key 13", ["_4"], "'"),
    "AZERTY 2 with Shift": ("fr", f"key {SHIFT}+11", ["_2", "left_shift"], "2"),
    "AZERTY minus": ("fr", "key 15", ["minus"], "-"),
    "AZERTY A": ("fr", "key 24", ["a"], "a"),
    "Dvorak semicolon, where QWERTY has Z": ("us(dvorak)", "key 52", ["semicolon"], ";"),
    "Russian Z": ("ru", "key 52", ["z"], "я"),
    "Russian Ctrl+C": ("ru", f"key {CTRL}+54", ["c", "left_ctrl"], ""),
    "Hebrew W": ("il", "key 25", ["w"], "'"),
    "a dead key": ("fr", "key 34 key 26", ["e"], "ê"),
    "a dead key, with the mouse elsewhere": ("fr", "mousemove 1500 900 key 34 key 32", ["o"], "ô"),
    "Arabic lam-alef, which is two letters": ("ara", "key 56", ["b"], "لا"),
}


@pytest.fixture(scope="module")
def display(opengl):
    missing = [tool for tool in ("Xvfb", "setxkbmap", "xdotool", "xclip") if not shutil.which(tool)]
    if missing and not os.environ.get("SEAS_TEST_WINDOW"):
        pytest.skip(f"it needs {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def type_in_a_window(display, folder, strokes, locale="C.UTF-8"):
    done = subprocess.run(
        [sys.executable, "-m", "tests.campaign.window.real_keyboard", folder, json.dumps(strokes)],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "DISPLAY": display, "LC_ALL": locale},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_keys_of_every_layout_are_read_and_copied_text_is_whole(display, tmp_path):
    seen = type_in_a_window(display, tmp_path, [stroke[:2] for stroke in STROKES.values()])
    assert dict(zip(STROKES, seen["strokes"], strict=True)) == {
        name: {"pressed": keys, "held": [], "text": text}
        for name, (_, _, keys, text) in STROKES.items()
    }
    assert seen["pasted"] == COPIED


def test_keys_are_read_in_a_locale_without_utf8(display, tmp_path):
    seen = type_in_a_window(display, tmp_path, [("fr", "key 11 key 24")], locale="C")
    assert seen["strokes"][0]["pressed"] == ["_2", "a"]
    assert seen["strokes"][0]["text"].endswith("a")
