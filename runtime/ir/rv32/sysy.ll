; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
@.str = private unnamed_addr constant [3 x i8] c"%a\00", align 1
define weak void @putint(i32 %0) #0 {
  tail call void @__rvcc_print_int(i32 %0) #2
  ret void
}
declare void @__rvcc_print_int(i32) #1
define weak void @putfloat(float %0) #0 {
  %2 = fpext float %0 to double
  %3 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str, double %2) #2
  ret void
}
declare i32 @__rvcc_printf(ptr, ...) #1
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
