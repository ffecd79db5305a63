"""The words for each decision, order, phase and term of the chart."""

from collections import Counter

from campaign.state.game import Campaign
from campaign.state.position import Position
from campaign.text.chart.situation import short_name, unguarded
from tactical.core.decision import Action, Decision
from tactical.core.names import counted, listed
from tactical.core.sides import SIDES, Side, enemy
from tactical.core.topics import Topic

_SEND = "Click a force on the chart, or ships below; then click a lit area."
_AIM = "Targets are allotted. To change one, click the attacker and then its new target."
_BERTH = "To change where units go, pick them and then the port or base."
# By topic: a title, and how to go about it.
TOPICS = {
    Topic.STRIKE_FORCE: (
        "the strike force",
        "Take the force shown, or pick ships and click Hawaii.",
    ),
    Topic.PATROLS: ("patrols and repairs", _SEND),
    Topic.PLACE_AIR: ("air units", "Click a lit area. An air unit patrols, and so can hold it."),
    Topic.MOVE_MARINES: (
        "marines",
        "Click a force on the chart, or units below; then click a lit area.",
    ),
    Topic.SWEEPS: ("sweeps", _SEND),
    Topic.PLACE_SUBMARINE: ("the submarine", "Click an area. It gets one shot there this turn."),
    Topic.SUBSTITUTE: ("a withdrawal", "Pick the ship that leaves the war."),
    Topic.PICK_AREA: ("the next battle", "Click a lit area, or take the one proposed."),
    Topic.PICK_PURSUIT: ("the next pursuit", "Click a group below, or take the one proposed."),
    Topic.DAY_OR_NIGHT: ("day or night", "Aircraft fight by day, and guns by night."),
    Topic.CARRIERS_FIRE: (
        "carriers' guns",
        "A carrier that holds its fire stays behind the screen.",
    ),
    Topic.NIGHT_ATTACK: ("night action", _AIM),
    Topic.DAY_ATTACK: ("day action", _AIM),
    Topic.HARBOR_ATTACK: ("the harbor", "Pick a carrier and click a ship in the harbor."),
    Topic.HARBOR_RAID: (
        "the surprise raid",
        "The proposal takes the surest kills. To change a target, click a carrier, then a ship.",
    ),
    Topic.SURPRISE_ATTACK: ("the surprise attack", _AIM),
    Topic.RAID: ("air raid", _AIM),
    Topic.SUBMARINE_ATTACK: ("the submarine's shot", _AIM),
    Topic.RETREAT: (
        "stay or retreat",
        "A side that retreats gives up the area, and may be pursued.",
    ),
    Topic.STAY_OFF_HAWAII: ("off Hawaii", "The longer you stay, the more the enemy can hit back."),
    Topic.SPLIT: ("the retreat", "Fast ships can leave slow ones behind."),
    Topic.PURSUE: ("the pursuit", "Pick ships, and click the group that they are to follow."),
    Topic.LANDINGS: ("landings", "Click a lit place. Marines take an empty base, and are used up."),
    Topic.TO_PORT: ("out of the fight", _BERTH),
    Topic.RETURN: ("return to port", _BERTH),
    Topic.HOW_TO_FIGHT: ("battle", "You can take command later of a battle that you watch."),
}
# By verb: its label, and what it does.
VERBS = {
    "patrol": ("Patrol", "A patrol can hold the area. It goes one area, or two with a speed roll."),
    "sweep": ("Sweep", "A sweep fights, but cannot hold the area."),
    "move": ("Sail to", "Marines go up to two areas, and can land once a round has been fought."),
    "place": ("Place in", ""),
    "repair": ("Repair", "A point of the port's takes off a point of damage. The ship stays in."),
    "return": ("Return to", "A port is safe from marines. A base is nearer the front."),
    "withdraw": ("Withdraw", "It leaves the war for good."),
    "aim": ("Aim at", ""),
    "expose": ("Open fire", "It fires tonight, and the enemy may fire at it."),
    "land": ("Land on", ""),
    "split": ("Split to", "A group is as fast as its slowest member."),
    "pursue": ("Pursue", "A ship can follow a group that is no faster than itself."),
    "day": ("Day", "Carriers and air units attack. If the enemy wants night, the dice decide."),
    "night": ("Night", "Ships fire their guns. If the enemy wants day, the dice decide."),
    "stay": ("Stay", "Fight another round."),
    "retreat": ("Retreat", "All your units leave for port."),
    "command": ("Command", "Give the admiral's orders. In a carrier battle, fly any aircraft too."),
    "watch": ("Watch", "Your staff fight it while you look on."),
    "resolve": ("Resolve", "Your staff fight it at once, and you get the report."),
}
PHASES = {
    "arrivals": ("Arrivals", "New units arrive, and some are withdrawn."),
    "patrols": ("Patrols", "Ships go out to hold areas, and ports repair. Japan moves first."),
    "air units": ("Air", "The sides take turns to place their land-based air units."),
    "marines": ("Marines", "Marines put to sea, to take bases or to hold them."),
    "sweeps": ("Sweeps", "The ships still in port may go out to fight. Japan moves first."),
    "submarines": ("Submarines", "Each submarine is placed in any area."),
    "battles": ("Battles", "Each disputed area is fought out, in the order that Japan picks."),
    "score": ("Score", "An area is held by the only side with a patrol there, and scores for it."),
    "return": ("Return", "Everything at sea goes back to a port or a base."),
}
_ACCEPTING = {
    "aim": "Roll the dice",
    "return": "Return to port",
    "split": "Split as shown",
    "pursue": "Pursue as shown",
}
ATTACKS = (
    Topic.DAY_ATTACK,
    Topic.NIGHT_ATTACK,
    Topic.HARBOR_ATTACK,
    Topic.SURPRISE_ATTACK,
    Topic.SUBMARINE_ATTACK,
    Topic.HARBOR_RAID,
    Topic.RAID,
)
# By topic: the label of `done`, where it passes over a proposal.
DECLINING = {
    Topic.PATROLS: "Done, with no more repairs",
    Topic.SUBMARINE_ATTACK: "Keep the shot",
    Topic.STRIKE_FORCE: "Send nothing",
    Topic.LANDINGS: "Stay at sea",
    Topic.SPLIT: "Keep together",
    Topic.PURSUE: "Let them go",
    Topic.ENTRY: "Attack, without the proposals",
}


def forces_in(game: Campaign, name: str, side: Side) -> str:
    """What there is to fight over in an area, if the name is an area's."""
    if name not in game.board.area_named:
        return ""
    area = game.board.area_named[name]
    own, other = (len(game.position.forces(area, each)) for each in (side, enemy(side)))
    if own and other:
        return f"{counted(own, 'unit')} against {other}"
    units = [unit for each in SIDES for unit in game.position.units_at(area, each)]
    chances = {
        "a landing": any(unit.is_marines for unit in units),
        "an air raid": any(unit.is_carrier for unit in units),
        "a submarine": any(unit.is_submarine for unit in units),
    }
    return f"only {' or '.join(what for what, may in chances.items() if may)}"


def order_text(actions: list[Action]) -> str:
    """A unit's proposed orders, for a column of a list."""
    return ", ".join(
        short_name(a.target) if a.target and a.verb != "repair" else a.verb for a in actions
    )


def accepting(decision: Decision, proposal: list[Action]) -> str:
    """The label of the button that takes a proposal."""
    first, topic = proposal[0], decision.topic
    proposed = {action.unit for action in proposal if action.unit}
    if topic is Topic.PATROLS:
        staying = {offer.unit for offer in decision.actions.offers if offer.unit} - proposed
        return f"Repair {len(proposed)}, and done ({len(staying)} not sent)"
    if topic is Topic.STRIKE_FORCE:
        return f"Send these {counted(len(proposed), 'ship')}"
    if topic is Topic.ENTRY:
        return "Attack"
    if first.verb == "fight":
        return f"Next: {short_name(first.unit)}"
    if first.verb == "land":
        return f"Land on {first.target}"
    return _ACCEPTING.get(first.verb, "Go on")


def finishing(decision: Decision, has_begun: bool) -> str:
    """The label of `done`, which says what is left unmoved. `has_begun` is whether an order has
    been given in this step."""
    verbs = Counter(offer.verb for offer in decision.actions.offers if offer.unit)
    topic = decision.topic
    if topic is Topic.HARBOR_ATTACK and verbs["aim"]:
        return f"Done ({counted(verbs['aim'], 'carrier')} for the fleet at sea)"
    if topic in ATTACKS:
        return f"Roll ({verbs['aim']} not firing)" if verbs["aim"] else "Roll the dice"
    if topic in (Topic.SPLIT, Topic.PURSUE, Topic.LANDINGS) and not has_begun:
        return DECLINING[topic]
    left = sum(verbs[verb] for verb in ("patrol", "sweep", "move", "place"))
    return f"Done ({left} {'stays' if left == 1 else 'stay'} in port)" if left else "Done"


def bare_flags(position: Position, decision: Decision, proposal: list[Action]) -> str:
    """A warning of the areas that a side would lose for want of a patrol, if there are any."""
    covered = {action.target for action in proposal}
    bare = [
        short_name(area.name) for area in unguarded(position, decision) if area.name not in covered
    ]
    return f"Your flag needs a patrol or an air unit in {listed(bare)}." if bare else ""
