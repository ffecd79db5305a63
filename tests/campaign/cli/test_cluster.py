"""Every scheduler and worker here is started by the test, on loopback."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from campaign.studies import cluster as clusters
from campaign.studies.edition import this_edition
from campaign.studies.study_file import StudyFile
from tactical.core.errors import SeasError

QUICK = ["simulate", "--japan", "random", "--allies", "random", "--carrier-battles", "board"]
LOOPBACK = "127.0.0.1"


@pytest.fixture
def cluster(tmp_path):
    """With no workers yet, and no dashboard."""
    with LocalCluster(
        n_workers=0,
        processes=False,
        protocol="tcp",
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
        threads_per_worker=1,
        local_directory=tmp_path,
    ) as started:
        yield started


@pytest.fixture
def workers(cluster, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
    command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--host", LOOPBACK]
    command += ["--dashboard-address", f"{LOOPBACK}:0", "--local-directory", tmp_path]
    started = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with Client(cluster, set_as_default=False) as client:
            client.wait_for_workers(2, 120)
        yield started
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(
    seas, cluster, workers, monkeypatch
):
    def add(self, seed, run, add=StudyFile.add):
        add(self, seed, run)
        if seed == 2:
            before.append(len(cluster.scheduler.workers))
            workers[0].kill()

    command, before = [*QUICK, "--games", 16, "--json"], []
    local = seas(*command, "--workers", 1)
    monkeypatch.setattr(StudyFile, "add", add)
    spread = seas(*command, "--cluster", cluster.scheduler_address)
    assert (spread.status, spread.json) == (0, local.json)
    assert (before, len(cluster.scheduler.workers)) == ([2], 1)


def test_a_cluster_with_no_workers_gets_a_plain_message(seas, cluster, monkeypatch):
    monkeypatch.setattr(clusters, "FIRST_WORKER", 0.1)
    assert "has no workers" in seas(*QUICK, "--cluster", cluster.scheduler_address).err


@pytest.mark.parametrize("listens", [False, True])
def test_a_cluster_that_cannot_be_reached_gets_a_plain_message(seas, monkeypatch, listens):
    monkeypatch.setattr(clusters, "PATIENCE", 0.2)
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        if listens:
            silent.listen()
        result = seas(*QUICK, "--cluster", f"tcp://{LOOPBACK}:{silent.getsockname()[1]}")
    assert result.status == 2
    assert result.err.startswith("Cannot reach a Dask scheduler")


@pytest.mark.parametrize(
    ("part", "message"),
    [("release", "has release 0.0"), ("code", "a changed copy"), ("data", "other standard data")],
)
def test_a_worker_with_another_release_or_data_plays_nothing(part, message, cluster, monkeypatch):
    cluster.scale(1)
    other = this_edition().model_copy(update={part: "0.0"})
    monkeypatch.setattr(Client, "run", lambda client, work: {"a worker": other})
    with pytest.raises(SeasError, match=message):
        next(clusters.run_on_cluster(abs, range(3), cluster.scheduler_address))


@pytest.mark.parametrize("address", ["", "nonsense://x", "no-port"])
def test_what_is_no_address_is_refused_at_once(seas, address):
    assert "is no scheduler's address" in seas(*QUICK, "--cluster", address).err


def test_a_worker_without_the_game_gets_a_plain_message(seas, cluster, monkeypatch):
    def run(client, work):
        raise Exception("ModuleNotFoundError(\"No module named 'campaign'\")")

    cluster.scale(1)
    monkeypatch.setattr(Client, "run", run)
    assert "cannot run this game" in seas(*QUICK, "--cluster", cluster.scheduler_address).err


def test_a_worker_that_joins_late_is_checked_too():
    with pytest.raises(SeasError, match="other standard data"):
        clusters._play_checked(this_edition().model_copy(update={"data": ""}), abs, 1)


def pretend_to_have(server, package, version):
    def versions(packages=None, real=server.handlers["versions"]):
        found = real(packages=packages)
        return {**found, "packages": {**found["packages"], package: version}}

    server.handlers["versions"] = versions


def one_worker(cluster):
    cluster.scale(1)
    cluster.wait_for_workers(1, 120)
    return cluster.workers[0]


@pytest.mark.parametrize("machine", ["The scheduler", "The worker at tcp://127.0.0.1"])
def test_a_machine_with_another_version_of_dask_is_named(seas, cluster, machine):
    server = cluster.scheduler if machine == "The scheduler" else one_worker(cluster)
    pretend_to_have(server, "distributed", "2020.12.0")
    refused = seas(*QUICK, "--cluster", cluster.scheduler_address)
    assert (refused.status, refused.err.startswith(machine)) == (2, True)
    assert "has distributed 2020.12.0, and this machine has" in " ".join(refused.err.split())


def test_another_python_is_named_only_if_the_game_cannot_be_run(cluster, monkeypatch):
    def run(client, work):
        raise Exception("TypeError('code() takes at most 16 arguments')")

    pretend_to_have(one_worker(cluster), "python", "3.99.0.final.0")
    assert list(clusters.run_on_cluster(abs, range(2), cluster.scheduler_address)) == [0, 1]
    monkeypatch.setattr(Client, "run", run)
    with pytest.raises(SeasError, match=r"has python 3\.99"):
        next(clusters.run_on_cluster(abs, range(2), cluster.scheduler_address))


def test_the_manuals_commands_name_every_address_that_they_listen_on():
    manual = (Path(__file__).parents[3] / "docs/manual/studies.md").read_text(encoding="utf-8")
    commands = re.findall(r"^dask .*", manual, re.MULTILINE)
    assert len(commands) == 2
    for command in commands:
        assert "--host 10.0.0." in command
        assert f"--dashboard-address {LOOPBACK}:" in command
