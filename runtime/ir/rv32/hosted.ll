; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
@__rvcc_die.default_action = internal constant [4 x i32] zeroinitializer, align 4
@.str = private unnamed_addr constant [10 x i8] c": error: \00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"error: \00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.3 = private unnamed_addr constant [35 x i8] c"%s:%d: %s: Assertion `%s' failed.\0A\00", align 1
@stdin = external global ptr, align 4
@stdout = external global ptr, align 4
@.str.4 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@stderr = external global ptr, align 4
@__stdinp = weak global ptr null, align 4
@__stdoutp = weak global ptr null, align 4
@__stderrp = weak global ptr null, align 4
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @name_streams, ptr null }]
define i32 @__rvcc_printf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr @stdout, align 4
  %5 = call i32 @vfprintf(ptr %4, ptr %0, ptr %3) #11
  ret i32 %5
}
declare void @llvm.va_start.p0(ptr) #2
define i32 @__rvcc_vprintf(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdout, align 4
  %4 = tail call i32 @vfprintf(ptr %3, ptr %0, ptr %1) #11
  ret i32 %4
}
define i32 @__rvcc_printf_error(ptr %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr @stdout, align 4
  %5 = call i32 @fflush(ptr %4) #11
  %6 = load ptr, ptr @stderr, align 4
  %7 = call i32 @vfprintf(ptr %6, ptr %0, ptr %3) #11
  ret i32 %7
}
define i32 @__rvcc_vprintf_error(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdout, align 4
  %4 = tail call i32 @fflush(ptr %3) #11
  %5 = load ptr, ptr @stderr, align 4
  %6 = tail call i32 @vfprintf(ptr %5, ptr %0, ptr %1) #11
  ret i32 %6
}
define i32 @__rvcc_snprintf(ptr %0, i32 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  %6 = call i32 @vsnprintf(ptr %0, i32 %1, ptr %2, ptr %5) #11
  ret i32 %6
}
define i32 @__rvcc_vsnprintf(ptr %0, i32 %1, ptr %2, ptr %3) #3 {
  %5 = tail call i32 @vsnprintf(ptr %0, i32 %1, ptr %2, ptr %3) #11
  ret i32 %5
}
define void @__rvcc_die(i32 %0) #4 {
  tail call void @__rvcc_flush_output() #12
  %2 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 ptrtoint (ptr @__rvcc_die.default_action to i32), i32 0, i32 8, i32 0, i32 0, i32 134, i32 %0) #10
  %3 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 172, i32 0) #10
  %4 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %0, i32 0, i32 0, i32 0, i32 0, i32 range(i32 64, 65541) 129, i32 %3) #10
  %5 = add nsw i32 %0, 128
  %6 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 94, i32 range(i32 -2147483520, -2147483648) %5) #10
  unreachable
}
define void @__rvcc_flush_output() #3 {
  %1 = load ptr, ptr @stdout, align 4
  %2 = tail call i32 @fflush(ptr %1) #11
  ret void
}
define void @__rvcc_report(ptr %0, ptr %1, i32 %2) #4 {
  %4 = load ptr, ptr @stdout, align 4
  %5 = tail call i32 @fflush(ptr %4) #11
  br label %6
6:
  %7 = phi i32 [ 0, %3 ], [ %11, %6 ]
  %8 = getelementptr inbounds nuw i8, ptr %1, i32 %7
  %9 = load i8, ptr %8, align 1
  %10 = icmp eq i8 %9, 0
  %11 = add i32 %7, 1
  br i1 %10, label %12, label %6
12:
  %13 = ptrtoint ptr %1 to i32
  %14 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %7, i32 %2, i32 0, i32 0, i32 0, i32 range(i32 64, 65541) 65540, i32 %13) #10
  %15 = icmp eq ptr %0, null
  br i1 %15, label %17, label %16
16:
  tail call fastcc void @write_error(ptr nonnull %0) #12
  br label %17
17:
  %18 = phi ptr [ @.str, %16 ], [ @.str.1, %12 ]
  tail call fastcc void @write_error(ptr nonnull %18) #12
  tail call fastcc void @write_error(ptr nonnull %1) #12
  tail call fastcc void @write_error(ptr nonnull @.str.2) #12
  tail call void @__rvcc_die(i32 %2) #13
  unreachable
}
define internal fastcc void @write_error(ptr %0) unnamed_addr #0 {
  br label %2
2:
  %3 = phi i32 [ 0, %1 ], [ %7, %2 ]
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = add i32 %3, 1
  br i1 %6, label %8, label %2
8:
  %9 = ptrtoint ptr %0 to i32
  %10 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %9, i32 %3, i32 0, i32 0, i32 0, i32 range(i32 64, 65541) 64, i32 2) #10
  ret void
}
define weak void @__assert_rtn(ptr %0, ptr %1, i32 %2, ptr %3) #3 {
  %5 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 %2, ptr %0, ptr %3) #12
  tail call void @__rvcc_die(i32 6) #13
  unreachable
}
define weak void @memset_pattern16(ptr %0, ptr %1, i32 %2) #3 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %5, label %6
5:
  ret void
6:
  %7 = phi i32 [ %12, %6 ], [ 0, %3 ]
  %8 = and i32 %7, 15
  %9 = getelementptr inbounds nuw i8, ptr %1, i32 %8
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 %7
  store i8 %10, ptr %11, align 1
  %12 = add nuw i32 %7, 1
  %13 = icmp eq i32 %12, %2
  br i1 %13, label %5, label %6
}
define i32 @__rvcc_getchar() #3 {
  %1 = load ptr, ptr @stdin, align 4
  %2 = tail call i32 @getc(ptr %1) #11
  ret i32 %2
}
declare i32 @getc(ptr) #5
define i32 @__rvcc_putchar(i32 %0) #3 {
  %2 = load ptr, ptr @stdout, align 4
  %3 = tail call i32 @putc(i32 %0, ptr %2) #11
  ret i32 %3
}
declare i32 @putc(i32, ptr) #5
define void @__rvcc_print_int(i32 %0) #3 {
  %2 = load ptr, ptr @stdout, align 4
  %3 = tail call i32 (ptr, ptr, ...) @fprintf(ptr %2, ptr nonnull @.str.4, i32 %0) #11
  ret void
}
declare i32 @fprintf(ptr, ptr, ...) #5
define zeroext i1 @__rvcc_emulator_prints(i32 %0, i64 %1) #6 {
  ret i1 false
}
declare i32 @fflush(ptr) #5
define ptr @__rvcc_memcpy(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call ptr @memmove(ptr %0, ptr %1, i32 %2) #11
  ret ptr %4
}
declare ptr @memmove(ptr, ptr, i32) #5
define ptr @__rvcc_memmove(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call ptr @memmove(ptr %0, ptr %1, i32 %2) #11
  ret ptr %4
}
define ptr @__rvcc_memset(ptr %0, i32 %1, i32 %2) #3 {
  %4 = tail call ptr @memset(ptr %0, i32 %1, i32 %2) #11
  ret ptr %4
}
declare ptr @memset(ptr, i32, i32) #5
define ptr @__rvcc_malloc(i32 %0) #3 {
  %2 = tail call ptr @malloc(i32 %0) #11
  ret ptr %2
}
declare ptr @malloc(i32) #5
define ptr @__rvcc_realloc(ptr %0, i32 %1) #3 {
  %3 = tail call ptr @realloc(ptr %0, i32 %1) #11
  ret ptr %3
}
declare ptr @realloc(ptr, i32) #5
define void @__rvcc_free(ptr %0) #3 {
  tail call void @free(ptr %0) #11
  ret void
}
declare void @free(ptr) #5
define i32 @__rvcc_atexit(ptr %0) #3 {
  %2 = tail call i32 @atexit(ptr %0) #11
  ret i32 %2
}
declare i32 @atexit(ptr) #5
define void @__rvcc_exit(i32 %0) #7 {
  tail call void @exit(i32 %0) #14
  unreachable
}
declare void @exit(i32) #8
define i32 @__rvcc_read_int() #3 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load ptr, ptr @stdin, align 4
  %3 = call i32 (ptr, ptr, ...) @fscanf(ptr %2, ptr nonnull @.str.4, ptr nonnull %1) #11
  %4 = load i32, ptr %1, align 4
  ret i32 %4
}
declare i32 @fscanf(ptr, ptr, ...) #5
declare i32 @vfprintf(ptr, ptr, ptr) #5
declare i32 @vsnprintf(ptr, i32, ptr, ptr) #5
define i32 @__rvcc_vscanf(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdin, align 4
  %4 = tail call i32 @__isoc99_vfscanf(ptr %3, ptr %0, ptr %1) #11
  ret i32 %4
}
declare i32 @__isoc99_vfscanf(ptr, ptr, ptr) #5
define internal void @name_streams() #9 {
  %1 = load ptr, ptr @stdin, align 4
  store ptr %1, ptr @__stdinp, align 4
  %2 = load ptr, ptr @stdout, align 4
  store ptr %2, ptr @__stdoutp, align 4
  %3 = load ptr, ptr @stderr, align 4
  store ptr %3, ptr @__stderrp, align 4
  ret void
}
define weak i32 @__isoc23_scanf(ptr %0, ...) #3 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr @stdin, align 4
  %4 = load ptr, ptr %2, align 4
  %5 = call i32 @__isoc99_vfscanf(ptr %3, ptr %0, ptr %4) #11
  ret i32 %5
}
define weak i32 @__isoc23_fscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__isoc99_vfscanf(ptr %0, ptr %1, ptr %4) #11
  ret i32 %5
}
define weak i32 @__isoc23_sscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__isoc99_vsscanf(ptr %0, ptr %1, ptr %4) #11
  ret i32 %5
}
declare i32 @__isoc99_vsscanf(ptr, ptr, ptr) #5
define weak i32 @__isoc23_strtol(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call i32 @strtol(ptr %0, ptr %1, i32 %2) #11
  ret i32 %4
}
declare i32 @strtol(ptr, ptr, i32) #5
define weak i32 @__isoc23_strtoul(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call i32 @strtoul(ptr %0, ptr %1, i32 %2) #11
  ret i32 %4
}
declare i32 @strtoul(ptr, ptr, i32) #5
define weak i64 @__isoc23_strtoll(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call i64 @strtoll(ptr %0, ptr %1, i32 %2) #11
  ret i64 %4
}
declare i64 @strtoll(ptr, ptr, i32) #5
define weak i64 @__isoc23_strtoull(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call i64 @strtoull(ptr %0, ptr %1, i32 %2) #11
  ret i64 %4
}
declare i64 @strtoull(ptr, ptr, i32) #5
attributes #0 = { noinline nounwind "no-builtins" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { nounwind "no-builtins" }
attributes #4 = { noinline noreturn nounwind "no-builtins" }
attributes #5 = { "no-builtins" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #7 = { noreturn nounwind "no-builtins" }
attributes #8 = { noreturn "no-builtins" }
attributes #9 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #10 = { nounwind }
attributes #11 = { nobuiltin nounwind "no-builtins" }
attributes #12 = { nobuiltin "no-builtins" }
attributes #13 = { nobuiltin noreturn "no-builtins" }
attributes #14 = { nobuiltin noreturn nounwind "no-builtins" }
