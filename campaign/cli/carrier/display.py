"""A carrier battle, as the terminal shows it and takes its orders."""

from collections.abc import Iterator

from rich.console import RenderableType

from campaign.cli.carrier import plot
from campaign.cli.display import Display
from campaign.session.seat import Seat
from tactical.carrier.events import GroupFound, RadarWarning, RaidEnds
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.rules.entry import Entry
from tactical.core.decision import DONE, Action, Decision
from tactical.core.names import matching
from tactical.core.selection import pick_out
from tactical.core.topics import Topic

HINTS = {
    Topic.DECK_ORDERS: ["cap 2 fighters at level 3", "launch attackers at {0}", "spot all"],
    Topic.ENTRY: ["aim bombers at {0}", "enter torpedoes from port"],
}
TIPS = {
    Topic.HELM: "auto helm (to leave steering and scrambling to your captains)",
    Topic.SCRAMBLE: "auto helm (to leave steering and scrambling to your captains)",
    Topic.PLAN_MOVE: "fast left turn (a card by itself), release, suggest",
}


class CarrierDisplay(Display):
    hints, tips = HINTS, TIPS
    news = (GroupFound, RadarWarning, RaidEnds)

    def overview(self, view: CarrierView) -> list[RenderableType]:
        known = view.known
        return [plot.plot(view), *(plot.sketch(known, t) for t in known.tables if t.raided)]

    def situation(self, view: CarrierView, decision: Decision, seat: Seat) -> list[RenderableType]:
        on_table = view.known.move or decision.topic is Topic.ENTRY
        return list(_table(seat, view.known, decision)) if on_table else [plot.plot(view)]

    def show(self, view: CarrierView, words: str) -> list[RenderableType]:
        known, side = view.known, view.side
        if matching(words, [ship.name for ship in known.targets if ship.side is not side]):
            return [plot.plot(view)]
        names = pick_out(words or "plane", known.vocabulary(side))
        planes = [name for name in names if name in known.plane_named]
        return [plot.hangar_list(view, planes) if planes else plot.plot(view)]

    def offered(self, units: list[str]) -> str:
        """ "5 Enterprise Wildcat", which can be typed back."""
        families: dict[str, list[str]] = {}
        for name in units:
            family, _, number = name.rpartition(" ")
            alike = number.isdecimal() and " " in family  # and so not "Strike 2"
            families.setdefault(family if alike else name, []).append(name)
        return ", ".join(
            f"{len(names)} {family}" if len(names) > 1 else names[0]
            for family, names in families.items()
        )

    def shorthand(self, seat: Seat, decision: Decision, typed: str) -> list[Action]:
        """A card by itself is for his next aircraft, and "release" for all of his that can."""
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
    step = known.choice()
    group = known.tables[step.table if isinstance(step, Entry) else known.table]
    yield plot.sketch(known, group, flying)
    if decision.topic is Topic.PLAN_MOVE:
        own = [plane for plane in known.flying(group) if plane.name in flying]
        yield from (plot.cockpit(known, plane) for plane in own)


DISPLAY = CarrierDisplay()
