"""The sea plot in words. Each `known` is a battle as one side knows it."""
