"""Plot rule 10: the battle plan, when orders are given, and how they are typed."""

import pytest

from tactical.carrier.plot.kinds import News, Shadowing, Source
from tactical.carrier.plot.state import ScoutReport, Ships
from tactical.carrier.rules.plot.contacts import (
    file_report,
)
from tactical.carrier.rules.plot.news import gather_news, note_orders_given
from tactical.carrier.rules.plot.plan import PlanBattle
from tactical.carrier.rules.plot.sea_orders import SeaPlotOrders
from tactical.core.decision import DONE, Action
from tactical.core.errors import IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.plot.waters import (
    american,
    asked,
    base,
    contact,
    dawn,
    japanese,
    order,
)
from tests.tactical.carrier.rules.tabletop import (
    ask,
    hurt,
    wing,
)


def test_each_item_of_the_plan_is_set_once_before_dawn_and_again_with_later_orders():
    game = dawn()
    ask(game, PlanBattle(JAPAN))
    game.apply("set CAP to 80 percent")
    assert not game.decision().actions.targets("set", "CAP")
    game.apply("done")
    assert game.sea.side(JAPAN).plan.cap == 80
    order(game, "set CAP to 20 percent", "set scouts to fly on")
    plan = game.sea.side(JAPAN).plan
    assert (plan.cap, plan.scouts) == (20, Shadowing.FLY_ON)


def quiet(*squadrons):
    """Turn 2, after orders at dawn."""
    game = dawn(japanese(*squadrons))
    order(game)
    game.turn = 2
    return game


def news(game):
    gather_news(game, JAPAN)
    return game.sea.side(JAPAN).news


def test_an_admiral_with_no_news_is_not_asked():
    game = quiet()
    assert news(game) == []
    assert ask(game, SeaPlotOrders(JAPAN)) is None


def test_the_first_prompt_says_that_it_is_dawn():
    game = dawn()
    news(game)
    assert "it is dawn" in ask(game, SeaPlotOrders(JAPAN)).prompt


@pytest.mark.parametrize(("orders", "wakes"), [((), 1 + 6), (("stop clock after 2",), 1 + 2)])
def test_he_is_asked_after_six_turns_or_as_many_as_he_chose(orders, wakes):
    game = dawn()
    order(game, *orders)
    for game.turn, expected in ((wakes - 1, []), (wakes, [News.TIME])):
        assert news(game) == expected


def test_a_new_contact_or_count_of_carriers_is_news_and_another_report_of_it_is_not():
    game = quiet()
    for game.turn, carriers, told in ((2, 1, [News.CONTACT]), (3, 1, []), (4, 2, [News.CONTACT])):
        report = ScoutReport(Source.SCOUT, 0, game.turn, 400, 0, 0, 40, Ships(carriers), 1)
        file_report(game, JAPAN, report)
        assert news(game) == told
        note_orders_given(game, JAPAN)


def test_a_contact_is_news_when_it_first_comes_within_range():
    game = quiet()
    seen = contact(game, 201, 0)
    for seen.x, told in ((201, []), (200, [News.IN_RANGE]), (150, [])):
        assert news(game) == told
        note_orders_given(game, JAPAN)


def test_eight_boxes_of_damage_are_news_even_late_in_the_day():
    game = quiet()
    game.turn = 19
    hurt(game, "Tone", 7)
    assert news(game) == []
    hurt(game, "Akagi", 1)
    assert news(game) == [News.DAMAGE]


def test_it_is_news_that_more_attack_aircraft_are_ready():
    game = quiet(wing("Val", 2, "hangar"))
    for ready, told in ((False, []), (True, [News.STRIKE_READY])):
        game.planes[0].ready = game.planes[1].ready = ready
        assert news(game) == told


def test_ready_scouts_are_no_news_while_there_is_a_fresh_contact_with_carriers():
    game = quiet()
    game.sea.side(JAPAN).tell(News.SCOUTS_READY)
    assert news(game) == [News.SCOUTS_READY]
    contact(game, 400, 0)
    assert news(game) == []


def obliged(*squadrons):
    wake = base("Wake", (0, 100), wing("Wildcat"))
    game = dawn(japanese(*squadrons, second_strike="Wake"), american(airfield=wake))
    game.staff(JAPAN).must_strike_by = 3
    asked(game)
    return game


def test_the_second_strike_must_be_ordered_and_cannot_be_cancelled_at_once():
    game = obliged()
    assert game.why_not(DONE).rule == "carrier rule 14"
    assert game.why_not(Action("strike", "Mobile Force", "Estimate")).rule == "carrier rule 14"
    game.apply("strike Mobile Force at Wake")
    assert game.why_not(Action("cancel", "Mobile Force")).rule == "carrier rule 14"
    assert game.why_not(DONE) is None


def test_the_second_strike_may_wait_for_rearming_until_it_is_due():
    game = obliged(wing("Val"), wing("Kate"))
    game.apply("ready Mobile Force for land")
    game.apply("done")
    game.turn = 3
    assert DONE not in asked(game).actions


def american_admiral():
    """Task Force 16 is in Q13, with Contact A at 160 miles, B at 460 and D at 260."""
    game = dawn(allies=american(wing("Dauntless", 2), wing("Wildcat")))
    for name, x in (("Contact A", 0), ("Contact B", -300), ("Contact D", -100)):
        game.sea.side(ALLIES).contacts.append(contact(game, x, 0, name=name))
    game.sea.side(ALLIES).lettered = 4
    asked(game, ALLIES)
    return game


TYPED = {
    "steer TF16 to 90": "steer Task Force 16 to 090",
    "steer tf16 90 degrees": "steer Task Force 16 to 090",
    "steer TF16 to 360": "steer Task Force 16 to 000",
    "course TF16 to south-west": "steer Task Force 16 to 230",
    "sail TF16 to p12": "sail Task Force 16 to P12",
    "strike TF16 at A": "strike Task Force 16 at Contact A",
    "attack at a": "strike Task Force 16 at Contact A",
    "search TF16 at west": "search Task Force 16 at 270",
    "set cap to 80": "set CAP to 80 percent",
    "set CAP to 80%": "set CAP to 80 percent",
    "set cap 0": "set CAP to 0 percent",
    "set aim to landing": "set aim to the landing",
    "mark at M12": "mark Point E at M12",
    "range TF16 to 200": "range Task Force 16 to 200 miles",
    "arc TF16 to 60": "arc Task Force 16 to 60 degrees",
    "arc TF16 to 360": "arc Task Force 16 to 360 degrees",
    "use TF16 with 1 scouts": "use Task Force 16 with 1 scout",
    "add TF16 with 2": "add Task Force 16 with 2 bombers",
    "stop clock after 2": "stop clock after 2 turns",
}
REFUSED = {
    "steer TF16 to 245": "a bearing is a multiple of ten degrees",
    "steer TF16 to 24": "a bearing is a multiple of ten degrees",
    "steer TF16 to K12": 'told to "sail" to a square',
    "steer Hornet to 90": "given to her group, Task Force 16",
    "sail TF16 to P1": "a square within 200 miles",
    "strike A": 'as in "strike Task Force 16 at Contact A"',
    "strike TF16 at B": "Contact B is 160 miles too far",
    "strike TF16 at C": "there is no Contact C",
    "strike TF16 at D": 'they can "stretch" to it',
    "strike TF16 at M12": 'given a "mark" first',
    "stretch TF16 at A": "every aircraft that can go has the range",
    "launch Hornet Dauntless 1 at B": "Contact B is out of its reach",
    "set cap to 70": "the choices for CAP are 0 percent, 20 percent",
    "arc TF16 to 12": "the choices for Task Force 16 are 20 degrees",
    "mark at A1": "within 300 miles of a group",
    "stop TF16": 'order "speed Task Force 16 to stop"',
    "cancel TF16": "has no strike waiting",
    "detach Hornet": "only a ship that damage has slowed",
}


def test_short_forms_are_read():
    game = american_admiral()
    assert {typed: str(game.parse(typed)[0]) for typed in TYPED} == TYPED


@pytest.mark.parametrize("typed", REFUSED)
def test_a_refusal_gives_its_reason(typed):
    with pytest.raises(IllegalActionError, match=REFUSED[typed]):
        american_admiral().apply(typed)


def test_each_matter_is_ordered_once_in_a_turn():
    game = american_admiral()
    game.apply("steer TF16 to 90")
    assert "undo the order" in game.why_not(Action("sail", "Task Force 16", "P12")).reason
