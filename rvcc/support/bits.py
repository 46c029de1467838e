"""Arithmetic on integers of a fixed width."""


def sign_extend(number: int, bits: int) -> int:
    """The low `bits` of a number, read as two's complement."""
    half = 1 << bits - 1
    return (number + half & 2 * half - 1) - half
