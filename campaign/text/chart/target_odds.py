"""The exact chances of what the dice now aimed at each target would do to it."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from campaign.rules.attacks import Attack
from campaign.rules.damage import is_destroyed
from campaign.rules.salvo import Salvo
from campaign.state.board import Unit
from campaign.state.game import Campaign
from tactical.core.dice import scripted

FACES = range(1, 7)
LEAST_SHOWN = 0.005  # a smaller chance would be shown as 0%
Outcomes = dict[tuple[int, bool], float]  # the chance of each (damage, disabled)


class TargetOdds(NamedTuple):
    destroyed: float
    disabled: float  # and not destroyed

    def sentence(self) -> str:
        return (
            f"The dice aimed at it have a {self.destroyed:.0%} chance to destroy it, and "
            f"{self.disabled:.0%} more to send it back to port."
        )

    def label(self, target: Unit, word_for_disabled: str) -> str:
        """Both chances in a few words, such as "sunk 40%, disabled 12%"."""
        words = f"{'sunk' if target.is_ship else 'destroyed'} {self.destroyed:.0%}"
        if self.disabled < LEAST_SHOWN:
            return words
        return f"{words}, {word_for_disabled} {self.disabled:.0%}"


def target_odds(game: Campaign, step: Attack, aims: dict[str, str]) -> dict[str, TargetOdds]:
    """The odds against each target, by its name. `aims` gives each attacker's target."""
    position, named = game.position, game.board.unit_named
    by_target: dict[str, Outcomes] = {}
    for name, aim in aims.items():
        attacker, target = named[name], named[aim]
        outcomes = by_target.get(aim, {(position.damage[target.id], False): 1.0})
        count = position.airstrike(attacker) if step.by_air() else position.gunnery(attacker)
        die = _one_die(game, step, attacker, target)
        for _ in range(count):
            outcomes = _after_die(outcomes, die, game, target)
        by_target[aim] = outcomes
    return {aim: _summed(outcomes, game, named[aim]) for aim, outcomes in by_target.items()}


def _one_die(game: Campaign, step: Attack, attacker: Unit, target: Unit) -> Outcomes:
    """The outcomes of one die, found by running the rule on every face of it and of its damage
    die."""
    salvo, position = Salvo(game.board.rules), game.position
    has_bonus = attacker.airstrike_bonus if step.by_air() else position.gunnery_bonus(attacker)
    bonus, at_sea = salvo.bonus(has_bonus, target), position.at_sea(target)
    outcomes: Outcomes = defaultdict(float)
    for faces in product(FACES, FACES):
        salvo.throw(scripted(*faces), 1, bonus, target, at_sea)
        outcomes[salvo.damage, salvo.disabled and step.disables()] += 1 / len(FACES) ** 2
    return outcomes


def _after_die(outcomes: Outcomes, die: Outcomes, game: Campaign, target: Unit) -> Outcomes:
    """The outcomes after one more die. A destroyed target takes no further damage."""
    both: Outcomes = defaultdict(float)
    for (damage, disabled), chance in outcomes.items():
        if is_destroyed(game.position, target, damage):
            both[damage, False] += chance
            continue
        for (more, disables), share in die.items():
            both[damage + more, disabled or disables] += chance * share
    return both


def _summed(outcomes: Outcomes, game: Campaign, target: Unit) -> TargetOdds:
    gone = [result for result in outcomes if is_destroyed(game.position, target, result[0])]
    return TargetOdds(
        sum(outcomes[result] for result in gone),
        sum(chance for result, chance in outcomes.items() if result[1] and result not in gone),
    )
