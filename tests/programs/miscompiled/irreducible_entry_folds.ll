; Once a branch folds, the only way into %b is from %c, which the walk has not reached yet.
@g = global i32 3
declare void @putint(i32)

define i32 @get() noinline readonly {
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @main() {
entry:
  %k = load volatile i32, ptr @g
  %first = call i32 @get()
  %small = icmp sle i32 %k, 100
  br i1 %small, label %c, label %a
a:
  %positive = icmp sgt i32 %k, 0
  br i1 %positive, label %done, label %b
b:
  %again = call i32 @get()
  call void @putint(i32 %again)
  store i32 0, ptr @g
  br label %c
c:
  %v = load volatile i32, ptr @g
  %more = icmp ne i32 %v, 0
  br i1 %more, label %b, label %done
done:
  call void @putint(i32 %first)
  ret i32 0
}
