"""Values and blocks.

There are no use lists. To replace a value, set its `replacement`: whoever reads an operand next
follows it with `resolve`. To change a block, build a new `body`. Memory order is list order.
Between passes every operand is resolved, every block is reachable, the entry has no predecessor,
and no two edges join the same pair of blocks.

There is no poison. A value's flags, bounds and alias tag are claims about the machine value, true
each time that it runs where it stands, in any run without undefined behaviour. `lower.poison`
decides which of LLVM's poison flags may become claims, and `motion` keeps them true as values move.
"""

from typing import Final, Self

from rvcc.ir import ops
from rvcc.ir.ops import INT, VOID, Op
from rvcc.support.graph import Node
from rvcc.target.target import Target
from rvcc.target.tuning import Tuning

MIN64: Final = -(1 << 63)
MAX64: Final = (1 << 63) - 1
MIN32: Final = -(1 << 31)
MAX32: Final = (1 << 31) - 1
MASK64: Final = (1 << 64) - 1
MASK32: Final = (1 << 32) - 1

# `Value.flags`.
# The result equals the exact result on the signed operands. On a PTRADD it stands for `inbounds`:
# the pointer is read as unsigned, and does not become null. With `Target.has_spare_bits` the result
# also keeps the pointer's sign; without, an object may span both.
NSW: Final = 1
EXACT: Final = 2  # A division or right shift drops no bits.
PROMISES: Final = NSW | EXACT
VOLATILE: Final = 4  # A load or store, or a CALL that copies or fills, that must stay as it is.
NOALIAS: Final = 8  # A PARAM or RESULT whose object is reached through no other pointer.
CONTRACT: Final = 16  # A floating-point product and sum that both have it may be fused.
TAIL: Final = 32  # The callee touches nothing in the caller's frame.
MUST_TAIL: Final = 64  # Only the call's results and a RETURN of them follow; it must be a jump.
BUILTIN: Final = 128  # A CALL that surely reaches the C library's `memcpy`, `strlen` or the like.
# At most one of these: see `alignment`. On a load or store, all that is known of its address. On a
# PARAM or RESULT, what it is a multiple of; on a BUILTIN copy or fill, what its pointers are.
ALIGN1: Final = 256
ALIGN2: Final = 512
ALIGN4: Final = 1024
ALIGN8: Final = 2048
ALIGNMENT: Final = ALIGN1 | ALIGN2 | ALIGN4 | ALIGN8
# A BRANCH or SWITCH that runs only finitely often in one call of its function, unless the program
# keeps having observable effects: LLVM's `mustprogress`.
FINITE: Final = 4096
# A SLOT or SYMBOL whose bounds cannot say so, since it may have either sign.
NOT_NULL: Final = 8192

# Argument locations: 0 to 7 are a0 to a7, FIRST_FLOAT + 0 to 7 are fa0 to fa7, and
# FIRST_STACK + n is the place n bytes above the caller's stack pointer.
STATIC_CHAIN: Final = -3  # t2, which is numbered three below a0: LLVM's `nest`.
FIRST_FLOAT: Final = 8
FIRST_STACK: Final = 16


class Block(Node):
    """Phis, then a body, then the `exit` that chooses among `succs`."""

    __slots__ = ("body", "cold", "exit", "frequency", "id", "label", "loop", "mark", "phis")

    exit: "Value"

    def __init__(self: Self, number: int) -> None:
        self.id = number
        self.phis: list[Value] = []
        self.body: list[Value] = []
        self.preds = []
        self.succs = []
        # The `Symbol` of a block whose address is taken. Such a block is never copied or removed
        # while it can be reached, and a label whose block is gone stands for its function.
        self.label: Value | None = None
        self.mark = 0  # Scratch.
        self.order = 0  # From `cfg.order_blocks`.
        self.idom = self  # This and the next three are from `cfg.find_dominators`.
        self.children = []
        self.enter = 0
        self.leave = 0
        self.loop: Loop | None = None  # The innermost; from `analysis.loops`.
        self.frequency = 1.0  # Runs per call. This and the next are from `analysis.frequency`.
        self.cold = False

    def values(self) -> "list[Value]":
        """Everything in the block that has operands, in order: the way to visit them all."""
        values = self.phis + self.body
        values.append(self.exit)
        return values

    def dominates(self, other: "Block") -> bool:
        return self.enter <= other.enter < self.leave

    def __repr__(self) -> str:
        return f"b{self.id}"


class Loop:
    """A natural loop, from `analysis.loops`."""

    __slots__ = (
        "blocks", "children", "depth", "enter", "header", "latches", "leave", "parent", "target",
        "tuning",
    )  # fmt: skip

    def __init__(self, header: Block, target: Target, tuning: Tuning) -> None:
        self.header = header
        self.target = target  # These two are its function's.
        self.tuning = tuning
        self.latches: list[Block] = []
        self.blocks: list[Block] = []  # In reverse postorder, with those of inner loops.
        self.parent: Loop | None = None
        self.children: list[Loop] = []
        self.depth = 1
        self.enter = 0
        self.leave = 0

    def contains(self, block: Block) -> bool:
        inner = block.loop
        return inner is not None and self.enter <= inner.enter < self.leave


# The block of constants. It dominates every block, and is in no loop.
NOWHERE: Final = Block(-1)
NOWHERE.enter = -1
NOWHERE.leave = 1 << 60


class Value:
    """An operation and its result."""

    __slots__ = (
        "args", "block", "flags", "high", "id", "imm", "low", "mark", "op", "origin",
        "replacement", "tag", "type", "uses",
    )  # fmt: skip

    def __init__(self, op: Op, kind: int, args: "list[Value]", imm: int = 0) -> None:
        self.op = op
        self.type = kind
        self.args = args
        self.imm = imm
        self.flags = 0
        self.tag = 0  # The `alias_tag` of a load or store.
        self.origin = 0  # An index into `Module.locations`.
        self.block = NOWHERE
        self.id = -1  # Below `Function.value_count` and unique there; -1 for a constant.
        self.replacement: Value | None = None
        # At -O2, signed bounds of an INT. `Function.adopt` confines them to a register.
        self.low = MIN64
        self.high = MAX64
        self.uses = 0  # From `cfg.count_uses`; meaningless for a constant.
        self.mark = 0  # Scratch.

    def __repr__(self) -> str:
        return str(self.imm) if self.op is ops.CONST else f"{self.op.name} v{self.id}"


class Slot(Value):
    """The address of a piece of the frame, from `Function.new_slot`. Only used slots get room."""

    __slots__ = ("align", "escapes", "size")

    def __init__(self, size: int, align: int) -> None:
        super().__init__(ops.SLOT, INT, [])
        self.size = size
        self.align = align
        self.escapes = True  # From `analysis.alias`.


class Landing:
    """What an invoke's landing pad accepts, clause by clause."""

    __slots__ = ("clauses", "cleanup")

    def __init__(self, cleanup: bool, clauses: list[tuple[bool, list[Value]]]) -> None:
        self.cleanup = cleanup
        # Whether it is a filter, and its type symbols (one for a catch); ZERO catches all.
        # A type's selector is 1 + its index in `Function.exception_types`.
        self.clauses = clauses


class Call(Value):
    """A CALL or INVOKE of (callee, arguments...). It is VOID: see `ops.RESULT`."""

    __slots__ = ("landing", "locations", "results", "traits")

    def __init__(self, op: Op, args: list[Value], locations: list[int], results: list[int]) -> None:
        super().__init__(op, VOID, args)
        self.locations = locations  # One for each argument.
        # The types of the results: the INTs come in a0 and a1, the others in fa0 and fa1.
        self.results = results
        self.traits = 0  # As `Symbol.traits`, for this call alone.
        self.landing: Landing | None = None


class Switch(Value):
    """Goes to the successor that `cases` gives for its operand, or else to the first."""

    __slots__ = ("cases",)

    def __init__(self, operand: Value, cases: dict[int, int]) -> None:
        super().__init__(ops.SWITCH, VOID, [operand])
        self.cases = cases  # From a value to an index into `succs`. Shared: never changed in place.


class Assembly(Value):
    """Inline assembly. The template numbers the outputs (its RESULTs) first, then the operands."""

    __slots__ = ("clobbers", "inputs", "outputs", "results", "template")

    def __init__(self, template: str, args: list[Value]) -> None:
        super().__init__(ops.ASSEMBLY, VOID, args)
        self.template = template
        # One constraint each: "r", "f", "i" (a constant), "m" (the operand is the address),
        # "{a0}", or for an input the number of the output whose register it shares.
        self.outputs: list[str] = []  # With "&" in front if written before the inputs are read.
        self.inputs: list[str] = []
        self.clobbers: list[str] = []  # Register names.
        self.results: list[int] = []  # The types of the outputs.


def resolve(value: Value) -> Value:
    """What `value` stands for, after all replacements."""
    final = value.replacement
    if final is None:
        return value
    while (further := final.replacement) is not None:
        final = further
    while (further := value.replacement) is not None:
        value.replacement = final
        value = further
    return final


def resolve_args(value: Value) -> None:
    args = value.args
    for index in range(len(args)):
        if args[index].replacement is not None:
            args[index] = resolve(args[index])


_INTEGERS: Final[dict[int, Value]] = {}
_FLOATS: Final[dict[tuple[int, int], Value]] = {}


def const(number: int) -> Value:
    """The one INT constant that equals `number` modulo 2**64.

    For a number that may not fit in 32 bits, ask `Builder.const`, which wraps as the target does.
    """
    value = _INTEGERS.get(number)
    if value is None:
        if not MIN64 <= number <= MAX64:
            return const((number - MIN64 & MASK64) + MIN64)
        value = _INTEGERS[number] = Value(ops.CONST, INT, [], number)
        value.low = value.high = number
    return value


def float_const(kind: int, bits: int) -> Value:
    """The one F32 or F64 constant with these (unsigned) bits."""
    value = _FLOATS.get((kind, bits))
    if value is None:
        value = _FLOATS[kind, bits] = Value(ops.FCONST, kind, [], bits)
    return value


def zero(kind: int) -> Value:
    """Zero of a type; it also stands for `undef` and `poison`."""
    return ZERO if kind == INT else float_const(kind, 0)


ZERO: Final = const(0)
ONE: Final = const(1)


def alias_tag(scalar: int, record: int = 0, offset: int = 0) -> int:
    """Type-based aliasing in one number; 0 may alias anything.

    Two accesses do not alias if their `scalar` classes differ, or if they are to different offsets
    in the same `record` type. Both are numbered from 1, and 0 means "any".
    """
    if not 0 < scalar < 1 << 16:
        return 0
    return scalar | record << 16 | offset << 36 if 0 < record < 1 << 20 else scalar
