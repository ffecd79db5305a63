"""Whether and where the computer strikes."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.plot.belief import BelievedForce, is_fresh
from tactical.carrier.ai.plot.judgement import COUNTER_WORTH
from tactical.carrier.ai.plot.style import PlotStyle
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.launch_preview import LaunchPreview, preview_launch
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import Aim, Certainty, Source
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.decks import can_fly
from tactical.carrier.rules.plot.flights import planes_in, strike_of
from tactical.carrier.victory import wrecked
from tactical.core.decision import Action, Actions

# The worth of a box of damage, in percent of one to a carrier in action:
HURT_CARRIER: Final = 90
TRANSPORT: Final = 70
BATTLESHIP: Final = 35
CRUISER: Final = 20
AIRFIELD: Final = 25
AIMED_AT: Final = 110  # to what the plan aims at
BOXES_OF_A_CARRIER: Final = 250  # tenths: damage beyond this for each carrier counts for less
OVERKILL_PERCENT: Final = 80
TENTHS_OF_A_COUNTER: Final = 20  # the damage taken to be on its way with each counter
LAST_CHANCE: Final = 7  # turns before nightfall, from which any target will do
FAIR_CHANCE: Final = 50  # percent of finding the target, below which a captain holds his strike
MOST_DITCHING: Final = 15  # percent of a strike, that a captain will lose by stretching
SOON: Final = 4  # turns that an admiral may wait for more aircraft
POOR_CHANCE: Final = 35  # percent of finding the target
BETTER_CHANCE_LATER: Final = 20  # percent of its damage, that he expects of a strike kept back
FRESH: Final = 2  # turns
DIVERT_WITHIN: Final = 90  # miles added to a flight


class StrikePlanner:
    def __init__(
        self,
        game: CarrierBattle,
        table: CarrierTable,
        forces: list[BelievedForce],
        style: PlotStyle,
    ) -> None:
        self.game = game
        self.style = style
        self.state = game.sea.side(table.side)
        self.carriers_about = any(force.carriers for force in forces)
        self.is_late = game.turn >= game.last_turn - LAST_CHANCE
        self.coming: dict[str, int] = {}  # tenths of a box, by contact
        for flight in self.state.flights:
            if not flight.homing:
                tenths = TENTHS_OF_A_COUNTER * len(planes_in(game, table.side, flight))
                self.coming[flight.contact] = self.coming.get(flight.contact, 0) + tenths

    def worth(self, contact: Contact) -> int:
        """The worth of a box of damage to the best target in a contact, in percent."""
        ships, aim = contact.ships, self.state.plan.aim
        if contact.source is Source.AIRFIELD:
            if wrecked(self.game.charts, self.game.table_named(contact.name), self.game.targets):
                return 0
            return AIMED_AT if aim is Aim.AIRFIELD else AIRFIELD
        worths = [100 if ships.carriers > contact.out_of_action else 0]
        worths.append(HURT_CARRIER if ships.carriers else 0)
        if ships.transports:
            worths.append(AIMED_AT if aim is Aim.LANDING else TRANSPORT)
        if ships.battleships or ships.cruisers:
            patrol = aim is Aim.PATROLLERS and not ships.carriers
            worths.append(AIMED_AT if patrol else BATTLESHIP if ships.battleships else CRUISER)
        return max(worths)

    def is_sure_enough(self, contact: Contact) -> bool:
        """Whether the plan allows a strike at a contact now."""
        certainty, worth = self.state.plan.certainty, self.worth(contact)
        if not worth or not (contact.source is Source.AIRFIELD or is_fresh(self.game, contact)):
            return False
        if self.is_late or not self.carriers_about or worth >= AIMED_AT:
            return True
        if certainty is Certainty.ANY:
            return contact.source is not Source.AIRFIELD
        if certainty is Certainty.CONFIRMED and contact.reports < 2:
            return False
        if self.style.weighs_choices:
            return True
        return contact.ships.carriers > 0 and contact.source is not Source.BEARING

    def order(self, table: CarrierTable, actions: Actions) -> Action | None:
        if self.game.sea.fleets[table.id].target:
            return None
        best: Action | None = None
        best_value, damage = 0, 0
        for verb in ("strike", "stretch") if self.style.uses_the_sea else ("strike",):
            for name in actions.targets(verb, table.name):
                contact = self.state.contact(name)
                assert contact is not None
                preview = None
                if self.is_sure_enough(contact):
                    preview = preview_launch(self.game, table, contact, verb == "stretch")
                value = 0 if preview is None else self._value(contact, preview, verb == "stretch")
                if preview is not None and self._is_too_few(table, preview):
                    continue
                if preview is not None and value > best_value:
                    best, best_value, damage = Action(verb, table.name, name), value, preview.damage
        if best is not None:
            self.coming[best.target] = self.coming.get(best.target, 0) + damage
        return best

    def _is_too_few(self, table: CarrierTable, preview: LaunchPreview) -> bool:
        """Whether an admiral would rather wait for as many aircraft again, which will soon be
        ready, than send these against a CAP."""
        game = self.game
        if (
            not self.style.weighs_choices
            or not preview.cap
            or preview.arrives + SOON >= game.last_turn
        ):
            return False
        coming = [
            plane
            for plane in game.planes_of(table)
            if not game.aircraft(plane).is_fighter
            and can_fly(game, game.decks[plane.deck])
            and (
                (plane.parked and not plane.ready)
                or (plane.status is Status.RETURNING and plane.due <= game.turn)
            )
        ]
        return len(coming) >= len(preview.party)

    def _value(self, contact: Contact, preview: LaunchPreview, stretched: bool) -> int:
        """How good a strike is. It is 0 or less if the strike should not go."""
        worth, size = self.worth(contact), len(preview.party)
        if not self.style.uses_the_sea:
            return 1000 * worth + 100 * contact.ships.carriers - preview.miles // 10
        needed = BOXES_OF_A_CARRIER * max(1, contact.ships.carriers - contact.out_of_action)
        useful = max(0, min(preview.damage, needed - self.coming.get(contact.name, 0)))
        damage = useful + (preview.damage - useful) * OVERKILL_PERCENT // 100
        gain = damage * worth * preview.finding // 10_000
        if not self.style.weighs_choices:
            doubtful = preview.finding < FAIR_CHANCE and not self.is_late
            costly = stretched and 10 * preview.ditching > MOST_DITCHING * size
            return 0 if doubtful or costly else gain + 1
        losses = preview.shot_down * preview.finding // 100 + preview.ditching
        gain -= COUNTER_WORTH * (losses + preview.lost_in_the_dark) // 20
        second_best = worth < HURT_CARRIER or preview.finding < POOR_CHANCE
        if second_best and self.carriers_about and not self.is_late:
            gain -= preview.damage * BETTER_CHANCE_LATER // 100
        return gain

    def diversions(self, table: CarrierTable, actions: Actions) -> list[Action]:
        """Turns a strike that has found nothing, or is bound for a lesser target, toward a fresh
        report of carriers that is no further off."""
        game, orders = self.game, []
        for flight in self.state.flights:
            strike, old = strike_of(game, table.side, flight), self.state.contact(flight.contact)
            if strike is None or strike.target != NOWHERE or old is None:
                continue
            here = flight.x, flight.y
            left = distance(here, (flight.aim_x, flight.aim_y)) + DIVERT_WITHIN
            for name in actions.targets("divert", strike.name):
                new = self.state.contact(name)
                assert new is not None
                near = distance(here, (new.x, new.y)) <= left
                if near and self._is_better(new, old):
                    orders.append(Action("divert", strike.name, name))
                    break
        return orders

    def _is_better(self, new: Contact, old: Contact) -> bool:
        fresh = self.game.turn - new.seen <= FRESH and new.seen > old.seen
        if not fresh or new.source is Source.BEARING or self.worth(new) < HURT_CARRIER:
            return False
        return self.worth(new) > self.worth(old) or old.missed > 0 or old.source is Source.BEARING
