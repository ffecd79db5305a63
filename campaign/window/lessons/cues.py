"""Finds which of a lesson's steps apply. That depends only on the game and on what was just shown,
and not on the orders, undoing or resuming that led there."""

from dataclasses import dataclass
from functools import cached_property

from campaign.text.events import describe
from campaign.text.lessons import LessonStep, WantedOrder, When, Words
from campaign.window.carrier.sea.draft import PlotDraft
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play import Play
from tactical.carrier.game import CarrierBattle
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.topics import Topic


@dataclass(frozen=True)
class Cue:
    """A step that applies, with its words filled in."""

    step: LessonStep
    text: str
    task: str
    point: list[str]
    wanted: list[Action]  # those of its order that are open


class LessonProgress:
    """The game as the player sees it, between one change and the next."""

    def __init__(self, play: Play, fresh: list[Event], ended: bool) -> None:
        self.play, self.draft, self.ended = play, play.deciding, ended
        self.units = _in_hand(self.draft) if self.draft else []
        self.drafted = drafted_verbs(self.draft)
        self.fresh = [event for event in fresh if event.visible_to(play.side)]

    def cue(self, step: LessonStep) -> Cue | None:
        """The step with its words filled in, or None if it does not apply."""
        when = step.when
        is_news = bool(when.happened) and not step.task
        if (self.ended != when.ended and not is_news) or not self._stands(when):
            return None
        meant = [event for event in self.fresh if _is_meant(event, when.happened, when)]
        event = max(meant, key=_eventfulness, default=None)
        wanted, open_ = self._open(step.order), self._open(when.open)
        sought = [(when.happened, event), (step.order, wanted), (when.open, open_)]
        if not all(found for asked, found in sought if asked):
            return None
        words = {**event.facts, "event": describe(event)} if event else {}
        words |= {"unit": open_[0].unit} if open_ else {}
        if when.advised or "{advised}" in "".join(step.point):
            verb, _, target = when.advised.partition(" ")
            advised = [a for a in self._advice if verb in ("", a.verb) and target in ("", a.target)]
            if not advised:
                return None
            words["advised"] = advised[0].target or advised[0].verb
        text, task, *point = (each.format(**words) for each in (step.text, step.task, *step.point))
        picking = (
            self.draft if self.draft and self.draft.decision.topic is not Topic.SEA_PLOT else None
        )
        if picking and when.advised and self.units[0] not in picking.picked:
            task, point = (
                f"Click {self.units[0]} in the list.",
                [f"unit: {self.units[0]}", "tab: Orders"],
            )
        return Cue(step, text, task, point, wanted)

    def _stands(self, when: When) -> bool:
        game, side = self.play.seat.known, self.play.side
        topic = self.draft.decision.topic if self.draft else None
        tables = game.tables if isinstance(game, CarrierBattle) else []
        return (
            (topic in when.topic if when.topic else topic is not None or not when.deciding)
            and (when.until is None or game.turn <= when.until)
            and (not when.ordered or any(verb in self.drafted for verb in when.ordered))
            and not any(verb in self.drafted for verb in when.unordered)
            and when.flying in (None, bool(self.play.seat.flying))
            and when.found in (None, any(t.found for t in tables if t.side is not side))
            and not (when.never and any(_is_meant(e, when.never, when) for e in self._ever))
        )

    def _open(self, order: WantedOrder | None) -> list[Action]:
        if self.draft is None or order is None:
            return []
        actions = self.draft.decision.actions
        return [a for unit in self.units for a in actions.for_unit(unit) if order.covers(a)]

    @cached_property
    def _advice(self) -> list[Action]:
        suggested = self.play.seat.suggestion() if self.play.seat.must_decide else []
        return [a for a in suggested if a.unit in ("", *self.units)]

    @cached_property
    def _ever(self) -> list[Event]:
        events = self.play.seat.recent_events(None)
        return [event for event in events if event.visible_to(self.play.side)]


def drafted_verbs(draft: DraftOrders | None) -> set[str]:
    """The verbs of the player's own orders on the sea plot, which are held until he gives them."""
    held = draft.held if draft else None
    own = held.own.values() if isinstance(held, PlotDraft) else ()
    return {action.verb for orders in own for action in orders}


def _in_hand(draft: DraftOrders) -> list[str]:
    """The units that the coach speaks of: a pilot of several aircraft flies one at a time."""
    owed = [unit for unit, offers in draft.offers.items() if offers[0].required]
    if draft.decision.topic is not Topic.PLAN_MOVE or not owed:
        return list(draft.offers)
    return ([unit for unit in draft.picked if unit in owed] or owed)[:1]


def _eventfulness(event: Event) -> int:
    """Ranks events by how much they hold, so that a hit is explained rather than a miss."""
    return sum(map(bool, event.facts.values()))


def _is_meant(event: Event, kinds: Words, when: When) -> bool:
    def has(key: str, value: str | bool) -> bool:
        fact = event.facts.get(key)
        return bool(fact) is value if isinstance(value, bool) else fact == value

    return event.kind in kinds and all(has(*fact) for fact in when.facts.items())
