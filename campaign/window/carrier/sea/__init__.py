"""The window's sea plot: the chart, the orders given on it, the battle plan and the replay."""
