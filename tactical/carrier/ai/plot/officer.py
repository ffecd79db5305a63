"""The computer's answer to a decision on the sea plot."""

from __future__ import annotations

from tactical.carrier.ai.plot.belief import BelievedForce, believed_forces
from tactical.carrier.ai.plot.navigation import CoursePlanner
from tactical.carrier.ai.plot.scouting import SearchPlanner
from tactical.carrier.ai.plot.striking import StrikePlanner
from tactical.carrier.ai.plot.style import PlotStyle, usual_plan
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.kinds import Aim, Readiness, Source
from tactical.carrier.rules.plot.plan import orders_to_adopt, plan_choices
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.plot.sea_orders import CLOCK, WAITS
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import Side


def choose_plan(
    game: CarrierBattle, side: Side, style: PlotStyle, actions: Actions
) -> list[Action]:
    plan, state = usual_plan(style), game.sea.side(side)
    ships = state.intelligence.ships
    if not ships.carriers:
        has_airfield = any(contact.source is Source.AIRFIELD for contact in state.contacts)
        plan.aim = (
            Aim.LANDING if ships.transports else Aim.AIRFIELD if has_airfield else Aim.PATROLLERS
        )
    return orders_to_adopt(plan_choices(plan), plan_choices(state.plan), actions)


class PlotOfficer:
    """Gives one turn's orders. Those that change what else can be ordered are given first, by
    themselves."""

    def __init__(self, game: CarrierBattle, side: Side, style: PlotStyle, actions: Actions) -> None:
        self.game = game
        self.style = style
        self.actions = actions
        self.state = game.sea.side(side)
        self.tables = bases_of(game, side)
        self.forces: list[BelievedForce] = believed_forces(game, side)
        self.strikes = StrikePlanner(game, self.tables[0], self.forces, style)

    def orders(self) -> list[Action]:
        offers = self.actions.offers
        first = [
            Action("detach", o.unit) for o in offers if o.verb == "detach" and self._slows(o.unit)
        ]
        if first:
            return first[:1]
        first = [
            Action("ready", t.name, self._readiness(t).value)
            for t in self.tables
            if self._rearms(t)
        ]
        first = self._legal(first)
        if first:
            return first
        strikes = [Action("strike", o.unit, o.targets[0]) for o in offers if o.required]
        if strikes:
            return strikes
        for table in self.tables:
            order = self.strikes.order(table, self.actions)
            strikes += [] if order is None else [order]
        striking = [order.unit for order in strikes]
        orders = SearchPlanner(
            self.game, self.tables, self.forces, self.style, self.actions
        ).orders(striking)
        for table in self.tables:
            if self.actions.targets("steer", table.name):
                navigator = CoursePlanner(
                    self.game, table, self.forces, self.style, table.name in striking
                )
                orders += navigator.orders()
        if self.style.uses_the_sea:
            orders += self.strikes.diversions(self.tables[0], self.actions)
        if self.style.weighs_choices:
            orders.append(Action("stop", CLOCK, WAITS[0]))
        return [*self._legal(orders), *strikes, DONE]

    def _legal(self, orders: list[Action]) -> list[Action]:
        return [order for order in orders if self.actions.allows(order)]

    def _slows(self, name: str) -> bool:
        """Whether a ship that has stopped is holding back a carrier."""
        ship = self.game.target_named(name)
        others = [s for s in self.game.standing(self.game.tables[ship.table]) if s is not ship]
        fit = any(s.is_carrier and not s.dead_in_the_water for s in others)
        return fit and ship.dead_in_the_water

    def _readiness(self, table: CarrierTable) -> Readiness:
        """For land while the airfield is the only target that the plan allows, and else for
        ships."""
        allowed = [c for c in self.state.contacts if self.strikes.is_sure_enough(c)]
        best = max([self.strikes.worth(c) for c in allowed], default=0)
        airfields = [
            c for c in allowed if c.source is Source.AIRFIELD and self.strikes.worth(c) == best
        ]
        waiting = self.strikes.carriers_about and self.state.plan.aim is not Aim.AIRFIELD
        return Readiness.LAND if airfields and not waiting else Readiness.SHIPS

    def _rearms(self, table: CarrierTable) -> bool:
        fleet = self.game.sea.fleets[table.id]
        return not fleet.target and fleet.readiness is not self._readiness(table)
