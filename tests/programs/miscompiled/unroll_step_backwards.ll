; The step is negative and the bound is the largest number, so the limit of the unrolled loop wraps
; round, and lies below the bound as it would for a positive step.
@step = global i32 -1
@first = global i64 0
@bound = global i64 -1
@seen = global i64 0
declare void @putint(i32)

define i32 @main() {
entry:
  %narrow = load volatile i32, ptr @step
  %step = sext i32 %narrow to i64
  %first = load volatile i64, ptr @first
  %bound = load volatile i64, ptr @bound
  br label %loop
loop:
  %i = phi i64 [ %first, %entry ], [ %i1, %loop ]
  %trips = phi i64 [ 0, %entry ], [ %trips1, %loop ]
  store volatile i64 %i, ptr @seen
  %trips1 = add i64 %trips, 1
  %i1 = add i64 %i, %step
  %more = icmp ult i64 %i1, %bound
  br i1 %more, label %loop, label %done
done:
  %r = trunc i64 %trips1 to i32
  call void @putint(i32 %r)
  ret i32 0
}
