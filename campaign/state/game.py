"""The campaign as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from campaign.state.board import Board, Unit
from campaign.state.fight import MAIN_BODY, Engagement, Fight
from campaign.state.position import Position
from campaign.state.schema import Options
from campaign.state.vocabulary import vocabulary_of
from tactical.core.dice import derive_seed, seeded
from tactical.core.game import Battle, BattleSight, Game, View
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.vocabulary import Vocabulary

SHORT_KINDS: Final = {"carrier": "CV", "battleship": "BB", "cruiser": "CA", "submarine": "sub"}


@dataclass
class Campaign(Game):
    options: Options
    position: Position
    engagement: Engagement = field(default_factory=Engagement)
    # The orders given so far in the present step, by unit id. Each step says what the values are.
    orders: dict[int, int] = field(default_factory=dict)
    battle: Battle | None = None
    carrier_battles: int = 0
    night_battles: int = 0  # those handed to the surface rules

    @property
    def board(self) -> Board:
        return self.position.board

    def fixture(self) -> Board:
        return self.position.board

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def battles(self) -> int:
        """How many have been handed over, of either kind. It is the number of the present one."""
        return self.carrier_battles + self.night_battles

    @property
    def score(self) -> int:
        """Japan's lead, before the bid."""
        return self.position.score

    @property
    def result(self) -> float:
        """Japan's lead, after the bid."""
        bid: float = self.options.bid
        return self.position.score - bid

    @property
    def winner(self) -> Side | None:
        """None until the game is over, and for a draw."""
        if not self.over or self.result == 0:
            return None
        return JAPAN if self.result > 0 else ALLIES

    def fighters(self, fight: Fight, side: Side) -> list[Unit]:
        """A side's units in a battle or pursuit."""
        group = self.engagement.group
        forces = self.position.forces(self.board.areas[fight.area], side)
        if not group and fight.group == MAIN_BODY:
            return forces
        return [unit for unit in forces if group.get(unit.id, MAIN_BODY) == fight.group]

    def contested(self, fight: Fight) -> bool:
        return bool(self.fighters(fight, JAPAN)) and bool(self.fighters(fight, ALLIES))

    def view(self, side: Side | str) -> CampaignView:
        return CampaignView(self, Side(side))

    def briefing(self) -> View:
        return super().briefing() if self.battle is None else self.battle.briefing()

    def vocabulary(self, side: Side) -> Vocabulary:
        if self.battle is not None:
            return self.battle.vocabulary(side)
        return vocabulary_of(self.position)

    def disclosures(self) -> list[int]:
        return [self.dice.rolled, *([] if self.battle is None else self.battle.disclosures())]

    def chapter(self) -> str:
        battle = "" if self.battle is None else self.battle.chapter()
        return f"{self.turn} {self.position.phase} {self.battles} {battle}"

    def __repr__(self) -> str:
        return f"<Campaign: turn {self.turn}, {self.position.phase}, score {self.score}>"


def battle_of(game: Game) -> Battle | None:
    """The game itself, or the battle that a campaign is in."""
    if isinstance(game, Campaign):
        return game.battle
    return game if isinstance(game, Battle) else None


class CampaignView(View):
    """The chart hides nothing but the dice. `battle` is the view of any battle."""

    def __init__(self, game: Campaign, side: Side) -> None:
        super().__init__(side)
        self.battle: BattleSight | None = None if game.battle is None else game.battle.view(side)
        self.known = game.copy()
        self.known.dice = seeded(0)
        self.known.actions_taken = 0
        self.known.battle = None if self.battle is None else self.battle.believed()
        self.board = self.known.board
        self.position = self.known.position

    def imagine(self, seed: int) -> Campaign:
        """A playable game made from this view alone, with fresh dice and guessed secrets."""
        game = self.known.copy()
        game.dice = seeded(seed)
        if self.battle is not None:
            game.battle = self.battle.imagine(derive_seed(seed, "battle"))
        return game
