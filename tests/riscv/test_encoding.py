"""Every row of the instruction table: encoder, printer and assembler against llvm-mc."""

import itertools
import random

import pytest

from rvcc.asm.assembler import assemble_inline
from rvcc.elf.model import ObjectFile
from rvcc.riscv import encoding, isa
from rvcc.riscv.emit.text.instructions import instruction_text
from rvcc.riscv.mir.machine import Instruction

IMMEDIATES = {
    isa.NO_FIELD: [0],
    isa.I_FIELD: range(-2048, 2048),
    isa.S_FIELD: range(-2048, 2048),
    isa.U_FIELD: range(1 << 20),
    isa.SHIFT_FIELD: range(64),
    isa.WORD_SHIFT_FIELD: range(32),
    isa.ROUNDING_FIELD: list(isa.ROUNDING_MODES.values()),
    isa.ATOMIC_FIELD: range(4),
    isa.FENCE_FIELD: [before << 4 | after for before in range(1, 16) for after in range(1, 16)],
    isa.CSR_FIELD: range(4096),
}
ROWS = [row for row in isa.BY_NAME.values() if row.field in IMMEDIATES]
COMPRESSIBLE = (
    "ld sd fld fsd lw sw addi addiw andi slli srli srai lui jalr add addw sub subw and or xor"
)


def make(op, registers, imm):
    it = Instruction(op, 0, 0, 0, 0 if op.traits & isa.NEVER_ROUNDS else imm, 0)
    for role, number in zip(op.format.operands, itertools.cycle(registers)):
        field = "rs1" if role.endswith("(rs1)") or role == "uimm" else role.removeprefix("f")
        if field in ("rd", "rs1", "rs2", "rs3"):
            setattr(it, field, number + 32 * role.startswith("f"))
    return it


def encode(it, compress):
    half = compress and encoding.compressed(it.op, it.rd, it.rs1, it.rs2, it.imm, 64)
    word = half or encoding.full(it.op, it.rd, it.rs1, it.rs2, it.rs3, it.imm)
    return word.to_bytes(2 if half else 4, "little")


def compare(shop, lines, encodings, features):
    code = (
        shop.elf(shop.llvm_mc("\n".join(lines), 22, features)).get_section_by_name(".text").data()
    )
    offset = 0
    for line, ours in zip(lines, encodings, strict=True):
        assert ours.hex() == code[offset : offset + len(ours)].hex(), line
        offset += len(ours)
    assert offset == len(code)
    return code


def test_every_row(shop):
    chance = random.Random(1)
    instructions = []
    for op in ROWS:
        choices = IMMEDIATES[op.field]
        for imm in [choices[0], choices[-1], *chance.choices(choices, k=10)]:
            instructions.append(make(op, chance.choices(range(32), k=4), imm))
        instructions += [make(op, registers, choices[0]) for registers in ([0], [31], [5, 0, 6])]
    lines = [instruction_text(it) for it in instructions]
    features = "+m,+a,+f,+d,+zba,+zbb,+zbs,+zicond"
    code = compare(shop, lines, [encode(it, False) for it in instructions], features)
    text = "\n".join([".option arch, -c, +zbb", *lines])
    assert assemble_inline(text, 1, "", ObjectFile()).data == code


@pytest.mark.parametrize("name", COMPRESSIBLE.split())
def test_compression_is_exactly_that_of_llvm(shop, name):
    op = isa.BY_NAME[name]
    near = [*range(-34, 66), *range(-528, 1040, 4), *range(0xFFFDE, 0x100000)]
    immediates = [imm for imm in dict.fromkeys(near) if imm in IMMEDIATES[op.field]]
    few = [imm for imm in (0, 1, 8, 16) if imm in immediates]
    edges = itertools.product([0, 1, 2, 7, 8, 15, 16, 31], repeat=3 if len(few) == 1 else 2)
    instructions = [make(op, registers, imm) for registers in edges for imm in few]
    for registers in ([9], [2], [13, 2], [10, 0], [14, 11]):
        instructions += [make(op, registers, imm) for imm in immediates]
    lines = [instruction_text(it) for it in instructions]
    compare(shop, lines, [encode(it, True) for it in instructions], "+m,+a,+f,+d,+c")


def test_branches_and_jumps(shop):
    lines, words = [], []
    for op in isa.OPPOSITE:
        for distance in [-4096, 4094, *[1 << bit for bit in range(1, 12)]]:
            lines.append(f".option norvc; {op.name} a1, t6, {distance}")
            words.append(encoding.full(op, 0, 11, 31, 0, distance))
    for distance in [-(1 << 20), *[1 << bit for bit in range(1, 20)]]:
        lines.append(f"jal t0, {distance}")
        words.append(encoding.full(isa.JAL, 5, 0, 0, 0, distance))
    for distance in [-2048, *[1 << bit for bit in range(1, 11)]]:
        lines.append(f".option rvc; c.j {distance}")
        words.append(encoding.short_jump(0, distance))
    for op, distance in itertools.product([isa.BEQ, isa.BNE], [-256, 2, 4, 8, 16, 32, 64, 128]):
        lines.append(f"c.{op.name}z a3, {distance}")
        words.append(encoding.short_branch(op, 13, distance))
    encodings = [word.to_bytes(4 if word & 3 == 3 else 2, "little") for word in words]
    compare(shop, lines, encodings, "+f,+d,+c")
