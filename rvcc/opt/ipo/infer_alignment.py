"""Find the unaligned accesses that are aligned after all (LLVM: infer-alignment, attributor).

A function that reads its argument with `memcpy`, or through a packed struct, is often given only
aligned addresses. The parameter is flagged too, for the passes that see one function at a time.

Legal because: a parameter takes only what all its arguments have in common, and only if every call
of its function is a direct one in this module. Alignment never decides a result.
Needs: `analysis.effects`. Changes: flags. Cost: linear.
"""

from rvcc.analysis.alignment import find_alignments
from rvcc.analysis.call_graph import callee_of, calls_in
from rvcc.ir import ops
from rvcc.ir.alignment import access_flag, alignment_flag, at_offset, flagged_alignment
from rvcc.ir.module import Function, Module, Symbol
from rvcc.ir.nodes import ALIGNMENT, BUILTIN, Value


def infer_alignment(module: Module) -> list[Function]:
    """Returns the functions that changed."""
    accesses: dict[Value, Function] = {}
    wanted: list[Value] = []
    for function in module.functions():
        for block in function.blocks:
            for value in block.body:
                if value.flags & BUILTIN:
                    wanted += value.args[1:3]
                elif value.flags & ALIGNMENT and value.op.traits & (ops.LOADS | ops.STORES):
                    accesses[value] = function
                    wanted.append(value.args[0])
    if not wanted:
        return []
    known = find_alignments(wanted, _arguments(module))
    changed: dict[Function, None] = {}
    for access, function in accesses.items():
        align = at_offset(known[access.args[0]], access.imm)
        if align > flagged_alignment(access):
            access.flags = access.flags & ~ALIGNMENT | access_flag(access.op, align)
            changed[function] = None
    for function in module.functions():
        for param in function.params:
            if known.get(param, 1) > max(flagged_alignment(param), 1):
                param.flags = param.flags & ~ALIGNMENT | alignment_flag(known[param])
                changed[function] = None
    return list(changed)


def _arguments(module: Module) -> dict[Value, list[Value]]:
    """What is passed to each parameter of the functions whose every call is known."""
    passed: dict[Value, list[Value]] = {}
    unknown: list[Function] = []
    for function in module.functions():
        for call in calls_in(function):
            target = call.args[0]
            if isinstance(target, Symbol) and target.function is not None:
                if target.escapes or callee_of(call) is None:
                    unknown.append(target.function)
                else:
                    for param, arg in zip(target.function.params, call.args[1:], strict=True):
                        passed.setdefault(param, []).append(arg)
    for function in dict.fromkeys(unknown):
        for param in function.params:
            passed.pop(param, None)
    return passed
