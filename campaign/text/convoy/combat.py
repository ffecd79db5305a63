"""The combat box in words: its title, its chits, and the rolls that each kind of combat has."""

from typing import NamedTuple

from campaign.text.convoy import odds
from tactical.convoy import events as ev
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import CombatKind
from tactical.convoy.pieces import Vessel
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.core.wording import adjective

Opening = ev.BoatAttacks | ev.ActionJoined | ev.ConvoyAirAttackBegins | ev.BoatForcedDown
TITLES = {
    CombatKind.SUBMARINE: "Submarine attack",
    CombatKind.SURFACE: "Surface action",
    CombatKind.AIR: "Air attack",
}
ABOUT_CHITS = "An event chit is played once, on one of the rolls that it names."
MOST_TARGETS = 2  # that a title names


def title(opening: Opening, round_number: int) -> str:
    """Who is attacking whom."""
    match opening:
        case ev.BoatForcedDown(wing=wing, force=boat):
            return f"{wing} hunts {boat}"
        case ev.BoatAttacks(boat=boat, forces=forces):
            return f"{boat} attacks {_targets(forces)}"
        case ev.ConvoyAirAttackBegins(targets=targets):
            return f"Air attack on {_targets(targets)}"
    return f"Surface action, round {round_number}" if round_number else "Surface action"


def _targets(names: list[str]) -> str:
    return f"{names[0]} and others" if len(names) > MOST_TARGETS else listed(names or ["the ships"])


def heading(known: ConvoyOperation) -> str:
    """The kind of combat that is in the box, and its hex."""
    box = known.box
    words = f"{TITLES[box.kind]} in {known.grid.names[box.hex]}"
    return f"{words}, round {box.round}" if box.kind is CombatKind.SURFACE else words


def with_damage(ship: Vessel) -> str:
    return f"{ship.name} ({ship.damage}/{ship.hull} damage)" if ship.damage else ship.name


def boat_state(known: ConvoyOperation, boat: Vessel) -> str:
    """The attacking submarine's depth, and the result of its approach once that is rolled."""
    box = known.box
    place = f": {odds.RESULTS[box.approach].lower()}" if box.approach else ""
    return f"{with_damage(boat)}, {'surfaced' if box.surfaced else 'submerged'}{place}."


def chit_uses(known: ConvoyOperation, side: Side, name: str, surface: bool) -> str:
    """The rolls that a chit can change. `surface` says that it was drawn for a surface action."""
    cups = known.charts.data.counters.chits
    cup = cups.surface if surface else cups.raider if side is known.raider else cups.escort
    return " or ".join(f"{use} {value:+}" for use, value in cup[name].uses.items()) or "no use"


def chit_played(event: ev.ChitPlayed) -> str:
    return f"{event.chit}: {event.use} {event.modifier:+}"


class RollStep(NamedTuple):
    """One stage of a combat at which dice are rolled."""

    title: str
    rule: int
    about: str  # shown until it has dice
    event_class: type[ev.RollEvent | ev.ShotEvent]
    by: str = ""  # the weapon or the side whose shots it holds, if it does not hold them all


def roll_steps(known: ConvoyOperation, opening: Opening) -> list[RollStep]:
    match opening:
        case ev.BoatForcedDown():
            about = "Hit or miss, the boat is forced down."
            return [RollStep("Depth charges", 9, about, ev.ShipFiredOn)]
        case ev.BoatAttacks(escorted=escorted):
            alone = "No ship here can fight a submarine."
            approach = "A die, against the screen." if escorted else alone
            shots = "A ten-sided die for each shot that the boat gets."
            escape = "A die, for the boat to get away." if escorted else alone
            return [
                RollStep("Infiltration", 11, approach, ev.BoatApproaches),
                RollStep("Torpedoes", 10, shots, ev.ShipFiredOn),
                RollStep("Counter-attack", 11, escape, ev.BoatHunted),
            ]
        case ev.ConvoyAirAttackBegins(cap=cap):
            fighters = "The CAP fires, and is fired on." if cap else "There is no CAP here."
            flak = "A die for each ship or column with guns."
            bombs = "A die for each flight that is left."
            return [
                RollStep("Fighters", 15, fighters, ev.AircraftFiredOn, "guns"),
                RollStep("Flak", 15, flak, ev.AircraftFiredOn, "flak"),
                RollStep("Bombs and torpedoes", 15, bombs, ev.ShipFiredOn),
            ]
    fire = "Both sides fire at once, at the range of the nearer ship."
    evasion = "A ship that evades from long range rolls to get away."
    return [
        *(RollStep(f"{adjective(s)} fire", 13, fire, ev.ShipFiredOn, s) for s in known.sides),
        RollStep("Evasion", 13, evasion, ev.EvasionTried),
    ]


def about_roll(
    known: ConvoyOperation, roll: ev.ShotEvent | ev.EvasionTried
) -> tuple[str, str, str]:
    """The ship that a roll concerns, its result, and what it needed."""
    if isinstance(roll, ev.EvasionTried):
        result = "away" if roll.escapes else "not yet clear"
        return roll.ships[0], result, odds.evasion_needs(known, roll.modifiers)
    needed = f"Needs {roll.needs} or less. Factor {roll.factor}. {odds.changes(roll.modifiers)}"
    return roll.target, counted(roll.hits, "hit") if roll.hits else "missed", needed
