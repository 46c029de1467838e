"""Branches of every length land on their targets, in objects and in assembly text."""

import random

import pytest

from emu.core.decode import decode
from rvcc.ir import module as ir
from rvcc.riscv import isa
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.emit.module import Emitter
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.machine import Assembly, Block, Branch, Instruction
from rvcc.target.target import RV64GC
from rvcc.target.tuning import SPEED

MARK = 28  # Each block begins by loading its number into this register.


def function_of(shapes):
    """A block for each (bytes of filling, op of its branch, index of the target)."""
    symbol = ir.Symbol("f")
    function = MachineFunction(
        ir.Function(symbol, RV64GC, SPEED), CodegenContext(False, False, False)
    )
    function.blocks = [Block(1, 1) for _ in shapes]
    for index, (filling, op, target) in enumerate(shapes):
        block = function.blocks[index]
        block.index = index
        block.code = [Instruction(isa.LUI, MARK, 0, 0, 32 + index, 1)]
        block.code += [Assembly(f".zero {filling}", 1)] * bool(filling)
        block.code.append(Branch(op, 0 if op is isa.JAL else 10, 0, function.blocks[target], 1))
    return function


def emitter():
    return Emitter(ir.Module(RV64GC, SPEED), False, False, machine.Window())


def check(shapes, code):
    """Follow each block's branch as if it were taken. Gives the size of each."""

    def at(offset):
        return decode(int.from_bytes(code[offset : offset + 4], "little"))

    sizes, offset = [], 0
    for index, (filling, op, target) in enumerate(shapes):
        assert (at(offset).rd, at(offset).immediate) == (MARK, 32 + index)
        start = offset = offset + 4 + filling
        skip = None
        if op is not isa.JAL and at(offset).name == isa.OPPOSITE[op].name:
            skip = offset + at(offset).immediate
            offset += at(offset).size
        step = at(offset)
        if step.name == "auipc":
            upper = (step.immediate ^ 0x80000) - 0x80000 << 12
            goal, offset = offset + upper + at(offset + 4).immediate, offset + 8
        else:
            assert step.name == ("jal" if skip else op.name)
            goal, offset = offset + step.immediate, offset + step.size
        assert skip in (None, offset)
        assert (at(goal).rd, at(goal).immediate) == (MARK, 32 + target)
        sizes.append(offset - start)
    return sizes


def encoded_sizes(shapes):
    return check(shapes, emitter().encode(function_of(shapes)).sections[0].data)


@pytest.mark.parametrize(
    ("op", "reach", "within", "beyond"),
    [
        (isa.BEQ, 256, 2, 4),
        (isa.BLT, 4096, 4, 8),
        (isa.BLT, (1 << 20) - 4, 8, 12),
        (isa.JAL, 2048, 2, 4),
        (isa.JAL, 1 << 20, 4, 8),
    ],
)
def test_a_backward_branch_grows_exactly_at_its_reach(op, reach, within, beyond):
    assert encoded_sizes([(reach - 4, op, 0)]) == [within]
    assert encoded_sizes([(reach - 2, op, 0)]) == [beyond]


def test_a_chain_in_which_each_branch_pushes_the_next_out_of_reach():
    # Each spans the next one and barely reaches, until the last has to grow.
    shapes = [(120, isa.BNE, index + 3) for index in range(200)] + [(300, isa.BNE, 0)] * 3
    assert set(encoded_sizes(shapes)[:200]) == {4}


@pytest.mark.parametrize("seed", range(4))
def test_random_functions(shop, seed):
    chance = random.Random(seed)
    fillings = [0] * 30 + [2, 40, 120, 250, 1000, 2040, 4090] * 4 + [1 << 19]
    shapes = [
        (
            chance.choice(fillings),
            chance.choice([isa.JAL, isa.BEQ, isa.BGE]),
            (index + round(chance.gauss(0, chance.choice([2, 20, 100])))) % 300,
        )
        for index in range(300)
    ]
    assert set(encoded_sizes(shapes)) == {2, 4, 8, 12}
    # This version of LLVM refuses a branch that cannot reach.
    assembled = shop.llvm_mc(emitter().print(function_of(shapes)), 14)
    shop.tool("ld.lld", "-e", "f", assembled, "-o", "linked")
    check(shapes, shop.elf(shop.folder / "linked").get_section_by_name(".text").data())
