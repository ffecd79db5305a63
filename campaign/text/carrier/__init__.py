"""A carrier battle in words."""
