"""A surface action in words."""
