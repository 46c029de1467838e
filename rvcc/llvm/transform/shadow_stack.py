"""The "shadow-stack" collector: rewrite a body to list its roots where a runtime can find them.

`llvm_gc_root_chain` points to the entry of the innermost function that has roots. LLVM fixes the
layout, but for where the map lives: here it is in the frame too, so a body needs no new global.

    entry  { ptr next, ptr map, the roots... }     those with metadata first
    map    { i32 roots, i32 roots with metadata, their metadata... }

An exception takes no entries off the chain as it passes. Each landing pad puts the chain right.
"""

from typing import Final

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.model.syntax import (
    MUSTTAIL,
    TAIL,
    Block,
    Body,
    Constant,
    Function,
    Global,
    Integer,
    Module,
    Statement,
    Value,
    Variable,
    Zero,
    zero_of,
)
from rvcc.llvm.model.types import Type
from rvcc.llvm.parse.grammar.function_scope import FunctionScope

_CHAIN: Final = "llvm_gc_root_chain"


def define_root_chain(module: Module) -> Global:
    """Every file that uses the chain has a weak, empty definition of it."""
    pointer = module.types.ptr
    chain = module.globals.setdefault(_CHAIN, Variable(pointer, _CHAIN, pointer))
    if isinstance(chain, Variable) and not chain.is_defined:
        chain.value_type, chain.initializer, chain.linkage = pointer, Zero(pointer), "linkonce"
        chain.origin = chain.origin or module.functions[0].origin
    return chain


def keep_shadow_stack(at: FunctionScope, body: Body) -> None:
    roots = _take_roots(at, body)
    if roots or at.function.personality is not None:
        _Rewrite(at, body).run(roots)


def _take_roots(at: FunctionScope, body: Body) -> list[tuple[Statement, Value]]:
    """Remove the calls of `llvm.gcroot`, and give the slot and the metadata of each."""
    roots: dict[Statement, Value] = {}
    for block in body.blocks:
        for mark in filter(_marks_root, block.statements):
            slot, metadata = mark.operands[1:]
            if isinstance(slot, Statement) and slot.op == "bitcast":
                slot = slot.operands[0]
            is_slot = isinstance(slot, Statement) and slot.op == "alloca" and not slot.operands
            if not is_slot or not isinstance(metadata, Constant) or mark.op != "call":
                message = "`@llvm.gcroot` must be called with an `alloca` and a constant"
                at.report(at.error(mark.position, message))
                raise CompileError(at.errors)
            assert isinstance(slot, Statement)
            roots[slot] = metadata
        block.statements = [each for each in block.statements if not _marks_root(each)]
    return sorted(roots.items(), key=lambda root: isinstance(root[1], Zero))


def _marks_root(statement: Statement) -> bool:
    callee = statement.operands[0] if statement.op in ("call", "invoke") else None
    return isinstance(callee, Function) and callee.intrinsic == "gcroot"


class _Rewrite:
    def __init__(self, at: FunctionScope, body: Body) -> None:
        assert at.scope.root_chain is not None
        self._chain: Value = at.scope.root_chain
        self._types = at.scope.types
        self._origin = at.function.origin
        self._body = body
        self._code: list[Statement] = []  # Of the block that is being rebuilt.

    def run(self, roots: list[tuple[Statement, Value]]) -> None:
        outer = self._make("load", self._types.ptr, [self._chain])
        head = self._push(outer, roots) if roots else outer
        for block in self._body.blocks:
            self._rebuild(block, head, outer)
            self._code = []

    def _push(self, outer: Value, roots: list[tuple[Statement, Value]]) -> Value:
        types = self._types
        metadata = [each for _, each in roots if not isinstance(each, Zero)]
        counts: list[Value] = [Integer(types.i32, len(roots)), Integer(types.i32, len(metadata))]
        frame_map = self._filled_slot(counts + metadata)
        entry = self._filled_slot([outer, frame_map, *[zero_of(it.subject) for it, _ in roots]])
        for number, (slot, _) in enumerate(roots, 2):
            slot.op, slot.subject, slot.align = "getelementptr", entry.subject, 0
            slot.operands = self._path(entry, number)
        self._store(entry, self._chain)
        return entry

    def _rebuild(self, block: Block, head: Value, outer: Value) -> None:
        has_entry = head is not outer
        for statement in block.statements:
            if has_entry:
                statement.flags &= ~TAIL  # Any callee may now reach into the frame.
                if statement.op in ("ret", "resume") or statement.flags & MUSTTAIL:
                    self._store(outer, self._chain)
                    has_entry = False
            self._code.append(statement)
            if statement.op == "landingpad":
                self._store(head, self._chain)
        block.statements = self._code

    def _filled_slot(self, fields: list[Value]) -> Statement:
        slot = self._make("alloca", self._types.ptr, [])
        slot.subject = self._types.struct([field.type for field in fields])
        slot.align = slot.subject.align
        for number, field in enumerate(fields):
            address = self._make("getelementptr", self._types.ptr, self._path(slot, number))
            address.subject, address.align = slot.subject, 0
            self._store(field, address)
        return slot

    def _path(self, slot: Value, number: int) -> list[Value]:
        return [slot, Integer(self._types.i32, 0), Integer(self._types.i32, number)]

    def _store(self, value: Value, address: Value) -> None:
        self._make("store", self._types.void, [value, address]).align = value.type.align

    def _make(self, op: str, type: Type, operands: list[Value]) -> Statement:
        statement = Statement(op, type, operands, self._origin)
        statement.index, statement.align = self._body.value_count, type.align
        self._body.value_count += 1
        self._code.append(statement)
        return statement
