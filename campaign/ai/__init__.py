"""Computer players. Each is a pure function of its view, the decision and a seed."""
