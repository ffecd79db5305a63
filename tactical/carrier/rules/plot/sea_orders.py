"""Plot rules 3, 5, 7 and 10: an admiral's orders on the plot."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import NOWHERE, CarrierTable
from tactical.carrier.plot.chart import centre_of, square_of, squares_near
from tactical.carrier.plot.kinds import News, Pace, Readiness, Source
from tactical.carrier.plot.state import NO_COURSE, Contact, Flight, Ships
from tactical.carrier.rules.plot.contacts import next_name
from tactical.carrier.rules.plot.crews import PlotDeckOrders
from tactical.carrier.rules.plot.flights import hold_flight, planes_in, strike_of
from tactical.carrier.rules.plot.news import LONGEST_WAIT, note_orders_given
from tactical.carrier.rules.plot.plan import SET, plan_offers, set_item
from tactical.carrier.rules.plot.refusals import why_not_ordered
from tactical.carrier.rules.plot.routes import free_attackers, strike_party
from tactical.carrier.rules.plot.sailing import bases_of, cripples, detach, steer_for, top_knots
from tactical.carrier.rules.plot.searches import scout_of, spare_bombers
from tactical.carrier.rules.special import second_target
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.names import counted
from tactical.core.steps import CitedReason, Reason
from tactical.core.topics import Topic

BEARINGS: Final = tuple([f"{degrees:03}" for degrees in range(0, 360, 10)])
ARCS: Final = tuple([f"{degrees} degrees" for degrees in (20, 30, 45, 60, 90, 120, 150, 180, 360)])
REACHES: Final = list(range(100, 501, 50))
PACES: Final = tuple([pace.value for pace in Pace])
READINESS: Final = tuple([readiness.value for readiness in Readiness])
WAITS: Final = tuple([counted(turns, "turn") for turns in range(1, LONGEST_WAIT + 1)])
MOST_BOMBERS: Final = 6  # counters in one search
WAYPOINTS_WITHIN: Final = 200  # miles
MARKS_WITHIN: Final = 300
CLOCK: Final = "clock"  # the unit of the order that says when to be asked again
COURSE_VERBS: Final = ("steer", "sail")
STRIKE_VERBS: Final = ("strike", "stretch")
PLANE_VERBS: Final = ("spot", "stow", "arm", "launch", "cap", "recall", "aim")
HEADLINES: Final = {
    News.DAWN: "it is dawn",
    News.SECOND_STRIKE: "the airfield must be struck again",
    News.DAMAGE: "your ships have been hit",
    News.CONTACT: "there is a new report",
    News.IN_RANGE: "a contact is within range",
    News.RAID_OVER: "your strike has attacked",
    News.STRIKE_FAILED: "your strike has turned back",
    News.STRIKE_READY: "your aircraft are ready",
    News.SIGHTED: "you have been sighted",
    News.SCOUTS_READY: "your scouts are ready again",
    News.TIME: "there is no news",
}


def number_in(target: str) -> int:
    """The number that an order's target begins with, such as the 250 of "250 miles"."""
    return int(target.split()[0])


def _matter(action: Action) -> str:
    """What an order settles. Each matter is settled once in a turn's orders."""
    verb = action.verb
    verb = "steer" if verb in COURSE_VERBS else "strike" if verb in STRIKE_VERBS else verb
    return "mark" if verb == "mark" else f"{verb} {action.unit}"


@dataclass(frozen=True)
class SeaPlotOrders(PlotDeckOrders):
    def topic(self) -> Topic:
        return Topic.SEA_PLOT

    def rule(self) -> str:
        return "plot rule 10"

    def prompt(self, game: CarrierBattle) -> str:
        news = game.sea.side(self.side).news
        headline = next((words for each, words in HEADLINES.items() if each in news), "")
        return f"{game.charts.clock(game.turn)}: {headline}. Give your orders on the plot."

    def begin(self, game: CarrierBattle) -> Decision | None:
        if not game.sea.side(self.side).news or not bases_of(game, self.side):
            return None
        game.sea.side(self.side).wakes = game.turn
        return self.decision(game)

    def offers(self, game: CarrierBattle) -> list[Offer]:
        state, offers = game.sea.side(self.side), []
        bases = bases_of(game, self.side)
        for table in bases:
            offers += self._course_offers(game, table) + self._search_offers(game, table)
            offers += self._strike_offers(game, table)
        for flight in state.flights:
            offers += self._flight_offers(game, flight)
        near = [squares_near(square_of(*game.sea.fleets[t.id].place), MARKS_WITHIN) for t in bases]
        squares = tuple(dict.fromkeys([square for each in near for square in each]))
        offers += [Offer("mark", next_name(state, "Point"), squares), Offer("stop", CLOCK, WAITS)]
        offers = [o for o in offers if _matter(Action(o.verb, o.unit)) not in state.given]
        self._require_second_strike(game, offers)
        planes = [plane for plane in game.planes if plane.side is self.side]
        return offers + plan_offers(game, self.side) + self.offers_to(game, planes)

    def _course_offers(self, game: CarrierBattle, table: CarrierTable) -> list[Offer]:
        offers = [Offer("detach", ship.name) for ship in cripples(game, table)]
        if top_knots(game, table):
            here = square_of(*game.sea.fleets[table.id].place)
            offers.append(Offer("steer", table.name, BEARINGS))
            offers.append(Offer("sail", table.name, squares_near(here, WAYPOINTS_WITHIN)))
            offers.append(Offer("speed", table.name, PACES))
        return offers

    def _search_offers(self, game: CarrierBattle, table: CarrierTable) -> list[Offer]:
        scouts = game.sea.fleets[table.id].scouts
        bombers = min(MOST_BOMBERS, len(spare_bombers(game, table)))
        if not scouts and not bombers:
            return []
        reaches = [f"{miles} miles" for miles in REACHES if miles <= scout_of(game, table).radius]
        offers = [Offer("search", table.name, BEARINGS), Offer("arc", table.name, ARCS)]
        offers += [Offer("range", table.name, tuple(reaches))] if reaches else []
        if scouts:
            counts = tuple([counted(count, "scout") for count in range(scouts + 1)])
            offers.append(Offer("use", table.name, counts))
        if bombers:
            counts = tuple([counted(count, "bomber") for count in range(1, bombers + 1)])
            offers.append(Offer("add", table.name, counts))
        return offers

    def _strike_offers(self, game: CarrierBattle, table: CarrierTable) -> list[Offer]:
        if not any(game.targets[deck.target].table == table.id for deck in game.decks):
            return []
        offers, fleet = [Offer("ready", table.name, READINESS)], game.sea.fleets[table.id]
        free, within, beyond = free_attackers(game, table), [], []
        for contact in game.sea.side(self.side).contacts if free else []:
            stretched = len(strike_party(game, table, contact, True, free))
            usual = len(strike_party(game, table, contact, False, free)) if stretched else 0
            within += [contact.name] if usual else []
            beyond += [contact.name] if stretched > usual else []
        offers += [Offer("strike", table.name, tuple(within))] if within else []
        offers += [Offer("stretch", table.name, tuple(beyond))] if beyond else []
        may_cancel = bool(fleet.target) and not self._sends_second_strike(game, table)
        return offers + ([Offer("cancel", table.name)] if may_cancel else [])

    def _sends_second_strike(self, game: CarrierBattle, table: CarrierTable) -> bool:
        """Whether these orders have sent a group against the airfield of carrier rule 14."""
        airfield, given = second_target(game, self.side), game.sea.side(self.side).given
        ordered = game.sea.fleets[table.id].target if f"strike {table.name}" in given else ""
        return airfield is not None and airfield.name == ordered

    def _flight_offers(self, game: CarrierBattle, flight: Flight) -> list[Offer]:
        strike = strike_of(game, self.side, flight)
        if strike is None or strike.target != NOWHERE or strike.launched == game.turn:
            return []
        outbound = [p for p in planes_in(game, self.side, flight) if p.status is Status.OUTBOUND]
        if not outbound:
            return []
        offers = [] if flight.leaves > game.turn else [Offer("cancel", strike.name)]
        if strike.launched == game.turn - 1 and not strike.held:
            offers.append(Offer("hold", strike.name))
        contacts = game.sea.side(self.side).contacts
        others = [c.name for c in contacts if c.name != flight.contact and c.is_sighting]
        return offers + ([Offer("divert", strike.name, tuple(others))] if others else [])

    def _require_second_strike(self, game: CarrierBattle, offers: list[Offer]) -> None:
        """Carrier rule 14: while a second strike is due, the first group that can must send it. It
        may wait only while its aircraft are being readied for a target on land."""
        due_by, airfield = game.staff(self.side).must_strike_by, second_target(game, self.side)
        if not due_by or airfield is None:
            return
        for offer in offers:
            if offer.verb == "strike" and airfield.name in offer.targets:
                readiness = game.sea.fleets[game.table_named(offer.unit).id].readiness
                offer.targets = (airfield.name,)
                offer.required = readiness is not Readiness.LAND or game.turn >= due_by
                offers[:] = [o for o in offers if o.verb != "stretch" or o.unit != offer.unit]
                return

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        if taken.verb in COURSE_VERBS:
            return [o for o in actions.offers if o.unit != taken.unit or o.verb not in COURSE_VERBS]
        if taken.verb in ("speed", "search", "arc", "range", "use", "add", "stop"):
            return actions.without(taken.unit, taken.verb)
        return self.offers(game)

    def take(self, game: CarrierBattle, action: Action) -> None:
        state, verb = game.sea.side(self.side), action.verb
        if verb in PLANE_VERBS:
            self.move_plane(game, action)
            return
        state.given.append(_matter(action))
        flights = [each for each in state.flights if f"Strike {each.strike}" == action.unit]
        if verb == SET:
            set_item(game, self.side, action, False)
        elif verb == "stop":
            state.wakes = game.turn + number_in(action.target)
        elif verb == "mark":
            x, y = centre_of(action.target)
            mark = Contact(action.unit, Source.MARK, game.turn, x, y, NO_COURSE, 0, Ships(), 0)
            state.contacts.append(mark)
            state.lettered += 1
        elif verb == "detach":
            detach(game, game.target_named(action.unit))
        elif flights:
            self._order_flight(game, flights[0], action)
        else:
            self._order_group(game, game.table_named(action.unit), action)

    def _order_flight(self, game: CarrierBattle, flight: Flight, action: Action) -> None:
        if action.verb == "hold":
            hold_flight(game, self.side, flight)
        elif action.verb == "divert":
            flight.contact, flight.searched = action.target, 0
        else:
            flight.recalled = True

    def _order_group(self, game: CarrierBattle, table: CarrierTable, action: Action) -> None:
        fleet, verb, target = game.sea.fleets[table.id], action.verb, action.target
        if verb in COURSE_VERBS:
            if f"speed {table.name}" not in game.sea.side(self.side).given:
                fleet.pace = Pace.FULL if fleet.pace is Pace.STOP else fleet.pace
            if verb == "steer":
                fleet.course, fleet.waypoint = int(target), ()
            else:
                steer_for(fleet, centre_of(target))
        elif verb == "speed":
            fleet.pace = Pace(target)
        elif verb == "ready":
            fleet.readiness = Readiness(target)
        elif verb == "cancel":
            fleet.target, fleet.detailed = "", []
        elif verb in STRIKE_VERBS:
            self._order_strike(game, table, target, verb == "stretch")
        elif verb == "search":
            fleet.bearing = int(target)
        elif verb == "arc":
            fleet.arc = number_in(target)
        elif verb == "range":
            fleet.reach = number_in(target)
        elif verb == "use":
            fleet.kept = fleet.scouts - number_in(target)
        else:
            fleet.bombers = number_in(target)

    def _order_strike(
        self, game: CarrierBattle, table: CarrierTable, name: str, stretched: bool
    ) -> None:
        fleet, contact = game.sea.fleets[table.id], game.sea.side(self.side).contact(name)
        assert contact is not None
        party = strike_party(game, table, contact, stretched, free_attackers(game, table))
        fleet.target, fleet.detailed = name, [plane.id for plane in party]
        airfield = second_target(game, self.side)
        if airfield is not None and airfield.name == name:
            game.staff(self.side).must_strike_by = 0

    def forget_given(self, game: CarrierBattle) -> None:
        game.sea.side(self.side).given = []

    def close(self, game: CarrierBattle) -> None:
        note_orders_given(game, self.side)

    def refusal(self, game: CarrierBattle, action: Action) -> Reason:
        state, airfield = game.sea.side(self.side), second_target(game, self.side)
        if action.verb == "done" and airfield is not None:
            duty = f'you must strike {airfield.name} again, and may wait only to "ready" for land'
            return CitedReason(duty, "carrier rule 14")
        if _matter(action) in state.given:
            return "that has been ordered in this turn: undo the order to change it"
        plane = game.plane_named.get(action.unit)
        if plane is not None and plane.side is self.side and action.verb in PLANE_VERBS:
            reason = super().refusal(game, action)
            beyond = action.verb == "launch" and state.contact(action.target) is not None
            return reason or (f"{action.target} is out of its reach" if beyond else "")
        if action.verb == "mark":
            why = f'say "mark at" a square that is within {MARKS_WITHIN} miles of a group'
            return CitedReason(why, "plot rule 6")
        return why_not_ordered(game, self.side, action, WAYPOINTS_WITHIN)
