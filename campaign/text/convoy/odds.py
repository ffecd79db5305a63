"""The chances of a convoy operation's rolls, in words."""

from collections import Counter

from campaign.text.convoy.situation import forecast, sentence
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ApproachResult, Modifiers
from tactical.convoy.pieces import Wing
from tactical.convoy.rules.missions import whereabouts
from tactical.convoy.rules.submarines import hunt_result, infiltration
from tactical.convoy.shots import ConvoyShot, total
from tactical.core.decision import Action
from tactical.core.sides import Side

APPROACHES: dict[str, str] = {
    ApproachResult.CAUGHT: "Caught by the escorts",
    ApproachResult.FOILED: "Kept off",
    ApproachResult.OUTSIDE: "A shot from outside",
    ApproachResult.INSIDE: "Inside the screen",
}
ESCAPES = {"sunk": "Sunk", "damaged": "Damaged", "held down": "Held down", "escapes": "Gets away"}
RESULTS = APPROACHES | ESCAPES


def changes(modifiers: Modifiers) -> str:
    """The modifiers that are not 0, as a sentence."""
    return sentence(", ".join(f"{name}\u00a0{value:+}" for name, value in modifiers if value))


def of_shot(shot: ConvoyShot) -> str:
    odds = f"{shot.percent}% to hit: needs {shot.needs} or less."
    odds = odds if shot.needs > 0 else "No chance of a hit."
    return f"{odds} Factor {shot.factor}. {changes(shot.modifiers)}".strip()


def of_strike(known: ConvoyOperation, wing: Wing, target: str) -> str:
    if shot := previews.shot_of(known, Action("strike", wing.name, target)):
        return f"{shot.percent}% to hit"
    if target in known.layout.bases:
        return "sure to find it"
    cell = whereabouts(known, wing.side, target)
    return f"{previews.finding_odds(known, wing, cell)}% to find it"


def of_order(known: ConvoyOperation, side: Side, action: Action) -> str:
    """The chance of an `aim`, a `strike` or an `evade`."""
    if action.verb == "evade":
        return f"{previews.evasion_odds(known, action.unit)}% to get away from the long box."
    if shot := previews.shot_of(known, action):
        return of_shot(shot)
    return sentence(of_strike(known, known.wing_named(side, action.unit), action.target))


def nothing_rolled(known: ConvoyOperation) -> str:
    return f"Nothing is rolled for this order. {forecast(known, known.weather)}"


def aim(known: ConvoyOperation, unit: str, target: int) -> tuple[str, str]:
    """The name of a unit's target and the chance of hitting her. Both are empty if it has none."""
    name = known.ships[target].name
    shot = None if target == NOWHERE else previews.shot_of(known, Action("aim", unit, name))
    return (name, f"{shot.percent}%") if shot else ("", "")


def evasion_needs(known: ConvoyOperation, modifiers: Modifiers) -> str:
    return f"Needs {known.rules.surface.evades_on} or more. {changes(modifiers)}"


def approach_chances(known: ConvoyOperation, modifiers: Modifiers) -> dict[str, int]:
    """The chance in 100 of each result in APPROACHES."""
    totals = [roll + total(modifiers) for roll in previews.D6]
    faces = Counter(infiltration(known, each).result.value for each in totals)
    return {result: previews.percent(faces[result]) for result in APPROACHES}


def escape_chances(known: ConvoyOperation, modifiers: Modifiers) -> dict[str, int]:
    """The chance in 100 of each result in ESCAPES."""
    faces: Counter[str] = Counter(hunt_result(known, n + total(modifiers)) for n in previews.D6)
    return {result: previews.percent(faces[result]) for result in ESCAPES}


def of_results(roll: str, chances: dict[str, int], modifiers: Modifiers) -> str:
    """A roll's possible results with their chances, on one line."""
    results = [
        f"{RESULTS[each].lower()} {percent}%" for each, percent in chances.items() if percent
    ]
    return f"{roll}: {', '.join(results)}. {changes(modifiers)}".strip()
