"""One area's battle, fought over and over with the rules' dice, and with no orders or log.

The tests play it beside the real steps, die for die.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.estimate import AreaEstimate, prefers_day
from campaign.ai.odds.fleet import FIGHTING, GONE, BattleUnit, SimulatedSide
from campaign.ai.odds.flown import FlownAllowance
from campaign.ai.odds.force import NOBODY, ForceSums
from campaign.ai.odds.targets import (
    AT_NIGHT,
    BY_DAY,
    TORPEDO,
    TargetPicker,
    count_guns,
    dice_of,
    has_bonus,
)
from campaign.ai.odds.worth import Worth, daylight_stake
from campaign.ai.schema import opponents
from campaign.rules.daylight import light_of, modifier
from campaign.rules.routes import speed_roll
from campaign.rules.salvo import Salvo
from campaign.state.board import Area
from campaign.state.fight import MAIN_BODY, Fight
from campaign.state.game import Campaign
from tactical.core.dice import Dice, seeded
from tactical.core.sides import ALLIES, JAPAN, Side, enemy

if TYPE_CHECKING:
    from mypy_extensions import i64

PURSUIT_PERCENT: Final = 25  # the cost of a retreat, as a percentage of a battle's losses


class Simulation:
    def __init__(
        self, worth: Worth, area: Area, japan: SimulatedSide, allies: SimulatedSide
    ) -> None:
        position = worth.position
        self.japan = japan
        self.allies = allies
        self.estimate = AreaEstimate(japan.stake, allies.stake)
        self.chase = AreaEstimate(
            daylight_stake(position, area, JAPAN), daylight_stake(position, area, ALLIES)
        )
        self.dice: Dice = seeded(0)
        self.salvo = Salvo(position.board.rules)
        self.picker = TargetPicker()
        self._modifiers = [
            modifier(position, area, side, day) for side in (JAPAN, ALLIES) for day in (False, True)
        ]
        self.most_rounds: i64 = position.board.rules.most_rounds
        self.light = ""  # "day" or "night", to have no other action
        self.retreats = True
        self.pursuits = True
        self.flown = worth.flown
        self.allowance = FlownAllowance(opponents().resolver)
        # The choices already made, if the simulation starts in the middle of a round:
        self.wishes: dict[Side, str] = {}
        self.answer = ""  # "stay" or "retreat"
        self.asked: Side = JAPAN
        self.fleeing: SimulatedSide | None = None

    def fleet(self, side: Side) -> SimulatedSide:
        return self.japan if side is JAPAN else self.allies

    def other(self, fleet: SimulatedSide) -> SimulatedSide:
        return self.allies if fleet is self.japan else self.japan

    def contested(self) -> bool:
        return len(self.japan.present) > 0 and len(self.allies.present) > 0

    # The sequence of a battle

    def fight(self) -> None:
        self._arrive(self.japan)
        self._arrive(self.allies)
        if self.fleeing is not None:
            self._round(bool(self.wishes))
            self._pursue(self.fleeing)
            return
        rounds: i64 = 0
        if self.answer:
            self._after_round(self.answer)
        while rounds < self.most_rounds and self.contested() and not self._harmless():
            self._round(rounds == 0 and bool(self.wishes))
            rounds += 1
            if rounds < self.most_rounds:
                self._after_round("")
        if rounds == 0 and not self.answer:
            self._submarines()
        self._landings()

    def _arrive(self, fleet: SimulatedSide) -> None:
        fleet.reset()
        late = False
        for ship in fleet.all:
            if ship.must_roll and speed_roll(ship.now.speed, self.dice) >= ship.now.speed:
                ship.fate, ship.patrols, late = FIGHTING if ship.patrols else GONE, False, True
        if late:
            fleet.recount(fleet.all)

    def _harmless(self) -> bool:
        return not _can_harm(self.japan, self.allies) and not _can_harm(self.allies, self.japan)

    def _round(self, as_wished: bool) -> None:
        light = self.light or self._settle_light(as_wished)
        if light != "night":
            self._action(BY_DAY)
        if light != "day" and self.japan.afloat() and self.allies.afloat():
            self._action(AT_NIGHT)
        self._submarines()

    def wish(self, side: Side) -> str:
        by_day = prefers_day(self.fleet(side).force, self.fleet(enemy(side)).force)
        return "day" if by_day else "night"

    def _settle_light(self, as_wished: bool) -> str:
        japan, allies = self.wish(JAPAN), self.wish(ALLIES)
        if as_wished:
            japan, allies = self.wishes.get(JAPAN, japan), self.wishes.get(ALLIES, allies)
        if japan == allies:
            return japan
        by_day = japan == "day"
        japanese = self.dice.d6() + self._modifiers[1 if by_day else 0]
        allied = self.dice.d6() + self._modifiers[2 if by_day else 3]
        return light_of(japanese, allied) if by_day else light_of(allied, japanese)

    def _action(self, action: i64) -> None:
        japan, allies = self.japan, self.allies
        flown = self.flown and action == BY_DAY
        flown = flown and japan.force.deck_fire + allies.force.deck_fire > 0
        self._attack(japan.present, japan, action, flown)
        self._attack(allies.present, allies, action, flown)
        japan.apply_results()
        allies.apply_results()

    def _attack(
        self, attackers: list[BattleUnit], fleet: SimulatedSide, action: i64, flown: bool
    ) -> None:
        guns = count_guns(attackers, fleet, action)
        if guns == 0:
            return
        picker, salvo, foe = self.picker, self.salvo, self.other(fleet)
        picker.patrol_percent = self.allowance.patrol_appeal if flown else 100
        picker.begin(fleet, foe, action)
        for attacker in attackers:
            dice, bonus = dice_of(attacker, fleet, action), has_bonus(attacker, action)
            target = picker.pick(dice, bonus, guns) if dice else None
            if target is not None:
                guns -= 1
                if flown:
                    percent = self.allowance.percent(
                        attacker.unit, target.unit, fleet.force, foe.force
                    )
                    dice = (dice * percent + self.dice.roll(100) - 1) // 100
                salvo.throw(self.dice, dice, salvo.bonus(bonus, target.unit), target.unit, True)
                target.hits += salvo.damage
                target.disabled = target.disabled or salvo.disabled

    def _submarines(self) -> None:
        self._torpedo(self.japan)
        self._torpedo(self.allies)

    def _torpedo(self, fleet: SimulatedSide) -> None:
        boat = fleet.submarine
        if boat is not None and fleet.has_shot and self.other(fleet).afloat():
            fleet.has_shot = False
            self._attack([boat], fleet, TORPEDO, False)
            self.other(fleet).apply_results()

    def _after_round(self, answer: str) -> None:
        if self.retreats:
            self._may_retreat(JAPAN, "stay" if answer and self.asked is ALLIES else answer)
            self._may_retreat(ALLIES, answer if self.asked is ALLIES else "")
        self._landings()

    # Retreat and pursuit

    def would_stay(self, side: Side) -> bool:
        """Whether the battle looks better to the side than giving up the area. Marines stay to
        land."""
        own, other = self.fleet(side), self.fleet(enemy(side))
        estimate = self.estimate
        staying = estimate.value(self.japan.force, self.allies.force)
        losses = (estimate.japan if side is JAPAN else estimate.allies).loses
        if side is JAPAN:
            gain = staying - estimate.value(NOBODY, other.force)
        else:
            gain = estimate.value(other.force, NOBODY) - staying
        beach = own.next_beach(other) if own.force.marines else -1
        gain += own.stake.beaches[beach].prize // 2 if beach >= 0 else 0
        return gain + losses * PURSUIT_PERCENT // 100 >= 0

    def _may_retreat(self, side: Side, answer: str) -> None:
        if not self.contested() or answer == "stay" or (not answer and self.would_stay(side)):
            return
        fleet = self.fleet(side)
        if self.pursuits:
            fleet.leave([each for each in fleet.present if each.unit.is_air])
            self._pursue(fleet)
        fleet.leave(fleet.present)

    def _pursue(self, fleeing: SimulatedSide) -> None:
        """The fast ships escape, and the slow ones are pursued for as long as that pays."""
        hunters = self.other(fleeing)
        hunters.recount(free_to_pursue(hunters))
        for _ in range(self.most_rounds):
            fleeing.leave(outrunning(fleeing, hunters))
            if not self.contested():
                break
            slowest = min([each.now.speed for each in fleeing.present])
            hunters.recount([each for each in hunters.present if each.now.speed >= slowest])
            if not self.worth_pursuing(hunters, hunters.force, fleeing.force):
                break
            self._round(False)
        fleeing.leave(fleeing.present)
        hunters.recount(hunters.all)

    def worth_pursuing(self, hunters: SimulatedSide, force: ForceSums, quarry: ForceSums) -> bool:
        if force.strike() + force.gunfire == 0:
            return False
        if hunters is self.japan:
            return self.chase.value(force, quarry) > 0
        return self.chase.value(quarry, force) < 0

    # Landings

    def _landings(self) -> None:
        self._land(self.japan)
        self._land(self.allies)

    def _land(self, fleet: SimulatedSide) -> None:
        defender = self.other(fleet)
        while fleet.force.marines:
            beach = fleet.next_beach(defender)
            if beach < 0:
                return
            fleet.leave([each for each in fleet.present if each.unit.is_marines][:1])
            fleet.landed[beach] += 1
            fleet.airfields_taken += 1 if fleet.taken(beach) else 0
            if fleet.airfields_taken == fleet.stake.enemy_airfields:
                defender.leave([each for each in defender.present if each.unit.is_air])


def _can_harm(fleet: SimulatedSide, other: SimulatedSide) -> bool:
    if fleet.force.strike():
        return True
    return other.afloat() and any(each.now.gunnery for each in fleet.present)


def free_to_pursue(fleet: SimulatedSide) -> list[BattleUnit]:
    """The ships that can fight, less one to keep the flag if no air unit does."""
    ships = [each for each in fleet.present if each.unit.is_ship]
    patrollers = [ship for ship in ships if ship.patrols and fleet.force.aloft == 0]
    guard = patrollers[-1] if patrollers else None
    return [s for s in ships if s is not guard and s.now.force.strike() + s.now.force.gunfire > 0]


def outrunning(fleeing: SimulatedSide, hunters: SimulatedSide) -> list[BattleUnit]:
    """The fleeing ships that are faster than any heavy ship that could follow."""
    heavy = [ship for ship in hunters.present if ship.now.gunnery > 1 or ship.now.airstrike]
    danger = max([0] + [ship.now.speed for ship in heavy or hunters.present])
    return [each for each in fleeing.present if each.now.speed > danger]


def fleet_in(game: Campaign, fight: Fight, side: Side, worth: Worth) -> SimulatedSide:
    position, area = game.position, game.board.areas[fight.area]
    main = fight.group == MAIN_BODY
    stake = worth.stake(area, side) if main else daylight_stake(position, area, side)
    fleet = SimulatedSide(worth, game.fighters(fight, side), stake)
    for unit in position.units_at(area, side):
        if unit.is_submarine:
            fleet.submarine = BattleUnit(worth, unit)
    return fleet


def simulation_of(game: Campaign, fight: Fight, worth: Worth) -> Simulation:
    """A simulation that starts from a battle or pursuit as it stands."""
    japan, allies = fleet_in(game, fight, JAPAN, worth), fleet_in(game, fight, ALLIES, worth)
    simulation = Simulation(worth, game.board.areas[fight.area], japan, allies)
    if fight.group != MAIN_BODY and game.engagement.retreated is not None:
        simulation.fleeing = simulation.fleet(game.engagement.retreated)
    if fight.over_harbor:
        simulation.most_rounds = game.board.rules.surprise.extra_rounds - fight.round + 1
        simulation.pursuits = False
    return simulation
