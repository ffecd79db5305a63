"""Computer admirals and pilots. Each works from a view, and from nothing else."""
