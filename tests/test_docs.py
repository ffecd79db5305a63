"""The README and every page under docs/: their links, examples and table of topics."""

import io
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import tactical
from campaign.cli.main import run
from campaign.text.rulebook import plain_text
from tactical.core.topics import Topic

ROOT = Path(__file__).parent.parent
INSTALLED = Path(*tactical.__path__).parent  # has the source, which .ci/compiled deletes from ROOT
MANUAL = ROOT / "docs/manual"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def nodes(page, *types):
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(page.read_text("utf-8")))
    return [node for node in tree.walk() if node.type in types]


def anchors(page):
    """The anchor that GitHub gives each heading of the page."""
    titles = (plain_text(heading).lower() for heading in nodes(page, "heading"))
    return {re.sub(r"[^\w\- ]", "", title).replace(" ", "-") for title in titles}


def local_links(page):
    links = (node.attrs.get("href") or node.attrs["src"] for node in nodes(page, "link", "image"))
    return [link for link in links if not link.startswith(("http:", "https:"))]


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


EXAMPLES = {
    f"{page.name}:{block.map[0] + 1}": block.content
    for page in sorted(MANUAL.glob("*.md"))
    for block in nodes(page, "fence")
    if block.info == "python"
}


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_python_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files_and_headings(page):
    assert [link for link in local_links(page) if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("folder", [MANUAL, ROOT / "docs/rules"], ids=name_of)
def test_contents_list_every_page(folder):
    pages = {page.name for page in folder.glob("*.md")} - {"README.md"}
    assert pages - set(local_links(folder / "README.md")) == set()


def test_python_page_lists_every_topic_once():
    tables = (MANUAL / "python.md").read_text("utf-8").partition("## Topics")[2]
    assert sorted(re.findall(r"^\| `(\w+)` \| \w", tables, re.MULTILINE)) == sorted(Topic)


def test_first_turn_can_be_typed_as_shown_and_ends_as_told(tmp_path, monkeypatch, capsys):
    page = MANUAL / "first-game.md"
    (orders,) = (block.content for block in nodes(page, "fence") if block.info == "text")
    (commands,) = (code.content for code in nodes(page, "code_block") if "seas new" in code.content)
    (ending,) = (code.content for code in nodes(page, "code_inline") if "End of" in code.content)
    monkeypatch.setenv("SEAS_SAVES", str(tmp_path))
    monkeypatch.setattr("sys.stdin", io.StringIO(orders + "quit\n"))
    assert [run(command.split()[1:]) for command in commands.splitlines()] == [0, 0]
    assert ending in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("folder", ["campaign", "tactical", "data"])
def test_pages_named_in_code_and_data_exist(folder):
    files = [*(INSTALLED / folder).rglob("*.py"), *(ROOT / folder).rglob("*.toml")]
    named = {
        name for file in files for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize(
    "page", sorted((ROOT / "docs/dev").glob("*.md")), ids=lambda page: page.name
)
def test_the_source_files_that_developers_are_sent_to_exist(page):
    named = re.findall(r"`((?:campaign|tactical|tests)/[\w/.-]+)`", page.read_text("utf-8"))
    paths = [name.replace("KIND", "convoy") for name in named]
    assert [p for p in paths if not ((ROOT / p).exists() or (INSTALLED / p).exists())] == []
