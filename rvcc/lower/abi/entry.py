"""The callee's side of a call: parameters and `ret`."""

from rvcc.ir import module as ir
from rvcc.ir import nodes
from rvcc.ir.alignment import alignment_flag
from rvcc.ir.nodes import STATIC_CHAIN, ZERO
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.attributes import (
    BYVAL,
    CONVENTION,
    NEST,
    NO_ATTRIBUTES,
    NOALIAS,
    TAIL_CALLS,
    Attributes,
)
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import FLOAT, VOID
from rvcc.lower.abi import classify, conventions
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types.legal_types import Parts, is_word, narrow_to_range, part_count


def enter(cx: Context, source: syntax.Function, parameters: list[syntax.Parameter]) -> None:
    """Receive a function's parameters, and record how it returns."""
    build, function = cx.build, cx.function
    cx.parameters = parameters
    cx.result_type = source.value_type.element
    cx.result_flags = source.attributes.result.flags
    function.variadic = source.value_type.variadic
    function.results = classify.result_kinds(cx.target, cx.result_type)
    if source.name == "main" and cx.result_type.kind == VOID:
        function.results = [INT]  # Its status is 0.
    locations = classify.Assigner(cx.target)
    if classify.returns_in_memory(cx.target, cx.result_type):
        cx.result_address = build.param(INT, locations.take(INT))
    # The C library calls back into internal functions too. It extends every integer, but for one
    # that shares a struct with a float. What other code leaves in the upper bits is unknown.
    from_us = (
        cx.symbols.is_whole_program
        and function.symbol.linkage == ir.INTERNAL
        and not any(parameter.type.kind == FLOAT for parameter in parameters)
    )
    for parameter in parameters:
        type = parameter.type
        declared = attributes_at(source, parameter.index)
        if is_word(cx.target, type):
            place = STATIC_CHAIN if declared.flags & NEST else locations.take(INT)
            carriers = [build.param(INT, place)]
        else:
            carriers = _take_parameter(cx, parameter, locations)
        cx.define(parameter, classify.receive(build, type, carriers, declared.flags, from_us))
        if declared.flags & (NOALIAS | BYVAL) and is_word(cx.target, type):
            carriers[0].flags |= nodes.NOALIAS
        if declared.align and is_word(cx.target, type):
            carriers[0].flags |= alignment_flag(declared.align)
        is_bounded = parameter.index in cx.never_poison and cx.parts(parameter) == carriers
        if declared.range is not None and is_bounded:
            narrow_to_range(cx.target, carriers[0], type, declared.range)
    if cx.attribute_flags & CONVENTION:
        _follow_convention(cx, source, locations)
    cx.stack_bytes = locations.stack


def _take_parameter(
    cx: Context, parameter: syntax.Parameter, locations: classify.Assigner
) -> Parts:
    build, type = cx.build, parameter.type
    if classify.is_spread(cx.target, type) and not cx.attribute_flags & TAIL_CALLS:
        row = cx.spread[parameter.index] = build.param(INT, locations.take(INT))
        return memory.load_limbs(build, row, 0, cx.target.word * part_count(cx.target, type))
    carriers = [build.param(kind, place) for kind, place in locations.take_all(type)]
    if classify.has_excess_bits(cx.target, type):
        return memory.load(cx, type, carriers[0])
    return carriers


def _follow_convention(cx: Context, source: syntax.Function, locations: classify.Assigner) -> None:
    if cx.function.symbol.linkage != ir.INTERNAL:
        conventions.refuse_unlike_llvm(source, cx.target, source.origin)
    if cx.attribute_flags & TAIL_CALLS and not cx.function.variadic:
        place = conventions.fill_tail_area(locations, cx.symbols.tail_area, source.origin)
        if place is not None:
            cx.build.param(INT, place)


def leave(cx: Context, statement: Statement) -> None:
    build, kinds = cx.build, cx.function.results
    if not statement.operands:
        build.ret([ZERO] if kinds else [])
    elif cx.result_address is not None:
        result = cx.operand(statement.operands[0])
        memory.store(cx, result, cx.result_address, 0, 0, result.type.align)
        build.ret([])
    else:
        build.ret(
            classify.send(build, cx.operand(statement.operands[0]), kinds, cx.result_flags).copy()
        )


def attributes_at(function: syntax.Function | None, position: int) -> Attributes:
    if function is None or position >= len(function.attributes.parameters):
        return NO_ATTRIBUTES
    return function.attributes.parameters[position]
