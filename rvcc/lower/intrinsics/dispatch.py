"""The intrinsics that act on memory, the stack or nothing at all; the others are passed on."""

from typing import Final

from rvcc.ir import module as ir
from rvcc.ir import nodes, ops
from rvcc.ir.nodes import ONE, ZERO
from rvcc.ir.ops import INT, VOID
from rvcc.llvm.model import datalayout, syntax, types
from rvcc.llvm.model.intrinsics import SIGNATURES
from rvcc.llvm.model.syntax import Statement
from rvcc.lower import constants
from rvcc.lower.abi import varargs
from rvcc.lower.context import Context
from rvcc.lower.libcalls.builtins import place_of
from rvcc.lower.ops import exceptions, memory
from rvcc.lower.types import words
from rvcc.lower.types.integer_constants import integer_constant
from rvcc.lower.types.legal_types import Parts

_IGNORED: Final = frozenset([
    "lifetime.start", "lifetime.end", "invariant.end", "assume", "prefetch", "va_end", "donothing",
    "var.annotation", "codeview.annotation", "fake.use", "pseudoprobe",
    "experimental.noalias.scope.decl", "instrprof.increment",
])  # fmt: skip

_IDENTITIES: Final = frozenset([
    "expect", "expect.with.probability", "threadlocal.address",
    "launder.invariant.group", "strip.invariant.group",
])  # fmt: skip

_TRAPS: Final = ("trap", "debugtrap", "ubsantrap")

# Other processors' barriers, as `ops.FENCE` has them. A hint to a spinning core needs no code.
# Nor does `llvm.sideeffect`, which is there to keep an endless loop.
_FENCES: Final = {
    "sideeffect": 0,
    **dict.fromkeys(["riscv.pause", "x86.sse2.pause", "aarch64.hint", "aarch64.isb"], 0),
    **dict.fromkeys(["x86.sse2.mfence", "x86.sse2.lfence", "x86.sse.sfence"], 0x33),
    **dict.fromkeys(["aarch64.dmb", "aarch64.dsb"], 0x33),
}


def lower_intrinsic(cx: Context, statement: Statement, callee: syntax.Function) -> None:
    name = callee.intrinsic
    if name in _IGNORED and statement.type.kind == types.VOID:
        return
    if name in _TRAPS:
        _trap(cx, name, statement)
        return
    parts = _lower(cx, name, statement) if name in SIGNATURES else None
    if parts is None and name in SIGNATURES:
        from rvcc.lower.ops.general import lower_computation

        parts = lower_computation(cx, name, statement)
    if parts is None:
        from rvcc.lower.intrinsics.rare import lower_rare

        parts = lower_rare(cx, name, statement)
    if parts is None:
        advice = "" if cx.host == datalayout.RISCV else datalayout.REGENERATE
        raise cx.refuse(f"the intrinsic `@{callee.name}` is not supported", advice)
    cx.define(statement, parts)


def _trap(cx: Context, name: str, statement: Statement) -> None:
    """After `llvm.debugtrap` the program may go on."""
    build = cx.build
    if handler := statement.call.values.get('"trap-func-name"'):
        cx.call_library(handler, [cx.value(each) for each in statement.operands[1:]], [], ir.COLD)
    elif name == "debugtrap":
        build.append(nodes.Assembly("ebreak", []))
    if name != "debugtrap":
        build.trap()
        build.block = build.new_block()


def _lower(cx: Context, name: str, call: Statement) -> Parts | None:
    build, type, args = cx.build, call.type, call.operands[1:]
    if name in _IDENTITIES:
        return cx.parts(args[0])
    if name in _FENCES:
        build.effect(ops.FENCE, VOID, [], _FENCES[name])
        return []
    match name:
        case "memcpy" | "memcpy.inline" | "memmove":
            target, source, size = place_of(cx, call, 0), place_of(cx, call, 1), cx.word(args[2])
            if name == "memcpy.inline":
                memory.copy_inline(cx, target, source, size, _volatility(args[3]))
            else:
                memory.copy(cx, target, source, size, name == "memmove", _volatility(args[3]))
        case "memset" | "memset.inline":
            target, size = place_of(cx, call, 0), cx.word(args[2])
            byte = words.resize(
                build, cx.word(args[1]), min(args[1].type.bits, cx.target.xlen), 8, False
            )
            fill = memory.fill if name == "memset" else memory.fill_inline
            fill(cx, target, byte, size, _volatility(args[3]))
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
        case "is.constant":
            is_number = isinstance(args[0], (syntax.Integer, syntax.Real, syntax.Zero))
            return [ONE if is_number else ZERO]
        case "eh.typeid.for":
            return integer_constant(cx, type.bits, exceptions.selector_of(cx, args[0]))
        case "load.relative":
            base = cx.value(args[0])
            entry = build.binary(ops.PTRADD, base, cx.signed_word(args[1]))
            return [build.binary(ops.ADD, base, build.load(ops.LOAD32S, entry))]
        case "clear_cache":
            cx.call_library("__riscv_flush_icache", [*map(cx.value, args), ZERO], [INT], 0)
        case _:
            return None
    return []


def _volatility(flag: syntax.Value) -> int:
    return 0 if constants.is_blank(flag) else nodes.VOLATILE
