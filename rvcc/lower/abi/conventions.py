"""The calling conventions other than C's. All of them put arguments where the psABI does.

Under `tailcc` and the like a call in tail position is always a jump, even if the callee has more
arguments on the stack than the caller was given. So every call under them makes room for the same
number of bytes, the *tail area*, by passing one more argument at its end. In a whole program the
area is the most that any such function needs, which is usually nothing.
"""

from typing import Final

from rvcc.diagnostics.errors import LocatedError
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.attributes import MORE_REGISTERS, OTHER_REGISTERS, SAVES_MORE, TAIL_CALLS
from rvcc.llvm.model.types import Type
from rvcc.lower.abi import classify
from rvcc.lower.types.legal_types import kinds_of
from rvcc.target.target import Target

_SHARED_TAIL_AREA: Final = 256  # Bytes, for separately compiled objects.
_MAX_JUMPS_TO_RETURN: Final = 4


def tail_area_for(source: syntax.Module, target: Target, is_whole_program: bool) -> int:
    if not is_whole_program:
        return _SHARED_TAIL_AREA
    types = [each.value_type for each in source.functions if each.attributes.flags & TAIL_CALLS]
    return max([0, *[_place(type, target).stack for type in types]])


def _place(signature: Type, target: Target) -> classify.Assigner:
    places = classify.Assigner(target)
    if classify.returns_in_memory(target, signature.element):
        places.take(INT)
    for type in signature.fields:
        places.take_all(type)
    return places


def fill_tail_area(places: classify.Assigner, area: int, origin: int) -> int | None:
    """Where one more argument must go to make `places` as large as the area, if any must."""
    if places.stack > area:
        message = f"the arguments of a tail-callable function must fit in {area} bytes of stack"
        raise LocatedError(origin, message, "give all the files to one rvcc command, as IR")
    if places.stack == area:
        return None
    places.stack = area
    return FIRST_STACK + area - places.target.word


def is_in_tail_position(call: syntax.Statement, block: syntax.Block) -> bool:
    """Whether only jumps, and phis that pass on its result, lie between it and a `ret`."""
    if block.statements[-2] is not call:
        return False
    results: list[syntax.Value] = [call]
    for _ in range(_MAX_JUMPS_TO_RETURN):
        last = block.statements[-1]
        if last.op != "br" or last.operands:
            return last.op == "ret" and all(each in results for each in last.operands)
        phis = last.blocks[0].statements[:-1]
        if phis and phis[-1].op != "phi":
            return False
        results += [phi for phi in phis if phi.operands[phi.blocks.index(block)] in results]
        block = last.blocks[0]
    return False


def refuse_unlike_llvm(function: syntax.Function, target: Target, origin: int) -> None:
    """Refuse a function shared with other objects if LLVM's convention for it differs."""
    flags = function.attributes.flags
    if flags & OTHER_REGISTERS:
        problem = "takes its arguments in registers of its own"
    elif flags & SAVES_MORE and function.is_defined:
        problem = "must save its caller's temporary registers"
    elif flags & MORE_REGISTERS and not _fits_argument_registers(function.value_type, target):
        problem = "takes arguments in temporary registers too"
    else:
        return
    raise LocatedError(
        origin,
        f"rvcc does not support the calling convention of `@{function.name}` between object "
        f"files: in LLVM's code it {problem}",
        "remove the convention, make the function `internal`, or give all the files to one rvcc "
        "command, as IR",
    )


def _fits_argument_registers(signature: Type, target: Target) -> bool:
    """If so, LLVM's `fastcc` is the same as the psABI."""
    if any(classify.is_indirect(target, each) for each in signature.fields):
        return False
    places = _place(signature, target)
    floats = sum([kind != INT for type in signature.fields for kind in kinds_of(target, type)])
    return not places.stack and floats <= (FIRST_FLOAT if target.abi_flen else 0)
