"""The labels and explanations of the window's plot."""

from collections.abc import Sequence

from campaign.text.carrier import situation
from campaign.text.carrier.sea.strikes import READINESS
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.kinds import Pace
from tactical.carrier.rules.plot.sea_orders import number_in

NEW, SQUALL, AREA, DAWN_WAVE = "NEW", "squall", "limit of the area", "Dawn wave"
STAFFS, YOURS, IN_THE_AIR = "staff", "yours", "In the air"
YOUR_BRIEFING, THE_ENEMY = "Your briefing", "What is known of the enemy"
YOUR_FORCES = "Your forces"
SAIL_TO, DETACH, TARGET, DIVERT, NO_BOMBERS = (
    "Sail to",
    "Detach",
    "Target",
    "Divert to",
    "0 bombers",
)
NEXT_UNIT = "Turns to your next group, or strike in the air."
ACCEPT_PLAN, GIVE_ORDERS, RUN_ON = "Accept the plan", "Give these orders", "Let time run on"
ABOUT_WIND = (
    "A group steams into the wind in each turn that it launches or lands a strike. "
    "Squalls drift with the wind, and hide the ships under them."
)
BACK = "Back to the chart"
ABOUT_WAIT = "You are asked sooner if there is news."
NONE_PROPOSED = "Your staff propose no other order."
# Each of the following has a label, and what it does.
TOOLS = {
    "STEER": ("Steer", "Drag it to set a course. With Shift, the group sails there and stops."),
    "SEARCH": ("Search", "Drag it to set a bearing and a range. The wheel then sets the arc."),
    "STRIKE": ("Strike", "Drag it to a contact, or to open sea."),
}
PACES: dict[str, tuple[str, str]] = {
    Pace.FULL: ("Full", "As fast as its slowest ship."),
    Pace.HALF: ("Half", "Half speed."),
    Pace.STOP: ("Stop", "It stays where it is."),
}
FLIGHT_ORDERS = {
    "cancel": ("Turn back", "The strike comes home without attacking."),
    "hold": ("Hold", "It waits overhead for a turn, so that a second wave can join it."),
}
PAGES = {
    "plan": ("Plan", "Opens the battle plan, and closes it."),
    "decks": ("Decks", "Opens the decks, where single aircraft can be given orders."),
}
CLEAR = "Clear", "Takes this order away, whether it is yours or your staff's."
STRETCH = "Stretch", "Also sends aircraft beyond their radius. Some will not get home."
KEEP_BACK = "Keep back", "Keeps back the aircraft of the last strike that have not yet left."
WITHOUT_STAFF = "Mine only", "Takes away all the orders that your staff propose."
# By tool: what its two arrows do.
TURNING = {
    "STEER": ("Ten degrees to port.", "Ten degrees to starboard."),
    "SEARCH": ("Ten degrees to the left.", "Ten degrees to the right."),
    "STRIKE": ("The target before.", "The next target."),
}
LEGEND = {
    "Searches": "Pale water has been searched. It darkens again as the search grows old.",
    "Contacts": "A diamond is where a reported force should be by now. Filled ones have carriers.",
    "Circles": "A circle shows how far a contact could have steamed since it was seen.",
    "Time": "The clock runs on until there is news that could change an order.",
}


def choice_words(target: str) -> str:
    """An order's target, as a list shows it."""
    labels: dict[str, str] = {readiness: label for readiness, (label, _) in READINESS.items()}
    return labels.get(target, target.replace(" degrees", "°"))


def group_alert(known: CarrierBattle, table: CarrierTable) -> str:
    sighted = known.sea.fleets[table.id].sighted
    is_sighted = sighted > 0 and known.turn - sighted <= 1
    return situation.group_alert(known, table) or ("sighted by a scout" if is_sighted else "")


def radius_label(types: Sequence[str], miles: int) -> str:
    return f"{', '.join(types)} {miles}"


def range_label(miles: int, time: str) -> str:
    return f"{miles} miles at {time}"


def detaching(ship: str) -> str:
    return f"Detach {ship} (click to keep her)"


def about_the_day(known: CarrierBattle) -> str:
    last = known.charts.clock(known.last_turn)
    return f"The last turn is at {last}. Aircraft that land any later may be lost in the dark."


def next_orders(known: CarrierBattle, wait: str) -> str:
    """When the admiral is next asked, after a wait such as "2 turns"."""
    turn = known.turn + number_in(wait)
    if turn > known.last_turn:
        return "Ask me only if there is news"
    return f"Ask me again by {known.charts.clock(turn)}"
