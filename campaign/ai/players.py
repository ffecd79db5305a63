"""The computer players, by name, and the loop that lets them play."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from campaign.ai.cadet.choices import choose_on_chart
from campaign.ai.schema import Level, opponents
from campaign.ai.staff.choices import plan_on_chart
from campaign.state.game import Campaign, CampaignView
from tactical.core.arguments import expect, whole_number
from tactical.core.decision import Action, Decision
from tactical.core.dice import derive_seed
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.game import Game, View
from tactical.core.names import look_up
from tactical.core.sides import ALLIES, Side
from tactical.resolvers import resolver


class Player:
    def choose(self, view: object, decision: object, seed: object) -> list[Action]:
        """Check the arguments, and return one or more actions to be applied in order."""
        seen = expect(view, View, "a view, from game.view(side)")
        asked = expect(decision, Decision, "a decision, from game.decision()")
        if seen.side is not asked.side:
            raise SeasError("The view must be that of the side that is to decide.")
        return self.decide(seen, asked, whole_number(seed, "seed"))

    def decide(self, view: View, decision: Decision, seed: int) -> list[Action]:
        """Return the actions, without checking the arguments."""
        raise NotImplementedError

    def look(self, game: Game, decision: Decision) -> View:
        """The view that this player needs for the decision."""
        return game.decision_view()


class RandomPlayer(Player):
    def decide(self, view: View, decision: Decision, seed: int) -> list[Action]:
        return [decision.actions.at(seed % len(decision.actions))]

    def look(self, game: Game, decision: Decision) -> View:
        return View(decision.side)  # a random choice needs no position


class Cadet(Player):
    def __init__(self, rank: str = "cadet") -> None:
        self.rank = rank

    def decide(self, view: View, decision: Decision, seed: int) -> list[Action]:
        if not isinstance(view, CampaignView):
            return resolver(view.game()).command(view, decision, self.rank, seed)
        if view.battle is not None:
            return self.decide(view.battle, decision, seed)
        return self.on_chart(view.known, decision, seed)

    def on_chart(self, game: Campaign, decision: Decision, seed: int) -> list[Action]:
        return choose_on_chart(game, decision)


class Officer(Cadet):
    """A captain or an admiral. Its level defaults to the one that the data gives its rank."""

    def __init__(self, rank: str, level: Level | None = None) -> None:
        super().__init__(rank)
        self.level = level

    def on_chart(self, game: Campaign, decision: Decision, seed: int) -> list[Action]:
        return plan_on_chart(game, decision, self.level or getattr(opponents(), self.rank), seed)


PLAYERS: Final[dict[str, Player]] = {
    "random": RandomPlayer(),
    "cadet": Cadet(),
    "captain": Officer("captain"),
    "admiral": Officer("admiral"),
}
DEFAULT_OPPONENT: Final = "captain"
STAND_IN: Final = "captain"  # plays whatever a person leaves to the computer


def computer(name: str) -> Player:
    return PLAYERS[look_up(name, list(PLAYERS), "computer player named")]


def seat_seed(game_seed: int, side: Side) -> int:
    return derive_seed(game_seed, f"seat {side.value}")


def decision_seed(game: Game, seed: int) -> int:
    """The seed for a player's answer to the present decision, given its seat's seed."""
    return derive_seed(seed, str(game.actions_taken))


def think(game: Game, player: Player, seed: int) -> list[Action]:
    """A player's answer to the present decision, given its seat's seed."""
    decision = game.decision()
    assert decision is not None
    return player.decide(player.look(game, decision), decision, decision_seed(game, seed))


def play_out(game: Game, japan: str = "cadet", allies: str = "cadet", seed: int = 0) -> None:
    """Let two computer players, given by name, finish a game."""
    play_between(game, computer(japan), computer(allies), seed)


def play_between(
    game: Game,
    japan: Player,
    allies: Player,
    seed: int,
    watch: Callable[[list[Event]], None] | None = None,
) -> None:
    """Let two players finish a game. `watch` is called with the events of each action."""
    players = [japan, allies]
    seeds = [seat_seed(seed, side) for side in game.sides]
    while (decision := game.decision()) is not None:
        seat = 1 if decision.side is ALLIES else 0
        for action in think(game, players[seat], seeds[seat]):
            events = game.apply(action)
            if watch is not None and events:
                watch(events)
