"""The choice of targets, shared by the odds and by the play of the captain and the admiral."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.fleet import BattleUnit, SimulatedSide
from campaign.ai.odds.force import ONE_UNIT
from campaign.rules.night import LAST_RANK, screen_rank

if TYPE_CHECKING:
    from mypy_extensions import i64

OUT_OF_REACH: Final = LAST_RANK + 1
# The kinds of action. Those below AT_NIGHT are made by aircraft.
BY_DAY: Final = 0
RAID: Final = 1  # cannot disable
AT_NIGHT: Final = 2
TORPEDO: Final = 3
# Removing the enemy's fire saves a percentage of the attacker's worth, and of the flags at stake.
MENACE_TO_UNITS_PERCENT: Final = 50
MENACE_TO_FLAGS_PERCENT: Final = 60
# A die's appeal is the worth that it can expect to destroy, times 2160.
HIT_APPEAL: Final = 10  # the chance of a hit, over the 36 parts that a hit's worth is counted in
DISABLE_APPEAL: Final = 360  # the chance of disabling
MARINES_IN_PORT_DIVISOR: Final = 4
SCREEN_APPEAL: Final = 3  # the multiple for a ship of the screen that must still be fired on
DISABLING_THROWS: Final = 5  # of 36, which disable a ship and do not sink it


class TargetPicker:
    """Picks the targets of one action, one attacker at a time."""

    def __init__(self) -> None:
        self.targets: list[BattleUnit] = []
        self.deepest: i64 = LAST_RANK  # the last screen rank that may be fired on
        self.spared: i64 = 0  # how many of that rank have no attacker yet
        self.screened = False
        self.disables = True
        self.patrol_percent: i64 = 100  # scales the extra appeal of a ship on patrol

    def begin(self, own: SimulatedSide, enemy: SimulatedSide, action: i64) -> None:
        """Start an action, by working out how much each target appeals to one die."""
        self.targets, self.disables = enemy.present, action != RAID
        self.screened = False
        force, stake = own.force, enemy.stake
        exposed: i64 = force.deck_worth + force.air_worth + force.screen_worth
        enemy_fire: i64 = enemy.force.strike() + enemy.force.gunfire // 2 + ONE_UNIT
        menace: i64 = MENACE_TO_UNITS_PERCENT * exposed // (force.size() + 1)
        menace += MENACE_TO_FLAGS_PERCENT * (own.stake.flag + stake.flag) // enemy_fire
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

    def _appraise(self, target: BattleUnit, part: i64) -> None:
        now = target.now
        sunk: i64 = now.worth + part
        wounds: i64 = sunk * 2 if target.unit.is_air else now.worth * 3 // 2
        hit: i64 = HIT_APPEAL * (6 * now.fatal * sunk + (6 - now.fatal) * wounds + 1)
        if target.unit.is_air:
            target.plain_appeal = target.bonus_appeal = hit
            return
        if target.unit.is_marines and not target.at_sea:
            hit //= MARINES_IN_PORT_DIVISOR
        disabled: i64 = DISABLE_APPEAL * part if self.disables and target.at_sea else 0
        target.plain_appeal, target.bonus_appeal = hit + disabled, 2 * hit + disabled

    def _uncover(self) -> None:
        """Open the next screen rank to fire once every ship of the present rank has an attacker."""
        while self.spared == 0 and self.deepest < LAST_RANK:
            self.deepest += 1
            for target in self.targets:
                if target.rank == self.deepest and not target.targeted:
                    self.spared += 1

    def pick(self, dice: i64, has_bonus: bool, guns_left: i64) -> BattleUnit | None:
        """Aim at the most appealing target in reach, and return it. If there are enough guns to
        pass the screen, each ship of the screen is given one first."""
        spreads = self.deepest == 0 and self.screened and guns_left > self.spared
        best: BattleUnit | None = None
        most: i64 = -1
        for target in self.targets:
            appeal = target.bonus_appeal if has_bonus else target.plain_appeal
            if spreads and not target.targeted:
                appeal *= SCREEN_APPEAL
            if appeal > most and target.rank <= self.deepest:
                best, most = target, appeal
        if best is not None:
            self.aim_at(best, dice, has_bonus)
        return best

    def aim_at(self, target: BattleUnit, dice: i64, has_bonus: bool) -> None:
        """Reduce the target's appeal by the chance that this attacker puts it out of the fight."""
        faces: i64 = target.now.fatal + 1
        if not target.unit.is_air:
            faces *= 2 if has_bonus else 1
            faces += DISABLING_THROWS if self.disables and target.at_sea else 0
        left: i64 = 1 << 10  # the chance that every die misses, in 1024ths
        for _ in range(dice):
            left = left * (36 - faces) // 36
        target.plain_appeal = target.plain_appeal * left >> 10
        target.bonus_appeal = target.bonus_appeal * left >> 10
        if not target.targeted:
            target.targeted = True
            if target.rank == self.deepest and self.spared:
                self.spared -= 1
                self._uncover()


def _part_in_battle(
    target: BattleUnit, own: SimulatedSide, enemy: SimulatedSide, menace: i64, flag: i64
) -> i64:
    """The worth of removing the target: its fire, its share of the flag, or the base that it would
    take."""
    if not target.at_sea:
        return 0
    if target.unit.is_marines:
        beaches = enemy.stake.beaches
        return beaches[0].prize + (flag if own.force.aloft else 0) if beaches else 0
    force = target.now.force
    fire: i64 = force.strike() * (2 if own.force.aloft else 1) + force.gunfire // 2
    return 1 + menace * fire // 100 + (flag if target.patrols else 0)


def dice_of(attacker: BattleUnit, fleet: SimulatedSide, action: i64) -> i64:
    if action < AT_NIGHT:
        return attacker.now.airstrike
    return attacker.now.gunnery if fleet.fires(attacker) else 0


def has_bonus(attacker: BattleUnit, action: i64) -> bool:
    return attacker.unit.airstrike_bonus if action < AT_NIGHT else attacker.now.gunnery_bonus


def count_guns(attackers: list[BattleUnit], fleet: SimulatedSide, action: i64) -> i64:
    count: i64 = 0
    for attacker in attackers:
        if dice_of(attacker, fleet, action):
            count += 1
    return count
