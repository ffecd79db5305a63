"""Carrier rule 15: fighter direction."""

import pytest

from campaign.lab.calibration.carrier_days import searched_by_dice
from tactical.carrier.ai.commander import command
from tactical.carrier.events import RaidEnds
from tactical.carrier.kinds import Cause, FighterTask, HelmOrder, Payload, Reach, Status
from tactical.carrier.pieces import Strike
from tactical.carrier.rules.departure import leave_table, shoot_down
from tactical.carrier.rules.entry import StrikesArrive
from tactical.carrier.rules.flak import fire_flak
from tactical.carrier.rules.groups import return_to_stations
from tactical.carrier.rules.gunnery import fire_guns
from tactical.carrier.rules.helm import SteerGroup
from tactical.carrier.rules.move import end_raid
from tactical.carrier.rules.move_orders import Scramble
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.core.decision import Action
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN, Role
from tactical.core.topics import Topic
from tests.tactical.carrier.computers import decisions
from tests.tactical.carrier.rules.tabletop import (
    aloft,
    ask,
    battle,
    carrier,
    day,
    deck_orders,
    drawn,
    facts,
    finish_turn,
    fleet,
    island,
    may_order,
    offered,
    order,
    script,
    sea,
    task_force,
    wing,
)

RIGHT = 1  # on the d6 for a contact's level
WILDCAT = "Yorktown Wildcat 1"


def directed(game):
    game.setup = game.setup.model_copy(update={"fighter_direction": True})
    return game


def arrive(game):
    """Akagi's aircraft reach Task Force 1, and wait for their entry orders."""
    game.strikes = [Strike(1, JAPAN, 0, 1, game.turn - 2, game.turn)]
    for plane in game.planes:
        if plane.side is JAPAN:
            plane.status, plane.strike, plane.table = Status.OUTBOUND, 1, -1
    ask(game, StrikesArrive(1))
    return game


def warned(*entry, rolls=(RIGHT,), **allies):
    """Two Vals and a Zero, from ahead at level 3 unless ordered otherwise."""
    yorktown = carrier("Yorktown", wing("Wildcat", 2, "cap"), wing("Wildcat", 2))
    akagi = carrier("Akagi", wing("Val", 2), wing("Zero"))
    game = arrive(directed(battle(fleet(akagi), task_force(yorktown, **allies))))
    script(game, *rolls)
    give(game, *entry)
    return game


def give(game, *orders):
    for each in (*orders, "done"):
        game.apply(each)


def from_flagship(game, name):
    plane, ship = game.plane_named[name], game.target_named("Yorktown")
    return plane.x - ship.x, plane.y - ship.y


# Ammunition


def shots(game, firer, target, times):
    for _ in range(times):
        game.dice, target.damage = seeded(0), 0
        fire_guns(game, [firer, target], [])
    return [shot["draws"] for shot in facts(game, "air_shot") if shot["plane"] == firer.name]


def test_a_zero_fires_four_bursts_with_its_cannon_and_two_without():
    game = directed(sea())
    zero, wildcat = aloft(game, "Zero", (0, 0, 0)), aloft(game, "Wildcat", (0, 90, 0))
    assert shots(game, zero, wildcat, 8) == ["ACC"] * 4 + ["AA"] * 2


def test_ammunition_is_not_counted_under_the_published_rules():
    game = sea()
    wildcat, zero = aloft(game, "Wildcat", (0, 0, 0)), aloft(game, "Zero", (0, 90, 0))
    assert shots(game, wildcat, zero, 8) == ["BBB"] * 8


def test_a_loss_names_the_aircraft_that_did_the_last_damage():
    game = sea()
    wildcat, zero = aloft(game, "Wildcat", (0, 0, 0)), aloft(game, "Zero", (0, 90, 0))
    script(game, *[drawn("B", 6)] * 3)
    fire_guns(game, [wildcat, zero], [])
    shoot_down(game, zero)
    assert [(f["by"], f["cause"]) for f in facts(game, "shot_down")] == [
        (wildcat.name, Cause.AIRCRAFT)
    ]


# Relief


def patrol(count, *others):
    game = directed(day(carrier("Akagi", wing("Zero", count, "cap"), wing("Val"), *others)))
    return game, game.planes[:count]


def test_a_fighter_is_relieved_after_six_turns_and_is_back_three_turns_later():
    game, (zero,) = patrol(1)
    seen = []
    for _ in range(10):
        finish_turn(game)
        seen.append(zero.status is Status.CAP)
    assert seen == [True] * 6 + [False] * 3 + [True]


def test_a_third_of_the_cap_is_relieved_at_a_time():
    game, zeros = patrol(6)
    finish_turn(game, 8)
    assert [zero.status is Status.CAP for zero in zeros].count(True) == 4


def test_nobody_is_relieved_while_radar_expects_a_raid():
    game, (zero,) = patrol(1)
    zero.patrolled, game.tables[0].warned = 6, 2
    finish_turn(game)
    assert zero.status is Status.CAP


def test_every_fighter_out_of_ammunition_lands_and_is_rearmed():
    game, zeros = patrol(3)
    for zero in zeros:
        zero.bursts = 6
    finish_turn(game)
    assert {zero.status for zero in zeros} == {Status.HANGAR}
    finish_turn(game, 3)
    assert {(zero.status, zero.bursts) for zero in zeros} == {(Status.CAP, 0)}


def test_a_carrier_whose_cap_has_waited_to_land_launches_no_strike():
    game, (zero,) = patrol(1, wing("Kate"))
    zero.bursts = 6
    order(game, "launch Akagi Val 1 at Task Force 1")
    finish_turn(game)
    assert not may_order(game, "launch Akagi Kate 1 at Task Force 1")
    refusal = game.why_not(Action("launch", "Akagi Kate 1", "Task Force 1"))
    assert refusal.reason == "Akagi must land its CAP in this turn"
    finish_turn(game)
    assert may_order(game, "launch Akagi Kate 1 at Task Force 1")


def test_stowing_a_relieved_fighter_keeps_it_off_the_cap():
    game, (zero,) = patrol(1)
    zero.bursts = 6
    finish_turn(game, 3)
    order(game, "stow Akagi Zero 1")
    finish_turn(game, 3)
    assert zero.status is Status.HANGAR


# Warning


@pytest.mark.parametrize(
    ("allies", "guesses"),
    [
        ({}, [3, 3, 2, 4, 2, 4]),
        ({"radar": True}, [3, 3, 2, 4, 2, 4]),
        ({"radar": True, "height_finding": True}, [3, 3, 3, 3, 3, 4]),
    ],
)
def test_the_guess_at_height_is_poor_without_height_finding(allies, guesses):
    games = [warned(rolls=(face,), **allies) for face in range(1, 7)]
    assert [game.tables[1].contacts[0].level for game in games] == guesses


def test_the_defender_is_told_of_each_entry_point_and_does_not_see_the_strike():
    game = warned("enter Akagi Val 2 from port", rolls=(RIGHT, RIGHT))
    assert facts(game, "raid_warning")[0]["contacts"] == [["ahead", 2, 3], ["port", 1, 3]]
    known = game.view(ALLIES).known
    assert {plane.side for plane in known.flying(known.tables[1])} == {ALLIES}
    assert game.view(JAPAN).known.tables[1].contacts == []


def test_lookouts_give_no_time_for_long_range_or_a_long_climb():
    game = warned()
    game.plane_named[WILDCAT].station = 1
    open_now = offered(game.copy())
    assert f"intercept {WILDCAT} at medium range" in open_now
    assert f"intercept {WILDCAT} at long range" not in open_now
    assert f"height {WILDCAT} at level 2" in open_now
    assert f"height {WILDCAT} at level 3" not in open_now


# Interception


@pytest.mark.parametrize(("reach", "out"), [("short", 200), ("medium", 500), ("long", 900)])
def test_a_fighter_starts_at_the_bearing_range_and_height_ordered(reach, out):
    game = warned(radar=True)
    orders = [f"meet {WILDCAT} from port", f"intercept {WILDCAT} at {reach} range"]
    give(game, *orders, f"height {WILDCAT} at level 1")
    wildcat = game.plane_named[WILDCAT]
    assert (from_flagship(game, WILDCAT), wildcat.heading, wildcat.level) == ((-out, 0), 270, 1)


@pytest.mark.parametrize(("turns", "still_out"), [(2, True), (3, False)])
def test_a_fighter_sent_to_long_range_is_out_of_place_for_two_turns(turns, still_out):
    game = warned(radar=True)
    give(game, f"meet {WILDCAT} from port", f"intercept {WILDCAT} at long range")
    end_raid(game, game.tables[1])
    return_to_stations(game, [1])
    game.turn += turns
    script(arrive(game), RIGHT)
    give(game)
    assert (f"meet {WILDCAT} from ahead" not in offered(game)) == still_out
    give(game)
    assert (from_flagship(game, WILDCAT) == (-900, 0)) == still_out


def test_fighters_ordered_up_scramble_one_a_move_with_no_more_questions():
    game = warned()
    give(game, "scramble Yorktown Wildcat 3", "scramble Yorktown Wildcat 4")
    for up in (3, 4):
        assert ask(game, Scramble(ALLIES, 1)) is None
        assert [plane.status for plane in game.planes].count(Status.CAP) == up


def test_a_cap_order_during_a_raid_scrambles_the_fighter():
    game = warned()
    give(game)
    order(game, "cap Yorktown Wildcat 3 at level 3", side=ALLIES)
    assert game.plane_named["Yorktown Wildcat 3"].status is Status.DECK
    ask(game, Scramble(ALLIES, 1))
    assert game.plane_named["Yorktown Wildcat 3"].status is Status.CAP


def test_a_cap_order_to_a_fighter_in_a_raid_is_refused_for_that_reason():
    game = warned()
    give(game)
    deck_orders(game, ALLIES)
    assert "is fighting a raid" in game.why_not(Action("cap", WILDCAT, "level 1")).reason


@pytest.mark.parametrize(("task", "lead"), [("sweep", 300), ("close cover", -240)])
def test_a_sweep_enters_ahead_of_its_strike_and_close_cover_behind(task, lead):
    game = warned(f"task Akagi Zero 1 with {task}")
    give(game)
    zero, val = game.plane_named["Akagi Zero 1"], game.plane_named["Akagi Val 1"]
    assert (zero.task, val.y - zero.y) == (FighterTask(task), lead)


# The helm


@pytest.mark.parametrize(
    ("standing", "attacker", "helm"),
    [
        (HelmOrder.COMB, "Kate", "starboard"),
        (HelmOrder.COMB, "Val", "ahead"),
        (HelmOrder.CIRCLE, "Kate", "port"),
        (HelmOrder.HOLD, "Kate", "ahead"),
    ],
)
def test_the_helm_follows_its_standing_order_unasked(standing, attacker, helm):
    game = directed(sea())
    game.tables[1].helm = standing
    aloft(game, attacker, (-200, -200, 45))
    assert ask(game, SteerGroup(ALLIES, 1)) is None
    assert game.target_named("Yorktown").helm == helm


def test_the_admiral_steers_and_scrambles_himself_if_he_asks_to():
    game = warned()
    give(game, "helm Task Force 1 to ask")
    ship = game.target_named("Yorktown")
    game.plane_named["Akagi Val 1"].put((ship.x, ship.y + 300, 180))
    assert ask(game, SteerGroup(ALLIES, 1)).topic is Topic.HELM
    assert ask(game, Scramble(ALLIES, 1)).topic is Topic.SCRAMBLE


def test_heavy_guns_of_ships_that_hold_course_roll_a_die_of_their_own():
    game = directed(sea())
    game.tables[1].helm = HelmOrder.HOLD
    val = aloft(game, "Val", (-150, 0, 90), level=3)
    script(game, 4, 4)  # the usual die has three faces here
    fire_flak(game, game.tables[1], [val], game.standing(game.tables[1]))
    assert [shot["hit"] for shot in facts(game, "heavy_flak")] == [[], []]


# The computer


def test_the_computer_sends_its_cap_out_toward_the_contact():
    game = warned("enter Akagi Val 1 from port", rolls=(RIGHT, RIGHT), radar=True)
    for action in command(game.view(ALLIES), game.decision()):
        game.apply(action)
    patrol = [plane for plane in game.planes if plane.status is Status.CAP]
    assert {(plane.meets, plane.reach) for plane in patrol} == {
        ("ahead", Reach.LONG),
        ("port", Reach.LONG),
    }


@pytest.mark.parametrize("scenario", ["midway", "santa-cruz"])
def test_a_raid_asks_the_defender_once_and_the_attacker_once_for_each_strike(scenario):
    game = start_carrier_battle(searched_by_dice(scenario), 3)
    asked, raids = {}, 0
    for events in decisions(game):
        for event in events:
            if isinstance(event, RaidEnds):
                raids += 1
                questions = asked.pop(event.table)
                assert [topic for topic, _ in questions if topic is not Topic.ENTRY] in (
                    [],
                    [Topic.INTERCEPT],
                )
                assert len(set(questions)) == len(questions)
        decision = game.decision()
        if decision.role is Role.ADMIRAL and decision.topic is not Topic.DECK_ORDERS:
            table = game.tables[game.choice().table].name
            asked.setdefault(table, []).append((decision.topic, game.turn))
    assert raids > 1


def test_flights_at_two_levels_are_two_contacts_and_an_escort_counts_with_the_nearer():
    game = warned("height Akagi Val 2 at level 1", rolls=(RIGHT, RIGHT))
    assert facts(game, "raid_warning")[0]["contacts"] == [["ahead", 2, 3], ["ahead", 1, 1]]


def test_a_strike_in_a_raid_can_be_given_a_new_target_once_in_a_turn():
    ships = carrier("Yorktown"), carrier("Hornet")
    game = arrive(battle(fleet(carrier("Akagi", wing("Val"))), task_force(*ships)))
    give(game, "aim Akagi Val 1 at Yorktown")
    deck_orders(game)
    game.apply("aim Akagi Val 1 at Hornet")
    assert game.plane_named["Akagi Val 1"].aim == game.target_named("Hornet").id
    assert offered(game) == ["done"]


@pytest.mark.parametrize(
    ("task", "damage", "turn", "stays"),
    [
        (FighterTask.NONE, 0, 1, False),
        (FighterTask.STRAFE, 8, 4, True),
        (FighterTask.STRAFE, 9, 4, False),
        (FighterTask.STRAFE, 0, 5, False),
    ],
)
def test_a_strafing_bomber_stays_until_half_its_points_or_its_last_turn(task, damage, turn, stays):
    game = directed(island())
    val = aloft(game, "Val", (0, 900, 0), load=Payload.NONE, task=task, damage=damage)
    game.turn = turn
    leave_table(game, game.tables[1])
    assert (val.status is Status.ATTACKING) == stays


@pytest.mark.parametrize(("aircraft", "letter"), [("Zero", "A"), ("Val", "A")])
def test_strafing_uses_a_burst_and_stops_with_the_last(aircraft, letter):
    game = directed(island())
    hangar = game.target_named("Marines hangar")
    plane = aloft(game, aircraft, (hangar.x, -150, 0), load=Payload.NONE, bursts=5)
    script(game, drawn(letter, 1))
    for _ in range(2):
        fire_guns(game, [plane], [hangar])
    assert (plane.bursts, hangar.damage) == (6, 1)


def test_strafing_uses_no_ammunition_under_the_published_rules():
    game = island()
    hangar = game.target_named("Marines hangar")
    zero = aloft(game, "Zero", (hangar.x, -150, 0))
    script(game, drawn("C", 4))
    fire_guns(game, [zero], [hangar])
    assert (zero.bursts, hangar.damage) == (0, 4)


def test_a_strafing_bomber_leaves_when_it_has_fired_its_last_burst():
    game = directed(island())
    val = aloft(game, "Val", (0, 900, 0), load=Payload.NONE, task=FighterTask.STRAFE, bursts=6)
    leave_table(game, game.tables[1])
    assert val.status is Status.RALLYING
