"""The state of one function's lowering, and the small services that every part of it uses."""

from collections.abc import Callable

from rvcc.diagnostics.errors import LocatedError
from rvcc.ir import ops
from rvcc.ir.alignment import MAX_ALIGN
from rvcc.ir.builder import Builder
from rvcc.ir.module import Function
from rvcc.ir.nodes import FIRST_FLOAT, ONE, ZERO, Value
from rvcc.ir.ops import F64, INT
from rvcc.ir.variables import Variable
from rvcc.llvm.model import datalayout, syntax
from rvcc.llvm.model.attributes import NOBUILTIN
from rvcc.llvm.model.types import NO_TYPE, VOID, Type, align_up
from rvcc.lower.libcalls import known_functions
from rvcc.lower.symbols import Symbols
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import Operand, Parts


class Context:
    """Maps each `Local` to its parts. The index -1 holds the constant expression being lowered."""

    def __init__(self, symbols: Symbols, function: Function, optimise: bool, size: int) -> None:
        self.symbols = symbols
        self.function = function
        self.target = function.target
        self.optimise = optimise
        self.build = Builder(function, optimise)
        self.host = datalayout.RISCV
        self.values: list[Value] = [ZERO] * (size + 1)  # For locals of exactly one part.
        self.several: dict[int, Parts] = {}  # For all other locals.
        self.variables: dict[int, list[Variable]] = {}  # The parts of allocas that need no slot.
        self.never_poison: set[int] = set()  # From `poison`.
        self.attribute_flags = 0  # Of the function.
        self.parameters: list[syntax.Parameter] = []
        self.spread: dict[int, Value] = {}  # The address of each `is_spread` parameter.
        self.stack_bytes = 0  # Of the parameters.
        self.result_type = NO_TYPE
        self.result_flags = 0
        self.result_address: Value | None = None  # For a result that no registers can hold.

    def constant(self, operand: syntax.Value) -> Parts:
        raise NotImplementedError

    def alloca_is_fixed(self, alloca: syntax.Statement) -> bool:
        """Whether one stack slot can serve every execution of an alloca."""
        raise NotImplementedError

    def is_in_tail_position(self, call: syntax.Statement) -> bool:
        return False

    def is_last_use(self, operand: syntax.Value) -> bool:
        """Whether the operand has a box of its own, and this statement is its last use."""
        return False

    def trusted_flags(self, statement: syntax.Statement) -> int:
        """A statement's poison flags, if violating them is undefined behaviour; or else 0."""
        return statement.flags if statement.index in self.never_poison else 0

    def value(self, operand: syntax.Value) -> Value:
        """The first part of an operand; usually the only one."""
        if isinstance(operand, syntax.Local):
            return self.values[operand.index]
        if isinstance(operand, syntax.Integer) and operand.type.bits <= self.target.xlen:
            return words.constant(operand.type.bits, operand.value)
        if isinstance(operand, (syntax.Variable, syntax.Function)):
            return self.symbols.of(operand)
        return self.constant(operand)[0]

    def word(self, operand: syntax.Value) -> Value:
        """An integer of any width as an unsigned count: its low XLEN bits."""
        bits, x = operand.type.bits, self.value(operand)
        if bits > 2 * self.target.xlen:
            return words.load(self.build, x)
        return words.unsigned(self.build, bits, x)

    def signed_word(self, operand: syntax.Value) -> Value:
        """An integer of any width as a signed index."""
        bits = operand.type.bits
        if bits > self.target.xlen:
            return self.word(operand)
        return words.signed(self.build, bits, self.value(operand))

    def variables_at(self, pointer: syntax.Value) -> list[Variable] | None:
        if self.optimise and isinstance(pointer, syntax.Statement):
            return self.variables.get(pointer.index)
        return None

    def parts(self, operand: syntax.Value) -> Parts:
        if not isinstance(operand, syntax.Local):
            return self.constant(operand)
        several = self.several.get(operand.index)
        return [self.values[operand.index]] if several is None else several

    def operand(self, operand: syntax.Value) -> Operand:
        return Operand(operand.type, self.parts(operand))

    def define(self, local: syntax.Local, parts: Parts) -> None:
        if parts:
            self.values[local.index] = parts[0]
        if len(parts) != 1 and local.type.kind != VOID:
            self.several[local.index] = parts

    def is_library_call(self, call: syntax.Statement, callee: syntax.Function) -> bool:
        return not self.attribute_flags & NOBUILTIN and self.symbols.is_library_call(call, callee)

    def refuse(self, message: str, help: str = "") -> LocatedError:
        return LocatedError(self.build.origin, message, help)

    def new_box(self, type: Type) -> Value:
        word = self.target.word
        size = align_up(max(type.store_size, 1), word)
        return self.function.new_slot(size, max(MAX_ALIGN, min(type.align, 16)))

    def new_limbs(self, bits: int) -> Value:
        """A box for an integer whose width has no type in the module."""
        return self.function.new_slot(align_up(bits, self.target.xlen) // 8, MAX_ALIGN)

    def choose(self, condition: Value, x: Parts, y: Parts) -> Parts:
        return [self.build.select(condition, a, b) for a, b in zip(x, y, strict=True)]

    def when(self, condition: Value, action: Callable[[], None]) -> None:
        build = self.build
        if condition.op is ops.CONST:
            if condition.imm:
                action()
            return
        then, join = build.new_block(), build.new_block()
        build.branch(condition, then, join)
        build.block = then
        action()
        build.jump(join)
        build.block = join

    def repeat(self, count: Value, action: Callable[[Value], None]) -> None:
        """A loop that gives `action` each index below `count`, which is not zero."""
        build = self.build
        loop, done = build.new_block(), build.new_block()
        build.jump(loop)
        build.block = loop
        index = self.function.new_phi(loop, INT, [ZERO])
        index.origin = build.origin
        action(index)
        index.args.append(build.binary(ops.ADD, index, ONE))
        build.branch(build.binary(ops.NE, index.args[1], count), loop, done)
        build.block = done

    def until(self, attempt: Callable[[], Value]) -> None:
        """A loop that runs `attempt` again for as long as it gives zero."""
        build = self.build
        loop, done = build.new_block(), build.new_block()
        build.jump(loop)
        build.block = loop
        build.branch(attempt(), done, loop, 990)
        build.block = done

    def call_library(
        self, name: str, args: Parts, results: list[int], traits: int = known_functions.PURE
    ) -> Parts:
        return self._call(self.symbols.library(name, self.build.origin), args, results, traits)

    def call_helper(
        self, name: str, args: Parts, results: list[int], traits: int = known_functions.COPIES
    ) -> Parts:
        """Call the routine of support.c that is named `__rvcc_` and this."""
        return self._call(self.symbols.helper(f"__rvcc_{name}"), args, results, traits)

    def _call(self, callee: Value, args: Parts, results: list[int], traits: int) -> Parts:
        """All the arguments fit in registers, and a native float is the only result."""
        build, carriers = self.build, results
        if not self.target.abi_flen:
            args = [limb for arg in args for limb in floats.to_limbs(build, arg)]
            carriers = [INT] * (8 // self.target.word if results == [F64] else len(results))
        locations: list[int] = []
        taken = 0  # Floating-point registers.
        for arg in args:
            locations.append(len(locations) - taken if arg.type == INT else FIRST_FLOAT + taken)
            taken += arg.type != INT
        call = build.call(callee, args, locations, carriers)
        call.traits = traits
        parts = build.results(call, carriers)
        return parts if carriers == results else [floats.from_limbs(build, results[0], parts)]
