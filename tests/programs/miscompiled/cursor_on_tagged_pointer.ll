; The base has a tag in its top bits. Addresses made from it are never followed, and keep the tag.
@base = global ptr inttoptr (i64 u0x4000000000000000 to ptr)
@seen = global ptr null
@skip = global i1 false
declare void @putint(i32)

define i32 @main() {
entry:
  %base = load volatile ptr, ptr @base
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %latch ]
  %at = getelementptr i32, ptr %base, i64 %i
  store volatile ptr %at, ptr @seen
  %skip = load volatile i1, ptr @skip
  br i1 %skip, label %far, label %near
far:
  %two = add i64 %i, 2
  store volatile i1 false, ptr @skip
  br label %latch
near:
  %one = add i64 %i, 1
  br label %latch
latch:
  %i1 = phi i64 [ %two, %far ], [ %one, %near ]
  %more = icmp slt i64 %i1, 50
  br i1 %more, label %loop, label %done
done:
  %last = load volatile i64, ptr @seen
  %tag = lshr i64 %last, 60
  %r = trunc i64 %tag to i32
  call void @putint(i32 %r)
  ret i32 0
}
