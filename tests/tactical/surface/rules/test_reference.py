"""The surface rules reference agrees with the game and its data."""

import re
from functools import reduce

import pytest

from campaign.text.rulebook import DOCS, citation_for, passage
from tactical.core.sides import JAPAN
from tactical.surface.rules.air import RaidOrders
from tactical.surface.rules.emergency_turns import EmergencyTurns
from tactical.surface.rules.repairs import DamageParties
from tactical.surface.rules.torpedo_orders import TorpedoOrders
from tactical.surface.wording import surface_line
from tests.tactical.surface.rules.tabletop import (
    GUNS,
    PLOT,
    STANDARD,
    ask,
    duel,
    force,
    line,
    met,
    shots,
)

PAGE = (DOCS / "rules/surface.md").read_text("utf-8")


def test_every_key_that_the_page_names_is_in_the_data():
    keys = set(re.findall(r"`([a-z_]+(?:\.[a-z_]+)+)`", PAGE))
    assert len(keys) > 50
    for key in keys:
        assert reduce(dict.__getitem__, key.split("."), STANDARD["rules"]) is not None


def test_so_is_every_modifier():
    rules = STANDARD["rules"]
    for name in (*rules["straddle"]["modifiers"], *rules["salvo"]["modifiers"]):
        assert name in passage("surface rule 10, Modifiers").markdown


@pytest.mark.parametrize(
    ("step", "title"),
    [
        (PLOT, "3. Movement"),
        (GUNS, "10. Guns, Orders to the guns"),
        (TorpedoOrders(JAPAN), "13. Torpedoes, Launching"),
        (EmergencyTurns(JAPAN), "13. Torpedoes, Emergency turns"),
        (DamageParties(JAPAN), "14. Damage, repairs and morale, Repairs"),
        (RaidOrders(JAPAN), "16. Aircraft, The first air phase"),
    ],
)
def test_each_decision_opens_the_page_at_its_rule_and_its_orders_are_on_the_page(step, title):
    raid = {"name": "Strike", "aircraft": "dive bombers", "flights": 1, "turn": 1}
    ships = ("Tenryu", {"name": "Fubuki", "mines": 1, "sweeps": True})
    game = met(force(line(*ships), raids=[raid]), line("Exeter", at=(1500, 0)), night=True)
    game.ships[0].troubles = ["fire", "flooding"]
    decision = ask(game, step)
    assert passage(citation_for(decision)).title == f"Surface: {title}"
    for offer in decision.actions.offers:
        assert re.search(rf"(`|^    ){offer.verb}\b", PAGE, re.MULTILINE), offer.verb


@pytest.mark.parametrize(("rules", "number"), [("straddle", 11), ("salvo", 12)])
def test_a_roll_for_gunfire_opens_the_page_at_its_own_set_of_rules(rules, number):
    game = duel(rules=rules)
    shots(game)
    found = passage(surface_line(game.events[0]).rule)
    assert found.title == f"Surface: {number}. Gunfire under {rules}"
