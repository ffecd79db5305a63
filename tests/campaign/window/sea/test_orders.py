"""Orders on the plot. Mobile Force is at the centre, and a mile is a mile each way."""

from campaign.window.settings import MAC
from tactical.carrier.plot.events import SearchLaunched, StrikeSent
from tactical.core.decision import DONE, Action
from tactical.core.sides import JAPAN
from tactical.scenarios import new_battle
from tests.campaign.window.sea.admiral import DUEL, Admiral
from tests.campaign.window.test_decisions import tab_to
from tests.tactical.carrier.plot.battles import begin


def order(*words):
    return str(Action(*words))


def launched(play, kind):
    return [e for e in play.seat.battle_events() if isinstance(e, kind) and e.side is JAPAN]


def test_course_shows_before_it_is_dropped_and_can_be_dragged_again_and_undone(admiral, drawn):
    admiral.hold("Mobile Force", -100, 0)
    assert ("270°" in drawn, admiral.orders) == (True, [])
    admiral.let_go()
    admiral.drag("handle: Steer", 0, -100)
    assert admiral.orders == [order("steer", "Mobile Force", "180")]
    admiral.hands.press("Z")
    assert admiral.orders == [order("steer", "Mobile Force", "270")]
    admiral.hands.press("Y")
    admiral.end_turn()
    fleet = admiral.play.seat.known.sea.fleets[0]
    assert (fleet.course, fleet.x, fleet.y < 0) == (180, 0, True)


def test_search_takes_its_bearing_and_range_from_one_handle_and_its_arc_from_another(admiral):
    admiral.drag("handle: Search", 0, 145)
    admiral.drag("handle: right edge", 70, 121)  # 30 degrees from the middle
    admiral.choose("add", "1 bomber")
    admiral.end_turn()
    search = launched(admiral.play, SearchLaunched)[0]
    assert (search.bearing, search.reach, search.arc, search.scouts) == (0, 150, 60, 2 + 3)


def test_group_dragged_onto_a_contact_strikes_it(admiral, drawn):
    contact = admiral.play.seat.known.sea.side(JAPAN).contact("Contact A")
    admiral.hold("Mobile Force", contact.x, contact.y)
    assert {"Arrives", "Finds it"} <= drawn
    assert any(words.startswith("2 Val") for words in drawn)
    admiral.let_go()
    admiral.end_turn()
    assert launched(admiral.play, StrikeSent)[0].contact == "Contact A"


def test_strike_at_open_sea_marks_it_and_is_stretched_or_refused_by_its_range(admiral, drawn):
    admiral.hands.press("MINUS")
    admiral.hands.press("MINUS")
    admiral.drag("handle: Strike", 20, 120)
    assert admiral.orders == [
        order("mark", "Point B", "N10"),
        order("strike", "Mobile Force", "Point B"),
    ]
    admiral.drag("handle: Strike", 270, 20)  # a Val's radius is 250
    stretched = [order("mark", "Point B", "T12"), order("stretch", "Mobile Force", "Point B")]
    assert admiral.orders == stretched
    admiral.drag("handle: Strike", 370, 20)
    assert admiral.orders == stretched
    assert any("too far for any aircraft" in words for words in drawn)
    admiral.hands.press("DELETE")
    assert admiral.orders == []


def test_keys_steer_search_and_strike(admiral):
    for key in ("_1", "Q", "Q", "_2", "E", "E", "COMMA", "_3", "E"):
        admiral.hands.press(key)
    assert sorted(admiral.orders) == [
        order("arc", "Mobile Force", "60 degrees"),
        order("search", "Mobile Force", "100"),
        order("steer", "Mobile Force", "070"),
        order("strike", "Mobile Force", "Contact A"),
    ]


def test_aircraft_ordered_on_the_decks_leave_the_plots_orders_standing(admiral):
    hands = admiral.hands
    admiral.drag("handle: Steer", 0, -100)
    for name in ("Decks", "bundle: Akagi Val 1", "order: stow"):
        hands.click(name)
    assert admiral.play.seat.known.plane_named["Akagi Val 1"].status == "hangar"
    assert admiral.orders == [order("steer", "Mobile Force", "180")]


def test_strike_in_the_air_is_turned_back(admiral):
    admiral.hands.press("_3")
    admiral.hands.press("E")
    admiral.choose("stop", "1 turn")
    admiral.end_turn()
    assert admiral.play.seat.known.turn == 2
    admiral.hands.press("T")
    for name in ("strike: Strike 1", "plot: Turn back"):
        admiral.hands.click(name)
    assert admiral.orders == [order("cancel", "Strike 1")]


def test_plan_is_changed_before_dawn_and_again_from_the_plot(hands, sit_down):
    play = sit_down(new_battle(DUEL, 1))
    hands.click("plan: CAP 100 percent")
    admiral = Admiral(hands, play)
    admiral.end_turn()
    assert play.seat.known.sea.side(JAPAN).plan.cap == 100
    hands.press("B")
    hands.click("plan: waves at once")
    assert order("set", "waves", "at once") in admiral.orders


def test_one_key_gives_all_the_staffs_orders_though_they_come_in_batches(hands, sit_down):
    game = begin("carriers", 1)
    for action in (DONE, DONE):
        game.apply(action)
    tone = game.target_named("Tone")
    tone.damage = tone.hull - 1  # she stops, so the staff first detach her
    game = game.copy()
    play = sit_down(game)
    assert play.seat.suggestion() == [Action("detach", "Tone")]
    Admiral(hands, play).end_turn()
    assert play.seat.known.turn > 1
    assert launched(play, SearchLaunched)


def test_strike_that_is_not_ordered_shows_its_figures_for_the_likeliest_target(admiral, drawn):
    admiral.hands.press("_3")
    assert admiral.orders == []
    assert {"No strike, though Contact A is in range", "Finds it"} <= drawn


def test_wheel_widens_a_search_as_it_is_dragged_and_shift_makes_a_waypoint(admiral):
    from pyglet.window import key

    hands = admiral.hands
    admiral.hold("handle: Search", 0, 145)
    hands.send("on_mouse_scroll", 0, 0, 0, -1 if MAC else 1)
    hands.frames(2)
    admiral.let_go()
    hands.send("on_key_press", key.LSHIFT, 0)
    admiral.drag("handle: Steer", -70, -70)
    assert order("arc", "Mobile Force", "120 degrees") in admiral.orders
    assert order("sail", "Mobile Force", "L14") in admiral.orders


def test_lists_and_buttons_give_the_orders_that_are_not_dragged(hands, sit_down):
    game = begin("carriers", 1)
    for action in (DONE, DONE):
        game.apply(action)
    admiral = Admiral(hands, sit_down(game))
    for key in ("T", "_1"):
        hands.press(key)
    hands.click("plot: Half")
    admiral.choose("detach", "Tone")
    hands.press("_2")
    admiral.choose("use", "1 scout")
    hands.press("_3")
    admiral.choose("ready", "shelter")
    assert {order.split()[0] for order in admiral.orders} == {
        "speed",
        "detach",
        "search",
        "use",
        "ready",
    }


def test_strike_in_the_air_is_dragged_onto_another_contact(admiral):
    admiral.drag("handle: Strike", 20, 120)
    admiral.choose("stop", "1 turn")
    admiral.end_turn()
    admiral.hands.press("T")
    contact = admiral.play.seat.known.sea.side(JAPAN).contact("Contact A")
    admiral.drag("Strike 1", *admiral.play.seat.known.charts.sea.reckoned(contact, 2))
    assert admiral.orders == [order("divert", "Strike 1", "Contact A")]


def test_a_list_in_the_strip_is_worked_by_keys_alone(admiral):
    hands = admiral.hands
    hands.press("_2")
    tab_to(hands, "list: range")
    for key in ("SPACE", "DOWN", "SPACE"):
        hands.press(key)
    assert any(order.startswith("range Mobile Force") for order in admiral.orders)
