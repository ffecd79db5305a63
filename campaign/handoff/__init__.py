"""Turns campaign units into a battle, and its outcome into losses. See docs/rules/handoff.md."""
