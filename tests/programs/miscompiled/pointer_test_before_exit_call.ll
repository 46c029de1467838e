; A pointer would meet its end after 2 trips, since 8 * n wraps. The loop does not fault on the way
; to n, because a call ends the program first.
@a = global [8 x i64] [i64 1, i64 2, i64 3, i64 4, i64 0, i64 0, i64 0, i64 0]
@n = global i64 2305843009213693954
declare void @putint(i32)
declare void @exit(i32)

define void @show(i64 %x) noinline {
entry:
  %end = icmp eq i64 %x, 0
  br i1 %end, label %leave, label %print
leave:
  call void @exit(i32 0)
  unreachable
print:
  %low = trunc i64 %x to i32
  call void @putint(i32 %low)
  ret void
}

define i32 @main() {
entry:
  %n = load volatile i64, ptr @n
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %loop ]
  %at = getelementptr i64, ptr @a, i64 %i
  %x = load i64, ptr %at
  call void @show(i64 %x)
  %i1 = add i64 %i, 1
  %more = icmp ne i64 %i1, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
