"""A carrier battle as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.charts import Aircraft, Charts, TargetCard
from tactical.carrier.forces import Forces
from tactical.carrier.kinds import AirRole
from tactical.carrier.pieces import (
    BEFORE_DAWN,
    NOWHERE,
    Cause,
    Deck,
    Load,
    Missile,
    Plane,
    Staff,
    Status,
    Strike,
    Table,
    Target,
)
from tactical.carrier.setup import BattleSetup, Victory
from tactical.carrier.table_view import TableView
from tactical.carrier.victory import ship_points, wrecked
from tactical.core.arguments import side_among, whole_number
from tactical.core.dice import Dice, seeded
from tactical.core.errors import IllegalActionError
from tactical.core.game import Battle, BattleView, View
from tactical.core.record import clone
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.vocabulary import Vocabulary

SEEN_LOSSES: Final = (Cause.AIRCRAFT, Cause.FLAK, Cause.CRASH)


@dataclass
class CarrierBattle(Battle):
    charts: Charts
    setup: BattleSetup
    tables: list[Table]
    targets: list[Target]
    decks: list[Deck]
    planes: list[Plane]
    strikes: list[Strike]
    missiles: list[Missile]
    staffs: list[Staff]
    # While moves are played: on which table, and which move of the turn this is.
    table: int = NOWHERE
    move: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.plane_named = {plane.name: plane for plane in self.planes}

    def game_data(self) -> Charts:
        return self.charts

    def scenario(self) -> BattleSetup:
        return self.setup

    def clock(self) -> str:
        return self.charts.clock(self.turn)

    @property
    def last_turn(self) -> int:
        return self.setup.turns or self.charts.rules.day.turns

    @property
    def victory(self) -> Victory:
        return self.setup.victory or self.charts.rules.victory

    @property
    def score(self) -> int:
        """Japan's lead in victory points."""
        return self.points(JAPAN) - self.points(ALLIES) + self.victory.handicap

    def points(self, side: Side) -> int:
        victory = self.victory
        total = sum(
            [ship_points(victory, t, self.decks) for t in self.targets if t.side is not side]
        )
        lost = [p for p in self.planes if p.side is not side and p.status is Status.LOST]
        total += victory.aircraft * len(lost)
        for table in [table for table in self.tables if table.ashore]:
            if wrecked(self.charts, table, self.targets):
                total += victory.airfield_wrecked if table.side is not side else 0
            else:
                total += victory.airfield_kept if table.side is side else 0
        return total

    def staff(self, side: Side) -> Staff:
        return self.staffs[0 if side is JAPAN else 1]

    def aircraft(self, plane: Plane) -> Aircraft:
        return self.charts.aircraft[plane.type]

    def card(self, target: Target) -> TargetCard:
        return self.charts.cards[target.card]

    def standing(self, table: Table) -> list[Target]:
        """The ships afloat on a table, or its targets ashore that are not destroyed."""
        return [target for target in self.targets if target.table == table.id and not target.sunk]

    def flying(self, table: Table) -> list[Plane]:
        return [plane for plane in self.planes if plane.table == table.id]

    def table_of(self, deck: Deck) -> Table:
        return self.tables[self.targets[deck.target].table]

    def table_named(self, name: str) -> Table:
        return next(table for table in self.tables if table.name == name)

    def target_named(self, name: str) -> Target:
        return next(target for target in self.targets if target.name == name)

    def members(self, strike: Strike) -> list[Plane]:
        return [p for p in self.planes if p.strike == strike.number and p.side is strike.side]

    def view(self, side: object) -> CarrierView:
        viewer = side_among(side, self.sides)
        return CarrierView(viewer, _Knowledge(self, viewer).known)

    def table_view(self, side: Side) -> TableView:
        """What a side sees of the table on which a move is being played."""
        if self.table == NOWHERE:
            raise IllegalActionError("No move is being played.")
        table = self.tables[self.table]
        view = TableView(side, self.charts, table, self.flying(table), self.standing(table))
        view.steering_detached = bool(getattr(self.stack[-1], "detached", False))
        view.note_torpedoes([m for m in self.missiles if m.table == table.id])
        view.note_fuel(self.strikes, self.turn, self.move, self.last_turn)
        return view

    def decision_view(self) -> View:
        decision = self.decision()
        if decision is not None and self.move:
            return self.table_view(decision.side)
        return super().decision_view()

    def vocabulary(self, side: Side) -> Vocabulary:
        tags = {table.name: "" for table in self.tables}
        tags.update({f"level {level}": "" for level in range(1, self.charts.top_level + 1)})
        for target in self.targets:
            own = target.side is side and target.table != NOWHERE
            tags[target.name] = (
                f"ship {target.kind} {self.tables[target.table].name}" if own else ""
            )
        for plane in self.planes:
            if plane.side is side:
                deck, role = self.decks[plane.deck], self.aircraft(plane).role
                words = [plane.type, role.value, "plane aircraft", plane.status.value, deck.name]
                words += ["torpedoes"] if plane.load is Load.TORPEDO else []
                words += ["escort"] if role is AirRole.FIGHTER and plane.strike else []
                words += [] if role is AirRole.FIGHTER else ["attacker"]
                tags[plane.name] = " ".join(words)
                tags.update(dict.fromkeys(self.aircraft(plane).cards, ""))
        return Vocabulary(tags, {}, " ".join(["escort torpedoes", *Status]))

    def chapter(self) -> str:
        return str(self.turn)

    def __repr__(self) -> str:
        return f"<CarrierBattle: {self.setup.name}, turn {self.turn}>"


def at_dawn(setup: BattleSetup, charts: Charts, dice: Dice) -> CarrierBattle:
    """The pieces of a battle, with no step yet to play."""
    f = Forces(setup, charts)
    return CarrierBattle(
        dice,
        [],
        0,
        1,
        0,
        charts,
        setup,
        f.tables,
        f.targets,
        f.decks,
        f.planes,
        f.strikes,
        [],
        f.staffs,
    )


class _Knowledge:
    """Builds `known`, the battle as one side has reason to believe it.

    It starts from the setup, which both sides know, and takes from the real battle only the
    side's own pieces and what it has seen of the enemy's. A ship that has not been found is on no
    table, and an aircraft that is not in sight is where it was at dawn.
    """

    def __init__(self, battle: CarrierBattle, side: Side) -> None:
        self.side = side
        self.known = known = at_dawn(battle.setup.as_known_to(side), battle.charts, seeded(0))
        known.stack = battle.stack.copy()
        known.turn, known.table, known.move = battle.turn, battle.table, battle.move
        known.staffs[0 if side is JAPAN else 1] = clone(battle.staff(side))
        known.staff(side).unreported = NOWHERE
        known.missiles = [clone(missile) for missile in battle.missiles]
        for table in battle.tables:
            self._learn_table(table)
        for target in battle.targets:
            self._learn_target(battle, target)
        for deck in battle.decks:
            if deck.side is side:
                known.decks[deck.id] = clone(deck)
        for plane in battle.planes:
            self._learn_plane(battle, plane)
        known.plane_named = {plane.name: plane for plane in known.planes}
        known.strikes = [clone(strike) for strike in battle.strikes if strike.side is side]
        self._learn_raiders(battle)

    def _learn_raiders(self, battle: CarrierBattle) -> None:
        """The enemy's strikes that are in sight. Their numbers and their order would tell of the
        others, so all but the setup's waves are counted afresh, as their aircraft are listed."""
        known, other = self.known, enemy(self.side)
        strikes = {strike.number: strike for strike in battle.strikes if strike.side is other}
        staff = known.staff(other)
        numbers: dict[int, int] = {}
        for plane in known.planes:
            if plane.side is other and plane.status is Status.ATTACKING:
                if plane.strike not in numbers:
                    seen = clone(strikes[plane.strike])
                    seen.origin, seen.held = NOWHERE, False
                    if seen.launched != BEFORE_DAWN:
                        staff.strikes += 1
                        seen.number, seen.launched = staff.strikes, 0
                    numbers[plane.strike] = seen.number
                    known.strikes.append(seen)
                plane.strike = numbers[plane.strike]

    def _learn_table(self, table: Table) -> None:
        known = self.known.tables[table.id]
        if table.side is self.side:
            self.known.tables[table.id] = own = clone(table)
            own.found = known.found
        else:
            known.found, known.raided = table.found, table.raided

    def _learn_target(self, battle: CarrierBattle, target: Target) -> None:
        if target.side is self.side:
            self.known.targets[target.id] = clone(target)
            return
        known = self.known.targets[target.id]
        table = battle.tables[target.table] if target.table != NOWHERE else None
        known.table = target.table if table and (table.found or table.raided) else NOWHERE
        known.damage = known.seen_damage = target.seen_damage
        known.hit = known.damage > known.beyond_repair
        if table is not None and table.raided:
            known.put(target.pose)
            known.turned = target.turned
            known.fires, known.slowed, known.stopped = target.fires, target.slowed, target.stopped

    def _learn_plane(self, battle: CarrierBattle, plane: Plane) -> None:
        if plane.side is self.side:
            self.known.planes[plane.id] = clone(plane)
            return
        known = self.known.planes[plane.id]
        if plane.table != NOWHERE and battle.tables[plane.table].raided:
            known.status, known.table, known.strike = plane.status, plane.table, plane.strike
            known.load, known.smoke, known.fire = plane.load, plane.smoke, plane.fire
            if plane.next:  # it has been placed
                known.put(plane.pose)
                known.level, known.station, known.climbs = plane.level, plane.level, plane.climbs
                known.before, known.last = plane.before, plane.last
        elif plane.status is Status.LOST and plane.hurt_by in SEEN_LOSSES:
            known.status, known.hurt_by = Status.LOST, plane.hurt_by
            known.table, known.strike = NOWHERE, 0
        elif not known.parked:
            known.status, known.table, known.strike = Status.DECK, NOWHERE, 0


class CarrierView(BattleView):
    """`known` is the battle as the side has reason to believe it."""

    def __init__(self, side: Side, known: CarrierBattle) -> None:
        super().__init__(side)
        self.known = known

    def believed(self) -> CarrierBattle:
        return self.known

    def imagine(self, seed: object) -> CarrierBattle:
        """A playable battle made from this view alone, with fresh dice and guessed secrets."""
        battle = self.known.copy()
        battle.dice = seeded(whole_number(seed, "seed"))
        dawn = Forces(battle.setup, battle.charts)
        for target in battle.targets:
            if target.side is not self.side and target.table == NOWHERE:
                unfound = [
                    t.id
                    for t in battle.tables
                    if t.side is target.side and not (t.found or t.raided)
                ]
                home = dawn.targets[target.id].table
                target.table = home if home in unfound else (unfound or [NOWHERE])[0]
        for plane in battle.planes:
            if plane.side is not self.side:
                _guess_plane(battle, plane, dawn.planes[plane.id])
        return battle


def _guess_plane(battle: CarrierBattle, plane: Plane, at_first: Plane) -> None:
    deck = battle.decks[plane.deck]
    if plane.table != NOWHERE and plane.last:
        plane.next = battle.aircraft(plane).slow_straight.name
    elif plane.parked and not deck.ashore and battle.targets[deck.target].sunk:
        plane.status, plane.hurt_by = Status.LOST, Cause.SHIP
    elif plane.parked and at_first.status is Status.CAP and not battle.table_of(deck).raided:
        plane.status, plane.table = Status.CAP, battle.table_of(deck).id
