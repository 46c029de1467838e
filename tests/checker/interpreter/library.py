"""The functions that a program may call without defining them.

Each takes its frame and its arguments, which are all integers, and may return one. The maths
functions and libgcc's are not here: the interpreter runs the runtime's own IR for those.
"""

import re
from functools import cache

from rvcc.config import shipped
from rvcc.driver.inputs import parse_and_link, read_inputs
from rvcc.ir.ops import F64
from rvcc.lower.module import Lowering
from rvcc.target.names import named_target
from rvcc.target.tuning import SPEED

from .endings import Exit, UnsupportedError, Unwind
from .floats import decode
from .integers import MASK32, MASK64, signed

_ABORTED = 128 + 6  # SIGABRT.


def runtime_symbol(name, target):
    """The runtime's own maths function, or one of libgcc's; or None."""
    libraries = ["arithmetic"]
    if target.xlen == 32:
        libraries = ["soft_float", "soft_double", *libraries, "atomics"]
    for library in libraries:
        if name in (symbols := _symbols_of(library, target.march(), target.abi)):
            return symbols[name]
    return None


@cache
def _symbols_of(library, march, abi):
    target = named_target(march, abi)
    path = shipped("runtime", "ir", f"rv{target.xlen}", f"{library}.ll")
    lowering = Lowering(parse_and_link(read_inputs([path], []).sources), True, None, target, SPEED)
    for function in lowering.functions:
        lowering.lower(function, function.body())
    lowering.helpers(sorted(lowering.helper_requests))
    return {each.name: each for each in lowering.module.symbols if each.function or each.alias_of}


def _string(frame, address):
    text = bytearray()
    while (byte := frame.read(None, address + len(text), 1)) != b"\0":
        text += byte
    return bytes(text)


def _print(frame, text):
    frame.machine.output += text
    return len(text)


def _putarray(frame, count, address):
    cells = [frame.read(None, address + 4 * index, 4) for index in range(signed(count, 32))]
    numbers = [int.from_bytes(cell, "little", signed=True) for cell in cells]
    _print(frame, b"%d:%s\n" % (len(cells), b"".join(b" %d" % each for each in numbers)))


def _putchar(frame, byte):
    _print(frame, bytes([byte & 0xFF]))
    return byte & 0xFF


def _printf(frame, template, *arguments):
    """The directives that Python's `%` shares with C."""
    remaining, xlen = iter(arguments), frame.memory.xlen

    def take(bits):
        low = next(remaining)
        return low if bits <= xlen else low & MASK32 | next(remaining) << 32

    def expand(directive):
        flags, length, kind = directive.groups()
        if kind == b"%":
            return kind
        if kind not in b"diuxXcsfeg":
            raise UnsupportedError(f"it prints with `{directive[0].decode()}`")
        bits = {b"": 32, b"h": 16, b"hh": 8, b"ll": 64, b"j": 64}.get(length, xlen)
        argument = take(64 if kind in b"feg" else bits)
        if kind == b"s":
            argument = _string(frame, argument)
        elif kind in b"feg":
            argument = decode(F64, argument & MASK64)
        else:
            argument = signed(argument, bits) if kind in b"di" else argument % (1 << bits)
        return (b"%" + flags + kind) % argument

    return _print(frame, re.sub(rb"%([-+ #.\d]*)([hlzj]*)(.)", expand, _string(frame, template)))


def _memset(frame, target, byte, size):
    if size:
        frame.memory.find(target, size & MASK64)  # Before making that many bytes.
        frame.write(None, target, bytes([byte & 0xFF]) * size)
    return target


def _memmove(frame, target, source, size):
    if size:
        frame.write(None, target, frame.read(None, source, size & MASK64))
    return target


def _memcmp(frame, one, other, size):
    x, y = (frame.read(None, each, size & MASK64) if size else b"" for each in (one, other))
    return next((a - b for a, b in zip(x, y, strict=True) if a != b), 0)


def _strcmp(frame, one, other):
    x, y = _string(frame, one) + b"\0", _string(frame, other) + b"\0"
    return next((a - b for a, b in zip(x, y, strict=False) if a != b), 0)


def _strcpy(frame, target, text):
    return _memmove(frame, target, text, len(_string(frame, text)) + 1)


def _malloc(frame, size):
    return frame.memory.allocate(size).address


def _calloc(frame, count, size):
    return _memset(frame, _malloc(frame, count * size), 0, count * size)


def _free(frame, address):
    if address:
        frame.memory.find(address, 0)[0].is_live = False


def _exit(frame, status):
    raise Exit(status & 0xFF)


def _throw(frame, exception, type_info, destructor):
    frame.machine.thrown[exception] = type_info
    raise Unwind(exception)


def _resume(frame, exception):
    raise Unwind(exception)


LIBRARY = {
    "putint": lambda frame, number: _print(frame, b"%d\n" % signed(number, 32)),
    "putarray": _putarray,
    "putchar": _putchar,
    "puts": lambda frame, text: _print(frame, _string(frame, text) + b"\n"),
    "printf": _printf,
    "strlen": lambda frame, text: len(_string(frame, text)),
    "strcmp": _strcmp,
    "strcpy": _strcpy,
    "memset": _memset,
    "memcpy": _memmove,
    "memmove": _memmove,
    "memcmp": _memcmp,
    "malloc": _malloc,
    "calloc": _calloc,
    "free": _free,
    "exit": _exit,
    "abort": lambda frame: _exit(frame, _ABORTED),
    # As much of C++'s ABI as `throw 1` and its `catch` need.
    "__cxa_allocate_exception": _malloc,
    "__cxa_throw": _throw,
    "__cxa_begin_catch": lambda frame, exception: exception,
    "__cxa_end_catch": lambda frame: None,
    "_Unwind_Resume": _resume,
}
