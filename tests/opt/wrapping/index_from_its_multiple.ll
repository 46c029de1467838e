; %i is used after the loop, and a shift of %j would lose its top bits.
declare void @putint(i32)
@n = global i32 1073741829

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %j = phi i32 [ 0, %entry ], [ %far, %loop ]
  store volatile i32 %j, ptr @n
  %far = add i32 %j, 4096
  %next = add i32 %i, 1
  %seen = load volatile i32, ptr @n
  %more = icmp ult i32 %seen, 20000
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %i)
  ret i32 0
}
