"""The odds of a battle on the chart, in words. The values returned can be pickled."""

from math import ceil
from typing import NamedTuple

from campaign.ai.forecast import WORK, BattleOdds, area_odds, odds_of_answers
from campaign.ai.odds.margins import margin_of_error
from campaign.ai.odds.tally import BattleTally
from campaign.state.game import Campaign
from tactical.core.decision import Action
from tactical.core.names import listed
from tactical.core.sides import Side, enemy

ANSWER_TITLES = {"day": "By day", "night": "At night", "stay": "Stay", "retreat": "Retreat"}
MOST_SHIPS_LISTED = 3  # in a pursuit
LEAST_LOSS_LISTED = 0.05  # units, on average


class Chance(NamedTuple):
    """`share` and its 95% `margin` run from 0 to 1. `side` is the one that wins by it, if the
    chance is of winning the area."""

    label: str
    share: float
    margin: float
    text: str
    side: Side | None = None


class Forecast(NamedTuple):
    title: str
    chances: list[Chance]
    notes: list[str]


def forecast(
    game: Campaign, side: Side, area: str, actions: list[Action], work: int = WORK
) -> Forecast:
    """What happens if the actions are taken, and the area is then fought out with what is there."""
    where = game.board.area(area)
    return _forecast(where.name, area_odds(game, side, where, actions, work))


def compare(game: Campaign, work: int = WORK) -> list[Forecast]:
    """A forecast for each answer to a choice of day or night, or of staying or retreating."""
    return [_forecast(ANSWER_TITLES[odds.answer], odds) for odds in odds_of_answers(game, work)]


def _forecast(title: str, odds: BattleOdds) -> Forecast:
    if odds.opposed:
        notes = [
            f"You lose, on average: {mean_losses(odds.tally, odds.side)}.",
            f"The enemy loses, on average: {mean_losses(odds.tally, enemy(odds.side))}.",
        ]
    else:
        notes = ["There is no battle, as things stand."]
    if odds.omits_harbor_strikes:
        notes.append("Further strikes on the harbor are not counted.")
    return Forecast(title, chances(odds), notes)


def chances(odds: BattleOdds) -> list[Chance]:
    """Who holds the area and which bases fall; or, in a pursuit, the ships likeliest to sink."""
    tally, own, other = odds.tally, odds.side, enemy(odds.side)

    def outcome(label: str, count: int, winner: Side | None = None) -> Chance:
        if not odds.opposed and count in (0, tally.runs):
            return Chance(label, count / tally.runs, 0.0, "100%" if count else "0%", winner)
        return chance(label, count, tally.runs, odds.model_error)._replace(side=winner)

    if odds.is_pursuit:
        likeliest = sorted(tally.sunk, key=lambda unit: -tally.sunk[unit])[:MOST_SHIPS_LISTED]
        return [outcome(f"{unit.name} is sunk", tally.sunk[unit]) for unit in likeliest]
    found = [
        outcome("You hold the area", tally.holds[own], own),
        outcome("The enemy holds it", tally.holds[other], other),
    ]
    if odds.opposed and not tally.holds[own]:
        found.append(outcome("You drive the enemy off", tally.remains[own], own))
    return found + [outcome(f"{base.name} falls", count) for base, count in tally.falls.items()]


def chance(label: str, count: int, runs: int, model_error: float = 0.0) -> Chance:
    share, margin = count / runs, margin_of_error(count, runs, model_error)
    return Chance(label, share, margin, _percent(share, margin))


def _percent(share: float, margin: float) -> str:
    """A share and its margin, such as "54% ±2", with no more digits than the margin supports."""
    points = 100 * margin
    if 0 < points <= 0.5:
        return f"{100 * share:.1f}% ±{ceil(10 * points) / 10:.1f}"
    step = 5 if points > 5 else 1
    return f"{round(100 * share / step) * step}% ±{ceil(points - 1e-9)}"


def mean_losses(tally: BattleTally, side: Side) -> str:
    """What a side can expect to lose, such as "0.4 carriers and 1.2 cruisers"."""
    kinds: dict[str, float] = {}
    for unit, count in tally.sunk.items():
        if unit.side is side:
            kind = "air units" if unit.is_air else unit.kind.value.removesuffix("s") + "s"
            kinds[kind] = kinds.get(kind, 0.0) + count / tally.runs
    lost = [f"{mean:.1f} {kind}" for kind, mean in kinds.items() if mean >= LEAST_LOSS_LISTED]
    return listed(lost) if lost else "next to nothing"
