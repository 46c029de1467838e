; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
@.str = private unnamed_addr constant [6 x i8] c"%#zx\0A\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"%d:\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c" %a\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
@.str.5 = private unnamed_addr constant [26 x i8] c"negative index exception\0A\00", align 1
@.str.6 = private unnamed_addr constant [3 x i8] c"%c\00", align 1
@.str.7 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.8 = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1
@.str.9 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.10 = private unnamed_addr constant [9 x i8] c" %m[^\0D\0A]\00", align 1
@.str.11 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@started_line = internal unnamed_addr global i32 0, align 4
@started_at = internal unnamed_addr global i64 0, align 8
@intervals = internal global ptr null, align 4
@intervals_end = internal unnamed_addr global ptr @intervals, align 4
@.str.12 = private unnamed_addr constant [3 x i8] c"%a\00", align 1
@microseconds_now.time = internal global [2 x i64] zeroinitializer, align 8
@.str.13 = private unnamed_addr constant [6 x i8] c"Timer\00", align 1
@.str.14 = private unnamed_addr constant [16 x i8] c"Timer@%04d-%04d\00", align 1
@.str.15 = private unnamed_addr constant [6 x i8] c"TOTAL\00", align 1
@.str.16 = private unnamed_addr constant [24 x i8] c": %ldH-%ldM-%ldS-%ldus\0A\00", align 1
@getInt = weak alias i32 (), ptr @getint
@print = weak alias void (ptr), ptr @putstr
@_sysy_starttime = weak alias void (i32), ptr @__rvcc_start_timer
@_sysy_stoptime = weak alias void (i32), ptr @__rvcc_stop_timer
define weak void @putaddr(i32 %0) #0 {
  %2 = zext i32 %0 to i64
  %3 = tail call zeroext i1 @__rvcc_emulator_prints(i32 65538, i64 %2) #6
  br i1 %3, label %6, label %4
4:
  %5 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str, i32 %0) #6
  br label %6
6:
  ret void
}
declare zeroext i1 @__rvcc_emulator_prints(i32, i64) #1
declare i32 @__rvcc_printf(ptr, ...) #1
define weak i32 @getint() #0 {
  %1 = tail call i32 @__rvcc_read_int() #6
  ret i32 %1
}
declare i32 @__rvcc_read_int() #1
define weak i32 @getch() #0 {
  %1 = tail call i32 @__rvcc_getchar() #6
  ret i32 %1
}
declare i32 @__rvcc_getchar() #1
define weak float @getfloat() #0 {
  %1 = tail call fastcc float @read_float() #7
  ret float %1
}
define internal fastcc float @read_float() unnamed_addr #2 {
  %1 = alloca float, align 4
  store float 0.000000e+00, ptr %1, align 4
  %2 = call i32 (ptr, ...) @scan(ptr nonnull @.str.12, ptr nonnull %1) #7
  %3 = load float, ptr %1, align 4
  ret float %3
}
define weak void @putch(i32 %0) #0 {
  %2 = tail call i32 @__rvcc_putchar(i32 %0) #6
  ret void
}
declare i32 @__rvcc_putchar(i32) #1
define weak void @putstr(ptr %0) #0 {
  %2 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.1, ptr %0) #6
  ret void
}
define weak void @putf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call i32 @__rvcc_vprintf(ptr %0, ptr %3) #6
  ret void
}
declare void @llvm.va_start.p0(ptr) #4
declare i32 @__rvcc_vprintf(ptr, ptr) #1
define weak i32 @getarray(ptr %0) #0 {
  %2 = tail call i32 @__rvcc_read_int() #6
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %5, label %4
4:
  ret i32 %2
5:
  %6 = phi i32 [ %9, %5 ], [ 0, %1 ]
  %7 = tail call i32 @__rvcc_read_int() #6
  %8 = getelementptr inbounds nuw i32, ptr %0, i32 %6
  store i32 %7, ptr %8, align 4
  %9 = add nuw nsw i32 %6, 1
  %10 = icmp eq i32 %9, %2
  br i1 %10, label %4, label %5
}
define weak i32 @getfarray(ptr %0) #0 {
  %2 = tail call i32 @__rvcc_read_int() #6
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %5, label %4
4:
  ret i32 %2
5:
  %6 = phi i32 [ %9, %5 ], [ 0, %1 ]
  %7 = tail call fastcc float @read_float() #7
  %8 = getelementptr inbounds nuw float, ptr %0, i32 %6
  store float %7, ptr %8, align 4
  %9 = add nuw nsw i32 %6, 1
  %10 = icmp eq i32 %9, %2
  br i1 %10, label %4, label %5
}
define weak void @putarray(i32 %0, ptr %1) #0 {
  tail call void @__rvcc_print_int(i32 %0) #6
  %3 = tail call i32 @__rvcc_putchar(i32 58) #6
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %7, label %5
5:
  %6 = tail call i32 @__rvcc_putchar(i32 10) #6
  ret void
7:
  %8 = phi i32 [ %12, %7 ], [ 0, %2 ]
  %9 = tail call i32 @__rvcc_putchar(i32 32) #6
  %10 = getelementptr inbounds nuw i32, ptr %1, i32 %8
  %11 = load i32, ptr %10, align 4
  tail call void @__rvcc_print_int(i32 %11) #6
  %12 = add nuw nsw i32 %8, 1
  %13 = icmp eq i32 %12, %0
  br i1 %13, label %5, label %7
}
declare void @__rvcc_print_int(i32) #1
define weak void @putfarray(i32 %0, ptr %1) #0 {
  %3 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.2, i32 %0) #6
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %7, label %5
5:
  %6 = tail call i32 @__rvcc_putchar(i32 10) #6
  ret void
7:
  %8 = phi i32 [ %13, %7 ], [ 0, %2 ]
  %9 = getelementptr inbounds nuw float, ptr %1, i32 %8
  %10 = load float, ptr %9, align 4
  %11 = fpext float %10 to double
  %12 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.3, double %11) #6
  %13 = add nuw nsw i32 %8, 1
  %14 = icmp eq i32 %13, %0
  br i1 %14, label %5, label %7
}
define weak i32 @input() #0 {
  %1 = tail call i32 @__rvcc_read_int() #6
  ret i32 %1
}
define weak void @output(i32 %0) #0 {
  tail call void @__rvcc_print_int(i32 %0) #6
  %2 = tail call i32 @__rvcc_putchar(i32 10) #6
  ret void
}
define weak void @outputFloat(float %0) #0 {
  %2 = fpext float %0 to double
  %3 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.4, double %2) #6
  ret void
}
define weak void @neg_idx_except() #0 {
  %1 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.5) #6
  tail call void @__rvcc_exit(i32 0) #9
  unreachable
}
declare void @__rvcc_exit(i32) #5
define weak double @putchard(double %0) #0 {
  %2 = fptosi double %0 to i32
  %3 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.6, i32 %2) #6
  ret double 0.000000e+00
}
declare i32 @__rvcc_printf_error(ptr, ...) #1
define weak double @printd(double %0) #0 {
  %2 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.4, double %0) #6
  ret double 0.000000e+00
}
define weak i32 @printnum(i32 %0) #0 {
  %2 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.7, i32 %0) #6
  ret i32 %2
}
define weak void @println(ptr %0) #0 {
  %2 = tail call i32 (ptr, ...) @__rvcc_printf(ptr nonnull @.str.8, ptr %0) #6
  ret void
}
define weak void @printInt(i32 %0) #0 {
  tail call void @__rvcc_print_int(i32 %0) #6
  ret void
}
define weak void @printlnInt(i32 %0) #0 {
  tail call void @__rvcc_print_int(i32 %0) #6
  %2 = tail call i32 @__rvcc_putchar(i32 10) #6
  ret void
}
define weak ptr @toString(i32 %0) #0 {
  %2 = tail call ptr @malloc(i32 12) #6
  %3 = icmp eq ptr %2, null
  br i1 %3, label %6, label %4
4:
  %5 = tail call i32 (ptr, i32, ptr, ...) @__rvcc_snprintf(ptr nonnull %2, i32 12, ptr nonnull @.str.9, i32 %0) #6
  br label %6
6:
  ret ptr %2
}
declare ptr @malloc(i32) #1
declare i32 @__rvcc_snprintf(ptr, i32, ptr, ...) #1
define weak ptr @getString() #0 {
  %1 = alloca ptr, align 4
  store ptr null, ptr %1, align 4
  %2 = call i32 (ptr, ...) @scan(ptr nonnull @.str.10, ptr nonnull %1) #7
  %3 = icmp eq i32 %2, 1
  %4 = load ptr, ptr %1, align 4
  %5 = select i1 %3, ptr %4, ptr @.str.11
  ret ptr %5
}
define internal i32 @scan(ptr %0, ...) unnamed_addr #2 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call i32 @__rvcc_vscanf(ptr %0, ptr %3) #6
  ret i32 %4
}
define void @__rvcc_start_timer(i32 %0) #0 {
  store i32 %0, ptr @started_line, align 4
  %2 = tail call fastcc i64 @microseconds_now() #7
  store i64 %2, ptr @started_at, align 8
  ret void
}
define internal fastcc i64 @microseconds_now() unnamed_addr #2 {
  %1 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 ptrtoint (ptr @microseconds_now.time to i32), i32 0, i32 0, i32 0, i32 0, i32 403, i32 1) #8
  %2 = load i64, ptr @microseconds_now.time, align 8
  %3 = mul nsw i64 %2, 1000000
  %4 = load i64, ptr getelementptr inbounds nuw (i8, ptr @microseconds_now.time, i32 8), align 8
  %5 = sdiv i64 %4, 1000
  %6 = add nsw i64 %5, %3
  ret i64 %6
}
define void @__rvcc_stop_timer(i32 %0) #2 {
  %2 = tail call fastcc i64 @microseconds_now() #7
  %3 = load i64, ptr @started_at, align 8
  %4 = sub nsw i64 %2, %3
  %5 = tail call ptr @__rvcc_malloc(i32 24) #6
  %6 = icmp eq ptr %5, null
  br i1 %6, label %18, label %7
7:
  %8 = load ptr, ptr @intervals, align 4
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %12
10:
  %11 = tail call i32 @__rvcc_atexit(ptr nonnull @print_intervals) #6
  br label %12
12:
  store ptr null, ptr %5, align 8
  %13 = load i32, ptr @started_line, align 4
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store i32 %13, ptr %14, align 4
  %15 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store i32 %0, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store i64 %4, ptr %16, align 8
  %17 = load ptr, ptr @intervals_end, align 4
  store ptr %5, ptr %17, align 4
  store ptr %5, ptr @intervals_end, align 4
  br label %18
18:
  ret void
}
declare ptr @__rvcc_malloc(i32) #1
declare i32 @__rvcc_atexit(ptr) #1
define internal void @print_intervals() #0 {
  %1 = load ptr, ptr @intervals, align 4
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %6
3:
  %4 = phi i64 [ 0, %0 ], [ %19, %6 ]
  %5 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.15) #6
  tail call fastcc void @print_duration(i64 %4) #7
  ret void
6:
  %7 = phi ptr [ %20, %6 ], [ %1, %0 ]
  %8 = phi i64 [ %19, %6 ], [ 0, %0 ]
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = icmp eq i32 %10, -1
  %12 = select i1 %11, ptr @.str.13, ptr @.str.14
  %13 = getelementptr inbounds nuw i8, ptr %7, i32 4
  %14 = load i32, ptr %13, align 4
  %15 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull %12, i32 %14, i32 %10) #6
  %16 = getelementptr inbounds nuw i8, ptr %7, i32 16
  %17 = load i64, ptr %16, align 8
  tail call fastcc void @print_duration(i64 %17) #7
  %18 = load i64, ptr %16, align 8
  %19 = add nsw i64 %18, %8
  %20 = load ptr, ptr %7, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %3, label %6
}
define weak void @starttime() #0 {
  store i32 -1, ptr @started_line, align 4
  %1 = tail call fastcc i64 @microseconds_now() #7
  store i64 %1, ptr @started_at, align 8
  ret void
}
define weak void @stoptime() #0 {
  tail call void @__rvcc_stop_timer(i32 -1) #7
  ret void
}
declare i32 @__rvcc_vscanf(ptr, ptr) #1
define internal fastcc void @print_duration(i64 %0) unnamed_addr #2 {
  %2 = sdiv i64 %0, 1000000
  %3 = trunc i64 %2 to i32
  %4 = sdiv i32 %3, 3600
  %5 = sdiv i32 %3, 60
  %6 = srem i32 %5, 60
  %7 = mul i32 %5, 60
  %8 = sub i32 %3, %7
  %9 = mul i64 %2, 1000000
  %10 = sub i64 %0, %9
  %11 = trunc nsw i64 %10 to i32
  %12 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.16, i32 %4, i32 %6, i32 %8, i32 %11) #6
  ret void
}
attributes #0 = { nounwind "no-builtins" }
attributes #1 = { "no-builtins" }
attributes #2 = { noinline nounwind "no-builtins" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { noreturn "no-builtins" }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin noreturn nounwind "no-builtins" }
