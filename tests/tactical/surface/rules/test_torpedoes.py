"""Surface rule 13: torpedoes. They run 4,000 yards a turn to 8,000, or 3,000 a turn to 15,000."""

import pytest

from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.pieces import NOBODY, TorpedoSpread
from tactical.surface.rules.damage import RollUnderwaterDamage
from tactical.surface.rules.emergency_turns import EmergencyTurns
from tactical.surface.rules.torpedo_orders import TorpedoOrders, loaded
from tactical.surface.rules.torpedoes import TorpedoesRun, WakesSighted
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    DUD,
    NOT_A_DUD,
    PLOT,
    UNDERWATER,
    ask,
    facts,
    fire,
    force,
    known_to,
    line,
    log,
    met,
    move,
    order,
    place,
    refusal,
    run,
    sea,
    van,
)

LAUNCH, VEER = TorpedoOrders(JAPAN), EmergencyTurns(JAPAN)
HIT = NOT_A_DUD


def attacker(firer="Fubuki", target="Exeter", yards=3000, speed=20, **more):
    return met(line(firer), line(target, at=(yards, 0), speed=speed), **more)


def launch(game, *orders):
    order(game, PLOT if game.fixed.salvo else LAUNCH, *orders)
    return game.spreads


def running(count=3, target="Exeter", at=(2000, 0), course=0, deep=False, **more):
    """A spread leaves the origin for the east."""
    game = met(line("Fubuki", at=(0, -9000)), line(target, at=at, course=course), **more)
    game.spreads = [TorpedoSpread(JAPAN, 0, 0, 0, 90, 40, 8000, count, deep)]
    return game


def attacks(game, *dice):
    run(game, TorpedoesRun(), dice=dice)
    return facts(game, "torpedo_attack")


def test_under_straddle_they_are_launched_after_gunfire_and_under_salvo_with_the_orders():
    assert "after the guns have fired" in refusal(attacker(), PLOT, "launch Fubuki at Exeter")
    assert launch(attacker(), "launch Fubuki at Exeter")
    assert launch(attacker(rules="salvo"), "launch Fubuki at Exeter")


def test_tubes_that_gunfire_has_destroyed_launch_nothing():
    game = attacker(yards=8000)
    van(game).holding_fire = True
    fire(game, dice=[1, 1, 5, 3])
    assert len(launch(game, "launch Fubuki at Exeter")) == 1


@BOTH
def test_all_the_torpedoes_of_a_mount_go_together_and_it_is_then_empty(rules):
    game = attacker(rules=rules)
    assert [spread.count for spread in launch(game, "loose Fubuki at Exeter")] == [3]
    assert [spread.count for spread in launch(game, "launch Fubuki at Exeter")] == [3, 3]
    assert loaded(game, game.ship_named("Fubuki")) == []


def test_only_tubes_that_bear_are_launched():
    assert [spread.count for spread in launch(attacker("Aoba"), "launch Aoba at Exeter")] == [4]
    assert ask(met(line("Aoba"), line("Exeter", at=(0, 3000))), LAUNCH) is None


def test_a_launch_leads_its_target():
    """At half their speed, and square across them, by 30 degrees."""
    spread = launch(attacker(), "loose Fubuki at Exeter")[0]
    assert (spread.x, spread.y, spread.heading) == (0, 0, 60)


@pytest.mark.parametrize(("yards", "knots"), [(8000, 40), (8001, 30)])
def test_a_launch_takes_the_fastest_setting_that_reaches(yards, knots):
    assert launch(attacker(yards=yards, speed=0), "loose Fubuki at Exeter")[0].speed == knots


def test_a_spread_may_be_launched_along_a_bearing():
    assert launch(attacker(), "spread Fubuki to 135")[0].heading == 135


def test_under_straddle_they_reach_their_target_in_a_later_turns_movement():
    game = attacker()
    launch(game, "loose Fubuki at Exeter")
    assert not facts(game, "torpedo_attack")
    move(game)
    assert attacks(game, 3, HIT)[0]["hits"] == 1


@BOTH
def test_a_spread_runs_its_distance_in_each_turn_until_it_has_run_its_reach(rules):
    game = running(at=(6000, 0), rules=rules)
    assert not attacks(game)
    assert attacks(game, 10)
    assert game.spreads == []
    game = running(at=(8001, 0), rules=rules)
    assert not attacks(game) + attacks(game) + attacks(game)


@pytest.mark.parametrize(
    ("at", "dice"), [((2000, 300), [10]), ((2000, 301), []), ((499, 0), []), ((500, 0), [10])]
)
def test_it_attacks_a_ship_in_its_lane_once_it_is_armed(at, dice):
    assert len(attacks(running(at=at), *dice)) == len(dice)


def test_it_attacks_a_ship_whose_track_has_crossed_it():
    game = running(at=(2000, -1000))
    move(game)
    assert attacks(game, 10)


@pytest.mark.parametrize(("sighted", "told"), [(False, [JAPAN]), (True, [ALLIES, JAPAN])])
def test_the_firer_sees_a_miss_on_a_ship_in_sight_and_the_ship_only_if_it_saw_the_wakes(
    sighted, told
):
    game = running(at=(2000, -1000))
    game.spreads[0].sighted = sighted
    move(game)
    attacks(game, 10)
    assert [event.secret_of for event in game.events] == told


def test_it_attacks_friends_but_not_the_firers_division():
    japan = force(line("Fubuki", "Ayanami", formation="line abreast"), line("Aoba", at=(3000, 0)))
    game = sea(japan)
    game.spreads = [TorpedoSpread(JAPAN, 0, -500, 0, 90, 40, 8000, 3)]
    assert [each["ship"] for each in attacks(game, 10)] == ["Aoba"]


def test_it_meets_the_nearest_ship_first_and_the_rest_run_on():
    game = met(
        line("Fubuki", at=(0, -9000)),
        force(line("York", at=(2500, 0)), line("Exeter", at=(1500, 0))),
    )
    game.spreads = [TorpedoSpread(JAPAN, 0, 0, 0, 90, 40, 8000, 3)]
    assert [(each["ship"], each["need"]) for each in attacks(game, 3, HIT, 10)] == [
        ("Exeter", 5),
        ("York", 4),
    ]


@pytest.mark.parametrize(
    ("count", "yards", "need"),
    [(1, 3000, 3), (1, 3001, 2), (3, 3000, 5), (4, 3000, 6), (5, 3000, 6)],
)
def test_the_need_is_by_the_number_of_torpedoes_and_the_distance_run(count, yards, need):
    assert attacks(running(count, at=(yards, 0), rules="salvo"), need + 1)[0]["hits"] == 0
    assert attacks(running(count, at=(yards, 0), rules="salvo"), need, HIT)[0]["hits"] == 1


def test_the_die_is_a_d12_under_salvo_and_a_d10_under_straddle():
    assert attacks(running(rules="salvo"), 12)
    with pytest.raises(LookupError, match="on a d10"):
        attacks(running(), 11)


@pytest.mark.parametrize(
    ("dice", "hits"),
    [
        ([4, HIT], 1),
        ([3, HIT, 6], 1),
        ([3, HIT, 3, HIT], 2),
        ([3, HIT, 2, HIT, 5], 2),
        ([1, HIT, 1, HIT, 1, HIT, 1, HIT], 4),
    ],
)
def test_a_hit_with_a_die_under_their_number_rolls_again_for_one_torpedo_fewer(dice, hits):
    """Four need 6, three need 5, and two need 4."""
    game = running(4, rules="salvo")
    assert attacks(game, *dice)[0]["hits"] == hits
    run(game, RollUnderwaterDamage(), dice=[UNDERWATER.index("1") + 1] * hits)
    assert game.ship_named("Exeter").damage == hits


def test_a_dud_does_no_harm_and_runs_no_further():
    game = running()
    attacks(game, 2, DUD, 2, HIT)
    assert log(game) == ["Torpedoes reach Exeter (needs 5; rolls 2, 2): 1 hit and 1 dud."]
    assert (len(game.ship_named("Exeter").blasts), game.spreads[0].count) == (1, 1)


@pytest.mark.parametrize(("course", "need"), [(45, 5), (67, 3), (270, 3)])
def test_a_ship_that_is_end_on_is_harder_to_hit(course, need):
    assert attacks(running(course=course), 10)[0]["need"] == need


def test_a_surprised_ship_is_easier_to_hit():
    game = running()
    van(game, ALLIES).asleep = True
    assert attacks(game, 10)[0]["need"] == 7


@pytest.mark.parametrize(
    ("depth", "target", "deep"),
    [
        ("deep", "Electra", True),
        ("shallow", "Exeter", False),
        ("judged", "Exeter", True),
        ("judged", "Electra", False),
    ],
)
def test_under_salvo_a_spread_may_be_set_deep(depth, target, deep):
    game = attacker(target=target, rules="salvo")
    assert launch(game, f"depth Fubuki to {depth}", f"loose Fubuki at {target}")[0].deep is deep


def test_a_deep_spread_passes_under_a_small_ship_and_does_more_to_a_large_one():
    assert not attacks(running(target="Electra", deep=True, rules="salvo"))
    game = running(deep=True, rules="salvo")
    attacks(game, 3, HIT)
    run(game, RollUnderwaterDamage(), dice=[UNDERWATER.index("2") + 1])
    assert game.ship_named("Exeter").damage == 3


@pytest.mark.parametrize(
    ("guess", "at", "right"),
    [
        *(("ahead", (0, 2000), True), ("ahead", (900, 1700), True), ("ahead", (1100, 1700), False)),
        *(("starboard bow", (1100, 1700), True), ("port bow", (1100, 1700), False)),
        *(("port quarter", (-1700, -1000), True), ("astern", (0, 300), True)),
    ],
)
def test_by_sector_they_attack_only_if_the_target_ends_in_the_60_degrees_guessed(guess, at, right):
    game = attacker(torpedoes="sector")
    launch(game, f"guess Fubuki to {guess}", "loose Fubuki at Exeter")
    exeter = game.ship_named("Exeter")
    exeter.x, exeter.y = 3000 + at[0], at[1]
    assert len(attacks(game, *[10] * right)) == right
    assert len(facts(game, "wrong_sector")) == (not right)


@pytest.mark.parametrize(("yards", "turns"), [(4000, 1), (4001, 2), (10_000, 4)])
def test_by_sector_they_take_as_many_turns_as_the_range_needs(yards, turns):
    game = attacker(yards=yards, torpedoes="sector")
    launch(game, "loose Fubuki at Exeter")
    assert known_to(game, ALLIES).spreads == []
    for _ in range(turns - 1):
        assert not attacks(game)
    assert attacks(game, 10)


@pytest.mark.parametrize(
    ("night", "roll", "sighted"), [(False, 6, 1), (False, 7, 0), (True, 3, 1), (True, 4, 0)]
)
def test_the_enemy_knows_of_a_spread_only_if_he_sights_its_wakes(night, roll, sighted):
    game = running(night=night)
    run(game, WakesSighted(), dice=[roll])
    assert len(known_to(game, ALLIES).spreads) == sighted


def test_a_ship_under_attack_may_turn_six_points_beyond_its_orders():
    game = running(course=22, rules="salvo")
    assert ask(game, EmergencyTurns(ALLIES)) is None
    run(game, WakesSighted(), dice=[1])
    order(game, EmergencyTurns(ALLIES), "veer Van to 6 points starboard")
    assert place(game, "Exeter")[2] == 90
    assert attacks(game, 12)[0]["modifiers"] == {"end on": -2}


def test_so_may_one_with_an_enemy_within_2000_yards():
    assert ask(attacker(yards=2001, rules="salvo"), VEER) is None
    game = attacker(yards=2000, rules="salvo")
    assert "at most 6 points" in refusal(game, VEER, Action("veer", "Van", "8 points port"))
    order(game, VEER, "veer Van to 4 points port")
    assert place(game, "Fubuki")[2] == 315


def test_no_other_may_make_an_emergency_turn():
    japan = force(
        line("Aoba"), line("Kako", at=(-9000, 0)), line("Chokai", at=(2000, 900), speed=0)
    )
    game = met(japan, line("Exeter", at=(2000, 0)), rules="salvo")
    assert "no enemy within 2,000 yards" in refusal(game, VEER, "veer Rear to 2 points port")
    assert "it is stopped" in refusal(game, VEER, "veer Flank to 2 points port")


def test_tubes_are_reloaded_once_in_turns_when_the_main_battery_is_silent():
    game = attacker(yards=14_000, speed=0)
    fubuki = game.ship_named("Fubuki")
    launch(game, "launch Fubuki at Exeter")
    game.spreads, ready = [], []
    for fubuki.engaged in (NOBODY, 1, NOBODY, NOBODY):
        attacks(game)
        ready.append(len(loaded(game, fubuki)))
    assert (ready, fubuki.reloads) == ([0, 0, 0, 2], 0)


@pytest.mark.parametrize(
    ("more", "orders", "why"),
    [
        ({}, ["launch Tenryu at Exeter"], "no tubes loaded"),
        ({}, ["launch Fubuki at York"], "no loaded tubes bear on such a target"),
        ({}, ["launch Kako at Exeter"], "no loaded tubes bear on an enemy in reach"),
        ({}, ["loose Fubuki at Exeter"] * 2, "only one mount loaded"),
        ({}, [Action("spread", "Fubuki", "000")], "give a bearing on which loaded tubes bear"),
        ({}, ["depth Fubuki to deep"], "only the salvo rules"),
        ({}, ["guess Fubuki to ahead"], "go by track in this action"),
        ({"torpedoes": "sector"}, ["spread Fubuki to 090"], "go by sector in this action"),
    ],
)
def test_a_launch_that_cannot_be_made_is_refused(more, orders, why):
    japan = force(line("Fubuki", "Tenryu"), line("Kako", at=(-20_000, 0)))
    game = met(japan, force(line("Exeter", at=(3000, 0)), line("York", at=(19_000, 0))), **more)
    assert why in refusal(game, LAUNCH, *orders)


def test_a_ship_with_a_jammed_rudder_makes_no_emergency_turn():
    game = met(
        force(line("Aoba"), line("Kako", at=(2000, 900))),
        line("Exeter", at=(2000, 0)),
        rules="salvo",
    )
    game.ship_named("Kako").troubles = ["rudder"]
    assert "cannot be steered" in refusal(game, VEER, "veer Rear to 2 points port")
    assert "has had that order" in refusal(game, VEER, *["veer Van to 2 points port"] * 2)


def test_a_spread_has_one_chance_at_a_ship():
    game = running(at=(4000, 0))
    assert attacks(game, 10)
    assert not attacks(game)


def test_under_salvo_a_launch_is_refused_among_the_orders_for_the_move():
    why = refusal(attacker("Tenryu", rules="salvo"), PLOT, "launch Tenryu at Exeter")
    assert "no tubes loaded (surface rule 13)" in why
