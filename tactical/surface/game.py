"""A surface action as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.arguments import expect, side_among, whole_number
from tactical.core.battle import Fate
from tactical.core.decision import Action
from tactical.core.dice import Dice, seeded
from tactical.core.game import Battle, BattleView
from tactical.core.geometry import Point
from tactical.core.sides import Side
from tactical.core.vocabulary import SHIP_PREFIXES, Vocabulary, kind_words
from tactical.surface import secrets, victory
from tactical.surface.cards import ShipCard
from tactical.surface.charts import ActionConstants, SurfaceCharts
from tactical.surface.events import PlacedEvent, SurfaceEvent
from tactical.surface.helm import MOST_TURNS, HelmLimits
from tactical.surface.pieces import (
    AFLOAT,
    NOBODY,
    AirRaid,
    Cloud,
    Division,
    Minefield,
    Presence,
    Ship,
    SurfaceSideState,
    TorpedoSpread,
)
from tactical.surface.schema import SurfaceRules
from tactical.surface.sea import CRUISING, SLICES
from tactical.surface.setup import SurfaceSetup
from tactical.surface.written_orders import read_written

DAY_STARTS: Final = "12:00"
NIGHT_STARTS: Final = "23:00"


@dataclass
class SurfaceBattle(Battle):
    charts: SurfaceCharts
    setup: SurfaceSetup
    ships: list[Ship]
    reports: list[Ship]  # what its enemy knows of each ship
    bridges: list[SurfaceSideState]
    spreads: list[TorpedoSpread]
    clouds: list[Cloud]
    minefields: list[Minefield]
    raids: list[AirRaid]
    weather: str = "clear"
    clearness: int = 100  # percent of the clear visibility
    contact: int = 0  # the last turn in which either side saw the other

    def __post_init__(self) -> None:
        super().__post_init__()
        self.fixed: ActionConstants = self.charts.fixed(self.setup)
        self.rules: SurfaceRules = self.charts.rules

    # The sea and the sky

    @property
    def last_turn(self) -> int:
        return self.setup.turns

    @property
    def night(self) -> bool:
        return self.turn >= self.fixed.dark_from

    @property
    def visibility(self) -> int:
        setup, sight = self.setup, self.rules.sight
        if not self.night:
            clear = setup.visibility or sight.day
        else:
            clear = (setup.night and setup.visibility) or setup.night_visibility or sight.night
        return clear * self.clearness // 100

    def clock(self) -> str:
        start = self.setup.time or (NIGHT_STARTS if self.setup.night else DAY_STARTS)
        minutes = int(start[:2]) * 60 + int(start[3:]) + (self.turn - 1) * self.rules.minutes
        return f"{minutes // 60 % 24:02}:{minutes % 60:02}"

    # Ships

    def card(self, ship: Ship) -> ShipCard:
        return self.fixed.cards[ship.id]

    def ship_named(self, name: str) -> Ship:
        return self.ships[self.fixed.ids[name]]

    def afloat(self, side: Side) -> list[Ship]:
        """A side's ships that are still in the action. A view has only the enemy's in sight."""
        return [ship for ship in self.ships if ship.side is side and ship.status is AFLOAT]

    def bridge(self, side: Side) -> SurfaceSideState:
        return self.bridges[0 if side is self.fixed.sides[0] else 1]

    def top_speed(self, ship: Ship) -> int:
        """Surface rule 2: the speed that its hull allows, halved by one hit in the engines and
        reduced to 0 by two."""
        speed = self.card(ship).speeds[ship.damage]
        if ship.aground or ship.tug != NOBODY:
            return 0
        return speed * max(0, 2 - ship.troubles.count("engines")) // 2 if ship.troubles else speed

    def restock(self, ship: Ship) -> None:
        """Gives a ship its full ammunition and torpedo reloads."""
        card = self.card(ship)
        ship.ammunition = [self.fixed.full_magazine] * len(card.batteries)
        ship.reloads = card.reloads

    def radar(self, ship: Ship) -> int:
        return 0 if "radar" in ship.troubles else self.fixed.radars[ship.id]

    def is_lit(self, ship: Ship) -> bool:
        return ship.lit >= self.turn or "fire" in ship.troubles

    def half_sunk(self, ship: Ship) -> bool:
        """Whether a ship has lost more than half its hull."""
        return ship.damage * 2 > self.card(ship).hull

    def disarmed(self, ship: Ship) -> bool:
        """Whether a fighting ship has lost all its main battery."""
        card = self.card(ship)
        mounts = card.main_mounts
        return card.fights and mounts > 0 and ship.lost & mounts == mounts

    def unfit(self, ship: Ship) -> bool:
        return self.half_sunk(ship) or self.disarmed(ship)

    def fate(self, ship: Ship) -> Fate:
        if ship.status is Presence.SUNK:
            return Fate.SUNK
        wrecked = ship.damage * 100 >= self.card(ship).hull * self.rules.damage.crippled_percent
        if wrecked or self.top_speed(ship) == 0:
            return Fate.CRIPPLED
        if ship.broken or self.unfit(ship) or ship.damage >= self.fixed.retires_at[ship.id]:
            return Fate.DISABLED
        return Fate.DAMAGED if ship.damage or ship.lost else Fate.UNHARMED

    # Divisions

    def commanded(self, side: Side) -> list[Division]:
        """A side's divisions that still have ships."""
        return [each for each in self.bridge(side).divisions if each.ships]

    def new_division(self, name: str, ships: list[Ship]) -> Division:
        """Forms ships into a division, with orders to hold its leader's course and speed."""
        leader = ships[0]
        divisions = self.bridge(leader.side).divisions
        number = next((each.id for each in divisions if each.name == name), len(divisions))
        ids = [ship.id for ship in ships]
        division = Division(number, name, leader.side, ids, leader.heading, leader.speed)
        division.picks = "nearest" if self.fixed.salvo else "best"
        divisions[number : number + 1] = [division]
        for ship in ships:
            ship.division = number
        return division

    def division_named(self, side: Side, name: str) -> Division:
        for division in self.bridge(side).divisions:
            if division.name == name:
                return division
        raise KeyError(name)

    def division_of(self, ship: Ship) -> Division:
        return self.bridge(ship.side).divisions[ship.division]

    def leader(self, division: Division) -> Ship:
        return self.ships[division.ships[0]]

    def ships_of(self, division: Division) -> list[Ship]:
        return [self.ships[index] for index in division.ships]

    def full_speed(self, division: Division) -> int:
        return min([self.top_speed(ship) for ship in self.ships_of(division)])

    def working_speed(self, ship: Ship) -> int:
        """A ship's top speed, less what evading, towing or sweeping costs it."""
        speed = self.top_speed(ship)
        if self.division_of(ship).evading:
            speed = speed * self.rules.straddle.evading_percent // 100
        if ship.towing != NOBODY:
            speed = min(speed, self.rules.errands.tow_speed)
        return min(speed, self.rules.mines.sweep_speed) if ship.sweeping else speed

    def helm(self, division: Division) -> HelmLimits:
        """Surface rule 3: a division's limits for this move, which are those of its worst ship."""
        rule_set, leader = self.fixed.rule_set, self.leader(division)
        top, small, nimble, slow = 1000, True, True, False
        for index in division.ships:
            card = self.fixed.cards[index]
            top = min(top, self.working_speed(self.ships[index]))
            small, slow = small and card.small, slow or card.slow
            nimble = nimble and (card.destroyer if self.fixed.salvo else card.nimble)
        rates = rule_set.acceleration
        gain = rates.slow if slow else rates.nimble if nimble else rates.other
        speed = max(0, leader.speed - division.way_lost)
        most = min(top, speed + gain)
        loss = rule_set.turn_loss
        free = max(1, gain // loss) if loss else MOST_TURNS
        lead = rule_set.lead.small if small else rule_set.lead.other
        return HelmLimits(
            leader.pose, max(0, min(most, speed - gain)), most, lead, rule_set.sharpest, free
        )

    # What each side learns

    def report(self, ship: Ship) -> None:
        """Brings the enemy's knowledge of a ship up to date."""
        secrets.fill_report(self.reports[ship.id], ship, self.turn)

    def rumour_of(self, ship: Ship) -> Point:
        """A ship's position, rounded to the rough form in which its enemy may hear of it."""
        grain: int = self.rules.sight.rumour
        return (ship.x + grain // 2) // grain * grain, (ship.y + grain // 2) // grain * grain

    def in_sight(self, ship: Ship) -> bool:
        """Whether a ship's enemy sees it where it now is."""
        known = self.reports[ship.id]
        return known.status is AFLOAT and known.x == ship.x and known.y == ship.y

    def note(self, side: Side | None, event: SurfaceEvent) -> None:
        """Reports an event of this turn to one side, or to both if `side` is None."""
        event.turn = self.turn
        if side is None:
            self.announce(event)
        else:
            self.tell(side, event)

    def show(self, ship: Ship, event: PlacedEvent) -> None:
        """Reports an event to the ship's side, and to the enemy if he has the ship in sight."""
        seen = self.in_sight(ship)
        if seen:
            self.report(ship)
        self.note(None if seen else ship.side, event)

    # The protocol

    def scenario(self) -> SurfaceSetup:
        return self.setup

    def game_data(self) -> SurfaceCharts:
        return self.charts

    @property
    def sides(self) -> list[Side]:
        return self.fixed.sides

    @property
    def score(self) -> int:
        return self.points(self.sides[0]) - self.points(self.sides[1]) + self.setup.handicap

    def points(self, side: Side) -> int:
        total, goal = 0, self.setup.force(side).goal
        for ship in self.ships:
            if ship.side is side:
                total += victory.points_for_own_ship(ship, goal, self.rules)
            else:
                worth = self.fixed.points[ship.id]
                total += victory.points_for_enemy_ship(self.fate(ship), worth, self.rules)
        return total

    def view(self, side: object) -> SurfaceView:
        viewer = side_among(side, self.sides)
        return SurfaceView(viewer, self._as_known_to(viewer).copy())

    def decision_view(self) -> SurfaceView:
        """The deciding side's view, not copied. Only read it, and only until the next action."""
        side = self._open_decision().side
        return SurfaceView(side, self._as_known_to(side))

    def _as_known_to(self, side: Side) -> SurfaceBattle:
        """The battle with only what a side may know. A new field is secret until added here."""
        setup = self.fixed.known_setups.get(side)
        if setup is None:
            setup = self.fixed.known_setups[side] = self.setup.as_known_to(side)
        self.charts.keep(setup, self.fixed)
        over = self.over
        ships = [s if s.side is side or over else self.reports[s.id] for s in self.ships]
        return SurfaceBattle(
            Dice(1, 1),
            self.stack,
            0,
            self.turn,
            0,
            self.charts,
            setup,
            ships,
            ships,
            [
                each if each.side is side else SurfaceSideState(each.side, [], [])
                for each in self.bridges
            ],
            secrets.known_spreads(side, self.spreads),
            secrets.known_clouds(side, self.clouds),
            secrets.known_minefields(side, self.minefields),
            secrets.known_raids(side, self.raids, self.turn),
            self.weather,
            self.clearness,
        )

    def parse(self, order: object) -> list[Action]:
        """The actions that an order means. It may be a plot, such as "steer Destroyers 5DD11S"."""
        text, side = expect(order, str, "an order as text"), self._open_decision().side
        helms = {each.name: self.helm(each) for each in self.commanded(side)}
        plotted = [each.name for each in self.commanded(side) if each.plot]
        return read_written(text, self, helms, plotted) or super().parse(text)

    def vocabulary(self, side: Side) -> Vocabulary:
        tags: dict[str, str] = {}
        for ship in self.ships:
            own = ship.side is side and ship.status is AFLOAT
            words = (
                f"ship {kind_words(self.card(ship).kind)} {self.division_of(ship).name}"
                if own
                else ""
            )
            tags[ship.name] = words
        for division in self.commanded(side):
            kind = self.card(self.leader(division)).kind
            tags[division.name] = f"division {kind_words(kind)} {tags.get(division.name, '')}"
        tags.update({raid.name: "raid aircraft" for raid in self.raids if raid.side is side})
        return Vocabulary(tags, {}, "ship division raid", prefixes=SHIP_PREFIXES)

    def chapter(self) -> str:
        return str(self.turn)

    def __repr__(self) -> str:
        return f"<SurfaceBattle: {self.setup.name}, turn {self.turn}>"


class SurfaceView(BattleView):
    """In `known`, the enemy's ships are as they were last seen, and belong to no division."""

    def __init__(self, side: Side, known: SurfaceBattle) -> None:
        super().__init__(side)
        self.known = known

    def believed(self) -> SurfaceBattle:
        return self.known

    def imagine(self, seed: object) -> SurfaceBattle:
        """A playable battle in which each enemy ship steers by itself, from where it was last seen
        or is rumoured to be."""
        game, side = self.known.copy(), self.side
        game.dice = seeded(whole_number(seed, "seed"))
        own, rumours = game.afloat(side), game.bridge(side).rumours or [(0, 0)]
        game.bridge(game.opponent(side)).rumours = [game.rumour_of(ship) for ship in own[:1]]
        for ship in game.ships:
            if ship.side is side or ship.status in (Presence.SUNK, Presence.LEFT):
                continue
            if ship.status is Presence.UNSEEN:
                x, y = rumours[ship.id % len(rumours)]
                ship.x, ship.y = x + ship.id * game.rules.formations.interval, y
                ship.speed = min(CRUISING, game.top_speed(ship))
            ship.status, ship.track = AFLOAT, [ship.x, ship.y] * (SLICES + 1)
            game.restock(ship)
            game.new_division(ship.name, [ship])
        return game
