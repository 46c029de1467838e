; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
@__rvcc_die.default_action = internal constant [3 x i64] zeroinitializer, align 8
@.str = private unnamed_addr constant [10 x i8] c": error: \00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"error: \00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.3 = private unnamed_addr constant [35 x i8] c"%s:%d: %s: Assertion `%s' failed.\0A\00", align 1
@stdin = external global ptr, align 8
@stdout = external global ptr, align 8
@.str.4 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@stderr = external global ptr, align 8
@__stdinp = weak global ptr null, align 8
@__stdoutp = weak global ptr null, align 8
@__stderrp = weak global ptr null, align 8
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @name_streams, ptr null }]
@__isoc23_strtoll = weak alias i64 (ptr, ptr, i32), ptr @__isoc23_strtol
@__isoc23_strtoull = weak alias i64 (ptr, ptr, i32), ptr @__isoc23_strtoul
define signext i32 @__rvcc_printf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr @stdout, align 8
  %5 = call signext i32 @vfprintf(ptr %4, ptr %0, ptr %3) #11
  ret i32 %5
}
declare void @llvm.va_start.p0(ptr) #2
define signext i32 @__rvcc_vprintf(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdout, align 8
  %4 = tail call signext i32 @vfprintf(ptr %3, ptr %0, ptr %1) #11
  ret i32 %4
}
define signext i32 @__rvcc_printf_error(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr @stdout, align 8
  %5 = call signext i32 @fflush(ptr %4) #11
  %6 = load ptr, ptr @stderr, align 8
  %7 = call signext i32 @vfprintf(ptr %6, ptr %0, ptr %3) #11
  ret i32 %7
}
define signext i32 @__rvcc_vprintf_error(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdout, align 8
  %4 = tail call signext i32 @fflush(ptr %3) #11
  %5 = load ptr, ptr @stderr, align 8
  %6 = tail call signext i32 @vfprintf(ptr %5, ptr %0, ptr %1) #11
  ret i32 %6
}
define signext i32 @__rvcc_snprintf(ptr %0, i64 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @vsnprintf(ptr %0, i64 %1, ptr %2, ptr %5) #11
  ret i32 %6
}
define signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %2, ptr %3) #3 {
  %5 = tail call signext i32 @vsnprintf(ptr %0, i64 %1, ptr %2, ptr %3) #11
  ret i32 %5
}
define void @__rvcc_die(i32 signext %0) #4 {
  tail call void @__rvcc_flush_output() #12
  %2 = sext i32 %0 to i64
  %3 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 ptrtoint (ptr @__rvcc_die.default_action to i64), i64 0, i64 8, i64 0, i64 0, i64 134, i64 %2) #10
  %4 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 172, i64 0) #10
  %5 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %2, i64 0, i64 0, i64 0, i64 0, i64 range(i64 64, 65541) 129, i64 %4) #10
  %6 = add nsw i32 %0, 128
  %7 = sext i32 %6 to i64
  %8 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 range(i64 -2147483520, 2147483648) %7) #10
  unreachable
}
define void @__rvcc_flush_output() #3 {
  %1 = load ptr, ptr @stdout, align 8
  %2 = tail call signext i32 @fflush(ptr %1) #11
  ret void
}
define void @__rvcc_report(ptr %0, ptr %1, i32 signext %2) #4 {
  %4 = load ptr, ptr @stdout, align 8
  %5 = tail call signext i32 @fflush(ptr %4) #11
  br label %6
6:
  %7 = phi i64 [ 0, %3 ], [ %11, %6 ]
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 %7
  %9 = load i8, ptr %8, align 1
  %10 = icmp eq i8 %9, 0
  %11 = add i64 %7, 1
  br i1 %10, label %12, label %6
12:
  %13 = ptrtoint ptr %1 to i64
  %14 = sext i32 %2 to i64
  %15 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %7, i64 %14, i64 0, i64 0, i64 0, i64 range(i64 64, 65541) 65540, i64 %13) #10
  %16 = icmp eq ptr %0, null
  br i1 %16, label %18, label %17
17:
  tail call fastcc void @write_error(ptr nonnull %0) #12
  br label %18
18:
  %19 = phi ptr [ @.str, %17 ], [ @.str.1, %12 ]
  tail call fastcc void @write_error(ptr nonnull %19) #12
  tail call fastcc void @write_error(ptr nonnull %1) #12
  tail call fastcc void @write_error(ptr nonnull @.str.2) #12
  tail call void @__rvcc_die(i32 signext %2) #13
  unreachable
}
define internal fastcc void @write_error(ptr %0) unnamed_addr #0 {
  br label %2
2:
  %3 = phi i64 [ 0, %1 ], [ %7, %2 ]
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = add i64 %3, 1
  br i1 %6, label %8, label %2
8:
  %9 = ptrtoint ptr %0 to i64
  %10 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %9, i64 %3, i64 0, i64 0, i64 0, i64 range(i64 64, 65541) 64, i64 2) #10
  ret void
}
define weak void @__assert_rtn(ptr %0, ptr %1, i32 signext %2, ptr %3) #3 {
  %5 = tail call signext i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 signext %2, ptr %0, ptr %3) #12
  tail call void @__rvcc_die(i32 signext 6) #13
  unreachable
}
define weak void @memset_pattern16(ptr %0, ptr %1, i64 %2) #3 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %5, label %6
5:
  ret void
6:
  %7 = phi i64 [ %12, %6 ], [ 0, %3 ]
  %8 = and i64 %7, 15
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 %8
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 %7
  store i8 %10, ptr %11, align 1
  %12 = add nuw i64 %7, 1
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %5, label %6
}
define weak fp128 @__extendxftf2(i64 %0, i64 %1) #3 {
  %3 = and i64 %1, 65535
  %4 = zext nneg i64 %3 to i128
  %5 = shl nuw i128 %4, 112
  %6 = shl i64 %0, 1
  %7 = zext i64 %6 to i128
  %8 = shl nuw nsw i128 %7, 48
  %9 = or disjoint i128 %5, %8
  %10 = bitcast i128 %9 to fp128
  ret fp128 %10
}
define signext i32 @__rvcc_getchar() #3 {
  %1 = load ptr, ptr @stdin, align 8
  %2 = tail call signext i32 @getc(ptr %1) #11
  ret i32 %2
}
declare signext i32 @getc(ptr) #5
define signext i32 @__rvcc_putchar(i32 signext %0) #3 {
  %2 = load ptr, ptr @stdout, align 8
  %3 = tail call signext i32 @putc(i32 signext %0, ptr %2) #11
  ret i32 %3
}
declare signext i32 @putc(i32 signext, ptr) #5
define void @__rvcc_print_int(i32 signext %0) #3 {
  %2 = load ptr, ptr @stdout, align 8
  %3 = tail call signext i32 (ptr, ptr, ...) @fprintf(ptr %2, ptr nonnull @.str.4, i32 signext %0) #11
  ret void
}
declare signext i32 @fprintf(ptr, ptr, ...) #5
define zeroext i1 @__rvcc_emulator_prints(i64 %0, i64 %1) #6 {
  ret i1 false
}
declare signext i32 @fflush(ptr) #5
define ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @memmove(ptr %0, ptr %1, i64 %2) #11
  ret ptr %4
}
declare ptr @memmove(ptr, ptr, i64) #5
define ptr @__rvcc_memmove(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @memmove(ptr %0, ptr %1, i64 %2) #11
  ret ptr %4
}
define ptr @__rvcc_memset(ptr %0, i32 signext %1, i64 %2) #3 {
  %4 = tail call ptr @memset(ptr %0, i32 signext %1, i64 %2) #11
  ret ptr %4
}
declare ptr @memset(ptr, i32 signext, i64) #5
define ptr @__rvcc_malloc(i64 %0) #3 {
  %2 = tail call ptr @malloc(i64 %0) #11
  ret ptr %2
}
declare ptr @malloc(i64) #5
define ptr @__rvcc_realloc(ptr %0, i64 %1) #3 {
  %3 = tail call ptr @realloc(ptr %0, i64 %1) #11
  ret ptr %3
}
declare ptr @realloc(ptr, i64) #5
define void @__rvcc_free(ptr %0) #3 {
  tail call void @free(ptr %0) #11
  ret void
}
declare void @free(ptr) #5
define signext i32 @__rvcc_atexit(ptr %0) #3 {
  %2 = tail call signext i32 @atexit(ptr %0) #11
  ret i32 %2
}
declare signext i32 @atexit(ptr) #5
define void @__rvcc_exit(i32 signext %0) #7 {
  tail call void @exit(i32 signext %0) #14
  unreachable
}
declare void @exit(i32 signext) #8
define signext i32 @__rvcc_read_int() #3 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load ptr, ptr @stdin, align 8
  %3 = call signext i32 (ptr, ptr, ...) @fscanf(ptr %2, ptr nonnull @.str.4, ptr nonnull %1) #11
  %4 = load i32, ptr %1, align 4
  ret i32 %4
}
declare signext i32 @fscanf(ptr, ptr, ...) #5
declare signext i32 @vfprintf(ptr, ptr, ptr) #5
declare signext i32 @vsnprintf(ptr, i64, ptr, ptr) #5
define signext i32 @__rvcc_vscanf(ptr %0, ptr %1) #3 {
  %3 = load ptr, ptr @stdin, align 8
  %4 = tail call signext i32 @__isoc99_vfscanf(ptr %3, ptr %0, ptr %1) #11
  ret i32 %4
}
declare signext i32 @__isoc99_vfscanf(ptr, ptr, ptr) #5
define internal void @name_streams() #9 {
  %1 = load ptr, ptr @stdin, align 8
  store ptr %1, ptr @__stdinp, align 8
  %2 = load ptr, ptr @stdout, align 8
  store ptr %2, ptr @__stdoutp, align 8
  %3 = load ptr, ptr @stderr, align 8
  store ptr %3, ptr @__stderrp, align 8
  ret void
}
define weak signext i32 @__isoc23_scanf(ptr %0, ...) #3 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr @stdin, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call signext i32 @__isoc99_vfscanf(ptr %3, ptr %0, ptr %4) #11
  ret i32 %5
}
define weak signext i32 @__isoc23_fscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__isoc99_vfscanf(ptr %0, ptr %1, ptr %4) #11
  ret i32 %5
}
define weak signext i32 @__isoc23_sscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__isoc99_vsscanf(ptr %0, ptr %1, ptr %4) #11
  ret i32 %5
}
declare signext i32 @__isoc99_vsscanf(ptr, ptr, ptr) #5
define weak i64 @__isoc23_strtol(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call i64 @strtol(ptr %0, ptr %1, i32 signext %2) #11
  ret i64 %4
}
declare i64 @strtol(ptr, ptr, i32 signext) #5
define weak i64 @__isoc23_strtoul(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call i64 @strtoul(ptr %0, ptr %1, i32 signext %2) #11
  ret i64 %4
}
declare i64 @strtoul(ptr, ptr, i32 signext) #5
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
