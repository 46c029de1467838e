"""A process pool in which a worker that crashes or hangs costs only its own task.

The standard pools fail every pending task when a worker dies, and cannot end one that is stuck.
Tasks and results are pickled. On Linux workers are forked, and inherit the function to call;
elsewhere they are spawned, and it is pickled too. A worker ends when its parent does, however
that happens.
"""

import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from multiprocessing.connection import Pipe, wait
from multiprocessing.process import BaseProcess
from typing import Final, NamedTuple, NoReturn, TypeVar, cast

from rvcc.support.bug_reports import describe
from rvcc.support.host import processes as host

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

TASKS_PER_WORKER: Final = 500
"""A worker is then replaced, which frees whatever it had cached."""
_SECONDS_TO_STOP: Final = 1.0
_POLL_SECONDS: Final = 0.25
_SAFE_PATH: Final = "PYTHONSAFEPATH"

Task = TypeVar("Task")
Result = TypeVar("Result")


class Lost(NamedTuple):
    """In place of the result of a task that raised, timed out or killed its worker."""

    reason: str


class _Deadline(NamedTuple):
    time: float
    outcome: object
    """The result of the task, if that time comes."""


class _Ceiling(NamedTuple):
    size: int
    """Of the worker's resident memory. 0 is no limit."""
    outcome: object


_NO_DEADLINE: Final = _Deadline(math.inf, None)
_NO_CEILING: Final = _Ceiling(0, None)
_to_parent: Connection | None = None
_deadline = _NO_DEADLINE


@contextmanager
def time_limit(seconds: float, outcome: object) -> Iterator[None]:
    """In a worker: if the block takes longer, the worker ends and `outcome` is its task's result.

    The parent keeps the time, since compiled code cannot be interrupted. 0 is no limit.
    """
    _set_deadline(_Deadline(time.monotonic() + (seconds or math.inf), outcome))
    try:
        yield
    finally:
        _set_deadline(_NO_DEADLINE)


@contextmanager
def untimed() -> Iterator[None]:
    """The block does not count against a `time_limit`. It is for work that serves all tasks."""
    left, outcome = _deadline.time - time.monotonic(), _deadline.outcome
    _set_deadline(_NO_DEADLINE)
    try:
        yield
    finally:
        _set_deadline(_Deadline(time.monotonic() + left, outcome))


def _set_deadline(deadline: _Deadline) -> None:
    global _deadline
    _deadline = deadline
    _tell_parent(deadline)


def memory_limit(size: int, outcome: object) -> AbstractContextManager[None]:
    """As `time_limit`, for bytes. On a host that can, the block raises `MemoryError` instead."""
    allowance = host.memory_allowance(size) if size else None
    return allowance or _watched(_Ceiling(size, outcome))


@contextmanager
def _watched(ceiling: _Ceiling) -> Iterator[None]:
    _tell_parent(ceiling)
    try:
        yield
    finally:
        _tell_parent(_NO_CEILING)


def _tell_parent(limit: _Deadline | _Ceiling) -> None:
    if _to_parent is not None:
        with suppress(OSError):  # The parent has just given up on this worker.
            _to_parent.send(limit)


def process_count(jobs: int, tasks: int) -> int:
    """How many workers to use; `jobs` is 0 for one on each core."""
    if host.CAN_FORK and threading.active_count() > 1:
        return 1  # A lock that another thread holds would stay locked in the child.
    if multiprocessing.current_process().daemon:
        return 1  # A worker of a multiprocessing pool may have no children.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, tasks, host.MOST_WORKERS))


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
                    workers.append(_Worker(work, [end for it in workers for end in it.ends]))
                    workers[-1].begin(*waiting.pop(), seconds)
                wait([worker.pipe for worker in workers], _POLL_SECONDS)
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
            worker.dismiss()
        for worker in workers:
            worker.stop()


def parallel_map(
    work: Callable[[Task], Result], tasks: Sequence[Task], processes: int
) -> Generator[Result, None, None]:
    """`map(work, tasks)`, for independent tasks. Close it to end the workers.

    A lost task is run again in this process, so the results and the first exception are the same
    for any number of workers, and no exception has to be pickled. `work` may be too large to
    pickle, so without fork this process does it all.
    """
    if not host.CAN_FORK:
        yield from map(work, tasks)
        return
    no_worker = Lost("the system refused a new process")
    with closing(run_isolated(work, tasks, processes)) as results:
        for task in tasks:
            try:
                result = next(results, no_worker)
            except OSError:
                result = no_worker
            yield work(task) if isinstance(result, Lost) else result


class _Worker:
    def __init__(self, work: Callable[[Task], object], other_ends: list[Connection]) -> None:
        self.pipe, child_end = Pipe()
        lifeline, held_end = Pipe(duplex=False)
        self.ends = [self.pipe, held_end]
        self.index = self._begun = 0
        self.result: object = None
        self._for_task = self._for_block = _NO_DEADLINE
        self._ceiling, self._measured = _NO_CEILING, time.monotonic()
        with child_end, lifeline:
            self._process = _start(work, child_end, lifeline, [*self.ends, *other_ends])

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
        """Whether its task has a `result`, if only by its death or a limit."""
        try:
            while self.pipe.poll():
                message = self.pipe.recv()
                if isinstance(message, _Deadline):
                    self._for_block = message
                elif isinstance(message, _Ceiling):
                    self._ceiling = message
                else:
                    self.result = message
                    return True
        except (EOFError, OSError):
            self.result = Lost(f"its process died ({self.stop()})")
            return True
        for deadline in (self._for_block, self._for_task):
            if deadline.time <= time.monotonic():
                self.stop()
                self.result = deadline.outcome
                return True
        if self._ceiling.size and time.monotonic() >= self._measured + _POLL_SECONDS:
            self._measured = time.monotonic()
            if host.memory_of(self._process.pid or 0) > self._ceiling.size:
                self.stop()
                self.result = self._ceiling.outcome
                return True
        return False

    def dismiss(self) -> None:
        for end in self.ends:
            end.close()

    def stop(self) -> str:
        """Give it a moment to remove its files and end its children. Returns how it ended."""
        self.dismiss()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.join()
        code = self._process.exitcode or 0
        return host.fatal_signal(code) or f"status {code}"


def _start(
    work: Callable[[Task], object],
    pipe: Connection,
    lifeline: Connection,
    parent_ends: list[Connection],
) -> BaseProcess:
    process: BaseProcess
    if sys.platform != "win32" and host.CAN_FORK:
        process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(work, pipe, lifeline, parent_ends), daemon=True
        )
        process.start()
        return process
    # A new Python would otherwise import from the current folder, which may be a student's.
    setting = os.environ.get(_SAFE_PATH)
    process = multiprocessing.get_context("spawn").Process(
        target=_serve_spawned, args=(work, pipe, lifeline, setting), daemon=True
    )
    _set_safe_path("1")
    try:
        with host.holding_ctrl_c():
            process.start()
    finally:
        _set_safe_path(setting)
    return process


def _set_safe_path(setting: str | None) -> None:
    if setting is None:
        del os.environ[_SAFE_PATH]
    else:
        os.environ[_SAFE_PATH] = setting


def _serve_spawned(
    work: Callable[[Task], object], pipe: Connection, lifeline: Connection, safe_path: str | None
) -> NoReturn:
    _set_safe_path(safe_path)  # For a compiler under test, which may be in Python.
    _serve(work, pipe, lifeline, [])


def _serve(
    work: Callable[[Task], object],
    pipe: Connection,
    lifeline: Connection,
    parent_ends: list[Connection],
) -> NoReturn:
    global _to_parent
    try:
        _take_orders_from_parent()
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


def _take_orders_from_parent() -> None:
    """SIGTERM unwinds the main thread, once. The terminal's signals do nothing."""

    def ignore(*_: object) -> None:
        """Unlike SIG_IGN, this is not inherited."""

    def unwind(*_: object) -> None:
        signal.signal(signal.SIGTERM, ignore)
        raise KeyboardInterrupt

    for number in host.IGNORED_BY_WORKERS:
        signal.signal(number, ignore)
    signal.signal(signal.SIGTERM, unwind)
    host.become_worker()


def _end_with_parent(lifeline: Connection) -> NoReturn:
    """Nothing is sent on `lifeline`, so it is ready only when the parent closes it or dies."""
    wait([lifeline])
    host.unwind_main_thread()
    time.sleep(_SECONDS_TO_STOP)
    os._exit(0)
