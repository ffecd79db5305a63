"""Where the cadet sends its units."""

from __future__ import annotations

from campaign.ai.cadet.outlook import Outlook
from campaign.ai.cadet.strength import air_power, gun_power, holding_worth, value
from campaign.rules.air_units import has_airfield
from campaign.rules.control import patrols
from campaign.rules.repair import repair_points
from campaign.rules.surprise import hawaii
from campaign.state.board import Area, Place, Unit
from campaign.state.position import Duty, Position
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import JAPAN, Side, enemy


def offered(position: Position, actions: Actions, verb: str) -> list[Unit]:
    return [position.board.unit_named[o.unit] for o in actions.offers if o.verb == verb]


def strike_force(position: Position, actions: Actions) -> list[Action]:
    """The large carriers, with enough of the fastest ships to screen them."""
    ships = offered(position, actions, "sweep")
    going = position.forces(hawaii(position.board), JAPAN)
    screen = sorted([ship for ship in ships if not ship.is_carrier], key=lambda ship: -ship.speed)
    chosen = [ship for ship in ships if ship.airstrike >= 3]
    chosen += screen[: max(0, 3 - len([ship for ship in going if not ship.is_carrier]))]
    return [*[actions.for_unit(ship.name)[0] for ship in chosen], DONE]


def repairs(position: Position, actions: Actions) -> list[Action]:
    """The most strength regained for each point comes first."""

    def priority(ship: Unit) -> int:
        gain = value(ship) * (3 if position.crippled(ship) else 1)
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
    """A ship to each area that can be held, and more where the enemy may come. Carriers, and
    as many others as can be spared, are kept to sweep."""
    orders = repairs(position, actions)
    in_dock = [order.unit for order in orders]
    ships = [s for s in offered(position, actions, "patrol") if s.name not in in_dock]
    ships = [ship for ship in ships if not ship.is_carrier or position.crippled(ship)]
    outlook = Outlook(position, side, 35)
    sure = [area for area in outlook.by_worth() if outlook.odds_with_support(area, 60) >= 50]
    home = [a for a in outlook.by_worth() if position.holds(side, a) and a not in sure]
    keep = len(ships) // 3
    for wave in range(3):
        for area in sure + home if wave == 0 else sure:
            gain = holding_worth(position, area, side)
            wanted = 1 if not outlook.threatened(area) else 2 if gain < 25 else 3
            able = [ship for ship in ships if outlook.can_count_on(ship, area, Duty.PATROL)]
            if able and wave < wanted and gain > 4 and (wave == 0 or len(ships) > keep):
                ship = min(able, key=lambda ship: _patrol_cost(outlook, ship, area))
                ships.remove(ship)
                orders.append(Action("patrol", ship.name, area.name))
    return [*orders, DONE]


def _patrol_cost(outlook: Outlook, ship: Unit, area: Area) -> int:
    """Slow ships take the areas next to port, which leaves the fast ones for those beyond."""
    speed = outlook.position.speed(ship)
    near = outlook.distance(ship, area) == 1
    return (10 * speed if near else 200 - 10 * min(7, speed)) + value(ship) // 4


def place_air(position: Position, side: Side, actions: Actions) -> Action:
    """Where it adds most to the chance of holding an area. A badly hurt unit rests."""
    units = [unit for unit in offered(position, actions, "place") if position.damage[unit.id] < 3]
    outlook = Outlook(position, side, 35)
    best, most = DONE, 0
    for area in outlook.areas:
        if units and has_airfield(position, area, side):
            own = outlook.own[area.id].copy().add(position, outlook.reserves(area, side), 30)
            before = outlook.odds(area, own) if patrols(position, area, side) else 0
            after = outlook.odds(area, own.add(position, units[:1]))
            useful = 10 if position.forces(area, enemy(side)) else 3 * outlook.threatened(area)
            gain = outlook.worth[area.id] * (after - before + useful) - 8 * (100 - after) + 1
            if gain > most:
                best, most = Action("place", units[0].name, area.name), gain
    return best


def base_worth(position: Position, base: Place, side: Side) -> int:
    """Most for one that is the enemy's last airfield on an area, or would be the side's first."""
    if base.is_port or position.holds(side, base) or position.turn == position.board.turns:
        return 0
    worth = 0
    for area in base.touches:
        rivals = [place for place in area.places if position.holds(enemy(side), place)]
        points = area.points[side] + area.points[enemy(side)] + 1
        worth += points * (1 + (len(rivals) == 1) + (not has_airfield(position, area, side)))
    garrisoned = any(unit.is_marines for unit in position.units_at(base, enemy(side)))
    return worth // 3 if garrisoned else worth


def move_marines(position: Position, side: Side, actions: Actions) -> list[Action]:
    outlook = Outlook(position, side, 35)
    claimed: list[Place] = []
    orders = []
    for unit in offered(position, actions, "move"):
        choices = [
            (base_worth(position, base, side) * outlook.odds_with_support(area, 60), area, base)
            for area in outlook.areas
            if outlook.can_count_on(unit, area, Duty.SWEEP)
            for base in area.places
            if base not in claimed
        ]
        if choices:
            gain, area, base = max(choices, key=lambda choice: choice[0])
            if gain >= 100:
                claimed.append(base)
                orders.append(Action("move", unit.name, area.name))
    return [*orders, DONE]


def stake(position: Position, area: Area, side: Side) -> int:
    """What hangs on a battle there: each side's flag, landings, and ships to be sunk."""
    total = 0
    for each in (side, enemy(side)):
        total += holding_worth(position, area, each) if patrols(position, area, each) else 0
        total += sum([10 for unit in position.forces(area, each) if unit.is_marines])
    return total + sum([value(unit) for unit in position.forces(area, enemy(side))]) // 40


def send_sweeps(position: Position, side: Side, actions: Actions) -> list[Action]:
    """Again and again, the task force that gains most for its size. The rest go
    wherever a battle that looks winnable is still in doubt."""
    outlook = Outlook(position, side, 50 if side is JAPAN else 0)
    ships = [ship for ship in offered(position, actions, "sweep") if not position.crippled(ship)]
    ships.sort(key=lambda ship: -air_power(position, ship) - gun_power(position, ship))
    stakes = [stake(position, area, side) for area in outlook.areas]
    orders: list[Action] = []
    chosen: list[Area] = []

    def send(force: list[Unit], area: Area) -> None:
        outlook.own[area.id].add(position, force)
        for ship in force:
            ships.remove(ship)
            orders.append(Action("sweep", ship.name, area.name))

    while True:
        plans = [
            (_task_force(outlook, ships, a, stakes[a.id]), a)
            for a in outlook.areas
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
            for area in outlook.areas
            if stakes[area.id]
            and 50 <= outlook.odds(area, outlook.own[area.id]) < 99
            and outlook.can_count_on(ship, area, Duty.SWEEP)
        ]
        if near:
            risk = [stakes[a.id] * (101 - outlook.odds(a, outlook.own[a.id])) for a in near]
            send([ship], near[risk.index(max(risk))])
    return [*orders, DONE]


def _task_force(
    outlook: Outlook, ships: list[Unit], area: Area, at_stake: int
) -> tuple[int, list[Unit]]:
    """Carriers and their escorts by turns, until the battle looks won; and the rate of gain."""
    able = [ship for ship in ships if outlook.can_count_on(ship, area, Duty.SWEEP)]
    carriers, escorts = [s for s in able if s.is_carrier], [s for s in able if not s.is_carrier]
    own = outlook.own[area.id].copy()
    before = now = outlook.odds(area, own)
    force: list[Unit] = []
    while now < 80 and (carriers or escorts):
        pool = carriers if carriers and (len(force) % 2 == 0 or not escorts) else escorts
        force.append(pool.pop(0))
        now = outlook.odds(area, own.add(outlook.position, force[-1:]))
    if not force or now < 50:
        return 0, []
    return 100 * at_stake * (now - before) // sum([value(ship) for ship in force]), force


def place_submarine(position: Position, side: Side, actions: Actions) -> list[Action]:
    def prize(area: Area) -> int:
        ships = [unit for unit in position.forces(area, enemy(side)) if not unit.is_air]
        lone = len(ships) == 1 and patrols(position, area, enemy(side))
        flag = 4 * holding_worth(position, area, enemy(side)) if lone else 0
        return max([value(unit) for unit in ships], default=0) + flag

    area = max(position.board.areas, key=prize)
    return [
        *[Action("place", boat.name, area.name) for boat in offered(position, actions, "place")],
        DONE,
    ]
