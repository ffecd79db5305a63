"""Campaign rule 4: what one attacker's dice do."""

from __future__ import annotations

from campaign.state.board import Unit
from campaign.state.schema import RulesData
from tactical.core.dice import Dice


class Salvo:
    """Rolls an attacker's dice, and holds the result of the last throw. With `noted`, it also keeps
    each die, for the log."""

    def __init__(self, rules: RulesData, noted: bool = False) -> None:
        self.hits_on: int = rules.hits_on
        self.disables_on: int = rules.disables_on
        self.full_bonus: int = rules.bonus
        self.damage_ashore: int = rules.damage_to_marines_ashore
        self.noted = noted
        self.rolls: list[int] = []
        self.hits: list[int] = []
        self.damage = 0
        self.disabled = False

    def bonus(self, has_bonus: bool, target: Unit) -> int:
        return self.full_bonus if has_bonus and not target.is_air else 0

    def throw(self, dice: Dice, count: int, bonus: int, target: Unit, at_sea: bool) -> None:
        """Rolls all the attacker's dice, and then one more for the damage of each hit."""
        hits, disabled, total = 0, False, 0
        for _ in range(count):
            roll = dice.d6()
            if roll + bonus >= self.hits_on:
                hits += 1
            elif roll + bonus >= self.disables_on:
                disabled = True
            if self.noted:
                self.rolls.append(roll)
        for _ in range(hits):
            damage = self.damage_ashore if target.is_marines and not at_sea else dice.d6()
            total += damage
            if self.noted:
                self.hits.append(damage)
        self.damage = total
        self.disabled = disabled and at_sea and not target.is_air
