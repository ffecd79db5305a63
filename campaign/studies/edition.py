"""Identifies the code and data that a study's results depend on."""

from functools import cache
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

import tactical
from tactical.core.datafiles import DATA, Model

PLAYING = ("state", "handoff", "rules", "ai", "studies")  # the packages that affect a result


class ReleaseDigest(Model):
    """A release, with digests of its code and data. They are the same on every build and system."""

    release: str
    code: str
    data: str

    def difference_from(self, other: "ReleaseDigest") -> str:
        """Returns words that complete "It has ...", or "" if the editions are the same."""
        if self.release != other.release:
            return f"release {self.release} of the game, not {other.release}"
        if self.code != other.code:
            return f"a changed copy of release {self.release} of the game"
        return "other standard data" if self.data != other.data else ""


def digest(*texts: str) -> str:
    return blake2b("\0".join(texts).encode(), digest_size=8).hexdigest()


def _digest_of(folders: list[Path], pattern: str) -> str:
    paths = [path for folder in folders for path in folder.rglob(pattern)]
    return digest(*sorted(path.read_text(encoding="utf-8") for path in paths))


@cache
def this_edition() -> ReleaseDigest:
    code = [Path(tactical.__path__[0]), *(Path(__file__).parents[1] / part for part in PLAYING)]
    return ReleaseDigest(
        release=version("thirteen-seas"),
        code=_digest_of(code, "*.py"),
        data=_digest_of([DATA], "*.toml"),
    )
