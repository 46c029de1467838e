"""Symbols, and the functions and data that they name."""

from typing import Final, NamedTuple

from rvcc.diagnostics.locations import Locations
from rvcc.ir import ops
from rvcc.ir.debug_values import DebugValues
from rvcc.ir.nodes import MAX32, MIN32, NOT_NULL, Block, Slot, Value
from rvcc.ir.ops import INT
from rvcc.target.target import Target
from rvcc.target.tuning import Tuning

# `Symbol.linkage`.
EXTERNAL: Final = 0
INTERNAL: Final = 1
WEAK: Final = 2  # Another definition may win; if there is none at all, the address is 0.
ONE_OF_MANY: Final = 3  # Weak to the linker, but all the definitions mean the same.
COMMON: Final = 4

# `Symbol.traits` and `Call.traits`.
NO_READ: Final = 1  # Reads no memory that the caller can see.
NO_WRITE: Final = 2  # Writes none, and has no other effect.
ARGUMENT_MEMORY: Final = 4  # Touches only what its arguments point into.
WILL_RETURN: Final = 8
NO_RETURN: Final = 16
NO_UNWIND: Final = 32
RETURNS_TWICE: Final = 64
COLD: Final = 128
NO_INLINE: Final = 256
ALWAYS_INLINE: Final = 512
NAKED: Final = 1024  # No prologue or epilogue: the body is inline assembly.
KEEP: Final = 2048  # Used in ways that the IR does not show: by assembly, or `llvm.used`.
DISCARDABLE: Final = 4096  # May be dropped if unused, though it is not INTERNAL (`linkonce`).
NO_CALLBACK: Final = 8192  # A library function that runs none of this module's code.
HIDDEN: Final = 16384
PROTECTED: Final = 32768  # Seen outside a shared library, but never replaced from there.
PREEMPTIBLE: Final = 65536  # The dynamic linker may bind the name to another module's definition.
RETAINED: Final = 131072  # The linker must keep it too (`llvm.used`).
NO_TAIL_CALL: Final = 262144  # Of a call: the caller's frame must stay.
MUST_PROGRESS: Final = 1 << 22  # Returns, unwinds or keeps having observable effects.


class Symbol(Value):
    """The address of a function, a datum or a block; with no definition, of something outside.

    One that code may use comes from `new_symbol`.
    """

    __slots__ = (
        "alias_of", "comdat", "data", "escapes", "function", "linkage", "name", "reads", "section",
        "thread_local", "traits", "writes",
    )  # fmt: skip

    def __init__(self, name: str, linkage: int = EXTERNAL) -> None:
        super().__init__(ops.SYMBOL, INT, [])
        self.name = name
        self.linkage = linkage
        self.traits = 0
        self.function: Function | None = None
        self.data: Data | None = None
        self.alias_of: Symbol | None = None  # Then this names the place `imm` bytes after it.
        self.section = ""
        self.comdat = ""
        self.thread_local = False
        # From `analysis.effects`: whether the address is used other than to load, store or call;
        # and for a function, which data that do not escape it may touch (None: any).
        self.escapes = True
        self.reads: set[Symbol] | None = None
        self.writes: set[Symbol] | None = None

    def may_be_replaced(self) -> bool:
        """Whether the linker may prefer a definition that means something else."""
        if self.linkage == EXTERNAL:
            return bool(self.traits & PREEMPTIBLE)
        return self.linkage == WEAK or self.linkage == COMMON

    def is_exact(self) -> bool:
        """Whether facts may be inferred from this definition (LLVM: hasExactDefinition).

        A body that is ONE_OF_MANY or in a comdat may be inlined, but the copy that is called may
        have been optimised less or by another compiler: it may read what this one does not, or
        leave other upper bits.
        """
        has_copies = self.linkage == ONE_OF_MANY or (self.linkage == EXTERNAL and self.comdat != "")
        return not has_copies and not self.may_be_replaced()

    def is_analysable(self) -> bool:
        """Whether a function's IR tells what a call of it does. A naked one's assembly does not."""
        return self.is_exact() and not self.traits & NAKED

    def touched(self, writing: bool) -> "set[Symbol] | None":
        return self.writes if writing else self.reads

    def __repr__(self) -> str:
        return f"@{self.name}"


def new_symbol(target: Target, name: str, linkage: int = EXTERNAL) -> Symbol:
    symbol = Symbol(name, linkage)
    bound_address(symbol, target, linkage == WEAK)
    return symbol


def bound_address(address: Value, target: Target, may_be_null: bool = False) -> None:
    """On RV32, an object at or above 2**31 has a negative address."""
    if target.has_spare_bits:
        address.low = 0 if may_be_null else 1
    else:
        address.flags = 0 if may_be_null else NOT_NULL
        address.low, address.high = target.least, target.most


class Pointer:
    """A field of `size` bytes in a datum that holds `target + addend - base`."""

    __slots__ = ("addend", "base", "offset", "size", "target")

    def __init__(
        self, offset: int, size: int, target: Symbol, addend: int, base: Symbol | None = None
    ) -> None:
        self.offset = offset
        self.size = size
        self.target = target
        self.addend = addend
        self.base = base


class Data:
    """The initial contents of a global: zero, but for its runs and pointers."""

    __slots__ = ("align", "constant", "pointers", "runs", "size")

    def __init__(self, size: int, align: int, constant: bool = False) -> None:
        self.size = size
        self.align = align
        self.constant = constant
        self.runs: list[tuple[int, bytes]] = []  # By rising offset; they do not overlap.
        self.pointers: list[Pointer] = []  # Likewise.


class Separation(NamedTuple):
    """The distances from `low` to `high`, which a run-time check has ruled out for two pointers."""

    low: int
    high: int


class Function:
    """A flow graph whose first block is the entry."""

    __slots__ = (
        "align", "block_count", "blocks", "calls_setjmp", "exception_types", "helpers", "labels",
        "locations", "origin", "params", "personality", "preamble", "prefix_size", "results",
        "debug_values", "private_globals", "separations",
        "symbol", "target", "tuning", "value_count", "variadic",
    )  # fmt: skip

    def __init__(self, symbol: Symbol, target: Target, tuning: Tuning) -> None:
        self.symbol = symbol
        self.target = target
        self.tuning = tuning
        self.params: list[Value] = []
        self.locations: list[int] = []  # One for each parameter: see `nodes.FIRST_FLOAT`.
        self.results: list[int] = []  # As `Call.results`.
        self.variadic = False
        self.calls_setjmp = False  # Or another function that returns twice.
        self.labels: list[Symbol] = []  # Every `Block.label` that it ever had.
        self.personality: Symbol | None = None
        self.exception_types: list[Value] = []  # See `Landing`.
        # The `Module.helpers` that may stand in for its code: none, if it may itself be one.
        self.helpers: dict[str, Symbol] = {}
        # What the first pointer less the second never is, wherever both may be used.
        self.separations: dict[tuple[Value, Value], Separation] = {}
        self.private_globals: set[Symbol] = set()  # They do not escape, and no other reads them.
        # LLVM's prefix data and then its prologue data. The symbol is `prefix_size` bytes in.
        self.preamble: Data | None = None
        self.prefix_size = 0
        self.align = 2
        self.origin = 0
        self.debug_values: DebugValues | None = None
        self.value_count = 0
        self.block_count = 1
        self.blocks = [Block(0)]

    def new_block(self) -> Block:
        block = Block(self.block_count)
        self.block_count += 1
        self.blocks.append(block)
        return block

    def adopt(self, value: Value, block: Block) -> Value:
        """Give a new value its number and block; the caller puts it in the block's list."""
        value.id = self.value_count
        self.value_count += 1
        value.block = block
        if not self.target.has_spare_bits:
            value.low, value.high = max(value.low, MIN32), min(value.high, MAX32)
        return value

    def new_slot(self, size: int, align: int) -> Slot:
        slot = Slot(size, align)
        bound_address(slot, self.target)
        return slot

    def new_phi(self, block: Block, kind: int, args: list[Value]) -> Value:
        phi = self.adopt(Value(ops.PHI, kind, args), block)
        block.phis.append(phi)
        return phi

    def size(self) -> int:
        """The number of instructions, without phis."""
        total = 0
        for block in self.blocks:
            total += len(block.body) + 1
        return total


class Module:
    """Everything that goes into one object file."""

    __slots__ = (
        "assembly", "constructors", "debug_values", "destructors", "files", "helpers",
        "is_whole_program", "locations", "symbols", "target", "tuning",
    )  # fmt: skip

    def __init__(self, target: Target, tuning: Tuning) -> None:
        self.target = target
        self.tuning = tuning  # For the whole program; a function may have its own.
        self.locations = Locations()
        self.debug_values = DebugValues()  # Its global variables, at -O0.
        self.symbols: list[Symbol] = []  # In the order of output. Labels are not among them.
        self.files: list[str] = []  # By the file number of an origin.
        self.assembly: list[tuple[int, str]] = []  # Module-level assembly, with origins.
        # Each has its priority, and the comdat (if any) that it is kept or dropped with.
        self.constructors: list[tuple[int, Symbol, str]] = []
        self.destructors: list[tuple[int, Symbol, str]] = []
        # Library functions that the compiler may add calls of, such as `memset`, by C name.
        self.helpers: dict[str, Symbol] = {}
        self.is_whole_program = False  # Linked with only the runtime and the C library.

    def new_function(self, symbol: Symbol) -> Function:
        return Function(symbol, self.target, self.tuning)

    def functions(self) -> list[Function]:
        return [symbol.function for symbol in self.symbols if symbol.function is not None]
