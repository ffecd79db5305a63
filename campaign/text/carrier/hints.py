"""What the front ends say of a carrier battle's decisions and orders."""

from collections.abc import Mapping, Sequence

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.previews import sight_of
from tactical.core.decision import Decision, Offer
from tactical.core.names import listed
from tactical.core.topics import Topic

OffersByUnit = Mapping[str, Sequence[Offer]]

ABOUT_SEAT = "You are this side's admiral, and may fly any of its aircraft."
ABOUT_HANDOFF = "A day action that is flown out, aircraft by aircraft"
_STEER = "A turn slows the group and spoils the enemy's aim. Turn toward torpedoes to comb them."
# By topic: the title of the decision, and how to go about it.
TOPICS = {
    Topic.FORM_GROUPS: ("task groups", "Pick ships, and click the group that they are to join."),
    Topic.BATTLE_PLAN: ("the battle plan", "Your staff have filled it in. Change any part."),
    Topic.SEA_PLOT: ("the plot", "Dashed orders are your staff's. Drag a handle to give your own."),
    Topic.DECK_ORDERS: (
        "deck orders",
        "Click aircraft to pick them. Spot them, then launch next turn.",
    ),
    Topic.ENTRY: ("the attack", "Pick aircraft and click a target, or take the plan shown."),
    Topic.INTERCEPT: ("meet the raid", "Give your fighters and ships their orders."),
    Topic.SCRAMBLE: ("scramble", "Pick a fighter to send up, or be done and keep the guns firing."),
    Topic.HELM: ("the helm", _STEER),
    Topic.PLAN_MOVE: (
        "in the cockpit",
        "Release first, if it is time. Then pick the card to follow the one in hand. "
        "The sight turns green on your target.",
    ),
}
RANKS = {
    "cadet": "Closes, searches the likely arc, and strikes the first carrier in range.",
    "captain": "Also shadows what it finds, and uses its range and the weather.",
    "admiral": "Weighs each course and strike against where you may be.",
}
# By verb: its label, and what it does.
VERBS = {
    "assign": ("Assign to", ""),
    "spot": ("Spot", "Up from the hangar to the flight deck. They can fly next turn."),
    "stow": ("Stow", "Down to the hangar, where they can be rearmed."),
    "arm": ("Arm with", "It takes a turn in the hangar."),
    "launch": ("Launch at", "Fighters go too if they are picked with the attack aircraft."),
    "cap": ("CAP at", "Combat air patrol over the group. Torpedo planes come low, bombers high."),
    "recall": ("Recall", "They land, and can then be sent as escort."),
    "hold": ("Hold", "The strike waits a turn, so that a second wave can join it."),
    "enter": (
        "Come from",
        "As the enemy's flagship sees it. From ahead, torpedo planes divide onto both bows.",
    ),
    "height": ("Height", "Torpedoes are dropped from level 1; a bomb dive starts at 2 or 3."),
    "aim": ("Aim at", "What their pilots attack."),
    "task": (
        "Task",
        "Close cover follows the bombers, and a sweep goes ahead of them. "
        "Bombers that strafe stay over an airfield, and keep their escort there.",
    ),
    "meet": ("Meet from", "The side on which they wait for the raid."),
    "intercept": (
        "Intercept at",
        "Farther out they have longer to fight. Long range leaves them out of place afterwards.",
    ),
    "helm": (
        "Helm",
        "Comb against torpedoes, circle against bombs, or hold course to steady the guns. "
        "With ask, you steer and scramble move by move.",
    ),
    "scramble": (
        "Scramble",
        "It takes off at once, and the group's guns are silent this move.",
    ),
    "port": ("Port", "Turn to the left."),
    "ahead": ("Ahead", "Hold course at full speed."),
    "slow": ("Slow", "Hold course at half speed."),
    "starboard": ("Starboard", "Turn to the right."),
    "plan": ("Card", ""),
    "release": ("Release", "Drops its load at the end of the card in hand."),
    "jettison": ("Jettison", "Throws its load away, so that it can leave."),
    "leave": ("Leave", "It leaves the table, and waits for its strike."),
}
# For the terminal, by topic: orders to try, with {0} for a target; or what to say instead.
EXAMPLE_ORDERS = {
    Topic.DECK_ORDERS: ["cap 2 fighters at level 3", "launch all at {0}", "spot all"],
    Topic.ENTRY: ["aim bombers at {0}", "enter torpedoes from port"],
    Topic.INTERCEPT: ["meet all from port", "intercept all at medium range", "helm to circle"],
}
TYPING_TIPS = {
    Topic.HELM: "auto helm (to leave steering and scrambling to your captains)",
    Topic.SCRAMBLE: "auto helm (to leave steering and scrambling to your captains)",
    Topic.PLAN_MOVE: "fast left turn (a card by itself), release, suggest",
}


def finishing(decision: Decision) -> str:
    """The label of `done`."""
    if decision.topic is Topic.DECK_ORDERS:
        ready = any(offer.verb == "launch" for offer in decision.actions.offers)
        return "End the turn (aircraft could launch)" if ready else "End the turn"
    return "Fly the move" if decision.topic is Topic.PLAN_MOVE else "Done"


def caution(known: CarrierBattle, decision: Decision, offers: OffersByUnit) -> str:
    """What a person may have overlooked if he ends the step now, or ""."""
    if decision.topic is Topic.PLAN_MOVE:
        return _release_caution(known, offers)
    return _deck_caution(known, decision, offers) if decision.topic is Topic.DECK_ORDERS else ""


def _release_caution(known: CarrierBattle, offers: OffersByUnit) -> str:
    able = [unit for unit in offers if any(offer.verb == "release" for offer in offers[unit])]
    due = [
        u for u in able if (sight := sight_of(known, known.plane_named[u])) and sight.release_now
    ]
    return f"On target, and yet to release: {listed(due)}." if due else ""


def _deck_caution(known: CarrierBattle, decision: Decision, offers: OffersByUnit) -> str:
    """Warns of groups that could have a CAP but have none, and of armed aircraft on a deck that
    is about to be raided."""
    own = [plane for plane in known.planes if plane.side is decision.side and plane.in_play]
    bare, loaded = [], []
    for table in known.tables:
        planes = [plane for plane in own if known.table_of(known.decks[plane.deck]) is table]
        verbs = {
            (offer.verb, plane.load is not Payload.NONE)
            for plane in planes
            for offer in offers.get(plane.name, [])
        }
        if ("cap", False) in verbs and all(plane.status is not Status.CAP for plane in planes):
            bare.append(table.name)
        if ("stow", True) in verbs and (table.raided or table.warned > known.turn):
            loaded.append(table.name)
    words = [f"No CAP is up over {listed(bare)}."] if bare else []
    words += [f"A raid will find armed aircraft on deck in {listed(loaded)}."] if loaded else []
    return " ".join(words)
