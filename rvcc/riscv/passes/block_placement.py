"""Block placement with tail duplication (LLVM: block-placement, tailduplication).

A jump or a taken branch ends its cycle. So blocks are joined into chains (Pettis and Hansen), by
how many of those each fall-through saves. A chain that still ends in a
hot jump goes on with a copy of its target instead: that gives each arm of a loop its own test, each
case of an interpreter its own dispatch, and each exit its own return.

Legal because: registers and the frame are final, so a copy does what its original does. Labels stay
on the original, and CFI is made afterwards from the saved registers that each block
records. Inline assembly and invokes are never copied.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import Dispatch, MachineFunction
from rvcc.riscv.mir.machine import Block, Call
from rvcc.target.tuning import Tuning


def place_blocks(function: MachineFunction) -> bool:
    tuning = function.source.tuning
    before = [(block, block.succs.copy()) for block in function.blocks]
    _skip_empty_blocks(function)
    chains = _form_chains(function.blocks, function.source.target.costs.taken_share)
    _duplicate_tails(chains, tuning)
    hot: list[Block] = []
    cold: list[Block] = []
    for chain in chains:
        (cold if hot and chain[0].frequency < tuning.cold_block else hot).extend(chain)
    function.blocks = hot + cold
    return before != [(block, block.succs) for block in function.blocks]


def _is_branch(block: Block) -> bool:
    return len(block.succs) == 2 and block.code[-1].op.field == isa.B_FIELD


def _is_dispatch(block: Block) -> bool:
    return bool(block.code) and isinstance(block.code[-1], Dispatch)


def _skip_empty_blocks(function: MachineFunction) -> None:
    blocks = function.blocks
    replacements = blocks.copy()
    for block in reversed(blocks):
        if not block.code and not block.labels and block.index:
            replacements[block.index] = replacements[block.succs[0].index]
    # Around a loop, an empty block may lead to an earlier one that is empty too. That one stays.
    reached = [False] * len(blocks)
    work = [block for block in blocks if block.labels or not block.index]
    while work:
        block = work.pop()
        if not reached[block.index]:
            reached[block.index] = True
            block.succs = [replacements[succ.index] for succ in block.succs]
            if _is_branch(block) and block.succs[0] is block.succs[1]:
                block.code.pop()
                block.succs.pop()
            work.extend(block.succs)
    function.blocks = [block for block in blocks if reached[block.index]]
    function.link_blocks()


def _jumps(block: Block) -> float:
    """How often a jump runs at the end of a block, if no successor comes next."""
    if _is_branch(block):
        return block.frequency * min(block.chance, 1.0 - block.chance)
    return 0.0 if not block.succs or _is_dispatch(block) else block.frequency


def _form_chains(blocks: list[Block], taken: float) -> list[list[Block]]:
    edges: list[tuple[float, int, int]] = []
    for block in blocks:
        saved = _jumps(block)
        if _is_branch(block):
            for succ, chance in zip(block.succs, (block.chance, 1.0 - block.chance), strict=True):
                # Either successor will do, so leave a join to the others that lead there.
                preference = (1.0 if len(succ.preds) == 1 else 0.6) + chance / 16
                edges.append(
                    (
                        -saved * preference - taken * chance * block.frequency,
                        block.index,
                        succ.index,
                    )
                )
        elif saved:
            edges.append((-saved, block.index, block.succs[0].index))
    edges.sort()
    following = [0] * len(blocks)
    is_head = [True] * len(blocks)
    other_ends = list(range(len(blocks)))
    for _, tail, head in edges:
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


def _duplicate_tails(chains: list[list[Block]], tuning: Tuning) -> None:
    sizes = {block: _size(block) for chain in chains for block in chain}
    budget = int(tuning.tail_share * sum(sizes.values())) + tuning.tail_growth
    for chain in sorted(chains, key=_hottest_jump_first):
        if _jumps(chain[-1]) < tuning.cold_block:
            break
        for original in _best_tail(chain[-1], min(tuning.duplicated_tail, budget), sizes, tuning):
            last = chain[-1]
            chain.append(_copy_of(original, _jumps(last)))
            last.succs[last.succs.index(original)] = chain[-1]
            budget -= sizes[original]


def _hottest_jump_first(chain: list[Block]) -> float:
    return -_jumps(chain[-1])


def _best_tail(block: Block, room: int, sizes: dict[Block, int], tuning: Tuning) -> list[Block]:
    """The blocks to copy after `block`: along the way that its jump would go, while that pays."""
    path: list[Block] = []
    length = 0
    jumps = _jumps(block)
    while jumps >= tuning.cold_block:
        block = block.succs[1 if _is_branch(block) and block.chance > 0.5 else 0]
        room = min(room, 2 + int(tuning.tail_per_jump * jumps)) - max(sizes.get(block, room + 1), 1)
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
    copy.saved_in, copy.saved_out = block.saved_in, block.saved_out
    return copy
