"""Which target each attacker takes: the same in the odds as in the captain's and admiral's play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.fleet import Combatant, Fleet
from campaign.rules.night import LAST_RANK, screen_rank

if TYPE_CHECKING:
    from mypy_extensions import i64

OUT_OF_REACH: Final = LAST_RANK + 1
# The kinds of action: those of aircraft, and then the rest.
BY_DAY: Final = 0
UNANSWERED: Final = 1  # a raid, which cannot disable
AT_NIGHT: Final = 2
FROM_BELOW: Final = 3  # a submarine's shot


class Sights:
    """Hands out the targets of one action, one attacker at a time."""

    def __init__(self) -> None:
        self.targets: list[Combatant] = []
        self.deepest: i64 = LAST_RANK  # the rank that may be fired on
        self.spared: i64 = 0  # how many of that rank have no attacker yet
        self.screened = False
        self.disables = True
        self.patrol_percent: i64 = 100  # of the appeal of a ship's being on patrol

    def train(self, own: Fleet, enemy: Fleet, action: i64) -> None:
        """Weighs what one die would do to each target: to its worth, and to the battle."""
        self.targets, self.disables = enemy.present, action != UNANSWERED
        self.screened = False
        force, stake = own.force, enemy.stake
        exposed: i64 = force.deck_worth + force.air_worth + force.screen_worth
        menace: i64 = 50 * exposed // (force.size() + 1) + 60 * (own.stake.flag + stake.flag) // (
            enemy.force.strike() + enemy.force.gunfire // 2 + 100
        )
        flag: i64 = stake.flag // enemy.holders if enemy.holders else 0
        for target in self.targets:
            target.targeted, target.rank = False, 0
            if target.unit.is_air and action >= AT_NIGHT:
                target.rank = OUT_OF_REACH
            elif action == AT_NIGHT:
                target.rank = screen_rank(target.unit, enemy.fires(target))
                self.screened = self.screened or target.rank > 0
            share = flag * self.patrol_percent // 100 if target.unit.is_ship else flag
            self._appraise(target, _part_in_battle(target, own, enemy, menace, share))
        self.deepest, self.spared = -1 if self.screened else LAST_RANK, 0
        self._uncover()

    def _appraise(self, target: Combatant, part: i64) -> None:
        now = target.now
        sunk: i64 = now.worth + part
        wounds: i64 = sunk * 2 if target.unit.is_air else now.worth * 3 // 2
        hit: i64 = 10 * (6 * now.fatal * sunk + (6 - now.fatal) * wounds) + 10
        if target.unit.is_air:
            target.plain_appeal = target.bonus_appeal = hit
            return
        if target.unit.is_marines and not target.at_sea:
            hit //= 4
        disabled: i64 = 360 * part if self.disables and target.at_sea else 0
        target.plain_appeal, target.bonus_appeal = hit + disabled, 2 * hit + disabled

    def _uncover(self) -> None:
        while self.spared == 0 and self.deepest < LAST_RANK:
            self.deepest += 1
            for target in self.targets:
                if target.rank == self.deepest and not target.targeted:
                    self.spared += 1

    def pick(self, dice: i64, has_bonus: bool, guns_left: i64) -> Combatant | None:
        """With guns enough to reach what lies behind a screen, each of its ships gets one."""
        spreads = self.deepest == 0 and self.screened and guns_left > self.spared
        best: Combatant | None = None
        most: i64 = -1
        for target in self.targets:
            appeal = target.bonus_appeal if has_bonus else target.plain_appeal
            if spreads and not target.targeted:
                appeal *= 3
            if appeal > most and target.rank <= self.deepest:
                best, most = target, appeal
        if best is not None:
            self.aim_at(best, dice, has_bonus)
        return best

    def aim_at(self, target: Combatant, dice: i64, has_bonus: bool) -> None:
        """A target appeals less by the chance that this attacker will see to it."""
        faces: i64 = target.now.fatal + 1
        if not target.unit.is_air:
            faces = faces * (2 if has_bonus else 1) + (5 if self.disables and target.at_sea else 0)
        left: i64 = 1024
        for _ in range(dice):
            left = left * (36 - faces) // 36
        target.plain_appeal = target.plain_appeal * left >> 10
        target.bonus_appeal = target.bonus_appeal * left >> 10
        if not target.targeted:
            target.targeted = True
            if target.rank == self.deepest and self.spared:
                self.spared -= 1
                self._uncover()


def _part_in_battle(target: Combatant, own: Fleet, enemy: Fleet, menace: i64, flag: i64) -> i64:
    """What its absence is worth: its fire, its share of the flag, or the base it would take."""
    if not target.at_sea:
        return 0
    if target.unit.is_marines:
        beaches = enemy.stake.beaches
        return beaches[0].prize + (flag if own.force.aloft else 0) if beaches else 0
    force = target.now.force
    fire: i64 = force.strike() * (2 if own.force.aloft else 1) + force.gunfire // 2
    return 1 + menace * fire // 100 + (flag if target.patrols else 0)


def dice_of(attacker: Combatant, fleet: Fleet, action: i64) -> i64:
    if action < AT_NIGHT:
        return attacker.now.airstrike
    return attacker.now.gunnery if fleet.fires(attacker) else 0


def has_bonus(attacker: Combatant, action: i64) -> bool:
    return attacker.unit.airstrike_bonus if action < AT_NIGHT else attacker.now.gunnery_bonus


def count_guns(attackers: list[Combatant], fleet: Fleet, action: i64) -> i64:
    count: i64 = 0
    for attacker in attackers:
        if dice_of(attacker, fleet, action):
            count += 1
    return count
