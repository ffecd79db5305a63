"""The odds, and the computer's thinking on the chart."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from campaign import Campaign, advise, computer, forecast, new_campaign, think
from campaign.ai.odds.matchup import open_sea
from campaign.ai.odds.tally import fought
from campaign.handoff.forces import Matchup
from campaign.lab.benchmark.cases import TEN_A_SIDE, campaign_at, fleets
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import cpu, mean_time
from tactical.core.sides import JAPAN

TRIPLEA = 4400  # battles a second, of TripleA 1.9's calculator on the machine of docs/dev/speed.md
PHASE = 2.0  # seconds


def _battle(forces: tuple[str, str]) -> float:
    return mean_time(partial(fought, open_sea(Matchup(*forces, None)), 500), 0.6) / 500


def _odds() -> Iterator[Measurement]:
    each = _battle(TEN_A_SIDE)
    yield Measurement("Odds: whole battles of 10 against 10", 1 / each, "a second", 10 * TRIPLEA)
    yield Measurement(
        "Peer: TripleA 1.9's calculator", TRIPLEA, "a second", note="stated, and not run"
    )
    yield Measurement("Odds: 10,000 of those battles", 10_000 * each, goal=0.2)
    yield Measurement("Odds: 10,000 of 1 against 1", 10_000 * _battle(("Akagi", "Hornet")))
    yield Measurement("Odds: 10,000 of 50 against 50", 10_000 * _battle(fleets(50, lambda _: True)))


def _move(game: Campaign, level: str) -> None:
    for action in think(game, computer(level), 1):
        game.apply(action)


def _longest_phase(level: str) -> float:
    """Returns the most seconds that one side spent on one phase. A turn's battles count as one
    phase."""
    game = new_campaign(1, carrier_battles="board")
    phases: defaultdict[object, float] = defaultdict(float)
    while (decision := game.decision()) is not None:
        phase = game.turn, game.position.phase, decision.side
        phases[phase] += cpu(partial(_move, game, level))
    return max(phases.values())


def rows(brief: bool) -> Iterator[Measurement]:
    yield from _odds()
    battles, patrols = campaign_at(3, "submarines"), campaign_at(3, "patrols")
    forecasts = [partial(forecast, battles, JAPAN, area.name, []) for area in battles.board.areas]
    yield Measurement("The slowest forecast of turn 3", max(map(cpu, forecasts)))
    yield Measurement("Advice on Japan's patrols of turn 3", cpu(partial(advise, patrols, 1)))
    for level in ("captain", "admiral"):
        spent = cpu(partial(_move, patrols.copy(), level))
        yield Measurement(f"The {level} plans those patrols", spent, goal=PHASE)
    for level in () if brief else ("captain", "admiral"):
        yield Measurement(
            f"The {level}'s longest phase in a campaign", _longest_phase(level), goal=PHASE
        )
