"""Historical convoys, counted from a scenario between two cadets."""

from itertools import takewhile

from campaign.ai.players import computer, play_between
from campaign.lab.calibration.cases import ConvoyCase, ConvoyFact
from tactical.convoy.events import ConvoyScatters, VesselSunk
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.rules.sequence import start_convoy
from tactical.convoy.setup import ConvoyOptions, ConvoySetup
from tactical.core.datafiles import DATA
from tactical.core.events import Event
from tactical.scenarios import built_in, standard_scenario


def convoy_setup(case: ConvoyCase) -> ConvoySetup:
    options = ConvoyOptions(scatter_order=case.scatter_order)
    path = built_in().get(case.scenario) or DATA / "voyages" / f"{case.scenario}.toml"
    return standard_scenario(path, ConvoySetup).model_copy(update={"options": options})


def sail_convoy(case: ConvoyCase, setup: ConvoySetup, seed: int) -> list[float]:
    """Plays the operation, and returns a figure for each of the case's facts."""
    game, cadet = start_convoy(setup, seed), computer("cadet")
    events: list[Event] = []
    play_between(game, cadet, cadet, seed, events.extend)
    return [measure(fact, game, events) for fact in case.facts]


def measure(fact: ConvoyFact, game: ConvoyOperation, events: list[Event]) -> int:
    if fact.count == "aircraft lost":
        return sum(wing.lost for wing in game.staff(fact.side).wings)
    ships = [s for s in game.ships if s.side is fact.side and s.kind in fact.kinds]
    names = {name for s in ships if fact.force in (None, s.plan) for name in s.name.split("/")}
    if fact.count == "sunk before scattering":
        events = list(takewhile(lambda event: not isinstance(event, ConvoyScatters), events))
    return sum(isinstance(event, VesselSunk) and event.ship in names for event in events)
