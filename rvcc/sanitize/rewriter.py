"""Rewrite a body block by block, with new statements among the old.

A check splits its block. The first piece is the original, so branches and block addresses stay
right, and `finish` tells each phi which piece its edge now leaves from.
"""

from collections.abc import Callable

from rvcc.llvm.model.attributes import NO_ATTRIBUTES, CallAttributes
from rvcc.llvm.model.syntax import (
    NOTAIL,
    Aggregate,
    Block,
    Body,
    Function,
    Integer,
    Statement,
    Value,
    Zero,
)
from rvcc.llvm.model.types import INTEGER, VECTOR, Type, TypeTable
from rvcc.sanitize.interface import new_function


def is_zero(value: Value) -> bool:
    return isinstance(value, Zero) or (isinstance(value, Integer) and value.value == 0)


class Code:
    """Most masks are the constant zero, so the operations that meet them fold it."""

    def __init__(self, types: TypeTable, body: Body) -> None:
        self.types = types
        self.origin = 0  # Of the statements that are being made.
        self._body = body
        self._block = body.blocks[0]
        self._originals: dict[Block, Block] = {}  # Of every piece, in the order of making.
        self._slots: list[Statement] = []

    # Blocks

    def resume(self, block: Block) -> list[Statement]:
        """Take the statements out of `block`, and make it the insertion point."""
        statements, block.statements = block.statements, []
        self._block = self._originals[block] = block
        return statements

    def keep(self, statement: Statement) -> None:
        self._block.statements.append(statement)

    def guard(self, condition: Value, fail: Callable[[], object]) -> None:
        """If the condition holds, run what `fail` makes, which must not return."""
        if is_zero(condition):
            return
        failure, rest = self._new_piece(), self._new_piece()
        self.make("br", self.types.void, [condition]).blocks = [failure, rest]
        self._block = failure
        fail()
        self.make("unreachable", self.types.void, [])
        self._block = rest

    def follow(self, invoke: Statement) -> Block:
        """Split the normal edge of `invoke`, and insert there. Returns the edge's old target."""
        target, unwind = invoke.blocks
        self._block = self._new_piece()
        invoke.blocks = [self._block, unwind]
        return target

    def jump(self, target: Block) -> None:
        self.make("br", self.types.void, []).blocks = [target]

    def _new_piece(self) -> Block:
        piece = Block(f"sanitize {len(self._originals)}")
        self._originals[piece] = self._originals[self._block]
        return piece

    def finish(self, unreachable: list[Block]) -> None:
        body = self._body
        body.blocks[0].statements[:0] = self._slots
        body.order = list(self._originals)
        body.blocks = body.order + unreachable
        for index, block in enumerate(body.blocks):
            block.index = index
            block.preds = []
        for block in body.blocks:
            for successor in block.successors:
                successor.preds.append(block)
        for block in body.blocks:
            pieces = {self._originals.get(each, each): each for each in block.preds}
            for phi in block.statements:
                if phi.op != "phi":
                    break
                phi.blocks = [pieces[each] for each in phi.blocks]

    # Statements

    def make(self, op: str, type: Type, operands: list[Value]) -> Statement:
        statement = self._numbered(Statement(op, type, operands, self.origin))
        self.keep(statement)
        return statement

    def _numbered(self, statement: Statement) -> Statement:
        statement.index = self._body.value_count
        self._body.value_count += 1
        return statement

    def hoist(self, slot: Statement) -> None:
        """Put a slot of fixed size ahead of every check, where it is part of the frame."""
        self._slots.append(slot)

    def note_unpadded(self, slot: Statement) -> None:
        """A debugger is still to see the slot as it is now."""
        copy = self._body.unpadded[slot] = Statement("alloca", slot.type, slot.operands)
        copy.subject = slot.subject

    def slot(self, type: Type) -> Statement:
        slot = self._numbered(Statement("alloca", self.types.ptr, [], self.origin))
        slot.subject, slot.align = type, type.align
        self.hoist(slot)
        return slot

    def constant(self, type: Type, number: int = 0) -> Value:
        """Of an integer or a vector of them; or the zero of any type but a float."""
        if type.kind == INTEGER:
            return Integer(type, number)
        if type.kind == VECTOR and number:
            return Aggregate(type, [Integer(type.element, number)] * type.count)
        return Zero(type)

    def word(self, number: int) -> Value:
        return Integer(self.types.word, number)

    def binary(self, op: str, a: Value, b: Value) -> Value:
        if op == "or" and (is_zero(a) or is_zero(b)):
            return b if is_zero(a) else a
        if op == "and" and (is_zero(a) or is_zero(b)):
            return a if is_zero(a) else b
        return self.make(op, a.type, [a, b])

    def invert(self, value: Value) -> Value:
        return self.binary("xor", value, self.constant(value.type, -1))

    def compare(self, predicate: str, a: Value, b: Value | int, op: str = "icmp") -> Value:
        result = self.types.like(a.type, self.types.i1)
        b = self.constant(a.type, b) if isinstance(b, int) else b
        if isinstance(a, Integer) and isinstance(b, Integer) and predicate in ("eq", "ne", "uge"):
            truths = {"eq": a.value == b.value, "ne": a.value != b.value, "uge": a.value >= b.value}
            return Integer(result, truths[predicate])
        statement = self.make(op, result, [a, b])
        statement.keyword = predicate
        return statement

    def select(self, condition: Value, a: Value, b: Value) -> Value:
        if is_zero(condition) or a is b or (is_zero(a) and is_zero(b)):
            return b
        return self.make("select", a.type, [condition, a, b])

    def cast(self, op: str, value: Value, type: Type) -> Value:
        if is_zero(value) and type.scalar.kind == INTEGER:
            return self.constant(type)
        return self.make(op, type, [value])

    def resize(self, value: Value, type: Type, extension: str = "zext") -> Value:
        have, want = value.type.scalar.bits, type.scalar.bits
        if have == want:
            return value
        return self.cast(extension if have < want else "trunc", value, type)

    def extract(self, aggregate: Value, type: Type, indices: list[int]) -> Value:
        statement = self.make("extractvalue", type, [aggregate])
        statement.numbers = indices
        return statement

    def insert(self, aggregate: Value, value: Value, indices: list[int]) -> Value:
        statement = self.make("insertvalue", aggregate.type, [aggregate, value])
        statement.numbers = indices
        return statement

    def load(self, type: Type, address: Value, flags: int = 0) -> Value:
        statement = self.make("load", type, [address])
        statement.align, statement.flags = type.align, flags
        return statement

    def store(self, value: Value, address: Value, flags: int = 0) -> None:
        statement = self.make("store", self.types.void, [value, address])
        statement.align, statement.flags = value.type.align, flags

    def call(self, function: Function, arguments: list[Value]) -> Statement:
        statement = self.make("call", function.value_type.element, [])
        redirect(statement, function, arguments)
        return statement

    def intrinsic(self, name: str, result: Type, arguments: list[Value]) -> Value:
        function = new_function(self.types, f"llvm.{name}", result, [it.type for it in arguments])
        function.intrinsic = name
        return self.call(function, arguments)


def redirect(call: Statement, function: Function, arguments: list[Value]) -> None:
    call.flags = NOTAIL  # A report finds its line by the return address.
    call.operands = [function, *arguments]
    call.subject = function.value_type
    call.call = CallAttributes(0, NO_ATTRIBUTES, [NO_ATTRIBUTES] * len(arguments))
