; Neither pointer moves, so a check before the unrolled loop says nothing of them in the loop that
; runs when the check fails. Nor does it after both loops.
@cell = global i32 1
@pointer = global ptr @cell
@trips = global i64 21
declare void @putint(i32)

define i32 @main() {
entry:
  %p = load volatile ptr, ptr @pointer
  %q = load volatile ptr, ptr @pointer
  %n = load volatile i64, ptr @trips
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %loop ]
  %x = load i32, ptr %q
  %narrow = trunc i64 %i to i32
  %y = mul i32 %x, %narrow
  %z = add i32 %y, 11
  store i32 %z, ptr %p
  %i1 = add nsw i64 %i, 1
  %more = icmp slt i64 %i1, %n
  br i1 %more, label %loop, label %done
done:
  %r = load i32, ptr %q
  call void @putint(i32 %r)
  ret i32 0
}
