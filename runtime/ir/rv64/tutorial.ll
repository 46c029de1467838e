; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
@.str = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
define weak void @putint(i32 signext %0) #0 {
  %2 = sext i32 %0 to i64
  %3 = tail call zeroext i1 @__rvcc_emulator_prints(i64 65536, i64 %2) #2
  br i1 %3, label %6, label %4
4:
  tail call void @__rvcc_print_int(i32 signext %0) #2
  %5 = tail call signext i32 @__rvcc_putchar(i32 signext 10) #2
  br label %6
6:
  ret void
}
declare zeroext i1 @__rvcc_emulator_prints(i64, i64) #1
declare void @__rvcc_print_int(i32 signext) #1
declare signext i32 @__rvcc_putchar(i32 signext) #1
define weak void @putfloat(float %0) #0 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = tail call zeroext i1 @__rvcc_emulator_prints(i64 65537, i64 %3) #2
  br i1 %4, label %7, label %5
5:
  %6 = tail call signext i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str, double %2) #2
  br label %7
7:
  ret void
}
declare signext i32 @__rvcc_printf(ptr, ...) #1
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
