"""Shows the tip on the area, place, force or unit under the mouse."""

from collections.abc import Iterable

from campaign.state.board import Area, Place, Unit
from campaign.state.position import Position
from campaign.text.chart import tips
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.chart.tips import ChartTipLine, TipStyle
from campaign.window.chart.arrows import SAILINGS
from campaign.window.chart.layout import ForceLabel
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import ALARM, BRIGHT, FAINT, GOLD, QUIET, SMALL, SMALL_BOLD, TEXT
from campaign.window.widgets import tip_line, tooltip
from tactical.core.topics import Topic

COLORS = {
    TipStyle.TITLE: TEXT,
    TipStyle.PLAIN: QUIET,
    TipStyle.ASIDE: FAINT,
    TipStyle.HIGHLIGHT: GOLD,
    TipStyle.WARNING: ALARM,
}
TO_PLACES = (Topic.TO_PORT, Topic.RETURN, Topic.LANDINGS)


def _show(lines: Iterable[ChartTipLine]) -> None:
    with tooltip():
        for words, style, side in lines:
            font = SMALL_BOLD if style is TipStyle.TITLE else SMALL
            tip_line(words, BRIGHT[side] if side else COLORS[style], font)


def about_area(
    position: Position, area: Area, outlook: TurnOutlook | None, draft: DraftOrders | None
) -> None:
    if draft and outlook and (verb := draft.verb_for(area.name)):
        able = [position.board.unit_named[name] for name in draft.able(verb, area.name)]
        _show(tips.sending_tip(area, able, outlook))
    elif draft and outlook and (reason := draft.why_not(area.name)):
        _show(tips.refusal_tip(area, reason))
    else:
        _show(tips.area_tip(position, area, outlook))


def about_place(
    position: Position, place: Place, outlook: TurnOutlook | None, draft: DraftOrders | None
) -> None:
    sending, refusal = False, ""
    if draft and draft.decision.topic in TO_PLACES:
        sending, refusal = bool(draft.picked), draft.why_not(place.name)
    _show(tips.place_tip(position, place, outlook, sending, refusal))


def about_force(
    position: Position, chip: ForceLabel, pickable: bool, draft: DraftOrders | None
) -> None:
    sailing = draft is not None and draft.decision.topic in SAILINGS
    barred = draft is not None and sailing and not pickable and chip.side is draft.decision.side
    picked = draft is not None and draft.has_all([unit.name for unit in chip.units])
    picks = "Click to drop them." if picked else "Click to pick them all."
    click = ChartTipLine(picks if pickable else "Click for the list.", TipStyle.HIGHLIGHT)
    _show([*tips.force_tip(position, chip.location, chip.units, barred), click])


def about_unit(
    position: Position, unit: Unit, more: str = "", style: TipStyle = TipStyle.HIGHLIGHT
) -> None:
    """Show the unit's tip, with `more` as a last line in that style."""
    _show([*tips.unit_tip(position, unit), *([ChartTipLine(more, style)] if more else [])])
