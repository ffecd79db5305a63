"""The game in a window. It draws what the session offers, and holds no rule."""
