"""A carrier battle, as the terminal shows it and takes its orders."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from campaign.cli.carrier import plot
from campaign.cli.carrier.odds import raid_odds
from campaign.cli.display import Display
from campaign.session.seat import Seat
from campaign.text.carrier.direction import contact_lines, fighter_states
from campaign.text.carrier.hints import EXAMPLE_ORDERS, TYPING_TIPS
from campaign.text.carrier.launches import left_behind
from campaign.text.carrier.odds import how_to_ask
from campaign.text.carrier.raids import pilot_report
from campaign.text.carrier.situation import offered
from tactical.carrier.events import GroupFound, RadarWarning, RaidEnds
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.previews import table_in_play
from tactical.core.decision import DONE, Action, Decision
from tactical.core.names import matching
from tactical.core.selection import pick_out
from tactical.core.topics import Topic


class CarrierDisplay(Display):
    hints, tips = EXAMPLE_ORDERS, TYPING_TIPS
    news = (GroupFound, RadarWarning, RaidEnds)

    def overview(self, view: CarrierView) -> list[RenderableType]:
        known = view.known
        return [plot.plot(view), *(plot.sketch(known, t) for t in known.tables if t.raided)]

    def situation(self, view: CarrierView, decision: Decision, seat: Seat) -> list[RenderableType]:
        on_table = table_in_play(view.known) is not None
        return list(_table(seat, view.known, decision)) if on_table else [plot.plot(view)]

    def show(self, view: CarrierView, words: str) -> list[RenderableType]:
        known, side = view.known, view.side
        if matching(words, [ship.name for ship in known.targets if ship.side is not side]):
            return [plot.plot(view)]
        names = pick_out(words or "plane", known.vocabulary(side))
        planes = [name for name in names if name in known.plane_named]
        return [plot.hangar_list(view, planes) if planes else plot.plot(view)]

    def odds(
        self, view: CarrierView, decision: Decision, words: str, seat: Seat
    ) -> list[RenderableType]:
        return raid_odds(seat, decision, words)

    def about_odds(self, decision: Decision) -> str:
        return how_to_ask(decision)

    def after_order(self, seat: Seat) -> str:
        assert isinstance(seat.battle, CarrierBattle)
        return left_behind(seat.battle, seat.side)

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
