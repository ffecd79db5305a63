"""The words on a convoy operation's panel and buttons."""

from campaign.window.play.draft_orders import DraftOrders
from tactical.convoy.game import ConvoyOperation
from tactical.core.decision import Action
from tactical.core.names import counted
from tactical.core.topics import Topic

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
VERBS = {
    "place": ("Place in", ""),
    "search": ("Search over", "Each turn, wherever it then is, until you change the order."),
    "rest": ("Stand down", "Ends its standing order, and leaves it free to strike."),
    "sail": ("Sail to", "Or click any hex. Merchants go on to their port from there."),
    "stop": ("Stop", "It stays where it is."),
    "resume": ("Resume", "Merchants go on with their voyage, and warships go home."),
    "pursue": (Topic.PURSUE, "It steers for the contact each turn, and attacks."),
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
# By topic: `done` with nothing drafted, and `done` that passes over a draft.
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


def ordered(actions: list[Action]) -> str:
    """A unit's drafted orders, without its name."""
    return ", ".join(f"{VERBS[a.verb][0].lower()} {a.target}".strip() for a in actions)


def finishing(draft: DraftOrders) -> str:
    game, (usual, _) = draft.game, ENDINGS[draft.decision.topic]
    assert isinstance(game, ConvoyOperation)
    sent = sum(bool(wing.target) for wing in game.staff(draft.decision.side).wings)
    launching = sent and draft.decision.topic in (Topic.ORDER_STRIKES, Topic.OPPORTUNITY_ATTACKS)
    return f"Send {counted(sent, 'air unit')}" if launching else usual


def accepting(draft: DraftOrders) -> str:
    first, topic = draft.proposal[0], draft.decision.topic
    if topic is Topic.CHOOSE_VICTIM:
        return f"Fire at {first.target}" if first.target else "Hold fire"
    if topic is Topic.PLAY_CHITS:
        return f"Play {first.unit}"
    if first.verb == "play" and topic in (Topic.AIM_GUNS, Topic.CHOOSE_MANOEUVRES):
        return f"Play {first.unit}, and {ENDINGS[topic][0].lower()}"
    words, noun = ACCEPTING[topic]
    return words.format(counted(len(draft.proposed), noun))
