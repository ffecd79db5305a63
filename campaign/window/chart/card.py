"""The card of one unit in a battle: its factors, its target or its dice, and what became of it."""

from campaign.rules.events import UnitDamaged, UnitDisabled, UnitLost
from campaign.state.board import Unit
from campaign.state.position import Duty
from campaign.text.chart.situation import chief_factors, disability, factors
from campaign.text.chart.tips import DICE, TipStyle
from campaign.text.events import describe
from campaign.window import widgets as ui
from campaign.window.art.marks import die
from campaign.window.art.profiles import profile
from campaign.window.canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    Canvas,
    Point,
    Rect,
    fitted,
    measure,
)
from campaign.window.chart.lineup import Lineup
from campaign.window.chart.tips import about_unit
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    FAINT,
    GOLD,
    NIGHT,
    PANEL,
    PAPER,
    PICKED,
    QUIET,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
    WHITE,
    faded,
    mixed,
)
from tactical.core.sides import enemy
from tactical.core.topics import Topic


class UnitCard:
    def __init__(
        self, canvas: Canvas, rect: Rect, unit: Unit, lineup: Lineup, draft: DraftOrders | None
    ) -> None:
        self.canvas, self.rect, self.unit = canvas, rect, unit
        self.lineup, self.draft = lineup, draft
        results = [event for event in lineup.results if event.unit == unit.name]
        self.lost = any(isinstance(event, UnitLost) for event in results)
        self.disabled = any(isinstance(event, UnitDisabled) for event in results)
        self.damaged = next((e for e in reversed(results) if isinstance(e, UnitDamaged)), None)
        self.shot = next((shot for shot in lineup.shots if shot.unit == unit.name), None)
        self.odds = lineup.odds.get(unit.name)
        self.wide = rect.width > 380

    def draw(self) -> None:
        canvas, rect, unit, draft = self.canvas, self.rect, self.unit, self.draft
        name, lost = f"card: {unit.name}", self.lost
        hovered, target = pointer.over(name, rect), self._as_target()
        pickable = draft is not None and unit.name in draft.offers
        picked = draft is not None and unit.name in draft.picked
        fill = PICKED if picked else mixed(PANEL, DEEP[unit.side], 0.1 if lost else 0.3)
        canvas.box(rect, faded(fill, 0.55 if lost else 1), 4)
        canvas.frame(rect, faded(BRIGHT[unit.side], 0.18), 4)
        if picked or (draft and draft.verb_for(target)):
            canvas.frame(rect, GOLD, 4, 2 if hovered or picked else 1)
        elif pickable:
            canvas.frame(rect, WHITE if hovered else faded(GOLD, 0.35), 4)
        self._draw_face(lost)
        if hovered and self.shot:
            has_use = pickable or (draft is not None and bool(draft.picked))
            ui.cite(self.shot.citation, pointer.clicked(name) and not has_use)
        if hovered:
            self._explain(target)
        if draft and pickable and pointer.clicked(name):
            draft.toggle([unit.name])
        elif draft and not pickable:
            draft.point_at(target, hovered, pointer.clicked(name))

    def _as_target(self) -> str:
        """The name that a click on the card aims at: the unit's or, in a pursuit, its group's."""
        chased = self.draft is not None and self.draft.decision.topic is Topic.PURSUE
        return self.lineup.groups.get(self.unit.name, "") if chased else self.unit.name

    def _explain(self, target: str) -> None:
        draft, unit = self.draft, self.unit
        if draft and unit.side is enemy(draft.decision.side) and draft.why_not(target):
            about_unit(self.lineup.position, unit, draft.why_not(target), TipStyle.WARNING)
        else:
            thrown = f"{describe(self.shot)} {DICE}" if self.shot else ""
            about_unit(self.lineup.position, unit, self.odds.sentence() if self.odds else thrown)

    def _draw_face(self, lost: bool) -> None:
        canvas, rect, unit = self.canvas, self.rect, self.unit
        length = min(84, rect.height * 1.9) if self.wide else 40
        at = rect.x + 6 + length / 2, rect.centre[1] - (0 if unit.is_air else length * 0.03)
        profile(canvas, at, unit.kind.value, length, faded(STEEL, 0.3 if lost else 1))
        x, right = rect.x + length + (14 if self.wide else 10), rect.right - 6
        top, bottom = rect.centre[1] - 8, rect.centre[1] + 8
        order, (state, color) = self._order(), self._state()
        style, room = SMALL_BOLD if self.wide else TINY_BOLD, right - x
        if state:
            room -= measure(state, TINY_BOLD)[0] + 14
        end = canvas.text((x, top), fitted(unit.name, style, room), FAINT if lost else TEXT, style)
        if state:
            end += 6 + self._tag((end + 6, top), state, color, LEFT)
        if self.wide or not (self.shot or order or self._odds_label()):
            ink = GOLD if self.shot and self._odds_label() else QUIET
            x = canvas.text((x, bottom), fitted(self._factors(), TINY, right - x), ink, TINY)
        if aside := order or ("" if self.shot else self._odds_label()):
            start, y = (end + 8, top) if self.wide else (x, bottom)
            canvas.text((right, y), fitted(aside, TINY, right - start), GOLD, TINY, RIGHT)
        elif self.shot:
            start, y = (max(end, x) + 8, rect.centre[1]) if self.wide else (x, bottom)
            self._dice((right, y), right - start)

    def _factors(self) -> str:
        position, unit = self.lineup.position, self.unit
        if self.shot:
            return self._odds_label() or f"at {self.shot.target}"
        patrol = " · patrol" if position.duty[unit.id] is Duty.PATROL else ""
        patrol = patrol if unit.is_ship else ""
        if not self.wide:
            return chief_factors(position, unit) + patrol
        harbor = f" · in {position.where(unit)}" if position.in_port(unit) else ""
        return factors(position, unit) + harbor + patrol

    def _order(self) -> str:
        name, lineup = self.unit.name, self.lineup
        return f"→ {lineup.aims[name][0]}" if name in lineup.aims else lineup.groups.get(name, "")

    def _odds_label(self) -> str:
        return self.odds.label(self.unit, self._disabled_word) if self.odds else ""

    @property
    def _disabled_word(self) -> str:
        return "disabled" if self.wide else "out"

    def _state(self) -> tuple[str, int]:
        """The words and color of the tag that shows the unit's damage."""
        position, unit = self.lineup.position, self.unit
        if self.lost:
            return ("sunk" if unit.is_ship else "lost"), ALARM
        damage = self.damaged.damage if self.damaged else position.damage[unit.id]
        state = self.damaged.state if self.damaged else disability(position, unit)
        words = [self._disabled_word] if self.disabled else []
        if damage:
            words.append(f"\N{MINUS SIGN}{damage}")
        if self.wide and state not in ("", "damaged"):
            words.append(state)
        return ", ".join(words), GOLD if self.disabled else ALARM if self.damaged else QUIET

    def _tag(self, at: Point, words: str, color: int, align: float = RIGHT) -> float:
        """Draw a colored tag, and return the width that it takes."""
        width = measure(words, TINY_BOLD)[0] + 8
        tag = Rect(round(at[0] - width * align), round(at[1] - 7.5), width, 15)
        self.canvas.box(tag, color, 3)
        self.canvas.text(tag.centre, words, NIGHT, TINY_BOLD, CENTRE)
        return width + 3

    def _dice(self, at: Point, room: float) -> None:
        assert self.shot is not None
        shot, rules, x = self.shot, self.lineup.position.board.rules, at[0]
        largest, tags = (20, 84) if self.wide else (13, 46)
        size = max(7, min(largest, (room - tags) / max(1, len(shot.rolls)) - 2))
        if shot.damage:
            hit = f"hit for {sum(shot.damage)}" if self.wide else f"={sum(shot.damage)}"
            x -= self._tag((x, at[1]), hit, ALARM) + 1
        if shot.bonus:
            self.canvas.text((x, at[1]), f"+{shot.bonus}", QUIET, TINY, RIGHT)
            x -= 17
        for roll in reversed(shot.rolls):
            total = roll + shot.bonus
            disables = total >= rules.disables_on and shot.disabled
            color = ALARM if total >= rules.hits_on else GOLD if disables else faded(PAPER, 0.75)
            face = Rect(round(x - size), round(at[1] - size / 2), size, size)
            die(self.canvas, face, roll, color)
            x -= size + 2
