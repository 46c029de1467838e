; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
define weak i32 @getint() #0 {
  %1 = tail call i32 @__rvcc_read_int() #2
  br label %2
2:
  %3 = tail call i32 @__rvcc_getchar() #2
  switch i32 %3, label %2 [
    i32 -1, label %4
    i32 10, label %4
  ]
4:
  ret i32 %1
}
declare i32 @__rvcc_read_int() #1
declare i32 @__rvcc_getchar() #1
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
