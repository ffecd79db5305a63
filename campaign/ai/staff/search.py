"""The admiral's search: varies a plan, and plays each through to the enemy's best reply."""

from __future__ import annotations

from typing import Final

from campaign.ai.staff.allotment import Posting
from campaign.ai.staff.planning import Plan, Temper, plan_stage
from campaign.ai.staff.situation import AIR_UNITS, PATROLS, SWEEPS, Situation, stage_of
from tactical.core.dice import Dice, seeded
from tactical.core.sides import ALLIES, JAPAN, Side, enemy

MOODS: Final = [40, 60, 80, 100, 125, 160, 250]  # percentages of a temper


def best_plan(situation: Situation, stage: int, side: Side, trials: int, seed: int) -> Plan:
    weights, dice = situation.worth.weights, seeded(seed)
    best = plan_stage(situation, stage, side, Temper(weights, side), [])
    if trials == 0:
        return best
    most, seen = played_through(situation, best), [_signature(best)]
    for trial in range(trials):
        kept = _most_of(best, dice) if trial > trials // 4 else []
        plan = plan_stage(situation, stage, side, _mood(Temper(weights, side), dice), kept)
        if _signature(plan) not in seen:
            seen.append(_signature(plan))
            value = played_through(situation, plan)
            if value > most:
                best, most = plan, value
    return best


def played_through(situation: Situation, plan: Plan) -> int:
    """The turn's value to the planner, once both sides have made the rest of their moves."""
    situation = situation.copy()
    plan.carry_out(situation)
    other = situation.camp(enemy(plan.side))
    if other.may_patrol:
        _move(situation, PATROLS, enemy(plan.side))
    elif any(stage_of(mover) < SWEEPS for mover in other.reserves):
        _move(situation, AIR_UNITS, enemy(plan.side))
    for side in (JAPAN, ALLIES):
        if situation.camp(side).reserves:
            _move(situation, SWEEPS, side)
    return situation.value(plan.side)


def _move(situation: Situation, stage: int, side: Side) -> None:
    temper = Temper(situation.worth.weights, side)
    plan_stage(situation, stage, side, temper, []).carry_out(situation)


def _mood(temper: Temper, dice: Dice) -> Temper:
    temper.reserve = temper.reserve * _any_mood(dice) // 100
    temper.boldness = temper.boldness * _any_mood(dice) // 100
    temper.patrol = temper.patrol * _any_mood(dice) // 100
    temper.caution = min(100, temper.caution * _any_mood(dice) // 100)
    return temper


def _any_mood(dice: Dice) -> int:
    return MOODS[dice.roll(len(MOODS)) - 1]


def _most_of(plan: Plan, dice: Dice) -> list[Posting]:
    """The plan, less what it sends to a few areas."""
    if not plan.postings:
        return []
    picks = [plan.postings[dice.roll(len(plan.postings)) - 1] for _ in range(1 + dice.roll(2))]
    cleared = [posting.area for posting in picks]
    return [posting for posting in plan.postings if posting.area not in cleared]


def _signature(plan: Plan) -> list[int]:
    return sorted([posting.mover.pattern + posting.area for posting in plan.postings])
