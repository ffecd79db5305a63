"""Runs the true game: its players, undo and saving. Front ends reach it only through seats."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self, cast

from campaign.ai.players import DEFAULT_OPPONENT, PLAYERS, STAND_IN, computer, seat_seed, think
from campaign.session.delegation import Delegations, battle_number
from campaign.session.plans import present_plan, remembered_orders
from campaign.session.seat import NO_UNDO
from campaign.state.game import Campaign, battle_of, with_new_dice
from campaign.store.access import Access, access_to
from campaign.store.finished import (
    FinishedBattle,
    finished_battle,
    saved_battle,
    since_battle_began,
)
from campaign.store.games import AnyGame
from campaign.store.save import HistoryEntry, Save
from campaign.store.seating import HUMAN, Mode, Policy, SeatChoices, Seating, SeatSettings
from campaign.store.upgrade import upgrade
from campaign.text.score import standing, verdict
from tactical.core.arguments import expect, typed_path, whole_number, wrong_argument
from tactical.core.battle import Setup
from tactical.core.decision import DONE, Action, Actions, Decision, Offer
from tactical.core.errors import IllegalActionError, SaveError
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.names import fold, look_up
from tactical.core.sides import Role, Side
from tactical.core.topics import Topic
from tactical.resolvers import resolver_of

MODES: tuple[Mode, ...] = ("command", "watch", "resolve")


class Session:
    """A game and its players. With a `save`, every change is committed before it is shown."""

    def __init__(self, game: AnyGame, seating: Seating, save: Save | None = None) -> None:
        self.game = game
        self.seating = seating
        self.save = save
        self.last_events: list[Event] = []
        self._battle_events: tuple[int, list[Event]] | None = None  # with the battle's number
        self._undo: list[tuple[AnyGame, list[Action]]] = []  # older ones are in the save
        self._redo: list[list[Action]] = []
        # With no save: the setup and the events of the last two battles, by their numbers.
        self._unsaved: dict[int, tuple[Setup, list[Event]]] = {}
        self._fighting = False
        self._keep_unsaved(game.events)

    @classmethod
    def begin(
        cls,
        game: AnyGame,
        japan: str = HUMAN,
        allies: str = DEFAULT_OPPONENT,
        seed: int = 0,
        path: Path | str | None = None,
    ) -> Self:
        """Begins a game, saved at any `path`. `japan` plays Germany outside the Pacific. `seed` is
        for the computer's choices; the game has its own dice."""
        if not isinstance(game, Campaign | Battle):
            raise wrong_argument(game, "a game, from new_campaign or new_battle")
        names = [expect(who, str, "a player's name") for who in (japan, allies)]
        players = [look_up(name, [HUMAN, *PLAYERS], "player named") for name in names]
        seed = whole_number(seed, "seed")
        seats = zip(game.sides, players, strict=True)
        seating = Seating(
            seats={s: SeatSettings(player=who, seed=seat_seed(seed, s)) for s, who in seats}
        )
        if path is None:
            return cls(game, seating)
        return cls(game, seating, Save.create(typed_path(path), game, seating, summary(game)))

    @classmethod
    def resume(cls, path: Path | str) -> Self:
        upgrade(typed_path(path))
        save = Save(typed_path(path))
        return cls(*save.load(), save)

    def save_as(self, path: Path | str) -> None:
        """Carries on in a new file, with all the history. Where a person plays, the game in the
        old file gets new dice, so that neither game tells him the other's rolls."""
        old = self.save
        if old is not None:
            self.access.check_copy("a second save", "play on in this one")
        self.rescue_to(path)
        if old is not None and self.seating.people() and not self.game.over:
            left_behind = with_new_dice(self.game, secrets.randbits(64))
            with suppress(SaveError):  # the old file may be read-only, or gone
                old.commit(left_behind, self.seating, summary(left_behind), HistoryEntry())

    def rescue_to(self, path: Path | str) -> None:
        """Carries on in a new file after the save has failed, and needs nothing from the old file.
        A battle that still has secrets is moved: the old file is removed, if it can be."""
        old, new_path = self.save, typed_path(path)
        if old is None:
            self.save = Save.create(new_path, self.game, self.seating, summary(self.game))
            self._undo = []
            return
        stamp = old.stamp_on_disk() if self.access.in_secret_battle else None
        if stamp not in (None, old.contents.present.stamp):  # another program has played on
            self.access.check_copy("a second save", "open the save again")
        self.save = old.copy(new_path)
        if stamp is not None:
            with suppress(OSError):
                old.path.unlink()

    # What may be seen

    @property
    def access(self) -> Access:
        decision = self.decision()
        return access_to(self.game, self.seating, decision.side if decision else None)

    def viewer(self, wanted: Side | str | None = None) -> Side:
        """The side whose view of the present is shown: the one that is wanted, if it may be seen.
        By default it is the only person's, or else that of the side to move."""
        decision = self.decision()
        people = self.seating.people()
        usual = people[0] if len(people) == 1 else decision.side if decision else self.game.sides[0]
        return self.access.present_viewer(wanted) or usual

    def recent_events(self, commits: int | None) -> list[Event]:
        """The events of the save's last commits; or with no save, those of the last action."""
        return self.save.events(commits) if self.save else self.game.events

    def battle_events(self) -> list[Event]:
        """The events since the present battle began. The save is read only the first time."""
        number = battle_number(self.game)
        if unsaved := self._unsaved.get(max(1, number)):
            return unsaved[1]
        if self._battle_events is None or self._battle_events[0] != number:
            commits = self.save.commits_of_battle() if self.save else None
            self._battle_events = number, list(self.recent_events(commits))
        return self._battle_events[1]

    def finished_battle(self, number: int) -> FinishedBattle | None:
        """A campaign's battle of that number, or with 1 a single battle, if it is over."""
        if self.save:
            return saved_battle(self.save.contents, number)
        return finished_battle(*self._unsaved[number]) if number in self._unsaved else None

    def _keep_unsaved(self, events: list[Event]) -> None:
        """Takes the events that have led to the present game."""
        if self.save:
            return
        for _, kept in self._unsaved.values():
            kept += events if self._fighting else []
        number, battle = max(1, battle_number(self.game)), self.battle
        self._fighting = battle is not None
        if battle is not None and number not in self._unsaved:
            self._unsaved.pop(number - 2, None)
            self._unsaved[number] = battle.scenario(), since_battle_began(events).copy()

    # Whose move it is

    @property
    def battle(self) -> Battle | None:
        return battle_of(self.game)

    def delegations(self, side: Side) -> Delegations:
        return Delegations(self.seating.seats[side], self.game)

    def decision(self) -> Decision | None:
        """The game's decision; or, as a battle opens, how a person wants to fight it."""
        for side in self.seating.people():
            if self.battle and self.delegations(side).must_choose_how_to_fight:
                noun = resolver_of(self.battle).noun
                prompt = f"Command this {noun}, watch it, or resolve it at once?"
                actions = Actions([Offer(mode) for mode in MODES], False)
                return Decision(
                    side, Role.CAMPAIGN, Topic.HOW_TO_FIGHT, "hand-off", prompt, actions
                )
        return self.game.decision()

    def waits_for_person(self) -> bool:
        decision = self.decision()
        return decision is not None and not self._computer_has(decision)

    def _computer_has(self, decision: Decision) -> bool:
        """Whether any of the decision is the computer's to make."""
        if self.seating.seats[decision.side].player != HUMAN:
            return True
        asking = decision.topic is Topic.HOW_TO_FIGHT
        return not asking and self.delegations(decision.side).cover(decision)

    # A person's moves

    def read(self, order: str) -> list[Action]:
        """The actions that a typed order stands for."""
        decision = self.decision()
        asking = decision is not None and decision.topic is Topic.HOW_TO_FIGHT
        return [Action(fold(order))] if asking else self.game.parse(order)

    def submit(self, order: str | Action | Iterable[Action]) -> list[Event]:
        """Applies an order, or a list of actions: all of them, or none."""
        if isinstance(order, str | Action):
            order = self.read(order) if isinstance(order, str) else [order]
        if not isinstance(order, Iterable):
            raise wrong_argument(order, "an order as text, or a list of actions")
        given, decision = list(order), self.decision()
        actions = [expect(action, Action, "an order as text, or Actions") for action in given]
        if decision is not None and decision.topic is Topic.HOW_TO_FIGHT:
            if len(actions) != 1 or actions[0] not in decision.actions:
                raise IllegalActionError(
                    "First say how to fight this battle: command, watch or resolve."
                )
            mode = cast(Mode, actions[0].verb)
            self.choose(decision.side, self.delegations(decision.side).with_mode(mode))
            return []
        events = self._apply(actions)
        self._redo = []
        return events

    def suggestion(self) -> list[Action]:
        """What the computer would do about the present decision."""
        decision = self.decision()
        if decision is None:
            raise IllegalActionError("The game is over.")
        if decision.topic is Topic.HOW_TO_FIGHT:
            return [Action("resolve")]
        seat = self.seating.seats[decision.side]
        return remembered_orders(self.game, decision, seat.plan) or think(
            self.game, computer(STAND_IN if seat.player == HUMAN else seat.player), seat.seed
        )

    @property
    def can_undo(self) -> bool:
        return self.save.can_take_back if self.save else bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> list[Action]:
        """Takes back the last order, and returns it."""
        if not self.can_undo:
            raise IllegalActionError(NO_UNDO)
        game, actions = self.save.undo_point() if self.save and not self._undo else self._undo[-1]
        if self.save:
            self.save.take_back(game, self.seating, summary(game))
        self.game, self.last_events, self._battle_events = game, [], None
        del self._undo[-1:]
        self._redo.append(actions)
        return actions

    def redo(self) -> list[Event]:
        if not self._redo:
            raise IllegalActionError("Nothing has been undone.")
        events = self._apply(self._redo[-1])
        self._redo.pop()
        return events

    def _apply(self, actions: list[Action]) -> list[Event]:
        before, game = self.game, self.game.copy()
        side = _side_to_move(before)
        events = []
        for action in actions:
            if not game.over and _side_to_move(game) is not side:
                raise IllegalActionError(f'"{action}" would be the other side\'s move.')
            events += game.apply(action)
        revocable = game.disclosures() == before.disclosures() and _side_to_move(game) is side
        unseen = revocable and self.battle and all(event.secret_of is side for event in events)
        entry = HistoryEntry(actions, events, revocable, side if unseen else None)
        self._commit(game, self._with_plan_remembered(game, actions), entry)
        self._undo = [*self._undo, (before, actions)] if revocable else []
        return events

    def _with_plan_remembered(self, after: AnyGame, actions: list[Action]) -> Seating:
        """The seating, with the battle plan that a person's actions have just settled, if any."""
        decision = self.game.decision()
        if decision is None or decision.topic is not Topic.BATTLE_PLAN or DONE not in actions:
            return self.seating
        choices, plan = (
            self.seating.seats[decision.side].choices(),
            present_plan(after, decision.side),
        )
        return self.seating.with_choices(decision.side, choices.model_copy(update={"plan": plan}))

    # What a person leaves to his staff

    def choose(self, side: Side, choices: SeatChoices, save_now: bool = True) -> None:
        """Changes a seat's choices. Without `save_now`, they are saved with the next change."""
        seating = self.seating.with_choices(side, choices)
        if save_now:
            self._commit(self.game, seating, HistoryEntry())
        self.seating = seating

    def delegate(self, side: Side, period: str) -> None:
        """Leaves the rest of the "phase", "turn", "battle" or "helm" to the staff."""
        self.choose(side, self.delegations(side).with_period(period))

    def set_policy(self, side: Side, policy: Policy) -> None:
        self.choose(side, self.delegations(side).with_policy(policy))

    def matters_ordered_by_hand(self, side: Side) -> set[str]:
        """What a side's person has ordered himself in this battle's earlier steps, and has not
        handed back. His order is saved alone, as his secret; a later one by the staff is not."""
        if self.save is None or (battle := self.battle) is None:
            return set()
        contents, staff, by_hand = self.save.contents, resolver_of(battle).staff, set[str]()
        rows = contents.rows
        closed = max(index for index, row in enumerate(rows) if not row.revocable)
        for index in range(contents.battle_starts()[rows[-1].battle] + 1, closed + 1):
            matters = staff.lasting_matters(contents.actions(index))
            if rows[index].secret_of is side:
                by_hand |= matters
            elif matters & by_hand and _side_to_move(contents.game_after(index - 1)) is side:
                by_hand -= matters  # the side is checked since an enemy unit may have the same name
        return by_hand

    # The computer's moves

    def advance(self, until_turn: int | None = None) -> Iterator[list[Event]]:
        """Lets the computer play until a person is needed, or a turn has begun. Yields the events
        of each phase or battle turn, once it is saved."""
        while self.computer_is_next(until_turn):
            played, entry = self.play_computer_move(until_turn)
            self.accept_computer_move(played, entry)
            yield entry.events

    def play_computer_move(self, until_turn: int | None = None) -> tuple[AnyGame, HistoryEntry]:
        """Plays the computer's next phase or battle turn on a copy, and returns the copy and what
        was done. It changes nothing here, so another process can do it."""
        game, entry = self.game.copy(), HistoryEntry()
        trial, chapter = Session(game, self.seating), game.chapter()
        while trial.computer_is_next(until_turn) and game.chapter() == chapter:
            for action in trial._computer_actions():
                entry.actions.append(action)
                entry.events += game.apply(action)
        return game, entry

    def accept_computer_move(self, played: AnyGame, entry: HistoryEntry) -> None:
        self._commit(played, self.seating, entry)
        self._undo, self._redo = [], []

    def computer_is_next(self, until_turn: int | None = None) -> bool:
        decision = self.decision()
        if decision is None or (until_turn is not None and self.game.turn >= until_turn):
            return False
        return self._computer_has(decision)

    def _computer_actions(self) -> list[Action]:
        actions, decision = self.suggestion(), self.game.decision()
        assert decision is not None
        if self.seating.seats[decision.side].player != HUMAN:
            return actions
        flying = self.delegations(decision.side).flown_in(decision)
        return [a for a in actions if a.unit and a.unit not in flying] if flying else actions

    def _commit(self, game: AnyGame, seating: Seating, entry: HistoryEntry) -> None:
        if self.save:
            self.save.commit(game, seating, summary(game), entry)
        self.game, self.seating, self.last_events = game, seating, entry.events
        self._keep_unsaved(entry.events)
        if self._battle_events:
            self._battle_events[1].extend(entry.events)


def _side_to_move(game: AnyGame) -> Side | None:
    decision = game.decision()
    return decision.side if decision else None


def summary(game: AnyGame) -> str:
    """Describes a game in one line, for a list of saves."""
    if isinstance(game, Battle):
        return f"{game.scenario().name}; {'over' if game.over else game.clock()}"
    if game.over:
        return verdict(game.result)
    return f"Turn {game.turn}, {game.position.phase}. {standing(game.score)}"
