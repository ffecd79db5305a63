"""A convoy operation's events, in words."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from tactical.convoy.charts import ConvoyCharts
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.wording import Line, Weight, adjective, by_kind, does, name_of

Facts = dict[str, Any]
MOST_NAMES = 4
SKIES = {"clear": "clear", "fog": "fog", "storm": "a storm"}
FINDERS = {
    "aircraft": "{by} sights",
    "ship": "{by} sights",
    "coast": "{by} report",
    "company": "In company with {by}:",
}
CAUSES = {
    "submarine": "a submarine",
    "aircraft": "aircraft",
    "guns": "gunfire",
    "ice": "the ice",
}
APPROACHES = {
    "caught": "is caught by the escorts",
    "foiled": "is kept off by the screen",
    "outside": "gets a shot from outside the screen",
    "inside": "gets inside the screen",
}
HUNTS = {"sunk": "close in on", "damaged": "find", "held down": "hold down", "escapes": "lose"}
MANOEUVRES = {"hold": "holding", "close": "closing", "open": "opening", "evade": "evading"}


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMES + 1
    return listed(names if more < 2 else [*names[: MOST_NAMES - 1], f"{more} others"])


def _changes(f: Facts) -> str:
    return "".join(f", {name} {value:+}" for name, value in f["modifiers"])


def _roll(f: Facts) -> str:
    return f" (roll {f['roll']}{_changes(f)})" if "roll" in f else ""


def _sighted(f: Facts) -> str:
    counts: Counter[str] = Counter(f["kinds"])
    kinds = listed([counted(count, kind) for kind, count in counts.most_common()])
    finder = FINDERS[f["how"]].format(by=f["by"])
    return f"{finder} {_some(f['forces'])} in {f['hex']}: {kinds}{_roll(f)}."


def _shot(f: Facts) -> str:
    result = counted(f["hits"], "hit") if f["hits"] else "a miss"
    sums = f" (factor {f['factor']}{_changes(f)})" if f["modifiers"] else ""
    return f"{f['firer']} at {f['target']}: needs {f['needs']}{sums}, rolls {f['roll']}: {result}."


def _harm(f: Facts, verb: str) -> str:
    return f"{f['ship']} is {verb} by {CAUSES.get(f['cause'], f['cause'])} in {f['hex']}"


def _storm(f: Facts) -> str:
    result = f"loses touch with {listed(f['ships'])}" if f["ships"] else "keeps together"
    return f"In the storm, {f['force']} {result}{_roll({'modifiers': [], **f})}."


def _port(f: Facts) -> str:
    ships = f", with {counted(f['ships'], 'merchant')}" if f["ships"] > 1 else ""
    return f"{f['force']} {'reaches port' if f['delivered'] else 'is back where she began'}{ships}."


def _order_to_scatter(f: Facts) -> str:
    reward = f" Obeying now is worth {f['points']} points." if f["points"] else ""
    return f"Signal from home: heavy ships threaten {f['force']}, which is to scatter.{reward}"


def _boats_sent(f: Facts) -> str:
    return (
        f"{_some(f['boats'])} must make for {f['contact']}: "
        "in the solitaire, submarines move towards ships that are in contact."
    )


def _wings(wings: list[list[Any]]) -> str:
    return listed([f"{name} ({count} {kind})" for name, kind, count in wings])


def _air_attack(f: Facts) -> str:
    escort = f" Escort: {_wings(f['escorts'])}." if f["escorts"] else ""
    cap = f" CAP: {_wings(f['cap'])}." if f["cap"] else ""
    return (
        f"Air attack on {_some(f['targets'])} in {f['hex']} by {_wings(f['bombers'])}.{escort}{cap}"
    )


def _grouped(values: dict[str, str], words: Callable[[str], str]) -> str:
    groups: dict[str, list[str]] = {}
    for name, value in values.items():
        groups.setdefault(value, []).append(name)
    return "; ".join(f"{words(value)}: {_some(names)}" for value, names in groups.items())


def _summary(f: Facts) -> str:
    at_sea = f["sailed"] - f["delivered"] - f["sunk"] - f["turned_back"]
    fates = {
        "arrived": f["delivered"],
        "sunk": f["sunk"],
        "turned back": f["turned_back"],
        "still at sea": at_sea,
    }
    points = ", ".join(f"{name_of(side)} {value}" for side, value in f["points"].items())
    counts = listed([f"{count} {fate}" for fate, count in fates.items() if count])
    return f"Of {counted(f['sailed'], 'merchant')}: {counts}. Points: {points}."


HEADINGS: dict[str, Callable[[Facts], str]] = {
    "watch_begins": lambda f: (
        f"Turn {f['turn']}, {f['clock']}: "
        f"{'day' if f['daylight'] else 'night'}, {SKIES[f['weather']]}"
    ),
}
NEWS: dict[str, Callable[[Facts], str]] = {
    "force_sighted": _sighted,
    "force_reported": lambda f: f"The enemy has found {_some(f['forces'])}, in {f['hex']}.",
    "contact_lost": lambda f: f"Contact with {_some(f['forces'])} is lost in {f['hex']}{_roll(f)}.",
    "contact_shaken": lambda f: f"The enemy has lost contact with {_some(f['forces'])}.",
    "vessel_damaged": lambda f: f"{_harm(f, 'hit')}: {f['damage']} of {f['hull']} damage.",
    "vessel_sunk": lambda f: f"{_harm(f, 'sunk')}.",
    "boat_retires": lambda f: f"{f['force']} is damaged, and leaves the operation.",
    "storm_weathered": _storm,
    "cripple_drops_out": lambda f: (
        f"{f['ship']} is too badly damaged to keep up with {f['force']}."
    ),
    "scatter_ordered": _order_to_scatter,
    "convoy_scatters": lambda f: (
        f"{f['force']} scatters in {f['hex']}: {counted(f['ships'], 'merchant')} sail on alone."
    ),
    "port_made": _port,
    "force_recalled": lambda f: (
        f"{f['force']} {'is short of fuel' if f['why'] == 'fuel' else 'has been sighted'}, "
        "and is ordered home."
    ),
    "boats_sent_after": _boats_sent,
    "force_transferred": lambda f: f"{f['force']} is to keep station on {f['to']} from now on.",
    "cover_withdraws": lambda f: (
        f"{f['force']} can cover {f['convoy']} no further, and turns for home."
    ),
    "boat_attacks": lambda f: (
        f"{f['boat']} attacks {_some(f['forces'])} in {f['hex']}, "
        f"{'on the surface' if f['surfaced'] else 'submerged'}."
    ),
    "action_joined": lambda f: f"{does(f['side'], 'open')} a surface action in {f['hex']}.",
    "action_ends": lambda f: (
        f"The action in {f['hex']} ends after {counted(f['rounds'], 'round')}."
    ),
    "air_attack_begins": _air_attack,
    "voyage_summed_up": _summary,
}
DETAILS: dict[str, Callable[[Facts], str]] = {
    "convoy_enters": lambda f: f"{f['force']} enters in {f['hex']} (roll {f['roll']}).",
    "searches_announced": lambda f: f"{adjective(f['side'])} aircraft search {listed(f['hexes'])}.",
    "straggler_closes": lambda f: (
        f"{f['ship']} {'rejoins' if f['rejoins'] else 'cannot yet rejoin'} {f['force']} "
        f"(roll {f['roll']})."
    ),
    "boat_fixed": lambda f: f"Radio bearings fix {f['force']} in {f['hex']}{_roll(f)}.",
    "boat_forced_down": lambda f: f"{f['wing']} forces {f['force']} down in {f['hex']}.",
    "chits_drawn": lambda f: f"You draw {listed(f['chits'])}.",
    "chit_played": lambda f: (
        f"{does(f['side'], 'play')} {f['chit']}: {f['use']} {f['modifier']:+}."
    ),
    "boat_approaches": lambda f: f"{f['boat']} {APPROACHES[f['result']]}{_roll(f)}.",
    "ship_fired_on": _shot,
    "boat_hunted": lambda f: f"The escorts {HUNTS[f['result']]} {f['boat']}{_roll(f)}.",
    "round_begins": lambda f: (
        f"Round {f['round']}. {_grouped(f['bands'], lambda band: f'At {band} range')}."
    ),
    "manoeuvres_shown": lambda f: f"{_grouped(f['manoeuvres'], lambda m: MANOEUVRES[m].title())}.",
    "evasion_tried": lambda f: (
        f"{_some(f['ships'])}: {'away' if f['escapes'] else 'not yet clear'}{_roll(f)}."
    ),
    "strike_flown": lambda f: (
        f"{f['wing']} {'finds' if f['finds'] else 'cannot find'} {f['target']}{_roll(f)}."
    ),
    "aircraft_downed": lambda f: f"{f['wing']} loses {f['count']} {f['type']} to {f['cause']}.",
}
TRACES: dict[str, Callable[[Facts], str]] = {
    "ice_skirted": lambda f: (
        f"{f['force']} is near the ice. Ships that strike it: {f['struck']}. Holed: {f['holed']}."
    ),
    "scout_shadows": lambda f: (
        f"{f['wing']} {'stays with' if f['stays'] else 'has to leave'} "
        f"{_some(f['forces'])}{_roll(f)}."
    ),
    "boat_trails": lambda f: (
        f"{f['boat']} {'keeps touch' if f['keeps'] else 'falls astern'}{_roll(f)}."
    ),
    "aircraft_fired_on": _shot,
    "air_attack_ends": lambda f: f"The air attack in {f['hex']} is over.",
    "situation": lambda f: f"The plot at {f['clock']}: {counted(len(f['contacts']), 'contact')}.",
}
WORDING = {
    Weight.HEADING: HEADINGS,
    Weight.NEWS: NEWS,
    Weight.DETAIL: DETAILS,
    Weight.TRACE: TRACES,
}
RULES = by_kind(
    "convoy",
    {
        "2": "situation",
        "3": "watch_begins",
        "5": "force_recalled force_transferred cover_withdraws",
        "6": "storm_weathered ice_skirted straggler_closes cripple_drops_out "
        "scatter_ordered convoy_scatters port_made",
        "8": "searches_announced force_sighted force_reported",
        "9": "boat_fixed boat_forced_down",
        "10": "ship_fired_on vessel_damaged vessel_sunk boat_retires",
        "11": "boat_attacks boat_approaches boat_hunted boat_trails",
        "12": "chits_drawn chit_played",
        "13": "action_joined round_begins manoeuvres_shown evasion_tried action_ends",
        "14": "strike_flown",
        "15": "air_attack_begins aircraft_fired_on aircraft_downed air_attack_ends",
        "16": "contact_lost contact_shaken scout_shadows",
        "17": "voyage_summed_up",
        "18": "convoy_enters boats_sent_after",
    },
)


def convoy_line(event: Event, charts: ConvoyCharts) -> Line | None:
    """None for an event that is not a convoy operation's."""
    for weight, table in WORDING.items():
        if word := table.get(event.kind):
            everyday = event.facts.get("kinds") == ["submarine"] or event.facts.get("ships") == []
            shown = Weight.DETAIL if everyday else weight
            indent = "" if shown >= Weight.NEWS else "   "
            return Line(indent + word(event.facts), shown, RULES[event.kind])
    return None
