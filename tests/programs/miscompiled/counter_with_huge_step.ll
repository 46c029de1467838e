; %x wraps on the way, so its first and last values do not bound the others.
declare void @putint(i32)

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %x = phi i64 [ 0, %entry ], [ %x1, %loop ]
  %count = phi i32 [ 0, %entry ], [ %count1, %loop ]
  %positive = icmp sgt i64 %x, 0
  %one = zext i1 %positive to i32
  %count1 = add i32 %count, %one
  %x1 = add i64 %x, u0x9E3779B97F4A7C15
  %i1 = add nsw i32 %i, 1
  %more = icmp slt i32 %i1, 988
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %count1)
  ret i32 0
}
