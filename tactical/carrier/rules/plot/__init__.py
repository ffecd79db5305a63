"""The rules of the sea plot, which docs/rules/plot.md numbers."""
