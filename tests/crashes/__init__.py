"""Cuts saves off at the worst moments. The tests run a share of the kills; for the whole check:

python -m tests.crashes.kills 500
python -m tests.crashes.writes
"""
