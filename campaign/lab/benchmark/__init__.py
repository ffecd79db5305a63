"""Times the work that players wait on. docs/dev/speed.md has the figures."""
