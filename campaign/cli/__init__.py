"""The `seas` command, and play in a terminal."""
