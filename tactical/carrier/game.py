"""A carrier battle as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.charts import Aircraft, CarrierCharts, TargetCard
from tactical.carrier.fog import pieces_in_fog, plot_in_fog
from tactical.carrier.forces import StartingPieces
from tactical.carrier.guessed_enemy import GuessedEnemy
from tactical.carrier.kinds import AirRole, HelmOrder, Payload, Reach, Status
from tactical.carrier.pieces import (
    NOWHERE,
    CarrierPieces,
    CarrierSideState,
    CarrierTable,
    Deck,
    Missile,
    Plane,
    Strike,
    Target,
)
from tactical.carrier.plot.state import Plot
from tactical.carrier.plot.words import PLOT_VERBS, plot_aliases
from tactical.carrier.secrets import guess_secrets, known_pieces
from tactical.carrier.setup import CarrierSetup, CarrierVictory
from tactical.carrier.table_view import TableView
from tactical.carrier.victory import ship_points, wrecked
from tactical.core.arguments import side_among, whole_number
from tactical.core.dice import Dice, seeded
from tactical.core.errors import IllegalActionError
from tactical.core.game import Battle, BattleView, View
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.vocabulary import SHIP_PREFIXES, Vocabulary, kind_words


@dataclass
class CarrierBattle(Battle):
    charts: CarrierCharts
    setup: CarrierSetup
    tables: list[CarrierTable]
    targets: list[Target]
    decks: list[Deck]
    planes: list[Plane]
    strikes: list[Strike]
    missiles: list[Missile]
    staffs: list[CarrierSideState]
    # During a raid: the table being played, and the number of the move within the turn.
    table: int = NOWHERE
    move: int = 0
    plot: Plot | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.plane_named = {plane.name: plane for plane in self.planes}
        self.last_turn: int = self.setup.turns or self.charts.rules.day.turns

    def game_data(self) -> CarrierCharts:
        return self.charts

    def scenario(self) -> CarrierSetup:
        return self.setup

    def clock(self) -> str:
        return self.charts.clock(self.turn)

    @property
    def sea(self) -> Plot:
        """The plot, for a battle that has one."""
        assert self.plot is not None
        return self.plot

    @property
    def victory(self) -> CarrierVictory:
        return self.setup.victory or self.charts.rules.victory

    @property
    def score(self) -> int:
        """Japan's lead in victory points."""
        return self.points(JAPAN) - self.points(ALLIES) + self.victory.handicap

    def points(self, side: Side) -> int:
        victory = self.victory
        ships = [target for target in self.targets if target.side is not side]
        total = sum([ship_points(victory, t, self.decks, self.withdrew(t)) for t in ships])
        lost = [p for p in self.planes if p.side is not side and p.status is Status.LOST]
        total += victory.aircraft * len(lost)
        for table in [table for table in self.tables if table.ashore]:
            if wrecked(self.charts, table, self.targets):
                total += victory.airfield_wrecked if table.side is not side else 0
            else:
                total += victory.airfield_kept if table.side is side else 0
        return total

    def withdrew(self, ship: Target) -> bool:
        """Whether a ship is afloat, and ended the day outside the plot's area."""
        if self.plot is None or ship.table == NOWHERE or ship.sunk:
            return False
        return self.plot.fleets[ship.table].withdrawn

    def staff(self, side: Side) -> CarrierSideState:
        return self.staffs[0 if side is JAPAN else 1]

    def aircraft(self, plane: Plane) -> Aircraft:
        return self.charts.aircraft[plane.type]

    def card(self, target: Target) -> TargetCard:
        return self.charts.cards[target.card]

    def standing(self, table: CarrierTable) -> list[Target]:
        """The ships afloat on a table, or its targets ashore that are not destroyed."""
        return [target for target in self.targets if target.table == table.id and not target.sunk]

    def flying(self, table: CarrierTable) -> list[Plane]:
        """The aircraft that are over a table."""
        return [plane for plane in self.planes if plane.table == table.id]

    def planes_of(self, table: CarrierTable) -> list[Plane]:
        """The aircraft that belong to a table's decks, wherever they are."""
        there = [self.targets[deck.target].table == table.id for deck in self.decks]
        return [plane for plane in self.planes if there[plane.deck]]

    def table_of(self, deck: Deck) -> CarrierTable:
        return self.tables[self.targets[deck.target].table]

    def table_named(self, name: str) -> CarrierTable:
        return next(table for table in self.tables if table.name == name)

    def target_named(self, name: str) -> Target:
        return next(target for target in self.targets if target.name == name)

    def members(self, strike: Strike) -> list[Plane]:
        return [p for p in self.planes if p.strike == strike.number and p.side is strike.side]

    def view(self, side: object) -> CarrierView:
        viewer = side_among(side, self.sides)
        setup = self.setup.as_known_to(viewer)
        if self.plot is None:
            pieces = known_pieces(self.pieces(), setup, self.charts, viewer)
        else:
            pieces = pieces_in_fog(self.pieces(), self.setup, self.charts, viewer)
        known = _battle_with(pieces, setup, self.charts, seeded(0))
        known.plot = None if self.plot is None else plot_in_fog(self.plot, known.tables, viewer)
        known.stack = self.stack.copy()
        known.turn, known.table, known.move = self.turn, self.table, self.move
        return CarrierView(viewer, known)

    def pieces(self) -> CarrierPieces:
        """The battle's own lists of pieces, not copies."""
        p = CarrierPieces()
        p.tables, p.targets, p.decks, p.planes = self.tables, self.targets, self.decks, self.planes
        p.strikes, p.missiles, p.staffs = self.strikes, self.missiles, self.staffs
        return p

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
        named = [t for t in self.tables if self.plot is None or t.side is side or t.ashore]
        tags = {table.name: "" for table in named}
        tags.update({f"level {level}": "" for level in range(1, self.charts.top_level + 1)})
        if self.setup.fighter_direction:
            tags.update({word.value: "" for word in [*Reach, *HelmOrder]})
        for target in self.targets:
            own = target.side is side and target.table != NOWHERE
            if self.plot is not None and not own and not target.seen:
                continue
            tags[target.name] = (
                f"ship {kind_words(target.kind)} {self.tables[target.table].name}" if own else ""
            )
        for plane in self.planes:
            if plane.side is side:
                deck, role = self.decks[plane.deck], self.aircraft(plane).role
                words = [plane.type, role.value, "plane aircraft", plane.status.value, deck.name]
                words += ["torpedoes"] if plane.load is Payload.TORPEDO else []
                words += ["escort"] if role is AirRole.FIGHTER and plane.strike else []
                words += [] if role is AirRole.FIGHTER else ["attacker"]
                tags[plane.name] = " ".join(words)
                tags.update(dict.fromkeys(self.aircraft(plane).cards, ""))
        aliases: dict[str, list[str]] = {}
        if self.plot is not None:
            tags.update({contact.name: "" for contact in self.plot.side(side).contacts})
            aliases = plot_aliases(self.plot.side(side), [t.name for t in named if t.side is side])
        states, verbs = " ".join(["escort torpedoes", *Status]), PLOT_VERBS if self.plot else {}
        return Vocabulary(tags, aliases, states, verbs, prefixes=SHIP_PREFIXES)

    def chapter(self) -> str:
        return str(self.turn)

    def __repr__(self) -> str:
        return f"<CarrierBattle: {self.setup.name}, turn {self.turn}>"


def at_dawn(setup: CarrierSetup, charts: CarrierCharts, dice: Dice) -> CarrierBattle:
    """A battle with its pieces in place and no steps on its stack."""
    return _battle_with(StartingPieces(setup, charts), setup, charts, dice)


def _battle_with(
    pieces: CarrierPieces, setup: CarrierSetup, charts: CarrierCharts, dice: Dice
) -> CarrierBattle:
    return CarrierBattle(
        dice,
        [],
        0,
        1,
        0,
        charts,
        setup,
        pieces.tables,
        pieces.targets,
        pieces.decks,
        pieces.planes,
        pieces.strikes,
        pieces.missiles,
        pieces.staffs,
    )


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
        if battle.plot is None:
            guess_secrets(battle.pieces(), battle.setup, battle.charts, self.side)
        else:
            GuessedEnemy(battle.pieces(), battle.plot, battle.charts, self.side).fill_in(
                battle.turn, battle.dice
            )
            battle.plane_named = {plane.name: plane for plane in battle.planes}
        return battle
