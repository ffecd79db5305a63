"""Saves: one SQLite file for each game. See docs/saves.md."""
