; The start and the bound are small, but the constants in their sums are not, and the difference of
; those wraps round. The loop ends on its first trip.
@zero = global i8 0
declare void @putint(i32)

define i32 @main() {
entry:
  %z = load volatile i8, ptr @zero
  %low = zext i8 %z to i64
  %odd = icmp eq i8 %z, 1
  %high = select i1 %odd, i64 u0x6000000000000009, i64 u0x6000000000000000
  %deep = select i1 %odd, i64 u0xA000000000000001, i64 u0xA000000000000000
  %x = add i64 %high, %low
  %y = add i64 %deep, %low
  %first = add i64 %y, u0x6000000000000004
  %bound = add i64 %x, u0xA000000000000000
  br label %loop
loop:
  %i = phi i64 [ %first, %entry ], [ %i1, %loop ]
  %i1 = add i64 %i, 1
  %more = icmp slt i64 %i1, %bound
  br i1 %more, label %loop, label %done
done:
  %r = trunc i64 %i1 to i32
  call void @putint(i32 %r)
  ret i32 0
}
