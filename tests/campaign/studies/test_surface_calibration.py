from dataclasses import fields

import pytest

from campaign.lab.calibration.cases import ActionFact, cases
from campaign.lab.calibration.surface import action_setup, fight_duel, measure
from tactical.scenarios import load_scenario
from tactical.surface.events import SalvoFired, TorpedoAttack, TorpedoesAway
from tactical.surface.rules.sequence import start_surface_action


def partly_given(kind, **given):
    """An event whose other fields, which the measures do not read, are None."""
    return kind(**dict.fromkeys(field.name for field in fields(kind)) | given)


def salvo(ship, target, gun, yards, rounds, shells):
    aim = {"ship": ship, "target": target, "gun": gun, "yards": yards}
    return partly_given(SalvoFired, **aim, rounds=rounds, shells=shells)


EVENTS = [
    salvo("Chokai", "Quincy", "8-inch", 5000, 40, 8),
    salvo("Aoba", "Quincy", "8-inch", 9000, 40, 0),
    salvo("Tenryu", "Helm", "5.5-inch", 4000, 20, 2),
    salvo("Quincy", "Chokai", "8-inch", 5000, 36, 3),
    partly_given(TorpedoesAway, ship="Kako", count=4),
    partly_given(TorpedoAttack, ship="Quincy", hits=1),
    partly_given(TorpedoAttack, ship="Aoba", hits=2),
]


@pytest.mark.parametrize(
    ("fact", "figure"),
    [
        ({"count": "share of shells", "side": "japan"}, 10 / 100),
        ({"count": "share of shells", "side": "japan", "gun": "8-inch", "within": 6000}, 8 / 40),
        ({"count": "shells that hit", "side": "japan", "target": "Helm"}, 2),
        ({"count": "shells taken", "side": "allies", "kind": "cruiser"}, 8),
        ({"count": "torpedoes taken", "ships": ["Aoba"]}, 2),
        ({"count": "share of torpedoes", "side": "japan"}, 1 / 4),
    ],
)
def test_a_fact_counts_only_what_it_names(fact, figure):
    battle = start_surface_action(load_scenario("savo-island"))
    assert measure(ActionFact(name="", history=0, **fact), battle, EVENTS) == figure


def test_every_ship_that_a_fact_names_is_in_its_action():
    for case in cases().actions:
        setup = action_setup(case, "salvo")
        roster = {name for side in setup.sides for name in setup.roster(side)}
        assert all({*fact.ships, fact.target} - {None} <= roster for fact in case.facts)


def test_a_rank_has_no_lead_over_itself():
    assert fight_duel(cases().duels[0], "cadet", "cadet", 1) == 0
