"""The manual and the rules reference, shown in the window."""

from functools import lru_cache

from imgui_bundle import imgui
from markdown_it.tree import SyntaxTreeNode

from campaign.text.rulebook import (
    PLAYING,
    RulePassage,
    books,
    lead_of,
    passage,
    plain_text,
    search,
    sections,
)
from campaign.window import prose
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.canvas import Canvas, Rect, fitted, measure
from campaign.window.menus.page import Page
from campaign.window.theme import (
    BODY,
    BOLD,
    GOLD,
    GOOD,
    HEADING,
    HOVER,
    QUIET,
    RAISED,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TextStyle,
    faded,
)

CONTENTS_WIDTH = 310
MARGIN = 14  # for the mark beside the passage that was asked for
INDENT = 26
PADDING = 9, 4  # of a table's cell


class Rules(Page):
    title = "Rules"

    def __init__(self, app: App, rule: str = "") -> None:
        """Opens at the passage that `rule` cites, such as "campaign rule 3", if one is given."""
        super().__init__(app)
        self.search = ""
        self._came_from: list[RulePassage] = []  # the passages whose links were followed
        self._turn_to(passage(PLAYING))
        self._follow(rule)

    def _turn_to(self, shown: RulePassage) -> None:
        self.shown, self._scrolling = shown, 2  # frames: imgui must first learn the page's length

    def _follow(self, rule: str) -> None:
        if rule:
            self.attempt(lambda: self._turn_to(passage(rule)))

    def body(self, area: Rect) -> None:
        contents, page = area.cut_left(CONTENTS_WIDTH + 16)
        with ui.region("contents", contents._replace(width=CONTENTS_WIDTH)):
            labels = {name: (name.capitalize(), "") for name in books()}
            with ui.tight():
                book = ui.one_of("book", self.shown.section.book, labels)
            if book != self.shown.section.book:
                self.search = ""
                self._follow(book)
            ui.take_focus(ui.pressed(ui.Key.slash))
            self.search = ui.field("search", self.search, "Search all the rules")
            self.messages()
            with ui.region("sections", scrolls=True):
                if self.search.strip():
                    self._search_results()
                else:
                    self._contents()
        head, page = page.cut_top(34)
        section = self.shown.section
        Canvas().text((head.x + MARGIN, head.y + 12), section.title, GOLD, HEADING)
        self._back_button(head)
        with ui.region(f"{section.book} {section.title}", page, scrolls=True):
            ui.scroll_by_keys()
            self._page(page.width - 2 * MARGIN - 6)

    def _back_button(self, head: Rect) -> None:
        if self._came_from:
            label = f"← {self._came_from[-1].section.title}"
            imgui.set_cursor_screen_pos((head.right - measure(label, SMALL)[0] - 34, head.y))
            if ui.button(label, "Where the link was.", key=ui.Key.backspace, name="way back"):
                self._turn_to(self._came_from.pop())

    def _contents(self) -> None:
        for section in sections(self.shown.section.book):
            self._entry(RulePassage(section), section.title, section is self.shown.section)
            for number, block in enumerate(section.blocks if section is self.shown.section else []):
                if block.type == "heading":
                    self._entry(RulePassage(section, number), lead_of(block), False, INDENT)

    def _search_results(self) -> None:
        found = search(self.search)
        if not found:
            ui.note("No page has those words.")
        for each in found:
            self._entry(each, RulePassage(each.section).title, each.section is self.shown.section)

    def _entry(self, entry: RulePassage, label: str, lit: bool, indent: float = 6) -> None:
        clicked, rect, canvas = ui.row(label, 26, lit)
        color = TEXT if indent < INDENT else GOLD if entry == self.shown else QUIET
        words = fitted(label, SMALL, rect.width - indent)
        canvas.text((rect.x + indent, rect.centre[1]), words, color, SMALL)
        if clicked:
            self._turn_to(entry)

    def _page(self, width: float) -> None:
        shown, top = self.shown, ui.room()
        edges = [top.y]
        for block in shown.section.blocks:
            edges.append(self._block(block, Rect(top.x + MARGIN, edges[-1], width, 0)) + 10)
        start, end = edges[shown.span.start], edges[shown.span.stop]
        if shown.start is not None:
            Canvas().box(Rect(top.x + 1, start, 3, end - start - 8), GOLD, 1)
        edges.append(
            edges[-1] + self._next_section_button(Rect(top.x + MARGIN, edges[-1] + 6, width, 0))
        )
        imgui.set_cursor_screen_pos((top.x, top.y))
        # Room is left below, so that any passage can stand at the top.
        ui.reserve(max(edges[-1], start + imgui.get_window_height() - 12) - top.y)
        if self._scrolling and shown is self.shown:
            self._scrolling -= 1
            imgui.set_scroll_y(max(0, start - top.y - 6))

    def _next_section_button(self, foot: Rect) -> float:
        """Draws the button to the next section, and returns its height."""
        book = sections(self.shown.section.book)
        for section in book[book.index(self.shown.section) + 1 :][:1]:
            imgui.set_cursor_screen_pos((foot.x, foot.y))
            if ui.button(f"{section.title} →", name="next section"):
                self._turn_to(RulePassage(section))
        return 44

    def _block(self, node: SyntaxTreeNode, area: Rect) -> float:
        """Draws a block of Markdown, and returns the y of its bottom."""
        canvas, y = Canvas(), area.y
        if node.type == "heading":
            return canvas.paragraph((area.x, y + 8), area.width, plain_text(node), GOLD, BOLD) - 4
        if node.type == "table":
            return self._table(node, area)
        if node.type in ("code_block", "fence"):
            return canvas.paragraph(
                (area.x + INDENT, y), area.width, plain_text(node).rstrip(), GOOD, BODY
            )
        if not node.type.endswith("_list"):
            return y + self._write(node, area, BODY, TEXT)
        for number, item in enumerate(node.children, 1):
            bullet = f"{number}." if node.type == "ordered_list" else "•"
            canvas.text((area.x + 2, y + 10.5), bullet, QUIET, BODY)
            for child in item.children:
                y = self._block(child, area.cut_left(INDENT)[1]._replace(y=y)) + 4
        return y - 4

    def _write(self, node: SyntaxTreeNode, area: Rect, style: TextStyle, color: int) -> float:
        """Draws text with its links, and returns its height."""
        book = self.shown.section.book
        if link := prose.write(node, book, area, style, color, self.search.strip()):
            self._came_from.append(self.shown)
            self._follow(link)
        return prose.lines_of(node, book, style, area.width)[1][1]

    def _table(self, node: SyntaxTreeNode, area: Rect) -> float:
        canvas, book, y = Canvas(), self.shown.section.book, area.y
        rows = [row.children for part in node.children for row in part.children]
        widths = _column_widths(node, book, area.width)
        for number, row in enumerate(rows):
            style, x = SMALL if number else SMALL_BOLD, area.x
            cells = list(zip(row, widths, strict=True))
            heights = [prose.lines_of(cell, book, style, width)[1][1] for cell, width in cells]
            band = Rect(
                x, y, sum(widths) + 2 * PADDING[0] * len(row), max(heights) + 2 * PADDING[1]
            )
            if number % 2 == 0:
                canvas.box(band, faded(RAISED, 0.55) if number else HOVER, 3)
            for cell, width in cells:
                self._write(cell, Rect(x + PADDING[0], y + PADDING[1], width, 0), style, TEXT)
                x += width + 2 * PADDING[0]
            y = band.bottom
        return y + 4


@lru_cache(maxsize=64)
def _column_widths(table: SyntaxTreeNode, book: str, room: float) -> list[float]:
    """Returns each column's natural width. If the table would not fit, the widest columns are
    narrowed first."""
    columns = list(
        zip(*(row.children for part in table.children for row in part.children), strict=True)
    )

    def widths(wrap: float) -> list[float]:
        return [
            max(
                prose.lines_of(cell, book, SMALL if n else SMALL_BOLD, wrap)[1][0]
                for n, cell in enumerate(column)
            )
            + 1
            for column in columns
        ]

    least, most = widths(0), widths(room)
    room -= 2 * PADDING[0] * len(columns)
    for limit in range(round(max(most)) + 1, 0, -8):
        fitting = [max(low, min(high, limit)) for low, high in zip(least, most, strict=True)]
        if sum(fitting) <= room:
            return fitting
    return least
