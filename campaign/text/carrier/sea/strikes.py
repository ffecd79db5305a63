"""Strikes: what one would do if it were sent, and how those in the air stand."""

from campaign.text.carrier.sea.figures import OrderFigure, OrderPreview
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.launch_odds import chance_of_finding, likely_boxes
from tactical.carrier.launch_preview import LaunchPreview, preview_launch
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import Readiness, Source
from tactical.carrier.plot.state import Contact, Flight
from tactical.carrier.rules.plot.flights import cruising_speed, planes_in, strike_of
from tactical.carrier.rules.plot.routes import free_attackers, why_no_strike
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.core.wording import tally

POOR_CHANCE = 50  # percent, of finding the target
# By readiness: its label, and what it does.
READINESS = {
    Readiness.SHIPS: ("Ready for ships", "Attack aircraft wait on deck, with torpedoes."),
    Readiness.LAND: ("Ready for land", "Attack aircraft wait on deck, with bombs."),
    Readiness.SHELTER: ("In the hangar", "The deck is clear if it is hit. A launch is slower."),
    Readiness.ORDERS: ("By my orders", "The crews move no aircraft, and keep no CAP."),
}
ABOUT_FUEL = "For the aircraft with least. Spare fuel is time to search, and time over the target."
ABOUT_FINDING = (
    "The chance of attacking this group or another near it. It falls with the report's age and "
    "error, under a squall, with little fuel to spare, and at dusk."
)
ABOUT_DAMAGE = "Boxes of hull, if the strike finds its target. A fleet carrier has 32 to 40."
ABOUT_LOSSES = "Counters shot down, ditched or crashed, against the CAP that you believe is there."


def _tenths(tenths: int) -> str:
    return f"{tenths / 10:.1f}"


def strike_preview(
    known: CarrierBattle, table: CarrierTable, contact: Contact, stretched: bool
) -> OrderPreview:
    """What `strike` or `stretch` would send and could expect, or else why it would send nothing."""
    launch = preview_launch(known, table, contact, stretched)
    if launch is None:
        why = why_no_strike(known, table, contact, stretched).replace('"', "")
        return OrderPreview([], warning=f"{why[0].upper()}{why[1:]}.")
    clock, spare = known.charts.clock, launch.fuel_to_spare
    is_late, is_blind = launch.returns > known.last_turn, contact.source is Source.MARK
    chance = chance_of_finding(known, contact, launch, stretched)
    finding = "unknown" if is_blind else f"{chance}%"
    fuel = f"{spare} miles" if spare >= 0 else f"{-spare} short"
    damage = "unknown" if is_blind else f"{(likely_boxes(contact, launch) + 5) // 10} boxes"
    there = known.charts.sea.reckoned(contact, launch.arrives)
    in_squall = contact.source is not Source.AIRFIELD and known.sea.under_squall(*there)
    losses = launch.shot_down + launch.ditching + launch.lost_in_the_dark
    figures = [
        OrderFigure("Range", f"{launch.miles} miles", "To where the target should be by then."),
        OrderFigure("Arrives", clock(launch.arrives)),
        OrderFigure("Home", clock(launch.returns), is_bad=is_late),
        OrderFigure("Fuel to spare", fuel, ABOUT_FUEL, spare < 0),
        OrderFigure("Finds it", finding, ABOUT_FINDING, chance < POOR_CHANCE),
        OrderFigure("Likely damage", damage, ABOUT_DAMAGE),
        OrderFigure("Likely losses", _tenths(losses), ABOUT_LOSSES),
    ]
    return OrderPreview(figures, _party(known, table, launch), _costs(launch, in_squall, is_late))


def _party(known: CarrierBattle, table: CarrierTable, launch: LaunchPreview) -> str:
    escort = tally(plane.type for plane in launch.escorts)
    words = tally(plane.type for plane in launch.party)
    words += f", escorted by {escort}." if escort else ", with no escort."
    left = [plane.type for plane in free_attackers(known, table) if plane not in launch.party]
    state = known.sea.side(table.side)
    reserve = (
        ", with the plan's reserve" if state.plan.reserve and state.carriers_unreported() else ""
    )
    return f"{words} Staying behind{reserve}: {tally(left)}." if left else words


def _costs(launch: LaunchPreview, in_squall: bool, is_late: bool) -> str:
    costs = ["A squall may hide the target."] if in_squall else []
    if launch.ditching:
        costs.append(f"About {_tenths(launch.ditching)} will run out of fuel.")
    if is_late:
        costs.append(f"Landing after dark will cost about {_tenths(launch.lost_in_the_dark)}.")
    return " ".join(costs)


def radii(known: CarrierBattle, table: CarrierTable) -> dict[int, list[str]]:
    """The types of aircraft that a group or airfield has left, by their radius."""
    found: dict[int, list[str]] = {}
    for name in dict.fromkeys(plane.type for plane in known.planes_of(table) if plane.in_play):
        found.setdefault(known.charts.sea.radius[name], []).append(name)
    return dict(sorted(found.items()))


def air_state(known: CarrierBattle, table: CarrierTable) -> str:
    """Where a group's aircraft are, such as "9 ready, 3 on CAP, 4 away"; "" if it has none."""
    planes = [plane for plane in known.planes_of(table) if plane.in_play]
    attackers = free_attackers(known, table)
    ready, cap = sum(p.ready for p in attackers), sum(p.status is Status.CAP for p in planes)
    counts = {
        "ready": ready,
        "rearming": len(attackers) - ready,
        "on CAP": cap,
        "away": sum(not plane.parked for plane in planes) - cap,
    }
    return ", ".join(f"{count} {state}" for state, count in counts.items() if count)


def flight_state(known: CarrierBattle, flight: Flight) -> str:
    """What a strike is doing, such as "to Contact A, due 09:30"."""
    side, clock = known.tables[flight.table].side, known.charts.clock
    planes, strike = planes_in(known, side, flight), strike_of(known, side, flight)
    if flight.homing or strike is None or not planes:
        due = max((plane.due for plane in planes), default=0)
        return f"home at {clock(due)}" if due > known.turn else "landing"
    if strike.target != NOWHERE:
        return f"attacking {flight.contact}"
    if flight.recalled:
        return "turning back"
    if flight.searched:
        return f"searching for {flight.contact}"
    miles = distance((flight.x, flight.y), (flight.aim_x, flight.aim_y))
    turns = known.charts.sea.turns_to_fly(miles, cruising_speed(known, planes))
    return f"to {flight.contact}, due {clock(max(flight.leaves, known.turn) + turns - 1)}"


def flight_preview(known: CarrierBattle, flight: Flight) -> OrderPreview:
    """A strike in the air: its aircraft, and its range and fuel for its present target."""
    side, charts = known.tables[flight.table].side, known.charts.sea
    planes, contact = planes_in(known, side, flight), known.sea.side(side).contact(flight.contact)
    note = f"{tally(plane.type for plane in planes)}, from {known.tables[flight.table].name}."
    outbound = [plane for plane in planes if plane.status is Status.OUTBOUND]
    attackers = [plane for plane in outbound if not known.aircraft(plane).is_fighter]
    if not attackers or contact is None or flight.recalled:
        return OrderPreview([OrderFigure("Now", flight_state(known, flight))], note)
    there = charts.reckoned(contact, known.turn)
    miles = distance((flight.x, flight.y), there)
    used = flight.flown + miles + distance(there, known.sea.fleets[flight.table].place)
    spare = min(2 * charts.radius[plane.type] for plane in attackers) - used
    turns = charts.turns_to_fly(miles, cruising_speed(known, outbound))
    fuel = f"{spare} miles" if spare >= 0 else f"{-spare} short"
    figures = [
        OrderFigure("Target", contact.name),
        OrderFigure("Still to fly", f"{miles} miles"),
        OrderFigure("Arrives", known.charts.clock(max(flight.leaves, known.turn) + turns - 1)),
        OrderFigure("Fuel to spare", fuel, ABOUT_FUEL, spare < 0),
    ]
    return OrderPreview(figures, note)


def own_force(known: CarrierBattle, table: CarrierTable) -> str:
    """A group's carriers and other ships, and the radius of each type of its aircraft."""
    ships = [] if table.ashore else known.standing(table)
    names = [ship.name for ship in ships if ship.is_carrier]
    if others := len(ships) - len(names):
        names.append(counted(others, "other ship" if names else "ship"))
    reach = [f"{listed(types)} {miles} miles" for miles, types in radii(known, table).items()]
    words = f"{table.name}: {listed(names) or 'an airfield'}."
    return f"{words} Radius: {'; '.join(reach)}." if reach else words


def dawn_wave_lines(known: CarrierBattle, side: Side) -> list[str]:
    """A line each for the aircraft that were in the air at dawn, and are still out or coming home.
    They have no place on the plot."""
    plotted = [flight.strike for flight in known.sea.side(side).flights]
    planes = [p for p in known.planes if p.side is side and p.strike not in plotted]
    out = sum(plane.status is Status.OUTBOUND for plane in planes)
    due = [plane.due for plane in planes if plane.status is Status.RETURNING and plane.strike]
    lines = [f"{out} aircraft took off before dawn to attack"] if out else []
    if due and max(due) > known.turn:
        lines.append(f"{len(due)} aircraft home by {known.charts.clock(max(due))}")
    return lines
