"""A machine function, and what its passes share.

Until the `branches` pass it differs from a finished function (see `machine`) in these ways:

- `succs` alone says where control goes. A block with one successor has no jump. A conditional
  branch is a plain instruction, taken to the first successor. An invoke's second successor is its
  landing pad. The successors of an invoke or a `Dispatch` have no other predecessor.
- An operand is a physical or virtual register, or a negative number that names a `Remat`.
  Virtual registers may be set more than once, since a phi is a `Copy` on each of its edges.
  A physical register is live only from a copy to the call or return right after it, or from a
  call or the function's entry to the copy right after that.
- An access to the frame has sp as its base, and one of the areas below as its relocation.
"""

from typing import TYPE_CHECKING, Final

from rvcc.ir import module, nodes, ops
from rvcc.riscv import isa
from rvcc.riscv.mir.machine import (
    PC_RELATIVE,
    THREAD_GOT,
    Block,
    Call,
    Instruction,
    JumpTable,
    Literal,
)
from rvcc.riscv.registers import FIRST_VIRTUAL, register_file

if TYPE_CHECKING:
    from rvcc.analysis.alias import Aliases
    from rvcc.riscv.context import CodegenContext
    from rvcc.riscv.passes.stack_frame import Frame

COPY: Final = isa.Opcode("copy", isa.BARE, 0, isa.PSEUDO)
DISPATCH: Final = isa.Opcode("dispatch", isa.BARE, 0, isa.PSEUDO)
SELECT: Final = isa.Opcode("select", isa.BARE, 0, isa.PSEUDO)
RETURN: Final = isa.Opcode("return", isa.BARE, 0, isa.PSEUDO)  # A `Call` that reads the results.

# The areas of the frame, from the stack pointer up. Saved registers lie before SPILLS.
OUTGOING: Final = 16  # Arguments for callees.
DYNAMIC: Final = 17  # What ALLOCATE takes. This area and the one before move with sp.
FRAME_BASE: Final = 18  # No area: where sp stood after the prologue, which the rest count from.
SPILLS: Final = 19
SMALL_SLOTS: Final = 20
LARGE_SLOTS: Final = 21
INCOMING: Final = 22  # The caller's OUTGOING area. Unnamed arguments are saved just below it.

# The `access` of a spill, a save or their reloads, once the frame is built. No pointer leads there.
PRIVATE: Final = nodes.Value(ops.LOAD64, ops.INT, [])

RESULT: Final = -1  # In the steps of a remat, the register that is being set.


class Copy(Instruction):
    """Reads all its sources, then sets all its targets."""

    __slots__ = ("sources", "targets")

    def __init__(self, targets: list[int], sources: list[int], origin: int) -> None:
        Instruction.__init__(self, COPY, 0, 0, 0, 0, origin)
        self.targets = targets
        self.sources = sources


class Dispatch(Instruction):
    """A jump to rs1. If that came from a `table`, `cases` are its entries, as places in `succs`."""

    __slots__ = ("cases", "table")

    def __init__(self, address: int, table: str, cases: list[int], origin: int) -> None:
        Instruction.__init__(self, DISPATCH, 0, address, 0, 0, origin)
        self.table = table
        self.cases = cases


class Select(Instruction):
    """rd = rs3 if the branch `skips` on rs1 and rs2 is taken, and else what `arm` computes."""

    __slots__ = ("arm", "skips")

    def __init__(
        self, skips: isa.Opcode, rs1: int, rs2: int, kept: int, arm: Instruction, origin: int
    ) -> None:
        Instruction.__init__(self, SELECT, 0, rs1, rs2, 0, origin)
        self.skips = skips
        self.rs3 = kept
        self.arm = arm  # An ALU instruction or a move. Its own rd is unused.


class Remat:
    """How to rematerialise a constant or an address. Only a float's may use SCRATCH."""

    __slots__ = ("cost", "is_float", "steps")

    def __init__(self, steps: list[Instruction], is_float: bool) -> None:
        self.steps = steps
        self.cost = len(steps)  # In instructions, a hidden auipc included.
        if steps and PC_RELATIVE <= steps[0].relocation <= THREAD_GOT:
            self.cost += 1
        self.is_float = is_float

    def make(self, register: int, origin: int, code: list[Instruction]) -> None:
        for step in self.steps:
            rd = register if step.rd == RESULT else step.rd
            rs1 = register if step.rs1 == RESULT else step.rs1
            made = Instruction(step.op, rd, rs1, step.rs2, step.imm, origin)
            made.symbol = step.symbol
            made.relocation = step.relocation
            code.append(made)


class MachineFunction:
    """`sizes` has the bytes in each area of the frame; for INCOMING, of the unnamed arguments.

    The names of literals and tables begin with ".L" and are unique in the module.
    """

    __slots__ = (
        "aliases", "blocks", "context", "frame", "literals", "moves_stack", "name", "origin",
        "register_limit", "registers", "remats", "sizes", "source", "spare_slot", "tables",
        "own_slots", "receipts", "slot_places",
    )  # fmt: skip

    def __init__(self, source: module.Function, context: "CodegenContext") -> None:
        self.source = source
        self.name = source.symbol.name
        self.origin = source.origin
        self.registers = register_file(source.target)
        self.blocks: list[Block] = []
        self.literals: list[Literal] = []
        self.tables: list[JumpTable] = []
        self.context = context
        self.aliases: Aliases | None = None  # Of `source`, once a pass has needed them.
        self.frame: Frame | None = None
        self.register_limit = FIRST_VIRTUAL + 2 * source.value_count
        self.remats: list[Remat] = []  # The operand n names remats[~n].
        self.sizes = [0] * (INCOMING + 1)
        self.moves_stack = False
        self.spare_slot = 0  # For cycles of moves.
        self.slot_places: dict[nodes.Slot, int] = {}  # The offset of each in its area.
        # For debuggers, at -O0: the spill slot of each value that is live across blocks, by half
        # its register's number; and the copy that took results after a call or at a block's start.
        self.own_slots: dict[int, int] = {}
        self.receipts: dict[Block | Instruction, Copy] = {}

    def new_register(self, is_float: bool) -> int:
        register = self.register_limit
        self.register_limit += 2
        return register + 1 if is_float else register

    def reserve(self, area: int, size: int, align: int) -> int:
        offset = self.sizes[area] + align - 1 & -align
        self.sizes[area] = offset + size
        return offset

    def link_blocks(self) -> None:
        """Bring every block's `index` and `preds` up to date."""
        for index, block in enumerate(self.blocks):
            block.index = index
            block.preds = []
        for block in self.blocks:
            for succ in block.succs:
                succ.preds.append(block)

    def remove_unreachable(self) -> None:
        reached: set[Block] = set()
        work = [self.blocks[0]]
        while work:
            block = work.pop()
            if block not in reached:
                reached.add(block)
                work.extend(block.succs)
        self.blocks = [block for block in self.blocks if block in reached]

    def split_critical_edges(self) -> None:
        """Put a block on each edge that is critical, so that every edge has room for code."""
        self.link_blocks()
        blocks: list[Block] = []
        for block in self.blocks:
            blocks.append(block)
            if len(block.succs) == 2:
                for index, succ in enumerate(block.succs):
                    if len(succ.preds) > 1:
                        chance = 1.0 - block.chance if index else block.chance
                        blocks.append(block_before(succ, block.frequency * chance, block))
                        block.succs[index] = blocks[-1]
        self.blocks = blocks
        self.link_blocks()


def relocated(instruction: Instruction, relocation: int, symbol: str = "") -> Instruction:
    instruction.relocation = relocation
    instruction.symbol = symbol
    return instruction


def operands_of(instruction: Instruction) -> list[int]:
    if isinstance(instruction, Copy):
        return instruction.sources
    if isinstance(instruction, Select):
        arm = instruction.arm
        return [instruction.rs1, instruction.rs2, instruction.rs3, arm.rs1, arm.rs2]
    return [instruction.rs1, instruction.rs2, instruction.rs3]


def replace_operand(reader: Instruction, old: int, new: int) -> None:
    if isinstance(reader, Copy):
        reader.sources = [new if source == old else source for source in reader.sources]
    elif isinstance(reader, Select):
        replace_operand(reader.arm, old, new)
    if reader.rs1 == old:
        reader.rs1 = new
    if reader.rs2 == old:
        reader.rs2 = new
    if reader.rs3 == old:
        reader.rs3 = new


def move_of(function: MachineFunction, source: int, is_float: bool, origin: int) -> Instruction:
    """A move that has no rd yet."""
    if is_float:
        return Instruction(function.registers.float_move, 0, source, source, 0, origin)
    return Instruction(isa.ADDI, 0, source, 0, 0, origin)


def is_move(instruction: Instruction) -> bool:
    if instruction.op is isa.FSGNJ_D or instruction.op is isa.FSGNJ_S:
        return instruction.rs1 == instruction.rs2
    return instruction.op is isa.ADDI and not (instruction.imm or instruction.relocation)


def phis_by_operand(function: MachineFunction) -> dict[int, int]:
    """For each virtual register that edges copy to phis, the phi that gets it most often."""
    phis: dict[int, int] = {}
    for block in sorted(function.blocks, key=lambda block: block.frequency):
        if block.code and isinstance(copy := block.code[-1], Copy):
            for target, source in zip(copy.targets, copy.sources, strict=True):
                if source >= FIRST_VIRTUAL:
                    phis[source] = target
    return phis


def is_movable(instruction: Instruction) -> bool:
    """Whether it only computes from virtual registers, and so may run later."""
    is_pure = not instruction.op.traits & isa.EFFECT and not instruction.relocation
    return is_pure and instruction.rs1 >= FIRST_VIRTUAL and instruction.rs1 != instruction.rd


def is_access(instruction: Instruction) -> bool:
    """Whether it is a load or a store, whose offset is just a number."""
    op = instruction.op
    has_offset = op.field == isa.I_FIELD or op.field == isa.S_FIELD
    return (
        has_offset and op.traits == isa.EFFECT and op is not isa.JALR and not instruction.relocation
    )


def block_before(succ: Block, frequency: float, pred: Block) -> Block:
    """An empty block for an edge from `pred` to `succ`; the caller links `pred` to it."""
    loop = pred.loop
    while loop is not None and not succ.is_in(loop):
        loop = loop.parent
    middle = Block(frequency, min(frequency, 1.0) if loop is None else pred.reach)
    middle.loop = loop
    middle.succs.append(succ)
    return middle


def edge_frequency(pred: Block, succ: Block) -> float:
    """How often an edge is taken, once edges are split."""
    return succ.frequency if len(succ.preds) == 1 else pred.frequency


def leaves_function(block: Block) -> bool:
    """Whether it ends in a return or a tail call."""
    if block.succs:
        return False
    return isinstance(block.code[-1], Call)
