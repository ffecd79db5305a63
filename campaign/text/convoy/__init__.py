"""A convoy operation in words."""
