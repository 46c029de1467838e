; The checker lays @a across 2**31, where a signed test of pointers is wrong.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 90

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %bound = and i32 %n, 127
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr @a, i32 %i
  %x = load volatile i32, ptr %at
  call void @putint(i32 %x)
  %next = add nsw i32 %i, 3
  %more = icmp slt i32 %next, %bound
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
