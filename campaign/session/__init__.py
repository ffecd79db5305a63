"""A game in play: its seats, undo, autosave and replay."""

from campaign.session.session import Session

__all__ = ["Session"]
