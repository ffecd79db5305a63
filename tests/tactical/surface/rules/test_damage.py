"""Surface rule 14: damage, critical hits, repairs and morale."""

import pytest

from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.pieces import AFLOAT, Presence
from tactical.surface.rules.damage import RollUnderwaterDamage
from tactical.surface.rules.morale import MoraleTests
from tactical.surface.rules.repairs import DamageControl, DamageParties
from tactical.surface.rules.sequence import StragglersFallOut
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    CRITICAL,
    PLOT,
    SHELL,
    UNDERWATER,
    ask,
    duel,
    facts,
    fire,
    force,
    knock_out,
    known_to,
    line,
    log,
    met,
    move,
    one_sided,
    order,
    refusal,
    run,
    sea,
    van,
)

ATTEND = DamageParties(JAPAN)
MENDED, NO_BETTER = 6, 7


def critical(name, *dice, game=None):
    """Exeter suffers it, with two hull boxes."""
    game = game or duel()
    fire(game, dice=[1, 1, 1, CRITICAL.index(name) + 1, *dice])
    return game, game.ship_named("Exeter")


def blast(game, name, *results):
    game.ship_named(name).blasts = [100] * len(results)
    run(game, RollUnderwaterDamage(), dice=[UNDERWATER.index(each) + 1 for each in results])
    return game.ship_named(name)


def troubled(*troubles, **more):
    game = sea(line("Aoba"), **more)
    game.ships[0].troubles = list(troubles)
    return game, game.ships[0]


def test_an_armament_hit_falls_at_random_on_any_mount_even_one_already_lost():
    """Exeter has four turrets and two sets of tubes."""
    game = duel()
    fire(game, dice=[1, 1, 6, 6, 6])
    assert game.ship_named("Exeter").lost == 1 << 5


@BOTH
def test_a_ship_that_loses_its_last_hull_box_is_removed_and_leaves_a_wreck(rules):
    game = duel(rules=rules)
    assert blast(game, "Exeter", "4", "4", "1").status is AFLOAT
    blast(game, "Exeter", "1")
    wreck = known_to(game, JAPAN).ship_named("Exeter")
    assert (wreck.status, wreck.x, game.afloat(ALLIES), van(game).sees) == (
        Presence.SUNK,
        8000,
        [],
        [],
    )


def test_each_torpedo_or_mine_is_a_d12_on_the_underwater_table():
    exeter = blast(duel(), "Exeter", "2", "3 flooding")
    assert (exeter.damage, exeter.troubles) == (5, ["flooding"])


def test_the_largest_ships_suffer_less_from_it():
    assert blast(duel(target="Warspite"), "Warspite", "4").damage == 2


def test_a_critical_hit_may_be_more_hull_boxes():
    assert critical("2")[1].damage == 4


def test_one_hit_in_the_engines_halves_the_speed_and_two_stop_the_ship():
    game, exeter = critical("engines")
    assert game.top_speed(exeter) == 27 // 2
    critical("engines", game=game)
    assert game.top_speed(exeter) == 0


@pytest.mark.parametrize(("roll", "heading"), [(1, 315), (2, 0), (3, 45)])
def test_a_damaged_rudder_steers_the_ship_whatever_the_limits(roll, heading):
    game, exeter = critical("rudder", roll)
    move(game)
    assert exeter.heading == heading


def test_a_ship_with_a_damaged_rudder_takes_no_orders():
    game = sea(force(line("Aoba"), line("Kako", at=(9000, 0))))
    game.ships[0].troubles = ["rudder"]
    assert "cannot be steered (surface rule 14)" in refusal(game, PLOT, "course Van to E")


def test_radar_is_lost_only_by_a_ship_that_has_it():
    assert critical("radar")[1].troubles == []
    game, exeter = critical("radar", game=duel(target={"name": "Exeter", "radar": 2}))
    assert (exeter.troubles, game.radar(exeter)) == (["radar"], 0)


def test_a_hit_in_the_magazine_blows_the_ship_up_or_sets_it_on_fire():
    assert log(critical("magazine", 2)[0])[-1] == "Exeter blows up."
    assert critical("magazine", 3)[1].troubles == ["fire"]


@pytest.mark.parametrize(
    ("flash", "target", "dice", "sunk"),
    [
        *((True, "Exeter", [1, 3], True), (True, "Exeter", [1, 4], False)),
        *((True, "Exeter", [5], False), (False, "Exeter", [1], False)),
        *((True, "Warspite", [1], False), (True, "Ajax", [1], False)),
    ],
)
def test_with_no_protection_against_flash_a_pierced_turret_may_blow_the_ship_up(
    flash, target, dice, sunk
):
    game = one_sided(met(line("Aoba"), force(line(target, at=(8000, 0)), flash=flash)))
    fire(game, dice=[1, 1, 5, *dice])
    assert (game.ship_named(target).status is Presence.SUNK) is sunk


@BOTH
@pytest.mark.parametrize("trouble", ["flooding", "engines", "fire", "rudder", "radar", "director"])
def test_a_d12_may_repair_each_kind_of_trouble(rules, trouble):
    game, aoba = troubled(trouble, rules=rules)
    run(game, DamageControl(), dice=[NO_BETTER] + [12] * (trouble == "fire"))
    assert aoba.troubles == [trouble]
    run(game, DamageControl(), dice=[MENDED])
    assert aoba.troubles == []


def test_under_straddle_a_ship_tries_once_for_each_kind():
    game, aoba = troubled("engines", "engines", "rudder")
    run(game, DamageControl(), dice=[MENDED, MENDED])
    assert aoba.troubles == ["engines"]


def test_under_salvo_it_tries_one_repair_and_takes_flooding_first():
    game, aoba = troubled("engines", "flooding", rules="salvo")
    run(game, DamageControl(), dice=[MENDED])
    assert aoba.troubles == ["engines"]


def test_it_may_be_told_which_and_keeps_at_that_until_it_has_a_new_trouble():
    game, _ = troubled("engines", "rudder", rules="salvo")
    order(game, ATTEND, "attend Aoba to rudder")
    run(game, DamageControl(), dice=[NO_BETTER])
    assert log(game) == ["Aoba works on its rudder, in vain (needs 6; rolls 7)."]
    assert ask(game, ATTEND) is None
    blast(game, "Aoba", "3 flooding")
    assert ask(game, ATTEND).actions.targets("attend", "Aoba") == ("flooding", "engines", "rudder")


def test_a_ship_that_is_at_one_repair_is_refused_another():
    game = sea(line("Aoba", "Kako"), rules="salvo")
    for ship in game.afloat(JAPAN):
        ship.troubles = ["engines", "rudder"]
    game.ships[0].mending = "rudder"
    assert "one repair in a turn" in refusal(game, ATTEND, "attend Aoba to engines")


@pytest.mark.parametrize(("roll", "boxes"), [(MENDED, 2), (NO_BETTER, 3)])
def test_each_bulkhead_that_is_not_repaired_takes_a_hull_box(roll, boxes):
    game, aoba = troubled(*["flooding"] * 3, rules="salvo")
    run(game, DamageControl(), dice=[roll])
    assert aoba.damage == boxes


def test_each_fire_may_take_a_hull_box():
    game, aoba = troubled("fire", "fire")
    run(game, DamageControl(), dice=[NO_BETTER, 4, 5])
    assert aoba.damage == 1


def test_a_crack_crew_repairs_more_easily():
    game = sea(force(line("Aoba"), crew="crack"))
    game.ships[0].troubles = ["rudder"]
    run(game, DamageControl(), dice=[NO_BETTER])
    assert game.ships[0].troubles == []


ONE_HIT_YARDS = 6500  # the code is 1+, and the shell pierces a turret


def shelled(game, *dice):
    """One hit on Exeter, under salvo."""
    fire(game, dice=[1, 9, 9, 9, *dice])


def is_tested(game):
    game.dice, game.events = scripted(1), []
    MoraleTests().run(game)
    return bool(facts(game, "morale_test"))


def test_morale_is_tested_once_when_more_than_half_the_hull_is_lost():
    game = duel(yards=ONE_HIT_YARDS, rules="salvo")
    game.ship_named("Exeter").damage = 4
    tested = []
    for _ in range(3):
        shelled(game, SHELL.index("1") + 1)
        tested.append(is_tested(game))
    assert tested == [False, True, False]


@pytest.mark.parametrize("damage", [0, 6])
def test_morale_is_tested_when_the_main_battery_is_lost_whatever_went_before(damage):
    game = duel(yards=ONE_HIT_YARDS, rules="salvo")
    knock_out(game, "Exeter", "main", 2).damage = damage
    for turret, tested in ((3, False), (4, True)):
        shelled(game, SHELL.index("turret: main") + 1, turret)
        assert is_tested(game) is tested


@pytest.mark.parametrize(("results", "tested"), [(["1"], False), (["2"], True), (["1", "1"], True)])
def test_morale_is_tested_when_torpedoes_take_two_hull_boxes(results, tested):
    game = duel(rules="salvo")
    blast(game, "Exeter", *results)
    assert is_tested(game) is tested


def test_but_not_when_guns_do():
    game = duel(yards=ONE_HIT_YARDS, rules="salvo")
    shelled(game, SHELL.index("belt: 4") + 1)
    assert not is_tested(game)


@pytest.mark.parametrize(("roll", "breaks"), [(6, False), (7, True)])
def test_a_ship_whose_morale_fails_leaves_its_division_and_withdraws(roll, breaks):
    game = met(line("Aoba", "Kako"), line("Exeter", at=(8000, 0)), rules="salvo")
    kako = blast(game, "Kako", "2")
    run(game, MoraleTests(), StragglersFallOut(), dice=[roll])
    assert (game.division_of(kako).withdrawing, len(van(game).ships)) == (breaks, 2 - breaks)
    if breaks:
        assert "its morale has broken" in refusal(game, PLOT, "course Kako to E")
