"""Store-to-load forwarding: the value that a load gives after a store."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import Value, const
from rvcc.ir.ops import F32, F64, INT, Op

LOAD_FOR: Final = {
    ops.STORE8: ops.LOAD8U,
    ops.STORE16: ops.LOAD16U,
    ops.STORE32: ops.LOAD32S,
    ops.STORE64: ops.LOAD64,
    ops.STOREF32: ops.LOADF32,
    ops.STOREF64: ops.LOADF64,
}


def type_loaded(load: Op) -> int:
    return F64 if load is ops.LOADF64 else F32 if load is ops.LOADF32 else INT


def store_for(load: Value) -> Op:
    for store, form in LOAD_FOR.items():
        if store.size == load.op.size and type_loaded(form) == load.type:
            break
    return store


def carried(access: Value) -> Value:
    """What a store writes or a load gives."""
    return access.args[1] if access.op.traits & ops.STORES else access


def as_loaded(build: Builder, load: Op, value: Value) -> Value:
    """What `load` gives from memory that holds the low bytes of `value`."""
    kind = type_loaded(load)
    if kind != INT:
        if value.type == kind:
            return value
        return build.convert(ops.BITS_TO_FLOAT, kind, as_bits(build, value))
    bits = as_bits(build, value)
    if load in ops.SIGN_EXTENSION:
        return build.sign_extend(bits, load.size)
    return low_bytes(build, bits, load.size)


def as_bits(build: Builder, value: Value) -> Value:
    """The value must fit in a word, which a double on RV32 does not."""
    return value if value.type == INT else build.convert(ops.FLOAT_TO_BITS, INT, value)


def low_bytes(build: Builder, bits: Value, count: int) -> Value:
    if count == build.target.word:
        return bits
    return build.binary(ops.AND, bits, const((1 << 8 * count) - 1))


def bytes_from(build: Builder, value: Value, start: int) -> Value:
    """A value whose low bytes are those of `value` from `start` on."""
    return build.binary(ops.SAR, as_bits(build, value), const(8 * start)) if start else value
