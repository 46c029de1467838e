"""Each program under tests/programs prints its NAME.out: under lli, and from rvcc in each mode.

NAME.in is its input, and a comment `; exit: N` its status. NAME.py prints a program that is too
large to keep.
"""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import emu
import rvcc
from rvcc.grading.lli import Lli

FOLDER = Path(__file__).parents[1] / "programs"
PROGRAMS = sorted(path.with_suffix("") for path in FOLDER.glob("*/*.out"))
each_program = pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)


@cache
def source_of(program):
    if program.with_suffix(".ll").exists():
        return program.with_suffix(".ll").read_bytes()
    return subprocess.check_output([sys.executable, program.with_suffix(".py")])


def input_of(program):
    path = program.with_suffix(".in")
    return path.read_bytes() if path.exists() else b""


def expected_of(program):
    status = re.search(rb"(?m)^; exit: (\d+)", source_of(program))
    return program.with_suffix(".out").read_bytes(), int(status[1]) if status else 0


@pytest.fixture(scope="module")
def lli(oracle):
    return Lli([oracle("lli-22"), "-O0"])


@each_program
def test_lli_agrees_with_the_expected_output(program, lli):
    def run(text):
        return lli.run(text, input_of(program), "default", emu.Limits(timeout=120))

    result = run(source_of(program))
    if result.refusal:  # A dialect that today's LLVM no longer reads.
        result = run(rvcc.compile_text(source_of(program), output="llvm"))
    assert (result.stdout, result.status) == expected_of(program), result.refusal


MODES = {"O0": {"level": 0}, "O2": {"level": 2}, "as-written": {"as_written": True}}


@pytest.mark.parametrize("mode", MODES)
@each_program
def test_the_emulator_and_qemu_give_the_expected_output(program, mode, oracle, tmp_path):
    executable = rvcc.compile_text(source_of(program), rvcc.Options(**MODES[mode], jobs=1))
    result = rvcc.run(executable, stdin=input_of(program))
    assert (result.stdout, result.status) == expected_of(program), result.report

    path = tmp_path / "program.elf"
    path.write_bytes(executable)
    path.chmod(0o755)
    command = [oracle("qemu-riscv64"), path]
    done = subprocess.run(command, input=input_of(program), capture_output=True, timeout=120)
    assert (done.stdout, done.returncode) == expected_of(program)
