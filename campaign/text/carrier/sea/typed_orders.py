"""How orders on the sea plot are typed: the help, the examples, and what an order leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.text.carrier.sea import orders, plan, strikes
from campaign.text.carrier.sea.courses import contacts_to_watch
from campaign.text.carrier.sea.figures import OrderPreview
from tactical.carrier.game import CarrierBattle
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.plot.chart import centre_of, distance
from tactical.carrier.plot.kinds import Aim
from tactical.carrier.plot.state import NO_COURSE
from tactical.carrier.rules.plot.plan import PLAN_ITEMS, SET, plan_choices
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.plot.sea_orders import COURSE_VERBS, PLANE_VERBS, STRIKE_VERBS
from tactical.core.decision import Action, Decision, Offer
from tactical.core.geometry import bearing
from tactical.core.sides import Side

ABOUT_ORDERS = (
    "An order is a verb, a group and a target: steer 1 to 240, or strike all at A. Give a group's "
    'name, its number on the chart, or "all". A contact\'s letter will do for its name. '
    "Courses stand until they are changed. Nothing is searched or struck unless you order it, or "
    'type "auto". After "done", time runs on until there is news.'
)
REQUESTS = (
    ("orders", "The form of each order that is open"),
    ("odds [ORDER]", "Every strike that could go; or what an order would lead to"),
    ("show plan", "Your briefing, and the battle plan"),
    ("show WORDS", "A contact, or aircraft: show A, show fighters"),
    ("auto battle", "Leave the rest of the battle to your staff"),
    ("fly WORDS, fly none", "Plan the cards of those aircraft yourself"),
    ("report", "The report of the last carrier battle, with both sides' secrets"),
)
ABOUT_ODDS = 'Put "odds" before an order to see what it would lead to.'
NO_ODDS = "Only a course, a search or a strike has a preview."
NO_STRIKE = "No strike can be ordered now."
NO_BEARING = 'No search leaves until it has a bearing: "search {} at 240".'
NO_SCOUTS = 'It has no scouts ready: "add {} with 1 bomber".'
ACCEPT_PLAN = '"done" accepts the plan. To change an item: set CAP to 80 percent.'
STAFF_PROPOSE, STAFF_CONTENT = "Your staff propose:", "Your staff propose no new order."
TO_FINISH = '"auto" adds your staff\'s orders to yours. "done" gives only yours.'
MORE_FORMS = 'Type "orders" for their forms.'
STRIKE_HEADINGS = ("Aircraft", "Miles", "Arrives", "Home", "Fuel", "Finds", "Damage", "Losses")
ABOUT_STRIKES = (
    "Aircraft: attackers+escort. Fuel: miles to spare. Finds: its chance of finding the target. "
    "Damage: likely boxes of hull if it does; a fleet carrier has 32 to 40."
)
SEARCH_VERBS = ("search", "arc", "range", "use", "add")
GROUP_VERBS = (*COURSE_VERBS, *STRIKE_VERBS, *SEARCH_VERBS, "speed", "ready")
# By verb: what it does, or what else may follow it.
FORMS = {
    "strike": "Sends those that have the range",
    "stretch": "Sends more, and some will ditch",
    "cancel": "Keeps a strike back, or recalls it",
    "divert": "Gives it another target",
    "hold": "It waits a turn for a second wave",
    "search": "A bearing, in tens of degrees",
    "arc": "The search's width: 20 to 360",
    "range": "Its range, in fifties",
    "use": "Keeps the other scouts back",
    "add": "They search, and miss the strike",
    "steer": "A course, in tens of degrees",
    "sail": "A square within 200 miles",
    "speed": "full, half or stop",
    "detach": "Leaves a slow ship behind",
    "ready": "ships, land, shelter or orders",
    "mark": "A square that can then be struck",
    SET: 'See "show plan"',
    "stop": "Asks you again by then",
}
USUAL_TARGETS = {
    "arc": "60 degrees",
    "range": "200 miles",
    "use": "2 scouts",
    "speed": "half",
    SET: Aim.LANDING.value,
    "ready": "shelter",
    "stop": "2 turns",
}


class StrikeChoice(NamedTuple):
    """A strike that could be ordered. It has a cell for each of STRIKE_HEADINGS."""

    order: Action
    cells: list[str]


def order_forms(known: CarrierBattle, decision: Decision) -> list[tuple[Action, str]]:
    """A legal example of each kind of order that is open, with a few words on it."""
    first = {offer.verb: offer for offer in reversed(decision.actions.offers)}
    return [
        (Action(verb, first[verb].unit, _example_target(known, decision.side, first[verb])), about)
        for verb, about in FORMS.items()
        if verb in first
    ]


def _example_target(known: CarrierBattle, side: Side, offer: Offer) -> str:
    """A sensible target: one that lies toward the enemy, if it is a bearing or a square."""
    bases = bases_of(known, side)
    table = next((table for table in bases if table.name == offer.unit), bases[0])
    here, watched = known.sea.fleets[table.id].place, contacts_to_watch(known, table)
    goal = known.charts.sea.reckoned(watched[0], known.turn) if watched else (0, 0)
    if offer.verb in ("steer", "search"):
        return f"{round(bearing(goal[0] - here[0], goal[1] - here[1]), -1) % 360:03}"
    if offer.verb in ("sail", "mark"):
        return min(offer.targets, key=lambda square: distance(centre_of(square), goal))
    usual = USUAL_TARGETS.get(offer.verb, "")
    return (
        usual if usual in offer.targets else offer.targets[-1 if offer.verb in STRIKE_VERBS else 0]
    )


def aircraft_orders(decision: Decision) -> str:
    """The orders that single aircraft can take, or ""."""
    verbs = [v for v in PLANE_VERBS if any(offer.verb == v for offer in decision.actions.offers)]
    return f"The deck crews see to the aircraft, but you may: {', '.join(verbs)}." if verbs else ""


def duty(decision: Decision) -> str:
    """The order that must be given before "done", or ""."""
    owed = [Action(o.verb, o.unit, o.targets[0]) for o in decision.actions.offers if o.required]
    return f"Required: {owed[0]}." if owed else ""


def plan_rows(known: CarrierBattle, side: Side) -> list[tuple[str, str, str]]:
    """For each item of the plan: its name, its choice, and a note that lists the other choices."""
    rows = []
    for item, chosen in plan_choices(known.sea.side(side).plan).items():
        others = ", ".join(c.removesuffix(" percent") for c in PLAN_ITEMS[item] if c != chosen)
        rows.append((item, chosen, f"{plan.choice_effect(item, chosen)} Or: {others}."))
    return rows


def strike_choices(known: CarrierBattle, decision: Decision) -> list[StrikeChoice]:
    choices = []
    for offer in [offer for offer in decision.actions.offers if offer.verb in STRIKE_VERBS]:
        table, stretched = known.table_named(offer.unit), offer.verb == "stretch"
        for contact in sorted(
            known.sea.side(decision.side).contacts, key=lambda c: not c.is_sighting
        ):
            if contact.name in offer.targets and (
                launch := preview_launch(known, table, contact, stretched)
            ):
                figures = strikes.strike_preview(known, table, contact, stretched).figures
                cells = [f.value.removesuffix(" miles").removesuffix(" boxes") for f in figures]
                sent = f"{len(launch.party)}+{len(launch.escorts)}"
                choices.append(
                    StrikeChoice(Action(offer.verb, offer.unit, contact.name), [sent, *cells])
                )
    return choices


def consequences(known: CarrierBattle, side: Side, given: Sequence[Action]) -> list[str]:
    """What some orders will lead to. `known` is the battle once they have been given."""
    previews = {
        (action.unit, "search" if action.verb in SEARCH_VERBS else action.verb): preview
        for action in given
        if (preview := _preview(known, side, action))
    }
    several = len({unit for unit, _ in previews}) > 1
    return [
        (f"{unit}: " if several else "") + " ".join(preview.lines())
        for (unit, _), preview in previews.items()
    ]


def _preview(known: CarrierBattle, side: Side, action: Action) -> OrderPreview | None:
    state, verb = known.sea.side(side), action.verb
    if verb == SET:
        return OrderPreview([], plan.choice_effect(action.unit, action.target))
    for flight in state.flights:
        if action.unit == f"Strike {flight.strike}":
            return strikes.flight_preview(known, flight)
    table = next((table for table in bases_of(known, side) if table.name == action.unit), None)
    if table is None:
        return None
    fleet = known.sea.fleets[table.id]
    if verb in (*COURSE_VERBS, "speed"):
        return orders.ordered_course(known, table)
    if verb in STRIKE_VERBS:
        return orders.ordered_strike(known, table, action, None)
    if verb == "ready":
        return OrderPreview([], strikes.READINESS[fleet.readiness][1])
    if verb not in SEARCH_VERBS:
        return None
    preview = orders.ordered_scouting(known, table)
    lacking = NO_BEARING if fleet.bearing == NO_COURSE else NO_SCOUTS
    return preview if preview.figures else OrderPreview([], lacking.format(table.name))


def by_unit(given: Sequence[Action]) -> list[str]:
    """A line for each unit's orders, such as "Task Force 16: steer to 240, search at 250"."""
    units: dict[str, list[str]] = {}
    for action in given:
        units.setdefault(action.unit, []).append(str(action).replace(f" {action.unit}", "", 1))
    return [f"{unit}: {', '.join(each)}" for unit, each in units.items()]
