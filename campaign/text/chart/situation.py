"""How the campaign's units and areas stand, in words that both front ends use."""

from collections import Counter

from campaign.rules.control import patrols
from campaign.state.board import Area, Unit
from campaign.state.position import AWAITED, Position
from tactical.core.decision import Decision
from tactical.core.sides import SIDES

SHORT_KINDS = {"carrier": "CV", "battleship": "BB", "cruiser": "CA", "submarine": "sub"}
KIND_ORDER = [*SHORT_KINDS, "air", "marines"]
# The areas that the usual way of shortening a name does not suit.
SHORT_NAMES = {
    "Hawaiian Islands": "Hawaii",
    "Japanese Islands": "Japanese Islands",
    "Indian Ocean": "Indian Ocean",
    "Andaman Islands": "Andaman Islands",
}


def dice(count: int, has_bonus: bool) -> str:
    """A number of dice, followed by + if they have the bonus."""
    return f"{count}+" if has_bonus else str(count)


def factors(position: Position, unit: Unit) -> str:
    """The unit's present factors by name, such as "air 4+, guns 1, armor 4, speed 6"."""
    names = ("air", "guns", "defence" if unit.is_air else "armor", "speed")
    cells = zip(names, factor_cells(position, unit), strict=True)
    return ", ".join(f"{name} {value}" for name, value in cells if value)


def chief_factors(position: Position, unit: Unit) -> str:
    """For a narrow place: the unit's main attack and its armor, such as "guns 1+, armor 2"."""
    air, guns, armor, _ = factor_cells(position, unit)
    attack = [f"air {air}"] if air else [f"guns {guns}"] if guns else []
    defence = [f"{'defence' if unit.is_air else 'armor'} {armor}"] if armor else []
    return ", ".join(attack + defence)


def factor_cells(position: Position, unit: Unit) -> list[str]:
    """The unit's airstrike, gunnery, armor and speed, with "" for any that it lacks."""
    airstrike, gunnery = position.airstrike(unit), position.gunnery(unit)
    return [
        dice(airstrike, unit.airstrike_bonus and airstrike > 0) if unit.airstrike else "",
        dice(gunnery, position.gunnery_bonus(unit) and gunnery > 0) if unit.gunnery else "",
        "" if unit.is_submarine else str(unit.armor),
        str(position.speed(unit)) if unit.speed else "",
    ]


def disability(position: Position, unit: Unit) -> str:
    """The word "bottomed" or "crippled", or "" if the unit's damage has done neither."""
    if not position.damage[unit.id]:
        return ""
    return "bottomed" if position.bottomed(unit) else "crippled" if position.crippled(unit) else ""


def condition(position: Position, unit: Unit) -> str:
    """The unit's damage, such as "4 damage crippled", or "" if it has none."""
    damage = position.damage[unit.id]
    return f"{damage} damage {disability(position, unit)}".strip() if damage else ""


def labelled(position: Position, unit: Unit) -> str:
    """The unit's name, with its factors and damage in brackets."""
    notes = filter(None, [factors(position, unit), condition(position, unit)])
    return f"{unit.name} ({', '.join(notes)})"


def counts_by_kind(units: list[Unit]) -> list[str]:
    counts = Counter(unit.kind.value for unit in units)
    return [f"{counts[k]}\u00a0{SHORT_KINDS.get(k, k)}" for k in KIND_ORDER if counts[k]]


def count_up(units: list[Unit]) -> str:
    """The number of units of each kind, such as '2 CV, 1 air'."""
    return ", ".join(counts_by_kind(units))


def unguarded(position: Position, decision: Decision) -> list[Area]:
    """The areas whose flags the side will lose without a patrol, and that it can send one to
    now."""
    side, open_ = decision.side, {t for offer in decision.actions.offers for t in offer.targets}
    areas = [area for area in position.board.areas if area.name in open_]
    return [a for a in areas if position.holds(side, a) and not patrols(position, a, side)]


def is_disputed(position: Position, area: Area) -> bool:
    """Whether both sides have a force in the area."""
    return all(position.forces(area, side) for side in SIDES)


def short_name(name: str) -> str:
    """An area's name in few enough letters for a button. Any other name is unchanged."""
    if name in SHORT_NAMES:
        return SHORT_NAMES[name]
    return name.removesuffix(" Ocean").replace("as Islands", "as").replace(" Islands", "s")


def due_on(position: Position, turn: int) -> list[Unit]:
    """The units that have yet to arrive and are due on the turn."""
    units = position.board.units
    return [u for u in units if position.at[u.id] == AWAITED and position.due[u.id] == turn]


def leaving_on(position: Position, turn: int) -> list[Unit]:
    """The units that will be withdrawn on a later turn with this number."""
    return [unit for unit in position.board.units if unit.leaves == turn > position.turn]
