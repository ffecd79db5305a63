import pytest

from campaign.window.workers import Worker


@pytest.fixture(autouse=True)
def workers_in_this_process(monkeypatch):
    """To start a process takes longer than most of these tests."""
    monkeypatch.setattr(Worker, "wake", lambda _: None)
    monkeypatch.setattr(Worker, "_call", lambda _, job: job())
