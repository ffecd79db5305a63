"""Self-contained pages of HTML, with their plots: a study's report, and the war diary."""
