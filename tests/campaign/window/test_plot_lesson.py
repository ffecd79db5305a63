"""The lesson on the sea plot, played to its end through the window's events."""

import pytest

from campaign.text.lessons import lesson_named
from tests.campaign.window.pupil import MOST_STEPS, follow


def drag_as_told(hands, task):
    handle = hands.screen.strip.aim
    x, y = hands.spots["Task Force 11"]
    if "south" in task:
        hands.drag(handle, (x, y + 60))
    elif "far side" in task:
        east, south = hands.spots["Estimate"]
        hands.drag(handle, (x + 1.3 * (east - x), y + 1.3 * (south - y)))
    else:
        hands.drag(handle, "Estimate" if "estimate" in task else task.rstrip(".").split(" to ")[1])


def follow_with_drags(hands, before=lambda cue: None):
    """Returns the cues that were shown."""
    cues = []
    while True:
        hands.wait()
        if (cue := hands.screen.strip.coach.cue) is None:
            return cues
        before(cue)
        cues.append(cue)
        assert len(cues) < MOST_STEPS, cue
        assert not hands.screen.strip.overflows, cue
        drag_as_told(hands, cue.task) if cue.task.startswith("Drag") else follow(hands)


@pytest.mark.slow
def test_plot_lesson_teaches_a_search_a_doubtful_report_and_a_strike(hands):
    hands.click("3. The sea plot")
    cues = follow_with_drags(hands)
    assert {cue.step.part for cue in cues} >= set(lesson_named("plot").parts)
    drags = [cue.point[0] for cue in cues if cue.task.startswith("Drag")]
    assert drags == ["handle: Steer", "handle: Search", "handle: Strike", "handle: Steer"]
    events = hands.screen.play.seat.recent_events(None)
    first, *later = [e for e in events if e.kind == "report" and e.side == "allies"]
    assert first.ships.carriers != 1  # there is only Shoho
    assert any(report.source == "shadower" and report.ships.carriers == 1 for report in later)
    assert any(e.kind == "bomb_hit" and e.ship == "Shoho" for e in events)
    hands.click("coach: Midway")
    assert hands.screen.play.seat.battle.setup.name.startswith("Midway")
