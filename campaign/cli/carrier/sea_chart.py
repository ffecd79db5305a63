"""The sea plot's chart, drawn in characters."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from campaign.cli.console import COLORS
from campaign.text.carrier.sea import listing
from campaign.text.carrier.sea.listing import ChartMark
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot import chart
from tactical.carrier.plot.chart import COLUMNS, HALF_WIDTH, SQUARE, distance, toward
from tactical.carrier.plot.events import Track
from tactical.carrier.plot.state import Plot, Search
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.geometry import Point, bearing, offset
from tactical.core.sides import Side, enemy

Cell = tuple[int, int]  # a column and a row of characters
LARGE_SQUARE, SMALL_SQUARE = (4, 2), (3, 1)  # characters across and down
MOST_LARGE_SQUARES = (18, 12)
MARGIN = (150, 40)  # miles shown beyond the pieces, east and west, and north and south
SEARCH_FADES = 8  # turns after its launch, when a search that is home is no longer shown
CIRCLE_STEP, TRACK_STEP = 3, 6  # degrees, and miles, between the points that are drawn


def _span(offsets: Sequence[int], margin: int) -> range:
    """The squares that hold some distances from the centre, with a margin."""
    first, last = min(offsets) - margin + HALF_WIDTH, max(offsets) + margin + HALF_WIDTH
    return range(max(0, first // SQUARE), min(len(COLUMNS), last // SQUARE + 1))


class CharacterChart:
    """The squares around some places, with their land. A mark covers those drawn before it."""

    def __init__(self, plot: Plot, places: Sequence[Point]) -> None:
        self.columns = _span([x for x, _ in places], MARGIN[0])
        self.rows = _span([-y for _, y in places], MARGIN[1])
        fits = (
            len(self.columns) <= MOST_LARGE_SQUARES[0] and len(self.rows) <= MOST_LARGE_SQUARES[1]
        )
        self.across, self.down = LARGE_SQUARE if fits else SMALL_SQUARE
        self.width, self.height = self.across * len(self.columns), self.down * len(self.rows)
        self.west = self.columns.start * SQUARE - HALF_WIDTH
        self.north = HALF_WIDTH - self.rows.start * SQUARE
        self.cells: dict[Cell, tuple[str, str]] = {}  # a character, and its style
        self._pieces: set[Cell] = set()
        self.shade(lambda place: not chart.is_sea(plot, *place), ChartMark.LAND, "green")

    def _cell(self, place: Point) -> Cell:
        column = (place[0] - self.west) * self.across // SQUARE
        return column, (self.north - place[1]) * self.down // SQUARE

    def _centres(self) -> Iterator[tuple[Cell, Point]]:
        for row in range(self.height):
            y = self.north - (2 * row + 1) * SQUARE // (2 * self.down)
            for column in range(self.width):
                yield (column, row), (self.west + (2 * column + 1) * SQUARE // (2 * self.across), y)

    def shade(self, covers: Callable[[Point], bool], mark: str, style: str) -> None:
        """Marks the empty cells whose centres are covered."""
        for cell, place in self._centres():
            if cell not in self.cells and covers(place):
                self.cells[cell] = mark, style

    def dot(self, place: Point, mark: str, style: str) -> None:
        column, row = self._cell(place)
        if 0 <= column < self.width and 0 <= row < self.height:
            self.cells[column, row] = mark, style

    def piece(self, place: Point, mark: str, style: str) -> None:
        """Draws a mark that must be seen. It goes beside any piece that has its cell."""
        column, row = self._cell(place)
        row = min(max(row, 0), self.height - 1)
        free = [each for each in range(self.width) if (each, row) not in self._pieces]
        cell = min(free, key=lambda each: abs(each - column), default=0), row
        self._pieces.add(cell)
        self.cells[cell] = mark, f"bold {style}"

    def lines(self) -> list[Text]:
        letters = "".join(COLUMNS[each].center(self.across) for each in self.columns)
        lines = [Text(f"    {letters}".rstrip(), style="dim")]
        for row in range(self.height):
            square, part = divmod(row, self.down)
            line = Text.assemble((f"{'' if part else self.rows[square] + 1:>2}  ", "dim"))
            for column in range(self.width):
                is_corner = not part and not column % self.across
                water = (ChartMark.CORNER.value, "dim") if is_corner else (" ", "")
                mark, style = self.cells.get((column, row), water)
                if is_corner and mark == ChartMark.SEARCHED:
                    mark, style = water
                line.append(str(mark), style)
            line.rstrip()
            lines.append(line)
        return lines

    def drawn(self) -> set[str]:
        return {mark for mark, _ in self.cells.values()}


def _has_searched(known: CarrierBattle, search: Search, place: Point) -> bool:
    flown = min(search.reach, known.charts.sea.searched_by(search, known.turn - 1))
    if not flown or distance((search.x, search.y), place) > flown:
        return False
    heading = bearing(place[0] - search.x, place[1] - search.y)
    return 2 * abs((heading - search.bearing + 180) % 360 - 180) <= search.arc


def sea_chart(known: CarrierBattle, side: Side) -> RenderableType:
    """The chart as a side believes it, with a key."""
    plot, state, charts = known.sea, known.sea.side(side), known.charts.sea
    bases = [plot.fleets[table.id].place for table in bases_of(known, side)]
    contacts = [charts.reckoned(contact, known.turn) for contact in state.contacts]
    flights = listing.flights_out(known, side)
    rims = [
        offset((contact.x, contact.y, heading), charts.circle(contact, known.turn))
        for contact in listing.circled(known, side)
        for heading in range(0, 360, CIRCLE_STEP)
    ]
    shown = [*bases, *contacts, *flights, *(rims if known.turn == 1 else [])]
    sheet = CharacterChart(plot, shown or [(0, 0)])
    sheet.shade(lambda place: plot.under_squall(*place), ChartMark.SQUALL, "cyan")
    for search in state.searches:
        if not search.home or known.turn - search.launched <= SEARCH_FADES:
            sheet.shade(partial(_has_searched, known, search), ChartMark.SEARCHED, "dim")
    for place in rims:
        sheet.dot(place, ChartMark.CIRCLE, COLORS[enemy(side)])
    for number, place in enumerate(bases, 1):
        sheet.piece(place, listing.group_mark(number), COLORS[side])
    for contact, place in zip(state.contacts, contacts, strict=True):
        sheet.piece(place, listing.contact_mark(contact), COLORS[enemy(side)])
    for place in flights:
        sheet.piece(place, ChartMark.STRIKE, "yellow")
    return Group(*sheet.lines(), Text(listing.chart_key(sheet.drawn()), style="dim"))


def track_chart(plot: Plot, tracks: Sequence[Track]) -> RenderableType:
    """Where every group really went. Each is numbered where it ended."""
    sheet = CharacterChart(plot, [place for track in tracks for place in track.places])
    for track in tracks:
        for start, end in pairwise(track.places):
            for miles in range(0, distance(start, end), TRACK_STEP):
                mark = listing.track_mark(track.side)
                sheet.dot(toward(start, end, miles), mark, COLORS[track.side])
    for number, track in enumerate(tracks, 1):
        sheet.piece(track.places[-1], listing.group_mark(number), COLORS[track.side])
    return Group(*sheet.lines(), Text(listing.TRACK_KEY, style="dim"))
