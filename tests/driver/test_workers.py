"""Forked workers give the same results, and the same first error, as one process."""

import os
import signal
import threading
import time

import pytest

from rvcc.driver.workers import process_count, run_tasks

# pytest-xdist has a thread of its own, which these tasks never wait for.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def wait_for(path):
    deadline = time.monotonic() + 60
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def shared(tmp_path):
    """Turns a task into one of which a worker is sure to take some. Yields the workers' ids too."""
    parent, log = os.getpid(), tmp_path / "workers"

    def wrap(task):
        def run(number):
            if os.getpid() == parent:
                wait_for(log)
            else:
                with log.open("a") as file:
                    print(os.getpid(), file=file)
            return task(number, os.getpid() != parent)

        return run

    yield wrap
    for worker in log.read_text().split():
        with pytest.raises(ChildProcessError):  # It has ended, and has been reaped.
            os.waitpid(int(worker), os.WNOHANG)


def test_results_come_in_order_whoever_made_them(shared):
    results = run_tasks(shared(lambda number, _: bytes([number]) * 100_000), 40, 3)
    assert results == [bytes([number]) * 100_000 for number in range(40)]


def test_the_work_of_a_killed_worker_is_done_again(shared):
    def task(number, in_worker):
        if in_worker:
            os.kill(os.getpid(), signal.SIGKILL)
        return number * number

    assert run_tasks(shared(task), 10, 3) == [number * number for number in range(10)]


def test_the_earliest_failure_is_raised(shared):
    def task(number, _):
        if number % 4 == 3:
            raise ValueError(number)

    with pytest.raises(ValueError, match=r"^3$"):
        run_tasks(shared(task), 20, 3)


def test_ctrl_c_ends_busy_workers(shared):
    def task(_, in_worker):
        if in_worker:
            time.sleep(600)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_tasks(shared(task), 4, 2)


def test_a_refused_fork_leaves_the_work_to_this_process(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert run_tasks(str, 3, 4) == ["0", "1", "2"]


def test_there_are_never_more_processes_than_tasks(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    assert [process_count(8, tasks) for tasks in (0, 1, 3, 100)] == [1, 1, 3, 8]


def test_a_program_with_threads_is_not_forked(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    assert process_count(8, 100) == 1
