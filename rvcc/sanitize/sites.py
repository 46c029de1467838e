"""The places that a report can mention, packed into one constant that needs no relocation."""

import struct
from typing import Final

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.llvm.model.syntax import Bytes, Constant, Module, Statement, Variable
from rvcc.sanitize.interface import address_in

_SITE: Final = struct.Struct("<4i")
_LONGEST_NAME: Final = 80


class Sites:
    def __init__(self, module: Module) -> None:
        self._types = module.types
        self._files = {source.number: source.name for source in module.sources}
        self._data = bytearray()
        self._texts: dict[str, int] = {}
        self._variable = Variable(module.types.ptr, "__rvcc_sites", module.types.i8)

    def add(self, origin: int, name: str, cause: str = "") -> Constant:
        """The address of a `struct site`. It is even, which tells it from the tag of an object."""
        file = self._files.get(file_of(origin), "")
        texts = [self._text(text) for text in (file, name, cause)]
        self._data += bytes(-len(self._data) % 4)
        start = len(self._data)
        self._data += _SITE.pack(line_of(origin), *(text - start for text in texts))
        return address_in(self._types, self._variable, start)

    def finish(self) -> Variable:
        variable = self._variable
        variable.value_type = self._types.array(len(self._data), self._types.i8)
        variable.initializer = Bytes(variable.value_type, bytes(self._data))
        variable.constant = True
        return variable

    def _text(self, text: str) -> int:
        if text not in self._texts:
            self._texts[text] = len(self._data)
            self._data += encode_text(text) + b"\0"
        return self._texts[text]


def quote(sigil: str, name: str) -> str:
    return f"`{sigil}{name[:_LONGEST_NAME]}{'...' * (len(name) > _LONGEST_NAME)}`"


def phrase(statement: Statement) -> str:
    """A statement's name in a report."""
    noun = "slot" if statement.op == "alloca" else statement.op
    return f"the {noun} {quote('%', statement.name)}" if statement.name else f"the {noun}"
