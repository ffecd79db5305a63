"""Plot rules 7 to 9: sending a strike, finding the target, coming home, and nightfall."""

import pytest

from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.pieces import NOWHERE
from tactical.carrier.plot.setup import ScoutingSetup
from tactical.carrier.plot.state import Squall
from tactical.carrier.rules.decks import DeckRoom, finish_deck_work, service
from tactical.carrier.rules.plot.crews import DeckCrews, PlotDeckOrders
from tactical.carrier.rules.plot.flights import (
    bring_strikes_home,
    ditching_chance,
    fly_strikes,
    land_after_dark,
    straggling_chance,
    turns_short,
)
from tactical.carrier.rules.plot.turn import PlotNews, has_withdrawn, night_on_the_plot
from tactical.carrier.setup import CarrierVictory
from tactical.core.battle import Kind
from tactical.core.sides import JAPAN
from tests.tactical.carrier.plot.waters import (
    CALM,
    american,
    asked,
    at,
    base,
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
    offered,
    script,
    wing,
)

STRIKE = "strike Mobile Force at Contact A"
STRETCH = "stretch Mobile Force at Contact A"


def facing(miles, *squadrons, enemy_at=None, **more):
    """Japan has a contact due east, where the enemy is unless he is put elsewhere."""
    game = dawn(japanese(*squadrons), american(place=enemy_at or (miles, 0), **more))
    contact(game, miles, 0)
    game.sea.side(JAPAN).plan.cap = 0
    return game


def turn(game, *rolls):
    """Plays Japan's decks and strikes for one turn. The groups do not move."""
    script(game, *rolls)
    DeckCrews(game, game.tables[0], PlotDeckOrders(JAPAN)).work()
    fly_strikes(game, JAPAN)
    finish_deck_work(game)
    bring_strikes_home(game, JAPAN)
    service(game)
    assert all_rolled(game)
    game.turn += 1


def sent(miles, *squadrons, verb=STRIKE, **more):
    game = facing(miles, *squadrons, **more)
    order(game, verb)
    turn(game)
    return game


def statuses(game):
    return [plane.status for plane in game.planes if plane.side is JAPAN]


def flights(game):
    return game.sea.side(JAPAN).flights


def test_strike_sends_the_aircraft_that_have_the_contact_within_their_radius():
    for miles, detailed in ((200, [0, 1]), (201, [1])):
        game = facing(miles, wing("Val"), wing("Kate"))
        order(game, STRIKE)
        assert game.sea.fleets[0].detailed == detailed


def test_stretch_also_sends_those_for_which_it_is_a_quarter_further():
    for miles, detailed in ((250, [0, 1]), (251, [1])):
        game = facing(miles, wing("Val"), wing("Kate"))
        order(game, STRETCH)
        assert game.sea.fleets[0].detailed == detailed


def test_a_strike_must_be_able_to_reach_its_target_before_the_last_turn():
    for now, allowed in ((17, True), (18, False)):  # two turns of flight, in a day of 20
        game = facing(160)
        game.turn = now
        asked(game)
        assert (STRIKE in offered(game)) == allowed


def test_a_strike_leaves_behind_aircraft_that_are_two_turns_from_launching():
    game = facing(160, wing("Val"), wing("Val", 2, "hangar"))
    game.planes[2].ready = False
    order(game, STRIKE)
    assert game.sea.fleets[0].detailed == [0, 1]


@pytest.mark.parametrize(("reported", "count"), [(0, 2), (1, 4)])
def test_the_reserve_stays_behind_while_a_carrier_is_unreported(reported, count):
    game = facing(160, wing("Val", 4))
    game.sea.side(JAPAN).most_reported = reported
    order(game, "set reserve to 50 percent", STRIKE)
    assert len(game.sea.fleets[0].detailed) == count


def test_cancel_keeps_back_the_aircraft_that_have_not_left():
    game = sent(160, wing("Val"), wing("Val", 1, "hangar"))
    order(game, "cancel Mobile Force")
    turn(game)
    assert statuses(game) == [Status.OUTBOUND, Status.DECK]


def test_waves_go_together_at_a_cost_in_fuel_or_else_at_once():
    together = sent(160, wing("Val"), wing("Kate"))
    turn(together)
    assert [(flight.x, flight.flown) for flight in flights(together)] == [(0, 40)]
    apart = sent(160, wing("Val"), wing("Kate"))
    order(apart, "set waves to at once")
    turn(apart)
    assert [(flight.x, flight.flown) for flight in flights(apart)] == [(80, 80), (0, 0)]


def test_hold_keeps_a_wave_overhead_for_a_turn():
    game = sent(160)
    order(game, "hold Strike 1")
    turn(game)
    assert (flights(game)[0].x, flights(game)[0].flown) == (0, 40)


def test_the_plans_share_of_fighters_flies_cap_and_the_rest_escort():
    game = facing(160, wing("Zero", 5), wing("Val"))
    order(game, "set CAP to 40 percent", STRIKE)
    turn(game)
    assert statuses(game) == [Status.CAP] * 2 + [Status.OUTBOUND] * 4


def test_a_strike_launched_under_a_squall_takes_a_turn_longer_to_leave():
    game = facing(160)
    game.sea.squalls = [Squall(0, 0, 20)]
    order(game, STRIKE)
    for x in (0, 0, 80):
        turn(game)
        assert flights(game)[0].x == x


@pytest.mark.parametrize(
    ("readiness", "status", "load"),
    [
        ("ships", Status.DECK, Payload.TORPEDO),
        ("land", Status.DECK, Payload.BOMB),
        ("shelter", Status.HANGAR, Payload.TORPEDO),
    ],
)
def test_ready_says_where_attack_aircraft_are_kept_and_with_what(readiness, status, load):
    game = facing(160, wing("Kate"), wing("Kate", 1, "hangar"))
    order(game, f"ready Mobile Force for {readiness}")
    turn(game)
    turn(game)
    assert [(plane.status, plane.load) for plane in game.planes[:2]] == [(status, load)] * 2


def test_crews_that_are_ready_for_orders_move_nothing():
    game = facing(160, wing("Zero"), wing("Kate", 1, "hangar"))
    order(game, "set CAP to 100 percent", "ready Mobile Force for orders")
    turn(game)
    assert statuses(game) == [Status.DECK, Status.HANGAR]


def test_the_crews_leave_alone_an_aircraft_that_the_admiral_has_moved():
    game = facing(160, wing("Val", 3))
    order(game, "stow Akagi Val 1", "launch Akagi Val 2 at Contact A")
    turn(game)
    assert statuses(game) == [Status.HANGAR, Status.OUTBOUND, Status.DECK]


def test_divert_gives_a_strike_another_target():
    game = sent(160)
    contact(game, 0, 160, name="Contact B")
    order(game, "divert Strike 1 to B")
    turn(game)
    assert (flights(game)[0].x, flights(game)[0].y) == (0, 80)


def test_cancel_turns_a_strike_back():
    game = sent(160)
    turn(game)
    order(game, "cancel Strike 1")
    turn(game)
    assert [(plane.status, plane.due) for plane in game.planes[:2]] == [(Status.RETURNING, 4)] * 2


@pytest.mark.parametrize(("roll", "strikes"), [(16, [1, 2]), (17, [1, 1])])
def test_each_squadron_but_the_first_may_straggle(roll, strikes):
    game = sent(160, wing("Val"), wing("Kate"))
    turn(game)
    turn(game, roll, *((1, 71) if roll == 16 else ()))  # 10% for each 100 miles
    assert [plane.strike for plane in game.planes[:2]] == strikes
    assert flights(game)[-1].error == ((0, 70) if roll == 16 else (0, 0))


def test_straggling_is_scaled_by_the_crew_and_the_side():
    game = dawn(japanese(scouting=ScoutingSetup(straggling=200)))
    game.planes[0].crew = "green"
    assert straggling_chance(game, game.planes[0], 200) == 20 * 150 * 200 // 10_000


def test_a_strike_flies_at_its_slowest_speed_to_where_the_contact_will_be():
    game = facing(120, wing("Zero"), wing("Kate"))
    game.sea.side(JAPAN).contact("Contact A").course = 90
    order(game, STRIKE)
    turn(game)
    turn(game)
    assert (flights(game)[0].x, flights(game)[0].aim_x) == (60, 120 + 2 * 12)


TRUE_BEARING = 21


@pytest.mark.parametrize(("aside", "chance"), [(20, 90), (40, 45)])
def test_the_chance_of_finding_the_target_falls_evenly_with_distance(aside, chance):
    for rolls, target in (((chance, TRUE_BEARING), 1), ((chance + 1,), NOWHERE)):
        game = sent(80, enemy_at=(80, aside))
        turn(game, rolls)
        assert game.strikes[0].target == target


def test_a_group_under_a_squall_is_harder_to_find():
    for rolls, target in (((45, TRUE_BEARING), 1), ((46,), NOWHERE)):
        game = sent(80)
        game.sea.squalls = [Squall(80, 0, 20)]
        turn(game, rolls)
        assert game.strikes[0].target == target


def test_a_strike_looks_for_carriers_before_a_nearer_group():
    far = group("Task Force 16", (80, 20), carrier("Hornet"))
    game = dawn(allies=force(group("Screen", (80, 0), cruiser()), far))
    contact(game, 80, 0)
    order(game, STRIKE)
    turn(game)
    turn(game, 90, TRUE_BEARING)
    assert game.tables[game.strikes[0].target].name == "Task Force 16"


def test_a_strike_that_finds_nothing_searches_more_widely():
    game = sent(80, enemy_at=(80, 65))
    turn(game)  # beyond 60 miles, no die is rolled
    turn(game, 30, TRUE_BEARING)  # halfway from 45 to 85 miles, so half of 60%
    assert (len(facts(game, "strike_searching")), game.strikes[0].target) == (1, 1)


def test_a_searching_strike_turns_back_when_it_has_only_the_fuel_to_get_home():
    game = sent(80, enemy_at=(80, 500))
    for _ in range(4):  # 80 out and three turns of 80 leave 80 of its 400 miles
        turn(game)
    assert statuses(game) == [Status.OUTBOUND] * 2
    turn(game)
    assert statuses(game) == [Status.RETURNING] * 2


def test_an_airfield_is_always_found():
    game = facing(400, airfield=base("Wake", (0, 80), wing("Wildcat")))
    order(game, "strike Mobile Force at Wake")
    turn(game)
    turn(game, TRUE_BEARING)
    assert game.tables[game.strikes[0].target].name == "Wake"


def test_time_on_the_table_is_cut_for_want_of_fuel():
    assert [turns_short(spare, 80) for spare in (80, 79, -79, -81)] == [0, 1, 1, 2]


def test_the_chance_of_ditching_rises_evenly_to_half_at_the_whole_stretch():
    game = dawn()  # the stretch is a quarter of a Val's 400 miles
    assert [ditching_chance(game, game.planes[0], spare) for spare in (0, -50, -100)] == [0, 25, 50]


def test_a_stretched_strike_rolls_for_each_aircraft_on_the_way_home():
    game = sent(240, verb=STRETCH)
    order(game, "speed Mobile Force to stop")
    turn(game)
    turn(game)
    turn(game, 90, TRUE_BEARING)
    for plane in game.planes[:2]:
        plane.status = Status.RALLYING
    turn(game, 40, 41)  # 80 miles short
    assert statuses(game) == [Status.LOST, Status.RETURNING]
    assert (game.planes[0].hurt_by, game.planes[1].due) == (Cause.FUEL, 5 + 3)


def test_an_aircraft_whose_deck_is_out_lands_on_the_nearest_within_its_radius():
    places = {"Akagi": 0, "Kaga": 150, "Soryu": 20, "Hiryu": 300}
    groups = [group(f"{n} force", (0, y), carrier(n, wing("Val"))) for n, y in places.items()]
    game = dawn(force(*groups))
    game.decks[0].out = 1
    assert [deck.name for deck in DeckRoom(game).open_to(game.planes[0])] == ["Soryu", "Kaga"]


def test_each_aircraft_that_cannot_be_home_by_the_last_turn_may_be_lost():
    game = sent(160, wing("Val", 3))
    for plane, due in zip(game.planes, (20, 21, 21), strict=False):
        plane.status, plane.due = Status.RETURNING, due
    script(game, 25, 26)
    land_after_dark(game, JAPAN)
    assert statuses(game) == [Status.RETURNING, Status.LOST, Status.RETURNING]


@pytest.mark.parametrize(("miles", "points"), [(200, 0), (201, 25 + 5)])
def test_the_enemy_scores_for_a_group_that_ends_the_day_outside_the_area(miles, points):
    worth = {Kind.CARRIER: 100, Kind.CRUISER: 20}
    victory = CarrierVictory(sunk=worth, out_of_action_percent=40, aircraft=0, withdrawn_percent=25)
    game = dawn(plot=CALM.model_copy(update={"area": 200}), victory=victory)
    game.sea.fleets[1].x = miles
    night_on_the_plot(game)
    assert game.points(JAPAN) == points
    (revealed,) = [event for event in game.events if event.kind == "plot_revealed"]
    assert (revealed.secret_of, revealed.tracks[1].places) == (None, [(miles, 0)])


def test_a_group_with_a_beach_has_withdrawn_if_it_ends_further_from_it():
    game = dawn(force(group("Convoy", (0, 0), cruiser("Tone"), beach=at(100, 0))))
    fleet = game.sea.fleets[0]
    fleet.track = (0, 0)
    assert not has_withdrawn(game, 0)
    fleet.x = -1
    assert has_withdrawn(game, 0)


@pytest.mark.parametrize(("x", "rolls", "warned"), [(60, (6,), 4), (60, (1,), 0), (59, (), 0)])
def test_radar_may_warn_of_a_strike_within_its_range(x, rolls, warned):
    game = sent(160, radar=True)
    turn(game)
    flights(game)[0].x = x
    script(game, *rolls)
    PlotNews().run(game)
    assert (all_rolled(game), game.tables[1].warned) == (True, warned)


def test_on_a_warning_the_crews_stow_attack_aircraft_and_send_up_every_fighter():
    game = facing(160, wing("Zero", 2), wing("Val"))
    game.tables[0].warned = game.turn + 1
    turn(game)
    assert statuses(game) == [Status.CAP, Status.CAP, Status.HANGAR]
