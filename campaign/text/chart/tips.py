"""The tips on an area, a place, a force and a unit, and the notes on a battle."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from campaign.rules.control import patrols
from campaign.rules.movement import not_ready
from campaign.rules.repair import repair_points
from campaign.rules.retreat import group_name, group_speed
from campaign.state.board import Area, Location, Place, Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty, Loss, Position
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.chart.situation import condition, count_up
from tactical.core.names import counted, listed
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title
from tactical.core.wording import adjective, name_of

FACTORS = {
    "Air": "Airstrike: the dice it throws by day. A + adds 1 to each die.",
    "Guns": "Gunnery: the dice it throws at night. A + adds 1 to each die.",
    "Arm": "Armor: with this much damage it is crippled, and with more it sinks.",
    "Spd": "Speed: a speed roll must come under it. It also decides who can pursue whom.",
}
DICE = "With any bonus added, 6 hits, for a die of damage. Except in a raid, 5 disables."
KINDS = "CV is a carrier, BB a battleship and CA a cruiser."
DUTIES = {
    Duty.REPAIR: "under repair",
    Duty.RESTING: "in for the turn",
    Duty.HOMING: "leaving for port",
}


class TipStyle(Enum):
    TITLE = auto()
    PLAIN = auto()
    ASIDE = auto()
    HIGHLIGHT = auto()
    WARNING = auto()


class ChartTipLine(NamedTuple):
    words: str
    style: TipStyle = TipStyle.PLAIN
    side: Side | None = None  # if the line is in a side's color


Tip = Iterator[ChartTipLine]


def area_tip(position: Position, area: Area, outlook: TurnOutlook | None) -> Tip:
    flag = position.holder[area.id]
    yield ChartTipLine(area.name, TipStyle.TITLE)
    yield ChartTipLine(
        f"Worth {area.points[JAPAN]} a turn to Japan, and {area.points[ALLIES]} to the Allies."
    )
    yield ChartTipLine(
        f"{adjective(flag)} flag: the enemy cannot pass through." if flag else "No flag."
    )
    for side in SIDES:
        if outlook and (ships := outlook.within_reach(side).get(area.name)):
            yield ChartTipLine(f"{title(side)} can still send {count_up(ships)}.", side=side)


def sending_tip(area: Area, able: list[Unit], outlook: TurnOutlook) -> Tip:
    """The tip on an area that a click would send these units to."""
    yield ChartTipLine(area.name, TipStyle.TITLE)
    yield ChartTipLine(f"Click to send {count_up(able)}.", TipStyle.HIGHLIGHT)
    if len(able) > 1:
        yield ChartTipLine(f"With Shift, only {able[0].name}.")
    if rolling := sum(map(len, outlook.speed_risks(able, area).values())):
        yield ChartTipLine(f"{rolling} must pass a speed roll.")


def refusal_tip(area: Area, reason: str) -> Tip:
    """The tip on an area that the picked units cannot be sent to."""
    yield ChartTipLine(area.name, TipStyle.TITLE)
    yield ChartTipLine(reason, TipStyle.WARNING)


def voyage_notes(area: Area, able: list[Unit], outlook: TurnOutlook, picked: int) -> list[str]:
    """Sentences on the speed rolls that a move needs, and on how many of the `picked` cannot go."""
    notes = [
        f"Speed roll, {faces} in 6 to pass: {listed(names)}."
        for faces, names in sorted(outlook.speed_risks(able, area).items())
    ]
    if not notes and any(unit.is_ship for unit in able):
        notes.append("No speed roll.")
    if picked > len(able):
        notes.append(f"{picked - len(able)} cannot get there.")
    return notes


def place_tip(
    position: Position, place: Place, outlook: TurnOutlook | None, sending: bool, refusal: str
) -> Tip:
    """`sending` says whether a click would send units here, and `refusal` why it could not."""
    owner, kind = position.holder[place.id], "port" if place.is_port else "base"
    assert owner is not None
    yield ChartTipLine(f"{place.name}: {adjective(owner)} {kind}", TipStyle.TITLE)
    if refusal:
        yield ChartTipLine(refusal, TipStyle.WARNING)
    elif sending:
        yield ChartTipLine("Click to send the picked units here.", TipStyle.HIGHLIGHT)
    yield ChartTipLine(f"Touches {listed([area.name for area in place.touches])}.")
    if points := repair_points(position, place):
        yield ChartTipLine(f"{counted(points, 'repair point')} left this turn.")
    if outlook and outlook.in_danger(place):
        yield ChartTipLine(
            "Cut off: it falls at the end of this turn if the enemy still holds every area "
            "that it touches.",
            TipStyle.WARNING,
        )
    elif not place.is_port:
        yield ChartTipLine("Marines can take it.", TipStyle.ASIDE)


def force_tip(position: Position, location: Location, units: list[Unit], barred: bool) -> Tip:
    """The tip on one side's units in a location, which are all on patrol or all not. `barred`
    says that their side is sailing, and cannot give them orders."""
    side, patrolling = units[0].side, position.duty[units[0].id] is Duty.PATROL
    at_sea = "on patrol in" if patrolling else "at sea, not patrolling, in"
    where = at_sea if isinstance(location, Area) else "at"
    yield ChartTipLine(f"{title(side)}, {where} {location.name}", TipStyle.TITLE, side)
    damage = position.damage
    yield ChartTipLine(
        ", ".join(f"{u.name} ({damage[u.id]})" if damage[u.id] else u.name for u in units)
    )
    yield ChartTipLine(f"{KINDS} Damage is in brackets.", TipStyle.ASIDE)
    if barred:
        reason = not_ready(position, units[0]) or "they move in another phase"
        yield ChartTipLine(f"Not open to orders: {reason}.", TipStyle.WARNING)


def unit_tip(position: Position, unit: Unit) -> Tip:
    def dice(when: str, count: int, has_bonus: bool) -> ChartTipLine:
        return ChartTipLine(f"{when}: {count}{', with +1 on each' if has_bonus else ''}.")

    kind = "air unit" if unit.is_air else unit.kind.value
    yield ChartTipLine(f"{unit.name}: {unit.navy.name} {kind}", TipStyle.TITLE, unit.side)
    if unit.airstrike:
        yield dice("Dice by day", position.airstrike(unit), unit.airstrike_bonus)
    if unit.gunnery:
        when = "Dice" if unit.is_submarine else "Dice at night"
        yield dice(when, position.gunnery(unit), position.gunnery_bonus(unit))
    if unit.is_air:
        yield ChartTipLine(f"Defence {unit.armor}: that much damage destroys it.")
    elif not unit.is_submarine:
        yield ChartTipLine(
            f"Armor {unit.armor}: more damage than that sinks it. Speed {position.speed(unit)}."
        )
    if position.on_chart(unit):
        notes = [condition(position, unit), DUTIES.get(position.duty[unit.id], "")]
        if any(notes):
            yield ChartTipLine(f"{'; '.join(filter(None, notes)).capitalize()}.", TipStyle.WARNING)


def about_loss(position: Position, loss: Loss) -> str:
    where = position.board.locations[loss.location].name
    return f"Lost on turn {loss.turn} in {where}: {loss.cause}."


def about_stakes(position: Position, area: Area) -> str:
    """What a battle's area is worth, and who patrols it."""
    holders = [name_of(side) for side in SIDES if patrols(position, area, side)]
    return (
        f"Worth {area.points[JAPAN]} to Japan and {area.points[ALLIES]} to the Allies. "
        f"Patrolled by {listed(holders) or 'neither'}."
    )


def about_retreat(game: Campaign, area: int, fleeing: Side, groups: list[int]) -> str:
    """Who is in retreat, and the speed of each of these groups."""
    speeds = [
        f"{group_name(group)} at speed {group_speed(game, Fight(area, group), fleeing)}"
        for group in groups
    ]
    return f"{title(fleeing)} in retreat: {', '.join(speeds)}."
