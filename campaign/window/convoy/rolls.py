"""Under the combat box: each step's odds before it is rolled, and its dice afterwards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from campaign.text.convoy import combat, odds
from campaign.text.convoy.combat import RollStep
from campaign.window import widgets as ui
from campaign.window.art.marks import die, gauge
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, placed
from campaign.window.convoy.combat_state import BoxRoll, CombatState
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import (
    ALARM,
    FAINT,
    GOLD,
    MAP_BOLD,
    NIGHT,
    PAPER,
    QUIET,
    RAISED,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
)
from campaign.window.underlay import underlay
from tactical.convoy import events as ev
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ChitUse, Modifiers
from tactical.convoy.rules.chits import cup
from tactical.convoy.rules.submarines import approach_modifiers, escape_modifiers
from tactical.convoy.rules.surface import combatant, evasion_modifiers
from tactical.convoy.shots import ConvoyShot
from tactical.convoy.wording import convoy_line
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

KITE = [(0, -1.1), (1.05, -0.2), (1.05, 0.35), (0, 1.1), (-1.05, 0.35), (-1.05, -0.2)]
MOST_TOLD = 2  # shots that are written out; more are shown as dice alone
# For the rolls that are read from a table: its chances, and the use of a chit on it.
TABLES: dict[
    type[Event], tuple[Callable[[ConvoyOperation, Modifiers], dict[str, int]], ChitUse]
] = {
    ev.BoatApproaches: (odds.approach_chances, ChitUse.APPROACH),
    ev.BoatHunted: (odds.escape_chances, ChitUse.ESCAPE),
}


class OpenDecision(NamedTuple):
    """The open decision, and the shot whose odds are shown."""

    side: Side
    draft: DraftOrders
    order: Action | None
    shot: ConvoyShot | None


def _belongs(fight: CombatState, step: RollStep, event: BoxRoll) -> bool:
    if not isinstance(event, step.event_class):
        return False
    if not step.by or not isinstance(event, ev.ShotEvent):
        return True
    return step.by == (
        fight.known.ship_named(event.firer).side if fight.is_surface else event.weapon
    )


def _hit(event: BoxRoll) -> bool:
    return isinstance(event, ev.ShotEvent) and event.hits > 0


def panels(
    area: Rect, fight: CombatState, rolling: Sequence[Event], deciding: OpenDecision | None
) -> None:
    """Draws a panel for each step. The dice of the events in `rolling` show no face yet."""
    steps = combat.roll_steps(fight.known, fight.opening)
    width = area.width / len(steps)
    for number, step in enumerate(steps):
        rect = Rect(area.x + number * width, area.y, width, area.height).inset(4, 0)
        events = [event for event in fight.rolls if _belongs(fight, step, event)]
        RollPanel(rect, fight, step, rolling).draw(events, deciding)


class RollPanel:
    def __init__(
        self, rect: Rect, fight: CombatState, step: RollStep, rolling: Sequence[Event]
    ) -> None:
        self.canvas, self.fight, self.step = Canvas(), fight, step
        self.rect, self.room = rect, rect.inset(10, 8)
        self.rule, self.y = f"convoy rule {step.rule}", rect.y + 30
        self._rolling = {id(event) for event in rolling}

    def draw(self, events: list[BoxRoll], deciding: OpenDecision | None) -> None:
        canvas, step, room = self.canvas, self.step, self.room
        underlay.put(self.rect, RAISED)
        title = room._replace(height=18)
        canvas.text((room.x, title.centre[1]), step.title, TEXT if events else QUIET, SMALL_BOLD)
        ui.explain_at(f"step: {step.title}", title, step.about, step.title, self.rule)
        if any(id(event) in self._rolling for event in events):
            canvas.frame(self.rect, GOLD)
        with canvas.clipped(self.rect.inset(2)):
            if step.event_class in TABLES:
                rolls = (e for e in events if isinstance(e, ev.BoatApproaches | ev.BoatHunted))
                self._table(next(rolls, None), deciding)
                return
            weighed = deciding is not None and self._odds(deciding)
            if len(events) > (MOST_TOLD - 1 if weighed else MOST_TOLD):
                self._dice(events)
            else:
                for number, event in enumerate(events):
                    self._told(event, number)
            if not events and not weighed:
                self._say(step.about, FAINT)

    def _say(self, words: str, color: int, indent: float = 0) -> None:
        at, width = (self.room.x + indent, self.y), self.room.width - indent
        self.y = self.canvas.paragraph(at, width, words, color, TINY) + 3

    def _odds(self, deciding: OpenDecision) -> bool:
        """Writes the odds of what the open decision would roll in this step. Returns whether it
        did."""
        known, step, draft = self.fight.known, self.step, deciding.draft
        own_fire = step.event_class is ev.ShipFiredOn and step.by in ("", deciding.side)
        if own_fire and deciding.order and deciding.shot:
            aim = f"{deciding.order.unit} at {deciding.order.target}"
            self._say(fitted(aim, TINY, self.room.width), GOLD)
            self._say(odds.of_shot(deciding.shot), TEXT)
            return True
        ships = [unit for unit in [*draft.picked, *draft.offers] if unit in self.fight.damage]
        manoeuvring = draft.decision.topic is Topic.CHOOSE_MANOEUVRES
        if step.event_class is ev.EvasionTried and manoeuvring and ships:
            self._say(
                f"{ships[0]}, from long range: {previews.evasion_odds(known, ships[0])}%", GOLD
            )
            modifiers = evasion_modifiers(known, combatant(known, ships[0]))
            self._say(odds.evasion_needs(known, modifiers), TEXT)
            return True
        return False

    def _table(
        self, event: ev.BoatApproaches | ev.BoatHunted | None, deciding: OpenDecision | None
    ) -> None:
        """Draws a d6 and the chance of each result on its table."""
        known, canvas, room = self.fight.known, self.canvas, self.room
        modifiers = self._modifiers(event, deciding)
        if modifiers is None:
            self._say(self.step.about, FAINT)
            return
        down = event is not None and id(event) not in self._rolling
        spot = Rect(room.x, self.y + 2, 32, 32)
        if event:
            self._die(spot, event, 0)
        else:
            canvas.frame(spot, FAINT, 6)
        total = f"Total {event.total}. " if event and down else ""
        self._say(total + (odds.changes(modifiers) or "No modifiers."), QUIET, 42)
        chances_of, use = TABLES[self.step.event_class]
        chances = chances_of(known, modifiers)
        chits = [] if event or deciding is None else self._chits(deciding, use)
        helped = chances_of(known, [*modifiers, *chits]) if chits else {}
        if chits:
            self._say(f"With {odds.changes(chits)}", GOLD, 42)
        y, right = room.bottom - 17 * len(chances) + 10, room.right - (52 if chits else 0)
        for result, percent in chances.items():
            came = event is not None and down and result == event.result
            color, style = (GOLD, TINY_BOLD) if came else (QUIET if down else TEXT, TINY)
            canvas.text((room.x, y), odds.RESULTS[result], color, style)
            gauge(canvas, Rect(right - 96, y - 3, 56, 6), percent / 100, GOLD if came else STEEL)
            canvas.text((right, y), f"{percent}%", color, style, RIGHT)
            if helped:
                canvas.text((room.right, y), f"{helped[result]}%", GOLD, TINY, RIGHT)
            y += 17

    def _chits(self, deciding: OpenDecision, use: ChitUse) -> Modifiers:
        """The modifiers of the picked chits that fit this roll, or of all that do if none is
        picked."""
        draft = deciding.draft
        names = [
            name
            for name in draft.picked or draft.offers
            if Action("play", name, use) in draft.decision.actions
        ]
        return [(name, cup(self.fight.known, deciding.side)[name].uses[use]) for name in names]

    def _modifiers(
        self, event: ev.BoatApproaches | ev.BoatHunted | None, deciding: OpenDecision | None
    ) -> Modifiers | None:
        """The modifiers of the roll that was made or is next. None if it is neither."""
        known, opening = self.fight.known, self.fight.opening
        if event:
            return event.modifiers
        if deciding is None or not (isinstance(opening, ev.BoatAttacks) and opening.escorted):
            return None
        if self.step.event_class is ev.BoatApproaches:
            return None if known.box.approach else approach_modifiers(known)
        return escape_modifiers(known) if known.box.approach else None

    def _die(self, rect: Rect, event: BoxRoll, number: int) -> None:
        """Draws a die. A shot's is ten-sided, and red if it hits."""
        canvas, down = self.canvas, id(event) not in self._rolling
        if isinstance(event, ev.ShotEvent):
            color = ALARM if down and event.hits else PAPER if down else FAINT
            canvas.shape(placed(KITE, rect.centre, rect.width / 2), color)
            style = SMALL_BOLD if rect.width > 26 else MAP_BOLD
            canvas.text(rect.centre, str(event.roll) if down else "", NIGHT, style, CENTRE)
        elif down:
            escapes = isinstance(event, ev.EvasionTried) and event.escapes
            die(canvas, rect, event.roll, GOLD if escapes else PAPER)
        else:
            canvas.box(rect, FAINT, rect.width / 5)
        if down and (said := convoy_line(event, self.fight.known.charts)):
            name = f"die: {self.step.title} {number + 1}"
            ui.explain_at(name, rect, said.text.strip(), rule=said.rule)

    def _told(self, event: BoxRoll, number: int) -> None:
        """Draws a die with its result written out."""
        assert isinstance(event, ev.ShotEvent | ev.EvasionTried)
        top, down = self.y, id(event) not in self._rolling
        self._die(Rect(self.room.x, top + 2, 32, 32), event, number)
        ship, result, needed = combat.about_roll(self.fight.known, event)
        words = fitted(ship, TINY, self.room.width - 120) + (f": {result}" if down else "")
        self._say(words, ALARM if down and _hit(event) else TEXT, 42)
        self._say(needed, QUIET, 42)
        self.y = max(self.y, top + 38) + 3

    def _dice(self, events: list[BoxRoll]) -> None:
        room = self.room
        for size in (28, 22, 17, 13):
            across = int(room.width // (size + 4))
            if -(-len(events) // across) * (size + 4) <= room.bottom - self.y + 4:
                break
        for number, event in enumerate(events):
            line, column = divmod(number, across)
            rect = Rect(room.x + column * (size + 4), self.y + 2 + line * (size + 4), size, size)
            self._die(rect, event, number)
        if isinstance(events[0], ev.ShotEvent) and id(events[-1]) not in self._rolling:
            hits = sum(map(_hit, events))
            words = f"{hits} of {len(events)} hit"
            self.canvas.text((room.right, room.y + 9), words, ALARM if hits else QUIET, TINY, RIGHT)
