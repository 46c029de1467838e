# Every kind of operand, and the plain directives.
    .option norelax
    .option nopic
    .option norvc
    .equ SIZE, 4 * (2 + 1)
    WIDE = SIZE << 2 | 1
    .text
    .globl _start
    .type _start, @function
_start: lla a0, table; la a1, text + 3   # Two statements, and a comment; with "a quote
1:  lw a2, 0(a0)
    addi a2, a2, -SIZE
    add a2, a2, WIDE /* The form that takes a number. */
    bnez a2, 1b
    beq a2, a3, 1f
    lui a4, %hi(table + 8)
    ld a4, %lo(table + 8)(a4)
    sd a4, %lo(table)(a4)
1:  auipc a5, %pcrel_hi(table)
    sw a4, %pcrel_lo(1b)(a5)
    lw a0, table
    sd a0, table, t0
    fld fa0, table, t1
    call "odd name"
    tail _start
    jump _start, t2
    jalr t0, t1
    jalr t0, t1, 4
    jr 8(t1)
    amoadd.w.aqrl a0, a1, (a2)
    lr.d.aq a0, 0(a2)
    fadd.d fa0, fa1, fa2, rtz
    fcvt.w.d a0, fa0
    csrw fcsr, 3
    fence rw, w
    sext.b a0, a1
    zext.w a0, a1
    li a0, 'A'
    li a1, -0x80000000
    li a2, 0x12345
    .rept 2
    .rept SIZE / 6
    nop
    .endr
    .rept 0
    not an instruction
    .endr
    .endr
"odd name":
    ret
    .size _start, . - _start
    .pushsection .data
    .balign 8
table:
    .dword _start, text + 1, ~0, 010, 0b101
    .word end - text, -7 / 2, -7 % 2, 1 + 2 & 4
    .half 0xffff, -1
    .byte 1, ','
text: .asciz "a;b,#\n\x41\101\""
    .zero 3
    .fill 2, 2, 0x1234
    .float 1.5
    .double -2e10
end:
    .popsection
    ebreak
