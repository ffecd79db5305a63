"""A paragraph of Markdown, set in lines: bold, typed orders, and links to rules."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from campaign.text.rulebook import linked_book, links, plain_text
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Point, Rect, measure
from campaign.window.pointer import pointer
from campaign.window.theme import BRIGHT, GOLD, GOOD, WHITE, TextStyle, faded
from tactical.core.sides import ALLIES

LINK = BRIGHT[ALLIES]
LEADING = 3


class TextRun(NamedTuple):
    """Words in one style, on one line. A color of 0 is the paragraph's own."""

    words: str
    style: TextStyle
    color: int = 0
    rule: str = ""
    at: Point = (0, 0)


def _runs(node: SyntaxTreeNode, book: str, run: TextRun) -> Iterator[TextRun]:
    if node.type == "strong":
        run = run._replace(style=TextStyle(run.style.size, True), color=WHITE)
    elif node.type == "em":
        run = run._replace(color=GOLD)
    elif node.type == "code_inline":
        run = run._replace(color=GOOD)
    elif node.type == "link":
        linked = linked_book(book, str(node.attrs["href"]))
        run = run._replace(color=LINK, rule=linked) if linked else run
    for child in node.children:
        yield from _runs(child, book, run)
    for words, rule in [] if node.children else links(book, plain_text(node)):
        yield (
            run._replace(words=words, color=LINK, rule=rule) if rule else run._replace(words=words)
        )


@lru_cache(maxsize=1024)
def lines_of(
    node: SyntaxTreeNode, book: str, style: TextStyle, width: float
) -> tuple[list[TextRun], Point]:
    """Returns the runs in their places, and the size of the whole. Lines break only at spaces."""
    words: list[list[TextRun]] = [[]]
    for run in _runs(node, book, TextRun("", style)):
        for piece in re.findall(r"\S+\s*|\s+", run.words):
            words[-1].append(run._replace(words=piece))
            if piece[-1].isspace():
                words.append([])
    placed: list[TextRun] = []
    x = y = widest = 0.0
    for word in words:
        if x and x + sum(measure(run.words.rstrip(), run.style)[0] for run in word) > width:
            x, y = 0, y + style.size + LEADING
        for run in word:
            if x and placed[-1][1:4] == run[1:4]:
                placed[-1] = placed[-1]._replace(words=placed[-1].words + run.words)
            else:
                placed.append(run._replace(at=(x, y)))
            x = placed[-1].at[0] + measure(placed[-1].words, run.style)[0]
        widest = max(widest, x)
    return placed, (widest, y + style.size + LEADING)


def write(
    node: SyntaxTreeNode, book: str, area: Rect, style: TextStyle, color: int, marked: str = ""
) -> str:
    """Draws a paragraph, highlighting the `marked` words. Returns the rule of a clicked link."""
    runs, (_, height) = lines_of(node, book, style, area.width)
    canvas, followed = Canvas(), ""
    for run in runs if ui.in_sight(area._replace(height=height)) else []:
        width = measure(run.words.rstrip(), run.style)[0]
        rect = Rect(area.x + run.at[0], area.y + run.at[1], width, style.size + LEADING)
        for found in re.finditer(re.escape(marked), run.words, re.IGNORECASE) if marked else []:
            start, end = (measure(run.words[:at], run.style)[0] for at in found.span())
            canvas.box(rect._replace(x=rect.x + start, width=end - start), faded(GOLD, 0.35), 3)
        canvas.text((rect.x, rect.centre[1]), run.words, run.color or color, run.style)
        name = f"link: {run.rule}"
        if run.rule and pointer.over(name, rect) and rect.holds(pointer.at):
            canvas.line((rect.x, rect.bottom - 1), (rect.right, rect.bottom - 1), LINK)
            followed = run.rule if pointer.clicked(name) else followed
    return followed
