"""Finds the battle that `seas battle` is asked for, writes it out, or lists those to choose
from."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from campaign.cli.arguments import print_json
from campaign.cli.console import Columns, out, say, table_of
from campaign.handoff.forces import Matchup
from campaign.session.readers import battle_of_save, battles_of_save, charts_for, is_of_a_campaign
from campaign.store.files import check_can_make, written_whole
from campaign.store.own_data import board_of, files_in, load_own_scenario, scenario_in
from campaign.studies.alterations import with_key
from tactical.carrier.setup import CarrierSetup
from tactical.core.battle import Setup
from tactical.core.datafiles import key_of
from tactical.core.errors import SeasError
from tactical.core.names import harmless, printable
from tactical.core.record import GameData
from tactical.core.sides import Side, title
from tactical.resolvers import resolver
from tactical.scenarios import built_in, scenario_from, scenario_text

KIND_WITH = {"rules": "surface", "solitaire": "convoy"}
SECRET = "secret"  # in place of forces that a player of the battle may not know


@dataclass(frozen=True)
class BattleRequest:
    """Which battle is wanted: a scenario, two forces, or one of a campaign's save."""

    scenario: str | None = None
    japan_force: str | None = None
    allied_force: str | None = None
    turn: int | None = None
    campaign: Path | None = None
    number: int | None = None
    data: Path | None = None
    rules: str | None = None
    solitaire: bool = False
    changes: tuple[str, ...] = ()  # each is KEY=VALUE

    def __post_init__(self) -> None:
        if sum(self._given) > 1:
            raise SeasError(
                "Give a scenario, or --japan-force and --allied-force, or --from; "
                "not more than one of those."
            )
        _, forces, campaign = self._given
        if (self.turn is not None and not forces) or (self.number is not None and not campaign):
            raise SeasError("--turn goes with two forces, and --number with --from.")
        if self.data is not None and campaign:
            raise SeasError("--data cannot go with --from: a save has its own data.")

    @property
    def _given(self) -> tuple[bool, bool, bool]:
        forces = self.japan_force is not None or self.allied_force is not None
        return self.scenario is not None, forces, self.campaign is not None

    @property
    def is_empty(self) -> bool:
        return not any(self._given)

    @property
    def file(self) -> Path | None:
        return None if self.scenario is None else scenario_in(self.data, self.scenario)

    @property
    def is_varied(self) -> bool:
        return self.rules is not None or self.solitaire or bool(self.changes)

    def with_no_source(self) -> Self:
        forces = replace(self, japan_force=None, allied_force=None, turn=None)
        return replace(forces, scenario=None, campaign=None, number=None)

    def find(self) -> tuple[Setup, GameData]:
        """Returns the battle's setup, with any changes made, and its charts."""
        setup, charts = self._as_written()
        keys = [] if self.rules is None else [("rules", self.rules)]
        if self.solitaire:
            keys.append(("solitaire", "true"))
        for key, _ in keys:
            if KIND_WITH[key] != setup.game:
                wanted, given = resolver(KIND_WITH[key]).noun, resolver(setup.game).noun
                raise SeasError(f"--{key} is for a {wanted}, and that is a {given}.")
        changes = [_key_and_value(change) for change in self.changes]
        _check_set_once(keys, changes)
        for key, value in keys + changes:
            setup = scenario_from(with_key(setup, key, value), Path("Options"), charts)
        return setup, charts

    def _as_written(self) -> tuple[Setup, GameData]:
        if file := self.file:
            return load_own_scenario(file, files_in(self.data)[0] if self.data else {})
        if self.campaign:
            return battle_of_save(self.campaign, self.number)
        if self.is_empty:
            raise SeasError('Say which battle. "seas battle" lists the scenarios.')
        if self.japan_force is None or self.allied_force is None:
            raise SeasError("Give both forces: --japan-force Akagi,Kaga --allied-force Hornet")
        board = board_of(self.data) if self.rules is None else board_of(self.data).with_night()
        forces = Matchup(self.japan_force, self.allied_force, self.turn, board)
        setup = forces.setup() if self.rules is None else forces.night_setup(self.rules)
        return setup, charts_for(setup, board.battle_charts())


def _key_and_value(typed: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in typed.partition("="))
    if not key or not value:
        raise SeasError(f'--set takes KEY=VALUE, as in "turns=20": not "{printable(typed)}".')
    return key, value


def _check_set_once(options: list[tuple[str, str]], changes: list[tuple[str, str]]) -> None:
    given_by = {key: f"--{key}" for key, _ in options}
    for key, _ in changes:
        name = ".".join(map(key_of, key.split(".")))
        if name in given_by:
            raise SeasError(f"{given_by[name]} and --set both give {printable(key)}. Give it once.")
        given_by[name] = "One --set"


def write_out(request: BattleRequest, path: Path, overwrite: bool) -> None:
    """Writes the battle as a scenario file. An unchanged scenario is copied, with its comments."""
    setup, own = request.find()[0], None if request.is_varied else request.file
    text = own.read_text(encoding="utf-8-sig") if own else scenario_text(setup)
    check_can_make(path, overwrite)
    with written_whole(path, overwrite) as draft:
        draft.write_text(text, encoding="utf-8")
    say(f"Wrote {path}.")


def list_scenarios(data: Path | None, as_json: bool) -> None:
    """Prints the built-in scenarios, and those in the player's data folder."""
    own, scenarios = files_in(data) if data else ({}, [])
    files = built_in() | {harmless(path.stem): path for path in scenarios}
    if as_json:
        print_json({"scenarios": list(files)})
        return
    setups = {name: load_own_scenario(file, own)[0] for name, file in files.items()}
    columns: Columns[str] = {
        "Scenario": lambda name: name,
        "Battle": lambda name: setups[name].name,
        "Kind": lambda name: resolver(setups[name].game).noun,
        ">Units": lambda name: _unit_counts(setups[name]),
    }
    out.print(table_of(setups, columns))
    out.print("\nFight one with: seas battle midway --as allies", style="dim")


def _is_on_plot(setup: Setup) -> bool:
    return isinstance(setup, CarrierSetup) and setup.is_on_plot


def _unit_counts(setup: Setup) -> str:
    if _is_on_plot(setup):
        return SECRET
    return " v ".join(str(len(setup.roster(side))) for side in setup.sides)


def list_battles_of_save(path: Path) -> None:
    setups = battles_of_save(path)
    if not setups:
        out.print("That game has had no battle.")
        return
    first, second = setups[0].sides
    is_secret = _is_on_plot(setups[0]) and not is_of_a_campaign(path)  # whose chart shows them

    def units(index: int, side: Side) -> str:
        return SECRET if is_secret else ", ".join(setups[index].roster(side))

    columns: Columns[int] = {
        ">Number": lambda index: str(index + 1),
        "Battle": lambda index: setups[index].name,
        title(first): lambda index: units(index, first),
        title(second): lambda index: units(index, second),
    }
    out.print(table_of(range(len(setups)), columns))
