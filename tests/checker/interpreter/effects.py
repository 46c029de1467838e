"""Holds what is claimed of a call and its callee against what one run of it did."""

from rvcc.analysis.alias import THROUGH_POINTERS
from rvcc.ir import module as ir
from rvcc.ir import ops
from rvcc.ir.nodes import MUST_TAIL, TAIL

from .endings import Exit, Unwind, ViolationError


def check_ending(call, callee, ending, was_observed):
    """`ending` is None for a return. `was_observed` is about output and volatile accesses."""
    traits = call.traits | callee.traits
    for trait, name, is_broken, deed in (
        (ir.NO_RETURN, "NO_RETURN", ending is None, "returns"),
        (ir.NO_UNWIND, "NO_UNWIND", isinstance(ending, Unwind), "unwinds"),
        (ir.WILL_RETURN, "WILL_RETURN", isinstance(ending, Exit), "ends the program"),
        (ir.NO_WRITE, "NO_WRITE", was_observed, "has an effect"),
    ):
        if is_broken and traits & trait:
            raise ViolationError(f"this is {name}, but {callee!r} {deed}", call)


def check_touch(frame, call, callee, touched, writing):
    """The callee has written an object that outlives it, or read what it had not written."""
    claim = _denial(frame, call, callee, touched, writing)
    if claim:
        verb = "writes" if writing else "reads"
        raise ViolationError(f"{claim}, but {callee!r} {verb} {touched}", call)


def _denial(frame, call, callee, touched, writing):
    """The claim by which the callee cannot have touched the object, if there is one."""
    traits = call.traits | callee.traits
    if traits & (ir.NO_WRITE if writing else ir.NO_READ):
        return f"this is {'NO_WRITE' if writing else 'NO_READ'}"
    if traits & ir.ARGUMENT_MEMORY:
        passed = [frame.memory.around(frame.registers[arg]) for arg in call.args[1:]]
        if touched not in passed:
            return "this is ARGUMENT_MEMORY"
    if touched in frame.objects:
        if call.flags & (TAIL | MUST_TAIL):
            return "this is a tail call"
        if touched.origin.op is ops.SLOT and not touched.origin.escapes:
            return "the slot does not escape"
    listed, symbol = callee.touched(writing), touched.symbol
    if listed is None or symbol in listed:
        return ""
    if THROUGH_POINTERS in listed and (symbol is None or symbol.escapes):
        return ""
    return f"its {'writes' if writing else 'reads'} are {sorted(each.name for each in listed)}"
