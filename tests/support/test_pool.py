"""A worker that dies or hangs costs one task, and `parallel_map` behaves as `map` does."""

import multiprocessing
import os
import signal
import threading
import time

import pytest

from rvcc.support import pool
from rvcc.support.pool import Lost, parallel_map, process_count, run_isolated

# pytest-xdist has a thread of its own, which these tasks never wait for.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(autouse=True)
def no_worker_is_left():
    yield
    assert multiprocessing.active_children() == []


def work(task):
    if task == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if task == "hang":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        time.sleep(600)
    return task + 1


def test_results_come_in_order_whatever_happens_to_workers():
    results = list(run_isolated(work, [1, "hang", 2, "die", None, 3], 2, 1.5))
    assert [each for each in results if not isinstance(each, Lost)] == [2, 3, 4]
    assert results[1] == Lost("no end in 1.5 s")
    assert "died (Killed" in results[3].reason
    assert "TypeError" in results[4].reason


def test_a_block_has_its_own_time_limit():
    def task(seconds):
        with pool.time_limit(0.5, "overdue"):
            time.sleep(seconds)
        time.sleep(0.8)
        return "done"

    assert list(run_isolated(task, [600, 0], 2)) == ["overdue", "done"]


def test_an_untimed_block_stops_the_clock():
    def task(seconds):
        with pool.time_limit(0.5, "overdue"):
            with pool.untimed():
                time.sleep(1)
            time.sleep(seconds)
        return "done"

    assert list(run_isolated(task, [600, 0], 2)) == ["overdue", "done"]


def test_workers_are_replaced(monkeypatch):
    monkeypatch.setattr(pool, "TASKS_PER_WORKER", 2)
    results = run_isolated(lambda _: os.getpid(), range(9), 1, 60)
    assert len({next(results) for _ in range(5)}) == 3
    results.close()


def test_results_larger_than_a_pipe():
    def task(number):
        return bytes([number]) * 1_000_000

    assert list(parallel_map(task, range(10), 3)) == list(map(task, range(10)))


def test_the_work_of_a_killed_worker_is_done_again():
    parent = os.getpid()

    def task(number):
        if os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return number * number

    assert list(parallel_map(task, range(5), 3)) == [0, 1, 4, 9, 16]


def test_the_earliest_failure_is_raised():
    def task(number):
        if number % 4 == 3:
            raise ValueError(number)

    with pytest.raises(ValueError, match=r"^3$"):
        list(parallel_map(task, range(20), 3))


def test_ctrl_c_ends_busy_workers():
    results = parallel_map(time.sleep, [0, 600, 600], 2)
    next(results)
    with pytest.raises(KeyboardInterrupt):
        results.throw(KeyboardInterrupt)


def test_a_refused_fork_leaves_the_work_to_this_process(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert list(parallel_map(str, range(3), 4)) == ["0", "1", "2"]


def test_there_are_never_more_processes_than_tasks(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    assert [process_count(8, tasks) for tasks in (0, 1, 3, 100)] == [1, 1, 3, 8]


def test_a_program_with_threads_is_not_forked(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    assert process_count(8, 100) == 1


def test_a_worker_starts_no_workers():
    assert list(run_isolated(lambda jobs: process_count(jobs, 100), [8], 1)) == [1]
