"""Libraries that may be missing: extras, and those without a wheel for every platform."""

from importlib.util import find_spec

PACKAGES = {"imgui_bundle": "imgui-bundle", "PIL": "Pillow", "psutil": "psutil"}


def missing_library(purpose: str, *modules: str) -> str:
    """Returns a sentence that names the first missing module, or "" if all are installed."""
    for module in modules:
        if find_spec(module) is None:
            return f"{purpose} needs the library {PACKAGES[module]}, which is not installed here."
    return ""
