"""Every row of the table, at both widths: encoder, printer and assembler against llvm-mc."""

import itertools
import random
import re
import subprocess

import pytest

from rvcc.asm.assembler import assemble_inline
from rvcc.elf.model import ObjectFile
from rvcc.riscv import encoding, isa
from rvcc.riscv.emit.text.instructions import instruction_text
from rvcc.riscv.mir.machine import Instruction
from rvcc.target.names import named_target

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
ROWS = [row for row in isa.ROWS if row.field in IMMEDIATES and not row.traits & isa.PSEUDO]
FEATURES = "+m,+a,+f,+d,+zba,+zbb,+zbs,+zicond"
COMPRESSIBLE = (
    "ld sd fld fsd lw sw flw fsw addi addiw andi slli srli srai lui jalr add addw sub subw and or "
    "xor"
)


def immediates_of(op, xlen):
    return range(xlen) if op.field == isa.SHIFT_FIELD else IMMEDIATES[op.field]


def make(op, registers, imm):
    it = Instruction(op, 0, 0, 0, 0 if op.traits & isa.NEVER_ROUNDS else imm, 0)
    for role, number in zip(op.format.operands, itertools.cycle(registers)):
        field = "rs1" if role.endswith("(rs1)") or role == "uimm" else role.removeprefix("f")
        if field in ("rd", "rs1", "rs2", "rs3"):
            setattr(it, field, number + 32 * role.startswith("f"))
    return it


def encode(it, compress_for):
    half = compress_for and encoding.compressed(it.op, it.rd, it.rs1, it.rs2, it.imm, compress_for)
    word = half or encoding.full(it.op, it.rd, it.rs1, it.rs2, it.rs3, it.imm)
    return word.to_bytes(2 if half else 4, "little")


def compare(shop, lines, encodings, features, xlen):
    theirs = shop.llvm_mc("\n".join(lines), 22, features, xlen)
    code = shop.elf(theirs).get_section_by_name(".text").data()
    offset = 0
    for line, ours in zip(lines, encodings, strict=True):
        assert ours.hex() == code[offset : offset + len(ours)].hex(), line
        offset += len(ours)
    assert offset == len(code)
    return code


@pytest.mark.parametrize("xlen", [32, 64])
def test_every_row(shop, xlen):
    chance = random.Random(1)
    instructions = []
    for op in [row for row in ROWS if row.xlen in (0, xlen)]:
        choices = immediates_of(op, xlen)
        for imm in [choices[0], choices[-1], *chance.choices(choices, k=10)]:
            instructions.append(make(op, chance.choices(range(32), k=4), imm))
        instructions += [make(op, registers, choices[0]) for registers in ([0], [31], [5, 0, 6])]
    lines = [instruction_text(it) for it in instructions]
    code = compare(shop, lines, [encode(it, 0) for it in instructions], FEATURES, xlen)
    part = ObjectFile("", named_target(f"rv{xlen}gb_zicond"))
    assert assemble_inline("\n".join(lines), 1, "", part).data == code


@pytest.mark.parametrize(
    ("march", "features"),
    [("rv32im", "+m"), ("rv64imf_zbb", "+m,+f,+zbb"), ("rv32gb_zicond", FEATURES)],
)
def test_a_target_has_the_rows_that_llvm_gives_it(shop, march, features):
    target = named_target(march)
    rows = [row for row in ROWS if isa.at_width(isa.BY_NAME[row.name], target.xlen) is row]
    rows = [row for row in rows if row.name not in ("sext.b", "sext.h", "zext.h")]  # Also pseudos.
    lines = [instruction_text(make(op, [5, 6, 7], IMMEDIATES[op.field][0])) for op in rows]
    command = [shop.oracle("llvm-mc-22"), f"-triple=riscv{target.xlen}", f"-mattr={features}"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    refused = [rows[int(line) - 1] for line in re.findall(r":(\d+):\d+: error", done.stderr)]
    assert refused == [row for row in rows if row.needs & ~isa.features_of(target)]


@pytest.mark.parametrize(
    ("name", "xlen"),
    [
        (it, xlen)
        for it in COMPRESSIBLE.split()
        for xlen in (32, 64)
        if isa.BY_NAME[it].xlen <= xlen
    ],
)
def test_compression_is_exactly_that_of_llvm(shop, name, xlen):
    op = isa.BY_NAME[name]
    near = [*range(-34, 66), *range(-528, 1040, 4), *range(0xFFFDE, 0x100000)]
    immediates = [imm for imm in dict.fromkeys(near) if imm in immediates_of(op, xlen)]
    few = [imm for imm in (0, 1, 8, 16) if imm in immediates]
    edges = itertools.product([0, 1, 2, 7, 8, 15, 16, 31], repeat=3 if len(few) == 1 else 2)
    instructions = [make(op, registers, imm) for registers in edges for imm in few]
    for registers in ([9], [2], [13, 2], [10, 0], [14, 11]):
        instructions += [make(op, registers, imm) for imm in immediates]
    lines = [instruction_text(it) for it in instructions]
    compare(shop, lines, [encode(it, xlen) for it in instructions], "+m,+a,+f,+d,+c", xlen)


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
        lines += [f".option rvc; c.j {distance}", f"c.jal {distance}"]
        words += [encoding.short_jump(link, distance) for link in (0, 1)]
    for op, distance in itertools.product([isa.BEQ, isa.BNE], [-256, 2, 4, 8, 16, 32, 64, 128]):
        lines.append(f"c.{op.name}z a3, {distance}")
        words.append(encoding.short_branch(op, 13, distance))
    encodings = [word.to_bytes(4 if word & 3 == 3 else 2, "little") for word in words]
    compare(shop, lines, encodings, "+f,+d,+c", 32)
