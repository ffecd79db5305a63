"""Whole campaigns between computers."""

from dataclasses import dataclass
from typing import ClassVar

from campaign.ai.players import computer, play_between
from campaign.rules.events import FlagChanged, TurnScored
from campaign.rules.tactical_actions import CAUSE
from campaign.rules.turn import start_campaign
from campaign.state.board import Board
from campaign.state.options import Options
from campaign.studies.edition import digest
from campaign.studies.study import Case, PackedData, SheetRow, unpacked
from campaign.studies.tally import Measures, StudiedUnit, outcome_measures, winner
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title

FLAGS = {JAPAN: "J", ALLIES: "A", None: "-"}


@dataclass(frozen=True)
class CampaignResult:
    """How one campaign went. `control` has, for each area, a letter of FLAGS for each turn."""

    seed: int
    score: int
    result: float
    score_by_turn: list[int]
    carrier_battles: int
    night_battles: int
    sunk: list[str]
    sunk_in_carrier_battles: list[str]
    control: dict[str, str]


def play_campaign(
    options: Options, japan: str, allies: str, seed: int, board: Board | None = None
) -> CampaignResult:
    game = start_campaign(seed, options, board)
    flags = {area.name: area.first_flag for area in game.board.areas}
    control = dict.fromkeys(flags, "")

    def watch(events: list[Event]) -> None:
        for event in events:
            if isinstance(event, FlagChanged):
                flags[event.area] = event.side
            elif isinstance(event, TurnScored):
                control.update({area: control[area] + FLAGS[flags[area]] for area in flags})

    watch(game.events)
    play_between(game, computer(japan), computer(allies), seed, watch)
    units = game.board.units
    sunk = [loss for loss in game.position.losses if units[loss.unit].is_ship]
    return CampaignResult(
        seed,
        game.score,
        game.result,
        game.position.score_by_turn,
        game.carrier_battles,
        game.night_battles,
        [units[loss.unit].name for loss in sunk],
        [units[loss.unit].name for loss in sunk if loss.cause == CAUSE],
        control,
    )


@dataclass(frozen=True)
class CampaignCase(Case[CampaignResult]):
    noun: ClassVar[str] = "campaign"
    result_type: ClassVar[type] = CampaignResult
    counts: ClassVar[dict[str, str]] = {"carrier_battles": "Carrier battles"}
    fates: ClassVar[dict[str, str]] = {"sunk": "sunk"}

    options: Options
    japan: str
    allies: str
    data: PackedData

    @property
    def board(self) -> Board:
        board: Board = unpacked(self.data)
        return board

    def play(self, seed: int) -> CampaignResult:
        return play_campaign(self.options, self.japan, self.allies, seed, self.board)

    def title(self) -> str:
        return "The Pacific war"

    def sides(self) -> list[Side]:
        return SIDES

    def settings(self) -> dict[str, str]:
        options = {key.replace("_", "-"): str(value).lower() for key, value in self.options}
        return {"Japan": self.japan, "Allies": self.allies, **options}

    def digests(self) -> dict[str, str]:
        return {"Data": digest(self.data.text)}

    def units(self, result: CampaignResult) -> list[StudiedUnit]:
        return [
            StudiedUnit(unit.name, unit.side, unit.kind)
            for unit in self.board.units
            if unit.is_ship
        ]

    def measures(self, result: CampaignResult) -> Measures:
        sunk = set(result.sunk)
        lost = [unit for unit in self.units(result) if unit.name in sunk]
        measures = outcome_measures(SIDES, result.result, lost)
        measures["score",] = result.score
        measures["carrier_battles",] = result.carrier_battles
        for turn, lead in enumerate(result.score_by_turn, 1):
            measures["lead", turn] = lead
        for area, flags in result.control.items():
            for turn, flag in enumerate(flags, 1):
                measures["holds", area, turn, flag] = 1
        return measures

    def row(self, result: CampaignResult) -> SheetRow:
        sunk, ships = set(result.sunk), self.units(result)
        return {
            "score": result.score,
            "result": result.result,
            "winner": winner(SIDES, result.result),
            "carrier battles": result.carrier_battles,
            "night battles": result.night_battles,
            **{f"lead after turn {n}": lead for n, lead in enumerate(result.score_by_turn, 1)},
            **{
                f"{side} ships sunk": sum(u.name in sunk for u in ships if u.side is side)
                for side in SIDES
            },
            **{
                f"{area} turns held by {title(side)}": flags.count(FLAGS[side])
                for area, flags in result.control.items()
                for side in SIDES
            },
            **{f"{ship.name} sunk": int(ship.name in sunk) for ship in ships},
        }
