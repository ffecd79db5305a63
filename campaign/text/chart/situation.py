"""How units, ships and aircraft stand, in words that both front ends use."""

from collections import Counter

from campaign.rules.control import patrols
from campaign.state.board import Area, Unit
from campaign.state.game import SHORT_KINDS
from campaign.state.position import AWAITED, Position
from tactical.core.decision import Decision


def factors(position: Position, unit: Unit) -> str:
    """Gunnery-armor-speed as they now are, and then airstrike. A + is the bonus."""
    air = f"air {position.airstrike(unit)}{'+' * unit.airstrike_bonus}" if unit.airstrike else ""
    if unit.is_air:
        return f"{air}, defence {unit.armor}"
    guns = f"{position.gunnery(unit)}{'+' * position.gunnery_bonus(unit)}"
    return (
        guns if unit.is_submarine else f"{guns}-{unit.armor}-{position.speed(unit)} {air}".strip()
    )


def condition(position: Position, unit: Unit) -> str:
    damage = position.damage[unit.id]
    word = "bottomed" if position.bottomed(unit) else "crippled" if position.crippled(unit) else ""
    return f"{damage} damage {word}".strip() if damage else ""


def labelled(position: Position, unit: Unit) -> str:
    notes = filter(None, [factors(position, unit), condition(position, unit)])
    return f"{unit.name} ({', '.join(notes)})"


def counts_by_kind(units: list[Unit]) -> list[str]:
    counts = Counter(unit.kind.value for unit in units)
    kinds = [*SHORT_KINDS, "air", "marines"]
    return [f"{counts[k]}\u00a0{SHORT_KINDS.get(k, k)}" for k in kinds if counts[k]]


def count_up(units: list[Unit]) -> str:
    return ", ".join(counts_by_kind(units))


def unguarded(position: Position, decision: Decision) -> list[Area]:
    """The areas whose flags a side will lose unless it sends a patrol, and to which it now can."""
    side, open_ = decision.side, {t for offer in decision.actions.offers for t in offer.targets}
    areas = [area for area in position.board.areas if area.name in open_]
    return [a for a in areas if position.holds(side, a) and not patrols(position, a, side)]


def due_on(position: Position, turn: int) -> list[Unit]:
    units = position.board.units
    return [u for u in units if position.at[u.id] == AWAITED and position.due[u.id] == turn]


def leaving_on(position: Position, turn: int) -> list[Unit]:
    return [unit for unit in position.board.units if unit.leaves == turn > position.turn]
