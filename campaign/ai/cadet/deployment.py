"""Where the cadet sends its units."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.strength import air_power, gun_power, holding_worth, value
from campaign.ai.cadet.survey import ChartSurvey
from campaign.rules.air_units import has_airfield
from campaign.rules.control import patrols
from campaign.rules.repair import repair_points
from campaign.rules.surprise import hawaii
from campaign.state.board import Area, Place, Unit
from campaign.state.position import Duty, Position
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import JAPAN, Side, enemy

LARGE_CARRIER: Final = 3  # airstrike dice
STRIKE_SCREEN: Final = 3  # ships
CRIPPLE_PRIORITY: Final = 3  # the multiple of a crippled ship's claim to repair
# The percentage of the reserves in reach that are expected in any one area.
ENEMY_SHARE: Final = 35
ALLIED_SWEEP_SHARE: Final = 50  # of the Allies', who sweep after Japan
SUPPORT_SHARE: Final = 60
AIR_SUPPORT_SHARE: Final = 30
# Percentage chances of winning a battle.
EVEN_ODDS: Final = 50
GOOD_ODDS: Final = 80
SURE_ODDS: Final = 99
# Patrols.
MOST_PATROLS: Final = 3  # in one area
LEAST_PATROL_WORTH: Final = 4
RICH_AREA_WORTH: Final = 25  # a threatened area worth less gets one patrol fewer
KEPT_TO_SWEEP_DIVISOR: Final = 3
SPEED_COST: Final = 10
FAR_PATROL_COST: Final = 200
FAST_ENOUGH: Final = 7
SHIP_VALUE_DIVISOR: Final = 4
# Air units.
RESTING_DAMAGE: Final = 3
FIGHT_BONUS: Final = 10  # percentage points of odds, credited where there is an enemy to attack
THREAT_BONUS: Final = 3  # the same, where an enemy may come
AIR_LOSS_COST: Final = 8
# Marines, sweeps and submarines.
GARRISON_DIVISOR: Final = 3  # of a base's worth
LEAST_LANDING_GAIN: Final = 100  # a base's worth times the percentage odds
MARINES_STAKE: Final = 10
VALUE_PER_WORTH: Final = 40  # converts the value of ships to the worth of areas
FLAG_TARGET_VALUE: Final = 4  # a patroller's added value as a target, for each point of worth


def offered(position: Position, actions: Actions, verb: str) -> list[Unit]:
    """The units that may be given an order with this verb."""
    return [position.board.unit_named[o.unit] for o in actions.offers if o.verb == verb]


def strike_force(position: Position, actions: Actions) -> list[Action]:
    """Send the large carriers, with enough of the fastest ships to screen them."""
    ships = offered(position, actions, "sweep")
    going = position.forces(hawaii(position.board), JAPAN)
    screen = sorted([ship for ship in ships if not ship.is_carrier], key=lambda ship: -ship.speed)
    chosen = [ship for ship in ships if ship.airstrike >= LARGE_CARRIER]
    chosen += screen[: max(0, STRIKE_SCREEN - len([ship for ship in going if not ship.is_carrier]))]
    return [*[actions.for_unit(ship.name)[0] for ship in chosen], DONE]


def repairs(position: Position, actions: Actions) -> list[Action]:
    """Repair ships that are unfit to fight, those that regain most for each point first."""

    def priority(ship: Unit) -> int:
        gain = value(ship) * (CRIPPLE_PRIORITY if position.crippled(ship) else 1)
        return -gain // position.damage[ship.id]

    spent: dict[int, int] = {}
    orders = []
    for ship in sorted(offered(position, actions, "repair"), key=priority):
        place, damage = position.berth(ship), position.damage[ship.id]
        points = min(damage, repair_points(position, place) - spent.get(place.id, 0))
        fit_to_fight = not position.crippled(ship) and (ship.is_carrier or damage == 1)
        if points and not fit_to_fight and position.turn < position.board.turns:
            spent[place.id] = spent.get(place.id, 0) + points
            orders.append(Action("repair", ship.name))
    return orders


def send_patrols(position: Position, side: Side, actions: Actions) -> list[Action]:
    """Send a ship to each area that can be held, and more where the enemy may come. Carriers, and
    as many other ships as can be spared, are kept to sweep."""
    orders = repairs(position, actions)
    in_dock = [order.unit for order in orders]
    ships = [s for s in offered(position, actions, "patrol") if s.name not in in_dock]
    ships = [ship for ship in ships if not ship.is_carrier or position.crippled(ship)]
    survey = ChartSurvey(position, side, ENEMY_SHARE)
    sure = [
        area
        for area in survey.by_worth()
        if survey.odds_with_support(area, SUPPORT_SHARE) >= EVEN_ODDS
    ]
    home = [a for a in survey.by_worth() if position.holds(side, a) and a not in sure]
    keep = len(ships) // KEPT_TO_SWEEP_DIVISOR
    for wave in range(MOST_PATROLS):
        for area in sure + home if wave == 0 else sure:
            gain = holding_worth(position, area, side)
            if_threatened = MOST_PATROLS - 1 if gain < RICH_AREA_WORTH else MOST_PATROLS
            wanted = if_threatened if survey.threatened(area) else 1
            able = [ship for ship in ships if survey.can_count_on(ship, area, Duty.PATROL)]
            if (
                able
                and wave < wanted
                and gain > LEAST_PATROL_WORTH
                and (wave == 0 or len(ships) > keep)
            ):
                ship = min(able, key=lambda ship: _patrol_cost(survey, ship, area))
                ships.remove(ship)
                orders.append(Action("patrol", ship.name, area.name))
    return [*orders, DONE]


def _patrol_cost(survey: ChartSurvey, ship: Unit, area: Area) -> int:
    """A sort key that gives slow ships the areas next to port, and leaves fast ships for those
    beyond."""
    speed = survey.position.speed(ship)
    near = survey.distance(ship, area) == 1
    cost = SPEED_COST * speed if near else FAR_PATROL_COST - SPEED_COST * min(FAST_ENOUGH, speed)
    return cost + value(ship) // SHIP_VALUE_DIVISOR


def place_air(position: Position, side: Side, actions: Actions) -> Action:
    """Place an air unit where it adds most to the chance of holding an area. A badly damaged unit
    rests."""
    units = [
        u for u in offered(position, actions, "place") if position.damage[u.id] < RESTING_DAMAGE
    ]
    survey = ChartSurvey(position, side, ENEMY_SHARE)
    best, most = DONE, 0
    for area in survey.areas:
        if units and has_airfield(position, area, side):
            own = (
                survey.own[area.id]
                .copy()
                .add(position, survey.reserves(area, side), AIR_SUPPORT_SHARE)
            )
            before = survey.odds(area, own) if patrols(position, area, side) else 0
            after = survey.odds(area, own.add(position, units[:1]))
            threat = THREAT_BONUS if survey.threatened(area) else 0
            useful = FIGHT_BONUS if position.forces(area, enemy(side)) else threat
            gain = survey.worth[area.id] * (after - before + useful) + 1
            gain -= AIR_LOSS_COST * (100 - after)
            if gain > most:
                best, most = Action("place", units[0].name, area.name), gain
    return best


def base_worth(position: Position, base: Place, side: Side) -> int:
    """The worth of taking a base. It is greater for the enemy's last airfield on an area, and for
    the side's first."""
    if base.is_port or position.holds(side, base) or position.turn == position.board.turns:
        return 0
    worth = 0
    for area in base.touches:
        rivals = [place for place in area.places if position.holds(enemy(side), place)]
        points = area.points[side] + area.points[enemy(side)] + 1
        last, first = len(rivals) == 1, not has_airfield(position, area, side)
        worth += points * (1 + int(last) + int(first))
    garrisoned = any(unit.is_marines for unit in position.units_at(base, enemy(side)))
    return worth // GARRISON_DIVISOR if garrisoned else worth


def move_marines(position: Position, side: Side, actions: Actions) -> list[Action]:
    survey = ChartSurvey(position, side, ENEMY_SHARE)
    claimed: list[Place] = []
    orders = []
    for unit in offered(position, actions, "move"):
        choices = [
            (
                base_worth(position, base, side) * survey.odds_with_support(area, SUPPORT_SHARE),
                area,
                base,
            )
            for area in survey.areas
            if survey.can_count_on(unit, area, Duty.SWEEP)
            for base in area.places
            if base not in claimed
        ]
        if choices:
            gain, area, base = max(choices, key=lambda choice: choice[0])
            if gain >= LEAST_LANDING_GAIN:
                claimed.append(base)
                orders.append(Action("move", unit.name, area.name))
    return [*orders, DONE]


def stake(position: Position, area: Area, side: Side) -> int:
    """What a battle in the area decides: each side's flag, landings, and enemy ships to sink."""
    total = 0
    for each in (side, enemy(side)):
        total += holding_worth(position, area, each) if patrols(position, area, each) else 0
        total += sum([MARINES_STAKE for unit in position.forces(area, each) if unit.is_marines])
    targets = sum([value(unit) for unit in position.forces(area, enemy(side))])
    return total + targets // VALUE_PER_WORTH


def send_sweeps(position: Position, side: Side, actions: Actions) -> list[Action]:
    """Keep sending the task force that gains most for its size. The remaining ships go where a
    battle looks winnable but is still in doubt."""
    survey = ChartSurvey(position, side, ALLIED_SWEEP_SHARE if side is JAPAN else 0)
    ships = [ship for ship in offered(position, actions, "sweep") if not position.crippled(ship)]
    ships.sort(key=lambda ship: -air_power(position, ship) - gun_power(position, ship))
    stakes = [stake(position, area, side) for area in survey.areas]
    orders: list[Action] = []
    chosen: list[Area] = []

    def send(force: list[Unit], area: Area) -> None:
        survey.own[area.id].add(position, force)
        for ship in force:
            ships.remove(ship)
            orders.append(Action("sweep", ship.name, area.name))

    while True:
        plans = [
            (_task_force(survey, ships, a, stakes[a.id]), a)
            for a in survey.areas
            if a not in chosen
        ]
        if not plans:
            break
        (rate, force), area = max(plans, key=lambda plan: plan[0][0])
        if rate <= 0:
            break
        chosen.append(area)
        send(force, area)
    for ship in ships.copy():
        near = [
            area
            for area in survey.areas
            if stakes[area.id]
            and EVEN_ODDS <= survey.odds(area, survey.own[area.id]) < SURE_ODDS
            and survey.can_count_on(ship, area, Duty.SWEEP)
        ]
        if near:
            risk = [stakes[a.id] * (101 - survey.odds(a, survey.own[a.id])) for a in near]
            send([ship], near[risk.index(max(risk))])
    return [*orders, DONE]


def _task_force(
    survey: ChartSurvey, ships: list[Unit], area: Area, at_stake: int
) -> tuple[int, list[Unit]]:
    """The rate of gain and the ships of a task force, which adds carriers and escorts by turns
    until the battle looks won."""
    able = [ship for ship in ships if survey.can_count_on(ship, area, Duty.SWEEP)]
    carriers, escorts = [s for s in able if s.is_carrier], [s for s in able if not s.is_carrier]
    own = survey.own[area.id].copy()
    before = now = survey.odds(area, own)
    force: list[Unit] = []
    while now < GOOD_ODDS and (carriers or escorts):
        pool = carriers if carriers and (len(force) % 2 == 0 or not escorts) else escorts
        force.append(pool.pop(0))
        now = survey.odds(area, own.add(survey.position, force[-1:]))
    if not force or now < EVEN_ODDS:
        return 0, []
    return 100 * at_stake * (now - before) // sum([value(ship) for ship in force]), force


def place_submarine(position: Position, side: Side, actions: Actions) -> list[Action]:
    def prize(area: Area) -> int:
        ships = [unit for unit in position.forces(area, enemy(side)) if not unit.is_air]
        lone = len(ships) == 1 and patrols(position, area, enemy(side))
        flag = FLAG_TARGET_VALUE * holding_worth(position, area, enemy(side)) if lone else 0
        return max([value(unit) for unit in ships], default=0) + flag

    area = max(position.board.areas, key=prize)
    return [
        *[Action("place", boat.name, area.name) for boat in offered(position, actions, "place")],
        DONE,
    ]
