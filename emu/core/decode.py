"""Decode GC, Zba, Zbb, Zbs and Zicond. A compressed instruction decodes as the full one."""

from functools import cache
from typing import Final, NamedTuple

from emu.core.bits import signed

INTEGER_NAMES: Final = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{number}" for number in range(8)),
    *(f"s{number}" for number in range(2, 12)),
    *(f"t{number}" for number in range(3, 7)),
)
FLOAT_NAMES: Final = (
    *(f"ft{number}" for number in range(8)),
    *("fs0", "fs1"),
    *(f"fa{number}" for number in range(8)),
    *(f"fs{number}" for number in range(2, 12)),
    *(f"ft{number}" for number in range(8, 12)),
)


class Instruction(NamedTuple):
    name: str
    operands: str
    """A template: d, s and t are rd, rs1 and rs2, in capitals for a floating-point register, and
    R is rs3. The immediate is i, or u in hexadecimal, or p as a distance from the pc."""
    rd: int = 0
    rs1: int = 0
    rs2: int = 0
    immediate: int = 0
    size: int = 4

    @property
    def accesses_memory(self) -> bool:
        return self.operands.endswith("(s)") and self.name != "jalr"

    @property
    def stores(self) -> bool:
        return self.accesses_memory and "t" in self.operands.lower()

    @property
    def access_size(self) -> int:
        """In bytes, if it accesses memory."""
        letter = self.name.removesuffix("u")[-1]
        return 1 << "bhwd".index(letter)

    @property
    def is_branch(self) -> bool:
        return self.operands == "s,t,p"

    @property
    def upper_immediate(self) -> int:
        """The value of a lui, or the offset of an auipc."""
        return signed(self.immediate << 12, 32)

    @property
    def extension(self) -> str:
        """Empty for G and C."""
        return _EXTENSIONS.get(self.name, "")

    @property
    def counter(self) -> str:
        """The counter that it reads, if it sets and clears no bit of it."""
        only_reads = self.name.startswith(("csrrs", "csrrc")) and self.rs1 == 0
        return _COUNTERS.get(self.immediate, "") if only_reads else ""

    @property
    def reads(self) -> int:
        """A set of registers, without zero: bit n is xn, and bit 32 + n is fn."""
        operands, rs1, rs2 = self.operands, self.rs1, self.rs2
        integers = ("s" in operands) << rs1 | ("t" in operands) << rs2
        floats = ("S" in operands) << rs1 | ("T" in operands) << rs2
        return (floats | ("R" in operands) << (self.immediate & 31)) << 32 | integers & ~1

    @property
    def writes(self) -> int:
        return (("D" in self.operands) << 32 | ("d" in self.operands)) << self.rd & ~1

    def format(self, address: int, immediate: str = "") -> str:
        """In the assembler's syntax, given its own address. `immediate` replaces its own."""
        is_plain = immediate and self.name != "jal"
        name, operands = (self.name, self.operands) if is_plain else self._alias()
        fields = {
            "d": INTEGER_NAMES[self.rd],
            "s": INTEGER_NAMES[self.rs1],
            "t": INTEGER_NAMES[self.rs2],
            "D": FLOAT_NAMES[self.rd],
            "S": FLOAT_NAMES[self.rs1],
            "T": FLOAT_NAMES[self.rs2],
            "R": FLOAT_NAMES[self.immediate & 31],
            "i": immediate or str(self.immediate),
            "u": immediate or hex(self.immediate),
            "p": immediate or hex(address + self.immediate),
            ",": ", ",
        }
        return f"{name} {''.join(fields.get(field, field) for field in operands)}".rstrip()

    def _alias(self) -> tuple[str, str]:
        match self.name, self.rd, self.rs1, self.immediate:
            case "addi", _, 0, _:
                return "li", "d,i"
            case "addi", _, _, 0:
                return "mv", "d,s"
            case "jal", 0, _, _:
                return "j", "p"
            case "jalr", 0, 1, 0:
                return "ret", ""
        return self.name, self.operands


_COUNTERS: Final = {0xC00: "cycle", 0xC01: "time", 0xC02: "instret"}
_COUNTERS.update({number + 0x80: name + "h" for number, name in _COUNTERS.items()})


def _rows(operands: str, mask: int, first: int, names: str, step: int = 1 << 12) -> None:
    """Add instructions whose encodings start at `first`, `step` apart; "-" skips one."""
    for index, name in enumerate(names.split()):
        if name != "-":
            _TABLE.setdefault(mask, {})[first + index * step] = (name, operands)
            ENCODINGS[name] = first + index * step, operands


def _extension(extension: str, *rows: tuple[str, int, int, str]) -> None:
    for operands, mask, first, names in rows:
        _rows(operands, mask, first, names, 1 << 20 if operands == "d,s" else 1 << 12)
        _EXTENSIONS.update(dict.fromkeys(names.split(), extension))


_TABLE: Final[dict[int, dict[int, tuple[str, str]]]] = {}
ENCODINGS: Final[dict[str, tuple[int, str]]] = {}
"""By name: the bits of an instruction whose operands are all zero, and its `operands`."""
_EXTENSIONS: Final[dict[str, str]] = {}
_rows("", 0xFFFFFFFF, 0x73, "ecall ebreak", 1 << 20)
_rows("", 0xFFFFFFFF, 0xC0001073, "unimp")
_rows("d,u", 0x7F, 0x17, "auipc lui", 0x20)
_rows("d,p", 0x7F, 0x6F, "jal")
_rows("d,i(s)", 0x707F, 0x67, "jalr")
_rows("s,t,p", 0x707F, 0x63, "beq bne - - blt bge bltu bgeu")
_rows("d,i(s)", 0x707F, 0x03, "lb lh lw ld lbu lhu lwu")
_rows("t,i(s)", 0x707F, 0x23, "sb sh sw sd")
_rows("D,i(s)", 0x707F, 0x07, "- - flw fld")
_rows("T,i(s)", 0x707F, 0x27, "- - fsw fsd")
_rows("d,s,i", 0x707F, 0x13, "addi - slti sltiu xori - ori andi")
_rows("d,s,i", 0x707F, 0x1B, "addiw")
_rows("", 0x707F, 0x0F, "fence fence.i")
_rows("d,u,s", 0x707F, 0x73, "- csrrw csrrs csrrc")
_rows("d,u,i", 0x707F, 0x73, "- - - - - csrrwi csrrsi csrrci")
_rows("d,s,i", 0xFC00707F, 0x13, "- slli - - - srli")
_rows("d,s,i", 0xFC00707F, 0x40005013, "srai")
_rows("d,s,i", 0xFE00707F, 0x1B, "- slliw - - - srliw")
_rows("d,s,i", 0xFE00707F, 0x4000501B, "sraiw")
_rows("d,s,t", 0xFE00707F, 0x33, "add sll slt sltu xor srl or and")
_rows("d,s,t", 0xFE00707F, 0x3B, "addw sllw - - - srlw")
_rows("d,s,t", 0xFE00707F, 0x40000033, "sub - - - - sra")
_rows("d,s,t", 0xFE00707F, 0x4000003B, "subw - - - - sraw")
_rows("d,s,t", 0xFE00707F, 0x02000033, "mul mulh mulhsu mulhu div divu rem remu")
_rows("d,s,t", 0xFE00707F, 0x0200003B, "mulw - - - divw divuw remw remuw")
for _w, _base in (("w", 0x202F), ("d", 0x302F)):
    _rows("d,(s)", 0xF9F0707F, _base | 2 << 27, f"lr.{_w}")
    _rows("d,t,(s)", 0xF800707F, _base, f"- amoswap.{_w} - sc.{_w}", 1 << 27)
    _atomics = ("add", "xor", "or", "and", "min", "max", "minu", "maxu")
    _rows("d,t,(s)", 0xF800707F, _base, " ".join(f"amo{op}.{_w}" for op in _atomics), 1 << 29)
for _f, _w, _base in (("s", "w", 0x53), ("d", "d", 0x02000053)):
    _fused = f"fmadd.{_f} fmsub.{_f} fnmsub.{_f} fnmadd.{_f}"
    _rows("D,S,T,R", 0x0600007F, _base - 0x10, _fused, 4)
    _rows("D,S,T", 0xFE00007F, _base, f"fadd.{_f} fsub.{_f} fmul.{_f} fdiv.{_f}", 1 << 27)
    _rows("D,S,T", 0xFE00707F, _base | 0x20000000, f"fsgnj.{_f} fsgnjn.{_f} fsgnjx.{_f}")
    _rows("D,S,T", 0xFE00707F, _base | 0x28000000, f"fmin.{_f} fmax.{_f}")
    _rows("d,S,T", 0xFE00707F, _base | 0xA0000000, f"fle.{_f} flt.{_f} feq.{_f}")
    _rows("D,S", 0xFFF0007F, _base | 0x58000000, f"fsqrt.{_f}")
    _rows("d,S", 0xFFF0707F, _base | 0xE0000000, f"fmv.x.{_w} fclass.{_f}")
    _rows("D,s", 0xFFF0707F, _base | 0xF0000000, f"fmv.{_w}.x")
    for _index, _integer in enumerate(("w", "wu", "l", "lu")):
        _rows("d,S", 0xFFF0007F, _base | 0xC0000000 | _index << 20, f"fcvt.{_integer}.{_f}")
        _rows("D,s", 0xFFF0007F, _base | 0xD0000000 | _index << 20, f"fcvt.{_f}.{_integer}")
_rows("D,S", 0xFFF0007F, 0x40100053, "fcvt.s.d")
_rows("D,S", 0xFFF0007F, 0x42000053, "fcvt.d.s")
_extension(
    "Zba",
    ("d,s,t", 0xFE00707F, 0x20000033, "- - sh1add - sh2add - sh3add"),
    ("d,s,t", 0xFE00707F, 0x2000003B, "- - sh1add.uw - sh2add.uw - sh3add.uw"),
    ("d,s,t", 0xFE00707F, 0x0800003B, "add.uw"),
    ("d,s,i", 0xFC00707F, 0x0800101B, "slli.uw"),
)
_extension(
    "Zbb",
    ("d,s,t", 0xFE00707F, 0x40004033, "xnor - orn andn"),
    ("d,s,t", 0xFE00707F, 0x0A004033, "min minu max maxu"),
    ("d,s,t", 0xFE00707F, 0x60001033, "rol - - - ror"),
    ("d,s,t", 0xFE00707F, 0x6000103B, "rolw - - - rorw"),
    ("d,s,i", 0xFC00707F, 0x60005013, "rori"),
    ("d,s,i", 0xFE00707F, 0x6000501B, "roriw"),
    ("d,s", 0xFFF0707F, 0x60001013, "clz ctz cpop - sext.b sext.h"),
    ("d,s", 0xFFF0707F, 0x6000101B, "clzw ctzw cpopw"),
    ("d,s", 0xFFF0707F, 0x0800403B, "zext.h"),
    ("d,s", 0xFFF0707F, 0x28705013, "orc.b"),
    ("d,s", 0xFFF0707F, 0x6B805013, "rev8"),
)
_extension(
    "Zbs",
    ("d,s,t", 0xFE00707F, 0x48001033, "bclr - - - bext"),
    ("d,s,i", 0xFC00707F, 0x48001013, "bclri - - - bexti"),
    ("d,s,t", 0xFE00707F, 0x68001033, "binv"),
    ("d,s,i", 0xFC00707F, 0x68001013, "binvi"),
    ("d,s,t", 0xFE00707F, 0x28001033, "bset"),
    ("d,s,i", 0xFC00707F, 0x28001013, "bseti"),
)
_extension("Zicond", ("d,s,t", 0xFE00707F, 0x0E005033, "czero.eqz - czero.nez"))

_WORD_OPCODES: Final = (0x1B, 0x3B)
_DOUBLEWORD_ATOMIC: Final = 0x302F
_RV64_ONLY: Final = frozenset(
    name
    for name, (bits, _) in ENCODINGS.items()
    if bits & 0x7F in _WORD_OPCODES
    or name in ("ld", "sd", "lwu", "fmv.x.d", "fmv.d.x", "rev8")
    or bits & 0x707F == _DOUBLEWORD_ATOMIC
    or {"l", "lu"} & set(name.split("."))
)
_RV32_ONLY: Final = {0x0800_4033: "zext.h", 0x6980_5013: "rev8"}
"""These two have other encodings in RV64."""
_SHIFTS: Final = ("slli", "srli", "srai", "rori", "bclri", "bexti", "binvi", "bseti")


def decode(word: int, xlen: int = 64) -> Instruction | None:
    """The instruction with these 16 or 32 bits, or None if it is none of those above."""
    if xlen == 64:
        return _decode(word, xlen)
    if name := _RV32_ONLY.get(word & 0xFFF0_707F):
        return Instruction(name, "d,s", word >> 7 & 31, word >> 15 & 31)
    found = _decode(word, xlen)
    if found is None or found.name in _RV64_ONLY:
        return None
    return None if found.name in _SHIFTS and found.immediate >= xlen else found


def _decode(word: int, xlen: int) -> Instruction | None:
    if word & 3 != 3:
        name, rd, rs1, rs2, immediate = _expand(word & 0xFFFF, xlen)
        return Instruction(name, ENCODINGS[name][1], rd, rs1, rs2, immediate, 2) if name else None
    for mask, rows in _TABLE.items():
        if word & mask in rows:
            name, operands = rows[word & mask]
            rd, rs1, rs2 = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31
            if name.startswith("csr") and name.endswith("i"):
                return Instruction(name, operands.replace("i", str(rs1)), rd, rs1, 0, word >> 20)
            return Instruction(name, operands, rd, rs1, rs2, _immediate(word, name, operands))
    return None


def _gather(word: int, top: int, layout: str) -> int:
    """A scattered immediate. `layout` lists its bits as the ISA manual does, from bit `top` of the
    instruction downwards; "5:3|7" is imm[5:3|7], and each "-" is a bit of another field.
    """
    return sum((word >> source & 1) << bit for source, bit in _bit_moves(top, layout))


@cache
def _bit_moves(top: int, layout: str) -> list[tuple[int, int]]:
    moves = []
    for field in layout.split("|"):
        if "-" in field:
            top -= len(field)
            continue
        high, _, low = field.partition(":")
        for bit in range(int(high), int(low or high) - 1, -1):
            moves.append((top, bit))
            top -= 1
    return moves


def _immediate(word: int, name: str, operands: str) -> int:
    match operands:
        case "d,u":
            return word >> 12
        case "d,u,s":
            return word >> 20
        case "D,S,T,R":
            return word >> 27
        case "d,p":
            return signed(_gather(word, 31, "20|10:1|11|19:12"), 21)
        case "s,t,p":
            return signed(_gather(word, 31, "12|10:5|-------------|4:1|11"), 13)
        case "t,i(s)" | "T,i(s)":
            return signed(word >> 25 << 5 | word >> 7 & 31, 12)
    if name.startswith(("sll", "srl", "sra")) or (name in _EXTENSIONS and "i" in operands):
        return word >> 20 & 63
    return signed(word >> 20, 12) if "i" in operands else 0


def _expand(half: int, xlen: int) -> tuple[str, int, int, int, int]:
    """The name, rd, rs1, rs2 and immediate of a compressed instruction; no name if it is none."""
    rd, rs2 = half >> 7 & 31, half >> 2 & 31
    high, low = 8 + (rd & 7), 8 + (rs2 & 7)
    kind, alternative = half >> 13, half >> 12 & 1
    small = signed(alternative << 5 | rs2, 6)
    transfer = _TRANSFERS[xlen][kind]
    is_word = transfer.endswith("w")
    match half & 3, kind:
        case 0, 0 if half == 0:
            return "unimp", 0, 0, 0, 0
        case 0, 0 if half >> 5:
            return "addi", low, 2, 0, _gather(half, 12, "5:4|9:6|2|3")
        case 0, 1 | 2 | 3 | 5 | 6 | 7:
            offset = _gather(half, 12, "5:3|---|2|6" if is_word else "5:3|---|7:6")
            return transfer, low, high, low, offset
        case 1, 1 | 5 if kind == 5 or xlen == 32:
            distance = signed(_gather(half, 12, "11|4|9:8|10|6|7|3:1|5"), 12)
            return "jal", int(kind == 1), 0, 0, distance
        case 1, 0 | 1 | 2:
            return "addiw" if kind == 1 else "addi", rd, 0 if kind == 2 else rd, 0, small
        case 1, 3 if rd == 2:
            return "addi", 2, 2, 0, signed(_gather(half, 12, "9|-----|4|6|8:7|5"), 10)
        case 1, 3:
            return "lui", rd, 0, 0, small & 0xFFFFF
        case 1, 4 if rd >> 3 < 3:
            name = ("srli", "srai", "andi")[rd >> 3]
            return name, high, high, 0, small if name == "andi" else small & 63
        case 1, 4:
            names = ("sub", "xor", "or", "and", "subw", "addw", "", "")
            return names[alternative << 2 | rs2 >> 3], high, high, low, 0
        case 1, 6 | 7:
            distance = signed(_gather(half, 12, "8|4:3|---|7:6|2:1|5"), 9)
            return "beq" if kind == 6 else "bne", 0, high, 0, distance
        case 2, 0:
            return "slli", rd, rd, 0, small & 63
        case 2, 1 | 2 | 3:
            offset = _gather(half, 12, "5|-----|4:2|7:6" if is_word else "5|-----|4:3|8:6")
            return transfer, rd, 2, 0, offset
        case 2, 4 if rs2:
            return ("add", rd, rd, rs2, 0) if alternative else ("addi", rd, rs2, 0, 0)
        case 2, 4 if rd:
            return "jalr", alternative, rd, 0, 0
        case 2, 4 if alternative:
            return "ebreak", 0, 0, 0, 0
        case 2, 5 | 6 | 7:
            offset = _gather(half, 12, "5:2|7:6" if is_word else "5:3|8:6")
            return transfer, 0, 2, rs2, offset
    return "", 0, 0, 0, 0


_TRANSFERS: Final = {
    32: ("", "fld", "lw", "flw", "", "fsd", "sw", "fsw"),
    64: ("", "fld", "lw", "ld", "", "fsd", "sw", "sd"),
}
