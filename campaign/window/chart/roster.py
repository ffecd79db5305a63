"""Lists of campaign units, by where they are. A click on a heading sorts them."""

from collections.abc import Callable, Sequence

from imgui_bundle import imgui

from campaign.state.board import Unit
from campaign.state.position import Position
from campaign.text.chart.hints import order_text
from campaign.text.chart.situation import KIND_ORDER, count_up, factor_cells, short_name
from campaign.text.chart.tips import FACTORS, TipStyle
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, measure
from campaign.window.chart.tips import about_unit
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.settings import CTRL
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    FAINT,
    GOLD,
    QUIET,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
)

ROW = 23
COLUMN = 34
ORDER_COLUMN = 104
SORTS: dict[str, Callable[[Position, Unit], int | str]] = {
    "Kind": lambda position, unit: (
        KIND_ORDER.index(unit.kind.value) if unit.kind.value in KIND_ORDER else len(KIND_ORDER)
    ),
    "Name": lambda position, unit: unit.name,
    "Air": lambda position, unit: -position.airstrike(unit),
    "Guns": lambda position, unit: -position.gunnery(unit),
    "Arm": lambda position, unit: -unit.armor,
    "Spd": lambda position, unit: -position.speed(unit),
}


def unit_row(canvas: Canvas, rect: Rect, position: Position, unit: Unit, order: str = "") -> None:
    """Draw a unit with its factors or, if there is one, its order in their place."""
    y, damage = rect.centre[1], position.damage[unit.id]
    profile(canvas, (rect.x + 21, y - (2 if not unit.is_air else 0)), unit.kind.value, 40, STEEL)
    right = rect.right - (ORDER_COLUMN if order else len(FACTORS) * COLUMN)
    end = canvas.text(
        (rect.x + 47, y),
        fitted(unit.name, SMALL, right - rect.x - 47 - (16 if damage else 0)),
        TEXT,
        SMALL,
    )
    if damage:
        canvas.text((end + 4, y), f"\N{MINUS SIGN}{damage}", ALARM, TINY_BOLD)
    if order:
        canvas.text((rect.right, y), fitted(order, SMALL, ORDER_COLUMN), GOLD, SMALL, RIGHT)
        return
    for number, cell in enumerate(factor_cells(position, unit)):
        canvas.text((right + COLUMN * (number + 0.5), y), cell, QUIET, SMALL, CENTRE)


class CampaignRoster:
    def __init__(self) -> None:
        self.sort = "Kind"
        self._last_clicked = ""
        self._drag: tuple[str, list[str]] | None = None  # its first unit, and the earlier picks

    def draw(self, position: Position, units: Sequence[Unit], draft: DraftOrders | None) -> None:
        self._headings(draft is not None and len(draft.proposed) == len(units))
        groups: dict[tuple[str, str], list[Unit]] = {}
        for unit in sorted(units, key=lambda unit: SORTS[self.sort](position, unit)):
            groups.setdefault((position.where(unit), unit.side), []).append(unit)
        with ui.region("units", scrolls=True):
            if draft and (pointer.idle or imgui.is_window_hovered()):
                draft.show = ""
            for (where, _), members in sorted(groups.items(), key=lambda group: group[0]):
                self._group(where, members, draft)
                for unit in members:
                    self._unit(position, unit, members, draft)

    def _headings(self, all_proposed: bool) -> None:
        line = ui.room()
        places = {"Kind": (line.x, 44), "Name": (line.x + 44, 50)}
        left = line.right - len(FACTORS) * COLUMN - imgui.get_style().scrollbar_size - 3
        if all_proposed:
            at = left + len(FACTORS) * COLUMN, line.y + 9
            Canvas().text(at, "Proposed", FAINT, TINY, RIGHT)
        else:
            places |= {name: (left + COLUMN * n, COLUMN) for n, name in enumerate(FACTORS)}
        for name, (x, width) in places.items():
            imgui.set_cursor_screen_pos((x, line.y))
            about = f"{FACTORS.get(name, '')} Click to sort.".strip()
            with ui.tight(0, 2), ui.styled(button=0, text=TEXT if name == self.sort else FAINT):
                if ui.button(name, about, width=width, style=TINY, name=f"sort by {name}"):
                    self.sort = name

    def _group(self, where: str, units: list[Unit], draft: DraftOrders | None) -> None:
        names = [unit.name for unit in units]
        if draft and draft.show in names:
            imgui.set_scroll_y(imgui.get_cursor_pos_y())
        clicked, rect, canvas = ui.row(f"all: {where}" + ("" if draft else units[0].side), ROW + 2)
        ui.explain("Click to pick them all, or none." if draft else "")
        if clicked and draft:
            draft.toggle(names)
        emblem(canvas, (rect.x + 6, rect.centre[1]), units[0].side)
        end = canvas.text(
            (rect.x + 16, rect.centre[1]), short_name(where), BRIGHT[units[0].side], SMALL_BOLD
        )
        picked = sum(name in draft.picked for name in names) if draft else 0
        words = f"{picked} of {len(names)} picked" if picked else count_up(units)
        if measure(words, TINY)[0] > rect.right - end - 8:
            words = f"{len(names)} units"
        canvas.text(
            (_right_edge(rect), rect.centre[1]), words, GOLD if picked else QUIET, TINY, RIGHT
        )

    def _unit(
        self, position: Position, unit: Unit, group: list[Unit], draft: DraftOrders | None
    ) -> None:
        picked = draft is not None and unit.name in draft.picked
        clicked, rect, canvas = ui.row(f"unit: {unit.name}", ROW, picked)
        if ui.curious():
            how = f"Drag down the list to pick a run of them. {CTRL} picks all of its kind here."
            about_unit(position, unit, how if draft and len(group) > 2 else "", TipStyle.ASIDE)
        if draft:
            self._pick_by_dragging(unit, group, draft)
        if clicked and draft:
            draft.toggle(self._clicked_names(unit, group, draft))
            self._last_clicked = unit.name
        if ui.in_sight(rect):
            order = order_text(draft.proposed.get(unit.name, [])) if draft else ""
            unit_row(canvas, rect._replace(width=_right_edge(rect) - rect.x), position, unit, order)

    def _pick_by_dragging(self, unit: Unit, group: list[Unit], draft: DraftOrders) -> None:
        """Pick every unit that a drag along the list passes."""
        names = [each.name for each in group]
        held = imgui.HoveredFlags_.allow_when_blocked_by_active_item.value
        if imgui.is_item_activated():
            self._drag = unit.name, list(draft.picked)
        elif not imgui.is_mouse_down(0):
            self._drag = None
        elif self._drag and imgui.is_item_hovered(held):
            start, before = self._drag
            if start in names and start != unit.name:
                draft.picked = list(before)
                draft.toggle(
                    [n for n in _names_between(names, start, unit.name) if n not in before]
                )

    def _clicked_names(self, unit: Unit, group: list[Unit], draft: DraftOrders) -> list[str]:
        """The units that a click picks: this one, all of its kind with Ctrl, or a run with
        Shift."""
        names, io = [each.name for each in group], imgui.get_io()
        if io.key_ctrl:
            return [each.name for each in group if each.kind is unit.kind]
        if io.key_shift and self._last_clicked in names:
            return _names_between(names, self._last_clicked, unit.name)
        return [unit.name]


def _names_between(names: list[str], one: str, other: str) -> list[str]:
    first, last = sorted((names.index(one), names.index(other)))
    return names[first : last + 1]


def _right_edge(rect: Rect) -> float:
    """A row's right edge, which a scroll bar does not move, so columns stay under their
    headings."""
    return rect.right - (0 if imgui.get_scroll_max_y() else imgui.get_style().scrollbar_size)
