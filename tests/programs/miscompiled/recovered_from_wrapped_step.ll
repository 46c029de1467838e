; 4 times the step of %j equals the step of %k only modulo 2**64, so a shift does not give %j.
@step = global i8 1
@seen = global i64 0
declare void @putint(i32)

define i32 @main() {
entry:
  %byte = load volatile i8, ptr @step
  %small = zext i8 %byte to i64
  %long = shl i64 %small, 2
  %huge = add i64 %small, u0x4000000000000000
  br label %loop
loop:
  %k = phi i64 [ 0, %entry ], [ %k1, %loop ]
  %j = phi i64 [ 0, %entry ], [ %j1, %loop ]
  store volatile i64 %k, ptr @seen
  %back = load volatile i64, ptr @seen
  %k1 = add i64 %k, %long
  %j1 = add i64 %j, %huge
  %more = icmp ult i64 %back, 8
  br i1 %more, label %loop, label %done
done:
  %top = lshr i64 %j1, 60
  %r = trunc i64 %top to i32
  call void @putint(i32 %r)
  ret i32 0
}
