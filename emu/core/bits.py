"""Two's-complement integers."""


def signed(value: int, bits: int = 64) -> int:
    """Sign-extend the low `bits` bits of `value`."""
    sign = 1 << bits - 1
    return (value & sign - 1) - (value & sign)
