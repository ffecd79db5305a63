"""Campaign rule 5: air raids on ports and bases."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.attacks import ApplyResults, Attack
from campaign.rules.events import RaidOpens
from campaign.state.board import Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Position
from tactical.core.sides import ALLIES, Side, enemy
from tactical.core.steps import Step
from tactical.core.topics import Topic


def raidable(game: Campaign, place: Place, side: Side) -> list[Unit]:
    """The side's units in the place that a raid can hit, which is all but submarines."""
    return [unit for unit in game.position.present(place, side) if not unit.is_submarine]


def open_to_raid(position: Position, place: Place, side: Side) -> bool:
    """Whether enemy carriers now at sea could still raid the side's units in the place this turn.
    The area that is being fought counts, since its raids follow its battle."""
    finished = position.fought[:-1]
    return position.phase in ("sweeps", "battles") and any(
        unit.is_carrier and position.airstrike(unit)
        for area in place.touches
        if area.id not in finished
        for unit in position.forces(area, enemy(side))
    )


def in_harbor(game: Campaign) -> list[Unit]:
    """Campaign rule 8: the Allied units in Pearl Harbor that a raid can hit."""
    return raidable(game, game.board.place_named[game.board.rules.surprise.harbor], ALLIES)


@dataclass(frozen=True)
class Raid(Attack):
    """One round of an air raid, with no return fire and no disabling."""

    area: int
    round: int

    def topic(self) -> Topic:
        return Topic.RAID

    def rule(self) -> str:
        return "campaign rule 5"

    def prompt(self, game: Campaign) -> str:
        area = game.board.areas[self.area].name
        return f"Air raid from {area}, round {self.round}: give each carrier a target."

    def disables(self) -> bool:
        return False

    def attackers(self, game: Campaign) -> list[Unit]:
        return [
            unit
            for unit in game.position.forces(game.board.areas[self.area], self.side)
            if unit.is_carrier
            and game.position.airstrike(unit)
            and unit.id not in game.engagement.pursued
        ]

    def targets(self, game: Campaign) -> list[Unit]:
        places = game.board.areas[self.area].places
        return [unit for place in places for unit in raidable(game, place, enemy(self.side))]

    def close(self, game: Campaign) -> None:
        if game.orders:
            area = game.board.areas[self.area].name
            game.announce(RaidOpens(self.side, area, self.round))
            super().close(game)
            game.then(ApplyResults("air raid"))


@dataclass(frozen=True)
class Raids(Step):
    """The side makes its rounds of air raids, if the enemy has no forces left in the area."""

    side: Side
    area: int

    def run(self, game: Campaign) -> None:
        if not game.position.forces(game.board.areas[self.area], enemy(self.side)):
            game.then_all(_raid_rounds(self.side, self.area, game.board.rules.raid_rounds))


@cache
def _raid_rounds(side: Side, area: int, rounds: int) -> tuple[Step, ...]:
    return tuple([Raid(side, area, number) for number in range(1, rounds + 1)])
