"""Plot rules 5 and 6: searches, reports and contacts."""

import pytest

from tactical.carrier.kinds import Status
from tactical.carrier.plot.kinds import News, Shadowing, Source
from tactical.carrier.plot.state import NO_COURSE, ScoutReport, Search, Ships, Squall
from tactical.carrier.rules.plot.contacts import (
    deliver_reports,
    file_report,
    first_report,
    forget_old_contacts,
    take_bearing,
)
from tactical.carrier.rules.plot.searches import (
    fan,
    fly_searches,
    launch_search,
    recover_searches,
    spare_bombers,
)
from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.plot.waters import (
    CHARTS,
    american,
    asked,
    contact,
    dawn,
    force,
    group,
    japanese,
    order,
)
from tests.tactical.carrier.rules.tabletop import (
    all_rolled,
    carrier,
    cruiser,
    facts,
    script,
    wing,
)

SIGHTS, UNNOTICED, NOTICED = 80, 51, 50
TRUE_PLACE, TRUE_COURSE, TRUE_SHIPS, PROMPT = (1, 1), 41, (16, 31), 36
TRUE_REPORT = (*TRUE_PLACE, TRUE_COURSE, *TRUE_SHIPS, PROMPT)


def launched(game, *orders):
    order(game, *orders)
    launch_search(game, game.tables[0])
    return game.sea.side(JAPAN).searches[-1]


def test_a_search_has_an_arc_of_90_a_range_of_250_and_all_the_scouts_if_not_told_otherwise():
    game = dawn()
    search = launched(game, "search Mobile Force at 090")
    assert (search.arc, search.reach, len(search.lines)) == (90, 250, 2)
    assert game.sea.fleets[0].scouts == 0


def test_arc_range_and_use_shape_the_search():
    game = dawn()
    orders = "arc Mobile Force to 60", "range Mobile Force to 200", "use Mobile Force with 1"
    search = launched(game, "search Mobile Force at 090", *orders)
    assert (search.arc, search.reach, len(search.lines)) == (60, 200, 1)
    assert game.sea.fleets[0].scouts == 1


def test_scouts_are_spread_evenly_over_the_arc():
    assert fan(0, 120, 3) == [
        310,
        350,
        30,
    ]  # each goes out a quarter of the way into its 40 degrees


def test_add_sends_dive_bombers_first_and_each_counter_flies_three_lines():
    game = dawn(japanese(wing("Kate"), wing("Val")))
    search = launched(game, "search Mobile Force at 090", "add Mobile Force with 1 bomber")
    assert len(search.lines) == 2 + 3
    assert [plane.status for plane in game.planes[:2]] == [Status.DECK, Status.SEARCHING]


def test_bombers_below_a_broken_lift_cannot_search():
    game = dawn(japanese(wing("Val", 1, "hangar"), wing("Val")))
    game.decks[0].lifts_out = 1
    assert spare_bombers(game, game.tables[0]) == [game.planes[1]]


def searching(allies=None, turn=1, shadows=False):
    """One Japanese scout flies due east, 60 miles a turn, out to 180."""
    game = dawn(allies=allies or american(place=(100, 0)), turn=turn)
    state = game.sea.side(JAPAN)
    state.searches = [Search(0, 0, 0, 90, 180, 180, 60, turn, 1, [], [90])]
    state.plan.scouts = Shadowing.SHADOW if shadows else Shadowing.FLY_ON
    game.sea.fleets[0].scouts = 0
    return game


def fly(game, *rolls):
    """Returns the reports that are on their way."""
    script(game, *rolls)
    fly_searches(game, JAPAN)
    assert all_rolled(game)
    return game.sea.side(JAPAN).reports


def test_a_search_ordered_at_dawn_has_a_head_start():
    assert fly(searching(turn=2)) == []  # 60 miles out, so no die is rolled
    assert len(fly(searching(), SIGHTS, UNNOTICED, TRUE_REPORT)) == 1


@pytest.mark.parametrize(("aside", "chance"), [(10, 80), (20, 40), (29, 4)])
def test_the_chance_of_sighting_falls_evenly_with_distance(aside, chance):
    allies = american(place=(100, aside))
    assert fly(searching(allies), chance + 1) == []
    assert len(fly(searching(allies), chance, UNNOTICED, TRUE_REPORT)) == 1


def test_a_small_group_is_harder_to_sight():
    alone = force(group("Task Force 16", (100, 0), carrier("Hornet")))
    assert fly(searching(alone), 41) == []
    assert len(fly(searching(alone), 40, UNNOTICED, TRUE_REPORT)) == 1


def test_a_group_under_a_squall_is_harder_to_sight():
    game = searching()
    game.sea.squalls = [Squall(100, 0, 20)]
    assert fly(game, 25) == []  # 30% of 80 is 24
    assert len(fly(game, 24, UNNOTICED, TRUE_REPORT)) == 1


def test_a_side_gets_one_report_of_a_group_in_a_turn():
    game = searching()
    game.sea.side(JAPAN).searches[0].lines = [90, 90]
    assert len(fly(game, SIGHTS, UNNOTICED, TRUE_REPORT)) == 1


@pytest.mark.parametrize(
    ("radar", "roll", "told"), [(False, 50, 1), (False, 51, 0), (True, 80, 1), (True, 81, 0)]
)
def test_a_group_that_notices_a_scout_tells_its_admiral(radar, roll, told):
    game = searching(american(place=(100, 0), radar=radar))
    fly(game, SIGHTS, roll, TRUE_REPORT)
    assert len(facts(game, "scout_seen")) == game.sea.side(ALLIES).news.count(News.SIGHTED) == told


def guarded():
    return searching(american(wing("Wildcat", 1, "cap"), place=(100, 0)))


def test_cap_shoots_a_scout_down_before_it_reports_on_an_odd_die():
    assert fly(guarded(), SIGHTS, NOTICED, 25, 3) == []
    assert len(fly(guarded(), SIGHTS, NOTICED, 25, 4, TRUE_REPORT)) == 1
    assert len(fly(guarded(), SIGHTS, NOTICED, 26, TRUE_REPORT)) == 1


@pytest.mark.parametrize(("rolls", "back"), [((SIGHTS, NOTICED, 25, 3), 0), ((81,), 1)])
def test_scouts_are_ready_or_missed_once_the_search_is_home_and_has_refuelled(rolls, back):
    game = guarded()
    fly(game, rolls)
    game.turn = 6  # 360 miles are flown by the end of turn 5, with the head start
    recover_searches(game, JAPAN)
    assert (game.sea.fleets[0].scouts, facts(game, "scout_overdue")) == (0, [])
    game.turn = 7
    recover_searches(game, JAPAN)
    assert (game.sea.fleets[0].scouts, len(facts(game, "scout_overdue"))) == (back, 1 - back)


def shadowing():
    game = searching(shadows=True)
    fly(game, SIGHTS, UNNOTICED, TRUE_REPORT)
    game.turn = 2
    deliver_reports(game, JAPAN)
    return game


def test_a_shadower_reports_each_turn_until_its_time_is_up():
    game = shadowing()
    for game.turn in (2, 3):
        (report,) = fly(game, 90, UNNOTICED, 1, 11)
        assert (report.source, report.y, report.ships) == (Source.SHADOWER, 10, Ships(1, 0, 1))
        game.sea.side(JAPAN).reports = []
    game.turn = 4
    assert fly(game) == []
    assert game.sea.fleets[0].scouts == 1


def test_a_shadower_may_lose_touch():
    game = shadowing()
    assert fly(game, 91) == []
    assert game.sea.side(JAPAN).shadowers == []


def report_of(*rolls, allies=None, japan=None):
    game = dawn(japan, allies, turn=3)
    script(game, *rolls)
    report = first_report(game, game.tables[1])
    assert all_rolled(game)
    return report


def test_a_scouts_place_and_course_may_be_wrong():
    report = report_of(181, 41, 1, TRUE_SHIPS, PROMPT)
    assert (report.x, report.y, report.course, report.error) == (160, -40, 90 - 40, 40)


@pytest.mark.parametrize(
    ("rolls", "ships"),
    [((15,), Ships(0, 0, 2)), ((16, 30, 1), Ships(2, 0, 1)), ((16, 30, 2), Ships(1, 0, 1))],
)
def test_a_scout_may_miss_the_carriers_or_miscount_them(rolls, ships):
    assert report_of(TRUE_PLACE, TRUE_COURSE, rolls, PROMPT).ships == ships


@pytest.mark.parametrize(("roll", "carriers"), [(20, 1), (21, 0)])
def test_a_scout_may_see_a_carrier_where_there_is_none(roll, carriers):
    allies = force(group("Patrol", (160, 0), cruiser()))
    assert (
        report_of(TRUE_PLACE, TRUE_COURSE, roll, PROMPT, allies=allies).ships.carriers == carriers
    )


def test_a_report_may_be_a_turn_late_and_a_turn_later_for_each_failure_of_the_radio():
    seen = (*TRUE_PLACE, TRUE_COURSE, *TRUE_SHIPS)
    assert (report_of(seen, 36).due, report_of(seen, 35).due) == (4, 5)
    assert report_of(seen, 36, 2, 1, 3, japan=japanese(radio_fails_on=2)).due == 6


def test_an_enemy_strike_gives_away_a_rough_bearing_unless_a_contact_accounts_for_it():
    game = dawn()
    script(game, 21, 21)
    for _ in range(2):
        take_bearing(game, game.tables[0], game.tables[1])
    (report,) = facts(game, "report")
    assert (report["x"], report["y"], report["error"], report["course"]) == (175, 0, 90, NO_COURSE)


def test_a_contacts_circle_grows_and_it_is_reckoned_on_along_its_course():
    seen = contact(dawn(), 100, 0, course=0)
    assert CHARTS.sea.circle(seen, 4) == 40 + 3 * 12
    assert CHARTS.sea.reckoned(seen, 4) == (100, 3 * 12)


@pytest.mark.parametrize(
    ("x", "carriers", "name"),
    [(192, 3, "Contact A"), (193, 3, "Contact B"), (100, 4, "Contact B"), (100, 0, "Contact B")],
)
def test_a_report_goes_under_a_contact_that_it_touches_with_about_as_many_carriers(
    x, carriers, name
):
    game = dawn()
    contact(game, 100, 0, carriers=2)
    game.turn = 2  # the circles are 52 and 40
    report = ScoutReport(Source.SCOUT, 2, 2, x, 0, 0, 40, Ships(carriers), 1)
    assert file_report(game, JAPAN, report).name == name


def test_a_contact_is_rubbed_out_twelve_turns_after_its_last_report():
    game = dawn()
    contact(game, 100, 0)
    for game.turn, left in ((13, ["Estimate", "Contact A"]), (14, ["Estimate"])):
        forget_old_contacts(game, JAPAN)
        assert [each.name for each in game.sea.side(JAPAN).contacts] == left


def test_a_mark_is_a_point_that_can_be_struck():
    game = dawn()
    asked(game)
    game.apply("mark at P12")
    mark = game.sea.side(JAPAN).contact("Point A")
    assert (mark.x, mark.y) == (75, 25)
    assert game.parse("strike Mobile Force at A") == [Action("strike", "Mobile Force", "Point A")]


def test_every_place_that_a_scout_passes_is_in_the_ring_that_its_search_sweeps():
    search, charts = Search(0, 0, 0, 90, 20, 150, 60, 1, 1, [], [90]), CHARTS.sea
    places = [(x, y) for x in range(-20, 200, 3) for y in range(-60, 40, 7)]
    for turn in range(1, 6):
        passed = [place for place in places if charts.passes_by(search, 0, turn, place) < 30]
        assert all(charts.is_swept(search, turn, place) for place in passed)
    assert not charts.is_swept(search, 1, (200, 0))
