"""The pseudo-instructions that expand to one instruction, and the names of the CSRs."""

import re
from typing import Final

# Each line is a spelling and its meaning. A digit after `$` is the operand in that place.
_ALIASES: Final = """
    nop             = addi zero, zero, 0
    mv $0 $1        = addi $0, $1, 0
    move $0 $1      = addi $0, $1, 0
    not $0 $1       = xori $0, $1, -1
    neg $0 $1       = sub $0, zero, $1
    negw $0 $1      = subw $0, zero, $1
    sext.w $0 $1    = addiw $0, $1, 0
    zext.b $0 $1    = andi $0, $1, 255
    seqz $0 $1      = sltiu $0, $1, 1
    snez $0 $1      = sltu $0, zero, $1
    sltz $0 $1      = slt $0, $1, zero
    sgtz $0 $1      = slt $0, zero, $1
    sgt $0 $1 $2    = slt $0, $2, $1
    sgtu $0 $1 $2   = sltu $0, $2, $1
    beqz $0 $1      = beq $0, zero, $1
    bnez $0 $1      = bne $0, zero, $1
    blez $0 $1      = bge zero, $0, $1
    bgez $0 $1      = bge $0, zero, $1
    bltz $0 $1      = blt $0, zero, $1
    bgtz $0 $1      = blt zero, $0, $1
    bgt $0 $1 $2    = blt $1, $0, $2
    ble $0 $1 $2    = bge $1, $0, $2
    bgtu $0 $1 $2   = bltu $1, $0, $2
    bleu $0 $1 $2   = bgeu $1, $0, $2
    j $0            = jal zero, $0
    jal $0          = jal ra, $0
    jr $0           = jalr zero, $0
    jr $0 $1        = jalr zero, $1($0)
    jalr $0         = jalr ra, $0
    jalr $0 $1 $2   = jalr $0, $2($1)
    ret             = jalr zero, 0(ra)
    fence           = fence iorw, iorw
    pause           = fence w, 0
    scall           = ecall
    sbreak          = ebreak
    fmv.s $0 $1     = fsgnj.s $0, $1, $1
    fneg.s $0 $1    = fsgnjn.s $0, $1, $1
    fabs.s $0 $1    = fsgnjx.s $0, $1, $1
    fgt.s $0 $1 $2  = flt.s $0, $2, $1
    fge.s $0 $1 $2  = fle.s $0, $2, $1
    fmv.d $0 $1     = fsgnj.d $0, $1, $1
    fneg.d $0 $1    = fsgnjn.d $0, $1, $1
    fabs.d $0 $1    = fsgnjx.d $0, $1, $1
    fgt.d $0 $1 $2  = flt.d $0, $2, $1
    fge.d $0 $1 $2  = fle.d $0, $2, $1
    fmv.x.s $0 $1   = fmv.x.w $0, $1
    fmv.s.x $0 $1   = fmv.w.x $0, $1
    csrr $0 $1      = csrrs $0, $1, zero
    csrw $0 $1      = csrrw zero, $0, $1
    csrs $0 $1      = csrrs zero, $0, $1
    csrc $0 $1      = csrrc zero, $0, $1
    csrwi $0 $1     = csrrwi zero, $0, $1
    csrsi $0 $1     = csrrsi zero, $0, $1
    csrci $0 $1     = csrrci zero, $0, $1
    rdcycle $0      = csrrs $0, cycle, zero
    rdtime $0       = csrrs $0, time, zero
    rdinstret $0    = csrrs $0, instret, zero
    rdcycleh $0     = csrrs $0, cycleh, zero
    rdtimeh $0      = csrrs $0, timeh, zero
    rdinstreth $0   = csrrs $0, instreth, zero
    frcsr $0        = csrrs $0, fcsr, zero
    fscsr $0        = csrrw zero, fcsr, $0
    fscsr $0 $1     = csrrw $0, fcsr, $1
    frsr $0         = csrrs $0, fcsr, zero
    fssr $0         = csrrw zero, fcsr, $0
    fssr $0 $1      = csrrw $0, fcsr, $1
    frrm $0         = csrrs $0, frm, zero
    fsrm $0         = csrrw zero, frm, $0
    fsrm $0 $1      = csrrw $0, frm, $1
    fsrmi $0        = csrrwi zero, frm, $0
    fsrmi $0 $1     = csrrwi $0, frm, $1
    frflags $0      = csrrs $0, fflags, zero
    fsflags $0      = csrrw zero, fflags, $0
    fsflags $0 $1   = csrrw $0, fflags, $1
    fsflagsi $0     = csrrwi zero, fflags, $0
    fsflagsi $0 $1  = csrrwi $0, fflags, $1
    c.nop           = addi zero, zero, 0
    c.ebreak        = ebreak
    c.unimp         = unimp
    c.mv $0 $1      = add $0, zero, $1
    c.li $0 $1      = addi $0, zero, $1
    c.lui $0 $1     = lui $0, $1
    c.j $0          = jal zero, $0
    c.jal $0        = jal ra, $0
    c.jr $0         = jalr zero, ($0)
    c.jalr $0       = jalr ra, ($0)
    c.beqz $0 $1    = beq $0, zero, $1
    c.bnez $0 $1    = bne $0, zero, $1
    c.addi16sp $0 $1 = addi $0, $0, $1
    c.addi4spn $0 $1 $2 = addi $0, $1, $2
"""
_COMPRESSED_IN_PLACE: Final = "add addw addi addiw sub subw and andi or xor slli srli srai"
_COMPRESSED_ACCESSES: Final = "lw ld flw fld sw sd fsw fsd"
ONLY_RV32: Final = frozenset([
    "rdcycleh", "rdtimeh", "rdinstreth", "c.jal", "c.flw", "c.flwsp", "c.fsw", "c.fswsp",
])  # fmt: skip

# `add a0, a0, 1` and the like mean the immediate form.
WITH_NUMBER: Final = {
    "add": "addi", "addw": "addiw", "and": "andi", "or": "ori", "xor": "xori", "slt": "slti",
    "sltu": "sltiu", "sll": "slli", "srl": "srli", "sra": "srai", "sllw": "slliw", "srlw": "srliw",
    "sraw": "sraiw", "csrrw": "csrrwi", "csrrs": "csrrsi", "csrrc": "csrrci", "ror": "rori",
    "rorw": "roriw", "bclr": "bclri", "bext": "bexti", "binv": "binvi", "bset": "bseti",
}  # fmt: skip

CONTROL_REGISTERS: Final = {
    "fflags": 0x001,
    "frm": 0x002,
    "fcsr": 0x003,
    "cycle": 0xC00,
    "time": 0xC01,
    "instret": 0xC02,
}
UPPER_HALVES: Final = {"cycleh": 0xC80, "timeh": 0xC81, "instreth": 0xC82}  # On RV32.


def _read_aliases() -> dict[tuple[str, int], list[str]]:
    lines = _ALIASES.strip().splitlines()
    lines += [f"c.{name} $0 $1 = {name} $0, $0, $1" for name in _COMPRESSED_IN_PLACE.split()]
    for name in _COMPRESSED_ACCESSES.split():
        lines += [f"c.{name}{suffix} $0 $1 = {name} $0, $1" for suffix in ("", "sp")]
    aliases = {}
    for line in lines:
        spelling, meaning = line.split("=")
        name, *operands = spelling.split()
        aliases[name, len(operands)] = re.sub(r"\$(.)", r"{\1}", meaning).replace(",", "").split()
    return aliases


ALIASES: Final = _read_aliases()
"""By name and number of operands: the real name, then a format for each real operand."""
