"""Affine recurrences (LLVM: SCEVAddRecExpr): values with the same step in each iteration of a loop.

A *counter* is a basic induction variable: a phi of the header that is a recurrence.

Such a value is `start + step * iteration`, where both are sums of values that the loop does not
change. A 32-bit op counts only if it is NSW; `indvars` replaces others that never wrap.

Legal because: the sums hold modulo 2**XLEN, in the iterations where the value runs; they say
nothing of order. Their numbers fit in a register, so a step that is not zero does move. A
recurrence has a base object only if every step from that pointer is a PTRADD.
Needs: a header whose predecessors are the preheader and the latch, in that order.
Cost: linear in the loop's own blocks.
"""

from typing import Final

from rvcc.analysis.scev.linear import NOTHING, Linear, Shape, pointer_of, term_of
from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.nodes import NSW, Block, Loop, Value, resolve
from rvcc.ir.ops import Op
from rvcc.target.target import fits_immediate

MAX_DEPTH: Final = 8
MAX_COUNTERS: Final = 32
MAX_TERMS: Final = 8
LINEAR_OPS: Final = {
    op: op for op in (ops.ADD, ops.PTRADD, ops.SUB, ops.MUL, ops.SHL, ops.OR, ops.XOR)
}

Family = tuple[Shape, Shape, int]


class Recurrence:
    """`start` in the first iteration, and `step` more on each of the others."""

    __slots__ = ("start", "step")

    def __init__(self, start: Linear, step: Linear) -> None:
        self.start = start
        self.step = step

    def stride(self) -> int:
        """The step if it is a constant, or else 0."""
        return 0 if self.step.terms else self.step.constant

    def is_invariant(self) -> bool:
        return not self.step.terms and not self.step.constant

    def family(self) -> Family:
        """Equal for two recurrences that stay a constant apart."""
        return self.start.shape(), self.step.shape(), self.step.constant


def linear_op(value: Value, wrapping: bool = False) -> Op | None:
    """The full-width op that a value computes, if that may be linear in its operands."""
    op = value.op
    if op.traits & ops.NARROW:
        return ops.WIDE.get(op) if wrapping or value.flags & NSW else None
    return LINEAR_OPS.get(op)


class Induction:
    """The recurrences of one loop. If `wrapping`, they give only the low 32 bits of values."""

    def __init__(self, loop: Loop, wrapping: bool = False) -> None:
        self.loop = loop
        self.target = loop.target
        self.wrapping = wrapping
        self.counters: list[Value] = []  # The header's phis that are recurrences.
        self.recurrences: dict[Value, Recurrence] = {}  # In the order of the code.
        self.invariants: dict[Value, Linear] = {}
        self.products: dict[tuple[Value, Value], Value] = {}
        for phi in loop.header.phis:
            if phi.type == ops.INT and len(self.counters) < MAX_COUNTERS:
                self._try_counter(phi)
        if self.counters:
            for block in loop.blocks:
                if block.loop is loop:
                    for value in block.body:
                        self._try_derived(value)

    def form(self, invariant: Value, depth: int = 0) -> Linear:
        """A value from before the loop, as a sum."""
        invariant = resolve(invariant)
        known = self.invariants.get(invariant)
        if known is not None:
            return known
        form = term_of(invariant)
        op = linear_op(invariant, self.wrapping)
        home = invariant.block.loop
        # To look into an earlier loop would keep its counters alive past their increments.
        if (
            op is not None
            and depth < MAX_DEPTH
            and (home is None or home.contains(self.loop.header))
        ):
            first, second = resolve(invariant.args[0]), invariant.args[1]
            x = Recurrence(self.form(first, depth + 1), NOTHING)
            y = Recurrence(self.form(second, depth + 1), NOTHING)
            if op is not ops.MUL or not y.start.terms:
                combined = self._combine(op, invariant, x, y)
                if combined is not None:
                    form = combined.start
        self.invariants[invariant] = form
        return form

    def is_exact(self, value: Value, depth: int = 0) -> bool:
        """Whether a value equals its sum in exact arithmetic, by its bounds or else by NSW."""
        value = resolve(value)
        path = self.of(value)
        if path is None or depth == MAX_DEPTH:
            return False
        if path.is_invariant() and path.start.fits(self.target):
            return True
        operands = value.args
        if value in self.counters:
            step = resolve(value.args[1])
            if resolve(step.args[0]) is not value:
                return False
            value, operands = step, [value.args[0], step.args[1]]
        if value.op is not ops.ADD and value.op is not ops.SUB:
            scales = value.op is ops.MUL or value.op is ops.SHL
            if not scales or value.args[1].op is not ops.CONST:
                return False
        return value.flags & NSW != 0 and all(self.is_exact(it, depth + 1) for it in operands)

    def ordered_form(self, invariant: Value) -> Linear:
        """A `form` for comparisons. Where bounds can seldom show it exact, it is so as it comes."""
        if self.target.has_spare_bits or self.is_exact(invariant):
            return self.form(invariant)
        return term_of(resolve(invariant))

    def of(self, value: Value) -> Recurrence | None:
        """The recurrence of any INT; that of an invariant has no step."""
        value = resolve(value)
        if self.loop.contains(value.block):
            return self.recurrences.get(value)
        return Recurrence(self.form(value), NOTHING)

    def address(self, access: Value) -> Recurrence | None:
        """Where a load or store goes, if that moves with the loop."""
        pointer = self.recurrences.get(resolve(access.args[0]))
        if pointer is None or pointer.is_invariant():
            return None
        return Recurrence(pointer.start.shifted(access.imm), pointer.step)

    def add_counter(self, counter: Value, path: Recurrence) -> None:
        """Take in a phi, and its step, that were made after the analysis."""
        self.counters.append(counter)
        self.recurrences[counter] = path
        self.recurrences[counter.args[1]] = Recurrence(path.start.plus(path.step), path.step)

    def is_dereferenced(self, counter: Value, block: Block) -> bool:
        """Whether a counter is used as an address on the way through `block`.

        With spare bits no address is then far from zero: RV64 sign-extends them from 57 bits at
        most. Without, the counter stays in one object, which LangRef keeps below 2**31 bytes.
        """
        if not self.target.has_spare_bits and self.recurrences[counter].start.base is None:
            return False
        while self.loop.contains(block):
            for value in block.body:
                is_access = value.op.traits & (ops.LOADS | ops.STORES)
                if is_access and value.args[0] is counter and fits_immediate(value.imm):
                    return True
            block = block.idom
        return False

    def product(self, x: Linear, y: Linear) -> Linear:
        """The product of two terms is a MUL that is not yet in any block's body."""
        total = x.times(y.constant).plus(Linear(y.terms, 0), x.constant)
        for left, left_times in x.terms.items():
            for right, right_times in y.terms.items():
                term = self.products.get((left, right))
                if term is None:
                    term = self.products[left, right] = Value(ops.MUL, ops.INT, [left, right])
                    set_bounds(term, self.target)
                    term.block = (left if left.block.enter > right.block.enter else right).block
                total = total.plus(term_of(term), left_times * right_times)
        return total

    def _try_counter(self, phi: Value) -> None:
        step = NOTHING
        link = resolve(phi.args[1])
        is_pointer = True  # A plain sum may lead to another object.
        for _ in range(MAX_DEPTH):
            op = linear_op(link, self.wrapping)
            if op is not ops.ADD and op is not ops.PTRADD and op is not ops.SUB:
                return
            is_pointer = is_pointer and op is ops.PTRADD
            link, amount = link.args[0], link.args[1]
            if op is ops.ADD and self.loop.contains(amount.block):
                link, amount = amount, link
            if self.loop.contains(amount.block):
                return
            step = step.plus(self.form(amount), -1 if op is ops.SUB else 1)
            if link is phi:
                first = resolve(phi.args[0])
                start = self.form(first)
                if not is_pointer:
                    start = start.as_number()
                elif start.base is None:
                    start = pointer_of(first)
                if self._is_reduced(step):
                    self.counters.append(phi)
                    self.recurrences[phi] = Recurrence(start, step)
                return

    def _try_derived(self, value: Value) -> None:
        op = linear_op(value, self.wrapping)
        if op is None:
            return
        first, second = value.args[0], value.args[1]
        if first in self.recurrences or second in self.recurrences:
            x, y = self.of(first), self.of(second)
            if x is not None and y is not None:
                combined = self._combine(op, value, x, y)
                if combined is not None:
                    self.recurrences[value] = combined

    def _combine(self, op: Op, value: Value, x: Recurrence, y: Recurrence) -> Recurrence | None:
        start = x.start.as_number()
        if op is ops.PTRADD:
            start = x.start
            pointer = resolve(value.args[0])
            if start.base is None and not self.loop.contains(pointer.block):
                start = pointer_of(pointer)
            result = Recurrence(start.plus(y.start), x.step.plus(y.step))
        elif op is ops.ADD or op is ops.SUB:
            sign = 1 if op is ops.ADD else -1
            result = Recurrence(start.plus(y.start, sign), x.step.plus(y.step, sign))
        elif op is ops.MUL:
            if x.is_invariant():
                x, y = y, x
            if not y.is_invariant() or any(map(_has_deep_product, (x.start, x.step, y.start))):
                return None
            result = Recurrence(self.product(x.start, y.start), self.product(x.step, y.start))
        else:
            number = y.start.constant
            if y.start.terms or not y.is_invariant():
                return None
            if op is ops.SHL and 0 <= number < (self.target.xlen if value.op is ops.SHL else 32):
                result = Recurrence(start.times(1 << number), x.step.times(1 << number))
            elif op is ops.XOR and number == -1:
                result = Recurrence(start.times(-1).shifted(-1), x.step.times(-1))
            elif op is ops.OR and _has_clear_bits(x, number):
                result = Recurrence(start.shifted(number), x.step)
            else:
                return None
        if len(result.start.terms) + len(result.step.terms) > MAX_TERMS:
            return None
        return result if self._is_reduced(result.start) and self._is_reduced(result.step) else None

    def _is_reduced(self, form: Linear) -> bool:
        """Whether its numbers fit in a register, as they must in one of 64 bits."""
        target = self.target
        if target.has_spare_bits:
            return True
        return all(target.wrap(it) == it for it in [form.constant, *form.terms.values()])


def is_product(term: Value) -> bool:
    """Whether `Induction.product` made it."""
    return term.op is ops.MUL and term.id < 0


def _has_deep_product(form: Linear) -> bool:
    """A product is expanded as a tree, which must stay shallow."""
    return any(is_product(term) and any(map(is_product, term.args)) for term in form.terms)


def _has_clear_bits(recurrence: Recurrence, mask: int) -> bool:
    unit = 1 << mask.bit_length()
    return mask > 0 and recurrence.start.divisible_by(unit) and recurrence.step.divisible_by(unit)
