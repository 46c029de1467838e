"""What users have stored keeps working.

The files in stored/ were made from stored/program.ll by the version in their names. They are never
made again: a release that changes either kind of file adds a pair of its own.
"""

from pathlib import Path

import pytest

import rvcc

STORED = Path(__file__).with_name("stored")
OUTPUT = b"42\n1.500000\n0x10\nstored 6148914691236517205\n"


@pytest.mark.parametrize("path", sorted(STORED.glob("*.object")), ids=lambda path: path.name)
def test_an_object_still_links(path):
    assert rvcc.run(rvcc.compile_files(path)).stdout == OUTPUT


@pytest.mark.parametrize("path", sorted(STORED.glob("*.executable")), ids=lambda path: path.name)
def test_an_executable_still_runs_and_reports_its_line(path):
    assert rvcc.run(path.read_bytes()).stdout == OUTPUT
    crash = rvcc.run(path.read_bytes(), ["crash"])
    assert (crash.stdout, crash.status) == (OUTPUT, 139)
    assert "program.ll:25" in crash.report
