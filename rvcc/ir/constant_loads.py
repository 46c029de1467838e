"""What a load from a constant global gives."""

from bisect import bisect_left

from rvcc.ir import ops
from rvcc.ir.module import Data, Pointer, Symbol
from rvcc.ir.nodes import Value, const, float_const
from rvcc.support.bits import sign_extend


def initial_value(load: Value) -> tuple[Value, int] | None:
    """A constant or a symbol, and an offset to add to it; None if the load must stay."""
    symbol = load.args[0]
    if not isinstance(symbol, Symbol) or symbol.may_be_replaced():
        return None
    data = symbol.data
    return None if data is None or not data.constant else read_data(data, load)


def read_data(data: Data, load: Value) -> tuple[Value, int] | None:
    op, start = load.op, load.imm
    end = start + op.size
    if start < 0 or end > data.size:
        return None
    before = bisect_left(data.pointers, end, key=_pointer_start)
    if before and (pointer := data.pointers[before - 1]).offset + pointer.size > start:
        whole = op is ops.LOAD64 and pointer.offset == start and pointer.size == 8
        return (pointer.target, pointer.addend) if whole and pointer.base is None else None
    content = bytearray(op.size)
    for index in range(bisect_left(data.runs, end, key=_run_start) - 1, -1, -1):
        offset, run = data.runs[index]
        low, high = max(offset, start), min(offset + len(run), end)
        if offset + len(run) <= start:
            break
        content[low - start : high - start] = run[low - offset : high - offset]
    bits = int.from_bytes(content, "little")
    if load.type != ops.INT:
        return float_const(load.type, bits), 0
    return const(sign_extend(bits, 8 * op.size) if op in ops.SIGN_EXTENSION else bits), 0


def _pointer_start(pointer: Pointer) -> int:
    return pointer.offset


def _run_start(run: tuple[int, bytes]) -> int:
    return run[0]
