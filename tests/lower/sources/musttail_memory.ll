; A million musttail calls that return in memory, and pass arguments on the stack.
declare void @putint(i32)

%Five = type { i32, i32, i32, i32, i32 }

define %Five @rotate(i32 %n, i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %i) noinline {
  %end = icmp eq i32 %n, 0
  br i1 %end, label %stop, label %go
stop:
  %one = insertvalue %Five zeroinitializer, i32 %a, 0
  %two = insertvalue %Five %one, i32 %i, 4
  ret %Five %two
go:
  %m = sub i32 %n, 1
  %r = musttail call %Five @rotate(i32 %m, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %i, i32 %a)
  ret %Five %r
}

define i32 @main() {
  %r = call %Five @rotate(i32 1000003, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9)
  %first = extractvalue %Five %r, 0
  %last = extractvalue %Five %r, 4
  call void @putint(i32 %first)
  call void @putint(i32 %last)
  ret i32 0
}
