"""The disassembler, against GNU as: what it prints must assemble to the same instruction."""

import random

from emu.core.decode import decode
from emu.debug.info import DebugInfo
from emu.loader import read_image


def round_trip(assemble, width, instructions):
    # A target is printed as an address, so format each at 0 and make that relative.
    lines = [
        each.format(0).replace(hex(each.immediate), f".+{each.immediate}")
        if "p" in each.operands
        else each.format(0)
        for each in instructions
    ]
    program = assemble(
        "\n".join(lines), flags=(f"-march=rv{width.xlen}g_zba_zbb_zbs",)
    ).read_bytes()
    entry = read_image(program).entry
    found = DebugInfo(program).instructions(entry, entry + 4 * len(instructions))
    return [instruction for _, instruction in found]


def test_full_instructions_assemble_to_their_own_bits(assemble, width):
    generator = random.Random(1)
    words = [generator.getrandbits(32) | 3 for _ in range(30_000)]
    instructions = [each for word in words if (each := decode(word, width.xlen))]
    # Older assemblers lack Zicond.
    instructions = [each for each in instructions if each.extension != "Zicond"]
    again = round_trip(assemble, width, instructions)
    assert len({each.name for each in instructions}) > 80
    assert [each.format(0) for each in again] == [each.format(0) for each in instructions]


def test_compressed_instructions_expand_to_what_they_were_made_from(build, width):
    halves = [half for half in range(1, 1 << 16, 7) if half & 3 != 3]
    instructions = [
        each for half in halves if (each := decode(half, width.xlen)) and "p" not in each.operands
    ]
    program = build("\n".join(each.format(0) for each in instructions)).read_bytes()
    entry = read_image(program).entry
    again = [each for _, each in DebugInfo(program).instructions(entry, entry + len(program))]
    assert [each.format(0) for each in again[: len(instructions)]] == [
        each.format(0) for each in instructions
    ]
    assert sum(each.size == 2 for each in again) > 0.9 * len(instructions)


def test_compressed_branches(assemble):
    distances = [sign << bit for sign in (1, -1) for bit in range(1, 8)]
    body = "\n".join(f"c.j .+{8 * each}; c.beqz a0, .+{each}" for each in distances)
    program = assemble(body).read_bytes()
    entry = read_image(program).entry
    found = DebugInfo(program).instructions(entry, entry + 4 * len(distances))
    assert [each.immediate for _, each in found] == [n * it for it in distances for n in (8, 1)]


def test_rv32_s_own_encodings(assemble):
    lines = [
        "c.jal .+6",
        "c.flw fa0, 68(a1)",
        "c.fswsp ft1, 132(sp)",
        "zext.h a0, a1",
        "rev8 a0, a1",
    ]
    program = assemble(";".join(lines), flags=("-march=rv32gc_zbb",)).read_bytes()
    entry = read_image(program).entry
    found = [each.format(0) for _, each in DebugInfo(program).instructions(entry, entry + 14)]
    assert found == ["jal ra, 0x6", "flw fa0, 68(a1)", "fsw ft1, 132(sp)", *lines[3:]]
