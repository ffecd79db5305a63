"""Thirteen Seas: the Pacific war in eight turns. docs/api.md describes the names exported here."""

from campaign.ai.advice import advise
from campaign.ai.forecast import compare, forecast
from campaign.ai.players import computer, play_out, think
from campaign.handoff.forces import battle_between, night_between
from campaign.rules.turn import new_campaign
from campaign.state.game import Campaign
from campaign.wording import describe
from tactical.carrier.game import CarrierBattle
from tactical.core.decision import Action, Decision
from tactical.core.errors import (
    AmbiguousNameError,
    IllegalActionError,
    MalformedActionError,
    SeasError,
    UnknownNameError,
)
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.sides import Role, Side
from tactical.resolvers import outcome
from tactical.scenarios import load_scenario, new_battle

__all__ = [
    "Action",
    "AmbiguousNameError",
    "Battle",
    "Campaign",
    "CarrierBattle",
    "Decision",
    "Event",
    "IllegalActionError",
    "MalformedActionError",
    "Role",
    "SeasError",
    "Side",
    "UnknownNameError",
    "advise",
    "battle_between",
    "compare",
    "computer",
    "describe",
    "forecast",
    "load_scenario",
    "new_battle",
    "new_campaign",
    "night_between",
    "outcome",
    "play_out",
    "think",
]
