"""One side's plan for one stage of the deployment, against the replies open to the enemy."""

from __future__ import annotations

from typing import Final

from campaign.ai.odds.force import ForceSums
from campaign.ai.odds.worth import AreaStake
from campaign.ai.schema import Weights
from campaign.ai.staff.allotment import IN_PORT, Allotment, ReserveAssignment
from campaign.ai.staff.dispositions import PATROLS, SWEEPS, Dispositions, SideForces, stage_of
from campaign.ai.staff.front import AreaContest, reinforcements
from campaign.ai.staff.reserves import AIR, MARINES, Reserve, might
from tactical.core.sides import JAPAN, Side, enemy

FREE_TO_MOVE: Final = 3  # the worth of sailing at all, which lets a ship pick a new port
FIT_AIR_UNIT: Final = 220  # the staying power above which an air unit has no damage to rest for
AIR_REST_WORTH: Final = 15  # what a damaged air unit gains by resting
AIR_UNIT_PRICE: Final = 40  # added to its share of the stakes
AIR_REACH_PERCENT: Final = 50  # of an air unit's might, counted in each area that it could fly to
SHIPS_AT_STAKE_PERCENT: Final = 25  # of the worth of the ships in an area
# A reinforcement is considered if it costs at most a multiple of the area's stakes, plus a base.
DEAREST_MULTIPLE: Final = 2
DEAREST_BASE: Final = 600
WORTH_AT_RISK_PERCENT: Final = 10  # of a ship's worth, added to its price when reserves are sorted
MIGHT_PADDING: Final = 100  # added to the might in reach of an area
RATE_SCALE: Final = 100_000  # the fixed-point unit of a price for each point of might


class Priorities:
    """Percentages that scale the price of a side's own reserves, of the enemy's, and of a
    patrol."""

    def __init__(self, weights: Weights, side: Side) -> None:
        japan = side is JAPAN
        self.reserve: int = weights.japanese_reserve if japan else weights.allied_reserve
        self.boldness: int = weights.japanese_boldness if japan else weights.allied_boldness
        self.air: int = weights.air_reserve
        self.patrol: int = weights.patrol_cost
        self.caution: int = min(100, weights.caution)
        self.emphasis: list[int] = []  # a percentage of each area's value, if they are varied


class StagePlan:
    """The postings of one stage. A plan for patrols also has provisional ones for air units and
    marines."""

    def __init__(self, side: Side, stage: int, postings: list[ReserveAssignment]) -> None:
        self.side = side
        self.stage = stage
        self.postings = [posting for posting in postings if posting.area != IN_PORT]

    def carry_out(self, dispositions: Dispositions) -> None:
        forces = dispositions.forces(self.side)
        for posting in self.postings:
            forces.at_sea[posting.area] = forces.at_sea[posting.area].plus(posting.force())
            forces.reserves.remove(posting.reserve)
        forces.sent += self.postings
        forces.may_patrol = False
        forces.reserves = [r for r in forces.reserves if self.stage < SWEEPS == stage_of(r)]


def plan_stage(
    dispositions: Dispositions,
    stage: int,
    side: Side,
    priorities: Priorities,
    kept: list[ReserveAssignment],
) -> StagePlan:
    """The best plan that a greedy search finds, starting from the postings that are `kept`."""
    own = dispositions.forces(side)
    set_prices(dispositions, side, priorities)
    areas = {posting.reserve: posting.area for posting in kept}
    postings = []
    for reserve in own.reserves:
        if stage in (PATROLS, SWEEPS) or not reserve.unit.is_ship:
            postings.append(_posting(reserve, stage, priorities))
            postings[-1].area = areas.get(reserve, IN_PORT)
    fronts = [
        _front(dispositions, area, stage, side) for area in range(len(dispositions.estimates))
    ]
    for front in fronts:
        front.caution = priorities.caution
    for area, emphasis in enumerate(priorities.emphasis):
        fronts[area].emphasis = emphasis
    allotment = Allotment(fronts, postings)
    allotment.fill()
    allotment.improve()
    return StagePlan(side, stage, postings)


def _posting(reserve: Reserve, stage: int, priorities: Priorities) -> ReserveAssignment:
    if stage == PATROLS and reserve.unit.is_ship:
        return ReserveAssignment(
            reserve, reserve.patrolling, 1 + reserve.price * priorities.patrol // 100
        )
    if reserve.arm == AIR:
        cost = -1 if reserve.force.aloft > FIT_AIR_UNIT else AIR_REST_WORTH
        return ReserveAssignment(reserve, reserve.sweeping, cost)
    return ReserveAssignment(reserve, reserve.sweeping, -FREE_TO_MOVE)


def _front(dispositions: Dispositions, area: int, stage: int, side: Side) -> AreaContest:
    own, other = dispositions.forces(side), dispositions.forces(enemy(side))
    marines = any(reserve.arm == MARINES and reserve.chances[area] for reserve in other.reserves)
    cache = dispositions.cache(area, enemy(side) if marines else None)
    front = AreaContest(
        cache, side, dispositions.japan.at_sea[area], dispositions.allies.at_sea[area]
    )
    dearest = DEAREST_MULTIPLE * _interest(dispositions, area) + DEAREST_BASE
    theirs = reinforcements(other.reserves, area, other.may_patrol, dearest)
    opposed = len(theirs) > 1 or other.at_sea[area].size() > 0
    ships = [r for r in own.reserves if r.unit.is_ship] if stage < SWEEPS and opposed else []
    ours = reinforcements(ships, area, False, dearest)
    front.japanese_options = ours if side is JAPAN else theirs
    front.allied_options = theirs if side is JAPAN else ours
    return front


def set_prices(dispositions: Dispositions, side: Side, priorities: Priorities) -> None:
    """Price each reserve at its share of the stakes in its reach, which is greatest where the sides
    are even. Sort the reserves with the best value for money first."""
    count = len(dispositions.estimates)
    own, other = dispositions.forces(side), dispositions.forces(enemy(side))
    stakes = [_interest(dispositions, area) for area in range(count)]
    ours, theirs = _might_in_reach(own, count), _might_in_reach(other, count)
    _price(own, stakes, ours, theirs, priorities.reserve, 100)
    _price(other, stakes, theirs, ours, priorities.boldness, priorities.air)


def _price(
    forces: SideForces, stakes: list[int], own: list[int], other: list[int], percent: int, air: int
) -> None:
    rates = []
    for area, stake in enumerate(stakes):
        both = own[area] + other[area] + MIGHT_PADDING
        rates.append(2 * RATE_SCALE * stake * other[area] // (both * both))
    for reserve in forces.reserves:
        rate = 0
        for area, chance in enumerate(reserve.chances):
            rate += rates[area] * chance // 100
        reserve.price = 1 + reserve.might * (rate * percent // 100) // RATE_SCALE
        if reserve.arm == AIR:
            reserve.price = (reserve.price + AIR_UNIT_PRICE) * air // 100
    forces.reserves.sort(key=_price_for_might)


def _price_for_might(reserve: Reserve) -> int:
    """A sort key that puts cheap ships first, and then those with least to lose."""
    cost = 100 * reserve.price + WORTH_AT_RISK_PERCENT * reserve.force.screen_worth
    return 10 * cost // reserve.might  # in thousandths


def _might_in_reach(forces: SideForces, count: int) -> list[int]:
    totals: list[int] = [might(force) for force in forces.at_sea]
    for reserve in forces.reserves:
        percent = AIR_REACH_PERCENT if reserve.arm == AIR else 100
        for area in range(count):
            totals[area] += reserve.might * reserve.chances[area] * percent // 10_000
    return totals


def _interest(dispositions: Dispositions, area: int) -> int:
    estimate = dispositions.estimates[area]
    japan = _interest_of(dispositions.japan, estimate.japanese_stake, area)
    return japan + _interest_of(dispositions.allies, estimate.allied_stake, area)


def _interest_of(forces: SideForces, stake: AreaStake, area: int) -> int:
    """What one side has at stake in the area: the flag if it could hold it, a base if it has
    marines there, and its ships."""
    force: ForceSums = forces.at_sea[area]
    holds = force.patrols + force.aloft > 0 or any(
        reserve.patrolling[area] is not None
        for reserve in forces.reserves
        if reserve.arm == AIR or (forces.may_patrol and reserve.arm != MARINES)
    )
    base = stake.beaches[0].prize if stake.beaches and force.marines else 0
    ships = (force.deck_worth + force.screen_worth) * SHIPS_AT_STAKE_PERCENT // 100
    return (stake.flag if holds else 0) + base + ships
