"""The combat box: who is in it, who aims at whom, and each shot as it is fired."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from campaign.text.convoy import combat, odds
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import RIGHT, Canvas, Point, Rect, between, fitted, measure
from campaign.window.convoy import rolls, tips
from campaign.window.convoy.cards import BoxCard, card_rows, draw_card, lay_out
from campaign.window.convoy.combat_state import CombatState
from campaign.window.convoy.order_input import pick
from campaign.window.play.animations import RESULTS_SHOW
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    HEADING,
    NIGHT,
    PANEL,
    PAPER,
    QUIET,
    SMALL,
    TEXT,
    TINY,
    TINY_BOLD,
    WHITE,
    faded,
    mixed,
    rgb,
)
from campaign.window.underlay import underlay
from tactical.convoy import events as ev
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE
from tactical.convoy.rules.surface import MANOEUVRES
from tactical.convoy.shots import ConvoyShot, in_action
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

HEAD, FOOT = 62, 178
MOST_ARROWS = 6  # with more, each target shows only how many aim at her
WATER = (rgb(0x16344F), rgb(0x132D46))
UNDER_WATER = rgb(0x0C2033)
SLIDE = 0.4  # the part of an animation in which cards move to their new rows
DEPTH_CHARGES = 5


class CombatBoxView:
    def __init__(self) -> None:
        self._draft: DraftOrders | None = None
        self._shot = lru_cache(maxsize=None)(self._weigh)
        self._places: dict[str, Rect] = {}
        self._known: ConvoyOperation | None = None

    def draw(
        self,
        view: Rect,
        side: Side,
        fight: CombatState,
        draft: DraftOrders | None = None,
        coming: tuple[CombatState, Sequence[Event], float] | None = None,
    ) -> None:
        """Draws a combat. During an animation, `coming` is the combat after the events being shown,
        those events, and their progress."""
        if draft is not self._draft:
            self._shot.cache_clear()
        self._draft, self._known = draft, fight.known
        after, events, progress = coming or (fight, (), 1)
        shown, canvas = after if progress >= RESULTS_SHOW else fight, Canvas()
        underlay.put(view, PANEL)
        head, rest = view.cut_top(HEAD)
        scene, foot = rest.cut_top(rest.height - FOOT)
        _heading(canvas, head.inset(16, 0), after, side)
        cards = self._arrange(canvas, scene, side, fight, after, progress)
        aims, notes = self._orders(fight, side) if draft else ({}, shown.manoeuvres)
        weighed = self._weighed(aims)
        crowded = len(aims) > MOST_ARROWS
        if crowded:
            notes = {
                name: f"\N{MULTIPLICATION SIGN}{n}" for name, n in Counter(aims.values()).items()
            }
        for card in cards:
            self._card(canvas, card, shown, notes.get(card.name, ""), weighed)
        for firer, target in aims.items():
            chosen = weighed is not None and weighed.unit == firer
            pointed = any(pointer.is_over(f"card: {name}") for name in (firer, target))
            if crowded and not (chosen or pointed):
                continue
            aimed = weighed.target if weighed and chosen else target
            ends = self._edge(firer, aimed), self._edge(aimed, firer)
            canvas.arrow(list(ends), faded(GOLD, 1 if chosen else 0.6), 2 if chosen else 1)
        for number, event in enumerate(events):
            self._effect(canvas, event, progress, number)
        shot = self._shot(weighed.unit, weighed.target) if weighed else None
        deciding = rolls.OpenDecision(side, draft, weighed, shot) if draft else None
        rolls.panels(foot.inset(10, 8), after, events if progress < RESULTS_SHOW else (), deciding)

    def _arrange(
        self,
        canvas: Canvas,
        scene: Rect,
        side: Side,
        was: CombatState,
        now: CombatState,
        progress: float,
    ) -> list[BoxCard]:
        """Draws the rows, sets each card's place, and returns the cards."""
        rows = card_rows(now, side)
        strips, self._places = lay_out(scene, rows)
        if progress < 1 and (was.bands, was.approach) != (now.bands, now.approach):
            begins = 0 if now.is_surface else RESULTS_SHOW
            share = max(0, min(1, (progress - begins) / SLIDE))
            old_rows = card_rows(was, side)
            old_strips, old = lay_out(scene, old_rows)
            for name, rect in self._places.items():
                at = between(old[name].centre, rect.centre, share * share * (3 - 2 * share))
                self._places[name] = Rect.around(at, rect.width, rect.height)
            rows, strips = (rows, strips) if share else (old_rows, old_strips)
        for number, (row, strip) in enumerate(zip(rows, strips, strict=True)):
            water = UNDER_WATER if row.submerged else WATER[number % 2]
            underlay.put(strip._replace(height=strip.height + 1), water)
            color = faded(BRIGHT[row.side], 1 if row.cards else 0.5)
            canvas.text((strip.x + 12, strip.centre[1]), row.label, color, TINY_BOLD)
            if number and rows[number - 1].side is not row.side:
                canvas.dashes((strip.x, strip.y), (strip.right, strip.y), faded(WHITE, 0.25))
        return [card for row in rows for card in row.cards]

    # Orders

    def _weigh(self, firer: str, target: str) -> ConvoyShot | None:
        assert self._known is not None
        return previews.shot_of(self._known, Action("aim", firer, target))

    def _orders(self, fight: CombatState, side: Side) -> tuple[dict[str, str], dict[str, str]]:
        """Each unit's target and each ship's manoeuvre, as drafted or else as they stand."""
        known, draft = fight.known, self._draft
        assert draft is not None
        own = in_action(known, side)
        targets = {known.ships[each.ship].name: each.target for each in own}
        targets |= {flight.name: flight.target for flight in known.box.flights}
        aims = {name: known.ships[n].name for name, n in targets.items() if n != NOWHERE}
        aims |= {action.unit: action.target for action in draft.proposal if action.verb == "aim"}
        if draft.decision.topic is not Topic.CHOOSE_MANOEUVRES:
            return aims, {}
        chosen = {known.ships[each.ship].name: each.manoeuvre.value for each in own}
        chosen = {
            n: m for n, m in chosen.items() if n in (*draft.offers, *known.staff(side).ordered)
        }
        return {}, chosen | {a.unit: a.verb for a in draft.proposal if a.verb in MANOEUVRES}

    def _weighed(self, aims: dict[str, str]) -> Action | None:
        """The `aim` whose odds are shown, if any."""
        draft = self._draft
        if draft is None:
            return None
        target, draft.considering = draft.considering, ""
        able = draft.able("aim", target)
        if able:
            return Action("aim", able[0], target)
        firer = next((unit for unit in [*draft.picked, *aims] if unit in aims), "")
        return Action("aim", firer, aims[firer]) if firer else None

    def _card(
        self, canvas: Canvas, card: BoxCard, fight: CombatState, note: str, weighed: Action | None
    ) -> None:
        draft, rect, name = self._draft, self._places[card.name], card.name
        hovered, clicked = pointer.over(f"card: {name}", rect), pointer.clicked(f"card: {name}")
        glow, advice = 0.0, ""
        if draft and name in draft.offers:
            glow = 1 if name in draft.picked else 0.45
            if clicked:
                pick(draft, [name])
        elif draft and (able := draft.able("aim", name)):
            if shot := self._shot(able[0], name):
                note, advice = f"{shot.percent}%", odds.of_shot(shot)
            glow = 1 if weighed and weighed.target == name else 0.3
            draft.point_at(name, hovered, clicked)
        elif draft and note:
            glow = 0.6
        draw_card(canvas, rect, card, fight, note, glow)
        if hovered and pointer.resting and card.ship:
            tips.about_ship(fight.known, card.ship, fight.damage[name], advice)

    # Shots

    def _rect(self, name: str) -> Rect:
        """The place of a card. An air unit has its first flight's, and merchants' guns have a
        ship's."""
        places = self._places
        if name in places:
            return places[name]
        flights = [rect for each, rect in places.items() if each.startswith(name)]
        column = name.rpartition(" ")[2]
        rects = list(places.values())
        merchant = int(column) * 4 if column.isdecimal() else 0
        return flights[0] if flights else rects[merchant % len(rects)]

    def _edge(self, name: str, towards: str) -> Point:
        rect, other = self._rect(name), self._rect(towards)
        return rect.centre[0], rect.y + 2 if other.y < rect.y else rect.bottom - 2

    def _effect(self, canvas: Canvas, event: Event, progress: float, number: int) -> None:
        """Draws the tracer, torpedo track or depth charges of an event."""
        if progress >= 1:
            return
        if isinstance(event, ev.BoatHunted):
            x, y = self._rect(event.boat).centre
            hit = event.result in ("sunk", "damaged")
            for charge in range(DEPTH_CHARGES):
                at = x + (charge - DEPTH_CHARGES // 2) * 42, y + 18 * math.sin(charge * 2.4)
                _burst(canvas, at, progress * 2 - charge * 0.2, hit)
        if not isinstance(event, ev.ShotEvent):
            return
        flown = min(1, progress / RESULTS_SHOW)
        burst = (progress - RESULTS_SHOW) / (1 - RESULTS_SHOW)
        start, (x, y) = self._edge(event.firer, event.target), self._rect(event.target).centre
        end = x + (number * 7 % 5 - 2) * 5, y + (number * 3 % 5 - 2) * 3
        if event.weapon == "torpedoes":
            canvas.dashes(start, between(start, end, flown), faded(WHITE, 0.85 - max(0, burst)), 2)
        elif burst < 0:
            color = PAPER if event.weapon == "aircraft" else GOLD
            canvas.line(start, between(start, end, flown), faded(color, 0.15))
            canvas.line(
                between(start, end, max(0, flown - 0.08)), between(start, end, flown), color, 2
            )
        _burst(canvas, end, burst, event.hits > 0)


def _burst(canvas: Canvas, at: Point, age: float, hit: bool) -> None:
    if not 0 < age < 1:
        return
    if hit:
        canvas.disc(at, 10 + 22 * age, faded(ALARM, 0.8 * (1 - age)))
        canvas.disc(at, 5 + 9 * age, faded(mixed(WHITE, GOLD, age), 1 - age))
    else:
        canvas.ring(at, 3 + 13 * age, faded(WHITE, 0.7 * (1 - age)), 2)


def _heading(canvas: Canvas, rect: Rect, fight: CombatState, side: Side) -> None:
    known, y = fight.known, rect.y + 20
    badge(canvas, (rect.x + 11, y), fight.attacker, 11)
    opening, title = fight.opening, combat.title(fight.opening, fight.round)
    canvas.text((rect.x + 30, y), fitted(title, HEADING, rect.width - 190), TEXT, HEADING)
    canvas.text((rect.right, y), f"Turn {opening.turn}, in {opening.hex}", QUIET, SMALL, RIGHT)
    chits = [
        (f"In your hand: {name}: {combat.chit_uses(known, side, name, fight.is_surface)}", side)
        for name in fight.hand
    ]
    chits += [(combat.chit_played(event), event.side) for event in fight.played]
    x = rect.x
    for number, (words, whose) in enumerate(chits):
        tag = Rect(x, rect.y + 37, measure(words, TINY)[0] + 16, 20)
        canvas.box(tag, PAPER if number < len(fight.hand) else BRIGHT[whose], 4)
        canvas.text((x + 8, tag.centre[1]), words, NIGHT, TINY)
        ui.explain_at(f"chit {number}", tag, combat.ABOUT_CHITS, "", "convoy rule 12")
        x = tag.right + 6
