"""Who holds each seat, and what each person has left to his staff."""

from typing import Literal

from pydantic import Field

from tactical.core.datafiles import Model
from tactical.core.sides import Side

HUMAN = "human"
Mode = Literal["command", "watch", "resolve"]
# How a person fights the battles that are handed over. With "carriers" he is asked only about
# duels, and the rest are resolved.
Policy = Literal["carriers", "ask", "command", "watch", "resolve"]
Routine = Literal[
    "order", "light", "targets", "stay", "chases", "ports", "helm", "guns", "searches", "box"
]
Task = Literal[
    "campaign",  # every decision on the chart, and the battles that he does not take over
    "battle",  # every decision in a battle, which is resolved unseen
    "watched battle",  # the same, but shown as it is fought
    "steering",  # the helm and scrambles
    "pilots",  # the staff's from the start; `kept` names the aircraft that he flies
    "idle steps",  # the staff's from the start; `kept` names kinds of battle in which he is asked
    "standing on",  # the quiet steps of a battle; `kept` names the matters that he has ordered
    Routine,
]


class Until(Model):
    """A delegation lasts while all that is given here holds. With nothing given, it lasts until it
    is taken back."""

    turn: int | None = None
    phase: str | None = None
    area: int | None = None  # the one being fought for
    battle: int | None = None  # by its number in the campaign; a single battle is 0
    news: int | None = None  # how many pieces of news the side has had in the battle


class Delegation(Model):
    """A task that a person has left to his staff."""

    task: Task
    until: Until = Until()
    kept: tuple[str, ...] = ()  # the part of the task that he keeps for himself


class SeatChoices(Model):
    """The settings of a seat that its person can change."""

    policy: Policy = "carriers"
    battle: int = -1  # the last battle for which it is settled how he fights
    delegated: tuple[Delegation, ...] = ()
    lesson: str = ""  # the lesson whose coach is shown
    plan: dict[str, str] = {}  # noqa: RUF012 - his last battle plan on the sea plot, by item


class SeatSettings(SeatChoices):
    player: str
    seed: int

    def choices(self) -> SeatChoices:
        return SeatChoices(**{name: getattr(self, name) for name in SeatChoices.model_fields})


class Seating(Model):
    seats: dict[Side, SeatSettings] = Field(min_length=2)

    def people(self) -> list[Side]:
        return [side for side, seat in self.seats.items() if seat.player == HUMAN]

    def with_choices(self, side: Side, choices: SeatChoices) -> "Seating":
        changes = {name: getattr(choices, name) for name in SeatChoices.model_fields}
        seat = self.seats[side].model_copy(update=changes)
        return Seating(seats={**self.seats, side: seat})
