"""What is true of a campaign at every decision. Random play and loading both check it."""

from collections.abc import Iterator, Sized

from campaign.state.board import Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, WITHDRAWN, Duty, Position
from tactical.core.battle import Kind
from tactical.core.game import Battle
from tactical.core.sides import SIDES
from tactical.resolvers import outcome, resolver_of

IN_PORT = (Duty.READY, Duty.REPAIR, Duty.RESTING, Duty.HOMING)
AT_SEA = (Duty.PATROL, Duty.SWEEP, Duty.HOMING)


def faults(game: Campaign) -> Iterator[str]:
    """Describes each way in which the campaign breaks what must be true at every decision."""
    position, board = game.position, game.board
    by_unit = (position.at, position.duty, position.damage, position.due)
    if any(len(values) != len(board.units) for values in by_unit):
        yield "a unit is missing, or is there twice"
        return
    if len(position.holder) != len(board.locations):
        yield "the chart has the wrong number of places"
        return
    if not 1 <= position.turn <= board.turns or abs(position.score) > board.rules.greatest_lead:
        yield "the turn or the score is off its track"
    for place in board.places:
        if position.holder[place.id] is None:
            yield f"{place.name} has no owner"
    for unit in board.units:
        if fault := _misplaced(position, unit):
            yield f"{unit.name} {fault}"
    if game.battle is not None:
        yield from resolver_of(game.battle).faults(game.battle)


def loaded_faults(game: Campaign) -> Iterator[str]:
    """Describes faults that only a damaged file can have: a number that refers to no unit or place,
    or a lack of the data or the battle that the game needs."""
    position, board, fighting = game.position, game.board, game.engagement
    if game.options.night_battles != "board" and board.data.night is None:
        yield "it has no data for its night battles"
    units = [*game.orders, *position.wear, *[loss.unit for loss in position.losses]]
    units += [*fighting.group, *fighting.hits, *fighting.disabled]
    units += [*fighting.firing_carriers, *fighting.at_harbor]
    units += [unit for step in game.stack for unit in getattr(step, "chasers", ())]
    holders = [getattr(step, "fight", step) for step in game.stack]
    areas = [*position.fought, *[getattr(holder, "area", 0) for holder in holders]]
    references: list[tuple[list[int], Sized]] = [
        (units, board.units),
        (areas, board.areas),
        ([*position.repairs_made, *[loss.location for loss in position.losses]], board.locations),
    ]
    if any(not 0 <= i < len(things) for indices, things in references for i in indices):
        yield "it refers to a unit or place that does not exist"
        return
    if any(side not in (None, *SIDES) for side in (*position.holder, fighting.retreated)):
        yield "it has a side that is not in the campaign"
    for unit, at, due in zip(board.units, position.at, position.due, strict=False):
        # A turn's arrivals come before its first decision. Only the groups of turn 1 come later.
        in_a_group = due == 1 and unit.starts_at in board.rules.surprise.groups
        if due < unit.arrives or (at == AWAITED and due == position.turn and not in_a_group):
            yield f"{unit.name} is due before it could arrive"
    for number, wear in position.wear.items():
        if wear.boxes < 0 or not 0 <= wear.aircraft <= wear.full_aircraft:
            yield f"{board.units[number].name} has impossible wear"
        elif board.units[number].airstrike and not wear.full_aircraft:
            yield f"{board.units[number].name} has no air group"
    if game.battle is not None:
        yield from _battle_faults(game, game.battle)


def _battle_faults(game: Campaign, battle: Battle) -> Iterator[str]:
    """Describes anything that would stop the battle's outcome from returning to the campaign."""
    if battle.over or battle.sides != SIDES:
        yield "its battle is not one that it could be in"
        return
    for fought in outcome(battle).units:
        unit = game.board.unit_named.get(fought.name)
        if unit is None and battle.scenario().game == "surface":
            continue  # a destroyer that the hand-off added
        if unit is None or unit.side is not fought.side or not game.position.on_chart(unit):
            yield f"{fought.name} cannot be in its battle"
        elif unit.is_air != (fought.kind is Kind.AIR):
            yield f"{fought.name} is another kind of unit in its battle"


def _misplaced(position: Position, unit: Unit) -> str:
    """What is wrong with the unit's location, duty or damage, or "" if nothing is."""
    at, duty, damage = position.at[unit.id], position.duty[unit.id], position.damage[unit.id]
    if not WITHDRAWN <= at < len(position.board.locations):
        return "is nowhere"
    if at == AWAITED:
        return "was due before now" if position.due[unit.id] < position.turn else ""
    if not position.on_chart(unit):
        return ""
    if duty not in (AT_SEA if position.at_sea(unit) else IN_PORT):
        return f"is {duty.value} in {position.where(unit)}"
    if position.in_port(unit) and duty is not Duty.HOMING:
        place = position.berth(unit)
        if not position.holds(unit.side, place):
            return f"is in the enemy's {place.name}"
        if unit.is_ship and place in unit.sails_as.barred_ports:
            return f"is in {place.name}, which it may not use"
    harbor = (
        position.board.rules.harbor_armor_factor if unit.is_ship and position.in_port(unit) else 1
    )
    if not 0 <= damage <= harbor * unit.most_damage:
        return f"has survived {damage} damage"
    return ""
