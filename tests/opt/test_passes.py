"""File tests: IR goes in, the passes named on its first line run, and the rest is what comes out.

    ; run: simplify
    function @f(...) { ... }
    ; result
    function @f(...) { ... }

A file whose name ends in `_rv32` is for RV32IM.
After a deliberate change, `RVCC_UPDATE=1 pytest tests/opt/test_passes.py` rewrites the results.
"""

import os
from pathlib import Path

import pytest

from rvcc.ir.printer import module_text
from rvcc.ir.reader import read_module
from rvcc.ir.verify import verify
from rvcc.pipeline.manager import FunctionPass, ModulePass, PassManager
from rvcc.pipeline.monitor import Monitor
from rvcc.pipeline.table import FUNCTION_ATTRS, GLOBAL_DCE, PASSES
from rvcc.target.target import RV32IM, RV64GC

FILES = sorted((Path(__file__).parent / "passes").glob("*.ir"))
DIVIDER = "; result\n"


def passes_of(path):
    return path.read_text().splitlines()[0].removeprefix("; run:").split()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_result(path):
    source, _, expected = path.read_text().partition(DIVIDER)
    target = RV32IM if path.stem.endswith("_rv32") else RV64GC
    module = read_module(source, target)
    for name in passes_of(path):
        step = PASSES[name] if isinstance(PASSES[name], ModulePass) else [PASSES[name]]
        PassManager(Monitor(), verify).run_on_module([GLOBAL_DCE, FUNCTION_ATTRS, step], module)
    result = module_text(module)
    if os.environ.get("RVCC_UPDATE"):
        path.write_text(source + DIVIDER + result)
    else:
        assert result == expected
    assert module_text(read_module(result, target)) == result


def test_every_pass_has_a_file():
    optional = [it for it in PASSES.values() if isinstance(it, ModulePass) and not it.required]
    on_functions = [it for it in PASSES.values() if isinstance(it, FunctionPass)]
    assert {it.name for it in optional + on_functions} <= {
        name for path in FILES for name in passes_of(path)
    }
