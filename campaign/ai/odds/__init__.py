"""The odds of a battle on the chart, by simulation or by formula."""
