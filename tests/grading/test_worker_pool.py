"""Workers that die or hang cost one task each."""

import os
import signal
import time

import pytest

from rvcc.grading import pool
from rvcc.grading.pool import Lost, run_isolated

# pytest-xdist has threads, and these workers use nothing that those could have locked.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def work(task):
    if task == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if task == "hang":
        time.sleep(600)
    return task + 1


def test_results_come_in_order_whatever_happens_to_workers():
    results = list(run_isolated(work, [1, "hang", 2, "die", None, 3], 2, 1.5))
    assert [each for each in results if not isinstance(each, Lost)] == [2, 3, 4]
    assert results[1] == Lost("no end in 1.5 s")
    assert "died (Killed" in results[3].reason
    assert "TypeError" in results[4].reason


def test_workers_are_replaced_and_none_is_left(monkeypatch):
    monkeypatch.setattr(pool, "_TASKS_PER_WORKER", 2)
    results = run_isolated(lambda _: os.getpid(), range(9), 1, 60)
    workers = {next(results) for _ in range(5)}
    results.close()
    assert len(workers) == 3
    for worker in workers:
        with pytest.raises(ChildProcessError):
            os.waitpid(worker, os.WNOHANG)
