"""An admiral's orders for one turn, held back so that each can be changed until he ends it."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from campaign.text.carrier.sea.orders import SECOND_STRIKE
from campaign.window.play.draft_orders import DraftOrders
from tactical.carrier.game import CarrierBattle
from tactical.carrier.rules.plot.sea_orders import PLANE_VERBS
from tactical.core.decision import DONE, Action, Actions

MOST_BATCHES = 12  # in which the staff give one turn's orders


class OrderKind(Enum):
    """The kinds of order, each with its verbs. They are given in this order, since the earlier
    change what the later can do."""

    PLAN = ("set",)
    DETACH = ("detach",)
    READINESS = ("ready",)
    MARK = ("mark",)
    AIRCRAFT = PLANE_VERBS
    COURSE = ("steer", "sail", "speed")
    STRIKE = ("strike", "stretch", "cancel", "divert", "hold")
    SEARCH = ("search", "arc", "range", "use", "add")
    CLOCK = ("stop",)


class OrderSlot(NamedTuple):
    """One kind of order to one unit. A person's order replaces his staff's in the same slot."""

    kind: OrderKind
    unit: str


SlotOrders = Mapping[OrderSlot, tuple[Action, ...]]


def in_slots(actions: Sequence[Action]) -> SlotOrders:
    slots: dict[OrderSlot, tuple[Action, ...]] = {}
    for action in actions:
        for kind in [kind for kind in OrderKind if action.verb in kind.value]:
            slot = OrderSlot(kind, action.unit)
            slots[slot] = (*slots.get(slot, ()), action)
    return slots


class TriedOrders:
    """Orders as the rules take them on a copy of the view. `battle` is that copy, and `orders` are
    those that were legal."""

    def __init__(self, known: CarrierBattle, slots: SlotOrders) -> None:
        self.battle, self.orders = known.copy(), list[Action]()
        wanted = [a for kind in OrderKind for s in slots if s.kind is kind for a in slots[s]]
        targets = [action.target for action in wanted]
        self.open = self._legal()  # the orders that are legal once the strikes' basis is settled
        for action in wanted:
            is_needed = action.verb != "mark" or action.unit in targets
            if is_needed and self._legal().allows(action):
                self.battle.apply(action)
                self.orders.append(action)
                if action.verb in ("set", "detach", "ready", "mark"):
                    self.open = self._legal()
        self.slots = in_slots(self.orders)

    def _legal(self) -> Actions:
        decision = self.battle.decision()
        assert decision is not None
        return decision.actions

    def order(self, slot: OrderSlot, *verbs: str) -> Action | None:
        """The order in a slot that has one of the verbs, or with none given its first."""
        return next((a for a in self.slots.get(slot, ()) if not verbs or a.verb in verbs), None)


class PlotDraft:
    """A person's orders, laid over those that his staff propose. `shown` also has the order that
    he is dragging."""

    def __init__(self, draft: DraftOrders, earlier: "PlotDraft | None") -> None:
        assert isinstance(draft.battle, CarrierBattle)
        self.draft, self.known, self.side = draft, draft.battle, draft.decision.side
        self.goes_on = (
            earlier is not None
            and earlier.draft.step == draft.step
            and (earlier.known.setup == self.known.setup)
        )
        self._history: list[SlotOrders] = earlier._history if earlier and self.goes_on else [{}]
        self._undone: list[SlotOrders] = []
        self._staff: SlotOrders = {}
        self._staff_basis: list[Action] | None = None
        self._dragged: SlotOrders = {}
        self._proposal: list[Action] = []
        self._settle()
        draft.held = self

    @property
    def own(self) -> SlotOrders:
        return self._history[-1]

    def is_staffs(self, slot: OrderSlot) -> bool:
        return slot in self.shown.slots and slot not in self.own and slot not in self._dragged

    @property
    def staffs(self) -> list[OrderSlot]:
        """The slots that still have the staff's orders."""
        return [slot for slot in self.tried.slots if slot not in self.own]

    def give(self, slots: SlotOrders) -> None:
        """Replaces the orders in some slots. An empty slot has no order, not even the staff's."""
        if (own := {**self.own, **slots}) != self.own:
            self._history.append(own)
            self._undone = []
            self._settle()
        self.drag({})

    def amended(self, slot: OrderSlot, *actions: Action, without: Sequence[str] = ()) -> SlotOrders:
        """A slot's orders, with some in place of those that have their verbs."""
        replaced = [*without, *(action.verb for action in actions)]
        kept = [a for a in self.tried.slots.get(slot, ()) if a.verb not in replaced]
        return {slot: (*kept, *actions)}

    def drag(self, slots: SlotOrders) -> None:
        """Shows orders without giving them."""
        if slots != self._dragged:
            self._dragged = slots
            merged = {**self._staff, **self.own, **slots}
            self.shown: TriedOrders = TriedOrders(self.known, merged) if slots else self.tried

    def follow_advice(self) -> None:
        """Takes an adviser's answer, once it has come, in place of the staff's proposal."""
        if self.draft.reason and self.draft.proposal is not self._proposal:
            self._staff = in_slots(self._completed(self.draft.proposal))
            self._history.append({})
            self._staff_basis = []
            self._settle()

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._undone.append(self._history.pop())
        self._settle()

    def redo(self) -> None:
        self._history.append(self._undone.pop())
        self._settle()

    def _settle(self) -> None:
        """Asks the staff again if the plan has changed, and makes the orders the proposal that the
        main button gives."""
        plan = [a for slot, given in self.own.items() if slot.kind is OrderKind.PLAN for a in given]
        if plan != self._staff_basis:
            self._staff, self._staff_basis = in_slots(self._completed(plan)), plan
        self.tried = self.shown = TriedOrders(self.known, {**self._staff, **self.own})
        self._dragged, orders = {}, self.tried.orders
        self.draft.propose([*orders, DONE], self.draft.reason, orders)
        self._proposal = self.draft.proposal
        self.draft.complaint = SECOND_STRIKE if self.tried.battle.why_not(DONE) else ""

    def _completed(self, first: Sequence[Action]) -> list[Action]:
        """Those orders, and all that the staff would give after them."""
        orders = list(first)
        for _ in range(MOST_BATCHES):
            if DONE not in orders:
                orders += self.draft.seat.suggestion(orders)
        return orders
