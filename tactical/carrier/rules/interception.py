"""Carrier rule 15: the warning of a raid, and the defender's orders to meet it."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.events import RaidWarning, ReportedContact
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, HelmOrder, Payload, Reach, Status
from tactical.carrier.pieces import CarrierTable, Plane, RaidContact
from tactical.carrier.rules.decks import cap_is_full, ready_to_scramble
from tactical.carrier.rules.groups import ABREAST, ENTRY_BEARINGS, abreast, flagship, guarded
from tactical.carrier.rules.levels import level_name, level_number
from tactical.core.decision import Action, Actions, Offer
from tactical.core.geometry import offset
from tactical.core.steps import SecretOrders
from tactical.core.topics import Topic


def has_radar(game: CarrierBattle, table: CarrierTable) -> bool:
    return game.setup.force(table.side).radar


def warn(game: CarrierBattle, table: CarrierTable, attackers: list[Plane]) -> None:
    """Tells the defender of each flight, which is the aircraft at one entry point and level. A
    fighter counts with the attack aircraft at its point that are nearest its own level."""
    loaded = [plane for plane in attackers if plane.load is not Payload.NONE]
    flights: dict[tuple[str, int], int] = {}
    for plane in attackers:
        levels = [other.level for other in loaded if other.entry == plane.entry]
        level = min([(abs(each - plane.level), each) for each in levels or [plane.level]])[1]
        flights[plane.entry, level] = flights.get((plane.entry, level), 0) + 1
    table.contacts = [
        RaidContact(entry, counters, _guess_level(game, table, level))
        for (entry, level), counters in flights.items()
    ]
    reported = [ReportedContact(c.entry, c.counters, c.level) for c in table.contacts]
    game.tell(table.side, RaidWarning(game.turn, table.name, has_radar(game, table), reported))


def _guess_level(game: CarrierBattle, table: CarrierTable, level: int) -> int:
    """Rolls a d6. A wrong guess is a level too low on an odd face, and too high on an even one."""
    rules, force = game.charts.rules.direction, game.setup.force(table.side)
    good = force.radar and force.height_finding
    roll = game.dice.d6()
    if roll <= (rules.height_finding_right_on if good else rules.height_right_on):
        return level
    return max(1, min(game.charts.top_level, level - 1 if roll % 2 else level + 1))


def out_of_place(game: CarrierBattle, plane: Plane) -> bool:
    """Whether a fighter is still far out, where it met an earlier raid."""
    return game.turn <= plane.out_until


@dataclass(frozen=True)
class InterceptOrders(SecretOrders):
    """The defender's one decision in a raid. He gives it before he sees the strike."""

    table: int
    on_station: bool  # the CAP has gone back to its stations since the last raid

    def topic(self) -> Topic:
        return Topic.INTERCEPT

    def rule(self) -> str:
        return "carrier rule 15"

    def prompt(self, game: CarrierBattle) -> str:
        table = game.tables[self.table]
        source = "Radar reports" if has_radar(game, table) else "Lookouts report"
        return f"{source} a raid on {table.name}: give your orders to meet it."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        table, offers = game.tables[self.table], []
        for plane in game.flying(table) if self.on_station else []:
            if plane.status is Status.CAP and not out_of_place(game, plane):
                offers += self._offers_for(game, table, plane)
        for plane in [] if cap_is_full(game, table) else ready_to_scramble(game, table):
            if plane.task is not FighterTask.PATROL:
                offers.append(Offer("scramble", plane.name))
        if table.helm is None and not table.ashore:
            offers.append(Offer("helm", table.name, tuple([order.value for order in HelmOrder])))
        return offers

    def _offers_for(self, game: CarrierBattle, table: CarrierTable, plane: Plane) -> list[Offer]:
        radar, offers = has_radar(game, table), []
        if not plane.meets and not table.layout:
            offers.append(Offer("meet", plane.name, tuple(ENTRY_BEARINGS)))
        if plane.reach is None and not table.layout:
            reaches = [reach.value for reach in Reach if radar or reach is not Reach.LONG]
            offers.append(Offer("intercept", plane.name, tuple(reaches)))
        if not plane.entry:
            top = game.charts.top_level
            if not radar:
                top = min(top, plane.station + game.charts.rules.direction.lookout_levels)
            levels = [level_name(level) for level in range(1, top + 1)]
            offers.append(Offer("height", plane.name, tuple(levels)))
        return offers

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit, taken.verb)

    def take(self, game: CarrierBattle, action: Action) -> None:
        if action.verb == "helm":
            game.tables[self.table].helm = HelmOrder(action.target)
            return
        plane = game.plane_named[action.unit]
        if action.verb == "scramble":
            plane.task = FighterTask.PATROL
        elif action.verb == "meet":
            plane.meets = action.target
        elif action.verb == "intercept":
            plane.reach = Reach(action.target)
        else:  # `entry` keeps the order until `close` carries it out
            plane.entry = action.target

    def close(self, game: CarrierBattle) -> None:
        table = game.tables[self.table]
        table.helm = table.helm or HelmOrder.COMB
        for plane in game.flying(table):
            if plane.status is Status.CAP and plane.entry:
                plane.level, plane.entry = level_number(plane.entry), ""

    def refusal(self, game: CarrierBattle, action: Action) -> str:
        plane, table = game.plane_named.get(action.unit), game.tables[self.table]
        if plane is None or plane.side is not self.side or plane.table != self.table:
            return ""
        if action.verb not in ("meet", "intercept", "height"):
            return ""
        if not self.on_station or out_of_place(game, plane):
            return f"{plane.name} is still out of place after the last raid"
        if has_radar(game, table):
            return ""
        if action.target == Reach.LONG.value:
            return "only radar gives time to go out to long range"
        too_high = action.verb == "height" and not plane.entry and action.target.startswith("level")
        return "lookouts give no time to climb so high" if too_high else ""


def send_out(game: CarrierBattle, table: CarrierTable) -> None:
    """Places the fighters that have a bearing or a range, abreast and facing outward. One that has
    only a range goes toward the largest contact."""
    rules, charts = game.charts.rules.direction, game.charts
    lines: dict[tuple[str, Reach], int] = {}
    for plane in game.flying(table):
        if plane.status is not Status.CAP or not (plane.meets or plane.reach):
            continue
        if not plane.meets:
            plane.meets = max(table.contacts, key=lambda contact: contact.counters).entry
        reach = plane.reach or Reach.SHORT
        place = lines.get((plane.meets, reach), 0)
        lines[plane.meets, reach] = place + 1
        centre = guarded(game, table, plane) if reach is Reach.SHORT else flagship(game, table)
        heading = (centre.heading + ENTRY_BEARINGS[plane.meets]) % 360
        distance = rules.long_range if reach is Reach.LONG else rules.medium_range
        distance = charts.ruler if reach is Reach.SHORT else distance
        rank, file = divmod(place, ABREAST)
        ahead = distance - rank * charts.base[0]
        x, y = offset((centre.x, centre.y, heading), ahead, abreast(charts, file))
        plane.put((x, y, heading))


def forget_old_orders(game: CarrierBattle, table: CarrierTable) -> None:
    """Before a raid, frees the fighters that have had time to come back from the last one."""
    for plane in game.flying(table):
        if not out_of_place(game, plane):
            plane.meets, plane.reach, plane.entry = "", None, ""


def stand_down(game: CarrierBattle, table: CarrierTable) -> None:
    """Ends the raid's orders. Fighters that were sent to long range stay out of place."""
    table.helm = None
    for plane in game.flying(table):
        if plane.reach is Reach.LONG and plane.out_until < game.turn:
            plane.out_until = game.turn + game.charts.rules.direction.out_of_place_turns
