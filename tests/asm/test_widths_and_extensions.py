"""Assembly stays within its target, and code for another is told which flag it needs."""

import pytest

import rvcc
from rvcc.asm.code.extensions import declared_architecture

RV32_FRAME = "f: addi sp, sp, -16\nsw ra, 12(sp)\n"


def assemble(shop, text, march):
    return shop.elf(shop.compile(shop.save("a.s", text), output="object", march=march))


@pytest.mark.parametrize(
    ("march", "text", "message", "flag"),
    [
        ("rv32gc", "ld a0, 0(sp)", "`ld` is only for RV64", "rv64gc"),
        ("rv32gc", "sd a0, x, t0", "`sd` is only for RV64", "rv64gc"),
        ("rv32gc", "sext.w a0, a0", "`sext.w` is only for RV64", "rv64gc"),
        ("rv32gc", "zext.w a0, a0", "`zext.w` is only for RV64", "rv64gc"),
        ("rv32gc", "c.addiw a0, 1", "`c.addiw` is only for RV64", "rv64gc"),
        ("rv32gc", "fmv.x.d a0, fa0", "`fmv.x.d` is only for RV64", "rv64gc"),
        ("rv32im", "slli a0, a0, 32", "`slli` by 32 is only for RV64", "rv64gc"),
        ("rv32im", "li a0, 1 << 32", "a number of over 32 bits", "rv64gc"),
        ("rv32im", "li a0, n; n = -1 << 40", "a number of over 32 bits", "rv64gc"),
        ("rv32im", ".option arch, rv64gc", "this file is for RV64", "rv64gc"),
        ("rv64gc", ".option arch, rv32imc", "this file is for RV32", "rv32imc"),
        ("rv64gc", "c.flw fa0, 0(a0)", "`c.flw` is only for RV32", "rv32gc"),
        ("rv64gc", "1: c.jal 1b", "`c.jal` is only for RV32", "rv32gc"),
        ("rv64gc", "csrr a0, cycleh", "`cycleh` is only for RV32", "rv32gc"),
        ("rv32im", "fadd.d fa0, fa0, fa0", "the D extension", "rv32imfd"),
        ("rv32im", "c.li a0, 1", "the C extension", "rv32imc"),
        ("rv32im", "sh1add a0, a0, a0", "the Zba extension", "rv32im_zba"),
        ("rv32im", '.attribute arch, "rv32gc"\nlr.w a0, (a0)', "the A extension", "rv32ima"),
        ("", RV32_FRAME, "looks like code for RV32", "rv32im"),
        ("", "sw x1, 12(x2)", "looks like code for RV32", "rv32im"),
    ],
)
def test_code_for_another_target(shop, march, text, message, flag):
    with pytest.raises(rvcc.CompileError) as caught:
        assemble(shop, text, march)
    (error,) = caught.value.diagnostics
    assert message in error.message
    assert f"`-march={flag}`" in error.help


def test_half_of_ra_may_be_saved_in_code_that_is_surely_for_rv64(shop):
    assert assemble(shop, RV32_FRAME + "ld a0, 0(sp)", "").elfclass == 64
    (warning,) = rvcc.check_files(shop.save("b.s", RV32_FRAME), rvcc.Options(march="rv64gc"))
    assert (warning.severity, warning.line) == ("warning", 2)


def test_nothing_is_compressed_without_c(shop):
    text = '.attribute arch, "rv32gc"\nli a0, 1; 1: j 1b; .balign 16; .half 7; .balign 8'
    file = assemble(shop, text, "rv32im")
    words = file.get_section_by_name(".text").data()[::-1].hex(" ", 4).split()[::-1]
    assert words == ["00100513", "0000006f", "00000013", "00000013", "00000007", "00000013"]
    assert (file.elfclass, file["e_flags"]) == (32, 0)


def test_the_object_says_what_an_option_added(shop):
    file = assemble(shop, ".option rvc; .option arch, +zbb; clz a0, a0; ret", "rv32im")
    assert file["e_flags"] == 1
    assert b"rv32i2p0_m2p0_c2p0_zbb1p0\0" in file.get_section_by_name(".riscv.attributes").data()


def test_declared_architecture():
    text = '# .attribute arch, "rv64gc"\n\t.attribute\t4, 16\n\t.attribute\t5, "rv32i2p1_m2p0"\n'
    assert declared_architecture(text) == ("rv32i2p1_m2p0", 3)
    assert declared_architecture("ret") == ("", 0)
