"""Carrier rules 4 and 6: the choices made for aircraft before each move."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.events import FighterScrambled
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, HelmOrder, Payload, Status
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.rules.bombs import can_bomb
from tactical.carrier.rules.decks import cap_is_full, ready_to_scramble
from tactical.carrier.rules.departure import clear_of_guns, guns_on, leave
from tactical.carrier.rules.groups import place_plane
from tactical.carrier.rules.manoeuvres import legal_cards, plan
from tactical.carrier.rules.torpedoes import can_drop_torpedo
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.geometry import forward, within
from tactical.core.sides import Role
from tactical.core.steps import SecretOrders
from tactical.core.topics import Topic


def under_attack(game: CarrierBattle, table: CarrierTable) -> bool:
    return any(plane.table == table.id and plane.side is not table.side for plane in game.planes)


def _guns_are_needed(game: CarrierBattle, table: CarrierTable) -> bool:
    """Whether a loaded enemy is within two rulers of a major ship."""
    majors = [ship for ship in game.standing(table) if game.card(ship).major]
    return any(
        within(plane.x - ship.x, plane.y - ship.y, 2 * game.charts.ruler)
        for plane in game.flying(table)
        if plane.load is not Payload.NONE
        for ship in majors
    )


@dataclass(frozen=True)
class Scramble(SecretOrders):
    """Each deck may send up one ready fighter a move. Meanwhile the group's guns are silent."""

    table: int

    def topic(self) -> Topic:
        return Topic.SCRAMBLE

    def rule(self) -> str:
        return "carrier rule 4"

    def prompt(self, game: CarrierBattle) -> str:
        name = game.tables[self.table].name
        return f"{name} is under attack: scramble a fighter from any deck, which silences its guns."

    def begin(self, game: CarrierBattle) -> Decision | None:
        """Under a standing order the admiral is not asked. The fighters that are to join the CAP
        take off, unless the guns are needed."""
        table = game.tables[self.table]
        if table.helm is None or table.helm is HelmOrder.ASK:
            return super().begin(game)
        waiting = [p for p in ready_to_scramble(game, table) if p.task is FighterTask.PATROL]
        if waiting and not _guns_are_needed(game, table):
            for plane in waiting:
                if any(offer.unit == plane.name for offer in self.offers(game)):
                    self.take(game, Action("scramble", plane.name))
            self.close(game)
        return None

    def offers(self, game: CarrierBattle) -> list[Offer]:
        table = game.tables[self.table]
        fighters = ready_to_scramble(game, table)
        if not fighters or not under_attack(game, table) or cap_is_full(game, table):
            return []
        busy = [plane.deck for plane in game.flying(table) if plane.entry == "scramble"]
        return [Offer("scramble", plane.name) for plane in fighters if plane.deck not in busy]

    def take(self, game: CarrierBattle, action: Action) -> None:
        plane, table = game.plane_named[action.unit], game.tables[self.table]
        ship = game.targets[game.decks[plane.deck].target]
        bow = forward(ship.pose, (game.card(ship).size[0] + game.charts.base[0]) // 2)
        place_plane(game, plane, table, bow)  # its straight off the bow is this move's card
        plane.status, plane.strike, plane.entry = Status.CAP, 0, "scramble"
        plane.level, plane.station = 1, game.charts.rules.strikes.cap_level
        plane.task = FighterTask.NONE
        table.scrambling = not table.ashore
        game.announce(FighterScrambled(game.turn, plane.name))

    def close(self, game: CarrierBattle) -> None:
        for plane in game.flying(game.tables[self.table]):
            if plane.side is self.side:
                plane.entry = ""


def may_release(game: CarrierBattle, plane: Plane) -> bool:
    aircraft = game.aircraft(plane)
    card = aircraft.cards[plane.next]
    if plane.load is Payload.TORPEDO:
        steady = can_drop_torpedo(aircraft, aircraft.cards[plane.last], card, plane.level)
        return steady and not game.tables[plane.table].ashore
    return plane.load is Payload.BOMB and can_bomb(game.charts, card, plane.level)


@dataclass(frozen=True)
class PlanMove(SecretOrders):
    """Each aircraft adds a card behind the one it is about to play."""

    table: int

    def topic(self) -> Topic:
        return Topic.PLAN_MOVE

    def role(self) -> Role:
        return Role.PILOT

    def rule(self) -> str:
        return "carrier rule 6"

    def prompt(self, game: CarrierBattle) -> str:
        return f"Over {game.tables[self.table].name}, move {game.move}: plan each aircraft's card."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        table, offers = game.tables[self.table], []
        if not under_attack(game, table):
            return []
        guns = guns_on(game, table)
        for plane in game.flying(table):
            if plane.side is not self.side:
                continue
            if not plane.planned:
                cards = tuple([card.name for card in legal_cards(game.charts, plane)])
                offers.append(Offer("plan", plane.name, cards, True))
            if plane.load is not Payload.NONE and not plane.releasing:
                if may_release(game, plane):
                    offers.append(Offer("release", plane.name))
                offers.append(Offer("jettison", plane.name))
            elif (
                plane.strike
                and game.aircraft(plane).is_fighter
                and clear_of_guns(game, plane, guns)
            ):
                offers.append(Offer("leave", plane.name))
        return offers

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        if taken.verb == "plan":
            return actions.without(taken.unit, "plan")
        plane = game.plane_named[taken.unit]
        return actions.without(taken.unit) if plane.planned else self.offers(game)

    def take(self, game: CarrierBattle, action: Action) -> None:
        plane = game.plane_named[action.unit]
        if action.verb == "plan":
            plan(plane, action.target)
        elif action.verb == "release":
            plane.releasing = True
        elif action.verb == "jettison":
            plane.load = Payload.NONE
        else:
            leave(game, plane)

    def refusal(self, game: CarrierBattle, action: Action) -> str:
        plane = game.plane_named.get(action.unit)
        if plane is None or plane.side is not self.side or plane.table != self.table:
            return ""
        if action.verb == "release" and plane.load is Payload.TORPEDO and not plane.releasing:
            return "a torpedo needs level 1, and a slow straight or a stall in hand"
        if action.verb == "release" and plane.load is Payload.BOMB and not plane.releasing:
            return "a bomb dive must start from level 2 or 3"
        card = game.aircraft(plane).cards.get(action.target)
        if action.verb != "plan" or card is None or plane.planned:
            return ""
        if card.fast and plane.engine_hit:
            return "its engine is hit, so it has only slow cards"
        legal = ", ".join([card.name for card in legal_cards(game.charts, plane)])
        return f"after {plane.next}, at its height and in its state, it may play {legal}"
