"""The output depends on the input alone: not on the cores, the hash seed or the form of rvcc."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import rvcc
from rvcc.driver import translate
from rvcc.support import pool

ROOT = Path(__file__).parents[2]
SIEVE = ROOT / "examples" / "sieve.ll"
FUNCTIONS = 24


def chain():
    """Each function has a loop, and calls the one before. One needs a helper, one has a warning."""
    text = "@c = constant i32 1\ndefine void @never() {\n store i32 2, ptr @c\n ret void\n}\n"
    text += """define i32 @f0(i32 %x) noinline {
      %wide = zext i32 %x to i256
      %square = mul i256 %wide, %wide
      %back = udiv i256 %square, %wide
      %y = trunc i256 %back to i32
      ret i32 %y
    }
    """
    for n in range(1, FUNCTIONS + 1):
        text += f"""define i32 @f{n}(i32 %x) noinline {{
        entry:
          br label %loop
        loop:
          %i = phi i32 [ 0, %entry ], [ %next, %loop ]
          %sum = phi i32 [ %x, %entry ], [ %more, %loop ]
          %more = xor i32 %sum, %i
          %next = add i32 %i, 1
          %again = icmp ult i32 %next, {4 * n}
          br i1 %again, label %loop, label %done
        done:
          %y = call i32 @f{n - 1}(i32 %more)
          %z = add i32 %y, 1
          ret i32 %z
        }}
        """
    return text + f"define i32 @main(i32 %n) {{ %r = call i32 @f{FUNCTIONS}(i32 %n) ret i32 %r }}"


@pytest.fixture
def forks(monkeypatch):
    """Makes any module count as large, and lists the forks."""
    for name, size in ("_BATCH_CHARACTERS", 900), ("_BATCH_INSTRUCTIONS", 30), ("_LARGE_MODULE", 0):
        monkeypatch.setattr(translate, name, size)
    monkeypatch.setattr(threading, "active_count", lambda: 1)  # pytest-xdist has an idle thread.
    fork, made = os.fork, []
    monkeypatch.setattr(os, "fork", lambda: made.append(1) or fork())
    return made


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("output", ["executable", "object", "assembly"])
@pytest.mark.parametrize("level", [0, 2])
def test_any_number_of_processes(forks, level, output):
    warnings = []
    alone, shared = (
        rvcc.compile_text(
            chain(), rvcc.Options(level=level, jobs=jobs), output=output, on_warning=warnings.append
        )
        for jobs in (1, 3)
    )
    assert len(forks) == 3
    assert alone == shared
    assert [each.line for each in warnings] == [3, 3]
    if output == "executable":
        assert rvcc.run(shared).status == 1 + FUNCTIONS


def test_a_small_file_starts_no_worker(monkeypatch):
    monkeypatch.delattr(pool, "process_count")
    assert rvcc.run(rvcc.compile_files(SIEVE, rvcc.Options(jobs=8))).stdout == b"1229\n"


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(
    "source", [SIEVE, ROOT / "runtime" / "ir" / "rv64" / "arithmetic.ll"], ids=["a", "b"]
)
def test_the_source_in_another_process_agrees_with_the_installed_form(source, level):
    """Under `make test-compiled`, this compares pure Python with mypyc."""
    command = [sys.executable, "-m", "rvcc", f"-O{level}", "-c", source, "-o", "-"]
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT), "RVCC_VERIFY": ""}
    pure = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=True).stdout
    assert pure == rvcc.compile_files(source, rvcc.Options(level=level), output="object")
