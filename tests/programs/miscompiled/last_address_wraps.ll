; The address on trip 2**61 wraps round to the start of @a. The loop leaves long before, and on the
; way it stores to the element that it loads.
@a = global [8 x i64] zeroinitializer
@stop = global i64 6
declare void @putint(i32)

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %latch ]
  %sum = phi i64 [ 0, %entry ], [ %sum1, %latch ]
  %at = getelementptr i64, ptr @a, i64 %i
  store i64 7, ptr %at
  %third = load i64, ptr getelementptr (i64, ptr @a, i64 3)
  %sum1 = add i64 %sum, %third
  %stop = load volatile i64, ptr @stop
  %early = icmp eq i64 %i, %stop
  br i1 %early, label %done, label %latch
latch:
  %i1 = add i64 %i, 1
  %more = icmp ne i64 %i1, 2305843009213693953
  br i1 %more, label %loop, label %done
done:
  %r = trunc i64 %sum1 to i32
  call void @putint(i32 %r)
  ret i32 0
}
