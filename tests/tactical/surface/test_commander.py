"""What the computer does in a small position, on the standard cards and tables."""

import pytest

from tactical.core.decision import Action
from tactical.core.geometry import relative
from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.ai.commander import command
from tactical.surface.pieces import Presence, TorpedoSpread
from tactical.surface.rules.sequence import start_surface_action
from tactical.surface.sea import PORT, STARBOARD, arc_of, turns_between
from tactical.surface.setup import SurfaceSetup

BOTH = pytest.mark.parametrize("rules", ["straddle", "salvo"])
CRUISERS = ["Myoko", "Nachi", "Haguro"]
DESTROYERS = ["Kagero", "Kuroshio", "Oyashio"]


def line(ships, at=(0, 0), course=0, speed=25):
    return {"name": f"{ships[0]} group", "ships": ships, "at": at, "course": course, "speed": speed}


def battle(japan, allies, rules="straddle", **more):
    values = {"name": "Test", "rules": rules, "weather": "clear", "steady_weather": True, **more}
    forces = {"japan": {"divisions": japan}, "allies": {"divisions": allies}}
    return start_surface_action(SurfaceSetup.model_validate({**values, **forces}), 1)


def play(game, turns, rank="captain", guns=False):
    """Japan is commanded, and the Allies hold their course and their fire. So does Japan, unless
    `guns`. Returns the events."""
    events, last = [], game.turn + turns
    while (decision := game.decision()) and game.turn < last:
        for division in game.commanded(ALLIES) + ([] if guns else game.commanded(JAPAN)):
            division.holding_fire = True
        commanded = decision.side is JAPAN and (guns or decision.topic != "GunOrders")
        for action in command(game.decision_view(), decision, rank) if commanded else ["done"]:
            events += game.apply(action)
    return events


def orders(game, topic="PlotOrders", rank="captain"):
    while (game.decision().side, game.decision().topic) != (JAPAN, topic):
        game.apply("done")
    return command(game.decision_view(), game.decision(), rank)


def yards(game, one, other):
    return game.ship_named(one).yards_to(game.ship_named(other))


def kinds(events):
    return [event.kind for event in events]


@BOTH
def test_a_line_settles_on_a_steady_course_with_its_broadside_bearing(rules):
    game = battle([line(CRUISERS, course=90)], [line(["Nevada"], (24000, 0), speed=18)], rules)
    play(game, 8, "cadet")
    myoko, nevada, turned = game.ship_named("Myoko"), game.ship_named("Nevada"), 0
    for _ in range(8):
        before = myoko.heading
        play(game, 1, "cadet")
        turned += abs(turns_between(before, myoko.heading))
        assert arc_of(myoko.pose, nevada.x, nevada.y) in (PORT, STARBOARD)
    assert turned <= 6


def test_a_squadron_split_by_the_rules_stays_in_one_line():
    six = [*CRUISERS, "Ashigara", "Atago", "Takao"]
    game = battle([line(six, course=90)], [line(["Nevada"], (24000, 0), speed=18)])
    events = play(game, 12)
    assert len(game.commanded(JAPAN)) == 2
    assert yards(game, "Haguro", "Ashigara") < 2500
    assert "collision_roll" not in kinds(events)


def test_divisions_on_crossing_courses_keep_clear():
    japan = [line(CRUISERS, (-2000, 0), 45), line(["Atago", "Takao"], (2000, 0), 315)]
    assert "collision_roll" not in kinds(play(battle(japan, [line(["Nevada"], (0, 40000))]), 6))


def test_it_steers_round_land():
    island = {"name": "Savo", "outline": [(-3000, 6000), (3000, 6000), (3000, 9000), (-3000, 9000)]}
    game = battle([line(CRUISERS)], [line(["Nevada"], (0, 50000), speed=0)], land=[island])
    assert "touched_land" not in kinds(play(game, 9))
    assert game.ship_named("Haguro").y > 9000


@BOTH
def test_a_faster_line_crosses_the_t(rules):
    game = battle([line(CRUISERS, (16000, 4000))], [line(["Nevada"], speed=12)], rules)
    myoko, nevada, crossed = game.ship_named("Myoko"), game.ship_named("Nevada"), False
    for _ in range(20):
        play(game, 1)
        ahead, aside = relative(nevada.pose, myoko.x, myoko.y)
        crossed |= ahead > 2 * abs(aside) and arc_of(myoko.pose, nevada.x, nevada.y) == PORT
    assert crossed


def settled_range(ship, enemy, rank):
    game = battle([line([ship], course=45)], [line([enemy], (22000, 0), speed=15)])
    play(game, 15, rank)
    return yards(game, ship, enemy)


def test_a_captain_closes_a_ship_that_cannot_hurt_him_and_a_cadet_keeps_the_book_range():
    assert settled_range("Yamato", "Houston", "captain") < 18000
    assert settled_range("Yamato", "Houston", "cadet") > 20000


@BOTH
def test_a_flotilla_closes_launches_and_retires(rules):
    game = battle(
        [line(DESTROYERS, course=90)], [line(["Nevada"], (11000, 0), speed=15)], rules, night=True
    )
    launches = [e.facts for e in play(game, 5) if e.kind == "torpedoes_away"]
    assert sum(launch["count"] for launch in launches) == 3 * 8
    play(game, 3)
    assert yards(game, "Kagero", "Nevada") > 12000


def test_it_does_not_launch_through_a_friend():
    nevada = [line(["Nevada"], (7000, 0), speed=0)]
    clear = battle([line(["Kagero"], speed=0)], nevada, "straddle", night=True)
    foul = battle(
        [line(["Kagero"], speed=0), line(["Myoko"], (3000, 0), speed=0)], nevada, night=True
    )
    launch = Action("launch", "Kagero", "Nevada")
    assert launch in orders(clear, "TorpedoOrders")
    assert launch not in orders(foul, "TorpedoOrders")


def test_a_destroyer_with_no_reloads_keeps_its_torpedoes_for_heavy_ships():
    def launches(*others):
        allies = [line(["Gwin"], (4000, 0), speed=0), *others]
        game = battle([line(["Mutsuki"], speed=0)], allies, night=True)
        return Action("launch", "Mutsuki", "Gwin") in orders(game, "TorpedoOrders")

    assert launches()
    assert not launches(line(["Nevada"], (40000, 0)))


def test_a_captain_turns_end_on_to_wakes_and_a_cadet_holds_on():
    def course(rank):
        game = battle([line(CRUISERS)], [line(["Exeter"], (18000, 0))])
        game.spreads.append(TorpedoSpread(ALLIES, 3, 9000, 1000, 270, 40, 15000, 4, sighted=True))
        return [a.target for a in orders(game, rank=rank) if a.verb == "course"]

    assert course("captain") in (["E"], ["W"])
    assert course("cadet") not in (["E"], ["W"])


def test_a_captain_makes_an_emergency_turn_to_comb_wakes():
    game = battle([line(["Myoko"], speed=5)], [line(["Exeter"], (18000, 0))], "salvo")
    game.spreads.append(TorpedoSpread(ALLIES, 1, 3000, 500, 270, 40, 15000, 4, sighted=True))
    veer = orders(game, "EmergencyTurns")[0]
    assert (veer.verb, veer.target[:8]) == ("veer", "6 points")


def test_destroyers_with_empty_tubes_retire_behind_smoke():
    game = battle([line(DESTROYERS)], [line(["Nevada"], (9000, 0))])
    for ship in game.afloat(JAPAN):
        ship.empty = sum(mount.bit for mount in game.card(ship).tubes)
    assert Action("smoke", "Kagero group") in orders(game)


@pytest.mark.parametrize(("away", "light"), [(5000, "searchlights"), (8000, "star shell")])
def test_it_uses_searchlights_only_at_close_range(away, light):
    game = battle([line(CRUISERS)], [line(["Nevada"], (away, 0))], night=True)
    for action in orders(game, "GunOrders"):
        game.apply(action)
    assert game.commanded(JAPAN)[0].light == light


def test_a_ship_that_is_making_off_at_night_holds_its_fire():
    game = battle([line(CRUISERS)], [line(["Nevada"], (6000, 0))], night=True)
    game.apply("withdraw Myoko group")
    assert Action("hold", "Myoko group") in orders(game, "GunOrders")


@BOTH
def test_a_carrier_runs_and_its_cruisers_stand_between(rules):
    japan = [line(["Zuiho"], course=270), line(CRUISERS, (2000, 9000), 90)]
    game = battle(japan, [line(["Houston", "Chester"], (17000, 0), 270, 30)], rules)
    play(game, 7)
    assert game.ship_named("Zuiho").x < -15000
    assert yards(game, "Myoko", "Houston") < yards(game, "Zuiho", "Houston")
    assert game.ship_named("Myoko").y < 9000


def test_an_escort_keeps_company_with_transports_bound_for_a_goal():
    japan = {
        "divisions": [line(["Kure SNLF"], speed=15), line(DESTROYERS, (3000, -3000))],
        "goal": {"name": "Lunga", "at": (0, 60000), "ships": ["Kure SNLF"]},
    }
    allies = {"divisions": [line(["Nevada"], (150000, 0))]}
    game = start_surface_action(
        SurfaceSetup.model_validate({"name": "T", "japan": japan, "allies": allies})
    )
    play(game, 12)
    kagero, transport = game.ship_named("Kagero"), game.ship_named("Kure SNLF")
    assert transport.y > 15000
    assert kagero.y > transport.y
    assert kagero.yards_to(transport) < 5000


def test_a_badly_hurt_ship_hauls_out_and_the_rest_fight_on():
    game = battle([line(CRUISERS)], [line(["Houston"], (18000, 0))])
    game.ship_named("Nachi").damage = 7  # of 12
    play(game, 3)
    withdrawing = [game.division_of(game.ship_named(name)).withdrawing for name in CRUISERS]
    assert withdrawing == [False, True, False]


@pytest.mark.parametrize(("enemy", "beaten"), [(["Nevada", "Arizona"], True), (["Gwin"], False)])
def test_a_worn_force_withdraws_only_if_it_is_outmatched(enemy, beaten):
    game = battle([line(CRUISERS)], [line(enemy, (8000, 0))], night=True)
    for ship in game.afloat(JAPAN):
        ship.damage = 5
    assert (Action("withdraw", "Myoko group") in orders(game, rank="cadet")) is beaten


def test_destroyers_go_in_by_day_to_cover_a_lamed_cruiser():
    def nearest(damage):
        japan = [line(["Myoko", "Nachi"]), line(["Mutsuki", "Satsuki"], (-1500, 3000))]
        game = battle(japan, [line(["Houston", "Chester"], (18000, 0))])
        game.ship_named("Nachi").damage = damage
        play(game, 5, "cadet")
        return yards(game, "Mutsuki", "Houston")

    assert nearest(4) < 13000 < nearest(0)


def test_an_admiral_concentrates_on_a_ship_that_is_nearly_out():
    game = battle([line(CRUISERS)], [line(["Houston", "Chester", "Chicago"], (12000, 0))])
    game.ship_named("Chester").damage = 5
    aims = [a.target for a in orders(game, "GunOrders", "admiral") if a.verb == "aim"]
    assert aims == ["Chester"] * 3


def test_a_captain_sends_a_destroyer_to_tow_a_cripple_when_no_enemy_is_near():
    game = battle(
        [line(["Tenryu"], speed=0), line(DESTROYERS, (4000, 0))], [line(["Gwin"], (90000, 0))]
    )
    game.ship_named("Tenryu").troubles = ["engines", "engines"]
    game.apply("done")
    game.apply("done")
    game.ship_named("Tenryu").troubles = ["engines", "engines"]
    assert orders(game)[0].verb == "tow"
    assert game.ship_named("Tenryu").status is Presence.AFLOAT
