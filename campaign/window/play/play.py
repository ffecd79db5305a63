"""Runs a session at the window's pace: who is looking, and when the computer may move."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from campaign.session import Session
from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.store.save import Entry
from campaign.window.app import App
from campaign.window.play.animation_queue import AnimationQueue
from campaign.window.play.battle_screen import battle_screen_class, needs_whole_log
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.staff import Deputy, Staff
from campaign.window.play.stretch import Stretch, play_stretch
from tactical.core.decision import Action
from tactical.core.errors import SaveError, SeasError
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

REMEMBERED_COMMITS = 40
SPARE = 0.005  # seconds of a frame


class Play:
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session = app, session
        self.people = session.seating.people()
        self.viewer: Side | None = self.people[0] if len(self.people) == 1 else None
        self._alone: Side | None = None  # who, of two people, has the screen to himself
        self.followed = session.game.sides[0]  # the side whose plot an onlooker sees
        self.onlooker_watches = not isinstance(session.game, Campaign)
        commits = REMEMBERED_COMMITS
        if session.save and needs_whole_log(session.game):
            commits = max(commits, session.save.commits_of_battle())
        self.animation_queue = AnimationQueue(session.recent_events(commits))
        if session.save and isinstance(session.game, Campaign):
            self.animation_queue.retrace(*session.save.this_turn())
        self.draft: DraftOrders | None = None
        self.notice = self.news = ""
        self.trouble = ""  # why the game cannot be saved, which stops the computer
        self._thinking: Future[Stretch] | None = None
        self._answer: tuple[AnyGame, Entry] | None = None  # read, and not yet saved
        self.staff = Staff(session, app.settings)
        self._log_lengths: list[int] = []  # before each order that may be undone
        self._settle()

    @property
    def curtain(self) -> Side | None:
        """The person who must be alone at the screen before more is shown."""
        session, decision = self.session, self.deciding.decision if self.deciding else None
        if len(self.people) < 2 or session.battle is None or session.game.over:
            return None
        if decision is not None:
            public = decision.topic is Topic.HOW_TO_FIGHT
            return None if public or decision.side is self._alone else decision.side
        commanders = [side for side in self.people if session.seat(side).mode == "command"]
        return commanders[0] if commanders and self._alone is None and self.watching else None

    def raise_curtain(self, side: Side) -> None:
        self.viewer = self._alone = side
        self.notice = self.news = ""

    @property
    def watching(self) -> bool:
        """Whether a battle is shown as it is fought."""
        if not self.people:
            return self.onlooker_watches
        return any(self.session.seat(side).mode != "resolve" for side in self.people)

    @property
    def busy(self) -> bool:
        stalled = self.animation_queue.waits or bool(self.trouble) or self.curtain is not None
        return not stalled and (
            self.animation_queue.animation is not None
            or self.session.computer_is_next()
            or self.staff.are_next
        )

    @property
    def side(self) -> Side:
        """Whose eyes a battle is seen through."""
        return self.viewer or self.followed

    def update(self, seconds: float) -> bool:
        if not self.busy:
            return False
        playing = self.animation_queue.animation is not None
        self.animation_queue.play(seconds, self.app.settings.pace)
        answered = self._follow_the_computer()
        if staff := self.animation_queue.animation is None and self.staff.are_next:
            self.submit(self.staff.orders())
        self._settle()
        return playing or answered or staff

    def _follow_the_computer(self) -> bool:
        """Reads its move, saves it, and asks for the next. In a large battle each of those takes
        all the time that a frame can spare. Returns whether a move was taken."""
        session, enough = self.session, time.perf_counter() + SPARE
        if self._thinking is not None and self._thinking.done():
            self.animation_queue.paused |= not self.attempt(
                self._read_answer
            )  # or it would fail for ever
            if time.perf_counter() > enough:
                return False
        answer, self._answer = self._answer, None
        if answer is not None:
            self.attempt(lambda: self._take_answer(*answer))
        free = self._thinking is None and (answer is None or time.perf_counter() < enough)
        if free and self.animation_queue.nearly_done and session.computer_is_next():
            self._thinking = self.app.player.start(play_stretch, session.game, session.seating)
        return answer is not None

    def leave_area_to_staff(self) -> None:
        self.staff.take_this_area()
        self.draft = None

    def appoint(self, deputy: Deputy | None) -> None:
        """Someone to be asked before the person, at this decision and those to come."""
        self.staff.appoint(deputy)
        self.draft = None
        self._settle()

    def _read_answer(self) -> None:
        assert self._thinking is not None
        thinking, self._thinking = self._thinking, None
        self._answer = thinking.result().unpack(self.session.game)

    def _take_answer(self, played: AnyGame, entry: Entry) -> None:
        before, watching = self.session.game, self.watching
        self.session.accept_stretch(played, entry)
        self._show(before, entry.events, watching)

    def _show(self, before: AnyGame, events: list[Event], watching: bool) -> None:
        self.animation_queue.add(before, events, self.session.game, self.viewer, watching)
        was, now = battle_of(before), self.session.battle
        if was is None:
            return
        if now is None or now.over:
            self.news = ""
        elif now.scenario() == was.scenario():
            battle_screen = battle_screen_class(now.scenario().game)
            self.news = battle_screen.remark(was, now, self.session.seat(self.side)) or self.news

    def _settle(self) -> None:
        """Sets out a person's decision, once all that led to it has been shown."""
        decision = self.session.decision()
        if (
            decision is None
            or self.animation_queue.animation
            or not self.session.waits_for_person()
        ):
            return
        if self.staff.are_next:
            return
        if self.draft is None or self.draft.game is not self.session.game:
            self.draft = DraftOrders(self.session, decision, self.draft)
            self.animation_queue.last = None
            if self.session.battle is None or decision.topic is Topic.HOW_TO_FIGHT:
                self.viewer, self._alone = decision.side, None

    # What a person does

    @property
    def deciding(self) -> DraftOrders | None:
        """The decision that is open now, if it is a person's."""
        fresh = self.draft is not None and self.draft.game is self.session.game
        return self.draft if fresh and self.animation_queue.animation is None else None

    def submit(self, actions: list[Action]) -> None:
        self.news = ""
        self._order(lambda: self.session.submit(actions))

    def redo(self) -> None:
        self._order(self.session.redo)

    def undo(self) -> None:
        self._take_back()
        self._ask_again()

    def take_back_while(self, in_the_way: Callable[[AnyGame], bool]) -> list[list[Action]]:
        """So that an order can be revised. Returns those taken back, the earliest first."""
        taken: list[list[Action]] = []
        while self.session.can_undo and in_the_way(self.session.game) and not self.trouble:
            taken.insert(0, self._take_back())
        self._ask_again()
        return taken

    def _take_back(self) -> list[Action]:
        taken: list[Action] = []
        if self.attempt(lambda: taken.extend(self.session.undo())) and self._log_lengths:
            del self.animation_queue.log[self._log_lengths.pop() :]
        return taken

    def _ask_again(self) -> None:
        self.staff.stand_back()
        self._settle()

    def change_seats(self, change: Callable[[], object]) -> None:
        """For what a person leaves to the computer, or takes back. It thinks afresh."""
        self._thinking = self._answer = self.draft = None
        self.attempt(change)
        self._settle()

    def skip(self, everything: bool = False) -> None:
        if everything:
            self.animation_queue.skip_all()
        elif self.animation_queue.animation:
            self.animation_queue.skip()
        self._settle()

    def _order(self, give: Callable[[], list[Event]]) -> None:
        before, watching, logged = self.session.game, self.watching, len(self.animation_queue.log)

        def order() -> None:
            self._show(before, give(), watching)
            self._log_lengths = [*self._log_lengths, logged] if self.session.can_undo else []

        if self.attempt(order) and self.session.game is before:  # it was about the seat
            self.draft = None
        self._settle()

    def attempt(self, change: Callable[[], object]) -> bool:
        """If it fails, the person is told why."""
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
