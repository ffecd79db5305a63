"""What the screen of a battle may ask of the game in play."""

from collections.abc import Callable, Collection
from typing import Protocol

from campaign.session.seat import Seat
from campaign.store.games import AnyGame
from campaign.window.play.draft_orders import DraftOrders
from tactical.core.decision import Action
from tactical.core.sides import Side


class PlayControls(Protocol):
    """`Play` implements this, and documents each member."""

    people: list[Side]

    @property
    def side(self) -> Side: ...
    @property
    def seat(self) -> Seat: ...
    @property
    def deciding(self) -> DraftOrders | None: ...
    def submit(self, actions: list[Action]) -> None: ...
    def stand_on(self, draft: DraftOrders, kept: Collection[str]) -> None: ...
    def take_back_while(self, in_the_way: Callable[[AnyGame], bool]) -> list[list[Action]]: ...
    def change_seats(self, change: Callable[[], object]) -> None: ...
    def attempt(self, change: Callable[[], object]) -> bool: ...
