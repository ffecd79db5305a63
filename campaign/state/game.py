"""The campaign as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, TypeVar

from campaign.state.board import Board, Unit
from campaign.state.fight import MAIN_BODY, Engagement, Fight
from campaign.state.options import Options
from campaign.state.position import SUNK, Position
from campaign.state.vocabulary import vocabulary_of
from tactical.core.arguments import side_among, whole_number
from tactical.core.dice import derive_seed, seeded
from tactical.core.game import Battle, BattleView, Game, View, unit_status
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.vocabulary import Vocabulary

G = TypeVar("G", bound=Game)


@dataclass
class Campaign(Game):
    options: Options
    position: Position
    engagement: Engagement = field(default_factory=Engagement)
    # The orders given so far in the present step, by unit id. Each step says what the values are.
    orders: dict[int, int] = field(default_factory=dict)
    battle: Battle | None = None
    carrier_battles: int = 0
    night_battles: int = 0  # fought by the surface rules

    @property
    def board(self) -> Board:
        return self.position.board

    def game_data(self) -> Board:
        return self.position.board

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def battles(self) -> int:
        """How many tactical battles have begun, which is also the number of the present one."""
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
        return [unit for unit in self._present(fight, side) if self._is_in(fight, unit)]

    def contested(self, fight: Fight) -> bool:
        """Whether both sides have units in a battle or pursuit."""
        return self.has_fighters(fight, JAPAN) and self.has_fighters(fight, ALLIES)

    def has_fighters(self, fight: Fight, side: Side) -> bool:
        return any(self._is_in(fight, unit) for unit in self._present(fight, side))

    def _present(self, fight: Fight, side: Side) -> list[Unit]:
        return self.position.present(self.position.board.areas[fight.area], side)

    def _is_in(self, fight: Fight, unit: Unit) -> bool:
        groups = self.engagement.group
        group = groups.get(unit.id, MAIN_BODY) if groups else MAIN_BODY
        return group == fight.group and self.position.fights(unit)

    def view(self, side: object) -> CampaignView:
        viewer = side_among(side, self.sides)
        battle = None if self.battle is None else self.battle.view(viewer)
        known = self.copy()
        known.dice = seeded(0)
        known.actions_taken = 0
        known.battle = None if battle is None else battle.believed()
        return CampaignView(viewer, known, battle)

    def position_status(self, side: Side) -> dict[str, Any]:
        position, board = self.position, self.board
        holders = [None if holder is None else holder.value for holder in position.holder]
        plot = None if self.battle is None else self.battle.position_status(side).get("plot")
        return {
            **({"plot": plot} if plot else {}),
            "turn": self.turn,
            "phase": position.phase,
            "score": self.score,
            "result": self.result,
            "over": self.over,
            "in_battle": self.battle is not None,
            "areas": [{"name": area.name, "flag": holders[area.id]} for area in board.areas],
            "places": [{"name": place.name, "owner": holders[place.id]} for place in board.places],
            "units": [
                unit_status(
                    unit.name,
                    unit.side,
                    unit.kind,
                    position.where(unit),
                    position.damage[unit.id],
                    position.at[unit.id] == SUNK,
                )
                for unit in board.units
            ],
        }

    def decision_view(self) -> View:
        return super().decision_view() if self.battle is None else self.battle.decision_view()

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
    """The battle being fought: the game itself, or the one that a campaign is in, or None."""
    if isinstance(game, Campaign):
        return game.battle
    return game if isinstance(game, Battle) else None


def with_new_dice(game: G, seed: int) -> G:
    """A copy of the game whose future rolls, in any battle too, are unrelated to the original's."""
    copy = game.copy()
    copy.dice = seeded(derive_seed(seed, "branch"))
    if isinstance(copy, Campaign) and copy.battle is not None:
        copy.battle.dice = seeded(derive_seed(seed, "branch battle"))
    return copy


class CampaignView(View):
    """A side's view of the campaign, which hides only the dice and a battle's secrets. `battle` is
    the side's view of the battle in progress, if there is one."""

    def __init__(self, side: Side, known: Campaign, battle: BattleView | None) -> None:
        super().__init__(side)
        self.known = known
        self.battle = battle
        self.board = self.known.board
        self.position = self.known.position

    def __reduce__(self) -> tuple[Any, ...]:
        return CampaignView, (self.side, self.known, self.battle)

    def imagine(self, seed: object) -> Campaign:
        """A playable game made from this view alone, with fresh dice and guessed secrets."""
        game, number = self.known.copy(), whole_number(seed, "seed")
        game.dice = seeded(number)
        if self.battle is not None:
            game.battle = self.battle.imagine(derive_seed(number, "battle"))
        return game
