"""Carrier rule 14: the special rules."""

import pytest

from tactical.carrier.ai.commander import command
from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.rules.bombs import drop_bomb
from tactical.carrier.rules.decks import clear_to_land, service
from tactical.carrier.rules.departure import leave_table
from tactical.carrier.rules.manoeuvres import legal_cards
from tactical.carrier.rules.move import PlayMove
from tactical.carrier.rules.search import search
from tactical.carrier.rules.sequence import BattleTurn
from tactical.carrier.rules.special import check_arming, pass_command, report_first_wave, seek
from tactical.carrier.rules.strikes import turn_for_home
from tactical.core.decision import DONE
from tactical.core.dice import seeded
from tactical.core.errors import IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    airfield,
    all_rolled,
    aloft,
    ask,
    battle,
    carrier,
    cruiser,
    deck_orders,
    facts,
    fleet,
    hurt,
    may_order,
    midway,
    order,
    script,
    sea,
    wing,
)

# The island's three attacks


def seeking(game):
    return [strike for strike in game.strikes if strike.side is ALLIES]


def test_islands_bombers_do_not_roll_before_turn_3():
    game = midway()
    game.turn = 2
    seek(game, ALLIES)
    assert [strike.arrives for strike in seeking(game)] == [0, 0, 0]


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("contact", "needed"), [(False, 5), (True, 4)])
def test_one_die_finds_the_fleet_and_the_attacks_come_a_turn_apart(contact, needed, face):
    game = midway()
    game.turn, game.tables[0].found = 3, contact
    script(game, face)
    seek(game, ALLIES)
    waves = {tuple(p.type for p in game.members(s)): s.arrives for s in seeking(game)}
    order_of_attack = [("Avenger",), ("SBD-2",) * 3, ("Vindicator",) * 2]
    assert [waves[w] for w in order_of_attack] == ([4, 5, 6] if face >= needed else [0, 0, 0])
    assert game.tables[0].found == contact  # they tell nobody


def test_islands_bombers_leave_the_game_once_they_have_attacked():
    game = midway()
    avenger = game.plane_named["VT-8 Avenger 1"]
    avenger.status = Status.RALLYING
    turn_for_home(game)
    assert (avenger.status, len(seeking(game))) == (Status.AWAY, 2)


# Search


@pytest.mark.parametrize("face", range(1, 7))
def test_japan_finds_task_force_16_on_1_or_2_and_17_on_the_rest(face):
    game = midway()
    script(game, 1, face)
    search(game, JAPAN)
    found = [table.name for table in game.tables if table.found and not table.ashore]
    assert found == ["Task Force 16" if face <= 2 else "Task Force 17"]


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("fails_on", [1, 2])
def test_radio_failure_loses_the_report(fails_on, face):
    game = midway(radio_fails_on=fails_on)
    script(game, 1, 6, face)
    search(game, JAPAN)
    assert game.table_named("Task Force 17").found == (face > fails_on)


def test_lost_report_is_sent_again_each_turn_with_no_new_search():
    game = midway(radio_fails_on=2)
    script(game, 1, 1, 2, 1, 3)
    for _ in range(3):
        search(game, JAPAN)
    assert [each["table"] for each in facts(game, "contact")] == ["Task Force 16"]
    assert all_rolled(game)


# The second strike


def wave_leaves(game, but=""):
    for plane in game.planes:
        if plane.side is JAPAN and plane.strike:
            plane.status = Status.ATTACKING if plane.name == but else Status.RALLYING
    return game


def reported(game):
    report_first_wave(game, JAPAN)
    return [(each["success"], each["forced"]) for each in facts(game, "raid_report")]


def obliged():
    game = wave_leaves(midway())
    report_first_wave(game, JAPAN)
    turn_for_home(game)
    game.turn = 2
    return game


def test_report_waits_for_the_last_bomber_but_not_for_the_escort():
    assert reported(wave_leaves(midway(), but="Kaga Val 1")) == []
    assert reported(wave_leaves(midway(), but="Kaga Zero 1")) == [(False, True)]


def test_report_is_made_once():
    assert len(reported(obliged())) == 1


def test_no_second_strike_is_forced_after_a_success():
    game = wave_leaves(midway())
    for site in game.standing(game.table_named("Midway")):
        site.damage = site.hull
    assert reported(game) == [(True, False)]


def test_no_second_strike_is_forced_once_the_enemy_fleet_is_found():
    game = wave_leaves(midway())
    game.table_named("Task Force 16").found = True
    assert reported(game) == [(False, False)]


@pytest.mark.parametrize("status", [Status.ATTACKING, Status.RALLYING])
@pytest.mark.parametrize(
    ("name", "forced"), [("Hornet Devastator 1", False), ("VT-8 Avenger 1", True)]
)
def test_attack_in_that_turn_excuses_the_second_strike_only_if_it_is_from_carriers(
    name, forced, status
):
    game = wave_leaves(midway())
    game.plane_named[name].status = status
    assert reported(game) == [(False, forced)]


@pytest.mark.parametrize("evasion", ["done", "stow Soryu Val 1", "launch Akagi Kate 1 at Midway"])
def test_admiral_may_not_put_the_second_strike_off(evasion):
    game = obliged()
    deck_orders(game)
    with pytest.raises(IllegalActionError, match="must bomb Midway again"):
        game.apply(evasion)


def test_one_bomber_meets_the_duty_since_the_strikes_size_is_his_choice():
    game = obliged()
    order(game, "launch Soryu Val 1 at Midway")
    assert game.staff(JAPAN).must_strike_by == 0


REARM = ["stow Akagi Kate 1", "arm Akagi Kate 1 with bombs"]


def next_turn(game):
    service(game)
    game.turn += 1


def test_rearming_puts_the_strike_off_until_the_kates_can_go():
    game = obliged()
    order(game, *REARM)
    next_turn(game)
    order(game, "spot Akagi Kate 1")
    next_turn(game)
    assert not may_order(game, "done")
    order(game, "launch Akagi Kate 1 at Midway")
    assert game.plane_named["Akagi Kate 1"].load is Payload.BOMB


@pytest.mark.parametrize("strike_sent", [False, True])
@pytest.mark.parametrize("face", range(1, 7))
def test_contact_during_rearming_leaves_each_kate_its_torpedo_on_an_odd_roll(face, strike_sent):
    game = obliged()
    second = ["stow Kaga Kate 1", "arm Kaga Kate 1 with bombs"]
    order(game, *REARM, *second, *["launch Soryu Val 1 at Midway"] * strike_sent)
    next_turn(game)
    script(game, 1, 6, face, 2)
    search(game, JAPAN)
    loads = [game.plane_named[name].load for name in ("Akagi Kate 1", "Kaga Kate 1")]
    assert loads == [Payload.TORPEDO if face % 2 else Payload.BOMB, Payload.BOMB]
    assert all_rolled(game)
    assert may_order(game, "done")


def test_kate_that_is_back_on_deck_is_not_rolled_for():
    game = obliged()
    order(game, *REARM)
    next_turn(game)
    order(game, "spot Akagi Kate 1")
    next_turn(game)
    script(game, 1, 6)
    search(game, JAPAN)
    assert game.plane_named["Akagi Kate 1"].load is Payload.BOMB
    assert may_order(game, "done")


def small_duty(*ships, turn=2):
    game = battle(fleet(*ships, second_strike="Island"), airfield(wing("Buffalo", 1, "hangar")))
    game.turn = turn - 1
    report_first_wave(game, JAPAN)
    game.turn = turn
    return game


SHIRKERS = {
    "only torpedoes": [carrier("Akagi", wing("Kate", 3))],
    "only torpedoes, below": [carrier("Akagi", wing("Kate", 3, "hangar"))],
    "bombers below": [carrier("Akagi", wing("Val", 2, "hangar"), wing("Kate", 3))],
    "both on one deck": [carrier("Akagi", wing("Val"), wing("Kate", 6), wing("Zero"))],
}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("case", SHIRKERS)
def test_no_run_of_orders_dodges_the_second_strike_or_leaves_no_action(case, seed):
    """The longest way round: a turn each to spot a Kate, rearm it, spot it and launch it."""
    game, whim = small_duty(*SHIRKERS[case]), seeded(seed)
    for _ in range(4):
        decision = deck_orders(game)
        while decision and game.staff(JAPAN).must_strike_by:
            actions = list(decision.actions)
            assert actions == list(game.copy().decision().actions)
            shirks = DONE in actions and whim.d6() > 2
            game.apply(DONE if shirks else actions[whim.roll(len(actions)) - 1])
            decision = game.decision()
        next_turn(game)
    assert game.staff(JAPAN).must_strike_by == 0


@pytest.mark.parametrize("turn", [2, 13, 14, 15])
@pytest.mark.parametrize("case", SHIRKERS)
def test_computer_admiral_gets_through_the_duty_at_any_hour(case, turn):
    game = small_duty(*SHIRKERS[case], turn=turn)
    for _ in range(3):
        deck_orders(game)
        while decision := game.decision():
            for action in command(game.view(JAPAN), decision):
                game.apply(action)
        next_turn(game)
    in_time = turn <= {"both on one deck": 15, "bombers below": 14}.get(case, 13)
    assert bool(game.strikes) == in_time


def test_bomber_on_a_wrecked_deck_does_not_excuse_those_below_another():
    game = small_duty(carrier("Akagi", wing("Val")), carrier("Kaga", wing("Val", 1, "hangar")))
    game.decks[0].out = 2
    assert not may_order(game, "done")
    assert may_order(game, "spot Kaga Val 1")


def test_admiral_with_no_deck_to_fly_from_may_wait():
    game = small_duty(carrier("Akagi", wing("Val"), wing("Zero")))
    game.decks[0].out = 2
    assert may_order(game, "done")


def test_duty_lapses_when_no_strike_could_be_home_by_nightfall():
    game = small_duty(carrier("Akagi", wing("Val", 1, "hangar")), turn=15)
    for game.turn in (15, 16):
        BattleTurn().run(game)
        assert bool(game.staff(JAPAN).must_strike_by) == (game.turn == 15)


# Leaking tanks


def test_tomonaga_is_one_kate_of_the_first_wave():
    doomed = [plane for plane in midway().planes if plane.doomed]
    assert [(p.type, p.status, p.load) for p in doomed] == [("Kate", Status.OUTBOUND, Payload.BOMB)]


@pytest.mark.parametrize(
    ("state", "crashes"),
    [
        ({"doomed": True, "load": Payload.NONE}, True),
        ({"doomed": True, "load": Payload.NONE, "arms": Payload.BOMB}, False),
        ({"load": Payload.NONE}, False),
    ],
)
def test_after_his_torpedo_he_may_dive_to_the_sea_and_may_not_leave(state, crashes):
    game = sea()
    kate = aloft(game, "Kate", (0, 900, 0), **state)
    assert ("dive" in [card.name for card in legal_cards(game.charts, kate)]) == crashes
    leave_table(game, game.tables[1])
    assert kate.status is (Status.ATTACKING if crashes else Status.RALLYING)


def test_he_may_not_dive_to_the_sea_while_he_keeps_his_torpedo():
    game = sea()
    kate = aloft(game, "Kate", doomed=True)
    assert "dive" not in [card.name for card in legal_cards(game.charts, kate)]


@pytest.mark.parametrize(("x", "dice", "boxes"), [(-110, [50], 6), (-900, [], 0)])
def test_his_dive_is_an_empty_suicide_attack_if_it_ends_on_a_ship(x, dice, boxes):
    """The dive carries him 42 + 68 mm, and the ship goes 20 ahead."""
    game = sea(cruiser())
    kate = aloft(game, "Kate", (x, 20, 90), doomed=True, load=Payload.NONE, next="dive")
    script(game, *dice)
    ask(game, PlayMove(1))
    assert (kate.status, kate.hurt_by) == (Status.LOST, Cause.CRASH)
    assert game.target_named("Astoria").damage == boxes


def test_with_bombs_he_never_goes_below_level_1():
    game = sea(cruiser())
    kate = aloft(
        game, "Kate", (-900, 0, 90), doomed=True, load=Payload.BOMB, arms=Payload.BOMB, next="dive"
    )
    ask(game, PlayMove(1))
    assert (kate.status, kate.level) == (Status.ATTACKING, 1)


# Faulty arming


def take_off(ship):
    game = midway()
    for number in (1, 2, 3):
        game.plane_named[f"{ship} Dauntless {number}"].status = Status.OUTBOUND
    return game


def duds(game):
    return [plane.name for plane in game.planes if plane.dud]


@pytest.mark.parametrize("which", [1, 2, 3])
@pytest.mark.parametrize("face", range(1, 7))
def test_any_one_yorktown_dauntless_loses_its_bombs_on_4_or_less_and_only_once(face, which):
    game = take_off("Yorktown")
    script(game, face, which)
    check_arming(game, ALLIES)
    check_arming(game, ALLIES)
    assert duds(game) == ([f"Yorktown Dauntless {which}"] if face <= 4 else [])


def test_enterprises_bombers_are_not_rolled_for():
    game = take_off("Enterprise")
    check_arming(game, ALLIES)
    assert (duds(game), game.staff(ALLIES).arming_tested) == ([], False)


def test_unarmed_bomber_drops_nothing():
    game = sea()
    bomber = aloft(game, "Val", (0, -68, 0), dud=True, last="bomb dive")
    drop_bomb(game, bomber)
    assert (bomber.load, game.missiles, game.events) == (Payload.NONE, [], [])


# Command, and distance


@pytest.mark.parametrize(("boxes", "passes"), [(27, False), (28, True), (35, True)])
def test_command_passes_to_spruance_at_yorktowns_first_box_of_level_d(boxes, passes):
    game = midway()
    hurt(game, "Yorktown", boxes)
    pass_command(game, ALLIES)
    pass_command(game, ALLIES)
    changes = [(each["from"], each["to"]) for each in facts(game, "command_passed")]
    assert changes == [("Fletcher", "Spruance")] * passes


def test_island_is_three_turns_from_the_american_fleet():
    game = midway()
    bomber = game.plane_named["Yorktown Dauntless 1"]
    bomber.status, bomber.due = Status.RETURNING, 1
    for name in ("Yorktown", "Enterprise", "Hornet"):
        game.decks[game.target_named(name).deck].out = 2
    states = []
    for game.turn in (1, 2, 3, 4):
        clear_to_land(game)
        states.append(bomber.status)
    assert states == [Status.RETURNING] * 3 + [Status.LANDING]
    assert game.decks[bomber.deck].ashore


def test_first_wave_turns_for_home_type_by_type():
    game = midway()
    wave = [p for p in game.planes if p.side is JAPAN and p.status is Status.OUTBOUND]
    for plane in wave:
        plane.status = Status.RALLYING
    next(plane for plane in wave if plane.type == "Kate").status = Status.ATTACKING
    turn_for_home(game)
    assert {p.type for p in wave if p.status is Status.RETURNING} == {"Val", "Zero"}
    assert {p.due for p in wave if p.type == "Val"} == {3}
    assert sum(p.status is Status.RALLYING for p in wave) == 6
