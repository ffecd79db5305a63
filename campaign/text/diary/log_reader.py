"""Reads a campaign's events into an entry for each turn."""

from campaign.rules import events as ev
from campaign.rules.control import points
from campaign.state.game import Campaign
from campaign.state.position import WITHDRAWN, Duty
from campaign.text.chart.events import LOST_TO, chart_line
from campaign.text.diary.battles import AreaBattle
from campaign.text.diary.luck import DAMAGE, LuckRecord
from campaign.text.diary.turns import TurnEntry
from tactical.core.battle_events import BattleBegins, BattleEnds
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, SIDES
from tactical.core.wording import does
from tactical.resolvers import resolver

# The events that a turn's entry quotes, besides losses outside battle.
NOTED = (ev.BaseInvaded, ev.LandingRepulsed, ev.PlaceIsolated, ev.UnitWithdrawn)
UNFINISHED = "It is still being fought."


class LogReader:
    """Builds `turns` and the `record` of luck. Give it only events that both sides see."""

    def __init__(self, start: Campaign) -> None:
        """`start` is the game as its save begins, which may be at any moment of the war."""
        position, board = start.position, start.board
        self.board, self.record = board, LuckRecord(board)
        date = board.rules.dates[start.turn - 1]
        first = TurnEntry(start.turn, date, list(position.holder), lead=position.score)
        first.sailed = {
            u: board.areas[position.at[u.id]] for u in board.units if position.at_sea(u)
        }
        if len(position.score_by_turn) == start.turn:
            first.points = {side: points(position, side) for side in SIDES}
        self.turns = [first]
        gone = [unit for unit in board.units if position.at[unit.id] == WITHDRAWN]
        self.withdrawn = {unit: min(unit.leaves or start.turn, start.turn) for unit in gone}
        self._at_sea = set(first.sailed)
        self._area = board.areas[position.fought[-1]].name if position.fought else ""
        self._light, self._raid = "", False
        self._ending = ""  # the area's ending so far, kept while a tactical battle is fought
        self._counted: set[str] = set()  # the actions of the present round
        if start.battle:
            self._begin_battle(start.battle.scenario().game)

    def read(self, event: Event) -> None:
        self._read_movement(event)
        self._read_fighting(event)
        self._read_control(event)
        if isinstance(event, NOTED) or (isinstance(event, ev.UnitLost) and event.cause in LOST_TO):
            line = chart_line(event)
            self._now.notes += [line.text] if line else []

    @property
    def _now(self) -> TurnEntry:
        return self.turns[-1]

    # Movement

    def _read_movement(self, event: Event) -> None:
        named = self.board.unit_named
        match event:
            case ev.TurnBegins(turn, date):
                self._begin_turn(turn, date)
            case ev.Sailed() | ev.HarborSortie():
                self._put_to_sea(event.units, event.area)
            case ev.GroupLocated(units=units, area=area) if area:
                self._put_to_sea(units, area)
            case ev.UnitPlaced(unit=unit, area=area):
                self._put_to_sea([unit], area)
            case ev.SpeedRolled():
                self.record.speed_roll(event)
                if not event.passed and event.duty is not Duty.PATROL:
                    self._now.sailed.pop(named[event.unit], None)
            case ev.UnitsReturned(units=units):
                self._at_sea.difference_update(named[name] for name in units)
            case ev.PlaceGarrisoned(unit=unit):
                self._at_sea.discard(named[unit])
            case ev.UnitWithdrawn(unit):
                self.withdrawn[named[unit]] = self._now.number

    def _begin_turn(self, number: int, date: str) -> None:
        entry = TurnEntry(number, date, list(self._now.holder))
        entry.lead, entry.luck = self._now.lead, self._now.luck
        for unit in self.board.units:
            if unit.arrives == number and unit.starts_at in self.board.area_coded:
                entry.sailed[unit] = self.board.area_coded[unit.starts_at]
        self.turns.append(entry)
        self._at_sea = set(entry.sailed)

    def _put_to_sea(self, names: list[str], area: str) -> None:
        units = [self.board.unit_named[name] for name in names]
        self._now.sailed |= dict.fromkeys(units, self.board.area_named[area])
        self._at_sea.update(units)

    # Fighting

    def _read_fighting(self, event: Event) -> None:
        match event:
            case ev.RoundOpens(area=area):
                self._begin_round(area.partition(",")[0], raid=False)  # less a pursuit's group
                self._add_units_in_area()
            case ev.RaidOpens(area=area):
                self._begin_round(area, raid=True)
            case ev.LightAgreed(light):
                self._light = light
            case ev.LightRolled(light=light):
                self._light = light
                self.record.light_rolled(event)
            case ev.AttackRolled():
                self._attack(event)
            case BattleBegins(game=game):
                self._begin_battle(game)
            case BattleEnds(units=outcomes):
                self._battle.ending = self._ending
                for outcome in outcomes:
                    self._battle.counters_lost[outcome.side] += outcome.aircraft_lost
            case ev.UnitDamaged(unit=name, state=state):
                self._battle.harm[self.board.unit_named[name]] = state
            case ev.UnitLost(unit=name, cause=cause) if cause not in LOST_TO:
                unit = self.board.unit_named[name]
                self._battle.harm[unit] = "sunk" if unit.is_ship else "destroyed"
            case ev.SideRetreated(side, area):
                for battle in self._now.battles:
                    if battle.area == area:
                        battle.ending = f"{does(side, 'retreat')}."

    @property
    def _battle(self) -> AreaBattle:
        """The battle in the area now being fought, which is added if it is new."""
        battles = self._now.battles
        if not (here := [battle for battle in battles if battle.area == self._area]):
            battles.append(AreaBattle(self._area))
        return (here or battles)[-1]

    def _begin_round(self, area: str, raid: bool) -> None:
        self._area, self._light, self._raid, self._counted = area, "", raid, set()

    def _add_units_in_area(self) -> None:
        self._battle.join([u for u, at in self._now.sailed.items() if at.name == self._area])

    def _attack(self, event: ev.AttackRolled) -> None:
        unit, target = self.board.unit_named[event.unit], self.board.unit_named[event.target]
        if unit.is_submarine:
            self._area, self._counted = self._now.sailed[unit].name, set()
            action = "submarine attack"
        elif self._raid:
            action = "air raid"
        elif unit.airstrike and self._light != "night" and "night action" not in self._counted:
            action = "day action"
        else:
            action = "night action"
        if action not in self._counted:
            self._battle.actions[action] += 1
            self._counted.add(action)
        self._battle.join([unit, target])
        self.record.attack(event, target in self._at_sea, self._raid and not unit.is_submarine)
        damage = {side: kinds[DAMAGE] for side, kinds in self.record.luck.items()}
        self._now.luck = {side: luck.got - luck.expected for side, luck in damage.items()}

    def _begin_battle(self, game: str) -> None:
        self._add_units_in_area()
        self._battle.actions[resolver(game).noun] += 1
        self._ending, self._battle.ending = self._battle.ending, UNFINISHED

    # Control

    def _read_control(self, event: Event) -> None:
        match event:
            case ev.BaseInvaded() | ev.PlaceIsolated():
                self._now.holder[self.board.place_named[event.place].id] = event.side
            case ev.FlagChanged(area, side):
                self._now.holder[self.board.area_named[area].id] = side
                self._now.taken.setdefault(side, []).append(area)
            case ev.TurnScored():
                self._now.points = {JAPAN: event.japan, ALLIES: event.allies}
                self._now.lead = event.score
