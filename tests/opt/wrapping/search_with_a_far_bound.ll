; The bound times 4 wraps, so a pointer would meet its last value before the search ends.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 1073741826

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %seventh = getelementptr i32, ptr @a, i32 7
  store volatile i32 1, ptr %seventh
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %missing
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %on ]
  %at = getelementptr inbounds i32, ptr @a, i32 %i
  %x = load i32, ptr %at
  %hit = icmp ne i32 %x, 0
  br i1 %hit, label %found, label %on
on:
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %missing
found:
  call void @putint(i32 %x)
  br label %missing
missing:
  ret i32 0
}
