"""What a load from a constant global gives."""

from bisect import bisect_left

from rvcc.ir import ops
from rvcc.ir.forwarding import carried
from rvcc.ir.module import Data, Pointer, Symbol
from rvcc.ir.nodes import Value, const, float_const
from rvcc.support.bits import sign_extend
from rvcc.target.target import Target


def initial_value(load: Value, target: Target) -> tuple[Value, int] | None:
    """A constant or a symbol, and an offset to add to it; None if the load must stay."""
    symbol = load.args[0]
    if not isinstance(symbol, Symbol) or symbol.may_be_replaced():
        return None
    data = symbol.data
    return None if data is None or not data.constant else read_data(data, load, target)


def read_data(data: Data, load: Value, target: Target) -> tuple[Value, int] | None:
    op, start = load.op, load.imm
    end = start + op.size
    if start < 0 or end > data.size:
        return None
    before = bisect_left(data.pointers, end, key=_pointer_start)
    if before and (pointer := data.pointers[before - 1]).offset + pointer.size > start:
        whole = is_word(load, target) and pointer.offset == start and pointer.size == op.size
        if not whole or pointer.base is not None:
            return None
        return pointer.target, target.wrap(pointer.addend)
    bits = int.from_bytes(_bytes_between(data, start, end), "little")
    if load.type != ops.INT:
        return float_const(load.type, bits), 0
    return const(sign_extend(bits, 8 * op.size) if op in ops.SIGN_EXTENSION else bits), 0


def is_word(access: Value, target: Target) -> bool:
    """Whether a load or store moves a whole integer register, as it must to move an address."""
    return access.op.size == target.word and carried(access).type == ops.INT


def split_address(address: Value) -> tuple[Value, int]:
    """A base and a constant offset."""
    if address.op is ops.PTRADD and address.args[1].op is ops.CONST:
        return address.args[0], address.args[1].imm
    return address, 0


def constant_bytes(address: Value, most: int) -> bytes:
    """The bytes at an address, for as far as they are known: up to a pointer, or the end."""
    symbol, start = split_address(address)
    if not isinstance(symbol, Symbol) or symbol.may_be_replaced():
        return b""
    data = symbol.data
    if data is None or not data.constant or start < 0:
        return b""
    end = min(start + most, data.size)
    index = bisect_left(data.pointers, start, key=_pointer_start)
    for pointer in data.pointers[max(index - 1, 0) : index + 1]:
        if pointer.offset + pointer.size > start:
            end = min(end, pointer.offset)
    return _bytes_between(data, start, end) if start < end else b""


def _bytes_between(data: Data, start: int, end: int) -> bytes:
    content = bytearray(end - start)
    for index in range(bisect_left(data.runs, end, key=_run_start) - 1, -1, -1):
        offset, run = data.runs[index]
        low, high = max(offset, start), min(offset + len(run), end)
        if offset + len(run) <= start:
            break
        content[low - start : high - start] = run[low - offset : high - offset]
    return bytes(content)


def _pointer_start(pointer: Pointer) -> int:
    return pointer.offset


def _run_start(run: tuple[int, bytes]) -> int:
    return run[0]
