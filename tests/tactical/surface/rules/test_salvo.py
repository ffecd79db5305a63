"""Surface rule 12: gunfire under the salvo rules."""

import pytest

from tactical.surface import previews
from tactical.surface.rules import salvo
from tactical.surface.rules.shots import BatteryShot
from tests.tactical.surface.rules.tabletop import (
    CLASSES,
    CRITICAL,
    GUNS,
    NO_HARM,
    SHELL,
    STANDARD,
    duel,
    fire,
    knock_out,
    log,
    order,
    ship_class,
    shots,
)

MISS = 9


def action(firer="Aoba", target="Exeter", yards=8000, **more):
    """Only the main battery is left to fire."""
    game = duel(firer, target, yards, rules="salvo", **more)
    knock_out(game, firer, "secondary")
    return game


def one_hit(game, *dice):
    fire(game, dice=[1, MISS, MISS, MISS, *dice])
    return game.ships[1]


def result(name):
    return SHELL.index(name) + 1


@pytest.mark.parametrize(
    ("firer", "lost", "dice"), [("Aoba", 0, 4), ("Aoba", 1, 3), ("Tenryu", 0, 4)]
)
def test_a_main_battery_rolls_a_d12_for_each_pair_of_guns_and_an_odd_one(firer, lost, dice):
    game = action(firer)
    knock_out(game, firer, "main", lost)
    assert len(shots(game)[0]["rolls"]) == dice


def test_secondary_and_tertiary_batteries_roll_a_d12_for_each_box():
    guns = ["12: 2F", "6: 2x3S", "4: 2x4S 3x1S"]
    classes = {**CLASSES, "Yamato": ship_class("battleship", 40000, 25, "Yamato", guns=guns)}
    rolled = shots(duel("Yamato", rules="salvo", classes=classes))
    assert [(shot["guns"], len(shot["rolls"])) for shot in rolled] == [(2, 1), (6, 2), (11, 4)]


@pytest.mark.parametrize(
    ("firer", "yards", "code"),
    [("Aoba", 4000, "3"), ("Aoba", 4001, "2"), ("Aoba", 6000, "2"), ("Kongo", 6000, "3")],
)
def test_the_code_is_in_the_calibres_column_and_the_row_at_or_next_above_the_range(
    firer, yards, code
):
    assert shots(action(firer, yards=yards))[0]["code"] == code


def test_a_modifier_moves_the_row():
    assert shots(action("Fubuki", "Electra", yards=4000))[0]["code"] == "2"


@pytest.mark.parametrize(
    ("yards", "code", "scores"),
    [
        (2000, "4", {1: 4}),
        (4000, "3", {1: 3}),
        (6000, "2", {1: 2}),
        (8000, "1+", {1: 1, 10: 1}),
        (10_000, "1", {1: 1}),
    ],
)
def test_the_hits_that_each_face_scores_under_each_code(yards, code, scores):
    for face in range(1, 13):
        dice = [face, MISS, MISS, MISS] + [NO_HARM] * scores.get(face, 0)
        (shot,) = fire(action(yards=yards), dice=dice)
        assert (shot["code"], shot["hits"]) == (code, scores.get(face, 0))


def test_each_die_scores_its_own_hits():
    assert fire(action(yards=4000), dice=[1, MISS, 1, MISS, *[NO_HARM] * 6])[0]["hits"] == 6


def test_every_code_of_the_text_is_in_some_row_of_the_standard_table():
    assert {"3", "2", "1+", "1", "1/2"} <= set(STANDARD["rules"]["salvo"]["codes"])


def test_the_odds_of_a_shot_count_its_faces_and_its_mean_counts_their_hits():
    game = action(yards=4000)
    firer, target = game.ships
    shot = BatteryShot(game, firer, game.card(firer).batteries[0], target)
    assert salvo.hit_chance(game, shot) == pytest.approx(1 - (11 / 12) ** 4)
    assert salvo.mean_hits(game, shot) == pytest.approx(4 * 3 / 12)
    assert (
        previews.shot_preview(game, firer, shot.battery, target).roll
        == "4d12, hitting on 1 (3 hits)"
    )


@pytest.mark.parametrize(("lost", "dice"), [(0, 2), (1, 1), (3, 1)])
def test_a_half_rolls_half_the_dice_rounded_down_but_at_least_one(lost, dice):
    game = action(yards=15_000)
    knock_out(game, "Aoba", "main", lost)
    (shot,) = fire(game, dice=[1] * dice + [NO_HARM] * dice)
    assert (shot["code"], shot["hits"]) == ("1/2", dice)


def test_a_quarter_must_confirm_each_hit():
    assert fire(action(yards=20_000), dice=[1, 1, 4, 5, NO_HARM])[0]["hits"] == 1


def test_three_12_inch_hits_on_a_ca_are_six_damages():
    game = action("Kongo", yards=6000)
    fire(game, dice=[1, 2, 3, MISS, *[result("1")] * 6])
    assert game.ships[1].damage == 6
    assert log(game)[0].endswith("(code 3; rolls 1, 2, 3, 9): 3 hits, worth 6.")


@pytest.mark.parametrize(("roll", "damages"), [(50, 2), (51, 1)])
def test_a_fraction_of_an_equivalent_hit_is_the_chance_of_one_more(roll, damages):
    assert one_hit(action(target="Ajax"), roll, *[result("1")] * damages).damage == damages


def test_damage_is_rolled_in_the_column_of_the_targets_size():
    assert one_hit(action(target="Electra"), result("1"), NO_HARM).damage == 2


def test_a_hit_may_start_a_fire_or_be_critical():
    assert one_hit(action(), result("fire")).troubles == ["fire"]
    assert one_hit(action(), result("critical"), CRITICAL.index("director") + 1).troubles == [
        "director"
    ]


def test_a_hit_on_the_armament_falls_on_the_kind_of_mount_that_the_table_names():
    assert one_hit(action(), result("tubes"), 2).lost == 1 << 5
    assert one_hit(action(), result("secondary")).lost == 0


@pytest.mark.parametrize(("belt", "boxes"), [(4.5, 4), (4.6, 2)])
def test_penetration_equal_to_the_armor_pierces_and_otherwise_hull_damage_is_halved(belt, boxes):
    """At half its reach the 8-inch pierces 2 inches, and a quarter of the other 10."""
    classes = {**CLASSES, "Cruiser": {**CLASSES["Cruiser"], "belt": belt}}
    assert one_hit(action(yards=10_000, classes=classes), result("belt: 4")).damage == boxes


def test_any_other_result_that_does_not_pierce_has_no_effect():
    warspite = one_hit(action(target="Warspite"), 1, result("belt: 2 flooding"))
    assert (warspite.damage, warspite.troubles) == (1, [])
    warspite = one_hit(action(target="Warspite"), 1, result("belt: critical"))
    assert (warspite.damage, warspite.troubles) == (0, [])


def test_a_result_that_needs_no_penetration_counts_in_full():
    assert one_hit(action(target="Warspite"), 1, result("fire")).troubles == ["fire"]


def test_the_armor_is_that_of_the_part_that_is_hit():
    """The belt is 3 inches and the turrets 6. The gun pierces 5.6, and at 6,500 yards 6.6."""
    assert one_hit(action(), result("belt: 4")).damage == 4
    assert one_hit(action(), result("turret: main")).lost == 0
    assert one_hit(action(yards=6500), result("turret: main"), 1).lost == 1


@pytest.mark.parametrize(("target", "boxes"), [("Hood", 4), ("Warspite", 2)])
def test_at_long_range_the_deck_stands_in_for_the_belt(target, boxes):
    game = action("Kongo", target, 20_000)
    fire(game, dice=[1, MISS, result("belt: 4")])
    assert game.ships[1].damage == boxes


def test_rapid_fire_also_hits_on_11_and_12():
    dice = [11, 12, 10, MISS]
    assert fire(action("Tenryu"), "rate Van to rapid", dice=dice + [NO_HARM] * 3)[0]["hits"] == 3
    assert fire(action("Tenryu"), dice=[*dice, NO_HARM])[0]["hits"] == 1


@pytest.mark.parametrize(
    ("inches", "yards", "rate"),
    [
        (3, 11_999, "rapid"),
        (6, 11_999, "rapid"),
        (6, 12_000, "normal"),
        (2.9, 8000, "normal"),
        (6.7, 8000, "normal"),
    ],
)
def test_rapid_fire_is_for_guns_of_3_to_6_inches_under_12000_yards(inches, yards, rate):
    classes = {**CLASSES, "Oi": ship_class("cruiser", 5000, 30, "Oi", guns=[f"{inches}: 2F"])}
    assert shots(action("Oi", yards=yards, classes=classes), "rate Van to rapid")[0]["rate"] == rate


def test_each_battery_fires_rapidly_six_times():
    game = duel("Tenryu", rules="salvo")
    order(game, GUNS, "rate Van to rapid")
    rates = [[shot["rate"] for shot in shots(game)] for _ in range(7)]
    assert rates == [["rapid", "rapid"]] * 6 + [["normal", "normal"]]


@pytest.mark.parametrize(("yards", "rate"), [(8000, "rapid"), (8001, "normal")])
def test_left_to_judge_it_saves_them_for_close_range(yards, rate):
    assert shots(action("Tenryu", yards=yards), "rate Van to judged")[0]["rate"] == rate
