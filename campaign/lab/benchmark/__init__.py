"""Times the work that players wait on. docs/speed.md has the figures."""
