"""Campaign rule 4: the rounds of a battle, and of the pursuits that follow it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.attacks import fight_title
from campaign.rules.daylight import DayOrNight
from campaign.rules.events import RoundOpens, Stalemate
from campaign.rules.landings import landings
from campaign.rules.ports import to_port
from campaign.rules.retreat import Retreat, break_off, can_harm, flee, group_name, group_number
from campaign.rules.submarines import submarine_attacks
from campaign.state.fight import MAIN_BODY, Fight, first_round
from campaign.state.game import Campaign
from tactical.core.decision import Action, Offer
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.steps import Question, Step
from tactical.core.topics import Topic


def open_round(game: Campaign, fight: Fight) -> None:
    game.engagement.rounds += 1
    game.announce(RoundOpens(fight_title(game, fight), fight.round))


@dataclass(frozen=True)
class Round(Step):
    fight: Fight

    def run(self, game: Campaign) -> None:
        fight = self.fight
        if not game.contested(fight):
            return
        harmless = not can_harm(game, fight, JAPAN) and not can_harm(game, fight, ALLIES)
        if harmless or fight.round > game.board.rules.most_rounds:
            game.announce(Stalemate(fight_title(game, fight)))
            return
        open_round(game, fight)
        game.then_all(_round_steps(fight))


@cache
def _round_steps(fight: Fight) -> tuple[Step, ...]:
    return (
        DayOrNight(JAPAN, fight),
        *submarine_attacks(fight),
        Retreat(JAPAN, fight),
        Retreat(ALLIES, fight),
        *landings(fight.area),
        Round(fight.next_round()),
    )


@dataclass(frozen=True)
class PickPursuit(Question):
    area: int

    def topic(self) -> Topic:
        return Topic.PICK_PURSUIT

    def rule(self) -> str:
        return "campaign rule 4"

    def prompt(self, game: Campaign) -> str:
        return f"{game.board.areas[self.area].name}: which pursuit is fought next?"

    def offers(self, game: Campaign) -> list[Offer]:
        groups = range(MAIN_BODY + 1, game.engagement.groups + 1)
        return [
            Offer("fight", group_name(g))
            for g in groups
            if game.contested(first_round(self.area, g))
        ]

    def take(self, game: Campaign, action: Action) -> None:
        fleeing = game.engagement.retreated
        assert fleeing is not None
        game.then(PursuitRound(fleeing, first_round(self.area, group_number(action.unit))), self)


@dataclass(frozen=True)
class PursuitRound(Step):
    fleeing: Side
    fight: Fight

    def run(self, game: Campaign) -> None:
        fight = self.fight
        if not game.contested(fight):
            return
        if fight.round > game.board.rules.most_rounds:
            break_off(game, game.fighters(fight, self.fleeing))
            game.then(to_port(self.fleeing))
            return
        open_round(game, fight)
        game.then_all(_pursuit_steps(self.fleeing, fight))


@cache
def _pursuit_steps(fleeing: Side, fight: Fight) -> tuple[Step, ...]:
    return (
        DayOrNight(JAPAN, fight),
        *submarine_attacks(fight),
        FleeAgain(fleeing, fight),
        PursuitRound(fleeing, fight.next_round()),
    )


@dataclass(frozen=True)
class FleeAgain(Step):
    """After each round of a pursuit, the group may split again."""

    fleeing: Side
    fight: Fight

    def run(self, game: Campaign) -> None:
        flee(game, self.fight, self.fleeing, game.fighters(self.fight, enemy(self.fleeing)))
