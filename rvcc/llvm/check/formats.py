"""Arguments of the printf and scanf families that do not fit a constant format."""

import re
from typing import TYPE_CHECKING, Final

from rvcc.llvm.advice.values import article, conversion, pointee_of
from rvcc.llvm.advice.wording import counted, written
from rvcc.llvm.check.warnings import maker_of
from rvcc.llvm.model.attributes import SIGNEXT, ZEROEXT
from rvcc.llvm.model.runtime_functions import runtime_function
from rvcc.llvm.model.syntax import Bytes, Function, Integer, Value, Variable
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, POINTER, Type
from rvcc.llvm.parse.grammar.function_scope import FunctionScope

if TYPE_CHECKING:
    from rvcc.llvm.parse.grammar.calls import Call

_DIRECTIVE: Final = r"%([-+ #'0-9.*$]*)(m(?=[cs\[])|hh|ll|[hlLqjzt])?(\[\^?.[^\]]*\]|.)"
_INTEGER_BITS: Final = {"hh": 8, "h": 16, "": 32, "ll": 64, "L": 64, "q": 64, "j": 64}
_INTEGERS: Final = "diouxX"
_REALS: Final = "aAeEfFgG"


def check_format(at: FunctionScope, call: "Call", callee: Function) -> None:
    index = runtime_function(callee.name).format
    if callee.is_defined or index >= len(call.arguments):
        return
    scans = "scanf" in callee.name
    text = _constant_text(call.arguments[index])
    wanted = None if text is None else _directives(text, scans)
    if wanted is None:
        return
    given = len(call.arguments) - index - 1
    for position, (shown, length, letter) in enumerate(wanted[:given], index + 1):
        argument = _Argument(at, call, position, shown)
        (argument.check_scanned if scans else argument.check_printed)(length, letter)
    if given != len(wanted):
        message = f"this format takes {counted(len(wanted), 'argument')}, but is given {given}"
        help = "the rest are ignored"
        if given < len(wanted):
            help = f"add one for `{wanted[given][0]}`; to print a percent sign, write `%%`"
        at.warn(call.starts[index], call.starts[-1] - 2, message, help)


def _constant_text(address: Value) -> str | None:
    """The string at an address, if that is the start of a constant global."""
    for _ in range(8):
        maker = maker_of(address)
        if maker is None or maker.op not in ("getelementptr", "bitcast"):
            break
        if not all(isinstance(each, Integer) and not each.value for each in maker.operands[1:]):
            break
        address = maker.operands[0]
    text = address.initializer if isinstance(address, Variable) and address.constant else None
    return text.data.partition(b"\0")[0].decode("latin-1") if isinstance(text, Bytes) else None


def _directives(text: str, scans: bool) -> list[tuple[str, str, str]] | None:
    """The spelling, length and letter of what takes each argument; None if that is in doubt."""
    wanted: list[tuple[str, str, str]] = []
    for found in re.finditer(_DIRECTIVE, text, re.DOTALL):
        options, length, letter = found[1], found[2] or "", found[3][0]
        if "$" in options or letter not in _INTEGERS + _REALS + "cspn%m[":
            return None
        if letter in "%m" or (scans and "*" in options):
            continue
        wanted += [("*", "", "d")] * options.count("*")
        wanted.append((found[0] if letter != "[" else "%[...]", length, letter))
    return wanted


class _Argument:
    def __init__(self, at: FunctionScope, call: "Call", index: int, directive: str) -> None:
        self._at = at
        self._types = at.scope.types
        self._xlen = self._types.word.bits  # The width of every other length.
        self._value = call.arguments[index]
        self._is_extended = bool(call.attributes[index].flags & (SIGNEXT | ZEROEXT))
        self._first, self._last = call.starts[index], call.starts[index + 1] - 2
        self._directive = directive

    def check_printed(self, length: str, letter: str) -> None:
        type = self._value.type
        if letter in _REALS:
            wanted = self._types.real("fp128" if length == "L" else "double")
            if type is not wanted:
                self._misfit(wanted)
        elif letter in "spn":
            if type.kind != POINTER and not (type.kind == INTEGER and type.bits == self._xlen):
                help = "to print a number, write `%d`; for one character, `%c`"
                self._warn(f"takes a pointer, but is given {article(type)}", help)
        elif not self._fits_integer(_INTEGER_BITS.get(length, self._xlen), letter):
            self._misfit(self._types.integer(max(_INTEGER_BITS.get(length, self._xlen), 32)))

    def _fits_integer(self, bits: int, letter: str) -> bool:
        value, type = self._value, self._value.type
        if type.kind != INTEGER:
            return type.kind == POINTER and bits == self._xlen and letter in "xX"
        if bits > self._xlen:  # It is read from two registers.
            return type.bits == bits
        if letter == "c" or type.bits in (1, bits, max(bits, 32)):
            return type.bits <= self._xlen
        if isinstance(value, Integer):
            return type.bits <= self._xlen and 0 <= value.signed < 1 << bits - 1
        return type.bits < bits and self._is_extended

    def check_scanned(self, length: str, letter: str) -> None:
        type, target = self._value.type, pointee_of(self._value)
        if type.kind != POINTER:
            help = "pass the address of the variable, not its value"
            self._warn(f"takes a pointer, but is given {article(type)}", help)
            return
        if letter in _REALS:
            wanted = self._types.real({"": "float", "l": "double"}.get(length, "fp128"))
        elif letter in _INTEGERS:
            wanted = self._types.integer(_INTEGER_BITS.get(length, self._xlen))
        else:
            return
        while target.kind == ARRAY:
            target = target.element
        # A front end may spell any address, or any piece of memory, with `i8`.
        if target.kind in (INTEGER, FLOAT) and target is not wanted and target.text != "i8":
            problem = f"stores {article(wanted)}, but this points to {article(target)}"
            self._warn(problem, _other_directive(target, True, self._xlen))

    def _misfit(self, wanted: Type) -> None:
        value = self._value
        help = conversion(written(self._at, self._last, self._last), value, wanted)
        if other := _other_directive(value.type, False, self._xlen):
            help = f"{help};\nor {other}" if help else other
        self._warn(f"takes {article(wanted)}, but is given {article(value.type)}", help)

    def _warn(self, problem: str, help: str) -> None:
        self._at.warn(self._first, self._last, f"`{self._directive}` {problem}", help)


def _other_directive(type: Type, scans: bool, xlen: int) -> str:
    directives = {"i32": "%d", "i64": "%ld" if xlen == 64 else "%lld", "double": "%f"}
    if scans:
        directives |= {"i16": "%hd", "float": "%f", "double": "%lf"}
    return f"write `{directives[type.text]}` in the format" if type.text in directives else ""
