; A guard and the rest of its function have different frames, so it cannot test a slot's address.
@wrong = global i32 0
@count = global i32 0
declare void @putint(i32)

define void @walk(i64 %mask, i32 %n) {
  %local = alloca [40 x i8]
  %address = ptrtoint ptr %local to i64
  %bits = and i64 %address, %mask
  %stop = icmp eq i64 %bits, 0
  br i1 %stop, label %done, label %more
more:
  store volatile i64 %bits, ptr %local
  %seen = load volatile i64, ptr %local
  %is.zero = icmp eq i64 %seen, 0
  %fault = zext i1 %is.zero to i32
  %old = load i32, ptr @wrong
  %new = or i32 %old, %fault
  store i32 %new, ptr @wrong
  %last = icmp eq i32 %n, 0
  br i1 %last, label %done, label %again
again:
  %m = sub i32 %n, 1
  call void @walk(i64 %mask, i32 %m)
  store volatile i32 %n, ptr @count
  br label %done
done:
  ret void
}

define i32 @main() {
  br label %next
next:
  %mask = phi i64 [ 16, %0 ], [ %wider, %next ]
  call void @walk(i64 %mask, i32 20)
  %wider = add i64 %mask, 16
  %more = icmp ult i64 %wider, 1024
  br i1 %more, label %next, label %done
done:
  %wrong = load i32, ptr @wrong
  call void @putint(i32 %wrong)
  ret i32 0
}
