"""The tooltips of aircraft and of task groups."""

from campaign.text.carrier import direction, tips
from campaign.window import widgets as ui
from campaign.window.theme import ALARM, BRIGHT, FAINT, GOLD, SMALL_BOLD, TEXT
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable, Plane, Target
from tactical.core.sides import Side


def planes_tip(battle: CarrierBattle, planes: list[Plane], last_line: str = "") -> None:
    """Describes aircraft that are alike."""
    with ui.tooltip():
        ui.tip_line(tips.planes_title(battle, planes), TEXT, SMALL_BOLD)
        ui.tip_line(tips.crew_and_arms(planes[0]))
        for line in direction.fighter_states(battle, planes):
            ui.tip_line(line)
        if not planes[0].ready:
            ui.tip_line(tips.NEED_SERVICE, ALARM)
        for line in tips.plane_damage(battle, planes):
            ui.tip_line(line, ALARM)
        if last_line:
            ui.tip_line(last_line, GOLD)


def group_tip(
    battle: CarrierBattle,
    table: CarrierTable,
    targets: list[Target],
    viewer: Side,
    refusal: str | None,
) -> None:
    """`refusal` is why the picked aircraft cannot be launched at the group: "" if they can, and
    None if none are picked."""
    with ui.tooltip():
        ui.tip_line(table.name, BRIGHT[table.side], SMALL_BOLD)
        for line in tips.group_contents(battle, table, targets):
            ui.tip_line(line)
        if table.side is not viewer:
            ui.tip_line(tips.AS_LAST_SEEN, FAINT)
        if refusal:
            ui.tip_line(refusal, ALARM)
        elif refusal is not None:
            ui.tip_line("Click to launch the picked aircraft at it.", GOLD)
