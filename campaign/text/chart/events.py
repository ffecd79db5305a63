"""The campaign's events, in words."""

from campaign.rules.events import (
    AttackRolled,
    BaseInvaded,
    CampaignOver,
    CarrierExposed,
    FlagChanged,
    GroupLocated,
    GroupPursued,
    HarborSortie,
    LandingRepulsed,
    LightAgreed,
    LightRolled,
    MarinesSailed,
    PatrolSailed,
    PlaceGarrisoned,
    PlaceIsolated,
    RaidOpens,
    RoundOpens,
    ShipRepaired,
    SideRetreated,
    SpeedRolled,
    Stalemate,
    SweepSailed,
    TurnBegins,
    TurnScored,
    UnitDamaged,
    UnitDisabled,
    UnitLost,
    UnitPlaced,
    UnitsArrived,
    UnitsReturned,
    UnitWithdrawn,
)
from campaign.state.position import Duty
from campaign.text.score import campaign_result, standing
from tactical.core.battle import Kind
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.wording import Line, Weight, adjective, does, name_of

LIGHT = {"day": "a day action", "night": "a night action", "both": "a day action, then a night one"}
# The causes of loss other than battle.
LOST_TO = {
    "arrival": "is lost, for the enemy holds its port",
    "no port": "is lost, with no port to go to",
    "capture": "is lost with its port",
}


def _speed_roll(event: SpeedRolled) -> str:
    failure = "arrives as a sweeper" if event.duty is Duty.PATROL else "turns back"
    result = "passes" if event.passed else failure
    return f"{event.unit} rolls {event.roll} against speed {event.speed}, and {result}."


def _attack(event: AttackRolled) -> str:
    bonus = f" (+{event.bonus})" if event.bonus else ""
    hits = f"{counted(len(event.damage), 'hit')} for {'+'.join(map(str, event.damage))}"
    results = ([hits] if event.damage else []) + (["disabled"] if event.disabled else [])
    dice = " ".join(map(str, event.rolls))
    return f"  {event.unit} at {event.target}: {dice}{bonus}, {listed(results) or 'missed'}."


def _light_rolled(event: LightRolled) -> str:
    day, night = (
        f"{roll}+{bonus}" if bonus else str(roll) for roll, bonus in (event.day, event.night)
    )
    return f"{does(event.wants_day, 'roll')} {day} for day, against {night}: {LIGHT[event.light]}."


def _heading(event: Event) -> str | None:
    match event:
        case TurnBegins(turn, date):
            return f"Turn {turn}: {date}"
        case RoundOpens(area, number):
            return f"{area}, round {number}"
        case RaidOpens(side, area, number):
            return f"{adjective(side)} air raid in {area}, round {number}"
        case TurnScored(turn, japan, allies, score):
            return (
                f"End of turn {turn}: Japan scores {japan} and the Allies {allies}. "
                f"{standing(score)}."
            )
        case CampaignOver(bid=bid, result=result):
            return campaign_result(result, bid)
    return None


def _news_of_moves(event: Event) -> str | None:
    match event:
        case UnitsArrived(units, place):
            return f"Arrivals at {place}: {listed(units)}."
        case UnitWithdrawn(unit):
            return f"{unit} is withdrawn."
        case PatrolSailed(side, units, area):
            return f"{adjective(side)} patrol to {area}: {listed(units)}."
        case SweepSailed(side, units, area):
            return f"{adjective(side)} sweep to {area}: {listed(units)}."
        case MarinesSailed(side, units, area):
            return f"{adjective(side)} marines to {area}: {listed(units)}."
        case UnitPlaced(side, unit, area):
            return f"{does(side, 'place')} {unit} in {area}."
        case ShipRepaired(unit, points, place):
            return f"{place} repairs {points} damage on {unit}."
        case GroupLocated(units, roll, area):
            where = f"in {area}" if area else "away until next turn"
            return f"A roll of {roll} puts {listed(units)} {where}."
        case HarborSortie(units):
            return f"Out of the harbor: {listed(units)}."
    return None


def _news_of_battle(event: Event) -> str | None:
    match event:
        case LightAgreed(light):
            return f"Both sides want {LIGHT[light]}."
        case LightRolled():
            return _light_rolled(event)
        case CarrierExposed(unit):
            return f"{unit} will fire."
        case UnitDamaged(unit, damage, armor, state, kind):
            factor = "defence" if kind is Kind.AIR else "armor"
            return f"{unit} is {state} ({damage} damage, {factor} {armor})."
        case UnitDisabled(unit):
            return f"{unit} is disabled."
        case UnitLost(unit, kind, cause):
            verb = "is destroyed" if kind in (Kind.AIR, Kind.MARINES) else "is sunk"
            return f"{unit} {LOST_TO.get(cause, verb)}."
        case Stalemate(area):
            return f"{area}: the battle ends with both sides in place."
        case SideRetreated(side, area):
            return f"{does(side, 'retreat')} from {area}."
        case GroupPursued(units, group, quarry):
            return f"Group {group} ({listed(quarry)}) is pursued by {listed(units)}."
    return None


def _news_of_holdings(event: Event) -> str | None:
    match event:
        case PlaceGarrisoned(unit, place):
            return f"{unit} garrisons {place}."
        case LandingRepulsed(unit, place, garrison):
            return f"{unit} and {garrison} destroy each other at {place}."
        case BaseInvaded(side, unit, place):
            return f"{unit} takes {place} for {name_of(side)}."
        case FlagChanged(area, flag):
            return f"{does(flag, 'take')} {area}." if flag else f"Nobody holds {area} now."
        case PlaceIsolated(place, side):
            return f"{place} is cut off, and falls to {name_of(side)}."
    return None


def _detail(event: Event) -> str | None:
    match event:
        case SpeedRolled():
            return _speed_roll(event)
        case AttackRolled():
            return _attack(event)
        case UnitsReturned(units=units, place=place):
            return f"To {place}: {listed(units)}."
    return None


def chart_line(event: Event) -> Line | None:
    """The line for an event of the campaign, or None for an event of a battle."""
    if text := _detail(event):
        return Line(text, Weight.DETAIL, event.citation)
    if text := _heading(event):
        return Line(text, Weight.HEADING, event.citation)
    if text := _news_of_battle(event) or _news_of_moves(event) or _news_of_holdings(event):
        return Line(text, Weight.NEWS, event.citation)
    return None
