; @set reads no memory, and its effects say so. Holding @cell in a variable must not add a load.
@cell = global i32 0
@count = global i32 5
declare void @putint(i32)

define void @set(i32 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @cell
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @main() {
  %n = load volatile i32, ptr @count
  call void @set(i32 %n)
  %last = load i32, ptr @cell
  call void @putint(i32 %last)
  ret i32 0
}
