"""The IR as text, for `--print-after` and for file tests. `reader` reads it back."""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.fold import float_of
from rvcc.ir.module import INTERNAL, Function, Module, Symbol
from rvcc.ir.nodes import Block, Call, Slot, Switch, Value, resolve
from rvcc.ir.ops import TYPE_NAMES

FLAG_NAMES: Final = {
    "nsw": nodes.NSW,
    "exact": nodes.EXACT,
    "volatile": nodes.VOLATILE,
    "noalias": nodes.NOALIAS,
    "contract": nodes.CONTRACT,
    "tail": nodes.TAIL,
    "musttail": nodes.MUST_TAIL,
    "builtin": nodes.BUILTIN,
    "align1": nodes.ALIGN1,
    "align2": nodes.ALIGN2,
    "align4": nodes.ALIGN4,
    "align8": nodes.ALIGN8,
    "finite": nodes.FINITE,
}


def module_text(module: Module) -> str:
    parts: list[str] = []
    for symbol in module.symbols:
        data = symbol.data
        if symbol.function is not None:
            parts.append(function_text(symbol.function))
        elif data is not None:
            kind = "constant" if data.constant else "data"
            parts.append(f"{_linkage(symbol)}{kind} @{symbol.name} {data.size}\n")
    return "".join(parts)


def function_text(function: Function) -> str:
    return Printer(function).text()


def _linkage(symbol: Symbol) -> str:
    return "internal " if symbol.linkage == INTERNAL else ""


class Printer:
    """Numbers values and blocks afresh, so that the text shows nothing of how they were made."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.labels = {block: f"b{number}" for number, block in enumerate(function.blocks)}
        self.slots: dict[Slot, str] = {}
        values = function.params.copy()
        for block in function.blocks:
            values += block.phis
            values += [value for value in block.body if value.type != ops.VOID]
        self.names = {value: f"v{number}" for number, value in enumerate(values)}

    def text(self) -> str:
        function = self.function
        lines: list[str] = []
        for block in function.blocks:
            lines.append(f"{self.labels[block]}:")
            lines += [self.line(value, block) for value in block.values()]
        return "\n".join([self.head() + " {", *map(self.slot_line, self.slots), *lines, "}\n"])

    def head(self) -> str:
        function = self.function
        params = ", ".join(self._param(param) for param in function.params)
        head = f"{_linkage(function.symbol)}function @{function.symbol.name}({params})"
        return head + "".join(f" {TYPE_NAMES[kind]}" for kind in function.results)

    def slot_line(self, slot: Slot) -> str:
        return f"  {self.slots[slot]} = slot {slot.size}"

    def _param(self, param: Value) -> str:
        narrow = param.low == nodes.MIN32 and param.high == nodes.MAX32
        return f"{self.names[param]} {'i32' if narrow else TYPE_NAMES[param.type]}"

    def line(self, value: Value, block: Block) -> str:
        op = value.op
        words = [op.name + (f".{TYPE_NAMES[value.type]}" if value.type > ops.INT else "")]
        words += [name for name, flag in FLAG_NAMES.items() if value.flags & flag]
        operands = ", ".join(self._operands(value, block))
        result = f"{self.names[value]} = " if value in self.names else ""
        return f"  {result}{' '.join(words)} {operands}".rstrip()

    def _operands(self, value: Value, block: Block) -> list[str]:
        op = value.op
        if op is ops.RESULT or op is ops.CAUGHT:
            return [f"#{value.imm}"]
        operands = [self._name(resolve(arg)) for arg in value.args]
        if op is ops.PHI:
            pairs = zip(block.preds, operands, strict=True)
            return sorted(f"{self.labels.get(pred, 'b?')} {name}" for pred, name in pairs)
        if value.imm:
            operands.append(f"#{value.imm}")
        if isinstance(value, Call):
            operands += [TYPE_NAMES[kind] for kind in value.results]
        if isinstance(value, Switch):
            labels = [self.labels[succ] for succ in block.succs]
            cases = [f"{key} {labels[index]}" for key, index in value.cases.items()]
            return [*operands, labels[0], *cases]
        if op.traits & ops.TERMINATES:
            operands += [self.labels[succ] for succ in block.succs]
        return operands

    def _name(self, value: Value) -> str:
        if isinstance(value, Symbol):
            return f"@{value.name}"
        if isinstance(value, Slot):
            return self.slots.setdefault(value, f"s{len(self.slots)}")
        if value.op is ops.FCONST:
            return f"{TYPE_NAMES[value.type]}:{float_of(value)!r}"
        return str(value.imm) if value.op is ops.CONST else self.names.get(value, f"v?{value.id}")
