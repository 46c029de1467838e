"""Instrument one function, in one walk in reverse postorder."""

from typing import Final

from rvcc.llvm.model.attributes import NAKED
from rvcc.llvm.model.syntax import (
    DISJOINT,
    EXACT,
    NNEG,
    NSW,
    NUW,
    SAMESIGN,
    Body,
    Function,
    Statement,
)
from rvcc.sanitize.calls import Calls, without_promises
from rvcc.sanitize.memory import Memory
from rvcc.sanitize.poison_checks import DIVISIONS, add_poison, check_division
from rvcc.sanitize.program import Program
from rvcc.sanitize.propagation import propagate
from rvcc.sanitize.rewriter import Code
from rvcc.sanitize.shadows import Shadow, Shadows

# These flags are removed, or the optimiser would use them to delete their own checks.
_PROMISES: Final = NSW | NUW | EXACT | DISJOINT | NNEG | SAMESIGN

_DECISIONS: Final = {
    "br": "the condition of this branch",
    "switch": "the value of this switch",
    "indirectbr": "the target of this branch",
}


def instrument_function(function: Function, program: Program) -> None:
    if function.attributes.flags & NAKED:
        return
    function.attributes = without_promises(function.attributes)
    function.definition = body = function.body()
    _Walk(function, body, program).run()


class _Walk:
    def __init__(self, function: Function, body: Body, program: Program) -> None:
        self._body = body
        self._code = Code(program.types, body)
        self._code.origin = function.origin
        self._shadows = Shadows(self._code, program)
        self._memory = Memory(self._shadows, body)
        self._calls = Calls(function, self._shadows, self._memory)
        self._phis: list[tuple[Statement, Statement, Statement]] = []

    def run(self) -> None:
        body, code = self._body, self._code
        reachable = set(body.order)
        for block in body.order:
            statements = code.resume(block)
            in_entry = block is body.blocks[0]
            if in_entry:
                self._calls.enter(body.parameters)
            for statement in statements:
                code.origin = statement.origin
                self._instrument(statement, in_entry)
                statement.flags &= ~_PROMISES
                statement.range = None
        for phi, mask, tag in self._phis:
            inputs = [self._shadows[each] for each in phi.operands]
            mask.operands = [each.mask for each in inputs]
            tag.operands = [each.tag for each in inputs]
        code.finish([block for block in body.blocks if block not in reachable])

    def _instrument(self, statement: Statement, in_entry: bool) -> None:
        match statement.op:
            case "alloca":
                self._memory.allocate(statement, in_entry)
            case "call" | "invoke":
                self._calls.instrument(statement)
            case _:
                self._before(statement)
                self._code.keep(statement)
                self._after(statement)

    def _before(self, statement: Statement) -> None:
        op, operands = statement.op, statement.operands
        if op == "load":
            self._shadows[statement] = self._memory.load(statement)
        elif op == "store":
            self._memory.store(statement)
        elif op in ("cmpxchg", "atomicrmw"):
            self._memory.update(statement)
        elif op in DIVISIONS:
            check_division(self._shadows, statement)
        elif op in _DECISIONS and operands:
            self._shadows.require(operands[0], _DECISIONS[op])
        elif op in ("ret", "resume"):
            self._calls.leave(operands[0] if op == "ret" and operands else None)

    def _after(self, statement: Statement) -> None:
        shadows, code, op = self._shadows, self._code, statement.op
        if op == "phi":
            mask = code.make("phi", shadows.mask_type(statement.type), [])
            tag = code.make("phi", shadows.types.ptr, [])
            mask.blocks = tag.blocks = statement.blocks
            shadows[statement] = Shadow(mask, tag)
            self._phis.append((statement, mask, tag))
        elif op == "landingpad":
            self._calls.unwound()
        elif statement.type.is_value and op not in ("load", "cmpxchg", "atomicrmw", "va_arg"):
            shadows[statement] = add_poison(shadows, statement, propagate(shadows, statement))
