"""A group's course, search and strike as they stand, once the turn's orders have been tried."""

from campaign.text.carrier.sea.courses import contacts_to_watch, course_brief, course_preview
from campaign.text.carrier.sea.figures import OrderPreview
from campaign.text.carrier.sea.searches import ready_again, search_preview
from campaign.text.carrier.sea.strikes import READINESS, strike_preview
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.plot.routes import free_attackers, strike_party
from tactical.carrier.rules.plot.sailing import top_knots
from tactical.carrier.rules.plot.searches import ordered_search, spare_bombers
from tactical.core.decision import Action
from tactical.core.names import counted

NO_SEARCH = "No search is ordered. Drag the Search handle to where the scouts should look."
SECOND_STRIKE = "The airfield must be struck again. The strike can wait only to ready for land."
NO_STRIKE = "No strike is ordered. Drag the Strike handle to a contact, or to open sea."


def course_line(known: CarrierBattle, table: CarrierTable) -> str:
    return "" if table.ashore else course_brief(known, table)


def search_line(known: CarrierBattle, table: CarrierTable) -> str:
    """A few words, or "" for a group that has nothing to search with."""
    if search := ordered_search(known, table):
        scouts = counted(len(search.lines), "scout")
        return f"Search {search.bearing:03}: {scouts}, {search.arc}°, {search.reach} miles"
    if scouts_ready := known.sea.fleets[table.id].scouts:
        return f"No search: {counted(scouts_ready, 'scout')} ready"
    out = [s for s in known.sea.side(table.side).searches if s.table == table.id and not s.home]
    if out:
        return f"Scouts out until {known.charts.clock(min(ready_again(known, s) for s in out))}"
    return "No search" if spare_bombers(known, table) else ""


def strike_line(known: CarrierBattle, table: CarrierTable, order: Action | None) -> str:
    """A few words, or "" for a group with no aircraft. `order` is this turn's, if it has one."""
    fleet = known.sea.fleets[table.id]
    if order is not None:
        stretched = ", stretched" if order.verb == "stretch" else ""
        return f"Strike {order.target} with {len(fleet.detailed)} aircraft{stretched}"
    if fleet.target:
        return f"{len(fleet.detailed)} still to launch at {fleet.target}"
    if not any(plane.in_play for plane in known.planes_of(table)):
        return ""
    if (contact := likeliest_target(known, table)) and _in_radius(known, table, contact):
        return f"No strike, though {contact.name} is in range"
    return (
        f"No strike: {READINESS[fleet.readiness][0].lower()}"
        if free_attackers(known, table)
        else "No aircraft to strike with"
    )


def ordered_course(known: CarrierBattle, table: CarrierTable) -> OrderPreview:
    if table.ashore:
        return OrderPreview([], f"{table.name} is an airfield.")
    if not top_knots(known, table):
        return OrderPreview(
            [], warning="A ship has stopped. Detach her, and the rest can steam on."
        )
    return course_preview(known, table)


def ordered_scouting(known: CarrierBattle, table: CarrierTable) -> OrderPreview:
    if search := ordered_search(known, table):
        return search_preview(known, search)
    if known.sea.fleets[table.id].scouts or spare_bombers(known, table):
        return OrderPreview([], NO_SEARCH)
    return OrderPreview([], f"{search_line(known, table) or 'It has no scouts'}.")


def ordered_strike(
    known: CarrierBattle, table: CarrierTable, order: Action | None, aimed_at: Contact | None
) -> OrderPreview:
    """`aimed_at` is a target that is being tried, which the rules may have refused."""
    if order and (contact := known.sea.side(table.side).contact(order.target)):
        return strike_preview(known, table, contact, order.verb == "stretch")
    if aimed_at is not None:
        preview = strike_preview(known, table, aimed_at, True)
        return OrderPreview([], warning=SECOND_STRIKE) if preview.figures else preview
    if not free_attackers(known, table) or known.sea.fleets[table.id].target:
        return OrderPreview([], f"{strike_line(known, table, None) or 'It has no aircraft'}.")
    if (contact := likeliest_target(known, table)) is None:
        return OrderPreview([], NO_STRIKE)
    preview = strike_preview(known, table, contact, not _in_radius(known, table, contact))
    if not preview.figures:
        return preview._replace(note="No strike is ordered.")
    return preview._replace(note=f"Not ordered. A strike at {contact.name} would be {preview.note}")


def likeliest_target(known: CarrierBattle, table: CarrierTable) -> Contact | None:
    """The reported force that a group would most want to strike, in range or not."""
    return next((each for each in contacts_to_watch(known, table) if each.is_sighting), None)


def _in_radius(known: CarrierBattle, table: CarrierTable, contact: Contact) -> bool:
    return bool(strike_party(known, table, contact, False, free_attackers(known, table)))
