"""Groups events into animations, without running any rule."""

from dataclasses import replace

from campaign.rules import events
from campaign.session.views import Views
from campaign.state.board import Area
from campaign.state.game import Campaign, battle_of
from campaign.state.position import SUNK, Duty, Position
from campaign.text.chart.events import chart_line
from campaign.window.play.animations import Animation, InBattle, OnChart, Report, Trail, Volley
from campaign.window.play.battle_screen import BattleScreens
from tactical.core.battle_events import BattleEnds
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.record import clone
from tactical.core.sides import Side
from tactical.resolvers import resolver_of

RESULTS = (events.UnitDamaged, events.UnitLost, events.UnitDisabled)
BANNERS = (events.TurnScored, events.BaseInvaded, events.PlaceIsolated, events.LandingRepulsed)
SECONDS = {"voyage": 0.7, "banner": 1.6, "shot": 0.12, "volley": 1.5, "longest volley": 3.4}
REPORT_SECONDS = 3.5


class AnimationBuilder:
    """Remembers the action under way, since each side's dice may come in a separate change."""

    def __init__(self) -> None:
        self._title = self._light = ""
        self._shots: list[events.AttackRolled] = []
        self._battle_screens = BattleScreens()

    def build(
        self,
        earlier: Views,
        happened: list[Event],
        later: Views,
        side: Side,
        viewer: Side | None,
        watching: bool,
    ) -> list[Animation]:
        before, after = earlier[side], later[side]
        position = clone(before.position) if isinstance(before, Campaign) else None
        was, now = battle_of(before), battle_of(after)
        animations: list[Animation] = []
        for event in happened:
            last = animations[-1] if animations else None
            if position is not None and chart_line(event):
                animation = self._chart_animation(event, position, last)
            elif position is not None and isinstance(event, BattleEnds):
                notable = was is not None and (watching or resolver_of(was).is_duel(was))
                animation = Report(event.outcome, notable and bool(viewer), seconds=REPORT_SECONDS)
            else:
                animation = self._battle_animation(event, was if watching else None, viewer, last)
            animation.game = before
            animation.events.append(event)
            animations += [] if animation is last else [animation]
        if watching and was and now and was.scenario() == now.scenario():
            seen = [event for event in happened if event.visible_to(viewer)]
            closing = self._battle_screens.of(now).after(was, now, seen, viewer)
            animations += [replace(animation, game=after) for animation in closing]
        for animation in animations:
            animation.views = earlier, later
        return animations

    def _chart_animation(
        self, event: Event, position: Position, last: Animation | None
    ) -> Animation:
        match event:
            case events.AttackRolled():
                return self._attack_animation(event, position, last)
            case events.RoundOpens() | events.RaidOpens():
                self._shots, self._title, self._light = [], _words(event), ""
            case events.LightAgreed() | events.LightRolled():
                self._shots, self._light = [], _words(event)
            case events.UnitDamaged() | events.UnitLost() | events.UnitDisabled():
                self._shots = []
        trails = follow(position, event)
        if isinstance(event, RESULTS) and isinstance(last, Volley | Report):
            return last
        if isinstance(event, BANNERS):
            return OnChart(clone(position), banner=_words(event), seconds=SECONDS["banner"])
        if not isinstance(last, OnChart):
            last = OnChart(position)
        if not last.banner:
            last.position = clone(position)
        last.trails += trails
        last.seconds = max(last.seconds, SECONDS["voyage"] if trails else 0)
        return last

    def _attack_animation(
        self, event: events.AttackRolled, position: Position, last: Animation | None
    ) -> Volley:
        attacker = position.board.unit_named[event.unit]
        area = position.location(attacker)
        if attacker.is_submarine:
            self._shots, self._title, self._light = [], f"{area.name}: a submarine attacks", ""
        if any(shot.unit == attacker.name for shot in self._shots):
            self._shots = []
        if not isinstance(last, Volley) or not self._shots:
            title = self._title if area.name in self._title else area.name
            last = Volley(clone(position), area.id, title, self._light, list(self._shots))
        self._shots.append(event)
        seconds = SECONDS["volley"] + SECONDS["shot"] * len(self._shots)
        last.seconds = min(seconds, SECONDS["longest volley"])
        return last

    def _battle_animation(
        self, event: Event, watched: Battle | None, viewer: Side | None, last: Animation | None
    ) -> Animation:
        seen = viewer is None or event.visible_to(viewer)  # even a pause would tell of a secret
        animation = (
            self._battle_screens.of(watched).animation_for(event, watched, last)
            if watched and seen
            else None
        )
        goes_on = type(last) is Animation or isinstance(last, InBattle)
        return animation or (last if last and goes_on else Animation())


def _words(event: Event) -> str:
    said = chart_line(event)
    return said.text if said else ""


def follow(position: Position, event: Event) -> list[Trail]:
    """Moves the counters as an event says that they moved, and returns the voyages among them."""
    board, unit_named = position.board, position.board.unit_named
    match event:
        case events.Sailed(units=names) | events.GroupLocated(units=names) if event.area:
            return _sail(position, names, board.area_named[event.area], type(event))
        case events.UnitPlaced():
            return _sail(position, [event.unit], board.area_named[event.area], type(event))
        case events.HarborSortie():
            _sail(position, event.units, board.area_named[event.area], type(event))
        case events.UnitsReturned() | events.UnitsArrived():
            for name in event.units:
                position.put(unit_named[name], board.place_named[event.place], Duty.RESTING)
        case events.PlaceGarrisoned():
            position.put(unit_named[event.unit], board.place_named[event.place], Duty.RESTING)
        case events.UnitDamaged():
            position.damage[unit_named[event.unit].id] = event.damage
        case events.UnitLost() | events.UnitWithdrawn() | events.LandingRepulsed():
            position.at[unit_named[event.unit].id] = SUNK
        case events.BaseInvaded():
            position.at[unit_named[event.unit].id] = SUNK
            position.holder[board.place_named[event.place].id] = event.side
        case events.PlaceIsolated():
            position.holder[board.place_named[event.place].id] = event.side
        case events.FlagChanged():
            position.holder[board.area_named[event.area].id] = event.side
    return []


def _sail(position: Position, names: list[str], area: Area, kind: type[Event]) -> list[Trail]:
    """Puts units in an area, and returns a trail from each port that any of them left."""
    trails = []
    for unit in (position.board.unit_named[name] for name in names):
        if position.in_port(unit):
            origin = area.id if unit.is_air or unit.is_submarine else position.at[unit.id]
            trails.append(Trail(unit.side, origin, area.id, kind))
        patrols = kind is events.PatrolSailed or unit.is_air
        position.put(unit, area, Duty.PATROL if patrols else Duty.SWEEP)
    return list(dict.fromkeys(trails))
