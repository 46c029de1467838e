; The loop is replaced by a formula, and its bound is more than 2**31 from its start.
declare void @putint(i32)
@n = global i32 2000000000
@from = global i32 -2000000000

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %from = load volatile i32, ptr @from
  br label %loop
loop:
  %i = phi i32 [ %from, %entry ], [ %next, %loop ]
  %count = phi i32 [ 0, %entry ], [ %counted, %loop ]
  %counted = add i32 %count, 1
  %next = add nsw i32 %i, 100000007
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %counted)
  ret i32 0
}
