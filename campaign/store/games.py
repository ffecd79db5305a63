"""A game as text, and back: with the data it is played with, and checked on the way in."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from pydantic import TypeAdapter

from campaign.state import invariants as campaign_invariants
from campaign.state.board import Board
from campaign.state.game import Campaign
from campaign.state.schema import CampaignData
from tactical.carrier import invariants as battle_invariants
from tactical.carrier.charts import Charts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.schema import CarrierData
from tactical.core.codec import decode
from tactical.core.decision import Action
from tactical.core.errors import DataError
from tactical.core.events import Event
from tactical.core.sides import Side

AnyGame = Campaign | CarrierBattle
_EVENTS = TypeAdapter(list[tuple[str, dict[str, object], Side | None]])
_ACTIONS = TypeAdapter(list[tuple[str, str, str]])


def battle_of(game: AnyGame) -> CarrierBattle | None:
    return game.battle if isinstance(game, Campaign) else game


def data_of(game: AnyGame) -> Board | Charts:
    return game.board if isinstance(game, Campaign) else game.charts


def charts_of(data: Board | Charts) -> Charts:
    return data.charts if isinstance(data, Board) else data


def describe_data(game: AnyGame) -> tuple[Literal["campaign", "carrier"], str]:
    """The kind of game, and its data as JSON."""
    if isinstance(game, Campaign):
        return "campaign", game.board.data.model_dump_json()
    return "carrier", game.charts.data.model_dump_json()


def read_data(kind: str, text: str) -> Board | Charts:
    if kind == "campaign":
        return Board(CampaignData.model_validate_json(text))
    return Charts(CarrierData.model_validate_json(text))


def read_game(data: Board | Charts, text: str) -> AnyGame:
    game: AnyGame
    if isinstance(data, Board):
        game = decode(Campaign, text, [data, data.charts])
        faults = campaign_invariants.faults(game)
    else:
        game = decode(CarrierBattle, text, [data])
        faults = battle_invariants.faults(game)
    if battle := battle_of(game):
        faults = chain(battle_invariants.loaded_faults(battle), faults)
    if fault := next(faults, None):
        raise DataError(fault)
    if (decision := game.decision()) is not None and not decision.actions:
        raise DataError("it waits for an order, but none can be given")
    return game


def write_actions(actions: Sequence[Action]) -> str:
    return json.dumps([[a.verb, a.unit, a.target] for a in actions], separators=(",", ":"))


def read_actions(text: str) -> list[Action]:
    return [Action(*parts) for parts in _ACTIONS.validate_json(text)]


def write_events(events: Sequence[Event]) -> str:
    return json.dumps([[e.kind, e.facts, e.secret_of] for e in events], separators=(",", ":"))


def read_events(text: str) -> list[Event]:
    return [Event(*parts) for parts in _EVENTS.validate_json(text)]
