"""The directives that make bytes: numbers, strings, runs and padding."""

import math
import re
import struct
from collections.abc import Callable
from typing import Final

from rvcc.asm.layout.output import integer_bytes
from rvcc.asm.layout.stretches import Computed, Fill, Padding
from rvcc.asm.limits import MAX_ALIGNMENT_BITS, MAX_SECTION
from rvcc.asm.mistakes import AssemblyError, padded
from rvcc.asm.text import expressions
from rvcc.asm.text.expressions import constant, evaluate, final_number, within
from rvcc.asm.unit import Unit
from rvcc.asm.values import Expression, Label, Sum, combine, number_of, reduce
from rvcc.debuginfo.leb128 import put_signed, put_unsigned

Directive = Callable[[Unit, str, list[str]], None]

_WIDTHS: Final = {
    ".byte": 1, ".half": 2, ".hword": 2, ".short": 2, ".2byte": 2, ".word": 4, ".long": 4,
    ".int": 4, ".4byte": 4, ".dword": 8, ".quad": 8, ".8byte": 8,
}  # fmt: skip
_REAL: Final = re.compile(
    r"(?ai)(?:0[fd](?=[-+.0-9]))?([-+]?)\s*(?:((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|inf|infinity|nan)"
    r"|(0x[0-9a-f]*\.?[0-9a-f]*p[-+]?[0-9]+))"
)
_LONGEST_REAL: Final = 2000


def _integers(unit: Unit, name: str, operands: list[str]) -> None:
    width = _WIDTHS[name]
    for text in operands:
        if not text:
            unit.tolerate(AssemblyError("a value is missing at a comma, which makes a zero"))
        value = evaluate(text or "0", unit)
        number = number_of(value)
        if number is None:
            unit.refer(-width, value)
        try:
            data = integer_bytes(number or 0, width, text)
        except AssemblyError as mistake:
            unit.tolerate(mistake)
            data = ((number or 0) % (1 << 8 * width)).to_bytes(width, "little")
        unit.put(data)


def _wide_integers(unit: Unit, name: str, operands: list[str]) -> None:
    for text in operands:
        number = expressions.literal(text)
        unit.put(integer_bytes(constant(text, unit) if number is None else number, 16, text))


def _variable_integers(unit: Unit, name: str, operands: list[str]) -> None:
    for text in operands:
        _put_leb128(unit, evaluate(text, unit), text, name == ".sleb128")


def _put_leb128(unit: Unit, value: Expression, text: str, is_signed: bool) -> None:
    def encode(least: int) -> bytes:
        number, out = final_number(value, text), list[int]()
        if is_signed:
            put_signed(out, number)
        else:
            put_unsigned(out, number % (1 << 64))
        while len(out) < least:
            out[-1:] = [out[-1] | 0x80, 0x7F if is_signed and number < 0 else 0]
        return bytes(out)

    if number_of(value) is None:
        unit.add_stretch(Computed(unit.statement, 1, encode))
    else:
        unit.put(encode(0))


def _reals(unit: Unit, name: str, operands: list[str]) -> None:
    for text in operands:
        found = _REAL.fullmatch(text) if len(text) <= _LONGEST_REAL else None
        if found is None:
            help = "to give its bits, use `.word` or `.dword`" if text.startswith("0x") else ""
            raise AssemblyError(f"expected a real number, not `{text}`", text, help)
        try:
            data = _real_bytes(found[1], found[2], found[3], name == ".double")
        except (OverflowError, ValueError):
            raise AssemblyError(f"`{text}` is not a number of that precision", text) from None
        unit.put(data)


def _real_bytes(sign: str, decimal: str | None, hexadecimal: str, is_double: bool) -> bytes:
    value = float(decimal) if decimal else float.fromhex(hexadecimal)
    if math.isinf(value) and not (decimal or "").isalpha():
        raise OverflowError
    if math.isnan(value):  # With the payload that GNU as and LLVM give it.
        size = 8 if is_double else 4
        return ((1 << 8 * size - (sign != "-")) - 1).to_bytes(size, "little")
    if decimal and not is_double and 0 < value < math.inf and struct.pack("<d", value)[0] == 0:
        # The double may lie just between two floats where the number does not: move it off there.
        from decimal import Decimal

        if Decimal(decimal) != Decimal(value):
            value = math.nextafter(value, math.inf if Decimal(decimal) > Decimal(value) else 0)
    return struct.pack("<d" if is_double else "<f", -value if sign == "-" else value)


def _strings(unit: Unit, name: str, operands: list[str]) -> None:
    for text in operands:
        unit.put(expressions.string(text) + (b"" if name == ".ascii" else b"\0"))


def _byte(unit: Unit, text: str) -> bytes:
    return integer_bytes(constant(text or "0", unit), 1, text)


def _space(unit: Unit, name: str, operands: list[str]) -> None:
    count, value = padded(name, operands, 1, 2)
    _repeat(unit, evaluate(count, unit), count, _byte(unit, value))


def _fill(unit: Unit, name: str, operands: list[str]) -> None:
    count, size, value = padded(name, operands, 1, 3)
    pattern = (constant(value or "0", unit) & 0xFFFF_FFFF).to_bytes(8, "little")
    _repeat(unit, evaluate(count, unit), count, pattern[: constant(size or "1", unit, 0, 8)])


def _origin(unit: Unit, name: str, operands: list[str]) -> None:
    text, value = padded(name, operands, 1, 2)
    place = evaluate(text, unit)
    if number_of(place) is not None:
        start = Label(".", unit.new_key())
        start.fragment, start.definition = unit.contents.fragments[0], unit.statement
        place = combine("+", Sum(0, start), place)
    gap = reduce(combine("-", place, Sum(0, unit.here())))
    _repeat(unit, gap, f"{text} - .", _byte(unit, value))


def _repeat(unit: Unit, value: Expression, text: str, pattern: bytes) -> None:
    def count() -> int:
        return within(final_number(value, text), text, 0, MAX_SECTION)

    if number_of(value) is None:
        unit.add_stretch(Fill(unit.statement, count, pattern))
    else:
        unit.fill(count(), pattern)


def alignment_in_bytes(unit: Unit, text: str) -> int:
    alignment = constant(text, unit, 0, 1 << MAX_ALIGNMENT_BITS) or 1
    if alignment & alignment - 1:
        raise AssemblyError(f"the alignment {alignment} is not a power of two", text)
    return alignment


def _align(unit: Unit, name: str, operands: list[str]) -> None:
    amount, value, most = padded(name, operands, 1, 3)
    if name.startswith(".balign"):
        alignment = alignment_in_bytes(unit, amount)
    elif 0 <= (bits := constant(amount, unit)) <= MAX_ALIGNMENT_BITS:
        alignment = 1 << bits
    else:
        message = f"`{name}` takes a power of two, from 0 to {MAX_ALIGNMENT_BITS}"
        raise AssemblyError(message, amount, f"for a number of bytes, write `.balign {amount}`")
    contents, width = unit.contents, {"w": 2, "l": 4}.get(name[-1], 1)
    pattern = integer_bytes(constant(value or "0", unit), width, value)
    contents.section.alignment = max(contents.section.alignment, alignment)
    limit = constant(most or "0", unit, 0) or alignment
    has_c = unit.target.has("c") or "c" in unit.used_extensions
    filler = b"" if contents.is_code and not value else pattern
    padding = Padding(unit.statement, alignment, limit, filler, has_c)
    if contents.last.rank or contents.is_code or width > 1:
        unit.add_stretch(padding)
    else:
        unit.fill(padding.size_at(contents.last.end()), pattern)


DIRECTIVES: Final[dict[str, Directive]] = {
    **dict.fromkeys(_WIDTHS, _integers),
    ".octa": _wide_integers,
    **dict.fromkeys([".uleb128", ".sleb128"], _variable_integers),
    **dict.fromkeys([".float", ".single", ".double"], _reals),
    **dict.fromkeys([".ascii", ".asciz", ".string"], _strings),
    **dict.fromkeys([".zero", ".space", ".skip"], _space),
    ".fill": _fill,
    ".org": _origin,
    **{name + width: _align for name in (".p2align", ".balign") for width in ("", "w", "l")},
    ".align": _align,
}
