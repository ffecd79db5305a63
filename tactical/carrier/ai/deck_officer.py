"""A computer admiral's deck orders: keep a CAP up, and send joint, escorted strikes."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.doctrine import Doctrine
from tactical.carrier.ai.targets import BOXES_PER_DRAW, worth
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Deck, Plane
from tactical.carrier.rules.decks import finished, handles_both_kinds
from tactical.carrier.rules.levels import level_name
from tactical.carrier.rules.patrols import cap_levels
from tactical.carrier.rules.special import second_target
from tactical.carrier.rules.strikes import back_by_nightfall, forming, holdable, within_reach
from tactical.carrier.victory import wrecked
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import Side

PATIENCE: Final = 9  # the turn on which the admiral stops waiting to find a better target
TARGETS_WEIGHED: Final = 4  # a table is judged by this many of its best targets
OVERKILL_WEIGHT: Final = 4  # how strongly strikes already sent at a table count against another


class DeckOfficer:
    def __init__(
        self, battle: CarrierBattle, side: Side, actions: Actions, doctrine: Doctrine
    ) -> None:
        self.doctrine = doctrine
        self.battle = battle
        self.side = side
        self.open = {(offer.verb, offer.unit) for offer in actions.offers}
        self.obliged = battle.staff(side).must_strike_by > 0
        self.orders: list[Action] = []
        self.ordered: set[str] = set()
        self.planes = [p for p in battle.planes if p.side is side and p.in_play]
        self.sent = [0] * len(battle.tables)
        for strike in battle.strikes:
            if strike.side is side:
                loaded = [p for p in battle.members(strike) if p.load is not Payload.NONE]
                self.sent[strike.target] += len(loaded)

    def give_orders(self) -> list[Action]:
        for table in self.battle.tables:
            if table.side is self.side:
                decks = [
                    d
                    for d in self.battle.decks
                    if d.side is self.side and self.battle.table_of(d) is table
                ]
                self._order_group(table, decks)
        return self.orders if self.obliged and self.orders else [*self.orders, DONE]

    def _can(self, verb: str, plane: Plane) -> bool:
        return (verb, plane.name) in self.open and plane.name not in self.ordered

    def _order(self, verb: str, plane: Plane, target: str = "") -> None:
        self.orders.append(Action(verb, plane.name, target))
        self.ordered.add(plane.name)

    def _order_group(self, table: CarrierTable, decks: list[Deck]) -> None:
        battle = self.battle
        ids = [deck.id for deck in decks]
        planes = [plane for plane in self.planes if plane.deck in ids]
        fighters = [plane for plane in planes if battle.aircraft(plane).is_fighter]
        attackers = [plane for plane in planes if not battle.aircraft(plane).is_fighter]
        warned = table.warned > battle.turn
        self._keep_cap(fighters, table)
        fighters = [plane for plane in fighters if plane.task is not FighterTask.PATROL]
        waiting = holdable(battle, self.side) if self.doctrine.joint else []
        waiting = [s for s in waiting if s.origin == table.id]
        waiting = [s for s in waiting if battle.tables[s.target] in within_reach(battle, self.side)]
        target = battle.tables[waiting[0].target] if waiting else self._best_target()
        launched = 0 if target is None else self._launch(decks, attackers, target)
        if target is not None and launched:
            self.sent[target.id] += launched
            self.orders += [Action("hold", strike.name) for strike in waiting[:1]]
        if target is not None and any(s.target == target.id for s in forming(battle, table)):
            launched += 1
        for plane in fighters:
            if target is not None and launched and self._on_deck_to_fly(plane):
                self._order("launch", plane, target.name)
            elif self._can("spot", plane):
                self._order("spot", plane)
        if warned:
            self._clear_decks(attackers)
        self._make_ready(attackers, target)

    def _clear_decks(self, attackers: list[Plane]) -> None:
        """On a radar warning, stows the armed aircraft that have nothing to fly at."""
        if not within_reach(self.battle, self.side):
            for plane in attackers:
                if self._can("stow", plane):
                    self._order("stow", plane)

    def _on_deck_to_fly(self, plane: Plane) -> bool:
        deck = self.battle.decks[plane.deck]
        return plane.status is Status.DECK and deck.out == 0 and self._can("stow", plane)

    def _keep_cap(self, fighters: list[Plane], table: CarrierTable) -> None:
        """Puts up the doctrine's share of fighters, some of them low to meet torpedo planes. Puts
        up none if the enemy has no attack aircraft, and all on a radar warning if there is no
        strike to escort."""
        battle = self.battle
        danger = any(
            plane.side is not self.side
            and plane.arms is not Payload.NONE
            and plane.status is not Status.LOST
            for plane in battle.planes
        )
        percent = self.doctrine.cap_percent if danger else 0
        if (
            self.doctrine.scrambles
            and table.warned > battle.turn
            and not within_reach(battle, self.side)
        ):
            percent = 100
        ready = [plane for plane in fighters if self._can("cap", plane)]
        for plane, level in cap_levels(battle, fighters, ready, percent, self.doctrine.low_cap):
            if self._can("cap", plane):
                self._order("cap", plane, level_name(level))

    def _appeal(self, table: CarrierTable) -> int:
        """The worth of a table's best few targets, reduced by their damage and by the strikes
        already sent at them."""
        if table.layout and wrecked(self.battle.charts, table, self.battle.targets):
            return 0
        ships = self.battle.standing(table)
        left = [worth(self.battle, ship) * (ship.hull - ship.damage) // ship.hull for ship in ships]
        boxes = sum([ship.hull - ship.damage for ship in ships if ship.unit]) + 1
        best = sum(sorted(left, reverse=True)[:TARGETS_WEIGHED])
        best = best * self.doctrine.airfield_percent // 100 if table.ashore else best
        return best * boxes // (boxes + OVERKILL_WEIGHT * BOXES_PER_DRAW * self.sent[table.id])

    def _best_target(self) -> CarrierTable | None:
        """The table to strike, or None if there is none or a better one may yet be found."""
        battle, found = self.battle, within_reach(self.battle, self.side)
        if not found:
            return None
        if battle.staff(self.side).must_strike_by:
            return second_target(battle, self.side)
        best = max(found, key=self._appeal)
        hidden = [
            worth(battle, t)
            for t in battle.targets
            if t.side is not self.side and t.table == NOWHERE
        ]
        waits = battle.turn < PATIENCE and self._appeal(best) < max(hidden, default=0)
        return None if waits else best

    def _launch(self, decks: list[Deck], attackers: list[Plane], target: CarrierTable) -> int:
        battle, count = self.battle, 0
        for deck in decks:
            ready = [
                plane
                for plane in attackers
                if plane.deck == deck.id
                and self._can("launch", plane)
                and not (target.ashore and plane.load is Payload.TORPEDO)
            ]
            for plane in ready:
                same = battle.aircraft(plane).role is battle.aircraft(ready[0]).role
                if same or handles_both_kinds(battle, deck):
                    self._order("launch", plane, target.name)
                    count += 1
        return count

    def _wants_torpedoes(self, plane: Plane) -> bool:
        return (
            self.doctrine.rearms
            and plane.arms is Payload.BOMB
            and self._can("arm", plane)
            and back_by_nightfall(self.battle, self.battle.turn + 2)
        )

    def _make_ready(self, attackers: list[Plane], target: CarrierTable | None) -> None:
        """Arms and spots aircraft for the next strike, or stows them if it is too late for one."""
        battle = self.battle
        in_time = back_by_nightfall(battle, battle.turn + 1)
        ashore = target is not None and target.ashore
        for plane in attackers:
            if finished(battle, battle.decks[plane.deck]):
                continue
            wrong_load = ashore and plane.arms is Payload.TORPEDO
            if (wrong_load or not in_time) and self._can("stow", plane):
                self._order("stow", plane)
                if wrong_load and battle.aircraft(plane).bomb:
                    self.orders.append(Action("arm", plane.name, Payload.BOMB.value))
            elif wrong_load and self._can("arm", plane):
                self._order("arm", plane, Payload.BOMB.value)
            elif not ashore and self._wants_torpedoes(plane):
                self._order("arm", plane, Payload.TORPEDO.value)
            elif in_time and target is not None and self._can("spot", plane):
                self._order("spot", plane)
