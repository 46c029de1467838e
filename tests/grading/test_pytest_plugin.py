"""The pytest plugin, in a pytest of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import rvcc

FAILED = {"name": "q.src", "submission": None, "verdict": "failed", "instructions": None}


@pytest.fixture
def run_pytest(files, program):
    files({"t/good.ll": program("input"), "t/good.in": "4", "t/good.out": "4\n", "pytest.ini": ""})
    files({"t/deep/bad.ll": program(1), "t/deep/bad.out": "2\n", "t/library.ll": ""})
    files({"t/test_own.py": "def test_own(): pass"})
    home = str(Path(rvcc.__file__).parents[1])
    # Named here, the plugins are loaded once whether or not rvcc is installed.
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": home}

    def run(*arguments, before=()):
        command = [sys.executable, "-m", "pytest", *before, "-p", "rvcc.grading.plugin", "-rA"]
        done = subprocess.run([*command, *arguments], env=env, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_off_until_asked_for(run_pytest):
    assert " 1 passed in " in run_pytest("t")


def test_an_old_pytest_is_disturbed_only_when_asked(run_pytest, files):
    """pytest 6 exported none of its classes for annotations."""
    hidden = "del pytest.Parser, pytest.Config, pytest.StashKey, pytest.Directory"
    files({"age.py": f"import pytest; pytest.__version__ = '6.2.5'; {hidden}"})
    assert " 1 passed in " in run_pytest("t", before=["-p", "age"])
    assert "--rvcc needs pytest 8 or later" in run_pytest("t", "--rvcc", before=["-p", "age"])


def test_spread_by_xdist_at_both_levels(run_pytest):
    levels = ["--rvcc-level=0", "--rvcc-level=2"]
    output = run_pytest("t", "--rvcc", *levels, "-p", "xdist.plugin", "-n2", "--junit-xml=a.xml")
    assert " 2 failed, 3 passed, 2 skipped in " in output
    assert "PASSED t/good.ll::good[O0]" in output
    assert "- 1 | 2\n+ 1 | 1\n" in output
    assert 'property name="instructions"' in Path("a.xml").read_text()


def test_submissions_bring_only_their_programs(run_pytest, files, program):
    files({"s/a/good.ll": program(4), "s/a/deep/bad.ll": program(2), "s/b/good.ll": program(5)})
    files({"s/a/conftest.py": "raise SystemExit", "s/a/test_mine.py": "def test_it(): pass"})
    output = run_pytest("--rvcc", "--rvcc-submissions=s", "t")
    assert " 2 failed, 2 passed in " in output
    assert "PASSED t::a/deep/bad" in output
    assert "there is no bad.ll, bad.s or bad.elf" in output


def test_a_class_of_compilers_is_spread_by_xdist(run_pytest, files, program):
    files({"key/q.src": program(1), "key/q.out": "1 \n0", "key/r.src": "", "key/r.reject": ""})
    files({"s/a/cc": "grep .", "s/b/cc": "sed s/1/2/", "s/c/cc": "sleep 600"})
    flags = ["key", "--rvcc", "--rvcc-submissions=s", "--rvcc-sources=*.src", "--rvcc-keep=kept"]
    flags += ["--rvcc-compiler=sh cc", "--rvcc-compare=lines", "--rvcc-status=last-line"]
    flags += ["--rvcc-as-written", "--rvcc-cost=ravel", "--rvcc-compile-timeout=2"]
    files({"old.json": json.dumps({"tests": [FAILED]})})
    reports = ["--rvcc-csv=marks.csv", "--rvcc-json=new.json", "--rvcc-baseline=old.json"]
    output = run_pytest(*flags, *reports, "-p", "xdist.plugin", "-n2")
    assert " 4 failed, 2 passed in " in output
    assert "s/a against old.json: 0 newly failing, 1 newly passing" in output
    cost = json.loads(Path("new.json").read_text())["tests"][0]["cost"]
    assert Path("marks.csv").read_text(encoding="utf-8-sig").replace('"', "").splitlines() == [
        "submission,passed,total,cost,cost_ratio,q,r",
        f"s/a,2,2,{cost},,{cost},passed",
        "s/b,0,2,0,,wrong-output,not-rejected",
        "s/c,0,2,0,,compiler-timeout,compiler-timeout",
    ]
    assert Path("kept/s/a/q.ll").exists()


def test_assembly_is_collected_unless_ir_is_beside_it(run_pytest, files):
    code = ".globl main\nmain: li a0, 0\nret\n"
    files({"t/good.s": code, "t/quiet.S": code, "t/quiet.out": ""})
    output = run_pytest("--rvcc", "t")
    assert "PASSED t/quiet.S" in output
    assert "good.s" not in output
