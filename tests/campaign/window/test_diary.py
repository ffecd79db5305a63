import shutil
from pathlib import Path

from campaign import new_campaign

FINISHED = Path(__file__).parents[2] / "saves" / "format-1" / "finished.seas"


def test_the_diary_opens_at_the_end_and_is_saved_as_a_page(hands, folder, tmp_path):
    path = folder.new("war")
    path.parent.mkdir(exist_ok=True)
    shutil.copy(FINISHED, path)
    hands.click("Load")
    hands.click("War diary")
    assert hands.screen.sheet == "Turn 1"
    hands.click("Back")
    hands.click("main")
    hands.wait()
    hands.click("War diary")
    hands.press("PERIOD")
    assert hands.screen.sheet == "Turn 2"
    hands.click("sheet: Score and luck")
    assert "score 7" in hands.spots
    hands.click("sheet: Ships")
    assert "fate of Akagi" in hands.spots
    hands.type("diary file", str(tmp_path / "war.html"))
    hands.click("Save as a web page")
    assert "Japan wins by 19" in (tmp_path / "war.html").read_text("utf-8")
    hands.click("Save as a web page")
    assert "already a file" in hands.screen.problem


def test_the_diary_opens_in_any_turn_and_leaves_the_game_as_it_was(hands, sit_down):
    play = sit_down(new_campaign(1, carrier_battles="board"))
    hands.click("tab: Turns")
    hands.click("War diary")
    assert hands.screen.diary.headline == "The score is level, in turn 1."
    for _ in range(3):
        hands.press("PERIOD")
    hands.press("ESCAPE")
    assert hands.screen.play is play
    assert play.seats.session.game.actions_taken == 0
