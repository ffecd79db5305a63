"""The diary's sheets of the whole war: the score and luck, and each ship's fate."""

from dataclasses import replace

from campaign.state.position import empty_position
from campaign.text.diary.diary import Career, Diary
from campaign.text.diary.luck import METHOD, Luck
from campaign.window import widgets as ui
from campaign.window.art.marks import gauge
from campaign.window.art.profiles import profile
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.chart.score_sheets import score_chart
from campaign.window.theme import (
    BOLD,
    BRIGHT,
    FAINT,
    GOLD,
    QUIET,
    RULE,
    SMALL,
    STEEL,
    TEXT,
    TINY,
    faded,
)
from tactical.core.sides import SIDES, Side, title

ROW = 22
COLUMNS = {"Rolls": 0.46, "Got": 0.55, "Expected": 0.69}  # right edges, as shares of the width
STANDING = 0.73


def _halves(rect: Rect) -> list[tuple[Side, Rect]]:
    left, right = rect.cut_left(rect.width / 2)
    return list(zip(SIDES, (left.cut_left(left.width - 14)[0], right.cut_left(14)[1]), strict=True))


def luck_sheet(rect: Rect, diary: Diary) -> None:
    with ui.region("luck", rect, scrolls=True):
        ui.scroll_by_keys()
        ui.text("The lead after each turn", GOLD, BOLD)
        position = replace(empty_position(diary.board), score_by_turn=diary.leads, turn=0)
        score_chart(ui.reserve(220), position)
        ui.text("Luck against expectation", GOLD, BOLD)
        kinds = [k for k in diary.luck[SIDES[0]] if any(diary.luck[s][k].rolls for s in SIDES)]
        for side, half in _halves(ui.reserve((ROW + 6) * (len(kinds) + 1) + 8)):
            _luck_table(half, side, {kind: diary.luck[side][kind] for kind in kinds})
        ui.note(METHOD)


def _luck_table(rect: Rect, side: Side, rows: dict[str, Luck]) -> None:
    canvas, y = Canvas(), rect.y + ROW / 2
    ends, standing = (
        [rect.x + rect.width * at for at in COLUMNS.values()],
        rect.x + rect.width * STANDING,
    )
    canvas.text((rect.x, y), title(side), BRIGHT[side], BOLD)
    for heading, x in zip(COLUMNS, ends, strict=True):
        canvas.text((x, y), heading, FAINT, TINY, RIGHT)
    canvas.text((standing, y), "Standing", FAINT, TINY)
    for kind, luck in rows.items():
        y += ROW + 6
        canvas.line((rect.x, y - 14), (rect.right, y - 14), RULE)
        canvas.text((rect.x, y), fitted(kind, SMALL, rect.width * 0.38), TEXT, SMALL)
        for figure, x in zip(
            (luck.rolls, f"{luck.got:g}", f"{luck.expected:.1f}"), ends, strict=True
        ):
            canvas.text((x, y), str(figure), TEXT, SMALL, RIGHT)
        canvas.text((standing, y - 3), luck.words, QUIET, TINY)
        if luck.standing is not None:
            gauge(
                canvas, Rect(standing, y + 6, rect.right - standing, 4), luck.standing, BRIGHT[side]
            )


def ship_sheet(rect: Rect, diary: Diary) -> None:
    for side, half in _halves(rect):
        fleet = diary.fleet(side)
        with ui.region(f"fleet of {side}", half):
            sunk = sum(career.sunk for career in fleet)
            ui.text(f"{title(side)}: {sunk} of {len(fleet)} ships sunk", BRIGHT[side], BOLD)
            ui.text(
                "A box for each turn served: bright if she fought, and gold if she sank.",
                FAINT,
                TINY,
            )
            with ui.region(f"ships of {side}", scrolls=True):
                ui.scroll_by_keys()
                rows = ui.reserve(ROW * len(fleet))
                for number, career in enumerate(fleet):
                    if ui.in_sight(row := rows._replace(height=ROW).moved(0, ROW * number)):
                        _career(row, career, diary.board.turns)


def _career(row: Rect, career: Career, turns: int) -> None:
    canvas, ship, y = Canvas(), career.ship, row.centre[1]
    name, rest = row.cut_left(row.width * 0.29)
    log, fate = rest.cut_left(row.width * 0.15)
    ink = QUIET if career.sunk else TEXT
    profile(
        canvas, (row.x + 20, y - 2), ship.kind.value, 40, faded(STEEL, 0.4 if career.sunk else 1)
    )
    canvas.text((row.x + 46, y), fitted(ship.name, SMALL, name.width - 50), ink, SMALL)
    colors, step = {"serving": RULE, "fought": BRIGHT[ship.side], "sunk": GOLD}, log.width / turns
    for turn, state in enumerate(career.turns):
        if state:
            canvas.box(Rect(log.x + step * turn, y - 5, step * 0.8, 10), colors[state])
    canvas.text((fate.x + 8, y), fitted(career.fate, TINY, fate.width - 8), ink, TINY)
    ui.explain_at(f"fate of {ship.name}", row, f"{career.fate}.", ship.name)
