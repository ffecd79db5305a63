"""Carrier rules 4 and 5: an admiral's orders for the turn."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.events import StrikeHeld
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Payload, Status
from tactical.carrier.pieces import Plane
from tactical.carrier.rules.decks import (
    can_fly,
    can_handle,
    cap_is_full,
    finished,
    handle,
    kept_for_cap,
    recall,
)
from tactical.carrier.rules.levels import level_names, level_number
from tactical.carrier.rules.new_targets import new_aim
from tactical.carrier.rules.special import second_target
from tactical.carrier.rules.strikes import (
    back_by_nightfall,
    forming,
    holdable,
    join_strike,
    report_launches,
    within_reach,
)
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.steps import CitedReason, Reason, SecretOrders
from tactical.core.topics import Topic


def _among(offers: list[Offer], verb: str, planes: list[Plane]) -> list[Offer]:
    names = [plane.name for plane in planes]
    return [offer for offer in offers if offer.verb == verb and offer.unit in names]


@dataclass(frozen=True)
class DeckOrders(SecretOrders):
    def topic(self) -> Topic:
        return Topic.DECK_ORDERS

    def rule(self) -> str:
        return "carrier rule 4"

    def prompt(self, game: CarrierBattle) -> str:
        table = second_target(game, self.side) if game.staff(self.side).must_strike_by else None
        duty = f" You must strike {table.name} again, and may rearm first." if table else ""
        return f"{game.charts.clock(game.turn)}: give your deck orders.{duty}"

    def begin(self, game: CarrierBattle) -> Decision | None:
        """Skips the orders unless the admiral has news, or a strike that he could ready or send."""
        staff = game.staff(self.side)
        if staff.has_news or staff.must_strike_by or self._could_strike(game):
            return super().begin(game)
        return None

    def _could_strike(self, game: CarrierBattle) -> bool:
        if not within_reach(game, self.side):
            return False
        return bool(holdable(game, self.side)) or any(
            plane.side is self.side
            and plane.parked
            and plane.ready
            and plane.load is not Payload.NONE
            and can_fly(game, game.decks[plane.deck])
            for plane in game.planes
        )

    def offers(self, game: CarrierBattle) -> list[Offer]:
        offers = [Offer("hold", strike.name) for strike in holdable(game, self.side)]
        offers += self.offers_to(game, [plane for plane in game.planes if plane.side is self.side])
        return (
            self._under_obligation(game, offers) if game.staff(self.side).must_strike_by else offers
        )

    def offers_to(self, game: CarrierBattle, planes: list[Plane]) -> list[Offer]:
        targets, levels = self.in_reach(game), level_names(game)
        offers = [o for plane in planes for o in self.offers_for(game, plane, targets, levels)]
        full = [
            table.id
            for table in game.tables
            if table.side is self.side and cap_is_full(game, table)
        ]
        if not full:
            return offers
        return [offer for offer in offers if not self._adds_to_cap(game, offer, full)]

    def in_reach(self, game: CarrierBattle) -> tuple[str, ...]:
        """The names of all that a strike might be sent at."""
        return tuple([table.name for table in within_reach(game, self.side)])

    def targets_for(
        self, game: CarrierBattle, plane: Plane, in_reach: tuple[str, ...]
    ) -> tuple[str, ...]:
        """Those of `in_reach` that an aircraft on deck can be launched at."""
        if game.aircraft(plane).is_fighter:
            strikes = forming(game, game.table_of(game.decks[plane.deck]))
            return tuple([game.tables[strike.target].name for strike in strikes])
        if plane.load is Payload.TORPEDO:
            return tuple([name for name in in_reach if not game.table_named(name).ashore])
        return in_reach

    def _adds_to_cap(self, game: CarrierBattle, offer: Offer, tables: list[int]) -> bool:
        if offer.verb != "cap":
            return False
        plane = game.plane_named[offer.unit]
        return plane.parked and game.table_of(game.decks[plane.deck]).id in tables

    def _under_obligation(self, game: CarrierBattle, offers: list[Offer]) -> list[Offer]:
        """Carrier rule 14: narrows the offers while a second strike is due. The admiral may delay
        only to rearm, and must otherwise take the next step toward launching it."""
        offers = [offer for offer in offers if not self._evades(game, offer.verb, offer.unit)]
        planes = [
            plane
            for plane in game.planes
            if plane.side is self.side and plane.in_play and can_fly(game, game.decks[plane.deck])
        ]
        rearming = any(p.parked and p.rearmed and p.arms is Payload.BOMB for p in planes)
        if not rearming or game.turn >= game.staff(self.side).must_strike_by:
            for offer in self._next_steps(game, offers, planes):
                offer.required = True
        return offers

    def _evades(self, game: CarrierBattle, verb: str, unit: str) -> bool:
        """Whether an order would dodge the second strike, by stowing or removing bombs or by
        launching torpedoes."""
        plane = game.plane_named.get(unit)
        if plane is None or plane.side is not self.side:
            return False
        if verb == "launch":
            return plane.load is Payload.TORPEDO
        return (verb == "stow" or verb == "arm") and plane.arms is Payload.BOMB

    def _next_steps(
        self, game: CarrierBattle, offers: list[Offer], planes: list[Plane]
    ) -> list[Offer]:
        """The offers that would soonest put bombs in the air."""
        bombers = [plane for plane in planes if plane.arms is Payload.BOMB]
        if any(plane.status is Status.DECK and plane.ready for plane in bombers):
            return _among(offers, "launch", bombers)
        if bombers:
            return _among(offers, "spot", bombers) if back_by_nightfall(game, game.turn + 1) else []
        if not back_by_nightfall(game, game.turn + 2):
            return []
        able = [plane for plane in planes if game.aircraft(plane).bomb]
        return _among(offers, "arm", able) or _among(offers, "stow", able)

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        plane = game.plane_named.get(taken.unit)
        if plane is None or game.staff(self.side).must_strike_by:
            return self.offers(game)
        if taken.verb == "spot" or (taken.verb == "launch" and self._follows_a_leader(game, plane)):
            return actions.without(taken.unit)
        if self._affects_others(game, plane, taken.verb):
            return self.offers(game)
        offers = actions.without(taken.unit)
        place = next(i for i, offer in enumerate(actions.offers) if offer.unit == taken.unit)
        return offers[:place] + self.offers_to(game, [plane]) + offers[place:]

    def _affects_others(self, game: CarrierBattle, plane: Plane, verb: str) -> bool:
        """Whether an order just given may have changed what other aircraft can be ordered to do."""
        if verb == "cap":
            return plane.status is Status.CAP and cap_is_full(game, game.tables[plane.table])
        if verb == "recall":
            return game.setup.force(self.side).most_cap is not None
        return verb == "launch"

    def _follows_a_leader(self, game: CarrierBattle, plane: Plane) -> bool:
        """Whether an aircraft like this one is already launching from its deck. If so, this launch
        changes no other aircraft's offers."""
        return any(
            other is not plane
            and other.status is Status.LAUNCHING
            and (other.deck, other.strike, other.type) == (plane.deck, plane.strike, plane.type)
            and other.load is plane.load
            for other in game.planes
        )

    def offers_for(
        self, game: CarrierBattle, plane: Plane, targets: tuple[str, ...], levels: tuple[str, ...]
    ) -> list[Offer]:
        deck, free = game.decks[plane.deck], plane.handled < game.turn
        if plane.status is Status.CAP:
            if free and not game.tables[plane.table].raided:
                return [Offer("cap", plane.name, levels), Offer("recall", plane.name)]
            return []
        if plane.status is Status.ATTACKING:
            return new_aim(game, plane)
        if not plane.parked or finished(game, deck):
            return []
        aircraft, offers = game.aircraft(plane), []
        if plane.status is Status.HANGAR:
            if free and plane.ready and not deck.lifts_out:
                offers.append(Offer("spot", plane.name))
            if aircraft.torpedo_moves and aircraft.bomb and plane.rearmed < game.turn:
                other = Payload.BOMB if plane.arms is Payload.TORPEDO else Payload.TORPEDO
                offers.append(Offer("arm", plane.name, (other.value,)))
        elif plane.status is Status.DECK and free and plane.ready:
            table = game.table_of(deck)
            if can_fly(game, deck) and can_handle(game, deck, plane):
                targets = self.targets_for(game, plane, targets)
                if targets:
                    offers.append(Offer("launch", plane.name, targets))
                may_scramble = game.setup.fighter_direction and plane.task is FighterTask.NONE
                if aircraft.is_fighter and (may_scramble or not table.raided):
                    offers.append(Offer("cap", plane.name, levels))
            if not deck.lifts_out:
                offers.append(Offer("stow", plane.name))
        return offers

    def take(self, game: CarrierBattle, action: Action) -> None:
        if action.verb == "hold":
            strike = next(s for s in holdable(game, self.side) if s.name == action.unit)
            strike.held, strike.arrives = True, strike.arrives + 1
            game.tell(self.side, StrikeHeld(game.turn, strike.name))
        else:
            self.move_plane(game, action)

    def move_plane(self, game: CarrierBattle, action: Action) -> None:
        """Carries out a legal order for one aircraft."""
        plane = game.plane_named[action.unit]
        deck = game.decks[plane.deck]
        if action.verb == "arm":
            plane.arms, plane.ready, plane.rearmed = Payload(action.target), False, game.turn
            return
        if action.verb == "cap" and plane.parked and game.table_of(deck).raided:
            plane.task = FighterTask.PATROL  # it scrambles when it can
            return
        plane.handled = game.turn
        plane.task = plane.task if action.verb == "spot" else FighterTask.NONE
        if action.verb == "spot":
            plane.status = Status.DECK
        elif action.verb == "aim":
            plane.aim = game.target_named(action.target).id
        elif action.verb == "stow":
            plane.status = Status.HANGAR
        elif action.verb == "recall":
            recall(game, plane)
        elif action.verb == "cap":
            if plane.status is not Status.CAP:
                plane.status, plane.table, plane.next = Status.CAP, game.table_of(deck).id, ""
            plane.station = level_number(action.target)
            if not plane.next:  # a fighter that a raid left on the table keeps its level for now
                plane.level = plane.station
        else:
            self.launch(game, plane, action.target)
            deck.launching = True
            airfield = second_target(game, self.side)
            if plane.load is Payload.BOMB and airfield and airfield.name == action.target:
                game.staff(self.side).must_strike_by = 0
            handle(game, deck, plane)

    def launch(self, game: CarrierBattle, plane: Plane, target: str) -> None:
        join_strike(game, plane, game.table_of(game.decks[plane.deck]), game.table_named(target))

    def close(self, game: CarrierBattle) -> None:
        """Reports the launches. If any aircraft was moved, the admiral is asked again next turn."""
        game.staff(self.side).has_news = any(
            plane.side is self.side and plane.parked and plane.handled == game.turn
            for plane in game.planes
        )
        report_launches(game, self.side)

    def refusal(self, game: CarrierBattle, action: Action) -> Reason:
        plane, table = game.plane_named.get(action.unit), second_target(game, self.side)
        evades = action.verb == "done" or self._evades(game, action.verb, action.unit)
        if table and game.staff(self.side).must_strike_by and evades:
            return CitedReason(
                f"you must bomb {table.name} again, and may wait only to rearm", "carrier rule 14"
            )
        if plane is None or plane.side is not self.side:
            return ""
        deck = game.decks[plane.deck]
        if action.verb == "aim" and plane.status is Status.ATTACKING:
            return ""
        if not plane.parked and plane.status is not Status.CAP:
            return f"{plane.name} is {plane.status.value}"
        if plane.handled == game.turn and action.verb != "arm":
            return f"{plane.name} has already been moved this turn"
        if not plane.ready and action.verb != "arm":
            return f"{plane.name} needs a turn in the hangar to refuel and rearm"
        if action.verb == "arm" and plane.status is Status.DECK:
            return f'{plane.name} is on deck: "stow" it first'
        if action.verb in ("spot", "stow") and deck.lifts_out:
            return f"{deck.name}'s lifts are out"
        return (
            self._launch_refusal(game, plane, action.verb)
            if action.verb in ("launch", "cap")
            else ""
        )

    def _launch_refusal(self, game: CarrierBattle, plane: Plane, verb: str) -> str:
        deck = game.decks[plane.deck]
        if verb == "cap" and not game.aircraft(plane).is_fighter:
            return "only fighters fly CAP"
        if plane.status is Status.CAP:
            if game.tables[plane.table].raided:
                return f"{plane.name} is fighting a raid, and takes no deck orders until it ends"
            return "" if verb == "cap" else f'{plane.name} is on CAP: "recall" it first'
        if plane.status is Status.HANGAR:
            return f'{plane.name} is in the hangar: "spot" it, and it can fly next turn'
        if not can_fly(game, deck):
            return f"{deck.name}'s flight deck is out"
        if verb == "cap" and cap_is_full(game, game.table_of(deck)):
            return "the CAP is at its limit"
        if verb == "cap" and game.table_of(deck).raided:
            if plane.task is FighterTask.PATROL:
                return f"{plane.name} is already waiting to scramble"
            return "" if game.setup.fighter_direction else "during a raid, fighters must scramble"
        if verb == "cap":
            return ""
        if not back_by_nightfall(game, game.turn):
            return "no strike leaves that cannot be back by nightfall"
        if not self.in_reach(game):
            return "the enemy has not been found"
        if not can_handle(game, deck, plane) and kept_for_cap(deck):
            return f"{deck.name} must land its CAP in this turn"
        if not can_handle(game, deck, plane):
            return f"{deck.name} can launch only one kind of attack aircraft in a turn"
        if game.aircraft(plane).is_fighter:
            return "fighters go only as escort, so launch the attack aircraft first"
        if plane.load is Payload.TORPEDO:
            return "torpedoes go only at ships that have been found; an airfield needs bombs"
        return ""
