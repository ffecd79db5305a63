"""The computer's orders on the sea plot."""
