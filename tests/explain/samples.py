"""Programs that several tests of the page use."""

from pathlib import Path

SIEVE = (Path(__file__).parents[2] / "examples" / "sieve.ll").read_text()
LOOKS = Path(__file__).with_name("looks.js").read_text()

# It prints, goes through a jump table, and then faults on line 3.
CRASH = """\
declare void @putint(i32)
define i32 @get(ptr %p) noinline {
  %x = load volatile i32, ptr %p
  ret i32 %x
}
define i32 @main(i32 %count) {
entry:
  switch i32 %count, label %other [ i32 1, label %one  i32 2, label %two  i32 3, label %one
                                    i32 4, label %four i32 5, label %five i32 -1, label %two ]
one:
  call void @putint(i32 1)
  %r = call i32 @get(ptr null)
  br label %other
two:
  call void @putint(i32 2)
  ret i32 2
four:
  call void @putint(i32 4)
  ret i32 4
five:
  call void @putint(i32 5)
  ret i32 5
other:
  ret i32 0
}
"""


def line_of(text):
    return SIEVE[: SIEVE.index(text)].count("\n") + 1
