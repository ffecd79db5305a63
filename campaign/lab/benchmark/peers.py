"""Other engines that Python programs play games with. They are in the `benchmark` group."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

LONGEST_CATAN = 1000  # turns, which is catanatron's own limit
MID_CATAN = 100


def installed(module: str) -> bool:
    return find_spec(module) is not None


def backgammon() -> Callable[[int], int]:
    """Returns a job that plays a game at random and counts its real choices. Rolls are not
    choices."""
    game = import_module("pyspiel").load_game("backgammon")

    def play(seed: int) -> int:
        state, rng, choices = game.new_initial_state(), Random(seed), 0
        while not state.is_terminal():
            actions = state.legal_actions()
            count = len(actions)
            choices += count > 1 and not state.is_chance_node()
            state.apply_action(actions[rng.randrange(count)])
        return choices

    return play


def _catan(library: Any, seed: int, turns: int) -> tuple[Any, int]:
    game = library.Game([library.RandomPlayer(color) for color in library.Color], seed=seed)
    rng, choices = Random(seed), 0
    while game.winning_color() is None and game.state.num_turns < turns:
        actions = game.state.playable_actions
        count = len(actions)
        choices += count > 1
        game.execute(actions[rng.randrange(count)])
    return game, choices


def catan() -> Callable[[int], int]:
    library = import_module("catanatron")
    return lambda seed: _catan(library, seed, LONGEST_CATAN)[1]


def catan_in_mid_game() -> Any:
    return _catan(import_module("catanatron"), 1, MID_CATAN)[0]
