"""Who holds each seat, and what the people have left to the computer."""

from typing import Literal

from pydantic import Field

from tactical.core.datafiles import Model
from tactical.core.sides import Side

HUMAN = "human"
Mode = Literal["command", "watch", "resolve"]
Policy = Literal["carriers", "ask", "command", "watch", "resolve"]


class SeatSettings(Model):
    player: str
    seed: int
    # How a person fights the battles that are handed over. With "carriers" he is asked only about
    # duels, and the rest are resolved.
    policy: Policy = "carriers"
    # These hold for the battle numbered `battle` alone.
    battle: int = -1
    mode: Mode = "command"
    helm_delegated: bool = False
    flying: tuple[str, ...] = ()
    # A stretch of the campaign that is left to the computer: a turn, or a phase of it.
    delegated_turn: int = 0
    delegated_phase: str = ""
    lesson: str = ""  # the one whose coach sits with him


class Seating(Model):
    seats: dict[Side, SeatSettings] = Field(min_length=2)

    def people(self) -> list[Side]:
        return [side for side, seat in self.seats.items() if seat.player == HUMAN]

    def changing(self, side: Side, **changes: object) -> "Seating":
        seat = SeatSettings.model_validate({**self.seats[side].model_dump(), **changes})
        return Seating(seats={**self.seats, side: seat})
