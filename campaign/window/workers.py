"""Work that is done in another process, since compiled code in a thread would stall the window."""

import signal
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any, TypeVar

from tactical.core.errors import SeasError

T = TypeVar("T")
TRIES = 2  # processes that are given one job


class WorkerLostError(SeasError):
    """The process died, and so did the one that was started in its place."""


class Worker:
    """One process, which is started again if it dies. A thread passes it one job at a time."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._thread = ThreadPoolExecutor(1)
        self._lock = Lock()  # so that no process is started once `stop` has been called
        self._awake = self._stopped = False

    def wake(self) -> None:
        """Starts the process ahead of its first job, which would report a failure to start it."""
        if not self._awake:
            self._awake = True
            self._thread.submit(self._connect)

    def start(self, job: Callable[[], T]) -> Future[T]:
        """Calls a job, from campaign.session.jobs, in the process."""
        return self._thread.submit(self._call, job)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self.process is not None:
                self.process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._discard_process()

    def _call(self, job: Callable[[], object]) -> Any:
        for _ in range(TRIES):
            try:
                pipe = self._connect()
                pipe.send(job)
                result, error = pipe.recv()
            except (EOFError, OSError):
                self._discard_process()
                continue
            if error is not None:
                raise error
            return result
        raise WorkerLostError(
            "The process in which the computer thinks stopped, and stopped again when it was "
            "restarted. The machine may be short of memory."
        )

    def _connect(self) -> Any:
        """The pipe to the process, which is started if there is none."""
        with self._lock:
            if self._stopped:
                raise EOFError
            if self.process is None:
                context = get_context("spawn")
                self._pipe, its_end = context.Pipe()
                with its_end:
                    process = context.Process(target=_serve, args=(its_end,), daemon=True)
                    process.start()
                self.process = process
            return self._pipe

    def _discard_process(self) -> None:
        with self._lock:
            if self.process is not None:
                self.process.kill()
                self.process.join()
                self.process = None
                self._pipe.close()


def _serve(pipe: Any) -> None:
    """Answers each job with its result and its error, until the window has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the window
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            answer: tuple[object, Exception | None]
            try:
                answer = job(), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            pipe.send(answer)
