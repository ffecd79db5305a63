"""A person's decision as it is being made: the units picked, and the orders drafted for the rest.

An order goes to the seat as soon as it is given, so nothing here is worth saving.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from campaign.ai.schema import opponents
from campaign.ai.staff.choices import plan_repairs
from campaign.rules.attacks import Attack
from campaign.session.seat import Seat
from campaign.state.game import Campaign
from tactical.core.decision import DONE, Action, Offer
from tactical.core.game import Refusal
from tactical.core.topics import Topic

# Routine decisions, which come with the computer's answer filled in. So do all attacks.
PROPOSED = (
    Topic.TO_PORT,
    Topic.RETURN,
    Topic.PICK_AREA,
    Topic.PICK_PURSUIT,
    Topic.LANDINGS,
    Topic.SPLIT,
    Topic.PURSUE,
)
ONE_AT_A_TIME = (Topic.PLACE_AIR, Topic.PLACE_SUBMARINE, Topic.LANDINGS)
NAMES_A_PLACE = (Topic.PICK_AREA, Topic.PICK_PURSUIT)


class HeldOrders(Protocol):
    """Orders that a battle's screen holds back until the step is ended."""

    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...


class DraftOrders:
    def __init__(
        self,
        seat: Seat,
        previous: "DraftOrders | None",
        proposed: Collection[Topic],
        one_at_a_time: Collection[Topic],
    ) -> None:
        """`proposed` and `one_at_a_time` add a battle's topics to PROPOSED and ONE_AT_A_TIME."""
        decision = seat.decision
        assert decision is not None
        self.seat, self.game, self.battle, self.decision = seat, seat.known, seat.battle, decision
        self._one_at_a_time = decision.topic in (*ONE_AT_A_TIME, *one_at_a_time)
        self.step = (decision.side, decision.topic, decision.prompt, self.game.chapter())
        self.offers: dict[str, list[Offer]] = {}
        self.plain: list[str] = []  # the verbs that name no unit
        for offer in seat.offers:
            if offer.unit:
                self.offers.setdefault(offer.unit, []).append(offer)
            else:
                self.plain.append(offer.verb)
        earlier = previous if previous and previous.step == self.step else None
        self.has_begun = seat.can_undo and earlier is not None  # an order has been given
        kept = earlier.picked if earlier else []
        self.picked: list[str] = [unit for unit in kept if unit in self.offers]
        if not self.picked and (self._one_at_a_time or len(self.offers) == 1):
            owed = [unit for unit, offers in self.offers.items() if offers[0].required]
            self.picked = (owed or list(self.offers))[:1]
        self.considering: str = earlier.considering if earlier else ""  # a target
        self.given: list[Action] = []  # for the seat to take
        self.held: HeldOrders | None = None
        self.singly = False  # the next order is for one of the picked units, and not for all
        self.complaint = self.reason = ""
        self.show = ""  # a unit that the list keeps in sight, until the person turns to it
        self._repairs: list[Action] | None = earlier._repairs if earlier else None
        self.propose(self._first_proposal(proposed))
        self._refusals: dict[Action, str] = {}

    def _first_proposal(self, proposed: Collection[Topic]) -> list[Action]:
        topic = self.decision.topic
        if topic is Topic.HOW_TO_FIGHT or not self.offers:
            return []
        if topic is Topic.PATROLS and isinstance(self.game, Campaign):
            if self._repairs is None:  # planned once, so that they hold still as ships are sent
                self._repairs = plan_repairs(self.game, self.decision, opponents().captain)
            return [*self.seat.allowed(self._repairs), DONE]
        untouched = topic is Topic.STRIKE_FORCE and not self.seat.can_undo
        routine = (
            untouched or topic in (*PROPOSED, *proposed) or isinstance(self.game.choice(), Attack)
        )
        return self.seat.suggestion() if routine else []

    def propose(
        self, actions: list[Action], reason: str = "", slight: Sequence[Action] = ()
    ) -> None:
        """Sets the proposal. `slight` lists its actions that are not worth a person's attention."""
        self.slight = slight
        self.proposal = actions if reason or any(action.unit for action in actions) else []
        self.reason = reason
        self.proposed: dict[str, list[Action]] = {}
        for action in self.proposal:
            if action.unit:
                self.proposed.setdefault(action.unit, []).append(action)

    @property
    def notable(self) -> list[Action]:
        """The proposed orders that the person should look at."""
        return [action for action in self.proposal if action != DONE and action not in self.slight]

    # Picking units

    def toggle(self, units: Sequence[str]) -> None:
        """Selects the units, or clears them if all are already selected."""
        units, self.complaint = [unit for unit in units if unit in self.offers], ""
        if units and self.decision.topic in NAMES_A_PLACE:
            self.given = [Action(self.offers[units[0]][0].verb, units[0])]
        elif self._one_at_a_time:
            self.picked = units[:1] or self.picked
        elif self.has_all(units):
            self.picked = [unit for unit in self.picked if unit not in units]
        else:
            self.picked += [unit for unit in units if unit not in self.picked]

    def drop(self) -> None:
        self.picked, self.considering, self.complaint = [], "", ""

    def is_choice(self, place: str) -> bool:
        """Whether a place is itself one of the answers. A ship may have a place's name."""
        return self.decision.topic in NAMES_A_PLACE and place in self.offers

    def has_all(self, units: Sequence[str]) -> bool:
        return bool(units) and all(unit in self.picked for unit in units)

    def open_to_picked(self) -> dict[str, list[str]]:
        """The verbs that are open to the picked units, each with its targets."""
        orders: dict[str, dict[str, None]] = {}
        for unit in self.picked:
            for offer in self.offers[unit]:
                orders.setdefault(offer.verb, {}).update(dict.fromkeys(offer.targets))
        return {verb: list(targets) for verb, targets in orders.items()}

    def verb_for(self, target: str) -> str:
        """The verb by which the picked units can act on a target, or nothing."""
        offers = (offer for unit in self.picked for offer in self.offers[unit])
        return next((offer.verb for offer in offers if target in offer.targets), "")

    def able(self, verb: str, target: str) -> list[str]:
        """The picked units that can take an order."""
        actions = self.decision.actions
        return [unit for unit in self.picked if target in actions.targets(verb, unit)]

    # Ordering

    def give(self, verb: str, target: str) -> None:
        """Gives an order to each picked unit that can take it. One order may open the way for
        another, as an attacker does for its escort, or a proposed shot for one behind the
        screen."""
        singly = self.singly and self.able(verb, target)[:1]
        wanted = [Action(verb, unit, target) for unit in singly or self.picked]
        others = [
            action for action in self.proposal if action.unit and action.unit not in self.picked
        ]
        for first in ([], others):
            taken = self.seat.allowed([*first, *wanted, *wanted])
            if any(action in taken for action in wanted):
                self.given = taken
                left = [action for action in wanted if action not in taken]
                self.complaint = self._left_out(taken, left)
                if verb == "plan":
                    self.picked = []
                elif self.decision.topic not in (Topic.ENTRY, Topic.INTERCEPT, Topic.PLAN_MOVE):
                    self.picked = [u for u in self.picked if Action(verb, u, target) not in taken]
                return
        self.complaint = self.refusal(wanted[0]) if wanted else ""

    def _left_out(self, taken: list[Action], left: list[Action]) -> str:
        """Why the first of the orders that could not be given is refused, once the others have
        been. A launch has its own account of what stays behind."""
        if not left or left[0].verb == "launch":
            return ""
        return self.refusal(left[0]) or _as_sentence(self.seat.why_not_after(taken, left[0]))

    def orders(self, verb: str, target: str) -> list[Action]:
        """The legal actions that would give this order to the picked units."""
        return self.seat.allowed([Action(verb, unit, target) for unit in self.able(verb, target)])

    def refusal(self, action: Action) -> str:
        """Why the rules do not allow an action, or nothing if they do."""
        if action not in self._refusals:
            self._refusals[action] = _as_sentence(self.seat.why_not(action))
        return self._refusals[action]

    def _meant(self, target: str, usual: str) -> str:
        """The verb of a click on a target, whether or not the rules allow it."""
        offers = [offer for unit in self.picked for offer in self.offers[unit]]
        first = next((offer.verb for offer in offers if offer.targets[0]), "")
        return self.verb_for(target) or (usual if self.picked else "") or first

    def why_not(self, target: str, usual: str = "") -> str:
        """Why the picked units cannot be sent to a target. `usual` is the verb for that kind of
        target."""
        verb = "" if self.verb_for(target) else self._meant(target, usual)
        return self.refusal(Action(verb, self.picked[0], target)) if verb else ""

    def point_at(self, target: str, hovered: bool, clicked: bool, usual: str = "") -> None:
        """Handles the mouse on a target that is drawn in the main area."""
        if hovered and self.verb_for(target):
            self.considering = target
        if clicked and (verb := self._meant(target, usual)):
            self.give(verb, target)


def _as_sentence(refusal: Refusal | None) -> str:
    """Words a refusal for a person who has clicked, and so has typed no order."""
    if refusal is None:
        return ""
    unit, reason = refusal.action.unit, refusal.cited
    return (
        f"{unit}: {reason}."
        if unit and unit not in reason
        else f"{reason[:1].upper()}{reason[1:]}."
    )
