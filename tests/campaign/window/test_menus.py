import pytest

from campaign.session import Session
from campaign.text.routines import ROUTINES
from campaign.window.settings import LEAST_POINTS, Settings
from tactical.core.codec import encode
from tests.campaign.window.positions import on_the_chart


def test_new_campaign_is_made_as_chosen(hands):
    hands.click("New campaign")
    hands.click("side: Allies")
    hands.click("opponent: Random")
    for choice in ("carrier_battles: On dice", "night_battles: Salvo", "bid +", "Late I-Boat"):
        hands.scroll_to(choice, "options")
        hands.click(choice)
    hands.scroll_to("name", "options")
    hands.type("name", "100% ##war")
    hands.click("main")
    session = Session.resume(hands.app.folder.existing("100% ##war"))
    assert [seat.player for seat in session.seating.seats.values()] == ["random", "human"]
    assert session.game.options.model_dump(exclude_defaults=True) == {
        "bid": 0.5,
        "carrier_battles": "board",
        "night_battles": "salvo",
        "late_iboat": True,
    }


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("seed", "six", "whole number"),
        ("name", "a/b", "cannot name"),
        ("data", "no such folder", "no such folder"),
    ],
)
def test_mistake_on_the_new_campaign_page_is_explained_and_makes_nothing(
    hands, field, typed, cause
):
    hands.click("New campaign")
    hands.scroll_to(field, "options")
    hands.type(field, typed)
    hands.click("main")
    assert cause in hands.screen.problem
    assert not hands.app.folder.saves()


def test_battles_are_listed_in_order_of_time_with_the_best_known_chosen(hands):
    hands.click("Single battle")
    names = [name.partition(",")[0] for name in hands.screen.scenarios]
    assert names == [
        "Coral Sea",
        "Midway",
        "Midway as published",
        "Eastern Solomons",
        "Santa Cruz",
        "Philippine Sea",
    ]
    assert hands.screen.chosen.startswith("Midway")


def test_two_forces_are_picked_for_a_single_battle(hands):
    hands.click("Single battle")
    hands.click("Pick two forces")
    for ship in ("Akagi", "Kaga", "Hiryu", "Shokaku"):
        hands.click(f"unit: {ship}")
    hands.click("main")
    assert sorted(hands.screen.play.seats.session.game.setup.japan.unit_names()) == [
        "Shokaku",
        "Soryu",
    ]


def test_two_forces_are_picked_for_a_night_action(hands):
    for choice in ("Single battle", "kind: Guns", "Pick two forces", "rules: Salvo"):
        hands.click(choice)
    for ship in ("picked: Hiei", "picked: Takao", "unit: Kirishima", "unit: Nagato"):
        hands.click(ship)
    hands.click("main")
    setup = hands.screen.play.seats.session.game.setup
    ships = sorted(name for name in setup.roster("japan") if " DD " not in name)
    assert (setup.rules, ships) == ("salvo", ["Atago", "Nagato"])


def test_forces_with_no_aircraft_are_sent_to_the_guns(hands):
    hands.click("Single battle")
    hands.click("Pick two forces")
    hands.screen.forces["carrier"].picked = ["Nagato", "Houston"]
    hands.click("main")
    assert "look under Guns" in hands.screen.problem


@pytest.mark.parametrize(
    ("clicks", "last"),
    [
        (["New campaign"], "data"),
        (["Single battle", "kind: Guns"], "opponent: Admiral"),
        (["Settings"], list(ROUTINES.values())[-1].label),
    ],
)
def test_page_fits_the_least_window_without_scrolling(hands, clicks, last):
    for name in clicks:
        hands.click(name)
    for _ in range(3):
        hands.shell.think(0.1, LEAST_POINTS)
    assert last in hands.spots


def test_deleting_asks_first_and_can_be_undone(hands, sit_down, folder):
    sit_down(on_the_chart("Patrols"))
    hands.click("Menu")
    hands.click("Load")
    hands.click("Delete")
    assert folder.saves()
    hands.click("main")
    assert not folder.saves()
    hands.click("Undo the deletion")
    assert [path.stem for path in folder.saves()] == ["game-1"]


def test_export_imports_to_the_same_game_and_a_spoilt_save_hides_no_other(
    hands, sit_down, folder, tmp_path
):
    game = sit_down(on_the_chart("Sweeps")).seats.session.game
    (folder.path / "spoilt.seas").write_text("not a save")
    hands.click("Menu")
    hands.click("Load")
    hands.click("save: game-1.seas")
    for button in ("Export", "Import"):
        hands.click(button)
        hands.type("file", str(tmp_path / "war.json"))
        hands.click("main")
    assert hands.screen.chosen.name == "imported-1"
    assert encode(Session.resume(hands.screen.chosen.path).game) == encode(game)
    hands.click("save: spoilt.seas")
    assert "spoilt.seas" in hands.screen.problem


def test_replay_branches_from_the_turn_shown_and_leaves_the_original(hands, sit_down, folder):
    play = sit_down(on_the_chart("StrikeForce"), "cadet", "cadet")
    hands.wait(until=lambda: play.seats.session.game.turn == 3)
    hands.click("Menu")
    original = play.seats.session.save.path.read_bytes()
    hands.click("Load")
    hands.click("Replay")
    hands.press("END")
    hands.click("Branch")
    assert hands.screen.play.seats.session.game.turn == 2
    assert hands.screen.play.seats.session.save.path.stem == "branch-1"
    assert play.seats.session.save.path.read_bytes() == original


def test_game_whose_save_is_gone_carries_on_elsewhere(hands, sit_down, folder):
    play = sit_down(on_the_chart("StrikeForce"))
    play.seats.session.save.path.unlink()
    hands.click("main")
    assert play.trouble
    hands.type("elsewhere", "rescued")
    hands.click("main")
    hands.click("main")
    assert Session.resume(folder.existing("rescued")).decision().topic == "Patrols"


def test_text_size_enlarges_the_screen(hands):
    hands.click("Settings")
    hands.click("text: 113%")
    assert hands.shell.scale == 1.125


@pytest.mark.parametrize("text", ["", "{", '{"width": 3}', "\xff"])
def test_spoilt_settings_give_the_usual_ones(tmp_path, text):
    (tmp_path / "settings.json").write_text(text, encoding="latin-1")
    assert Settings.read(tmp_path / "settings.json") == Settings()


def test_letters_that_the_typeface_lacks_are_shown_in_latin_ones(hands):
    from campaign.window.canvas import legible

    assert legible("中途 Мидуэй → é") == "ZhongTu Мидуэй → é"


def test_ranks_are_described_for_the_kind_of_battle(hands):
    hands.click("Single battle")
    for kind, word in (("Guns", "torpedoes"), ("Convoys", "convoy"), ("Carriers", "shadows")):
        hands.click(f"kind: {kind}")
        levels = hands.screen.players.levels
        assert word in levels["captain"]
        assert list(levels) == ["random", "cadet", "captain", "admiral"]


@pytest.mark.parametrize("name", ["Duel", "Coral Sea, May 1942"])
def test_carrier_scenario_with_no_date_is_listed_last(hands, monkeypatch, name):
    from campaign.window.menus import single_battle

    def renamed(key, load=single_battle.load_scenario):
        return load(key).model_copy(
            update={"name": name, "date": None} if key == "coral-sea" else {}
        )

    monkeypatch.setattr(single_battle, "load_scenario", renamed)
    hands.click("Single battle")
    first, *_, last = hands.screen.scenarios
    assert (first, last) == ("Midway, 4 June 1942", name)
