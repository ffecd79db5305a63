"""What a side sees of one table during a move. It is much quicker to make than a full view."""

from __future__ import annotations

from tactical.carrier.charts import Aircraft, CarrierCharts, ManoeuvreCard
from tactical.carrier.kinds import FighterTask, Payload
from tactical.carrier.pieces import CarrierTable, Missile, Plane, Strike, Target
from tactical.core.game import View
from tactical.core.geometry import Pose
from tactical.core.sides import Side


class SeenPlane:
    """An aircraft, as anyone can see it."""

    def __init__(self, plane: Plane, aircraft: Aircraft) -> None:
        self.name = plane.name
        self.aircraft = aircraft
        self.pose = plane.pose
        self.level = plane.level
        self.load = plane.load
        self.last: ManoeuvreCard = aircraft.cards[plane.last]


class OwnPlane(SeenPlane):
    """An aircraft, as its own side knows it."""

    def __init__(self, plane: Plane, aircraft: Aircraft) -> None:
        super().__init__(plane, aircraft)
        self.before: ManoeuvreCard = aircraft.cards[plane.before]
        planned = aircraft.cards[plane.next]
        spoiled = planned.fast and plane.engine_hit
        self.next: ManoeuvreCard = aircraft.slow_straight if spoiled else planned
        self.climbs = plane.climbs
        self.damage = plane.damage
        self.engine_hit = plane.engine_hit
        self.doomed = plane.doomed and plane.arms is Payload.TORPEDO
        self.aim = plane.aim
        self.strike = plane.strike
        self.sweeps = plane.task is FighterTask.SWEEP
        self.strafes = plane.task is FighterTask.STRAFE
        self.has_ammunition = plane.bursts < aircraft.bursts


class SeenTarget:
    """A ship or a target ashore, as anyone can see it."""

    def __init__(self, target: Target, charts: CarrierCharts, speed: int) -> None:
        self.id = target.id
        self.name = target.name
        self.card = charts.cards[target.card]
        self.pose = target.pose
        self.detached = target.detached
        self.speed = 0 if self.card.ashore else target.speed(speed)


class TableView(View):
    def __init__(
        self,
        side: Side,
        charts: CarrierCharts,
        table: CarrierTable,
        planes: list[Plane],
        targets: list[Target],
    ) -> None:
        super().__init__(side)
        self.charts = charts
        self.name = table.name
        self.defending = table.side is side
        self.ashore = table.ashore
        self.own = [OwnPlane(p, charts.aircraft[p.type]) for p in planes if p.side is side]
        self.enemies = [SeenPlane(p, charts.aircraft[p.type]) for p in planes if p.side is not side]
        speed: int = charts.rules.ships.full_speed
        self.marks = [SeenTarget(target, charts, speed) for target in targets]
        self.steering_detached = False  # which of the ships an order to steer would be for
        self.torpedoes: list[Pose] = []
        self.fuel: dict[int, int] = {}  # moves left, by the number of each of the side's strikes

    def note_torpedoes(self, missiles: list[Missile]) -> None:
        self.torpedoes = [missile.pose for missile in missiles if missile.load is Payload.TORPEDO]

    def note_fuel(self, strikes: list[Strike], turn: int, move: int, last_turn: int) -> None:
        moves: int = self.charts.rules.day.moves
        for strike in strikes:
            if strike.side is self.side:
                turns = self.charts.fuel_turns(self.ashore) - strike.turns_short
                last = min(strike.arrives + turns - 1, last_turn)
                self.fuel[strike.number] = (last - turn + 1) * moves - move + 1
