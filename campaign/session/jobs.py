"""Packs a function and a game, so that another process can call the one on a copy of the other."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar

from campaign.store.games import AnyGame, decode_game, read_data, write_data
from tactical.core.codec import encode
from tactical.core.record import GameData

T = TypeVar("T")

# A process works on one game at a time, so its data is written and read once.
_described: dict[GameData, tuple[str, str]] = {}
_read_data = lru_cache(maxsize=1)(read_data)


def job(function: Callable[..., T], game: AnyGame, *arguments: object) -> Callable[[], T]:
    """A call of `function(game, *arguments)` that can be pickled. `game` may be a view's."""
    if (data := game.game_data()) not in _described:
        _described.clear()
        _described[data] = write_data(game)
    return partial(_run, function, _described[data], encode(game), arguments)


def _run(
    function: Callable[..., T], data: tuple[str, str], state: str, arguments: tuple[Any, ...]
) -> T:
    return function(decode_game(_read_data(*data), state), *arguments)
