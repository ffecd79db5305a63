"""The options of a campaign. Each is declared here once, with its help.

The command line, both menus, `new_campaign`, studies and saves all read `Options`. To add an
option, give it a field with a default and a `Help`, and read `game.options` in the rule. It may be
a bool, a Literal of words, or a number with `ge` and `le`. Older saves open with the default.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field
from pydantic.fields import FieldInfo

from tactical.core.datafiles import Model


class WordHelp(NamedTuple):
    """The window's button for one of an option's words, and the note under it."""

    label: str
    note: str


@dataclass(frozen=True)
class Help:
    """What players are told about an option. Whatever is left out is made from the summary."""

    summary: str  # for --help
    title: str = ""  # the window's heading or label
    note: str = ""  # under the window's control
    words: Mapping[str, WordHelp] = field(default_factory=dict, hash=False)  # for a Literal
    question: str = ""  # what the terminal's menu asks
    asked: bool = True  # whether the terminal's menu asks at all


class Options(Model):
    """How a campaign is played. The options are fixed when it begins."""

    bid: Annotated[
        float,
        Field(ge=0, le=29, multiple_of=0.5),
        Help(
            "Points off Japan's final score, in halves.",
            title="The bid, and a lesser handicap",
            note="Points taken off Japan's final score, to even the game. "
            "About 5 does so between admirals.",
            question="Bid: points taken off Japan's final score",
        ),
    ] = 0.0
    carrier_battles: Annotated[
        Literal["tactical", "board"],
        Help(
            "Flown out, or on dice.",
            words={
                "tactical": WordHelp(
                    "Flown out",
                    "Each is fought aircraft by aircraft. "
                    "You command it, watch it, or just read the report.",
                ),
                "board": WordHelp(
                    "On dice",
                    "Each is one throw of the board game's dice. This makes the shortest game.",
                ),
            },
            question="Carrier battles: flown out, or on the board's dice",
        ),
    ] = "tactical"
    night_battles: Annotated[
        Literal["board", "straddle", "salvo"],
        Help(
            "How night actions are fought.",
            title="Night actions",
            words={
                "board": WordHelp(
                    "On dice", "Each is one throw of the board game's dice, which is the quickest."
                ),
                "straddle": WordHelp(
                    "Straddle", "Each is fought ship by ship, under the simpler rules of gunnery."
                ),
                "salvo": WordHelp(
                    "Salvo",
                    "Each is fought ship by ship, and also has signals, detection and morale.",
                ),
            },
            question="Night actions: on dice, or fought under surface rules",
        ),
    ] = "board"
    late_iboat: Annotated[
        bool,
        Help(
            "No I-Boat on turn 1.",
            title="Late I-Boat",
            note="Japan's submarine misses the first turn, which is a small help to the Allies.",
            asked=False,
        ),
    ] = False


@dataclass(frozen=True)
class DeclaredOption:
    """One field of `Options`, as a front end reads it to make a flag, a question or a control."""

    name: str
    declaration: FieldInfo

    @property
    def help(self) -> Help:
        for each in self.declaration.metadata:
            if isinstance(each, Help):
                return each
        raise TypeError(f"The option {self.name} is declared without a Help.")

    @property
    def default(self) -> Any:
        return self.declaration.default

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def title(self) -> str:
        return self.help.title or self.name.replace("_", " ").capitalize()

    @property
    def note(self) -> str:
        return self.help.note or self.help.summary

    @property
    def question(self) -> str:
        return self.help.question or f"{self.title}: {self.help.summary.removesuffix('.')}"

    @property
    def is_switch(self) -> bool:
        return self.declaration.annotation is bool

    @property
    def is_whole_number(self) -> bool:
        return self.declaration.annotation is int

    @property
    def words(self) -> dict[str, WordHelp]:
        """The words that a Literal option takes, with their help. Empty for any other option."""
        return {
            word: self.help.words.get(word, WordHelp(word.capitalize(), self.note))
            for word in get_args(self.declaration.annotation)
        }

    @property
    def limits(self) -> tuple[float, float, float]:
        """A number's least value, its greatest value, and the step between values."""
        given = {
            name: getattr(constraint, name)
            for constraint in self.declaration.metadata
            for name in ("ge", "le", "multiple_of")
            if hasattr(constraint, name)
        }
        return given["ge"], given["le"], given.get("multiple_of", 1)


def declared_options() -> list[DeclaredOption]:
    return [DeclaredOption(name, declared) for name, declared in Options.model_fields.items()]


def options_in_menu_order() -> list[DeclaredOption]:
    """The options that take words, then the numbers, then the switches."""
    return sorted(declared_options(), key=lambda option: (not option.words, option.is_switch))
