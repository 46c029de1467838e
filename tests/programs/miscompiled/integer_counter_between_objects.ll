; An integer starts at an address in @a and steps to one in @b. It is not a pointer into @a.
@a = global [4 x i32] zeroinitializer
@b = global [4 x i32] zeroinitializer
@n = global i32 2
declare void @putint(i32)

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %from = ptrtoint ptr getelementptr (i32, ptr @a, i64 1) to i64
  %to = ptrtoint ptr getelementptr (i32, ptr @b, i64 1) to i64
  %step = sub i64 %to, %from
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %address = phi i64 [ %from, %entry ], [ %next, %loop ]
  %next = add i64 %address, %step
  %i1 = add nsw i32 %i, 1
  %more = icmp ne i32 %i1, %n
  br i1 %more, label %loop, label %done
done:
  store i32 1, ptr getelementptr (i32, ptr @b, i64 1)
  %p = inttoptr i64 %address to ptr
  store i32 2, ptr %p
  %r = load i32, ptr getelementptr (i32, ptr @b, i64 1)
  call void @putint(i32 %r)
  br label %spin
spin:                                 ; Once this loop is unrolled, loads are forwarded again.
  %k = phi i32 [ 0, %done ], [ %k1, %spin ]
  store volatile i32 0, ptr @n
  %k1 = add nsw i32 %k, 1
  %spins = icmp slt i32 %k1, 1000
  br i1 %spins, label %spin, label %end
end:
  ret i32 0
}
