"""The coach: what he says now, what he asks for, and what he makes of the player's orders."""

from typing import NamedTuple

from campaign.session.lessons import has_ended
from campaign.store.games import AnyGame
from campaign.text.lessons import LessonStep, lesson_named
from campaign.window.lessons.cues import Cue, LessonProgress, drafted_verbs
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play import Play
from tactical.core.decision import DONE

WRONG_PICK = "Other units are picked. Press Escape to drop them, or give them an order of your own."
TOO_SOON = "The coach has an order for you first. To end the step without it, press again."
STRAYED = "That was not the coach's order, but he will follow you. Undo would take it back."


class Instruction(NamedTuple):
    words: str
    point: list[str]


class Coach:
    def __init__(self, play: Play) -> None:
        self.play, self.name = play, play.seat.lesson
        self.lesson = lesson_named(self.name)
        self.cues: list[Cue] = []  # all that apply, of which the first is shown
        self.part = self.lesson.parts[0]
        self.reached = 0  # the furthest of the parts
        self._passed: list[
            LessonStep
        ] = []  # notes that have been read, and tasks that were skipped
        self._fresh_from = len(play.animation_queue.log) - len(play.seats.recent_events(1))
        # The game before and after an order other than the one that was asked for:
        self._strayed_from: AnyGame | None = None
        self._strayed_to: AnyGame | None = None
        self._warned: DraftOrders | None = None
        self._holding = False
        self._seen: object = None

    @property
    def cue(self) -> Cue | None:
        return self.cues[0] if self.cues else None

    @property
    def ended(self) -> bool:
        """Whether the lesson's game has ended, and all its animations have been shown."""
        return has_ended(self.lesson, self.play.animation_queue.game or self.play.seat.known)

    def _remark(self) -> str:
        seat = self.play.seat
        if self._strayed_from is not None and self._strayed_from is not seat.known:
            self._strayed_from, self._strayed_to = None, seat.known
        if self._warned is not None and self._warned is self.play.deciding:
            return TOO_SOON
        return STRAYED if seat.known is self._strayed_to and seat.can_undo else ""

    def look(self) -> None:
        """Finds the steps that apply now. A note pauses the game until it is read or play
        resumes."""
        play, animation_queue = self.play, self.play.animation_queue
        if self._holding and not animation_queue.paused:
            self.go_on()
        if (remark := self._remark()) or play.news in (TOO_SOON, STRAYED):
            play.news = remark
        self._fresh_from = min(self._fresh_from, len(animation_queue.log))
        deciding = play.deciding
        draft = deciding and (deciding, tuple(deciding.picked), drafted_verbs(deciding))
        seen = (draft, len(animation_queue.log), self._fresh_from, len(self._passed), self.ended)
        if seen == self._seen:
            return
        self._seen, moment = (
            seen,
            LessonProgress(play, animation_queue.log[self._fresh_from :], self.ended),
        )
        cues = (moment.cue(step) for step in self.lesson.steps if step not in self._passed)
        self.cues = [cue for cue in cues if cue]
        self.part = (self.cue.step.part if self.cue else "") or self.part
        self.reached = max(self.reached, self.lesson.parts.index(self.part))
        if self.cue and not self.cue.task and play.busy:
            animation_queue.paused = self._holding = True

    def go_on(self) -> None:
        self._passed += [cue.step for cue in self.cues[:1]]
        if self._holding:
            self.play.animation_queue.paused = self._holding = False

    def task(self) -> Instruction:
        """What to click next. An order takes two clicks: on its units, and then on its target."""
        cue, draft = self.cue, self.play.deciding
        if cue is None or draft is None or not cue.wanted:
            return Instruction(cue.task, cue.point) if cue else Instruction("", [])
        units, first = list(dict.fromkeys(action.unit for action in cue.wanted)), cue.wanted[0]
        if set(draft.picked) - set(units):
            return Instruction(WRONG_PICK, [])
        if left := [unit for unit in units if unit not in draft.picked]:
            whole = [] if draft.picked else list(cue.step.pick_at)
            singly = [f"{kind}: {unit}" for unit in left + units for kind in ("bundle", "unit")]
            words = cue.step.pick or f"Click {left[0]} in the list."
            return Instruction(words, [*whole, *singly, "tab: Orders"])
        return Instruction(cue.task, [first.target, f"order: {first.verb} {first.target}".strip()])

    def hear(self, draft: DraftOrders) -> None:
        """Checks an order that is about to be given. It cancels a first try to end a step too
        soon."""
        cue, given = self.cue, draft.given
        owed = any(each.wanted and not set(each.wanted) & set(given) for each in self.cues)
        if DONE in given and owed and self._warned is not draft:
            self._warned, draft.given = draft, []
            return
        strays = cue and cue.wanted and not set(given) <= {*cue.wanted, DONE}
        self._strayed_from, self._strayed_to = draft.game if strays else None, None
        self._fresh_from = len(self.play.animation_queue.log)
        if cue and not cue.task and cue.step.when.happened:
            self.go_on()
