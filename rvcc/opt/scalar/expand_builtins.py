"""Expand or fold calls of `memcpy`, `strlen` and their kin (LLVM: SimplifyLibCalls).

Lowering expands the copies and fills that are short as they are written. This takes those whose
size or alignment is known only after inlining or propagation, and the functions of constant text.

Legal because: a call is BUILTIN only if it surely reaches the C library's function, and is not
volatile. The accesses touch the bytes that the call would, in its place, and a `memmove` loads all
before it stores any. Text is read only from constants that cannot be replaced, and within them.
Changes: bodies. Cost: linear, since `tuning.folded_text` bounds the text that is read.
"""

from typing import Final

from rvcc.analysis.alignment import find_alignments
from rvcc.ir import ops
from rvcc.ir.alignment import flagged_alignment
from rvcc.ir.builder import Builder
from rvcc.ir.constant_loads import constant_bytes
from rvcc.ir.copies import Place, expand_copy, expand_fill
from rvcc.ir.forwarding import low_bytes
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import BUILTIN, ZERO, Call, Value, const, resolve_args

WRITERS: Final = ("memcpy", "memmove", "memset")


def expand_builtins(function: Function) -> bool:
    calls = [value for block in function.blocks for value in block.body if value.flags & BUILTIN]
    if not calls:
        return False
    renamed = [call for call in calls if _copy_text_as_bytes(call, function)]
    sized = [call for call in calls if call.args[-1].op is ops.CONST]
    known = find_alignments([pointer for call in sized for pointer in call.args[1:3]])
    build = Builder(function)
    results: dict[Value, Value] = {}
    for block in dict.fromkeys([call.block for call in calls]):
        for value in build.take_body(block):
            build.origin = value.origin
            if value.flags & BUILTIN and (result := _expand(build, value, known)) is not None:
                results[value] = result
            elif value.op is ops.RESULT and value.args[0] in results:
                value.replacement = results[value.args[0]]
            else:
                block.body.append(value)
    if results:
        build.finish()
    return bool(renamed or results)


def builtin_name(call: Value) -> str:
    """The library function that a value calls, if it is BUILTIN; or else nothing."""
    callee = call.args[0] if call.flags & BUILTIN else None
    return callee.name if isinstance(callee, Symbol) else ""


def _expand(build: Builder, call: Value, known: dict[Value, int]) -> Value | None:
    """Do the call's work and give its result, or else add nothing and give None."""
    resolve_args(call)
    name, args = builtin_name(call), call.args[1:]
    limit = build.function.tuning.folded_text
    if name == "strlen":
        length = constant_bytes(args[0], limit).find(0)
        return None if length < 0 else const(length)
    if name == "strcpy":
        return None
    if name == "strcmp":
        return _compare(args, limit, True, False)
    if args[2].op is not ops.CONST or args[2].imm < 0:
        return None
    if name in WRITERS:
        return args[0] if _write(build, call, name, known) else None
    if args[2].imm == 1:
        x, y = build.load(ops.LOAD8U, args[0]), build.load(ops.LOAD8U, args[1])
        return build.binary(ops.SUB, x, y)
    return _compare(args, min(args[2].imm, limit), name == "strncmp", args[2].imm <= limit)


def _write(build: Builder, call: Value, name: str, known: dict[Value, int]) -> bool:
    _, first, second, size = call.args
    promised = flagged_alignment(call)
    target = Place(first, max(promised, known.get(first, 1)))
    if name == "memset":
        return expand_fill(build, target, low_bytes(build, second, 1), size)
    source = Place(second, max(promised, known.get(second, 1)))
    return expand_copy(build, target, source, size, name == "memmove")


def _copy_text_as_bytes(call: Value, function: Function) -> bool:
    """Make a `strcpy` of constant text a `memcpy`."""
    memcpy = function.helpers.get("memcpy")
    if builtin_name(call) != "strcpy" or memcpy is None or not isinstance(call, Call):
        return False
    _, target, text = call.args
    length = constant_bytes(text, function.tuning.folded_text).find(0)
    if length >= 0:
        call.args, call.locations = [memcpy, target, text, const(length + 1)], [0, 1, 2]
    return length >= 0


def _compare(args: list[Value], count: int, is_text: bool, is_all: bool) -> Value | None:
    """The difference of the first two bytes that differ. `is_all`: no more than `count` matter."""
    first, second = constant_bytes(args[0], count), constant_bytes(args[1], count)
    for x, y in zip(first, second, strict=False):
        if x != y or (is_text and not x):
            return const(x - y)
    return ZERO if is_all and len(first) == len(second) == count else None
