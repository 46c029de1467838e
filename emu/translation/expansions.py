"""Zba, Zbb, Zbs and Zicond in terms of I and M.

In a template, d, s and t are rd, rs1 and rs2, i is the immediate and n its negation; x and y are
scratch registers. rd may be one of the sources, so it is written only after their last use. No
template branches or touches memory, both of which are slow in Unicorn.
"""

import re
from functools import cache
from typing import Final

from emu.core.decode import INTEGER_NAMES, Instruction

_LETTER: Final = re.compile(r"\b[dstinxy]\b")


def _each_byte(byte: int) -> int:
    """`li` keeps as many of the bytes as a register has."""
    return byte * 0x0101_0101_0101_0101


def _count_ones(source: str, xlen: int) -> str:
    """Sum the bits in fields of 2, 4 and 8; a multiplication then sums the bytes."""
    return f"""
        li y, {_each_byte(0x55)}; srli x, {source}, 1; and x, x, y; sub d, {source}, x
        li y, {_each_byte(0x33)}; srli x, d, 2; and x, x, y; and d, d, y; add d, d, x
        li y, {_each_byte(0x0F)}; srli x, d, 4; add d, d, x; and d, d, y
        li y, {_each_byte(0x01)}; mul d, d, y; srli d, d, {xlen - 8}
    """


def _count_leading_zeros(width: int, xlen: int) -> str:
    """Copy the highest one into every bit below it, and count the zeros that are left."""
    steps = "".join(f"srli x, d, {1 << n}; or d, d, x;" for n in range(width.bit_length() - 1))
    return f"{_low_bits('d', width)}; {steps} {_count_ones('d', xlen)}; li x, {width}; sub d, x, d"


def _count_trailing_zeros(width: int, xlen: int) -> str:
    below_lowest_one = "addi x, s, -1; xori y, s, -1; and d, x, y"
    return f"{below_lowest_one}; {_low_bits('d', width, 'd')}; {_count_ones('d', xlen)}"


def _reverse_bytes(xlen: int) -> str:
    """Swap neighbouring bytes, then pairs of them, and so on up to the two halves."""
    pairs = _swap_fields("d", 16, 0x0000_FFFF_0000_FFFF) if xlen == 64 else ""
    halves = f"srli x, d, {xlen // 2}; slli y, d, {xlen // 2}; or d, x, y"
    return _swap_fields("s", 8, 0x00FF_00FF_00FF_00FF) + pairs + halves


def _low_bits(target: str, width: int, source: str = "s") -> str:
    return f"li y, {(1 << width) - 1}; and {target}, {source}, y"


def _swap_fields(source: str, width: int, mask: int) -> str:
    return f"""
        li y, {mask}; srli x, {source}, {width}; and x, x, y
        and y, {source}, y; slli y, y, {width}; or d, x, y
    """


def _choose(comparison: str) -> str:
    """s if the comparison sets x, and otherwise t."""
    return f"{comparison}; sub x, zero, x; xor y, s, t; and x, x, y; xor d, x, t"


@cache
def _templates(xlen: int) -> dict[str, str]:
    """RV32 never asks for those that only RV64 has."""
    return {
        "add.uw": f"{_low_bits('x', 32)}; add d, x, t",
        "slli.uw": f"{_low_bits('x', 32)}; slli d, x, i",
        **{f"sh{n}add": f"slli x, s, {n}; add d, x, t" for n in (1, 2, 3)},
        **{f"sh{n}add.uw": f"{_low_bits('x', 32)}; slli x, x, {n}; add d, x, t" for n in (1, 2, 3)},
        "andn": "xori x, t, -1; and d, s, x",
        "orn": "xori x, t, -1; or d, s, x",
        "xnor": "xori x, t, -1; xor d, s, x",
        "clz": _count_leading_zeros(xlen, xlen),
        "clzw": _count_leading_zeros(32, xlen),
        "ctz": _count_trailing_zeros(xlen, xlen),
        "ctzw": _count_trailing_zeros(32, xlen),
        "cpop": _count_ones("s", xlen),
        "cpopw": f"{_low_bits('d', 32)}; {_count_ones('d', xlen)}",
        "min": _choose("slt x, s, t"),
        "minu": _choose("sltu x, s, t"),
        "max": _choose("slt x, t, s"),
        "maxu": _choose("sltu x, t, s"),
        "sext.b": f"slli x, s, {xlen - 8}; srai d, x, {xlen - 8}",
        "sext.h": f"slli x, s, {xlen - 16}; srai d, x, {xlen - 16}",
        "zext.h": _low_bits("d", 16),
        "rol": "sll x, s, t; sub y, zero, t; srl y, s, y; or d, x, y",
        "ror": "srl x, s, t; sub y, zero, t; sll y, s, y; or d, x, y",
        "rolw": "sllw x, s, t; sub y, zero, t; srlw y, s, y; or d, x, y",
        "rorw": "srlw x, s, t; sub y, zero, t; sllw y, s, y; or d, x, y",
        "rori": "srli x, s, i; li y, n; sll y, s, y; or d, x, y",
        "roriw": "srliw x, s, i; li y, n; sllw y, s, y; or d, x, y",
        # The top bit of each byte that is not zero, which a subtraction spreads over that byte.
        "orc.b": f"""
            li y, {_each_byte(0x7F)}; and x, s, y; add x, x, y; or x, x, s
            xori y, y, -1; and x, x, y; srli y, x, 7; sub y, x, y; or d, x, y
        """,
        "rev8": _reverse_bytes(xlen),
        "bclr": "li x, 1; sll x, x, t; xori x, x, -1; and d, s, x",
        "bclri": "li x, 1; slli x, x, i; xori x, x, -1; and d, s, x",
        "bext": "srl x, s, t; andi d, x, 1",
        "bexti": "srli x, s, i; andi d, x, 1",
        "binv": "li x, 1; sll x, x, t; xor d, s, x",
        "binvi": "li x, 1; slli x, x, i; xor d, s, x",
        "bset": "li x, 1; sll x, x, t; or d, s, x",
        "bseti": "li x, 1; slli x, x, i; or d, s, x",
        "czero.eqz": "sltiu x, t, 1; addi x, x, -1; and d, s, x",
        "czero.nez": "sltiu x, t, 1; sub x, zero, x; and d, s, x",
    }


def expand(instruction: Instruction, x: str, y: str, xlen: int) -> str:
    """Assembly that does what the instruction does, and also changes registers `x` and `y`."""
    name, _, rd, rs1, rs2, immediate, _ = instruction
    d, s, t = INTEGER_NAMES[rd], INTEGER_NAMES[rs1], INTEGER_NAMES[rs2]
    fields = {"d": d, "s": s, "t": t, "i": str(immediate), "n": str(-immediate), "x": x, "y": y}
    return _LETTER.sub(lambda letter: fields[letter[0]], _templates(xlen)[name])
