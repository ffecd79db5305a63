"""Ranks computer players by pairs of games, with the sides swapped on the same seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from math import sqrt
from pathlib import Path
from statistics import fmean, median, stdev

from pydantic import ValidationError

from campaign.ai.odds.margins import CONFIDENCE, interval
from campaign.ai.one_idea import ONE_IDEA
from campaign.ai.players import PLAYERS, Officer, Player, play_between
from campaign.ai.schema import opponents
from campaign.rules.turn import start_campaign
from campaign.state.options import Options
from campaign.studies.batch import run_batch
from tactical.core.datafiles import Model
from tactical.core.errors import SeasError
from tactical.core.names import look_up, printable

RUNGS = [("cadet", "random"), ("captain", "cadet"), ("admiral", "captain")]


class Match(Model):
    """Two players, and how they play. `work` is the percentage of its usual search that the admiral
    does."""

    first: str
    second: str
    work: int
    options: Options
    settings: str  # a digest of the opponents' data, so that old results are not resumed


class Pair(Model):
    """Japan's lead after each turn, with the first player as Japan, and then as the Allies."""

    match: Match
    seed: int
    as_japan: tuple[int, ...]
    as_allies: tuple[int, ...]

    @property
    def total(self) -> int:
        """The sum of the first player's two results."""
        return self.as_japan[-1] - self.as_allies[-1]


def match_between(first: str, second: str, work: int, options: Options) -> Match:
    names = [
        look_up(name, [*PLAYERS, *ONE_IDEA], "computer player named") for name in (first, second)
    ]
    settings = blake2b(opponents().model_dump_json().encode(), digest_size=4).hexdigest()
    return Match(first=names[0], second=names[1], work=work, options=options, settings=settings)


def contender(name: str, work: int) -> Player:
    if name == "admiral":
        return Officer(name, opponents().admiral.at_work(work))
    return (PLAYERS | ONE_IDEA)[name]


def scores(japan: Player, allies: Player, options: Options, seed: int) -> tuple[int, ...]:
    """Plays a campaign, and returns Japan's lead after each turn."""
    game = start_campaign(seed, options)
    play_between(game, japan, allies, seed)
    return tuple(game.position.score_by_turn)


def play_pair(match: Match, seed: int) -> Pair:
    first, second = contender(match.first, match.work), contender(match.second, match.work)
    as_japan = scores(first, second, match.options, seed)
    mirrored = match.first == match.second
    as_allies = as_japan if mirrored else scores(second, first, match.options, seed)
    return Pair(match=match, seed=seed, as_japan=as_japan, as_allies=as_allies)


class LadderFile:
    """A file with a line for each pair played, from which a ladder is resumed."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.pairs = {(pair.match, pair.seed): pair for pair in self._read()}
        self._append("")

    def _read(self) -> list[Pair]:
        """Returns the pairs in the file, after removing a last line that was cut short."""
        if self.path is None or not self.path.exists():
            return []
        try:
            whole, _, cut = self.path.read_bytes().rpartition(b"\n")
            pairs = [Pair.model_validate_json(line) for line in whole.splitlines()]
            if not b'{"match"'.startswith(cut[:8]):
                raise SeasError(f"{printable(self.path.name)} is not a ladder's file.")
            if cut:
                self.path.write_bytes(whole + b"\n" if whole else b"")
        except (OSError, ValidationError):
            raise SeasError(f"{printable(self.path.name)} is not a ladder's file.") from None
        return pairs

    def _append(self, text: str) -> None:
        if self.path is not None:
            try:
                with self.path.open("a", encoding="utf-8") as file:
                    file.write(text)
            except OSError as error:
                raise SeasError(f"{printable(self.path.name)}: {error.strerror}.") from None

    def play(self, match: Match, seeds: range) -> Iterator[Pair]:
        """Yields the pairs that the file already has, and then plays and records the rest."""
        yield from (self.pairs[match, seed] for seed in seeds if (match, seed) in self.pairs)
        missing = [seed for seed in seeds if (match, seed) not in self.pairs]
        for pair in run_batch(partial(_play_listed, match, missing), range(len(missing))):
            self._append(pair.model_dump_json() + "\n")
            yield pair


def _play_listed(match: Match, seeds: list[int], index: int) -> Pair:
    return play_pair(match, seeds[index])


@dataclass(frozen=True)
class MatchResult:
    """The result of a match. A drawn pair does not count as won. Intervals and margins are at
    95%."""

    first: str
    second: str
    pairs: int
    won: int
    drawn: int
    share: float
    interval: tuple[float, float]
    mean_total: float
    margin: float
    lead_by_turn: list[float]  # Japan's, with the first player as Japan
    median_score: float  # between equals, the bid that makes the game even


def standing(pairs: list[Pair]) -> MatchResult:
    match, totals = pairs[0].match, [pair.total for pair in pairs]
    won, count = sum(total > 0 for total in totals), len(pairs)
    return MatchResult(
        match.first,
        match.second,
        count,
        won,
        totals.count(0),
        won / count,
        interval(won, count),
        fmean(totals),
        CONFIDENCE * stdev(totals) / sqrt(count) if count > 1 else 0.0,
        [fmean(turn) for turn in zip(*(pair.as_japan for pair in pairs), strict=True)],
        median(pair.as_japan[-1] for pair in pairs),
    )
