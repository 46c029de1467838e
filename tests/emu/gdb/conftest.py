"""A real gdb, connected to `rvcc run --gdb`."""

import shlex
import shutil
import subprocess

import pytest


@pytest.fixture
def program(guest, width, tmp_path):
    return shutil.copy(guest("debugged.c", width), tmp_path / "debugged.elf")


@pytest.fixture
def start_gdb(oracle, rvcc_command, tmp_path):
    """It runs the commands in batch mode, by default over a pipe to `rvcc run FLAGS`."""

    def start(executable, *commands, flags="", target=None, before=()):
        server = shlex.join([*rvcc_command, "run", "--gdb", "-", str(executable)])
        connect = f"target {target or f'extended-remote | {server} {flags}'}"
        words = [word for each in (*before, connect, *commands) for word in ("-ex", each)]
        return subprocess.Popen(
            [oracle("gdb-multiarch"), "-q", "-batch", "-nx", executable, *words],
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return start


@pytest.fixture
def gdb(start_gdb):
    """As `start_gdb`, and gives all that gdb printed."""

    def run(*arguments, **options):
        with start_gdb(*arguments, **options) as process:
            try:
                return process.communicate(timeout=120)[0]
            finally:
                process.kill()

    return run
