; %j goes round in 16 steps, so the test cannot move to it.
declare void @putint(i32)
@n = global i32 19

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %done
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %j = phi i32 [ 0, %entry ], [ %far, %loop ]
  call void @putint(i32 %j)
  %far = add i32 %j, 268435456
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
