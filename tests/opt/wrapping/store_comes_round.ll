; The store starts above the first element, but its steps come round to it.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 4096

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %on ]
  %x = load i32, ptr @a
  %is_time = icmp eq i32 %i, %n
  br i1 %is_time, label %write, label %on
write:
  %at = getelementptr [1048576 x i8], ptr @a, i32 %i
  store i32 7, ptr %at
  br label %on
on:
  %next = add nsw i32 %i, 1
  %more = icmp sle i32 %i, %n
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %x)
  ret i32 0
}
