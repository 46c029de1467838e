"""The values of integer and floating-point literals."""

import re
import struct
from typing import Final

from rvcc.llvm.model.input_limits import MAX_INTEGER_BITS

MAX_DIGITS: Final = MAX_INTEGER_BITS // 3
_CHUNK: Final = 600  # Python can be set to convert no more than 640 digits at once.
_CHUNK_BASE: Final = int("1" + "0" * _CHUNK)

_DECIMAL: Final = r"[-+]?[0-9]+\.[0-9]*(?:[eE][-+]?[0-9]+)?"
_HEXADECIMAL: Final = r"(0x[HKL]?|f0x)([0-9a-fA-F]{1,32})"
_HEXADECIMAL_BITS: Final = {"0x": 64, "0xH": 16, "0xK": 80, "0xL": 128}
_FRACTION_BITS: Final = {16: 10, 32: 23, 64: 52, 128: 112}
_NAMED: Final = {"+inf": 0x7FF0, "-inf": 0xFFF0, "+qnan": 0x7FF8, "-qnan": 0xFFF8}


def parse_integer(word: str) -> int | None:
    digits = word[1:] if word[0] == "-" else word
    if len(digits) > MAX_DIGITS:
        return None
    if not (digits.isdigit() and digits.isascii()):
        return _parse_hexadecimal_integer(word)
    if len(digits) <= _CHUNK:
        return int(word)
    value, digits = 0, digits.zfill(len(digits) + -len(digits) % _CHUNK)
    for start in range(0, len(digits), _CHUNK):
        value = value * _CHUNK_BASE + int(digits[start : start + _CHUNK])
    return -value if word[0] == "-" else value


def decimal(value: int) -> str:
    """Like `str`, but for a number of any length."""
    rest, chunks = abs(value), list[str]()
    while rest >= _CHUNK_BASE:
        rest, chunk = divmod(rest, _CHUNK_BASE)
        chunks.append(str(chunk).zfill(_CHUNK))
    return "-" * (value < 0) + str(rest) + "".join(reversed(chunks))


def _parse_hexadecimal_integer(word: str) -> int | None:
    """`u0x2A`, or `s0x2A`, whose highest set bit is its sign."""
    if not re.fullmatch("[us]0x[0-9a-fA-F]+", word):
        return None
    value = int(word[3:], 16)
    return value - (1 << value.bit_length()) if word[0] == "s" and value else value


def parse_real(word: str, bits: int) -> int | None:
    """The encoding in a float of that width; None unless it is a literal that fits exactly."""
    double = parse_double(word)
    if double is not None:
        return convert(double, bits)
    found = re.fullmatch(_HEXADECIMAL, word)
    if not found:
        return None
    prefix, digits = found[1], found[2]
    if _HEXADECIMAL_BITS.get(prefix, 4 * len(digits)) != bits or 4 * len(digits) > bits:
        return None
    if prefix == "0xL":  # LLVM writes the low half first.
        return int(digits[16:] or "0", 16) << 64 | int(digits[:16], 16)
    return int(digits, 16)


def parse_double(word: str) -> int | None:
    """Decimal and plain hexadecimal literals are doubles, whatever type they are given to."""
    if word.startswith("0x"):
        return int(word, 16) if re.fullmatch("0x0*[0-9a-fA-F]{1,16}", word) else None
    if re.fullmatch(_DECIMAL, word):
        return int.from_bytes(struct.pack("<d", float(word)), "little")
    return _NAMED[word] << 48 if word in _NAMED else None


def convert(encoding: int, bits: int, from_bits: int = 64) -> int | None:
    """An IEEE number in another width, with a NaN's payload kept; None if that would change it."""
    if bits == from_bits:
        return encoding
    if bits not in _FRACTION_BITS:
        return None
    old, new = _FRACTION_BITS[from_bits], _FRACTION_BITS[bits]
    old_top, new_top = (1 << (from_bits - old - 1)) - 1, (1 << (bits - new - 1)) - 1
    sign = encoding >> (from_bits - 1) << (bits - 1)
    exponent, fraction = encoding >> old & old_top, encoding & ((1 << old) - 1)
    if exponent == old_top:
        payload = _shift_exactly(fraction, new - old)
        return None if payload is None else sign | new_top << new | payload
    significand = fraction | (1 << old if exponent else 0)
    if not significand:
        return sign
    # The value is significand * 2**scale. A subnormal is encoded as if its exponent were 1.
    scale = max(exponent, 1) - old_top // 2 - old
    biased = max(scale + significand.bit_length() - 1 + new_top // 2, 1)
    shifted = _shift_exactly(significand, scale - (biased - new_top // 2 - new))
    if shifted is None or biased >= new_top:
        return None
    return sign | (((biased - 1) << new) + shifted)


def _shift_exactly(value: int, left: int) -> int | None:
    if left >= 0:
        return value << left
    return None if value & ((1 << -left) - 1) else value >> -left
