"""Without F and D, a float operation is a call, and the optimiser still removes what it can."""

import pytest

import rvcc

SERIES = """
declare void @putint(i32)
@x = global REAL 3.0

define i32 @main() {
  %x = load volatile REAL, ptr @x
  %sum = call REAL @series(REAL %x)
  %whole = fptosi REAL %sum to i32
  call void @putint(i32 %whole)
  ret i32 0
}

define REAL @series(REAL %x) noinline {
entry:
  br label %loop
loop:
  %k = phi i32 [ 2, %entry ], [ %next, %loop ]
  %term = phi REAL [ 7200.0, %entry ], [ %smaller, %loop ]
  %product = fmul REAL %term, %x
  %divisor = sitofp i32 %k to REAL
  %smaller = fdiv REAL %product, %divisor
  %next = add nsw i32 %k, 1
  %more = icmp slt i32 %next, 7
  br i1 %more, label %loop, label %done
done:
  ret REAL %smaller
}
"""


@pytest.mark.parametrize(("real", "mode"), [("float", "sf"), ("double", "df")])
def test_a_short_series_converts_nothing_and_multiplies_for_powers_of_two(real, mode):
    text, options = SERIES.replace("REAL", real), rvcc.Options(march="rv32im")
    assembly = rvcc.compile_text(text, options, output="assembly").decode()
    calls = [assembly.count(f"__{name}") for name in (f"floatsi{mode}", f"div{mode}", f"mul{mode}")]
    assert calls == [0, 3, 7]
    assert rvcc.run(rvcc.compile_text(text, options)).stdout.split() == [b"2430"]


OWN_ROUTINE = """
@offset = global i32 40

define i32 @__addsf3(i32 %x, i32 %y) noinline {
  %offset = load volatile i32, ptr @offset
  %sum = add i32 %x, %offset
  ret i32 %sum
}

define i32 @main() {
  %sum = call i32 @__addsf3(i32 2, i32 3)
  ret i32 %sum
}
"""


def test_a_routine_that_the_program_defines_is_not_folded_as_libgcc_s():
    executable = rvcc.compile_text(OWN_ROUTINE, rvcc.Options(level=2, march="rv32im"))
    assert rvcc.run(executable).status == 42
