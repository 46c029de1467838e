"""Copying values and blocks, and repairing SSA form afterwards."""

from rvcc.ir import ops
from rvcc.ir.cfg import link, order_blocks, resolve_all, unlink
from rvcc.ir.module import Function
from rvcc.ir.nodes import Assembly, Block, Call, Switch, Value, resolve
from rvcc.ir.variables import Variable, Variables


def duplicate(value: Value, copies: dict[Value, Value]) -> Value:
    """A copy that is in no block yet, with its operands looked up in `copies`."""
    args = [copies.get(arg, arg) for arg in value.args]
    copy: Value
    if isinstance(value, Call):
        copy = call = Call(value.op, args, value.locations, value.results)
        call.traits = value.traits
        call.landing = value.landing
    elif isinstance(value, Switch):
        copy = Switch(args[0], value.cases)
    elif isinstance(value, Assembly):
        copy = assembly = Assembly(value.template, args)
        assembly.outputs, assembly.inputs = value.outputs, value.inputs
        assembly.clobbers, assembly.results = value.clobbers, value.results
    else:
        copy = Value(value.op, value.type, args, value.imm)
    copy.flags = value.flags
    copy.tag = value.tag
    copy.origin = value.origin
    copy.low = value.low
    copy.high = value.high
    return copy


def can_copy(block: Block) -> bool:
    """Whether a block may exist twice in its function, whatever is copied with it."""
    if block.label is not None or block.exit.op is ops.INVOKE or block.exit.op is ops.INDIRECT:
        return False
    for value in block.body:
        if isinstance(value, Assembly) and ":" in value.template:  # It may define a label.
            return False
    return not (block.preds and block.preds[0].exit.op is ops.INVOKE)


def copy_blocks(
    function: Function, blocks: list[Block], copies: dict[Value, Value]
) -> dict[Block, Block]:
    """Copy blocks, given in reverse postorder, into `function`, and record each value's copy.

    Edges among the blocks join their copies. An edge out of them is copied too, and its target's
    phis get the copied operand. Edges into them are not: see `redirect`. A phi that is already in
    `copies` is not copied.
    """
    twins = {block: function.new_block() for block in blocks}
    phis: list[tuple[Value, Value]] = []
    for block, twin in twins.items():
        twin.frequency = block.frequency
        for phi in block.phis:
            if phi not in copies:
                copy = copies[phi] = function.new_phi(twin, phi.type, [])
                copy.origin, copy.low, copy.high = phi.origin, phi.low, phi.high
                phis.append((phi, copy))
        for value in block.body:
            copy = copies[value] = function.adopt(duplicate(value, copies), twin)
            twin.body.append(copy)
        twin.exit = copies[block.exit] = function.adopt(duplicate(block.exit, copies), twin)
    for phi, copy in phis:
        incoming = zip(phi.block.preds, phi.args, strict=True)
        copy.args = [copies.get(arg, arg) for pred, arg in incoming if pred in twins]
    for block, twin in twins.items():
        twin.preds = [twins[pred] for pred in block.preds if pred in twins]
        for succ in block.succs:
            if succ in twins:
                twin.succs.append(twins[succ])
                continue
            for phi, arg in zip(succ.phis, operands_from(block, succ), strict=True):
                phi.args.append(copies.get(arg, arg))
            link(twin, succ)
    return twins


def operands_from(pred: Block, block: Block) -> list[Value]:
    """What each phi of `block` takes from `pred`."""
    if not block.phis:
        return []
    index = block.preds.index(pred)
    return [phi.args[index] for phi in block.phis]


def redirect(pred: Block, old: Block, new: Block, operands: list[Value]) -> None:
    """Retarget an edge to a block that is no successor of `pred` yet, with its phi operands."""
    unlink(pred, old)
    pred.succs[pred.succs.index(old)] = new
    new.preds.append(pred)
    for phi, operand in zip(new.phis, operands, strict=True):
        phi.args.append(operand)


def copy_for(preds: list[Block], block: Block, repair: "Repair") -> Block:
    """Give some predecessors of a block their own copy of it."""
    function = repair.function
    copies: dict[Value, Value] = {}
    twin = copy_blocks(function, [block], copies)[block]
    if twin in twin.succs:  # The copy of a loop of one block goes on to the original.
        again = [copies.get(arg, arg) for arg in operands_from(block, block)]
        redirect(twin, twin, block, again)
    for pred in preds:
        redirect(pred, block, twin, operands_from(pred, block))
    repair.add_block(block, twin, copies)
    return twin


class Repair:
    """Makes each use take whichever copy of a value reaches it (LLVM: SSAUpdater).

    One `finish` serves any number of copies, and walks the function once.
    """

    def __init__(self, function: Function) -> None:
        self.function = function
        self.variables = Variables(function)
        self.families: dict[Value, Variable] = {}

    def add(self, original: Value, block: Block, copy: Value) -> None:
        """Note that at the end of `block`, `copy` stands for `original`."""
        variable = self.families.get(original)
        if variable is None:
            variable = Variable(original.type, original.low, original.high)
            variable.writes[original.block], variable.origin = original, original.origin
            self.families[original] = variable
        variable.low, variable.high = min(variable.low, copy.low), max(variable.high, copy.high)
        variable.writes[block] = copy

    def add_block(self, block: Block, twin: Block, copies: dict[Value, Value]) -> None:
        for value in block.phis + block.body:
            if value.type != ops.VOID:
                self.add(value, twin, copies[value])

    def finish(self) -> None:
        function = self.function
        order_blocks(function)
        for variable in self.families.values():
            for block, copy in variable.writes.items():
                variable.writes[block] = self._seen_in(block, copy)
        for block in function.blocks:
            for phi in block.phis:
                for index, pred in enumerate(block.preds):
                    phi.args[index] = self._seen_after(pred, phi.args[index])
            for value in block.body:
                self._mend(value)
            self._mend(block.exit)
        self.variables.resolve_reads()
        resolve_all(function)

    def _mend(self, user: Value) -> None:
        args = user.args
        for index in range(len(args)):
            args[index] = self._seen_in(user.block, args[index])

    def _seen_in(self, block: Block, value: Value) -> Value:
        value = resolve(value)
        variable = self.families.get(value)
        if variable is None or value.block is block:
            return value
        return self.variables.read_at_top(variable, block)

    def _seen_after(self, block: Block, value: Value) -> Value:
        value = resolve(value)
        variable = self.families.get(value)
        return value if variable is None else self.variables.read(variable, block)
