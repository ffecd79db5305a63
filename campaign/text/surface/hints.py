"""What a front end says of a surface action's decisions, orders and options."""

from collections.abc import Sequence

from tactical.core.decision import Action
from tactical.core.names import counted, listed
from tactical.core.topics import Topic
from tactical.surface.rules.torpedo_orders import LAUNCHES

TOPICS = {  # a title, and how to go about it
    Topic.PLOT_ORDERS: (
        "the move",
        "Drag a ship to steer its division. What is in gold is only proposed by your staff.",
    ),
    Topic.GUN_ORDERS: (
        "the guns",
        "To change a target, drag from a ship to it, or pick ships and click it.",
    ),
    Topic.TORPEDO_ORDERS: ("torpedoes", "Drag from a ship to a target, or out along any bearing."),
    Topic.EMERGENCY_TURNS: (
        "emergency turns",
        "Ships end on to torpedoes are hard to hit. A distant enemy is shown where he was.",
    ),
    Topic.RAID_ORDERS: ("air attack", "Pick a raid and click its target."),
    Topic.DAMAGE_PARTIES: ("damage control", "Pick a ship, and then what its crew is to work on."),
}
# By topic: the label of `done`, and its label when that would decline the staff's proposals.
ENDINGS = {
    Topic.PLOT_ORDERS: ("Move", "Move, without the proposals"),
    Topic.GUN_ORDERS: ("Fire", "Fire, without the proposals"),
    Topic.TORPEDO_ORDERS: ("Go on", "Launch no more"),
    Topic.EMERGENCY_TURNS: ("Go on", "Make no more turns"),
    Topic.RAID_ORDERS: ("Attack", "Stand off from the largest ship"),
    Topic.DAMAGE_PARTIES: ("Make repairs", "Repair, without the proposals"),
}
RANKS = {
    "cadet": "Keeps a steady line, with the broadside bearing. It is fair for a first action.",
    "captain": "Crosses your T, picks its range, and holds its torpedoes for a close shot.",
    "admiral": "Also directs each ship's fire where it will tell most, and launches closer still.",
}
VERBS = {
    "course": ("Course", "The helm comes round to it, over as many moves as that takes."),
    "speed": ("Speed", "In knots. Ships gather and lose way by degrees."),
    "ahead": ("Ahead", "Adds a straight run to the written order, in hundreds of yards."),
    "turn": ("Turn", "Adds two points to the written order: D to starboard, or S to port."),
    "withdraw": ("Withdraw", "It runs from the enemy at full speed, and leaves once it is clear."),
    "form": ("Form", "The formation. Ships make straight for their new stations."),
    "together": ("Turn together", "All turn at once, and not in succession in the leader's wake."),
    "evade": ("Evade", "It is slower and harder to hit, shoots worse, and cannot launch."),
    "smoke": ("Smoke", "Light ships lay it as they go. Nobody can fire through it."),
    "signal": ("Signal", "How it reports the enemy. A radio gives away roughly where it is."),
    "recall": ("Recall", "It gives up its errand."),
    "detach": ("Detach", "It becomes a division by itself. So it does if dragged with Shift."),
    "join": ("Join", "It falls in astern of that division."),
    "ram": ("Ram", "It leaves its division, and steers for that ship."),
    "tow": ("Tow by", "That ship comes alongside and passes a line."),
    "slip": ("Slip the tow", "It casts off the ship that it is towing."),
    "rescue": ("Rescue by", "That ship stops at the wreck, for its survivors."),
    "lay": ("Lay mines", "A field where its move begins, live from the second turn after."),
    "stream": ("Sweep", "It goes slowly, and clears the mines that it passes over."),
    "hold": ("Hold fire", "By night, gun flashes give a ship away."),
    "rate": ("Rate", "Rapid fire spends ammunition. Left to judge, guns use it at short range."),
    "light": ("Light", "A searchlight never misses, but lights up its own ship too."),
    "train": ("Train on", "The target that a battery picks, when it has no orders."),
    "aim": ("Main at", "The order stands while that ship can be fired at."),
    "secondary": ("Lesser at", "The lesser guns on that side."),
    "free": ("Free the guns", "They pick their own targets again."),
    "launch": ("Launch at", "Every set of tubes that bears, aimed to meet a steady target."),
    "loose": ("One set at", "One set of tubes, aimed to meet a steady target."),
    "spread": ("Launch along", "Every set of tubes that bears, on a bearing of your own."),
    "depth": ("Depth", "Deep torpedoes do more harm, but pass under small ships. Set it first."),
    "guess": ("Sector", "Where the target will be, from where it is now. Set it before launching."),
    "veer": ("Turn", "The whole division turns where it is, before the torpedoes run."),
    "press": ("Press home at", "More hits, but the flak fires first and harder."),
    "stand-off": ("Stand off at", "Fewer hits, and the flak fires afterwards."),
    "attend": ("Work on", "The crew keeps at it until it is mended."),
}
# The verbs whose labels end in a preposition, and so run straight on into their targets.
RUN_ON = (
    *("tow", "rescue", "train", "aim", "secondary", "launch", "loose"),
    *("press", "stand-off", "attend"),
)
ABOUT_SEAT = "You steer this side's ships, lay their guns and launch their torpedoes."
ABOUT_HANDOFF = "A night action that is fought out, ship by ship"
ABOUT_STANDING_ON = "Moves as shown, turn after turn, until there is news or danger."
ABOUT_LONG_SHOTS = "You are asked for torpedoes even when no shot has a 10% chance."
ABOUT_CARDS = "Every ship's card, as far as you know."
ABOUT_HANDING_BACK = (
    "Your staff will again propose the orders that you have taken into your own hands."
)
RULE_SETS = {
    "straddle": ("Straddle", "A d10 to straddle. Armor classes, evasion, ramming and ammunition."),
    "salvo": ("Salvo", "A d12 for each pair of guns. Detection, signals, morale and weather."),
}
# The straddle rules' options, by key: a label, the usual value, the other value, and its meaning.
OPTIONS = {
    "torpedoes": (
        *("Torpedoes by sector", "track", "sector"),
        "They have no track: you guess which way their target will have gone (surface rule 13).",
    ),
    "moves": (
        *("Move in turn", "at once", "in turn"),
        "A die says who moves first, and the other side sees that move (surface rule 3).",
    ),
}


def order_label(verb: str, target: str) -> str:
    """An order with its present target, such as "Main at Quincy" or "Speed: 30"."""
    label = VERBS[verb][0]
    if not target:
        return label
    return f"{label} {target}" if verb in RUN_ON else f"{label}: {target}"


def about_refusing(proposed: Sequence[Action]) -> str:
    return "\n".join(["Strikes out what your staff propose:", *map(str, proposed)])


def accepting(topic: Topic, proposal: Sequence[Action], notable: bool) -> str:
    """The label of the button that accepts the staff's proposal."""
    if not notable:
        return ENDINGS[topic][0]
    if ships := len({action.unit for action in proposal if action.verb in LAUNCHES}):
        launch = f"Launch from {counted(ships, 'ship')}"
        return f"{launch}, and move" if topic is Topic.PLOT_ORDERS else launch
    return "Turn as shown" if topic is Topic.EMERGENCY_TURNS else f"{ENDINGS[topic][0]}, as shown"


def caution(proposal: Sequence[Action]) -> str:
    """A warning of the proposals that a player would not want to accept unawares, or ""."""
    words = []
    for verb, doing in (
        ("withdraw", "withdraw"),
        ("detach", "detach"),
        ("hold", "hold the fire of"),
    ):
        if units := [action.unit for action in proposal if action.verb == verb]:
            words.append(f"{doing} {listed(units)}")
    return f"Your staff propose to {', and to '.join(words)}." if words else ""
