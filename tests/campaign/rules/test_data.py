"""The chart and the counters."""

from collections import Counter

from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import BOARD, location


def test_chart_has_13_areas_and_26_borders():
    borders = {frozenset([a.code, b.code]) for a in BOARD.areas for b in a.borders}
    assert len(BOARD.areas) == 13
    assert len(borders) == 26
    assert sum(len(area.borders) for area in BOARD.areas) == 2 * 26


def test_chart_has_8_ports_and_14_bases():
    assert Counter(place.is_port for place in BOARD.places) == {True: 8, False: 14}


def test_there_are_161_units():
    assert len(BOARD.units) == 161


def test_each_side_has_one_submarine():
    boats = {unit.name: unit.side for unit in BOARD.units if unit.is_submarine}
    assert boats == {"I-Boat": JAPAN, "F-Boat": ALLIES}


def test_new_guinea_is_two_bases_on_different_seas_and_the_philippines_one():
    def touches(name):
        return {area.code for area in location(name).touches}

    assert touches("Lae") == {"SPO", "IND"}
    assert touches("Port Moresby") == {"IOC", "COR"}
    assert touches("Philippines") == {"IND", "MRN"}


def test_eight_turns_run_from_december_1941_to_october_1944():
    assert BOARD.turns == 8
    assert BOARD.rules.dates[0] == "December 1941"
    assert BOARD.rules.dates[-1].endswith("October 1944")
