"""DWARF's numbers of variable length."""

from typing import Final

_BYTES: Final = [bytes([number]) for number in range(256)]


def put_unsigned(out: list[int], number: int) -> None:
    """Append a ULEB128."""
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number)


def put_signed(out: list[int], number: int) -> None:
    """Append an SLEB128."""
    while not -0x40 <= number < 0x40:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number & 0x7F)


def unsigned(number: int) -> bytes:
    if number < 0x80:
        return _BYTES[number]
    if number < 0x4000:
        return _BYTES[number & 0x7F | 0x80] + _BYTES[number >> 7]
    out: list[int] = []
    put_unsigned(out, number)
    return bytes(out)


def signed(number: int) -> bytes:
    if -0x40 <= number < 0x40:
        return _BYTES[number & 0x7F]
    out: list[int] = []
    put_signed(out, number)
    return bytes(out)
