"""The staff's choices in a battle on the chart."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.deployment import offered
from campaign.ai.odds.fleet import BattleUnit, SimulatedSide
from campaign.ai.odds.force import ForceSums
from campaign.ai.odds.simulation import Simulation, fleet_in, free_to_pursue, simulation_of
from campaign.ai.odds.tally import BattleTally, fought
from campaign.ai.odds.targets import (
    AT_NIGHT,
    BY_DAY,
    RAID,
    TORPEDO,
    TargetPicker,
    count_guns,
    dice_of,
    has_bonus,
)
from campaign.ai.odds.worth import AreaStake, Worth
from campaign.rules.attacks import Attack, FightAttack
from campaign.rules.day import DayAttack, harbor_targets
from campaign.rules.daylight import DayOrNight
from campaign.rules.night import CarriersFire, NightAttack
from campaign.rules.raids import Raid
from campaign.rules.retreat import Pursue, Retreat, group_name
from campaign.rules.surprise import HarborRaid, StayOffHawaii
from campaign.state.board import Area, Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from tactical.core.battle import Kind
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import ALLIES, JAPAN, Side, enemy

EitherOr = DayOrNight | Retreat | StayOffHawaii
LANDING_URGENCY: Final = 2
RAID_URGENCY: Final = 1


def answered(simulation: Simulation, step: EitherOr, answer: str) -> Simulation:
    """Set the simulation to go on from this answer, and return it."""
    if isinstance(step, DayOrNight):
        simulation.wishes = {JAPAN: step.japan_wants} if step.japan_wants else {}
        simulation.wishes[step.side] = answer
    else:
        allies_have_stayed = isinstance(step, StayOffHawaii) and step.fight.round == 1
        simulation.asked = step.side
        simulation.answer = "" if allies_have_stayed and answer == "stay" else answer
    return simulation


def choose_answer(game: Campaign, worth: Worth, step: EitherOr, runs: int, seed: int) -> Action:
    """Answer by the rule of thumb, unless simulation shows that the other answer is plainly
    better."""
    simulation, side = simulation_of(game, step.fight, worth), step.side
    if isinstance(step, StayOffHawaii) and not simulation.contested():
        return Action("stay")
    if isinstance(step, DayOrNight):
        usual = simulation.wish(side)
        other = "night" if usual == "day" else "day"
    else:
        usual, other = ("stay", "retreat") if simulation.would_stay(side) else ("retreat", "stay")
    if runs == 0 or (isinstance(step, DayOrNight) and _one_kind_of_action(simulation)):
        return Action(usual)
    first: BattleTally = fought(answered(simulation, step, usual), runs, seed)
    second: BattleTally = fought(answered(simulation, step, other), runs, seed)
    plainly = (first.standard_error() + second.standard_error()) // 2
    return Action(other if second.gain(side) - first.gain(side) > plainly else usual)


def _one_kind_of_action(simulation: Simulation) -> bool:
    japan, allies = simulation.japan, simulation.allies
    return japan.force.strike() + allies.force.strike() == 0 or not (
        japan.afloat() and allies.afloat()
    )


def _worth_raiding(game: Campaign, step: Raid) -> list[Unit]:
    """The targets of a raid. At Pearl Harbor the cruisers are left for the last round, since
    battleships need every round."""
    targets = step.targets(game)
    if not isinstance(step, HarborRaid) or step.round == game.board.rules.surprise.raid_rounds:
        return targets
    return [unit for unit in targets if unit.kind is not Kind.CRUISER] or targets


def _fleets(game: Campaign, worth: Worth, step: Attack) -> tuple[SimulatedSide, SimulatedSide, int]:
    """The attacker's fleet, the enemy's fleet, and the kind of action."""
    side, other = step.side, enemy(step.side)
    if isinstance(step, Raid):
        stake = worth.stake(game.board.areas[step.area], other)
        own = fleet_in(game, Fight(step.area), side, worth)
        return own, SimulatedSide(worth, _worth_raiding(game, step), stake), RAID
    assert isinstance(step, FightAttack)
    own, foe = fleet_in(game, step.fight, side, worth), fleet_in(game, step.fight, other, worth)
    if isinstance(step, DayAttack):
        harbor = harbor_targets(game, step.fight, side)
        foe.present = foe.present + [BattleUnit(worth, unit) for unit in harbor]
        return own, foe, BY_DAY
    if isinstance(step, NightAttack):
        foe.exposed = game.engagement.firing_carriers
        own.exposed = foe.exposed if side is ALLIES else None
        return own, foe, AT_NIGHT
    own.present = [] if own.submarine is None else [own.submarine]
    return own, foe, TORPEDO


def aim(game: Campaign, worth: Worth, step: Attack, actions: Actions) -> list[Action]:
    own, foe, action = _fleets(game, worth, step)
    picker = TargetPicker()
    picker.begin(own, foe, action)
    for attacker in own.present:
        for target in foe.present:
            if game.orders.get(attacker.unit.id) == target.unit.id:
                picker.aim_at(target, dice_of(attacker, own, action), has_bonus(attacker, action))
    free = [each for each in own.present if actions.targets("aim", each.unit.name)]
    guns, orders = count_guns(free, own, action), []
    for attacker in free:
        dice = dice_of(attacker, own, action)
        chosen = picker.pick(dice, has_bonus(attacker, action), guns) if dice else None
        if chosen is not None:
            guns -= 1
            order = Action("aim", attacker.unit.name, chosen.unit.name)
            orders += [order] if action == AT_NIGHT or actions.allows(order) else []
    return [*orders, DONE]


def expose(game: Campaign, worth: Worth, step: CarriersFire, actions: Actions) -> list[Action]:
    fleet = SimulatedSide(worth, game.fighters(step.fight, step.side), AreaStake())
    orders = [Action("expose", each.unit.name) for each in fleet.present if fleet.fires(each)]
    return [*[order for order in orders if actions.allows(order)], DONE]


def pursue(game: Campaign, worth: Worth, step: Pursue, actions: Actions) -> list[Action]:
    """Send every ship that can catch a group after it, if that pays, taking the richest group
    first. A carrier stays if a raid is worth more."""
    simulation = simulation_of(game, Fight(step.fight.area), worth)
    fleet = simulation.fleet(step.side)
    quarries = [(worth.force(game.fighters(g, enemy(step.side))), g) for g in step.groups(game)]
    quarries.sort(key=lambda pair: -pair[0].deck_worth - pair[0].screen_worth)
    ships, orders = free_to_pursue(fleet), []
    for quarry, group in quarries:
        name, raids = (
            group_name(group.group),
            fleet.stake.raid > quarry.deck_worth + quarry.screen_worth,
        )
        able = [
            ship
            for ship in ships
            if name in actions.targets("pursue", ship.unit.name)
            and not (raids and ship.unit.is_carrier)
        ]
        force = ForceSums()
        for ship in able:
            force.add(ship.now.force)
        if simulation.worth_pursuing(fleet, force, quarry):
            orders += [Action("pursue", ship.unit.name, name) for ship in able]
            ships = [ship for ship in ships if ship not in able]
    return [*orders, DONE]


def land(game: Campaign, worth: Worth, area: int, side: Side, actions: Actions) -> Action:
    """Land on the best enemy base. With none to take, garrison a base that the enemy's marines
    threaten."""
    simulation = simulation_of(game, Fight(area), worth)
    own, other = simulation.fleet(side), simulation.fleet(enemy(side))
    marines = offered(game.position, actions, "land")
    if not marines:
        return DONE
    beach = own.next_beach(other)
    if beach >= 0:
        return Action("land", marines[0].name, own.stake.beaches[beach].place.name)
    beach = other.next_beach(own) if other.force.marines else -1
    if beach >= 0:
        return Action("land", marines[0].name, other.stake.beaches[beach].place.name)
    return DONE


def next_area(game: Campaign, actions: Actions) -> Action:
    """Choose the next area. Japan's landings come first, to ground Allied air units elsewhere, and
    Allied landings last. Allied raids come before ships flee to the port, and Japan's
    afterwards."""

    def urgency(area: Area) -> int:
        total = 0
        for side in (JAPAN, ALLIES):
            units, sign = game.position.forces(area, side), 1 if side is JAPAN else -1
            port = any(p.is_port and game.position.holds(enemy(side), p) for p in area.places)
            if any(unit.is_marines for unit in units):
                total += sign * LANDING_URGENCY
            if port and any(unit.is_carrier for unit in units):
                total -= sign * RAID_URGENCY
        return total

    areas = [game.board.area_named[offer.unit] for offer in actions.offers]
    return Action("fight", max(areas, key=urgency).name)
