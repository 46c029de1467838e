"""A volatile access is made even if nothing uses it: here, that ends the run."""

import pytest

import rvcc

SEGMENTATION_FAULT = 139


@pytest.mark.parametrize(
    "access",
    [
        "load volatile i512, ptr %p, align 8",
        "load volatile [100 x i64], ptr %p, align 8",
        "call void @llvm.memcpy.p0.p0.i64(ptr align 8 %slot, ptr align 8 %p, i64 16, i1 true)",
        "call void @llvm.memcpy.p0.p0.i64(ptr align 8 %slot, ptr align 8 %p, i64 800, i1 true)",
    ],
)
def test_an_unused_read_of_any_size_stays(access, options):
    text = f"""
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define i32 @main() {{
  %slot = alloca [100 x i64]
  %p = inttoptr i64 64 to ptr
  {access}
  ret i32 0
}}"""
    assert rvcc.run(rvcc.compile_text(text, options)).status == SEGMENTATION_FAULT
