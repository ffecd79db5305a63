"""What docs/dev/architecture.md says of the source as a whole."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import campaign
import tactical
from tactical.core.topics import Topic
from tactical.resolvers import GAMES

ROOT = Path(campaign.__path__[0]).parent


@pytest.fixture(scope="module")
def modules():
    files = [
        file for package in (campaign, tactical) for file in Path(*package.__path__).rglob("*.py")
    ]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    return {name: ast.parse(text) for name, text in sources.items() if "/_data/" not in name}


def test_imports_form_no_circle():
    """Imports inside functions, and those for the type checker alone, count too."""
    graph = grimp.build_graph("campaign", "tactical", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(f"A circle of imports: {' <- '.join(error.args[1])}")


def test_at_most_two_modules_stand_loose_in_campaign(modules):
    loose = [name for name in modules if name.startswith("campaign/") and name.count("/") == 1]
    assert len(set(loose) - {"campaign/__init__.py"}) <= 2


def test_a_class_name_means_one_thing(modules):
    """The same part of each kind of battle may have the same name."""
    homes = defaultdict(set)
    for name, module in modules.items():
        part = "/".join("KIND" if step in GAMES else step for step in name.split("/"))
        for node in module.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].add(part)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_topic_is_compared_with_a_string(modules):
    topics = {topic.value for topic in Topic}
    found = [
        f"{name}:{node.lineno}"
        for name, module in modules.items()
        for comparison in ast.walk(module)
        if isinstance(comparison, ast.Compare) and "topic" in ast.unparse(comparison.left)
        for node in ast.walk(comparison)
        if isinstance(node, ast.Constant) and node.value in topics
    ]
    assert found == []


def test_only_saves_and_lessons_read_an_events_facts(modules):
    readers = {
        name
        for name, module in modules.items()
        for node in ast.walk(module)
        if isinstance(node, ast.Attribute) and node.attr == "facts"
        if ast.unparse(node.value) != "case"  # a calibration case has historical facts
    }
    allowed = ("campaign/store/", "campaign/session/", "campaign/window/lessons/")
    assert {name for name in readers if not name.startswith(allowed)} == set()


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_battle_has_the_same_parts(modules, game):
    parts = "setup scenarios schema data charts pieces forces game secrets victory events wording"
    parts += " status invariants save_tags resolver rules/sequence rules/outcome"
    parts += " ai/commander ai/doctrine kinds previews delegation"
    wanted = [f"tactical/{game}/{part}.py" for part in parts.split()]
    wanted += [f"campaign/text/{game}/hints.py", f"campaign/cli/{game}/display.py"]
    wanted += [f"campaign/window/{game}/{part}.py" for part in ("screen", "animations", "roster")]
    assert [name for name in wanted if name not in modules] == []
