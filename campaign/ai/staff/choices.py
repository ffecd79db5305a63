"""The captain's or the admiral's answer to any decision on the chart."""

from __future__ import annotations

from campaign.ai.cadet.battles import split
from campaign.ai.cadet.deployment import offered
from campaign.ai.odds.worth import Worth, worth_in
from campaign.ai.schema import Level
from campaign.ai.staff import battles, deployment
from campaign.ai.staff.ports import return_to_port
from campaign.rules.air_units import PlaceAir
from campaign.rules.arrivals import Substitute
from campaign.rules.attacks import Attack
from campaign.rules.battles import PickArea
from campaign.rules.daylight import DayOrNight
from campaign.rules.landings import Landings
from campaign.rules.movement import MoveMarines, Patrols, Sweeps
from campaign.rules.night import CarriersFire
from campaign.rules.ports import ChoosePortOrBase
from campaign.rules.retreat import Pursue, Retreat, Split
from campaign.rules.submarines import PlaceSubmarine
from campaign.rules.surprise import StayOffHawaii, StrikeForce
from campaign.state.game import Campaign
from tactical.core.decision import DONE, Action, Decision


def plan_repairs(game: Campaign, decision: Decision, level: Level) -> list[Action]:
    return deployment.repairs_alone(worth_in(game, level.weights), decision.side, decision.actions)


def plan_on_chart(game: Campaign, decision: Decision, level: Level, seed: int) -> list[Action]:
    step, side, actions = game.choice(), decision.side, decision.actions
    if not actions.offers:
        return [DONE]
    worth = worth_in(game, level.weights)
    if isinstance(step, StrikeForce):
        return deployment.strike_force(worth, actions)
    if isinstance(step, Patrols):
        return deployment.send_patrols(worth, side, actions, level.plans, seed)
    if isinstance(step, PlaceAir):
        return deployment.place_air(worth, side, step.enemy_done, level.plans, seed)
    if isinstance(step, MoveMarines):
        return deployment.move_marines(worth, side, level.plans, seed)
    if isinstance(step, Sweeps):
        return deployment.send_sweeps(worth, side, level.plans, seed)
    if isinstance(step, PlaceSubmarine):
        return deployment.place_submarine(worth, side, actions)
    if isinstance(step, ChoosePortOrBase):
        return return_to_port(worth, side, actions)
    if isinstance(step, Substitute):
        ships = offered(game.position, actions, "withdraw")
        return [Action("withdraw", min(ships, key=worth.unit).name)]
    return _plan_in_battle(game, decision, worth, level.battles, seed)


def _plan_in_battle(
    game: Campaign, decision: Decision, worth: Worth, runs: int, seed: int
) -> list[Action]:
    step, actions = game.choice(), decision.actions
    if isinstance(step, (DayOrNight, Retreat, StayOffHawaii)):
        return [battles.choose_answer(game, worth, step, runs, seed)]
    if isinstance(step, Attack):
        return battles.aim(game, worth, step, actions)
    if isinstance(step, CarriersFire):
        return battles.expose(game, worth, step, actions)
    if isinstance(step, Split):
        return split(game, step, actions)
    if isinstance(step, Pursue):
        return battles.pursue(game, worth, step, actions)
    if isinstance(step, Landings):
        return [battles.land(game, worth, step.area, decision.side, actions)]
    if isinstance(step, PickArea):
        return [battles.next_area(game, actions)]
    return [actions.at(-1)]  # the order of pursuits does not matter
