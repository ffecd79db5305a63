import pytest

from campaign.lab.calibration.cases import ConvoyFact, cases
from campaign.lab.calibration.convoys import convoy_setup, measure, sail_convoy
from tactical.convoy.rules.convoys import scatter
from tactical.convoy.rules.damage import hurt
from tests.tactical.convoy.rules import tabletop


def test_losses_are_counted_by_force_kind_and_whether_the_convoy_had_scattered():
    other = tabletop.force("QP", "A40", ("freighter", "Zulu"), route=["A10"])
    game = tabletop.operation(
        [tabletop.convoy(tabletop.CORVETTES, merchants=["Alpha", "Bravo"]), other]
    )

    def voyage(game):
        for name in ("Alpha", "Zulu", "Lotus/Poppy"):
            hurt(game, game.ship_named(name), 9, "guns")
        scatter(game, tabletop.named(game, "PQ"))
        hurt(game, game.ship_named("Bravo"), 9, "guns")

    log = tabletop.play(game, voyage, dice=[1, 1])
    kinds = [
        {},
        {"force": "PQ"},
        {"force": "PQ", "count": "sunk before scattering"},
        {"kinds": ["escort"]},
    ]
    facts = [ConvoyFact(name="Lost", side="allies", history=0, **keys) for keys in kinds]
    assert [measure(fact, game, log) for fact in facts] == [3, 2, 1, 1]


@pytest.mark.parametrize("case", cases().convoys, ids=lambda case: case.scenario)
def test_each_fact_is_of_something_that_its_scenario_has(case):
    setup = convoy_setup(case)
    for fact in case.facts:
        assert fact.force in (None, *[force.name for force in setup.command(fact.side).forces])
    assert len(sail_convoy(case, setup.model_copy(update={"turns": 2}), 1)) == len(case.facts)
