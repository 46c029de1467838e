"""Share out independent tasks between this process and forked copies of it.

A fork inherits the parsed module for nothing, so only results travel. Every process takes task
numbers from one pipe until it is empty. A worker reports only its successes: whatever it failed
at, or took with it when it died, is done again here. So results, and the first error, are the
same for any number of workers, and no exception has to cross a pipe.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterator
from typing import Final, NoReturn, TypeVar

MAX_TASKS: Final = 2048
"""Their numbers take two bytes each, and the smallest pipe holds 4,096."""

Result = TypeVar("Result")
"""Plain data that `marshal` can carry."""


def process_count(jobs: int, tasks: int) -> int:
    """How many processes to use, this one included; `jobs` is 0 for one on each core."""
    threading = sys.modules.get("threading")
    if not hasattr(os, "fork") or (threading and threading.active_count() > 1):
        return 1  # A lock that another thread holds would stay locked in the copy.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(jobs or cores or 1, tasks))


def run_tasks(task: Callable[[int], Result], count: int, processes: int) -> list[Result]:
    """`[task(0), ..., task(count - 1)]`. A task must not depend on what the others did."""
    assert count <= MAX_TASKS
    queue, filler = os.pipe()
    os.write(filler, b"".join(number.to_bytes(2) for number in range(count)))
    os.close(filler)
    results: dict[int, Result] = {}
    failures: dict[int, Exception] = {}
    workers: dict[int, int] = {}
    try:
        _start_workers(task, queue, processes - 1, workers)
        for number in _take(queue):
            try:
                results[number] = task(number)
            except Exception as failure:
                failures[number] = failure
                os.read(queue, 2 * MAX_TASKS)  # Later tasks no longer matter.
        for pipe in workers.values():
            results.update(_receive(pipe))
    finally:
        os.close(queue)
        _stop_workers(workers)
    for number in range(count):
        if number in failures:
            raise failures[number]
        if number not in results:
            results[number] = task(number)
    return [results[number] for number in range(count)]


def _take(queue: int) -> Iterator[int]:
    while ticket := os.read(queue, 2):
        yield int.from_bytes(ticket)


def _start_workers(
    task: Callable[[int], Result], queue: int, count: int, workers: dict[int, int]
) -> None:
    """Note each one's process id and pipe in `workers`. Make do with fewer if refused."""
    parent = os.getpid()
    for _ in range(count):
        try:
            reader, writer = os.pipe()
        except OSError:
            return
        try:
            worker = os.fork()
            if worker == 0:
                _work(task, queue, writer, [reader, *workers.values()], parent)
            workers[worker] = reader
        except OSError:
            os.close(reader)
            return
        finally:
            os.close(writer)


def _work(
    task: Callable[[int], Result], queue: int, pipe: int, inherited: list[int], parent: int
) -> NoReturn:
    try:
        for descriptor in inherited:
            os.close(descriptor)  # Else writing would block for ever once the parent is gone.
        results: dict[int, Result] = {}
        try:
            for number in _take(queue):
                if os.getppid() != parent:
                    break
                results[number] = task(number)
        finally:
            with open(pipe, "wb") as file:
                marshal.dump(results, file)
    finally:
        os._exit(0)


def _receive(pipe: int) -> dict[int, Result]:
    with open(pipe, "rb", closefd=False) as file:
        data = file.read()
    try:
        results: dict[int, Result] = marshal.loads(data)
    except (EOFError, ValueError):
        return {}
    return results


def _stop_workers(workers: dict[int, int]) -> None:
    import signal
    from contextlib import suppress

    for worker, pipe in workers.items():
        os.close(pipe)
        # A host program that ignores SIGCHLD has its children reaped for it.
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(worker, signal.SIGKILL)
            os.waitpid(worker, 0)
