"""Zba, Zbb, Zbs and Zicond on boundary values, against the ISA's definitions and against qemu."""

import itertools
import struct
import subprocess

import pytest

import emu
from emu.core.bits import signed
from emu.core.decode import ENCODINGS, Instruction
from emu.width import RV32, RV64

ALL, WORD = (1 << 64) - 1, (1 << 32) - 1
EDGES = [(1 << bit) + step for bit in (5, 6, 7, 8, 15, 16, 31, 32, 63) for step in (-1, 0, 1)]
PATTERNS = [0x0123_4567_89AB_CDEF, 0x8000_0100_00FF_7F00, 0xFFFF_FFFF_0000_0000, ALL ^ WORD >> 1]
VALUES = [0, 1, 2, ALL, ALL - 1, *EDGES, *PATTERNS, *(1 << bit for bit in range(9, 63, 6))]


def rotate(value, amount, width):
    value, amount = value % (1 << width), amount % width
    return signed(value >> amount | value << width - amount, width)


def trailing_zeros(value, width):
    return next((bit for bit in range(width) if value >> bit & 1), width)


def meanings(xlen):
    return {
        "add.uw": lambda s, t: (s & WORD) + t,
        "slli.uw": lambda s, t: (s & WORD) << t,
        **{f"sh{n}add": lambda s, t, n=n: (s << n) + t for n in (1, 2, 3)},
        **{f"sh{n}add.uw": lambda s, t, n=n: ((s & WORD) << n) + t for n in (1, 2, 3)},
        "andn": lambda s, t: s & ~t,
        "orn": lambda s, t: s | ~t,
        "xnor": lambda s, t: ~(s ^ t),
        "clz": lambda s, _: xlen - s.bit_length(),
        "clzw": lambda s, _: 32 - (s & WORD).bit_length(),
        "ctz": lambda s, _: trailing_zeros(s, xlen),
        "ctzw": lambda s, _: trailing_zeros(s, 32),
        "cpop": lambda s, _: s.bit_count(),
        "cpopw": lambda s, _: (s & WORD).bit_count(),
        "min": lambda s, t: min(s, t, key=lambda it: signed(it, xlen)),
        "max": lambda s, t: max(s, t, key=lambda it: signed(it, xlen)),
        "minu": min,
        "maxu": max,
        "sext.b": lambda s, _: signed(s, 8),
        "sext.h": lambda s, _: signed(s, 16),
        "zext.h": lambda s, _: s & 0xFFFF,
        "rol": lambda s, t: rotate(s, -t, xlen),
        "rolw": lambda s, t: rotate(s, -t, 32),
        **dict.fromkeys(("ror", "rori"), lambda s, t: rotate(s, t, xlen)),
        **dict.fromkeys(("rorw", "roriw"), lambda s, t: rotate(s, t, 32)),
        "orc.b": lambda s, _: sum(255 << at for at in range(0, xlen, 8) if s >> at & 255),
        "rev8": lambda s, _: int.from_bytes(s.to_bytes(xlen // 8, "big"), "little"),
        **dict.fromkeys(("bclr", "bclri"), lambda s, t: s & ~(1 << t % xlen)),
        **dict.fromkeys(("bext", "bexti"), lambda s, t: s >> t % xlen & 1),
        **dict.fromkeys(("binv", "binvi"), lambda s, t: s ^ 1 << t % xlen),
        **dict.fromkeys(("bset", "bseti"), lambda s, t: s | 1 << t % xlen),
        "czero.eqz": lambda s, t: s if t else 0,
        "czero.nez": lambda s, t: 0 if t else s,
    }


MEANINGS = {32: meanings(32), 64: meanings(64)}
AT_EACH_WIDTH = [
    pytest.param(width, name, id=f"rv{width.xlen}-{name}")
    for width in (RV64, RV32)
    for name in MEANINGS[64]
    if width is RV64 or not name.endswith("w")
]
# Older assemblers lack Zicond.
SPELLINGS = {"czero.eqz": ".insn r 0x33, 5, 7,", "czero.nez": ".insn r 0x33, 7, 7,"}
# Each way in which operands can be the same, be zero, or be registers that the translator steals.
REGISTERS = [
    *("a0 a1 a2", "a1 a1 a2", "a2 a1 a2", "a0 a1 a1", "a1 a1 a1", "a0 zero a2", "a0 a1 zero"),
    *("zero a1 a2", "gp tp s11", "s11 s11 t0", "tp t1 gp", "t0 gp gp"),
]


def cases_of(name, width):
    """rd, rs1, rs2, and the last operand as it is written."""
    operands = ENCODINGS[name][1]
    amounts = (0, 1, 31) if name == "roriw" or width is RV32 else (0, 1, 31, 32, 63)
    for registers in REGISTERS:
        rd, rs1, rs2 = registers.split()
        lasts = {"d,s": [""], "d,s,t": [rs2], "d,s,i": amounts}[operands]
        yield from ((rd, rs1, rs2, last) for last in lasts)


def expected(width, name, rd, rs1, rs2, last, first, second):
    held = {rs1: first, rs2: second, "zero": 0}
    return (
        0
        if rd == "zero"
        else MEANINGS[width.xlen][name](held[rs1], held.get(last, last)) & width.mask
    )


def test_every_instruction_has_its_meaning_stated():
    assert set(MEANINGS[64]) == {name for name in ENCODINGS if Instruction(name, "").extension}


@pytest.fixture
def program(build, width, name):
    """An executable that writes the result of each case for each pair of values, and the pairs."""
    has_two = ENCODINGS[name][1] == "d,s,t"
    values = list(dict.fromkeys(it & width.mask for it in VALUES))
    pairs = list(itertools.product(values, values if has_two else [5]))
    steps = [
        f"lx {rs1}, 0(s0); lx {rs2}, 8(s0); {SPELLINGS.get(name, name)} {rd}, {rs1}"
        f"{f', {last}' * (last != '')}; sx {rd}, 0(s2); addi s2, s2, 8"
        for rd, rs1, rs2, last in cases_of(name, width)
    ]
    body = f"""
        lla s0, pairs; lla s1, end; lla s2, results
        1: {";".join(steps)}; addi s0, s0, 16; bne s0, s1, 1b
        li a0, 1; lla a1, results; sub a2, s2, a1; li a7, 64; ecall; li a0, 0
    """
    numbers = ", ".join(str(value) for pair in pairs for value in pair)
    data = f".data; pairs: .quad {numbers}; end: .bss; results: .zero {8 * len(pairs) * len(steps)}"
    return build(body, data), pairs


@pytest.mark.parametrize(("width", "name"), AT_EACH_WIDTH)
def test_it_does_what_the_isa_says(width, name, program):
    executable, pairs = program
    cases = list(cases_of(name, width))
    results = [
        value for (value,) in struct.iter_unpack("<Q", emu.run(executable.read_bytes()).stdout)
    ]
    assert results == [expected(width, name, *case, *pair) for pair in pairs for case in cases]


# qemu 7.2 lacks Zicond, and its ctzw counts on into the upper word.
@pytest.mark.parametrize(
    ("width", "name"), [it for it in AT_EACH_WIDTH if it.values[1] not in (*SPELLINGS, "ctzw")]
)
def test_it_does_what_qemu_does(width, program, oracle):
    executable, _ = program
    theirs = subprocess.run(
        [oracle(f"qemu-riscv{width.xlen}"), executable], capture_output=True, check=True
    )
    assert emu.run(executable.read_bytes(), count=True).stdout == theirs.stdout
