"""The kinds of battle, and what can be done with a battle of any kind."""

from functools import cache
from importlib import import_module

from tactical.core.battle import BattleOutcome, Setup
from tactical.core.errors import SeasError
from tactical.core.game import Battle
from tactical.core.record import GameData
from tactical.core.resolver import Resolver

GAMES = ("carrier", "surface", "convoy")  # each is a package with a resolver.py


@cache
def resolver(game: str) -> Resolver:
    """The Resolver of a kind of battle. Its rules are imported on first use, to keep starting
    quick."""
    found: Resolver = import_module(f"tactical.{game}.resolver").RESOLVER
    return found


def resolver_of(battle: Battle) -> Resolver:
    return resolver(battle.scenario().game)


def start_battle(setup: Setup, seed: int, charts: GameData | None = None) -> Battle:
    """A battle at its first decision, from a setup that the campaign made or that has been
    checked. `tactical.scenarios.new_battle` takes any other."""
    kind = resolver(setup.game)
    return kind.begin(setup, seed, charts or kind.standard_charts())


def outcome(battle: Battle) -> BattleOutcome:
    """The battle's score, and what became of each unit."""
    if not isinstance(battle, Battle):
        given = type(battle).__name__
        raise SeasError(f'outcome takes a battle, as new_battle returns it, not a "{given}".')
    return resolver_of(battle).outcome(battle)
