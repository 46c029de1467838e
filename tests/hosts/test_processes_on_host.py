"""What `rvcc.support.host` promises, whichever host gives it."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Pipe, wait
from tempfile import TemporaryFile

import pytest

from rvcc.support import host, pool
from rvcc.support.host import processes

CRASH = (
    "import ctypes, faulthandler, sys\n"
    "sys.platform == 'win32' and ctypes.windll.kernel32.ExitProcess(0xC0000005)\n"
    "faulthandler._sigsegv()"
)
HOG = "import time; kept = b'x' * 600_000_000; time.sleep(600)"


def run_bounded(script, seconds=300, memory=0, output=0):
    with TemporaryFile() as stream:
        bounds = {"seconds": seconds, "stack": 8 << 20, "memory": memory, "output": output}
        command = [sys.executable, "-IS", "-c", script]
        return processes.run_bounded(command, [stream] * 3, os.environ, **bounds)


def test_a_bounded_run_ends_as_on_linux():
    assert run_bounded("raise SystemExit(259)") == 3
    assert run_bounded(CRASH) == -signal.SIGSEGV
    assert run_bounded("while True: pass", seconds=0.2) is None
    assert run_bounded("while True: print('x' * 99)", output=1 << 16)
    assert run_bounded(HOG, memory=200 << 20)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux stands in for macOS")
def test_memory_is_bounded_where_an_rlimit_does_nothing(monkeypatch):
    monkeypatch.setattr(host.posix, "_IS_LINUX", False)
    monkeypatch.setattr(host.posix, "_restrict", id)
    assert run_bounded(HOG, memory=200 << 20) == -signal.SIGABRT


def test_the_pool_can_wait_for_all_of_its_workers(monkeypatch):
    monkeypatch.setattr(processes, "CAN_FORK", False)  # pytest may have threads.
    pipes = [Pipe() for _ in range(pool.process_count(70, 70))]
    assert len(pipes) >= 60
    assert wait([end for end, _ in pipes], 0.01) == []


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", "~/.cache"), ("darwin", "~/Library/Caches"), ("win32", "local")],
)
def test_the_cache_goes_where_the_system_keeps_caches(monkeypatch, platform, folder):
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("LOCALAPPDATA", "local")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(host, "IS_WINDOWS", platform == "win32")
        found = host.cache_folder()
    assert found == os.path.expanduser(folder)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows takes NUL for a terminal")
def test_a_console_is_a_terminal_and_nul_is_not():
    script = (
        "import emu.host, rvcc.support.host\n"
        "for stream in open('CONOUT$', 'w'), open('NUL', 'w'):\n"
        "    print(rvcc.support.host.is_terminal(stream), emu.host.is_terminal(stream.fileno()))"
    )
    command, flags = [sys.executable, "-P", "-c", script], subprocess.CREATE_NO_WINDOW
    done = subprocess.run(command, input=b"", capture_output=True, creationflags=flags)
    assert done.stdout.split() == [b"True", b"True", b"False", b"False"]
