"""What units, flags and bases are worth, in hundredths of a point, with the turns still to come."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import ONE_UNIT, ForceSums, fire, force_of
from campaign.ai.schema import Weights, opponents
from campaign.rules.air_units import has_airfield
from campaign.rules.control import cut_off, points
from campaign.rules.daylight import light_of, modifier
from campaign.rules.routes import distances
from campaign.state.board import Area, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.sides import ALLIES, JAPAN, Side, enemy

if TYPE_CHECKING:
    from mypy_extensions import i64

POINT: Final = 100
RAID_HALF_FIRE: Final = 250  # the carriers' fire that destroys half of what a raid can reach
MOST_TORPEDOED_PERCENT: Final = 50

# A point's worth, as the lead nears its cap.
LEAST_POINT: Final = 25
POINT_FALL: Final = 24  # lost for each point of lead, divided by the two below
POINT_FALL_DIVISOR: Final = 3
POINT_FALL_DIVISOR_PER_TURN: Final = 2  # for each turn until the cap is met

# A ship's service, as a percentage of the weight for its kind.
CARRIER_PER_DIE: Final = 18
CARRIER_PER_BONUS_DIE: Final = 25
BATTLESHIP_PER_DIE: Final = 10
BATTLESHIP_PER_BONUS_DIE: Final = 13
BATTLESHIP_PER_ARMOR: Final = 5
BATTLESHIP_PER_SPEED: Final = 10
CRUISER_BASE: Final = 55
CRUISER_PER_ARMOR: Final = 10
LAST_TURN_SPAN: Final = 20  # hundredths of a turn's service, left to a ship on the last turn
LAST_TURN_REBUILT_PERCENT: Final = 10  # of the worth of air units and marines
CRIPPLED_CARRIER_PERCENT: Final = 15  # of its worth, lost besides that for its damage
LEAST_WRECK_PERCENT: Final = 10

# Bases and flags.
PRIZE_HALF_TURNS: Final = 3  # the turns to come at which a base has half of its greatest worth
# A siege's percentage chance, for each other area that it needs.
SIEGE_WITH_FLAG: Final = 75
SIEGE_WITHOUT_FLAG: Final = 35
FURTHEST_SWEEP: Final = 3  # areas
BARRIER_DIVISOR: Final = 10


class InvasionTarget:
    """An enemy base that marines could take."""

    def __init__(self, position: Position, place: Place, side: Side, prize: int) -> None:
        defenders = position.units_at(place, enemy(side))
        self.place = place
        self.prize = prize
        self.garrison = len([unit for unit in defenders if unit.is_marines])
        # The enemy takes it straight back, if its flags stay.
        self.surrounded = position.turn > 1 and all(
            position.holds(enemy(side), area) for area in place.touches
        )


class AreaStake:
    """What one side stands to gain in one area."""

    def __init__(self) -> None:
        self.flag: i64 = 0
        self.torpedoed: i64 = 0  # the percentage of the flag at risk, if one ship holds it
        self.raid: i64 = 0  # the worth of what lies in the enemy's ports
        self.marines: i64 = 0  # the worth of one unit of the side's marines
        self.beaches: list[InvasionTarget] = []  # the best first
        self.enemy_airfields: i64 = 0
        # The percentages of rounds with each action, if the side wants day and the enemy night.
        self.days: i64 = 50
        self.nights: i64 = 50
        self.flown: i64 = 100  # how the resolver favors an attack on air units, in percent

    def at_risk(self, force: ForceSums) -> i64:
        """The percentage of the flag that a submarine is reckoned to take from this force."""
        return self.torpedoed if force.aloft == 0 and force.patrols <= ONE_UNIT else 0

    def raided_by(self, force: ForceSums) -> i64:
        """The worth that the force's carriers can expect to destroy in a raid."""
        return self.raid * force.deck_fire // (force.deck_fire + RAID_HALF_FIRE)


def swing(area: Area) -> int:
    """The change in the score if the area passes from one side's flag to the other's."""
    return area.points[JAPAN] + area.points[ALLIES]


def point_worth(position: Position, weights: Weights) -> int:
    """The worth of a point, which falls as the lead nears its cap. A level with foresight looks at
    later turns too, and expects the usual tide plus two thirds of how the last turn differed from
    it."""
    cap: int = position.board.rules.greatest_lead
    tide = [usual * weights.foresight // 100 for usual in (0, *opponents().tide)]
    tide += [0] * position.board.turns
    gain = points(position, JAPAN) - points(position, ALLIES) if position.turn > 1 else 0
    drift = (gain - tide[position.turn - 1]) * 2 // 3
    lead, worth = position.score, POINT
    for ahead in range(1 + (position.board.turns - position.turn if weights.foresight else 0)):
        lead += tide[position.turn + ahead] + drift
        divisor = POINT_FALL_DIVISOR + POINT_FALL_DIVISOR_PER_TURN * ahead
        worth = min(worth, weights.point_at_cap - POINT_FALL * (abs(lead) - cap) // divisor)
    return max(LEAST_POINT, worth)


class Worth:
    def __init__(self, position: Position, weights: Weights, flown: bool = False) -> None:
        self.position = position
        self.flown = flown  # carrier battles go to the resolver
        self.weights = weights
        self.later = position.board.turns - position.turn  # the turns still to come
        self.point = point_worth(position, weights)
        self._wreck: int = weights.wreck
        self._carrier: int = weights.carrier
        self._battleship: int = weights.battleship
        self._cruiser: int = weights.cruiser
        span: int = 100 * self.later + weights.last_battle if self.later else LAST_TURN_SPAN
        self._japanese: int = span * weights.japanese_fleet // 100
        self._allied: int = span * weights.allied_fleet // 100
        self._british: int = self._allied * weights.british_fleet // 100

    # Units

    def whole(self, unit: Unit) -> int:
        """The unit's worth when undamaged. A lost ship misses the rest of the war, but air units
        and marines miss only one turn."""
        if unit.is_ship:
            allied = self._british if unit.sails_as.name == "British" else self._allied
            span = self._japanese if unit.side is JAPAN else allied
            return 1 + self._service(unit) * span // 10_000
        weights = self.weights
        air: int = weights.japanese_air if unit.side is JAPAN else weights.allied_air
        worth: int = air if unit.is_air else weights.marines
        return worth if self.later else worth * LAST_TURN_REBUILT_PERCENT // 100 + 1

    def _service(self, ship: Unit) -> int:
        if ship.is_carrier:
            per_die = CARRIER_PER_BONUS_DIE if ship.airstrike_bonus else CARRIER_PER_DIE
            return self._carrier * ship.airstrike * per_die
        if ship.gunnery > 1:
            per_die = BATTLESHIP_PER_BONUS_DIE if ship.gunnery_bonus else BATTLESHIP_PER_DIE
            hull = BATTLESHIP_PER_ARMOR * ship.armor + BATTLESHIP_PER_SPEED * ship.speed
            return self._battleship * (ship.gunnery * per_die + hull)
        hull = CRUISER_BASE + CRUISER_PER_ARMOR * ship.armor
        return self._cruiser * (fire(ship.gunnery, ship.gunnery_bonus) + hull)

    def unit(self, unit: Unit) -> int:
        """The unit's worth with its present damage."""
        position = self.position
        damage = position.damage[unit.id]
        lost = self._wreck * damage // (unit.armor + 1)
        if unit.is_carrier and position.crippled(unit):
            lost += CRIPPLED_CARRIER_PERCENT
        return self.whole(unit) * max(LEAST_WRECK_PERCENT, 100 - lost) // 100

    def force(self, units: list[Unit]) -> ForceSums:
        total, position = ForceSums(), self.position
        for unit in units:
            patrols = position.duty[unit.id] is Duty.PATROL
            total.add(force_of(position, unit, self.unit(unit), patrols))
        return total

    # Places and flags

    def prize(self, place: Place, side: Side) -> int:
        """The worth of taking the place. It is greater for the enemy's last airfield on an area,
        and for the side's first."""
        position, weights = self.position, self.weights
        total = 0
        for area in place.touches:
            last = len([p for p in area.places if position.holds(enemy(side), p)]) == 1
            first = not has_airfield(position, area, side)
            total += swing(area) * (weights.base + weights.airfield * (int(last) + int(first)))
        if place.is_port:
            total += weights.port * (2 if place.fallback else 1)
        keen: int = weights.japanese_conquest if side is JAPAN else weights.allied_conquest
        total *= keen * self.later * (1 + PRIZE_HALF_TURNS)
        return total // (100 * (self.later + PRIZE_HALF_TURNS))

    def holding(self, area: Area, side: Side) -> int:
        """The worth of the area's points, and of the sieges that a flag there begins or
        completes."""
        worth = self.point * area.points[side]
        for place in area.places:
            if self.later and self.position.holds(enemy(side), place):
                worth += self._siege(place, area, side)
        return worth

    def flag(self, area: Area, side: Side) -> int:
        """The worth of holding the area, and of the enemy's routes that the flag bars."""
        return self.holding(area, side) + (self._barrier(area, side) if self.later else 0)

    def _siege(self, place: Place, area: Area, side: Side) -> int:
        position, prize = self.position, self.prize(place, side)
        if cut_off(position, place):
            return prize * (4 - len(place.touches)) // 3  # a third less for each further area
        share: int = self.weights.siege * (self.later - 1) // self.later
        for other in place.touches:
            if other is not area:
                chance = SIEGE_WITH_FLAG if position.holds(side, other) else SIEGE_WITHOUT_FLAG
                share = share * chance // 100
        return prize * share // 100

    def _barrier(self, area: Area, side: Side) -> int:
        """The worth of lengthening the enemy's routes from its ports next turn with this flag."""
        position, other = self.position, enemy(side)
        flag, barred = position.holder[area.id], 0
        for port in position.board.places:
            if port.is_port and position.holds(other, port):
                position.holder[area.id] = None
                steps = distances(position, port, other)
                if 0 < steps[area.id] < FURTHEST_SWEEP:
                    position.holder[area.id] = side
                    barred += self._points_in_reach(steps) - self._points_in_reach(
                        distances(position, port, other)
                    )
        position.holder[area.id] = flag
        barrier: int = self.weights.barrier
        return barrier * barred // BARRIER_DIVISOR + int(self.weights.flag)

    def _points_in_reach(self, steps: list[int]) -> int:
        total = 0
        for area in self.position.board.areas:
            if 0 < steps[area.id] <= FURTHEST_SWEEP:
                total += swing(area) * (FURTHEST_SWEEP + 1 - steps[area.id])
        return total

    def stake(self, area: Area, side: Side) -> AreaStake:
        position, stake = self.position, daylight_stake(self.position, area, side)
        stake.flag = self.flag(area, side)
        if self._has_submarine_to_place(enemy(side)):
            stake.torpedoed = min(MOST_TORPEDOED_PERCENT, self.weights.submarine)
        stake.flown = opponents().resolver.air_duel if self.flown else 100
        stake.marines = self.weights.marines if self.later else 1
        places = [place for place in area.places if position.holds(enemy(side), place)]
        stake.enemy_airfields = len(places)
        bases = [place for place in places if not place.is_port]
        stake.beaches = [
            InvasionTarget(position, base, side, 1 + self.prize(base, side)) for base in bases
        ]
        stake.beaches.sort(key=_best_first)
        for place in places:
            for unit in position.units_at(place, enemy(side)):
                if unit.is_ship and self._stays_in_port(unit):
                    stake.raid += self.unit(unit)
        stake.raid = stake.raid * self.weights.raid // 100
        return stake

    def _has_submarine_to_place(self, side: Side) -> bool:
        position = self.position
        if position.phase in ("submarines", "battles"):
            return False
        return any(
            unit.is_submarine and position.in_port(unit) for unit in position.board.units_of(side)
        )

    def _stays_in_port(self, ship: Unit) -> bool:
        position = self.position
        sailed = position.phase in ("submarines", "battles")
        return sailed or position.duty[ship.id] is not Duty.READY or position.bottomed(ship)


def worth_in(game: Campaign, weights: Weights) -> Worth:
    return Worth(game.position, weights, game.options.carrier_battles == "tactical")


def _best_first(beach: InvasionTarget) -> int:
    return -beach.prize // (1 + 2 * beach.garrison)


def daylight_stake(position: Position, area: Area, side: Side) -> AreaStake:
    """A stake that has only the side's chances of day and night, and nothing to gain."""
    stake = AreaStake()
    own, other = modifier(position, area, side, True), modifier(position, area, enemy(side), False)
    days, nights = 0, 0
    for lead in range(-5, 6):  # of one die over another, which 6 - |lead| of 36 throws give
        light = light_of(own + lead, other)
        days += 0 if light == "night" else 6 - abs(lead)
        nights += 0 if light == "day" else 6 - abs(lead)
    stake.days, stake.nights = 100 * days // 36, 100 * nights // 36
    return stake
