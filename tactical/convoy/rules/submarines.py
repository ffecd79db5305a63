"""Convoy rule 11: submarine attacks, one boat at a time."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.events import BoatApproaches, BoatAttacks, BoatHunted, BoatTrails, ShipFiredOn
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ChitUse, CombatKind, HuntResult, Mission, Modifiers
from tactical.convoy.pieces import NavalForce, Vessel
from tactical.convoy.procedure.gunnery import largest
from tactical.convoy.rules.base import ConvoyQuestion
from tactical.convoy.rules.box import close_box, damage_in_box, open_box
from tactical.convoy.rules.chits import PlayChits, draw
from tactical.convoy.rules.contacts import covers, put_in_contact
from tactical.convoy.rules.damage import fire, hurt
from tactical.convoy.rules.reports import ModifiedRoll, announce, tell
from tactical.convoy.schema import InfiltrationRow
from tactical.convoy.shots import chits, defenders, has_radar, screen, torpedo_shot, weather
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.core.topics import Topic


def boat_in(game: ConvoyOperation) -> Vessel:
    """The submarine in the combat box."""
    return game.ships[game.box.ships[0].ship]


def _level(thresholds: tuple[int, ...], strength: int) -> int:
    """How many of the thresholds a strength reaches."""
    return len([least for least in thresholds if strength >= least])


def screen_modifiers(
    game: ConvoyOperation, ships: list[Vessel], surfaced: bool, located: bool, air_cover: bool
) -> Modifiers:
    """The modifiers to an approach that a boat can foresee."""
    rules, radar = game.rules.submarines, any(has_radar(game, ship) for ship in ships)
    return [
        ("screen", -_level(rules.screens, screen(game, ships))),
        ("surfaced at night", rules.surfaced_at_night if surfaced else 0),
        ("radar", rules.radar if surfaced and radar else 0),
        ("located", rules.located if located else 0),
        ("air cover", rules.air_cover if air_cover else 0),
        weather(game, rules.weather),
    ]


def approach_modifiers(game: ConvoyOperation) -> Modifiers:
    box, rules = game.box, game.rules.submarines
    return [
        *screen_modifiers(game, defenders(game), box.surfaced, box.located, box.air_cover),
        ("lying in wait", rules.lying_in_wait if box.lay_in_wait else 0),
        *chits(game, ChitUse.APPROACH),
    ]


def infiltration(game: ConvoyOperation, total: int) -> InfiltrationRow:
    rows: tuple[InfiltrationRow, ...] = game.rules.submarines.infiltration
    return next((row for row in rows if total <= row.up_to), rows[-1])


def escape_modifiers(game: ConvoyOperation) -> Modifiers:
    hunters = _level(game.rules.submarines.hunters, screen(game, defenders(game)))
    return [("position", game.box.escape), ("hunters", -hunters), *chits(game, ChitUse.ESCAPE)]


def hunt_result(game: ConvoyOperation, total: int) -> HuntResult:
    rules = game.rules.submarines
    if total <= rules.damaged_on:
        return "sunk" if total <= rules.sunk_on else "damaged"
    return "held down" if total <= rules.held_down_on else "escapes"


def _air_cover(game: ConvoyOperation, side: Side, cell: int) -> bool:
    """Whether aircraft that can attack submarines are searching a hex, or ready on a ship in it."""
    for wing in game.staff(side).wings if game.flying_weather else []:
        aboard = not wing.base and wing.mission is Mission.READY and game.home(wing) == cell
        if game.aircraft(wing).asw and (aboard or covers(game, wing, cell)):
            return True
    return False


def _chit_steps(game: ConvoyOperation, use: ChitUse) -> list[Step]:
    return [PlayChits(side, use) for side in (game.raider, game.escort) if game.staff(side).chits]


@dataclass(frozen=True)
class SubmarineAttacks(Step):
    """Starts a side's next submarine attack. The step names no boat, since the enemy can see the
    steps to come."""

    side: Side

    def run(self, game: ConvoyOperation) -> None:
        enemy = game.opponent(self.side)
        for boat in game.on_chart(self.side):
            willing = boat.is_submarine and not (boat.engaged or boat.holds_fire or boat.astern)
            if willing and game.ships[boat.ships[0]].salvoes and game.stack_in(enemy, boat.hex):
                game.then(self)
                self._open(game, boat, game.stack_in(enemy, boat.hex))
                return

    def _open(self, game: ConvoyOperation, boat: NavalForce, prey: list[NavalForce]) -> None:
        """Opens the box for an attack. By day the boat dives; by night it stays at its present
        depth."""
        boat.engaged = True
        box = open_box(game, CombatKind.SUBMARINE, self.side, boat.hex, [boat, *prey])
        box.lay_in_wait, box.surfaced = boat.submerged, not (boat.submerged or game.daylight)
        box.located, box.air_cover = game.detected(boat), _air_cover(game, prey[0].side, boat.hex)
        put_in_contact(game, boat)
        escorted = screen(game, defenders(game)) > 0
        attack = BoatAttacks(
            boat=boat.name,
            side=self.side,
            hex=game.grid.names[boat.hex],
            forces=[force.name for force in prey],
            surfaced=box.surfaced,
            escorted=escorted,
            box=damage_in_box(game),
        )
        announce(game, attack)
        if not escorted:
            box.shots = game.rules.submarines.unescorted_shots
            game.then(ChooseVictim(self.side), BoatWithdraws())
            return
        if self.side is game.raider:
            is_ace = boat_in(game).ace and game.setup.options.aces
            draw(game, game.raider, 2 if is_ace else 1)
            draw(game, game.escort, 1)
        game.then(*_chit_steps(game, ChitUse.APPROACH), InfiltrateEscort(), BoatWithdraws())


@dataclass(frozen=True)
class InfiltrateEscort(Step):
    def run(self, game: ConvoyOperation) -> None:
        box, roll = game.box, ModifiedRoll(game, approach_modifiers(game))
        row = infiltration(game, roll.total)
        box.approach, box.shots = row.result.value, row.shots
        box.aim, box.escape = row.aim, row.escape
        announce(game, BoatApproaches(*roll.shown(), boat_in(game).name, row.result))
        game.then(ChooseVictim(box.attacker))


@dataclass(frozen=True)
class ChooseVictim(ConvoyQuestion):
    def topic(self) -> Topic:
        return Topic.CHOOSE_VICTIM

    def rule(self) -> str:
        return "convoy rule 11"

    def prompt(self, game: ConvoyOperation) -> str:
        boat = boat_in(game)
        return f"{boat.name} has a shot, and torpedoes for {boat.salvoes}. Choose its target."

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        boat, ships = boat_in(game), tuple([ship.name for ship in defenders(game)])
        if not (game.box.shots and boat.salvoes and ships):
            return []
        withhold = [Offer("withhold", boat.name)] if game.box.approach or len(ships) > 1 else []
        return [Offer("aim", boat.name, ships), *withhold]

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> Action:
        return Action("aim", boat_in(known).name, largest(defenders(known)).name)

    def take(self, game: ConvoyOperation, action: Action) -> None:
        if action.verb == "aim":
            game.box.ships[0].target = game.ship_named(action.target).id
            game.then(*_chit_steps(game, ChitUse.SHOT), FireTorpedoes(), self)


@dataclass(frozen=True)
class FireTorpedoes(Step):
    def run(self, game: ConvoyOperation) -> None:
        box, boat = game.box, boat_in(game)
        target = game.ships[box.ships[0].target]
        hits = fire(game, ShipFiredOn, torpedo_shot(game, target), boat.name, target.name)
        box.played = [chit for chit in box.played if chit.use is not ChitUse.SHOT]
        box.shots, box.ships[0].target = box.shots - 1, NOWHERE
        boat.salvoes -= 1
        hurt(game, target, hits, "submarine")


@dataclass(frozen=True)
class BoatWithdraws(Step):
    def run(self, game: ConvoyOperation) -> None:
        if screen(game, defenders(game)):
            game.then(*_chit_steps(game, ChitUse.ESCAPE), CounterAttack())
        else:
            close_box(game)


@dataclass(frozen=True)
class CounterAttack(Step):
    def run(self, game: ConvoyOperation) -> None:
        boat, roll = boat_in(game), ModifiedRoll(game, escape_modifiers(game))
        result, force = hunt_result(game, roll.total), game.force_of(boat)
        announce(game, BoatHunted(*roll.shown(), boat.name, result))
        assert force is not None
        force.astern = result != "escapes"
        hurt(game, boat, {"sunk": boat.hull, "damaged": 1}.get(result, 0), "depth charges")
        close_box(game)


def keep_touch(game: ConvoyOperation) -> None:
    """Each raiding boat in a hex with enemy ships rolls to stay with them."""
    rules = game.rules.submarines
    for boat in game.on_chart(game.raider):
        if boat.is_submarine and not boat.astern and game.stack_in(game.escort, boat.hex):
            modifiers = [
                weather(game, rules.touch_weather),
                ("after attacking", rules.after_attack if boat.engaged else 0),
            ]
            roll = ModifiedRoll(game, modifiers)
            boat.astern = roll.total < rules.keeps_touch_on
            tell(game, game.raider, BoatTrails(*roll.shown(), boat.name, not boat.astern))
