"""The processes in which the computer thinks, and what happens when one dies."""

import os

import pytest

from campaign import new_campaign
from campaign.session.jobs import job
from campaign.window.workers import Worker, WorkerLostError
from tactical.core.errors import SeasError
from tests.campaign.window.positions import on_the_chart

PATIENCE = 120  # seconds


def die(game, *_):
    os._exit(1)


def die_the_first_time(game, mark):
    if not mark.exists():
        mark.touch()
        die(game)
    return game.turn


def refuse(game):
    raise SeasError("No.")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def test_job_is_done_again_if_its_process_dies_at_work_or_idle(worker, tmp_path):
    game = new_campaign(seed=1)
    assert worker.start(job(die_the_first_time, game, tmp_path / "died")).result(PATIENCE) == 1
    worker.process.kill()
    worker.process.join()
    assert worker.start(job(die_the_first_time, game, tmp_path / "died")).result(PATIENCE) == 1


def test_error_of_a_job_is_passed_on(worker):
    with pytest.raises(SeasError, match=r"^No\."):
        worker.start(job(refuse, new_campaign(seed=1))).result(PATIENCE)


def test_process_that_cannot_be_started_is_reported(worker, monkeypatch):
    def start(process):
        raise OSError("Cannot allocate memory")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", start)
    with pytest.raises(WorkerLostError):
        worker.start(job(refuse, new_campaign(seed=1))).result(PATIENCE)


@pytest.mark.slow
def test_game_pauses_with_a_message_if_the_thinking_keeps_dying(hands, sit_down, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("campaign.session.local._computer_move", die)
        play = sit_down(new_campaign(seed=1), japan="cadet", allies="human")
        hands.wait()
    assert play.animation_queue.paused
    assert "stopped again" in play.notice
    hands.press("P")
    hands.wait()
    assert (play.notice, play.seats.session.waits_for_person()) == ("", True)


@pytest.mark.slow
def test_adviser_that_keeps_dying_is_reported_and_can_be_asked_again(hands, sit_down, monkeypatch):
    play = sit_down(on_the_chart("Patrols"))
    adviser = hands.screen.panel.adviser
    with monkeypatch.context() as broken:
        broken.setattr("campaign.window.play.adviser.advice_from", die)
        hands.click("Advise")
        hands.wait()
    assert "stopped again" in adviser.problem
    hands.click("Advise")
    hands.wait()
    assert (adviser.problem, bool(play.deciding.reason)) == ("", True)
