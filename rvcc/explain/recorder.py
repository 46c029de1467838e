"""Record each function after every pass, and its machine code."""

from rvcc.explain.history import History
from rvcc.explain.listing import Lister
from rvcc.explain.machine_code import Block, blocks_of
from rvcc.explain.naming import WrittenNames, local_name
from rvcc.ir.module import Function, Module
from rvcc.ir.nodes import Value, resolve
from rvcc.llvm.model import syntax
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv.emit.module import Emitter
from rvcc.riscv.mir.function import MachineFunction


class Record:
    """All that is known of one function."""

    def __init__(self, lister: Lister) -> None:
        self.lister = lister
        self.history = History()
        self.code: list[Block] = []
        self.body: list[Value] = []  # As it was last recorded.
        self.readers: dict[Value, Value] = {}  # One for each value that selection was given.


class Recorder(Monitor):
    sees_everything = True

    def __init__(self, source: syntax.Module) -> None:
        super().__init__()
        self.records: dict[str, Record] = {}
        self._sources = {function.name: function for function in source.functions}
        self._written = WrittenNames()
        self._module: Module | None = None
        self._symbol_count = 0
        self._running: Function | None = None  # That of a pass which has reported no change yet.

    def lowered(self, module: Module) -> None:
        """A module may be translated twice; the second time counts."""
        names = {function.symbol.name for function in module.functions()}
        self.records = {name: it for name, it in self.records.items() if name in names}
        self._module, self._symbol_count = module, len(module.symbols)

    def allow(self, name: str, function: Function | None) -> bool:
        is_allowed = super().allow(name, function)
        self._running = function
        return is_allowed

    def enter(self, stage: str, function: str = "") -> None:
        """Credit the pass that has just ended with what it did not report."""
        running, self._running = self._running, None
        record = self.records.get(running.symbol.name) if running else None
        if running and record and record.body != _body_of(running):
            self.changed(self.stage, running)
        if self._module and self._symbol_count != len(self._module.symbols):
            self._symbol_count = len(self._module.symbols)
            for name in self.records.keys() - {it.symbol.name for it in self._module.functions()}:
                self.records[name].history.add(self.stage, [])
        super().enter(stage, function)

    def changed(self, stage: str, function: Function) -> None:
        name = function.symbol.name
        if stage == "lower" or name not in self.records:
            self.records[name] = Record(Lister(self._written, self._learn_names(name)))
        record = self.records[name]
        record.history.add(stage, record.lister.ir_rows(function))
        record.body, self._running = _body_of(function), None

    def _learn_names(self, function: str) -> list[str]:
        """Return those of its parameters."""
        source = self._sources.get(function)
        if source is None:
            return []
        body = source.body()
        self._written.add(body)
        return [local_name(each) for each in body.parameters]

    def changed_machine(self, stage: str, function: MachineFunction) -> None:
        if function.name not in self.records:  # The compiler's own helpers are lowered unseen.
            self.changed("lower", function.source)
        record = self.records[function.name]
        if stage == "isel":
            values = (it for block in function.source.blocks for it in block.values())
            record.readers = {resolve(arg): it for it in values for arg in it.args}
        record.history.add(stage, record.lister.machine_rows(function))
        record.body = _body_of(function.source)

    def generated(self, function: MachineFunction, emitter: Emitter) -> None:
        self.records[function.name].code = blocks_of(function, emitter)


def _body_of(function: Function) -> list[Value]:
    return [value for block in function.blocks for value in block.body]
