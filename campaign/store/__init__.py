"""Saves: one SQLite file for each game. See docs/manual/saves.md."""
