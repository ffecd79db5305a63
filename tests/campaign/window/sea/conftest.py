import pytest

from tactical.scenarios import new_battle
from tests.campaign.window.sea.admiral import DUEL, Admiral
from tests.campaign.window.surface.conftest import workers_in_this_process  # noqa: F401


@pytest.fixture
def admiral(hands, sit_down):
    """Japan's admiral at dawn. Hornet is found 160 miles to the east, with no orders given."""
    play = sit_down(new_battle(DUEL, 1))
    hands.wait()
    hands.press("ENTER")
    hands.wait()
    hands.press("T")
    return Admiral(hands, play)


@pytest.fixture
def drawn(hands, monkeypatch):
    """Every string that is drawn from now on."""
    from imgui_bundle import imgui

    from campaign.window.canvas import Canvas

    words = set()

    def record(owner, name, index):
        draw = getattr(owner, name)

        def recording(*arguments, **more):
            words.add(arguments[index].partition("###")[0])
            return draw(*arguments, **more)

        monkeypatch.setattr(owner, name, recording)

    record(Canvas, "text", 2)
    record(Canvas, "paragraph", 3)
    record(imgui, "begin_combo", 1)
    for name in ("text_wrapped", "text_unformatted", "button"):
        record(imgui, name, 0)
    return words
