; The base is a constant near the largest number, so addresses are not in the order of indices.
@seen = global ptr null
@skip = global i1 false
declare void @putint(i32)

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %latch ]
  %at = getelementptr i32, ptr inttoptr (i64 u0x7FFFFFFFFFFFFFF0 to ptr), i64 %i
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
  %r = trunc i64 %last to i32
  call void @putint(i32 %r)
  ret i32 0
}
