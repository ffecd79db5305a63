"""The rules reference: the manual's own pages, set in the window."""

from dataclasses import dataclass, field
from functools import cache

from imgui_bundle import imgui
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.canvas import Rect, fitted
from campaign.window.menus.page import Page
from campaign.window.theme import BODY, BOLD, GOLD, HEADING, QUIET, SMALL, SMALL_BOLD, TEXT
from tactical.core.datafiles import DATA
from tactical.core.names import fold

DOCS = DATA.with_name(DATA.name.replace("data", "docs"))  # shipped beside the data
BOOKS = {
    "window": "Playing",
    "campaign-rules": "Campaign",
    "carrier-rules": "Carriers",
    "handoff": "Hand-off",
}
CITED = {"campaign": "campaign-rules", "carrier": "carrier-rules", "hand-off": "handoff"}


@dataclass
class Section:
    title: str
    blocks: list[SyntaxTreeNode] = field(default_factory=list)
    words: str = ""  # for searching


def _plain(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return "".join(map(_plain, node.children)) if node.children else node.content


@cache
def sections(book: str) -> list[Section]:
    tokens = MarkdownIt().enable("table").parse((DOCS / f"{book}.md").read_text(encoding="utf-8"))
    found: list[Section] = []
    for node in SyntaxTreeNode(tokens).children:
        if node.type == "heading" and node.tag in ("h1", "h2"):
            found.append(Section(_plain(node)))
        else:
            found[-1].blocks.append(node)
        found[-1].words += fold(_plain(node)) + " "
    return found


class Rules(Page):
    title = "Rules"

    def __init__(self, app: App, rule: str = "") -> None:
        """`rule` is a citation, such as "campaign rule 3"."""
        super().__init__(app)
        kind, _, number = rule.partition(" rule ")
        self.book, self.search = CITED.get(kind, "window"), ""
        cited = [s for s in sections(self.book) if number and s.title.startswith(f"{number}.")]
        self.section = (cited or sections(self.book))[0]

    def body(self, area: Rect) -> None:
        contents, page = area.cut_left(330)
        with ui.region("contents", contents._replace(width=310)):
            with ui.tight():
                book = ui.one_of(
                    "book", self.book, {name: (label, "") for name, label in BOOKS.items()}
                )
            if book != self.book:
                self.book, self.section = book, sections(book)[0]
            self.search = ui.field("search", self.search, "Search these pages")
            with ui.region("sections", scrolls=True):
                self._contents()
        with ui.region(f"{self.book} {self.section.title}", page, scrolls=True):
            ui.scroll_by_keys()
            ui.text(self.section.title, GOLD, HEADING)
            for block in self.section.blocks:
                _block(block)

    def _contents(self) -> None:
        wanted = fold(self.search)
        books = BOOKS if wanted else [self.book]
        found = [(b, s) for b in books for s in sections(b) if wanted in s.words]
        if not found:
            ui.note("No page has those words.")
        for book, section in found:
            label = f"{BOOKS[book]}: {section.title}" if wanted else section.title
            clicked, rect, canvas = ui.row(label, 27, section is self.section)
            canvas.text(
                (rect.x + 6, rect.centre[1]), fitted(label, SMALL, rect.width - 8), TEXT, SMALL
            )
            if clicked:
                self.book, self.section = book, section


def _block(node: SyntaxTreeNode) -> None:
    if node.type == "heading":
        ui.gap()
        ui.text(_plain(node), GOLD, BOLD)
    elif node.type == "table":
        _table(node)
    elif node.type.endswith("_list"):
        for number, item in enumerate(node.children, 1):
            ui.tip_line(f"{number}." if node.type == "ordered_list" else "•", QUIET, BODY)
            imgui.same_line(26)
            imgui.begin_group()
            for child in item.children:
                _block(child)
            imgui.end_group()
    else:
        ui.text(_plain(node).rstrip())
    ui.gap(0 if node.type == "paragraph" and node.parent and node.parent.parent else 2)


def _table(node: SyntaxTreeNode) -> None:
    rows = [
        [_plain(cell) for cell in row.children] for part in node.children for row in part.children
    ]
    flags = imgui.TableFlags_.borders_inner_h | imgui.TableFlags_.sizing_stretch_prop
    if imgui.begin_table(f"table {node.map}", len(rows[0]), flags):
        for column in zip(*rows, strict=True):
            longest_word = max(len(word) for cell in column for word in [*cell.split(), ""])
            weight = max(longest_word + 3, min(60, max(map(len, column[1:]))))
            imgui.table_setup_column("", imgui.TableColumnFlags_.width_stretch.value, weight)
        for number, row in enumerate(rows):
            for cell in row:
                imgui.table_next_column()
                ui.text(cell, TEXT if number else QUIET, SMALL if number else SMALL_BOLD)
        imgui.end_table()
