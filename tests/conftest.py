from hypothesis import settings

import tests.classes  # noqa: F401 - declares the save tags of every game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("thorough", max_examples=4000, deadline=None, database=None)
settings.load_profile("seeded")
