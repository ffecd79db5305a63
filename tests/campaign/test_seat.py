"""What a front end holds: a seat, in this program or at the far end of messages of JSON."""

import json
from functools import partial

import pytest

from campaign import Action, new_battle, new_campaign
from campaign.session import Session
from campaign.session.json_seat import JsonSeat, answer
from campaign.session.local import LocalSeats
from campaign.session.new_game import resume
from campaign.session.staff import staff_orders, stand_on
from campaign.text.chart.advice import advise
from tactical.core.codec import encode
from tactical.core.errors import DataError, IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.window.positions import on_the_chart

GAMES = {
    "campaign": lambda: new_campaign(1, carrier_battles="board"),
    "carrier": lambda: new_battle("coral-sea", 2),
    "surface": lambda: new_battle("savo-island", 2),
    "convoy": lambda: new_battle("pq-17", 2),
}


def seats_at(game, path=None, opponent="cadet"):
    return LocalSeats(Session.begin(game, "human", opponent, 1, path))


def by_json(seats):
    return JsonSeat(partial(answer, seats[seats.people[0]]))


def play_until(seats, stop):
    """Returns the person's seat, at the first decision that `stop` accepts."""
    while True:
        list(seats.advance())
        seat = seats.deciding
        if stop(seat):
            return seat
        seat.submit(seat.suggestion())


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
def test_game_is_played_to_its_end_through_json_as_it_would_be_with_the_true_game(kind):
    seats = seats_at(GAMES[kind]())
    seat, session, orders = by_json(seats), seats.session, 0
    while True:
        list(seats.advance())
        seat.refresh()
        if seat.over:
            break
        actions = seat.suggestion()
        if orders % 5 == 0:  # thinking twice at every decision would double the time
            assert (seat.status(), actions) == (
                session.game.status(seat.side),
                session.suggestion(),
            )
        events, orders = seat.submit(actions), orders + 1
        assert events == seats.last_events
        assert seat.over or all(event.visible_to(seat.side) for event in events)
    assert orders > 10
    assert encode(seat.known) == encode(session.game)


def test_campaigns_battle_is_commanded_through_json():
    seats = seats_at(new_campaign(4))
    seat = by_json(seats)
    seat.set_policy("ask")
    play_until(seats, lambda local: local.decision.topic == "HowToFight")
    seat.refresh()
    seat.submit(seat.read("command"))
    play_until(seats, lambda local: True)
    seat.refresh()
    assert (seat.mode, seat.decision.role) == ("command", "admiral")
    assert seat.advice() == advise(seats.session.game, seats.session.seating.seats[JAPAN].seed)
    assert seat.battle.dice != seats.session.battle.dice


def test_undo_refusals_and_delegation_go_through_json(tmp_path):
    seats = seats_at(on_the_chart("Patrols"), tmp_path / "a.seas")
    seat, before = by_json(seats), encode(seats.session.game)
    order = seat.read("patrol Nagato to Japanese Islands")
    events = seat.submit(order)
    assert (seat.undo(), encode(seats.session.game)) == (order, before)
    assert seat.redo() == events
    with pytest.raises(IllegalActionError) as refused:
        seat.submit(order)
    assert str(refused.value) == str(seat.why_not(order[0]))
    seat.delegate("phase")
    assert not seat.must_decide
    assert resume(tmp_path / "a.seas").computer_is_next


@pytest.mark.parametrize(
    "request_",
    [
        "",
        "[]",
        '{"request": "roll"}',
        '{"request": "submit", "actions": [["done"]]}',
        '{"request": "look", "side": "allies"}',
        '{"request": "choose", "choices": {"player": "admiral"}, "save_now": true}',
    ],
)
def test_malformed_request_is_answered_with_an_error_and_changes_nothing(request_):
    seats = seats_at(new_campaign(1))
    game, seating = seats.session.game, seats.session.seating
    assert list(json.loads(answer(seats[JAPAN], request_))) == ["error"]
    assert (seats.session.game, seats.session.seating) == (game, seating)


@pytest.mark.parametrize("reply", ["", "{}", '{"snapshot": 1}'])
def test_malformed_reply_is_a_plain_error(reply):
    with pytest.raises(DataError):
        JsonSeat(lambda _: reply)


def test_seat_has_nothing_of_the_enemys_decision_or_secrets(tmp_path):
    seats = seats_at(new_battle("midway", 1), tmp_path / "a.seas", "human")
    japan, allies = seats[JAPAN], seats[ALLIES]
    assert (japan.must_decide, allies.decision, allies.to_move) == (True, None, JAPAN)
    unseen = encode(allies.known)
    japan.submit(japan.suggestion()[:1])
    assert (encode(allies.known), allies.can_undo, japan.can_undo) == (unseen, False, True)
    for attempt in (allies.undo, allies.suggestion, partial(allies.submit, [Action("done")])):
        with pytest.raises(IllegalActionError, match="other side's move"):
            attempt()
    play_until(seats, lambda seat: any(e.secret_of is JAPAN for e in seats.recent_events(None)))
    assert all(event.visible_to(ALLIES) for event in allies.recent_events(None))


def test_screen_has_no_seat_for_the_computer_that_it_plays_against():
    with pytest.raises(KeyError):
        seats_at(new_battle("midway", 1))[ALLIES]


def test_area_that_is_left_to_the_staff_is_fought_out_and_no_more():
    seats = seats_at(on_the_chart("DayOrNight", turn=2))
    seat = play_until(seats, lambda seat: True)
    fought = list(seat.known.position.fought)
    seat.choose(seat.delegated.with_area())
    assert seats.computer_is_next
    list(seats.advance())
    assert seat.must_decide
    assert "campaign" not in seat.delegated
    assert seat.decision.topic == "PickArea" or seat.known.position.fought != fought


def test_standing_on_is_saved_and_ends_by_itself(tmp_path):
    seats = seats_at(new_battle("savo-island", 2), tmp_path / "a.seas")
    stand_on(play_until(seats, lambda seat: seat.decision.topic == "PlotOrders"))
    seats = resume(tmp_path / "a.seas")
    seat, moves = seats[JAPAN], 0
    while orders := staff_orders(seat):
        seat.submit(orders)
        list(seats.advance())
        moves += 1
    assert moves > 0
    assert seat.must_decide
    assert "standing on" not in seat.delegated


def test_battle_with_no_save_has_its_events_from_the_beginning():
    session = Session.begin(new_battle("coral-sea", 1), "human", "human")
    first = list(session.game.events)
    for _ in range(3):
        session.submit(session.suggestion())
    assert session.battle_events()[: len(first)] == first
