"""The IR builder: it resolves variables, folds constants and applies rules as it goes.

Set `block` and `origin`, then ask for values. What comes back may be a constant or an older value.
At -O0 only constants are folded. Call `finish` once the flow graph is complete.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.cfg import link, order_blocks, resolve_all
from rvcc.ir.fold import fold
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Call, Landing, Switch, Value, const
from rvcc.ir.ops import F32, F64, INT, VOID, Op
from rvcc.ir.rules import rewrite
from rvcc.ir.variables import Variable, Variables
from rvcc.target.target import fits_immediate

MAX_RULE_DEPTH: Final = 12


class Builder:
    """Appends to the body of `block`, whether or not it has its exit yet."""

    def __init__(self, function: Function, optimise: bool = True) -> None:
        self.function = function
        self.target = function.target
        self.optimise = optimise
        self.block = function.blocks[0]
        self.origin = function.origin
        self.variables = Variables(function)
        self.depth = 0

    def new_block(self) -> Block:
        return self.function.new_block()

    def take_body(self, block: Block) -> list[Value]:
        """Empty a block and move to it. The caller puts back what stays of the old body."""
        self.block = block
        body, block.body = block.body, []
        return body

    def finish(self) -> None:
        """Drop unreachable blocks, order the rest, and make the phis that reads need."""
        order_blocks(self.function)
        if self.variables.resolve_reads() or self.optimise:
            resolve_all(self.function)

    # Variables

    def write(self, variable: Variable, value: Value) -> None:
        variable.writes[self.block] = value

    def read(self, variable: Variable) -> Value:
        """The last value written on the way here; zero if there is none."""
        variable.origin = self.origin
        return self.variables.read(variable, self.block)

    # Pure values

    def const(self, number: int) -> Value:
        """The constant that equals any number modulo 2**XLEN."""
        return const(self.target.wrap(number))

    def binary(self, op: Op, x: Value, y: Value, flags: int = 0) -> Value:
        value = Value(op, INT if op.traits & ops.COMPARES else x.type, [x, y])
        value.flags = flags
        return self.admit(value)

    def unary(self, op: Op, x: Value) -> Value:
        return self.admit(Value(op, x.type, [x]))

    def convert(self, op: Op, kind: int, x: Value) -> Value:
        return self.admit(Value(op, kind, [x]))

    def offset(self, pointer: Value, distance: int) -> Value:
        return self.binary(ops.PTRADD, pointer, self.const(distance)) if distance else pointer

    def sign_extend(self, x: Value, size: int) -> Value:
        """From its low `size` bytes."""
        return x if size == self.target.word else self.unary(ops.EXTENSION_FROM[size], x)

    def select(self, condition: Value, x: Value, y: Value, chance: int = 0) -> Value:
        """`x` unless the condition is zero. At -O0 this branches, and moves on to a new block."""
        if condition.op is ops.CONST or x is y:
            return x if condition.imm else y
        if self.optimise:
            return self.admit(Value(ops.SELECT, x.type, [condition, x, y], chance))
        otherwise, join = self.new_block(), self.new_block()
        self.branch(condition, join, otherwise)
        self.block = otherwise
        self.jump(join)
        self.block = join
        phi = self.function.new_phi(join, x.type, [x, y])
        phi.origin = self.origin
        return phi

    def with_bounds(self, value: Value, equal: Value) -> Value:
        """Let a value just made keep the tighter bounds of the one whose place it takes."""
        body = self.block.body
        if body and body[-1] is value:
            value.low, value.high = max(value.low, equal.low), min(value.high, equal.high)
        return value

    def admit(self, value: Value) -> Value:
        """Insert a pure value, or return a simpler one that equals it."""
        args = value.args
        first = args[0]
        if first.op.traits & ops.CONSTANT:
            folded = fold(value, self.target)
            if folded is not None:
                return folded
            if value.op.traits & ops.COMMUTES and args[1].op is not ops.CONST:
                args[0], args[1] = args[1], first
        if not self.optimise:
            return self.append(value)
        if value.type == INT:
            set_bounds(value, self.target)
            if value.low == value.high:
                return const(value.low)
        return self.improve(value)

    def improve(self, value: Value) -> Value:
        if self.depth < MAX_RULE_DEPTH:
            self.depth += 1
            better = rewrite(self, value)
            self.depth -= 1
            if better is not None:
                return better
        return self.keep(value)

    def keep(self, value: Value) -> Value:
        """Insert a pure value that no rule improves. `simplify` overrides this to do GVN."""
        return self.append(value)

    # Memory and other effects

    def append(self, value: Value) -> Value:
        """Put a value at the end of the block as it is."""
        block = self.block
        if value.id < 0:
            self.function.adopt(value, block)
            value.origin = value.origin or self.origin
        else:
            value.block = block
        block.body.append(value)
        return value

    def load(self, op: Op, address: Value, offset: int = 0, flags: int = 0, tag: int = 0) -> Value:
        kind = F64 if op is ops.LOADF64 else F32 if op is ops.LOADF32 else INT
        value = self._access(Value(op, kind, [address], offset), flags, tag)
        if self.optimise and kind == INT:
            set_bounds(value, self.target)
        return value

    def store(
        self, op: Op, address: Value, value: Value, offset: int = 0, flags: int = 0, tag: int = 0
    ) -> Value:
        return self._access(Value(op, VOID, [address, value], offset), flags, tag)

    def _access(self, access: Value, flags: int, tag: int) -> Value:
        access.flags = flags
        access.tag = tag
        absorb_offset(access)
        return self.append(access)

    def effect(self, op: Op, kind: int, args: list[Value], imm: int = 0) -> Value:
        """An atomic, a fence, an op on the stack, or CAUGHT."""
        return self.append(Value(op, kind, args, imm))

    def param(self, kind: int, location: int) -> Value:
        """Add a parameter. The caller may then narrow its `low` and `high`."""
        function = self.function
        value = function.adopt(Value(ops.PARAM, kind, []), function.blocks[0])
        value.origin = function.origin
        function.params.append(value)
        function.locations.append(location)
        return value

    def call(
        self, callee: Value, args: list[Value], locations: list[int], results: list[int]
    ) -> Call:
        """Make a call; ask for its `results` before anything else."""
        call = Call(ops.CALL, [callee, *args], locations, results)
        self.append(call)
        return call

    def results(self, source: Value, kinds: list[int]) -> list[Value]:
        """The RESULTs of a call or of assembly. The caller may narrow their bounds."""
        return [self.append(Value(ops.RESULT, kind, [source], n)) for n, kind in enumerate(kinds)]

    # Exits

    def end(self, terminator: Value, succs: list[Block]) -> None:
        """End the block. The successors must differ; the caller fills their phis."""
        block = self.block
        block.exit = self.function.adopt(terminator, block)
        terminator.origin = self.origin
        for succ in succs:
            link(block, succ)

    def jump(self, target: Block) -> None:
        self.end(Value(ops.JUMP, VOID, []), [target])

    def branch(self, condition: Value, then: Block, otherwise: Block, chance: int = 0) -> None:
        if then is otherwise:
            self.jump(then)
        else:
            self.end(Value(ops.BRANCH, VOID, [condition], chance), [then, otherwise])

    def switch(self, operand: Value, default: Block, cases: dict[int, Block]) -> None:
        """The keys are signed values of the operand; targets may repeat."""
        indices = {default: 0}
        table = {
            key: indices.setdefault(target, len(indices))
            for key, target in cases.items()
            if target is not default
        }
        if table:
            self.end(Switch(operand, table), list(indices))
        else:
            self.jump(default)

    def indirect(self, address: Value, targets: list[Block]) -> None:
        self.end(Value(ops.INDIRECT, VOID, [address]), list(dict.fromkeys(targets)))

    def invoke(
        self,
        callee: Value,
        args: list[Value],
        locations: list[int],
        results: list[int],
        landing: Landing,
    ) -> Call:
        """End the block with a call, and give it two new successors for the caller to fill."""
        call = Call(ops.INVOKE, [callee, *args], locations, results)
        call.landing = landing
        self.end(call, [self.new_block(), self.new_block()])
        return call

    def ret(self, results: list[Value]) -> None:
        self.end(Value(ops.RETURN, VOID, results), [])

    def unreachable(self) -> None:
        self.end(Value(ops.UNREACHABLE, VOID, []), [])

    def trap(self) -> None:
        self.end(Value(ops.TRAP, VOID, []), [])


def absorb_offset(access: Value) -> None:
    """Move constant steps of a load's or store's address into its own offset."""
    address = access.args[0]
    while address.op is ops.PTRADD and address.args[1].op is ops.CONST:
        offset = access.imm + address.args[1].imm
        fixed = address.args[0].op.traits & ops.CONSTANT and -(1 << 31) < offset < 1 << 31
        if not (fixed or fits_immediate(offset)):
            break
        access.imm = offset
        address = access.args[0] = address.args[0]
