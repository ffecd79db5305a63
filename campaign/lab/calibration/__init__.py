"""Measures the battles against history and the board's dice. See docs/dev/calibration.md."""
