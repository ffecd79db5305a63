"""Thirteen Seas: the Pacific war in eight turns. docs/manual/python.md describes these names.

They are loaded when first used, so that the `seas` command imports only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaign.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name != "__all__" and (name.startswith("_") or _is_a_module(name)):
            raise AttributeError(f"module 'campaign' has no attribute {name!r}")
        return getattr(import_module("campaign.api"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__getattr__("__all__")]

    def _is_a_module(name: str) -> bool:
        """`from campaign import NAME` asks here before it looks for a module of that name."""
        from importlib.util import find_spec

        return find_spec(f"campaign.{name}") is not None
