"""The captain and the admiral: plans for a whole phase. All their sums are in whole numbers."""
