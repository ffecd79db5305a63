"""A lesson's file, in data/lessons: how its game begins, and what the coach says when."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tactical.core.datafiles import DATA, Model, read_model
from tactical.core.decision import Action
from tactical.core.sides import Side

FOLDER = DATA / "lessons"
LESSONS = ("campaign", "carrier", "plot")  # in the order that they are offered
Words = Annotated[tuple[str, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class WantedOrder(Model):
    """Matches the actions of a verb, for units whose names begin with `units`, and any `target`."""

    verb: str
    units: Words = ("",)
    target: str | None = None

    def covers(self, action: Action) -> bool:
        right_unit = action.verb == self.verb and action.unit.startswith(self.units)
        return right_unit and self.target in (None, action.target)


class When(Model):
    """The conditions under which a step applies. All that are given must hold."""

    deciding: bool = False  # a decision is open to the player
    topic: Words = ()  # the decision's topic is one of these
    open: WantedOrder | None = None  # such an order is among the decision's actions
    advised: str = ""  # the computer would give that verb, and any target named after it
    ordered: Words = ()  # on the sea plot, the player has himself drafted one of these verbs
    unordered: Words = ()  # or has drafted none of them
    happened: Words = ()  # an event of one of these kinds, since the player's last order
    never: Words = ()  # no event of these kinds in the whole game
    facts: dict[str, bool | str] = Field(default={})  # of such an event; true means not empty
    until: int | None = None  # the last turn
    found: bool | None = None  # in a carrier battle, an enemy group has been found
    flying: bool | None = None  # the player has taken an aircraft
    ended: bool = False  # the lesson's game has ended


class LessonStep(Model):
    """With no `task` it is a note, which is read once. A task stays while it can be done.

    Its words may hold {event} for what happened, and any fact of that event; {advised} for the
    computer's card or answer; and {unit} for the first that the open order is for.
    """

    part: str  # of the lesson; none, for a step that may come in any
    when: When
    text: str  # Markdown
    rule: str = ""
    point: Words = ()  # names of things on the screen: the first that is in sight is pointed at
    task: str = ""
    order: WantedOrder | None = None  # that the task is to give, and which must be open
    pick: str = ""  # the task, until that order's units are picked
    pick_at: Words = ()


class OpeningPosition(Model):
    """A turn of the campaign with a few of its units. The rest are left out of it."""

    turn: int
    scores: tuple[int, ...]  # after each earlier turn
    japan_holds: tuple[str, ...]  # besides what it began the war with
    no_flag: tuple[str, ...]
    units: dict[str, tuple[str, ...]]  # by place
    damage: dict[str, int]
    orders: tuple[str, ...]  # given before the player's first decision


class LessonOffer(Model):
    """Something to play next."""

    label: str
    about: str
    begins: Literal["lesson", "scenario", "campaign"]
    name: str = ""


class Lesson(Model):
    title: str
    about: str
    side: Side
    opponent: str
    seed: int  # of the first try
    berths: OpeningPosition | None = None
    scenario: str = ""
    parts: tuple[str, ...]
    steps: tuple[LessonStep, ...]  # the first that applies is shown
    closing: str
    offers: tuple[LessonOffer, ...]

    @model_validator(mode="after")
    def _steps_are_of_its_parts(self) -> Self:
        if strays := {step.part for step in self.steps} - {*self.parts, ""}:
            raise ValueError(f"{min(strays)} is not one of its parts")
        return self


@cache
def lesson_named(name: str) -> Lesson:
    return read_model(Lesson, FOLDER / f"{name}.toml")
