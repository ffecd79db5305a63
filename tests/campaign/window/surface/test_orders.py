"""Every order of a surface action, given with the mouse."""

import pytest

from campaign import Action
from campaign.session import Session
from tactical.core.codec import encode
from tactical.core.decision import DONE
from tactical.core.sides import JAPAN
from tactical.surface import previews
from tactical.surface.rules.damage import sink
from tests.campaign.window.surface.admiral import (
    at,
    battle_screen,
    carried_on_to,
    finish,
    give,
    line_abeam,
    on_screen,
    pick,
    scenario,
    shift,
)


def division(play, name="Cruisers"):
    return play.seats.session.game.division_named(JAPAN, name)


def in_trouble(rules):
    """Aoba is dead in the water, Oyashio is alone, and Chokai has two troubles."""
    game = line_abeam(rules)
    game.ship_named("Aoba").troubles = ["engines", "engines"]
    game.ship_named("Chokai").troubles = ["fire", "director"]
    if rules == "salvo":
        sink(game, game.ship_named("Oyashio"), "sinks")
    else:
        game.apply("detach Oyashio")
    return game.copy()


def at_damage_control():
    from tactical.surface.rules.repairs import DamageParties

    game = in_trouble("salvo")
    game.then(DamageParties(JAPAN))
    return game.copy()


POSITIONS = {
    "course speed ahead withdraw evade together form smoke detach lay stream": line_abeam,
    "ram": lambda: line_abeam(yards=3000),
    "signal launch loose spread depth": lambda: line_abeam("salvo"),
    "tow join": lambda: in_trouble("straddle"),
    "rescue": lambda: in_trouble("salvo"),
    "hold rate train light aim secondary": lambda: carried_on_to(line_abeam(), "GunOrders"),
    "launch loose spread": lambda: carried_on_to(line_abeam(), "TorpedoOrders"),
    "guess": lambda: carried_on_to(line_abeam(torpedoes="sector"), "TorpedoOrders"),
    "veer": lambda: carried_on_to(line_abeam("salvo", 1500), "EmergencyTurns"),
    "attend": at_damage_control,
    "press stand-off": lambda: at("blackett-strait", "RaidOrders", "allies"),
}


@pytest.mark.parametrize("verbs", POSITIONS)
@pytest.mark.slow
def test_each_order_is_given_from_the_panel(hands, sit_down, verbs):
    game = POSITIONS[verbs]()
    play = sit_down(
        game.copy(), *(("human", "cadet")[:: 1 if game.decision().side == JAPAN else -1])
    )
    hands.shell.paint()
    for verb in verbs.split():
        action = next(a for a in game.decision().actions if a.verb == verb)
        expected = game.copy()
        expected.apply(action)
        give(hands, action)
        assert encode(play.seats.session.game) == encode(expected), action
        hands.press("Z")


def test_every_order_that_the_rules_offer_has_its_words(hands):
    from campaign.text.surface.hints import VERBS
    from campaign.window.surface.order_form import SWITCHED_OFF_BY
    from tactical.surface.rules.plot_orders import DIVISION_VERBS
    from tactical.surface.rules.ship_orders import HELP_VERBS, SHIP_VERBS
    from tactical.surface.rules.torpedo_orders import TORPEDO_VERBS

    offered = {o.verb for each in POSITIONS.values() for o in each().decision().actions.offers}
    offered |= {*TORPEDO_VERBS, *DIVISION_VERBS, *HELP_VERBS, *SHIP_VERBS}
    assert offered <= {*VERBS, *SWITCHED_OFF_BY}


def test_drag_plots_the_move_that_ends_there_and_another_drag_revises_it(hands, sit_down):
    play = sit_down(line_abeam("salvo"))
    hands.drag("ship: Chokai", on_screen(hands, 0, 2300))
    assert division(play).plot == "23"
    give(hands, Action("smoke", "Screen"))
    hands.drag("course: Chokai", on_screen(hands, 1500, 500))
    assert (division(play).plot, division(play, "Screen").smoke) == ("5DDDD15", True)
    assert not battle_screen(hands).sea.camera.held
    finish(hands)
    hands.wait()
    assert play.seats.session.game.ship_named("Chokai").pose == (1500, 500, 90)


def test_drag_far_off_sets_a_standing_course_at_full_speed(hands, sit_down):
    play = sit_down(line_abeam(yards=8000))
    hands.drag("ship: Aoba", on_screen(hands, 7000, -2900))
    assert (division(play).plot, division(play).course, division(play).speed) == ("", 112, 33)


def test_drag_with_shift_takes_one_ship_out_of_line_where_the_rules_allow(hands, sit_down):
    for rules, divisions in (("straddle", 3), ("salvo", 2)):
        play = sit_down(line_abeam(rules))
        with shift(hands):
            hands.drag("ship: Aoba", on_screen(hands, -1000, 1200))
        assert len(play.seats.session.game.commanded(JAPAN)) == divisions
        assert division(play).plot == ""
    assert "rule: surface rule 4" in hands.spots


def test_escape_drops_a_drag_and_a_drag_of_the_sea_pans(hands, sit_down):
    play = sit_down(line_abeam())
    start, end = hands._pixel("ship: Chokai"), hands._pixel(on_screen(hands, 900, 1900))
    hands.hover("ship: Chokai")
    hands.send("on_mouse_press", *start, 1, 0)
    hands.frames()
    hands.send("on_mouse_drag", *end, 0, 0, 1, 0)
    hands.frames(2)
    hands.press("ESCAPE")
    hands.send("on_mouse_release", *end, 1, 0)
    hands.frames(2)
    hands.drag(on_screen(hands, -2000, 0), on_screen(hands, -2500, 0))
    assert (play.seats.session.can_undo, battle_screen(hands).sea.camera.held) == (False, True)


def test_written_order_is_built_leg_by_leg_and_a_new_speed_keeps_its_course(hands, sit_down):
    play = sit_down(line_abeam("salvo"))
    for verb, target in (
        ("ahead", "5"),
        ("turn", "starboard"),
        ("turn", "starboard"),
        ("ahead", "11"),
    ):
        give(hands, Action(verb, "Cruisers", target))
    assert division(play).plot == "5DD11"
    give(hands, Action("speed", "Cruisers", "25"))
    assert (division(play).plot, division(play).course, division(play).speed) == ("", 45, 25)


def test_switch_is_turned_off_again_and_an_order_can_be_put_before_a_plot(hands, sit_down):
    play = sit_down(line_abeam())
    hands.drag("ship: Kagero", on_screen(hands, 0, -300))
    for wanted in (True, False):
        give(hands, Action("evade", "Screen"))
        assert (division(play, "Screen").evading, division(play, "Screen").plot) == (wanted, "17")


def test_guns_and_torpedoes_are_laid_on_the_sea(hands, sit_down):
    play = sit_down(carried_on_to(line_abeam(), "GunOrders"))
    for name in ("ship: Chokai", "ship: Chokai", "ship: Quincy"):  # twice, for its division
        hands.click(name)
    hands.drag("ship: Kagero", "ship: Quincy")
    hands.drag("ship: Kagero", "ship: Astoria")
    game = play.seats.session.game
    assert [game.ships[ship.target].name for ship in game.ships[:3]] == [
        "Quincy",
        "Quincy",
        "Astoria",
    ]
    play = sit_down(carried_on_to(line_abeam(), "TorpedoOrders"))
    aoba = play.seats.session.game.ship_named("Aoba")
    hands.drag("ship: Aoba", on_screen(hands, aoba.x - 2000, aoba.y))
    hands.drag("ship: Chokai", "ship: Quincy")
    headings = {spread.firer: spread.heading for spread in play.seats.session.game.spreads}
    assert headings[1] == 270
    assert 45 < headings[0] < 90  # ahead of a target that steers north


def test_staff_leave_a_division_that_was_steered_by_hand_until_it_is_handed_back(hands, sit_down):
    def steered():
        return {a.unit for a in play.deciding.proposal if a.verb in ("course", "speed")}

    play = sit_down(line_abeam(yards=14_000))
    assert "Cruisers" in steered()
    hands.drag("ship: Chokai", on_screen(hands, -1000, 1500))
    hands.press("Z")
    assert "Cruisers" in steered()
    hands.press("Y")
    hands.click("main")
    while (hands.wait(), play.deciding.decision.topic)[1] != "PlotOrders":
        finish(hands)
    assert "Cruisers" not in steered()
    hands.click("Hand back")
    assert "Cruisers" in steered()


def test_refused_proposal_is_not_carried_out(hands, sit_down):
    play = sit_down(carried_on_to(line_abeam(yards=3000), "TorpedoOrders"))
    refused, *others = [action.unit for action in play.deciding.proposal if action.unit]
    pick(hands, refused)
    hands.click("Refuse proposal")
    hands.click("main")
    launched = {e.facts["ship"] for e in play.animation_queue.log if e.kind == "torpedoes_away"}
    assert launched == set(others)


def test_standing_on_stops_at_the_first_news_of_the_enemy(hands, sit_down):
    play = sit_down(line_abeam(yards=30_000))
    hands.click("Stand on")
    hands.wait()
    news = [e for e in play.animation_queue.log if e.kind in ("enemy_sighted", "salvo_fired")]
    first = next(event.facts["turn"] for event in news if event.visible_to(JAPAN))
    assert 2 < first >= play.seats.session.game.turn - 1
    assert play.deciding is not None


def test_stop_gives_the_orders_back_before_there_is_any_news(hands, sit_down):
    play = sit_down(line_abeam(yards=60_000))
    hands.app.settings.pace = 1
    hands.click("Stand on")
    hands.click("Stop")
    hands.wait()
    assert play.deciding is not None
    assert play.seats.session.game.turn <= 3
    assert "Stop" not in hands.spots


def test_cripple_is_left_behind_in_the_same_click_as_the_move_unless_that_is_refused(
    hands, sit_down
):
    def with_a_cripple():
        game = line_abeam(yards=14_000)
        game.ship_named("Aoba").troubles = ["engines"]
        game.ship_named("Aoba").damage = 6
        return game.copy()

    play, detach = sit_down(with_a_cripple()), Action("detach", "Aoba")
    assert (play.deciding.proposal[0], play.deciding.proposal[-1]) == (detach, Action("done"))
    hands.drag("ship: Chokai", on_screen(hands, 0, 2500))
    assert (division(play).ships, division(play).plot) == ([0], "25")
    play = sit_down(with_a_cripple())
    pick(hands, "Aoba")
    hands.click("order: detach")
    assert detach not in play.deciding.proposal
    assert "Screen" in play.deciding.proposed


def test_order_that_is_weighed_is_shown_in_place_of_the_proposal(hands):
    from campaign.window.surface.plan import OrderPlan

    known = carried_on_to(line_abeam(), "TorpedoOrders").view(JAPAN).known
    proposed, weighed = Action("launch", "Chokai", "Quincy"), Action("spread", "Chokai", "090")
    tried = OrderPlan(known, JAPAN, [proposed]).trying([weighed])
    assert {spread.heading for spread in tried.game.spreads} == {90}
    assert not known.spreads


def resumed(hands):
    hands.click("Menu")
    hands.click("Continue")
    return hands.screen.play


def on_to_the_next_move(hands):
    hands.click("main")
    while (hands.wait(), hands.screen.play.deciding.decision.topic)[1] != "PlotOrders":
        finish(hands)


def test_staff_leave_a_division_to_its_commander_even_in_a_resumed_game(hands, sit_down):
    sit_down(line_abeam(yards=14_000))
    hands.drag("ship: Chokai", on_screen(hands, -1000, 1500))
    resumed(hands)
    hands.press("Z")
    assert "Cruisers" in hands.screen.play.deciding.proposed
    hands.press("Y")
    on_to_the_next_move(hands)
    assert "Cruisers" not in resumed(hands).deciding.proposed
    pick(hands, "Cruisers")
    hands.click("Hand back")
    assert "Cruisers" in hands.screen.play.deciding.proposed
    on_to_the_next_move(hands)
    resumed(hands)
    assert "course Cruisers" not in battle_screen(hands).inputs.staff.by_hand(JAPAN)


def test_enemys_order_to_a_division_of_the_same_name_hands_nothing_back(hands, sit_down):
    game = scenario("dogger-bank")
    play = sit_down(game, "human", "human")
    play.submit([Action("speed", "Light cruisers", "15")])
    play.submit([Action("done")])
    play.submit([Action("speed", "Light cruisers", "16"), Action("done")])
    hands.wait()
    hands.click("main")  # the curtain
    resumed(hands)
    hands.click("main")
    staff = battle_screen(hands).inputs.staff
    assert [staff.by_hand(side) for side in game.sides] == [{"speed Light cruisers"}, set()]


def before_torpedoes(least, most):
    """The guns at Savo, before a step in which the staff would launch nothing, and the best shot's
    chance is between those."""
    for seed in range(20):
        session, guns = Session.begin(scenario("savo-island", seed), "human", "cadet", 1), None
        while decision := session.decision():
            orders = session.suggestion()
            if decision.topic == "TorpedoOrders" and guns and orders == [DONE]:
                known = session.game.view(JAPAN).known
                shots = [action for action in decision.actions if action.verb == "launch"]
                if least <= max(previews.torpedo_chance(known, shot)[1] for shot in shots) <= most:
                    return guns
            guns = session.game if decision.topic == "GunOrders" else None
            session.submit(orders)
            list(session.advance())
    raise AssertionError("No game has such a step")


@pytest.mark.parametrize(
    ("chances", "long_shots", "asked"),
    [((0.1, 1), False, True), ((0, 0.09), False, False), ((0, 0.09), True, True)],
)
def test_torpedo_step_is_passed_when_it_has_only_long_shots(
    hands, sit_down, chances, long_shots, asked
):
    play = sit_down(before_torpedoes(*chances))
    if long_shots:
        hands.click("Long shots")
    hands.click("main")
    hands.wait()
    assert (play.deciding.decision.topic == "TorpedoOrders") is asked


def test_change_of_a_knot_or_two_is_made_without_a_proposal_to_read(hands, sit_down):
    play = sit_down(scenario("savo-island"))
    assert Action("speed", "Chokai group", "28") in play.deciding.proposal  # from 26
    assert (play.deciding.notable, "decline" in hands.spots) == ([], False)
    hands.click("main")
    assert division(play, "Chokai group").speed == 28
    game = scenario("savo-island")
    game.division_named(JAPAN, "Chokai group").speed = 20
    play = sit_down(game.copy())
    assert ("speed", "Chokai group") in [(a.verb, a.unit) for a in play.deciding.notable]
    assert "decline" in hands.spots
