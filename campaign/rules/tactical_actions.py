"""An action that is fought as a tactical battle, whose losses then return to the chart."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.handoff.losses import UnitLoss, losses
from campaign.handoff.night import NightHandoff
from campaign.handoff.setup import campaign_setup
from campaign.rules.damage import destroy, disable, set_damage
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from tactical.core.battle import BattleOutcome
from tactical.core.decision import Action, Decision
from tactical.core.game import Battle
from tactical.core.sides import SIDES
from tactical.core.steps import Choice, Reason
from tactical.resolvers import outcome, start_battle

CAUSE = "carrier battle"
SEEDS = 2**30


@dataclass(frozen=True)
class TacticalAction(Choice):
    """Opens a battle, passes on its decisions until it ends, and then applies its losses."""

    fight: Fight

    def open(self, game: Campaign, seed: int) -> Battle:
        raise NotImplementedError

    def settle(self, game: Campaign, result: BattleOutcome) -> None:
        raise NotImplementedError

    def begin(self, game: Campaign) -> Decision | None:
        game.battle = self.open(game, game.dice.roll(SEEDS))
        return self._relay(game)

    def decision(self, game: Campaign) -> Decision:
        decision = _battle(game).decision()
        assert decision is not None
        return decision

    def answer(self, game: Campaign, decision: Decision, action: Action) -> Decision | None:
        _battle(game).apply(action)
        return self._relay(game)

    def refusal(self, game: Campaign, action: Action) -> Reason:
        return _battle(game).choice().refusal(game.battle, action)

    def _relay(self, game: Campaign) -> Decision | None:
        battle = _battle(game)
        game.events.extend(battle.events)
        if battle.over:
            game.battle = None
            self.settle(game, outcome(battle))
        return battle.decision()


@dataclass(frozen=True)
class CarrierAction(TacticalAction):
    def open(self, game: Campaign, seed: int) -> Battle:
        game.carrier_battles += 1
        return start_battle(campaign_setup(game, self.fight), seed, game.board.charts)

    def settle(self, game: Campaign, result: BattleOutcome) -> None:
        take_losses(game, losses(game.position, result), CAUSE)


@dataclass(frozen=True)
class SurfaceAction(TacticalAction):
    def open(self, game: Campaign, seed: int) -> Battle:
        game.night_battles += 1
        night, board = NightHandoff(game.position, game.options.night_battles), game.board
        name = f"{board.areas[self.fight.area].name} by night, {board.rules.dates[game.turn - 1]}"
        japan, allies = ([u for u in game.fighters(self.fight, s) if not u.is_air] for s in SIDES)
        return start_battle(night.setup(name, japan, allies), seed, night.charts)

    def settle(self, game: Campaign, result: BattleOutcome) -> None:
        night = NightHandoff(game.position, game.options.night_battles)
        take_losses(game, night.losses(result), "surface action")


def _battle(game: Campaign) -> Battle:
    assert game.battle is not None
    return game.battle


def take_losses(game: Campaign, suffered: list[UnitLoss], cause: str) -> None:
    for loss in suffered:
        unit = loss.unit
        if loss.sunk:
            destroy(game, unit, cause)
            continue
        if loss.wear is not None:
            game.position.wear[unit.id] = loss.wear
        set_damage(game, unit, loss.damage, cause)
        if loss.disabled:
            disable(game, unit)
