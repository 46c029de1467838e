"""Remove heap blocks and slots that nothing reads (LLVM: instcombine's removal of allocations).

Their stores go, and so do the calls that allocate, fill and free them.

Legal because: every use of the address is one of those and not volatile, or compares it with null
or with another address in the same object, so nothing can read the bytes. An allocation may always
be taken to have succeeded, and any address then gives those comparisons the same results.
Changes: bodies. Cost: linear.
"""

from typing import Final

from rvcc.analysis.alias import Aliases
from rvcc.analysis.call_graph import calls_in
from rvcc.ir import ops
from rvcc.ir.cfg import count_uses, resolve_all
from rvcc.ir.module import NO_CALLBACK, Function, Symbol
from rvcc.ir.nodes import MUST_TAIL, VOLATILE, ZERO, Call, Value, const

_ALLOCATORS: Final = ("malloc", "calloc")
# They change only what their first argument points into.
_WRITERS: Final = ("memset", "memcpy", "memmove", "strcpy", "free")
_SOME_ADDRESS: Final = const(1 << 30)


def remove_dead_objects(function: Function) -> bool:
    names = {_library_name(call) for call in calls_in(function)}
    if function.calls_setjmp or names.isdisjoint(_ALLOCATORS + _WRITERS):
        return False
    count_uses(function)
    aliases = Aliases(function)
    writers: dict[Value, list[Value]] = {}  # Of each object; an allocation counts as one.
    needed: set[Value] = set()
    for block in function.blocks:
        for user in block.values():
            if _is_allocation(user):
                writers.setdefault(user, []).extend([user, user.args[0]])
            for index, arg in enumerate(user.args):
                root = aliases.root(arg)
                if root.op is ops.SLOT or _is_allocation(root):
                    if _only_writes(user, index):
                        writers.setdefault(root, []).append(user)
                    elif not _is_harmless(user, index, root, aliases):
                        needed.add(root)
    dead = {value for root, values in writers.items() if root not in needed for value in values}
    if not dead:
        return False
    for block in function.blocks:
        for value in block.body:
            if value.op is ops.RESULT and value in dead:
                value.replacement = _SOME_ADDRESS
        block.body = [value for value in block.body if value not in dead]
    resolve_all(function)
    return True


def _library_name(value: Value) -> str:
    """Lowering gives NO_CALLBACK only to a call that is sure to be the C library's."""
    if not isinstance(value, Call) or value.op is not ops.CALL or value.flags & MUST_TAIL:
        return ""
    callee = value.args[0]
    return callee.name if isinstance(callee, Symbol) and value.traits & NO_CALLBACK else ""


def _is_allocation(value: Value) -> bool:
    if value.op is not ops.RESULT or value.type != ops.INT:
        return False
    return value.args[0].uses == 1 and _library_name(value.args[0]) in _ALLOCATORS


def _only_writes(user: Value, index: int) -> bool:
    """Whether all that it does is write where this operand points."""
    if user.flags & VOLATILE:
        return False
    if user.op.traits & ops.STORES:
        return index == 0
    return index == 1 and not user.uses and _library_name(user) in _WRITERS


def _is_harmless(user: Value, index: int, root: Value, aliases: Aliases) -> bool:
    op = user.op
    if op is ops.PTRADD:
        return index == 0
    if op is ops.PHI or op is ops.SELECT:
        return aliases.root(user) is root
    if op in ops.INVERSE:
        other = user.args[1 - index]
        return other is ZERO or aliases.root(other) is root
    return op is ops.BRANCH
