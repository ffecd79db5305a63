"""A game in play: its pace, the orders being made, and the screen around them."""
