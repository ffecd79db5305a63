"""What pyproject.toml requires on each platform."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import campaign
import tactical

PYPROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
PROJECT = PYPROJECT["project"]
ALL = {"imgui-bundle", "pillow", "mypy"}
NO_WINDOW = ALL - {"imgui-bundle"}


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "python", "with_wheels"),
    [
        ("linux", "x86_64", "6.1.0-22-amd64", "3.11", ALL),
        ("linux", "aarch64", "5.15.0-122.132-generic", "3.15", ALL),
        ("win32", "AMD64", "10", "3.12", ALL),
        ("win32", "ARM64", "2022Server", "3.13", ALL),
        ("darwin", "arm64", "23.0.0", "3.11", ALL),  # macOS 14
        ("darwin", "arm64", "25.2.0", "3.14", ALL),
        ("darwin", "arm64", "22.6.0", "3.12", NO_WINDOW),  # macOS 13
        ("darwin", "arm64", "20.1.0", "3.12", NO_WINDOW),
        ("darwin", "x86_64", "24.3.0", "3.12", NO_WINDOW),
        ("linux", "x86_64", "6.8.0", "3.16", {"pillow"}),
        ("win32", "x86", "10", "3.12", {"pillow", "mypy"}),
        ("linux", "ppc64le", "6.8.0", "3.12", {"mypy"}),
        ("linux", "armv7l", "6.6.20+rpt-rpi-v7", "3.11", set()),
        ("linux", "s390x", "6.8.0", "3.12", set()),
    ],
)
def test_a_compiled_library_is_required_where_it_has_a_wheel(
    system, machine, kernel, python, with_wheels
):
    platform = {
        "sys_platform": system,
        "platform_machine": machine,
        "platform_release": kernel,
        "python_version": python,
        "platform_python_implementation": "CPython",
    }
    listed = map(Requirement, PROJECT["dependencies"] + PYPROJECT["build-system"]["requires"])
    required = {each.name for each in listed if not each.marker or each.marker.evaluate(platform)}
    assert required & ALL == with_wheels


def imported_modules(node):
    """Less those that only a type checker imports."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from imported_modules(child)


def test_every_library_that_is_imported_is_declared():
    files = [file for each in (campaign, tactical) for file in Path(each.__path__[0]).rglob("*.py")]
    modules = {
        module.partition(".")[0]
        for file in files
        for module in imported_modules(ast.parse(file.read_bytes()))
    }
    libraries = modules - {"campaign", "tactical", *sys.stdlib_module_names}
    providers = packages_distributions()
    imported = {canonicalize_name(providers[module][0]) for module in libraries & providers.keys()}
    extras = PROJECT["optional-dependencies"]
    listed = PROJECT["dependencies"] + extras["cluster"] + extras["lab"]
    assert "pydantic" in imported
    assert imported <= {Requirement(each).name for each in listed}
