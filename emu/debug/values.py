"""Find the value of a variable in a stopped program, and write it as its type."""

import operator
import struct
from collections.abc import Callable
from typing import Final

from emu.core.address_space import Memory
from emu.core.bits import signed
from emu.debug.entries import Reader, Type, Variable
from emu.loader import READ

# DWARF's operations, as far as rvcc uses them.
_ADDR, _DEREF, _CONSTS, _BREG0 = 0x03, 0x06, 0x11, 0x70
_REGX, _FBREG, _PIECE, _IMPLICIT_VALUE, _STACK_VALUE = 0x90, 0x91, 0x93, 0x9E, 0x9F
_BINARY: Final[dict[int, Callable[[int, int], int]]] = {
    0x1A: operator.and_, 0x22: operator.add, 0x27: operator.xor, 0x29: operator.eq,
    0x2A: operator.ge, 0x2D: operator.lt, 0x2E: operator.ne,
}  # fmt: skip
_BOOLEAN, _FLOAT, _SIGNED = 2, 4, 5
_FLOAT_FORMATS: Final = {2: "<e", 4: "<f", 8: "<d"}
_MAX_SIZE: Final = 4096
_MAX_SHOWN: Final = 16  # Of the members of an aggregate, however they are nested.


class UnknownError(Exception):
    """The value cannot be had."""


class Frame:
    """`top` is its CFA. `read` gives a register by DWARF's number, or raises `UnknownError`."""

    def __init__(
        self, memory: Memory, bias: int, address: int, top: int, read: Callable[[int], int]
    ) -> None:
        self._memory = memory
        self._bias = bias
        self._address = address
        self._top = top
        self._read = read

    def bytes_of(self, variable: Variable) -> bytes | None:
        size, expression = variable.type.size, variable.expression_at(self._address)
        if not expression or size > _MAX_SIZE:
            return None
        try:
            data = self._evaluate(Reader(expression), size)
        except (UnknownError, IndexError, ValueError):
            return None
        return data if len(data) == size else None

    def _evaluate(self, reader: Reader, size: int) -> bytes:
        width, whole = self._memory.width, b""
        stack: list[int] = []
        held: bytes | None = None  # The value itself, if it is not in memory.
        while reader.position < len(reader.data):
            operation = reader.byte()
            if operation == _PIECE:
                piece = min(reader.leb128(), size)
                whole += self._contents(held, stack, piece) if held or stack else bytes(piece)
                held, stack = None, []
                if reader.position == len(reader.data):
                    return whole
            elif operation == _REGX:
                held = (self._register(reader.leb128()) % (1 << 64)).to_bytes(8, "little")
            elif operation == _IMPLICIT_VALUE:
                held = reader.take(reader.leb128())
            elif operation == _STACK_VALUE:
                held = stack.pop().to_bytes(width.word, "little")
            else:
                stack.append(self._compute(operation, reader, stack) & width.mask)
        return self._contents(held, stack, size)

    def _compute(self, operation: int, reader: Reader, stack: list[int]) -> int:
        word = self._memory.width.word
        if operation == _FBREG and self._top:
            return self._top + reader.leb128(True)
        if _BREG0 <= operation < _BREG0 + 32:
            return self._register(operation - _BREG0) + reader.leb128(True)
        if operation == _ADDR:
            return int.from_bytes(reader.take(word), "little") + self._bias
        if operation == _CONSTS:
            return reader.leb128(True)
        if operation == _DEREF:
            return int.from_bytes(self._contents(None, [stack.pop()], word), "little")
        if operation in _BINARY:
            y, x = signed(stack.pop(), 8 * word), signed(stack.pop(), 8 * word)
            return _BINARY[operation](x, y)
        raise UnknownError

    def _register(self, number: int) -> int:
        if not 0 < number < 64:
            raise UnknownError
        return self._read(number)

    def _contents(self, held: bytes | None, stack: list[int], size: int) -> bytes:
        if held is not None:
            return held[:size]
        if not self._memory.allows(stack[-1], size, READ):
            raise UnknownError
        return self._memory.read(stack[-1], size)


def format_value(type: Type, data: bytes, room: int = _MAX_SHOWN) -> str:
    """As the IR would write the constant, without the types; a pointer is its address."""
    if type.kind == "base":
        return _format_number(type, data)
    if type.kind == "pointer":
        return hex(int.from_bytes(data, "little")) if any(data) else "null"
    members = list(type.members)
    if type.kind == "array" and members and (element := members[0][1]).size:
        members = [(at, element) for at in range(0, len(data), element.size)]
    share = room // max(len(members), 1)
    shown = [format_value(it, data[at : at + it.size], share) for at, it in members[:room]]
    text = ", ".join(shown + ["..."] * (len(members) > room))
    return f"[{text}]" if type.kind == "array" else f"{{ {text} }}"


def _format_number(type: Type, data: bytes) -> str:
    bits = int.from_bytes(data, "little")
    if type.encoding == _BOOLEAN:
        return "true" if bits & 1 else "false"
    if type.encoding != _FLOAT:
        return str(signed(bits, 8 * len(data)) if type.encoding == _SIGNED and data else bits)
    layout = _FLOAT_FORMATS.get(len(data))
    if layout is None:
        return f"0xL{bits % (1 << 64):016X}{bits >> 64:016X}"
    (value,) = struct.unpack(layout, data)
    # The fewest digits that give the same bits again.
    for digits in range(1, 10):
        near = float(f"{value:.{digits}g}")
        try:
            if struct.pack(layout, near) == data:
                return repr(near)
        except OverflowError:
            continue
    return repr(value)
