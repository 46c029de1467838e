"""The runtime is compiled once, and no state of its cache can break a build."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rvcc.driver import runtime
from rvcc.pipeline.monitor import Monitor
from rvcc.support.host.processes import CAN_FORK
from rvcc.support.pool import run_isolated, time_limit
from rvcc.target.target import RV64GC


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, in a package that has no libraries ready."""
    shipped = runtime.shipped
    monkeypatch.setattr(
        runtime, "shipped", lambda *path: os.devnull if "compiled" in path else shipped(*path)
    )
    monkeypatch.setenv("RVCC_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def load(monitor=None):
    archive = runtime.load_runtime("tutorial", RV64GC, monitor or Monitor())
    return {name for member in archive.members() for name in member.defined_names()}


def test_the_second_load_compiles_nothing(cache, monkeypatch):
    names = load()
    monkeypatch.delattr(runtime, "Translation")
    assert load() == names
    assert "putint" in names


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-9], lambda data: data[:40] + b"\xa5\x5a" + data[42:]],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_entry_is_made_again(cache, damage):
    load()
    [entry] = cache.iterdir()
    sound = entry.read_bytes()
    entry.write_bytes(damage(sound))
    assert "putint" in load()
    assert entry.read_bytes() == sound


def test_a_cache_that_cannot_be_written_is_done_without(cache, monkeypatch):
    cache.write_text("a file is in the way")
    monitor = Monitor()
    assert "putint" in load(monitor)
    monkeypatch.delattr(runtime, "Translation")
    assert "putint" in load(monitor)
    [note] = monitor.diagnostics
    assert "RVCC_CACHE_DIR" in note.help


def test_racing_compilers_leave_one_whole_entry(cache):
    with ThreadPoolExecutor(6) as pool:
        assert all("putint" in names for names in pool.map(load, [None] * 6))
    assert [entry.suffix for entry in cache.iterdir()] == [".lib"]


@pytest.mark.skipif(not CAN_FORK, reason="the worker must inherit the patch")
def test_no_test_is_charged_for_compiling_it(cache, monkeypatch):
    compile_library = runtime._compile
    monkeypatch.setattr(runtime, "_compile", lambda *it: time.sleep(2) or compile_library(*it))

    def task(_):
        runtime._digest()
        with time_limit(1, set()):
            return load()

    [names] = run_isolated(task, [0], 1)
    assert "putint" in names
