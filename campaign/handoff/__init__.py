"""Campaign units to a BattleSetup, and a BattleOutcome to campaign losses. See docs/handoff.md."""
