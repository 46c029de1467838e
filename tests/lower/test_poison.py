"""A promise is kept only where its poison is sure to end in undefined behaviour."""

import pytest

from rvcc.diagnostics.source import Source
from rvcc.ir import nodes, ops
from rvcc.llvm.parse.parser import parse
from rvcc.lower.module import Lowering
from rvcc.target.target import RV64GC
from rvcc.target.tuning import SPEED

FUNCTION = """
    declare void @may_exit()
    declare void @returns() willreturn nounwind
    declare void @use(i32 noundef)
    declare void @take(i32)
    declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
    define void @f(i32 %a, i32 %b, i1 %c, ptr %p) {{
    entry:
      %slot = alloca i32
      %x = mul nsw i32 %a, %b
      {}
      ret void
    }}
"""
USE = "call void @use(i32 %x)"
USE_Y = "call void @use(i32 %y)"

KEPT = {
    "a noundef argument": USE,
    "a divisor": "%y = udiv i32 1, %x",
    "an address": "%q = getelementptr i8, ptr %p, i32 %x  store i8 0, ptr %q",
    "a switch": "switch i32 %x, label %on [] on:",
    "a select's condition": f"%t = icmp eq i32 %x, 0  %y = select i1 %t, i32 1, i32 2  {USE_Y}",
    "through a variable": f"store i32 %x, ptr %slot  %y = load i32, ptr %slot  {USE_Y}",
    "after a call that returns": f"call void @returns()  {USE}",
    "on both ways": f"br i1 %c, label %arm, label %on  arm: br label %on  on: {USE}",
}
DROPPED = {
    "another argument": "call void @take(i32 %x)",
    "a dividend": "%y = udiv i32 %x, %b",
    "a stored value": "store i32 %x, ptr %p",
    "frozen": f"%y = freeze i32 %x  {USE_Y}",
    "a select's arm": f"%y = select i1 %c, i32 %x, i32 0  {USE_Y}",
    "another lane": "%v = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0 "
    f"%y = extractelement <2 x i32> %v, i32 1  {USE_Y}",
    "overwritten": "store i32 %x, ptr %slot  store i32 0, ptr %slot "
    f"%y = load i32, ptr %slot  {USE_Y}",
    "on one way": f"br i1 %c, label %arm, label %on  arm: {USE}  br label %on  on:",
    "on one edge of a phi": "br i1 %c, label %arm, label %on  arm: br label %on "
    f"on: %y = phi i32 [ %x, %arm ], [ 0, %entry ]  {USE_Y}",
    "after a loop": f"br label %loop  loop: br i1 %c, label %loop, label %on  on: {USE}",
    "after a call that may exit": f"call void @may_exit()  {USE}",
    "after a volatile store": f"store volatile i8 0, ptr %p  {USE}",
    "after a volatile update": f"atomicrmw volatile add ptr %p, i32 1 monotonic  {USE}",
    "after a volatile fill": f"call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 true)  {USE}",
}


@pytest.mark.parametrize("case", [*KEPT, *DROPPED])
def test_promise(case):
    text = FUNCTION.format((KEPT | DROPPED)[case])
    lowering = Lowering(parse(Source("test.ll", text)), True, None, RV64GC, SPEED)
    [source] = lowering.functions
    function = lowering.lower(source, source.body())
    [product] = [value for value in function.blocks[0].body if value.op is ops.MUL32]
    assert bool(product.flags & nodes.NSW) == (case in KEPT)
