"""The game in a window. It draws what its seats know, and holds no rule."""
