"""Pages of HTML that stand alone, with their plots: a study's report, and the war diary."""
