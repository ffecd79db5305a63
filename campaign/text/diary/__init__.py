"""The war diary: a campaign's story so far, from its save. It runs none of the rules."""
