"""Random play and copying, through the public API and beside the peers."""

from collections.abc import Callable, Iterator
from random import Random
from timeit import timeit

from campaign import new_campaign
from campaign.lab.benchmark import peers
from campaign.lab.benchmark.cases import campaign_at
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import RateTimer, side_by_side

ABSENT = "not installed"
COPIES = 200

TIMES_A_PEER = 4  # the goal for random play


def random_campaign(seed: int) -> int:
    """Plays a campaign at random, and returns how many decisions had more than one action."""
    game, rng, choices = new_campaign(seed, carrier_battles="board"), Random(seed), 0
    while (decision := game.decision()) is not None:
        actions = decision.actions
        count = len(actions)
        choices += count > 1
        game.apply(actions[rng.randrange(count)])
    return choices


def _random_play(with_peers: bool) -> Iterator[Measurement]:
    """The goal is a multiple of the faster peer's rate, or none if OpenSpiel is not installed."""
    ours = RateTimer(random_campaign)
    spiel = RateTimer(peers.backgammon()) if with_peers and peers.installed("pyspiel") else None
    catan = RateTimer(peers.catan()) if with_peers and peers.installed("catanatron") else None
    random_campaign(0)
    side_by_side([pace for pace in (ours, spiel, catan) if pace], 10)
    goal = TIMES_A_PEER * max(spiel.rate, catan.rate if catan else 0) if spiel else None
    yield Measurement("Random play on board dice, in real choices", ours.rate, "a second", goal)
    yield Measurement("The same, in campaigns", ours.jobs / ours.seconds, "a second")
    for name, peer in (("OpenSpiel's backgammon", spiel), ("catanatron", catan)):
        if with_peers:
            work = f"Peer: {name}, in real choices"
            yield Measurement(
                work, peer.rate if peer else None, "a second", note="" if peer else ABSENT
            )


def _copier(copy: Callable[[], object]) -> RateTimer:
    def job(_: int) -> int:
        timeit(copy, number=COPIES)
        return COPIES

    return RateTimer(job)


def _copying(with_peers: bool) -> Iterator[Measurement]:
    ours = _copier(campaign_at(5, "battles").copy)
    present = with_peers and peers.installed("catanatron")
    catan = _copier(peers.catan_in_mid_game().copy) if present else None
    side_by_side([pace for pace in (ours, catan) if pace], 3)
    peer = 1 / catan.rate if catan else None
    yield Measurement("game.copy() in mid-campaign", 1 / ours.rate, goal=peer and peer / 2)
    if with_peers:
        yield Measurement("Peer: catanatron's copy in mid-game", peer, note="" if catan else ABSENT)


def rows(brief: bool) -> Iterator[Measurement]:
    yield from _random_play(not brief)
    yield from _copying(not brief)
