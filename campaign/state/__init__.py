"""The map, the units, and where they stand."""
