"""Cuts events into beats. It draws on events alone, and runs no rule."""

from dataclasses import replace

from campaign.session.views import Views
from campaign.state.game import Campaign, battle_of
from campaign.state.position import SUNK, Duty, Position
from campaign.text.chart.events import chart_line
from campaign.window.play.animations import Animation, InBattle, OnChart, Report, Trail, Volley
from campaign.window.play.battle_screen import BattleScreens
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.record import clone
from tactical.core.sides import Side
from tactical.resolvers import resolver_of

VOYAGES = ("patrol", "sweep", "move", "placed", "located", "sortie")
RESULTS = ("damaged", "lost", "disabled")
BANNERS = ("scored", "invaded", "isolated", "repulsed")
SECONDS = {"voyage": 0.7, "banner": 1.6, "shot": 0.12, "volley": 1.5, "longest volley": 3.4}
REPORT_SECONDS = 3.5


class AnimationBuilder:
    """It remembers the action under way, since each side's dice may come in a lot of their own."""

    def __init__(self) -> None:
        self._title = self._light = ""
        self._shots: list[Event] = []
        self._battle_screens = BattleScreens()

    def cut(
        self,
        earlier: Views,
        events: list[Event],
        later: Views,
        side: Side,
        viewer: Side | None,
        watching: bool,
    ) -> list[Animation]:
        before, after = earlier[side], later[side]
        position = clone(before.position) if isinstance(before, Campaign) else None
        was, now = battle_of(before), battle_of(after)
        animations: list[Animation] = []
        for event in events:
            last = animations[-1] if animations else None
            if position is not None and chart_line(event):
                animation = self._cut_chart(event, position, last)
            elif position is not None and event.kind == "battle_ends":
                notable = was is not None and (watching or resolver_of(was).is_duel(was))
                animation = Report(event.facts, notable and bool(viewer), seconds=REPORT_SECONDS)
            else:
                animation = self._cut_battle(event, was if watching else None, viewer, last)
            animation.game = before
            animation.events.append(event)
            animations += [] if animation is last else [animation]
        if watching and was and now and was.scenario() == now.scenario():
            seen = [event for event in events if event.visible_to(viewer)]
            closing = self._battle_screens.of(now).after(was, now, seen, viewer)
            animations += [replace(animation, game=after) for animation in closing]
        for animation in animations:
            animation.views = earlier, later
        return animations

    def _cut_chart(self, event: Event, position: Position, last: Animation | None) -> Animation:
        kind = event.kind
        if kind == "attack":
            return self._cut_attack(event, position, last)
        if kind in ("round", "raid", "light_agreed", "light_rolled", *RESULTS):
            self._shots = []
        if kind in ("round", "raid"):
            self._title, self._light = _words(event), ""
        elif kind.startswith("light_"):
            self._light = _words(event)
        trails = follow(position, event)
        if kind in RESULTS and isinstance(last, Volley | Report):
            return last
        if kind in BANNERS:
            return OnChart(clone(position), banner=_words(event), seconds=SECONDS["banner"])
        if not isinstance(last, OnChart):
            last = OnChart(position)
        if not last.banner:
            last.position = clone(position)
        last.trails += trails
        last.seconds = max(last.seconds, SECONDS["voyage"] if trails else 0)
        return last

    def _cut_attack(self, event: Event, position: Position, last: Animation | None) -> Volley:
        attacker = position.board.unit_named[event.facts["unit"]]
        area = position.location(attacker)
        if attacker.is_submarine:
            self._shots, self._title, self._light = [], f"{area.name}: a submarine attacks", ""
        if any(shot.facts["unit"] == attacker.name for shot in self._shots):
            self._shots = []
        if not isinstance(last, Volley) or not self._shots:
            title = self._title if area.name in self._title else area.name
            last = Volley(clone(position), area.id, title, self._light, list(self._shots))
        self._shots.append(event)
        seconds = SECONDS["volley"] + SECONDS["shot"] * len(self._shots)
        last.seconds = min(seconds, SECONDS["longest volley"])
        return last

    def _cut_battle(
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
    board, kind, facts = position.board, event.kind, event.facts
    names = facts.get("units") or ([facts["unit"]] if "unit" in facts else [])
    units = [board.unit_named[name] for name in names]
    trails = []
    if kind in VOYAGES and facts["area"]:
        area = board.area_named[facts["area"]]
        for unit in units:
            if position.in_port(unit) and kind != "sortie":
                origin = area.id if unit.is_air or unit.is_submarine else position.at[unit.id]
                trails.append(Trail(unit.side, origin, area.id, kind))
            position.put(unit, area, Duty.PATROL if kind == "patrol" or unit.is_air else Duty.SWEEP)
    elif kind in ("returned", "arrived", "garrisoned"):
        for unit in units:
            position.put(unit, board.place_named[facts["place"]], Duty.RESTING)
    elif kind == "damaged":
        position.damage[units[0].id] = facts["damage"]
    elif kind in ("lost", "withdrawn", "invaded", "repulsed"):
        position.at[units[0].id] = SUNK
    if kind in ("flag", "invaded", "isolated"):
        held = (
            board.area_named[facts["area"]] if kind == "flag" else board.place_named[facts["place"]]
        )
        position.holder[held.id] = Side(facts["side"]) if facts["side"] else None
    return list(dict.fromkeys(trails))
