; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
define float @__rvcc_truncf(float %0) #0 {
  %2 = tail call float @truncf(float %0) #2
  ret float %2
}
declare float @truncf(float) #1
define float @__rvcc_floorf(float %0) #0 {
  %2 = tail call float @floorf(float %0) #2
  ret float %2
}
declare float @floorf(float) #1
define float @__rvcc_ceilf(float %0) #0 {
  %2 = tail call float @ceilf(float %0) #2
  ret float %2
}
declare float @ceilf(float) #1
define float @__rvcc_roundf(float %0) #0 {
  %2 = tail call float @roundf(float %0) #2
  ret float %2
}
declare float @roundf(float) #1
define float @__rvcc_rintf(float %0) #0 {
  %2 = tail call float @rintf(float %0) #2
  ret float %2
}
declare float @rintf(float) #1
define float @__rvcc_sqrtf(float %0) #0 {
  %2 = tail call float @sqrtf(float %0) #2
  ret float %2
}
declare float @sqrtf(float) #1
define float @__rvcc_fminf(float %0, float %1) #0 {
  %3 = tail call float @fminf(float %0, float %1) #2
  ret float %3
}
declare float @fminf(float, float) #1
define float @__rvcc_fmaxf(float %0, float %1) #0 {
  %3 = tail call float @fmaxf(float %0, float %1) #2
  ret float %3
}
declare float @fmaxf(float, float) #1
define float @__rvcc_fmaf(float %0, float %1, float %2) #0 {
  %4 = tail call float @fmaf(float %0, float %1, float %2) #2
  ret float %4
}
declare float @fmaf(float, float, float) #1
define double @__rvcc_trunc(double %0) #0 {
  %2 = tail call double @trunc(double %0) #2
  ret double %2
}
declare double @trunc(double) #1
define double @__rvcc_floor(double %0) #0 {
  %2 = tail call double @floor(double %0) #2
  ret double %2
}
declare double @floor(double) #1
define double @__rvcc_ceil(double %0) #0 {
  %2 = tail call double @ceil(double %0) #2
  ret double %2
}
declare double @ceil(double) #1
define double @__rvcc_round(double %0) #0 {
  %2 = tail call double @round(double %0) #2
  ret double %2
}
declare double @round(double) #1
define double @__rvcc_rint(double %0) #0 {
  %2 = tail call double @rint(double %0) #2
  ret double %2
}
declare double @rint(double) #1
define double @__rvcc_sqrt(double %0) #0 {
  %2 = tail call double @sqrt(double %0) #2
  ret double %2
}
declare double @sqrt(double) #1
define double @__rvcc_fmin(double %0, double %1) #0 {
  %3 = tail call double @fmin(double %0, double %1) #2
  ret double %3
}
declare double @fmin(double, double) #1
define double @__rvcc_fmax(double %0, double %1) #0 {
  %3 = tail call double @fmax(double %0, double %1) #2
  ret double %3
}
declare double @fmax(double, double) #1
define double @__rvcc_fma(double %0, double %1, double %2) #0 {
  %4 = tail call double @fma(double %0, double %1, double %2) #2
  ret double %4
}
declare double @fma(double, double, double) #1
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { nobuiltin nounwind "no-builtins" }
