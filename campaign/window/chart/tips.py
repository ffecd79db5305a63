"""What an area, a place, a force or a unit says of itself under the mouse."""

from campaign.rules.movement import not_ready
from campaign.rules.repair import repair_points
from campaign.rules.routes import passing_faces
from campaign.state.board import Area, Place, Unit
from campaign.state.position import Duty, Position
from campaign.text.chart.situation import condition, count_up
from campaign.window.chart.layout import Chip
from campaign.window.chart.outlook import Outlook
from campaign.window.chart.voyages import SAILINGS
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.hints import KINDS
from campaign.window.theme import ALARM, BRIGHT, FAINT, GOLD, SMALL_BOLD, TEXT
from campaign.window.widgets import tip_line, tooltip
from tactical.core.names import counted, listed
from tactical.core.sides import ALLIES, JAPAN, SIDES, title
from tactical.core.topics import Topic
from tactical.core.wording import adjective, name_of

DUTIES = {
    Duty.REPAIR: "under repair",
    Duty.RESTING: "in for the turn",
    Duty.HOMING: "leaving for port",
}


def about_area(
    position: Position, area: Area, outlook: Outlook | None, draft: DraftOrders | None
) -> None:
    flag = position.holder[area.id]
    with tooltip():
        tip_line(area.name, TEXT, SMALL_BOLD)
        if draft and outlook and _about_sending(area, outlook, draft):
            return
        tip_line(
            f"Worth {area.points[JAPAN]} a turn to Japan, and {area.points[ALLIES]} to the Allies."
        )
        tip_line(f"{adjective(flag)} flag: the enemy cannot pass through." if flag else "No flag.")
        for side in SIDES:
            if outlook and (ships := outlook.within_reach(side).get(area.name)):
                tip_line(f"{title(side)} can still send {count_up(ships)}.", BRIGHT[side])


def _about_sending(area: Area, outlook: Outlook, draft: DraftOrders) -> bool:
    verb = draft.verb_for(area.name)
    if not verb:
        if reason := draft.why_not(area.name):
            tip_line(reason, ALARM)
        return bool(reason)
    able = [outlook.game.board.unit_named[name] for name in draft.able(verb, area.name)]
    tip_line(f"Click to send {count_up(able)}.", GOLD)
    if len(able) > 1:
        tip_line(f"With Shift, only {able[0].name}.")
    if rolling := sum(map(len, _may_fail(area, able, outlook).values())):
        tip_line(f"{rolling} must pass a speed roll.")
    return True


def _may_fail(area: Area, able: list[Unit], outlook: Outlook) -> dict[int, list[str]]:
    """The ships that could fail a speed roll on the way, by the faces of the die that pass."""
    by_faces: dict[int, list[str]] = {}
    for unit in outlook.rolling(able, area):
        if (faces := passing_faces(outlook.position.speed(unit))) < 6:
            by_faces.setdefault(faces, []).append(unit.name)
    return by_faces


def voyage_notes(area: Area, able: list[Unit], outlook: Outlook, picked: int) -> list[str]:
    notes = [
        f"Speed roll, {faces} in 6 to pass: {listed(names)}."
        for faces, names in sorted(_may_fail(area, able, outlook).items())
    ]
    sails = any(unit.is_ship for unit in able)
    notes = notes or (["No speed roll."] if sails else [])
    return notes + ([f"{picked - len(able)} cannot get there."] if picked > len(able) else [])


def about_place(
    position: Position, place: Place, outlook: Outlook | None, draft: DraftOrders | None
) -> None:
    owner = position.holder[place.id]
    assert owner is not None
    with tooltip():
        tip_line(
            f"{place.name}: {adjective(owner)} {'port' if place.is_port else 'base'}",
            TEXT,
            SMALL_BOLD,
        )
        if draft and draft.decision.topic in (Topic.TO_PORT, Topic.RETURN, Topic.LANDINGS):
            reason = draft.why_not(place.name)
            if reason or draft.picked:
                tip_line(
                    reason or "Click to send the picked units here.", ALARM if reason else GOLD
                )
        tip_line(f"Touches {listed([area.name for area in place.touches])}.")
        if points := repair_points(position, place):
            tip_line(f"{counted(points, 'repair point')} left this turn.")
        if outlook and outlook.in_danger(place):
            tip_line(
                "Cut off: it falls at the end of this turn if the enemy still holds every area "
                "that it touches.",
                ALARM,
            )
        elif not place.is_port:
            tip_line("Marines can take it.", FAINT)


def about_force(position: Position, chip: Chip, pickable: bool, draft: DraftOrders | None) -> None:
    at_sea = "on patrol in" if chip.patrolling else "at sea, not patrolling, in"
    where = at_sea if isinstance(chip.location, Area) else "at"
    with tooltip():
        whose = name_of(chip.side).removeprefix("the ")
        tip_line(f"{whose}, {where} {chip.location.name}", BRIGHT[chip.side], SMALL_BOLD)
        tip_line(
            ", ".join(
                u.name + f" ({position.damage[u.id]})" * bool(position.damage[u.id])
                for u in chip.units
            )
        )
        tip_line(f"{KINDS} Damage is in brackets.", FAINT)
        sailing = draft and draft.decision.topic in SAILINGS
        if draft and sailing and not pickable and chip.side is draft.decision.side:
            reason = not_ready(position, chip.units[0]) or "they move in another phase"
            tip_line(f"Not open to orders: {reason}.", ALARM)
        picked = draft is not None and draft.has_all([unit.name for unit in chip.units])
        picks = "Click to drop them." if picked else "Click to pick them all."
        tip_line(picks if pickable else "Click for the list.", GOLD)


def about_unit(position: Position, unit: Unit, more: str = "", color: int = GOLD) -> None:
    def plus(bonus: bool) -> str:
        return ", with +1 on each" * bonus

    kind = "air unit" if unit.is_air else unit.kind.value
    with tooltip():
        tip_line(f"{unit.name}: {unit.navy.name} {kind}", BRIGHT[unit.side], SMALL_BOLD)
        if unit.airstrike:
            tip_line(f"Dice by day: {position.airstrike(unit)}{plus(unit.airstrike_bonus)}.")
        if unit.gunnery:
            when = "Dice" if unit.is_submarine else "Dice at night"
            tip_line(f"{when}: {position.gunnery(unit)}{plus(position.gunnery_bonus(unit))}.")
        if unit.is_air:
            tip_line(f"Defence {unit.armor}: that much damage destroys it.")
        elif not unit.is_submarine:
            tip_line(
                f"Armor {unit.armor}: more damage than that sinks it. Speed {position.speed(unit)}."
            )
        if position.on_chart(unit):
            notes = [condition(position, unit), DUTIES.get(position.duty[unit.id], "")]
            if any(notes):
                tip_line(f"{'; '.join(filter(None, notes)).capitalize()}.", ALARM)
        if more:
            tip_line(more, color)
