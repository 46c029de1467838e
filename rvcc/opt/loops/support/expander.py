"""A builder that turns linear forms back into instructions (LLVM: SCEVExpander)."""

from rvcc.analysis.loops import depth_of
from rvcc.analysis.scev.induction import is_product
from rvcc.analysis.scev.linear import Linear, term_of
from rvcc.analysis.scev.trip_count import ExitTest
from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import swap_successors
from rvcc.ir.nodes import ZERO, Block, Loop, Value, resolve
from rvcc.opt.loops.support.canonical import latch_of, preheader_of


class Expander(Builder):
    """Adds the terms from outer loops first, so that partial sums can be hoisted.

    An `origin` is that of the value to be replaced. Code for a test needs none: it goes with the
    exit of its block.
    """

    def move_to(self, block: Block, origin: int = 0) -> None:
        self.block = block
        self.origin = origin or block.exit.origin

    def on_entry(self, loop: Loop, form: Linear, origin: int = 0) -> Value:
        self.move_to(preheader_of(loop), origin)
        return self.expand(form)

    def at_top(self, block: Block, form: Linear, origin: int) -> Value:
        body = self.take_body(block)
        self.move_to(block, origin)
        value = self.expand(form)
        block.body += body
        return value

    def new_counter(self, loop: Loop, start: Linear, step: Linear, model: Value) -> Value:
        """A phi to replace the recurrence `model`. Its step replaces the one that moved that."""
        first, amount = self.on_entry(loop, start, model.origin), self.expand(step)
        counter = self.function.new_phi(loop.header, ops.INT, [first])
        counter.origin = model.origin
        self.move_to(latch_of(loop), _step_behind(model, loop).origin)
        op = ops.ADD if start.base is None else ops.PTRADD
        counter.args.append(self.append(Value(op, ops.INT, [counter, amount])))
        return counter

    def order(self, below: Value, above: Value, inclusive: bool, unsigned: bool = False) -> Value:
        """`below < above`, or `<=`."""
        # A rule would move the test from a counter's step to the counter, and keep both alive.
        below.uses += 2
        above.uses += 2
        if inclusive:
            return self.binary(ops.GEU if unsigned else ops.GE, above, below)
        return self.binary(ops.LTU if unsigned else ops.LT, below, above)

    def retest(
        self, test: ExitTest, tested: Value, bound: Value, ordered: bool, rising: bool
    ) -> None:
        """Make an exit test compare other values: signed and as strict as before, or for `!=`."""
        block = test.block
        self.move_to(block)
        if block.succs[0] is not test.stay:
            swap_successors(block)
        below, above = (tested, bound) if rising else (bound, tested)
        if ordered:
            block.exit.args[0] = self.order(below, above, test.inclusive)
        else:
            block.exit.args[0] = self.append(Value(ops.NE, ops.INT, [tested, bound]))
            set_bounds(block.exit.args[0], self.target)

    def expand(self, form: Linear) -> Value:
        # Terms of one depth and factor share their multiplication.
        groups: dict[tuple[int, int], list[Value]] = {}
        if form.base is not None:
            groups[depth_of(form.base.block), 0] = [form.base]
            form = form.plus(term_of(form.base), -1)
        for term, coefficient in form.terms.items():
            groups.setdefault((depth_of(term.block), abs(coefficient)), []).append(term)
        total = ZERO
        add = ops.ADD
        for (_, factor), terms in sorted(groups.items(), key=_by_key):
            if not factor:
                total, add = self.binary(ops.PTRADD, resolve(terms[0]), total), ops.PTRADD
                continue
            sign = 1 if any(form.terms[term] > 0 for term in terms) else -1
            part = self._signed_sum(form, terms, sign)
            if sign < 0 and add is ops.ADD and total is not ZERO:
                total = self.binary(ops.SUB, total, self.binary(ops.MUL, part, self.const(factor)))
            else:
                scaled = self.binary(ops.MUL, part, self.const(sign * factor))
                total = self.binary(add, total, scaled)
        return self.binary(add, total, self.const(form.constant))

    def _signed_sum(self, form: Linear, terms: list[Value], sign: int) -> Value:
        total = ZERO
        for op, positive in ((ops.ADD, True), (ops.SUB, False)):
            for term in terms:
                if (sign * form.terms[term] > 0) == positive:
                    total = self.binary(op, total, self._placed(term))
        return total

    def _placed(self, term: Value) -> Value:
        if is_product(term):
            return self.binary(ops.MUL, self._placed(term.args[0]), self._placed(term.args[1]))
        return resolve(term)


def _step_behind(recurrence: Value, loop: Loop) -> Value:
    """The step of a counter that `recurrence` is computed from."""
    while recurrence.op is not ops.PHI:
        moving = [arg for arg in recurrence.args if loop.contains(arg.block)]
        if not moving:
            return recurrence
        recurrence = resolve(moving[0])
    return recurrence.args[-1]


def _by_key(item: tuple[tuple[int, int], list[Value]]) -> tuple[int, int]:
    return item[0]
