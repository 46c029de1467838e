"""A process pool in which a worker that crashes or hangs costs only its own task.

The standard pools fail every pending task when a worker dies, and cannot end one that is stuck.
Workers are forked, so they inherit the function to call; tasks and results are pickled. A worker
ends when its parent does, however that happens.
"""

import gc
import math
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Final, NamedTuple, NoReturn, TypeVar, cast

from rvcc.support.bug_reports import describe
from rvcc.support.processes import fatal_signal, take_orders_from_parent, unwind_main_thread

TASKS_PER_WORKER: Final = 500
"""A worker is then replaced, which frees whatever it had cached."""
_SECONDS_TO_STOP: Final = 1.0

Task = TypeVar("Task")
Result = TypeVar("Result")


class Lost(NamedTuple):
    """In place of the result of a task that raised, timed out or killed its worker."""

    reason: str


class _Deadline(NamedTuple):
    time: float
    outcome: object
    """The result of the task, if that time comes."""


_NO_DEADLINE: Final = _Deadline(math.inf, None)
_to_parent: Connection | None = None


@contextmanager
def time_limit(seconds: float, outcome: object) -> Iterator[None]:
    """In a worker: if the block takes longer, the worker ends and `outcome` is its task's result.

    The parent keeps the time, since compiled code cannot be interrupted. 0 is no limit.
    """
    if not (seconds and _to_parent):
        yield
        return
    _to_parent.send(_Deadline(time.monotonic() + seconds, outcome))
    try:
        yield
    finally:
        with suppress(OSError):  # The parent has just given up on this worker.
            _to_parent.send(_NO_DEADLINE)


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
    lifeline = Pipe(duplex=False)
    try:
        for wanted in range(len(tasks)):
            while wanted not in results:
                while waiting and len(workers) < processes:
                    workers.append(
                        _Worker(work, lifeline[0], [lifeline[1], *(it.pipe for it in workers)])
                    )
                    workers[-1].begin(*waiting.pop(), seconds)
                wait([worker.pipe for worker in workers], 0.25)
                for worker in list(workers):
                    if not worker.has_finished():
                        continue
                    results[worker.index] = cast("Result | Lost", worker.result)
                    if waiting and worker.is_fit:
                        worker.begin(*waiting.pop(), seconds)
                    else:
                        workers.remove(worker)
                        worker.stop()
            yield results.pop(wanted)
    finally:
        for worker in workers:
            worker.stop()
        for end in lifeline:
            end.close()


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
    def __init__(
        self, work: Callable[[Task], object], lifeline: Connection, parent_ends: list[Connection]
    ) -> None:
        self.pipe, child_end = Pipe()
        self.index = self._begun = 0
        self.result: object = None
        self._for_task = self._for_block = _NO_DEADLINE
        self._process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(work, child_end, lifeline, [self.pipe, *parent_ends]), daemon=True
        )
        with child_end:
            self._process.start()

    @property
    def is_fit(self) -> bool:
        return not self.pipe.closed and self._begun < TASKS_PER_WORKER

    def begin(self, index: int, task: object, seconds: float) -> None:
        self.index = index
        self._for_task = _Deadline(time.monotonic() + seconds, Lost(f"no end in {seconds:g} s"))
        self._begun += 1
        with suppress(OSError):  # A dead worker is noticed when its result is read.
            self.pipe.send(task)

    def has_finished(self) -> bool:
        """Whether its task has a `result`, if only by its death or a deadline."""
        try:
            while self.pipe.poll():
                message = self.pipe.recv()
                if not isinstance(message, _Deadline):
                    self.result = message
                    return True
                self._for_block = message
        except (EOFError, OSError):
            self.result = Lost(f"its process died ({self.stop()})")
            return True
        for deadline in (self._for_block, self._for_task):
            if deadline.time <= time.monotonic():
                self.stop()
                self.result = deadline.outcome
                return True
        return False

    def stop(self) -> str:
        """Give it a moment to remove its files and end its children. Returns how it ended."""
        self._process.terminate()
        self.pipe.close()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.join()
        code = self._process.exitcode or 0
        return fatal_signal(code) or f"status {code}"


def _serve(
    work: Callable[[Task], object],
    pipe: Connection,
    lifeline: Connection,
    parent_ends: list[Connection],
) -> NoReturn:
    global _to_parent
    try:
        take_orders_from_parent()
        _to_parent = pipe
        for end in parent_ends:
            end.close()  # So that they all close if the parent dies.
        threading.Thread(target=_end_with_parent, args=(lifeline,), daemon=True).start()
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


def _end_with_parent(lifeline: Connection) -> NoReturn:
    """Nothing is ever sent on `lifeline`, so it is ready only at its end."""
    wait([lifeline])
    unwind_main_thread()
    time.sleep(_SECONDS_TO_STOP)
    os._exit(0)
