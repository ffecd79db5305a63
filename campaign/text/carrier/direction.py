"""Fighter direction in words: contacts, a fighter's orders, its ammunition and its time aloft."""

from collections.abc import Sequence

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Status
from tactical.carrier.pieces import CarrierTable, Plane, RaidContact
from tactical.carrier.rules.groups import ENTRY_BEARINGS
from tactical.carrier.rules.interception import out_of_place
from tactical.core.decision import Action, Decision
from tactical.core.names import counted, listed

PLAN_LABELS = "Meet it as planned", "Give no more orders"
HELM = "Helm"
# By standing order: its label, and what it does.
HELM_ORDERS = {
    "comb": ("Comb", "The ships turn toward torpedoes, to show them the least side."),
    "circle": ("Circle", "The ships keep turning, which spoils a bomber's aim."),
    "hold course": ("Hold course", "The ships steam straight on, which steadies their guns."),
    "ask": ("Ask me", "You steer and scramble move by move."),
}
ABOUT_CONTACT = "The number is right, but the height is a guess. Picked fighters can be sent here."
# How a proposed order is told in a few words, by its verb.
BRIEF_ORDERS = {"aim": "at {}", "scramble": "scramble"}
# What a fighter is given to meet a raid, by the order's verb.
FIGHTER_ORDERS = {"meet": "a bearing", "height": "a height", "intercept": "a range"}


def how_to_meet(decision: Decision) -> str:
    """How to go about meeting a raid. It names only the orders that can still be given."""
    verbs = {offer.verb for offer in decision.actions.offers}
    sentences = []
    if orders := [words for verb, words in FIGHTER_ORDERS.items() if verb in verbs]:
        sentences.append(f"Give fighters {listed(orders)}.")
    elif "scramble" in verbs:
        sentences.append("Pick fighters on deck to scramble.")
    else:
        sentences.append("No fighter is free to take orders.")
    if "helm" in verbs:
        sentences.append("Give the ships a helm order.")
    return " ".join(sentences)


def way_label(entry: str) -> str:
    """An entry point is a side of the group, or the island that a wave was sent at."""
    return f"From {entry}" if entry in ENTRY_BEARINGS else f"Toward {entry}"


def contact_label(contact: RaidContact) -> str:
    return f"{contact.counters} at level {contact.level}?"


def contact_lines(table: CarrierTable) -> list[str]:
    return [
        f"{way_label(each.entry)}: {each.counters} aircraft, at about level {each.level}"
        for each in table.contacts
    ]


def station_label(planes: Sequence[Plane]) -> str:
    """The fighters at one station, by height, such as "2 at L1, 3 at L3"."""
    levels = [plane.level for plane in planes]
    return ", ".join(f"{levels.count(level)} at L{level}" for level in sorted(set(levels)))


def orders_in_brief(orders: Sequence[Action]) -> str:
    """An aircraft's orders for a raid, such as "port, L2, long"."""
    words = [BRIEF_ORDERS.get(order.verb, "{}").format(order.target) for order in orders]
    return ", ".join(word.replace("level ", "L").removesuffix(" range") for word in words)


def ammunition(battle: CarrierBattle, plane: Plane) -> float | None:
    """The share of its ammunition that a fighter has left, or None if that is not counted."""
    aircraft = battle.aircraft(plane)
    if not battle.setup.fighter_direction or not aircraft.is_fighter:
        return None
    return max(0, aircraft.bursts - plane.bursts) / aircraft.bursts


def bursts_left(battle: CarrierBattle, plane: Plane) -> str:
    """Such as "3 of 5 bursts, no cannon", or "" if ammunition is not counted."""
    if ammunition(battle, plane) is None:
        return ""
    aircraft = battle.aircraft(plane)
    left = max(0, aircraft.bursts - plane.bursts)
    no_cannon = left and aircraft.front_guns(plane.bursts) != aircraft.front_guns(0)
    return f"{left} of {aircraft.bursts} bursts" + (", no cannon" if no_cannon else "")


def time_aloft(battle: CarrierBattle, plane: Plane) -> str:
    """How long a fighter has been on CAP, such as "1:30", or "" if it has just gone up."""
    hours, minutes = divmod(plane.patrolled * battle.charts.rules.day.turn_minutes, 60)
    return f"{hours}:{minutes:02}" if plane.status is Status.CAP and plane.patrolled else ""


def fighter_state(battle: CarrierBattle, plane: Plane) -> str:
    """A fighter's ammunition, time aloft and duty, or "" if there is nothing to tell."""
    notes = [bursts_left(battle, plane)]
    if aloft := time_aloft(battle, plane):
        notes.append(f"up for {aloft}")
    if plane.status is Status.CAP and out_of_place(battle, plane):
        notes.append("out of place")
    if plane.status is not Status.CAP and plane.task is FighterTask.PATROL:
        notes.append("to rejoin the CAP")
    return ", ".join(filter(None, notes))


def fighter_states(battle: CarrierBattle, planes: Sequence[Plane]) -> list[str]:
    """A line for each state that some of the fighters are in."""
    states = [fighter_state(battle, plane) for plane in planes]
    return [f"{counted(states.count(s), 'fighter')}: {s}." for s in dict.fromkeys(states) if s]
