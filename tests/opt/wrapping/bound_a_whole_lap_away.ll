; As sums, the start and the bound are 2**32 apart. In registers they are equal.
declare void @putint(i32)
@n = global i32 5

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %below = add i32 %n, -1073741824
  %above = add i32 %n, 1073741824
  %start = shl i32 %below, 1
  %bound = shl i32 %above, 1
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %loop ]
  %count = phi i32 [ 0, %entry ], [ %counted, %loop ]
  %counted = add i32 %count, 1
  %next = add i32 %i, 1073741824
  %more = icmp ne i32 %i, %bound
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %counted)
  ret i32 0
}
