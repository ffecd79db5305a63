"""Ships, aircraft and marks, drawn by code."""
