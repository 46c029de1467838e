"""Reads what `printer` prints, so that a pass can run alone in a file test. It is not for users."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.cfg import link, order_blocks, resolve_all
from rvcc.ir.fold import round_to
from rvcc.ir.module import INTERNAL, Data, Function, Module, Symbol, new_symbol
from rvcc.ir.nodes import FIRST_FLOAT, MAX32, MIN32, Block, Call, Switch, Value, const
from rvcc.ir.ops import INT, TYPE_NAMES, VOID
from rvcc.ir.printer import FLAG_NAMES
from rvcc.target.target import RV64GC, Target
from rvcc.target.tuning import SPEED

_OPS: Final = {op.name: op for op in ops.OPS}


def read_module(text: str, target: Target = RV64GC) -> Module:
    """A `;` starts a comment. Arguments are passed in registers. Data may have bytes, in hex."""
    symbols: dict[str, Symbol] = {}
    body: _FunctionReader | None = None
    for line in text.splitlines():
        words = line.partition(";")[0].translate(str.maketrans("(),", "   ")).split()
        if not words:
            continue
        if body is None:
            body = _definition(words, symbols, target)
        elif words == ["}"]:
            body.finish()
            body = None
        else:
            body.read(words)
    module = Module(target, SPEED)
    module.is_whole_program = True
    module.symbols = list(symbols.values())
    return module


def _symbol(word: str, symbols: dict[str, Symbol], target: Target) -> Symbol:
    return symbols.setdefault(word, new_symbol(target, word[1:]))


def _definition(
    words: list[str], symbols: dict[str, Symbol], target: Target
) -> "_FunctionReader | None":
    internal = words[0] == "internal"
    kind, name, *rest = words[1:] if internal else words
    symbol = _symbol(name, symbols, target)
    if internal:
        symbol.linkage = INTERNAL
    if kind != "function":
        symbol.data = Data(int(rest[0]), 8, kind == "constant")
        symbol.data.runs = [(0, bytes.fromhex(word)) for word in rest[1:]]
        return None
    symbol.function = Function(symbol, target, SPEED)
    return _FunctionReader(symbol.function, rest[:-1], symbols)


def _locations(values: list[Value]) -> list[int]:
    floats = [value.type != INT for value in values]
    return [FIRST_FLOAT * kind + floats[:index].count(kind) for index, kind in enumerate(floats)]


class _FunctionReader:
    def __init__(self, function: Function, head: list[str], symbols: dict[str, Symbol]) -> None:
        self.function = function
        self.symbols = symbols
        self.values: dict[str, Value] = {}
        self.blocks: dict[str, Block] = {}
        self.block = function.blocks[0]
        self.incoming: dict[Value, dict[Block, Value]] = {}
        self.last_call: list[Value] = []
        while head and head[0].startswith("v"):
            name, kind, *head = head
            param = Value(ops.PARAM, INT if kind == "i32" else TYPE_NAMES.index(kind), [])
            if kind == "i32":
                param.low, param.high = MIN32, MAX32
            self.values[name] = function.adopt(param, self.block)
            function.params.append(param)
        function.locations = _locations(function.params)
        function.results = [TYPE_NAMES.index(kind) for kind in head]

    def read(self, words: list[str]) -> None:
        if words[0].endswith(":"):
            self.block = self._block(words[0][:-1])
        elif words[1:3] == ["=", "slot"]:
            self.values[words[0]] = self.function.new_slot(int(words[3]), 8)
        elif words[1:2] == ["="]:
            value = self._instruction(words[2:], True)
            self._operand(words[0]).replacement = value
            self.values[words[0]] = value
        else:
            self._instruction(words, False)

    def finish(self) -> None:
        for phi, incoming in self.incoming.items():
            phi.args = [incoming[pred] for pred in phi.block.preds]
        order_blocks(self.function)
        resolve_all(self.function)
        for block in self.function.blocks:
            for value in block.body:
                if value.type == INT and value.op.traits & (ops.PURE | ops.LOADS):
                    written = value.flags
                    set_bounds(value, self.function.target)
                    value.flags = written

    def _block(self, label: str) -> Block:
        if label not in self.blocks:
            self.blocks[label] = self.function.new_block() if self.blocks else self.block
        return self.blocks[label]

    def _operand(self, word: str) -> Value:
        if word[0] in "vs":
            return self.values.setdefault(word, Value(ops.PHI, INT, []))
        if word[0] == "@":
            return _symbol(word, self.symbols, self.function.target)
        kind, _, number = word.rpartition(":")
        if not kind:
            return const(int(number, 0))
        constant = round_to(TYPE_NAMES.index(kind), float(number))
        assert constant is not None, word
        return constant

    def _instruction(self, words: list[str], named: bool) -> Value:
        name, _, suffix = words[0].partition(".")
        op, block = _OPS[name], self.block
        kind = TYPE_NAMES.index(suffix) if suffix else INT if named else VOID
        rest = [word for word in words[1:] if word not in FLAG_NAMES]
        if op is ops.PHI:
            phi = self.function.new_phi(block, kind, [])
            pairs = zip(rest[::2], rest[1::2], strict=True)
            self.incoming[phi] = {self._block(label): self._operand(arg) for label, arg in pairs}
            return phi
        value = self._switch(rest) if op is ops.SWITCH else self._operation(op, kind, rest)
        value.flags = sum(FLAG_NAMES.get(word, 0) for word in words[1:])
        self.function.adopt(value, block)
        if op.traits & ops.TERMINATES:
            block.exit = value
        else:
            block.body.append(value)
        return value

    def _switch(self, words: list[str]) -> Value:
        targets = list(dict.fromkeys(words[1::2]))
        for label in targets:
            link(self.block, self._block(label))
        pairs = zip(words[2::2], words[3::2], strict=True)
        cases = {int(key): targets.index(label) for key, label in pairs}
        return Switch(self._operand(words[0]), cases)

    def _operation(self, op: ops.Op, kind: int, words: list[str]) -> Value:
        value = Value(op, kind, self.last_call.copy() if op is ops.RESULT else [])
        results: list[int] = []
        for word in words:
            if word[0] == "#":
                value.imm = int(word[1:])
            elif word[0] == "b":
                link(self.block, self._block(word))
            elif word in TYPE_NAMES:
                results.append(TYPE_NAMES.index(word))
            else:
                value.args.append(self._operand(word))
        if op is ops.CALL:
            value = Call(op, value.args, _locations(value.args[1:]), results)
            self.last_call = [value]
        return value
