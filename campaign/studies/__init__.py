"""Batches of games between computers. A batch saves nothing."""
