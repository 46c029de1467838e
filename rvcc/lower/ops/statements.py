"""A handler for each statement but phis and terminators.

Each takes the common case itself, of words, floats and doubles, and leaves the rest to `general`.
"""

from collections.abc import Callable
from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.alignment import load_at, preferred_alignment, store_at
from rvcc.ir.copies import Place
from rvcc.ir.nodes import ONE, Value, const
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.input_limits import MAX_OBJECT_SIZE
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import POINTER, VECTOR, Type
from rvcc.lower import constants
from rvcc.lower.abi import varargs
from rvcc.lower.abi.calls import CallSite
from rvcc.lower.branch_weights import chance_of
from rvcc.lower.context import Context
from rvcc.lower.intrinsics.dispatch import lower_intrinsic
from rvcc.lower.libcalls.builtins import lower_builtin
from rvcc.lower.ops import memory
from rvcc.lower.ops.addresses import element_address, scale
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import (
    is_boxed,
    is_native_float,
    is_scalar,
    is_word,
    kind_of,
    narrow_to_range,
)


def _general(cx: Context, statement: Statement) -> None:
    from rvcc.lower.ops.general import lower_statement

    cx.define(statement, lower_statement(cx, statement))


def _atomic(cx: Context, statement: Statement) -> None:
    from rvcc.lower.ops.atomics import lower_atomic

    cx.define(statement, lower_atomic(cx, statement))


def _integer_binary(cx: Context, statement: Statement) -> None:
    type = statement.type
    if is_word(cx.target, type):
        x, y = cx.value(statement.operands[0]), cx.value(statement.operands[1])
        op, y = words.cheapest_form(statement.op, type.bits, y, statement.flags)
        cx.values[statement.index] = words.binary(
            cx.build, op, type.bits, x, y, cx.trusted_flags(statement)
        )
    else:
        _general(cx, statement)


def _float_binary(cx: Context, statement: Statement) -> None:
    if is_native_float(cx.target, statement.type):
        x, y = cx.value(statement.operands[0]), cx.value(statement.operands[1])
        cx.values[statement.index] = floats.binary(cx.build, statement.op, x, y, statement.flags)
    else:
        _general(cx, statement)


def _negate(cx: Context, statement: Statement) -> None:
    if is_native_float(cx.target, statement.type):
        cx.values[statement.index] = cx.build.unary(ops.FNEG, cx.value(statement.operands[0]))
    else:
        _general(cx, statement)


def _compare(cx: Context, statement: Statement) -> None:
    x, y = statement.operands[0], statement.operands[1]
    if is_word(cx.target, x.type):
        result = words.compare(cx.build, statement.keyword, x.type.bits, cx.value(x), cx.value(y))
        cx.values[statement.index] = result
    elif is_native_float(cx.target, x.type):
        result = floats.compare(cx.build, statement.keyword, cx.value(x), cx.value(y))
        cx.values[statement.index] = result
    else:
        _general(cx, statement)


def _cast(cx: Context, statement: Statement) -> None:
    source, target = statement.operands[0].type, statement.type
    if not (is_word(cx.target, source) or is_native_float(cx.target, source)):
        return _general(cx, statement)
    if not (is_word(cx.target, target) or is_native_float(cx.target, target)):
        return _general(cx, statement)
    build, op, x = cx.build, statement.op, cx.value(statement.operands[0])
    if op == "bitcast":
        x = floats.reinterpret(build, kind_of(cx.target, target), x)
    elif is_word(cx.target, source) and is_word(cx.target, target):
        if not _changes_no_bit(cx, statement, cx.trusted_flags(statement)):
            x = words.resize(build, x, source.bits, target.bits, op == "sext")
    elif is_word(cx.target, source):
        x = floats.from_word(build, kind_of(cx.target, target), x, source.bits, op == "sitofp")
    elif is_word(cx.target, target):
        x = floats.to_word(build, x, target.bits, op == "fptosi")
    else:
        x = floats.to_kind(build, kind_of(cx.target, target), x)
    cx.values[statement.index] = x
    return None


def _changes_no_bit(cx: Context, cast: Statement, flags: int) -> bool:
    """Whether the operand is already held as the result must be."""
    source, target = cast.operands[0].type.bits, cast.type.bits
    if cast.flags & syntax.NNEG:
        # If it is negative after all, any whole register may stand for the poison.
        return target == cx.target.xlen
    if source == 64 and target == 32:
        return bool(flags & syntax.NSW)
    return bool(flags & syntax.NUW) and target != 32 and target != 1


def _freeze(cx: Context, statement: Statement) -> None:
    """`undef` is zero already, and no value is poison."""
    cx.define(statement, cx.parts(statement.operands[0]))


def _select(cx: Context, statement: Statement) -> None:
    condition, x, y = statement.operands
    if condition.type.kind == VECTOR:
        _general(cx, statement)
    elif is_word(cx.target, x.type) or is_native_float(cx.target, x.type):
        chosen = cx.build.select(
            cx.value(condition), cx.value(x), cx.value(y), chance_of(statement)
        )
        cx.values[statement.index] = chosen
    else:
        cx.define(statement, cx.choose(cx.value(condition), cx.parts(x), cx.parts(y)))


def _element_address(cx: Context, statement: Statement) -> None:
    operands = statement.operands
    if statement.type.kind == POINTER:
        pointer = cx.value(operands[0])
        indices = [cx.signed_word(operands[position]) for position in range(1, len(operands))]
        inbounds = cx.trusted_flags(statement) & syntax.INBOUNDS != 0
        cx.values[statement.index] = element_address(
            cx.build, statement, pointer, indices, inbounds
        )
    else:
        _general(cx, statement)


def _allocate(cx: Context, statement: Statement) -> None:
    if statement.index in cx.variables:
        return
    count = ONE
    if statement.operands:
        count = cx.word(statement.operands[0])
    size = scale(cx.build, count, statement.subject.size)
    if size.op is ops.CONST and 0 <= size.imm <= MAX_OBJECT_SIZE and cx.alloca_is_fixed(statement):
        align = max(statement.align, preferred_alignment(size.imm) if cx.optimise else 1)
        address: Value = cx.build.function.new_slot(max(size.imm, 1), align)
        address.origin = statement.origin
    else:
        address = cx.build.effect(ops.ALLOCATE, INT, [size], statement.align)
    cx.values[statement.index] = address


def _access_flags(statement: Statement) -> int:
    return nodes.VOLATILE if statement.flags & syntax.VOLATILE else 0


def _tag(cx: Context, statement: Statement) -> int:
    tag = statement.tbaa
    return 0 if tag is None or not cx.optimise else cx.symbols.alias_tag(tag)


def _load(cx: Context, statement: Statement) -> None:
    pointer, type = statement.operands[0], statement.type
    variables = cx.variables_at(pointer)
    if variables is not None:
        cx.values[statement.index] = low = cx.build.read(variables[0])
        if len(variables) > 1:
            cx.several[statement.index] = [low, cx.build.read(variables[1])]
    elif statement.ordering:
        _atomic(cx, statement)
    elif (op := memory.load_op(cx.target, type)) is not None:
        address, flags, tag = cx.value(pointer), _access_flags(statement), _tag(cx, statement)
        if statement.align >= op.size:
            value = cx.build.load(op, address, 0, flags, tag)
        else:
            value = load_at(cx.build, op, address, 0, statement.align, flags, tag)
        cx.values[statement.index] = value
        if statement.range is not None and statement.index in cx.never_poison:
            narrow_to_range(cx.target, value, type, statement.range)
    elif _is_doubleword(type):
        address, flags, tag = cx.value(pointer), _access_flags(statement), _tag(cx, statement)
        parts = memory.load_limbs(cx.build, address, 0, type.size, flags, statement.align, tag)
        cx.define(statement, parts)
    else:
        address, flags = cx.value(pointer), _access_flags(statement)
        cx.define(statement, memory.load(cx, type, address, 0, flags, statement.align))


def _store(cx: Context, statement: Statement) -> None:
    stored, pointer = statement.operands[0], statement.operands[1]
    variables = cx.variables_at(pointer)
    if variables is not None:
        if len(variables) == 1:
            cx.build.write(variables[0], cx.value(stored))
        else:
            for variable, part in zip(variables, cx.parts(stored), strict=True):
                cx.build.write(variable, part)
    elif statement.ordering:
        _atomic(cx, statement)
    elif (op := memory.store_op(cx.target, stored.type)) is not None:
        address, value = cx.value(pointer), cx.value(stored)
        flags, tag = _access_flags(statement), _tag(cx, statement)
        if statement.align >= op.size:
            cx.build.store(op, address, value, 0, flags, tag)
        else:
            store_at(cx.build, op, address, value, 0, statement.align, flags, tag)
    elif _is_doubleword(stored.type):
        address, parts, size = cx.value(pointer), cx.parts(stored), stored.type.size
        flags, tag = _access_flags(statement), _tag(cx, statement)
        memory.store_limbs(cx.build, address, 0, size, parts, flags, statement.align, tag)
    elif _starts_with_zeros(cx, statement):
        target = Place(cx.value(pointer), statement.align)
        memory.fill(cx, target, const(0), const(stored.type.store_size), _access_flags(statement))
        constants.store_over_zeros(cx, stored, target, 0)
    else:
        operand, flags = cx.operand(stored), _access_flags(statement)
        memory.store(cx, operand, cx.value(pointer), 0, flags, statement.align)


def _is_doubleword(type: Type) -> bool:
    """An i64 or a double that is a pair is common enough to keep its alias tag."""
    return is_scalar(type) and type.bits == 8 * type.size == 64


def _starts_with_zeros(cx: Context, store: Statement) -> bool:
    """Whether a large constant is written over zeros. A volatile store writes each byte once."""
    stored = store.operands[0]
    if not isinstance(stored, syntax.Constant) or not is_boxed(cx.target, stored.type):
        return False
    return not store.flags & syntax.VOLATILE or constants.is_blank(stored)


def is_real_call(statement: Statement) -> bool:
    callee = statement.operands[0]
    if isinstance(callee, syntax.Function):
        return not callee.intrinsic
    return not isinstance(callee, syntax.InlineAssembly)


def lower_call(cx: Context, statement: Statement) -> None:
    callee = statement.operands[0]
    if isinstance(callee, syntax.Function):
        if callee.intrinsic:
            lower_intrinsic(cx, statement, callee)
        elif not (cx.optimise and lower_builtin(cx, statement, callee)):
            CallSite(cx, statement).call()
    elif isinstance(callee, syntax.InlineAssembly):
        from rvcc.lower.ops.inline_assembly import lower_assembly

        cx.define(statement, lower_assembly(cx, statement, callee))
    else:
        CallSite(cx, statement).call()


CASTS: Final = (
    "trunc", "zext", "sext", "ptrtoint", "inttoptr", "bitcast",
    "fptrunc", "fpext", "sitofp", "uitofp", "fptosi", "fptoui",
)  # fmt: skip

HANDLERS: Final[dict[str, Callable[[Context, Statement], None]]] = {
    **dict.fromkeys(words.BINARY, _integer_binary),
    **dict.fromkeys(floats.BINARY, _float_binary),
    **dict.fromkeys(CASTS, _cast),
    **dict.fromkeys(["icmp", "fcmp"], _compare),
    **dict.fromkeys(["fence", "cmpxchg", "atomicrmw"], _atomic),
    **dict.fromkeys(["frem", "extractvalue", "insertvalue"], _general),
    **dict.fromkeys(["extractelement", "insertelement", "shufflevector"], _general),
    "fneg": _negate,
    "freeze": _freeze,
    "select": _select,
    "getelementptr": _element_address,
    "alloca": _allocate,
    "load": _load,
    "store": _store,
    "va_arg": varargs.take,
    "call": lower_call,
}
