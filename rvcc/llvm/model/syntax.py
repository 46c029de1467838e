"""A parsed and checked module: globals, constants, and function bodies that are read on demand.

Entry points; each raises `CompileError`:

    input_text.read_source(name, data, number, llvm_dis) -> Source    any saved form, or bitcode
    parser.parse(source, xlen) -> Module    everything but the function bodies
    Function.body() -> Body              parses and checks one body, afresh on every call
    parser.check(module) -> list[Diagnostic]    all errors and warnings; raises nothing
    link.link(modules) -> Module         LLVM's linkage rules; the inputs are used up
    printer.print_module(module) -> str  as LLVM 22 spells it

Names have no sigil, quotes or escapes. `@0` is named "0", and the quoted `@"0"` keeps its quotes.
Dialects are gone: a pointer is just kind POINTER, `memcpy`, `memmove` and `memset` have four
arguments, `lifetime.start` and `.end` only the pointer, and debug intrinsics are no statements.
"""

from typing import Final

from rvcc.diagnostics.errors import Diagnostic
from rvcc.diagnostics.source import Source
from rvcc.llvm.model.attributes import NO_CALL, AccessTag
from rvcc.llvm.model.datalayout import RISCV
from rvcc.llvm.model.types import FLOAT, INTEGER, NO_TYPE, Type, TypeTable
from rvcc.support.graph import Node

# Statement.flags
NSW: Final = 1 << 0
NUW: Final = 1 << 1
EXACT: Final = 1 << 2
DISJOINT: Final = 1 << 3
NNEG: Final = 1 << 4
SAMESIGN: Final = 1 << 5
INBOUNDS: Final = 1 << 6
NUSW: Final = 1 << 7
VOLATILE: Final = 1 << 8
WEAK: Final = 1 << 9
TAIL: Final = 1 << 10
MUSTTAIL: Final = 1 << 11
NOTAIL: Final = 1 << 12
CLEANUP: Final = 1 << 13
NNAN: Final = 1 << 14
NINF: Final = 1 << 15
NSZ: Final = 1 << 16
ARCP: Final = 1 << 17
CONTRACT: Final = 1 << 18
AFN: Final = 1 << 19
REASSOC: Final = 1 << 20
NOUNDEF: Final = 1 << 21  # A load with `!noundef`.
MUSTPROGRESS: Final = 1 << 22  # A back edge with `llvm.loop.mustprogress`.
FAST: Final = NNAN | NINF | NSZ | ARCP | CONTRACT | AFN | REASSOC

# Global.linkage is one of these, or "external", "extern_weak", "available_externally", "appending".
LOCAL_LINKAGES: Final[tuple[str, ...]] = ("private", "internal")
WEAK_LINKAGES: Final[tuple[str, ...]] = ("weak", "weak_odr", "linkonce", "linkonce_odr", "common")


class Value:
    """An operand: a `Local` or a `Constant`."""

    __slots__ = ("type",)

    def __init__(self, type: Type) -> None:
        self.type = type


class Local(Value):
    """A parameter or a statement. `index` is unique in its body and below `Body.value_count`."""

    __slots__ = ("index", "name")

    def __init__(self, type: Type, name: str = "", index: int = -1) -> None:
        self.type = type
        self.name = name
        self.index = index


class Parameter(Local):
    """Its `index` is also its position."""

    __slots__ = ()


class Block(Node):
    """Phis, then other statements, then one terminator. `index` is its place in `Body.blocks`.

    `preds` has one entry for each edge, so a switch may appear twice. The other fields of a `Node`
    serve only `check.cfg`: a rewrite does not update them.
    """

    __slots__ = ("index", "name", "position", "statements")

    def __init__(self, name: str, index: int = -1) -> None:
        self.name = name
        self.index = index
        self.statements: list[Statement] = []
        self.preds = []
        self.position = 0  # of its first token, for messages

    @property
    def successors(self) -> list["Block"]:
        return self.statements[-1].blocks


NO_BLOCKS: Final[list[Block]] = []
NO_NUMBERS: Final[list[int]] = []


class Statement(Local):
    """One instruction; `op` is LLVM's own word and `type` the result's, perhaps void.

    op                  operands               other fields
    add ... xor, fadd ... frem  [a, b]
    fneg, freeze, casts [a]
    icmp, fcmp          [a, b]                 keyword: the predicate
    select              [condition, a, b]
    phi                 one for each of...     blocks: every predecessor, once
    alloca              [] or [count]          subject: the type allocated; align
    load                [pointer]              align, ordering, tbaa, range
    store               [value, pointer]       align, ordering, tbaa
    getelementptr       [pointer, indices...]  subject: what the first index steps over. The index
                                               of a field is an Integer, even in the vector form.
    fence               []                     ordering
    cmpxchg             [pointer, old, new]    align, ordering; keyword: the ordering on failure.
                                               Always yields {T, i1}.
    atomicrmw           [pointer, value]       align, ordering; keyword: the operation
    extractvalue        [aggregate]            numbers: the indices
    insertvalue         [aggregate, value]     numbers: the indices
    extractelement      [vector, index]
    insertelement       [vector, value, index]
    shufflevector       [a, b]                 numbers: the mask, with -1 for an undefined lane
    va_arg              [list]
    call                [callee, arguments...] subject: the function type; call: the attributes,
                                               with an entry for every argument; range
    invoke              as call                blocks: [normal, unwind]
    landingpad          the clauses            a pointer is a catch, an array a filter; CLEANUP
    ret                 [] or [value]
    br                  [] or [condition]      blocks: [target] or [if true, if false]
    switch              [value, Integers...]   blocks: [default, targets...]
    indirectbr          [address]              blocks
    resume              [value]
    unreachable         []

    `align` is never 0 where it applies. `ordering` is empty unless the access is atomic.
    `numbers` on a br, switch or select is empty, or its branch weights, one for each target.
    `range` is `(low, high)` as signed numbers, both included.
    `blocks` and `numbers` start as shared empty lists: assign to them, never append.
    """

    __slots__ = (
        "align",
        "blocks",
        "call",
        "flags",
        "keyword",
        "numbers",
        "op",
        "operands",
        "ordering",
        "origin",
        "position",
        "range",
        "subject",
        "tbaa",
    )

    def __init__(self, op: str, type: Type, operands: list[Value], origin: int = 0) -> None:
        self.type = type
        self.name = ""
        self.index = -1
        self.op = op
        self.operands = operands
        self.origin = origin
        self.position = 0  # of its first token, for messages
        self.flags = 0
        self.subject = NO_TYPE
        self.align = 0
        self.keyword = ""
        self.ordering = ""
        self.blocks = NO_BLOCKS
        self.numbers = NO_NUMBERS
        self.call = NO_CALL
        self.tbaa: AccessTag | None = None
        self.range: tuple[int, int] | None = None


class DebugRecord:
    """A front end's variable is at `value`, if this `declares` it; or else equals it from here on.

    The three nodes are unread text, such as "!7". `before` is the next statement's origin.
    """

    __slots__ = ("before", "declares", "expression", "location", "value", "variable")

    def __init__(
        self,
        declares: bool,
        value: Value | None,
        variable: str,
        expression: str,
        location: str,
        before: int,
    ) -> None:
        self.declares = declares
        self.value = value
        self.variable = variable
        self.expression = expression
        self.location = location
        self.before = before


class Definition:
    """Where a function's body comes from: its text, or a `Body` that a rewrite has put there."""

    __slots__ = ()

    def read(self) -> "Body":
        raise NotImplementedError

    def mentions(self) -> list["Global"]:
        """Every global that the body uses, and perhaps others; found without reading it."""
        raise NotImplementedError


class Body(Definition):
    """`blocks` is in the file's order, entry first. `order` is the reachable ones, in reverse
    postorder: there, every operand but a phi's is met before its use.
    """

    __slots__ = (
        "blocks", "debug_nodes", "debug_records", "order", "parameters", "unpadded",
        "value_count", "warnings",
    )  # fmt: skip

    def __init__(self, parameters: list[Parameter], blocks: list[Block], value_count: int) -> None:
        self.parameters = parameters
        self.blocks = blocks
        self.value_count = value_count
        self.order: list[Block] = []
        self.warnings: list[Diagnostic] = []
        self.debug_nodes: dict[int, str] = {}  # The `!dbg` of each origin that has one, unread.
        self.debug_records: list[DebugRecord] = []
        self.unpadded: dict[Statement, Statement] = {}  # Allocas as they were before --sanitize.

    def read(self) -> "Body":
        return self


class Constant(Value):
    __slots__ = ()


class Integer(Constant):
    """`value` is unsigned: from 0 to 2**bits - 1."""

    __slots__ = ("value",)

    def __init__(self, type: Type, value: int) -> None:
        self.type = type
        self.value = value & ((1 << type.bits) - 1)

    @property
    def signed(self) -> int:
        bits = self.type.bits
        return self.value - (1 << bits) if self.value >> (bits - 1) else self.value


class Real(Constant):
    """`bits` is the IEEE encoding in the type's own format: 32 bits for a float."""

    __slots__ = ("bits",)

    def __init__(self, type: Type, bits: int) -> None:
        self.type = type
        self.bits = bits


class Zero(Constant):
    """`null`, or the `zeroinitializer` of a struct, array or vector."""

    __slots__ = ()


def zero_of(type: Type) -> Constant:
    if type.kind == INTEGER:
        return Integer(type, 0)
    return Real(type, 0) if type.kind == FLOAT else Zero(type)


class Undefined(Constant):
    """`undef` or `poison`."""

    __slots__ = ()


class Aggregate(Constant):
    """A struct, array or vector, element by element."""

    __slots__ = ("elements",)

    def __init__(self, type: Type, elements: list[Value]) -> None:
        self.type = type
        self.elements = elements  # all constants


class Bytes(Constant):
    """An array of i8 that was written as a string."""

    __slots__ = ("data",)

    def __init__(self, type: Type, data: bytes) -> None:
        self.type = type
        self.data = data


class Expression(Constant):
    """A constant expression: a statement that is in no block, and has only constant operands."""

    __slots__ = ("statement",)

    def __init__(self, statement: Statement) -> None:
        self.type = statement.type
        self.statement = statement


class BlockAddress(Constant):
    """The address of the block that has this `name` in `function`."""

    __slots__ = ("function", "name")

    def __init__(self, type: Type, function: "Function", name: str) -> None:
        self.type = type
        self.function = function
        self.name = name


class InlineAssembly(Constant):
    """Only ever the callee of a call."""

    __slots__ = ("constraints", "side_effects", "template")

    def __init__(self, type: Type, template: str, constraints: str, side_effects: bool) -> None:
        self.type = type
        self.template = template
        self.constraints = constraints
        self.side_effects = side_effects


class Global(Constant):
    """As an operand, its own address. `value_type` is the type of what is there."""

    __slots__ = (
        "align",
        "comdat",
        "debug_node",
        "dso_local",
        "linkage",
        "name",
        "origin",
        "section",
        "thread_local",
        "unnamed_addr",
        "value_type",
        "visibility",
    )

    def __init__(self, type: Type, name: str, value_type: Type, origin: int = 0) -> None:
        self.type = type
        self.name = name
        self.value_type = value_type
        self.origin = origin
        self.linkage = "external"
        self.visibility = "default"  # or "hidden" or "protected"
        self.dso_local = False  # as written
        self.section = ""
        self.comdat = ""  # the name of its group
        self.align = 0  # as written, or 0
        self.thread_local = False
        self.unnamed_addr = False
        self.debug_node = ""  # its `!dbg`, unread

    @property
    def is_defined(self) -> bool:
        return True


class Variable(Global):
    """`llvm.global_ctors`, `llvm.used` and the like are ordinary appending variables here.

    An entry of `llvm.global_ctors` or `_dtors` always has three fields.
    `sections` says where `#pragma clang section` wants each kind of variable, as attributes do.
    """

    __slots__ = ("constant", "externally_initialized", "initializer", "sections", "unpadded")

    def __init__(self, type: Type, name: str, value_type: Type, origin: int = 0) -> None:
        super().__init__(type, name, value_type, origin)
        self.constant = False
        self.externally_initialized = False
        self.sections = NO_CALL.values
        self.initializer: Value | None = None
        self.unpadded: Type | None = None  # Its type as written, if --sanitize has changed that.

    @property
    def is_defined(self) -> bool:
        return self.initializer is not None

    def elements(self) -> list[Value]:
        """Those of an array's initialiser, however it is written."""
        value, element = self.initializer, self.value_type.element
        if isinstance(value, Aggregate):
            return value.elements
        if isinstance(value, Bytes):
            return [Integer(element, byte) for byte in value.data]
        return [zero_of(element)] * self.value_type.count


class Alias(Global):
    """Another name for a constant address in a defined global. Aliases never form a cycle."""

    __slots__ = ("target",)

    def __init__(self, type: Type, name: str, value_type: Type, origin: int = 0) -> None:
        super().__init__(type, name, value_type, origin)
        self.target: Value = Undefined(type)


class Function(Global):
    """`value_type` is its function type.

    intrinsic  for `llvm.sadd.with.overflow.i32`, "sadd.with.overflow"; else empty. The calls of
               those in `intrinsics.SIGNATURES` have been checked. An intrinsic need not be
               declared, so it may be missing from `Module.globals`.
    host       whose `va_list` its body assumes: `datalayout.RISCV` or `X86_64`, ...
    collector  its `gc`. A body that has been read keeps its own shadow stack: see
    `transform.shadow_stack`. size       the length of its body's text, for sharing out work
    """

    __slots__ = (
        "attributes", "collector", "definition", "has_musttail", "host", "intrinsic", "personality",
        "prefix", "prologue", "size",
    )  # fmt: skip

    def __init__(self, type: Type, name: str, value_type: Type, origin: int = 0) -> None:
        super().__init__(type, name, value_type, origin)
        self.attributes = NO_CALL
        self.definition: Definition | None = None
        self.personality: Value | None = None
        self.prefix: Value | None = None
        self.prologue: Value | None = None
        self.collector = ""
        self.has_musttail = False  # If true, it may have.
        self.intrinsic = ""
        self.host = RISCV
        self.size = 0

    @property
    def is_defined(self) -> bool:
        return self.definition is not None

    def body(self) -> Body:
        assert self.definition is not None, f"@{self.name} is only declared"
        return self.definition.read()

    def release(self, body: Body) -> None:
        """Break a finished body's reference cycles, since Python's garbage collector is off."""
        if body is not self.definition:
            for block in body.blocks:
                block.statements.clear()
                block.preds = block.succs = block.children = NO_BLOCKS


class Module:
    """`globals` is in the file's order. `assembly` is each `module asm` line, with its origin.

    `warnings` are those outside function bodies. `types` makes types for a rewrite to use.
    `generated` says that each of its files names the compiler that made it.
    """

    __slots__ = ("assembly", "generated", "globals", "sources", "triple", "types", "warnings")

    def __init__(self, sources: list[Source], types: TypeTable) -> None:
        self.sources = sources
        self.types = types
        self.triple = ""
        self.generated = False
        self.globals: dict[str, Global] = {}
        self.assembly: list[tuple[str, int]] = []
        self.warnings: list[Diagnostic] = []

    @property
    def functions(self) -> list[Function]:
        """Those that have a body."""
        return [f for f in self.globals.values() if isinstance(f, Function) and f.is_defined]

    @property
    def variables(self) -> list[Variable]:
        return [each for each in self.globals.values() if isinstance(each, Variable)]
