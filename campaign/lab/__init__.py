"""What developers run: the benchmark, calibration, the ladder and tuning."""
