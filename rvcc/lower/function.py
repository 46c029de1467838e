"""The walk over one function: blocks in reverse postorder, their phis and their terminators.

A block whose only predecessor jumps to it is merged with that. A phi is made when its block
is first named, and each edge adds its operands as it is made.
"""

from rvcc.ir import module as ir
from rvcc.ir import ops
from rvcc.ir.nodes import FINITE, MAX32, MIN32, ZERO, Block, Value, const
from rvcc.ir.ops import INT
from rvcc.ir.variables import Variable
from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import Statement
from rvcc.lower import allocas, constants, poison, progress
from rvcc.lower.abi import calls, conventions, entry
from rvcc.lower.branch_weights import chance_of
from rvcc.lower.context import Context
from rvcc.lower.ops import exceptions, memory
from rvcc.lower.ops.statements import HANDLERS, is_real_call, lower_call
from rvcc.lower.parameter_homes import Homes, keep_parameters
from rvcc.lower.symbols import Symbols
from rvcc.lower.types import words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import Parts, is_boxed, is_word, kinds_of, limits_of


class Evaluator(Context):
    """A context that can lower any constant. By itself, it serves initialisers."""

    def constant(self, operand: syntax.Value) -> Parts:
        if not isinstance(operand, syntax.Expression):
            return constants.literal(self, operand)
        HANDLERS[operand.statement.op](self, operand.statement)
        several = self.several.pop(-1, None)
        return [self.values[-1]] if several is None else several


class Walk(Evaluator):
    def __init__(
        self,
        symbols: Symbols,
        function: ir.Function,
        optimise: bool,
        source: syntax.Function,
        body: syntax.Body,
    ) -> None:
        super().__init__(symbols, function, optimise, body.value_count)
        self.host = source.host
        self.attribute_flags = source.attributes.flags
        self.source = source
        self.body = body
        self.labels = symbols.labels(source, body)
        self.current = body.blocks[0]
        self.starts: list[Block | None] = [None] * len(body.blocks)
        # For each join with phis, their operands on the edge from each predecessor.
        self.incoming: dict[syntax.Block, dict[syntax.Block, list[syntax.Value]]] = {}
        self.homes: Homes = {}
        self.repeated: set[int] | None = None
        self.spent: set[syntax.Value] | None = None
        self.caught = [Variable(INT), Variable(INT, MIN32, MAX32)]  # An exception and its selector.

    def run(self, keeps_parameters: bool) -> None:
        build, body = self.build, self.body
        self.function.labels = list(self.labels.values())
        self.function.personality = exceptions.personality_of(self, self.source)
        if self.optimise:
            self.variables = allocas.find_variables(self.target, body)
            self.never_poison = poison.find_never_poison(self.source, body, self.variables)
        finite = progress.finite_blocks(self.source, body) if self.optimise else set()
        entry.enter(self, self.source, body.parameters)
        if keeps_parameters:
            self.homes = keep_parameters(self, body)
        self.starts[self.current.index] = build.block
        for block in body.order:
            self.current = block
            build.block = self._start_of(block)
            statements = block.statements
            for index in range(self._open(block), len(statements) - 1):
                statement = statements[index]
                build.origin = statement.origin
                HANDLERS[statement.op](self, statement)
            build.origin = statements[-1].origin
            self._terminate(statements[-1])
            if block in finite and statements[-1].op != "invoke" and len(build.block.succs) > 1:
                build.block.exit.flags |= FINITE
        build.finish()

    def alloca_is_fixed(self, alloca: Statement) -> bool:
        if self.current is self.body.blocks[0]:
            return True
        if self.repeated is None:
            self.repeated = allocas.find_repeated(self, self.body)
        return alloca.index not in self.repeated

    def is_in_tail_position(self, call: Statement) -> bool:
        return conventions.is_in_tail_position(call, self.current)

    def is_last_use(self, operand: syntax.Value) -> bool:
        if self.spent is None:
            self.spent = allocas.find_spent(self.body)
        return operand in self.spent

    # Phis and landing pads

    def _start_of(self, block: syntax.Block) -> Block:
        start = self.starts[block.index]
        if start is None:
            start = self.starts[block.index] = self.build.new_block()
            if self.labels:
                start.label = self.labels.get(block.name)
            if len(block.preds) > 1 and block.statements[0].op == "phi":
                self._make_phis(block, start)
        return start

    def _make_phis(self, block: syntax.Block, start: Block) -> None:
        incoming = self.incoming[block] = {}
        for statement in _phis_of(block):
            parts: Parts = []
            for kind in kinds_of(self.target, statement.type):
                phi = self.function.new_phi(start, kind, [])
                phi.origin = statement.origin
                phi.low, phi.high = limits_of(self.target, statement.type)
                parts.append(phi)
            self.define(statement, parts)
            for predecessor, operand in zip(statement.blocks, statement.operands, strict=True):
                incoming.setdefault(predecessor, []).append(operand)

    def _open(self, block: syntax.Block) -> int:
        """Finish the block's phis and landing pad, and return how many statements they are."""
        count = 0
        if block.statements[0].op == "phi":
            self.build.origin = block.statements[0].origin
            phis = _phis_of(block)
            count = len(phis)
            if len(block.preds) == 1:
                for phi in phis:
                    self.define(phi, self.parts(phi.operands[0]))
            else:
                self._copy_boxes([phi for phi in phis if is_boxed(self.target, phi.type)])
        pad = block.statements[count]
        if pad.op != "landingpad":
            return count
        self.build.origin = pad.origin
        exceptions.check_exception(self, pad.type)
        self.define(
            pad, [self.build.read(it) for it in self.caught[: len(kinds_of(self.target, pad.type))]]
        )
        return count + 1

    def _copy_boxes(self, phis: list[Statement]) -> None:
        """A loop refills the box that a phi received. Copy twice, since phis may swap boxes."""
        for _ in range(2):
            for phi in phis:
                self.define(phi, memory.load(self, phi.type, self.value(phi)))

    # Terminators

    def _edge(self, target: syntax.Block) -> Block:
        """Give phis their operands for the edge that the next terminator will add."""
        start = self._start_of(target)
        if start.phis and target in self.incoming:
            arguments: Parts = []
            for operand in self.incoming[target][self.current]:
                arguments += self.parts(operand)
            for phi, argument in zip(start.phis, arguments, strict=True):
                phi.args.append(argument)
        return start

    def _edges(self, targets: list[syntax.Block]) -> dict[syntax.Block, Block]:
        return {target: self._edge(target) for target in dict.fromkeys(targets)}

    def _jump(self, target: syntax.Block) -> None:
        if len(target.preds) == 1 and target.name not in self.labels:
            self.starts[target.index] = self.build.block
        else:
            self.build.jump(self._edge(target))

    def _terminate(self, statement: Statement) -> None:
        build, targets = self.build, statement.blocks
        match statement.op:
            case "br" if targets[0] is targets[-1]:
                self._jump(targets[0])
            case "br" if isinstance(statement.operands[0], syntax.Integer):
                # C's `if (0)` may guard a call of a function that does not exist.
                self._jump(targets[1 - statement.operands[0].value])
            case "br":
                condition = self.value(statement.operands[0])
                chance = chance_of(statement) if self.optimise else 0
                build.branch(condition, self._edge(targets[0]), self._edge(targets[1]), chance)
            case "ret":
                entry.leave(self, statement)
            case "switch":
                self._switch(statement)
            case "invoke":
                self._invoke(statement)
            case "indirectbr" if targets:
                address = self.value(statement.operands[0])
                build.indirect(address, list(self._edges(targets).values()))
            case "resume":
                exceptions.check_exception(self, statement.operands[0].type)
                exception = self.value(statement.operands[0])
                self.call_library("_Unwind_Resume", [exception], [], ir.NO_RETURN | ir.COLD)
                build.unreachable()
            case _:
                build.unreachable()

    def _switch(self, statement: Statement) -> None:
        operand, cases = statement.operands[0], statement.operands[1:]
        if is_word(self.target, operand.type):
            key, keys = self.value(operand), [self.value(case).imm for case in cases]
        elif operand.type.bits <= 64:
            self._switch_on_pair(statement)
            return
        else:
            key, keys = self._case_number(operand, cases), list(range(1, len(cases) + 1))
        starts = self._edges(statement.blocks)
        targets = [starts[target] for target in statement.blocks]
        self.build.switch(key, targets[0], dict(zip(keys, targets[1:], strict=True)))

    def _switch_on_pair(self, statement: Statement) -> None:
        """On the high limb, and then on the low one."""
        build, (default, *targets) = self.build, statement.blocks
        low, high = self.parts(statement.operands[0])
        groups: dict[int, dict[int, syntax.Block]] = {}
        for case, target in zip(statement.operands[1:], targets, strict=True):
            case_low, case_high = self.parts(case)
            groups.setdefault(case_high.imm, {})[case_low.imm] = target
        blocks = {key: build.new_block() for key in groups}
        build.switch(high, self._edge(default), blocks)
        for key, group in groups.items():
            build.block = blocks[key]
            starts = self._edges([default, *group.values()])
            build.switch(low, starts[default], {case: starts[it] for case, it in group.items()})

    def _case_number(self, operand: syntax.Value, cases: list[syntax.Value]) -> Value:
        """Which case, from 1, an integer of more than 64 bits equals; 0 if none."""
        wide = Integer.of(self, self.operand(operand))
        number = ZERO
        for position, case in enumerate(cases, 1):
            equal = wide.compare("eq", Integer.of(self, self.operand(case)))
            number = self.build.select(equal, const(position), number)
        return number

    def _invoke(self, statement: Statement) -> None:
        build = self.build
        normal, unwind = statement.blocks
        if not is_real_call(statement):
            lower_call(self, statement)
            self._drop_unwinding(unwind)
            self._jump(normal)
            return
        if self.function.personality is None:
            raise self.refuse("a function that has an `invoke` needs a `personality` routine")
        site = calls.CallSite(self, statement)
        pad = unwind.statements[len(_phis_of(unwind))]
        call = site.invoke(exceptions.landing_of(self, pad))
        returned, unwound = build.block.succs
        build.block = unwound
        exception, selector = [build.effect(ops.CAUGHT, INT, [call], index) for index in (0, 1)]
        build.write(self.caught[0], exception)
        build.write(self.caught[1], words.wrap(build, 32, selector))
        self._jump(unwind)
        build.block = returned
        site.finish(call)
        self._jump(normal)

    def _drop_unwinding(self, unwind: syntax.Block) -> None:
        """Intrinsics and assembly never unwind: add the unwind edge from an unreachable block."""
        here, self.build.block = self.build.block, self.build.new_block()
        self._jump(unwind)
        self.build.block = here


def _phis_of(block: syntax.Block) -> list[Statement]:
    count = 0
    while block.statements[count].op == "phi":
        count += 1
    return block.statements[:count]
