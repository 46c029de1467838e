"""Divide by multiplying with a reciprocal (LLVM: BuildSDIV and BuildUDIV in the DAG combiner).

For a dividend of half a register, a quotient is one high product and a remainder is two products
(Lemire, Kaser and Kurz, 2019). Wider dividends follow Granlund and Montgomery (1994). Negative
dividends are corrected without a branch. A divisor that is only fixed for a loop
has its reciprocal worked out before the loop, and a test sends odd cases to the real division.

Legal because: `tests/proofs` proves each sequence for all operands within their bounds.
Changes: bodies; makes selects. Cost: linear.
"""

from typing import Final

from rvcc.analysis.frequency import estimate_frequencies
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import dominator_preorder, resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import (
    MASK32,
    MAX32,
    MIN32,
    ONE,
    ZERO,
    Block,
    Value,
    const,
    resolve_args,
)
from rvcc.ir.ops import Op

_QUOTIENT_FOR: Final = {
    ops.REM: ops.DIV, ops.REMU: ops.DIVU, ops.REM32: ops.DIV32, ops.REMU32: ops.DIVU32,
}  # fmt: skip
_SIGNED: Final = (ops.DIV, ops.REM, ops.DIV32, ops.REM32)
_SELDOM: Final = 60  # The chance of a negative dividend, in thousandths.
_NEARLY_ALWAYS: Final = 990


def reduce_divisions(function: Function) -> bool:
    divisions = [
        value for block in function.blocks for value in block.body if value.op.traits & ops.DIVIDES
    ]
    return bool(divisions) and _Divider(function, divisions).run()


class _Divider(Builder):
    def __init__(self, function: Function, divisions: list[Value]) -> None:
        super().__init__(function)
        self.tuning = function.tuning
        self.blocks = {value.block for value in divisions}
        self.quotients: dict[tuple[Op, Value, Value], list[Block]] = {}
        for value in divisions:
            if value.op not in _QUOTIENT_FOR:
                key = (value.op, value.args[0], value.args[1])
                self.quotients.setdefault(key, []).append(value.block)
        self.known: dict[tuple[Op, Value, Value], Value] = {}

    def run(self) -> bool:
        estimate_frequencies(self.function)
        changed = False
        for block in dominator_preorder(self.function):
            if block in self.blocks and block.frequency >= self.tuning.rare_division:
                body = self.take_body(block)
                for value in body:
                    better = self._reduce(value) if value.op.traits & ops.DIVIDES else None
                    if better is None:
                        block.body.append(value)
                    else:
                        value.replacement = self.with_bounds(better, value)
                        changed = True
        resolve_all(self.function)
        return changed

    def _reduce(self, value: Value) -> Value | None:
        self.origin = value.origin
        op, original = value.op, (value.args[0], value.args[1])
        resolve_args(value)
        x, y = value.args
        if op.traits & ops.NARROW:
            x, y = self.unary(ops.SEXT32, x), self.unary(ops.SEXT32, y)
        dividing = _QUOTIENT_FOR.get(op)
        if dividing is None:
            return self._quotient(op, x, y)
        siblings = self.quotients.get((dividing, *original), [])
        if not any(self._can_share(block) for block in siblings[:4]):
            return self._divide(op, x, y)
        product = self.binary(ops.MUL, self._quotient(dividing, x, y), y)
        return self.binary(ops.SUB32 if op.traits & ops.NARROW else ops.SUB, x, product)

    def _can_share(self, quotient: Block) -> bool:
        """Whether a division there would serve here too, often enough to pay for a product."""
        here = self.block
        is_frequent = quotient.frequency > self.tuning.shared_quotient * here.frequency
        return (here.dominates(quotient) and is_frequent) or quotient.dominates(here)

    def _quotient(self, op: Op, x: Value, y: Value) -> Value:
        quotient = self.known.get((op, x, y))
        if quotient is None or not quotient.block.dominates(self.block):
            quotient = self.known[op, x, y] = self._divide(op, x, y) or self.binary(op, x, y)
        return quotient

    def _divide(self, op: Op, x: Value, y: Value) -> Value | None:
        if y.op is not ops.CONST:
            return self._by_invariant(op, x, y)
        remainder = op in _QUOTIENT_FOR
        if op in _SIGNED:
            if not 2 <= abs(y.imm) <= self.target.most:
                return None
            result = self._signed(x, abs(y.imm), remainder)
            return result if remainder or y.imm > 0 else self.binary(ops.SUB, ZERO, result)
        if y.imm < 2:
            return None
        if op.traits & ops.NARROW:
            x = self.binary(ops.AND, x, const(MASK32))
        return self._unsigned(x, x.high if x.low >= 0 else self.target.mask, y.imm, remainder)

    def _unsigned(self, x: Value, most: int, divisor: int, remainder: bool) -> Value:
        """Divide an unsigned `x` that is at most `most`."""
        if not divisor & divisor - 1:
            if remainder:
                return self.binary(ops.AND, x, const(divisor - 1))
            return self.binary(ops.SHR, x, const(divisor.bit_length() - 1))
        reciprocal, shift = _reciprocal(divisor, most, self.target.xlen)
        if remainder and not shift:
            return self._fraction(x, self.const(reciprocal), const(divisor))
        quotient = self.binary(ops.MULHU, x, self.const(reciprocal))
        if reciprocal > self.target.mask:
            half = self.binary(ops.SHR, self.binary(ops.SUB, x, quotient), ONE)
            quotient, shift = self.binary(ops.ADD, half, quotient), shift - 1
        quotient = self.binary(ops.SHR, quotient, const(shift))
        return self._rest(x, quotient, const(divisor)) if remainder else quotient

    def _fraction(self, x: Value, reciprocal: Value, divisor: Value) -> Value:
        """The low product is the fraction of x / divisor, which scales up to the remainder."""
        return self.binary(ops.MULHU, self.binary(ops.MUL, x, reciprocal), divisor)

    def _rest(self, x: Value, quotient: Value, divisor: Value) -> Value:
        return self.binary(ops.SUB, x, self.binary(ops.MUL, quotient, divisor))

    def _signed(self, x: Value, divisor: int, remainder: bool) -> Value:
        most = max(-x.low, x.high)
        if x.low >= 0:
            return self._unsigned(x, most, divisor, remainder)
        negative = self.binary(ops.LT, x, ZERO)
        if not divisor & divisor - 1:
            if remainder:
                return self._signed_low_bits(x, divisor)
            raised = self.binary(ops.ADD, x, const(divisor - 1))
            rounded = self.select(negative, raised, x, _SELDOM)
            return self.binary(ops.SAR, rounded, const(divisor.bit_length() - 1))
        reciprocal, shift = _reciprocal(divisor, most, self.target.xlen)
        if remainder and not shift:
            result = self._fraction(x, self.const(reciprocal), const(divisor))
            corrected = self.binary(ops.ADD, result, const(1 - divisor))
            return self.select(negative, corrected, result, _SELDOM)
        floor = self.binary(ops.MULH, x, self.const(reciprocal))
        if reciprocal > self.target.most:
            floor = self.binary(ops.ADD, floor, x)
        floor = self.binary(ops.SAR, floor, const(shift))
        quotient = self.binary(ops.SUB, floor, self.binary(ops.SAR, x, const(self.target.xlen - 1)))
        return self._rest(x, quotient, const(divisor)) if remainder else quotient

    def _signed_low_bits(self, x: Value, divisor: int) -> Value:
        """The remainder is below the low bits by the divisor if they are set and so is the sign."""
        sign = MIN32 if is_int32(x) and divisor <= MAX32 else self.target.least
        low = self.binary(ops.AND, x, const(divisor - 1))
        is_negative = self.binary(
            ops.LTU, const(sign), self.binary(ops.AND, x, const(sign + divisor - 1))
        )
        return self.select(is_negative, self.binary(ops.ADD, low, const(-divisor)), low, _SELDOM)

    def _by_invariant(self, op: Op, x: Value, y: Value) -> Value | None:
        block = home = self.block
        loop = block.loop
        while loop is not None and not loop.contains(y.block):
            home, loop = loop.header.idom, loop.parent
        if block.frequency < self.tuning.reciprocal_uses * home.frequency:
            return None
        narrow, remainder = bool(op.traits & ops.NARROW), op in _QUOTIENT_FOR
        self.block = home
        # The divisions of one loop come to share these when they are next simplified.
        reciprocal = self.binary(ops.DIVU, const(-1), y)
        if narrow:
            reciprocal = self.binary(ops.ADD, reciprocal, ONE)
        ordinary = self.binary(ops.LT, ONE, y)
        limit = self.binary(ops.SHL, ordinary, const(self.target.xlen - 1))
        self.block = block
        dividend = x
        if op in _SIGNED:
            ordinary = self.binary(ops.LTU, x, limit) if x.low < 0 else ordinary
        elif narrow:
            dividend = self.binary(ops.AND, x, const(MASK32))
        if not narrow:
            quick = self._estimate_and_correct(x, y, reciprocal, remainder)
        elif remainder:
            quick = self._fraction(dividend, reciprocal, y)
        else:
            quick = self.binary(ops.MULHU, dividend, reciprocal)
        return self.select(ordinary, quick, self.binary(op, x, y), _NEARLY_ALWAYS)

    def _estimate_and_correct(
        self, x: Value, y: Value, reciprocal: Value, remainder: bool
    ) -> Value:
        """A reciprocal that is rounded down gives a quotient that is at most one too small."""
        quotient = self.binary(ops.MULHU, x, reciprocal)
        rest = self._rest(x, quotient, y)
        over = self.binary(ops.GEU, rest, y)
        if remainder:
            return self.select(over, self.binary(ops.SUB, rest, y), rest, _SELDOM)
        return self.select(over, self.binary(ops.ADD, quotient, ONE), quotient, _SELDOM)


def _reciprocal(divisor: int, most: int, xlen: int) -> tuple[int, int]:
    """The least shift s, and m, such that x * m >> xlen + s is x // divisor up to x = `most`."""
    for shift in range(xlen):
        scale = 1 << xlen + shift
        reciprocal = scale // divisor + 1
        if (reciprocal * divisor - scale) * most < scale:
            break
    return reciprocal, shift
