"""Campaign rule 8: the surprise attacks of turn 1."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.battles import battle_steps, open_area
from campaign.rules.day import DayAction
from campaign.rules.daylight import DayOrNight
from campaign.rules.events import GroupLocated, HarborSortie, SideRetreated, SweepSailed
from campaign.rules.movement import not_ready
from campaign.rules.ports import to_port
from campaign.rules.raids import Raid, in_harbor
from campaign.rules.retreat import RETREAT, STAY, Retreat, break_off
from campaign.rules.rounds import open_round
from campaign.rules.submarines import submarine_attacks
from campaign.state.board import Area, Board, Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.steps import Orders, Question, Reason, Step
from tactical.core.topics import Topic


def hawaii(board: Board) -> Area:
    return board.area_coded[board.rules.surprise.strike_area]


def started_in(game: Campaign, area: Area) -> list[Unit]:
    """The Allied units that began the game in the area, and are still there."""
    return [unit for unit in game.position.forces(area, ALLIES) if unit.starts_at == area.code]


@dataclass(frozen=True)
class StrikeForce(Orders):
    def topic(self) -> Topic:
        return Topic.STRIKE_FORCE

    def rule(self) -> str:
        return "campaign rule 8"

    def prompt(self, game: Campaign) -> str:
        surprise = game.board.rules.surprise
        speed = surprise.strike_speed
        return f"Pick the ships, of speed {speed} or more, that strike {surprise.harbor}."

    def offers(self, game: Campaign) -> list[Offer]:
        area = (hawaii(game.board).name,)
        return [
            Offer("sweep", unit.name, area)
            for unit in game.position.ready(self.side)
            if unit.is_ship and unit.speed >= game.board.rules.surprise.strike_speed
        ]

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        game.position.put(game.board.unit_named[action.unit], hawaii(game.board), Duty.SWEEP)

    def close(self, game: Campaign) -> None:
        area = hawaii(game.board)
        if names := [unit.name for unit in game.position.forces(area, self.side)]:
            game.announce(SweepSailed(self.side, names, area.name))

    def refusal(self, game: Campaign, action: Action) -> Reason:
        unit = game.board.unit_named.get(action.unit)
        if unit is None or unit.side is not self.side:
            return ""
        if action.verb != "sweep" or action.target not in ("", hawaii(game.board).name):
            return 'this step only picks the strike force; other moves come after "done"'
        speed = game.board.rules.surprise.strike_speed
        return not_ready(game.position, unit) or f"only ships of speed {speed} or more may go"


@dataclass(frozen=True)
class PearlHarbor(Step):
    def run(self, game: Campaign) -> None:
        area = hawaii(game.board)
        open_area(game, area)
        fight = Fight(area.id, over_harbor=True)
        rounds = range(1, game.board.rules.surprise.raid_rounds + 1)
        game.then(
            *[HarborRaid(JAPAN, area.id, number) for number in rounds],
            LocateGroups(),
            Sortie(),
            *submarine_attacks(fight),
            Retreat(ALLIES, fight),
            StayOffHawaii(JAPAN, fight),
        )


@dataclass(frozen=True)
class HarborRaid(Raid):
    def topic(self) -> Topic:
        return Topic.HARBOR_RAID

    def rule(self) -> str:
        return "campaign rule 8"

    def prompt(self, game: Campaign) -> str:
        harbor = game.board.rules.surprise.harbor
        return f"The raid on {harbor}, round {self.round}: give each carrier a target."

    def targets(self, game: Campaign) -> list[Unit]:
        return in_harbor(game) + started_in(game, game.board.areas[self.area])


@dataclass(frozen=True)
class LocateGroups(Step):
    """A die says where each group of American carriers was that morning."""

    def run(self, game: Campaign) -> None:
        board, surprise = game.board, game.board.rules.surprise
        for group in surprise.groups:
            ships = [unit for unit in board.units if unit.starts_at == group]
            roll, where = game.dice.d6(), ""
            for ship in ships:
                if roll <= len(surprise.group_areas):
                    area = board.area_coded[surprise.group_areas[roll - 1]]
                    game.position.put(ship, area, Duty.SWEEP)
                    where = area.name
                else:
                    game.position.due[ship.id] = game.turn + 1
            game.announce(GroupLocated([ship.name for ship in ships], roll, where))


@dataclass(frozen=True)
class Sortie(Step):
    """The units in the harbor that can still sail put to sea."""

    def run(self, game: Campaign) -> None:
        area = hawaii(game.board)
        able = [unit for unit in in_harbor(game) if not game.position.bottomed(unit)]
        for unit in able:
            game.position.put(unit, area, Duty.PATROL if unit.is_air else Duty.SWEEP)
        if able:
            game.announce(HarborSortie([unit.name for unit in able], area.name))


@dataclass(frozen=True)
class StayOffHawaii(Question):
    """Japan may stay for a few more rounds. Whenever it leaves, it leaves unpursued."""

    fight: Fight

    def topic(self) -> Topic:
        return Topic.STAY_OFF_HAWAII

    def rule(self) -> str:
        return "campaign rule 8"

    def prompt(self, game: Campaign) -> str:
        left = game.board.rules.surprise.extra_rounds - self.fight.round + 1
        return f"Stay off Hawaii for another round ({left} left), or retreat unpursued?"

    def offers(self, game: Campaign) -> list[Offer]:
        if not game.fighters(self.fight, JAPAN):
            return []
        has_targets = game.contested(self.fight) or bool(in_harbor(game))
        if has_targets and self.fight.round <= game.board.rules.surprise.extra_rounds:
            return [STAY, RETREAT]
        return [RETREAT]

    def take(self, game: Campaign, action: Action) -> None:
        fight = self.fight
        if action.verb == "retreat":
            break_off(game, game.fighters(fight, JAPAN))
            game.announce(SideRetreated(JAPAN, game.board.areas[fight.area].name))
            game.then(to_port(JAPAN))
            return
        game.then(HawaiiRound(fight), StayOffHawaii(JAPAN, fight.next_round()))
        if fight.round > 1:
            game.then(Retreat(ALLIES, fight))


@dataclass(frozen=True)
class HawaiiRound(Step):
    """One more round off Hawaii. With no Allied units at sea, it is a day attack on the harbor."""

    fight: Fight

    def run(self, game: Campaign) -> None:
        fight = self.fight
        open_round(game, fight)
        action = DayOrNight(JAPAN, fight) if game.contested(fight) else DayAction(fight)
        game.then(action, *submarine_attacks(fight))


@dataclass(frozen=True)
class Indonesia(Step):
    """Japan's air units attack with no return fire. An ordinary battle follows, so the Allies
    cannot retreat until its first round is over."""

    def run(self, game: Campaign) -> None:
        surprise = game.board.rules.surprise
        area = game.board.area_coded[surprise.second_area]
        open_area(game, area)
        rounds = range(1, surprise.second_area_rounds + 1)
        game.then(*[SurpriseAttack(JAPAN, area.id, n) for n in rounds], *battle_steps(area.id))


@dataclass(frozen=True)
class SurpriseAttack(Raid):
    def topic(self) -> Topic:
        return Topic.SURPRISE_ATTACK

    def rule(self) -> str:
        return "campaign rule 8"

    def prompt(self, game: Campaign) -> str:
        area = game.board.areas[self.area].name
        return f"Surprise in {area}, round {self.round}: give each air unit a target."

    def attackers(self, game: Campaign) -> list[Unit]:
        units = game.position.forces(game.board.areas[self.area], self.side)
        return [unit for unit in units if unit.is_air]

    def targets(self, game: Campaign) -> list[Unit]:
        return started_in(game, game.board.areas[self.area])
