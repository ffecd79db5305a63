"""Plot rule 10: the plan's share of fighters on CAP."""

from tactical.carrier.kinds import Status
from tactical.carrier.rules.plot.plan import PlanBattle
from tactical.core.sides import JAPAN
from tests.tactical.carrier.plot.waters import asked, dawn, japanese
from tests.tactical.carrier.rules.tabletop import ask, wing


def five_on_cap(turn):
    return dawn(japanese(wing("Zero", 5, starts="cap")), turn=turn)


def statuses(game):
    return [plane.status for plane in game.planes if plane.side is JAPAN]


def test_fighters_beyond_a_lower_share_start_on_deck():
    game = five_on_cap(1)
    ask(game, PlanBattle(JAPAN))
    game.apply("set CAP to 20 percent")
    assert statuses(game) == [Status.CAP] + [Status.DECK] * 4


def test_lowering_the_share_during_the_day_recalls_the_rest():
    game = five_on_cap(4)
    asked(game)
    game.apply("set CAP to 40 percent")
    assert statuses(game) == [Status.CAP] * 2 + [Status.RETURNING] * 3
