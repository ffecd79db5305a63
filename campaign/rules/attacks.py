"""Campaign rule 4: naming targets and rolling the board's dice."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.damage import disable, set_damage
from campaign.rules.events import AttackRolled
from campaign.rules.ports import send_homing_units_to_port
from campaign.rules.salvo import Salvo
from campaign.state.board import Unit
from campaign.state.fight import MAIN_BODY, Fight
from campaign.state.game import Campaign
from tactical.core.decision import Action, Actions, Offer
from tactical.core.steps import Orders, Step


def roll_attack(game: Campaign, attacker: Unit, target: Unit, by_air: bool, disables: bool) -> None:
    """Rolls one attacker's dice. The results wait in `game.engagement` for ApplyResults."""
    position, engagement = game.position, game.engagement
    salvo = Salvo(game.board.rules, noted=True)
    count = position.airstrike(attacker) if by_air else position.gunnery(attacker)
    has_bonus = attacker.airstrike_bonus if by_air else position.gunnery_bonus(attacker)
    bonus = salvo.bonus(has_bonus, target)
    salvo.throw(game.dice, count, bonus, target, position.at_sea(target))
    disabled = disables and salvo.disabled
    if salvo.damage:
        engagement.hits[target.id] = engagement.hits.get(target.id, 0) + salvo.damage
    if disabled and target.id not in engagement.disabled:
        engagement.disabled.append(target.id)
    game.announce(
        AttackRolled(attacker.name, target.name, salvo.rolls, bonus, salvo.hits, disabled)
    )


@dataclass(frozen=True)
class Attack(Orders):
    """A side names all its targets, then rolls. `game.orders` holds each attacker's target."""

    def attackers(self, game: Campaign) -> list[Unit]:
        raise NotImplementedError

    def targets(self, game: Campaign) -> list[Unit]:
        raise NotImplementedError

    def by_air(self) -> bool:
        return True

    def disables(self) -> bool:
        return True

    def rule(self) -> str:
        return "campaign rule 4"

    def offers(self, game: Campaign) -> list[Offer]:
        free = self.attackers(game)
        if game.orders:
            free = [unit for unit in free if unit.id not in game.orders]
        if not free:
            return []
        targets = tuple([unit.name for unit in self.targets(game)])
        return [Offer("aim", unit.name, targets) for unit in free] if targets else []

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        named = game.board.unit_named
        game.orders[named[action.unit].id] = named[action.target].id

    def close(self, game: Campaign) -> None:
        if not game.orders:
            return
        units = game.board.units
        for attacker, target in game.orders.items():
            roll_attack(game, units[attacker], units[target], self.by_air(), self.disables())
        game.orders = {}

    def refusal(self, game: Campaign, action: Action) -> str:
        unit = game.board.unit_named.get(action.unit)
        if action.verb == "aim" and unit is not None and unit.id in game.orders:
            return f"{unit.name} has its target, and each attacker takes only one"
        return ""


@dataclass(frozen=True)
class FightAttack(Attack):
    """An attack on units at sea, in a battle or a pursuit."""

    fight: Fight

    def where(self, game: Campaign) -> str:
        return fight_title(game, self.fight)


def fight_title(game: Campaign, fight: Fight) -> str:
    """The area's name, followed in a pursuit by the group that is pursued."""
    area = game.board.areas[fight.area].name
    return area if fight.group == MAIN_BODY else f"{area}, pursuit of group {fight.group}"


@dataclass(frozen=True)
class ApplyResults(Step):
    """Applies all the damage and disabling of an action at once. `cause` is noted for any loss."""

    cause: str

    def run(self, game: Campaign) -> None:
        engagement, units = game.engagement, game.board.units
        for index, damage in engagement.hits.items():
            set_damage(game, units[index], game.position.damage[index] + damage, self.cause)
        for index in engagement.disabled:
            disable(game, units[index])
        engagement.hits = {}
        engagement.disabled = []
        engagement.firing_carriers = []
        engagement.at_harbor = []
        send_homing_units_to_port(game)
