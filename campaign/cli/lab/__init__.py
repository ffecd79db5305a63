"""The commands that developers run: benchmark, calibrate, ladder and tune."""
