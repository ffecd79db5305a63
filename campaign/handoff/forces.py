"""A battle between two forces as a player types them: "Akagi,Kaga:2,21st Air Flotilla"."""

from campaign.handoff.night import NightHandoff, can_be_fought
from campaign.handoff.setup import CarrierHandoff
from campaign.state.board import Board, Unit, standard_board
from campaign.state.position import Position, empty_position
from campaign.state.vocabulary import vocabulary_of
from tactical.carrier.setup import CarrierSetup
from tactical.core.errors import SeasError
from tactical.core.names import fold, look_up, matching, only_one, printable, unknown
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.vocabulary import LONGEST_ORDER, Lexicon
from tactical.surface.setup import MOST_SHIPS, RULE_SETS, SurfaceSetup

USUAL_TURN = 3  # the summer of Midway


def written_out(board: Board, text: str, side: Side) -> list[str]:
    """A typed force as a list of proper names, each with any ":damage" after it. A count, as in "2x
    118", takes the side's first units that fit and are not already in the force."""
    items = [item.partition(":") for item in filter(str.strip, text.split(","))]
    aliases, names = board.words().unit_aliases, list(board.unit_named)
    named = [only_one(name.strip(), matching(name, names, aliases)) for name, _, _ in items]
    own = [unit.name for unit in board.units_of(side) if not unit.is_submarine]
    taken, written = set(named), []
    for name, (typed, colon, damage) in zip(named, items, strict=True):
        units = [name] if name else _described(board, typed.strip(), own, taken)
        taken.update(units)
        written += [unit + colon + damage for unit in units]
    return written


def _described(board: Board, typed: str, own: list[str], taken: set[str]) -> list[str]:
    """The units that some describing words stand for. With no count, they must fit just one."""
    lexicon = Lexicon(vocabulary_of(empty_position(board)))
    description = lexicon.describe(fold(typed[:LONGEST_ORDER]))
    fitting = [name for name in own if any(name in each.units for each in description.readings)]
    by_name = any(each.by_name for each in description.readings)
    if not fitting or description.count == 0 or (by_name and description.count):
        raise unknown(typed, own, "unit named", board.words().unit_aliases)
    if description.count is None:
        return [only_one(typed, fitting)]
    free = [name for name in fitting if name not in taken]
    if len(free) < description.count:
        raise SeasError(f'Only {len(free)} would fit "{printable(typed)}".')
    return free[: description.count]


def read_force(position: Position, text: str, side: Side) -> list[Unit]:
    """Returns the units that the text names, and records their damage in the position."""
    whose = "Japanese" if side is JAPAN else "Allied"
    units: list[Unit] = []
    for item in written_out(position.board, text, side):
        name, colon, damage = (part.strip() for part in item.partition(":"))
        unit = position.board.unit_named[name]
        most = unit.most_damage
        if unit.side is not side:
            raise SeasError(f"{unit.name} cannot be in the {whose} force.")
        if unit.is_submarine:
            raise SeasError(f"{unit.name} is a submarine, and takes no part in a battle.")
        if unit in units:
            raise SeasError(f"{unit.name} is named twice.")
        if colon and damage not in map(str, range(most + 1)):
            raise SeasError(f'{unit.name} can have 0 to {most} damage, not "{printable(damage)}".')
        position.damage[unit.id] = int(damage or 0)
        units.append(unit)
    if not units:
        raise SeasError(f"The {whose} force is empty.")
    return units


class Matchup:
    """Two forces of campaign units, placed in an otherwise empty position."""

    def __init__(self, japan: str, allies: str, turn: int | None, board: Board | None = None):
        board = board or standard_board()
        self.position = empty_position(board)
        self.japan = read_force(self.position, japan, JAPAN)
        self.allies = read_force(self.position, allies, ALLIES)
        self.units = self.japan + self.allies
        if turn is None:
            turn = max(USUAL_TURN, *(unit.arrives for unit in self.units))
        if not 1 <= turn <= board.turns:
            raise SeasError(f"The turn must be from 1 to {board.turns}.")
        self.position.turn = turn

    def setup(self, on_plot: bool = True) -> CarrierSetup:
        if not any(self.position.airstrike(unit) for unit in self.units):
            raise SeasError(
                "Neither force has any aircraft, so there is no carrier battle to fight. "
                "For a night action, give --rules straddle or --rules salvo."
            )
        return CarrierHandoff(self.position, on_plot=on_plot).setup(
            f"Open sea, {self.date}", self.japan, self.allies
        )

    @property
    def date(self) -> str:
        return self.position.board.rules.dates[self.position.turn - 1]

    def night_setup(self, rules: str) -> SurfaceSetup:
        """The setup of a night action between the forces. The board must have night data."""
        if flies := [unit.name for unit in self.units if unit.is_air]:
            raise SeasError(f"{flies[0]} is an air unit, and takes no part in a night action.")
        if not can_be_fought(self.position, self.japan, self.allies):
            raise SeasError(
                "A night action needs a battleship or a cruiser that can fire, "
                f"and has at most {MOST_SHIPS} ships on a side."
            )
        night = NightHandoff(
            self.position, look_up(rules, RULE_SETS, "set of surface rules called")
        )
        return night.setup(f"Open sea by night, {self.date}", self.japan, self.allies)


def battle_between(
    japan: str, allies: str, turn: int | None = None, search: str = "plot"
) -> CarrierSetup:
    """The setup of a carrier battle between two forces. With no turn, it is fought in the summer of
    1942, or on the first turn by which all the units have arrived."""
    on_plot = look_up(search, ["plot", "dice"], "kind of search called") == "plot"
    return Matchup(japan, allies, turn).setup(on_plot)


def night_between(
    japan: str, allies: str, turn: int | None = None, rules: str = "straddle"
) -> SurfaceSetup:
    """The setup of the surface action that the campaign would fight between two forces at night."""
    return Matchup(japan, allies, turn, standard_board().with_night()).night_setup(rules)
