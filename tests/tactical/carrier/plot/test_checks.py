"""What loading a scenario says of its positions."""

import pytest

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.plot.setup import Landmark, PlotSetup, ScoutingSetup
from tactical.carrier.scenarios import idle_keys
from tactical.carrier.setup import CarrierVictory, ForceSetup, GroupSetup
from tactical.core.codec import encode
from tactical.core.errors import DataError
from tactical.scenarios import new_battle
from tests.tactical.carrier.computers import decisions
from tests.tactical.carrier.plot.waters import (
    CALM,
    CHARTS,
    american,
    at,
    base,
    force,
    group,
    japanese,
    setup_of,
)
from tests.tactical.carrier.rules.tabletop import cruiser, wing

CORAL_SEA, QUEENSLAND = (-15, 150), (-17, 143)
WAKE = base("Wake", (0, 100), wing("Wildcat"))
WITHDRAWAL = CarrierVictory(sunk={}, out_of_action_percent=0, aircraft=1, withdrawn_percent=25)


def van(**keys):
    return force(GroupSetup(name="Van", ships=(cruiser("Tone"),), **keys))


def in_the_coral_sea(**keys):
    allies = force(GroupSetup(name="Patrol", ships=(cruiser(),), position=CORAL_SEA))
    return setup_of(van(**keys), allies, PlotSetup(centre=CORAL_SEA))


def with_wake_at(position):
    return setup_of(allies=american(airfield=WAKE.model_copy(update={"position": position})))


MISTAKES = {
    "japan.groups.Van.position: this is missing": setup_of(van()),
    "allies.airfield.position: this is missing": with_wake_at(None),
    "allies.airfield.position: this is off the chart": with_wake_at(at(0, 600)),
    "japan.groups.Van.position: this is off the chart": setup_of(van(position=at(-600, 0))),
    "japan.groups.Van.position: this is on land": in_the_coral_sea(position=QUEENSLAND),
    "japan.groups.Van.beach: this is on land": in_the_coral_sea(
        position=(-14, 150), beach=QUEENSLAND
    ),
    "japan.groups.Van.beach: this is off the chart": setup_of(
        van(position=at(0, 0), beach=(40, 0))
    ),
    "plot.area: it is measured from plot.centre": setup_of(plot=PlotSetup(area=300)),
    "Task Force 16.position: this is 160 miles from the centre, outside plot.area": setup_of(
        plot=CALM.model_copy(update={"area": 159})
    ),
    "the sea plot uses the name Strike 1": setup_of(
        force(group("Strike 1", (0, 0), cruiser("Oi")))
    ),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_in_the_positions_is_refused_with_its_key(message):
    with pytest.raises(DataError, match=message):
        new_battle(MISTAKES[message], 1, CHARTS)


def test_data_with_no_numbers_for_the_plot_can_play_only_the_search_by_dice():
    old = CarrierCharts(CHARTS.data.model_copy(update={"plot": None}))
    with pytest.raises(DataError, match="search: the data is from before the sea plot"):
        new_battle(setup_of(), 1, old)
    assert new_battle(setup_of(search="dice"), 1, old).plot is None


def without_positions(side):
    groups = [GroupSetup(name=each.name, ships=each.ships) for each in side.groups]
    return ForceSetup(groups=tuple(groups))


def idle(setup):
    return [key for key, _ in idle_keys(setup, CHARTS)]


def test_keys_of_the_plot_are_idle_without_positions():
    japan = van(course=90, scouts=2).model_copy(update={"scouting": ScoutingSetup(scatter=5)})
    setup = setup_of(japan, without_positions(american()), PlotSetup(squalls=1), victory=WITHDRAWAL)
    assert idle(setup) == [
        "plot.squalls",
        "japan.scouting.scatter",
        "japan.groups.Van.course",
        "japan.groups.Van.scouts",
        "victory.withdrawn_percent",
    ]


def test_a_withdrawal_with_no_area_and_a_landmark_off_the_chart_are_idle():
    plot = CALM.model_copy(update={"landmarks": (Landmark(name="Truk", position=(7, 152)),)})
    setup = setup_of(plot=plot, victory=WITHDRAWAL)
    assert idle(setup) == ["victory.withdrawn_percent", "plot.landmarks.Truk"]


def log_of(setup):
    game = new_battle(setup, 4, CHARTS)
    log = [event for events in decisions(game) for event in events] + game.events
    return [(event.kind, encode(event.facts)) for event in log]


def test_the_search_by_dice_is_a_clean_choice_and_plays_as_if_there_were_no_positions():
    by_dice = setup_of(search="dice", plot=CALM.model_copy(update={"area": 300}))
    published = setup_of(without_positions(japanese()), without_positions(american()), PlotSetup())
    log = log_of(by_dice)
    assert idle(by_dice) == []
    assert log == log_of(published)
    assert "raid_begins" in dict(log)
