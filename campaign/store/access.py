"""What the reader of a save may see and copy. Every way of reading a save asks here.

A battle has secrets until it is over, if a person is playing. Until then it is shown only as one
side knows it, and no second copy of it is made, since the copy could be played to its end and then
replayed as the enemy.
"""

from dataclasses import dataclass

from campaign.state.game import battle_of
from campaign.store.contents import Contents
from campaign.store.games import AnyGame
from campaign.store.seating import Seating
from tactical.core.arguments import side_among
from tactical.core.errors import SeasError
from tactical.core.sides import Side
from tactical.core.wording import name_of


@dataclass(frozen=True)
class Access:
    sides: list[Side]
    # Those whose view of the game so far may be read, the usual one first. None sees everything.
    viewers: list[Side | None]
    in_secret_battle: bool

    def history_viewer(self, wanted: Side | str | None) -> Side | None:
        """The side that a replay is seen as: the wanted one if that is allowed, or else the
        usual."""
        viewer = self.viewers[0] if wanted is None else side_among(wanted, self.sides)
        if viewer not in self.viewers:
            what = "battle" if self.in_secret_battle else "game"
            allowed = name_of(self.viewers[0] or "")
            raise SeasError(f"This {what} is not over, so it can be seen only as {allowed} saw it.")
        return viewer

    def present_viewer(self, wanted: Side | str | None) -> Side | None:
        """As `history_viewer`, but for the present position, where the chart is open to both
        sides."""
        if wanted is None or self.in_secret_battle:
            return self.history_viewer(wanted)
        return side_among(wanted, self.sides)

    def rows_before_secrets(self, contents: Contents) -> int:
        """How many rows of a save's history tell nothing of a battle that still has secrets. The
        battle's first row, which only sets it up, is among them."""
        if not self.in_secret_battle:
            return len(contents.rows)
        return contents.battle_starts()[contents.rows[-1].battle] + 1

    def check_copy(self, copy: str, instead: str) -> None:
        """Refuses to make `copy`, such as "an export", of a battle that still has secrets."""
        if self.in_secret_battle:
            raise SeasError(
                f"That battle is still being fought, and {copy} would give away its secrets. "
                f"Finish it first, or {instead}."
            )


def access_to(game: AnyGame, seating: Seating, to_move: Side | None) -> Access:
    """What may be seen of a game. Of two people who share a save, the one `to_move` is its
    reader."""
    people, sides = seating.people(), list(game.sides)
    if game.over or not people:
        return Access(sides, [None, *sides], in_secret_battle=False)
    reader = to_move if to_move in people else people[0]
    in_battle = battle_of(game) is not None
    others = [] if in_battle else [side for side in people if side is not reader]
    return Access(sides, [reader, *others], in_battle)


def access_of(contents: Contents, to_move: Side | None = None) -> Access:
    """What the reader of a save may see."""
    contents.check_present()
    return access_to(contents.game(), contents.seating(), to_move)
