"""What the functions of a sanitized module share: its sites, and the records of its globals."""

from typing import Final

from rvcc.llvm.model.attributes import NAKED
from rvcc.llvm.model.syntax import (
    Aggregate,
    Alias,
    Block,
    Body,
    Expression,
    Function,
    Global,
    Integer,
    Module,
    Value,
    Variable,
    Zero,
)
from rvcc.llvm.model.types import POINTER, VECTOR
from rvcc.sanitize.interface import PADDING, RECORD_SIZE, Interface, address_in, new_function
from rvcc.sanitize.rewriter import Code
from rvcc.sanitize.sites import Sites, quote

_ADDRESS_OPS: Final = ("getelementptr", "bitcast")
_CONSTRUCTORS: Final = "llvm.global_ctors"


class Program:
    def __init__(self, module: Module) -> None:
        self.types = module.types
        self.interface = Interface(module)
        self.sites = Sites(module)
        self._module = module
        self._null = Zero(self.types.ptr)
        self._records = Variable(self.types.ptr, "__rvcc_records", self.types.i8)
        self._tags: dict[Global, Value] = {}

    def tag_of(self, pointer: Value) -> Value:
        """The tag of a constant pointer.

        A function has no tag, but one whose address is taken gets a record, by which an
        indirect call can tell that it keeps shadows.
        """
        base = base_of(pointer)
        if isinstance(base, Variable) and _is_watched(base):
            return self._record(base)
        if isinstance(base, Function) and keeps_shadows(base):
            self._record(base)
        return self._null

    def _record(self, owner: Global) -> Value:
        if owner not in self._tags:
            offset = RECORD_SIZE * len(self._tags) + 1
            self._tags[owner] = address_in(self.types, self._records, offset)
        return self._tags[owner]

    def finish(self) -> None:
        """Add the tables, and a constructor that hands them to the runtime before all others."""
        watched = [each for each in self._module.variables if _is_watched(each)]
        references = [row for variable in watched for row in self._references_in(variable)]
        rows = [self._describe(owner) for owner in self._tags]
        for variable in watched:
            self._pad(variable)
        self._records.value_type = self.types.array(RECORD_SIZE * len(rows), self.types.i8)
        self._records.initializer = Zero(self._records.value_type)
        arguments = [
            # On RV32 the low bits of a record's address hold its generation.
            self._define(self._records, RECORD_SIZE if self.types.word.bits == 32 else 8),
            self._table("__rvcc_globals", rows),
            self._word(len(rows)),
            self._table("__rvcc_references", references),
            self._word(len(references)),
        ]
        self._define(self.sites.finish())
        self._run_first(self._constructor(arguments))

    def _word(self, number: int) -> Value:
        return Integer(self.types.word, number)

    def _references_in(self, variable: Variable) -> list[list[Value]]:
        """A `struct reference` for each pointer in the initialiser."""
        holder = self._record(variable)
        rows: list[list[Value]] = []
        stack = [(0, variable.initializer)]
        while stack:
            offset, value = stack.pop()
            if isinstance(value, Aggregate) and value.type.kind != VECTOR:
                stack += [
                    (offset + value.type.offset(index), element)
                    for index, element in enumerate(value.elements)
                    if not isinstance(element, Integer)
                ]
            elif value and value.type.kind == POINTER:
                target = self.tag_of(value)
                if target is not self._null:
                    rows.append([holder, self._word(offset), target])
        return rows

    def _describe(self, owner: Global) -> list[Value]:
        """A `struct global`."""
        if isinstance(owner, Function):
            return [owner, self._word(0), self._null]
        site = self.sites.add(owner.origin, f"the global {quote('@', owner.name)}")
        return [owner, self._word(owner.value_type.size), site]

    def _pad(self, variable: Variable) -> None:
        assert variable.initializer is not None
        padding = Zero(self.types.array(PADDING, self.types.i8))
        variable.align = variable.align or variable.value_type.align
        variable.unpadded = variable.value_type
        padded = variable.value_type = self.types.struct([variable.value_type, padding.type])
        if isinstance(variable.initializer, Zero):
            variable.initializer = Zero(padded)
        else:
            variable.initializer = Aggregate(padded, [variable.initializer, padding])

    def _table(self, name: str, rows: list[list[Value]]) -> Variable:
        row_type = self.types.struct([self.types.ptr, self.types.word, self.types.ptr])
        table = Variable(self.types.ptr, name, self.types.array(len(rows), row_type))
        table.initializer = Aggregate(table.value_type, [Aggregate(row_type, row) for row in rows])
        table.constant = True
        return self._define(table)

    def _define(self, variable: Variable, align: int = 8) -> Variable:
        variable.linkage = "private"
        variable.align = align
        self._module.globals[variable.name] = variable
        return variable

    def _constructor(self, arguments: list[Value]) -> Function:
        function = new_function(self.types, "__rvcc_watch_globals", self.types.void, [])
        function.linkage = "internal"
        function.definition = body = Body([], [Block("entry", 0)], 0)
        code = Code(self.types, body)
        code.resume(body.blocks[0])
        code.call(self.interface.function("globals"), arguments)
        code.make("ret", self.types.void, [])
        code.finish([])
        self._module.globals[function.name] = function
        return function

    def _run_first(self, constructor: Function) -> None:
        types = self.types
        entry_type = types.struct([types.i32, types.ptr, types.ptr])
        entries: list[Value] = [
            Aggregate(entry_type, [Integer(types.i32, 0), constructor, self._null])
        ]
        earlier = self._module.globals.get(_CONSTRUCTORS)
        if isinstance(earlier, Variable) and isinstance(earlier.initializer, Aggregate):
            entries += earlier.initializer.elements
        table = Variable(types.ptr, _CONSTRUCTORS, types.array(len(entries), entry_type))
        table.linkage = "appending"
        table.initializer = Aggregate(table.value_type, entries)
        self._module.globals[_CONSTRUCTORS] = table


def base_of(pointer: Value) -> Value:
    """What a constant address is computed from."""
    while True:
        if isinstance(pointer, Alias):
            pointer = pointer.target
        elif isinstance(pointer, Expression) and pointer.statement.op in _ADDRESS_OPS:
            pointer = pointer.statement.operands[0]
        else:
            return pointer


def keeps_shadows(function: Function) -> bool:
    """Whether a call of it is sure to run instrumented code."""
    return (
        function.is_defined
        and function.linkage != "available_externally"
        and not function.attributes.flags & NAKED
    )


def _is_watched(variable: Variable) -> bool:
    """False if its address is not constant, or the linker may merge it with other data."""
    return (
        variable.is_defined
        and variable.linkage not in ("appending", "available_externally")
        and not (variable.thread_local or variable.section or variable.comdat)
    )
