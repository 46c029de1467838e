; An accumulator is added at every return, so a `musttail` call there would have to keep its frame.
@n = global i32 600
declare void @putint(i32)

define i32 @bounce(i32 %n) noinline {
  %r = musttail call i32 @f(i32 %n)
  ret i32 %r
}

define i32 @f(i32 %n) noinline {
  %room = alloca [1000000 x i8]
  store volatile i32 %n, ptr %room
  %m = sub i32 %n, 1
  switch i32 %n, label %far [ i32 0, label %stop
                              i32 1, label %near ]
stop:
  ret i32 100
far:
  %bounced = musttail call i32 @bounce(i32 %m)
  ret i32 %bounced
near:
  %r = call i32 @f(i32 %m)
  %sum = add i32 %r, %n
  ret i32 %sum
}

define i32 @main() {
  %n = load volatile i32, ptr @n
  %r = call i32 @f(i32 %n)
  call void @putint(i32 %r)
  ret i32 0
}
