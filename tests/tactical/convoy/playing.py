"""Whole operations, played at random or by the computer."""

from tactical.convoy.ai.commander import command
from tactical.convoy.setup import ConvoyOptions, ConvoySetup
from tactical.core.decision import DONE, Action
from tactical.scenarios import standard_scenario

SCENARIOS = ["pq-17", "pq-18", "bismarck-sea", "pq-13", "pq-16", "jw-51b", "jw-55b"]
RANKS = ["cadet", "captain", "admiral"]
SWITCHES = list(ConvoyOptions.model_fields)


def setup_of(name, off=(), **keys):
    options = ConvoyOptions(**dict.fromkeys(off, False))
    return standard_scenario(name, ConvoySetup).model_copy(update={"options": options, **keys})


def pick(game, rng, sense=0.5):
    """By offer and not by action, or it would do nothing but sail to hexes. The computer brings
    the sides together, and takes over from wherever chance has left off."""
    decision = game.decision()
    actions = decision.actions
    assert len(actions) > 0, f"dead end: {decision}"
    if rng.random() < sense:
        return command(game.decision_view(), decision, rng.choice(RANKS), rng.randrange(1000))
    if actions.has_done and (not actions.offers or rng.random() < 0.2):
        return [DONE]
    offer = rng.choice(actions.offers)
    return [Action(offer.verb, offer.unit, rng.choice(offer.targets))]


def fields_of(offers):
    return [(offer.verb, offer.unit, offer.targets, offer.required) for offer in offers]
