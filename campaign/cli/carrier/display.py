"""A carrier battle, as the terminal shows it and takes its orders."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from campaign.cli.carrier import plot, sea_orders, sea_plot
from campaign.cli.carrier.odds import raid_odds
from campaign.cli.display import Display
from campaign.session.seat import Seat
from campaign.text.carrier.direction import contact_lines, fighter_states
from campaign.text.carrier.hints import EXAMPLE_ORDERS, TYPING_TIPS
from campaign.text.carrier.launches import left_behind
from campaign.text.carrier.odds import how_to_ask
from campaign.text.carrier.raids import pilot_report
from campaign.text.carrier.sea import typed_orders
from campaign.text.carrier.situation import offered
from tactical.carrier.events import GroupFound, RadarWarning, RaidEnds
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.plot.events import StrikeOnRadar, StrikeSent
from tactical.carrier.previews import table_in_play
from tactical.carrier.rules.plot.plan import PlanBattle
from tactical.core.decision import DONE, Action, Decision
from tactical.core.names import fold, matching
from tactical.core.selection import pick_out
from tactical.core.sides import Side
from tactical.core.topics import Topic

ON_THE_PLOT = (Topic.BATTLE_PLAN, Topic.SEA_PLOT)


class CarrierDisplay(Display):
    hints, tips = EXAMPLE_ORDERS, TYPING_TIPS
    news = (GroupFound, RadarWarning, RaidEnds, StrikeSent, StrikeOnRadar)

    def overview(self, view: CarrierView) -> list[RenderableType]:
        known = view.known
        return [_position(view), *(plot.sketch(known, t) for t in known.tables if t.raided)]

    def situation(self, view: CarrierView, decision: Decision, seat: Seat) -> list[RenderableType]:
        known = view.known
        if table_in_play(known) is not None:
            return list(_table(seat, known, decision))
        return [_position(view), *self.previews(view, decision)]

    def previews(self, view: CarrierView, decision: Decision) -> list[RenderableType]:
        return (
            sea_plot.strike_tables(view.known, decision) if decision.topic is Topic.SEA_PLOT else []
        )

    def show(self, view: CarrierView, words: str) -> list[RenderableType]:
        known, side = view.known, view.side
        if known.plot is not None and (parts := _show_on_the_plot(known, side, words)):
            return parts
        if matching(words, [ship.name for ship in known.targets if ship.side is not side]):
            return [_position(view)]
        names = pick_out(words or "plane", known.vocabulary(side))
        planes = [name for name in names if name in known.plane_named]
        return [plot.hangar_list(view, planes) if planes else _position(view)]

    def odds(
        self, view: CarrierView, decision: Decision, words: str, seat: Seat
    ) -> list[RenderableType]:
        if decision.topic in ON_THE_PLOT:
            return sea_orders.plot_odds(seat, view.known, decision, words)
        return raid_odds(seat, decision, words)

    def about_odds(self, decision: Decision) -> str:
        return typed_orders.ABOUT_ODDS if decision.topic is Topic.SEA_PLOT else how_to_ask(decision)

    def help(self, decision: Decision) -> tuple[str, Sequence[tuple[str, str]]]:
        if decision.topic in ON_THE_PLOT:
            return typed_orders.ABOUT_ORDERS, typed_orders.REQUESTS
        return super().help(decision)

    def open_orders(self, seat: Seat, decision: Decision, brief: bool) -> list[RenderableType]:
        if decision.topic not in ON_THE_PLOT:
            return []
        return list(sea_orders.open_orders(seat, _known(seat), decision, brief))

    def read(self, seat: Seat, typed: str) -> list[Action]:
        if _is_on_the_plot(seat):
            return sea_orders.read_order(seat, _known(seat), typed)
        return seat.read(typed)

    def suggestion(self, seat: Seat) -> list[Action]:
        return sea_orders.staff_orders(seat) if _is_on_the_plot(seat) else seat.suggestion()

    def consequences(self, seat: Seat, actions: list[Action]) -> list[str]:
        if DONE in actions or not _is_on_the_plot(seat):
            return []
        return typed_orders.consequences(_known(seat), seat.side, actions)

    def still_open(self, decision: Decision) -> str:
        lines = {
            Topic.SEA_PLOT: typed_orders.TO_FINISH,
            Topic.BATTLE_PLAN: typed_orders.ACCEPT_PLAN,
        }
        return lines.get(decision.topic, "")

    def after_order(self, seat: Seat) -> str:
        return "" if _is_on_the_plot(seat) else left_behind(_known(seat), seat.side)

    def offered(self, units: list[str]) -> str:
        return offered(units)

    def shorthand(self, seat: Seat, decision: Decision, typed: str) -> list[Action]:
        """A card typed by itself is planned for the person's next aircraft. "release", "jettison"
        or "leave" goes to all of his aircraft that can obey it."""
        offers = seat.offers
        if decision.topic is not Topic.PLAN_MOVE:
            return []
        if typed in ("release", "jettison", "leave"):
            flying = seat.flying
            able = [offer.unit for offer in offers if offer.verb == typed] or list(flying[:1])
            return [Action(typed, unit) for unit in able]
        card = typed.removeprefix("plan ").removeprefix("with ")
        plans = [offer for offer in offers if offer.verb == "plan"]
        names = [
            name
            for name in (card, f"fast {card}", f"slow {card}")
            if plans and name in plans[0].targets
        ]
        if not names:
            return []
        last = len(plans) == 1 and not any(offer.verb == "release" for offer in offers)
        return [Action("plan", plans[0].unit, names[0]), *([DONE] if last else [])]


def _known(seat: Seat) -> CarrierBattle:
    assert isinstance(seat.battle, CarrierBattle)
    return seat.battle


def _is_on_the_plot(seat: Seat) -> bool:
    return seat.decision is not None and seat.decision.topic in ON_THE_PLOT


def _position(view: CarrierView) -> RenderableType:
    known = view.known
    if known.plot is None:
        return plot.plot(view)
    is_planning = not known.over and isinstance(known.choice(), PlanBattle)
    return (sea_plot.battle_plan if is_planning else sea_plot.sea_plot)(known, view.side)


def _show_on_the_plot(known: CarrierBattle, side: Side, words: str) -> list[RenderableType]:
    """The plan, or the contact that is named; or else nothing."""
    if words in ("plan", "briefing"):
        return [sea_plot.battle_plan(known, side)]
    for contact in known.sea.side(side).contacts:
        if words in (fold(contact.name), fold(contact.name.split()[-1])):
            return sea_plot.contact_in_full(known, side, contact)
    return []


def _table(seat: Seat, known: CarrierBattle, decision: Decision) -> Iterator[RenderableType]:
    flying = seat.flying
    group = table_in_play(known)
    assert group is not None
    yield plot.sketch(known, group, flying)
    if decision.topic is Topic.INTERCEPT:
        yield from (Text(line, style="yellow") for line in contact_lines(group))
        patrol = [plane for plane in known.flying(group) if plane.side is seat.side]
        yield from map(Text, fighter_states(known, patrol))
    if decision.topic is Topic.PLAN_MOVE:
        own = [plane for plane in known.flying(group) if plane.name in flying]
        yield from (Text(pilot_report(known, plane)) for plane in own)


DISPLAY = CarrierDisplay()
