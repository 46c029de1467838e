; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
%struct.anon = type { ptr, ptr, ptr, ptr, i64, [64 x ptr], [32 x ptr] }
%struct.stream = type { ptr, ptr, ptr, i32, i8, i8, i8 }
%struct.natural = type { i32, [2577 x i32] }
%struct.arguments = type { ptr, ptr, ptr }
%struct.directive = type { ptr, i32, i32, i32, i8, i8, i8, i8, i8, i8, i8 }
%struct.decimal = type { i32, i32, [23200 x i8] }
%struct.real = type { i128, i32, i32, i8 }
%struct.scanner = type { ptr, i32, i32, i32, i8, i8 }
%struct.byte_set = type { [256 x i8] }
%struct.scanning = type { %struct.scanner, ptr, i32, i32 }
@__rvcc_die.default_action = internal constant [4 x i32] zeroinitializer, align 4
@.str = private unnamed_addr constant [10 x i8] c": error: \00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"error: \00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.3 = private unnamed_addr constant [35 x i8] c"%s:%d: %s: Assertion `%s' failed.\0A\00", align 1
@__init_array_start = external global [0 x ptr], align 4
@__init_array_end = external global [0 x ptr], align 4
@exit_handlers = internal unnamed_addr global ptr null, align 4
@__fini_array_end = external global [0 x ptr], align 4
@destructors_run = internal unnamed_addr global i32 0, align 4
@__fini_array_start = external global [0 x ptr], align 4
@strtok.rest = internal unnamed_addr global ptr @.str.4, align 4
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@heap = internal global %struct.anon zeroinitializer, align 8
@__rvcc_output = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr null, ptr null, ptr null, i32 1, i8 0, i8 0, i8 0, i8 0 }, align 4
@input_buffer = internal global [65544 x i8] zeroinitializer, align 1
@__rvcc_input = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr @input_buffer, ptr getelementptr (i8, ptr @input_buffer, i64 8), ptr getelementptr (i8, ptr @input_buffer, i64 8), i32 0, i8 0, i8 0, i8 0, i8 0 }, align 4
@error_buffer = internal global [1024 x i8] zeroinitializer, align 1
@__rvcc_error = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr @error_buffer, ptr @error_buffer, ptr getelementptr (i8, ptr @error_buffer, i64 1024), i32 2, i8 1, i8 0, i8 0, i8 0 }, align 4
@stdin = weak global ptr @__rvcc_input, align 4
@stdout = weak global ptr @__rvcc_output, align 4
@stderr = weak global ptr @__rvcc_error, align 4
@__rvcc_emulator_prints.offers_left = internal unnamed_addr global i32 4096, align 4
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.7 = private unnamed_addr constant [7 x i8] c"INFNAN\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"infnan\00", align 1
@.str.9 = private unnamed_addr constant [2 x i8] c"0\00", align 1
@.str.10 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.11 = private unnamed_addr constant [6 x i8] c"inity\00", align 1
@.str.12 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@__stack_chk_guard = weak global i32 2135587840, align 4
@.str.13 = private unnamed_addr constant [41 x i8] c"a write ran past the end of a stack slot\00", align 1
@__stdinp = weak global ptr @__rvcc_input, align 4
@__stdoutp = weak global ptr @__rvcc_output, align 4
@__stderrp = weak global ptr @__rvcc_error, align 4
@__dso_handle = weak global ptr null, align 4
@.str.14 = private unnamed_addr constant [60 x i8] c"free of a block that is already free, or is not from malloc\00", align 1
@output_buffer = internal global [65536 x i8] zeroinitializer, align 1
@flush_on_crash.spare_stack = internal global [16384 x i8] zeroinitializer, align 1
@flush_on_crash.stack = internal constant [3 x i32] [i32 ptrtoint (ptr @flush_on_crash.spare_stack to i32), i32 0, i32 16384], align 4
@flush_on_crash.action = internal constant [4 x i32] [i32 ptrtoint (ptr @__rvcc_flush_output to i32), i32 -2013265920, i32 0, i32 0], align 4
@flush_on_crash.signals = internal unnamed_addr constant [4 x i8] c"\04\05\07\0B", align 1
@.str.15 = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.16 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.17 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.18 = private unnamed_addr constant [8 x i8] c"Success\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"0X\00", align 1
@.str.20 = private unnamed_addr constant [3 x i8] c"0x\00", align 1
@.str.21 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.22 = private unnamed_addr constant [2 x i8] c")\00", align 1
@.str.23 = private unnamed_addr constant [41 x i8] c"a library call would overflow its buffer\00", align 1
@exit = weak alias void (i32), ptr @__rvcc_exit
@_exit = weak alias void (i32), ptr @__rvcc_exit_now
@_Exit = weak alias void (i32), ptr @__rvcc_exit_now
@atexit = weak alias i32 (ptr), ptr @__rvcc_atexit
@__cxa_atexit = weak alias i32 (ptr, ptr), ptr @__rvcc_add_exit_handler
@memcpy = weak alias ptr (ptr, ptr, i32), ptr @__rvcc_memcpy
@memmove = weak alias ptr (ptr, ptr, i32), ptr @__rvcc_memmove
@memset = weak alias ptr (ptr, i32, i32), ptr @__rvcc_memset
@memcmp = weak alias i32 (ptr, ptr, i32), ptr @__rvcc_memcmp
@bcmp = weak alias i32 (ptr, ptr, i32), ptr @__rvcc_memcmp
@memchr = weak alias ptr (ptr, i32, i32), ptr @__rvcc_memchr
@strlen = weak alias i32 (ptr), ptr @__rvcc_strlen
@strnlen = weak alias i32 (ptr, i32), ptr @__rvcc_strnlen
@strncmp = weak alias i32 (ptr, ptr, i32), ptr @__rvcc_strncmp
@stpcpy = weak alias ptr (ptr, ptr), ptr @__rvcc_stpcpy
@strncat = weak alias ptr (ptr, ptr, i32), ptr @__rvcc_strncat
@strncpy = weak alias ptr (ptr, ptr, i32), ptr @__rvcc_strncpy
@strndup = weak alias ptr (ptr, i32), ptr @__rvcc_strndup
@strchr = weak alias ptr (ptr, i32), ptr @__rvcc_strchr
@malloc = weak alias ptr (i32), ptr @__rvcc_malloc
@realloc = weak alias ptr (ptr, i32), ptr @__rvcc_realloc
@free = weak alias void (ptr), ptr @__rvcc_free
@aligned_alloc = weak alias ptr (i32, i32), ptr @__rvcc_aligned_alloc
@putchar = weak alias i32 (i32), ptr @__rvcc_putchar
@fputc = weak alias i32 (i32, ptr), ptr @__rvcc_fputc
@putc = weak alias i32 (i32, ptr), ptr @__rvcc_fputc
@getchar = weak alias i32 (), ptr @__rvcc_getchar
@fgetc = weak alias i32 (ptr), ptr @__rvcc_fgetc
@getc = weak alias i32 (ptr), ptr @__rvcc_fgetc
@printf = weak alias i32 (ptr, ...), ptr @__rvcc_printf
@snprintf = weak alias i32 (ptr, i32, ptr, ...), ptr @__rvcc_snprintf
@vprintf = weak alias i32 (ptr, ptr), ptr @__rvcc_vprintf
@vfprintf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vfprintf
@vsnprintf = weak alias i32 (ptr, i32, ptr, ptr), ptr @__rvcc_vsnprintf
@scanf = weak alias i32 (ptr, ...), ptr @__rvcc_scanf
@__isoc99_scanf = weak alias i32 (ptr, ...), ptr @__rvcc_scanf
@__isoc23_scanf = weak alias i32 (ptr, ...), ptr @__rvcc_scanf
@fscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_fscanf
@__isoc99_fscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_fscanf
@__isoc23_fscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_fscanf
@sscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_sscanf
@__isoc99_sscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_sscanf
@__isoc23_sscanf = weak alias i32 (ptr, ptr, ...), ptr @__rvcc_sscanf
@vscanf = weak alias i32 (ptr, ptr), ptr @__rvcc_vscanf
@__isoc99_vscanf = weak alias i32 (ptr, ptr), ptr @__rvcc_vscanf
@__isoc23_vscanf = weak alias i32 (ptr, ptr), ptr @__rvcc_vscanf
@vfscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vfscanf
@__isoc99_vfscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vfscanf
@__isoc23_vfscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vfscanf
@vsscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vsscanf
@__isoc99_vsscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vsscanf
@__isoc23_vsscanf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vsscanf
@__stpcpy_chk = weak alias ptr (ptr, ptr, i32), ptr @__rvcc_fortified_stpcpy
@__strncat_chk = weak alias ptr (ptr, ptr, i32, i32), ptr @__rvcc_fortified_strncat
@__isoc23_strtol = weak alias i32 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoul = weak alias i32 (ptr, ptr, i32), ptr @strtoul
@__isoc23_strtoll = weak alias i64 (ptr, ptr, i32), ptr @strtoll
@__isoc23_strtoull = weak alias i64 (ptr, ptr, i32), ptr @strtoull
define range(i32 -1, -2147483648) i32 @__rvcc_printf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call range(i32 -1, -2147483648) i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %3) #28
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr) #2
define range(i32 -1, -2147483648) i32 @__rvcc_vprintf(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %1) #28
  ret i32 %3
}
define range(i32 -1, -2147483648) i32 @__rvcc_printf_error(ptr %0, ...) #0 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call range(i32 -1, -2147483648) i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %3) #28
  ret i32 %4
}
define range(i32 -1, -2147483648) i32 @__rvcc_vprintf_error(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %1) #28
  ret i32 %3
}
define range(i32 -1, -2147483648) i32 @__rvcc_snprintf(ptr %0, i32 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  %6 = call i32 @__rvcc_vsnprintf(ptr %0, i32 %1, ptr %2, ptr %5) #28
  ret i32 %6
}
define range(i32 -1, -2147483648) i32 @__rvcc_vsnprintf(ptr %0, i32 %1, ptr %2, ptr %3) #0 {
  %5 = alloca %struct.stream, align 4
  %6 = icmp eq i32 %1, 0
  %7 = add i32 %1, -1
  %8 = tail call i32 @llvm.umin.i32(i32 %7, i32 2147483647)
  %9 = select i1 %6, i32 0, i32 %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 %9
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store ptr %0, ptr %11, align 4
  store ptr %0, ptr %5, align 4
  %12 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store ptr %10, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %5, i32 12
  store i32 -1, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 18
  store i8 0, ptr %14, align 2
  %15 = getelementptr inbounds nuw i8, ptr %5, i32 17
  store i8 0, ptr %15, align 1
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store i8 0, ptr %16, align 4
  %17 = call i32 @__rvcc_vfprintf(ptr nonnull %5, ptr %2, ptr %3) #28
  br i1 %6, label %20, label %18
18:
  %19 = load ptr, ptr %11, align 4
  store i8 0, ptr %19, align 1
  br label %20
20:
  ret i32 %17
}
define void @__rvcc_die(i32 %0) #4 {
  tail call void @__rvcc_flush_output() #28
  %2 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 ptrtoint (ptr @__rvcc_die.default_action to i32), i32 0, i32 8, i32 0, i32 0, i32 134, i32 %0) #27
  %3 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 172, i32 0) #27
  %4 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %0, i32 0, i32 0, i32 0, i32 0, i32 129, i32 %3) #27
  %5 = add nsw i32 %0, 128
  %6 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 94, i32 %5) #27
  unreachable
}
define void @__rvcc_flush_output() #3 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  ret void
}
define void @__rvcc_report(ptr %0, ptr %1, i32 %2) #4 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  br label %4
4:
  %5 = phi i32 [ 0, %3 ], [ %9, %4 ]
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 %5
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  %9 = add i32 %5, 1
  br i1 %8, label %10, label %4
10:
  %11 = ptrtoint ptr %1 to i32
  %12 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %5, i32 %2, i32 0, i32 0, i32 0, i32 65540, i32 %11) #27
  %13 = icmp eq ptr %0, null
  br i1 %13, label %15, label %14
14:
  tail call fastcc void @write_error(ptr nonnull %0) #28
  br label %15
15:
  %16 = phi ptr [ @.str, %14 ], [ @.str.1, %10 ]
  tail call fastcc void @write_error(ptr nonnull %16) #28
  tail call fastcc void @write_error(ptr nonnull %1) #28
  tail call fastcc void @write_error(ptr nonnull @.str.2) #28
  tail call void @__rvcc_die(i32 %2) #29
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
  %10 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %9, i32 %3, i32 0, i32 0, i32 0, i32 64, i32 2) #27
  ret void
}
define weak void @__assert_rtn(ptr %0, ptr %1, i32 %2, ptr %3) #3 {
  %5 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 %2, ptr %0, ptr %3) #28
  tail call void @__rvcc_die(i32 6) #29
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
define weak void @_start() #5 {
  tail call void asm sideeffect "lla gp, __global_pointer$$\0Alla tp, __tls_start\0Amv a0, sp\0Atail __rvcc_start", ""() #27
  unreachable
}
define void @__rvcc_start(ptr %0) #6 {
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %4 = getelementptr inbounds ptr, ptr %3, i32 %2
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %6 = icmp ult ptr @__init_array_start, @__init_array_end
  br i1 %6, label %9, label %7
7:
  %8 = tail call i32 @main(i32 %2, ptr nonnull %3, ptr nonnull %5) #30
  tail call void @__rvcc_exit(i32 %8) #29
  unreachable
9:
  %10 = phi ptr [ %12, %9 ], [ @__init_array_start, %1 ]
  %11 = load ptr, ptr %10, align 4
  tail call void %11(i32 %2, ptr nonnull %3, ptr nonnull %5) #30
  %12 = getelementptr inbounds nuw i8, ptr %10, i32 4
  %13 = icmp ult ptr %12, @__init_array_end
  br i1 %13, label %9, label %7
}
define void @__rvcc_exit(i32 %0) #4 {
  %2 = load ptr, ptr @exit_handlers, align 4
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %9
4:
  %5 = load i32, ptr @destructors_run, align 4
  %6 = sub i32 0, %5
  %7 = getelementptr inbounds ptr, ptr @__fini_array_end, i32 %6
  %8 = icmp ugt ptr %7, @__fini_array_start
  br i1 %8, label %18, label %28
9:
  %10 = phi ptr [ %16, %9 ], [ %2, %1 ]
  %11 = load ptr, ptr %10, align 4
  store ptr %11, ptr @exit_handlers, align 4
  %12 = getelementptr inbounds nuw i8, ptr %10, i32 4
  %13 = load ptr, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %10, i32 8
  %15 = load ptr, ptr %14, align 4
  tail call void %13(ptr %15) #30
  %16 = load ptr, ptr @exit_handlers, align 4
  %17 = icmp eq ptr %16, null
  br i1 %17, label %4, label %9
18:
  %19 = phi i32 [ %24, %18 ], [ %5, %4 ]
  %20 = add i32 %19, 1
  store i32 %20, ptr @destructors_run, align 4
  %21 = xor i32 %19, -1
  %22 = getelementptr inbounds ptr, ptr @__fini_array_end, i32 %21
  %23 = load ptr, ptr %22, align 4
  tail call void %23() #30
  %24 = load i32, ptr @destructors_run, align 4
  %25 = sub i32 0, %24
  %26 = getelementptr inbounds ptr, ptr @__fini_array_end, i32 %25
  %27 = icmp ugt ptr %26, @__fini_array_start
  br i1 %27, label %18, label %28
28:
  tail call void @__rvcc_flush_output() #28
  %29 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 94, i32 %0) #27
  unreachable
}
declare i32 @main(i32, ptr, ptr) #7
define void @__rvcc_exit_now(i32 %0) #6 {
  %2 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 94, i32 %0) #27
  unreachable
}
define range(i32 -1, 1) i32 @__rvcc_add_exit_handler(ptr %0, ptr %1) #3 {
  %3 = tail call ptr @__rvcc_malloc(i32 12) #28
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5
5:
  %6 = load ptr, ptr @exit_handlers, align 4
  store ptr %6, ptr %3, align 4
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store ptr %0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store ptr %1, ptr %8, align 4
  store ptr %3, ptr @exit_handlers, align 4
  br label %9
9:
  %10 = phi i32 [ 0, %5 ], [ -1, %2 ]
  ret i32 %10
}
define ptr @__rvcc_malloc(i32 %0) #0 {
  %2 = add i32 %0, 19
  %3 = and i32 %2, -16
  %4 = tail call i32 @llvm.umax.i32(i32 %3, i32 16)
  %5 = icmp ult i32 %0, 493
  br i1 %5, label %6, label %16, !prof !16
6:
  %7 = lshr exact i32 %4, 2
  %8 = getelementptr inbounds nuw i8, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 280), i32 %7
  %9 = load ptr, ptr %8, align 4
  %10 = icmp eq ptr %9, null
  br i1 %10, label %18, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %9, i32 4
  %13 = load ptr, ptr %12, align 4
  store ptr %13, ptr %8, align 4
  %14 = load i32, ptr %9, align 4
  %15 = add i32 %14, -4
  store i32 %15, ptr %9, align 4
  br label %35
16:
  %17 = icmp slt i32 %0, 0
  br i1 %17, label %35, label %18
18:
  %19 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 16), align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %33
21:
  %22 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  %23 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %24 = ptrtoint ptr %22 to i32
  %25 = ptrtoint ptr %23 to i32
  %26 = sub i32 %24, %25
  %27 = icmp ugt i32 %4, %26
  br i1 %27, label %33, label %28
28:
  %29 = or disjoint i32 %4, 1
  store i32 %29, ptr %23, align 4
  %30 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %31 = getelementptr inbounds nuw i8, ptr %30, i32 %4
  store ptr %31, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %32 = getelementptr inbounds nuw i8, ptr %23, i32 4
  br label %35
33:
  %34 = tail call fastcc ptr @search(i32 %4) #28
  br label %35
35:
  %36 = phi ptr [ null, %16 ], [ %12, %11 ], [ %32, %28 ], [ %34, %33 ]
  ret ptr %36
}
define range(i32 -1, 1) i32 @__rvcc_atexit(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_malloc(i32 12) #28
  %3 = icmp eq ptr %2, null
  br i1 %3, label %8, label %4
4:
  %5 = load ptr, ptr @exit_handlers, align 4
  store ptr %5, ptr %2, align 4
  %6 = getelementptr inbounds nuw i8, ptr %2, i32 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store ptr null, ptr %7, align 4
  store ptr %2, ptr @exit_handlers, align 4
  br label %8
8:
  %9 = phi i32 [ 0, %4 ], [ -1, %1 ]
  ret i32 %9
}
define weak void @abort() #3 {
  tail call void @__rvcc_die(i32 6) #29
  unreachable
}
define ptr @__rvcc_memcpy(ptr returned %0, ptr %1, i32 %2) #8 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = or i32 %5, %4
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %134, label %9
9:
  %10 = icmp ult i32 %2, 8
  br i1 %10, label %11, label %43
11:
  %12 = icmp samesign ult i32 %2, 4
  br i1 %12, label %26, label %13
13:
  %14 = load i8, ptr %1, align 1
  store i8 %14, ptr %0, align 1
  %15 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %16 = load i8, ptr %15, align 1
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 1
  store i8 %16, ptr %17, align 1
  %18 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %19 = load i8, ptr %18, align 1
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 2
  store i8 %19, ptr %20, align 1
  %21 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %22 = load i8, ptr %21, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 3
  store i8 %22, ptr %23, align 1
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %25 = getelementptr inbounds nuw i8, ptr %1, i32 4
  br label %26
26:
  %27 = phi ptr [ %25, %13 ], [ %1, %11 ]
  %28 = phi ptr [ %24, %13 ], [ %0, %11 ]
  %29 = and i32 %2, 2
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %38, label %31
31:
  %32 = load i8, ptr %27, align 1
  store i8 %32, ptr %28, align 1
  %33 = getelementptr inbounds nuw i8, ptr %27, i32 1
  %34 = load i8, ptr %33, align 1
  %35 = getelementptr inbounds nuw i8, ptr %28, i32 1
  store i8 %34, ptr %35, align 1
  %36 = getelementptr inbounds nuw i8, ptr %28, i32 2
  %37 = getelementptr inbounds nuw i8, ptr %27, i32 2
  br label %38
38:
  %39 = phi ptr [ %37, %31 ], [ %27, %26 ]
  %40 = phi ptr [ %36, %31 ], [ %28, %26 ]
  %41 = and i32 %2, 1
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %231, label %227
43:
  %44 = sub i32 0, %4
  %45 = and i32 %44, 3
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %66, label %47
47:
  %48 = and i32 %44, 2
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %57, label %50
50:
  %51 = load i8, ptr %1, align 1
  store i8 %51, ptr %0, align 1
  %52 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %53 = load i8, ptr %52, align 1
  %54 = getelementptr inbounds nuw i8, ptr %0, i32 1
  store i8 %53, ptr %54, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i32 2
  %56 = getelementptr inbounds nuw i8, ptr %1, i32 2
  br label %57
57:
  %58 = phi ptr [ %56, %50 ], [ %1, %47 ]
  %59 = phi ptr [ %55, %50 ], [ %0, %47 ]
  %60 = and i32 %44, 1
  %61 = icmp eq i32 %60, 0
  br i1 %61, label %66, label %62
62:
  %63 = load i8, ptr %58, align 1
  store i8 %63, ptr %59, align 1
  %64 = getelementptr inbounds nuw i8, ptr %59, i32 1
  %65 = getelementptr inbounds nuw i8, ptr %58, i32 1
  br label %66
66:
  %67 = phi ptr [ %65, %62 ], [ %58, %57 ], [ %1, %43 ]
  %68 = phi ptr [ %64, %62 ], [ %59, %57 ], [ %0, %43 ]
  %69 = sub nuw i32 %2, %45
  %70 = ptrtoint ptr %67 to i32
  %71 = and i32 %70, 3
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %134, label %73
73:
  %74 = shl nuw nsw i32 %71, 3
  %75 = sub nsw i32 0, %71
  %76 = getelementptr inbounds i8, ptr %67, i32 %75
  %77 = getelementptr inbounds nuw i8, ptr %76, i32 4
  %78 = load i32, ptr %76, align 4
  %79 = and i32 %69, -8
  %80 = getelementptr inbounds nuw i8, ptr %68, i32 %79
  %81 = icmp samesign eq i32 %79, 0
  br i1 %81, label %85, label %82
82:
  %83 = sub nsw i32 0, %74
  %84 = and i32 %83, 24
  br label %91
85:
  %86 = phi ptr [ %77, %73 ], [ %106, %91 ]
  %87 = phi i32 [ %78, %73 ], [ %97, %91 ]
  %88 = phi ptr [ %68, %73 ], [ %80, %91 ]
  %89 = and i32 %69, 4
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %116, label %108
91:
  %92 = phi ptr [ %68, %82 ], [ %105, %91 ]
  %93 = phi i32 [ %78, %82 ], [ %97, %91 ]
  %94 = phi ptr [ %77, %82 ], [ %106, %91 ]
  %95 = load i32, ptr %94, align 4
  %96 = getelementptr inbounds nuw i8, ptr %94, i32 4
  %97 = load i32, ptr %96, align 4
  %98 = lshr i32 %93, %74
  %99 = shl i32 %95, %84
  %100 = or i32 %99, %98
  store i32 %100, ptr %92, align 4
  %101 = lshr i32 %95, %74
  %102 = shl i32 %97, %84
  %103 = or i32 %102, %101
  %104 = getelementptr inbounds nuw i8, ptr %92, i32 4
  store i32 %103, ptr %104, align 4
  %105 = getelementptr inbounds nuw i8, ptr %92, i32 8
  %106 = getelementptr inbounds nuw i8, ptr %94, i32 8
  %107 = icmp eq ptr %105, %80
  br i1 %107, label %85, label %91
108:
  %109 = load i32, ptr %86, align 4
  %110 = lshr i32 %87, %74
  %111 = sub nsw i32 0, %74
  %112 = and i32 %111, 24
  %113 = shl i32 %109, %112
  %114 = or i32 %113, %110
  store i32 %114, ptr %88, align 4
  %115 = getelementptr inbounds nuw i8, ptr %88, i32 4
  br label %116
116:
  %117 = phi ptr [ %115, %108 ], [ %88, %85 ]
  %118 = and i32 %69, -4
  %119 = getelementptr inbounds nuw i8, ptr %67, i32 %118
  %120 = and i32 %69, 2
  %121 = icmp eq i32 %120, 0
  br i1 %121, label %129, label %122
122:
  %123 = load i8, ptr %119, align 1
  store i8 %123, ptr %117, align 1
  %124 = getelementptr inbounds nuw i8, ptr %119, i32 1
  %125 = load i8, ptr %124, align 1
  %126 = getelementptr inbounds nuw i8, ptr %117, i32 1
  store i8 %125, ptr %126, align 1
  %127 = getelementptr inbounds nuw i8, ptr %117, i32 2
  %128 = getelementptr inbounds nuw i8, ptr %119, i32 2
  br label %129
129:
  %130 = phi ptr [ %128, %122 ], [ %119, %116 ]
  %131 = phi ptr [ %127, %122 ], [ %117, %116 ]
  %132 = and i32 %69, 1
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %231, label %227
134:
  %135 = phi ptr [ %67, %66 ], [ %1, %3 ]
  %136 = phi ptr [ %68, %66 ], [ %0, %3 ]
  %137 = phi i32 [ %69, %66 ], [ %2, %3 ]
  %138 = icmp ugt i32 %137, 7
  br i1 %138, label %139, label %201
139:
  %140 = and i32 %137, -32
  %141 = getelementptr inbounds nuw i8, ptr %136, i32 %140
  %142 = icmp samesign eq i32 %140, 0
  br i1 %142, label %171, label %143
143:
  %144 = phi ptr [ %168, %143 ], [ %136, %139 ]
  %145 = phi ptr [ %169, %143 ], [ %135, %139 ]
  %146 = load i32, ptr %145, align 4
  store i32 %146, ptr %144, align 4
  %147 = getelementptr inbounds nuw i8, ptr %145, i32 4
  %148 = load i32, ptr %147, align 4
  %149 = getelementptr inbounds nuw i8, ptr %144, i32 4
  store i32 %148, ptr %149, align 4
  %150 = getelementptr inbounds nuw i8, ptr %145, i32 8
  %151 = load i32, ptr %150, align 4
  %152 = getelementptr inbounds nuw i8, ptr %144, i32 8
  store i32 %151, ptr %152, align 4
  %153 = getelementptr inbounds nuw i8, ptr %145, i32 12
  %154 = load i32, ptr %153, align 4
  %155 = getelementptr inbounds nuw i8, ptr %144, i32 12
  store i32 %154, ptr %155, align 4
  %156 = getelementptr inbounds nuw i8, ptr %145, i32 16
  %157 = load i32, ptr %156, align 4
  %158 = getelementptr inbounds nuw i8, ptr %144, i32 16
  store i32 %157, ptr %158, align 4
  %159 = getelementptr inbounds nuw i8, ptr %145, i32 20
  %160 = load i32, ptr %159, align 4
  %161 = getelementptr inbounds nuw i8, ptr %144, i32 20
  store i32 %160, ptr %161, align 4
  %162 = getelementptr inbounds nuw i8, ptr %145, i32 24
  %163 = load i32, ptr %162, align 4
  %164 = getelementptr inbounds nuw i8, ptr %144, i32 24
  store i32 %163, ptr %164, align 4
  %165 = getelementptr inbounds nuw i8, ptr %145, i32 28
  %166 = load i32, ptr %165, align 4
  %167 = getelementptr inbounds nuw i8, ptr %144, i32 28
  store i32 %166, ptr %167, align 4
  %168 = getelementptr inbounds nuw i8, ptr %144, i32 32
  %169 = getelementptr inbounds nuw i8, ptr %145, i32 32
  %170 = icmp eq ptr %168, %141
  br i1 %170, label %171, label %143
171:
  %172 = phi ptr [ %135, %139 ], [ %169, %143 ]
  %173 = phi ptr [ %136, %139 ], [ %141, %143 ]
  %174 = and i32 %137, 16
  %175 = icmp eq i32 %174, 0
  br i1 %175, label %189, label %176
176:
  %177 = load i32, ptr %172, align 4
  store i32 %177, ptr %173, align 4
  %178 = getelementptr inbounds nuw i8, ptr %172, i32 4
  %179 = load i32, ptr %178, align 4
  %180 = getelementptr inbounds nuw i8, ptr %173, i32 4
  store i32 %179, ptr %180, align 4
  %181 = getelementptr inbounds nuw i8, ptr %172, i32 8
  %182 = load i32, ptr %181, align 4
  %183 = getelementptr inbounds nuw i8, ptr %173, i32 8
  store i32 %182, ptr %183, align 4
  %184 = getelementptr inbounds nuw i8, ptr %172, i32 12
  %185 = load i32, ptr %184, align 4
  %186 = getelementptr inbounds nuw i8, ptr %173, i32 12
  store i32 %185, ptr %186, align 4
  %187 = getelementptr inbounds nuw i8, ptr %173, i32 16
  %188 = getelementptr inbounds nuw i8, ptr %172, i32 16
  br label %189
189:
  %190 = phi ptr [ %188, %176 ], [ %172, %171 ]
  %191 = phi ptr [ %187, %176 ], [ %173, %171 ]
  %192 = and i32 %137, 8
  %193 = icmp eq i32 %192, 0
  br i1 %193, label %201, label %194
194:
  %195 = load i32, ptr %190, align 4
  store i32 %195, ptr %191, align 4
  %196 = getelementptr inbounds nuw i8, ptr %190, i32 4
  %197 = load i32, ptr %196, align 4
  %198 = getelementptr inbounds nuw i8, ptr %191, i32 4
  store i32 %197, ptr %198, align 4
  %199 = getelementptr inbounds nuw i8, ptr %191, i32 8
  %200 = getelementptr inbounds nuw i8, ptr %190, i32 8
  br label %201
201:
  %202 = phi ptr [ %200, %194 ], [ %190, %189 ], [ %135, %134 ]
  %203 = phi ptr [ %199, %194 ], [ %191, %189 ], [ %136, %134 ]
  %204 = and i32 %137, 4
  %205 = icmp eq i32 %204, 0
  br i1 %205, label %210, label %206
206:
  %207 = load i32, ptr %202, align 4
  store i32 %207, ptr %203, align 4
  %208 = getelementptr inbounds nuw i8, ptr %203, i32 4
  %209 = getelementptr inbounds nuw i8, ptr %202, i32 4
  br label %210
210:
  %211 = phi ptr [ %209, %206 ], [ %202, %201 ]
  %212 = phi ptr [ %208, %206 ], [ %203, %201 ]
  %213 = and i32 %137, 3
  %214 = icmp eq i32 %213, 0
  br i1 %214, label %231, label %215
215:
  %216 = and i32 %137, 2
  %217 = icmp eq i32 %216, 0
  br i1 %217, label %222, label %218
218:
  %219 = load i16, ptr %211, align 2
  store i16 %219, ptr %212, align 2
  %220 = getelementptr inbounds nuw i8, ptr %212, i32 2
  %221 = getelementptr inbounds nuw i8, ptr %211, i32 2
  br label %222
222:
  %223 = phi ptr [ %221, %218 ], [ %211, %215 ]
  %224 = phi ptr [ %220, %218 ], [ %212, %215 ]
  %225 = and i32 %137, 1
  %226 = icmp eq i32 %225, 0
  br i1 %226, label %231, label %227
227:
  %228 = phi ptr [ %39, %38 ], [ %130, %129 ], [ %223, %222 ]
  %229 = phi ptr [ %40, %38 ], [ %131, %129 ], [ %224, %222 ]
  %230 = load i8, ptr %228, align 1
  store i8 %230, ptr %229, align 1
  br label %231
231:
  ret ptr %0
}
define ptr @__rvcc_memmove(ptr returned %0, ptr %1, i32 %2) #8 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  br i1 %7, label %10, label %8
8:
  %9 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i32 %2) #28
  br label %87
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 %2
  %12 = getelementptr inbounds nuw i8, ptr %1, i32 %2
  %13 = icmp ugt i32 %2, 7
  %14 = ptrtoint ptr %11 to i32
  br i1 %13, label %20, label %15
15:
  %16 = ptrtoint ptr %12 to i32
  %17 = or i32 %14, %16
  %18 = and i32 %17, 3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %76
20:
  %21 = and i32 %14, 3
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %34, label %23
23:
  %24 = phi i32 [ %30, %23 ], [ %2, %20 ]
  %25 = phi ptr [ %29, %23 ], [ %11, %20 ]
  %26 = phi ptr [ %27, %23 ], [ %12, %20 ]
  %27 = getelementptr inbounds i8, ptr %26, i32 -1
  %28 = load i8, ptr %27, align 1
  %29 = getelementptr inbounds i8, ptr %25, i32 -1
  store i8 %28, ptr %29, align 1
  %30 = add i32 %24, -1
  %31 = ptrtoint ptr %29 to i32
  %32 = and i32 %31, 3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %23
34:
  %35 = phi ptr [ %12, %20 ], [ %27, %23 ]
  %36 = phi ptr [ %11, %20 ], [ %29, %23 ]
  %37 = phi i32 [ %2, %20 ], [ %30, %23 ]
  %38 = and i32 %37, -4
  %39 = sub i32 0, %38
  %40 = getelementptr inbounds i8, ptr %36, i32 %39
  %41 = ptrtoint ptr %35 to i32
  %42 = and i32 %41, 3
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %44, label %46
44:
  %45 = icmp eq i32 %38, 0
  br i1 %45, label %76, label %69
46:
  %47 = shl nuw nsw i32 %42, 3
  %48 = icmp eq i32 %38, 0
  br i1 %48, label %55, label %49
49:
  %50 = sub nsw i32 0, %42
  %51 = getelementptr inbounds i8, ptr %35, i32 %50
  %52 = load i32, ptr %51, align 4
  %53 = sub nsw i32 0, %47
  %54 = and i32 %53, 24
  br label %58
55:
  %56 = phi ptr [ %36, %46 ], [ %40, %58 ]
  %57 = getelementptr inbounds i8, ptr %35, i32 %39
  br label %76
58:
  %59 = phi i32 [ %52, %49 ], [ %63, %58 ]
  %60 = phi ptr [ %51, %49 ], [ %62, %58 ]
  %61 = phi ptr [ %36, %49 ], [ %67, %58 ]
  %62 = getelementptr inbounds i8, ptr %60, i32 -4
  %63 = load i32, ptr %62, align 4
  %64 = lshr i32 %63, %47
  %65 = shl i32 %59, %54
  %66 = or i32 %64, %65
  %67 = getelementptr inbounds i8, ptr %61, i32 -4
  store i32 %66, ptr %67, align 4
  %68 = icmp eq ptr %67, %40
  br i1 %68, label %55, label %58
69:
  %70 = phi ptr [ %74, %69 ], [ %36, %44 ]
  %71 = phi ptr [ %72, %69 ], [ %35, %44 ]
  %72 = getelementptr inbounds i8, ptr %71, i32 -4
  %73 = load i32, ptr %72, align 4
  %74 = getelementptr inbounds i8, ptr %70, i32 -4
  store i32 %73, ptr %74, align 4
  %75 = icmp eq ptr %74, %40
  br i1 %75, label %76, label %69
76:
  %77 = phi ptr [ %12, %15 ], [ %57, %55 ], [ %35, %44 ], [ %72, %69 ]
  %78 = phi ptr [ %11, %15 ], [ %56, %55 ], [ %36, %44 ], [ %40, %69 ]
  %79 = icmp eq ptr %78, %0
  br i1 %79, label %87, label %80
80:
  %81 = phi ptr [ %85, %80 ], [ %78, %76 ]
  %82 = phi ptr [ %83, %80 ], [ %77, %76 ]
  %83 = getelementptr inbounds i8, ptr %82, i32 -1
  %84 = load i8, ptr %83, align 1
  %85 = getelementptr inbounds i8, ptr %81, i32 -1
  store i8 %84, ptr %85, align 1
  %86 = icmp eq ptr %85, %0
  br i1 %86, label %87, label %80
87:
  ret ptr %0
}
define ptr @__rvcc_memset(ptr returned %0, i32 %1, i32 %2) #9 {
  %4 = icmp ult i32 %2, 4
  br i1 %4, label %5, label %15
5:
  %6 = icmp samesign ult i32 %2, 2
  br i1 %6, label %11, label %7
7:
  %8 = trunc i32 %1 to i8
  store i8 %8, ptr %0, align 1
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 1
  store i8 %8, ptr %9, align 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 2
  br label %11
11:
  %12 = phi ptr [ %10, %7 ], [ %0, %5 ]
  %13 = and i32 %2, 1
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %118, label %114
15:
  %16 = and i32 %1, 255
  %17 = mul nuw i32 %16, 16843009
  %18 = ptrtoint ptr %0 to i32
  %19 = and i32 %18, 3
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %38, label %21
21:
  %22 = sub nuw nsw i32 4, %19
  %23 = and i32 %22, 1
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %28, label %25
25:
  %26 = trunc i32 %17 to i8
  store i8 %26, ptr %0, align 1
  %27 = getelementptr inbounds nuw i8, ptr %0, i32 1
  br label %28
28:
  %29 = phi ptr [ %27, %25 ], [ %0, %21 ]
  %30 = and i32 %22, 2
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %35, label %32
32:
  %33 = trunc i32 %17 to i16
  store i16 %33, ptr %29, align 2
  %34 = getelementptr inbounds nuw i8, ptr %29, i32 2
  br label %35
35:
  %36 = phi ptr [ %34, %32 ], [ %29, %28 ]
  %37 = sub nuw i32 %2, %22
  br label %38
38:
  %39 = phi ptr [ %36, %35 ], [ %0, %15 ]
  %40 = phi i32 [ %37, %35 ], [ %2, %15 ]
  %41 = icmp ugt i32 %40, 15
  br i1 %41, label %42, label %87
42:
  %43 = and i32 %40, -64
  %44 = getelementptr inbounds nuw i8, ptr %39, i32 %43
  %45 = icmp samesign eq i32 %43, 0
  br i1 %45, label %65, label %46
46:
  %47 = phi ptr [ %63, %46 ], [ %39, %42 ]
  store i32 %17, ptr %47, align 4
  %48 = getelementptr inbounds nuw i8, ptr %47, i32 4
  store i32 %17, ptr %48, align 4
  %49 = getelementptr inbounds nuw i8, ptr %47, i32 8
  store i32 %17, ptr %49, align 4
  %50 = getelementptr inbounds nuw i8, ptr %47, i32 12
  store i32 %17, ptr %50, align 4
  %51 = getelementptr inbounds nuw i8, ptr %47, i32 16
  store i32 %17, ptr %51, align 4
  %52 = getelementptr inbounds nuw i8, ptr %47, i32 20
  store i32 %17, ptr %52, align 4
  %53 = getelementptr inbounds nuw i8, ptr %47, i32 24
  store i32 %17, ptr %53, align 4
  %54 = getelementptr inbounds nuw i8, ptr %47, i32 28
  store i32 %17, ptr %54, align 4
  %55 = getelementptr inbounds nuw i8, ptr %47, i32 32
  store i32 %17, ptr %55, align 4
  %56 = getelementptr inbounds nuw i8, ptr %47, i32 36
  store i32 %17, ptr %56, align 4
  %57 = getelementptr inbounds nuw i8, ptr %47, i32 40
  store i32 %17, ptr %57, align 4
  %58 = getelementptr inbounds nuw i8, ptr %47, i32 44
  store i32 %17, ptr %58, align 4
  %59 = getelementptr inbounds nuw i8, ptr %47, i32 48
  store i32 %17, ptr %59, align 4
  %60 = getelementptr inbounds nuw i8, ptr %47, i32 52
  store i32 %17, ptr %60, align 4
  %61 = getelementptr inbounds nuw i8, ptr %47, i32 56
  store i32 %17, ptr %61, align 4
  %62 = getelementptr inbounds nuw i8, ptr %47, i32 60
  store i32 %17, ptr %62, align 4
  %63 = getelementptr inbounds nuw i8, ptr %47, i32 64
  %64 = icmp eq ptr %63, %44
  br i1 %64, label %65, label %46
65:
  %66 = phi ptr [ %39, %42 ], [ %44, %46 ]
  %67 = and i32 %40, 32
  %68 = icmp eq i32 %67, 0
  br i1 %68, label %78, label %69
69:
  store i32 %17, ptr %66, align 4
  %70 = getelementptr inbounds nuw i8, ptr %66, i32 4
  store i32 %17, ptr %70, align 4
  %71 = getelementptr inbounds nuw i8, ptr %66, i32 8
  store i32 %17, ptr %71, align 4
  %72 = getelementptr inbounds nuw i8, ptr %66, i32 12
  store i32 %17, ptr %72, align 4
  %73 = getelementptr inbounds nuw i8, ptr %66, i32 16
  store i32 %17, ptr %73, align 4
  %74 = getelementptr inbounds nuw i8, ptr %66, i32 20
  store i32 %17, ptr %74, align 4
  %75 = getelementptr inbounds nuw i8, ptr %66, i32 24
  store i32 %17, ptr %75, align 4
  %76 = getelementptr inbounds nuw i8, ptr %66, i32 28
  store i32 %17, ptr %76, align 4
  %77 = getelementptr inbounds nuw i8, ptr %66, i32 32
  br label %78
78:
  %79 = phi ptr [ %77, %69 ], [ %66, %65 ]
  %80 = and i32 %40, 16
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %87, label %82
82:
  store i32 %17, ptr %79, align 4
  %83 = getelementptr inbounds nuw i8, ptr %79, i32 4
  store i32 %17, ptr %83, align 4
  %84 = getelementptr inbounds nuw i8, ptr %79, i32 8
  store i32 %17, ptr %84, align 4
  %85 = getelementptr inbounds nuw i8, ptr %79, i32 12
  store i32 %17, ptr %85, align 4
  %86 = getelementptr inbounds nuw i8, ptr %79, i32 16
  br label %87
87:
  %88 = phi ptr [ %86, %82 ], [ %79, %78 ], [ %39, %38 ]
  %89 = and i32 %40, 8
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %94, label %91
91:
  store i32 %17, ptr %88, align 4
  %92 = getelementptr inbounds nuw i8, ptr %88, i32 4
  store i32 %17, ptr %92, align 4
  %93 = getelementptr inbounds nuw i8, ptr %88, i32 8
  br label %94
94:
  %95 = phi ptr [ %93, %91 ], [ %88, %87 ]
  %96 = and i32 %40, 4
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %100, label %98
98:
  store i32 %17, ptr %95, align 4
  %99 = getelementptr inbounds nuw i8, ptr %95, i32 4
  br label %100
100:
  %101 = phi ptr [ %99, %98 ], [ %95, %94 ]
  %102 = and i32 %40, 3
  %103 = icmp eq i32 %102, 0
  br i1 %103, label %118, label %104
104:
  %105 = and i32 %40, 2
  %106 = icmp eq i32 %105, 0
  br i1 %106, label %110, label %107
107:
  %108 = trunc i32 %17 to i16
  store i16 %108, ptr %101, align 2
  %109 = getelementptr inbounds nuw i8, ptr %101, i32 2
  br label %110
110:
  %111 = phi ptr [ %109, %107 ], [ %101, %104 ]
  %112 = and i32 %40, 1
  %113 = icmp eq i32 %112, 0
  br i1 %113, label %118, label %114
114:
  %115 = phi i32 [ %1, %11 ], [ %17, %110 ]
  %116 = phi ptr [ %12, %11 ], [ %111, %110 ]
  %117 = trunc i32 %115 to i8
  store i8 %117, ptr %116, align 1
  br label %118
118:
  ret ptr %0
}
define range(i32 -255, 256) i32 @__rvcc_memcmp(ptr %0, ptr %1, i32 %2) #10 {
  %4 = getelementptr i8, ptr %0, i32 %2
  %5 = icmp ult i32 %2, 8
  %6 = ptrtoint ptr %0 to i32
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  %9 = or i1 %5, %8
  br i1 %9, label %26, label %10
10:
  %11 = phi ptr [ %21, %20 ], [ %0, %3 ]
  %12 = phi ptr [ %22, %20 ], [ %1, %3 ]
  %13 = load i8, ptr %11, align 1
  %14 = load i8, ptr %12, align 1
  %15 = icmp eq i8 %13, %14
  br i1 %15, label %20, label %16
16:
  %17 = zext i8 %14 to i32
  %18 = zext i8 %13 to i32
  %19 = sub nsw i32 %18, %17
  br label %166
20:
  %21 = getelementptr inbounds nuw i8, ptr %11, i32 1
  %22 = getelementptr inbounds nuw i8, ptr %12, i32 1
  %23 = ptrtoint ptr %21 to i32
  %24 = and i32 %23, 3
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %10
26:
  %27 = phi i32 [ %6, %3 ], [ %23, %20 ]
  %28 = phi ptr [ %1, %3 ], [ %22, %20 ]
  %29 = phi ptr [ %0, %3 ], [ %21, %20 ]
  %30 = ptrtoint ptr %4 to i32
  %31 = sub i32 %30, %27
  %32 = and i32 %31, -4
  %33 = getelementptr i8, ptr %29, i32 %32
  %34 = ptrtoint ptr %28 to i32
  %35 = and i32 %34, 3
  %36 = or i32 %27, %34
  %37 = and i32 %36, 3
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %66
39:
  %40 = icmp eq i32 %32, 0
  br i1 %40, label %148, label %41
41:
  %42 = getelementptr i8, ptr %28, i32 %32
  br label %43
43:
  %44 = phi ptr [ %50, %49 ], [ %29, %41 ]
  %45 = phi ptr [ %51, %49 ], [ %28, %41 ]
  %46 = load i32, ptr %44, align 4
  %47 = load i32, ptr %45, align 4
  %48 = icmp eq i32 %46, %47
  br i1 %48, label %49, label %53
49:
  %50 = getelementptr inbounds nuw i8, ptr %44, i32 4
  %51 = getelementptr inbounds nuw i8, ptr %45, i32 4
  %52 = icmp eq ptr %50, %33
  br i1 %52, label %53, label %43
53:
  %54 = phi ptr [ %45, %43 ], [ %42, %49 ]
  %55 = phi ptr [ %44, %43 ], [ %33, %49 ]
  %56 = ptrtoint ptr %55 to i32
  %57 = sub i32 %30, %56
  %58 = icmp sgt i32 %57, 3
  br i1 %58, label %59, label %148
59:
  %60 = load i32, ptr %55, align 4
  %61 = load i32, ptr %54, align 4
  %62 = icmp eq i32 %60, %61
  br i1 %62, label %63, label %148
63:
  %64 = getelementptr inbounds nuw i8, ptr %55, i32 4
  %65 = getelementptr inbounds nuw i8, ptr %54, i32 4
  br label %148
66:
  br i1 %5, label %148, label %67
67:
  %68 = shl nuw nsw i32 %35, 3
  %69 = sub nsw i32 0, %35
  %70 = getelementptr inbounds i8, ptr %28, i32 %69
  %71 = and i32 %31, -16
  %72 = getelementptr i8, ptr %29, i32 %71
  %73 = icmp eq i32 %71, 0
  br i1 %73, label %121, label %74
74:
  %75 = sub nsw i32 0, %68
  %76 = and i32 %75, 24
  %77 = sub i32 %71, %35
  %78 = getelementptr i8, ptr %28, i32 %77
  %79 = load i32, ptr %70, align 4
  br label %80
80:
  %81 = phi i32 [ %79, %74 ], [ %113, %118 ]
  %82 = phi ptr [ %70, %74 ], [ %112, %118 ]
  %83 = phi ptr [ %29, %74 ], [ %119, %118 ]
  %84 = load i32, ptr %83, align 4
  %85 = getelementptr inbounds nuw i8, ptr %82, i32 4
  %86 = load i32, ptr %85, align 4
  %87 = lshr i32 %81, %68
  %88 = shl i32 %86, %76
  %89 = or i32 %88, %87
  %90 = icmp eq i32 %84, %89
  br i1 %90, label %91, label %121
91:
  %92 = getelementptr inbounds nuw i8, ptr %83, i32 4
  %93 = load i32, ptr %92, align 4
  %94 = getelementptr inbounds nuw i8, ptr %82, i32 8
  %95 = load i32, ptr %94, align 4
  %96 = lshr i32 %86, %68
  %97 = shl i32 %95, %76
  %98 = or i32 %97, %96
  %99 = icmp eq i32 %93, %98
  br i1 %99, label %100, label %121
100:
  %101 = getelementptr inbounds nuw i8, ptr %83, i32 8
  %102 = load i32, ptr %101, align 4
  %103 = getelementptr inbounds nuw i8, ptr %82, i32 12
  %104 = load i32, ptr %103, align 4
  %105 = lshr i32 %95, %68
  %106 = shl i32 %104, %76
  %107 = or i32 %106, %105
  %108 = icmp eq i32 %102, %107
  br i1 %108, label %109, label %121
109:
  %110 = getelementptr inbounds nuw i8, ptr %83, i32 12
  %111 = load i32, ptr %110, align 4
  %112 = getelementptr inbounds nuw i8, ptr %82, i32 16
  %113 = load i32, ptr %112, align 4
  %114 = lshr i32 %104, %68
  %115 = shl i32 %113, %76
  %116 = or i32 %115, %114
  %117 = icmp eq i32 %111, %116
  br i1 %117, label %118, label %121
118:
  %119 = getelementptr inbounds nuw i8, ptr %83, i32 16
  %120 = icmp eq ptr %119, %72
  br i1 %120, label %121, label %80
121:
  %122 = phi ptr [ %29, %67 ], [ %72, %118 ], [ %83, %91 ], [ %83, %100 ], [ %83, %109 ], [ %83, %80 ]
  %123 = phi ptr [ %70, %67 ], [ %78, %118 ], [ %82, %91 ], [ %82, %100 ], [ %82, %109 ], [ %82, %80 ]
  %124 = icmp eq ptr %122, %33
  br i1 %124, label %143, label %125
125:
  %126 = sub nsw i32 0, %68
  %127 = and i32 %126, 24
  %128 = load i32, ptr %123, align 4
  br label %129
129:
  %130 = phi i32 [ %128, %125 ], [ %135, %140 ]
  %131 = phi ptr [ %123, %125 ], [ %134, %140 ]
  %132 = phi ptr [ %122, %125 ], [ %141, %140 ]
  %133 = load i32, ptr %132, align 4
  %134 = getelementptr inbounds nuw i8, ptr %131, i32 4
  %135 = load i32, ptr %134, align 4
  %136 = lshr i32 %130, %68
  %137 = shl i32 %135, %127
  %138 = or i32 %137, %136
  %139 = icmp eq i32 %133, %138
  br i1 %139, label %140, label %143
140:
  %141 = getelementptr inbounds nuw i8, ptr %132, i32 4
  %142 = icmp eq ptr %141, %33
  br i1 %142, label %143, label %129
143:
  %144 = phi ptr [ %33, %121 ], [ %33, %140 ], [ %132, %129 ]
  %145 = ptrtoint ptr %144 to i32
  %146 = sub i32 %145, %6
  %147 = getelementptr inbounds i8, ptr %1, i32 %146
  br label %148
148:
  %149 = phi ptr [ %147, %143 ], [ %28, %66 ], [ %65, %63 ], [ %54, %59 ], [ %54, %53 ], [ %28, %39 ]
  %150 = phi ptr [ %144, %143 ], [ %29, %66 ], [ %64, %63 ], [ %55, %59 ], [ %55, %53 ], [ %29, %39 ]
  %151 = icmp eq ptr %150, %4
  br i1 %151, label %166, label %152
152:
  %153 = phi ptr [ %163, %162 ], [ %150, %148 ]
  %154 = phi ptr [ %164, %162 ], [ %149, %148 ]
  %155 = load i8, ptr %153, align 1
  %156 = load i8, ptr %154, align 1
  %157 = icmp eq i8 %155, %156
  br i1 %157, label %162, label %158
158:
  %159 = zext i8 %156 to i32
  %160 = zext i8 %155 to i32
  %161 = sub nsw i32 %160, %159
  br label %166
162:
  %163 = getelementptr inbounds nuw i8, ptr %153, i32 1
  %164 = getelementptr inbounds nuw i8, ptr %154, i32 1
  %165 = icmp eq ptr %163, %4
  br i1 %165, label %166, label %152
166:
  %167 = phi i32 [ %19, %16 ], [ %161, %158 ], [ 0, %148 ], [ 0, %162 ]
  ret i32 %167
}
define ptr @__rvcc_memchr(ptr %0, i32 %1, i32 %2) #11 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %57, label %5
5:
  %6 = ptrtoint ptr %0 to i32
  %7 = and i32 %6, 3
  %8 = sub nsw i32 0, %7
  %9 = getelementptr inbounds i8, ptr %0, i32 %8
  %10 = tail call i32 asm "", "=r,0"(i32 16843009) #31
  %11 = and i32 %1, 255
  %12 = mul i32 %10, %11
  %13 = load i32, ptr %9, align 4
  %14 = xor i32 %13, %12
  %15 = shl nuw nsw i32 %7, 3
  %16 = shl nsw i32 -1, %15
  %17 = xor i32 %16, -1
  %18 = or i32 %14, %17
  %19 = sub i32 %18, %10
  %20 = xor i32 %18, -1
  %21 = and i32 %19, %20
  %22 = shl i32 %10, 7
  %23 = add i32 %2, -1
  %24 = tail call i32 @llvm.umin.i32(i32 %23, i32 -9)
  %25 = add i32 %24, %6
  %26 = and i32 %25, -4
  %27 = and i32 %21, %22
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %29, label %42
29:
  %30 = phi ptr [ %34, %33 ], [ %9, %5 ]
  %31 = ptrtoint ptr %30 to i32
  %32 = icmp eq i32 %26, %31
  br i1 %32, label %57, label %33
33:
  %34 = getelementptr inbounds nuw i8, ptr %30, i32 4
  %35 = load i32, ptr %34, align 4
  %36 = xor i32 %35, %12
  %37 = sub i32 %36, %10
  %38 = xor i32 %36, -1
  %39 = and i32 %37, %38
  %40 = and i32 %39, %22
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %29, label %42
42:
  %43 = phi ptr [ %9, %5 ], [ %34, %33 ]
  %44 = phi i32 [ %27, %5 ], [ %40, %33 ]
  %45 = add i32 %44, -1
  %46 = xor i32 %44, -1
  %47 = and i32 %45, %46
  %48 = lshr i32 %47, 7
  %49 = and i32 %48, %10
  %50 = mul i32 %49, %10
  %51 = lshr i32 %50, 24
  %52 = getelementptr inbounds nuw i8, ptr %43, i32 %51
  %53 = ptrtoint ptr %52 to i32
  %54 = sub i32 %53, %6
  %55 = icmp ult i32 %54, %2
  %56 = select i1 %55, ptr %52, ptr null
  br label %57
57:
  %58 = phi ptr [ null, %3 ], [ %56, %42 ], [ null, %29 ]
  ret ptr %58
}
define weak void @bzero(ptr %0, i32 %1) #3 {
  %3 = tail call ptr @__rvcc_memset(ptr %0, i32 0, i32 %1) #28
  ret void
}
define i32 @__rvcc_strlen(ptr %0) #11 {
  %2 = ptrtoint ptr %0 to i32
  %3 = and i32 %2, 3
  %4 = sub nsw i32 0, %3
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = tail call i32 asm "", "=r,0"(i32 16843009) #31
  %7 = load i32, ptr %5, align 4
  %8 = shl nuw nsw i32 %3, 3
  %9 = shl nsw i32 -1, %8
  %10 = xor i32 %9, -1
  %11 = or i32 %7, %10
  %12 = sub i32 %11, %6
  %13 = xor i32 %11, -1
  %14 = and i32 %12, %13
  %15 = shl i32 %6, 7
  %16 = and i32 %14, %15
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %27
18:
  %19 = phi ptr [ %20, %18 ], [ %5, %1 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = sub i32 %21, %6
  %23 = xor i32 %21, -1
  %24 = and i32 %22, %23
  %25 = and i32 %24, %15
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %18, label %27
27:
  %28 = phi ptr [ %5, %1 ], [ %20, %18 ]
  %29 = phi i32 [ %16, %1 ], [ %25, %18 ]
  %30 = add i32 %29, -1
  %31 = xor i32 %29, -1
  %32 = and i32 %30, %31
  %33 = lshr i32 %32, 7
  %34 = and i32 %33, %6
  %35 = mul i32 %34, %6
  %36 = lshr i32 %35, 24
  %37 = getelementptr inbounds nuw i8, ptr %28, i32 %36
  %38 = ptrtoint ptr %37 to i32
  %39 = sub i32 %38, %2
  ret i32 %39
}
define i32 @__rvcc_strnlen(ptr %0, i32 %1) #11 {
  %3 = tail call ptr @__rvcc_memchr(ptr %0, i32 0, i32 %1) #28
  %4 = icmp eq ptr %3, null
  %5 = ptrtoint ptr %3 to i32
  %6 = ptrtoint ptr %0 to i32
  %7 = sub i32 %5, %6
  %8 = select i1 %4, i32 %1, i32 %7
  ret i32 %8
}
define weak i32 @strcmp(ptr %0, ptr %1) #3 {
  %3 = load i8, ptr %0, align 1
  %4 = load i8, ptr %1, align 1
  %5 = icmp eq i8 %3, %4
  br i1 %5, label %10, label %6
6:
  %7 = zext i8 %4 to i32
  %8 = zext i8 %3 to i32
  %9 = sub nsw i32 %8, %7
  br label %74
10:
  %11 = ptrtoint ptr %0 to i32
  %12 = ptrtoint ptr %1 to i32
  %13 = or i32 %12, %11
  %14 = and i32 %13, 3
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %50
16:
  %17 = tail call i32 asm "", "=r,0"(i32 16843009) #31
  %18 = load i32, ptr %0, align 4
  %19 = load i32, ptr %1, align 4
  %20 = icmp eq i32 %18, %19
  %21 = trunc i32 %18 to i8
  %22 = trunc i32 %19 to i8
  br i1 %20, label %23, label %50
23:
  %24 = shl i32 %17, 7
  %25 = sub i32 %18, %17
  %26 = xor i32 %18, -1
  %27 = and i32 %25, %26
  %28 = and i32 %27, %24
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %36, label %50
30:
  %31 = sub i32 %41, %17
  %32 = xor i32 %41, -1
  %33 = and i32 %31, %32
  %34 = and i32 %33, %24
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %47
36:
  %37 = phi ptr [ %39, %30 ], [ %0, %23 ]
  %38 = phi ptr [ %40, %30 ], [ %1, %23 ]
  %39 = getelementptr inbounds nuw i8, ptr %37, i32 4
  %40 = getelementptr inbounds nuw i8, ptr %38, i32 4
  %41 = load i32, ptr %39, align 4
  %42 = load i32, ptr %40, align 4
  %43 = icmp eq i32 %41, %42
  br i1 %43, label %30, label %44
44:
  %45 = trunc i32 %41 to i8
  %46 = trunc i32 %42 to i8
  br label %50
47:
  %48 = trunc i32 %41 to i8
  %49 = trunc i32 %42 to i8
  br label %50
50:
  %51 = phi i8 [ %3, %10 ], [ %22, %16 ], [ %46, %44 ], [ %22, %23 ], [ %49, %47 ]
  %52 = phi i8 [ %3, %10 ], [ %21, %16 ], [ %45, %44 ], [ %21, %23 ], [ %48, %47 ]
  %53 = phi ptr [ %0, %10 ], [ %0, %16 ], [ %39, %44 ], [ %0, %23 ], [ %39, %47 ]
  %54 = phi ptr [ %1, %10 ], [ %1, %16 ], [ %40, %44 ], [ %1, %23 ], [ %40, %47 ]
  %55 = icmp ne i8 %52, %51
  %56 = icmp eq i8 %52, 0
  %57 = or i1 %56, %55
  br i1 %57, label %68, label %58
58:
  %59 = phi ptr [ %62, %58 ], [ %54, %50 ]
  %60 = phi ptr [ %61, %58 ], [ %53, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i32 1
  %62 = getelementptr inbounds nuw i8, ptr %59, i32 1
  %63 = load i8, ptr %61, align 1
  %64 = load i8, ptr %62, align 1
  %65 = icmp ne i8 %63, %64
  %66 = icmp eq i8 %63, 0
  %67 = or i1 %66, %65
  br i1 %67, label %68, label %58
68:
  %69 = phi i8 [ %52, %50 ], [ %63, %58 ]
  %70 = phi i8 [ %51, %50 ], [ %64, %58 ]
  %71 = zext i8 %69 to i32
  %72 = zext i8 %70 to i32
  %73 = sub nsw i32 %71, %72
  br label %74
74:
  %75 = phi i32 [ %9, %6 ], [ %73, %68 ]
  ret i32 %75
}
define range(i32 -255, 256) i32 @__rvcc_strncmp(ptr %0, ptr %1, i32 %2) #12 {
  %4 = icmp ugt i32 %2, 3
  br i1 %4, label %5, label %32
5:
  %6 = ptrtoint ptr %0 to i32
  %7 = ptrtoint ptr %1 to i32
  %8 = or i32 %7, %6
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %37
11:
  %12 = tail call i32 asm "", "=r,0"(i32 16843009) #31
  %13 = shl i32 %12, 7
  br label %14
14:
  %15 = phi ptr [ %1, %11 ], [ %29, %27 ]
  %16 = phi ptr [ %0, %11 ], [ %28, %27 ]
  %17 = phi i32 [ %2, %11 ], [ %30, %27 ]
  %18 = load i32, ptr %16, align 4
  %19 = load i32, ptr %15, align 4
  %20 = icmp eq i32 %18, %19
  br i1 %20, label %21, label %37
21:
  %22 = sub i32 %18, %12
  %23 = xor i32 %18, -1
  %24 = and i32 %13, %23
  %25 = and i32 %24, %22
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %37
27:
  %28 = getelementptr inbounds nuw i8, ptr %16, i32 4
  %29 = getelementptr inbounds nuw i8, ptr %15, i32 4
  %30 = add i32 %17, -4
  %31 = icmp ugt i32 %30, 3
  br i1 %31, label %14, label %32
32:
  %33 = phi i32 [ %2, %3 ], [ %30, %27 ]
  %34 = phi ptr [ %0, %3 ], [ %28, %27 ]
  %35 = phi ptr [ %1, %3 ], [ %29, %27 ]
  %36 = icmp eq i32 %33, 0
  br i1 %36, label %59, label %37
37:
  %38 = phi ptr [ %1, %5 ], [ %35, %32 ], [ %15, %14 ], [ %15, %21 ]
  %39 = phi ptr [ %0, %5 ], [ %34, %32 ], [ %16, %14 ], [ %16, %21 ]
  %40 = phi i32 [ %2, %5 ], [ %33, %32 ], [ %17, %14 ], [ %17, %21 ]
  br label %41
41:
  %42 = phi ptr [ %56, %54 ], [ %38, %37 ]
  %43 = phi ptr [ %55, %54 ], [ %39, %37 ]
  %44 = phi i32 [ %57, %54 ], [ %40, %37 ]
  %45 = load i8, ptr %43, align 1
  %46 = load i8, ptr %42, align 1
  %47 = icmp ne i8 %45, %46
  %48 = icmp eq i8 %45, 0
  %49 = or i1 %48, %47
  br i1 %49, label %50, label %54
50:
  %51 = zext i8 %45 to i32
  %52 = zext i8 %46 to i32
  %53 = sub nsw i32 %51, %52
  br label %59
54:
  %55 = getelementptr inbounds nuw i8, ptr %43, i32 1
  %56 = getelementptr inbounds nuw i8, ptr %42, i32 1
  %57 = add i32 %44, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %59, label %41
59:
  %60 = phi i32 [ %53, %50 ], [ 0, %32 ], [ 0, %54 ]
  ret i32 %60
}
define ptr @__rvcc_stpcpy(ptr initializes((0, 1)) %0, ptr %1) #13 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %26, label %5
5:
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 1
  store i8 %7, ptr %8, align 1
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %26, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i32 2
  %12 = load i8, ptr %11, align 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 2
  store i8 %12, ptr %13, align 1
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %26, label %15
15:
  %16 = getelementptr inbounds nuw i8, ptr %1, i32 3
  %17 = load i8, ptr %16, align 1
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 3
  store i8 %17, ptr %18, align 1
  %19 = icmp eq i8 %17, 0
  br i1 %19, label %26, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %22 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %23 = tail call i32 @__rvcc_strlen(ptr nonnull %22) #28
  %24 = tail call ptr @__rvcc_memcpy(ptr nonnull %21, ptr nonnull %22, i32 %23) #28
  %25 = getelementptr inbounds nuw i8, ptr %21, i32 %23
  store i8 0, ptr %25, align 1
  br label %26
26:
  %27 = phi ptr [ %25, %20 ], [ %0, %2 ], [ %8, %5 ], [ %13, %10 ], [ %18, %15 ]
  ret ptr %27
}
define weak ptr @strcpy(ptr %0, ptr %1) #3 {
  %3 = tail call ptr @__rvcc_stpcpy(ptr %0, ptr %1) #28
  ret ptr %0
}
define weak ptr @strcat(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_strlen(ptr %0) #28
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %3
  %5 = tail call ptr @__rvcc_stpcpy(ptr %4, ptr %1) #28
  ret ptr %0
}
define ptr @__rvcc_strncat(ptr returned %0, ptr %1, i32 %2) #14 {
  %4 = tail call i32 @__rvcc_strlen(ptr %0) #28
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 %4
  %6 = tail call i32 @__rvcc_strnlen(ptr %1, i32 %2) #28
  %7 = tail call ptr @__rvcc_memcpy(ptr %5, ptr %1, i32 %6) #28
  %8 = getelementptr inbounds nuw i8, ptr %5, i32 %6
  store i8 0, ptr %8, align 1
  ret ptr %0
}
define ptr @__rvcc_strncpy(ptr returned %0, ptr %1, i32 %2) #14 {
  %4 = tail call i32 @__rvcc_strnlen(ptr %1, i32 %2) #28
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 %4
  %6 = sub i32 %2, %4
  %7 = tail call ptr @__rvcc_memset(ptr %5, i32 0, i32 %6) #28
  %8 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i32 %4) #28
  ret ptr %0
}
define ptr @__rvcc_strndup(ptr %0, i32 %1) #3 {
  %3 = tail call i32 @__rvcc_strnlen(ptr %0, i32 %1) #28
  %4 = add i32 %3, 1
  %5 = tail call ptr @malloc(i32 %4) #30
  %6 = icmp eq ptr %5, null
  br i1 %6, label %10, label %7
7:
  %8 = tail call ptr @__rvcc_memcpy(ptr nonnull %5, ptr %0, i32 %3) #28
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 %3
  store i8 0, ptr %9, align 1
  br label %10
10:
  ret ptr %5
}
define weak ptr @strdup(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_strndup(ptr %0, i32 -1) #28
  ret ptr %2
}
define ptr @__rvcc_strchr(ptr %0, i32 %1) #11 {
  %3 = ptrtoint ptr %0 to i32
  %4 = and i32 %3, 3
  %5 = sub nsw i32 0, %4
  %6 = getelementptr inbounds i8, ptr %0, i32 %5
  %7 = tail call i32 asm "", "=r,0"(i32 16843009) #31
  %8 = and i32 %1, 255
  %9 = mul i32 %7, %8
  %10 = load i32, ptr %6, align 4
  %11 = shl nuw nsw i32 %4, 3
  %12 = shl nsw i32 -1, %11
  %13 = xor i32 %12, -1
  %14 = or i32 %10, %13
  %15 = sub i32 %14, %7
  %16 = xor i32 %14, -1
  %17 = and i32 %15, %16
  %18 = shl i32 %7, 7
  %19 = xor i32 %10, %9
  %20 = or i32 %19, %13
  %21 = sub i32 %20, %7
  %22 = xor i32 %20, -1
  %23 = and i32 %21, %22
  %24 = or i32 %23, %17
  %25 = and i32 %24, %18
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %41
27:
  %28 = phi ptr [ %29, %27 ], [ %6, %2 ]
  %29 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %30 = load i32, ptr %29, align 4
  %31 = sub i32 %30, %7
  %32 = xor i32 %30, -1
  %33 = and i32 %31, %32
  %34 = xor i32 %30, %9
  %35 = sub i32 %34, %7
  %36 = xor i32 %34, -1
  %37 = and i32 %35, %36
  %38 = or i32 %37, %33
  %39 = and i32 %38, %18
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %27, label %41
41:
  %42 = phi ptr [ %6, %2 ], [ %29, %27 ]
  %43 = phi i32 [ %25, %2 ], [ %39, %27 ]
  %44 = add i32 %43, -1
  %45 = xor i32 %43, -1
  %46 = and i32 %44, %45
  %47 = lshr i32 %46, 7
  %48 = and i32 %47, %7
  %49 = mul i32 %48, %7
  %50 = lshr i32 %49, 24
  %51 = getelementptr inbounds nuw i8, ptr %42, i32 %50
  %52 = load i8, ptr %51, align 1
  %53 = trunc i32 %1 to i8
  %54 = icmp eq i8 %52, %53
  %55 = select i1 %54, ptr %51, ptr null
  ret ptr %55
}
define weak ptr @strrchr(ptr %0, i32 %1) #3 {
  %3 = tail call i32 @__rvcc_strlen(ptr %0) #28
  %4 = add i32 %3, 1
  %5 = trunc i32 %1 to i8
  br label %6
6:
  %7 = phi i32 [ %4, %2 ], [ %10, %9 ]
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %14, label %9
9:
  %10 = add i32 %7, -1
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 %10
  %12 = load i8, ptr %11, align 1
  %13 = icmp eq i8 %12, %5
  br i1 %13, label %14, label %6
14:
  %15 = phi ptr [ %11, %9 ], [ null, %6 ]
  ret ptr %15
}
define weak ptr @strstr(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_strlen(ptr %1) #28
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %18, label %5
5:
  %6 = load i8, ptr %1, align 1
  %7 = zext i8 %6 to i32
  %8 = tail call ptr @__rvcc_strchr(ptr %0, i32 %7) #28
  %9 = icmp eq ptr %8, null
  br i1 %9, label %18, label %10
10:
  %11 = phi ptr [ %16, %14 ], [ %8, %5 ]
  %12 = tail call i32 @__rvcc_strncmp(ptr nonnull %11, ptr nonnull %1, i32 %3) #28
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %18, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i32 1
  %16 = tail call ptr @__rvcc_strchr(ptr nonnull %15, i32 %7) #28
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %10
18:
  %19 = phi ptr [ %0, %2 ], [ null, %5 ], [ null, %14 ], [ %11, %10 ]
  ret ptr %19
}
define weak i32 @strspn(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i32 @span(ptr %0, ptr %1, i1 zeroext true) #28
  ret i32 %3
}
define internal fastcc i32 @span(ptr readonly captures(none) %0, ptr readonly %1, i1 zeroext %2) unnamed_addr #11 {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %18, label %6
6:
  %7 = phi i8 [ %16, %13 ], [ %4, %3 ]
  %8 = phi i32 [ %14, %13 ], [ 0, %3 ]
  %9 = zext i8 %7 to i32
  %10 = tail call ptr @__rvcc_strchr(ptr %1, i32 %9) #28
  %11 = icmp eq ptr %10, null
  %12 = xor i1 %2, %11
  br i1 %12, label %13, label %18
13:
  %14 = add i32 %8, 1
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 %14
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %18, label %6
18:
  %19 = phi i32 [ 0, %3 ], [ %14, %13 ], [ %8, %6 ]
  ret i32 %19
}
define weak i32 @strcspn(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i32 @span(ptr %0, ptr %1, i1 zeroext false) #28
  ret i32 %3
}
define weak ptr @strpbrk(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i32 @span(ptr %0, ptr %1, i1 zeroext false) #28
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr null, ptr %4
  ret ptr %7
}
define weak ptr @strtok(ptr %0, ptr %1) #3 {
  %3 = icmp eq ptr %0, null
  %4 = load ptr, ptr @strtok.rest, align 4
  %5 = select i1 %3, ptr %4, ptr %0
  %6 = tail call fastcc i32 @span(ptr %5, ptr %1, i1 zeroext true) #28
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 %6
  %8 = tail call fastcc i32 @span(ptr %7, ptr %1, i1 zeroext false) #28
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 %8
  store ptr %9, ptr @strtok.rest, align 4
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %14, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i32 1
  store ptr %13, ptr @strtok.rest, align 4
  store i8 0, ptr %9, align 1
  br label %14
14:
  %15 = load i8, ptr %7, align 1
  %16 = icmp eq i8 %15, 0
  %17 = select i1 %16, ptr null, ptr %7
  ret ptr %17
}
define weak i32 @isdigit(i32 %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isspace(i32 %0) #3 {
  %2 = icmp eq i32 %0, 32
  %3 = add nsw i32 %0, -9
  %4 = icmp ult i32 %3, 5
  %5 = select i1 %2, i1 true, i1 %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}
define weak i32 @isupper(i32 %0) #3 {
  %2 = add nsw i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @islower(i32 %0) #3 {
  %2 = add nsw i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isalpha(i32 %0) #3 {
  %2 = or i32 %0, 32
  %3 = add nsw i32 %2, -97
  %4 = icmp ult i32 %3, 26
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak i32 @isalnum(i32 %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add nsw i32 %4, -97
  %6 = icmp ult i32 %5, 26
  %7 = select i1 %3, i1 true, i1 %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak i32 @isxdigit(i32 %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add nsw i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = select i1 %3, i1 true, i1 %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak i32 @isgraph(i32 %0) #3 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @isprint(i32 %0) #3 {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak i32 @ispunct(i32 %0) #3 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  br i1 %3, label %4, label %12
4:
  %5 = add nsw i32 %0, -58
  %6 = icmp ult i32 %5, -10
  %7 = or i32 %0, 32
  %8 = add nsw i32 %7, -123
  %9 = icmp ult i32 %8, -26
  %10 = select i1 %6, i1 %9, i1 false
  %11 = zext i1 %10 to i32
  br label %12
12:
  %13 = phi i32 [ 0, %1 ], [ %11, %4 ]
  ret i32 %13
}
define weak i32 @tolower(i32 %0) #3 {
  %2 = add nsw i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = add nuw nsw i32 %0, 32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
define weak i32 @toupper(i32 %0) #3 {
  %2 = add nsw i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = add nsw i32 %0, -32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
define internal fastcc ptr @search(i32 range(i32 16, -15) %0) unnamed_addr #0 {
  %2 = icmp ult i32 %0, 512
  %3 = lshr i32 %0, 9
  %4 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %5 = xor i32 %4, 63
  %6 = lshr i32 %0, 4
  %7 = select i1 %2, i32 %6, i32 %5, !prof !16
  %8 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 24), i32 %7
  %9 = zext nneg i32 %7 to i64
  br label %10
10:
  %11 = load ptr, ptr %8, align 4
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %18
13:
  %14 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 16), align 8
  %15 = lshr i64 %14, %9
  %16 = lshr i64 %15, 1
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %50, label %31
18:
  %19 = phi ptr [ %27, %24 ], [ %11, %10 ]
  %20 = phi i32 [ %26, %24 ], [ 0, %10 ]
  %21 = load i32, ptr %19, align 4
  %22 = and i32 %21, -16
  %23 = icmp ult i32 %22, %0
  br i1 %23, label %24, label %76
24:
  %25 = getelementptr inbounds nuw i8, ptr %19, i32 4
  %26 = add nuw nsw i32 %20, 1
  %27 = load ptr, ptr %25, align 4
  %28 = icmp eq ptr %27, null
  %29 = icmp samesign ugt i32 %20, 14
  %30 = select i1 %28, i1 true, i1 %29
  br i1 %30, label %13, label %18
31:
  %32 = phi i64 [ %48, %42 ], [ %16, %13 ]
  %33 = phi i32 [ %38, %42 ], [ %7, %13 ]
  %34 = phi i64 [ %46, %42 ], [ %14, %13 ]
  %35 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %32, i1 true)
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = add i32 %33, 1
  %38 = add i32 %37, %36
  %39 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 24), i32 %38
  %40 = load ptr, ptr %39, align 4
  %41 = icmp eq ptr %40, null
  br i1 %41, label %42, label %76
42:
  %43 = zext nneg i32 %38 to i64
  %44 = shl nuw i64 1, %43
  %45 = xor i64 %44, -1
  %46 = and i64 %34, %45
  store i64 %46, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 16), align 8
  %47 = lshr i64 %46, %43
  %48 = lshr i64 %47, 1
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %50, label %31
50:
  %51 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  %52 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %53 = ptrtoint ptr %51 to i32
  %54 = ptrtoint ptr %52 to i32
  %55 = sub i32 %53, %54
  %56 = icmp ugt i32 %0, %55
  br i1 %56, label %57, label %70
57:
  %58 = tail call fastcc zeroext i1 @empty_caches() #28
  br i1 %58, label %10, label %59
59:
  %60 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  %61 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %62 = ptrtoint ptr %60 to i32
  %63 = ptrtoint ptr %61 to i32
  %64 = sub i32 %62, %63
  %65 = icmp ugt i32 %0, %64
  br i1 %65, label %66, label %70, !prof !45
66:
  %67 = tail call fastcc zeroext i1 @grow(i32 %0) #28
  br i1 %67, label %68, label %100
68:
  %69 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  br label %70
70:
  %71 = phi ptr [ %69, %68 ], [ %61, %59 ], [ %52, %50 ]
  %72 = or i32 %0, 1
  store i32 %72, ptr %71, align 4
  %73 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %74 = getelementptr inbounds nuw i8, ptr %73, i32 %0
  store ptr %74, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %75 = getelementptr inbounds nuw i8, ptr %71, i32 4
  br label %100
76:
  %77 = phi ptr [ %40, %31 ], [ %19, %18 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i32 4
  %79 = load ptr, ptr %78, align 4
  %80 = getelementptr inbounds nuw i8, ptr %77, i32 8
  %81 = load ptr, ptr %80, align 4
  store ptr %79, ptr %81, align 4
  %82 = icmp eq ptr %79, null
  br i1 %82, label %86, label %83
83:
  %84 = load ptr, ptr %80, align 4
  %85 = getelementptr inbounds nuw i8, ptr %79, i32 8
  store ptr %84, ptr %85, align 4
  br label %86
86:
  %87 = load i32, ptr %77, align 4
  %88 = and i32 %87, -16
  %89 = getelementptr inbounds i8, ptr %77, i32 %88
  %90 = load i32, ptr %89, align 4
  %91 = and i32 %90, -3
  store i32 %91, ptr %89, align 4
  %92 = load i32, ptr %77, align 4
  %93 = or i32 %92, 1
  store i32 %93, ptr %77, align 4
  %94 = and i32 %92, -16
  %95 = sub i32 %94, %0
  %96 = icmp ult i32 %95, 16
  br i1 %96, label %100, label %97
97:
  %98 = sub i32 %93, %95
  store i32 %98, ptr %77, align 4
  %99 = getelementptr inbounds i8, ptr %77, i32 %0
  tail call fastcc void @release(ptr %99, i32 %95) #28
  br label %100
100:
  %101 = phi ptr [ null, %66 ], [ %75, %70 ], [ %78, %86 ], [ %78, %97 ]
  ret ptr %101
}
define void @__rvcc_free(ptr %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %27, label %3
3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -4
  %5 = load ptr, ptr @heap, align 8
  %6 = icmp uge ptr %4, %5
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %8 = icmp ult ptr %4, %7
  %9 = select i1 %6, i1 %8, i1 false, !prof !46
  %10 = ptrtoint ptr %0 to i32
  %11 = and i32 %10, 15
  %12 = icmp eq i32 %11, 0
  %13 = and i1 %12, %9
  br i1 %13, label %14, label %18, !prof !47
14:
  %15 = load i32, ptr %4, align 4
  %16 = and i32 %15, 5
  %17 = icmp eq i32 %16, 1
  br i1 %17, label %19, label %18, !prof !16
18:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.14, i32 6) #29
  unreachable
19:
  %20 = icmp ugt i32 %15, 511
  br i1 %20, label %21, label %22
21:
  tail call fastcc void @merge_and_release(ptr %4) #28
  br label %27
22:
  %23 = or disjoint i32 %15, 4
  store i32 %23, ptr %4, align 4
  %24 = lshr i32 %15, 4
  %25 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 280), i32 %24
  %26 = load ptr, ptr %25, align 4
  store ptr %26, ptr %0, align 4
  store ptr %4, ptr %25, align 4
  br label %27
27:
  ret void
}
define internal fastcc void @merge_and_release(ptr nonnull %0) unnamed_addr #15 {
  %2 = load i32, ptr %0, align 4
  %3 = and i32 %2, -16
  %4 = and i32 %2, -6
  store i32 %4, ptr %0, align 4
  %5 = and i32 %2, 2
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %22, label %7
7:
  %8 = getelementptr inbounds i8, ptr %0, i32 -4
  %9 = load i32, ptr %8, align 4
  %10 = sub i32 0, %9
  %11 = getelementptr inbounds i8, ptr %0, i32 %10
  %12 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %13 = load ptr, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %15 = load ptr, ptr %14, align 4
  store ptr %13, ptr %15, align 4
  %16 = icmp eq ptr %13, null
  br i1 %16, label %20, label %17
17:
  %18 = load ptr, ptr %14, align 4
  %19 = getelementptr inbounds nuw i8, ptr %13, i32 8
  store ptr %18, ptr %19, align 4
  br label %20
20:
  %21 = add i32 %9, %3
  br label %22
22:
  %23 = phi i32 [ %21, %20 ], [ %3, %1 ]
  %24 = phi ptr [ %11, %20 ], [ %0, %1 ]
  tail call fastcc void @release(ptr %24, i32 %23) #28
  ret void
}
define ptr @__rvcc_realloc(ptr %0, i32 %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i32 %1) #28
  br label %99
6:
  %7 = icmp eq i32 %1, 0
  br i1 %7, label %8, label %9
8:
  tail call void @__rvcc_free(ptr nonnull %0) #28
  br label %99
9:
  %10 = icmp slt i32 %1, 0
  br i1 %10, label %99, label %11
11:
  %12 = getelementptr inbounds i8, ptr %0, i32 -4
  %13 = load ptr, ptr @heap, align 8
  %14 = icmp uge ptr %12, %13
  %15 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %16 = icmp ult ptr %12, %15
  %17 = select i1 %14, i1 %16, i1 false, !prof !46
  %18 = ptrtoint ptr %0 to i32
  %19 = and i32 %18, 15
  %20 = icmp eq i32 %19, 0
  %21 = and i1 %20, %17
  br i1 %21, label %22, label %26, !prof !47
22:
  %23 = load i32, ptr %12, align 4
  %24 = and i32 %23, 5
  %25 = icmp eq i32 %24, 1
  br i1 %25, label %27, label %26, !prof !16
26:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.14, i32 6) #29
  unreachable
27:
  %28 = add nuw i32 %1, 19
  %29 = and i32 %28, -16
  %30 = and i32 %23, -16
  %31 = getelementptr inbounds i8, ptr %12, i32 %30
  %32 = icmp ugt i32 %29, %30
  br i1 %32, label %39, label %33
33:
  %34 = icmp eq i32 %30, %29
  br i1 %34, label %99, label %35
35:
  %36 = sub nuw i32 %30, %29
  %37 = sub i32 %23, %36
  store i32 %37, ptr %12, align 4
  %38 = getelementptr inbounds i8, ptr %12, i32 %29
  tail call fastcc void @release(ptr %38, i32 %36) #28
  br label %99
39:
  %40 = icmp eq ptr %31, %15
  br i1 %40, label %41, label %60
41:
  %42 = sub i32 %29, %30
  %43 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  %44 = ptrtoint ptr %43 to i32
  %45 = ptrtoint ptr %15 to i32
  %46 = sub i32 %44, %45
  %47 = icmp ugt i32 %42, %46
  br i1 %47, label %48, label %52, !prof !48
48:
  %49 = tail call fastcc zeroext i1 @grow(i32 %42) #28
  br i1 %49, label %50, label %57
50:
  %51 = load i32, ptr %12, align 4
  br label %52
52:
  %53 = phi i32 [ %51, %50 ], [ %23, %41 ]
  %54 = add i32 %53, %42
  store i32 %54, ptr %12, align 4
  %55 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %56 = getelementptr inbounds nuw i8, ptr %55, i32 %42
  store ptr %56, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  br label %99
57:
  %58 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %59 = icmp eq ptr %31, %58
  br i1 %59, label %93, label %60
60:
  %61 = load i32, ptr %31, align 4
  %62 = and i32 %61, 1
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %64, label %93
64:
  %65 = and i32 %61, -16
  %66 = add i32 %65, %30
  %67 = icmp ult i32 %66, %29
  br i1 %67, label %93, label %68
68:
  %69 = getelementptr inbounds nuw i8, ptr %31, i32 4
  %70 = load ptr, ptr %69, align 4
  %71 = getelementptr inbounds nuw i8, ptr %31, i32 8
  %72 = load ptr, ptr %71, align 4
  store ptr %70, ptr %72, align 4
  %73 = icmp eq ptr %70, null
  br i1 %73, label %77, label %74
74:
  %75 = load ptr, ptr %71, align 4
  %76 = getelementptr inbounds nuw i8, ptr %70, i32 8
  store ptr %75, ptr %76, align 4
  br label %77
77:
  %78 = load i32, ptr %31, align 4
  %79 = and i32 %78, -16
  %80 = getelementptr inbounds i8, ptr %31, i32 %79
  %81 = load i32, ptr %80, align 4
  %82 = and i32 %81, -3
  store i32 %82, ptr %80, align 4
  %83 = load i32, ptr %31, align 4
  %84 = and i32 %83, -16
  %85 = load i32, ptr %12, align 4
  %86 = add i32 %85, %84
  store i32 %86, ptr %12, align 4
  %87 = and i32 %86, -16
  %88 = icmp eq i32 %87, %29
  br i1 %88, label %99, label %89
89:
  %90 = sub i32 %87, %29
  %91 = sub i32 %86, %90
  store i32 %91, ptr %12, align 4
  %92 = getelementptr inbounds i8, ptr %12, i32 %29
  tail call fastcc void @release(ptr %92, i32 %90) #28
  br label %99
93:
  %94 = tail call ptr @__rvcc_malloc(i32 %1) #28
  %95 = icmp eq ptr %94, null
  br i1 %95, label %99, label %96
96:
  %97 = add i32 %30, -4
  %98 = tail call ptr @__rvcc_memcpy(ptr nonnull %94, ptr nonnull %0, i32 %97) #28
  tail call void @__rvcc_free(ptr nonnull %0) #28
  br label %99
99:
  %100 = phi ptr [ null, %8 ], [ %5, %4 ], [ null, %9 ], [ null, %93 ], [ %94, %96 ], [ %0, %52 ], [ %0, %35 ], [ %0, %33 ], [ %0, %77 ], [ %0, %89 ]
  ret ptr %100
}
define weak ptr @calloc(i32 %0, i32 %1) #3 {
  %3 = zext i32 %0 to i64
  %4 = zext i32 %1 to i64
  %5 = mul nuw i64 %4, %3
  %6 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 12), align 4
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %8 = icmp ugt ptr %6, %7
  %9 = select i1 %8, ptr %6, ptr %7
  %10 = icmp ugt i64 %5, 2147483647
  br i1 %10, label %23, label %11
11:
  %12 = trunc nuw nsw i64 %5 to i32
  %13 = tail call ptr @__rvcc_malloc(i32 %12) #28
  %14 = icmp ne ptr %13, null
  %15 = icmp ult ptr %13, %9
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %17, label %23
17:
  %18 = ptrtoint ptr %9 to i32
  %19 = ptrtoint ptr %13 to i32
  %20 = sub i32 %18, %19
  %21 = tail call i32 @llvm.umin.i32(i32 %20, i32 %12)
  %22 = tail call ptr @__rvcc_memset(ptr nonnull %13, i32 0, i32 %21) #28
  br label %23
23:
  %24 = phi ptr [ %13, %11 ], [ %13, %17 ], [ null, %2 ]
  ret ptr %24
}
define ptr @__rvcc_aligned_alloc(i32 %0, i32 %1) #0 {
  %3 = icmp ult i32 %0, 17
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i32 %1) #28
  br label %45
6:
  %7 = or i32 %1, %0
  %8 = icmp sgt i32 %7, -1
  %9 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %0)
  %10 = icmp samesign ult i32 %9, 2
  %11 = select i1 %8, i1 %10, i1 false
  br i1 %11, label %12, label %45
12:
  %13 = add i32 %1, 19
  %14 = and i32 %13, -16
  %15 = tail call i32 @llvm.umax.i32(i32 %14, i32 16)
  %16 = add nuw i32 %0, 16
  %17 = add i32 %16, %15
  %18 = tail call ptr @__rvcc_malloc(i32 %17) #28
  %19 = icmp eq ptr %18, null
  br i1 %19, label %45, label %20
20:
  %21 = ptrtoint ptr %18 to i32
  %22 = add nuw i32 %0, 15
  %23 = add i32 %22, %21
  %24 = sub nsw i32 0, %0
  %25 = and i32 %23, %24
  %26 = sub i32 %25, %21
  %27 = getelementptr inbounds i8, ptr %18, i32 -4
  %28 = getelementptr inbounds i8, ptr %27, i32 %26
  %29 = load i32, ptr %27, align 4
  %30 = and i32 %29, -16
  %31 = sub i32 %30, %26
  %32 = or i32 %31, 1
  store i32 %32, ptr %28, align 4
  %33 = and i32 %31, -16
  %34 = load i32, ptr %27, align 4
  %35 = sub i32 %34, %33
  store i32 %35, ptr %27, align 4
  tail call fastcc void @merge_and_release(ptr %27) #28
  %36 = load i32, ptr %28, align 4
  %37 = and i32 %36, -16
  %38 = icmp eq i32 %37, %15
  br i1 %38, label %43, label %39
39:
  %40 = sub i32 %37, %15
  %41 = sub i32 %36, %40
  store i32 %41, ptr %28, align 4
  %42 = getelementptr inbounds i8, ptr %28, i32 %15
  tail call fastcc void @release(ptr %42, i32 %40) #28
  br label %43
43:
  %44 = getelementptr inbounds nuw i8, ptr %28, i32 4
  br label %45
45:
  %46 = phi ptr [ %5, %4 ], [ null, %6 ], [ %44, %43 ], [ null, %12 ]
  ret ptr %46
}
define weak i32 @posix_memalign(ptr %0, i32 %1, i32 %2) #3 {
  %4 = icmp ugt i32 %1, 3
  %5 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12
8:
  %9 = tail call ptr @__rvcc_aligned_alloc(i32 %1, i32 %2) #28
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11
11:
  store ptr %9, ptr %0, align 4
  br label %12
12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ 12, %8 ]
  ret i32 %13
}
define internal fastcc void @flush(ptr captures(none) %0) unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %4 = load ptr, ptr %3, align 4
  %5 = icmp eq ptr %2, %4
  br i1 %5, label %27, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 12
  br label %8
8:
  %9 = phi ptr [ %4, %6 ], [ %25, %23 ]
  %10 = phi ptr [ %2, %6 ], [ %24, %23 ]
  %11 = load i32, ptr %7, align 4
  %12 = ptrtoint ptr %10 to i32
  %13 = ptrtoint ptr %9 to i32
  %14 = sub i32 %13, %12
  %15 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %12, i32 %14, i32 0, i32 0, i32 0, i32 64, i32 %11) #27
  %16 = icmp eq i32 %15, -4
  br i1 %16, label %23, label %17
17:
  %18 = icmp slt i32 %15, 1
  br i1 %18, label %19, label %21
19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 18
  store i8 1, ptr %20, align 2
  br label %27
21:
  %22 = getelementptr inbounds nuw i8, ptr %10, i32 %15
  br label %23
23:
  %24 = phi ptr [ %22, %21 ], [ %10, %8 ]
  %25 = load ptr, ptr %3, align 4
  %26 = icmp eq ptr %24, %25
  br i1 %26, label %27, label %8
27:
  %28 = load ptr, ptr %0, align 4
  store ptr %28, ptr %3, align 4
  ret void
}
define void @__rvcc_put(ptr %0, ptr %1, i32 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %7 = load ptr, ptr %5, align 4
  %8 = load ptr, ptr %6, align 4
  %9 = ptrtoint ptr %7 to i32
  %10 = ptrtoint ptr %8 to i32
  %11 = sub i32 %9, %10
  %12 = tail call i32 @llvm.umin.i32(i32 %2, i32 %11)
  %13 = tail call ptr @__rvcc_memcpy(ptr %8, ptr %1, i32 %12) #28
  %14 = load ptr, ptr %6, align 4
  %15 = getelementptr inbounds nuw i8, ptr %14, i32 %12
  store ptr %15, ptr %6, align 4
  %16 = icmp ugt i32 %2, %11
  br i1 %16, label %17, label %36
17:
  %18 = phi i32 [ %31, %23 ], [ %12, %3 ]
  %19 = phi ptr [ %24, %23 ], [ %1, %3 ]
  %20 = phi i32 [ %25, %23 ], [ %2, %3 ]
  %21 = load i32, ptr %4, align 4
  %22 = icmp slt i32 %21, 1
  br i1 %22, label %36, label %23
23:
  tail call fastcc void @drain(ptr nonnull %0) #28
  %24 = getelementptr inbounds nuw i8, ptr %19, i32 %18
  %25 = sub i32 %20, %18
  %26 = load ptr, ptr %5, align 4
  %27 = load ptr, ptr %6, align 4
  %28 = ptrtoint ptr %26 to i32
  %29 = ptrtoint ptr %27 to i32
  %30 = sub i32 %28, %29
  %31 = tail call i32 @llvm.umin.i32(i32 %25, i32 %30)
  %32 = tail call ptr @__rvcc_memcpy(ptr %27, ptr %24, i32 %31) #28
  %33 = load ptr, ptr %6, align 4
  %34 = getelementptr inbounds nuw i8, ptr %33, i32 %31
  store ptr %34, ptr %6, align 4
  %35 = icmp ugt i32 %25, %30
  br i1 %35, label %17, label %36
36:
  ret void
}
define internal fastcc void @drain(ptr %0) unnamed_addr #0 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %2 = icmp eq ptr %0, @__rvcc_error
  br i1 %2, label %3, label %4
3:
  tail call fastcc void @flush(ptr nonnull @__rvcc_error) #28
  br label %30
4:
  %5 = load ptr, ptr %0, align 4
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %30
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store ptr @output_buffer, ptr %8, align 4
  store ptr @output_buffer, ptr %0, align 4
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store ptr getelementptr inbounds nuw (i8, ptr @output_buffer, i32 65536), ptr %9, align 4
  %10 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 21505, i32 ptrtoint (ptr @output_buffer to i32), i32 0, i32 0, i32 0, i32 29, i32 1) #27
  %11 = icmp eq i32 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %13 = load i8, ptr %12, align 4, !range !50, !noundef !51
  %14 = zext i1 %11 to i8
  %15 = or i8 %13, %14
  store i8 %15, ptr %12, align 4
  %16 = ptrtoint ptr %0 to i32
  %17 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 65539, i32 %16) #27
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %30, label %19
19:
  %20 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 0, i32 0, i32 0, i32 0, i32 0, i32 132, i32 ptrtoint (ptr @flush_on_crash.stack to i32)) #27
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %30
22:
  %23 = phi i32 [ %28, %22 ], [ 0, %19 ]
  %24 = getelementptr inbounds nuw i8, ptr @flush_on_crash.signals, i32 %23
  %25 = load i8, ptr %24, align 1
  %26 = zext i8 %25 to i32
  %27 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 ptrtoint (ptr @flush_on_crash.action to i32), i32 0, i32 8, i32 0, i32 0, i32 134, i32 %26) #27
  %28 = add nuw nsw i32 %23, 1
  %29 = icmp eq i32 %28, 4
  br i1 %29, label %30, label %22
30:
  ret void
}
define i32 @__rvcc_finish(ptr %0, i32 %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %4 = load i8, ptr %3, align 4, !range !50, !noundef !51
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %7, !prof !48
6:
  tail call fastcc void @drain(ptr nonnull %0) #28
  br label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %9 = load i8, ptr %8, align 2, !range !50, !noundef !51
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %10, i32 -1, i32 %1
  ret i32 %11
}
define range(i32 -1, 256) i32 @__rvcc_fputc(i32 %0, ptr %1) #0 {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  call void @__rvcc_put(ptr %1, ptr nonnull %3, i32 1) #28
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %6 = load i8, ptr %5, align 4, !range !50, !noundef !51
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !48
8:
  call fastcc void @drain(ptr nonnull %1) #28
  br label %9
9:
  %10 = and i32 %0, 255
  %11 = getelementptr inbounds nuw i8, ptr %1, i32 18
  %12 = load i8, ptr %11, align 2, !range !50, !noundef !51
  %13 = trunc nuw i8 %12 to i1
  %14 = select i1 %13, i32 -1, i32 %10
  ret i32 %14
}
define range(i32 -1, 256) i32 @__rvcc_putchar(i32 %0) #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 4), align 4
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 8), align 4
  %4 = icmp eq ptr %2, %3
  %5 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 16), align 4, !range !50
  %6 = trunc nuw i8 %5 to i1
  %7 = select i1 %4, i1 true, i1 %6, !prof !48
  br i1 %7, label %8, label %10, !prof !48
8:
  %9 = tail call i32 @__rvcc_fputc(i32 %0, ptr nonnull @__rvcc_output) #28
  br label %14
10:
  %11 = trunc i32 %0 to i8
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 1
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 4), align 4
  store i8 %11, ptr %2, align 1
  %13 = and i32 %0, 255
  br label %14
14:
  %15 = phi i32 [ %9, %8 ], [ %13, %10 ]
  ret i32 %15
}
define void @__rvcc_print_int(i32 %0) #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 8), align 4
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 4), align 4
  %4 = ptrtoint ptr %2 to i32
  %5 = ptrtoint ptr %3 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, 12
  br i1 %7, label %8, label %10, !prof !48
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #28
  %9 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 4), align 4
  br label %10
10:
  %11 = phi ptr [ %9, %8 ], [ %3, %1 ]
  %12 = icmp slt i32 %0, 0
  br i1 %12, label %13, label %16
13:
  %14 = getelementptr inbounds nuw i8, ptr %11, i32 1
  store i8 45, ptr %11, align 1
  %15 = sub i32 0, %0
  br label %16
16:
  %17 = phi i32 [ %15, %13 ], [ %0, %10 ]
  %18 = phi ptr [ %14, %13 ], [ %11, %10 ]
  %19 = icmp ult i32 %17, 10
  br i1 %19, label %28, label %20
20:
  %21 = phi ptr [ %23, %20 ], [ %18, %16 ]
  %22 = phi i32 [ %25, %20 ], [ 10, %16 ]
  %23 = getelementptr inbounds nuw i8, ptr %21, i32 1
  %24 = icmp eq i32 %22, 1000000000
  %25 = mul i32 %22, 10
  %26 = icmp ugt i32 %25, %17
  %27 = or i1 %24, %26
  br i1 %27, label %28, label %20
28:
  %29 = phi ptr [ %18, %16 ], [ %23, %20 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i32 1
  store ptr %30, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 4), align 4
  br label %31
31:
  %32 = phi i32 [ %17, %28 ], [ %37, %31 ]
  %33 = phi ptr [ %29, %28 ], [ %42, %31 ]
  %34 = zext i32 %32 to i64
  %35 = mul nuw nsw i64 %34, 3435973837
  %36 = lshr i64 %35, 35
  %37 = trunc nuw nsw i64 %36 to i32
  %38 = add nuw i32 %32, 48
  %39 = mul i32 %37, 246
  %40 = add i32 %38, %39
  %41 = trunc i32 %40 to i8
  %42 = getelementptr inbounds i8, ptr %33, i32 -1
  store i8 %41, ptr %33, align 1
  %43 = icmp eq i64 %36, 0
  br i1 %43, label %44, label %31
44:
  %45 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 16), align 4, !range !50, !noundef !51
  %46 = trunc nuw i8 %45 to i1
  br i1 %46, label %47, label %48, !prof !48
47:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  br label %48
48:
  ret void
}
define zeroext i1 @__rvcc_emulator_prints(i32 %0, i64 %1) #3 {
  %3 = load i32, ptr @__rvcc_emulator_prints.offers_left, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %14, label %5
5:
  %6 = trunc i64 %1 to i32
  %7 = lshr i64 %1, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %8, i32 0, i32 0, i32 0, i32 0, i32 %0, i32 %6) #27
  %10 = icmp eq i32 %9, 0
  %11 = load i32, ptr @__rvcc_emulator_prints.offers_left, align 4
  %12 = add nsw i32 %11, -1
  %13 = select i1 %10, i32 %12, i32 0
  store i32 %13, ptr @__rvcc_emulator_prints.offers_left, align 4
  br label %14
14:
  %15 = phi i1 [ %10, %5 ], [ false, %2 ]
  ret i1 %15
}
define weak i32 @fputs(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_strlen(ptr %0) #28
  tail call void @__rvcc_put(ptr %1, ptr %0, i32 %3) #28
  %4 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %5 = load i8, ptr %4, align 4, !range !50, !noundef !51
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %8, !prof !48
7:
  tail call fastcc void @drain(ptr nonnull %1) #28
  br label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i32 18
  %10 = load i8, ptr %9, align 2, !range !50, !noundef !51
  %11 = trunc nuw i8 %10 to i1
  %12 = select i1 %11, i32 -1, i32 1
  ret i32 %12
}
define weak i32 @puts(ptr %0) #3 {
  %2 = tail call i32 @__rvcc_strlen(ptr %0) #28
  tail call void @__rvcc_put(ptr nonnull @__rvcc_output, ptr %0, i32 %2) #28
  %3 = tail call i32 @__rvcc_putchar(i32 10) #28
  %4 = icmp eq i32 %3, -1
  %5 = add i32 %2, 1
  %6 = select i1 %4, i32 -1, i32 %5
  ret i32 %6
}
define weak i32 @fwrite(ptr %0, i32 %1, i32 %2, ptr %3) #3 {
  %5 = mul i32 %2, %1
  tail call void @__rvcc_put(ptr %3, ptr %0, i32 %5) #28
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %7 = load i8, ptr %6, align 4, !range !50, !noundef !51
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %10, !prof !48
9:
  tail call fastcc void @drain(ptr nonnull %3) #28
  br label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %3, i32 18
  %12 = load i8, ptr %11, align 2, !range !50, !noundef !51
  %13 = trunc nuw i8 %12 to i1
  %14 = icmp eq i32 %1, 0
  %15 = or i1 %14, %13
  %16 = select i1 %15, i32 0, i32 %2
  ret i32 %16
}
define weak i32 @fflush(ptr %0) #3 {
  %2 = icmp ne ptr %0, null
  %3 = icmp ne ptr %0, @__rvcc_output
  %4 = and i1 %2, %3
  br i1 %4, label %13, label %5
5:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %6 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 16), align 4, !range !50, !noundef !51
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !48
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #28
  br label %9
9:
  %10 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 18), align 2, !range !50, !noundef !51
  %11 = zext nneg i8 %10 to i32
  %12 = sub nsw i32 0, %11
  br label %13
13:
  %14 = phi i32 [ %12, %9 ], [ 0, %1 ]
  ret i32 %14
}
define weak i32 @setvbuf(ptr %0, ptr %1, i32 %2, i32 %3) #3 {
  %5 = icmp eq ptr %0, @__rvcc_output
  br i1 %5, label %6, label %9
6:
  %7 = icmp ne i32 %2, 0
  %8 = zext i1 %7 to i8
  store i8 %8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 16), align 4
  br label %9
9:
  ret i32 0
}
define weak void @setbuf(ptr %0, ptr %1) #3 {
  %3 = icmp eq ptr %0, @__rvcc_output
  br i1 %3, label %4, label %7
4:
  %5 = icmp eq ptr %1, null
  %6 = zext i1 %5 to i8
  store i8 %6, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i32 16), align 4
  br label %7
7:
  ret void
}
define range(i32 -1, 256) i32 @__rvcc_refill(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %34
5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %7 = load i8, ptr %6, align 1, !range !50, !noundef !51
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %34, label %9
9:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %10 = load ptr, ptr %0, align 4
  %11 = getelementptr inbounds nuw i8, ptr %10, i32 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store ptr %11, ptr %12, align 4
  br label %13
13:
  %14 = load ptr, ptr %12, align 4
  %15 = ptrtoint ptr %14 to i32
  %16 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %15, i32 65536, i32 0, i32 0, i32 0, i32 63, i32 0) #27
  %17 = icmp eq i32 %16, -4
  br i1 %17, label %13, label %18
18:
  %19 = load ptr, ptr %12, align 4
  %20 = icmp sgt i32 %16, 0
  %21 = tail call i32 @llvm.smax.i32(i32 %16, i32 0)
  %22 = getelementptr inbounds nuw i8, ptr %19, i32 %21
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store ptr %22, ptr %23, align 4
  %24 = icmp eq i32 %16, 0
  %25 = zext i1 %24 to i8
  store i8 %25, ptr %6, align 1
  %26 = lshr i32 %16, 31
  %27 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %28 = load i8, ptr %27, align 2, !range !50, !noundef !51
  %29 = trunc nuw nsw i32 %26 to i8
  %30 = or i8 %28, %29
  store i8 %30, ptr %27, align 2
  br i1 %20, label %31, label %34
31:
  %32 = load i8, ptr %19, align 1
  %33 = zext i8 %32 to i32
  br label %34
34:
  %35 = phi i32 [ -1, %1 ], [ -1, %5 ], [ %33, %31 ], [ -1, %18 ]
  ret i32 %35
}
define range(i32 -1, 256) i32 @__rvcc_fgetc(ptr captures(none) %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load ptr, ptr %2, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %5 = load ptr, ptr %4, align 4
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %10, label %7, !prof !48
7:
  %8 = load i8, ptr %3, align 1
  %9 = zext i8 %8 to i32
  br label %13
10:
  %11 = tail call i32 @__rvcc_refill(ptr nonnull %0) #28
  %12 = load ptr, ptr %2, align 4
  br label %13
13:
  %14 = phi ptr [ %3, %7 ], [ %12, %10 ]
  %15 = phi i32 [ %9, %7 ], [ %11, %10 ]
  %16 = icmp ne i32 %15, -1
  %17 = zext i1 %16 to i32
  %18 = getelementptr inbounds nuw i8, ptr %14, i32 %17
  store ptr %18, ptr %2, align 4
  ret i32 %15
}
define range(i32 -1, 256) i32 @__rvcc_getchar() #3 {
  %1 = tail call i32 @__rvcc_fgetc(ptr nonnull @__rvcc_input) #28
  ret i32 %1
}
define i32 @__rvcc_read_int() #3 {
  %1 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 8), align 4
  %3 = icmp eq ptr %1, %2
  br i1 %3, label %7, label %4, !prof !48
4:
  %5 = load i8, ptr %1, align 1
  %6 = zext i8 %5 to i32
  br label %10
7:
  %8 = tail call i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %9 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  br label %10
10:
  %11 = phi ptr [ %1, %4 ], [ %9, %7 ]
  %12 = phi i32 [ %6, %4 ], [ %8, %7 ]
  br label %13
13:
  %14 = phi ptr [ %11, %10 ], [ %24, %23 ]
  %15 = phi i32 [ %12, %10 ], [ %25, %23 ]
  switch i32 %15, label %39 [
    i32 32, label %16
    i32 13, label %16
    i32 12, label %16
    i32 11, label %16
    i32 10, label %16
    i32 9, label %16
    i32 45, label %29
    i32 43, label %29
  ]
16:
  %17 = getelementptr inbounds nuw i8, ptr %14, i32 1
  %18 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 8), align 4
  %19 = icmp eq ptr %17, %18
  br i1 %19, label %26, label %20, !prof !48
20:
  %21 = load i8, ptr %17, align 1
  %22 = zext i8 %21 to i32
  br label %23
23:
  %24 = phi ptr [ %28, %26 ], [ %17, %20 ]
  %25 = phi i32 [ %27, %26 ], [ %22, %20 ]
  br label %13
26:
  store ptr %17, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %27 = tail call i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %28 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  br label %23
29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i32 1
  %31 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 8), align 4
  %32 = icmp eq ptr %30, %31
  br i1 %32, label %36, label %33, !prof !48
33:
  %34 = load i8, ptr %30, align 1
  %35 = zext i8 %34 to i32
  br label %39
36:
  store ptr %30, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %37 = tail call i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %38 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  br label %39
39:
  %40 = phi ptr [ %30, %33 ], [ %38, %36 ], [ %14, %13 ]
  %41 = phi i32 [ %35, %33 ], [ %37, %36 ], [ %15, %13 ]
  %42 = add nsw i32 %41, -48
  %43 = icmp ult i32 %42, 10
  br i1 %43, label %44, label %68
44:
  %45 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 8), align 4
  br label %46
46:
  %47 = phi ptr [ %63, %62 ], [ %45, %44 ]
  %48 = phi i32 [ %66, %62 ], [ %42, %44 ]
  %49 = phi i32 [ %52, %62 ], [ 0, %44 ]
  %50 = phi ptr [ %64, %62 ], [ %40, %44 ]
  %51 = mul i32 %49, 10
  %52 = add i32 %51, %48
  %53 = getelementptr inbounds nuw i8, ptr %50, i32 1
  %54 = icmp eq ptr %53, %47
  br i1 %54, label %58, label %55, !prof !48
55:
  %56 = load i8, ptr %53, align 1
  %57 = zext i8 %56 to i32
  br label %62
58:
  store ptr %53, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %59 = tail call i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %60 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %61 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 8), align 4
  br label %62
62:
  %63 = phi ptr [ %61, %58 ], [ %47, %55 ]
  %64 = phi ptr [ %60, %58 ], [ %53, %55 ]
  %65 = phi i32 [ %59, %58 ], [ %57, %55 ]
  %66 = add nsw i32 %65, -48
  %67 = icmp ult i32 %66, 10
  br i1 %67, label %46, label %68
68:
  %69 = phi ptr [ %40, %39 ], [ %64, %62 ]
  %70 = phi i32 [ 0, %39 ], [ %52, %62 ]
  %71 = icmp eq i32 %15, 45
  store ptr %69, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i32 4), align 4
  %72 = sub i32 0, %70
  %73 = select i1 %71, i32 %72, i32 %70
  ret i32 %73
}
define weak i32 @ungetc(i32 %0, ptr %1) #3 {
  %3 = icmp eq i32 %0, -1
  br i1 %3, label %14, label %4
4:
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %6 = load ptr, ptr %5, align 4
  %7 = load ptr, ptr %1, align 4
  %8 = icmp eq ptr %6, %7
  br i1 %8, label %14, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 17
  store i8 0, ptr %10, align 1
  %11 = trunc i32 %0 to i8
  %12 = getelementptr inbounds i8, ptr %6, i32 -1
  store ptr %12, ptr %5, align 4
  store i8 %11, ptr %12, align 1
  %13 = and i32 %0, 255
  br label %14
14:
  %15 = phi i32 [ %13, %9 ], [ -1, %4 ], [ -1, %2 ]
  ret i32 %15
}
define weak ptr @fgets(ptr %0, i32 %1, ptr %2) #3 {
  %4 = icmp slt i32 %1, 1
  br i1 %4, label %31, label %5
5:
  %6 = icmp eq i32 %1, 1
  br i1 %6, label %22, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %2, i32 4
  %9 = load ptr, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %11 = load ptr, ptr %10, align 4
  %12 = icmp eq ptr %9, %11
  br i1 %12, label %13, label %16, !prof !48
13:
  %14 = tail call i32 @__rvcc_refill(ptr nonnull %2) #28
  %15 = icmp eq i32 %14, -1
  br i1 %15, label %31, label %16
16:
  br label %17
17:
  %18 = phi i32 [ %25, %24 ], [ %1, %16 ]
  %19 = phi ptr [ %27, %24 ], [ %0, %16 ]
  %20 = tail call i32 @__rvcc_fgetc(ptr %2) #28
  %21 = icmp eq i32 %20, -1
  br i1 %21, label %22, label %24
22:
  %23 = phi ptr [ %0, %5 ], [ %27, %24 ], [ %19, %17 ]
  store i8 0, ptr %23, align 1
  br label %31
24:
  %25 = add nsw i32 %18, -1
  %26 = trunc nuw i32 %20 to i8
  %27 = getelementptr inbounds nuw i8, ptr %19, i32 1
  store i8 %26, ptr %19, align 1
  %28 = icmp sgt i32 %18, 2
  %29 = icmp ne i32 %20, 10
  %30 = and i1 %28, %29
  br i1 %30, label %17, label %22
31:
  %32 = phi ptr [ %0, %22 ], [ null, %13 ], [ null, %3 ]
  ret ptr %32
}
define weak i32 @fread(ptr %0, i32 %1, i32 %2, ptr %3) #3 {
  %5 = mul i32 %2, %1
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %36, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %10 = load ptr, ptr %8, align 4
  br label %11
11:
  %12 = phi ptr [ %10, %7 ], [ %33, %22 ]
  %13 = phi i32 [ 0, %7 ], [ %34, %22 ]
  %14 = load ptr, ptr %9, align 4
  %15 = icmp eq ptr %12, %14
  br i1 %15, label %16, label %22, !prof !48
16:
  %17 = tail call i32 @__rvcc_refill(ptr nonnull %3) #28
  %18 = icmp eq i32 %17, -1
  br i1 %18, label %36, label %19
19:
  %20 = load ptr, ptr %9, align 4
  %21 = load ptr, ptr %8, align 4
  br label %22
22:
  %23 = phi ptr [ %21, %19 ], [ %12, %11 ]
  %24 = phi ptr [ %20, %19 ], [ %14, %11 ]
  %25 = sub i32 %5, %13
  %26 = ptrtoint ptr %24 to i32
  %27 = ptrtoint ptr %23 to i32
  %28 = sub i32 %26, %27
  %29 = tail call i32 @llvm.umin.i32(i32 %25, i32 %28)
  %30 = getelementptr inbounds nuw i8, ptr %0, i32 %13
  %31 = tail call ptr @__rvcc_memcpy(ptr %30, ptr %23, i32 %29) #28
  %32 = load ptr, ptr %8, align 4
  %33 = getelementptr inbounds nuw i8, ptr %32, i32 %29
  store ptr %33, ptr %8, align 4
  %34 = add i32 %29, %13
  %35 = icmp ult i32 %34, %5
  br i1 %35, label %11, label %36
36:
  %37 = phi i32 [ 0, %4 ], [ %34, %22 ], [ %13, %16 ]
  %38 = icmp eq i32 %1, 0
  br i1 %38, label %41, label %39
39:
  %40 = udiv i32 %37, %1
  br label %41
41:
  %42 = phi i32 [ %40, %39 ], [ 0, %36 ]
  ret i32 %42
}
define weak i32 @feof(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %3 = load i8, ptr %2, align 1, !range !50, !noundef !51
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}
define weak i32 @ferror(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %3 = load i8, ptr %2, align 2, !range !50, !noundef !51
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}
define weak void @clearerr(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 18
  store i8 0, ptr %2, align 2
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %3, align 1
  ret void
}
define weak i32 @read(i32 %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i32 @transfer(i32 63, i32 %0, ptr %1, i32 %2) #28
  ret i32 %4
}
define internal fastcc range(i32 -1, -2147483648) i32 @transfer(i32 range(i32 63, 65) %0, i32 %1, ptr %2, i32 %3) unnamed_addr #0 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %5 = ptrtoint ptr %2 to i32
  %6 = tail call i32 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i32 %5, i32 %3, i32 0, i32 0, i32 0, i32 %0, i32 %1) #27
  %7 = tail call i32 @llvm.smax.i32(i32 %6, i32 -1)
  ret i32 %7
}
define weak i32 @write(i32 %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i32 @transfer(i32 64, i32 %0, ptr %1, i32 %2) #28
  ret i32 %4
}
define range(i32 -1, -2147483647) i32 @__rvcc_parse_count(ptr captures(none) %0) #16 {
  %2 = load ptr, ptr %0, align 4
  %3 = load i8, ptr %2, align 1
  %4 = zext i8 %3 to i32
  %5 = add nsw i32 %4, -48
  %6 = icmp ult i32 %5, 10
  br i1 %6, label %7, label %25
7:
  %8 = phi i32 [ %19, %7 ], [ %5, %1 ]
  %9 = phi i64 [ %15, %7 ], [ 0, %1 ]
  %10 = phi ptr [ %16, %7 ], [ %2, %1 ]
  %11 = mul nuw nsw i64 %9, 10
  %12 = zext nneg i32 %8 to i64
  %13 = add nuw nsw i64 %11, %12
  %14 = freeze i64 %13
  %15 = tail call i64 @llvm.umin.i64(i64 %14, i64 2147483648)
  %16 = getelementptr inbounds nuw i8, ptr %10, i32 1
  store ptr %16, ptr %0, align 4
  %17 = load i8, ptr %16, align 1
  %18 = zext i8 %17 to i32
  %19 = add nsw i32 %18, -48
  %20 = icmp ult i32 %19, 10
  br i1 %20, label %7, label %21
21:
  %22 = icmp ugt i64 %14, 2147483647
  %23 = trunc nuw i64 %15 to i32
  %24 = select i1 %22, i32 -1, i32 %23
  br label %25
25:
  %26 = phi i32 [ 0, %1 ], [ %24, %21 ]
  ret i32 %26
}
define range(i32 0, -2147483648) i32 @__rvcc_parse_position(ptr captures(none) %0) #17 {
  %2 = alloca ptr, align 4
  %3 = load ptr, ptr %0, align 4
  %4 = load i8, ptr %3, align 1
  %5 = add i8 %4, -48
  %6 = icmp ult i8 %5, 10
  br i1 %6, label %7, label %18
7:
  store ptr %3, ptr %2, align 4
  %8 = call i32 @__rvcc_parse_count(ptr nonnull %2) #28
  %9 = load ptr, ptr %2, align 4
  %10 = load i8, ptr %9, align 1
  %11 = icmp ne i8 %10, 36
  %12 = icmp slt i32 %8, 1
  %13 = select i1 %11, i1 true, i1 %12
  br i1 %13, label %16, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i32 1
  store ptr %15, ptr %0, align 4
  br label %16
16:
  %17 = phi i32 [ %8, %14 ], [ 0, %7 ]
  br label %18
18:
  %19 = phi i32 [ %17, %16 ], [ 0, %1 ]
  ret i32 %19
}
define range(i32 1, 17) i32 @__rvcc_parse_size(ptr captures(none) %0) #18 {
  %2 = load ptr, ptr %0, align 4
  %3 = load i8, ptr %2, align 1
  %4 = and i8 %3, -5
  %5 = icmp eq i8 %4, 104
  br i1 %5, label %6, label %10
6:
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 1
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, %3
  br label %10
10:
  %11 = phi i1 [ false, %1 ], [ %9, %6 ]
  switch i8 %3, label %21 [
    i8 104, label %12
    i8 108, label %14
    i8 106, label %17
    i8 116, label %16
    i8 122, label %16
    i8 90, label %16
    i8 76, label %17
    i8 113, label %17
  ]
12:
  %13 = select i1 %11, i32 1, i32 2
  br label %17
14:
  %15 = select i1 %11, i32 16, i32 8
  br label %17
16:
  br label %17
17:
  %18 = phi i32 [ %13, %12 ], [ %15, %14 ], [ 16, %10 ], [ 4, %16 ], [ 16, %10 ], [ 16, %10 ]
  %19 = select i1 %11, i32 2, i32 1
  %20 = getelementptr inbounds nuw i8, ptr %2, i32 %19
  store ptr %20, ptr %0, align 4
  br label %21
21:
  %22 = phi i32 [ %18, %17 ], [ 4, %10 ]
  ret i32 %22
}
define void @__rvcc_store_integer(ptr writeonly captures(none) initializes((0, 1)) %0, i32 %1, i64 %2) #19 {
  switch i32 %1, label %10 [
    i32 8, label %4
    i32 4, label %4
    i32 1, label %6
    i32 2, label %8
  ]
4:
  %5 = trunc i64 %2 to i32
  store i32 %5, ptr %0, align 4
  br label %11
6:
  %7 = trunc i64 %2 to i8
  store i8 %7, ptr %0, align 1
  br label %11
8:
  %9 = trunc i64 %2 to i16
  store i16 %9, ptr %0, align 2
  br label %11
10:
  store i64 %2, ptr %0, align 8
  br label %11
11:
  ret void
}
define void @__rvcc_real_to_decimal(ptr captures(none) initializes((0, 8)) %0, ptr readonly captures(none) %1) #20 {
  %3 = alloca %struct.natural, align 4
  store i32 0, ptr %0, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 1, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 20
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %21, label %8
8:
  store i32 0, ptr %3, align 4
  %9 = load i128, ptr %1, align 16
  br label %13
10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %12 = load i32, ptr %11, align 16
  call fastcc void @expand(ptr nonnull %0, ptr %3, i32 0, i32 %12) #28
  br label %21
13:
  %14 = phi i32 [ 96, %8 ], [ %19, %13 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 %9, %15
  %17 = trunc i128 %16 to i64
  %18 = and i64 %17, 4294967295
  call fastcc void @multiply_add(ptr %3, i64 4294967296, i64 %18) #28
  %19 = add nsw i32 %14, -32
  %20 = icmp eq i32 %14, 0
  br i1 %20, label %10, label %13
21:
  ret void
}
define internal fastcc void @multiply_add(ptr nonnull captures(none) %0, i64 %1, i64 range(i64 0, 4294967296) %2) unnamed_addr #21 {
  %4 = load i32, ptr %0, align 4
  %5 = icmp sgt i32 %4, 0
  %6 = icmp ne i64 %2, 0
  %7 = or i1 %5, %6
  br i1 %7, label %8, label %32
8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %10
10:
  %11 = phi i1 [ %5, %8 ], [ %29, %20 ]
  %12 = phi i32 [ 0, %8 ], [ %28, %20 ]
  %13 = phi i64 [ %2, %8 ], [ %23, %20 ]
  br i1 %11, label %14, label %20
14:
  %15 = getelementptr inbounds nuw i32, ptr %9, i32 %12
  %16 = load i32, ptr %15, align 4
  %17 = zext i32 %16 to i64
  %18 = mul i64 %1, %17
  %19 = add i64 %18, %13
  br label %20
20:
  %21 = phi i64 [ %19, %14 ], [ %13, %10 ]
  %22 = freeze i64 %21
  %23 = udiv i64 %22, 1000000000
  %24 = mul i64 %23, 1000000000
  %25 = sub i64 %22, %24
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = getelementptr inbounds nuw i32, ptr %9, i32 %12
  store i32 %26, ptr %27, align 4
  %28 = add nuw nsw i32 %12, 1
  %29 = icmp slt i32 %28, %4
  %30 = icmp ugt i64 %21, 999999999
  %31 = select i1 %29, i1 true, i1 %30
  br i1 %31, label %10, label %32
32:
  %33 = phi i32 [ 0, %3 ], [ %28, %20 ]
  store i32 %33, ptr %0, align 4
  ret void
}
define internal fastcc void @expand(ptr captures(none) %0, ptr nonnull captures(none) %1, i32 %2, i32 %3) unnamed_addr #21 {
  %5 = icmp sgt i32 %3, 0
  br i1 %5, label %9, label %6
6:
  %7 = phi i32 [ %3, %4 ], [ %14, %9 ]
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %16, label %29
9:
  %10 = phi i32 [ %14, %9 ], [ %3, %4 ]
  %11 = tail call i32 @llvm.umin.i32(i32 %10, i32 32)
  %12 = zext nneg i32 %11 to i64
  %13 = shl nuw nsw i64 1, %12
  tail call fastcc void @multiply_add(ptr %1, i64 %13, i64 0) #28
  %14 = sub nsw i32 %10, %11
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %9, label %6
16:
  %17 = phi i32 [ %22, %26 ], [ %2, %6 ]
  %18 = phi i64 [ %27, %26 ], [ 1, %6 ]
  %19 = phi i32 [ %21, %26 ], [ %7, %6 ]
  %20 = mul nuw nsw i64 %18, 5
  %21 = add nsw i32 %19, 1
  %22 = add nsw i32 %17, -1
  %23 = icmp ne i32 %19, -1
  %24 = icmp samesign ult i64 %18, 100000000
  %25 = select i1 %23, i1 %24, i1 false
  br i1 %25, label %26, label %28
26:
  %27 = phi i64 [ %20, %16 ], [ 1, %28 ]
  br label %16
28:
  tail call fastcc void @multiply_add(ptr %1, i64 %20, i64 0) #28
  br i1 %23, label %26, label %29
29:
  %30 = phi i32 [ %2, %6 ], [ %22, %28 ]
  %31 = load i32, ptr %1, align 4
  %32 = mul i32 %31, 9
  %33 = add i32 %32, -9
  %34 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %35 = getelementptr i32, ptr %1, i32 %31
  %36 = load i32, ptr %35, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %43
38:
  %39 = phi i32 [ %33, %29 ], [ %46, %43 ]
  %40 = icmp sgt i32 %31, 0
  br i1 %40, label %41, label %49
41:
  %42 = add nsw i32 %39, 8
  br label %52
43:
  %44 = phi i32 [ %47, %43 ], [ %36, %29 ]
  %45 = phi i32 [ %46, %43 ], [ %33, %29 ]
  %46 = add nsw i32 %45, 1
  %47 = udiv i32 %44, 10
  %48 = icmp ult i32 %44, 10
  br i1 %48, label %38, label %43
49:
  %50 = add nsw i32 %39, %30
  %51 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 %50, ptr %51, align 4
  br label %82
52:
  %53 = phi i32 [ %31, %41 ], [ %66, %65 ]
  %54 = phi i32 [ 0, %41 ], [ %68, %65 ]
  %55 = phi i32 [ %42, %41 ], [ %67, %65 ]
  %56 = icmp eq i32 %55, 8
  br i1 %56, label %65, label %57
57:
  %58 = tail call i32 @llvm.smin.i32(i32 %55, i32 17)
  %59 = add nsw i32 %58, -8
  %60 = getelementptr inbounds nuw i32, ptr %34, i32 %54
  %61 = load i32, ptr %60, align 4
  %62 = sub i32 %55, %59
  br label %70
63:
  %64 = load i32, ptr %1, align 4
  br label %65
65:
  %66 = phi i32 [ %53, %52 ], [ %64, %63 ]
  %67 = phi i32 [ 8, %52 ], [ %79, %63 ]
  %68 = add nuw nsw i32 %54, 1
  %69 = icmp slt i32 %68, %66
  br i1 %69, label %52, label %49
70:
  %71 = phi i32 [ %74, %70 ], [ %61, %57 ]
  %72 = phi i32 [ %79, %70 ], [ %55, %57 ]
  %73 = freeze i32 %71
  %74 = udiv i32 %73, 10
  %75 = mul i32 %74, 10
  %76 = sub i32 %73, %75
  %77 = trunc nuw nsw i32 %76 to i8
  %78 = or disjoint i8 %77, 48
  %79 = add nsw i32 %72, -1
  %80 = getelementptr inbounds i8, ptr %0, i32 %79
  store i8 %78, ptr %80, align 1
  %81 = icmp eq i32 %79, %62
  br i1 %81, label %63, label %70
82:
  %83 = phi i32 [ %39, %49 ], [ %88, %82 ]
  %84 = getelementptr i8, ptr %0, i32 %83
  %85 = getelementptr i8, ptr %84, i32 7
  %86 = load i8, ptr %85, align 1
  %87 = icmp eq i8 %86, 48
  %88 = add nsw i32 %83, -1
  br i1 %87, label %82, label %89
89:
  store i32 %83, ptr %0, align 4
  ret void
}
define void @__rvcc_decimal_to_real(ptr writeonly captures(none) initializes((20, 24)) %0, ptr captures(none) %1) #20 {
  %3 = alloca %struct.natural, align 4
  %4 = load i32, ptr %1, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %12, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = icmp slt i32 %8, -4970
  br i1 %9, label %12, label %10
10:
  %11 = icmp sgt i32 %8, 4970
  br i1 %11, label %12, label %15
12:
  %13 = phi i32 [ 0, %6 ], [ 0, %2 ], [ 2, %10 ]
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store i32 %13, ptr %14, align 4
  br label %78
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store i32 1, ptr %16, align 4
  store i32 0, ptr %3, align 4
  %17 = load i32, ptr %1, align 4
  %18 = icmp sgt i32 %17, 0
  br i1 %18, label %19, label %22
19:
  %20 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i32 4
  br label %37
22:
  %23 = load i32, ptr %7, align 4
  %24 = mul nsw i32 %23, 217706
  %25 = ashr i32 %24, 16
  %26 = add nsw i32 %25, -124
  %27 = getelementptr inbounds nuw i8, ptr %0, i32 16
  store i32 %26, ptr %27, align 16
  %28 = load i32, ptr %7, align 4
  %29 = load i32, ptr %1, align 4
  %30 = sub nsw i32 %28, %29
  %31 = sub nsw i32 124, %25
  call fastcc void @expand(ptr nonnull %1, ptr %3, i32 %30, i32 %31) #28
  %32 = load i32, ptr %7, align 4
  %33 = icmp sgt i32 %32, 0
  %34 = load i32, ptr %1, align 4
  br i1 %33, label %35, label %57
35:
  %36 = getelementptr inbounds nuw i8, ptr %1, i32 8
  br label %62
37:
  %38 = phi i32 [ %17, %19 ], [ %39, %41 ]
  %39 = add nsw i32 %38, -9
  %40 = tail call i32 @llvm.smax.i32(i32 %39, i32 0)
  br label %46
41:
  %42 = load i32, ptr %3, align 4
  %43 = add nsw i32 %42, 1
  store i32 %43, ptr %3, align 4
  %44 = getelementptr inbounds i32, ptr %21, i32 %42
  store i32 %54, ptr %44, align 4
  %45 = icmp samesign ugt i32 %38, 9
  br i1 %45, label %37, label %22
46:
  %47 = phi i32 [ %55, %46 ], [ %40, %37 ]
  %48 = phi i32 [ %54, %46 ], [ 0, %37 ]
  %49 = mul i32 %48, 10
  %50 = getelementptr inbounds nuw i8, ptr %20, i32 %47
  %51 = load i8, ptr %50, align 1
  %52 = zext i8 %51 to i32
  %53 = add i32 %49, -48
  %54 = add i32 %53, %52
  %55 = add nuw nsw i32 %47, 1
  %56 = icmp slt i32 %55, %38
  br i1 %56, label %46, label %41
57:
  %58 = phi i128 [ 0, %22 ], [ %75, %72 ]
  %59 = icmp sgt i32 %34, %32
  %60 = zext i1 %59 to i128
  %61 = or i128 %58, %60
  store i128 %61, ptr %0, align 16
  br label %78
62:
  %63 = phi i32 [ 0, %35 ], [ %76, %72 ]
  %64 = phi i128 [ 0, %35 ], [ %75, %72 ]
  %65 = mul i128 %64, 10
  %66 = icmp slt i32 %63, %34
  br i1 %66, label %67, label %72
67:
  %68 = getelementptr inbounds nuw i8, ptr %36, i32 %63
  %69 = load i8, ptr %68, align 1
  %70 = zext i8 %69 to i32
  %71 = add nsw i32 %70, -48
  br label %72
72:
  %73 = phi i32 [ %71, %67 ], [ 0, %62 ]
  %74 = sext i32 %73 to i128
  %75 = add i128 %65, %74
  %76 = add nuw nsw i32 %63, 1
  %77 = icmp eq i32 %76, %32
  br i1 %77, label %57, label %62
78:
  ret void
}
define void @__rvcc_emit(ptr captures(none) %0, ptr %1, i32 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %5 = load i32, ptr %4, align 4
  %6 = add i32 %5, %2
  store i32 %6, ptr %4, align 4
  %7 = load ptr, ptr %0, align 4
  tail call void @__rvcc_put(ptr %7, ptr %1, i32 %2) #28
  ret void
}
define void @__rvcc_repeat(ptr captures(none) %0, i8 zeroext %1, i32 %2) #3 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10
6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %4, i32 1) #28
  %8 = add nsw i32 %7, -1
  %9 = icmp samesign ugt i32 %7, 1
  br i1 %9, label %6, label %10
10:
  ret void
}
define i32 @__rvcc_open_field(ptr captures(none) %0, i8 zeroext %1, ptr %2, i32 %3) #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  store i8 %1, ptr %7, align 1
  %8 = icmp eq ptr %2, null
  %9 = select i1 %8, i32 0, i32 -2
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %11 = load i32, ptr %10, align 4
  %12 = icmp ne i8 %1, 0
  %13 = sext i1 %12 to i32
  %14 = sub i32 %13, %3
  %15 = add i32 %14, %9
  %16 = add i32 %15, %11
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %18 = load i8, ptr %17, align 4, !range !50, !noundef !51
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %31, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %22 = load i8, ptr %21, align 1, !range !50, !noundef !51
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %31, label %24
24:
  store i8 32, ptr %6, align 1
  %25 = icmp sgt i32 %16, 0
  br i1 %25, label %26, label %30
26:
  %27 = phi i32 [ %28, %26 ], [ %16, %24 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i32 1) #28
  %28 = add nsw i32 %27, -1
  %29 = icmp samesign ugt i32 %27, 1
  br i1 %29, label %26, label %30
30:
  br label %31
31:
  %32 = icmp eq i8 %1, 0
  br i1 %32, label %34, label %33
33:
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %7, i32 1) #28
  br label %34
34:
  br i1 %8, label %36, label %35
35:
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %2, i32 2) #28
  br label %36
36:
  %37 = load i8, ptr %17, align 4, !range !50, !noundef !51
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %50, label %39
39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %41 = load i8, ptr %40, align 1, !range !50, !noundef !51
  %42 = trunc nuw i8 %41 to i1
  br i1 %42, label %43, label %50
43:
  store i8 48, ptr %5, align 1
  %44 = icmp sgt i32 %16, 0
  br i1 %44, label %45, label %49
45:
  %46 = phi i32 [ %47, %45 ], [ %16, %43 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %5, i32 1) #28
  %47 = add nsw i32 %46, -1
  %48 = icmp samesign ugt i32 %46, 1
  br i1 %48, label %45, label %49
49:
  br label %50
50:
  %51 = phi i32 [ %16, %36 ], [ 0, %49 ], [ 0, %39 ]
  ret i32 %51
}
define ptr @__rvcc_format_digits(ptr writeonly captures(ret: address, provenance) %0, i64 %1, i32 %2, i1 zeroext %3) #22 {
  %5 = icmp eq i32 %2, 10
  br i1 %5, label %6, label %37
6:
  %7 = icmp ugt i64 %1, 4294967295
  %8 = trunc nuw i64 %1 to i32
  br i1 %7, label %9, label %22
9:
  %10 = phi ptr [ %18, %9 ], [ %0, %6 ]
  %11 = phi i64 [ %13, %9 ], [ %1, %6 ]
  %12 = freeze i64 %11
  %13 = udiv i64 %12, 10
  %14 = mul i64 %13, 10
  %15 = sub i64 %12, %14
  %16 = trunc nuw nsw i64 %15 to i8
  %17 = or disjoint i8 %16, 48
  %18 = getelementptr inbounds i8, ptr %10, i32 -1
  store i8 %17, ptr %18, align 1
  %19 = icmp ugt i64 %11, 42949672959
  br i1 %19, label %9, label %20
20:
  %21 = trunc i64 %13 to i32
  br label %22
22:
  %23 = phi i32 [ %8, %6 ], [ %21, %20 ]
  %24 = phi ptr [ %0, %6 ], [ %18, %20 ]
  %25 = icmp eq i32 %23, 0
  br i1 %25, label %57, label %26
26:
  %27 = phi ptr [ %35, %26 ], [ %24, %22 ]
  %28 = phi i32 [ %30, %26 ], [ %23, %22 ]
  %29 = freeze i32 %28
  %30 = udiv i32 %29, 10
  %31 = mul i32 %30, 10
  %32 = sub i32 %29, %31
  %33 = trunc nuw nsw i32 %32 to i8
  %34 = or disjoint i8 %33, 48
  %35 = getelementptr inbounds i8, ptr %27, i32 -1
  store i8 %34, ptr %35, align 1
  %36 = icmp ult i32 %28, 10
  br i1 %36, label %57, label %26
37:
  %38 = select i1 %3, ptr @.str.5, ptr @.str.6
  %39 = icmp eq i64 %1, 0
  br i1 %39, label %57, label %40
40:
  %41 = icmp eq i32 %2, 16
  %42 = icmp eq i32 %2, 8
  %43 = select i1 %42, i32 3, i32 1
  %44 = select i1 %41, i32 4, i32 %43
  %45 = add i32 %2, -1
  %46 = zext nneg i32 %44 to i64
  br label %47
47:
  %48 = phi ptr [ %0, %40 ], [ %54, %47 ]
  %49 = phi i64 [ %1, %40 ], [ %55, %47 ]
  %50 = trunc i64 %49 to i32
  %51 = and i32 %45, %50
  %52 = getelementptr inbounds nuw i8, ptr %38, i32 %51
  %53 = load i8, ptr %52, align 1
  %54 = getelementptr inbounds i8, ptr %48, i32 -1
  store i8 %53, ptr %54, align 1
  %55 = lshr i64 %49, %46
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %57, label %47
57:
  %58 = phi ptr [ %35, %26 ], [ %24, %22 ], [ %0, %37 ], [ %54, %47 ]
  ret ptr %58
}
define range(i32 -1, -2147483648) i32 @__rvcc_vfprintf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca [32 x i8], align 1
  %5 = alloca ptr, align 4
  %6 = alloca [12 x i8], align 1
  %7 = alloca %struct.arguments, align 4
  %8 = alloca %struct.directive, align 4
  store ptr %1, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 4
  store ptr %2, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store ptr %2, ptr %10, align 4
  store ptr %0, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i32 4
  store i32 0, ptr %11, align 4
  %12 = icmp eq ptr %1, null
  br i1 %12, label %267, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %8, i32 18
  %15 = getelementptr inbounds nuw i8, ptr %8, i32 17
  %16 = getelementptr inbounds nuw i8, ptr %8, i32 16
  %17 = getelementptr inbounds nuw i8, ptr %8, i32 20
  %18 = getelementptr inbounds nuw i8, ptr %8, i32 19
  %19 = getelementptr inbounds nuw i8, ptr %8, i32 21
  %20 = getelementptr inbounds nuw i8, ptr %8, i32 8
  %21 = getelementptr inbounds nuw i8, ptr %8, i32 12
  %22 = getelementptr inbounds nuw i8, ptr %8, i32 22
  %23 = getelementptr inbounds nuw i8, ptr %4, i32 31
  %24 = getelementptr inbounds nuw i8, ptr %4, i32 32
  %25 = ptrtoint ptr %24 to i32
  %26 = getelementptr inbounds nuw i8, ptr %6, i32 12
  %27 = ptrtoint ptr %26 to i32
  br label %28
28:
  %29 = phi ptr [ %1, %13 ], [ %262, %261 ]
  %30 = load i8, ptr %29, align 1
  %31 = icmp ne i8 %30, 0
  br i1 %31, label %32, label %264
32:
  %33 = phi i8 [ %37, %35 ], [ %30, %28 ]
  %34 = phi ptr [ %36, %35 ], [ %29, %28 ]
  switch i8 %33, label %35 [
    i8 0, label %38
    i8 37, label %38
  ]
35:
  %36 = getelementptr inbounds nuw i8, ptr %34, i32 1
  %37 = load i8, ptr %36, align 1
  br label %32
38:
  %39 = icmp eq ptr %34, %29
  br i1 %39, label %44, label %40
40:
  %41 = ptrtoint ptr %34 to i32
  %42 = ptrtoint ptr %29 to i32
  %43 = sub i32 %41, %42
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull %29, i32 %43) #28
  br label %261
44:
  %45 = getelementptr inbounds nuw i8, ptr %34, i32 1
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, 100
  br i1 %47, label %48, label %65
48:
  %49 = load ptr, ptr %10, align 4
  %50 = getelementptr inbounds nuw i8, ptr %49, i32 4
  store ptr %50, ptr %10, align 4
  %51 = load i32, ptr %49, align 4
  %52 = call i32 @llvm.abs.i32(i32 %51, i1 false)
  %53 = zext i32 %52 to i64
  %54 = call ptr @__rvcc_format_digits(ptr nonnull %26, i64 %53, i32 10, i1 zeroext false) #28
  %55 = icmp slt i32 %51, 1
  br i1 %55, label %56, label %60
56:
  %57 = icmp eq i32 %51, 0
  %58 = select i1 %57, i8 48, i8 45
  %59 = getelementptr inbounds i8, ptr %54, i32 -1
  store i8 %58, ptr %59, align 1
  br label %60
60:
  %61 = phi ptr [ %59, %56 ], [ %54, %48 ]
  %62 = ptrtoint ptr %61 to i32
  %63 = sub i32 %27, %62
  call void @__rvcc_emit(ptr nonnull %8, ptr %61, i32 %63) #28
  %64 = getelementptr inbounds nuw i8, ptr %34, i32 2
  br label %261
65:
  store ptr %45, ptr %5, align 4
  %66 = call i32 @__rvcc_parse_position(ptr nonnull %5) #28
  store i8 0, ptr %14, align 2
  store i8 0, ptr %15, align 1
  store i8 0, ptr %16, align 4
  store i8 0, ptr %17, align 4
  store i8 0, ptr %18, align 1
  store i8 0, ptr %19, align 1
  store i32 0, ptr %20, align 4
  store i32 -1, ptr %21, align 4
  %67 = load ptr, ptr %5, align 4
  %68 = load i8, ptr %67, align 1
  %69 = icmp ugt i8 %68, 96
  br i1 %69, label %119, label %70
70:
  %71 = phi i8 [ %88, %87 ], [ 0, %65 ]
  %72 = phi i8 [ %89, %87 ], [ 0, %65 ]
  %73 = phi i8 [ %90, %87 ], [ 0, %65 ]
  %74 = phi i8 [ %91, %87 ], [ 0, %65 ]
  %75 = phi i8 [ %92, %87 ], [ 0, %65 ]
  %76 = phi i8 [ %93, %87 ], [ 0, %65 ]
  %77 = phi i8 [ %94, %87 ], [ 0, %65 ]
  %78 = phi i8 [ %95, %87 ], [ 0, %65 ]
  %79 = phi ptr [ %96, %87 ], [ %67, %65 ]
  %80 = phi i8 [ %97, %87 ], [ %68, %65 ]
  switch i8 %80, label %98 [
    i8 45, label %87
    i8 48, label %81
    i8 35, label %82
    i8 43, label %83
    i8 32, label %83
    i8 39, label %85
    i8 73, label %86
  ]
81:
  br label %87
82:
  br label %87
83:
  %84 = call i8 @llvm.umax.i8(i8 %78, i8 %80)
  br label %87
85:
  br label %87
86:
  br label %87
87:
  %88 = phi i8 [ %71, %86 ], [ %71, %85 ], [ %71, %83 ], [ %71, %82 ], [ %71, %81 ], [ 1, %70 ]
  %89 = phi i8 [ %72, %86 ], [ %72, %85 ], [ %72, %83 ], [ 1, %82 ], [ %72, %81 ], [ %72, %70 ]
  %90 = phi i8 [ %73, %86 ], [ %73, %85 ], [ %84, %83 ], [ %73, %82 ], [ %73, %81 ], [ %73, %70 ]
  %91 = phi i8 [ %74, %86 ], [ 1, %85 ], [ %74, %83 ], [ %74, %82 ], [ %74, %81 ], [ %74, %70 ]
  %92 = phi i8 [ 1, %86 ], [ %75, %85 ], [ %75, %83 ], [ %75, %82 ], [ %75, %81 ], [ %75, %70 ]
  %93 = phi i8 [ %76, %86 ], [ %76, %85 ], [ %76, %83 ], [ %76, %82 ], [ 1, %81 ], [ %76, %70 ]
  %94 = phi i8 [ %77, %86 ], [ %77, %85 ], [ %77, %83 ], [ %77, %82 ], [ %77, %81 ], [ 1, %70 ]
  %95 = phi i8 [ %78, %86 ], [ %78, %85 ], [ %84, %83 ], [ %78, %82 ], [ %78, %81 ], [ %78, %70 ]
  %96 = getelementptr inbounds nuw i8, ptr %79, i32 1
  %97 = load i8, ptr %96, align 1
  br label %70
98:
  store i8 %75, ptr %17, align 4
  store i8 %74, ptr %18, align 1
  store i8 %73, ptr %19, align 1
  store i8 %72, ptr %14, align 2
  store ptr %79, ptr %5, align 4
  %99 = xor i8 %77, 1
  %100 = and i8 %99, %76
  store i8 %100, ptr %15, align 1
  %101 = call fastcc i64 @parse_amount(ptr nonnull %5, ptr nonnull %7) #28
  %102 = load ptr, ptr %5, align 4
  %103 = load i8, ptr %102, align 1
  %104 = icmp eq i8 %103, 46
  br i1 %104, label %105, label %108
105:
  %106 = getelementptr inbounds nuw i8, ptr %102, i32 1
  store ptr %106, ptr %5, align 4
  %107 = call fastcc i64 @parse_amount(ptr nonnull %5, ptr nonnull %7) #28
  br label %108
108:
  %109 = phi i64 [ %107, %105 ], [ -1, %98 ]
  %110 = lshr i64 %101, 63
  %111 = trunc nuw nsw i64 %110 to i8
  %112 = or i8 %71, %111
  store i8 %112, ptr %16, align 4
  %113 = call i64 @llvm.abs.i64(i64 %101, i1 true)
  %114 = trunc nuw i64 %113 to i32
  store i32 %114, ptr %20, align 4
  %115 = trunc i64 %109 to i32
  store i32 %115, ptr %21, align 4
  %116 = call i64 @llvm.smax.i64(i64 %113, i64 %109)
  %117 = icmp samesign ult i64 %116, 2147483648
  %118 = trunc i8 %72 to i1
  br i1 %117, label %119, label %259
119:
  %120 = phi i32 [ %114, %108 ], [ 0, %65 ]
  %121 = phi i32 [ %115, %108 ], [ -1, %65 ]
  %122 = phi i1 [ %118, %108 ], [ false, %65 ]
  %123 = call i32 @__rvcc_parse_size(ptr nonnull %5) #28
  %124 = load ptr, ptr %5, align 4
  %125 = getelementptr inbounds nuw i8, ptr %124, i32 1
  %126 = load i8, ptr %124, align 1
  store i8 %126, ptr %22, align 2
  %127 = load ptr, ptr %10, align 4
  %128 = zext i8 %126 to i32
  %129 = add i8 %126, -65
  %130 = icmp ult i8 %129, 26
  %131 = add nuw nsw i32 %128, 32
  %132 = select i1 %130, i32 %131, i32 %128
  %133 = freeze i32 %132
  %134 = and i32 %133, 251
  %135 = icmp eq i32 %134, 97
  %136 = and i32 %133, 254
  %137 = icmp eq i32 %136, 102
  %138 = or i1 %135, %137
  br i1 %138, label %139, label %141
139:
  %140 = icmp ne i32 %123, 16
  br label %151
141:
  %142 = and i32 %133, 255
  %143 = icmp eq i32 %123, 16
  %144 = and i32 %133, 239
  %145 = icmp ne i32 %144, 99
  %146 = icmp ne i32 %142, 112
  %147 = and i1 %145, %146
  %148 = and i1 %143, %147
  %149 = icmp ne i32 %142, 110
  %150 = and i1 %149, %148
  br label %151
151:
  %152 = phi i1 [ %140, %139 ], [ %150, %141 ]
  %153 = call fastcc ptr @fetch(ptr nonnull %7, i32 %66, i1 zeroext %152) #28
  switch i8 %126, label %197 [
    i8 112, label %154
    i8 100, label %159
    i8 105, label %159
    i8 117, label %159
    i8 111, label %159
    i8 120, label %159
    i8 88, label %159
    i8 98, label %159
    i8 66, label %159
    i8 97, label %168
    i8 65, label %168
    i8 101, label %168
    i8 69, label %168
    i8 102, label %168
    i8 70, label %168
    i8 103, label %168
    i8 71, label %168
    i8 99, label %176
    i8 67, label %176
    i8 115, label %184
    i8 83, label %184
    i8 110, label %192
    i8 0, label %259
  ]
154:
  %155 = load i32, ptr %153, align 4
  %156 = icmp eq i32 %155, 0
  br i1 %156, label %157, label %158
157:
  call fastcc void @print_text(ptr nonnull %8, ptr nonnull @.str.15, i32 5) #28
  br label %259
158:
  store i8 1, ptr %14, align 2
  br label %159
159:
  %160 = phi i32 [ 8, %158 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ], [ %123, %151 ]
  br i1 %152, label %161, label %163
161:
  %162 = load i64, ptr %153, align 8
  br label %166
163:
  %164 = load i32, ptr %153, align 4
  %165 = zext i32 %164 to i64
  br label %166
166:
  %167 = phi i64 [ %162, %161 ], [ %165, %163 ]
  call fastcc void @print_integer(ptr nonnull %8, i64 %167, i32 %160) #28
  br label %259
168:
  br i1 %152, label %173, label %169
169:
  %170 = load i32, ptr %153, align 4
  %171 = inttoptr i32 %170 to ptr
  %172 = load i128, ptr %171, align 16
  call void @__rvcc_print_real(ptr nonnull %8, i128 %172, i32 113) #28
  br label %259
173:
  %174 = load i64, ptr %153, align 8
  %175 = zext i64 %174 to i128
  call void @__rvcc_print_real(ptr nonnull %8, i128 %175, i32 53) #28
  br label %259
176:
  %177 = icmp samesign ugt i32 %123, 7
  %178 = icmp eq i8 %126, 67
  %179 = or i1 %177, %178
  br i1 %179, label %180, label %183
180:
  %181 = load i32, ptr %153, align 4
  %182 = icmp ugt i32 %181, 127
  br i1 %182, label %259, label %183
183:
  call fastcc void @print_text(ptr nonnull %8, ptr %153, i32 1) #28
  br label %259
184:
  %185 = icmp samesign ugt i32 %123, 7
  %186 = icmp eq i8 %126, 83
  %187 = or i1 %185, %186
  %188 = load i32, ptr %153, align 4
  %189 = inttoptr i32 %188 to ptr
  %190 = call fastcc zeroext i1 @print_string(ptr nonnull %8, ptr %189, i1 zeroext %187) #28
  %191 = select i1 %190, ptr %125, ptr null
  br label %259
192:
  %193 = load i32, ptr %153, align 4
  %194 = inttoptr i32 %193 to ptr
  %195 = load i32, ptr %11, align 4
  %196 = zext i32 %195 to i64
  call void @__rvcc_store_integer(ptr %194, i32 %123, i64 %196) #28
  br label %259
197:
  store ptr %127, ptr %10, align 4
  switch i8 %126, label %199 [
    i8 37, label %198
    i8 109, label %255
  ]
198:
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull @.str.16, i32 1) #28
  br label %259
199:
  store i8 %126, ptr %23, align 1
  %200 = icmp sgt i32 %121, -1
  br i1 %200, label %201, label %211
201:
  %202 = zext nneg i32 %121 to i64
  %203 = call ptr @__rvcc_format_digits(ptr nonnull %23, i64 %202, i32 10, i1 zeroext false) #28
  %204 = icmp eq i32 %121, 0
  br i1 %204, label %205, label %207
205:
  %206 = getelementptr inbounds i8, ptr %203, i32 -1
  store i8 48, ptr %206, align 1
  br label %207
207:
  %208 = phi ptr [ %206, %205 ], [ %203, %201 ]
  %209 = getelementptr inbounds i8, ptr %208, i32 -1
  store i8 46, ptr %209, align 1
  %210 = load i32, ptr %20, align 4
  br label %211
211:
  %212 = phi i32 [ %210, %207 ], [ %120, %199 ]
  %213 = phi ptr [ %209, %207 ], [ %23, %199 ]
  %214 = sext i32 %212 to i64
  %215 = call ptr @__rvcc_format_digits(ptr nonnull %213, i64 %214, i32 10, i1 zeroext false) #28
  %216 = load i8, ptr %17, align 4, !range !50, !noundef !51
  %217 = trunc nuw i8 %216 to i1
  br i1 %217, label %218, label %220
218:
  %219 = getelementptr inbounds i8, ptr %215, i32 -1
  store i8 73, ptr %219, align 1
  br label %220
220:
  %221 = phi ptr [ %219, %218 ], [ %215, %211 ]
  %222 = load i8, ptr %15, align 1, !range !50, !noundef !51
  %223 = trunc nuw i8 %222 to i1
  br i1 %223, label %224, label %226
224:
  %225 = getelementptr inbounds i8, ptr %221, i32 -1
  store i8 48, ptr %225, align 1
  br label %226
226:
  %227 = phi ptr [ %225, %224 ], [ %221, %220 ]
  %228 = load i8, ptr %16, align 4, !range !50, !noundef !51
  %229 = trunc nuw i8 %228 to i1
  br i1 %229, label %230, label %232
230:
  %231 = getelementptr inbounds i8, ptr %227, i32 -1
  store i8 45, ptr %231, align 1
  br label %232
232:
  %233 = phi ptr [ %231, %230 ], [ %227, %226 ]
  %234 = load i8, ptr %19, align 1
  %235 = icmp eq i8 %234, 0
  br i1 %235, label %238, label %236
236:
  %237 = getelementptr inbounds i8, ptr %233, i32 -1
  store i8 %234, ptr %237, align 1
  br label %238
238:
  %239 = phi ptr [ %237, %236 ], [ %233, %232 ]
  %240 = load i8, ptr %18, align 1, !range !50, !noundef !51
  %241 = trunc nuw i8 %240 to i1
  br i1 %241, label %242, label %244
242:
  %243 = getelementptr inbounds i8, ptr %239, i32 -1
  store i8 39, ptr %243, align 1
  br label %244
244:
  %245 = phi ptr [ %243, %242 ], [ %239, %238 ]
  %246 = load i8, ptr %14, align 2, !range !50, !noundef !51
  %247 = trunc nuw i8 %246 to i1
  br i1 %247, label %248, label %250
248:
  %249 = getelementptr inbounds i8, ptr %245, i32 -1
  store i8 35, ptr %249, align 1
  br label %250
250:
  %251 = phi ptr [ %249, %248 ], [ %245, %244 ]
  %252 = getelementptr inbounds i8, ptr %251, i32 -1
  store i8 37, ptr %252, align 1
  %253 = ptrtoint ptr %252 to i32
  %254 = sub i32 %25, %253
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull %252, i32 %254) #28
  br label %259
255:
  store i8 100, ptr %22, align 2
  br i1 %122, label %256, label %257
256:
  call fastcc void @print_integer(ptr nonnull %8, i64 0, i32 4) #28
  br label %259
257:
  %258 = call fastcc zeroext i1 @print_string(ptr nonnull %8, ptr nonnull @.str.18, i1 zeroext false) #28
  br label %259
259:
  %260 = phi ptr [ null, %108 ], [ null, %151 ], [ null, %180 ], [ %191, %184 ], [ %125, %198 ], [ %125, %157 ], [ %125, %250 ], [ %125, %169 ], [ %125, %173 ], [ %125, %192 ], [ %125, %183 ], [ %125, %166 ], [ %125, %256 ], [ %125, %257 ]
  br label %261
261:
  %262 = phi ptr [ %34, %40 ], [ %64, %60 ], [ %260, %259 ]
  %263 = icmp eq ptr %262, null
  br i1 %263, label %264, label %28
264:
  %265 = load i32, ptr %11, align 4
  %266 = call i32 @llvm.smax.i32(i32 %265, i32 -1)
  br label %267
267:
  %268 = phi i32 [ 0, %3 ], [ %266, %264 ]
  %269 = phi i1 [ true, %3 ], [ %31, %264 ]
  %270 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %271 = load i8, ptr %270, align 4, !range !50, !noundef !51
  %272 = trunc nuw i8 %271 to i1
  br i1 %272, label %273, label %274, !prof !48
273:
  call fastcc void @drain(ptr nonnull %0) #28
  br label %274
274:
  %275 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %276 = load i8, ptr %275, align 2, !range !50, !noundef !51
  %277 = trunc nuw i8 %276 to i1
  %278 = or i1 %269, %277
  %279 = select i1 %278, i32 -1, i32 %268
  ret i32 %279
}
define weak i32 @vsprintf(ptr %0, ptr %1, ptr %2) #3 {
  %4 = tail call i32 @__rvcc_vsnprintf(ptr %0, i32 -1, ptr %1, ptr %2) #28
  ret i32 %4
}
define weak i32 @fprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__rvcc_vfprintf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak i32 @sprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__rvcc_vsnprintf(ptr %0, i32 -1, ptr %1, ptr %4) #28
  ret i32 %5
}
define void @__rvcc_print_real(ptr captures(none) %0, i128 %1, i32 %2) #0 {
  %4 = alloca %struct.decimal, align 4
  %5 = alloca %struct.decimal, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %7, i128 %1, i32 %2) #30
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 24
  %9 = load i8, ptr %8, align 8, !range !50, !noundef !51
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %14, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 21
  %13 = load i8, ptr %12, align 1
  br label %14
14:
  %15 = phi i8 [ %13, %11 ], [ 45, %3 ]
  %16 = getelementptr inbounds nuw i8, ptr %7, i32 20
  %17 = load i32, ptr %16, align 4
  %18 = icmp ugt i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 22
  %20 = load i8, ptr %19, align 2
  br i1 %18, label %21, label %37
21:
  %22 = add i8 %20, -65
  %23 = icmp ult i8 %22, 26
  %24 = select i1 %23, ptr @.str.7, ptr @.str.8
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %25, align 1
  %26 = call i32 @__rvcc_open_field(ptr %0, i8 zeroext %15, ptr null, i32 3) #28
  %27 = load i32, ptr %16, align 4
  %28 = icmp eq i32 %27, 2
  %29 = select i1 %23, ptr getelementptr inbounds nuw (i8, ptr @.str.7, i32 3), ptr getelementptr inbounds nuw (i8, ptr @.str.8, i32 3)
  %30 = select i1 %28, ptr %24, ptr %29
  call void @__rvcc_emit(ptr %0, ptr nonnull %30, i32 3) #28
  store i8 32, ptr %6, align 1
  %31 = icmp sgt i32 %26, 0
  br i1 %31, label %32, label %36
32:
  %33 = phi i32 [ %34, %32 ], [ %26, %21 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i32 1) #28
  %34 = add nsw i32 %33, -1
  %35 = icmp samesign ugt i32 %33, 1
  br i1 %35, label %32, label %36
36:
  br label %205
37:
  %38 = zext i8 %20 to i32
  %39 = add i8 %20, -65
  %40 = icmp ult i8 %39, 26
  %41 = add nuw nsw i32 %38, 32
  %42 = select i1 %40, i32 %41, i32 %38
  %43 = icmp eq i32 %42, 97
  %44 = getelementptr inbounds nuw i8, ptr %0, i32 12
  br i1 %43, label %45, label %115
45:
  %46 = add i32 %2, -1
  %47 = lshr i32 %46, 2
  %48 = load i32, ptr %44, align 4
  %49 = getelementptr inbounds nuw i8, ptr %7, i32 16
  %50 = load i32, ptr %49, align 16
  %51 = add i32 %50, %46
  %52 = icmp eq i32 %2, 24
  %53 = icmp eq i32 %2, 53
  %54 = select i1 %53, i32 -1022, i32 -16382
  %55 = select i1 %52, i32 -126, i32 %54
  %56 = call i32 @llvm.smax.i32(i32 %51, i32 %55)
  %57 = load i128, ptr %7, align 16
  %58 = sub nsw i32 %56, %51
  %59 = zext nneg i32 %58 to i128
  %60 = lshr i128 %57, %59
  %61 = icmp ult i32 %48, %47
  br i1 %61, label %62, label %72
62:
  %63 = sub nuw nsw i32 %47, %48
  %64 = shl nuw nsw i32 %63, 2
  %65 = add nsw i32 %64, -2
  %66 = call i128 @__rvcc_shift_sticky(i128 %60, i32 %65) #30
  %67 = add i128 %66, 1
  %68 = lshr i128 %66, 2
  %69 = and i128 %68, 1
  %70 = add i128 %67, %69
  %71 = lshr i128 %70, 2
  br label %72
72:
  %73 = phi i32 [ %48, %62 ], [ %47, %45 ]
  %74 = phi i128 [ %71, %62 ], [ %60, %45 ]
  %75 = icmp ne i32 %73, 0
  %76 = and i128 %74, 15
  %77 = icmp eq i128 %76, 0
  %78 = select i1 %75, i1 %77, i1 false
  br i1 %78, label %81, label %79
79:
  %80 = add nuw nsw i32 %73, 1
  store i32 %80, ptr %5, align 4
  br label %92
81:
  %82 = phi i128 [ %84, %81 ], [ %74, %72 ]
  %83 = phi i32 [ %85, %81 ], [ %73, %72 ]
  %84 = lshr exact i128 %82, 4
  %85 = add nsw i32 %83, -1
  %86 = icmp ne i32 %85, 0
  %87 = and i128 %82, 240
  %88 = icmp eq i128 %87, 0
  %89 = select i1 %86, i1 %88, i1 false
  br i1 %89, label %81, label %90
90:
  store i32 %83, ptr %5, align 4
  %91 = icmp sgt i32 %83, 0
  br i1 %91, label %92, label %109
92:
  %93 = phi i128 [ %74, %79 ], [ %84, %90 ]
  %94 = phi i32 [ %73, %79 ], [ %85, %90 ]
  %95 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %96 = load i8, ptr %19, align 2
  %97 = icmp eq i8 %96, 65
  br label %98
98:
  %99 = phi i32 [ %94, %92 ], [ %106, %98 ]
  %100 = phi i128 [ %93, %92 ], [ %107, %98 ]
  %101 = getelementptr inbounds nuw i8, ptr %95, i32 %99
  store i8 48, ptr %101, align 1
  %102 = getelementptr inbounds nuw i8, ptr %101, i32 1
  %103 = trunc i128 %100 to i64
  %104 = and i64 %103, 15
  %105 = call ptr @__rvcc_format_digits(ptr nonnull %102, i64 %104, i32 16, i1 zeroext %97) #28
  %106 = add nsw i32 %99, -1
  %107 = lshr i128 %100, 4
  %108 = icmp eq i32 %99, 0
  br i1 %108, label %109, label %98
109:
  %110 = phi i32 [ %85, %90 ], [ %94, %98 ]
  %111 = call i32 @llvm.smax.i32(i32 %48, i32 %110)
  %112 = load i32, ptr %16, align 4
  %113 = icmp eq i32 %112, 0
  %114 = select i1 %113, i32 0, i32 %56
  call fastcc void @print_number(ptr nonnull %0, i8 zeroext %15, ptr %5, i32 1, i32 %111, i8 zeroext 112, i32 %114) #28
  br label %205
115:
  call void @__rvcc_real_to_decimal(ptr nonnull %4, ptr nonnull readonly %7) #28
  %116 = load i32, ptr %44, align 4
  %117 = icmp slt i32 %116, 0
  %118 = select i1 %117, i32 6, i32 %116
  %119 = and i32 %42, 255
  %120 = icmp eq i32 %119, 102
  br i1 %120, label %121, label %125
121:
  %122 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %123 = load i32, ptr %122, align 4
  %124 = add nsw i32 %123, %118
  br label %130
125:
  %126 = icmp eq i32 %119, 101
  %127 = zext i1 %126 to i32
  %128 = add nuw nsw i32 %118, %127
  %129 = call i32 @llvm.smax.i32(i32 %128, i32 1)
  br label %130
130:
  %131 = phi i32 [ %124, %121 ], [ %129, %125 ]
  %132 = load i32, ptr %4, align 4
  %133 = icmp slt i32 %131, %132
  br i1 %133, label %134, label %181
134:
  %135 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %136 = icmp sgt i32 %131, 0
  %137 = call i32 @llvm.smax.i32(i32 %131, i32 0)
  %138 = getelementptr inbounds nuw i8, ptr %135, i32 %137
  %139 = load i8, ptr %138, align 1
  %140 = icmp sgt i32 %131, -1
  br i1 %140, label %141, label %179
141:
  %142 = icmp eq i8 %139, 53
  %143 = add nuw nsw i32 %137, 1
  %144 = icmp eq i32 %143, %132
  %145 = select i1 %142, i1 %144, i1 false
  br i1 %145, label %146, label %152
146:
  br i1 %136, label %147, label %179
147:
  %148 = getelementptr i8, ptr %138, i32 -1
  %149 = load i8, ptr %148, align 1
  %150 = and i8 %149, 1
  %151 = icmp ne i8 %150, 0
  br label %155
152:
  %153 = icmp ugt i8 %139, 52
  %154 = icmp eq i32 %131, 0
  br i1 %154, label %168, label %155
155:
  %156 = phi i1 [ %151, %147 ], [ %153, %152 ]
  %157 = select i1 %156, i32 57, i32 48
  br label %158
158:
  %159 = phi i32 [ %137, %155 ], [ %166, %165 ]
  %160 = getelementptr i8, ptr %135, i32 %159
  %161 = getelementptr i8, ptr %160, i32 -1
  %162 = load i8, ptr %161, align 1
  %163 = zext i8 %162 to i32
  %164 = icmp eq i32 %157, %163
  br i1 %164, label %165, label %175
165:
  %166 = add nsw i32 %159, -1
  %167 = icmp eq i32 %166, 0
  br i1 %167, label %168, label %158
168:
  %169 = phi i1 [ %153, %152 ], [ %156, %165 ]
  %170 = phi i32 [ %137, %152 ], [ 0, %165 ]
  br i1 %169, label %171, label %179
171:
  store i8 49, ptr %135, align 4
  %172 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %173 = load i32, ptr %172, align 4
  %174 = add nsw i32 %173, 1
  store i32 %174, ptr %172, align 4
  br label %179
175:
  br i1 %156, label %176, label %179
176:
  %177 = getelementptr i8, ptr %160, i32 -1
  %178 = add i8 %162, 1
  store i8 %178, ptr %177, align 1
  br label %179
179:
  %180 = phi i32 [ 1, %171 ], [ %159, %176 ], [ %159, %175 ], [ %170, %168 ], [ %137, %134 ], [ %137, %146 ]
  store i32 %180, ptr %4, align 4
  br label %181
181:
  %182 = phi i32 [ %132, %130 ], [ %180, %179 ]
  %183 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %184 = load i32, ptr %183, align 4
  br i1 %120, label %200, label %185
185:
  %186 = icmp eq i32 %119, 103
  br i1 %186, label %187, label %200
187:
  %188 = icmp sgt i32 %184, -4
  %189 = icmp sle i32 %184, %131
  %190 = and i1 %188, %189
  %191 = freeze i1 %190
  %192 = select i1 %191, i32 %184, i32 1
  %193 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %194 = load i8, ptr %193, align 2, !range !50, !noundef !51
  %195 = trunc nuw i8 %194 to i1
  %196 = select i1 %195, i32 %131, i32 %182
  %197 = sub nsw i32 %196, %192
  %198 = call i32 @llvm.smax.i32(i32 %197, i32 0)
  %199 = select i1 %191, i8 0, i8 101
  br label %200
200:
  %201 = phi i32 [ %198, %187 ], [ %118, %181 ], [ %118, %185 ]
  %202 = phi i32 [ %192, %187 ], [ %184, %181 ], [ 1, %185 ]
  %203 = phi i8 [ %199, %187 ], [ 0, %181 ], [ 101, %185 ]
  %204 = add nsw i32 %184, -1
  call fastcc void @print_number(ptr %0, i8 zeroext %15, ptr %4, i32 %202, i32 %201, i8 zeroext %203, i32 %204) #28
  br label %205
205:
  ret void
}
declare void @__rvcc_unpack(ptr, i128, i32) #7
define range(i32 -1, 256) i32 @__rvcc_look(ptr readonly captures(none) %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %5 = load i32, ptr %4, align 4
  %6 = icmp ult i32 %3, %5
  br i1 %6, label %7, label %19
7:
  %8 = load ptr, ptr %0, align 4
  %9 = getelementptr inbounds nuw i8, ptr %8, i32 4
  %10 = load ptr, ptr %9, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i32 8
  %12 = load ptr, ptr %11, align 4
  %13 = icmp eq ptr %10, %12
  br i1 %13, label %17, label %14, !prof !48
14:
  %15 = load i8, ptr %10, align 1
  %16 = zext i8 %15 to i32
  br label %19
17:
  %18 = tail call i32 @__rvcc_refill(ptr nonnull %8) #28
  br label %19
19:
  %20 = phi i32 [ -1, %1 ], [ %16, %14 ], [ %18, %17 ]
  ret i32 %20
}
define void @__rvcc_skip_space(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %3
3:
  %4 = load ptr, ptr %0, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %6 = load ptr, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %8 = load ptr, ptr %7, align 4
  %9 = icmp eq ptr %6, %8
  br i1 %9, label %13, label %10, !prof !48
10:
  %11 = load i8, ptr %6, align 1
  %12 = zext i8 %11 to i32
  br label %15
13:
  %14 = tail call i32 @__rvcc_refill(ptr nonnull %4) #28
  br label %15
15:
  %16 = phi i32 [ %12, %10 ], [ %14, %13 ]
  switch i32 %16, label %24 [
    i32 32, label %17
    i32 13, label %17
    i32 12, label %17
    i32 11, label %17
    i32 10, label %17
    i32 9, label %17
  ]
17:
  %18 = load ptr, ptr %0, align 4
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 4
  %20 = load ptr, ptr %19, align 4
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 1
  store ptr %21, ptr %19, align 4
  %22 = load i32, ptr %2, align 4
  %23 = add i32 %22, 1
  store i32 %23, ptr %2, align 4
  br label %3
24:
  ret void
}
define zeroext i1 @__rvcc_accept_word(ptr captures(none) %0, ptr readonly captures(none) %1) #0 {
  %3 = load i8, ptr %1, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %13, label %9
5:
  %6 = getelementptr inbounds nuw i8, ptr %11, i32 1
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %13, label %9
9:
  %10 = phi i8 [ %7, %5 ], [ %3, %2 ]
  %11 = phi ptr [ %6, %5 ], [ %1, %2 ]
  %12 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext %10) #28
  br i1 %12, label %5, label %17
13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 %15, ptr %16, align 4
  br label %17
17:
  %18 = phi i1 [ true, %13 ], [ false, %9 ]
  ret i1 %18
}
define internal fastcc zeroext i1 @accept(ptr captures(none) %0, i8 zeroext range(i8 1, 0) %1) unnamed_addr #0 {
  %3 = tail call i32 @__rvcc_look(ptr %0) #28
  %4 = add nsw i32 %3, -65
  %5 = icmp ult i32 %4, 26
  %6 = add nsw i32 %3, 32
  %7 = select i1 %5, i32 %6, i32 %3
  %8 = zext i8 %1 to i32
  %9 = icmp eq i32 %7, %8
  br i1 %9, label %10, label %18
10:
  %11 = load ptr, ptr %0, align 4
  %12 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %13 = load ptr, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %12, align 4
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %16 = load i32, ptr %15, align 4
  %17 = add i32 %16, 1
  store i32 %17, ptr %15, align 4
  br label %18
18:
  ret i1 %9
}
define i64 @__rvcc_scan_integer(ptr captures(none) %0, i32 %1, i1 zeroext %2) #0 {
  %4 = tail call fastcc zeroext i1 @accept_sign(ptr %0) #28
  %5 = and i32 %1, -17
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %14
7:
  %8 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.9) #28
  br i1 %8, label %9, label %14
9:
  %10 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 120) #28
  %11 = icmp eq i32 %1, 0
  %12 = select i1 %11, i32 8, i32 %1
  %13 = select i1 %10, i32 16, i32 %12
  br label %14
14:
  %15 = phi i32 [ %13, %9 ], [ %1, %7 ], [ %1, %3 ]
  %16 = icmp eq i32 %15, 0
  %17 = select i1 %16, i32 10, i32 %15
  %18 = tail call fastcc i32 @accept_digit(ptr %0, i32 %17) #28
  %19 = icmp sgt i32 %18, -1
  br i1 %19, label %20, label %27
20:
  %21 = zext i32 %17 to i64
  %22 = zext i32 %17 to i128
  br label %23
23:
  %24 = phi i32 [ %18, %20 ], [ %61, %53 ]
  %25 = phi i1 [ false, %20 ], [ %59, %53 ]
  %26 = phi i64 [ 0, %20 ], [ %60, %53 ]
  br label %43
27:
  %28 = phi i1 [ %25, %47 ], [ false, %14 ], [ %59, %53 ]
  %29 = phi i64 [ %50, %47 ], [ 0, %14 ], [ %60, %53 ]
  %30 = select i1 %4, i64 -9223372036854775808, i64 9223372036854775807
  %31 = select i1 %2, i64 %30, i64 -1
  %32 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %33 = load i8, ptr %32, align 1, !range !50, !noundef !51
  %34 = trunc nuw i8 %33 to i1
  %35 = select i1 %4, i64 2147483648, i64 2147483647
  %36 = select i1 %2, i64 %35, i64 4294967295
  %37 = select i1 %34, i64 %36, i64 %31
  %38 = icmp ugt i64 %29, %37
  %39 = select i1 %28, i1 true, i1 %38
  %40 = sub i64 0, %29
  %41 = select i1 %4, i64 %40, i64 %29
  %42 = select i1 %39, i64 %37, i64 %41
  ret i64 %42
43:
  %44 = phi i32 [ %24, %23 ], [ %51, %47 ]
  %45 = phi i64 [ %26, %23 ], [ %50, %47 ]
  %46 = icmp ult i64 %45, 288230376151711744
  br i1 %46, label %47, label %53
47:
  %48 = mul i64 %45, %21
  %49 = zext nneg i32 %44 to i64
  %50 = add i64 %48, %49
  %51 = tail call fastcc i32 @accept_digit(ptr %0, i32 %17) #28
  %52 = icmp sgt i32 %51, -1
  br i1 %52, label %43, label %27
53:
  %54 = zext i64 %45 to i128
  %55 = mul nuw nsw i128 %54, %22
  %56 = zext nneg i32 %44 to i128
  %57 = add nuw nsw i128 %55, %56
  %58 = icmp samesign ugt i128 %57, 18446744073709551615
  %59 = or i1 %25, %58
  %60 = trunc i128 %57 to i64
  %61 = tail call fastcc i32 @accept_digit(ptr %0, i32 %17) #28
  %62 = icmp sgt i32 %61, -1
  br i1 %62, label %23, label %27
}
define internal fastcc zeroext i1 @accept_sign(ptr captures(none) %0) unnamed_addr #0 {
  %2 = tail call i32 @__rvcc_look(ptr %0) #28
  switch i32 %2, label %11 [
    i32 45, label %3
    i32 43, label %3
  ]
3:
  %4 = load ptr, ptr %0, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  %6 = load ptr, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %6, i32 1
  store ptr %7, ptr %5, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %9 = load i32, ptr %8, align 4
  %10 = add i32 %9, 1
  store i32 %10, ptr %8, align 4
  br label %11
11:
  %12 = icmp eq i32 %2, 45
  ret i1 %12
}
define internal fastcc i32 @accept_digit(ptr captures(none) %0, i32 %1) unnamed_addr #0 {
  %3 = tail call i32 @__rvcc_look(ptr %0) #28
  %4 = add nsw i32 %3, -48
  %5 = icmp ult i32 %4, 10
  br i1 %5, label %12, label %6
6:
  %7 = or i32 %3, 32
  %8 = add nsw i32 %7, -97
  %9 = icmp ult i32 %8, 26
  %10 = add nsw i32 %7, -87
  %11 = select i1 %9, i32 %10, i32 %1
  br label %12
12:
  %13 = phi i32 [ %11, %6 ], [ %4, %2 ]
  %14 = icmp ult i32 %13, %1
  br i1 %14, label %15, label %24
15:
  %16 = load ptr, ptr %0, align 4
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 4
  %18 = load ptr, ptr %17, align 4
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 1
  store ptr %19, ptr %17, align 4
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = add i32 %21, 1
  store i32 %22, ptr %20, align 4
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i32 %22, ptr %23, align 4
  br label %24
24:
  %25 = phi i32 [ %13, %15 ], [ -1, %12 ]
  ret i32 %25
}
define i128 @__rvcc_scan_real(ptr captures(none) %0, i32 %1) #0 {
  %3 = alloca %struct.decimal, align 4
  %4 = alloca %struct.real, align 16
  %5 = tail call fastcc zeroext i1 @accept_sign(ptr %0) #28
  %6 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %7 = zext i1 %5 to i8
  store i8 %7, ptr %6, align 8
  %8 = tail call i32 @__rvcc_look(ptr %0) #28
  %9 = add nsw i32 %8, -65
  %10 = icmp ult i32 %9, 26
  %11 = add nsw i32 %8, 32
  %12 = select i1 %10, i32 %11, i32 %8
  switch i32 %12, label %77 [
    i32 105, label %13
    i32 110, label %29
  ]
13:
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 20
  store i32 2, ptr %14, align 4
  %15 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.10) #28
  br i1 %15, label %16, label %18
16:
  %17 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.11) #28
  br label %18
18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %20 = load i8, ptr %19, align 4, !range !50, !noundef !51
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %215
22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %24 = load i32, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %26 = load i32, ptr %25, align 4
  %27 = icmp eq i32 %24, %26
  br i1 %27, label %215, label %28
28:
  store i32 0, ptr %23, align 4
  br label %215
29:
  %30 = getelementptr inbounds nuw i8, ptr %4, i32 20
  store i32 3, ptr %30, align 4
  %31 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.12) #28
  br i1 %31, label %32, label %215
32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %34 = load i8, ptr %33, align 4, !range !50, !noundef !51
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %215, label %36
36:
  %37 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext 40) #28
  br i1 %37, label %38, label %215
38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %40 = load i32, ptr %39, align 4
  %41 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %41, align 1
  %42 = tail call i32 @__rvcc_look(ptr nonnull %0) #28
  %43 = add nsw i32 %42, -48
  %44 = icmp ult i32 %43, 10
  br i1 %44, label %45, label %47
45:
  %46 = tail call i64 @__rvcc_scan_integer(ptr nonnull %0, i32 0, i1 zeroext false) #28
  br label %47
47:
  %48 = phi i64 [ %46, %45 ], [ 0, %38 ]
  %49 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %50
50:
  %51 = phi i64 [ %48, %47 ], [ 0, %61 ]
  %52 = tail call i32 @__rvcc_look(ptr nonnull %0) #28
  %53 = add nsw i32 %52, -48
  %54 = icmp ult i32 %53, 10
  br i1 %54, label %61, label %55
55:
  %56 = or i32 %52, 32
  %57 = add nsw i32 %56, -97
  %58 = icmp ult i32 %57, 26
  %59 = icmp eq i32 %52, 95
  %60 = or i1 %59, %58
  br i1 %60, label %61, label %68
61:
  %62 = load ptr, ptr %0, align 4
  %63 = getelementptr inbounds nuw i8, ptr %62, i32 4
  %64 = load ptr, ptr %63, align 4
  %65 = getelementptr inbounds nuw i8, ptr %64, i32 1
  store ptr %65, ptr %63, align 4
  %66 = load i32, ptr %49, align 4
  %67 = add i32 %66, 1
  store i32 %67, ptr %49, align 4
  br label %50
68:
  store i32 %40, ptr %39, align 4
  %69 = tail call zeroext i1 @__rvcc_accept_word(ptr nonnull %0, ptr nonnull @.str.22) #28
  %70 = zext i64 %51 to i128
  %71 = select i1 %69, i128 %70, i128 0
  %72 = add i32 %1, -1
  %73 = zext nneg i32 %72 to i128
  %74 = shl nsw i128 -1, %73
  %75 = xor i128 %74, -1
  %76 = and i128 %71, %75
  br label %215
77:
  %78 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.9) #28
  br i1 %78, label %79, label %91
79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %81 = load i32, ptr %80, align 4
  %82 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %83 = load i32, ptr %82, align 4
  %84 = sub i32 %81, %83
  %85 = icmp ugt i32 %84, 1
  br i1 %85, label %86, label %91
86:
  %87 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext 120) #28
  br i1 %87, label %88, label %91
88:
  %89 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %90 = load i32, ptr %89, align 4
  br label %91
91:
  %92 = phi i1 [ true, %88 ], [ false, %86 ], [ false, %79 ], [ false, %77 ]
  %93 = phi i32 [ 31, %88 ], [ 11600, %86 ], [ 11600, %79 ], [ 11600, %77 ]
  %94 = phi i32 [ 16, %88 ], [ 10, %86 ], [ 10, %79 ], [ 10, %77 ]
  %95 = phi i32 [ %90, %88 ], [ 0, %86 ], [ 0, %79 ], [ 0, %77 ]
  %96 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %97 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %98 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %99 = add nuw nsw i32 %93, 1
  %100 = getelementptr inbounds nuw i8, ptr %96, i32 %93
  br label %101
101:
  %102 = phi i32 [ 0, %91 ], [ %149, %148 ]
  %103 = phi i32 [ 0, %91 ], [ %150, %148 ]
  %104 = phi i1 [ false, %91 ], [ %111, %148 ]
  %105 = phi i32 [ 0, %91 ], [ %136, %148 ]
  br label %106
106:
  %107 = phi i32 [ 0, %130 ], [ %102, %101 ]
  %108 = phi i1 [ %111, %130 ], [ %104, %101 ]
  %109 = phi i32 [ %132, %130 ], [ %105, %101 ]
  br label %110
110:
  %111 = phi i1 [ %108, %106 ], [ true, %125 ]
  %112 = tail call fastcc i32 @accept_digit(ptr %0, i32 range(i32 10, 17) %94) #28
  %113 = icmp slt i32 %112, 0
  br i1 %113, label %114, label %126
114:
  br i1 %111, label %151, label %115
115:
  %116 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 46) #28
  br i1 %116, label %117, label %151
117:
  %118 = load i32, ptr %97, align 4
  %119 = add i32 %118, 1
  %120 = load i32, ptr %98, align 4
  %121 = icmp ne i32 %119, %120
  %122 = icmp eq i32 %118, 0
  %123 = or i1 %122, %121
  br i1 %123, label %125, label %124
124:
  store i32 %119, ptr %97, align 4
  br label %125
125:
  br label %110
126:
  %127 = icmp eq i32 %112, 0
  %128 = icmp eq i32 %107, 0
  %129 = select i1 %127, i1 %128, i1 false
  br i1 %129, label %130, label %133
130:
  %131 = sext i1 %111 to i32
  %132 = add i32 %109, %131
  br label %106
133:
  %134 = xor i1 %111, true
  %135 = zext i1 %134 to i32
  %136 = add nsw i32 %109, %135
  %137 = icmp slt i32 %107, %93
  br i1 %137, label %138, label %143
138:
  %139 = trunc i32 %112 to i8
  %140 = add i8 %139, 48
  %141 = add nsw i32 %107, 1
  %142 = getelementptr inbounds i8, ptr %96, i32 %107
  store i8 %140, ptr %142, align 1
  br label %148
143:
  %144 = icmp eq i32 %107, %93
  %145 = icmp ne i32 %112, 0
  %146 = and i1 %144, %145
  br i1 %146, label %147, label %148
147:
  store i8 49, ptr %100, align 1
  br label %148
148:
  %149 = phi i32 [ %141, %138 ], [ %99, %147 ], [ %107, %143 ]
  %150 = select i1 %127, i32 %103, i32 %149
  br label %101
151:
  store i32 %103, ptr %3, align 4
  %152 = tail call i32 @llvm.smax.i32(i32 %109, i32 -268435456)
  %153 = tail call i32 @llvm.smin.i32(i32 %152, i32 268435456)
  %154 = getelementptr inbounds nuw i8, ptr %3, i32 4
  br i1 %92, label %155, label %164
155:
  %156 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %157 = load i8, ptr %156, align 4, !range !50, !noundef !51
  %158 = trunc nuw i8 %157 to i1
  br i1 %158, label %159, label %164
159:
  %160 = load i32, ptr %98, align 4
  %161 = add i32 %95, 1
  %162 = icmp eq i32 %160, %161
  br i1 %162, label %163, label %164
163:
  store i32 0, ptr %97, align 4
  br label %164
164:
  %165 = load i32, ptr %97, align 4
  %166 = icmp ugt i32 %165, %95
  br i1 %166, label %167, label %189
167:
  %168 = select i1 %92, i8 112, i8 101
  %169 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext range(i8 101, 113) %168) #28
  br i1 %169, label %170, label %189
170:
  %171 = tail call fastcc zeroext i1 @accept_sign(ptr nonnull %0) #28
  %172 = tail call fastcc i32 @accept_digit(ptr nonnull %0, i32 10) #28
  %173 = icmp sgt i32 %172, -1
  br i1 %173, label %180, label %176
174:
  %175 = trunc nuw nsw i64 %186 to i32
  br label %176
176:
  %177 = phi i32 [ 0, %170 ], [ %175, %174 ]
  %178 = sub nsw i32 0, %177
  %179 = select i1 %171, i32 %178, i32 %177
  br label %189
180:
  %181 = phi i32 [ %187, %180 ], [ %172, %170 ]
  %182 = phi i64 [ %186, %180 ], [ 0, %170 ]
  %183 = mul nuw nsw i64 %182, 10
  %184 = zext nneg i32 %181 to i64
  %185 = add nuw nsw i64 %183, %184
  %186 = tail call i64 @llvm.umin.i64(i64 %185, i64 268435456)
  %187 = tail call fastcc i32 @accept_digit(ptr nonnull %0, i32 10) #28
  %188 = icmp sgt i32 %187, -1
  br i1 %188, label %180, label %174
189:
  %190 = phi i32 [ 0, %164 ], [ %179, %176 ], [ 0, %167 ]
  br i1 %92, label %191, label %212
191:
  %192 = getelementptr inbounds nuw i8, ptr %4, i32 20
  store i32 1, ptr %192, align 4
  store i128 0, ptr %4, align 16
  %193 = icmp sgt i32 %103, 0
  br i1 %193, label %200, label %195
194:
  store i128 %209, ptr %4, align 16
  br label %195
195:
  %196 = sub nsw i32 %153, %103
  %197 = shl nsw i32 %196, 2
  %198 = add nsw i32 %190, %197
  %199 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i32 %198, ptr %199, align 16
  br label %214
200:
  %201 = phi i128 [ %209, %200 ], [ 0, %191 ]
  %202 = phi i32 [ %210, %200 ], [ 0, %191 ]
  %203 = shl i128 %201, 4
  %204 = getelementptr inbounds nuw i8, ptr %96, i32 %202
  %205 = load i8, ptr %204, align 1
  %206 = zext i8 %205 to i32
  %207 = add nsw i32 %206, -48
  %208 = sext i32 %207 to i128
  %209 = or i128 %203, %208
  %210 = add nuw nsw i32 %202, 1
  %211 = icmp eq i32 %210, %103
  br i1 %211, label %194, label %200
212:
  %213 = add nsw i32 %190, %153
  store i32 %213, ptr %154, align 4
  call void @__rvcc_decimal_to_real(ptr nonnull %4, ptr nonnull %3) #28
  br label %214
214:
  br label %215
215:
  %216 = phi i128 [ 0, %28 ], [ 0, %22 ], [ 0, %18 ], [ 0, %32 ], [ %76, %68 ], [ 0, %36 ], [ 0, %29 ], [ 0, %214 ]
  %217 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %218 = load i32, ptr %217, align 4
  %219 = icmp eq i32 %218, 0
  br i1 %219, label %223, label %220
220:
  %221 = call i128 @__rvcc_pack(ptr nonnull %4, i32 %1) #30
  %222 = or i128 %221, %216
  br label %223
223:
  %224 = phi i128 [ %222, %220 ], [ 0, %215 ]
  ret i128 %224
}
declare i128 @__rvcc_pack(ptr, i32) #7
define weak i32 @strtol(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 %2, i1 zeroext true, i32 8) #28
  %5 = trunc i64 %4 to i32
  ret i32 %5
}
define internal fastcc i64 @parse_integer(ptr %0, ptr writeonly captures(address_is_null) %1, i32 %2, i1 zeroext %3, i32 range(i32 8, 17) %4) unnamed_addr #0 {
  %6 = alloca %struct.stream, align 4
  %7 = alloca %struct.scanner, align 4
  %8 = icmp eq i32 %2, 1
  %9 = icmp ugt i32 %2, 36
  %10 = or i1 %8, %9
  br i1 %10, label %37, label %11
11:
  %12 = phi ptr [ %15, %14 ], [ %0, %5 ]
  %13 = load i8, ptr %12, align 1
  switch i8 %13, label %16 [
    i8 32, label %14
    i8 13, label %14
    i8 12, label %14
    i8 11, label %14
    i8 10, label %14
    i8 9, label %14
  ]
14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i32 1
  br label %11
16:
  %17 = getelementptr inbounds nuw i8, ptr %6, i32 4
  store ptr %12, ptr %17, align 4
  store ptr %12, ptr %6, align 4
  %18 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store ptr null, ptr %18, align 4
  %19 = getelementptr inbounds nuw i8, ptr %6, i32 12
  store i32 -1, ptr %19, align 4
  %20 = getelementptr inbounds nuw i8, ptr %6, i32 18
  store i8 0, ptr %20, align 2
  %21 = getelementptr inbounds nuw i8, ptr %6, i32 17
  store i8 0, ptr %21, align 1
  %22 = getelementptr inbounds nuw i8, ptr %6, i32 16
  store i8 0, ptr %22, align 4
  store ptr %6, ptr %7, align 4
  %23 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store i32 0, ptr %23, align 4
  %24 = getelementptr inbounds nuw i8, ptr %7, i32 4
  store i32 0, ptr %24, align 4
  %25 = getelementptr inbounds nuw i8, ptr %7, i32 12
  store i32 -1, ptr %25, align 4
  %26 = getelementptr inbounds nuw i8, ptr %7, i32 16
  store i8 0, ptr %26, align 4
  %27 = icmp ne i32 %4, 16
  %28 = getelementptr inbounds nuw i8, ptr %7, i32 17
  %29 = zext i1 %27 to i8
  store i8 %29, ptr %28, align 1
  %30 = call i64 @__rvcc_scan_integer(ptr nonnull %7, i32 %2, i1 zeroext %3) #28
  %31 = icmp eq ptr %1, null
  br i1 %31, label %37, label %32
32:
  %33 = load i32, ptr %23, align 4
  %34 = icmp eq i32 %33, 0
  %35 = getelementptr inbounds nuw i8, ptr %12, i32 %33
  %36 = select i1 %34, ptr %0, ptr %35
  store ptr %36, ptr %1, align 4
  br label %37
37:
  %38 = phi i64 [ 0, %5 ], [ %30, %32 ], [ %30, %16 ]
  ret i64 %38
}
define weak i32 @strtoul(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 %2, i1 zeroext false, i32 8) #28
  %5 = trunc i64 %4 to i32
  ret i32 %5
}
define weak float @strtof(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 24) #28
  %4 = trunc i128 %3 to i32
  %5 = bitcast i32 %4 to float
  ret float %5
}
define internal fastcc i128 @parse_real(ptr %0, ptr writeonly captures(address_is_null) %1, i32 range(i32 24, 114) %2) unnamed_addr #0 {
  %4 = alloca %struct.stream, align 4
  %5 = alloca %struct.scanner, align 4
  br label %6
6:
  %7 = phi ptr [ %0, %3 ], [ %10, %9 ]
  %8 = load i8, ptr %7, align 1
  switch i8 %8, label %11 [
    i8 32, label %9
    i8 13, label %9
    i8 12, label %9
    i8 11, label %9
    i8 10, label %9
    i8 9, label %9
  ]
9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i32 1
  br label %6
11:
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %7, ptr %12, align 4
  store ptr %7, ptr %4, align 4
  %13 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store ptr null, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i32 -1, ptr %14, align 4
  %15 = getelementptr inbounds nuw i8, ptr %4, i32 18
  store i8 0, ptr %15, align 2
  %16 = getelementptr inbounds nuw i8, ptr %4, i32 17
  store i8 0, ptr %16, align 1
  %17 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i8 0, ptr %17, align 4
  store ptr %4, ptr %5, align 4
  %18 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store i32 0, ptr %18, align 4
  %19 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store i32 0, ptr %19, align 4
  %20 = getelementptr inbounds nuw i8, ptr %5, i32 12
  store i32 -1, ptr %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store i8 0, ptr %21, align 4
  %22 = call i128 @__rvcc_scan_real(ptr nonnull %5, i32 %2) #28
  %23 = icmp eq ptr %1, null
  br i1 %23, label %29, label %24
24:
  %25 = load i32, ptr %18, align 4
  %26 = icmp eq i32 %25, 0
  %27 = getelementptr inbounds nuw i8, ptr %7, i32 %25
  %28 = select i1 %26, ptr %0, ptr %27
  store ptr %28, ptr %1, align 4
  br label %29
29:
  ret i128 %22
}
define weak double @strtod(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 53) #28
  %4 = trunc i128 %3 to i64
  %5 = bitcast i64 %4 to double
  ret double %5
}
define weak i128 @strtold(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 113) #28
  ret i128 %3
}
define weak double @atof(ptr %0) #3 {
  %2 = tail call fastcc i128 @parse_real(ptr %0, ptr null, i32 53) #28
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak i32 @atol(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 10, i1 zeroext true, i32 8) #28
  %3 = trunc i64 %2 to i32
  ret i32 %3
}
define weak i32 @atoi(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 10, i1 zeroext true, i32 8) #28
  %3 = trunc i64 %2 to i32
  ret i32 %3
}
define weak i32 @abs(i32 %0) #3 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}
define weak i32 @labs(i32 %0) #3 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}
define weak i64 @strtoll(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 %2, i1 zeroext true, i32 16) #28
  ret i64 %4
}
define weak i64 @strtoull(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 %2, i1 zeroext false, i32 16) #28
  ret i64 %4
}
define weak i64 @atoll(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 10, i1 zeroext true, i32 16) #28
  ret i64 %2
}
define weak i64 @llabs(i64 %0) #3 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}
define i32 @__rvcc_vfscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca i128, align 16
  %5 = alloca %struct.byte_set, align 1
  %6 = alloca ptr, align 4
  %7 = alloca %struct.scanning, align 4
  store ptr %1, ptr %6, align 4
  store ptr %0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 28
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 24
  store i32 0, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i32 4
  store i32 0, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 16
  store i8 1, ptr %11, align 4
  %12 = getelementptr inbounds nuw i8, ptr %7, i32 20
  store ptr %2, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %7, i32 8
  %14 = getelementptr inbounds nuw i8, ptr %7, i32 12
  %15 = getelementptr inbounds nuw i8, ptr %7, i32 17
  br label %16
16:
  %17 = load ptr, ptr %6, align 4
  %18 = load i8, ptr %17, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %371, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %17, i32 1
  store ptr %21, ptr %6, align 4
  switch i8 %18, label %366 [
    i8 32, label %22
    i8 13, label %22
    i8 12, label %22
    i8 11, label %22
    i8 10, label %22
    i8 9, label %22
    i8 37, label %23
  ]
22:
  call void @__rvcc_skip_space(ptr nonnull %7) #28
  br label %368
23:
  %24 = load i8, ptr %21, align 1
  %25 = icmp eq i8 %24, 100
  br i1 %25, label %26, label %84
26:
  %27 = load ptr, ptr %7, align 4
  %28 = getelementptr inbounds nuw i8, ptr %27, i32 4
  %29 = load ptr, ptr %28, align 4
  %30 = ptrtoint ptr %29 to i32
  %31 = getelementptr inbounds nuw i8, ptr %27, i32 8
  %32 = load ptr, ptr %31, align 4
  %33 = icmp eq ptr %29, %32
  br i1 %33, label %45, label %34
34:
  %35 = ptrtoint ptr %32 to i32
  %36 = sub i32 %35, %30
  %37 = getelementptr i8, ptr %29, i32 %36
  br label %38
38:
  %39 = phi ptr [ %42, %41 ], [ %29, %34 ]
  %40 = load i8, ptr %39, align 1
  switch i8 %40, label %44 [
    i8 32, label %41
    i8 13, label %41
    i8 12, label %41
    i8 11, label %41
    i8 10, label %41
    i8 9, label %41
    i8 45, label %45
  ]
41:
  %42 = getelementptr inbounds nuw i8, ptr %39, i32 1
  %43 = icmp eq ptr %42, %32
  br i1 %43, label %45, label %38
44:
  br label %45
45:
  %46 = phi ptr [ %39, %38 ], [ %29, %26 ], [ %37, %41 ], [ %39, %44 ]
  %47 = phi i1 [ true, %38 ], [ false, %26 ], [ false, %41 ], [ false, %44 ]
  %48 = zext i1 %47 to i32
  %49 = getelementptr inbounds nuw i8, ptr %46, i32 %48
  %50 = icmp eq ptr %49, %32
  br i1 %50, label %84, label %51
51:
  %52 = phi i32 [ %60, %58 ], [ 0, %45 ]
  %53 = phi ptr [ %61, %58 ], [ %49, %45 ]
  %54 = load i8, ptr %53, align 1
  %55 = zext i8 %54 to i32
  %56 = add nsw i32 %55, -48
  %57 = icmp ult i32 %56, 10
  br i1 %57, label %58, label %63
58:
  %59 = mul i32 %52, 10
  %60 = add i32 %56, %59
  %61 = getelementptr inbounds nuw i8, ptr %53, i32 1
  %62 = icmp eq ptr %61, %32
  br i1 %62, label %84, label %51
63:
  %64 = icmp eq ptr %53, %49
  br i1 %64, label %84, label %65
65:
  %66 = ptrtoint ptr %53 to i32
  %67 = ptrtoint ptr %49 to i32
  %68 = sub i32 %66, %67
  %69 = icmp sgt i32 %68, 9
  br i1 %69, label %84, label %70
70:
  %71 = sub i32 %66, %30
  %72 = load i32, ptr %10, align 4
  %73 = add i32 %71, %72
  store i32 %73, ptr %10, align 4
  store ptr %53, ptr %28, align 4
  %74 = sub i32 0, %52
  %75 = select i1 %47, i32 %74, i32 %52
  %76 = load ptr, ptr %12, align 4
  %77 = load i32, ptr %9, align 4
  %78 = add nsw i32 %77, 1
  store i32 %78, ptr %9, align 4
  %79 = getelementptr inbounds ptr, ptr %76, i32 %77
  %80 = load ptr, ptr %79, align 4
  store i32 %75, ptr %80, align 4
  %81 = load i32, ptr %8, align 4
  %82 = add nsw i32 %81, 1
  store i32 %82, ptr %8, align 4
  %83 = getelementptr inbounds nuw i8, ptr %17, i32 2
  store ptr %83, ptr %6, align 4
  br label %368
84:
  %85 = call i32 @__rvcc_parse_position(ptr nonnull %6) #28
  %86 = load ptr, ptr %6, align 4
  br label %87
87:
  %88 = phi ptr [ %86, %84 ], [ %94, %91 ]
  %89 = phi i1 [ false, %84 ], [ %93, %91 ]
  %90 = load i8, ptr %88, align 1
  switch i8 %90, label %95 [
    i8 42, label %91
    i8 39, label %91
    i8 73, label %91
  ]
91:
  %92 = icmp eq i8 %90, 42
  %93 = or i1 %89, %92
  %94 = getelementptr inbounds nuw i8, ptr %88, i32 1
  br label %87
95:
  store ptr %88, ptr %6, align 4
  %96 = call i32 @__rvcc_parse_count(ptr nonnull %6) #28
  %97 = load ptr, ptr %6, align 4
  %98 = load i8, ptr %97, align 1
  %99 = icmp eq i8 %98, 109
  %100 = zext i1 %99 to i32
  %101 = getelementptr inbounds nuw i8, ptr %97, i32 %100
  store ptr %101, ptr %6, align 4
  %102 = call i32 @__rvcc_parse_size(ptr nonnull %6) #28
  %103 = load ptr, ptr %6, align 4
  %104 = getelementptr inbounds nuw i8, ptr %103, i32 1
  store ptr %104, ptr %6, align 4
  %105 = load i8, ptr %103, align 1
  %106 = and i8 %105, -17
  %107 = icmp eq i8 %106, 67
  %108 = or disjoint i8 %105, 32
  %109 = select i1 %107, i32 8, i32 %102
  %110 = select i1 %107, i8 %108, i8 %105
  %111 = icmp eq i8 %110, 99
  switch i8 %110, label %112 [
    i8 115, label %113
    i8 99, label %113
    i8 91, label %113
    i8 0, label %371
  ]
112:
  br label %113
113:
  %114 = phi i1 [ true, %95 ], [ true, %95 ], [ true, %95 ], [ false, %112 ]
  %115 = icmp eq i8 %110, 110
  switch i8 %110, label %116 [
    i8 91, label %120
    i8 99, label %120
    i8 110, label %120
  ]
116:
  call void @__rvcc_skip_space(ptr nonnull %7) #28
  %117 = icmp eq i8 %110, 37
  br i1 %117, label %118, label %120
118:
  %119 = call fastcc i32 @match_byte(ptr nonnull %7, i8 zeroext 37) #28
  br label %368
120:
  %121 = or i1 %115, %114
  br i1 %121, label %125, label %122
122:
  %123 = call fastcc i32 @base_of(i8 zeroext %110) #28
  %124 = icmp eq i32 %123, -2
  br i1 %124, label %371, label %125
125:
  br i1 %89, label %138, label %126
126:
  %127 = load ptr, ptr %12, align 4
  %128 = icmp eq i32 %85, 0
  br i1 %128, label %131, label %129
129:
  %130 = add nsw i32 %85, -1
  br label %134
131:
  %132 = load i32, ptr %9, align 4
  %133 = add nsw i32 %132, 1
  store i32 %133, ptr %9, align 4
  br label %134
134:
  %135 = phi i32 [ %130, %129 ], [ %132, %131 ]
  %136 = getelementptr inbounds ptr, ptr %127, i32 %135
  %137 = load ptr, ptr %136, align 4
  br i1 %115, label %139, label %144
138:
  br i1 %115, label %368, label %149
139:
  %140 = icmp eq ptr %137, null
  br i1 %140, label %368, label %141
141:
  %142 = load i32, ptr %10, align 4
  %143 = zext i32 %142 to i64
  call void @__rvcc_store_integer(ptr nonnull %137, i32 %109, i64 %143) #28
  br label %368
144:
  %145 = icmp ne ptr %137, null
  %146 = select i1 %114, i1 %145, i1 false
  %147 = and i1 %99, %146
  br i1 %147, label %148, label %149
148:
  store ptr null, ptr %137, align 4
  br label %149
149:
  %150 = phi i1 [ false, %144 ], [ true, %148 ], [ false, %138 ]
  %151 = phi ptr [ %137, %144 ], [ %137, %148 ], [ null, %138 ]
  %152 = icmp eq i8 %110, 91
  br i1 %152, label %153, label %192
153:
  %154 = load i8, ptr %104, align 1
  %155 = icmp eq i8 %154, 94
  %156 = zext i1 %155 to i32
  %157 = getelementptr inbounds nuw i8, ptr %104, i32 %156
  %158 = call ptr @__rvcc_memset(ptr nonnull %5, i32 %156, i32 256) #28
  %159 = load i8, ptr %157, align 1
  %160 = xor i1 %155, true
  %161 = zext i1 %160 to i32
  %162 = zext i1 %160 to i8
  br label %163
163:
  %164 = phi i8 [ %159, %153 ], [ %188, %186 ]
  %165 = phi ptr [ %157, %153 ], [ %187, %186 ]
  switch i8 %164, label %183 [
    i8 0, label %364
    i8 45, label %166
  ]
166:
  %167 = icmp eq ptr %165, %157
  br i1 %167, label %183, label %168
168:
  %169 = getelementptr inbounds nuw i8, ptr %165, i32 1
  %170 = load i8, ptr %169, align 1
  %171 = icmp eq i8 %170, 93
  br i1 %171, label %183, label %172
172:
  %173 = getelementptr inbounds i8, ptr %165, i32 -1
  %174 = load i8, ptr %173, align 1
  %175 = icmp ugt i8 %174, %170
  br i1 %175, label %183, label %176
176:
  %177 = zext i8 %174 to i32
  %178 = getelementptr inbounds nuw i8, ptr %5, i32 %177
  %179 = sub nuw i8 %170, %174
  %180 = zext i8 %179 to i32
  %181 = add nuw nsw i32 %180, 1
  %182 = call ptr @__rvcc_memset(ptr nonnull %178, i32 %161, i32 %181) #28
  br label %186
183:
  %184 = zext i8 %164 to i32
  %185 = getelementptr inbounds nuw i8, ptr %5, i32 %184
  store i8 %162, ptr %185, align 1
  br label %186
186:
  %187 = getelementptr inbounds nuw i8, ptr %165, i32 1
  %188 = load i8, ptr %187, align 1
  %189 = icmp eq i8 %188, 93
  br i1 %189, label %190, label %163
190:
  %191 = getelementptr inbounds nuw i8, ptr %165, i32 2
  store ptr %191, ptr %6, align 4
  br label %192
192:
  %193 = load ptr, ptr %7, align 4
  %194 = getelementptr inbounds nuw i8, ptr %193, i32 4
  %195 = load ptr, ptr %194, align 4
  %196 = getelementptr inbounds nuw i8, ptr %193, i32 8
  %197 = load ptr, ptr %196, align 4
  %198 = icmp eq ptr %195, %197
  br i1 %198, label %199, label %202, !prof !48
199:
  %200 = call i32 @__rvcc_refill(ptr nonnull %193) #28
  %201 = icmp eq i32 %200, -1
  br i1 %201, label %364, label %202
202:
  store i32 0, ptr %13, align 4
  %203 = icmp sgt i32 %96, 0
  %204 = or i1 %203, %111
  %205 = select i1 %203, i32 %96, i32 1
  %206 = load i32, ptr %10, align 4
  %207 = add i32 %206, %205
  %208 = select i1 %204, i32 %207, i32 -1
  store i32 %208, ptr %14, align 4
  br i1 %114, label %209, label %301
209:
  %210 = icmp samesign ugt i32 %109, 7
  %211 = select i1 %210, i32 4, i32 1
  %212 = icmp ult i32 %206, %208
  br i1 %212, label %213, label %355
213:
  %214 = load ptr, ptr %194, align 4
  %215 = load ptr, ptr %196, align 4
  %216 = icmp eq ptr %214, %215
  br i1 %216, label %220, label %217, !prof !48
217:
  %218 = load i8, ptr %214, align 1
  %219 = zext i8 %218 to i32
  br label %223
220:
  %221 = call i32 @__rvcc_refill(ptr nonnull %193) #28
  %222 = icmp eq i32 %221, -1
  br i1 %222, label %355, label %223
223:
  %224 = phi i32 [ %219, %217 ], [ %221, %220 ]
  %225 = select i1 %150, ptr null, ptr %151
  %226 = shl nuw nsw i32 %211, 1
  br label %227
227:
  %228 = phi i32 [ %206, %223 ], [ %273, %286 ]
  %229 = phi ptr [ %193, %223 ], [ %266, %286 ]
  %230 = phi i32 [ %224, %223 ], [ %287, %286 ]
  %231 = phi i32 [ 0, %223 ], [ %267, %286 ]
  %232 = phi i32 [ 0, %223 ], [ %274, %286 ]
  %233 = phi ptr [ %225, %223 ], [ %268, %286 ]
  switch i8 %110, label %239 [
    i8 115, label %234
    i8 91, label %235
  ]
234:
  switch i32 %230, label %239 [
    i32 32, label %289
    i32 13, label %289
    i32 12, label %289
    i32 11, label %289
    i32 10, label %289
    i32 9, label %289
  ]
235:
  %236 = getelementptr inbounds nuw i8, ptr %5, i32 %230
  %237 = load i8, ptr %236, align 1, !range !50, !noundef !51
  %238 = trunc nuw i8 %237 to i1
  br i1 %238, label %239, label %289
239:
  %240 = icmp samesign ugt i32 %230, 127
  %241 = and i1 %210, %240
  br i1 %241, label %242, label %248
242:
  %243 = load ptr, ptr %7, align 4
  %244 = getelementptr inbounds nuw i8, ptr %243, i32 4
  %245 = load ptr, ptr %244, align 4
  %246 = getelementptr inbounds nuw i8, ptr %245, i32 1
  store ptr %246, ptr %244, align 4
  %247 = add nuw i32 %228, 1
  store i32 %247, ptr %10, align 4
  br label %355
248:
  %249 = add i32 %232, %226
  %250 = icmp ugt i32 %249, %231
  %251 = select i1 %150, i1 %250, i1 false
  br i1 %251, label %252, label %257
252:
  %253 = shl i32 %231, 1
  %254 = add i32 %253, 32
  %255 = call ptr @__rvcc_realloc(ptr %233, i32 %254) #28
  %256 = icmp eq ptr %255, null
  br i1 %256, label %355, label %259
257:
  %258 = icmp eq ptr %233, null
  br i1 %258, label %265, label %259
259:
  %260 = phi i32 [ %231, %257 ], [ %254, %252 ]
  %261 = phi ptr [ %233, %257 ], [ %255, %252 ]
  %262 = getelementptr inbounds nuw i8, ptr %261, i32 %232
  %263 = zext nneg i32 %230 to i64
  call void @__rvcc_store_integer(ptr nonnull %262, i32 range(i32 1, 5) %211, i64 %263) #28
  %264 = load ptr, ptr %7, align 4
  br label %265
265:
  %266 = phi ptr [ %229, %257 ], [ %264, %259 ]
  %267 = phi i32 [ %231, %257 ], [ %260, %259 ]
  %268 = phi ptr [ null, %257 ], [ %261, %259 ]
  %269 = getelementptr inbounds nuw i8, ptr %266, i32 4
  %270 = load ptr, ptr %269, align 4
  %271 = getelementptr inbounds nuw i8, ptr %270, i32 1
  store ptr %271, ptr %269, align 4
  %272 = load i32, ptr %10, align 4
  %273 = add i32 %272, 1
  store i32 %273, ptr %10, align 4
  %274 = add i32 %232, %211
  %275 = load i32, ptr %14, align 4
  %276 = icmp ult i32 %273, %275
  br i1 %276, label %277, label %289
277:
  %278 = getelementptr inbounds nuw i8, ptr %266, i32 8
  %279 = load ptr, ptr %278, align 4
  %280 = icmp eq ptr %271, %279
  br i1 %280, label %284, label %281, !prof !48
281:
  %282 = load i8, ptr %271, align 1
  %283 = zext i8 %282 to i32
  br label %286
284:
  %285 = call i32 @__rvcc_refill(ptr nonnull %266) #28
  br label %286
286:
  %287 = phi i32 [ %285, %284 ], [ %283, %281 ]
  %288 = icmp eq i32 %287, -1
  br i1 %288, label %289, label %227
289:
  %290 = phi ptr [ %233, %234 ], [ %233, %235 ], [ %268, %286 ], [ %233, %234 ], [ %233, %234 ], [ %233, %234 ], [ %233, %234 ], [ %233, %234 ], [ %268, %265 ]
  %291 = phi i32 [ %232, %234 ], [ %232, %235 ], [ %274, %286 ], [ %232, %234 ], [ %232, %234 ], [ %232, %234 ], [ %232, %234 ], [ %232, %234 ], [ %274, %265 ]
  %292 = icmp eq i32 %291, 0
  br i1 %292, label %355, label %293
293:
  %294 = icmp ne ptr %290, null
  %295 = icmp ne i8 %110, 99
  %296 = and i1 %295, %294
  br i1 %296, label %297, label %299
297:
  %298 = getelementptr inbounds nuw i8, ptr %290, i32 %291
  call void @__rvcc_store_integer(ptr nonnull %298, i32 range(i32 1, 5) %211, i64 0) #28
  br label %299
299:
  br i1 %150, label %300, label %355
300:
  store ptr %290, ptr %151, align 4
  br label %355
301:
  %302 = call fastcc i32 @base_of(i8 zeroext range(i8 1, 0) %110) #28
  %303 = icmp eq i32 %302, -1
  br i1 %303, label %304, label %319
304:
  %305 = icmp eq i32 %109, 16
  %306 = icmp eq i32 %109, 8
  %307 = select i1 %306, i32 53, i32 24
  %308 = select i1 %305, i32 113, i32 %307
  %309 = call i128 @__rvcc_scan_real(ptr nonnull %7, i32 %308) #28
  store i128 %309, ptr %4, align 16
  %310 = icmp eq ptr %151, null
  %311 = load i32, ptr %13, align 4
  br i1 %310, label %317, label %312
312:
  %313 = icmp eq i32 %311, 0
  br i1 %313, label %317, label %314
314:
  %315 = call i32 @llvm.umax.i32(i32 range(i32 1, 17) %109, i32 4)
  %316 = call ptr @__rvcc_memcpy(ptr nonnull %151, ptr nonnull %4, i32 %315) #28
  br label %317
317:
  %318 = phi i32 [ %311, %314 ], [ 0, %312 ], [ %311, %304 ]
  br label %352
319:
  %320 = icmp ne i32 %109, 16
  %321 = zext i1 %320 to i8
  store i8 %321, ptr %15, align 1
  %322 = icmp eq i8 %110, 112
  %323 = icmp ult i32 %206, %208
  %324 = select i1 %322, i1 %323, i1 false
  br i1 %324, label %325, label %339
325:
  %326 = load ptr, ptr %194, align 4
  %327 = load ptr, ptr %196, align 4
  %328 = icmp eq ptr %326, %327
  br i1 %328, label %332, label %329, !prof !48
329:
  %330 = load i8, ptr %326, align 1
  %331 = zext i8 %330 to i32
  br label %334
332:
  %333 = call i32 @__rvcc_refill(ptr nonnull %193) #28
  br label %334
334:
  %335 = phi i32 [ %333, %332 ], [ %331, %329 ]
  %336 = icmp eq i32 %335, 40
  br i1 %336, label %337, label %339
337:
  %338 = call zeroext i1 @__rvcc_accept_word(ptr nonnull %7, ptr nonnull @.str.15) #28
  br label %344
339:
  %340 = icmp eq i8 %110, 100
  %341 = icmp eq i8 %110, 105
  %342 = or i1 %340, %341
  %343 = call i64 @__rvcc_scan_integer(ptr nonnull %7, i32 %302, i1 zeroext %342) #28
  br label %344
344:
  %345 = phi i64 [ 0, %337 ], [ %343, %339 ]
  %346 = icmp eq ptr %151, null
  %347 = load i32, ptr %13, align 4
  br i1 %346, label %352, label %348
348:
  %349 = icmp eq i32 %347, 0
  br i1 %349, label %352, label %350
350:
  %351 = select i1 %322, i32 8, i32 %109
  call void @__rvcc_store_integer(ptr nonnull %151, i32 %351, i64 %345) #28
  br label %352
352:
  %353 = phi i32 [ %318, %317 ], [ 1, %350 ], [ 0, %348 ], [ %347, %344 ]
  %354 = icmp ne i32 %353, 0
  br label %355
355:
  %356 = phi i1 [ %354, %352 ], [ true, %299 ], [ false, %289 ], [ true, %300 ], [ false, %242 ], [ false, %220 ], [ false, %209 ], [ false, %252 ]
  %357 = xor i1 %89, true
  %358 = select i1 %356, i1 %357, i1 false
  %359 = zext i1 %358 to i32
  %360 = load i32, ptr %8, align 4
  %361 = add nsw i32 %360, %359
  store i32 %361, ptr %8, align 4
  %362 = xor i1 %356, true
  %363 = zext i1 %362 to i32
  br label %364
364:
  %365 = phi i32 [ 2, %199 ], [ %363, %355 ], [ 1, %163 ]
  br label %368
366:
  %367 = call fastcc i32 @match_byte(ptr %7, i8 zeroext %18) #28
  br label %368
368:
  %369 = phi i32 [ 0, %22 ], [ 0, %70 ], [ %367, %366 ], [ %119, %118 ], [ 0, %139 ], [ 0, %138 ], [ %365, %364 ], [ 0, %141 ]
  %370 = icmp eq i32 %369, 0
  br i1 %370, label %16, label %371
371:
  %372 = phi i32 [ %369, %368 ], [ 0, %16 ], [ 1, %95 ], [ 1, %122 ]
  %373 = icmp eq i32 %372, 2
  %374 = load i32, ptr %8, align 4
  %375 = icmp eq i32 %374, 0
  %376 = select i1 %373, i1 %375, i1 false
  %377 = select i1 %376, i32 -1, i32 %374
  ret i32 %377
}
define internal fastcc range(i32 0, 3) i32 @match_byte(ptr nonnull captures(none) %0, i8 zeroext %1) unnamed_addr #3 {
  %3 = load ptr, ptr %0, align 4
  %4 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %5 = load ptr, ptr %4, align 4
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %7 = load ptr, ptr %6, align 4
  %8 = icmp eq ptr %5, %7
  br i1 %8, label %12, label %9, !prof !48
9:
  %10 = load i8, ptr %5, align 1
  %11 = zext i8 %10 to i32
  br label %14
12:
  %13 = tail call i32 @__rvcc_refill(ptr nonnull %3) #28
  br label %14
14:
  %15 = phi i32 [ %11, %9 ], [ %13, %12 ]
  %16 = zext i8 %1 to i32
  %17 = icmp eq i32 %15, %16
  br i1 %17, label %21, label %18
18:
  %19 = icmp eq i32 %15, -1
  %20 = select i1 %19, i32 2, i32 1
  br label %29
21:
  %22 = load ptr, ptr %0, align 4
  %23 = getelementptr inbounds nuw i8, ptr %22, i32 4
  %24 = load ptr, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %24, i32 1
  store ptr %25, ptr %23, align 4
  %26 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %27 = load i32, ptr %26, align 4
  %28 = add i32 %27, 1
  store i32 %28, ptr %26, align 4
  br label %29
29:
  %30 = phi i32 [ %20, %18 ], [ 0, %21 ]
  ret i32 %30
}
define i32 @__rvcc_vscanf(ptr %0, ptr %1) #3 {
  %3 = tail call i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %1) #28
  ret i32 %3
}
define i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca %struct.stream, align 4
  %5 = tail call i32 @__rvcc_strlen(ptr %0) #28
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 %5
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %0, ptr %7, align 4
  store ptr %0, ptr %4, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store ptr %6, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i32 -1, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %4, i32 18
  store i8 0, ptr %10, align 2
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 17
  store i8 0, ptr %11, align 1
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i8 0, ptr %12, align 4
  %13 = call i32 @__rvcc_vfscanf(ptr nonnull %4, ptr %1, ptr %2) #28
  ret i32 %13
}
define i32 @__rvcc_scanf(ptr %0, ...) #3 {
  %2 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4
  %4 = call i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %3) #28
  ret i32 %4
}
define i32 @__rvcc_fscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__rvcc_vfscanf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define i32 @__rvcc_sscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak void @__stack_chk_fail() #3 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.13, i32 6) #29
  unreachable
}
define weak void @__assert_fail(ptr %0, ptr %1, i32 %2, ptr %3) #3 {
  %5 = tail call i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 %2, ptr %3, ptr %0) #28
  tail call void @__rvcc_die(i32 6) #29
  unreachable
}
define weak ptr @__memcpy_chk(ptr %0, ptr %1, i32 %2, i32 %3) #3 {
  tail call fastcc void @require_room(i32 %2, i32 %3) #28
  %5 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i32 %2) #28
  ret ptr %0
}
define internal fastcc void @require_room(i32 %0, i32 %1) unnamed_addr #0 {
  %3 = icmp ugt i32 %0, %1
  br i1 %3, label %4, label %5
4:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.23, i32 6) #29
  unreachable
5:
  ret void
}
define weak ptr @__memmove_chk(ptr %0, ptr %1, i32 %2, i32 %3) #3 {
  tail call fastcc void @require_room(i32 %2, i32 %3) #28
  %5 = tail call ptr @__rvcc_memmove(ptr %0, ptr %1, i32 %2) #28
  ret ptr %0
}
define weak ptr @__memset_chk(ptr %0, i32 %1, i32 %2, i32 %3) #3 {
  tail call fastcc void @require_room(i32 %2, i32 %3) #28
  %5 = tail call ptr @__rvcc_memset(ptr %0, i32 %1, i32 %2) #28
  ret ptr %0
}
define weak ptr @__strncpy_chk(ptr %0, ptr %1, i32 %2, i32 %3) #3 {
  tail call fastcc void @require_room(i32 %2, i32 %3) #28
  %5 = tail call ptr @__rvcc_strncpy(ptr %0, ptr %1, i32 %2) #28
  ret ptr %0
}
define ptr @__rvcc_fortified_stpcpy(ptr initializes((0, 1)) %0, ptr %1, i32 %2) #0 {
  %4 = tail call i32 @__rvcc_strlen(ptr %1) #28
  %5 = add i32 %4, 1
  tail call fastcc void @require_room(i32 %5, i32 %2) #28
  %6 = tail call ptr @__rvcc_stpcpy(ptr %0, ptr %1) #28
  ret ptr %6
}
define ptr @__rvcc_fortified_strncat(ptr returned %0, ptr %1, i32 %2, i32 %3) #0 {
  %5 = tail call i32 @__rvcc_strlen(ptr %0) #28
  %6 = tail call i32 @__rvcc_strnlen(ptr %1, i32 %2) #28
  %7 = add i32 %5, 1
  %8 = add i32 %7, %6
  tail call fastcc void @require_room(i32 %8, i32 %3) #28
  %9 = tail call ptr @__rvcc_strncat(ptr %0, ptr %1, i32 %2) #28
  ret ptr %0
}
define weak ptr @__strcpy_chk(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_stpcpy(ptr %0, ptr %1, i32 %2) #28
  ret ptr %0
}
define weak ptr @__strcat_chk(ptr %0, ptr %1, i32 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_strncat(ptr %0, ptr %1, i32 -1, i32 %2) #28
  ret ptr %0
}
define weak i32 @__printf_chk(i32 %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = call range(i32 -1, -2147483648) i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak i32 @__fprintf_chk(ptr %0, i32 %1, ptr %2, ...) #3 {
  %4 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  %6 = call i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %5) #28
  ret i32 %6
}
define weak i32 @__vfprintf_chk(ptr %0, i32 %1, ptr %2, ptr %3) #3 {
  %5 = tail call i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %3) #28
  ret i32 %5
}
define weak i32 @__sprintf_chk(ptr %0, i32 %1, i32 %2, ptr %3, ...) #3 {
  %5 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4
  %7 = call i32 @__rvcc_vsnprintf(ptr %0, i32 %2, ptr %3, ptr %6) #28
  %8 = add i32 %7, 1
  call fastcc void @require_room(i32 %8, i32 %2) #28
  ret i32 %7
}
define weak i32 @__vsnprintf_chk(ptr %0, i32 %1, i32 %2, i32 %3, ptr %4, ptr %5) #3 {
  tail call fastcc void @require_room(i32 %1, i32 %3) #28
  %7 = tail call i32 @__rvcc_vsnprintf(ptr %0, i32 %1, ptr %4, ptr %5) #28
  ret i32 %7
}
define weak i32 @__snprintf_chk(ptr %0, i32 %1, i32 %2, i32 %3, ptr %4, ...) #3 {
  %6 = alloca ptr, align 4
  call void @llvm.va_start.p0(ptr nonnull %6)
  call fastcc void @require_room(i32 %1, i32 %3) #28
  %7 = load ptr, ptr %6, align 4
  %8 = call i32 @__rvcc_vsnprintf(ptr %0, i32 %1, ptr %4, ptr %7) #28
  ret i32 %8
}
define internal fastcc zeroext i1 @empty_caches() unnamed_addr #8 {
  br label %1
1:
  %2 = phi i1 [ false, %0 ], [ %9, %8 ]
  %3 = phi i32 [ 0, %0 ], [ %10, %8 ]
  %4 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 280), i32 %3
  %5 = load ptr, ptr %4, align 4
  %6 = icmp eq ptr %5, null
  br i1 %6, label %8, label %12
7:
  ret i1 %9
8:
  %9 = phi i1 [ %2, %1 ], [ true, %12 ]
  %10 = add nuw nsw i32 %3, 1
  %11 = icmp eq i32 %10, 32
  br i1 %11, label %7, label %1
12:
  %13 = phi ptr [ %16, %12 ], [ %5, %1 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 4
  %15 = load ptr, ptr %14, align 4
  store ptr %15, ptr %4, align 4
  tail call fastcc void @merge_and_release(ptr %13) #28
  %16 = load ptr, ptr %4, align 4
  %17 = icmp eq ptr %16, null
  br i1 %17, label %8, label %12
}
declare i64 @llvm.cttz.i64(i64, i1 immarg) #23
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #23
define internal fastcc void @release(ptr nonnull %0, i32 %1) unnamed_addr #15 {
  %3 = getelementptr inbounds i8, ptr %0, i32 %1
  %4 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %5 = icmp eq ptr %3, %4
  br i1 %5, label %6, label %10
6:
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 12), align 4
  %8 = icmp ugt ptr %7, %3
  %9 = select i1 %8, ptr %7, ptr %4
  store ptr %9, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 12), align 4
  store ptr %0, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  br label %54
10:
  %11 = load i32, ptr %3, align 4
  %12 = and i32 %11, 1
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = or i32 %11, 2
  store i32 %15, ptr %3, align 4
  br label %29
16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %18 = load ptr, ptr %17, align 4
  %19 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %20 = load ptr, ptr %19, align 4
  store ptr %18, ptr %20, align 4
  %21 = icmp eq ptr %18, null
  br i1 %21, label %25, label %22
22:
  %23 = load ptr, ptr %19, align 4
  %24 = getelementptr inbounds nuw i8, ptr %18, i32 8
  store ptr %23, ptr %24, align 4
  br label %25
25:
  %26 = load i32, ptr %3, align 4
  %27 = and i32 %26, -16
  %28 = add i32 %27, %1
  br label %29
29:
  %30 = phi i32 [ %1, %14 ], [ %28, %25 ]
  %31 = getelementptr i8, ptr %0, i32 %30
  %32 = getelementptr i8, ptr %31, i32 -4
  store i32 %30, ptr %32, align 4
  store i32 %30, ptr %0, align 4
  %33 = icmp ult i32 %30, 512
  br i1 %33, label %34, label %36, !prof !16
34:
  %35 = lshr i32 %30, 4
  br label %40
36:
  %37 = lshr i32 %30, 9
  %38 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %37, i1 true)
  %39 = xor i32 %38, 63
  br label %40
40:
  %41 = phi i32 [ %35, %34 ], [ %39, %36 ]
  %42 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 24), i32 %41
  %43 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store ptr %42, ptr %43, align 4
  %44 = load ptr, ptr %42, align 4
  %45 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store ptr %44, ptr %45, align 4
  %46 = icmp eq ptr %44, null
  br i1 %46, label %49, label %47
47:
  %48 = getelementptr inbounds nuw i8, ptr %44, i32 8
  store ptr %45, ptr %48, align 4
  br label %49
49:
  store ptr %0, ptr %42, align 4
  %50 = zext nneg i32 %41 to i64
  %51 = shl nuw nsw i64 1, %50
  %52 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 16), align 8
  %53 = or i64 %52, %51
  store i64 %53, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 16), align 8
  br label %54
54:
  ret void
}
define internal fastcc zeroext i1 @grow(i32 %0) unnamed_addr #0 {
  %2 = load ptr, ptr @heap, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %7, label %4
4:
  %5 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  %6 = ptrtoint ptr %5 to i32
  br label %13
7:
  %8 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 214, i32 0) #27
  %9 = add nsw i32 %8, 4095
  %10 = and i32 %9, -4096
  %11 = or disjoint i32 %10, 12
  %12 = inttoptr i32 %11 to ptr
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 4), align 4
  store ptr %12, ptr @heap, align 8
  br label %13
13:
  %14 = phi i32 [ %6, %4 ], [ %11, %7 ]
  %15 = add i32 %0, 262143
  %16 = add i32 %15, %14
  %17 = and i32 %16, -262144
  %18 = icmp ult i32 %17, %14
  br i1 %18, label %24, label %19
19:
  %20 = tail call i32 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i32 214, i32 %17) #27
  %21 = icmp eq i32 %20, %17
  br i1 %21, label %22, label %24
22:
  %23 = inttoptr i32 %17 to ptr
  store ptr %23, ptr getelementptr inbounds nuw (i8, ptr @heap, i32 8), align 8
  br label %24
24:
  %25 = phi i1 [ true, %22 ], [ false, %13 ], [ false, %19 ]
  ret i1 %25
}
define internal fastcc ptr @fetch(ptr nonnull captures(none) %0, i32 range(i32 0, -2147483648) %1, i1 zeroext %2) unnamed_addr #16 {
  %4 = alloca ptr, align 4
  %5 = icmp eq i32 %1, 0
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %8 = select i1 %5, ptr %7, ptr %6
  %9 = load ptr, ptr %8, align 4
  %10 = icmp samesign ugt i32 %1, 1
  br i1 %10, label %11, label %15
11:
  %12 = load ptr, ptr %0, align 4
  %13 = load i8, ptr %12, align 1
  %14 = icmp eq i8 %13, 0
  br label %25
15:
  %16 = phi ptr [ %9, %3 ], [ %91, %90 ]
  %17 = ptrtoint ptr %16 to i32
  %18 = add i32 %17, 7
  %19 = and i32 %18, -8
  %20 = inttoptr i32 %19 to ptr
  %21 = select i1 %2, ptr %20, ptr %16
  %22 = getelementptr inbounds nuw i8, ptr %21, i32 4
  %23 = zext i1 %2 to i32
  %24 = getelementptr inbounds nuw i32, ptr %22, i32 %23
  store ptr %24, ptr %7, align 4
  ret ptr %21
25:
  %26 = phi i32 [ 1, %11 ], [ %92, %90 ]
  %27 = phi ptr [ %9, %11 ], [ %91, %90 ]
  br i1 %14, label %88, label %28
28:
  %29 = phi i8 [ %42, %40 ], [ %13, %25 ]
  %30 = phi ptr [ %41, %40 ], [ %12, %25 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i32 1
  store ptr %31, ptr %4, align 4
  %32 = icmp eq i8 %29, 37
  br i1 %32, label %33, label %40
33:
  %34 = call i32 @__rvcc_parse_position(ptr nonnull %4) #28
  %35 = icmp eq i32 %34, %26
  %36 = load ptr, ptr %4, align 4
  br i1 %35, label %37, label %40
37:
  %38 = load i8, ptr %36, align 1
  %39 = icmp eq i8 %38, 0
  br i1 %39, label %54, label %44
40:
  %41 = phi ptr [ %31, %28 ], [ %36, %33 ], [ %57, %72 ], [ %57, %70 ]
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %88, label %28
44:
  %45 = phi i8 [ %52, %50 ], [ %38, %37 ]
  %46 = phi ptr [ %51, %50 ], [ %36, %37 ]
  %47 = icmp ult i8 %45, 65
  %48 = icmp eq i8 %45, 73
  %49 = or i1 %47, %48
  br i1 %49, label %50, label %54
50:
  %51 = getelementptr inbounds nuw i8, ptr %46, i32 1
  %52 = load i8, ptr %51, align 1
  %53 = icmp eq i8 %52, 0
  br i1 %53, label %54, label %44
54:
  %55 = phi ptr [ %36, %37 ], [ %51, %50 ], [ %46, %44 ]
  store ptr %55, ptr %4, align 4
  %56 = call i32 @__rvcc_parse_size(ptr nonnull %4) #28
  %57 = load ptr, ptr %4, align 4
  %58 = load i8, ptr %57, align 1
  %59 = zext i8 %58 to i32
  %60 = add i8 %58, -65
  %61 = icmp ult i8 %60, 26
  %62 = add nuw nsw i32 %59, 32
  %63 = select i1 %61, i32 %62, i32 %59
  %64 = freeze i32 %63
  %65 = and i32 %64, 251
  %66 = icmp eq i32 %65, 97
  %67 = and i32 %64, 254
  %68 = icmp eq i32 %67, 102
  %69 = or i1 %66, %68
  br i1 %69, label %70, label %72
70:
  %71 = icmp eq i32 %56, 16
  br i1 %71, label %40, label %82
72:
  %73 = and i32 %64, 255
  %74 = icmp eq i32 %56, 16
  %75 = and i32 %64, 239
  %76 = icmp ne i32 %75, 99
  %77 = icmp ne i32 %73, 112
  %78 = and i1 %76, %77
  %79 = and i1 %74, %78
  %80 = icmp ne i32 %73, 110
  %81 = and i1 %80, %79
  br i1 %81, label %82, label %40
82:
  %83 = ptrtoint ptr %27 to i32
  %84 = add i32 %83, 7
  %85 = and i32 %84, -8
  %86 = inttoptr i32 %85 to ptr
  %87 = getelementptr inbounds nuw i8, ptr %86, i32 8
  br label %90
88:
  %89 = getelementptr inbounds nuw i8, ptr %27, i32 4
  br label %90
90:
  %91 = phi ptr [ %87, %82 ], [ %89, %88 ]
  %92 = add nuw nsw i32 %26, 1
  %93 = icmp eq i32 %92, %1
  br i1 %93, label %15, label %25
}
define internal fastcc void @print_text(ptr nonnull captures(none) initializes((17, 18)) %0, ptr %1, i32 %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %5, align 1
  %6 = tail call i32 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i32 %2) #28
  tail call void @__rvcc_emit(ptr nonnull %0, ptr %1, i32 %2) #28
  store i8 32, ptr %4, align 1
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %12
8:
  %9 = phi i32 [ %10, %8 ], [ %6, %3 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i32 1) #28
  %10 = add nsw i32 %9, -1
  %11 = icmp samesign ugt i32 %9, 1
  br i1 %11, label %8, label %12
12:
  ret void
}
define internal fastcc void @print_integer(ptr nonnull captures(none) %0, i64 %1, i32 range(i32 1, 17) %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  %6 = alloca [64 x i8], align 1
  %7 = alloca [2 x i8], align 1
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 22
  %9 = load i8, ptr %8, align 2
  %10 = add i8 %9, -65
  %11 = icmp ult i8 %10, 26
  %12 = add i8 %9, 32
  %13 = icmp eq i32 %2, 8
  %14 = tail call i32 @llvm.umin.i32(i32 range(i32 1, 17) %2, i32 8)
  %15 = shl nuw nsw i32 %14, 3
  %16 = sub nuw nsw i32 64, %15
  %17 = select i1 %13, i32 32, i32 %16
  %18 = zext nneg i32 %17 to i64
  %19 = shl i64 %1, %18
  %20 = lshr exact i64 %19, %18
  %21 = select i1 %11, i8 %12, i8 %9
  switch i8 %21, label %34 [
    i8 105, label %22
    i8 100, label %22
    i8 112, label %31
  ]
22:
  %23 = ashr exact i64 %19, %18
  %24 = icmp slt i64 %23, 0
  br i1 %24, label %28, label %25
25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i32 21
  %27 = load i8, ptr %26, align 1
  br label %28
28:
  %29 = phi i8 [ %27, %25 ], [ 45, %22 ]
  %30 = tail call i64 @llvm.abs.i64(i64 %23, i1 false)
  br label %34
31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i32 21
  %33 = load i8, ptr %32, align 1
  br label %40
34:
  %35 = phi i64 [ %30, %28 ], [ %20, %3 ]
  %36 = phi i8 [ %29, %28 ], [ 0, %3 ]
  switch i8 %21, label %38 [
    i8 120, label %40
    i8 111, label %39
    i8 98, label %37
  ]
37:
  br label %40
38:
  br label %40
39:
  br label %40
40:
  %41 = phi i8 [ %9, %34 ], [ %9, %38 ], [ %9, %39 ], [ %9, %37 ], [ 120, %31 ]
  %42 = phi i8 [ %36, %34 ], [ %36, %38 ], [ %36, %39 ], [ %36, %37 ], [ %33, %31 ]
  %43 = phi i64 [ %35, %34 ], [ %35, %38 ], [ %35, %39 ], [ %35, %37 ], [ %20, %31 ]
  %44 = phi i1 [ false, %34 ], [ false, %38 ], [ true, %39 ], [ false, %37 ], [ false, %31 ]
  %45 = phi i32 [ 16, %34 ], [ 10, %38 ], [ 8, %39 ], [ 2, %37 ], [ 16, %31 ]
  %46 = phi ptr [ %7, %34 ], [ null, %38 ], [ null, %39 ], [ %7, %37 ], [ %7, %31 ]
  %47 = getelementptr inbounds nuw i8, ptr %6, i32 64
  %48 = icmp eq i8 %41, 88
  %49 = call ptr @__rvcc_format_digits(ptr nonnull %47, i64 %43, i32 %45, i1 zeroext %48) #28
  %50 = ptrtoint ptr %47 to i32
  %51 = ptrtoint ptr %49 to i32
  %52 = sub i32 %50, %51
  %53 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %54 = load i32, ptr %53, align 4
  %55 = icmp slt i32 %54, 0
  %56 = select i1 %55, i32 1, i32 %54
  %57 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %58 = load i8, ptr %57, align 2, !range !50, !noundef !51
  %59 = trunc nuw i8 %58 to i1
  %60 = and i1 %44, %59
  %61 = add nsw i32 %52, 1
  %62 = call i32 @llvm.smax.i32(i32 %56, i32 %61)
  %63 = select i1 %60, i32 %62, i32 %56
  %64 = lshr i32 %54, 31
  %65 = getelementptr inbounds nuw i8, ptr %0, i32 17
  %66 = load i8, ptr %65, align 1, !range !50, !noundef !51
  %67 = trunc nuw nsw i32 %64 to i8
  %68 = and i8 %66, %67
  store i8 %68, ptr %65, align 1
  store i8 48, ptr %7, align 1
  %69 = getelementptr inbounds nuw i8, ptr %7, i32 1
  store i8 %41, ptr %69, align 1
  %70 = icmp ne i64 %43, 0
  %71 = and i1 %70, %59
  %72 = select i1 %71, ptr %46, ptr null
  %73 = call i32 @llvm.smax.i32(i32 %63, i32 %52)
  %74 = call i32 @__rvcc_open_field(ptr nonnull %0, i8 zeroext %42, ptr %72, i32 %73) #28
  %75 = sub nsw i32 %63, %52
  store i8 48, ptr %5, align 1
  %76 = icmp sgt i32 %75, 0
  br i1 %76, label %77, label %81
77:
  %78 = phi i32 [ %79, %77 ], [ %75, %40 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %5, i32 1) #28
  %79 = add nsw i32 %78, -1
  %80 = icmp samesign ugt i32 %78, 1
  br i1 %80, label %77, label %81
81:
  %82 = sub i32 0, %52
  %83 = getelementptr inbounds i8, ptr %47, i32 %82
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %83, i32 %52) #28
  store i8 32, ptr %4, align 1
  %84 = icmp sgt i32 %74, 0
  br i1 %84, label %85, label %89
85:
  %86 = phi i32 [ %87, %85 ], [ %74, %81 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i32 1) #28
  %87 = add nsw i32 %86, -1
  %88 = icmp samesign ugt i32 %86, 1
  br i1 %88, label %85, label %89
89:
  ret void
}
define internal fastcc zeroext i1 @print_string(ptr nonnull captures(none) %0, ptr %1, i1 zeroext %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %6 = load i32, ptr %5, align 4
  %7 = tail call i32 @llvm.smax.i32(i32 %6, i32 -1)
  %8 = icmp eq ptr %1, null
  br i1 %8, label %9, label %12
9:
  %10 = icmp ult i32 %7, 6
  %11 = select i1 %10, i32 0, i32 6
  tail call fastcc void @print_text(ptr %0, ptr nonnull @.str.17, i32 %11) #28
  br label %56
12:
  br i1 %2, label %13, label %15
13:
  %14 = icmp eq i32 %6, 0
  br i1 %14, label %29, label %17
15:
  %16 = tail call i32 @__rvcc_strnlen(ptr nonnull %1, i32 %7) #28
  tail call fastcc void @print_text(ptr %0, ptr nonnull %1, i32 %16) #28
  br label %56
17:
  %18 = phi i32 [ %23, %22 ], [ 0, %13 ]
  %19 = getelementptr inbounds nuw i32, ptr %1, i32 %18
  %20 = load i32, ptr %19, align 4
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %25, label %22
22:
  %23 = add nuw i32 %18, 1
  %24 = icmp eq i32 %23, %7
  br i1 %24, label %27, label %17
25:
  %26 = icmp eq i32 %18, 0
  br i1 %26, label %29, label %27
27:
  %28 = phi i32 [ %18, %25 ], [ %7, %22 ]
  br label %35
29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %30, align 1
  %31 = tail call i32 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i32 0) #28
  br label %43
32:
  %33 = add nuw i32 %36, 1
  %34 = icmp eq i32 %33, %28
  br i1 %34, label %40, label %35
35:
  %36 = phi i32 [ %33, %32 ], [ 0, %27 ]
  %37 = getelementptr inbounds nuw i32, ptr %1, i32 %36
  %38 = load i32, ptr %37, align 4
  %39 = icmp ugt i32 %38, 127
  br i1 %39, label %56, label %32
40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i32 17
  store i8 0, ptr %41, align 1
  %42 = tail call i32 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i32 %28) #28
  br label %51
43:
  %44 = phi i32 [ %31, %29 ], [ %42, %51 ]
  store i8 32, ptr %4, align 1
  %45 = icmp sgt i32 %44, 0
  br i1 %45, label %46, label %50
46:
  %47 = phi i32 [ %48, %46 ], [ %44, %43 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i32 1) #28
  %48 = add nsw i32 %47, -1
  %49 = icmp samesign ugt i32 %47, 1
  br i1 %49, label %46, label %50
50:
  br label %56
51:
  %52 = phi i32 [ %54, %51 ], [ 0, %40 ]
  %53 = getelementptr inbounds nuw i32, ptr %1, i32 %52
  tail call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %53, i32 1) #28
  %54 = add nuw i32 %52, 1
  %55 = icmp eq i32 %54, %28
  br i1 %55, label %43, label %51
56:
  %57 = phi i1 [ true, %9 ], [ true, %15 ], [ true, %50 ], [ false, %35 ]
  ret i1 %57
}
define internal fastcc range(i64 -2147483648, 4294967296) i64 @parse_amount(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #16 {
  %3 = load ptr, ptr %0, align 4
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 42
  br i1 %5, label %9, label %6
6:
  %7 = tail call i32 @__rvcc_parse_count(ptr nonnull %0) #28
  %8 = zext i32 %7 to i64
  br label %15
9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 1
  store ptr %10, ptr %0, align 4
  %11 = tail call i32 @__rvcc_parse_position(ptr nonnull %0) #28
  %12 = tail call fastcc ptr @fetch(ptr %1, i32 %11, i1 zeroext false) #28
  %13 = load i32, ptr %12, align 4
  %14 = sext i32 %13 to i64
  br label %15
15:
  %16 = phi i64 [ %8, %6 ], [ %14, %9 ]
  ret i64 %16
}
declare i128 @__rvcc_shift_sticky(i128, i32) #7
define internal fastcc void @print_number(ptr captures(none) %0, i8 zeroext %1, ptr nonnull %2, i32 %3, i32 %4, i8 zeroext range(i8 0, 113) %5, i32 range(i32 -2147483648, 2147483647) %6) unnamed_addr #0 {
  %8 = alloca i8, align 1
  %9 = alloca [16 x i8], align 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 22
  %11 = load i8, ptr %10, align 2
  %12 = add i8 %11, -65
  %13 = icmp ult i8 %12, 26
  %14 = icmp eq i8 %5, 112
  %15 = getelementptr inbounds nuw i8, ptr %9, i32 16
  %16 = icmp eq i8 %5, 0
  br i1 %16, label %43, label %17
17:
  %18 = icmp slt i32 %6, 0
  %19 = tail call i32 @llvm.abs.i32(i32 %6, i1 true)
  %20 = zext nneg i32 %19 to i64
  %21 = call ptr @__rvcc_format_digits(ptr nonnull %15, i64 %20, i32 10, i1 zeroext false) #28
  %22 = ptrtoint ptr %15 to i32
  %23 = select i1 %14, i32 1, i32 2
  %24 = ptrtoint ptr %21 to i32
  %25 = sub i32 %22, %24
  %26 = icmp slt i32 %25, %23
  br i1 %26, label %27, label %33
27:
  %28 = phi ptr [ %29, %27 ], [ %21, %17 ]
  %29 = getelementptr inbounds i8, ptr %28, i32 -1
  store i8 48, ptr %29, align 1
  %30 = ptrtoint ptr %29 to i32
  %31 = sub i32 %22, %30
  %32 = icmp slt i32 %31, %23
  br i1 %32, label %27, label %33
33:
  %34 = phi ptr [ %21, %17 ], [ %29, %27 ]
  %35 = select i1 %18, i8 45, i8 43
  %36 = getelementptr inbounds i8, ptr %34, i32 -1
  store i8 %35, ptr %36, align 1
  %37 = add nsw i8 %5, -97
  %38 = icmp ult i8 %37, 26
  %39 = add nsw i8 %5, -32
  %40 = select i1 %13, i1 %38, i1 false
  %41 = select i1 %40, i8 %39, i8 %5
  %42 = getelementptr inbounds i8, ptr %34, i32 -2
  store i8 %41, ptr %42, align 1
  br label %43
43:
  %44 = phi ptr [ %42, %33 ], [ %15, %7 ]
  %45 = icmp sgt i32 %4, 0
  br i1 %45, label %50, label %46
46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i32 18
  %48 = load i8, ptr %47, align 2, !range !50, !noundef !51
  %49 = zext nneg i8 %48 to i32
  br label %50
50:
  %51 = phi i32 [ 1, %43 ], [ %49, %46 ]
  %52 = select i1 %13, ptr @.str.19, ptr @.str.20
  %53 = select i1 %14, ptr %52, ptr null
  %54 = call i32 @llvm.smax.i32(i32 %3, i32 1)
  %55 = ptrtoint ptr %15 to i32
  %56 = ptrtoint ptr %44 to i32
  %57 = sub i32 %55, %56
  %58 = add i32 %4, %54
  %59 = add i32 %58, %57
  %60 = add i32 %59, %51
  %61 = call i32 @__rvcc_open_field(ptr nonnull %0, i8 zeroext %1, ptr %53, i32 %60) #28
  %62 = sub nsw i32 %3, %54
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i32 %62, i32 %54) #28
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull @.str.21, i32 %51) #28
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i32 %3, i32 %4) #28
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %44, i32 %57) #28
  store i8 32, ptr %8, align 1
  %63 = icmp sgt i32 %61, 0
  br i1 %63, label %64, label %68
64:
  %65 = phi i32 [ %66, %64 ], [ %61, %50 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %8, i32 1) #28
  %66 = add nsw i32 %65, -1
  %67 = icmp samesign ugt i32 %65, 1
  br i1 %67, label %64, label %68
68:
  ret void
}
define internal fastcc void @print_digits(ptr captures(none) %0, ptr nonnull %1, i32 %2, i32 %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = sub nsw i32 0, %2
  %8 = tail call i32 @llvm.smax.i32(i32 %7, i32 0)
  %9 = tail call i32 @llvm.smin.i32(i32 %8, i32 %3)
  %10 = load i32, ptr %1, align 4
  %11 = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  %12 = sub nsw i32 %10, %11
  %13 = tail call i32 @llvm.smax.i32(i32 %12, i32 0)
  %14 = sub nsw i32 %3, %9
  %15 = tail call i32 @llvm.smin.i32(i32 %13, i32 %14)
  store i8 48, ptr %6, align 1
  %16 = icmp sgt i32 %9, 0
  br i1 %16, label %17, label %21
17:
  %18 = phi i32 [ %19, %17 ], [ %9, %4 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %6, i32 1) #28
  %19 = add nsw i32 %18, -1
  %20 = icmp samesign ugt i32 %18, 1
  br i1 %20, label %17, label %21
21:
  %22 = icmp eq i32 %15, 0
  br i1 %22, label %26, label %23
23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %25 = getelementptr inbounds nuw i8, ptr %24, i32 %11
  call void @__rvcc_emit(ptr %0, ptr nonnull %25, i32 %15) #28
  br label %26
26:
  %27 = sub nsw i32 %14, %15
  store i8 48, ptr %5, align 1
  %28 = icmp sgt i32 %27, 0
  br i1 %28, label %29, label %33
29:
  %30 = phi i32 [ %31, %29 ], [ %27, %26 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %5, i32 1) #28
  %31 = add nsw i32 %30, -1
  %32 = icmp samesign ugt i32 %30, 1
  br i1 %32, label %29, label %33
33:
  ret void
}
define internal fastcc range(i32 -2, 17) i32 @base_of(i8 zeroext range(i8 1, 0) %0) unnamed_addr #24 {
  switch i8 %0, label %6 [
    i8 97, label %7
    i8 101, label %7
    i8 102, label %7
    i8 103, label %7
    i8 65, label %7
    i8 69, label %7
    i8 70, label %7
    i8 71, label %7
    i8 100, label %2
    i8 117, label %2
    i8 105, label %3
    i8 111, label %4
    i8 112, label %5
    i8 120, label %5
    i8 88, label %5
  ]
2:
  br label %7
3:
  br label %7
4:
  br label %7
5:
  br label %7
6:
  br label %7
7:
  %8 = phi i32 [ -2, %6 ], [ 16, %5 ], [ 10, %2 ], [ 0, %3 ], [ 8, %4 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ], [ -1, %1 ]
  ret i32 %8
}
declare i32 @llvm.umin.i32(i32, i32) #25
declare i32 @llvm.ctpop.i32(i32) #25
declare i32 @llvm.smax.i32(i32, i32) #25
declare i32 @llvm.smin.i32(i32, i32) #25
declare i32 @llvm.abs.i32(i32, i1 immarg) #26
declare i64 @llvm.smax.i64(i64, i64) #25
declare i32 @llvm.umax.i32(i32, i32) #25
declare i64 @llvm.umin.i64(i64, i64) #25
declare i8 @llvm.umax.i8(i8, i8) #25
declare i64 @llvm.abs.i64(i64, i1 immarg) #26
attributes #0 = { noinline nounwind "no-builtins" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { nounwind "no-builtins" }
attributes #4 = { noinline noreturn nounwind "no-builtins" }
attributes #5 = { naked noinline nounwind "no-builtins" }
attributes #6 = { noreturn nounwind "no-builtins" }
attributes #7 = { "no-builtins" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #10 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #11 = { nofree noinline nounwind memory(argmem: read) "no-builtins" }
attributes #12 = { nofree nounwind memory(argmem: read) "no-builtins" }
attributes #13 = { nofree noinline nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #14 = { nofree nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #15 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #16 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #17 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #18 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #19 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" }
attributes #20 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #21 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #22 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "no-builtins" }
attributes #23 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #24 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #25 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #27 = { nounwind }
attributes #28 = { nobuiltin "no-builtins" }
attributes #29 = { nobuiltin noreturn "no-builtins" }
attributes #30 = { nobuiltin nounwind "no-builtins" }
attributes #31 = { nounwind memory(none) }
!16 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!45 = !{!"branch_weights", !"expected", i32 2181030, i32 2145302618}
!46 = !{!"branch_weights", i32 4000000, i32 4001}
!47 = !{!"branch_weights", i32 -294967296, i32 6003000}
!48 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!50 = !{i8 0, i8 2}
!51 = !{}
