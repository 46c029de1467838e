; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
@.str = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
define weak void @putint(i32 %0) #0 {
  %2 = sext i32 %0 to i64
  %3 = tail call zeroext i1 @__rvcc_emulator_prints(i32 65536, i64 %2) #2
  br i1 %3, label %6, label %4
4:
  tail call void @__rvcc_print_int(i32 %0) #2
  %5 = tail call i32 @__rvcc_putchar(i32 10) #2
  br label %6
6:
  ret void
}
declare zeroext i1 @__rvcc_emulator_prints(i32, i64) #1
declare void @__rvcc_print_int(i32) #1
declare i32 @__rvcc_putchar(i32) #1
define weak void @putfloat(float %0) #0 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = tail call zeroext i1 @__rvcc_emulator_prints(i32 65537, i64 %3) #2
  br i1 %4, label %7, label %5
5:
  %6 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str, double %2) #2
  br label %7
7:
  ret void
}
declare i32 @__rvcc_printf(ptr, ...) #1
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
