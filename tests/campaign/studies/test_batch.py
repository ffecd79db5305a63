import os
from concurrent.futures import Future
from functools import partial

import pytest

from campaign.state.options import Options
from campaign.studies import batch
from campaign.studies.campaigns import play_campaign
from tactical.core.errors import SeasError


def test_results_are_the_same_and_in_order_however_many_workers_play_them():
    job = partial(play_campaign, Options(carrier_battles="board"), "random", "random")
    assert list(batch.run_batch(job, range(9), 2)) == [job(seed) for seed in range(9)]


def process_id(seed):
    return os.getpid()


def test_every_core_is_used_unless_the_batch_is_brief(monkeypatch):
    monkeypatch.setattr(batch.os, "cpu_count", lambda: 2)
    assert set(batch.run_batch(process_id, range(3))) == {os.getpid()}
    monkeypatch.setattr(batch, "WORTH_WORKERS", 0)
    assert os.getpid() not in list(batch.run_batch(process_id, range(3)))[1:]


def test_a_worker_that_dies_gets_a_plain_message():
    with pytest.raises(SeasError, match="A worker was stopped"):
        list(batch.run_batch(os._exit, range(1, 4), 2))


def test_only_a_few_lots_are_ever_out():
    class AtOnce:
        lots = 0

        def submit(self, work, *arguments):
            self.lots += 1
            future = Future()
            future.set_result(work(*arguments))
            return future

    executor = AtOnce()
    results = batch.share_out(abs, range(100_000), executor, lambda: 3)
    assert next(results) == 0
    assert executor.lots == 3 * batch.CHUNKS_AHEAD
    assert list(results) == list(range(1, 100_000))
    assert executor.lots < 1000
