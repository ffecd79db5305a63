"""Runs a batch on a Dask cluster, which plays a lost worker's seeds again elsewhere."""

import asyncio
import logging
import warnings
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, TypeVar

from campaign.studies.batch import share_out
from campaign.studies.edition import ReleaseDigest, this_edition
from tactical.core.errors import SeasError
from tactical.core.names import printable

T = TypeVar("T")
PATIENCE = 10.0  # seconds, for the scheduler to answer
FIRST_WORKER = 30.0  # seconds, for one to join
SAME_EVERYWHERE = "Install the same release on the scheduler and on every worker."
# Dask's messages differ from one version to the next: a worker dies on a task from another.
DASK = ("dask", "distributed")
# These often work together across versions, so they are named only if the game cannot be run.
SUSPECTS = ("thirteen-seas", "python", "pydantic", "cloudpickle")


def run_on_cluster(job: Callable[[int], T], seeds: range, address: str) -> Generator[T, None, None]:
    """Yields the results in the order of the seeds, as `run_batch` does."""
    try:
        import distributed
    except ImportError:
        raise SeasError(
            'A cluster needs Dask. Install the game with its "cluster" extra: '
            'pip install ".[cluster]" in its folder.'
        ) from None
    for handler in logging.getLogger("distributed").handlers:
        handler.setLevel(logging.CRITICAL)  # or it prints a traceback for what is told plainly here
    warnings.simplefilter("ignore", distributed.versions.VersionMismatchWarning)
    name = f'"{printable(address)}"'
    try:
        distributed.comm.addressing.get_address_host_port(address.strip())
    except ValueError:
        raise SeasError(f"{name} is no scheduler's address. Give tcp://HOST:PORT.") from None
    try:
        client = _connect(distributed, address.strip())
    except SeasError:
        raise
    except Exception:  # what answers at a wrong port may say anything
        raise SeasError(f"Cannot reach a Dask scheduler at {name}.") from None
    with client:
        try:
            _check_cluster(client, name)
            checked = partial(_play_checked, this_edition(), job)
            executor = client.get_executor(pure=False)
            yield from share_out(checked, seeds, executor, lambda: sum(client.nthreads().values()))
        except (OSError, CancelledError, distributed.KilledWorker):
            raise SeasError(f"The cluster at {name} was lost.") from None


def _connect(distributed: Any, address: str) -> Any:
    """Returns a Client, after checking that a Dask scheduler answers at the address. A Client would
    wait for ever at an open port that is not Dask's."""

    async def scheduler_versions() -> Any:
        security = distributed.Security().get_connection_args("client")
        async with distributed.rpc(address, timeout=PATIENCE, connection_args=security) as there:
            if (await there.identity())["type"] != "Scheduler":
                raise ConnectionError
            return await there.versions()

    theirs = asyncio.run(asyncio.wait_for(scheduler_versions(), PATIENCE))
    _require_versions(DASK, distributed.versions.get_versions(), "The scheduler", theirs)
    return distributed.Client(address, timeout=PATIENCE, set_as_default=False)


def _check_cluster(client: Any, name: str) -> None:
    """Refuses a cluster that has no workers, or whose software differs from this machine's."""
    try:
        client.wait_for_workers(1, FIRST_WORKER)
    except TimeoutError:
        raise SeasError(f"The cluster at {name} has no workers.") from None
    versions = client.get_versions(packages=["thirteen-seas", "pydantic"])
    machines = [("The scheduler", versions["scheduler"])]
    machines += [(f"The worker at {at}", theirs) for at, theirs in versions["workers"].items()]
    for machine, theirs in machines:
        _require_versions(DASK, versions["client"], machine, theirs)
    try:
        editions = [client.run_on_scheduler(this_edition), *client.run(this_edition).values()]
    except OSError:
        raise
    except Exception:  # which is all that Dask makes of a worker's ImportError
        for machine, theirs in machines:
            _require_versions(SUSPECTS, versions["client"], machine, theirs)
        raise SeasError(f"The cluster at {name} cannot run this game. {SAME_EVERYWHERE}") from None
    for edition in editions:
        _require_edition(this_edition(), edition)


def _require_versions(packages: tuple[str, ...], ours: Any, machine: str, theirs: Any) -> None:
    """Refuses a machine on which any of the packages has another version. `ours` and `theirs` come
    from Dask's `get_versions`."""
    for package in packages:
        wanted, found = ours["packages"].get(package), theirs["packages"].get(package)
        if found != wanted:
            has = printable(f"{package} {found}") if found else f"no {package}"
            raise SeasError(
                f"{machine} has {has}, and this machine has {wanted}. "
                "Install the same version everywhere."
            )


def _require_edition(wanted: ReleaseDigest, found: ReleaseDigest) -> None:
    if difference := found.difference_from(wanted):
        raise SeasError(f"A machine of the cluster has {printable(difference)}. {SAME_EVERYWHERE}")


def _play_checked(wanted: ReleaseDigest, job: Callable[[int], T], seed: int) -> T:
    """Checks the worker's edition before each job, since a worker may join during the study."""
    _require_edition(wanted, this_edition())
    return job(seed)
