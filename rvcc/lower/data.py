"""Initialisers, as runs of bytes and the addresses that the linker fills in.

A constant expression that names an address is lowered like any statement, into a function that is
thrown away. What the builder cannot fold must then be a sum that a relocation can express.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.fold import evaluate
from rvcc.ir.module import Data, Pointer, Symbol
from rvcc.ir.nodes import NOT_NULL, VOLATILE, ZERO, Value
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import POINTER
from rvcc.lower.constants import is_blank
from rvcc.lower.function import Evaluator
from rvcc.lower.ops import memory
from rvcc.lower.symbols import Symbols
from rvcc.lower.types.legal_types import is_packed, is_word, member_offset
from rvcc.support.bits import sign_extend
from rvcc.target.target import PAGE_SIZE

_MAX_GAP: Final = 32  # More zeros than this end a run.


class Sum:
    """A number, plus a multiple of the address of each of some symbols."""

    __slots__ = ("number", "terms")

    def __init__(self, number: int, terms: dict[Symbol, int]) -> None:
        self.number = number
        self.terms = terms

    def plus(self, other: "Sum", factor: int) -> "Sum":
        terms = self.terms.copy()
        for symbol, count in other.terms.items():
            terms[symbol] = terms.get(symbol, 0) + factor * count
        kept = {symbol: count for symbol, count in terms.items() if count}
        return Sum(sign_extend(self.number + factor * other.number, 64), kept)


def _keeps_low_bits(value: Value, bits: int) -> bool:
    """Whether it is an extension from this width or more."""
    if value.op is ops.AND and value.args[1].op is ops.CONST:
        return ~value.args[1].imm % (1 << bits) == 0
    return bits <= 8 * value.op.size


def _may_be_null(symbol: Symbol) -> bool:
    return symbol.low <= 0 and not symbol.flags & NOT_NULL


def _is_place(address: Sum) -> bool:
    """Whether it is an address that has not wrapped: no object is in the first page."""
    lowest = 0 if any(map(_may_be_null, address.terms)) else -PAGE_SIZE
    return list(address.terms.values()) == [1] and address.number >= lowest


def _exactly(constant: syntax.Value) -> int | None:
    if not isinstance(constant, syntax.Expression) or constant.type.kind == POINTER:
        return None
    from rvcc.lower.constant_folding import exact_bits

    return exact_bits(constant)


class Initialisers:
    def __init__(self, symbols: Symbols) -> None:
        self._cx = Evaluator(symbols, symbols.module.new_function(Symbol("")), True, 0)
        self._data = Data(0, 1)
        self._run = bytearray()
        self._run_start = 0

    def fill(self, data: Data, constant: syntax.Value, origin: int, offset: int = 0) -> None:
        self._cx.build.origin = origin
        self._data = data
        self._write(constant, offset)
        self._end_run()

    def address(self, constant: syntax.Value, origin: int) -> tuple[Symbol | None, int]:
        """The symbol, if any, that a pointer is made from, and its distance from there."""
        self._cx.build.origin = origin
        if not is_word(self._cx.target, constant.type):
            raise self._not_constant()
        total = self._sum(self._cx.value(constant), self._cx.target.xlen)
        if list(total.terms.values()) not in ([], [1]):
            raise self._not_constant()
        return next(iter(total.terms), None), total.number

    def _write(self, constant: syntax.Value, offset: int) -> None:
        type = constant.type
        if isinstance(constant, syntax.Integer):
            self._put_number(offset, constant.value, type.store_size)
        elif isinstance(constant, syntax.Real):
            self._put_number(offset, constant.bits, type.store_size)
        elif isinstance(constant, syntax.Bytes):
            if constant.data.count(0) < len(constant.data):
                self._put(offset, constant.data)
        elif isinstance(constant, syntax.Aggregate):
            if is_packed(type):
                self._put_number(offset, self._packed(constant), type.store_size)
                return
            for index, element in enumerate(constant.elements):
                self._write(element, offset + member_offset(type, index))
        elif (bits := _exactly(constant)) is not None:
            self._put_number(offset, bits, type.store_size)
        elif not is_blank(constant):
            self._write_computed(constant, offset)

    def _packed(self, vector: syntax.Aggregate) -> int:
        bits = vector.type.element.bits
        digits: list[str] = []
        for lane in reversed(vector.elements):
            if isinstance(lane, syntax.Integer):
                number = lane.value
            elif is_blank(lane):
                number = 0
            else:
                symbol, number = self.address(lane, self._cx.build.origin)
                if symbol is not None:
                    raise self._not_constant()
            digits.append(f"{number & (1 << bits) - 1:0{bits}b}")
        return int("".join(digits), 2)

    def _write_computed(self, constant: syntax.Value, offset: int) -> None:
        """Store it at the address `offset`, and read what the stores would do."""
        cx = self._cx
        cx.build.block = block = cx.build.new_block()
        memory.store(cx, cx.operand(constant), ZERO, offset, VOLATILE)  # So that none is split.
        for value in block.body:
            if value.op.traits & ops.STORES and value.args[0] is ZERO:
                self._put_sum(value.imm, self._sum(value.args[1], 8 * value.op.size), value.op.size)
            elif value.op.traits & ops.EFFECT:
                raise self._not_constant()

    def _sum(self, value: Value, bits: int) -> Sum:
        """A sum whose low `bits` are those of the value."""
        op = value.op
        if isinstance(value, Symbol):
            return Sum(0, {value: 1})
        if op is ops.CONST or op is ops.FCONST:
            return Sum(value.imm, {})
        if not op.traits & ops.PURE or value.type != ops.INT or value.args[0].type != ops.INT:
            raise self._not_constant()
        first, last = value.args[0], value.args[-1]
        if op is ops.SELECT:
            return self._sum(value.args[1] if self._number(first) else last, bits)
        if op.traits & ops.COMPARES:
            return Sum(self._compare(op, self._whole(first), self._whole(last)), {})
        if bits <= 32:
            op = ops.WIDE.get(op, op)
        if op is ops.ADD or op is ops.PTRADD or op is ops.SUB:
            return self._sum(first, bits).plus(self._sum(last, bits), -1 if op is ops.SUB else 1)
        if _keeps_low_bits(value, bits):
            return self._sum(first, bits)
        x = self._number(first)
        y = x if last is first else self._number(last)
        return Sum(evaluate(value.op, x, y, self._cx.target), {})

    def _whole(self, value: Value) -> Sum:
        """A sum that equals all of the value's register."""
        target = self._cx.target
        total = self._sum(value, target.xlen)
        return Sum(target.wrap(total.number), total.terms)

    def _number(self, value: Value) -> int:
        total = self._whole(value)
        if total.terms:
            raise self._not_constant()
        return total.number

    def _compare(self, op: ops.Op, x: Sum, y: Sum) -> int:
        """Places in one object compare by offset, and places in different objects are unequal.

        On RV32 this finds the carries of an i64 that holds an address.
        """
        apart, is_equality = x.plus(y, -1).terms, op is ops.EQ or op is ops.NE
        if not apart and (is_equality or not x.terms):
            return evaluate(op, x.number, y.number, self._cx.target)
        if not apart and _is_place(x) and _is_place(y):
            return int((x.number < y.number) == (op is ops.LT or op is ops.LTU))
        if not is_equality or any(map(_may_be_null, apart)):
            raise self._not_constant()
        return int(op is ops.NE)

    def _put_sum(self, offset: int, total: Sum, size: int) -> None:
        if not total.terms:
            self._put_number(offset, total.number & (1 << 8 * size) - 1, size)
            return
        by_factor = {factor: symbol for symbol, factor in total.terms.items()}
        factors = sorted(total.terms.values())
        if factors != [-1, 1] and (factors != [1] or size < 4):
            raise self._not_constant()
        addend = self._cx.target.wrap(total.number)
        pointer = Pointer(offset, size, by_factor[1], addend, by_factor.get(-1))
        self._data.pointers.append(pointer)

    def _not_constant(self) -> Exception:
        return self._cx.refuse(
            "this constant expression cannot be computed before the program runs",
            "an initialiser can hold a number, an address plus a number, or the distance between "
            "two addresses; compute anything else in a function",
        )

    def _put_number(self, offset: int, number: int, size: int) -> None:
        if number:
            self._put(offset, number.to_bytes(size, "little"))

    def _put(self, offset: int, content: bytes) -> None:
        gap = offset - self._run_start - len(self._run)
        if not self._run or gap > _MAX_GAP:
            self._end_run()
            self._run_start = offset
        elif gap:
            self._run += bytes(gap)
        self._run += content

    def _end_run(self) -> None:
        if self._run:
            self._data.runs.append((self._run_start, bytes(self._run)))
            self._run = bytearray()
