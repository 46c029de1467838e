"""File tests: machine IR goes in, the passes on its first line run, and the rest is the result.

    ; run: machine-sink
    machine @f { ... }
    ; result
    machine @f { ... }

A file whose first pass is `isel` starts from SSA text, and so has the IR's loops and dominators.
After a deliberate change, `RVCC_UPDATE=1 pytest tests/riscv` rewrites the results.
"""

import os
import re
from pathlib import Path

import pytest
import tangles
from mir_reader import read_machine

import rvcc
from rvcc.cli.main import main
from rvcc.ir.reader import read_module
from rvcc.pipeline.manager import MachinePass
from rvcc.pipeline.table import MACHINE, PASSES
from rvcc.pipeline.unoptimised import UNOPTIMISED
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.mir.printer import machine_text
from rvcc.riscv.select.function import select
from rvcc.target.tuning import SPEED

FILES = sorted((Path(__file__).parent / "passes").glob("*.mir"))
DIVIDER = "; result\n"
DUMP = re.compile(r"^; after (\S+)\n(machine (\S+) .*?^}\n)", re.M | re.S)


def context():
    return CodegenContext(optimise=True, own_link=False, verifies=True)


def passes_of(path):
    return path.read_text().splitlines()[0].removeprefix("; run:").split()


def run_pass(step, function):
    """Whether it changed the function, which is what the pass must say."""
    before = machine_text(function)
    changed = step.run(function)
    assert changed == (machine_text(function) != before), f"{step.name} on @{function.name}"
    return changed


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_result(path, monkeypatch):
    if path.stem == "split-blocks":
        monkeypatch.setattr(SPEED, "longest_block", 3)
    source, _, expected = path.read_text().partition(DIVIDER)
    names = passes_of(path)
    if names[0] == "isel":
        functions = [select(it, context()) for it in read_module(source).functions()]
    else:
        functions = read_machine(source, context())
    for name in names:
        if name != "isel":
            assert sum(run_pass(PASSES[name], function) for function in functions) > 0
    result = "".join(map(machine_text, functions))
    if os.environ.get("RVCC_UPDATE"):
        path.write_text(source + DIVIDER + result)
    else:
        assert result == expected
    assert "".join(map(machine_text, read_machine(result, context()))) == result


def test_every_machine_pass_has_a_file():
    names = {it.name for it in PASSES.values() if isinstance(it, MachinePass)}
    assert {path.stem for path in FILES} >= {"isel", *names}
    assert all(path.stem in passes_of(path) for path in FILES)


@pytest.fixture
def compile_with(tmp_path, capfd):
    """Gives the file that rvcc makes, and its standard error."""

    def run(text, *flags):
        (tmp_path / "a.ll").write_text(text)
        assert main([str(tmp_path / "a.ll"), "-o", str(tmp_path / "a.out"), *flags]) == 0
        return (tmp_path / "a.out").read_bytes(), capfd.readouterr().err

    return run


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_print_after_shows_each_change_as_text_that_reads_back(compile_with, level):
    text, _ = tangles.program(range(3))
    program, dump = compile_with(text, level, "--print-after=all")
    assert program == compile_with(text, level)[0]
    latest, stages = {}, set()
    for stage, function, name in DUMP.findall(dump):
        assert function != latest.get(name), f"{stage} changed nothing"
        assert machine_text(*read_machine(function, context())) == function
        latest[name] = function
        stages.add(stage)
    allocator = "regalloc" if level == "-O2" else "fast-regalloc"
    assert {"isel", allocator, "frame", "branches"} <= stages
    one = compile_with(text, level, "--print-after", allocator)[1]
    assert set(re.findall(r"; after (\S+)", one)) == {allocator}


@pytest.mark.parametrize(("level", "passes"), [("-O0", UNOPTIMISED), ("-O2", MACHINE)])
def test_time_passes_has_a_row_for_each_machine_pass(compile_with, level, passes):
    times = compile_with(tangles.program([0])[0], level, "--time-passes")[1]
    assert {"isel", *[it.name for it in passes]} <= {row.split()[0] for row in times.splitlines()}


def test_a_bisection_may_stop_at_any_machine_pass(compile_with):
    text, expected = tangles.program([1])
    optional = {it.name for it in MACHINE if not it.required}
    total = int(re.search(r"ran 0 of (\d+)", compile_with(text, "--bisect=0")[1])[1])
    stopped_at, programs = set(), set()
    for limit in range(total, 0, -1):
        program, report = compile_with(text, f"--bisect={limit}")
        last = re.search(r"the last was (\S+)", report)[1]
        if last in optional:
            stopped_at.add(last)
            programs.add(program)
        elif last != "tail-calls":
            break
    assert stopped_at == optional
    assert len(programs) > 1
    assert {rvcc.run(program).stdout.decode() for program in programs} == {expected}
