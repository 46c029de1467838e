"""Compile for a test: SSA text to machine functions, or LLVM IR to what it prints."""

import rvcc
from rvcc.ir.reader import read_module
from rvcc.pipeline.backend import Backend
from rvcc.pipeline.manager import PassManager
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv import isa
from rvcc.riscv.context import CodegenContext


def compile_module(module, optimise=True, own_link=False):
    backend = Backend(module, CodegenContext(optimise, own_link, True), PassManager(Monitor()))
    return {each.symbol.name: backend.compile(each) for each in backend.order(module.functions())}


def compile_ssa(text, own_link=False):
    """The last function of the text."""
    module = read_module(text)
    name = text.rpartition("function @")[2].partition("(")[0]
    return compile_module(module, own_link=own_link)[name]


def names(block):
    """The mnemonics of a block, with `mv`, `j` and `ret` told apart."""
    return [_name(each) for each in block.code if not each.op.traits & isa.NOTE]


def _name(it):
    if it.op is isa.ADDI and it.rs1 and not (it.imm or it.relocation):
        return "mv"
    if it.op is isa.JALR and not it.rd:
        return "ret" if it.rs1 == 1 else "jr"
    return "j" if it.op is isa.JAL else it.op.name


def all_names(function, in_loops=False):
    blocks = [block for block in function.blocks if block.loop is not None or not in_loops]
    return [name for block in blocks for name in names(block)]


def run(text, level, count=False, march=""):
    options = rvcc.Options(level=level, jobs=1, march=march)
    result = rvcc.run(rvcc.compile_text(text, options), count=count)
    assert (result.status, result.report) == (0, "")
    return result
