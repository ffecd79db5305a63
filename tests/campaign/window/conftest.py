import pytest

from campaign.session import Session
from campaign.store.folder import Folder
from tests.campaign.window.hands import Hands


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "saves")


@pytest.fixture
def hands(opengl, folder):
    hands = Hands(folder)
    yield hands
    hands.shell.close()


@pytest.fixture
def sit_down(hands, folder):
    """Opens a game through the menu, and returns its Play."""

    def sit_down(game, japan="human", allies="cadet"):
        Session.begin(game, japan, allies, 1, folder.new(folder.unused_name("game")))
        hands.app.screens[1:] = []
        hands.screen.uncovered()
        hands.frames(2)
        hands.click("Continue")
        return hands.screen.play

    return sit_down
