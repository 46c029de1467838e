"""A process pool in which a worker that crashes or hangs costs only its own task.

The standard pools fail every pending task when a worker dies, and cannot end one that is stuck.
Workers are forked, so they inherit the function to call; tasks and results are pickled.
"""

import gc
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Final, NamedTuple, NoReturn, TypeVar

from rvcc.support.bug_reports import describe

TASKS_PER_WORKER: Final = 500
"""A worker is then replaced, which frees whatever it had cached."""
_SECONDS_TO_STOP: Final = 1.0

Task = TypeVar("Task")
Result = TypeVar("Result")


class Lost(NamedTuple):
    """In place of the result of a task that raised, timed out or killed its worker."""

    reason: str


def process_count(jobs: int, tasks: int) -> int:
    """How many workers to use; `jobs` is 0 for one on each core."""
    if not hasattr(os, "fork") or threading.active_count() > 1:
        return 1  # A lock that another thread holds would stay locked in the child.
    if multiprocessing.current_process().daemon:
        return 1  # A worker of a multiprocessing pool may have no children.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, tasks))


def run_isolated(
    work: Callable[[Task], Result], tasks: Sequence[Task], processes: int, seconds: float = math.inf
) -> Generator[Result | Lost, None, None]:
    """The result of each task, in order. A task may take `seconds`. Close it to end the workers."""
    workers: list[_Worker] = []
    results: dict[int, Result | Lost] = {}
    waiting = list(enumerate(tasks))[::-1]
    try:
        for wanted in range(len(tasks)):
            while wanted not in results:
                while waiting and len(workers) < processes:
                    workers.append(_Worker(work, workers))
                    workers[-1].begin(*waiting.pop(), seconds)
                ready = wait([worker.pipe for worker in workers], 0.25)
                for worker in list(workers):
                    if worker.pipe in ready:
                        with suppress(EOFError, OSError):
                            results[worker.index] = worker.pipe.recv()
                    elif time.monotonic() < worker.deadline:
                        continue
                    if worker.index in results and waiting and worker.begun < TASKS_PER_WORKER:
                        worker.begin(*waiting.pop(), seconds)
                        continue
                    workers.remove(worker)
                    status = worker.stop()
                    cause = f"its process died ({status})"
                    cause = cause if worker.pipe in ready else f"no end in {seconds:g} s"
                    results.setdefault(worker.index, Lost(cause))
            yield results.pop(wanted)
    finally:
        for worker in workers:
            worker.stop()


def parallel_map(
    work: Callable[[Task], Result], tasks: Sequence[Task], processes: int
) -> Generator[Result, None, None]:
    """`map(work, tasks)`, for independent tasks. Close it to end the workers.

    A lost task is run again in this process, so the results and the first exception are the same
    for any number of workers, and no exception has to be pickled.
    """
    no_worker = Lost("the system refused a new process")
    with closing(run_isolated(work, tasks, processes)) as results:
        for task in tasks:
            try:
                result = next(results, no_worker)
            except OSError:
                result = no_worker
            yield work(task) if isinstance(result, Lost) else result


class _Worker:
    def __init__(self, work: Callable[[Task], object], others: "list[_Worker]") -> None:
        self.pipe, child_end = Pipe()
        self.index = self.begun = 0
        self.deadline = math.inf
        parent_ends = [worker.pipe for worker in (self, *others)]
        self._process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(work, child_end, parent_ends), daemon=True
        )
        with child_end:
            self._process.start()

    def begin(self, index: int, task: object, seconds: float) -> None:
        self.index, self.deadline = index, time.monotonic() + seconds
        self.begun += 1
        with suppress(OSError):  # A dead worker is noticed when its result is read.
            self.pipe.send(task)

    def stop(self) -> str:
        """Give it a moment to remove its files and end its children. Returns how it ended."""
        self._process.terminate()
        self.pipe.close()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.join()
        code = self._process.exitcode or 0
        return str(signal.strsignal(-code)) if code < 0 else f"status {code}"


def _serve(
    work: Callable[[Task], object], pipe: Connection, parent_ends: list[Connection]
) -> NoReturn:
    try:
        signal.signal(signal.SIGINT, lambda *_: None)  # The parent handles Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        for end in parent_ends:
            end.close()  # So that every worker reads end-of-file if the parent dies.
        # Compiling makes many objects and no garbage until it ends, so collect only between tasks.
        collects = gc.isenabled()
        gc.disable()
        gc.freeze()
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:
                result = Lost(describe(error))
            pipe.send(result)
            if collects:
                gc.collect(0)
    finally:
        os._exit(0)  # End-of-file and SIGTERM are normal ends, and need no traceback.
