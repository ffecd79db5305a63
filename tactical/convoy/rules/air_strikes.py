"""Convoy rule 14: ordering air strikes, and their flight to the target."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.events import ConvoyAirAttackBegins, StrikeFlown, WingStrength
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import CombatKind, Mission, Modifiers, Weather
from tactical.convoy.pieces import AttackFlight, Wing
from tactical.convoy.procedure.aircraft import strikes
from tactical.convoy.rules.air_attack import (
    AimFlights,
    AntiAircraftFire,
    DropBombs,
    Interception,
    flights_of,
)
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.box import damage_in_box, open_box
from tactical.convoy.rules.missions import available, whereabouts
from tactical.convoy.rules.reports import ModifiedRoll, announce, tell
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.core.topics import Topic


def finding_modifiers(game: ConvoyOperation, wing: Wing, cell: int) -> Modifiers:
    rules, distance = game.rules.air, game.grid.distance(game.home(wing), cell)
    far = 100 * distance > rules.far_percent * game.aircraft(wing).range
    convoy = any(c.hex == cell and c.what == "convoy" for c in game.held(wing.side))
    return [
        ("fog", rules.fog if game.weather is Weather.FOG else 0),
        ("far", rules.far if far else 0),
        ("small force", 0 if convoy else rules.small_force),
    ]


def strengths(wings: list[Wing]) -> list[WingStrength]:
    return [WingStrength(wing.name, wing.type, wing.left) for wing in wings]


def _carrier_sighted(game: ConvoyOperation, wing: Wing) -> bool:
    return any(wing.carrier in contact.ships for contact in game.held(game.opponent(wing.side)))


def _bases_open_to(game: ConvoyOperation, wing: Wing) -> list[str]:
    """The enemy bases that an air unit may raid. A carrier's bombers may raid none until she is in
    contact, since that would reveal her."""
    bases = game.layout.bases_of(game.opponent(wing.side))
    free = wing.base != "" or game.aircraft(wing).fighter or _carrier_sighted(game, wing)
    return [name for name in bases if free and game.reaches(wing, game.layout.bases[name])]


@dataclass(frozen=True)
class OrderStrikes(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.ORDER_STRIKES

    def rule(self) -> str:
        return "convoy rule 14"

    def prompt(self, game: ConvoyOperation) -> str:
        return "Order air strikes, and fighters to escort them."

    def due(self, game: ConvoyOperation) -> bool:
        """A side with bombers afloat is asked whenever it has a contact, however far off."""
        if not game.flying_weather:
            return False
        wings = game.staff(self.side).wings
        afloat = any(w.left and not w.base and game.aircraft(w).attack for w in wings)
        return (afloat and len(game.held(self.side)) > 0) or len(self.offers(game)) > 0

    def _targets(self, game: ConvoyOperation, wing: Wing) -> list[str]:
        home, most = game.home(wing), game.aircraft(wing).range
        ships = [c.force for c in game.held(self.side) if game.grid.distance(home, c.hex) <= most]
        return ships + _bases_open_to(game, wing)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        wings = [wing for wing in game.staff(self.side).wings if available(game, wing)]
        offers = [
            Offer("strike", wing.name, tuple(self._targets(game, wing)))
            for wing in wings
            if game.aircraft(wing).attack
        ]
        struck = {name for offer in offers for name in offer.targets}
        struck |= {
            wing.target for wing in game.staff(self.side).wings if game.aircraft(wing).attack
        }
        for wing in wings:
            if game.aircraft(wing).fighter:
                names = tuple([name for name in self._targets(game, wing) if name in struck])
                offers.append(Offer("escort", wing.name, names))
        return [offer for offer in offers if offer.targets]

    def remaining(self, game: ConvoyOperation, actions: Actions, taken: Action) -> list[Offer]:
        return self.offers(game)

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        return strikes(known, self.side, actions)

    def take(self, game: ConvoyOperation, action: Action) -> None:
        wing = game.wing_named(self.side, action.unit)
        wing.mission, wing.over = Mission.STRIKE, whereabouts(game, self.side, action.target)
        wing.target = action.target

    def close(self, game: ConvoyOperation) -> None:
        game.then(NextRaid(self.side))

    def refusal(self, game: ConvoyOperation, action: Action) -> str:
        for wing in game.staff(self.side).wings:
            if wing.name == action.unit and action.verb in ("strike", "escort"):
                if not available(game, wing):
                    return "it is not ready, or has another mission"
                if action.target not in self._targets(game, wing):
                    return "it needs a force in contact, or a base, within its range"
        return ""


@dataclass(frozen=True)
class NextRaid(Step):
    """All the units that are sent to one hex attack together."""

    side: Side

    def run(self, game: ConvoyOperation) -> None:
        sent = [wing for wing in game.staff(self.side).wings if wing.mission is Mission.STRIKE]
        if not sent:
            return
        game.then(self)
        cell, ashore = sent[0].over, sent[0].target in game.layout.bases
        wings = [w for w in sent if w.over == cell and (w.target in game.layout.bases) == ashore]
        for wing in wings:
            wing.mission, wing.rests_until = Mission.SPENT, game.turn + game.aircraft(wing).rest
        bombers = [wing for wing in wings if game.aircraft(wing).attack]
        found = [wing for wing in bombers if ashore or self._finds(game, wing)]
        if found:
            escorts = [wing for wing in wings if not game.aircraft(wing).attack]
            self._open(game, found, escorts, sent[0].target if ashore else "")

    def _finds(self, game: ConvoyOperation, wing: Wing) -> bool:
        roll = ModifiedRoll(game, finding_modifiers(game, wing, wing.over))
        finds = bool(roll.total >= game.rules.air.finds_on)
        tell(game, self.side, StrikeFlown(*roll.shown(), wing.name, wing.target, finds))
        return finds

    def _open(
        self, game: ConvoyOperation, bombers: list[Wing], escorts: list[Wing], base: str
    ) -> None:
        cell, enemy = bombers[0].over, game.opponent(self.side)
        prey = [] if base else game.stack_in(enemy, cell)
        overhead = [wing for wing in game.staff(enemy).wings if wing.over == cell and wing.left]
        cap = [wing for wing in overhead if wing.mission is Mission.CAP]
        flights = [
            AttackFlight(f"{wing.name} flight {number}", wing.id, aircraft)
            for wing in bombers
            for number, aircraft in enumerate(flights_of(game, wing), 1)
        ]
        box = open_box(game, CombatKind.AIR, self.side, cell, prey)
        box.flights, box.escorts = flights, [wing.id for wing in escorts]
        box.cap, box.base = [wing.id for wing in cap], base
        begins = ConvoyAirAttackBegins(
            side=self.side,
            hex=game.grid.names[cell],
            targets=[base] if base else [force.name for force in prey],
            box=damage_in_box(game),
            flights={flight.name: flight.aircraft for flight in flights},
            bombers=strengths(bombers),
            escorts=strengths(escorts),
            cap=strengths(cap),
        )
        announce(game, begins)
        game.then(Interception(), AntiAircraftFire(), AimFlights(self.side), DropBombs())
