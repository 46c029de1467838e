"""Machine code: RISC-V instructions in blocks, from selection to encoding.

A *finished* function, the only kind that `emit` sees, is like this:

- `blocks` is in address order, the entry first. A block that does not end in a jump runs on into
  the next, and a block may be empty. `index` is a block's place in the list.
- Registers are physical, and the frame is built. A register field that the format lacks is 0.
  Every `imm` fits its field, and is the rounding mode of an instruction that rounds.
- An instruction is a row of the table, or one of these pseudo-instructions:
    CALL, TAIL    a `Call` of `symbol`, in whichever form reaches it; a callee in a register is
                  a `Call` whose op is JALR
    ASSEMBLY      an `Assembly`: text with its operands already filled in
    CFI_DEF_CFA   from here on, in address order, the frame address is rs1 + imm
    CFI_OFFSET    ... register rs1 is saved at the frame address + imm
    CFI_RESTORE   ... register rs1 holds the caller's value again
- A branch, or a JAL with rd = 0, is a `Branch` to a block at any distance. SCRATCH (t1) is dead
  after every branch, jump and call, so long forms may use it. Those within a select are always
  short, and it may be live across them.
- An instruction with a `symbol` has the addend in `imm`, and a `relocation` from the list below.
  A symbol is a name of the module, or that of a `Literal`, a `JumpTable` or a block's `labels`.
"""

from typing import Final

from rvcc.ir import nodes
from rvcc.riscv.isa import ASSEMBLY, Opcode

# Relocations. These two are for both kinds of link:
THREAD_HIGH: Final = 1  # lui rd, %tprel_hi(symbol + imm)
THREAD_LOW: Final = 2  # an addi with %tprel_lo(symbol + imm)
# These keep a standard object position-independent. Each instruction stands for a pair, of which
# the first is an auipc that sets the instruction's own rs1.
PC_RELATIVE: Final = 3  # an addi, load or store with %pcrel_lo(symbol + imm)
GOT: Final = 4  # a load of the symbol's address, by %got_pcrel_hi
THREAD_GOT: Final = 5  # a load of the symbol's offset from tp, by %tls_ie_pcrel_hi
# These are for our own linker alone, which keeps every address below 2 GiB.
HIGH: Final = 6  # lui rd, %hi(symbol + imm)
LOW: Final = 7  # an addi, load or store with %lo(symbol + imm)
WINDOW: Final = 8  # an addi, load or store with symbol + imm - __global_pointer$; see `Window`


class Instruction:
    """One instruction. A store's value is rs2. Loads and stores address rs1 + imm."""

    __slots__ = (
        "access", "imm", "op", "origin", "rd", "relocation", "rs1", "rs2", "rs3", "symbol",
        "virtual",
    )  # fmt: skip

    def __init__(self, op: Opcode, rd: int, rs1: int, rs2: int, imm: int, origin: int) -> None:
        self.op = op
        self.rd = rd
        self.rs1 = rs1
        self.rs2 = rs2
        self.rs3 = 0
        self.imm = imm
        self.origin = origin
        self.symbol = ""
        self.relocation = 0
        self.virtual = 0  # At -O0, what rd was before registers were allocated.
        self.access: nodes.Value | None = None  # The load or store of the IR that it performs.


class Branch(Instruction):
    __slots__ = ("target",)

    def __init__(self, op: Opcode, rs1: int, rs2: int, target: "Block", origin: int) -> None:
        Instruction.__init__(self, op, 0, rs1, rs2, 0, origin)
        self.target = target


class Call(Instruction):
    """An instruction that reads and destroys sets of physical registers.

    If it throws something that `catches` accepts, control goes to the block `landing`.
    """

    __slots__ = ("catches", "clobbers", "landing", "reads")

    def __init__(self, op: Opcode, rd: int, rs1: int, origin: int) -> None:
        Instruction.__init__(self, op, rd, rs1, 0, 0, origin)
        self.reads = 0
        self.clobbers = 0
        self.catches: nodes.Landing | None = None
        self.landing: Block | None = None

    def destroyed(self) -> int:
        """The registers that it destroys while its function still runs."""
        return self.clobbers | self.reads if self.rd or self.op is ASSEMBLY else 0


class Assembly(Call):
    """Text in the syntax of GNU as. Its `origin` is where to report a mistake in it."""

    __slots__ = ("text",)

    def __init__(self, text: str, origin: int) -> None:
        Call.__init__(self, ASSEMBLY, 0, 0, origin)
        self.text = text


class Block:
    """`labels` are the names that the module uses for this block's address.

    The fields after that one serve a function that is not finished: see `mir.function`.
    """

    __slots__ = (
        "chance", "code", "frequency", "index", "labels", "loop", "needs", "preds", "reach",
        "saved_in", "saved_out", "source", "succs",
    )  # fmt: skip

    def __init__(self, frequency: float, reach: float) -> None:
        self.index = 0
        self.code: list[Instruction] = []
        self.labels: list[str] = []
        self.preds: list[Block] = []
        self.succs: list[Block] = []
        self.frequency = frequency  # Runs per call.
        self.reach = reach  # The chance that a call gets here, or to the outermost loop around.
        self.chance = 0.5  # That its branch is taken.
        self.source: nodes.Block | None = None  # The IR block that it begins.
        self.loop: nodes.Loop | None = None  # The innermost.
        self.needs = 0  # The registers that hold values in it; FRAME if spill slots do.
        self.saved_in = 0  # The registers that are saved at its start, and FRAME.
        self.saved_out = 0

    def is_in(self, loop: nodes.Loop) -> bool:
        inner = self.loop
        return inner is not None and loop.enter <= inner.enter < loop.leave

    def beside(self, frequency: float) -> "Block":
        """A new block in the same loop."""
        block = Block(frequency, self.reach if self.loop is not None else min(frequency, 1.0))
        block.loop = self.loop
        return block


class Literal:
    """An entry of a constant pool: the unsigned `number`, or the address `symbol + number`."""

    __slots__ = ("name", "number", "symbol")

    def __init__(self, name: str, number: int, symbol: str = "") -> None:
        self.name = name
        self.number = number
        self.symbol = symbol


class JumpTable:
    """The absolute addresses of `targets`, read-only, `width` bytes each and aligned to that.

    The width is 4 for our own linker. It is a word in a standard object, where the table belongs
    in .data.rel.ro so that a position-independent executable can relocate it.
    """

    __slots__ = ("name", "targets", "width")

    def __init__(self, name: str, targets: list[Block], width: int) -> None:
        self.name = name
        self.targets = targets
        self.width = width


class Window:
    """Small data: what one instruction reaches from gp. It is empty unless our own linker links.

    `offsets` gives the distance from __global_pointer$ of the module's variables and the
    `literals` that live there; it is fixed before any function is compiled.
    The global pointer is on a page boundary. Everything below it is read-only. Everything from it
    up is writable, and the last object may be an array of any size, which takes no room in the
    file if it is all zeros.
    """

    __slots__ = ("literals", "offsets")

    def __init__(self) -> None:
        self.offsets: dict[str, int] = {}
        self.literals: list[Literal] = []
