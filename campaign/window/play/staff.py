"""A person's staff, who give the orders that he has left to them."""

from collections.abc import Callable

from campaign.session import Session
from campaign.state.game import Campaign
from campaign.store.games import AnyGame
from campaign.window.play.battle_screen import battle_screen_class
from campaign.window.play.routines import staff_orders
from campaign.window.settings import Settings
from tactical.core.decision import DONE, Action
from tactical.core.sides import Side
from tactical.core.topics import Topic

Deputy = Callable[[], list[Action]]  # gives the orders that he is left with, if there are any


class Staff:
    def __init__(self, session: Session, settings: Settings) -> None:
        self.session, self.settings = session, settings
        self.asks_when_idle: set[str] = set()  # the kinds of battle in which no step is passed
        self._opened = session.game
        self._areas: list[tuple[Side, int, int]] = []  # battles that are left to them
        self._deputy: Deputy | None = None
        self._planned: tuple[AnyGame, object, list[Action]] | None = None

    @property
    def are_next(self) -> bool:
        if not self.session.waits_for_person():
            return False
        return self.area_battle() in self._areas or bool(self._routine_orders())

    def orders(self) -> list[Action]:
        return self._routine_orders() or self.session.suggestion()

    def area_battle(self) -> tuple[Side, int, int] | None:
        """The side to move, the turn and the area, if the decision is of the fighting in one."""
        game, decision = self.session.game, self.session.decision()
        if not isinstance(game, Campaign) or decision is None or decision.topic is Topic.PICK_AREA:
            return None
        fought = game.position.fought if game.position.phase == "battles" else []
        return (decision.side, game.turn, fought[-1]) if fought else None

    def take_this_area(self) -> None:
        if battle := self.area_battle():
            self._areas.append(battle)

    def appoint(self, deputy: Deputy | None) -> None:
        self._deputy, self._planned = deputy, None

    def stand_back(self) -> None:
        """From the present decision, though it is one that is usually left to them."""
        self._planned = self.session.game, self.settings.routines, []

    def _routine_orders(self) -> list[Action]:
        game, routines = self.session.game, self.settings.routines
        if self._planned is None or self._planned[0] is not game or self._planned[1] != routines:
            orders = staff_orders(self.session, routines) or [DONE] * self._is_idle()
            if not orders and self._deputy:
                orders = self._deputy()
            self._planned = game, routines, orders
        return self._planned[2]

    def _is_idle(self) -> bool:
        """Never a step that he has begun, or has opened the game at. Nor with two people, for one
        would learn something from the other's not being asked."""
        session = self.session
        battle, decision = session.battle, session.decision()
        if battle is None or decision is None or len(session.seating.people()) != 1:
            return False
        kind = battle.scenario().game
        if kind in self.asks_when_idle or session.can_undo or session.game is self._opened:
            return False
        battle_screen = battle_screen_class(kind)
        if decision.topic != battle_screen.may_be_idle:
            return False
        known = battle.view(decision.side).believed()
        return battle_screen.is_idle(known, decision) and session.suggestion() == [DONE]
