"""The odds of a battle on the chart: fought many times over, or estimated at a glance."""
