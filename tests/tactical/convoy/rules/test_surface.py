"""Convoy rules 13 and 18: surface actions."""

import pytest

from tactical.convoy.kinds import BANDS, RangeManoeuvre
from tactical.convoy.previews import band
from tactical.convoy.rules.surface import (
    ChangeRanges,
    ChooseManoeuvres,
    ExchangeFire,
    OfferBattle,
    SurfaceActions,
    combatant,
)
from tactical.convoy.shots import surface_shot
from tactical.core.decision import Action
from tests.tactical.convoy.rules.tabletop import (
    ESCORT,
    RAIDER,
    asked,
    choices,
    convoy,
    damage,
    force,
    operation,
    play,
)

HIPPER, KENT = ("heavy cruiser", "Hipper"), ("heavy cruiser", "Kent")
TIRPITZ, FURY = ("battleship", "Tirpitz"), ("destroyer", "Fury")
SMOKE, SILHOUETTED = 4, 3  # places in the cup


def meeting(ours=(KENT,), theirs=(HIPPER,), at="O30", **keys):
    """The convoy is in K20."""
    escort = [convoy(merchants=["Alpha", "Bravo"]), force("Cover", at, *ours)]
    return operation(escort, [force("Fleet", at, *theirs)], **{"surface_chits": False, **keys})


def action(*ships, bands=None, **keys):
    """With the ships in the box, and no step to come."""
    game = meeting(*ships, **keys)
    OfferBattle(ESCORT, game.force(RAIDER, "Fleet").hex).take(game, Action("engage"))
    for name, box in (bands or {}).items():
        combatant(game, name).band = BANDS.index(box)
    return game


def shot(game, firer, target):
    return surface_shot(game, combatant(game, firer), combatant(game, target))


@pytest.mark.parametrize("answers", [["engage"], ["avoid", "engage"]])
def test_there_is_an_action_if_either_side_engages_and_all_start_at_long_range(answers):
    """Step E.a / E.a."""
    log = play(meeting(), SurfaceActions(), *answers, dice=[9, 9])
    assert log.of("round_begins")[0]["bands"] == {"Hipper": "long", "Kent": "long"}


def test_there_is_none_if_both_avoid():
    game = meeting()
    assert (play(game, SurfaceActions(), "avoid", "avoid"), asked(game)) == ([], None)


def test_each_side_draws_a_chit_which_counts_for_one_round():
    """Step E.b / E.b."""
    game = meeting(surface_chits=True)
    play(game, SurfaceActions(), "engage", dice=[SILHOUETTED, SMOKE])
    chits = "play Enemy silhouetted for gunnery", "done", "play Smoke screen for cover", "done"
    first = play(game, None, *chits, dice=[9, 9]).of("ship_fired_on")[0]
    assert first["modifiers"] == [["Enemy silhouetted", 2], ["Smoke screen", -2]]
    assert play(game, None, "done", "done", dice=[9, 9]).of("ship_fired_on")[0]["modifiers"] == []


def test_no_chits_with_the_rule_off():
    log = play(meeting(surface_chits=False), SurfaceActions(), "engage", dice=[9, 9])
    assert log.of("chits_drawn") == []


def test_each_ship_chooses_her_target_and_one_that_is_sunk_still_fires():
    """Step E.c / E.c. A heavy cruiser needs 3 at long range, less 1 when she is crippled."""
    game = meeting([("heavy cruiser", "London", "Kent")])
    game.ship_named("Kent").damage = 4
    play(game, SurfaceActions(), "engage", "aim Hipper at Kent", "done", dice=[3, 4, 2])
    assert (game.ship_named("Kent").sunk, damage(game, "Hipper")) == (True, 1)


@pytest.mark.parametrize(("first", "largest"), [(HIPPER, TIRPITZ), (("destroyer", "Z"), HIPPER)])
def test_solitaires_ships_all_fire_at_a_battleship_or_else_a_cruiser(first, largest):
    game = meeting([("battleship", "Anson", "Howe")], [first, largest], solitaire=True)
    play(game, SurfaceActions())
    targets = {game.ships[combatant(game, name).target].name for name in ("Anson", "Howe")}
    assert targets == {largest[1]}


@pytest.mark.parametrize(
    ("ours", "theirs", "needs"),
    [("long", "long", 3), ("long", "medium", 5), ("short", "long", 6), ("torpedo", "long", 6)],
)
def test_range_is_that_of_the_ship_in_the_nearer_box(ours, theirs, needs):
    assert shot(action(bands={"Kent": ours, "Hipper": theirs}), "Kent", "Hipper").needs == needs


def test_armour_spoils_a_lighter_gun_and_a_heavier_gun_does_more_damage():
    game = action([KENT, FURY], [TIRPITZ])
    assert shot(game, "Kent", "Tirpitz").needs == 3 + (2 - 4)
    assert (shot(game, "Tirpitz", "Kent").warhead, shot(game, "Tirpitz", "Fury").warhead) == (1, 3)
    assert shot(game, "Tirpitz", "Fury").needs == 4 - 1


def test_fire_is_worse_at_night_in_fog_when_evading_and_at_a_screened_ship():
    game = action([KENT, FURY], turn=1, weather="fog", bands={"Fury": "medium"})
    combatant(game, "Hipper").manoeuvre = RangeManoeuvre.EVADE
    expected = {"fog": -1, "night": -1, "screened": -2, "evading": -1}
    assert dict(shot(game, "Hipper", "Kent").modifiers) == expected


@pytest.mark.parametrize(
    ("turn", "weather", "needs"), [(2, "clear", 3), (1, "clear", 3), (1, "storm", 2)]
)
def test_radar_takes_back_up_to_two_of_what_night_and_weather_cost(turn, weather, needs):
    escort = [convoy(), force("Cover", "O30", KENT, radar=True)]
    game = operation(escort, [force("Fleet", "O30", HIPPER)], turn, weather, surface_chits=False)
    log = play(game, SurfaceActions(), "engage", dice=[10] * (1 + (weather == "clear")))
    assert log.of("ship_fired_on")[-1]["needs"] == needs


def test_ship_in_the_torpedo_box_fires_torpedoes_once():
    game = action([FURY], bands={"Fury": "torpedo"})
    combatant(game, "Fury").target = game.ship_named("Hipper").id
    shots = [play(game, ExchangeFire(), dice=[2]).of("ship_fired_on")[0] for _ in range(2)]
    assert [(each["weapon"], each["hits"]) for each in shots] == [("torpedoes", 2), ("guns", 1)]


def test_manoeuvres_are_secret_until_both_sides_have_chosen():
    """Step E.d / E.d."""
    game = meeting()
    play(game, SurfaceActions(), "engage", "close Hipper", "done", dice=[9, 9])
    assert combatant(game.view(ESCORT).known, "Hipper").manoeuvre is RangeManoeuvre.HOLD
    assert band(game, "Hipper") == "long"
    play(game, None, "done", dice=[9, 9])
    assert (band(game, "Hipper"), band(game, "Kent")) == ("medium", "long")


@pytest.mark.parametrize(
    ("box", "manoeuvre", "then"),
    [
        ("short", "close", "torpedo"),
        ("short", "open", "medium"),
        ("short", "hold", "short"),
        ("medium", "evade", "long"),
    ],
)
def test_ship_moves_one_box(box, manoeuvre, then):
    game = action(bands={"Kent": box})
    combatant(game, "Kent").manoeuvre = RangeManoeuvre(manoeuvre)
    play(game, ChangeRanges())
    assert band(game, "Kent") == then


@pytest.mark.parametrize(
    ("ours", "theirs", "keys", "needs"),
    [
        (KENT, HIPPER, {}, 5),
        (KENT, TIRPITZ, {}, 3),
        (("battleship", "Kent"), HIPPER, {}, 6),
        (KENT, HIPPER, {"turn": 1, "weather": "fog"}, 3),
    ],
)
def test_ship_evades_from_long_range_on_five_changed_by_speed_and_murk(ours, theirs, keys, needs):
    for roll in (needs - 1, needs):
        game = action([ours], [theirs], **keys)
        combatant(game, "Kent").manoeuvre = RangeManoeuvre.EVADE
        play(game, ChangeRanges(), dice=[roll])
        assert combatant(game, "Kent").escaped == (roll == needs)


def test_merchants_always_evade_and_roll_as_one():
    game = action(at="K20")
    play(game, ChooseManoeuvres(ESCORT))
    assert choices(game, "evade") == ["Kent"]
    play(game, None, "done")
    assert play(game, ChangeRanges(), dice=[6]).of("evasion_tried")[0]["ships"] == [
        "Alpha",
        "Bravo",
    ]


def test_rounds_follow_until_a_side_has_got_away():
    """Step E.e / E.e."""
    game = meeting()
    play(game, SurfaceActions(), "engage", "evade Hipper", "done", "done", dice=[9, 9, 4, 9, 9])
    assert game.box.round == 2
    log = play(game, None, "done", "done", dice=[5])
    assert (log.of("action_ends")[0]["rounds"], game.combat) == (2, None)


def test_action_ends_after_six_rounds():
    log = play(meeting(), SurfaceActions(), "engage", *["done"] * 12, dice=[9] * 12)
    assert log.of("action_ends")[0]["rounds"] == 6


def by_rote(ship, box, dice):
    game = action([ship], solitaire=True, bands={ship[1]: box})
    play(game, ChooseManoeuvres(ESCORT), dice=dice)
    play(game, ChangeRanges())
    return band(game, ship[1])


@pytest.mark.parametrize(
    ("box", "roll", "then"),
    [
        ("long", 4, "medium"),
        ("medium", 3, "short"),
        ("medium", 4, "medium"),
        ("short", 1, "short"),
        ("short", 6, "medium"),
    ],
)
def test_solitaires_cruiser_seeks_short_range_on_one_to_three_and_else_medium(box, roll, then):
    """Step - / E.d.1."""
    assert by_rote(KENT, box, [roll]) == then


@pytest.mark.parametrize(
    ("box", "dice", "then"),
    [
        ("medium", [6], "short"),
        ("short", [4], "short"),
        ("short", [3], "torpedo"),
        ("torpedo", [], "short"),
    ],
)
def test_solitaires_destroyer_seeks_torpedo_range_on_one_to_three_and_then_draws_back(
    box, dice, then
):
    """Step - / E.d.2."""
    assert by_rote(FURY, box, dice) == by_rote(("corvette", "Lotus"), box, dice) == then


def test_solitaires_carrier_stays_at_long_range():
    """Step - / E.d.3."""
    assert by_rote(("escort carrier", "Biter"), "long", []) == "long"


@pytest.mark.parametrize(
    ("theirs", "at", "free"),
    [([TIRPITZ], "O30", False), ([TIRPITZ, HIPPER], "O30", True), ([HIPPER], "K20", True)],
)
def test_solitaires_raider_must_evade_without_a_convoy_or_twice_the_heavy_ships(theirs, at, free):
    """Step - / E.d.4."""
    game = action([KENT], theirs, at=at, solitaire=True)
    play(game, ChooseManoeuvres(RAIDER))
    evading = combatant(game, theirs[0][1]).manoeuvre is RangeManoeuvre.EVADE
    assert (asked(game) is not None, evading) == (free, not free)
