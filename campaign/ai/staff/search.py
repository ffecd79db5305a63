"""The admiral's search: varies a plan, and plays each through to the enemy's best reply."""

from __future__ import annotations

from math import isqrt
from typing import Final

from campaign.ai.staff.allotment import ReserveAssignment
from campaign.ai.staff.dispositions import AIR_UNITS, PATROLS, SWEEPS, Dispositions, stage_of
from campaign.ai.staff.judge import PlanJudge
from campaign.ai.staff.plans import Priorities, StagePlan, plan_stage
from tactical.core.dice import Dice, seeded
from tactical.core.sides import ALLIES, JAPAN, Side, enemy

SCALES: Final = [40, 60, 80, 100, 125, 160, 250]  # percentages by which priorities are varied
QUICK_RUNS: Final = 48  # times that each battle is fought
CAREFUL_RUNS: Final = 128
FRESH_DICE: Final = 100  # added to the seed, beyond the area ids that the first look adds
FROM_SCRATCH_PERCENT: Final = 25  # of the trials; the rest start from the best plan so far


def best_plan(
    dispositions: Dispositions, stage: int, side: Side, work: int, seed: int
) -> StagePlan:
    """The best plan found. Half of the work tries variations, and half judges the best of them
    again."""
    first = plan_stage(dispositions, stage, side, Priorities(dispositions.worth.weights, side), [])
    if work < 2:
        return first
    breadth = max(2, isqrt(work // 2))
    plans = _variations(dispositions, first, work // 2, seed)[:breadth]
    if len(plans) == 1:
        return first
    judge = PlanJudge(dispositions, CAREFUL_RUNS, seed + FRESH_DICE)
    merits = [_merit(dispositions, plan, judge, breadth) for plan in plans]
    return plans[merits.index(max(merits))]


def _variations(
    dispositions: Dispositions, first: StagePlan, trials: int, seed: int
) -> list[StagePlan]:
    """Variations of a plan, best first. Each is planned in full with other priorities. Moving
    single units at random would find plans that score higher and play worse, by chancing on slips
    in the reply."""
    judge, dice = PlanJudge(dispositions, QUICK_RUNS, seed), seeded(seed)
    tried, seen = [(played_through(dispositions, first, judge, None), first)], [_signature(first)]
    for trial in range(trials):
        kept = _most_of(tried[0][1], dice) if trial > trials * FROM_SCRATCH_PERCENT // 100 else []
        priorities = _priorities(dispositions, first.side, dice)
        plan = plan_stage(dispositions, first.stage, first.side, priorities, kept)
        if _signature(plan) not in seen:
            seen.append(_signature(plan))
            tried.append((played_through(dispositions, plan, judge, None), plan))
            tried.sort(key=lambda each: -each[0])
    return [plan for _, plan in tried]


def _merit(dispositions: Dispositions, plan: StagePlan, judge: PlanJudge, replies: int) -> int:
    """The plan's merit against several varied replies, where the mean counts as much as the worst.
    Judging afresh removes the luck that put it among the best."""
    dice = seeded(judge.seed)
    values = [
        played_through(dispositions, plan, judge, dice if n else None) for n in range(replies)
    ]
    return sum(values) + replies * min(values)


def played_through(
    dispositions: Dispositions, plan: StagePlan, judge: PlanJudge, dice: Dice | None
) -> int:
    """The turn's value to the planner, once both sides have made the rest of their moves."""
    dispositions, foe = dispositions.copy(), enemy(plan.side)
    plan.carry_out(dispositions)
    other = dispositions.forces(foe)
    if other.may_patrol:
        _move(dispositions, PATROLS, foe, dice)
    elif any(stage_of(reserve) < SWEEPS for reserve in other.reserves):
        _move(dispositions, AIR_UNITS, foe, dice)
    for side in (JAPAN, ALLIES):
        if dispositions.forces(side).reserves:
            _move(dispositions, SWEEPS, side, dice if side is foe else None)
    return judge.value(dispositions, plan.side)


def _move(dispositions: Dispositions, stage: int, side: Side, dice: Dice | None) -> None:
    priorities = _priorities(dispositions, side, dice)
    plan_stage(dispositions, stage, side, priorities, []).carry_out(dispositions)


def _priorities(dispositions: Dispositions, side: Side, dice: Dice | None) -> Priorities:
    """The side's usual priorities or, given dice, a random variation of them."""
    priorities = Priorities(dispositions.worth.weights, side)
    if dice is None:
        return priorities
    priorities.reserve = priorities.reserve * _any_scale(dice) // 100
    priorities.boldness = priorities.boldness * _any_scale(dice) // 100
    priorities.patrol = priorities.patrol * _any_scale(dice) // 100
    priorities.caution = min(100, priorities.caution * _any_scale(dice) // 100)
    priorities.emphasis = [_any_scale(dice) for _ in dispositions.estimates]
    return priorities


def _any_scale(dice: Dice) -> int:
    return SCALES[dice.roll(len(SCALES)) - 1]


def _most_of(plan: StagePlan, dice: Dice) -> list[ReserveAssignment]:
    """The plan's postings, without those to two or three areas picked at random."""
    if not plan.postings:
        return []
    picks = [plan.postings[dice.roll(len(plan.postings)) - 1] for _ in range(1 + dice.roll(2))]
    cleared = [posting.area for posting in picks]
    return [posting for posting in plan.postings if posting.area not in cleared]


def _signature(plan: StagePlan) -> list[int]:
    return sorted([posting.reserve.pattern + posting.area for posting in plan.postings])
