"""Calls of the C library's simplest functions, expanded inline when optimising."""

from typing import Final

from rvcc.ir.copies import Place
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import POINTER, VOID
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import words
from rvcc.lower.types.legal_types import is_word

# The intrinsic that does the same, and the type that the function takes and gives.
_UNARY: Final = {
    "abs": ("abs", "i32"), "labs": ("abs", "long"), "llabs": ("abs", "i64"),
    **{name: (name, "double") for name in ("fabs", "floor", "ceil", "trunc", "sqrt")},
    **{f"{name}f": (name, "float") for name in ("fabs", "floor", "ceil", "trunc", "sqrt")},
}  # fmt: skip
_ON_MEMORY: Final = ("memcpy", "memmove", "memset")


def lower_builtin(cx: Context, call: syntax.Statement, callee: syntax.Function) -> bool:
    """Says whether it has lowered the call."""
    name = callee.name
    if name not in _UNARY and name not in _ON_MEMORY:
        return False
    if call.flags & syntax.MUSTTAIL or not cx.is_library_call(call, callee):
        return False
    return _unary(cx, call, *_UNARY[name]) if name in _UNARY else _on_memory(cx, call, name)


def _unary(cx: Context, call: syntax.Statement, intrinsic: str, type: str) -> bool:
    arguments, type = call.operands[1:], type.replace("long", f"i{cx.target.xlen}")
    if [call.type.text, *[each.type.text for each in arguments]] != [type, type]:
        return False
    if intrinsic == "sqrt" and not cx.symbols.ignores_errno():
        return False
    from rvcc.lower.types.scalars import compute

    cx.define(call, compute(cx, intrinsic, call.type, [cx.operand(arguments[0])]))
    return True


def _on_memory(cx: Context, call: syntax.Statement, name: str) -> bool:
    """Only of a constant size. For any other, `expand-builtins` may yet do the same."""
    arguments = call.operands[1:]
    if len(arguments) != 3 or not all(is_word(cx.target, each.type) for each in arguments):
        return False
    if not isinstance(arguments[2], syntax.Integer) or call.type.kind not in (VOID, POINTER):
        return False
    target, size = place_of(cx, call, 0), cx.value(arguments[2])
    if name == "memset":
        memory.fill(cx, target, words.mask(cx.build, 8, cx.value(arguments[1])), size)
    else:
        memory.copy(cx, target, place_of(cx, call, 1), size, name == "memmove")
    cx.define(call, [target.address])
    return True


def place_of(cx: Context, call: syntax.Statement, position: int) -> Place:
    """A pointer argument, with what its `align` attribute promises."""
    return Place(cx.value(call.operands[position + 1]), call.call.parameters[position].align)
