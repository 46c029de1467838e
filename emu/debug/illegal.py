"""Say what an illegal instruction is: most are from an extension that the emulator lacks."""

from typing import Final

from emu.core.decode import decode

_SUPPORTED: Final = "the emulator runs RV32GC and RV64GC, with Zba, Zbb, Zbs and Zicond"
_VECTOR: Final = "V (vectors)"
_HALF: Final = "Zfh (half-precision floats)"
_QUAD: Final = "Q (quad-precision floats)"
_ZFA: Final = "Zfa (more floating-point instructions)"
_ZCB: Final = "Zcb (more compressed instructions)"
_ZBKB: Final = "Zbkb (bit manipulation for cryptography)"
_CACHE: Final = "Zicbom or Zicboz (cache blocks)"
_CRYPTOGRAPHY: Final = "Zk or Zks (cryptography)"

# The extension, a mask, and the values of the masked bits. The first row that matches is right.
_EXTENSIONS: Final = (
    (_VECTOR, 0x7F, (0x57,)),
    (_VECTOR, 0x705F, (0x0007, 0x5007, 0x6007, 0x7007)),
    (_HALF, 0x705F, (0x1007,)),
    (_QUAD, 0x705F, (0x4007,)),
    (_HALF, 0x0600_0073, (0x0400_0043,)),
    (_QUAD, 0x0600_0073, (0x0600_0043,)),
    (_HALF, 0x0600_007F, (0x0400_0053,)),
    (_QUAD, 0x0600_007F, (0x0600_0053,)),
    (_HALF, 0xFDF0_007F, (0x4020_0053,)),
    (_QUAD, 0xFDF0_007F, (0x4030_0053,)),
    (_ZFA, 0xFDF0_007F, (0xF010_0053, 0x4040_0053, 0x4050_0053, 0xC080_0053)),
    (_ZFA, 0xFC00_607F, (0x2800_2053, 0xA000_4053)),
    ("Zbc (carry-less multiplication)", 0xFE00_707F, (0x0A00_1033, 0x0A00_2033, 0x0A00_3033)),
    (_ZBKB, 0xFE00_707F, (0x0800_4033, 0x0800_7033, 0x0800_403B)),
    (_ZBKB, 0xFFF0_707F, (0x6870_5013,)),
    ("Zbkx (crossbar permutations)", 0xFE00_707F, (0x2800_2033, 0x2800_4033)),
    (_CRYPTOGRAPHY, 0xDF00_707F, (0x1000_1013, 0x1100_1013)),
    (_CRYPTOGRAPHY, 0x3000_707F, (0x3000_0033,)),
    ("Zacas (compare and swap)", 0xF800_007F, (0x2800_002F,)),
    ("Zabha (atomics on bytes and halfwords)", 0x607F, (0x002F,)),
    ("Zawrs (waiting on a reservation)", 0xFFFF_FFFF, (0x00D0_0073, 0x01D0_0073)),
    (_CACHE, 0x7FFF, (0x200F,)),
    (_ZCB, 0xF003, (0x8000,)),
    (_ZCB, 0xFC43, (0x9C41,)),
)
_CUSTOM_OPCODES: Final = (0x0B, 0x2B, 0x5B, 0x7B)
_SYSTEM_MASK, _SYSTEM = 0x7FFF, 0x73
_VECTOR_CSRS: Final = (0x008, 0x009, 0x00A, 0x00F, 0xC20, 0xC21, 0xC22)


def explain_illegal(word: int, xlen: int) -> tuple[str, str]:
    """A headline and a detail."""
    instruction = decode(word, xlen)
    if instruction is None and xlen == 32 and (wider := decode(word, 64)):
        headline = f"illegal instruction: `{wider.format(0)}` exists only in RV64"
        return headline, "this is an RV32 executable, whose registers have 32 bits"
    bits = f"{word:#010x}" if word & 3 == 3 else f"{word:#06x}"
    is_csr = instruction is not None and instruction.name.startswith("csr")
    shown = f"`{instruction.format(0)}`" if instruction else bits
    headline = f"illegal instruction: {shown}"
    if is_csr and word >> 20 in _VECTOR_CSRS:
        return f"{headline} is from the extension {_VECTOR}", _SUPPORTED
    if is_csr:
        detail = "a program may use fflags, frm and fcsr, and read cycle, time and instret"
        return f"{headline} is not allowed in user mode", detail
    if instruction and instruction.name.startswith("f") and not instruction.accesses_memory:
        return f"{headline} has no valid rounding mode", "the mode, or frm, must be from 0 to 4"
    for extension, mask, values in _EXTENSIONS:
        if word & mask in values:
            return f"{headline} is from the extension {extension}", _SUPPORTED
    if word & 0x7F in _CUSTOM_OPCODES:
        return f"{headline} is from a vendor's own extension", _SUPPORTED
    if word & _SYSTEM_MASK == _SYSTEM:
        return f"{headline} is privileged", "mret, sret, wfi and their like are for a kernel"
    return f"{headline} is of no known extension", "perhaps execution has run into data"
