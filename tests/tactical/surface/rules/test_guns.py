"""Surface rule 10: targets, the line of fire, ranges and modifiers."""

import pytest

from tactical.core.decision import Action
from tactical.core.sides import ALLIES
from tactical.surface import previews
from tactical.surface.pieces import NOBODY, Presence
from tactical.surface.rules.shots import BatteryShot, why_not
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    FIRST_WAR,
    GUNS,
    duel,
    fire,
    force,
    island,
    line,
    met,
    one_sided,
    refusal,
    shots,
    van,
)


def targets(game, *orders):
    return {shot["battery"]: shot["target"] for shot in shots(game, *orders)}


def surrounded(**more):
    """A battleship, with two destroyers on each side and a cruiser beyond."""
    allies = force(
        line("Electra", "Jupiter", at=(5000, 1000)),
        line("Ayanami", "Yudachi", at=(-5000, 1000)),
        line("Exeter", at=(8000, -4000)),
    )
    game = one_sided(met(line("Kongo"), allies, **more))
    game.ship_named("Kongo").engaged = NOBODY
    return game


@BOTH
def test_the_main_battery_has_one_target_and_the_lesser_guns_of_each_side_another(rules):
    game = surrounded(rules=rules)
    orders = ["aim Kongo at Exeter", "secondary Kongo at Electra", "secondary Kongo at Ayanami"]
    wanted = {"main": "Exeter", "port secondary": "Ayanami", "starboard secondary": "Electra"}
    assert targets(game, *orders) == wanted
    assert targets(game) == wanted
    assert targets(game, "secondary Kongo at Exeter") == {**wanted, "starboard secondary": "Exeter"}


def test_the_lesser_guns_of_one_side_take_one_order():
    why = refusal(surrounded(), GUNS, "secondary Kongo at Electra", "secondary Kongo at Jupiter")
    assert "the guns on that side have had their order" in why


def test_under_salvo_each_battery_fires_at_the_nearest_ship_detected():
    game = surrounded(rules="salvo")
    game.ship_named("Jupiter").x -= 100
    assert targets(game) == {
        "main": "Jupiter",
        "port secondary": "Yudachi",
        "starboard secondary": "Jupiter",
    }
    van(game).sees.remove(game.ship_named("Jupiter").id)
    assert targets(game)["main"] == "Yudachi"


def test_under_straddle_it_takes_the_best_and_either_can_be_told_otherwise():
    assert targets(surrounded())["main"] == "Exeter"
    assert targets(surrounded(), "train Van on nearest")["main"] == "Jupiter"
    assert targets(surrounded(rules="salvo"), "train Van on best")["main"] == "Exeter"


def test_a_ship_that_is_freed_picks_for_itself_again():
    game = surrounded(rules="salvo")
    targets(game, "aim Kongo at Exeter", "secondary Kongo at Exeter")
    assert "Exeter" not in targets(game, "free Kongo").values()


def test_a_division_may_hold_its_fire():
    game = duel()
    assert not shots(game, "hold Van")
    assert not shots(game)
    assert shots(game, "open Van")


@BOTH
@pytest.mark.parametrize(
    ("at", "masks"),
    [
        *(((3999, 0), True), ((4000, 0), False), ((6001, 0), True), ((6000, 0), False)),
        *(((2000, 60), True), ((2000, 61), False), ((-500, 0), False)),
    ],
)
def test_a_ship_on_the_line_of_fire_blocks_it_within_4000_yards_of_either_end(rules, at, masks):
    japan = force(line("Aoba"), line("Maru", at=at))
    game = one_sided(met(japan, line("Exeter", at=(10_000, 0)), rules=rules))
    assert len(shots(game)) == (not masks)


def test_a_battery_that_cannot_obey_its_order_takes_another_target():
    game = one_sided(
        met(line("Aoba"), force(line("Exeter", at=(9000, 0)), line("York", at=(8000, 0))))
    )
    assert targets(game, "aim Aoba at Exeter") == {"main": "York"}


def test_land_blocks_the_line_of_fire():
    assert not shots(duel(land=island(3000, -500, 4000, 500)))


@pytest.mark.parametrize(("date", "reach"), [("1942-10-01", 20_000), (FIRST_WAR, 16_000)])
def test_no_gun_fires_beyond_its_reach(date, reach):
    assert [shot["yards"] for shot in shots(duel(yards=reach, date=date))] == [reach]
    assert not shots(duel(yards=reach + 1, date=date))


def test_a_hopeless_shot_is_taken_only_on_orders():
    game = duel(yards=20_000)
    game.ship_named("Aoba").troubles = ["director"]
    assert not shots(game)
    assert shots(game, "aim Aoba at Exeter")


@BOTH
def test_fire_is_simultaneous_so_a_ship_that_is_sunk_still_fires(rules):
    game = duel(rules=rules)
    van(game, ALLIES).holding_fire, game.ship_named("Exeter").damage = False, 9
    sinking = [1, 1, 2] if rules == "straddle" else [1, 9, 9, 9, 1]
    answer = [10] if rules == "straddle" else [9] * 4
    assert [(s["ship"], s["guns"]) for s in fire(game, dice=sinking + answer)] == [
        ("Aoba", 8),
        ("Exeter", 8),
    ]
    assert game.ship_named("Exeter").status is Presence.SUNK


@pytest.mark.parametrize(
    ("japan", "allies", "more", "modifiers"),
    [
        (force(line("Aoba"), crew="crack"), {}, {}, {"crack crew": 1}),
        (force(line("Aoba"), crew="green"), {}, {}, {"green crew": -1}),
        (line("Fubuki"), {"ships": ["Electra"]}, {}, {"small target": -1}),
        (line("Aoba"), {"ships": ["Electra"]}, {}, {"small target": -1, "heavy guns": -1}),
        (line("Aoba"), {"ships": ["Ajax"]}, {}, {"heavy guns": -1}),
        (line("Aoba"), {"speed": 10}, {}, {"slow target": 1}),
        (line("Aoba"), {"speed": 11}, {"gale": True}, {}),
        (line("Fubuki"), {}, {"gale": True}, {"heavy sea": -1}),
        (line("Aoba"), {}, {"night": True}, {"unlit": -2}),
        (line({"name": "Aoba", "radar": 2}), {}, {"night": True}, {"by radar": -1}),
        (force(line("Aoba"), silhouetted=True), {}, {}, {"against the dark": -2}),
    ],
)
def test_modifiers_are_added_to_the_need(japan, allies, more, modifiers):
    (shot,) = shots(one_sided(met(japan, line("Exeter", at=(8000, 0)) | allies, **more)))
    assert (shot["modifiers"], shot["need"]) == (modifiers, 6 + sum(modifiers.values()))


def test_a_ship_is_silhouetted_until_nightfall():
    game = one_sided(
        met(line("Aoba"), force(line("Exeter", at=(8000, 0)), silhouetted=True), nightfall=2)
    )
    assert shots(game)[0]["modifiers"] == {"silhouetted": 1}
    game.turn = 2
    assert shots(game)[0]["modifiers"] == {"unlit": -2}


def test_a_new_target_is_harder_for_one_turn():
    game = duel()
    game.ship_named("Aoba").engaged = NOBODY
    assert [shots(game)[0]["need"] for _ in range(2)] == [5, 6]


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("aim Aoba at York", "no sight of York (surface rule 9)"),
        ("secondary Aoba at Exeter", "it has no such guns"),
        ("aim Kako at Exeter", "no enemy within reach"),
        ("hold Rear", "no enemy within reach"),
        ("light Van with searchlights", "are for the night"),
        (Action("rate", "Van", "slow"), "only the straddle rules have slow fire"),
    ],
)
def test_orders_that_the_guns_cannot_obey_are_refused(action, why):
    japan = force(line("Aoba"), line("Kako", at=(-20_000, 0)))
    game = met(japan, line("Exeter", "York", at=(8000, 0)), rules="salvo")
    van(game).sees.remove(game.ship_named("York").id)
    assert why in refusal(game, GUNS, action)


@pytest.mark.parametrize(
    ("yards", "ship", "division", "why"),
    [
        (8000, {}, {"sees": []}, "its division has not found that ship"),
        (20_001, {}, {}, "out of range"),
        (8000, {"lost": 0b1111}, {}, "no gun bears"),
        (8000, {"ammunition": [0]}, {}, "out of ammunition"),
        (8000, {}, {"by_radar": [1]}, "it cannot see the target"),
    ],
)
def test_a_shot_that_cannot_be_taken_says_why(yards, ship, division, why):
    game = duel(yards=yards)
    aoba, exeter = game.ships
    for piece, state in ((aoba, ship), (van(game), division)):
        for field, value in state.items():
            setattr(piece, field, value)
    assert why_not(game, BatteryShot(game, aoba, game.card(aoba).batteries[0], exeter)) == why
    assert not shots(game)


@pytest.mark.parametrize(
    ("rules", "yards", "odds"),
    [
        ("straddle", 8000, 0.6),
        ("salvo", 8000, 1 - (10 / 12) ** 4),
        ("salvo", 20_000, 1 - (35 / 36) ** 2),
    ],
)
def test_the_chance_to_hit_that_is_shown_is_that_of_the_dice(rules, yards, odds):
    game = duel(yards=yards, rules=rules)
    assert previews.fire_plan(game, van(game).side)["Aoba"][0].chance == pytest.approx(odds)


@pytest.mark.parametrize(("yards", "far"), [(8333, False), (8334, True)])
def test_a_target_beyond_any_light_is_harder_at_night(yards, far):
    (shot,) = shots(duel(yards=yards, night=True))
    assert ("far in the dark" in shot["modifiers"]) is far
