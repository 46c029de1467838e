"""Atomic accesses at every width.

The A extension has instructions for most updates of 4 bytes and of a register. Other updates, and
those of 1 and 2 bytes, retry a compare-and-swap of the word around them. Without A, and for 8 bytes
on RV32, they call libatomic's names, as LLVM's code does. What is wider or misaligned takes a lock.
"""

from collections.abc import Callable
from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import SIGNED_LOADS
from rvcc.ir.module import NO_CALLBACK, NO_UNWIND
from rvcc.ir.nodes import ONE, VOLATILE, ZERO, Value, const
from rvcc.ir.ops import INT, VOID
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import aggregates, packing, scalars, vectors, words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import Operand, Parts, is_boxed, is_word, limb_count

# The sets that a fence orders: reads, writes, or both.
_R: Final = 2
_W: Final = 1
_RW: Final = 3

_INSTRUCTIONS: Final = {
    "xchg": ops.ATOMIC_SWAP, "add": ops.ATOMIC_ADD, "sub": ops.ATOMIC_ADD,
    "and": ops.ATOMIC_AND, "or": ops.ATOMIC_OR, "xor": ops.ATOMIC_XOR,
    "min": ops.ATOMIC_MIN, "max": ops.ATOMIC_MAX, "umin": ops.ATOMIC_MINU, "umax": ops.ATOMIC_MAXU,
}  # fmt: skip
_SCALAR_NAMES: Final = {
    "min": "smin", "max": "smax", "fmin": "minnum", "fmax": "maxnum", "usub_sat": "usub.sat",
    "fminimum": "minimum", "fmaximum": "maximum",
    "fminimumnum": "minimumnum", "fmaximumnum": "maximumnum",
}  # fmt: skip
_COUNTERS: Final = ("nand", "uinc_wrap", "udec_wrap", "usub_cond")
# The routine of libatomic for each update that has one, and C's `memory_order_seq_cst`.
_ROUTINES: Final = {
    "xchg": "exchange",
    **{name: f"fetch_{name}" for name in ("add", "sub", "and", "or", "xor", "nand")},
}
_SEQUENTIAL: Final = const(5)

Update = Callable[[Operand], Parts]


def lower_atomic(cx: Context, statement: Statement) -> Parts:
    op = statement.op
    if op == "fence":
        before = _R if statement.ordering == "acquire" else _RW
        _fence(cx, before, _W if statement.ordering == "release" else _RW)
        return []
    operands = [cx.operand(each) for each in statement.operands]
    address = operands.pop(1 if op == "store" else 0).parts[0]
    type = operands[0].type if operands else statement.type
    cell = _Cell(cx, type, address, statement.align)
    if op == "load":
        return cell.load(statement.ordering)
    if op == "store":
        cell.store(operands[0], statement.ordering)
        return []
    if op == "atomicrmw":
        return cell.modify(statement.keyword, operands[0])
    old = cell.exchange_if(operands[0], operands[1])
    same = Integer(cx, type.bits, old).compare("eq", Integer.of(cx, operands[0]))
    return aggregates.assemble(cx, statement.type, [old, [same]])


def _fence(cx: Context, before: int, after: int) -> None:
    cx.build.effect(ops.FENCE, VOID, [], before << 4 | after)


class _Cell:
    """The memory that an atomic statement acts on."""

    def __init__(self, cx: Context, type: Type, address: Value, align: int) -> None:
        self.cx = cx
        self.type = type
        self.address = address
        self.size = type.store_size
        fits = type.bits in (8, 16, 32, 64) and not is_boxed(cx.target, type)
        is_natural = fits and align >= self.size
        self.is_lock_free = is_natural and cx.target.has("a") and self.size <= cx.target.word
        self.has_routines = is_natural and not self.is_lock_free
        self.has_instructions = self.is_lock_free and self.size >= 4 and is_word(cx.target, type)

    def load(self, ordering: str) -> Parts:
        cx = self.cx
        if self.has_routines:
            return self._fetch("load", [])
        if not self.is_lock_free:
            return self._under_lock(None)
        if ordering == "seq_cst":
            _fence(cx, _RW, _RW)
        [bits] = memory.load_limbs(cx.build, self.address, 0, self.size, VOLATILE)
        if ordering in ("acquire", "seq_cst"):
            _fence(cx, _R, _RW)
        return self._from_bits(bits)

    def store(self, value: Operand, ordering: str) -> None:
        cx = self.cx
        if self.has_routines:
            self._call("store", self._limbs(value.parts), [])
            return
        if not self.is_lock_free:
            self._under_lock(lambda _: value.parts)
            return
        if ordering in ("release", "seq_cst"):
            _fence(cx, _RW, _W)
        bits = self._bits(value.parts)
        memory.store_limbs(cx.build, self.address, 0, self.size, [bits], VOLATILE)
        if ordering == "seq_cst":
            _fence(cx, _RW, _RW)

    def modify(self, operation: str, value: Operand) -> Parts:
        if self.has_routines and operation in _ROUTINES:
            return self._fetch(_ROUTINES[operation], self._limbs(value.parts))
        op = _INSTRUCTIONS.get(operation)
        if op is None or not self.has_instructions:
            return self._update(lambda old: _combine(self.cx, operation, old, value))
        operand = value.parts[0]
        if operation == "sub":
            operand = self.cx.build.binary(ops.SUB, ZERO, operand)
        return [self.cx.build.effect(op, INT, [self.address, operand], self.size)]

    def exchange_if(self, expected: Operand, new: Operand) -> Parts:
        cx = self.cx
        if self.has_instructions:
            args = [self.address, expected.parts[0], new.parts[0]]
            return [cx.build.effect(ops.COMPARE_SWAP, INT, args, self.size)]
        if self.has_routines:
            return self._call_exchange_if(expected.parts, new.parts)[0]

        def update(old: Operand) -> Parts:
            same = Integer.of(cx, old).compare("eq", Integer.of(cx, expected))
            return cx.choose(same, new.parts, old.parts)

        return self._update(update)

    def _call(self, routine: str, args: Parts, results: list[int]) -> Parts:
        name, args = f"__atomic_{routine}_{self.size}", [self.address, *args, _SEQUENTIAL]
        return self.cx.call_library(name, args, results, NO_CALLBACK | NO_UNWIND)

    def _fetch(self, routine: str, args: Parts) -> Parts:
        limbs = self._call(routine, args, [INT] * limb_count(self.cx.target, self.type.bits))
        return packing.unpack(self.cx.build, self.type, limbs)

    def _call_exchange_if(self, expected: Parts, new: Parts) -> tuple[Parts, Value]:
        """What was there, and whether it was replaced."""
        cx = self.cx
        seen = cx.new_box(self.type)
        memory.store(cx, Operand(self.type, expected), seen)
        [done] = self._call("compare_exchange", [seen, *self._limbs(new), _SEQUENTIAL], [INT])
        return memory.load(cx, self.type, seen), done

    def _limbs(self, parts: Parts) -> Parts:
        """As C passes the unsigned integer of its size."""
        limbs = packing.pack(self.cx.build, self.type, parts)
        return [words.wrap(self.cx.build, 32, limbs[0])] if self.size == 4 else limbs

    def _bits(self, parts: Parts) -> Value:
        return packing.pack(self.cx.build, self.type, parts)[0]

    def _from_bits(self, bits: Value) -> Parts:
        return packing.unpack(self.cx.build, self.type, [bits])

    def _update(self, update: Update) -> Parts:
        """Replace the value by a function of itself, and give the old one."""
        if self.has_routines:
            return self._update_by_calls(update)
        if not self.is_lock_free:
            return self._under_lock(update)
        cx, build = self.cx, self.cx.build
        size = max(self.size, 4)
        address, shift = self.address, ZERO
        if self.size < size:
            shift = build.binary(ops.SHL, build.binary(ops.AND, address, const(3)), const(3))
            address = build.binary(ops.AND, address, const(-4))
        old: Parts = []

        def attempt() -> Value:
            word = build.load(SIGNED_LOADS[size], address, 0, VOLATILE)
            old.extend(self._from_bits(build.binary(ops.SHR, word, shift)))
            updated = self._bits(update(Operand(self.type, old)))
            changes = build.binary(ops.XOR, self._bits(old), updated)
            new = build.binary(ops.XOR, word, build.binary(ops.SHL, changes, shift))
            seen = build.effect(ops.COMPARE_SWAP, INT, [address, word, new], size)
            return build.binary(ops.EQ, seen, word)

        cx.until(attempt)
        return old

    def _update_by_calls(self, update: Update) -> Parts:
        old: Parts = []

        def attempt() -> Value:
            old.extend(self._fetch("load", []))
            return self._call_exchange_if(old, update(Operand(self.type, old)))[1]

        self.cx.until(attempt)
        return old

    def _under_lock(self, update: Update | None) -> Parts:
        cx, build = self.cx, self.cx.build
        lock = cx.symbols.helper("__rvcc_atomic_lock")

        def swap(held: Value) -> Value:
            if cx.target.has("a"):
                return build.effect(ops.ATOMIC_SWAP, INT, [lock, held], 4)
            args = [lock, held, _SEQUENTIAL]
            return cx.call_library("__atomic_exchange_4", args, [INT], NO_CALLBACK | NO_UNWIND)[0]

        cx.until(lambda: words.compare(build, "eq", 32, swap(ONE), ZERO))
        old = memory.load(cx, self.type, self.address, 0, VOLATILE)
        if update is not None:
            new = Operand(self.type, update(Operand(self.type, old)))
            memory.store(cx, new, self.address, 0, VOLATILE)
        swap(ZERO)
        return old


def _combine(cx: Context, operation: str, old: Operand, value: Operand) -> Parts:
    if operation == "xchg":
        return value.parts
    if operation not in _COUNTERS:
        name, type = _SCALAR_NAMES.get(operation, operation), old.type
        return vectors.lanewise(
            cx, type, [old, value], lambda both: scalars.compute(cx, name, type.scalar, both)
        )
    x, y = Integer.of(cx, old), Integer.of(cx, value)
    if operation == "nand":
        return (~(x & y)).parts
    if operation == "uinc_wrap":
        return (x + x.like(1)).unless(x.compare("uge", y), x.like(0)).parts
    if operation == "udec_wrap":  # Zero less one is above any limit, so it wraps too.
        below = x - x.like(1)
        return below.unless(below.compare("uge", y), y).parts
    return x.unless(x.compare("uge", y), x - y).parts
