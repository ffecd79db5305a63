"""Plot rules 1 and 2: the chart, and dawn."""

import pytest

from tactical.carrier.game import at_dawn
from tactical.carrier.plot.chart import centre_of, chart_point, is_sea, square_of
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.setup import ScoutingSetup
from tactical.carrier.plot.state import Plot, Ships
from tactical.carrier.rules.groups import FormGroups
from tactical.carrier.rules.plot.dawn import brief, lay_out_plot
from tactical.carrier.setup import GroupSetup
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.plot.waters import (
    CALM,
    CHARTS,
    american,
    base,
    dawn,
    force,
    group,
    japanese,
    setup_of,
)
from tests.tactical.carrier.rules.tabletop import (
    all_rolled,
    ask,
    carrier,
    cruiser,
    script,
    wing,
)


def test_squares_are_lettered_from_the_west_without_i_and_numbered_from_the_north():
    assert [square_of(-599, 599), square_of(599, -599)] == ["A1", "Z24"]
    assert square_of(-25, 25) == "M12"  # the twelfth column and row of 24
    assert centre_of("M12") == (-25, 25)


def test_a_degree_of_longitude_is_half_as_long_at_sixty_north_and_crosses_the_date_line():
    assert chart_point((60 * 60, 179 * 60), 61, -179) == (60, 60)


def test_land_and_the_edge_of_the_chart_are_not_sea():
    coral_sea = Plot(-15 * 60, 150 * 60, 0, 0, [], [], [])
    assert is_sea(coral_sea, 0, 0)
    assert is_sea(coral_sea, 599, 0)
    assert not is_sea(coral_sea, 600, 0)
    assert not is_sea(coral_sea, -400, -120)  # Queensland


def laid_out(*rolls, **more):
    game = at_dawn(setup_of(**more), CHARTS, scripted(*rolls))
    lay_out_plot(game)
    assert all_rolled(game)
    return game


def test_scatter_moves_all_of_a_sides_groups_by_one_bearing_and_distance():
    groups = group("One", (0, 0), cruiser("Tone")), group("Two", (0, 50), cruiser("Chikuma"))
    game = laid_out(91, 21, japan=force(*groups, scouting=ScoutingSetup(scatter=40)))
    assert [fleet.place for fleet in game.sea.fleets] == [(20, 0), (20, 50), (160, 0)]


def test_the_wind_is_rolled_if_the_setup_gives_none():
    plot = CALM.model_copy(update={"wind_from": None, "wind_knots": None})
    game = laid_out(136, 3, plot=plot)
    assert (game.sea.wind_from, game.sea.wind_knots) == (135, 6 + 2)


def test_the_estimate_is_near_the_enemys_largest_group():
    screen = group("Screen", (100, 100), cruiser(), cruiser("Atlanta"))
    allies = force(screen, group("Task Force 16", (160, 0), carrier("Hornet", wing("Dauntless"))))
    game = laid_out(allies=allies, japan=japanese(scouting=ScoutingSetup(estimate_within=50)))
    script(game, 3, 1, 31)
    brief(game, JAPAN)
    estimate = game.sea.side(JAPAN).contact("Estimate")
    assert (estimate.x, estimate.y, estimate.error) == (160, 30, 50)


@pytest.mark.parametrize(("roll", "carriers"), [(1, 1), (2, 2), (5, 2), (6, 3)])
def test_the_estimate_of_carriers_is_one_too_few_on_a_1_and_one_too_many_on_a_6(roll, carriers):
    ships = [carrier(name, wing("Dauntless", 3), wing("Wildcat")) for name in ("Hornet", "Wasp")]
    allies = force(group("Task Force 16", (160, 0), *ships, cruiser()))
    game = laid_out(allies=allies, japan=japanese(scouting=ScoutingSetup(estimate_within=0)))
    script(game, roll)
    brief(game, JAPAN)
    known = game.sea.side(JAPAN).intelligence
    assert known.ships == Ships(carriers, 0, 2, 0)  # one cruiser, rounded up to an even number
    assert (known.counters, known.fighter, known.bomber) == (4, "Wildcat", "Dauntless")


def test_a_side_knows_where_the_enemys_airfield_is():
    game = dawn(allies=american(airfield=base("Wake", (50, -90), wing("Wildcat"))))
    wake = game.sea.side(JAPAN).contact("Wake")
    assert (wake.x, wake.y, wake.source) == (50, -90, Source.AIRFIELD)


def test_a_side_that_is_found_starts_as_a_fresh_contact():
    game = dawn(allies=american(found=True))
    found = game.sea.side(JAPAN).contact("Contact A")
    assert (found.seen, found.error, found.ships) == (1, 10, Ships(1, 0, 1))
    assert game.sea.side(ALLIES).contact("Contact A") is None


def test_a_cruiser_takes_her_two_floatplanes_to_the_group_that_she_joins():
    main = group("Mobile Force", (0, 0), carrier("Akagi", wing("Val")), cruiser("Tone"))
    game = laid_out(japan=force(main, GroupSetup(name="Van", ships=()), regroups=True))
    ask(game, FormGroups(JAPAN))
    game.apply("assign Tone to Van")
    brief(game, JAPAN)
    assert [fleet.scouts for fleet in game.sea.fleets[:2]] == [0, 2]
