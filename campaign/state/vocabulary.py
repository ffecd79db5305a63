"""The words that orders may use in a position of the campaign."""

from campaign.state.board import Unit
from campaign.state.position import Duty, Position
from tactical.core.names import spelling
from tactical.core.vocabulary import Vocabulary

DUTIES = {Duty.PATROL: "patroller", Duty.SWEEP: "sweeper raider"}
STATES = " ".join(["damaged undamaged sunk awaited withdrawn", *DUTIES.values()])


def vocabulary_of(position: Position) -> Vocabulary:
    board, words = position.board, position.board.words()
    tags = {location.name: "" for location in board.locations}
    tags |= {unit.name: f"{words.tags[unit.name]} {_state(position, unit)}" for unit in board.units}
    aliases = words.aliases
    if position.phase == "strike force":  # an order to strike the harbor is one to sweep its area
        harbor = board.rules.surprise.harbor
        area = board.area_coded[board.rules.surprise.strike_area].name
        of_harbor = [alias for alias, names in aliases.items() if harbor in names]
        aliases = aliases | {a: [area, harbor] for a in [spelling(harbor), *of_harbor]}
    return Vocabulary(
        tags,
        aliases,
        f"{STATES} {words.class_words}",
        verbs=words.verbs,
        name_parts=words.name_parts,
        sorts=words.sorts,
        locations=words.locations,
        whereabouts={unit.name: position.where(unit) for unit in board.units},
    )


def _state(position: Position, unit: Unit) -> str:
    damage = "damaged" if position.damage[unit.id] else "undamaged"
    if not position.on_chart(unit):
        return f"{damage} {position.where(unit)}"
    on_duty = unit.is_ship and position.at_sea(unit)
    return f"{damage} {DUTIES.get(position.duty[unit.id], '')}" if on_duty else damage
