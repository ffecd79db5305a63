"""Runs a game at the window's pace: who is looking, and when the computer may move."""

import time
from collections.abc import Callable, Collection
from concurrent.futures import Future

from campaign.session import staff
from campaign.session.delegation import ROUTINE_TASKS
from campaign.session.seat import Seat
from campaign.session.seats import Commit, Seats
from campaign.session.views import Views
from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.window.app import App
from campaign.window.play.animation_queue import AnimationQueue
from campaign.window.play.battle_screen import needs_whole_log, screen_class_of
from campaign.window.play.draft_orders import DraftOrders
from tactical.core.decision import DONE, Action
from tactical.core.errors import SaveError, SeasError
from tactical.core.sides import Side
from tactical.core.topics import Topic

REMEMBERED_COMMITS = 40
SPARE = 0.005  # seconds of a frame


class Play:
    def __init__(self, app: App, seats: Seats) -> None:
        self.app, self.seats, self.people = app, seats, seats.people
        self.viewer: Side | None = self.people[0] if len(self.people) == 1 else None
        self._alone: Side | None = None  # who, of two people, has the screen to himself
        self.followed = next(iter(seats.players))  # the side whose plot an onlooker sees
        self.onlooker_watches = not isinstance(self.seat.known, Campaign)
        past = seats.recent_events(REMEMBERED_COMMITS, needs_whole_log(self.seat.known))
        self.animation_queue = AnimationQueue(past)
        if turn_so_far := seats.turn_so_far():
            self.animation_queue.retrace(*turn_so_far)
        self.draft: DraftOrders | None = None
        self.notice = self.news = ""
        self.trouble = ""  # why the game cannot be saved, which stops the computer
        self._thinking: Future[bytes] | None = None
        self._move: Commit | None = None  # the computer's, which is read but not yet saved
        self._staff_orders: list[Action] = []  # to be given in the next frame
        self._routines: tuple[str, ...] | None = None  # as the seats last had them from Settings
        self._log_lengths: list[int] = []  # before each order that may be undone
        self._log_lacks_secrets = bool(self.people) and not self.seat.over
        self._settle()

    @property
    def side(self) -> Side:
        """The side through whose eyes the game is seen."""
        return self.viewer or self.followed

    @property
    def seat(self) -> Seat:
        """That side's seat."""
        return self.seats[self.side]

    @property
    def curtain(self) -> Side | None:
        """The person who must be alone at the screen before more is shown."""
        if len(self.people) < 2 or self.seat.battle is None or self.seat.over:
            return None
        if draft := self.deciding:
            public = draft.decision.topic is Topic.HOW_TO_FIGHT
            return None if public or draft.decision.side is self._alone else draft.decision.side
        commanders = [side for side in self.people if self.seats[side].mode == "command"]
        return commanders[0] if commanders and self._alone is None and self.watching else None

    def raise_curtain(self, side: Side) -> None:
        self.viewer = self._alone = side
        self.notice = self.news = ""

    @property
    def watching(self) -> bool:
        """Whether a battle is shown as it is fought."""
        if not self.people:
            return self.onlooker_watches
        return any(self.seats[side].mode != "resolve" for side in self.people)

    @property
    def busy(self) -> bool:
        stalled = self.animation_queue.waits or bool(self.trouble) or self.curtain is not None
        return not stalled and (
            self.animation_queue.animation is not None
            or self.seats.computer_is_next
            or bool(self._staff_orders)
            or self._routines != self.app.settings.routines
        )

    def update(self, seconds: float) -> bool:
        """Lets time pass, and returns whether the picture has changed."""
        if not self.busy:
            return False
        playing = self.animation_queue.animation is not None
        self.animation_queue.play(seconds, self.app.settings.pace)
        answered = self._follow_the_computer()
        self._settle()
        if staff_moved := self.animation_queue.animation is None and bool(self._staff_orders):
            self.submit(self._staff_orders)
        return playing or answered or staff_moved

    def _follow_the_computer(self) -> bool:
        """Reads the computer's move, saves it, and asks for the next. In a large battle each of
        those takes all the time that a frame can spare. Returns whether a move was taken."""
        enough = time.perf_counter() + SPARE
        if self._thinking is not None and self._thinking.done():
            if not self.attempt(self._read_move):
                self.animation_queue.paused = True  # or it would fail for ever
            if time.perf_counter() > enough:
                return False
        move, self._move = self._move, None
        if move is not None:
            self.attempt(lambda: self._show_change(move))
        free = self._thinking is None and (move is None or time.perf_counter() < enough)
        if free and self.animation_queue.nearly_done and self.seats.computer_is_next:
            self._thinking = self.app.player.start(self.seats.computer_job())
        return move is not None

    def _read_move(self) -> None:
        assert self._thinking is not None
        thinking, self._thinking = self._thinking, None
        self._move = self.seats.prepare_move(thinking.result())

    def _show_change(self, change: Callable[[], object]) -> None:
        """Makes a change to the game, and queues the animations of what follows from it."""
        before, watching = self.seats.views(), self.watching
        involved = any(self.seats[side].delegated.has_hand_in_battle for side in self.people)
        change()
        after, events = self.seats.views(), self.seats.last_events
        self.animation_queue.add(before, events, after, self.side, self.viewer, watching, involved)
        self._remark_on(before)

    def _remark_on(self, before: Views) -> None:
        was, now = battle_of(before[self.side]), self.seat.battle
        if was is None:
            return
        if now is None or now.over:
            self.news = ""
        elif now.scenario() == was.scenario():
            self.news = screen_class_of(now).remark(was, now, self.seat.flying) or self.news

    def _settle(self, ask_staff: bool = True) -> None:
        """Once all that led to a person's decision has been shown, takes his staff's answer to it,
        or else sets it out for him."""
        if self.animation_queue.animation:
            return
        if self._log_lacks_secrets and self.seat.over:
            self._log_lacks_secrets = False
            self.attempt(lambda: self.animation_queue.reveal(self.seats.recent_events(None)))
        routines_changed = self._pass_on_routines()
        seat = self.seats.deciding
        if seat is None or self._staff_orders or (self.deciding and not routines_changed):
            return
        self._staff_orders = staff.staff_orders(seat) if ask_staff else []
        if self._staff_orders or self.deciding:
            return
        screen = screen_class_of(seat.battle)
        self.draft = DraftOrders(seat, self.draft, screen.proposed, screen.one_at_a_time)
        self.animation_queue.last = None
        if seat.battle is None or self.draft.decision.topic is Topic.HOW_TO_FIGHT:
            self.viewer, self._alone = seat.side, None

    def _pass_on_routines(self) -> bool:
        """Delegates the routines that are ticked in Settings. Returns whether they have changed."""
        if self._routines == self.app.settings.routines:
            return False
        self._routines, self._staff_orders = self.app.settings.routines, []
        for seat in (self.seats[side] for side in self.people):
            if seat.delegated.routines != set(self._routines).intersection(ROUTINE_TASKS):
                seat.choose(seat.delegated.with_routines(self._routines), save_now=False)
        return True

    # What a person does

    @property
    def deciding(self) -> DraftOrders | None:
        """The decision that is open now, if it is a person's."""
        fresh = self.draft is not None and self.draft.game is self.draft.seat.known
        return self.draft if fresh and self.animation_queue.animation is None else None

    def submit(self, actions: list[Action]) -> None:
        self.news = ""
        self._order(lambda: self.seats.viewer().submit(actions))

    def stand_on(self, draft: DraftOrders, kept: Collection[str]) -> None:
        """Gives the open step as it is drafted, and leaves the quiet ones after it to the staff."""
        if self.attempt(lambda: staff.stand_on(draft.seat, kept)):
            draft.given = draft.proposal or [DONE]

    def redo(self) -> None:
        self._order(self.seats.viewer().redo)

    def undo(self) -> None:
        """Takes back an order. The person is then asked, even in a step that he has delegated."""
        self._take_back()
        self._settle(ask_staff=False)

    def take_back_while(self, in_the_way: Callable[[AnyGame], bool]) -> list[list[Action]]:
        """Undoes orders so that one can be revised. Returns them, the earliest first."""
        taken: list[list[Action]] = []
        while self.seat.can_undo and in_the_way(self.seat.known) and not self.trouble:
            taken.insert(0, self._take_back())
        self._settle(ask_staff=False)
        return taken

    def _take_back(self) -> list[Action]:
        taken: list[Action] = []
        self._staff_orders = []
        if self.attempt(lambda: taken.extend(self.seats.viewer().undo())) and self._log_lengths:
            del self.animation_queue.log[self._log_lengths.pop() :]
        return taken

    def change_seats(self, change: Callable[[], object]) -> None:
        """Makes a change to what is delegated. The computer and the staff then think afresh."""
        self._thinking = self._move = self.draft = None
        self._staff_orders = []
        self.attempt(change)
        self._settle()

    def skip(self, everything: bool = False) -> None:
        if everything:
            self.animation_queue.skip_all()
        elif self.animation_queue.animation:
            self.animation_queue.skip()
        self._settle()

    def _order(self, give: Callable[[], object]) -> None:
        before, logged, self._staff_orders = self.seat.known, len(self.animation_queue.log), []
        if self.attempt(lambda: self._show_change(give)):
            can_undo = self.seats.viewer().can_undo
            self._log_lengths = [*self._log_lengths, logged] if can_undo else []
            if self.seat.known is before:  # it only said how to fight a battle
                self.draft = None
        self._settle()

    def attempt(self, change: Callable[[], object]) -> bool:
        """Makes a change, and returns whether it succeeded. If not, the person is told why."""
        try:
            change()
        except SaveError as error:
            self.trouble = str(error)
        except SeasError as error:
            self.notice = str(error)
        else:
            self.notice = self.trouble = ""
            return True
        return False
