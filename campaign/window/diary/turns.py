"""A turn of the diary: the chart as the turn left it, and its battles."""

from dataclasses import replace
from textwrap import wrap

from imgui_bundle import imgui

from campaign.state.board import Area
from campaign.state.geography import clear_water, extent
from campaign.state.position import empty_position
from campaign.text.chart.situation import count_up
from campaign.text.diary.diary import Diary
from campaign.text.diary.turns import TurnEntry
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, Rect
from campaign.window.chart.sea import Sea
from campaign.window.chart.sea_areas import plain_chart
from campaign.window.theme import (
    BOLD,
    BRIGHT,
    DEEP,
    GOLD,
    MAP_BOLD,
    NIGHT,
    SMALL_BOLD,
    TEXT,
    TINY,
    WHITE,
    faded,
)
from tactical.core.sides import SIDES, title

CHIP = 38  # a force's width
DISC = 10  # the radius of a battle's number
LINE = 12


def turn_sheet(rect: Rect, sea: Sea, camera: Camera, diary: Diary, turn: TurnEntry) -> None:
    board = diary.board
    view, words = rect.cut_left(round(rect.width * 0.7))
    tall = min(view.height, view.width * extent(board).height / max(1, extent(board).width))
    camera.follow(view._replace(height=round(tall)), extent(board))
    plain_chart(sea, "diary", camera, replace(empty_position(board), holder=turn.holder))
    for area in board.areas:
        _area(camera.to_screen(*clear_water(board, area)), area, turn)
    with ui.region(f"battles of turn {turn.number}", words.cut_left(16)[1], scrolls=True):
        ui.scroll_by_keys()
        ui.text(turn.date, GOLD, BOLD)
        ui.text(turn.summary(), TEXT, SMALL_BOLD)
        ui.note(" ".join(turn.news()))
        _battles(turn)


def _area(at: Point, area: Area, turn: TurnEntry) -> None:
    canvas, forces, number = Canvas(), turn.forces(area), turn.battle_number(area)
    for row, line in enumerate(reversed(wrap(area.name.upper(), 14))):
        canvas.caption((at[0], at[1] - 8 - LINE * row), line, faded(TEXT, 0.85), MAP_BOLD)
    left = at[0] - (CHIP + 2) * len(forces) / 2 - (DISC if number else 0)
    for side, units in forces.items():
        chip = Rect(round(left), round(at[1] + 1), CHIP, 18)
        canvas.box(chip, DEEP[side], 4)
        emblem(canvas, (chip.x + 9, chip.centre[1]), side, 4, WHITE)
        canvas.text((chip.x + 25, chip.centre[1]), str(len(units)), WHITE, MAP_BOLD, CENTRE)
        ui.explain_at(f"{side} in {area.name}", chip, count_up(units), f"Sent to {area.name}")
        left += CHIP + 2
    if number:
        _numeral((left + DISC, at[1] + 10), number)


def _numeral(at: Point, number: int) -> None:
    Canvas().disc(at, DISC, GOLD)
    Canvas().text(at, str(number), NIGHT, MAP_BOLD, CENTRE)


def _battles(turn: TurnEntry) -> None:
    for number, battle in enumerate(turn.battles, 1):
        ui.gap()
        _numeral((ui.room().x + DISC, ui.room().y + 9), number)
        imgui.indent(2 * DISC + 8)
        with ui.tight():
            ui.text(battle.area, TEXT, SMALL_BOLD)
            ui.note(battle.story())
            for side in SIDES:
                if force := battle.force(side):
                    ui.note(f"{title(side)}: {force}", BRIGHT[side])
                    ui.text(battle.losses(side), TEXT, TINY)
        imgui.unindent(2 * DISC + 8)
