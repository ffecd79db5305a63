"""The campaign's events, in words."""

from collections.abc import Callable, Iterable
from typing import Any

from campaign.state.board import Board
from tactical.core.events import Event, UntypedEvent
from tactical.core.game import Battle
from tactical.core.names import counted, listed
from tactical.core.record import GameData
from tactical.core.wording import Line, Weight, adjective, by_kind, does, name_of
from tactical.resolvers import GAMES, resolver
from tactical.wording import battle_line

Facts = dict[str, Any]
LIGHT = {"day": "a day action", "night": "a night action", "both": "a day action, then a night one"}
# Events that stand out.
GRAVE = ("lost", "ship_sunk", "went_down", "scuttled", "isolated", "invaded")
CLOCKS = ("surface_turn",)  # set as headings, though they are told only with the news
LOST_TO = {
    "arrival": "is lost, for the enemy holds its port",
    "no port": "is lost, with no port to go to",
    "capture": "is lost with its port",
}


def standing(lead: float) -> str:
    """ "Japan leads by 7"."""
    if lead == 0:
        return "The score is level"
    return f"{does('japan' if lead > 0 else 'allies', 'lead')} by {abs(lead):g}"


def verdict(result: float, first: str = "japan") -> str:
    """`first` is the side whose lead the result is."""
    if result == 0:
        return "It is a draw"
    return f"{does(first if result > 0 else 'allies', 'win')} by {abs(result):g}"


def final_score(battle: Battle) -> str:
    """Each side's points, any handicap, and who wins by how much."""
    first, second = battle.sides
    points = ", ".join(f"{name_of(side)} {battle.points(side)}" for side in battle.sides)
    if handicap := battle.score - battle.points(first) + battle.points(second):
        favored = name_of(first if handicap > 0 else second)
        points += f", with a handicap of {abs(handicap)} to {favored}"
    return f"Points: {points}. {verdict(battle.score, first)}."


def _over(f: Facts) -> str:
    bid = f", after a bid of {f['bid']:g}" if f["bid"] else ""
    return f"{verdict(f['result'])}{bid}."


def _speed_roll(f: Facts) -> str:
    failure = "arrives as a sweeper" if f["duty"] == "patrol" else "turns back"
    result = "passes" if f["roll"] < f["speed"] else failure
    return f"{f['unit']} rolls {f['roll']} against speed {f['speed']}, and {result}."


def _attack(f: Facts) -> str:
    bonus = f" (+{f['bonus']})" if f["bonus"] else ""
    hits = f"{counted(len(f['damage']), 'hit')} for {'+'.join(map(str, f['damage']))}"
    results = ([hits] if f["damage"] else []) + (["disabled"] if f["disabled"] else [])
    dice = " ".join(map(str, f["rolls"]))
    return f"  {f['unit']} at {f['target']}: {dice}{bonus}, {listed(results) or 'missed'}."


def _light_rolled(f: Facts) -> str:
    day, night = (
        f"{roll}+{bonus}" if bonus else str(roll) for roll, bonus in (f["day"], f["night"])
    )
    return f"{does(f['wants_day'], 'roll')} {day} for day, against {night}: {LIGHT[f['light']]}."


def _damaged(f: Facts) -> str:
    armor = "defence" if f["kind"] == "air" else "armor"
    return f"{f['unit']} is {f['state']} ({f['damage']} damage, {armor} {f['armor']})."


def _lost(f: Facts) -> str:
    verb = "is destroyed" if f["kind"] in ("air", "marines") else "is sunk"
    return f"{f['unit']} {LOST_TO.get(f['cause'], verb)}."


def _located(f: Facts) -> str:
    where = f"in {f['area']}" if f["area"] else "away until next turn"
    return f"A roll of {f['roll']} puts {listed(f['units'])} {where}."


def _flag(f: Facts) -> str:
    if f["side"] is None:
        return f"Nobody holds {f['area']} now."
    return f"{does(f['side'], 'take')} {f['area']}."


def _sailed(what: str) -> Callable[[Facts], str]:
    return lambda f: f"{adjective(f['side'])} {what} to {f['area']}: {listed(f['units'])}."


HEADINGS: dict[str, Callable[[Facts], str]] = {
    "turn": lambda f: f"Turn {f['turn']}: {f['date']}",
    "round": lambda f: f"{f['area']}, round {f['round']}",
    "raid": lambda f: f"{adjective(f['side'])} air raid in {f['area']}, round {f['round']}",
    "scored": lambda f: (
        f"End of turn {f['turn']}: Japan scores {f['japan']} and the Allies {f['allies']}. "
        f"{standing(f['score'])}."
    ),
    "over": _over,
}
NEWS: dict[str, Callable[[Facts], str]] = {
    "arrived": lambda f: f"Arrivals at {f['place']}: {listed(f['units'])}.",
    "withdrawn": lambda f: f"{f['unit']} is withdrawn.",
    "patrol": _sailed("patrol"),
    "sweep": _sailed("sweep"),
    "move": _sailed("marines"),
    "placed": lambda f: f"{does(f['side'], 'place')} {f['unit']} in {f['area']}.",
    "repaired": lambda f: f"{f['place']} repairs {f['points']} damage on {f['unit']}.",
    "light_agreed": lambda f: f"Both sides want {LIGHT[f['light']]}.",
    "light_rolled": _light_rolled,
    "exposed": lambda f: f"{f['unit']} will fire.",
    "damaged": _damaged,
    "disabled": lambda f: f"{f['unit']} is disabled.",
    "lost": _lost,
    "stalemate": lambda f: f"{f['area']}: the battle ends with both sides in place.",
    "retreated": lambda f: f"{does(f['side'], 'retreat')} from {f['area']}.",
    "pursued": lambda f: (
        f"Group {f['group']} ({listed(f['quarry'])}) is pursued by {listed(f['units'])}."
    ),
    "garrisoned": lambda f: f"{f['unit']} garrisons {f['place']}.",
    "repulsed": lambda f: f"{f['unit']} and {f['garrison']} destroy each other at {f['place']}.",
    "invaded": lambda f: f"{f['unit']} takes {f['place']} for {name_of(f['side'])}.",
    "located": _located,
    "sortie": lambda f: f"Out of the harbor: {listed(f['units'])}.",
    "flag": _flag,
    "isolated": lambda f: f"{f['place']} is cut off, and falls to {name_of(f['side'])}.",
}
DETAILS: dict[str, Callable[[Facts], str]] = {
    "speed_roll": _speed_roll,
    "attack": _attack,
    "returned": lambda f: f"To {f['place']}: {listed(f['units'])}.",
}
WORDING = {Weight.HEADING: HEADINGS, Weight.NEWS: NEWS, Weight.DETAIL: DETAILS}
RULES = by_kind(
    "campaign",
    {
        "1": "turn",
        "2": "arrived withdrawn",
        "3": "patrol sweep move",
        "3, Speed roll": "speed_roll",
        "3, Air units": "placed",
        "4": "round",
        "4, Day or night": "light_agreed light_rolled",
        "4, The action": "attack disabled",
        "4, At night": "exposed",
        "4, Damage": "damaged lost",
        "4, Retreat and pursuit": "retreated pursued",
        "4, Landings": "garrisoned repulsed invaded",
        "4, Stalemate": "stalemate",
        "5": "raid",
        "6, Flags": "flag",
        "6, Isolation": "isolated",
        "6, Score": "scored",
        "6, Victory": "over",
        "7": "returned",
        "7, Repair": "repaired",
        "8, Hawaii": "located sortie",
    },
)


def chart_line(event: Event) -> Line | None:
    """None for an event that is a battle's."""
    for weight, table in WORDING.items():
        if word := table.get(event.kind):
            return Line(word(event.facts), weight, RULES[event.kind])
    return None


def line(event: Event, data: GameData) -> Line:
    """`data` is the board or the charts of the event's game."""
    return _first_line(event, data.battle_charts() if isinstance(data, Board) else [data])


def as_told(events: Iterable[Event]) -> list[Event]:
    """Each torpedo mount has an event of its own, but those that fire together are one launch."""
    told: list[Event] = []
    for event in events:
        if event.kind == "torpedoes_away" and told and _same_launch(told[-1], event):
            count = told[-1].facts["count"] + event.facts["count"]
            told[-1] = UntypedEvent(event.kind, {**event.facts, "count": count}, event.secret_of)
        else:
            told.append(event)
    return told


def _same_launch(one: Event, other: Event) -> bool:
    keys = ("turn", "ship", "target", "deep")
    return one.kind == other.kind and all(one.facts.get(k) == other.facts.get(k) for k in keys)


def describe(event: Event) -> str:
    """An event of the campaign or of a battle, as a sentence."""
    return _first_line(event, (resolver(game).standard_charts() for game in GAMES)).text.strip()


def _first_line(event: Event, charts: Iterable[GameData]) -> Line:
    in_battle = filter(None, (battle_line(event, each) for each in charts))
    return chart_line(event) or next(in_battle, Line(event.kind, Weight.TRACE))
