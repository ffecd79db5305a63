"""What a person has left to his staff, and until when."""

from collections.abc import Collection, Iterable, Sequence
from typing import get_args

from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.store.seating import Delegation, Mode, Policy, Routine, SeatChoices, Task, Until
from tactical.core.decision import Decision
from tactical.core.errors import IllegalActionError
from tactical.core.names import look_up
from tactical.core.sides import Role
from tactical.core.topics import Topic
from tactical.resolvers import resolver_of

PERIODS = ("phase", "turn", "battle", "helm")
BATTLE_TASKS: dict[Mode, Task] = {"watch": "watched battle", "resolve": "battle"}
ROUTINE_TASKS: tuple[Routine, ...] = get_args(Routine)


class Delegations:
    """A seat's delegations that are in force in a game, which may be a view's.

    It never changes. The methods that describe a change return the seat's new choices.
    """

    def __init__(self, choices: SeatChoices, game: AnyGame) -> None:
        self._choices, self._game, self._battle = choices, game, battle_of(game)
        self._settled = choices.battle == battle_number(game)
        self._tasks = {each.task: each for each in choices.delegated if self._holds(each.until)}
        if self._battle and not self._settled and isinstance(game, Campaign):
            by_policy = choices.policy in ("command", "watch") and "campaign" not in self
            if not by_policy or choices.policy == "watch":
                task = BATTLE_TASKS["watch" if by_policy else "resolve"]
                self._tasks[task] = self._for_the_battle(task)

    def _holds(self, until: Until) -> bool:
        game = self._game
        if until.battle is not None:
            return (
                self._battle is not None and self._settled and until.battle == battle_number(game)
            )
        if until.turn is None:
            return True
        return (
            isinstance(game, Campaign)
            and until.turn == game.turn
            and until.phase in (None, game.position.phase)
            and (until.area is None or until.area == area_being_fought(game))
        )

    def __contains__(self, task: Task) -> bool:
        return task in self._tasks

    def __getitem__(self, task: Task) -> Delegation:
        return self._tasks[task]

    def kept(self, task: Task) -> tuple[str, ...]:
        """The part of a task that the person keeps for himself."""
        return self[task].kept if task in self else ()

    @property
    def routines(self) -> set[str]:
        return {task for task in ROUTINE_TASKS if task in self}

    @property
    def mode(self) -> Mode:
        return next((mode for mode, task in BATTLE_TASKS.items() if task in self), "command")

    @property
    def has_hand_in_battle(self) -> bool:
        """Whether the person has said how the present battle is to be fought."""
        return self._battle is not None and self._settled

    @property
    def must_choose_how_to_fight(self) -> bool:
        """Whether a campaign's battle has opened that the person wants to be asked about."""
        battle, policy = self._battle, self._choices.policy
        if battle is None or battle is self._game or self._settled or "campaign" in self:
            return False
        return policy == "ask" or (policy == "carriers" and resolver_of(battle).is_duel(battle))

    def cover(self, decision: Decision) -> bool:
        """Whether any of a decision is made with the computer's move. See staff.py for the tasks
        that are done as the person's own orders, which he can undo."""
        if decision.role is Role.CAMPAIGN:
            return "campaign" in self
        if self.mode != "command":
            return True
        if decision.role is Role.ADMIRAL:
            return "steering" in self and decision.topic in (Topic.HELM, Topic.SCRAMBLE)
        flying = self.flown_in(decision)
        unplanned = [offer.unit for offer in decision.actions.offers if offer.required]
        return not flying or any(unit not in flying for unit in unplanned)

    def flown_in(self, decision: Decision) -> tuple[str, ...]:
        """The aircraft that the person flies, if any of them takes part in a decision."""
        battle, flying = self._battle, self.kept("pilots")
        if not flying or not battle or decision.role is not Role.PILOT or self.mode != "command":
            return ()
        return (
            () if set(flying).isdisjoint(resolver_of(battle).aircraft_in_play(battle)) else flying
        )

    # Changes

    def with_period(self, period: str) -> SeatChoices:
        """Delegates the rest of the "phase", "turn" or "battle"; or with "helm", the steering and
        scrambling for the rest of the battle."""
        game, period = self._game, look_up(period, PERIODS, "period of play called")
        if period == "battle":
            return self.with_mode("watch")
        if period == "helm":
            return self._in_battle([self._for_the_battle("steering")])
        if not isinstance(game, Campaign):
            raise IllegalActionError('A single battle has no phases: use "auto battle".')
        phase = game.position.phase if period == "phase" else None
        return self._on_chart(Until(turn=game.turn, phase=phase))

    def with_area(self) -> SeatChoices:
        """Delegates the rest of the fighting in the present area, retreat included."""
        if (area := area_being_fought(self._game)) is None:
            raise IllegalActionError("No area is being fought for.")
        return self._on_chart(Until(turn=self._game.turn, area=area))

    def with_mode(self, mode: Mode) -> SeatChoices:
        if mode == "command":
            return self._in_battle([], BATTLE_TASKS.values())
        ended: list[Task] = [*BATTLE_TASKS.values(), "pilots", "standing on"]
        return self._in_battle([self._for_the_battle(BATTLE_TASKS[mode])], ended)

    def with_flying(self, aircraft: Sequence[str]) -> SeatChoices:
        """Takes command, and keeps these aircraft from the computer's pilots."""
        return self._in_battle([self._for_the_battle("pilots", aircraft)], BATTLE_TASKS.values())

    def with_standing_on(self, kept: Collection[str], news: int) -> SeatChoices:
        until = Until(battle=battle_number(self._game), news=news)
        return self._in_battle([Delegation(task="standing on", until=until, kept=tuple(kept))])

    def with_routines(self, names: Collection[str]) -> SeatChoices:
        """Delegates just these routines. A name that is not a routine's is ignored."""
        routines = [Delegation(task=task) for task in ROUTINE_TASKS if task in names]
        return self._changed(routines, ROUTINE_TASKS)

    def with_idle_steps_asked(self, kinds: Iterable[str]) -> SeatChoices:
        return self._changed([Delegation(task="idle steps", kept=tuple(sorted(kinds)))])

    def with_policy(self, policy: Policy) -> SeatChoices:
        """Changes the policy for the battles to come, but not for one that is under way."""
        under_way = self._battle is not None and not self.must_choose_how_to_fight
        choices = self._in_battle([]) if under_way else self._changed([])
        return choices.model_copy(update={"policy": policy})

    def without(self, task: Task) -> SeatChoices:
        return self._changed([], [task])

    def _for_the_battle(self, task: Task, kept: Sequence[str] = ()) -> Delegation:
        until = Until(battle=battle_number(self._game))
        return Delegation(task=task, until=until, kept=tuple(kept))

    def _in_battle(self, added: list[Delegation], ended: Collection[Task] = ()) -> SeatChoices:
        if self._battle is None:
            raise IllegalActionError("No battle is being fought.")
        return self._changed(added, ended).model_copy(update={"battle": battle_number(self._game)})

    def _on_chart(self, until: Until) -> SeatChoices:
        """A battle that is under way is then resolved, whatever was chosen for it."""
        choices = self._changed([Delegation(task="campaign", until=until)])
        return choices.model_copy(update={"battle": -1})

    def _changed(self, added: list[Delegation], ended: Collection[Task] = ()) -> SeatChoices:
        tasks = {task: each for task, each in self._tasks.items() if task not in ended}
        tasks |= {each.task: each for each in added}
        return self._choices.model_copy(update={"delegated": tuple(tasks.values())})


def battle_number(game: AnyGame) -> int:
    """The number of a campaign's latest battle, or 0 for a single battle."""
    return game.battles if isinstance(game, Campaign) else 0


def area_being_fought(game: AnyGame) -> int | None:
    if not isinstance(game, Campaign) or game.position.phase != "battles":
        return None
    decision = None if game.battle else game.decision()
    between_areas = decision is not None and decision.topic is Topic.PICK_AREA
    return game.position.fought[-1] if game.position.fought and not between_areas else None
