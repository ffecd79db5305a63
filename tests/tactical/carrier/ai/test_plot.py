"""The three ranks on the sea plot."""

import pytest

from tactical.carrier.ai.commander import command
from tactical.carrier.ai.plot.belief import believed_forces
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.plot.kinds import Approach, Certainty, Pace, SearchEffort
from tactical.carrier.plot.state import ESTIMATE, Search, Ships
from tactical.carrier.rules.plot.searches import fan
from tactical.core.sides import JAPAN
from tests.tactical.carrier.plot.waters import american, asked, contact, dawn, japanese
from tests.tactical.carrier.rules.tabletop import wing

RANKS = ["cadet", "captain", "admiral"]


def ready(turn=3, place=(160, 0)):
    game = dawn(japanese(wing("Val", 6, starts="deck")), american(place=place), turn=turn)
    game.sea.fleets[0].track = (0, 0) * turn
    return game


def orders(game, rank):
    asked(game)
    given = command(game.view(JAPAN), game.decision(), rank)
    return {order.verb: order.target for order in given}


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_searches_toward_its_estimate(rank):
    game = ready(turn=1, place=(0, 200))
    game.sea.side(JAPAN).contact(ESTIMATE).error = 80
    assert orders(game, rank)["search"] in ("350", "000", "010")


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_strikes_a_carrier_within_its_radius(rank):
    game = ready()
    contact(game, 120, 0)
    assert orders(game, rank)["strike"] == "Contact A"


def test_the_staff_leave_a_report_with_no_carriers_unless_the_plan_takes_any():
    for certainty, strikes in ((Certainty.CARRIERS, False), (Certainty.ANY, True)):
        game = ready()
        game.sea.side(JAPAN).plan.certainty = certainty
        report = contact(game, 120, 0, carriers=0)
        report.ships = Ships(battleships=1)
        assert ("strike" in orders(game, "captain")) is strikes


def test_a_plan_that_wants_confirmation_waits_for_a_second_report():
    for reports in (1, 2):
        game = ready()
        game.sea.side(JAPAN).plan.certainty = Certainty.CONFIRMED
        contact(game, 120, 0).reports = reports
        assert ("strike" in orders(game, "captain")) is (reports == 2)


@pytest.mark.parametrize(
    ("approach", "course"), [(Approach.CLOSE, "000"), (Approach.STAND_OFF, "180")]
)
def test_the_staff_steer_by_the_plan(approach, course):
    game = ready()
    game.sea.side(JAPAN).plan.approach = approach
    contact(game, 0, 260)
    assert orders(game, "captain")["steer"] == course


def test_bombers_join_a_thin_search_only_if_the_plan_allows():
    for effort, adds in ((SearchEffort.FLOATPLANES, False), (SearchEffort.SOME_BOMBERS, True)):
        game = ready(turn=1)
        game.sea.side(JAPAN).plan.search = effort
        assert ("add" in orders(game, "cadet")) is adds


def test_an_empty_search_moves_the_belief_to_the_water_that_was_not_searched():
    game = ready(turn=5)
    state = game.sea.side(JAPAN)
    state.contact(ESTIMATE).error = 100
    before = believed_forces(game, JAPAN)[0].middle()
    state.searches.append(Search(0, 0, 0, 60, 60, 300, 60, 1, 8, [], fan(60, 60, 8)))
    assert believed_forces(game, JAPAN)[0].middle()[1] < before[1] - 10


def test_an_admiral_with_no_strike_left_opens_the_range():
    game = dawn(japanese(wing("Zero", 2)), turn=3)
    contact(game, 0, 150)
    assert 120 <= int(orders(game, "admiral")["steer"]) <= 240


def test_the_preview_gives_the_times_and_fuel_of_the_flight():
    """Vals fly 80 miles in a turn and have fuel for 400. The carrier is stopped."""
    game = ready()
    game.sea.fleets[0].pace = Pace.STOP
    preview = preview_launch(game, game.tables[0], contact(game, 160, 0), False)
    assert (preview.launches, preview.arrives, preview.returns) == (3, 5, 8)
    assert (len(preview.party), preview.fuel_to_spare, preview.ditching) == (6, 80, 0)


def test_an_older_report_is_less_likely_to_be_found():
    game = ready(turn=6)
    report = contact(game, 160, 0)
    fresh = preview_launch(game, game.tables[0], report, False).finding
    report.seen = 1
    assert preview_launch(game, game.tables[0], report, False).finding < fresh < 100
