"""Times the odds and the computer's thinking, in CPU seconds. docs/opponents.md has the figures."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from campaign.ai.forecast import forecast
from campaign.ai.odds.matchup import open_sea
from campaign.ai.odds.tally import fought
from campaign.ai.players import computer, think
from campaign.handoff.forces import Matchup
from campaign.rules.turn import new_campaign
from campaign.state.game import Campaign
from tactical.core.sides import JAPAN

JAPANESE_TEN = "Akagi,Kaga,Soryu,Nagato,Kongo,Haruna,Atago,Maya,Tone,Aoba"
ALLIED_TEN = (
    "Enterprise,Lexington,Hornet,Maryland,Nevada,Washington,Astoria,Chicago,Portland,Quincy"
)
RUNS = 10_000


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _forecasts(game: Campaign) -> list[float]:
    return [_seconds(partial(forecast, game, JAPAN, area.name, [])) for area in game.board.areas]


def _campaign(level: str) -> tuple[Counter[tuple[int, str, str]], list[float]]:
    """The thinking in each side's part of each phase, and the forecasts before the battles."""
    game, player = new_campaign(1, carrier_battles="board"), computer(level)
    phases: Counter[tuple[int, str, str]] = Counter()
    forecasts = []
    while (decision := game.decision()) is not None:
        if level == "captain" and decision.topic == "PlaceSubmarine":
            forecasts += _forecasts(game)
        started = time.process_time_ns()
        actions = think(game, player, 1)
        phases[game.turn, game.position.phase, decision.side] += time.process_time_ns() - started
        for action in actions:
            game.apply(action)
    return phases, forecasts


def measurements() -> Iterator[tuple[str, str]]:
    skirmish = open_sea(Matchup(JAPANESE_TEN, ALLIED_TEN, None))
    spent = min(_seconds(partial(fought, skirmish, RUNS, seed)) for seed in range(3))
    yield "Odds: 10,000 whole battles of 10 against 10", f"{spent:.3f} s; {RUNS / spent:,.0f}/s"
    for level in ("captain", "admiral"):
        phases, forecasts = _campaign(level)
        last = max(spent for (turn, _, _), spent in phases.items() if turn == 8)
        longest = f"{max(phases.values()) / 1e9:.2f} s; on turn 8, {last / 1e9:.2f} s"
        if forecasts:
            yield "The slowest forecast of a campaign", f"{max(forecasts):.2f} s"
        yield f"The {level}'s longest phase", longest
