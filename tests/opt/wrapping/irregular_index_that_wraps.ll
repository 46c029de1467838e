; %top times 4 wraps, so it cannot be had back from a pointer.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 1073741824
@trips = global i32 40

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %trips = load volatile i32, ptr @trips
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %on ]
  %top = phi i32 [ %n, %entry ], [ %kept, %on ]
  %at = getelementptr i32, ptr @a, i32 %top
  store volatile i32 %i, ptr %at
  %bit = and i32 %i, 2
  %is_pushed = icmp ne i32 %bit, 0
  br i1 %is_pushed, label %push, label %on
push:
  %higher = add i32 %top, 1
  %above = getelementptr i32, ptr @a, i32 %higher
  store volatile i32 %i, ptr %above
  br label %on
on:
  %kept = phi i32 [ %higher, %push ], [ %top, %loop ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %kept)
  ret i32 0
}
