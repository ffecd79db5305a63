"""Why the computer advises what it does."""
