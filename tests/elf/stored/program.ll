; Uses each printing syscall, the shared output buffer and an arithmetic routine.
; Given an argument, it ends in a fault.
@answer = thread_local global i32 41
@format = constant [12 x i8] c"stored %ld\0A\00"
declare void @putint(i32)
declare void @putfloat(float)
declare void @putaddr(ptr)
declare i32 @printf(ptr, ...)

define i32 @main(i32 %count) {
  %base = load volatile i32, ptr @answer
  %answer = add i32 %base, 1
  call void @putint(i32 %answer)
  call void @putfloat(float 1.5)
  call void @putaddr(ptr inttoptr (i64 16 to ptr))
  %small = sub i32 %base, 38
  %three = zext i32 %small to i128
  %third = udiv i128 18446744073709551616, %three
  %shown = trunc i128 %third to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %shown)
  %crashes = icmp ugt i32 %count, 1
  br i1 %crashes, label %crash, label %done

crash:
  store volatile i32 0, ptr null
  br label %done

done:
  ret i32 0
}
