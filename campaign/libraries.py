"""Libraries that are installed only on the platforms for which they have a wheel."""

from importlib.util import find_spec

PACKAGES = {"imgui_bundle": "imgui-bundle", "PIL": "Pillow", "psutil": "psutil"}


def missing_library(purpose: str, *modules: str) -> str:
    """A sentence that names the first of the modules that is not installed, or else nothing."""
    for module in modules:
        if find_spec(module) is None:
            return f"{purpose} needs the library {PACKAGES[module]}, which is not installed here."
    return ""
