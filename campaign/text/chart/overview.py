"""The campaign's position in a few words, for the cells and captions of a text chart."""

from campaign.rules.control import controller, cut_off
from campaign.rules.repair import repair_points
from campaign.state.board import Area, Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, Duty, Position
from campaign.text.chart.situation import count_up
from campaign.text.score import standing, verdict
from tactical.core.sides import SIDES, Side

CHART_KEY = (
    "CV carrier, BB battleship, CA cruiser; (in brackets) sweeping, not patrolling.\n"
    "J/A is the points to each side. A ship's 4-5-3 is its guns, armor and speed."
)
FACTORS_KEY = "Air and guns are the dice thrown by day and by night. A + adds 1 to each die."
PHASES_AFTER_PATROLS = ("air units", "marines", "sweeps", "submarines", "battles")


def headline(game: Campaign) -> str:
    """Returns the turn and the score, or the result once the game is over."""
    if game.over:
        return verdict(game.result)
    date = game.board.rules.dates[game.turn - 1]
    bid = f" (bid {game.options.bid:g})" if game.options.bid else ""
    return f"Turn {game.turn} of {game.board.turns}, {date}. {standing(game.score)}{bid}"


def undisputed_points(position: Position) -> str:
    """Returns a sentence on the points that each side would score now, or "" until the patrols
    have sailed."""
    if position.phase not in PHASES_AFTER_PATROLS:
        return ""
    flags = [(area, controller(position, area)) for area in position.board.areas]
    japan, allies = (sum(a.points[side] for a, flag in flags if flag is side) for side in SIDES)
    return f"Undisputed so far this turn: Japan {japan} points, the Allies {allies}."


def force_at_sea(position: Position, area: Area, side: Side) -> str:
    """Returns a count of a side's units in an area, with its sweeping ships in brackets."""
    units = position.units_at(area, side)
    sweeping = [u for u in units if u.is_ship and position.duty[u.id] is not Duty.PATROL]
    staying = count_up([unit for unit in units if unit not in sweeping])
    return f"{staying} ({count_up(sweeping)})".strip() if sweeping else staying


def place_notes(position: Position, place: Place) -> str:
    points = repair_points(position, place)
    notes = [f"repairs {points}"] if points else []
    return ", ".join([*notes, "cut off"] if cut_off(position, place) else notes)


def doing(position: Position, unit: Unit) -> str:
    """Returns a unit's duty, or the turn on which it arrives, or "" if it is gone."""
    if position.at[unit.id] == AWAITED:
        return f"turn {position.due[unit.id]}"
    if not position.on_chart(unit):
        return ""
    duty = position.duty[unit.id]
    return "at sea" if duty is Duty.SWEEP and not unit.is_ship else duty.value
