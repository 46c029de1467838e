"""Run tasks in forked workers, so that one that crashes or hangs takes nothing else with it.

The standard pools fail every pending task when a worker dies, and cannot end one that is stuck.
"""

import gc
import math
import os
import signal
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Final, NamedTuple, NoReturn, TypeVar

from rvcc.pipeline.monitor import describe

_TASKS_PER_WORKER: Final = 500
"""Then a fresh one takes over, and whatever the compiler had cached is given back."""
_SECONDS_TO_STOP: Final = 1.0

Task = TypeVar("Task")
Result = TypeVar("Result")


class Lost(NamedTuple):
    """Stands for the result of a task that gave none."""

    reason: str


class _Worker:
    def __init__(self, work: Callable[[int], object], others: "list[_Worker]") -> None:
        self.pipe, far_end = Pipe()
        self.task = self.finished = 0
        self.deadline = math.inf
        self._process = os.fork()
        if self._process == 0:
            for worker in (self, *others):
                worker.pipe.close()  # So that each sees the end of its pipe if the parent dies.
            _serve(work, far_end)
        far_end.close()

    def begin(self, task: int, seconds: float) -> None:
        self.task, self.deadline = task, time.monotonic() + seconds
        with suppress(OSError):  # If it has died, receiving will tell.
            self.pipe.send(task)

    def stop(self) -> int:
        """Its exit code. It is given a moment to remove its files and end its own children."""
        self.pipe.close()
        os.kill(self._process, signal.SIGTERM)
        deadline = time.monotonic() + _SECONDS_TO_STOP
        while not (ended := os.waitpid(self._process, os.WNOHANG))[0]:
            if time.monotonic() > deadline:
                os.kill(self._process, signal.SIGKILL)
            time.sleep(0.002)
        return os.waitstatus_to_exitcode(ended[1])


def _serve(work: Callable[[int], object], pipe: Connection) -> NoReturn:
    try:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the parent's to act on.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # Compiling makes many objects and no garbage until it ends, so collect between tasks.
        gc.disable()
        gc.freeze()
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:
                result = Lost(describe(error))
            pipe.send(result)
            gc.collect(0)
    finally:
        os._exit(0)


def run_isolated(
    work: Callable[[Task], Result], tasks: Sequence[Task], processes: int, seconds: float
) -> Generator[Result | Lost, None, None]:
    """The result of each task, in order. A task may take `seconds`. Close it to end the workers."""
    workers: list[_Worker] = []
    results: dict[int, Result | Lost] = {}
    waiting = list(reversed(range(len(tasks))))
    try:
        for wanted in range(len(tasks)):
            while wanted not in results:
                while waiting and len(workers) < processes:
                    workers.append(_Worker(lambda number: work(tasks[number]), workers))
                    workers[-1].begin(waiting.pop(), seconds)
                ready = wait([worker.pipe for worker in workers], 0.25)
                for worker in list(workers):
                    if worker.pipe in ready:
                        with suppress(EOFError, OSError):
                            results[worker.task] = worker.pipe.recv()
                    elif time.monotonic() < worker.deadline:
                        continue
                    worker.finished += 1
                    if worker.task in results and waiting and worker.finished < _TASKS_PER_WORKER:
                        worker.begin(waiting.pop(), seconds)
                        continue
                    workers.remove(worker)
                    code = worker.stop()
                    cause = _death(code) if worker.pipe in ready else f"no end in {seconds:g} s"
                    results.setdefault(worker.task, Lost(cause))
            yield results.pop(wanted)
    finally:
        for worker in workers:
            worker.stop()


def _death(code: int) -> str:
    return f"its process died ({signal.strsignal(-code) if code < 0 else f'status {code}'})"
