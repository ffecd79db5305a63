"""What every game shares: dice, decisions, events, steps, data files and saved state."""
