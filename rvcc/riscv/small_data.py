"""Small data: choose what lies in the *window* that gp reaches (LLVM: .sdata, global-merge).

A variable there is loaded in one instruction, and an array is indexed without its address. The
room that is left holds the wide numbers and the addresses that would otherwise take two.

Legal because: only internal data without a section of their own are placed, and the literals are
never written. There is a window only if our linker lays out the program and our runtime sets gp.
"""

from typing import Final

from rvcc.analysis.frequency import estimate_frequencies
from rvcc.elf.model import ANONYMOUS
from rvcc.ir import ops
from rvcc.ir.module import INTERNAL, Data, Function, Symbol
from rvcc.ir.nodes import MASK64, Call, Value
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.materialise import is_one_step, low_part
from rvcc.riscv.mir.machine import Literal
from rvcc.riscv.registers import register_file
from rvcc.target.target import REACH, Target

_LAST_ROOM: Final = 256  # How much of the last array stays in reach at least.
_TABLE_ROOM: Final = 1280  # What constant data may take from the literals.
_LARGEST_FILLED: Final = 1 << 20  # The window is held whole, unless its last array is all zeros.
_HOTTEST_CALLER: Final = 1e6


def fill_window(callees_first: list[Function], context: CodegenContext, target: Target) -> None:
    counts = _UseCounts()
    for function in reversed(callees_first):
        counts.count(function)
    offsets = context.window.offsets
    variables: list[tuple[Symbol, Data]] = []
    tables: list[tuple[Symbol, Data]] = []
    for symbol in counts.symbols:
        data = symbol.data
        is_movable = symbol.linkage == INTERNAL and not (symbol.section or symbol.thread_local)
        if data is None or not is_movable or data.align > _LAST_ROOM:
            continue
        if data.size <= _LARGEST_FILLED or not (data.runs or data.pointers):
            (tables if data.constant else variables).append((symbol, data))
    _place_variables(counts.by_uses_per_byte(variables), counts, offsets)
    bottom = _place_tables(counts.by_uses_per_byte(tables), offsets)
    size = register_file(target).widest
    _place_literals(counts, bottom & -size, size, context)


class _UseCounts:
    """How often each symbol, and each number or address, is likely to be used in a run."""

    __slots__ = ("literals", "runs", "symbols")

    def __init__(self) -> None:
        self.runs: dict[Symbol, float] = {}
        self.symbols: dict[Symbol, float] = {}
        self.literals: dict[tuple[str, int], float] = {}

    def count(self, function: Function) -> None:
        estimate_frequencies(function)
        runs = min(self.runs.get(function.symbol, 1.0), _HOTTEST_CALLER)
        for block in function.blocks:
            for value in block.values():
                self._count_operands(value, runs * block.frequency)

    def _count_operands(self, value: Value, frequency: float) -> None:
        for index, arg in enumerate(value.args):
            if arg.id >= 0:
                continue
            if isinstance(arg, Symbol):
                if index == 0 and isinstance(value, Call):
                    self.runs[arg] = self.runs.get(arg, 0.0) + frequency
                elif not arg.thread_local:
                    self.symbols[arg] = self.symbols.get(arg, 0.0) + frequency
                    self._count_literal(arg.name, 0 if index else _offset_in(value), frequency)
            elif (arg.op is ops.CONST and not is_one_step(arg.imm)) or (
                arg.op is ops.FCONST and arg.imm
            ):
                self._count_literal("", arg.imm & MASK64, frequency)

    def _count_literal(self, name: str, number: int, frequency: float) -> None:
        self.literals[name, number] = self.literals.get((name, number), 0.0) + frequency

    def by_uses_per_byte(self, objects: list[tuple[Symbol, Data]]) -> list[tuple[Symbol, Data]]:
        return sorted(objects, key=lambda each: -self.symbols[each[0]] / max(each[1].size, 1))


def _offset_in(user: Value) -> int:
    """What selection adds to the address of the symbol that is the user's first operand."""
    if user.op is ops.PTRADD and user.args[1].op is ops.CONST:
        return user.args[1].imm
    return user.imm - low_part(user.imm) if user.op.traits & (ops.LOADS | ops.STORES) else 0


def _place_variables(
    variables: list[tuple[Symbol, Data]], counts: _UseCounts, offsets: dict[str, int]
) -> None:
    top = 0
    last: tuple[Symbol, Data] | None = None
    for symbol, data in variables:
        start = top + data.align - 1 & -data.align
        if start + data.size <= REACH - _LAST_ROOM:
            offsets[symbol.name] = start
            top = start + max(data.size, 1)
        elif last is None or counts.symbols[symbol] > counts.symbols[last[0]]:
            last = symbol, data
    if last is not None:
        offsets[last[0].name] = top + last[1].align - 1 & -last[1].align


def _place_tables(tables: list[tuple[Symbol, Data]], offsets: dict[str, int]) -> int:
    bottom = 0
    for symbol, data in tables:
        start = bottom - max(data.size, 1) & -data.align
        if start >= -_TABLE_ROOM:
            offsets[symbol.name] = bottom = start
    return bottom


def _place_literals(counts: _UseCounts, bottom: int, size: int, context: CodegenContext) -> None:
    window = context.window
    for name, number in sorted(counts.literals, key=lambda each: -counts.literals[each]):
        if bottom == -REACH:
            break
        if name not in window.offsets or not -REACH <= window.offsets[name] + number < REACH:
            bottom -= size
            label = context.pooled[name, number] = f"{ANONYMOUS}window{len(window.literals)}"
            window.offsets[label] = bottom
            window.literals.append(Literal(label, number, name))
