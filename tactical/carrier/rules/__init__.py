"""The rules of a carrier battle: one module for each section of docs/rules/carrier.md."""
