"""The rules reference: the manual's own pages, found by citation or by their words.

A citation is "campaign rule 4", or "hand-off". It may go on to name a heading or a bold lead-in
of that section: "campaign rule 4, Day or night".
"""

import posixpath
import re
from dataclasses import dataclass, field
from functools import cache, cached_property

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tactical.core.datafiles import DATA
from tactical.core.decision import Decision
from tactical.core.names import fold, unknown
from tactical.core.topics import Topic
from tactical.resolvers import GAMES

DOCS = DATA.with_name(DATA.name.replace("data", "docs"))  # shipped beside the data
CAMPAIGN, HAND_OFF, PLAYING, PLOT = "campaign", "hand-off", "playing", "plot"
MARKS = " .,:†‡"  # stripped from a heading or lead-in
# By a decision's topic: the part of its rule that governs it.
PARTS = {
    Topic.PLACE_AIR: "Air units",
    Topic.PLACE_SUBMARINE: "A submarine",
    Topic.DAY_OR_NIGHT: "Day or night",
    Topic.DAY_ATTACK: "The action",
    Topic.NIGHT_ATTACK: "At night",
    Topic.CARRIERS_FIRE: "At night",
    Topic.SUBMARINE_ATTACK: "Submarines",
    Topic.RETREAT: "Retreat and pursuit",
    Topic.SPLIT: "Retreat and pursuit",
    Topic.PURSUE: "Retreat and pursuit",
    Topic.PICK_PURSUIT: "Retreat and pursuit",
    Topic.LANDINGS: "Landings",
    Topic.STAY_OFF_HAWAII: "Hawaii",
    Topic.SCRAMBLE: "Scrambling",
    Topic.ENTRY: "Entry",
    Topic.INTERCEPT: "Interception",
    Topic.PLACE_SUBMARINES: "Placing submarines",
    Topic.OPPORTUNITY_ATTACKS: "Opportunity attacks",
    Topic.GUN_ORDERS: "Orders to the guns",
    Topic.TORPEDO_ORDERS: "Launching",
    Topic.EMERGENCY_TURNS: "Emergency turns",
    Topic.DAMAGE_PARTIES: "Repairs",
    Topic.RAID_ORDERS: "The first air phase",
}


def plain_text(node: SyntaxTreeNode) -> str:
    """The node's text without its markup."""
    if node.type in ("softbreak", "hardbreak"):
        return " "
    between = "" if node.type in ("inline", "strong", "em", "link") else " "
    return between.join(map(plain_text, node.children)) if node.children else node.content


def lead_of(block: SyntaxTreeNode) -> str:
    """The heading or bold lead-in by which a block can be cited, or "" if it has none."""
    if block.type == "heading":
        return plain_text(block).partition(" (")[0].strip(MARKS)
    spans = (
        [s for s in block.children[0].children if plain_text(s)]
        if block.type == "paragraph"
        else []
    )
    return plain_text(spans[0]).strip(MARKS) if spans and spans[0].type == "strong" else ""


@dataclass(eq=False)
class Section:
    book: str
    title: str
    lines: list[str]  # of the whole page
    blocks: list[SyntaxTreeNode] = field(default_factory=list)

    @property
    def number(self) -> str:
        return self.title.partition(".")[0] if self.title[0].isdigit() else ""

    @cached_property
    def words(self) -> list[str]:
        """The folded text of each block, for searching."""
        return [fold(plain_text(block)) for block in self.blocks]


@dataclass(frozen=True)
class RulePassage:
    """A section, or the part of one that begins at a block."""

    section: Section
    start: int | None = None

    @property
    def heading(self) -> str:
        """The title without its book."""
        lead = "" if self.start is None else lead_of(self.section.blocks[self.start])
        return f"{self.section.title}, {lead}" if lead else self.section.title

    @property
    def title(self) -> str:
        return f"{self.section.book.capitalize()}: {self.heading}"

    @property
    def span(self) -> range:
        """The indexes of the passage's blocks. A part that starts at a heading runs to the next
        heading, and any other part to the next heading or lead-in."""
        blocks = self.section.blocks
        if self.start is None:
            return range(len(blocks))
        headed = blocks[self.start].type == "heading"
        ends = (
            number
            for number in range(self.start + 1, len(blocks))
            if (blocks[number].type == "heading" if headed else lead_of(blocks[number]))
        )
        return range(self.start, next(ends, len(blocks)))

    @property
    def markdown(self) -> str:
        """The passage's Markdown, without its own heading."""
        blocks = [self.section.blocks[number] for number in self.span]
        headed = self.start is not None and blocks[0].type == "heading"
        maps = [block.map or (0, 0) for block in (blocks[1:] if headed else blocks)]
        return "\n".join(self.section.lines[maps[0][0] : maps[-1][1]]) if maps else ""


@cache
def books() -> dict[str, str]:
    """The file under DOCS of each book: a game's rules, or the manual's page on playing it."""
    games = sorted([CAMPAIGN, PLOT, *GAMES])
    guides = {f"{PLAYING} {game}": f"manual/{game}.md" for game in games}
    return {
        PLAYING: "manual/window.md",
        **{book: file for book, file in guides.items() if (DOCS / file).exists()},
        **{game: f"rules/{game}.md" for game in games},
        HAND_OFF: "rules/handoff.md",
    }


@cache
def sections(book: str) -> list[Section]:
    text = (DOCS / books()[book]).read_text(encoding="utf-8")
    lines, found = text.split("\n"), list[Section]()
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children:
        if node.type == "heading" and node.tag in ("h1", "h2"):
            found.append(Section(book, plain_text(node), lines))
        elif not any(each.type == "image" for each in node.walk()):
            found[-1].blocks.append(node)
    return found


def passage(citation: str) -> RulePassage:
    """The passage that a citation names. Raises SeasError if there is none."""
    rule, _, part = citation.partition(", ")
    book, _, number = rule.partition(" rule ")
    if book not in books():
        raise unknown(book, books(), "book of rules called")
    numbered = [each for each in sections(book) if each.number == number]
    if not numbered:
        raise unknown(number, [], f"{book} rule")
    if not part:
        return RulePassage(numbered[0])
    parts = {lead_of(b): RulePassage(s, n) for s in numbered for n, b in enumerate(s.blocks)}
    parts |= {section.title: RulePassage(section) for section in numbered}
    if part not in parts:
        raise unknown(part, parts, f"part of {rule} called")
    return parts[part]


def citation_for(decision: Decision) -> str:
    """The citation of the narrowest passage that governs a decision."""
    part = PARTS.get(decision.topic)
    return f"{decision.rule}, {part}" if part else decision.rule


def search(words: str) -> list[RulePassage]:
    """A passage for each section that has the words, starting where they appear. Sections that have
    them in a heading or lead-in come first."""
    wanted, named, others = fold(words), [], []
    for section in (each for book in books() for each in sections(book)):
        having = [number for number, text in enumerate(section.words) if wanted in text]
        leads = [number for number in having if wanted in fold(lead_of(section.blocks[number]))]
        if leads or wanted in fold(section.title):
            named.append(RulePassage(section, leads[0] if leads else None))
        elif having:
            others.append(RulePassage(section, having[0]))
    return named + others


def linked_book(book: str, address: str) -> str:
    """The book that a Markdown link in `book` leads to, or "" if it leads to some other page."""
    file = posixpath.normpath(posixpath.join(posixpath.dirname(books()[book]), address))
    return next((name for name, its_file in books().items() if its_file == file), "")


def links(book: str, words: str) -> list[tuple[str, str]]:
    """Split some text of a book into pieces, each with the citation that it mentions, if any."""
    mention = rf"\b((?:(?:{'|'.join(books())}) )?(?:[Rr]ule|[Ss]ection) \d+)\b"
    pieces = re.split(mention, words)
    return [(piece, _linked(book, piece) if n % 2 else "") for n, piece in enumerate(pieces)]


def _linked(book: str, mention: str) -> str:
    first, *_, number = mention.split()
    book = first if first in books() else book
    known = any(section.number == number for section in sections(book))
    return f"{book} rule {number}" if known else ""
