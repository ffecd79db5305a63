"""The parts of the benchmark, with their titles."""

# Each is a module here with a function `rows(brief)`. A brief run leaves out the peers, and what
# would take plain Python minutes.
PARTS = {
    "engine": "The engine, through the API",
    "battles": "Battles and campaigns between computers, through the API",
    "actions": "Surface actions between computers, through the API",
    "convoys": "Convoy operations between computers, through the API",
    "thinking": "Odds and thinking, through the API",
    "saves": "Saves",
    "commands": "Commands, from starting Python to its exit",
    "window": "The window, at 1366 by 768",
    "screens": "Opening a screen of the window",
    "studies": "Studies of campaigns between cadets on board dice, with every kind of output",
    "endurance": "A long study of the same kind",
}
USUAL = [part for part in PARTS if part != "endurance"]  # which takes minutes by itself
NEED_PSUTIL = ("window", "screens", "studies", "endurance")
