"""Programs in which a counter or an address wraps on RV32, where on RV64 it could not."""

from pathlib import Path

import pytest
from checker.trial import try_program

import rvcc

PROGRAMS = sorted((Path(__file__).parent / "wrapping").glob("*.ll"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_every_pass_keeps_the_output_and_every_claim_holds(path):
    assert try_program(path.read_text(), march="rv32im")[:2] == ("", "")


# 2415919104 is 0x90000000, and 222 is `mmap`.
UPPER_HALF = """
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

define void @clear() noinline {
  call void @llvm.memset.p0.i32(ptr inttoptr (i32 2415919104 to ptr), i8 0, i32 1000, i1 false)
  ret void
}

define i32 @main() {
  call i32 asm sideeffect "ecall", "={x10},{x10},{x11},{x12},{x13},{x14},{x15},{x17},~{memory}"
    (i32 2415919104, i32 4096, i32 3, i32 50, i32 -1, i32 0, i32 222)
  store i32 7, ptr inttoptr (i32 2415919104 to ptr)
  call void @clear()
  %left = load i32, ptr inttoptr (i32 2415919104 to ptr)
  ret i32 %left
}
"""


def test_a_negative_constant_may_be_an_address_that_a_callee_writes():
    executable = rvcc.compile_text(UPPER_HALF, rvcc.Options(level=2, march="rv32im"))
    assert rvcc.run(executable).status == 0
