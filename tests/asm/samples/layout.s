# What depends on addresses: branches of each size, padding, and values that come later.
    .option norelax
    .text
    .globl  _start
    .type   _start, @function
_start:
    .cfi_startproc
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sd      ra, 8(sp)
    .cfi_offset ra, -8
.Lnear:
    beqz    a0, .Lnear
    beqz    t0, .Lnear
    bnez    a1, .Lmiddle
    blt     a0, a1, .Lfar
    bnez    a0, .Lfar
    j       .Lmiddle
    j       .Lfar
    .cfi_remember_state
    .cfi_adjust_cfa_offset 32
    .cfi_rel_offset s0, 8
    .fill   150, 2, 1
    .cfi_restore_state
    .p2align 4
.Lmiddle:
    jal     helper
    .fill   2100, 2, 1
    .balign 8, , 2
.Lfar:
    bgtu    a0, a1, .Lnear
    lui     a0, %hi(0x12345FFF)
    addi    a0, a0, %lo(0x12345FFF)
    .insn   r OP, 0, 1, a0, a1, t2
    .insn   i 0x03, 3, t0, 8(a1)
    .insn   s STORE, 2, t0, -4(a1)
    .insn   u LUI, t0, 0x12345
    .insn   r4 MADD, 0, 1, fa0, fa1, fa2, fa3
    .insn   4, 0x00000073
    .cfi_restore ra
    ret
    .cfi_endproc
    .size   _start, . - _start
helper:
    ret
    .balign 4

    .data
    .uleb128 .Lfar - _start, 300
    .sleb128 -129, .Lnear - .Lmiddle
    .byte   LATER, (.Lend - .Lbegin) / 2
    .p2align 3, 0xEE
.Lbegin:
    .word   .Lmiddle - .Lbegin, helper
    .quad   alias + 2, 1 << 63, 3 > 2, 5 != 5, -8 >> 60
    .octa   0x0123456789abcdef0011223344556677
    .float  0.1, -inf, 1.00000005960464477539062500000001, 0x1.8p+1
    .double 2.5e-310, nan
    .ascii  "one", "two"
.Lend:
    .space  3, 7
    .org    200, 1
    .zero   70000
    .dword  .Lbegin, zeros
    .set    LATER, 42
    .set    alias, helper + 2
    .section .bss
zeros:
    .skip   64
