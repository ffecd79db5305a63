"""Convoy rule 13: surface actions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.convoy.events import (
    ActionEnds,
    ActionJoined,
    EvasionTried,
    ManoeuvresShown,
    RoundBegins,
    ShipFiredOn,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import (
    BANDS,
    LONG,
    NOWHERE,
    TORPEDO,
    ChitUse,
    CombatKind,
    Modifiers,
    RangeManoeuvre,
    Weather,
)
from tactical.convoy.navigation import pace
from tactical.convoy.pieces import ShipInBox, Vessel
from tactical.convoy.procedure import targets
from tactical.convoy.procedure.gunnery import (
    largest,
    outmatched,
    ships_in_action,
    sought_band,
    towards,
)
from tactical.convoy.rules.base import ConvoyOrders, ConvoyQuestion
from tactical.convoy.rules.box import close_box, damage_in_box, open_box
from tactical.convoy.rules.chits import draw, play, play_all, playable
from tactical.convoy.rules.damage import fire, hurt
from tactical.convoy.rules.reports import ModifiedRoll, announce
from tactical.convoy.shots import chits, in_action, is_armed, is_screened, surface_shot
from tactical.core.battle import Kind
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.core.topics import Topic

MANOEUVRES: Final = (
    RangeManoeuvre.CLOSE,
    RangeManoeuvre.OPEN,
    RangeManoeuvre.EVADE,
    RangeManoeuvre.HOLD,
)


def ships_in(game: ConvoyOperation, side: Side, cell: int) -> list[Vessel]:
    return [ship for force in game.stack_in(side, cell) for ship in game.members(force)]


def combatant(game: ConvoyOperation, name: str) -> ShipInBox:
    number = game.ship_named(name).id
    return next(each for each in game.box.ships if each.ship == number)


@dataclass(frozen=True)
class SurfaceActions(Step):
    """Phase E: offers battle in each hex that holds surface ships of both sides."""

    def run(self, game: ConvoyOperation) -> None:
        for force in game.at_sea(game.raider):
            if not (force.is_submarine or force.engaged) and game.stack_in(game.escort, force.hex):
                for each in game.stack_in(game.raider, force.hex):
                    each.engaged = True
                asked = [OfferBattle(side, force.hex) for side in (game.raider, game.escort)]
                game.then(*asked, SurfaceRound(), self)
                return


@dataclass(frozen=True)
class OfferBattle(ConvoyQuestion):
    """Asks a side whether to engage. There is an action if either side does."""

    hex: int

    def topic(self) -> Topic:
        return Topic.OFFER_BATTLE

    def rule(self) -> str:
        return "convoy rule 13"

    def prompt(self, game: ConvoyOperation) -> str:
        return f"Your ships have met the enemy's in {game.grid.names[self.hex]}. Engage?"

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        own = ships_in(game, self.side, self.hex)
        enemy = ships_in(game, game.opponent(self.side), self.hex)
        bound = game.layout.solitaire and self.side is game.raider and outmatched(game, own, enemy)
        if game.combat is not None or bound or not any(is_armed(game, ship) for ship in own):
            return []
        return [Offer("engage"), Offer("avoid")]

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> Action:
        escorting = any(force.has_merchants for force in known.stack_in(self.side, self.hex))
        return Action("avoid" if escorting else "engage")

    def take(self, game: ConvoyOperation, action: Action) -> None:
        if action.verb == "avoid":
            return
        forces = [force for side in game.sides for force in game.stack_in(side, self.hex)]
        open_box(game, CombatKind.SURFACE, self.side, self.hex, forces)
        fleets = {side: [s.name for s in ships_in_action(game, side)] for side in game.sides}
        where = game.grid.names[self.hex]
        announce(game, ActionJoined(self.side, where, fleets, damage_in_box(game)))
        for side in (game.raider, game.escort) if game.setup.options.surface_chits else ():
            draw(game, side, 1)


@dataclass(frozen=True)
class SurfaceRound(Step):
    def run(self, game: ConvoyOperation) -> None:
        if game.combat is None:
            return
        box, sides = game.combat, (game.raider, game.escort)
        if box.round == game.rules.surface.rounds or not all(in_action(game, s) for s in sides):
            announce(game, ActionEnds(game.grid.names[box.hex], box.round))
            close_box(game)
            return
        box.round, box.played = box.round + 1, []
        for side in sides:
            self._lay_guns(game, side)
        bands = {game.ships[c.ship].name: BANDS[c.band] for s in sides for c in in_action(game, s)}
        announce(game, RoundBegins(box.round, bands))
        aims = [AimGuns(side) for side in sides]
        manoeuvres = [ChooseManoeuvres(side) for side in sides]
        game.then(*aims, ExchangeFire(), *manoeuvres, ChangeRanges(), self)

    def _lay_guns(self, game: ConvoyOperation, side: Side) -> None:
        """Gives each armed ship her best target, which she keeps unless she is ordered
        otherwise."""
        biggest = largest(ships_in_action(game, game.opponent(side)))
        for ship, target in zip(in_action(game, side), targets.for_guns(game, side), strict=True):
            armed = is_armed(game, game.ships[ship.ship])
            ship.target = (biggest if game.by_rote(side) else target).id if armed else NOWHERE


@dataclass(frozen=True)
class ActionOrders(ConvoyOrders):
    def rule(self) -> str:
        return "convoy rule 13"

    def remaining(self, game: ConvoyOperation, actions: Actions, taken: Action) -> list[Offer]:
        return self.offers(game)

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        return play_all(actions)

    def take(self, game: ConvoyOperation, action: Action) -> None:
        if action.verb == "play":
            play(game, self.side, action.unit, ChitUse(action.target))
            return
        self.use_up(game, action.unit)
        if action.verb == "aim":
            combatant(game, action.unit).target = game.ship_named(action.target).id
        else:
            combatant(game, action.unit).manoeuvre = RangeManoeuvre(action.verb)


@dataclass(frozen=True)
class AimGuns(ActionOrders):
    def topic(self) -> Topic:
        return Topic.AIM_GUNS

    def prompt(self, game: ConvoyOperation) -> str:
        return f"Round {game.box.round}: change any ship's target before all fire."

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        names = tuple([ship.name for ship in ships_in_action(game, game.opponent(self.side))])
        ships = [
            s for s in ships_in_action(game, self.side) if is_armed(game, s) and len(names) > 1
        ]
        offers = [Offer("aim", s.name, names) for s in ships if self.open_to(game, s.name)]
        return offers + playable(game, self.side, [ChitUse.GUNNERY, ChitUse.COVER])


@dataclass(frozen=True)
class ExchangeFire(Step):
    """All shots are rolled before any takes effect."""

    def run(self, game: ConvoyOperation) -> None:
        blows = []
        for firer in in_action(game, game.raider) + in_action(game, game.escort):
            if firer.target != NOWHERE:
                ship, victim = game.ships[firer.ship], game.ships[firer.target]
                shot = surface_shot(game, firer, combatant(game, victim.name))
                if shot.needs > 0:
                    hits = fire(game, ShipFiredOn, shot, ship.name, victim.name)
                    blows.append((victim, hits, shot.weapon))
                    if shot.weapon == "torpedoes":
                        ship.salvoes, firer.launched = ship.salvoes - 1, True
        for victim, hits, weapon in blows:
            hurt(game, victim, hits, weapon)


@dataclass(frozen=True)
class ChooseManoeuvres(ActionOrders):
    def topic(self) -> Topic:
        return Topic.CHOOSE_MANOEUVRES

    def prompt(self, game: ConvoyOperation) -> str:
        return f"Round {game.box.round}: choose manoeuvres in secret. A ship repeats her last."

    def _must_evade(self, game: ConvoyOperation) -> bool:
        if not game.layout.solitaire or self.side is not game.raider:
            return False
        return outmatched(
            game, ships_in_action(game, self.side), ships_in_action(game, game.escort)
        )

    def due(self, game: ConvoyOperation) -> bool:
        return len(in_action(game, game.opponent(self.side))) > 0 and super().due(game)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        offers = []
        for each in [] if self._must_evade(game) else in_action(game, self.side):
            ship = game.ships[each.ship]
            barred = {LONG: RangeManoeuvre.OPEN, TORPEDO: RangeManoeuvre.CLOSE}.get(each.band)
            if ship.kind is not Kind.MERCHANT and self.open_to(game, ship.name):
                offers += [Offer(m.value, ship.name) for m in MANOEUVRES if m is not barred]
        return offers + playable(game, self.side, [ChitUse.EVASION])

    def close(self, game: ConvoyOperation) -> None:
        must_evade = self._must_evade(game)
        for each in in_action(game, self.side) if in_action(game, game.opponent(self.side)) else []:
            kind = game.ships[each.ship].kind
            if must_evade or kind is Kind.MERCHANT:
                each.manoeuvre = RangeManoeuvre.EVADE
            elif game.by_rote(self.side):
                rolls = kind is not Kind.CARRIER and each.band != TORPEDO
                closer = rolls and game.dice.d6() <= game.rules.solitaire.closer_on
                each.manoeuvre = towards(each, sought_band(game, each, closer))


def evasion_modifiers(game: ConvoyOperation, each: ShipInBox) -> Modifiers:
    ship, rules = game.ships[each.ship], game.rules.surface
    hunters = [s for s in ships_in_action(game, game.opponent(ship.side)) if is_armed(game, s)]
    lead = pace(game, ship) - max([0, *[pace(game, hunter) for hunter in hunters]])
    return [
        ("faster", rules.faster if lead > 0 else 0),
        ("slower", rules.slower if lead < 0 else 0),
        ("night", 0 if game.daylight else rules.murk),
        (game.weather.value, 0 if game.weather is Weather.CLEAR else rules.murk),
        ("screened", rules.evasion_screened if is_screened(game, each) else 0),
        *chits(game, ChitUse.EVASION, ship.side),
    ]


@dataclass(frozen=True)
class ChangeRanges(Step):
    """Carries out the manoeuvres. An evading ship opens the range or, in the long box, rolls to
    escape."""

    def run(self, game: ConvoyOperation) -> None:
        ships = in_action(game, game.raider) + in_action(game, game.escort)
        if not (in_action(game, game.raider) and in_action(game, game.escort)):
            return
        chosen = {game.ships[each.ship].name: each.manoeuvre for each in ships}
        announce(game, ManoeuvresShown(chosen))
        leaving = [
            each for each in ships if each.manoeuvre is RangeManoeuvre.EVADE and each.band == LONG
        ]
        for each in ships:
            if each.manoeuvre is not RangeManoeuvre.HOLD:
                step = 1 if each.manoeuvre is RangeManoeuvre.CLOSE else -1
                each.band = max(LONG, min(TORPEDO, each.band + step))
        body = [each for each in leaving if game.ships[each.ship].kind is Kind.MERCHANT]
        parties = [[each] for each in leaving if game.ships[each.ship].kind is not Kind.MERCHANT]
        parties += [body] if body else []
        rolls = [ModifiedRoll(game, evasion_modifiers(game, party[0])) for party in parties]
        for party, roll in zip(parties, rolls, strict=True):
            escapes = roll.total >= game.rules.surface.evades_on
            for each in party:
                each.escaped = escapes
            names = [game.ships[each.ship].name for each in party]
            announce(game, EvasionTried(*roll.shown(), names, escapes))
