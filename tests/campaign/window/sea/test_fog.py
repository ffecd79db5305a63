"""What the window draws of a battle on the plot, before and after the fog lifts."""

import pytest

from tactical.carrier.plot.events import ContactReported, PlotRevealed
from tactical.core.sides import ALLIES, JAPAN
from tactical.scenarios import new_battle
from tests.campaign.window.sea.admiral import DUEL
from tests.tactical.carrier.plot.battles import SETUPS

MOST_FRAMES = 400
STAND_INS = ["Unseen", "Unidentified"]


def secrets(game):
    """The names of the Allied pieces that Japan has not seen."""
    ships = [t.name for t in game.targets if t.side is ALLIES and t.unit and not t.seen]
    return STAND_INS + (ships if not any(p.seen for p in game.planes) else [])


def leaks(drawn, names):
    return [words for words in drawn if any(name in words for name in names)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["carriers", "a landing with no aircraft", "regrouping"])
def test_nothing_unseen_is_drawn_in_a_whole_battle(name, hands, sit_down, drawn):
    play = sit_down(new_battle(SETUPS[name], 2))
    play.change_seats(lambda: play.seat.delegate("helm"))
    hands.app.settings.pace = 1
    for _ in range(MOST_FRAMES):
        if play.deciding:
            for page in ("tab: Briefing", "tab: Orders", "Decks", "Decks"):
                if page in hands.spots and play.seat.known.turn == 1:
                    hands.click(page)
            hands.press("ENTER")
            assert not play.notice
        hands.screen.update(0.9)
        if play.seat.over:
            break
        hands.frames()
        assert not leaks(drawn, secrets(play.seats.session.game))
    assert play.seat.over
    assert leaks(drawn, ["Akagi", "Convoy"])


def test_new_battle_page_lists_only_the_players_own_ships(hands, drawn):
    hands.click("Single battle")
    page = hands.screen
    page.scenarios[page.chosen] = DUEL
    [side] = page.players.people
    own, hidden = ("Akagi", "Hornet") if side is JAPAN else ("Hornet", "Akagi")
    drawn.clear()
    hands.frames(2)
    assert own in drawn
    assert not leaks(drawn, [hidden, *STAND_INS])


def test_report_replays_the_true_tracks_beside_each_belief(admiral, drawn):
    hands, play = admiral.hands, admiral.play
    hands.click("Resolve the rest")
    hands.wait()
    replay = hands.screen.main_area.battle_screens.of_kind("carrier").report.replay
    hands.drag("replay: time", (0, 740))
    assert replay.time == 1
    assert {"Task Force 16", "Mobile Force", "Japanese Contact A"} <= drawn
    hands.press("PERIOD")
    events = play.seat.finished_battle(1).events
    tracks = next(event for event in events if isinstance(event, PlotRevealed)).tracks
    picture = replay.history.picture(replay.time, ALLIES)
    assert [group.place for group in picture.groups] == [tuple(t.places[1]) for t in tracks]
    told = [
        e for e in events if isinstance(e, ContactReported) and e.turn <= 2 and e.side is ALLIES
    ]
    assert len(picture.contacts) == len({event.contact for event in told})
    hands.click("replay: play")
    hands.wait(seconds=1)
    assert replay.time == replay.history.end


def test_log_of_both_sides_says_whose_each_contact_is(admiral):
    from campaign.window.play.log import EventLog
    from tactical.core.wording import Weight

    admiral.hands.click("Resolve the rest")
    admiral.hands.wait()
    seat = admiral.play.seat
    events = seat.finished_battle(1).events
    report = next(e for e in events if isinstance(e, ContactReported) and e.side is JAPAN)
    log = EventLog(seat.known.game_data())
    for viewer, name in ((None, "(Japanese Contact A)"), (JAPAN, "(Contact A)")):
        [(said, _)] = log.lines([report], viewer, Weight.TRACE)
        assert name in said.text


def test_second_person_does_not_inherit_the_first_ones_view_of_the_chart(hands, sit_down):
    def as_the_allies_see_it(keys):
        sit_down(new_battle(DUEL, 1), "human", "human")
        for key in ("ENTER", *keys, "ENTER", "ENTER"):  # the curtain, Japan's plan, the curtain
            hands.press(key)
        return hands.spots["Task Force 16"]

    assert as_the_allies_see_it(["EQUAL", "A"]) == as_the_allies_see_it([])
