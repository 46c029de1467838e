; %body may leave both loops, and it comes after %after in reverse postorder. So the load of the
; null pointer is not sure to run, though no block before it in that order has a way out.
@pointer = global ptr null
@flag = global i32 1
declare void @putint(i32)

define i32 @main() {
entry:
  %p = load volatile ptr, ptr @pointer
  br label %outer
outer:
  %sum = phi i32 [ 0, %entry ], [ %sum1, %after ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j1, %step ]
  %first = load volatile i32, ptr @flag
  %odd = icmp eq i32 %first, 7
  br i1 %odd, label %extra, label %test
extra:
  %second = load volatile i32, ptr @flag
  br label %test
test:
  %over = icmp sge i32 %j, 1000
  br i1 %over, label %after, label %body
body:
  %flag = load volatile i32, ptr @flag
  %found = icmp ne i32 %flag, 0
  br i1 %found, label %done, label %step
step:
  %j1 = add nsw i32 %j, 1
  br label %inner
after:
  %x = load i32, ptr %p
  %sum1 = add i32 %sum, %x
  %more = icmp slt i32 %sum1, 100
  br i1 %more, label %outer, label %done
done:
  call void @putint(i32 %sum)
  ret i32 0
}
