"""The names of one function: its values and blocks, which may be used before their definitions."""

from typing import Final

from rvcc.llvm.model.syntax import Block, Function, Local, Parameter, Statement, Undefined, Value
from rvcc.llvm.model.types import Type
from rvcc.llvm.parse.cursor import Cursor, Scope
from rvcc.llvm.parse.grammar.constants import read_constant
from rvcc.llvm.parse.lexer import UNNUMBERED, Tokens, is_number
from rvcc.llvm.parse.mistakes import Mistake, UnusableName

AT_END: Final = 1 << 60


class Use(Local):
    """A use that is checked once the whole body is read. Until then it is a placeholder operand.

    It happens in `block`, before the statement that has this `index`. A phi uses its operand
    AT_END of the predecessor, on the way to `successor`.
    """

    __slots__ = ("block", "position", "successor", "value")

    def __init__(self, type: Type, block: Block, index: int, position: int) -> None:
        self.type = type
        self.name = ""
        self.index = index
        self.block = block
        self.position = position
        self.successor: Block | None = None
        self.value: Local | None = None


class FunctionScope(Cursor):
    """Most operands are defined earlier in their own block or in the entry, and so dominate their
    use. Only the others go into `uses`, for `check.cfg`.
    """

    def __init__(self, scope: Scope, tokens: Tokens, function: Function) -> None:
        super().__init__(scope, tokens)
        self.function = function
        self.values: dict[str, Local] = {}
        self.labels: dict[str, Block] = {}
        self.broken: set[str] = set()
        self.blocks: list[Block] = []
        self.block = Block("")
        self.strays: list[Block] = []  # unlabelled blocks after a terminator that nothing had named
        self.uses: list[Use] = []
        self.unresolved: list[Statement] = []  # those that have a `Use` among their operands
        self.debug_nodes: dict[int, str] = {}
        self.record_positions: list[tuple[int, int]] = []  # each with the next statement's index
        self.looked_ahead = False
        self.count = 0  # of parameters and statements
        self.next_number = 0
        self._entry_end = 0
        self._block_start = 0

    def operand(self, type: Type) -> Value:
        word = self.words[self.position]
        value = self.values.get(word)
        if value is None or self.depth:
            if word.startswith("%") and not self.depth:
                return self.deferred(type)
            return read_constant(self, type)
        if value.type is not type:
            self.mismatch(self.position, value, type)
        if self._entry_end <= value.index < self._block_start:
            use = Use(type, self.block, self.count, self.position)
            use.value = value
            self.uses.append(use)
        self.position += 1
        return value

    def deferred(self, type: Type) -> Use:
        """Take a local's name, and look it up later."""
        if self.words[self.position + 1] == "=":
            raise self.expected("a value")
        use = Use(type, self.block, self.count, self.position)
        self.uses.append(use)
        self.looked_ahead = True
        self.position += 1
        return use

    def label(self) -> Block:
        """`label %name`."""
        self.expect("label")
        return self.block_name()

    def block_name(self) -> Block:
        word = self.words[self.position]
        block = self.labels.get(word)
        if block is None:
            if not word.startswith("%") or self.words[self.position + 1] == "=":
                raise self.expected("a block, such as `%next`")
            block = self.labels[word] = Block(self.scope.name(word).text)
            block.position = self.position
        self.position += 1
        return block

    def add_parameters(self, words: list[str]) -> list[Parameter]:
        """Their names have been checked, and those left out have been given their numbers."""
        parameters: list[Parameter] = []
        for word, type in zip(words, self.function.value_type.fields, strict=True):
            parameter = self.values[word] = Parameter(type, self._claim(word), self.count)
            parameters.append(parameter)
            self.count += 1
        return parameters

    def begin_block(self, word: str) -> None:
        """`word` is its name as a use spells it, or empty for the next number."""
        if len(self.blocks) == 1:
            self._entry_end = self.count - 1  # An invoke's result does not reach every block.
        if self.blocks:
            self._block_start = self.count
        labelled, word = bool(word), word or f"%{self.next_number}"
        name = self._claim(word)
        block = self.labels.get(word)
        if block is None:
            block = self.labels[word] = Block(name)
            if self.blocks and not labelled:
                self.strays.append(block)
        block.index = len(self.blocks)
        block.position = self.start
        self.blocks.append(block)
        self.block = block

    def append(self, statement: Statement, origin: int) -> None:
        statement.index = self.count
        statement.position = self.start
        statement.origin = origin
        self.count += 1
        self.block.statements.append(statement)
        if self.looked_ahead:
            self.unresolved.append(statement)

    def define(self, word: str, statement: Statement) -> None:
        """`word` is empty for the next number."""
        word = word or f"%{self.next_number}"
        statement.name = self._claim(word)
        self.values[word] = statement

    def _claim(self, word: str) -> str:
        name = self.scope.name(word)
        if name.number >= self.next_number:
            self.next_number = name.number + 1
            return name.text
        if name.number == UNNUMBERED and word not in self.values:
            block = self.labels.get(word)
            if block is None or block.index < 0:
                return name.text
        raise UnusableName(word)

    def resolve(self) -> None:
        """Look up every name that was used before its definition."""
        reported: set[str] = set()
        for use in self.uses:
            if use.value is None and not self.exhausted:
                word = self.words[use.position]
                use.value = self.values.get(word)
                if use.value is None:
                    self._report_undefined(use.position, "value", reported)
                elif use.value.type is not use.type:
                    try:
                        self.mismatch(use.position, use.value, use.type)
                    except Mistake as mistake:
                        self.report(mistake)
        for block in self.labels.values():
            if block.index < 0 and not self.exhausted:
                self._report_undefined(block.position, "block", reported)
        for statement in self.unresolved:
            statement.operands = [_resolved(operand) for operand in statement.operands]

    def _report_undefined(self, position: int, kind: str, reported: set[str]) -> None:
        word = self.words[position]
        # After a mistake, the count that gives unnamed values and blocks their numbers is unsure.
        excused = word in self.broken or (bool(self.broken) and is_number(word[1:]))
        self.report(Mistake() if excused or word in reported else self.undefined(position, kind))
        reported.add(word)


def _resolved(operand: Value) -> Value:
    if isinstance(operand, Use):
        return operand.value or Undefined(operand.type)
    return operand
