from functools import partial

from campaign.state.schema import Options
from campaign.studies import batch
from campaign.studies.campaigns import play_campaign


def test_results_are_the_same_and_in_order_however_many_workers_play_them(monkeypatch):
    job = partial(play_campaign, Options(carrier_battles="board"), "cadet", "random")
    monkeypatch.setattr(batch, "WORTH_WORKERS", 0)
    monkeypatch.setattr(batch.os, "cpu_count", lambda: 2)
    assert list(batch.run_batch(job, range(4))) == [job(seed) for seed in range(4)]
