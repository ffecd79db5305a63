"""The cadet's answer to any decision on the chart."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet import battles, deployment
from campaign.ai.cadet.ports import return_to_port
from campaign.ai.cadet.strength import value
from campaign.rules.air_units import PlaceAir
from campaign.rules.arrivals import Substitute
from campaign.rules.attacks import Attack
from campaign.rules.day import HarborAttack, strikers
from campaign.rules.daylight import DayOrNight
from campaign.rules.landings import Landings
from campaign.rules.movement import MoveMarines, Patrols, Sweeps
from campaign.rules.ports import ChoosePortOrBase
from campaign.rules.retreat import Pursue, Retreat, Split
from campaign.rules.submarines import PlaceSubmarine
from campaign.rules.surprise import StayOffHawaii, StrikeForce
from campaign.state.game import Campaign
from tactical.core.decision import DONE, Action, Decision
from tactical.core.sides import ALLIES

DAMAGE_VALUE: Final = 20  # what each point of damage takes from a ship's value


def choose_on_chart(game: Campaign, decision: Decision) -> list[Action]:
    step, position, side, actions = game.choice(), game.position, decision.side, decision.actions
    if isinstance(step, StrikeForce):
        return deployment.strike_force(position, actions)
    if isinstance(step, Patrols):
        return deployment.send_patrols(position, side, actions)
    if isinstance(step, PlaceAir):
        return [deployment.place_air(position, side, actions)]
    if isinstance(step, MoveMarines):
        return deployment.move_marines(position, side, actions)
    if isinstance(step, Sweeps):
        return deployment.send_sweeps(position, side, actions)
    if isinstance(step, PlaceSubmarine):
        return deployment.place_submarine(position, side, actions)
    if isinstance(step, ChoosePortOrBase):
        return return_to_port(position, side, actions)
    if isinstance(step, Substitute):
        ships = deployment.offered(position, actions, "withdraw")
        cheapest = min(ships, key=lambda s: value(s) - DAMAGE_VALUE * position.damage[s.id])
        return [Action("withdraw", cheapest.name)]
    return _choose_in_battle(game, decision)


def _choose_in_battle(game: Campaign, decision: Decision) -> list[Action]:
    step, side, actions = game.choice(), decision.side, decision.actions
    if isinstance(step, DayOrNight):
        return [battles.day_or_night(game, step.fight, side)]
    if isinstance(step, HarborAttack) and any(
        u.is_carrier for u in strikers(game, step.fight, ALLIES)
    ):
        return [DONE]
    if isinstance(step, Attack):
        return battles.aim(game, step, actions)
    if isinstance(step, (Retreat, StayOffHawaii)):
        return [battles.stay_or_retreat(game, step.fight, side)]
    if isinstance(step, Split):
        return battles.split(game, step, actions)
    if isinstance(step, Pursue):
        return battles.pursue(game, step, actions)
    if isinstance(step, Landings):
        return [battles.land(game, side, actions)]
    return [actions.at(-1)]  # fights in any order, and no carrier fires at night
