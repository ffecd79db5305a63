"""A question for the process that works out advice and odds."""

from collections.abc import Callable
from typing import Any, NamedTuple


class AdviserJob(NamedTuple):
    """A function of the known game, and its other arguments."""

    job: Callable[..., Any]
    arguments: tuple[object, ...]


# Returns a job's answer. Until there is one it returns None, and has the job started.
AskAdviser = Callable[[AdviserJob], Any]
