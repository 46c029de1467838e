"""Order the blocks so that few jumps run, and finish the function.

A branch counts the same whether it is taken or not, so only jumps matter. Blocks are joined into
chains, by how many jumps each joint saves. A chain that still ends in a hot jump goes on with a
copy of its target instead: that gives each arm of a loop its own test, each case of an
interpreter its own dispatch, and each way out its own return.

Legal because: registers and the frame are final, so a copy does what its original does. Labels stay
on the original, and unwind notes are made afterwards from the saved registers that each block
records. Inline assembly and invokes are never copied.
"""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir.function import RETURN, Dispatch, MachineFunction
from rvcc.riscv.mir.machine import Block, Branch, Call, Instruction, JumpTable
from rvcc.riscv.registers import RA

_COLD: Final = 0.004  # Runs per call, below which a chain goes to the end and gets no copies.
_LONGEST_TAIL: Final = 24
_WORTH: Final = 40  # Instructions to copy, to save one jump in each call.
_GROWTH: Final = 0.1
_SPARE_GROWTH: Final = 24


def place_blocks(function: MachineFunction) -> bool:
    _skip_empty_blocks(function)
    chains = _form_chains(function.blocks)
    _copy_tails(chains)
    hot: list[Block] = []
    cold: list[Block] = []
    for chain in chains:
        (cold if hot and chain[0].frequency < _COLD else hot).extend(chain)
    function.blocks = hot + cold
    return True


def _is_branch(block: Block) -> bool:
    return len(block.succs) == 2 and block.code[-1].op.field == isa.B_FIELD


def _is_dispatch(block: Block) -> bool:
    return bool(block.code) and isinstance(block.code[-1], Dispatch)


def _skip_empty_blocks(function: MachineFunction) -> None:
    blocks = function.blocks
    stand_ins = blocks.copy()
    for block in reversed(blocks):
        if not block.code and not block.labels and block.index:
            stand_ins[block.index] = stand_ins[block.succs[0].index]
    # Around a loop, an empty block may lead to an earlier one that is empty too. That one stays.
    wanted = [False] * len(blocks)
    work = [block for block in blocks if block.labels or not block.index]
    while work:
        block = work.pop()
        if not wanted[block.index]:
            wanted[block.index] = True
            block.succs = [stand_ins[succ.index] for succ in block.succs]
            if _is_branch(block) and block.succs[0] is block.succs[1]:
                block.code.pop()
                block.succs.pop()
            work.extend(block.succs)
    function.blocks = [block for block in blocks if wanted[block.index]]
    function.link_blocks()


def _jumps(block: Block) -> float:
    """How often a jump runs at the end of a block, if no successor comes next."""
    if _is_branch(block):
        return block.frequency * min(block.chance, 1.0 - block.chance)
    return 0.0 if not block.succs or _is_dispatch(block) else block.frequency


def _form_chains(blocks: list[Block]) -> list[list[Block]]:
    joints: list[tuple[float, int, int]] = []
    for block in blocks:
        saved = _jumps(block)
        if _is_branch(block):
            for succ, chance in zip(block.succs, (block.chance, 1.0 - block.chance), strict=True):
                # Either successor will do, so leave a join to the others that lead there.
                preference = (1.0 if len(succ.preds) == 1 else 0.6) + chance / 16
                joints.append((-saved * preference, block.index, succ.index))
        elif saved:
            joints.append((-saved, block.index, block.succs[0].index))
    joints.sort()
    following = [0] * len(blocks)
    is_head = [True] * len(blocks)
    other_ends = list(range(len(blocks)))
    for _, tail, head in joints:
        if not following[tail] and is_head[head] and other_ends[tail] != head:
            following[tail] = head
            is_head[head] = False
            first, last = other_ends[tail], other_ends[head]
            other_ends[first], other_ends[last] = last, first
    chains: list[list[Block]] = []
    for block in blocks:
        if is_head[block.index]:
            chain = [block]
            while index := following[chain[-1].index]:
                chain.append(blocks[index])
            chains.append(chain)
    return chains


def _size(block: Block) -> int:
    size = 0
    for instruction in block.code:
        if instruction.op.traits & isa.NOTE == 0:
            size += 1
    return size


def _copy_tails(chains: list[list[Block]]) -> None:
    sizes = {block: _size(block) for chain in chains for block in chain}
    budget = int(_GROWTH * sum(sizes.values())) + _SPARE_GROWTH
    for chain in sorted(chains, key=_rarity):
        if _jumps(chain[-1]) < _COLD:
            break
        for original in _best_tail(chain[-1], min(_LONGEST_TAIL, budget), sizes):
            last = chain[-1]
            chain.append(_copy_of(original, _jumps(last)))
            last.succs[last.succs.index(original)] = chain[-1]
            budget -= sizes[original]


def _rarity(chain: list[Block]) -> float:
    return -_jumps(chain[-1])


def _best_tail(block: Block, room: int, sizes: dict[Block, int]) -> list[Block]:
    """The blocks to copy after `block`: along the way that its jump would go, while that pays."""
    path: list[Block] = []
    length = 0
    jumps = _jumps(block)
    while jumps >= _COLD:
        block = block.succs[1 if _is_branch(block) and block.chance > 0.5 else 0]
        room = min(room, 2 + int(_WORTH * jumps)) - max(sizes.get(block, room + 1), 1)
        if room < 0 or block in path or not _may_copy(block):
            break
        path.append(block)
        remaining = _jumps(block) / block.frequency
        if remaining < 1.0:
            jumps *= remaining
            length = len(path)
    return path[:length]


def _may_copy(block: Block) -> bool:
    for instruction in block.code:
        if instruction.op is isa.ASSEMBLY:
            return False
    return len(block.succs) != 2 or not isinstance(block.code[-1], Call)


def _copy_of(block: Block, frequency: float) -> Block:
    copy = block.beside(frequency)
    copy.code = block.code.copy()
    copy.succs = block.succs.copy()
    copy.chance = block.chance
    copy.held_in, copy.held_out = block.held_in, block.held_out
    return copy


def place_branches(function: MachineFunction) -> bool:
    """Make explicit what `succs` says, for the order that the blocks are in."""
    blocks = function.blocks
    for index, block in enumerate(blocks):
        block.index = index
    tables: dict[str, JumpTable] = {}
    origin = function.origin
    for block in blocks:
        code, succs = block.code, block.succs
        onward = succs[0] if succs else None
        if code:
            last = code[-1]
            origin = last.origin
            if isinstance(last, Dispatch):
                if last.table and last.table not in tables:
                    targets = [succs[case] for case in last.cases]
                    tables[last.table] = JumpTable(
                        last.table, targets, function.context.table_width
                    )
                code[-1] = Instruction(isa.JALR, 0, last.rs1, 0, 0, origin)
                onward = None
            elif len(succs) == 2:
                if isinstance(last, Call):
                    last.landing = succs[1]
                else:
                    onward = _direct_branch(block)
            elif last.op is RETURN:
                code[-1] = Instruction(isa.JALR, 0, RA, 0, 0, origin)
        if onward is not None and onward.index != block.index + 1:
            code.append(Branch(isa.JAL, 0, 0, onward, origin))
    function.tables = list(tables.values())
    assert function.frame is not None
    function.frame.describe(blocks, function.origin)
    return True


def _direct_branch(block: Block) -> Block:
    """Give the block's branch a target, and return the other successor."""
    test = block.code[-1]
    op, taken, onward = test.op, block.succs[0], block.succs[1]
    following = block.index + 1
    if taken.index == following or (onward.index != following and block.chance < 0.5):
        op, taken, onward = isa.OPPOSITE[op], onward, taken
    block.code[-1] = Branch(op, test.rs1, test.rs2, taken, test.origin)
    return onward
