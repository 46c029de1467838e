; %next is a phi's operand that would rather wait for the last read of %f, but the call needs it.
; Made between the call and the copy of its arguments, it could take a register that holds one.
@trips = global i32 2
@key = global i64 0
@hook = global ptr @show
@previous = global i64 0
declare void @putint(i32)

define void @show(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h) {
  call void @putint(i32 %a)
  call void @putint(i32 %f)
  ret void
}

define i32 @main() {
entry:
  %first = load volatile i64, ptr @hook
  br label %loop
loop:
  %f = phi i64 [ %first, %entry ], [ %next, %loop ]
  %key = load volatile i64, ptr @key
  %next = xor i64 %f, %key
  %callee = inttoptr i64 %next to ptr
  call void %callee(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8)
  store volatile i64 %f, ptr @previous
  %trips = load volatile i32, ptr @trips
  %left = sub i32 %trips, 1
  store volatile i32 %left, ptr @trips
  %more = icmp ne i32 %left, 0
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
