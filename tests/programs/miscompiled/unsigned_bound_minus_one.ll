; `i <= n - 1` without sign always holds when n is 0: the loop does not end after n trips.
@n = global i8 0
@stop = global i64 5
declare void @putint(i32)

define i32 @main() {
entry:
  %byte = load volatile i8, ptr @n
  %n = zext i8 %byte to i64
  %last = add i64 %n, -1
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %latch ]
  %j = phi i64 [ 0, %entry ], [ %j1, %latch ]
  %stop = load volatile i64, ptr @stop
  %early = icmp eq i64 %j, %stop
  br i1 %early, label %done, label %latch
latch:
  %i1 = add i64 %i, 1
  %j1 = sub i64 %j, -1
  %more = icmp ule i64 %i, %last
  br i1 %more, label %loop, label %done
done:
  %r = trunc i64 %j to i32
  call void @putint(i32 %r)
  ret i32 0
}
