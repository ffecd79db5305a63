"""Surface rule 8: visibility, weather and squalls."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.geometry import offset
from tactical.core.steps import Step
from tactical.surface.events import SquallFormed, VisibilityChanged
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Cloud
from tactical.surface.rules.rolls import D12
from tactical.surface.sea import COURSES, KNOT, heading_of


def first_weather(game: SurfaceBattle) -> None:
    setup = game.setup
    game.weather = setup.weather or "clear"
    if game.fixed.salvo and setup.weather is None and not setup.steady_weather:
        game.weather = game.rules.salvo.weather.first[game.dice.roll(D12) - 1]
    _roll_visibility(game, True)


def _roll_visibility(game: SurfaceBattle, changed: bool) -> None:
    before, weather = game.clearness, game.weather
    table = next(row for name, row in game.rules.visibility.items() if name == weather)
    game.clearness = table[game.dice.d6() - 1] if min(table) < max(table) else table[0]
    if not (game.fixed.salvo or game.setup.steady_weather):
        game.clearness = game.clearness * game.rules.straddle.visibility[game.dice.d6() - 1] // 100
    if changed or game.clearness != before:
        game.note(None, VisibilityChanged(weather, game.visibility, changed))


@dataclass(frozen=True)
class WeatherChanges(Step):
    def run(self, game: SurfaceBattle) -> None:
        if game.setup.steady_weather:
            return
        if not game.fixed.salvo:
            if game.turn % game.rules.straddle.visibility_every == 0:
                _roll_visibility(game, False)
            return
        rules, before = game.rules.salvo.weather, game.weather
        downwind = (game.setup.wind + 180) % 360
        for cloud in game.clouds:
            if cloud.side is None:
                cloud.x, cloud.y = offset((cloud.x, cloud.y, downwind), rules.wind_speed * KNOT)
        if game.turn % rules.every == 0:
            _squall(game)
            _roll_weather(game)
        _roll_visibility(game, game.weather != before)


def _squall(game: SurfaceBattle) -> None:
    """Rolls for a squall. It forms near the middle of the sea, so that it gives away no ship."""
    rules = game.rules.salvo.weather
    need = next(need for name, need in rules.squall_need.items() if name == game.weather)
    if game.dice.roll(D12) <= need:
        heading = heading_of(game.dice.roll(len(COURSES)))
        x, y = offset((0, 0, heading), rules.squall_within * game.dice.d6() // 6)
        game.clouds.append(Cloud(None, x, y, rules.squall_radius, game.turn + rules.squall_turns))
        game.note(None, SquallFormed((x, y)))


def _roll_weather(game: SurfaceBattle) -> None:
    rules, roll = game.rules.salvo.weather, game.dice.roll(D12)
    wet = "snow" if game.setup.weather == "snow" else "rain"
    order = [wet if name == "rain" else name for name in rules.order]
    step = -1 if roll <= rules.clears_need else 1 if roll >= rules.thickens_from else 0
    game.weather = order[max(0, min(len(order) - 1, order.index(game.weather) + step))]
