"""A function made ready to run, and the loop that runs it and checks each flag and bound.

A block is translated when it is first reached, to a step for each value:

    (value, compute, x, y, low, high)

Arithmetic is `compute(x, y)` on the numbers of two values. Where `x` is None, `compute` is one of
`INSTRUCTIONS`. A result from `low` to `high` needs no wrapping and keeps every claim, so the usual
case costs one test.
"""

import math

from rvcc.ir import ops
from rvcc.ir.nodes import EXACT, NSW, ZERO

from .aliasing import Answers
from .endings import Exit, OutOfFuelError, Unwind, ViolationError
from .instructions import INSTRUCTIONS, result_locations, spill_unnamed
from .integers import dropped, operations, signed, width_of

_TRAPPED = 128 + 4  # SIGILL.


class Routine:
    """It is good until a pass next runs on the function."""

    def __init__(self, function):
        self.function = function
        self.xlen = function.target.xlen
        self.answers = Answers(function)
        self.steps = {}  # By block.
        self.moves = {}  # By edge: the phis, and their operands.
        args = [arg for block in function.blocks for value in block.values() for arg in value.args]
        constants = [arg for arg in dict.fromkeys(args) if arg.op.traits & ops.CONSTANT]
        self.slots = [each for each in constants if each.op is ops.SLOT]
        self.symbols = [each for each in constants if each.op is ops.SYMBOL]
        self.numbers = {each: each.imm for each in constants}

    def run(self, frame):
        """The results, by location."""
        machine, function, xlen = frame.machine, self.function, self.xlen
        registers = frame.registers = self.numbers.copy()
        for symbol in self.symbols:
            registers[symbol] = machine.address_of(symbol)
        if function.variadic:
            spill_unnamed(frame, function)
        for slot in self.slots:
            registers[slot] = frame.push(slot.size, slot)
        block, value = function.blocks[0], None
        try:
            for value, location in zip(function.params, function.locations, strict=True):
                registers[value] = _bounded(value, frame.arguments.get(location, 0))
            while True:
                steps = self.steps.get(block)
                if steps is None:
                    steps = self.steps[block] = [_translate(each, xlen) for each in block.body]
                machine.fuel -= len(steps) + 1
                if machine.fuel < 0:
                    raise OutOfFuelError
                for value, compute, x, y, low, high in steps:
                    if x is not None:
                        number = compute(registers[x], registers[y])
                    elif (number := compute(frame, value)) is None:
                        continue
                    if not low <= number <= high:
                        number = _wrapped(value, number, xlen)
                    registers[value] = number
                value = block.exit
                if value.op is ops.BRANCH:
                    succ = block.succs[0 if registers[value.args[0]] else 1]
                elif value.op is ops.RETURN:
                    numbers = [registers[arg] for arg in value.args]
                    return dict(zip(result_locations(function.results), numbers, strict=True))
                else:
                    succ = EXITS[value.op](frame, block)
                if succ.phis:
                    self._enter(registers, block, succ)
                block = succ
        except ViolationError as violation:
            violation.locate(function, value)
            raise

    def _enter(self, registers, pred, block):
        moves = self.moves.get((pred, block))
        if moves is None:
            index = block.preds.index(pred)
            moves = self.moves[pred, block] = [phi.args[index] for phi in block.phis]
        for phi, number in zip(block.phis, [registers[arg] for arg in moves], strict=True):
            registers[phi] = number if phi.low <= number <= phi.high else _bounded(phi, number)
        for (one, other), never in self.function.separations.items():
            # The newer is the unrolled loop's. The other may be a phi of a loop around the check.
            is_here = (one if one.id > other.id else other) in block.phis
            if is_here and one.replacement is other.replacement is None:
                self._check_separation(one, other, never, registers)

    def _check_separation(self, one, other, never, registers):
        if one in registers and other in registers:
            distance = signed(registers[one] - registers[other], self.xlen)
            if never.low <= distance <= never.high:
                raise ViolationError(f"these are {distance} apart, which was ruled out", one, other)


def _translate(value, xlen):
    op = value.op
    low, high = (value.low, value.high) if value.type == ops.INT else (0, math.inf)
    compute = operations(xlen).get(op)
    if compute is None:
        return value, INSTRUCTIONS[op], None, None, low, high
    if value.flags & EXACT:
        compute = _exactly(op, xlen)
    elif value.flags & NSW and op is ops.PTRADD:
        compute = _step_in_bounds if xlen == 64 else _step_in_bounds_32
    half = 1 << width_of(op, xlen) - 1
    return value, compute, value.args[0], value.args[-1], max(low, -half), min(high, half - 1)


def _wrapped(value, exact, xlen):
    number = signed(exact, width_of(value.op, xlen))
    if number != exact and value.flags & NSW:
        raise ViolationError(f"this is NSW, but {exact} wraps to {number}", value)
    return _bounded(value, number)


def _bounded(value, number):
    if value.type == ops.INT and not value.low <= number <= value.high:
        raise ViolationError(f"{number:d} is outside the bounds [{value.low}, {value.high}]", value)
    return number


def _exactly(op, xlen):
    def compute(x, y):
        if dropped(xlen)[op](x, y):
            raise ViolationError(f"this is EXACT, but drops bits on {x:d} and {y:d}")
        return operations(xlen)[op](x, y)

    return compute


def _step_in_bounds(pointer, offset):
    if pointer and pointer * signed(pointer + offset, 64) <= 0:
        raise ViolationError(f"this is NSW, but {offset:d} takes {pointer:#x} across zero")
    return signed(pointer + offset, 64)


def _step_in_bounds_32(pointer, offset):
    if pointer and not 0 < pointer % (1 << 32) + offset < 1 << 32:
        raise ViolationError(f"this is NSW, but {offset:d} takes {pointer:#x} across zero")
    return signed(pointer + offset, 32)


# The exits other than BRANCH and RETURN. Each gives the block to go on at.


def _switch(frame, block):
    return block.succs[block.exit.cases.get(frame.registers[block.exit.args[0]], 0)]


def _indirect(frame, block):
    address = frame.registers[block.exit.args[0]]
    for succ in block.succs:
        if succ.label is not None and frame.machine.address_of(succ.label) == address:
            return succ
    raise ViolationError("the address is that of no successor")


def _invoke(frame, block):
    try:
        frame.machine.call(frame, block.exit)
    except Unwind as unwind:
        selector = _selector(frame, block.exit.landing, frame.machine.thrown[unwind.exception])
        if selector is None:
            raise
        frame.results = {0: unwind.exception, 1: selector}
        return block.succs[1]
    return block.succs[0]


def _selector(frame, landing, thrown):
    """None if the exception passes the landing pad by. A type matches only itself."""
    for is_filter, types in landing.clauses:
        listed = any(each is ZERO or frame.machine.address_of(each) == thrown for each in types)
        if listed != is_filter:
            return -1 if is_filter else 1 + frame.routine.function.exception_types.index(types[0])
    return 0 if landing.cleanup else None


def _trap(frame, block):
    raise Exit(_TRAPPED)


def _unreachable(frame, block):
    raise ViolationError("this is reached")


EXITS = {
    ops.JUMP: lambda frame, block: block.succs[0],
    ops.SWITCH: _switch,
    ops.INDIRECT: _indirect,
    ops.INVOKE: _invoke,
    ops.TRAP: _trap,
    ops.UNREACHABLE: _unreachable,
}
