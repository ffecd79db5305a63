"""The messages between a seat and the program that holds its game, as pydantic models."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, TypeAdapter

from campaign.store.seating import SeatChoices
from tactical.core.datafiles import Model
from tactical.core.decision import Actions, Decision, Offer
from tactical.core.sides import Role, Side
from tactical.core.topics import Topic

ActionParts = tuple[str, str, str]  # its verb, unit and target
EventParts = tuple[str, dict[str, object], Side | None]  # its kind, facts and `secret_of`


class PlainRequest(Model):
    """A request with no arguments. "join" also asks for the game's data files."""

    request: Literal["join", "look", "undo", "redo", "battle events", "matters ordered by hand"]


class SubmitRequest(Model):
    request: Literal["submit"] = "submit"
    actions: list[ActionParts]


class ChooseRequest(Model):
    request: Literal["choose"] = "choose"
    choices: SeatChoices
    save_now: bool


class EventsRequest(Model):
    request: Literal["recent events"] = "recent events"
    commits: NonNegativeInt | None


class FinishedBattleRequest(Model):
    request: Literal["finished battle"] = "finished battle"
    number: NonNegativeInt


Request = PlainRequest | SubmitRequest | ChooseRequest | EventsRequest | FinishedBattleRequest
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="request")])


class DecisionMessage(Model):
    side: Side
    role: Role
    topic: Topic
    rule: str
    prompt: str
    offers: list[tuple[str, str, tuple[str, ...], bool]]  # verb, unit, targets and `required`
    has_done: bool

    @classmethod
    def of(cls, decision: Decision) -> Self:
        return cls(
            side=decision.side,
            role=decision.role,
            topic=decision.topic,
            rule=decision.rule,
            prompt=decision.prompt,
            offers=[(o.verb, o.unit, o.targets, o.required) for o in decision.actions.offers],
            has_done=decision.actions.has_done,
        )

    def decision(self) -> Decision:
        actions = Actions([Offer(*offer) for offer in self.offers], self.has_done)
        return Decision(self.side, self.role, self.topic, self.rule, self.prompt, actions)


class SnapshotMessage(Model):
    """The fields of a `Snapshot`, with the known game as JSON text."""

    side: Side
    known: str
    players: dict[Side, str]
    to_move: Side | None
    decision: DecisionMessage | None
    computer_is_next: bool
    can_undo: bool
    can_redo: bool
    seed: int
    choices: SeatChoices
    just_opened: bool


class Reply(Model):
    """The answer to any request. It has a snapshot if the request may have changed anything."""

    snapshot: SnapshotMessage | None = None
    data: tuple[str, str] | None = None  # the kind of game, and its data files as JSON text
    setup: tuple[str, str] | None = None  # a finished battle's kind, and its setup as JSON text
    events: list[EventParts] = Field(default=[])
    actions: list[ActionParts] = Field(default=[])
    matters: list[str] = Field(default=[])
    error: tuple[Literal["illegal action", "save", "other"], str] | None = None
