; The accumulator is 32 bits wide, but the base case returns 64 bits and must not be cut down.
@n = global i64 0
declare void @putint(i32)

define noundef i64 @f(i64 %n, i64 %base) noinline {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %stop, label %more
stop:
  ret i64 %base
more:
  %m = sub i64 %n, 1
  %r = call i64 @f(i64 %m, i64 3)
  %narrow = trunc nsw i64 %r to i32
  %sum = add i32 %narrow, 1
  %wide = sext i32 %sum to i64
  ret i64 %wide
}

define i32 @main() {
  %n = load volatile i64, ptr @n
  %r = call i64 @f(i64 %n, i64 21474836480)
  %high = lshr i64 %r, 32
  %shown = trunc i64 %high to i32
  call void @putint(i32 %shown)
  ret i32 0
}
