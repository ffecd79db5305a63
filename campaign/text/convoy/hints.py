"""The words that help a player with each decision of a convoy operation."""

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.setup import ConvoySetup
from tactical.core.decision import Action, Decision, Offer
from tactical.core.names import counted
from tactical.core.topics import Topic
from tactical.core.wording import name_of

ABOUT_SEAT = "You order this side's ships and aircraft, and see only what they find."
# By topic: a title, and how to go about it.
TOPICS = {
    Topic.PLACE_SUBMARINES: ("submarine patrols", "Click a boat, and then a hex."),
    Topic.ASSIGN_SEARCHES: (
        "air searches",
        "Pick an air unit; then click a hex, or a force to follow.",
    ),
    Topic.SAILING_ORDERS: ("sailing orders", "Click a force; then a hex, or a contact to pursue."),
    Topic.ASSIGN_PATROLS: ("fighter cover", "Pick fighters, and click the force or base to cover."),
    Topic.OPPORTUNITY_ATTACKS: ("a radio fix", "Pick an air unit, and click the submarine."),
    Topic.PLAY_CHITS: ("an event chit", "The odds, without it and with it, are under the box."),
    Topic.CHOOSE_VICTIM: ("the shot", "Click a ship. Each shows your chance of hitting her."),
    Topic.OFFER_BATTLE: ("ships meet", "There is an action if either side wants one."),
    Topic.AIM_GUNS: ("targets", "To change one, click your ship and then the enemy."),
    Topic.CHOOSE_MANOEUVRES: ("manoeuvres", "Pick ships, and then their manoeuvre below."),
    Topic.ORDER_STRIKES: ("air strikes", "Pick air units or a whole base, and click a contact."),
    Topic.AIM_FLIGHTS: ("the attack", "To change a target, click the flight and then a ship."),
}
RANKS = {
    "cadet": "Goes straight for the convoy, or keeps to the route. It is fair for a first game.",
    "captain": "Heads the convoy off and waits for fair weather; or closes it with its cover.",
    "admiral": "Also lays ambushes and masses its bombers; or routes wide of yours.",
}
# By key of ConvoyOptions: a label, and what it does.
OPTIONS = {
    "storms": ("Storms", "Merchants may straggle in a storm (convoy rule 6)."),
    "pack_ice": ("Pack ice", "Merchants near the ice may be holed (convoy rule 6)."),
    "reforming": ("Re-forming", "Stragglers and scattered ships may rejoin (convoy rule 6)."),
    "direction_finding": ("Radio fixes", "Surfaced boats may be located (convoy rule 9)."),
    "opportunity_attacks": ("Air hunts", "Aircraft may attack a fixed boat (convoy rule 9)."),
    "aces": ("Aces", "An ace draws two event chits (convoy rule 12)."),
    "surface_chits": ("Surface chits", "Event chits in surface actions (convoy rule 12)."),
    "scatter_order": ("Order to scatter", "The scenario's signal is sent (convoy rule 6)."),
}
# By verb: a label, and what it does.
VERBS = {
    "place": ("Place in", ""),
    "search": ("Search over", "Each turn, wherever it then is, until you change the order."),
    "rest": ("Stand down", "Ends its standing order, and leaves it free to strike."),
    "sail": ("Sail to", "Or click any hex. Merchants go on to their port from there."),
    "stop": ("Stop", "It stays where it is."),
    "resume": ("Resume", "Merchants go on with their voyage, and warships go home."),
    "pursue": ("Pursue", "It steers for the contact each turn, and attacks."),
    "trail": ("Trail", "It follows the contact and reports it, but holds its fire."),
    "join": ("Join", "It steers for that force, and stays in its hex."),
    "station": ("Cover", "It stands off from that force, out of reach of enemy air bases."),
    "dive": ("Dive", "Submerged, it cannot be sighted and attacks better, but it crawls."),
    "surface": ("Surface", "It moves at full speed, and can be sighted or fixed by radio."),
    "scatter": ("Scatter", "Each merchant sails on alone, with no escort."),
    "gather": ("Gather", "The scattered merchants steer to rejoin this force."),
    "cap": ("Cover", "Each turn that it is in range, until you change the order."),
    "strike": ("Strike", "The unit must find its target, and rests afterwards."),
    "escort": ("Escort to", "The fighters go with the bombers that are sent there."),
    "play": ("Play for", ""),
    "aim": ("Aim at", ""),
    "withhold": ("Hold fire", "Keeps the torpedoes for a better chance."),
    "engage": ("Engage", "Both forces go into the combat box, at long range."),
    "avoid": ("Avoid", "The enemy may still bring you to action."),
    "close": ("Close", "One box nearer the enemy."),
    "open": ("Open", "One box further off."),
    "evade": ("Evade", "Opens the range and spoils her aim. From long range, she may get away."),
    "hold": ("Hold", "Stays in her box."),
}
# By topic: the label of `done` with nothing proposed, and of `done` that rejects a proposal.
ENDINGS = {
    Topic.PLACE_SUBMARINES: ("Begin the operation", "Leave the boats where they are"),
    Topic.ASSIGN_SEARCHES: ("Searches stand", "Keep the searches as they stand"),
    Topic.SAILING_ORDERS: ("Sail", "Sail on the orders that stand"),
    Topic.ASSIGN_PATROLS: ("Patrols stand", "Keep the patrols as they stand"),
    Topic.OPPORTUNITY_ATTACKS: ("No attacks", "Send no more"),
    Topic.PLAY_CHITS: ("Roll, and keep the chit", "Roll, and keep the chit"),
    Topic.AIM_GUNS: ("Fire", "Fire on the targets that stand"),
    Topic.CHOOSE_MANOEUVRES: ("Manoeuvre", "Keep the manoeuvres as they stand"),
    Topic.ORDER_STRIKES: ("No strikes", "Send no more"),
    Topic.AIM_FLIGHTS: ("Attack", "Attack the targets that stand"),
}
# By topic: the label of the button that accepts a proposal, and the noun that it counts.
ACCEPTING = {
    Topic.PLACE_SUBMARINES: ("Place {} as proposed", "boat"),
    Topic.ASSIGN_SEARCHES: ("Search, with {}", "new order"),
    Topic.SAILING_ORDERS: ("Sail, with {}", "new order"),
    Topic.ASSIGN_PATROLS: ("Patrol, with {}", "new order"),
    Topic.OPPORTUNITY_ATTACKS: ("Send {}", "air unit"),
    Topic.AIM_GUNS: ("Fire, with {}", "new order"),
    Topic.CHOOSE_MANOEUVRES: ("Manoeuvre, with {}", "new order"),
    Topic.ORDER_STRIKES: ("Send {}", "air unit"),
    Topic.AIM_FLIGHTS: ("Attack, with {}", "new order"),
}
# For the terminal: orders to try, with {0} for a target, and each verb's targets in a phrase.
EXAMPLES = {
    Topic.SAILING_ORDERS: ["pursue 3 boats after {0}", "sail convoy to {0}", "dive 2 boats"],
    Topic.ASSIGN_SEARCHES: ["search scout at {0}"],
    Topic.ORDER_STRIKES: ["strike 2 bombers at {0}"],
    Topic.AIM_FLIGHTS: ["aim 2 flights at {0}"],
    Topic.CHOOSE_MANOEUVRES: ["close destroyers", "evade all"],
}
TARGETS = {
    "sail": "a hex or a place (show places)",
    "search": "a hex in range, a place, a contact or your own force",
    "place": "a hex near its patrol",
    "join": "one of your forces",
    "station": "one of your forces",
    "cap": "one of your forces or air bases",
}
MOST_NAMES = 8
ABOUT_ORDERS = (
    "An order is a verb, the units, and where: sail PQ-17 to AR19, or to Bear Island. In place "
    "of names give words that describe the units, with a number if you like: pursue 3 boats "
    "after PQ-17. Sailing orders, searches and patrols stand until you change them."
)


def ordered(actions: list[Action]) -> str:
    """One unit's orders, without its name."""
    return ", ".join(f"{VERBS[a.verb][0].lower()} {a.target}".strip() for a in actions)


def finishing(known: ConvoyOperation, decision: Decision) -> str:
    """The label of `done`."""
    sent = sum(bool(wing.target) for wing in known.staff(decision.side).wings)
    if sent and decision.topic in (Topic.ORDER_STRIKES, Topic.OPPORTUNITY_ATTACKS):
        return f"Send {counted(sent, 'air unit')}"
    return ENDINGS[decision.topic][0]


def proposal_labels(topic: Topic, first: Action, units: int) -> tuple[str, str]:
    """The labels that accept and reject a proposal, given its first action and how many units
    it orders."""
    done, rejecting = ENDINGS.get(topic, ("", ""))
    if topic is Topic.CHOOSE_VICTIM:
        return f"Fire at {first.target}" if first.target else "Hold fire", rejecting
    if topic is Topic.PLAY_CHITS:
        return f"Play {first.unit}", rejecting
    if first.verb == "play":
        return f"Play {first.unit}, and {done.lower()}", rejecting
    words, noun = ACCEPTING[topic]
    return words.format(counted(units, noun)), rejecting


def disobeying(convoy: str) -> str:
    return f"If you sail now, {convoy} disobeys the order to scatter."


def about_solitaire(setup: ConvoySetup) -> tuple[str, str]:
    """A note beside the solitaire's switch, and its fuller explanation."""
    escort = name_of(setup.escorting)
    about = f"Fixed rules move {escort}, and you raid (convoy rule 18)."
    return f"The published procedure plays {escort}.", about


def targets_of(offer: Offer) -> str:
    """An offer's targets by name or, if they are many, in a phrase."""
    if offer.verb in TARGETS:
        return TARGETS[offer.verb]
    if len(offer.targets) <= MOST_NAMES:
        return ", ".join(offer.targets)
    if offer.verb == "aim":
        return "an enemy ship in the box"
    return "a contact" if offer.verb in ("pursue", "trail") else "a contact or base in range"
