"""Carrier rule 8: ships under way."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import HelmOrder, Payload
from tactical.carrier.pieces import NOWHERE, CarrierTable, Target
from tactical.carrier.rules.torpedoes import torpedo_hit
from tactical.core.decision import Action, Decision, Offer
from tactical.core.geometry import Pose, forward, length, offset, overlap, relative, within
from tactical.core.sides import Role
from tactical.core.steps import Question
from tactical.core.topics import Topic


def threatened(game: CarrierBattle, table: CarrierTable, ships: list[Target]) -> bool:
    """Whether a bomb or torpedo is closing within one ruler, or a loaded aircraft is within two."""
    for missile in game.missiles:
        for ship in ships if missile.table == table.id else []:
            ahead, aside = relative(missile.pose, ship.x, ship.y)
            if ahead > 0 and within(ahead, aside, game.charts.ruler):
                return True
    reach = 2 * game.charts.ruler
    for plane in game.flying(table):
        if plane.load is not Payload.NONE:
            for ship in ships:
                if within(plane.x - ship.x, plane.y - ship.y, reach):
                    return True
    return False


def combing_course(charts: CarrierCharts, ship: Pose, torpedoes: list[Pose]) -> str:
    """The order that turns a ship parallel to the nearest torpedo that is heading toward it, or ""
    if none is."""
    threats = [each for each in torpedoes if relative(each, ship[0], ship[1])[0] > 0]
    if not threats:
        return ""
    nearest = min(threats, key=lambda threat: length(threat[0] - ship[0], threat[1] - ship[1]))
    angle = (nearest[2] - ship[2]) % 180
    half_a_turn = charts.rules.ships.turn_degrees // 2
    if angle <= half_a_turn or angle >= 180 - half_a_turn:
        return "ahead"
    return "starboard" if angle <= 90 else "port"


@dataclass(frozen=True)
class SteerGroup(Question):
    """Asks for a group's course, if it is threatened and free to turn. Otherwise it goes ahead."""

    table: int
    detached: bool = False

    def topic(self) -> Topic:
        return Topic.HELM

    def role(self) -> Role:
        return Role.ADMIRAL

    def rule(self) -> str:
        return "carrier rule 8"

    def prompt(self, game: CarrierBattle) -> str:
        ships = self.ships(game)
        whole = len(ships) == len(game.standing(game.tables[self.table]))
        name = game.tables[self.table].name if whole else f"{ships[0].name}'s group"
        return f"{name} is under attack: steer."

    def begin(self, game: CarrierBattle) -> Decision | None:
        """Carrier rule 15: under a standing order the admiral is not asked."""
        table = game.tables[self.table]
        if table.helm is None or table.helm is HelmOrder.ASK:
            return super().begin(game)
        if table.helm is not HelmOrder.HOLD and self.offers(game):
            circling = table.helm is HelmOrder.CIRCLE
            self.take(game, Action("port" if circling else self._comb(game, table)))
        return None

    def _comb(self, game: CarrierBattle, table: CarrierTable) -> str:
        largest = max(self.ships(game), key=lambda ship: game.card(ship).size[0])
        running = [
            m.pose for m in game.missiles if m.table == table.id and m.load is Payload.TORPEDO
        ]
        carried = [plane.pose for plane in game.flying(table) if plane.load is Payload.TORPEDO]
        return combing_course(game.charts, largest.pose, running + carried) or "ahead"

    def ships(self, game: CarrierBattle) -> list[Target]:
        return [s for s in game.standing(game.tables[self.table]) if s.detached == self.detached]

    def offers(self, game: CarrierBattle) -> list[Offer]:
        table, ships = game.tables[self.table], self.ships(game)
        if table.ashore or table.scrambling or not ships or ships[0].turned:
            return []
        if any(ship.deck != NOWHERE and game.decks[ship.deck].launching for ship in ships):
            return []
        if not threatened(game, table, ships):
            return []
        return [Offer(order) for order in ("ahead", "slow", "port", "starboard")]

    def take(self, game: CarrierBattle, action: Action) -> None:
        for ship in self.ships(game):
            ship.helm = action.verb


def move_ships(game: CarrierBattle, table: CarrierTable) -> None:
    """Moves each ship as its group was ordered, unless it is damaged or must give way. Minor ships
    turn tighter only when their group has no major ship."""
    ships, rules = game.standing(table), game.charts.rules.ships
    full: int = rules.full_speed
    with_majors = [ship.detached for ship in ships if game.card(ship).major]
    laggards = [ship for ship in ships if ship.speed(full) < full]
    sheers = [_sheer(game, ship, laggards) for ship in ships]
    for ship, sheer in zip(ships, sheers, strict=True):
        minor = ship.detached not in with_majors
        _move(game, ship, sheer, rules.minor_turn_degrees if minor else rules.turn_degrees)
        ship.turned, ship.helm = ship.helm in ("port", "starboard"), "ahead"
    for index, ship in enumerate(ships):
        for other in ships[:index]:
            if _touching(game, ship, other):
                collide(game, ship, other)


def _touching(game: CarrierBattle, one: Target, other: Target) -> bool:
    touching = overlap(one.pose, game.card(one).size, other.pose, game.card(other).size)
    return touching and not one.sunk and not other.sunk


def _sheer(game: CarrierBattle, ship: Target, laggards: list[Target]) -> int:
    """Which way a ship edges round a slower one in its path: -1 to port, 1 to starboard, or 0."""
    full, room = game.charts.rules.ships.full_speed, game.charts.ruler // 2
    long, wide = game.card(ship).size
    for other in laggards:
        ahead, aside = relative(ship.pose, other.x, other.y)
        if ahead > 0 and other.speed(full) < ship.speed(full):
            path = forward(ship.pose, room // 2)
            if overlap(path, (long + room, wide + room), other.pose, game.card(other).size):
                return -1 if aside > 0 else 1
    return 0


def _move(game: CarrierBattle, ship: Target, sheer: int, degrees: int) -> None:
    rules, helm = game.charts.rules.ships, ship.helm
    speed = ship.speed(rules.full_speed)
    speed = speed if helm == "ahead" and not sheer else min(speed, rules.slow_speed)
    turn = -1 if helm == "port" and not ship.no_left else 0
    turn = 1 if helm == "starboard" and not ship.no_right else turn
    jammed = ship.no_left if sheer < 0 else ship.no_right
    ship.stopped = max(0, ship.stopped - 1)
    ship.no_left, ship.no_right = max(0, ship.no_left - 1), max(0, ship.no_right - 1)
    ship.x, ship.y = offset(ship.pose, speed, 0 if jammed else sheer * speed)
    if turn and speed:  # it pivots on its bow
        half = game.card(ship).size[0] // 2
        x, y = offset(ship.pose, half)
        ship.put(forward((x, y, (ship.heading + turn * degrees) % 360), -half))


def collide(game: CarrierBattle, one: Target, other: Target) -> None:
    """Gives each ship two rolls on the torpedo table, or a major ship struck by a minor only one,
    and then separates them."""
    full = game.charts.rules.ships.full_speed
    slower, faster = (one, other) if one.speed(full) < other.speed(full) else (other, one)
    for ship, by in ((one, other), (other, one)):
        for roll in range(1 if game.card(ship).major and not game.card(by).major else 2):
            if not ship.sunk:
                torpedo_hit(game, ship, by.pose, "collision", by.name, roll > 0)
    if not one.sunk and not other.sunk:
        _part(game, faster, slower)


def _part(game: CarrierBattle, ship: Target, struck: Target) -> None:
    """Sets a ship half a ruler to one side of the ship that it struck, or farther until it is
    clear."""
    beside = (struck.x, struck.y, ship.heading)
    step = game.charts.ruler // 2 * (-1 if relative(beside, ship.x, ship.y)[1] < 0 else 1)
    others = [other for other in game.standing(game.tables[ship.table]) if other is not ship]
    gap = step
    ship.x, ship.y = offset(beside, 0, gap)
    while any(_touching(game, ship, other) for other in others):
        gap += step
        ship.x, ship.y = offset(beside, 0, gap)
