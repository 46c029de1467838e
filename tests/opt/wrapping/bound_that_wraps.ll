; Without nsw, %n + 10 is not ten above %n.
declare void @putint(i32)
@n = global i32 2147483643

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %bound = add i32 %n, 10
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %bound
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %next)
  ret i32 0
}
