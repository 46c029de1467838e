"""Intrinsics that few programs use. The parser does not check most: their forms vary too much."""

from typing import Final

from rvcc.ir import module as ir
from rvcc.ir import nodes, ops
from rvcc.ir.alignment import at_offset
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import INTEGER, POINTER, VECTOR, VOID
from rvcc.lower import constants
from rvcc.lower.context import Context
from rvcc.lower.intrinsics.real import convert_half
from rvcc.lower.intrinsics.vectorised import lower_vectorised
from rvcc.lower.ops import memory
from rvcc.lower.ops.addresses import scale
from rvcc.lower.types.integer_constants import integer_constant
from rvcc.lower.types.legal_types import Parts, is_word

_IDENTITIES: Final = ("ssa.copy", "annotation", "ptr.annotation", "arithmetic.fence")
_REPLACEABLE: Final = (ir.WEAK, ir.COMMON)


def lower_rare(cx: Context, name: str, call: syntax.Statement) -> Parts | None:
    """None if there is no such intrinsic, or if these operands do not fit it."""
    build, type, args = cx.build, call.type, call.operands[1:]
    if name in _IDENTITIES and args and args[0].type is type:
        return cx.parts(args[0])
    if name == "experimental.memset.pattern" and len(args) == 4 and type.kind == VOID:
        return _fill_with_pattern(cx, args[0], args[1], args[2], call.call.parameters[0].align)
    if any(each.kind == VECTOR for each in [type, *[arg.type for arg in args]]):
        return lower_vectorised(cx, name, type, [cx.operand(arg) for arg in args])
    if name.startswith("convert.") and len(args) == 1:
        return convert_half(cx, name, type, cx.operand(args[0]))
    if type.kind != INTEGER and type.kind != POINTER:
        return None
    match name:
        case "objectsize" if len(args) > 1 and is_word(cx.target, args[0].type):
            unknown = -1 if constants.is_blank(args[1]) else 0
            return integer_constant(cx, type.bits, _bytes_left(cx.value(args[0]), unknown))
        case "thread.pointer" if type.bits == cx.target.xlen:
            return [_read(cx, "mv $0, tp")]
        case "invariant.start" | "allow.runtime.check" | "allow.ubsan.check" if is_word(
            cx.target, type
        ):
            return [ONE]
        case "readcyclecounter" | "readsteadycounter" if type.bits == 64:
            return _read_counter(cx, "rdcycle" if name == "readcyclecounter" else "rdtime")
        case "get.rounding" | "flt.rounds" if type.bits == 32:
            if not cx.target.flen:
                return [ONE]  # Soft floating point rounds to nearest.
            # C numbers the rounding modes in another order: one hexadecimal digit for each of ours.
            digit = build.binary(ops.SHL, _read(cx, "frrm $0"), const(2))
            return [build.binary(ops.AND, build.binary(ops.SHR, const(0x42301), digit), const(7))]
    return None


def _bytes_left(address: Value, unknown: int) -> int:
    """From a constant place in a slot or a global to its end."""
    offset = 0
    while address.op is ops.PTRADD and address.args[1].op is ops.CONST:
        offset += address.args[1].imm
        address = address.args[0]
    if isinstance(address, nodes.Slot):
        size = address.size
    elif isinstance(address, ir.Symbol) and address.data and address.linkage not in _REPLACEABLE:
        size = address.data.size
    else:
        return unknown
    return size - offset if 0 <= offset <= size else 0


def _fill_with_pattern(
    cx: Context, pointer: syntax.Value, pattern: syntax.Value, times: syntax.Value, align: int
) -> Parts | None:
    if not (is_word(cx.target, pointer.type) and times.type.kind == INTEGER):
        return None
    start, value, count = cx.value(pointer), cx.operand(pattern), cx.word(times)

    def store(index: Value) -> None:
        step = scale(cx.build, index, pattern.type.size)
        address = cx.build.binary(ops.PTRADD, start, step)
        memory.store(cx, value, address, 0, 0, at_offset(align or 1, pattern.type.size))

    cx.when(cx.build.binary(ops.NE, count, ZERO), lambda: cx.repeat(count, store))
    return []


def _read_counter(cx: Context, instruction: str) -> Parts:
    if cx.target.xlen == 64:
        return [_read(cx, f"{instruction} $0")]
    halves: Parts = []

    def attempt() -> Value:
        """It fails if the low half carried into the high one meanwhile."""
        high, low, again = [_read(cx, f"{instruction}{half} $0") for half in ("h", "", "h")]
        halves.extend([low, high])
        return cx.build.binary(ops.EQ, high, again)

    cx.until(attempt)
    return halves


def _read(cx: Context, instruction: str) -> Value:
    assembly = nodes.Assembly(instruction, [])
    assembly.outputs, assembly.results = ["r"], [INT]
    return cx.build.results(cx.build.append(assembly), [INT])[0]
