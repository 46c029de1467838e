"""--as-written charges for the work that the IR asks for, and for no more."""

import re

import rvcc

IN_MEMORY = """
define internal i32 @twice(i32 %x) {
  %y = mul i32 %x, 2
  ret i32 %y
}
define i32 @f(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %a = load i32, ptr %slot
  %b = load i32, ptr %slot
  %c = xor i32 %a, %b
  %d = call i32 @twice(i32 %c)
  ret i32 %d
}
"""
IN_REGISTERS = """
define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}
"""


def mnemonics(text, **options):
    assembly = rvcc.compile_text(text, rvcc.Options(strip=True, **options), output="assembly")
    return re.findall(r"(?m)^\t([a-z]\S*)", assembly.decode())


def test_the_ir_is_not_optimised():
    written = mnemonics(IN_MEMORY, as_written=True)
    assert [written.count(it) for it in ("sw", "lw", "xor", "mulw", "call")] == [1, 2, 1, 1, 1]
    assert mnemonics(IN_MEMORY) == ["li", "ret"]


def test_the_back_end_does_not_spill_as_at_level_0():
    assert {"ld", "lw"} & set(mnemonics(IN_REGISTERS, level=0))
    assert not {"ld", "lw"} & set(mnemonics(IN_REGISTERS, as_written=True))
