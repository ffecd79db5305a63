"""The diary as one page of HTML."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image

from campaign.state import geography
from campaign.state.board import Area, Board
from campaign.state.outlines import Point
from campaign.store.files import written_whole
from campaign.text.chart.situation import count_up
from campaign.text.diary.diary import Diary
from campaign.text.diary.luck import METHOD
from campaign.text.pages.page import render
from campaign.text.pages.plots import Axis, SvgPlot
from campaign.text.score import standing
from tactical.core.errors import SeasError
from tactical.core.sides import ALLIES, JAPAN, SIDES, title

WIDTH = 760  # of the chart, in SVG units
PIXELS_PER_UNIT = 2  # in the picture of the land
SHADES = 4  # levels of opacity, which smooth the coast
LAND_COLOR = [0x46, 0x51, 0x46]
HEADROOM = 1.15  # of the score's axis, for the labels


class ChartDrawing:
    """The board's shapes, in SVG units."""

    def __init__(self, board: Board) -> None:
        self.board, self.extent = board, geography.extent(board)
        self.scale = WIDTH / max(self.extent.width, self.extent.height, 1)
        self.width = max(1, round(self.extent.width * self.scale))
        self.height = max(1, round(self.extent.height * self.scale))

    def at(self, point: Point) -> Point:
        across, down = point[0] - self.extent.x, self.extent.bottom - point[1]
        return round(across * self.scale, 1), round(down * self.scale, 1)

    def outline(self, area: Area) -> str:
        points = map(self.at, geography.outline(self.board, area))
        return " ".join(f"{x:g},{y:g}" for x, y in points)

    def label_point(self, area: Area) -> Point:
        return self.at(geography.clear_water(self.board, area))

    def land(self) -> str:
        """A picture of the land, transparent over the sea, as a data URL."""
        coast, known, seen = geography.rough_coast(), geography.COAST, self.extent
        pixels = coast.width / known.width
        left, top = (seen.x - known.x) * pixels, (known.bottom - seen.bottom) * pixels
        box = left, top, left + seen.width * pixels, top + seen.height * pixels
        size = self.width * PIXELS_PER_UNIT, self.height * PIXELS_PER_UNIT
        inland = coast.transform(size, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
        shades = [(level - geography.SHORE + 8) // 3 for level in range(256)]
        image = inland.point([max(0, min(SHADES - 1, shade)) for shade in shades])
        image.putpalette(LAND_COLOR * SHADES)
        opacities, file = bytes(255 * n // (SHADES - 1) for n in range(SHADES)), BytesIO()
        image.save(file, "PNG", transparency=opacities)
        return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _score(diary: Diary) -> SvgPlot:
    leads = dict(enumerate([0, *diary.leads]))
    lead = Axis.holding("Japan's lead", [-2, 2, *(HEADROOM * lead for lead in leads.values())])
    plot = SvgPlot("The score", Axis.counting("After turn", 0, diary.board.turns, 0), lead)
    plot.sides(JAPAN, ALLIES)
    plot.line("steel", leads.items())
    for point in list(leads.items())[1:]:
        ink = JAPAN if point[1] > 0 else ALLIES if point[1] < 0 else "steel"
        plot.dot(ink, point, standing(point[1]))
        plot.label(ink, point, str(abs(point[1])))
    return plot


def _luck(diary: Diary) -> SvgPlot:
    lines = {
        side: {diary.turns[0].number - 1: 0.0}
        | {turn.number: turn.luck.get(side, 0) for turn in diary.turns}
        for side in SIDES
    }
    reach = [-2, 2, *(value for line in lines.values() for value in line.values())]
    plot = SvgPlot(
        "The run of the board's dice",
        Axis.counting("After turn", 0, diary.board.turns, 0),
        Axis.holding("Damage done, beyond the expected", reach),
        legend={side: title(side) for side in SIDES},
    )
    plot.level(0)
    for side, line in lines.items():
        plot.line(side, line.items())
        for point in list(line.items())[1:]:
            plot.dot(side, point, f"{title(side)}: {point[1]:+.1f}")
    return plot


def diary_page(diary: Diary) -> str:
    return render(
        "diary.html",
        title=diary.name,
        diary=diary,
        sides=SIDES,
        chart=ChartDrawing(diary.board),
        plots=[_score(diary), _luck(diary)],
        method=METHOD,
        count_up=count_up,
    )


def write_diary(diary: Diary, path: Path, replace: bool = False) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise SeasError("The diary's name must end in .html.")
    with written_whole(path, replace) as draft:
        draft.write_text(diary_page(diary), encoding="utf-8")
