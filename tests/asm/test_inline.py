"""Assembly text inside IR."""

import subprocess
import sys

import pytest

import rvcc

INLINE = r"""
module asm ".globl triple; triple: slli a1, a0, 1; add a0, a0, a1; ret"
module asm ".data; .p2align 3; counter: .dword 5"
declare i64 @triple(i64)
declare void @putint(i32)

define i32 @main() {
  %sum = call i64 asm sideeffect "li $0, 0; ld t0, counter; 1: add $0, $0, t0; addi t0, t0, -1; bnez t0, 1b", "=&r,~{x5}"()
  %tripled = call i64 @triple(i64 %sum)
  %narrow = trunc i64 %tripled to i32
  call void @putint(i32 %narrow)
  %low = call i32 asm sideeffect ".p2align 6; auipc $0, 0; andi $0, $0, 63", "=r"()
  call void @putint(i32 %low)
  %kept = call i32 asm sideeffect ".pushsection .rodata; .p2align 2; 2: .word 77; .popsection; lw $0, 2b", "=r"()
  call void @putint(i32 %kept)
  ret i32 0
}
"""  # noqa: E501


def test_inline_and_module_assembly_in_a_program(shop, level):
    assert shop.run(shop.compile(shop.save("inline.ll", INLINE), level=level)) == ("45\n0\n77\n", 0)


def test_a_mistake_in_inline_assembly_names_its_line():
    text = 'define i32 @main() {\n  call void asm sideeffect "nop; frob a0", ""()\n  ret i32 0\n}'
    for output in ("executable", "assembly"):
        with pytest.raises(rvcc.CompileError, match=r"<text>:2:.*no instruction `frob`"):
            rvcc.compile_text(text, output=output)


def test_an_ir_compile_does_not_load_the_assembler():
    code = (
        "import sys, rvcc; rvcc.compile_text('define i32 @f() { ret i32 0 }', output='object');"
        "assert 'rvcc.riscv.isa' in sys.modules and 'rvcc.asm' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
