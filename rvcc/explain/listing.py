"""A function as rows of text, in which each value and block keeps its name from pass to pass."""

from typing import Final, NamedTuple

from rvcc.diagnostics.locations import as_written
from rvcc.explain.edges import ir_edges, machine_edges
from rvcc.explain.naming import Namespace, WrittenNames
from rvcc.ir import ops
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Slot, Value, resolve
from rvcc.ir.printer import Printer
from rvcc.riscv import isa
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import Copy, MachineFunction
from rvcc.riscv.mir.printer import constant_lines, instruction_line
from rvcc.riscv.select.selector import register_of

_UNWIND_NOTES: Final = (isa.CFI_DEF_CFA, isa.CFI_OFFSET, isa.CFI_RESTORE)


class Row(NamedTuple):
    """`subject` is the value, instruction or block itself, by which two listings are compared."""

    subject: object
    text: str
    origin: int = 0
    edges: tuple[tuple[object, str], ...] | None = None  # Only a block's label has them.


class Lister:
    """For one function. `parameters` are the names that the source gives those."""

    def __init__(self, written: WrittenNames, parameters: list[str]) -> None:
        self._written = written
        self._parameters = parameters
        self.names: dict[Value, str] = {}
        self._labels: dict[Block, str] = {}
        self._machine_labels: dict[machine.Block, str] = {}
        self._registers: dict[int, str] = {}
        self._value_names = Namespace()
        self._block_names = Namespace()
        self._previous: list[Value] = []

    def ir_rows(self, function: Function) -> list[Row]:
        self._name_values(function)
        for block in function.blocks:
            if block not in self._labels:
                wanted = self._written.block_at(block.exit.origin)
                self._labels[block] = self._block_names.fresh(wanted, "b")
        printer = Printer(function)
        printer.names, printer.labels = self.names, self._labels
        printer.slots = {slot: self.names[slot] for slot in _slots_of(function)}
        rows = [Row("head", printer.head(), as_written(function.origin))]
        rows += [Row(it, printer.slot_line(it), as_written(it.origin)) for it in printer.slots]
        for block in function.blocks:
            rows.append(Row(block, f"{self._labels[block]}:", 0, (*ir_edges(block).items(),)))
            rows += [
                Row(it, printer.line(it, block), as_written(it.origin)) for it in block.values()
            ]
        return rows

    def _name_values(self, function: Function) -> None:
        """A value that replaces another takes its name."""
        names, fresh = self.names, self._value_names.fresh
        if not names and len(self._parameters) == len(function.params):
            for parameter, wanted in zip(function.params, self._parameters, strict=True):
                names[parameter] = fresh(wanted, "v")
        values: list[Value] = [*function.params, *_slots_of(function)]
        for block in function.blocks:
            # A line's last value is its result.
            values += [it for it in block.phis + block.body[::-1] if it.type != ops.VOID]
        present = set(values)
        for old in self._previous:
            if old not in present and (new := resolve(old)) in present:
                names.setdefault(new, names[old])
        for value in values:
            if value not in names:
                names[value] = fresh(self._stem(value, function), "v")
        self._previous = values

    def _stem(self, value: Value, function: Function) -> str:
        """The extension of a parameter is called after that."""
        if value.origin == function.origin and value.args and value.args[0] in function.params:
            name = self.names[value.args[0]]
            return name if name in self._parameters else ""
        return self._written.value_at(value.origin)

    def machine_rows(self, function: MachineFunction) -> list[Row]:
        labels = self._machine_labels
        if not labels:
            self._registers = {
                register_of(it): self.names[it] for it in self._previous if it.id >= 0
            }
            for block in function.blocks:
                if block.source in self._labels:
                    labels[block] = self._labels[block.source]
        for block in function.blocks:
            if block not in labels:
                labels[block] = self._block_names.fresh("", "b")
        rows = [Row("head", f"machine @{function.name}", as_written(function.origin))]
        rows += [Row(text, text) for text in constant_lines(function)]
        for block in function.blocks:
            edges = machine_edges(block, function)
            onward = " -> " + ", ".join(labels[succ] for succ in edges) if edges else ""
            rows.append(Row(block, f"{labels[block]}:{onward}", 0, (*edges.items(),)))
            for it in block.code:
                if it.op not in _UNWIND_NOTES and not (isinstance(it, Copy) and not it.targets):
                    text = instruction_line(it, labels, self._registers)
                    rows.append(Row(it, text, as_written(it.origin)))
        return rows


def _slots_of(function: Function) -> list[Slot]:
    operands = (
        resolve(arg) for block in function.blocks for it in block.values() for arg in it.args
    )
    return list(dict.fromkeys(each for each in operands if isinstance(each, Slot)))
