"""Arithmetic on integers of a fixed width."""


def sign_extend(number: int, bits: int) -> int:
    """The low `bits` of a number, read as two's complement."""
    if bits >= 32 and -1 << 31 <= number < 1 << 31:
        return number  # Most numbers are small, and the general case computes with big ones.
    half = 1 << bits - 1
    return (number + half & 2 * half - 1) - half
