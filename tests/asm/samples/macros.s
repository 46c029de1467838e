# Macros, repeats and conditions.
    .option norelax
    .equ    COUNT, 3
    .eqv    TWICE, COUNT * 2
    .macro  push first:req, second=zero
    addi    sp, sp, -16
    sd      \first, 0(sp)
    sd      \second, 8(sp)
    .endm
    .macro  words values:vararg
    .word   \values
    .endm
    .macro  countdown n
    .if     \n == 0
    .exitm
    .endif
    .byte   \n
    countdown (\n - 1)
    .endm
    .macro  spin register, width
.Lspin\@:
    l\width\()u \register, 0(a0)
    bnez    \register, .Lspin\@
    .endm
    .macro  definer name
    .macro  \name value
    .half   \value
    .endm
    .endm

    .text
    .globl  _start
_start:
    push    ra
    PUSH_ = 1
    push    s0, s1
    push    s2 s3
    push    second=a1, first=a2
    spin    t0, b
    spin    t1, h
    .irp    register, a0, a1, a2
    addi    \register, \register, TWICE
    .endr
    .irpc   digit, 135
    slli    a\digit, a\digit, \digit
    .endr
    .ifdef  COUNT
    .ifndef NOTHING
    ecall
    .else
    not assembled
    .endif
    .endif
    .if     COUNT < 2
    .if     1
    .else
    .endif
    .elseif COUNT >= 3 && !0
    ebreak
    .elseif 1
    .error  "reached"
    .else
    .error  "reached"
    .endif
    .ifc    a0, a0
    nop
    .endif
    .ifnb   x
    .ifeqs  "a", "b"
    .else
    ret
    .endif
    .endif

    .data
    words   1, 2 + 3, COUNT
    countdown 4
    definer half
    half    0x1234
    .purgem half
    step = 1
    .rept   4
    .byte   step
    step = step * 3
    .endr
    .end
    nothing after the end is read
