"""The war diary: a campaign's story so far, read from its save."""
