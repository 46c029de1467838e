"""Which values cannot be poison in a program without undefined behaviour.

LLVM's `nsw`, `exact`, `inbounds` and `range` do not forbid anything: violating one only makes a
value poison. Our IR has no poison, so lowering keeps such a flag only where a violation is sure to
end in undefined behaviour: the value then reaches a branch, an address, a divisor or a `noundef`
operand on every path, with nothing between that may end the program. Every other flag is dropped,
which leaves the ordinary machine result. So `freeze` needs no code.

Legal because: poison is followed only through operands that LangRef says pass it on. Both
successors of a branch must agree, a call or a volatile write may not return, and a loop proves only
what holds within two trips. A value that does not fit the budget just loses its flags.
LLVM's nearest analysis is `programUndefinedIfPoison`.
Cost: two backward walks, with at most `MAX_TRACKED` values tracked.
"""

from collections.abc import Container
from typing import Final

from rvcc.llvm.model import attributes, syntax
from rvcc.llvm.model.syntax import Block, Body, Local, Statement
from rvcc.lower.constants import is_blank
from rvcc.lower.types.legal_types import is_scalar

MAX_TRACKED: Final = 48

_DIVISIONS: Final = frozenset(("sdiv", "udiv", "srem", "urem"))
# The result is poison if any operand is.
_PROPAGATING: Final = _DIVISIONS | frozenset((
    "add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "icmp", "getelementptr",
    "trunc", "zext", "sext", "ptrtoint", "inttoptr", "bitcast", "sitofp", "uitofp",
    "fadd", "fsub", "fmul", "fdiv", "fneg", "fcmp", "fpext", "fptrunc", "fptosi", "fptoui",
))  # fmt: skip
_PROPAGATING_INTRINSICS: Final = frozenset((
    "smin", "smax", "umin", "umax", "abs", "ctpop", "ctlz", "cttz", "bswap", "fshl", "fshr",
))  # fmt: skip
_ON_MEMORY: Final = ("memcpy", "memmove", "memset")
_RETURNING_INTRINSICS: Final = _PROPAGATING_INTRINSICS | frozenset((
    "lifetime.start", "lifetime.end", "assume", "expect", "fmuladd", "fabs", "sqrt",
    *_ON_MEMORY,
))  # fmt: skip
_RETURNS: Final = attributes.WILLRETURN | attributes.NOUNWIND


def find_never_poison(function: syntax.Function, body: Body, variables: Container[int]) -> set[int]:
    """The indices of such parameters and statements. `variables` are allocas held in registers."""
    walk = _Walk(function, variables)
    for block in reversed(body.order):
        walk.visit(block)
    if walk.has_cycle:
        # The first walk knew nothing on back edges, since a loop may never end.
        for block in reversed(body.order):
            walk.visit(block)
    for parameter in body.parameters:
        declared = function.attributes.parameters[parameter.index : parameter.index + 1]
        is_noundef = any(each.flags & attributes.NOUNDEF for each in declared)
        if is_noundef or parameter.index in walk.at_top[body.order[0]]:
            walk.found.add(parameter.index)
    return walk.found


def _is_volatile(statement: Statement) -> bool:
    callee = statement.operands[0] if statement.op == "call" else None
    if isinstance(callee, syntax.Function) and callee.intrinsic.startswith(_ON_MEMORY):
        return not is_blank(statement.operands[-1])
    return bool(statement.flags & syntax.VOLATILE)


class _Walk:
    """`fatal` has the values that, if poison at this point, make the behaviour undefined.

    There, the index of a variable stands for its contents.
    """

    def __init__(self, function: syntax.Function, variables: Container[int]) -> None:
        self.returns_noundef = bool(function.attributes.result.flags & attributes.NOUNDEF)
        self.variables = variables
        self.found: set[int] = set()
        self.at_top: dict[Block, set[int]] = {}  # Just after the phis.
        self.fatal: set[int] = set()
        self.has_cycle = False

    def visit(self, block: Block) -> None:
        self.fatal = self._at_end(block)
        for statement in reversed(block.statements):
            if statement.op == "phi":
                break
            self._step_back(statement)
        self.at_top[block] = self.fatal

    def _at_end(self, block: Block) -> set[int]:
        successors = block.successors
        if not successors or block.statements[-1].op != "br":
            return set()
        fatal = self._on_edge(block, successors[0])
        return fatal if len(successors) == 1 else fatal & self._on_edge(block, successors[1])

    def _on_edge(self, block: Block, successor: Block) -> set[int]:
        after = self.at_top.get(successor)
        if after is None:
            self.has_cycle = True
        if not after or len(successor.preds) > MAX_TRACKED:
            return set()
        fatal = after.copy()
        incoming: list[syntax.Value] = []
        for phi in successor.statements:
            if phi.op != "phi":
                break
            if phi.index in after:
                fatal.remove(phi.index)
                incoming.append(phi.operands[phi.blocks.index(block)])
        fatal.update([each.index for each in incoming if isinstance(each, Local)])
        return fatal

    def _add(self, value: syntax.Value) -> None:
        """A vector is poison lane by lane, so it is not followed."""
        if isinstance(value, Local) and is_scalar(value.type) and len(self.fatal) < MAX_TRACKED:
            self.fatal.add(value.index)

    def _step_back(self, statement: Statement) -> None:
        op, operands = statement.op, statement.operands
        is_fatal = statement.index in self.fatal or statement.flags & syntax.NOUNDEF != 0
        if is_fatal:
            self.fatal.discard(statement.index)
            self.found.add(statement.index)
        if op != "load" and _is_volatile(statement):
            self.fatal = set()  # A volatile write may power the machine off.
        if op == "load" or op == "store":
            self._access(statement, is_fatal)
        elif op == "call" or op == "invoke":
            self._call(statement, is_fatal)
        elif op in _PROPAGATING:
            if is_fatal:
                for operand in operands:
                    self._add(operand)
            elif op in _DIVISIONS:
                self._add(operands[1])
        elif op == "select":
            if is_fatal:
                self._add(operands[0])
        elif operands and (op == "br" or op == "switch" or (op == "ret" and self.returns_noundef)):
            self._add(operands[0])

    def _access(self, access: Statement, is_fatal: bool) -> None:
        pointer = access.operands[-1]
        if not (isinstance(pointer, Statement) and pointer.index in self.variables):
            self._add(pointer)
        elif access.op == "load":
            if is_fatal:
                self._add(pointer)
        elif pointer.index in self.fatal:
            self.fatal.remove(pointer.index)
            self._add(access.operands[0])

    def _call(self, call: Statement, is_fatal: bool) -> None:
        callee, arguments = call.operands[0], call.operands[1:]
        intrinsic, flags, declared = "", call.call.flags, attributes.NO_CALL
        if isinstance(callee, syntax.Function):
            intrinsic = callee.intrinsic
            if callee.value_type is call.subject:
                declared = callee.attributes
        if (call.call.result.flags | declared.result.flags) & attributes.NOUNDEF:
            self.found.add(call.index)
        returns = (flags | declared.flags) & _RETURNS == _RETURNS
        if not (returns or intrinsic in _RETURNING_INTRINSICS):
            self.fatal = set()
        for position, argument in enumerate(arguments):
            flags = call.call.parameters[position].flags
            if position < len(declared.parameters):
                flags |= declared.parameters[position].flags
            if isinstance(argument, Statement) and argument.index in self.variables:
                self.fatal.discard(argument.index)  # A lifetime marker: the contents are lost.
            elif flags & attributes.NOUNDEF or (is_fatal and intrinsic in _PROPAGATING_INTRINSICS):
                self._add(argument)
