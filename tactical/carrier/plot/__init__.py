"""The pieces, numbers and geometry of the sea plot. Its rules are in `rules/plot`."""
