"""The odds that a player is shown, from that player's view alone."""

from __future__ import annotations

from typing import Final

from campaign.ai.odds.skirmish import Skirmish, skirmish_in
from campaign.ai.odds.tally import Tally, fought
from campaign.ai.odds.worth import Worth, worth_in
from campaign.ai.openings import fought_by_surprise, has_surprise
from campaign.ai.schema import opponents
from campaign.ai.staff.fighting import answered
from campaign.ai.wording import NO_BATTLE, Forecast, certainty, chance, losses
from campaign.rules.daylight import DayOrNight
from campaign.rules.movement import Sailing
from campaign.rules.retreat import Retreat
from campaign.rules.surprise import StayOffHawaii
from campaign.state.fight import MAIN_BODY, Fight
from campaign.state.game import Campaign
from tactical.core.decision import Action
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic

WORK: Final = 120_000  # battles, times the units in them
MOST_RUNS: Final = 10_000
SEED: Final = 1
TITLES: Final = {"day": "By day", "night": "At night", "stay": "Stay", "retreat": Topic.RETREAT}


def forecast(
    game: Campaign, side: Side, area: str, actions: list[Action], work: int = WORK
) -> Forecast:
    """If these actions are taken, and the area is then fought out with what is there."""
    imagined = game.view(side).imagine(SEED)
    for action in actions:
        imagined.apply(action)
    where = imagined.board.area(area)
    skirmish = skirmish_in(imagined, Fight(where.id), _worth(imagined))
    if has_surprise(imagined, where):
        tally = fought_by_surprise(imagined, where, max(4, work // 2500), SEED)
    else:
        tally = fought(_with_speed_rolls(imagined, skirmish), _runs(skirmish, work), SEED)
    return _report(where.name, side, tally, skirmish, True)


def compare(game: Campaign, work: int = WORK) -> list[Forecast]:
    """One for each answer to a choice of day or night, or of staying or retreating."""
    decision, step = game.decision(), None if game.over else game.choice()
    if decision is None or not isinstance(step, (DayOrNight, Retreat, StayOffHawaii)):
        return []
    known = game.view(decision.side).known
    skirmish = skirmish_in(known, step.fight, _worth(known))
    runs, forecasts = _runs(skirmish, work // 2), []
    for action in decision.actions:
        tally = fought(answered(skirmish, step, action.verb), runs, SEED)
        for_area = step.fight.group == MAIN_BODY
        forecasts.append(_report(TITLES[action.verb], decision.side, tally, skirmish, for_area))
        if step.fight.over_harbor and action.verb != "retreat":
            forecasts[-1].notes.append("Further strikes on the harbor are not counted.")
    return forecasts


def _worth(game: Campaign) -> Worth:
    return worth_in(game, opponents().admiral.weights)


def _runs(skirmish: Skirmish, work: int) -> int:
    return max(10, min(MOST_RUNS, work // (4 + len(skirmish.japan.all) + len(skirmish.allies.all))))


def _with_speed_rolls(game: Campaign, skirmish: Skirmish) -> Skirmish:
    """Ships that have their orders may yet fail to arrive."""
    step = None if game.over else game.choice()
    if isinstance(step, Sailing):
        rolling = step.must_roll(game)
        for ship in skirmish.fleet(step.side).all:
            ship.must_roll = ship.unit in rolling
    return skirmish


def _report(title: str, side: Side, tally: Tally, skirmish: Skirmish, for_area: bool) -> Forecast:
    runs, other = tally.runs, enemy(side)
    carriers = any(unit.is_carrier for unit in tally.sunk)
    opposed = all(any(unit.side is each for unit in tally.sunk) for each in (side, other))
    flown = skirmish.flown and carriers and opposed
    doubt: float = opponents().resolver.doubt / 100 if flown else 0.0
    counts = [("You hold the area", tally.holds[side]), ("The enemy holds it", tally.holds[other])]
    if opposed and not tally.holds[side]:
        counts.append(("You drive the enemy off", tally.remains[side]))
    counts += [(f"{base.name} falls", count) for base, count in tally.falls.items()]
    if not for_area:
        counts = [(f"{unit.name} is sunk", count) for unit, count in tally.sunk.items()]
        counts = sorted(counts, key=lambda pair: -pair[1])[:3]
    notes = [
        losses("You lose", side, tally.sunk, runs),
        losses("The enemy loses", other, tally.sunk, runs),
    ]
    chances = [
        chance(label, count, runs, doubt)
        if opposed or count % runs
        else certainty(label, count > 0)
        for label, count in counts
    ]
    return Forecast(title, chances, notes if opposed else [NO_BATTLE])
