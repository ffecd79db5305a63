"""What the window shows of a carrier battle."""
