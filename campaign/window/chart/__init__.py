"""What the window shows of the campaign."""
