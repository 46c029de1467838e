"""Backtraces through assembly that has plain labels, and no types, sizes or CFI."""

import re

import pytest

import emu
import rvcc

ENTER, LEAVE = "addi sp, sp, -16; sd ra, 8(sp)", "ld ra, 8(sp); addi sp, sp, 16; ret"
CRASH = "g: nop; g_body: ld a0, (zero); g_exit: ret"
SHAPES = {
    "blocks": f"f: f_entry: {ENTER}; b1: nop; b2: call g; b3: {LEAVE}",
    "epilogue first": f"f: {ENTER}; j body; out: {LEAVE}; body: call g; j out",
    "early return": f"f: bnez sp, slow; ret; slow: {ENTER}; call g; {LEAVE}",
    "dead block": f"f: {ENTER}; j live; dead: j live; live: call g; {LEAVE}",
    "call that never returns": f"""f: bnez sp, late; {ENTER}; call g
        late: addi sp, sp, -48; sd ra, (sp); call g""",
    "large frame": """f: li t0, -70000; add sp, sp, t0; li t1, 69992; add t1, sp, t1; sd ra, (t1)
        body: call g""",
    "frame pointer": """f: sd s0, -16(sp); mv s0, sp; sd ra, -8(s0); addi sp, sp, -32; li t0, 3
        grow: addi sp, sp, -16; addi t0, t0, -1; bnez t0, grow; call g""",
    "pushed arguments": f"f: {ENTER}; body: addi sp, sp, -32; call g; addi sp, sp, 32; {LEAVE}",
    "switch": f"""f: {ENTER}; lla t0, case2; jr t0
        case1: {LEAVE}; case2: call g; {LEAVE}""",
    "pointer": f"f: {ENTER}; lla t0, g; jalr t0; {LEAVE}",
    "tail call": f"f: {ENTER}; call h; {LEAVE}; h: tail g",
    "data in the code": f"f: {ENTER}; j body; table: .word -1, -1; body: call g; {LEAVE}",
}


def frames(program):
    return re.findall(r"(?m)^  (\w+) +\S*(?:0x|\.s:)", emu.run(program).report)


@pytest.mark.parametrize("shape", SHAPES)
def test_as_gnu_tools_build_it(build, shape):
    text = f"main: {ENTER}; call f; {LEAVE}; {SHAPES[shape]}; {CRASH}"
    program = build("call main", text.replace("sd ", "sx ").replace("ld ", "lx "))
    assert frames(program.read_bytes()) == ["g", "f", "main"]


@pytest.mark.parametrize("shape", SHAPES)
def test_as_rvcc_builds_it(shape):
    text = f".globl main\nmain: {ENTER}; call f; {LEAVE}\n{SHAPES[shape]}\n{CRASH}\n"
    assert frames(rvcc.compile_text(text, name="a.s")) == ["g", "f", "main"]
