"""Branch insertion (LLVM: `updateTerminator`, and cfi-fixup). It finishes the function.

Until now only `succs` says where control goes. This gives each branch its target, inverts it if
that lets control fall through, and adds the jumps, jump tables and CFI that the block order needs.

Needs: the frame, and the final order of the blocks. Cost: linear.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import RETURN, Dispatch, MachineFunction
from rvcc.riscv.mir.machine import Block, Branch, Call, Instruction, JumpTable
from rvcc.riscv.registers import RA


def insert_branches(function: MachineFunction) -> bool:
    blocks = function.blocks
    for index, block in enumerate(blocks):
        block.index = index
    tables: dict[str, JumpTable] = {}
    origin = function.origin
    width = 4 if function.context.own_link else function.source.target.word
    changed = False
    for block in blocks:
        code, succs = block.code, block.succs
        onward = succs[0] if succs else None
        if code:
            last = code[-1]
            origin = last.origin
            if isinstance(last, Dispatch):
                if last.table and last.table not in tables:
                    targets = [succs[case] for case in last.cases]
                    tables[last.table] = JumpTable(last.table, targets, width)
                code[-1] = Instruction(isa.JALR, 0, last.rs1, 0, 0, origin)
                onward = None
            elif len(succs) == 2:
                changed = True
                if isinstance(last, Call):
                    last.landing = succs[1]
                else:
                    onward = _set_target(block)
            elif last.op is RETURN:
                code[-1] = Instruction(isa.JALR, 0, RA, 0, 0, origin)
            changed |= code[-1] is not last
        if onward is not None and onward.index != block.index + 1:
            if block.source is not None and len(succs) == len(block.source.succs) == 1:
                origin = block.source.exit.origin
            code.append(Branch(isa.JAL, 0, 0, onward, origin))
            changed = True
    function.tables = list(tables.values())
    assert function.frame is not None
    function.frame.describe(blocks, function.origin)
    return changed


def _set_target(block: Block) -> Block:
    """Give the block's branch a target, and return the other successor."""
    test = block.code[-1]
    op, taken, onward = test.op, block.succs[0], block.succs[1]
    following = block.index + 1
    if taken.index == following or (onward.index != following and block.chance < 0.5):
        op, taken, onward = isa.OPPOSITE[op], onward, taken
    block.code[-1] = Branch(op, test.rs1, test.rs2, taken, test.origin)
    return onward
