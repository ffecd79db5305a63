"""Carrier battles. See docs/rules/carrier.md."""
