"""A seat that reaches its game only by messages of JSON, and the end that answers them."""

from collections.abc import Callable, Iterable, Sequence

from pydantic import ValidationError

from campaign.session.messages import (
    REQUEST,
    ActionParts,
    ChooseRequest,
    DecisionMessage,
    EventParts,
    EventsRequest,
    FinishedBattleRequest,
    PlainRequest,
    Reply,
    Request,
    SnapshotMessage,
    SubmitRequest,
)
from campaign.session.seat import Seat, Snapshot
from campaign.store.finished import FinishedBattle, finished_battle
from campaign.store.games import decode_game, read_data, write_data
from campaign.store.seating import SeatChoices
from tactical.core.codec import encode
from tactical.core.datafiles import explain
from tactical.core.decision import Action
from tactical.core.errors import DataError, IllegalActionError, SaveError, SeasError
from tactical.core.events import Event, event_from
from tactical.resolvers import GAMES, resolver

ERRORS = {"illegal action": IllegalActionError, "save": SaveError, "other": SeasError}


class JsonSeat(Seat):
    """`send` takes a request to `answer`, wherever that runs, and returns its reply."""

    def __init__(self, send: Callable[[str], str]) -> None:
        self._send = send
        joined = self._exchange(PlainRequest(request="join"))
        if joined.data is None or joined.snapshot is None:
            raise DataError("The reply to joining holds no game.")
        self._data = read_data(*joined.data)
        self._known_text = ""
        self._take(joined.snapshot)

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshot

    def refresh(self) -> None:
        """Fetches the snapshot again, as is needed once the other side has moved."""
        self._ask(PlainRequest(request="look"))

    def recent_events(self, commits: int | None) -> list[Event]:
        return _events(self._ask(EventsRequest(commits=commits)))

    def submit(self, actions: Sequence[Action]) -> list[Event]:
        return _events(self._ask(SubmitRequest(actions=_action_parts(actions))))

    def undo(self) -> list[Action]:
        return [Action(*parts) for parts in self._ask(PlainRequest(request="undo")).actions]

    def redo(self) -> list[Event]:
        return _events(self._ask(PlainRequest(request="redo")))

    def choose(self, choices: SeatChoices, save_now: bool = True) -> None:
        self._ask(ChooseRequest(choices=choices, save_now=save_now))

    def battle_events(self) -> list[Event]:
        return _events(self._ask(PlainRequest(request="battle events")))

    def finished_battle(self, number: int) -> FinishedBattle | None:
        reply = self._ask(FinishedBattleRequest(number=number))
        if reply.setup is None:
            return None
        game, text = reply.setup
        if game not in GAMES:
            raise DataError("A reply has a battle of an unknown kind.")
        try:
            setup = resolver(game).setup.model_validate_json(text)
        except ValidationError as error:
            raise DataError(f"A reply has a setup that cannot be read: {explain(error)}") from None
        return finished_battle(setup, _events(reply))

    def matters_ordered_by_hand(self) -> set[str]:
        return set(self._ask(PlainRequest(request="matters ordered by hand")).matters)

    def _ask(self, request: Request) -> Reply:
        reply = self._exchange(request)
        if reply.snapshot is not None:
            self._take(reply.snapshot)
        return reply

    def _exchange(self, request: Request) -> Reply:
        try:
            reply = Reply.model_validate_json(self._send(request.model_dump_json()))
        except ValidationError as error:
            raise DataError(f"A reply cannot be read: {explain(error)}") from None
        if reply.error is not None:
            kind, message = reply.error
            raise ERRORS[kind](message)
        return reply

    def _take(self, message: SnapshotMessage) -> None:
        unchanged = self._known_text and message.known == self._known_text
        known = self.known if unchanged else decode_game(self._data, message.known)
        decision = message.decision.decision() if message.decision else None
        self._snapshot = Snapshot(**{**dict(message), "known": known, "decision": decision})
        self._known_text = message.known


def answer(seat: Seat, request: str) -> str:
    """Carries out a `JsonSeat`'s request at the seat that it stands for, and returns the reply. A
    request that is malformed or refused changes nothing, and its reply says why."""
    try:
        reply = _carry_out(seat, REQUEST.validate_json(request))
    except ValidationError as error:
        reply = Reply(error=("other", f"That request cannot be read: {explain(error)}"))
    except IllegalActionError as error:
        reply = Reply(error=("illegal action", str(error)))
    except SeasError as error:
        reply = Reply(error=("save" if isinstance(error, SaveError) else "other", str(error)))
    return reply.model_dump_json(exclude_defaults=True)


def _carry_out(seat: Seat, request: Request) -> Reply:
    match request:
        case EventsRequest(commits=commits):
            return Reply(events=_event_parts(seat.recent_events(commits)))
        case FinishedBattleRequest(number=number):
            return _battle_reply(seat.finished_battle(number))
        case PlainRequest(request="battle events"):
            return Reply(events=_event_parts(seat.battle_events()))
        case PlainRequest(request="matters ordered by hand"):
            return Reply(matters=sorted(seat.matters_ordered_by_hand()))
        case PlainRequest(request="join"):
            return Reply(data=write_data(seat.known), snapshot=_snapshot_message(seat))
        case PlainRequest(request="undo"):
            return Reply(actions=_action_parts(seat.undo()), snapshot=_snapshot_message(seat))
        case PlainRequest(request="redo"):
            return Reply(events=_event_parts(seat.redo()), snapshot=_snapshot_message(seat))
        case SubmitRequest(actions=actions):
            events = seat.submit([Action(*parts) for parts in actions])
            return Reply(events=_event_parts(events), snapshot=_snapshot_message(seat))
        case ChooseRequest(choices=choices, save_now=save_now):
            seat.choose(choices, save_now)
    return Reply(snapshot=_snapshot_message(seat))


def _battle_reply(battle: FinishedBattle | None) -> Reply:
    if battle is None:
        return Reply()
    setup = battle.setup.game, battle.setup.model_dump_json()
    return Reply(setup=setup, events=_event_parts([*battle.events, *battle.aftermath]))


def _snapshot_message(seat: Seat) -> SnapshotMessage:
    fields = {name: getattr(seat.snapshot, name) for name in SnapshotMessage.model_fields}
    decision = DecisionMessage.of(seat.decision) if seat.decision else None
    return SnapshotMessage(**{**fields, "known": encode(seat.known), "decision": decision})


def _action_parts(actions: Iterable[Action]) -> list[ActionParts]:
    return [(action.verb, action.unit, action.target) for action in actions]


def _event_parts(events: Iterable[Event]) -> list[EventParts]:
    return [(event.kind, event.facts, event.secret_of) for event in events]


def _events(reply: Reply) -> list[Event]:
    try:
        return [event_from(*parts) for parts in reply.events]
    except ValueError as error:
        raise DataError(f"A reply has an event that cannot be read: {error}") from None
