"""What the runtime's malloc does with freed memory, which glibc need not do alike."""

import rvcc

# The small block is the size that aligned_alloc asks for, and is cached behind a free chunk.
ALIGNED_FROM_CACHE = """
declare ptr @malloc(i64)
declare ptr @aligned_alloc(i64, i64)
declare void @free(ptr)

define i32 @main() {
  %large = call ptr @malloc(i64 100000)
  %small = call ptr @malloc(i64 96)
  call void @free(ptr %small)
  call void @free(ptr %large)
  %aligned = call ptr @aligned_alloc(i64 32, i64 8)
  call void @free(ptr %aligned)
  %larger = call ptr @malloc(i64 1000000)
  %moved = icmp ne ptr %larger, %large
  %status = zext i1 %moved to i32
  ret i32 %status
}
"""


def test_what_aligned_alloc_skips_merges_with_a_free_chunk_before_it(tmp_path):
    source = tmp_path / "program.ll"
    source.write_text(ALIGNED_FROM_CACHE)
    result = rvcc.run(rvcc.compile_files(source, rvcc.Options(level=0)))
    assert (result.report, result.status) == ("", 0)
