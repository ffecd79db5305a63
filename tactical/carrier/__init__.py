"""Carrier battles. See docs/carrier-rules.md."""
