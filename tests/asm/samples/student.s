# As a student's compiler prints it: plain labels, and no .type or .size. It prints 55 and 7.
    .data
limit:
    .word 10
    .section .rodata
format:
    .string "%d\n"
    .comm table, 80, 8
    .text
fib:
    addi sp, sp, -32
    sd ra, 24(sp)
    sd s0, 16(sp)
    sd s1, 8(sp)
fib_entry:
    mv s0, a0
    li t0, 2
    blt s0, t0, fib_exit
fib_recurse:
    addiw a0, s0, -1
    call fib
    mv s1, a0
    addiw a0, s0, -2
    jal fib
    addw a0, a0, s1
fib_exit:
    ld s1, 8(sp)
    ld s0, 16(sp)
    ld ra, 24(sp)
    addi sp, sp, 32
    ret

    .globl main
main:
    addi sp, sp, -FRAME
    sd ra, 8(sp)
    lw a0, limit
    call fib
    la t0, table
    sw a0, 4(t0)
    lui t1, %hi(table + 4)
    lw a0, %lo(table + 4)(t1)
    call putint
    li t0, 0x40E00000
    fmv.w.x ft0, t0
    fcvt.w.s a1, ft0, rtz
    la a0, format
    call printf@plt
    li a0, 0
    ld ra, 8(sp)
    addi sp, sp, FRAME
    ret
    .equ FRAME, 16
