"""The strategic game: one module for each step of the turn. See docs/rules/campaign.md."""
