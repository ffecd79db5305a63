"""Converts a game's data, state, actions and events to JSON and back, checking what is read."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import chain

from pydantic import TypeAdapter

from campaign.rules.ports import Recall, Return
from campaign.rules.save_tags import SAVE_TAGS
from campaign.rules.tactical_actions import TacticalAction
from campaign.rules.turn import NextTurn
from campaign.state import invariants as campaign_invariants
from campaign.state.board import Board
from campaign.state.game import Campaign, battle_of
from campaign.state.schema import CampaignData
from tactical.core.codec import decode
from tactical.core.decision import Action
from tactical.core.errors import DataError
from tactical.core.events import EVENT_CLASSES, Event, event_from
from tactical.core.game import Battle
from tactical.core.names import look_up
from tactical.core.record import GameData
from tactical.core.sides import Side
from tactical.core.tags import tag_of
from tactical.resolvers import GAMES, resolver, resolver_of

AnyGame = Campaign | Battle
_EVENTS = TypeAdapter(list[tuple[str, dict[str, object], Side | None]])
_HAS_A_BATTLE = re.compile(r'"battle"\s*:\s*\{')
_ACTIONS = TypeAdapter(list[tuple[str, str, str]])


def write_data(game: AnyGame) -> tuple[str, str]:
    """The kind of game, and its data as JSON."""
    return game.game_data().game(), game.game_data().source().model_dump_json()


def read_data(kind: str, text: str) -> GameData:
    if kind == "campaign":
        return Board(CampaignData.model_validate_json(text))
    battles = resolver(look_up(kind, GAMES, "kind of game called"))
    return battles.charts(battles.data.model_validate_json(text))


def decode_game(data: GameData, text: str) -> AnyGame:
    """Read a game or a view of one, checking only its types."""
    if not isinstance(data, Board):
        return decode(resolver(data.game()).battle, text, [data])
    if _HAS_A_BATTLE.search(text):
        for charts in data.battle_charts():
            resolver(charts.game())  # imports the battle's steps
    return decode(Campaign, text, [data, *data.battle_charts()])


def read_game(data: GameData, text: str) -> AnyGame:
    """Read a game, and check it against all that the rules guarantee."""
    game = decode_game(data, text)
    faults: Iterator[str]
    if isinstance(game, Campaign):
        faults = chain(campaign_invariants.loaded_faults(game), campaign_invariants.faults(game))
    else:
        faults = resolver_of(game).faults(game)
    if battle := battle_of(game):
        faults = chain(_stack_faults(battle), resolver_of(battle).loaded_faults(battle), faults)
    if isinstance(game, Campaign):
        faults = chain(_stack_faults(game), faults)
    if fault := next(faults, None):
        raise DataError(fault)
    if (decision := game.decision()) is not None and not decision.actions:
        raise DataError("it waits for an order, but none can be given")
    return game


def _stack_faults(game: AnyGame) -> Iterator[str]:
    """Yield a fault for each step to come that does not fit this game, its sides or its
    position."""
    tags = SAVE_TAGS if isinstance(game, Campaign) else resolver_of(game).save_tags
    for step in game.stack:
        sides = [value for f in fields(step) if isinstance(value := getattr(step, f.name), Side)]
        if type(step) not in tags.values() or not set(sides) <= set(game.sides):
            yield f"the step {tag_of(type(step))} is not of this game"
    if isinstance(game, Campaign):
        handed_over = not game.over and isinstance(game.stack[-1], TacticalAction)
        if handed_over != (game.battle is not None):
            yield "its battle and its next step do not agree"
        if any(isinstance(step, NextTurn) for step in game.stack):
            recalled = [step.side for step in game.stack if isinstance(step, Recall | Return)]
            if any(game.position.at_sea(u) and u.side not in recalled for u in game.board.units):
                yield "its turn would end with units still at sea"


def write_actions(actions: Sequence[Action]) -> str:
    return json.dumps([[a.verb, a.unit, a.target] for a in actions], separators=(",", ":"))


def read_actions(text: str) -> list[Action]:
    return [Action(*parts) for parts in _ACTIONS.validate_json(text)]


def write_events(events: Sequence[Event]) -> str:
    return json.dumps([[e.kind, e.facts, e.secret_of] for e in events], separators=(",", ":"))


def read_events(text: str) -> list[Event]:
    saved = _EVENTS.validate_json(text)
    for game in GAMES:
        if any(kind not in EVENT_CLASSES for kind, _, _ in saved):
            resolver(game)  # imports the events of that kind of battle
    return [event_from(*parts) for parts in saved]
