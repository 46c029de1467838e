"""The intrinsics that act on memory, the stack or nothing at all; the others are passed on."""

from typing import Final

from rvcc.ir import module as ir
from rvcc.ir import nodes, ops
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT, VOID
from rvcc.llvm import layout, syntax, types
from rvcc.llvm.intrinsics import SIGNATURES
from rvcc.llvm.syntax import Statement
from rvcc.lower import constants, exceptions, memory, varargs
from rvcc.lower.addresses import scale
from rvcc.lower.context import Context
from rvcc.lower.shapes import Parts, is_word

_IGNORED: Final = frozenset([
    "lifetime.start", "lifetime.end", "invariant.end", "assume", "prefetch", "va_end", "donothing",
    "sideeffect", "var.annotation", "codeview.annotation", "fake.use", "pseudoprobe",
    "experimental.noalias.scope.decl", "instrprof.increment",
])  # fmt: skip

_IDENTITIES: Final = frozenset([
    "expect", "expect.with.probability", "threadlocal.address", "ssa.copy", "annotation",
    "ptr.annotation", "launder.invariant.group", "strip.invariant.group", "arithmetic.fence",
])  # fmt: skip

_REPLACEABLE: Final = (ir.WEAK, ir.COMMON)


def lower_intrinsic(cx: Context, statement: Statement, callee: syntax.Function) -> None:
    name = callee.intrinsic
    if name in _IGNORED and statement.type.kind == types.VOID:
        return
    args = statement.operands[1:]
    if name not in SIGNATURES:
        parts = _lower_unchecked(cx, name, statement.type, args)
    elif (parts := _lower(cx, name, args)) is None:
        from rvcc.lower.general import lower_computation

        parts = lower_computation(cx, name, statement)
    if parts is None:
        advice = "" if cx.host == layout.RISCV else layout.REGENERATE
        raise cx.refuse(f"the intrinsic `@{callee.name}` is not supported", advice)
    cx.define(statement, parts)


def _lower(cx: Context, name: str, args: list[syntax.Value]) -> Parts | None:
    build = cx.build
    if name in _IDENTITIES:
        return cx.parts(args[0])
    match name:
        case "memcpy" | "memcpy.inline" | "memmove":
            target, source, size = cx.value(args[0]), cx.value(args[1]), cx.word(args[2])
            memory.copy(cx, target, source, size, name == "memmove", _volatility(args[3]))
        case "memset" | "memset.inline":
            target, byte, size = cx.value(args[0]), cx.value(args[1]), cx.word(args[2])
            memory.fill(cx, target, byte, size, _volatility(args[3]))
        case "va_start":
            varargs.start(cx, cx.value(args[0]))
        case "va_copy":
            varargs.copy(cx, cx.value(args[0]), cx.value(args[1]))
        case "stacksave":
            return [build.effect(ops.STACK_SAVE, INT, [])]
        case "stackrestore":
            build.effect(ops.STACK_RESTORE, VOID, [cx.value(args[0])])
        case "frameaddress" | "returnaddress":
            op = ops.FRAME_ADDRESS if name == "frameaddress" else ops.RETURN_ADDRESS
            return [build.effect(op, INT, []) if constants.is_blank(args[0]) else ZERO]
        case "trap" | "debugtrap" | "ubsantrap":
            build.trap()
            build.block = build.new_block()
        case "is.constant":
            return [
                ONE if isinstance(args[0], (syntax.Integer, syntax.Real, syntax.Zero)) else ZERO
            ]
        case "eh.typeid.for":
            return [const(exceptions.selector_of(cx, args[0]))]
        case "load.relative":
            base = cx.value(args[0])
            entry = build.binary(ops.PTRADD, base, cx.signed_word(args[1]))
            return [build.binary(ops.ADD, base, build.load(ops.LOAD32S, entry))]
        case "thread.pointer":
            return [_read(cx, "mv $0, tp")]
        case "clear_cache":
            cx.call_library("__riscv_flush_icache", [*map(cx.value, args), ZERO], [INT], 0)
        case _:
            return None
    return []


def _lower_unchecked(
    cx: Context, name: str, type: types.Type, args: list[syntax.Value]
) -> Parts | None:
    """Those whose calls the parser has not checked, since their forms vary between versions."""
    build = cx.build
    if name in _IDENTITIES and args and args[0].type is type:
        return cx.parts(args[0])
    if name == "experimental.memset.pattern" and len(args) == 4 and type.kind == types.VOID:
        return _fill_with_pattern(cx, args[0], args[1], args[2])
    if any(each.kind == types.VECTOR for each in [type, *[arg.type for arg in args]]):
        from rvcc.lower.intrinsics.vectorised import lower_vectorised

        return lower_vectorised(cx, name, type, [cx.operand(arg) for arg in args])
    if name.startswith("convert.") and len(args) == 1:
        from rvcc.lower.intrinsics.real import convert_half

        return convert_half(cx, name, type, cx.operand(args[0]))
    if not is_word(type):
        return None
    match name:
        case "objectsize" if len(args) > 1 and is_word(args[0].type):
            unknown = -1 if constants.is_blank(args[1]) else 0
            return constants.integer(cx, type.bits, _bytes_left(cx.value(args[0]), unknown))
        case "invariant.start" | "allow.runtime.check" | "allow.ubsan.check":
            return [ONE]
        case "readcyclecounter" | "readsteadycounter" if type.bits == 64:
            return [_read(cx, "rdcycle $0" if name == "readcyclecounter" else "rdtime $0")]
        case "get.rounding" | "flt.rounds" if type.bits == 32:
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
    cx: Context, pointer: syntax.Value, pattern: syntax.Value, times: syntax.Value
) -> Parts | None:
    if not (is_word(pointer.type) and is_word(times.type)):
        return None
    start, value, count = cx.value(pointer), cx.operand(pattern), cx.word(times)

    def store(index: Value) -> None:
        step = scale(cx.build, index, pattern.type.size)
        memory.store(cx, value, cx.build.binary(ops.PTRADD, start, step))

    cx.when(cx.build.binary(ops.NE, count, ZERO), lambda: cx.repeat(count, store))
    return []


def _volatility(flag: syntax.Value) -> int:
    return 0 if constants.is_blank(flag) else nodes.VOLATILE


def _read(cx: Context, instruction: str) -> Value:
    assembly = nodes.Assembly(instruction, [])
    assembly.outputs, assembly.results = ["r"], [INT]
    return cx.build.results(cx.build.append(assembly), [INT])[0]
