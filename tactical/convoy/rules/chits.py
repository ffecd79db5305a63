"""Convoy rule 12: event chits."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.convoy.events import ChitPlayed, ChitsDrawn
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ChitUse, CombatKind
from tactical.convoy.pieces import PlayedChit
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.reports import announce, tell
from tactical.convoy.schema import Chit
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.sides import Side
from tactical.core.topics import Topic

ROLLS: Final = [
    ChitUse.APPROACH,
    ChitUse.SHOT,
    ChitUse.ESCAPE,
]  # of a submarine's attack, in their order


def cup(game: ConvoyOperation, side: Side) -> dict[str, Chit]:
    """The chits that a side draws from in the present combat."""
    chits = game.charts.data.counters.chits
    if game.box.kind is CombatKind.SURFACE:
        return chits.surface
    return chits.raider if side is game.raider else chits.escort


def draw(game: ConvoyOperation, side: Side, count: int) -> None:
    names = [name for name, chit in cup(game, side).items() for _ in range(chit.copies)]
    hand = [names.pop(game.dice.roll(len(names)) - 1) for _ in range(min(count, len(names)))]
    game.staff(side).chits = hand
    tell(game, side, ChitsDrawn(hand.copy()))


def play(game: ConvoyOperation, side: Side, name: str, use: ChitUse) -> None:
    game.staff(side).chits.remove(name)
    modifier: int = cup(game, side)[name].uses[use]
    game.box.played.append(PlayedChit(side, name, use, modifier))
    played = ChitPlayed(side, name, use, modifier)
    if game.box.kind is CombatKind.SURFACE:  # the enemy sees it in the rolls
        tell(game, side, played)
    else:
        announce(game, played)


def playable(game: ConvoyOperation, side: Side, uses: list[ChitUse]) -> list[Offer]:
    offers = []
    for name in dict.fromkeys(game.staff(side).chits):
        fitting = tuple([use.value for use in uses if use in cup(game, side)[name].uses])
        offers += [Offer("play", name, fitting)] if fitting else []
    return offers


def play_all(actions: Actions) -> list[Action]:
    """Orders that play each chit on offer, on its first use."""
    return [Action(o.verb, o.unit, o.targets[0]) for o in actions.offers if o.verb == "play"]


@dataclass(frozen=True)
class PlayChits(ConvoyOrders):
    """The chance to play a chit before a roll of a submarine's attack. A chit that has no later use
    is played without asking."""

    use: ChitUse

    def topic(self) -> Topic:
        return Topic.PLAY_CHITS

    def rule(self) -> str:
        return "convoy rule 12"

    def prompt(self, game: ConvoyOperation) -> str:
        boat = game.ships[game.box.ships[0].ship].name
        return f"{boat} is about to roll for its {self.use}. Play your chit now, or keep it."

    def begin(self, game: ConvoyOperation) -> Decision | None:
        later = ROLLS[ROLLS.index(self.use) + 1 :]
        for name in game.staff(self.side).chits.copy():
            uses = cup(game, self.side)[name].uses
            if self.use in uses and not any(use in uses for use in later):
                play(game, self.side, name, self.use)
        return super().begin(game)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        return playable(game, self.side, [self.use])

    def remaining(self, game: ConvoyOperation, actions: Actions, taken: Action) -> list[Offer]:
        return self.offers(game)

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        return play_all(actions)

    def take(self, game: ConvoyOperation, action: Action) -> None:
        play(game, self.side, action.unit, self.use)
