; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
%struct.anon = type { ptr, ptr, ptr, ptr, i64, [64 x ptr], [32 x ptr] }
%struct.stream = type { ptr, ptr, ptr, i32, i8, i8, i8 }
%struct.natural = type { i32, [2577 x i32] }
%struct.arguments = type { ptr, ptr, ptr }
%struct.directive = type { ptr, i64, i32, i32, i8, i8, i8, i8, i8, i8, i8 }
%struct.decimal = type { i32, i32, [23200 x i8] }
%struct.real = type { i128, i32, i32, i8 }
%struct.scanner = type { ptr, i64, i64, i64, i8, i8 }
%struct.byte_set = type { [256 x i8] }
%struct.scanning = type { %struct.scanner, ptr, i32, i32 }
@__rvcc_die.default_action = internal constant [3 x i64] zeroinitializer, align 8
@.str = private unnamed_addr constant [10 x i8] c": error: \00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"error: \00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.3 = private unnamed_addr constant [35 x i8] c"%s:%d: %s: Assertion `%s' failed.\0A\00", align 1
@__init_array_start = external global [0 x ptr], align 8
@__init_array_end = external global [0 x ptr], align 8
@exit_handlers = internal unnamed_addr global ptr null, align 8
@__fini_array_end = external global [0 x ptr], align 8
@destructors_run = internal unnamed_addr global i64 0, align 8
@__fini_array_start = external global [0 x ptr], align 8
@strtok.rest = internal unnamed_addr global ptr @.str.4, align 8
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@heap = internal global %struct.anon zeroinitializer, align 8
@__rvcc_output = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr null, ptr null, ptr null, i32 1, i8 0, i8 0, i8 0, i8 0 }, align 8
@input_buffer = internal global [65544 x i8] zeroinitializer, align 1
@__rvcc_input = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr @input_buffer, ptr getelementptr (i8, ptr @input_buffer, i64 8), ptr getelementptr (i8, ptr @input_buffer, i64 8), i32 0, i8 0, i8 0, i8 0, i8 0 }, align 8
@error_buffer = internal global [1024 x i8] zeroinitializer, align 1
@__rvcc_error = global { ptr, ptr, ptr, i32, i8, i8, i8, i8 } { ptr @error_buffer, ptr @error_buffer, ptr getelementptr (i8, ptr @error_buffer, i64 1024), i32 2, i8 1, i8 0, i8 0, i8 0 }, align 8
@stdin = weak global ptr @__rvcc_input, align 8
@stdout = weak global ptr @__rvcc_output, align 8
@stderr = weak global ptr @__rvcc_error, align 8
@__rvcc_emulator_prints.offers_left = internal unnamed_addr global i32 4096, align 4
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.7 = private unnamed_addr constant [7 x i8] c"INFNAN\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"infnan\00", align 1
@.str.9 = private unnamed_addr constant [2 x i8] c"0\00", align 1
@.str.10 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.11 = private unnamed_addr constant [6 x i8] c"inity\00", align 1
@.str.12 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@__stack_chk_guard = weak global i64 -7046029254386353152, align 8
@.str.13 = private unnamed_addr constant [41 x i8] c"a write ran past the end of a stack slot\00", align 1
@__stdinp = weak global ptr @__rvcc_input, align 8
@__stdoutp = weak global ptr @__rvcc_output, align 8
@__stderrp = weak global ptr @__rvcc_error, align 8
@__dso_handle = weak global ptr null, align 8
@.str.14 = private unnamed_addr constant [60 x i8] c"free of a block that is already free, or is not from malloc\00", align 1
@output_buffer = internal global [65536 x i8] zeroinitializer, align 1
@flush_on_crash.spare_stack = internal global [16384 x i8] zeroinitializer, align 1
@flush_on_crash.stack = internal constant [3 x i64] [i64 ptrtoint (ptr @flush_on_crash.spare_stack to i64), i64 0, i64 16384], align 8
@flush_on_crash.action = internal constant [3 x i64] [i64 ptrtoint (ptr @__rvcc_flush_output to i64), i64 2281701376, i64 0], align 8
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
@memcpy = weak alias ptr (ptr, ptr, i64), ptr @__rvcc_memcpy
@memmove = weak alias ptr (ptr, ptr, i64), ptr @__rvcc_memmove
@memset = weak alias ptr (ptr, i32, i64), ptr @__rvcc_memset
@memcmp = weak alias i32 (ptr, ptr, i64), ptr @__rvcc_memcmp
@bcmp = weak alias i32 (ptr, ptr, i64), ptr @__rvcc_memcmp
@memchr = weak alias ptr (ptr, i32, i64), ptr @__rvcc_memchr
@strlen = weak alias i64 (ptr), ptr @__rvcc_strlen
@strnlen = weak alias i64 (ptr, i64), ptr @__rvcc_strnlen
@strncmp = weak alias i32 (ptr, ptr, i64), ptr @__rvcc_strncmp
@stpcpy = weak alias ptr (ptr, ptr), ptr @__rvcc_stpcpy
@strncat = weak alias ptr (ptr, ptr, i64), ptr @__rvcc_strncat
@strncpy = weak alias ptr (ptr, ptr, i64), ptr @__rvcc_strncpy
@strndup = weak alias ptr (ptr, i64), ptr @__rvcc_strndup
@strchr = weak alias ptr (ptr, i32), ptr @__rvcc_strchr
@malloc = weak alias ptr (i64), ptr @__rvcc_malloc
@realloc = weak alias ptr (ptr, i64), ptr @__rvcc_realloc
@free = weak alias void (ptr), ptr @__rvcc_free
@aligned_alloc = weak alias ptr (i64, i64), ptr @__rvcc_aligned_alloc
@putchar = weak alias i32 (i32), ptr @__rvcc_putchar
@fputc = weak alias i32 (i32, ptr), ptr @__rvcc_fputc
@putc = weak alias i32 (i32, ptr), ptr @__rvcc_fputc
@getchar = weak alias i32 (), ptr @__rvcc_getchar
@fgetc = weak alias i32 (ptr), ptr @__rvcc_fgetc
@getc = weak alias i32 (ptr), ptr @__rvcc_fgetc
@printf = weak alias i32 (ptr, ...), ptr @__rvcc_printf
@snprintf = weak alias i32 (ptr, i64, ptr, ...), ptr @__rvcc_snprintf
@vprintf = weak alias i32 (ptr, ptr), ptr @__rvcc_vprintf
@vfprintf = weak alias i32 (ptr, ptr, ptr), ptr @__rvcc_vfprintf
@vsnprintf = weak alias i32 (ptr, i64, ptr, ptr), ptr @__rvcc_vsnprintf
@strtoll = weak alias i64 (ptr, ptr, i32), ptr @strtol
@strtoull = weak alias i64 (ptr, ptr, i32), ptr @strtoul
@atoll = weak alias i64 (ptr), ptr @atol
@llabs = weak alias i64 (i64), ptr @labs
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
@__stpcpy_chk = weak alias ptr (ptr, ptr, i64), ptr @__rvcc_fortified_stpcpy
@__strncat_chk = weak alias ptr (ptr, ptr, i64, i64), ptr @__rvcc_fortified_strncat
@__isoc23_strtol = weak alias i64 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoul = weak alias i64 (ptr, ptr, i32), ptr @strtoul
@__isoc23_strtoll = weak alias i64 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoull = weak alias i64 (ptr, ptr, i32), ptr @strtoul
define signext i32 @__rvcc_printf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %3) #28
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr) #2
define signext i32 @__rvcc_vprintf(ptr %0, ptr %1) #3 {
  %3 = tail call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %1) #28
  ret i32 %3
}
define signext i32 @__rvcc_printf_error(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %3) #28
  ret i32 %4
}
define signext i32 @__rvcc_vprintf_error(ptr %0, ptr %1) #3 {
  %3 = tail call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %1) #28
  ret i32 %3
}
define signext i32 @__rvcc_snprintf(ptr %0, i64 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %2, ptr %5) #28
  ret i32 %6
}
define signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %2, ptr %3) #0 {
  %5 = alloca %struct.stream, align 8
  %6 = icmp eq i64 %1, 0
  %7 = add i64 %1, -1
  %8 = tail call i64 @llvm.umin.i64(i64 %7, i64 2147483647)
  %9 = select i1 %6, i64 0, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 %9
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %0, ptr %11, align 8
  store ptr %0, ptr %5, align 8
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i32 -1, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 30
  store i8 0, ptr %14, align 2
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 29
  store i8 0, ptr %15, align 1
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 28
  store i8 0, ptr %16, align 4
  %17 = call signext i32 @__rvcc_vfprintf(ptr nonnull %5, ptr %2, ptr %3) #28
  br i1 %6, label %20, label %18
18:
  %19 = load ptr, ptr %11, align 8
  store i8 0, ptr %19, align 1
  br label %20
20:
  ret i32 %17
}
define void @__rvcc_die(i32 signext %0) #4 {
  tail call void @__rvcc_flush_output() #28
  %2 = sext i32 %0 to i64
  %3 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 ptrtoint (ptr @__rvcc_die.default_action to i64), i64 0, i64 8, i64 0, i64 0, i64 134, i64 %2) #27
  %4 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 172, i64 0) #27
  %5 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %2, i64 0, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 129, i64 %4) #27
  %6 = add nsw i32 %0, 128
  %7 = sext i32 %6 to i64
  %8 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %7) #27
  unreachable
}
define void @__rvcc_flush_output() #3 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  ret void
}
define void @__rvcc_report(ptr %0, ptr %1, i32 signext %2) #4 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  br label %4
4:
  %5 = phi i64 [ 0, %3 ], [ %9, %4 ]
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 %5
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  %9 = add i64 %5, 1
  br i1 %8, label %10, label %4
10:
  %11 = ptrtoint ptr %1 to i64
  %12 = sext i32 %2 to i64
  %13 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %5, i64 %12, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 65540, i64 %11) #27
  %14 = icmp eq ptr %0, null
  br i1 %14, label %16, label %15
15:
  tail call fastcc void @write_error(ptr nonnull %0) #28
  br label %16
16:
  %17 = phi ptr [ @.str, %15 ], [ @.str.1, %10 ]
  tail call fastcc void @write_error(ptr nonnull %17) #28
  tail call fastcc void @write_error(ptr nonnull %1) #28
  tail call fastcc void @write_error(ptr nonnull @.str.2) #28
  tail call void @__rvcc_die(i32 signext %2) #29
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
  %10 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %9, i64 %3, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 64, i64 2) #27
  ret void
}
define weak void @__assert_rtn(ptr %0, ptr %1, i32 signext %2, ptr %3) #3 {
  %5 = tail call signext i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 signext %2, ptr %0, ptr %3) #28
  tail call void @__rvcc_die(i32 signext 6) #29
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
define weak void @_start() #5 {
  tail call void asm sideeffect "lla gp, __global_pointer$$\0Alla tp, __tls_start\0Amv a0, sp\0Atail __rvcc_start", ""() #27
  unreachable
}
define void @__rvcc_start(ptr %0) #6 {
  %2 = load i64, ptr %0, align 8
  %3 = trunc i64 %2 to i32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = shl i64 %2, 32
  %6 = ashr exact i64 %5, 29
  %7 = getelementptr inbounds i8, ptr %4, i64 %6
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = icmp ult ptr @__init_array_start, @__init_array_end
  br i1 %9, label %12, label %10
10:
  %11 = tail call signext i32 @main(i32 signext %3, ptr nonnull %4, ptr nonnull %8) #30
  tail call void @__rvcc_exit(i32 signext %11) #29
  unreachable
12:
  %13 = phi ptr [ %15, %12 ], [ @__init_array_start, %1 ]
  %14 = load ptr, ptr %13, align 8
  tail call void %14(i32 signext %3, ptr nonnull %4, ptr nonnull %8) #30
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %16 = icmp ult ptr %15, @__init_array_end
  br i1 %16, label %12, label %10
}
define void @__rvcc_exit(i32 signext %0) #4 {
  %2 = load ptr, ptr @exit_handlers, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %9
4:
  %5 = load i64, ptr @destructors_run, align 8
  %6 = sub i64 0, %5
  %7 = getelementptr inbounds ptr, ptr @__fini_array_end, i64 %6
  %8 = icmp ugt ptr %7, @__fini_array_start
  br i1 %8, label %18, label %28
9:
  %10 = phi ptr [ %16, %9 ], [ %2, %1 ]
  %11 = load ptr, ptr %10, align 8
  store ptr %11, ptr @exit_handlers, align 8
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %15 = load ptr, ptr %14, align 8
  tail call void %13(ptr %15) #30
  %16 = load ptr, ptr @exit_handlers, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %4, label %9
18:
  %19 = phi i64 [ %24, %18 ], [ %5, %4 ]
  %20 = add i64 %19, 1
  store i64 %20, ptr @destructors_run, align 8
  %21 = xor i64 %19, -1
  %22 = getelementptr inbounds ptr, ptr @__fini_array_end, i64 %21
  %23 = load ptr, ptr %22, align 8
  tail call void %23() #30
  %24 = load i64, ptr @destructors_run, align 8
  %25 = sub i64 0, %24
  %26 = getelementptr inbounds ptr, ptr @__fini_array_end, i64 %25
  %27 = icmp ugt ptr %26, @__fini_array_start
  br i1 %27, label %18, label %28
28:
  tail call void @__rvcc_flush_output() #28
  %29 = sext i32 %0 to i64
  %30 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %29) #27
  unreachable
}
declare signext i32 @main(i32 signext, ptr, ptr) #7
define void @__rvcc_exit_now(i32 signext %0) #6 {
  %2 = sext i32 %0 to i64
  %3 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %2) #27
  unreachable
}
define signext range(i32 -1, 1) i32 @__rvcc_add_exit_handler(ptr %0, ptr %1) #3 {
  %3 = tail call ptr @__rvcc_malloc(i64 24) #28
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5
5:
  %6 = load ptr, ptr @exit_handlers, align 8
  store ptr %6, ptr %3, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %1, ptr %8, align 8
  store ptr %3, ptr @exit_handlers, align 8
  br label %9
9:
  %10 = phi i32 [ 0, %5 ], [ -1, %2 ]
  ret i32 %10
}
define ptr @__rvcc_malloc(i64 %0) #0 {
  %2 = add i64 %0, 23
  %3 = and i64 %2, -16
  %4 = tail call i64 @llvm.umax.i64(i64 %3, i64 32)
  %5 = icmp ult i64 %0, 489
  br i1 %5, label %6, label %16, !prof !16
6:
  %7 = lshr exact i64 %4, 1
  %8 = getelementptr inbounds nuw i8, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 552), i64 %7
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %18, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %8, align 8
  %14 = load i64, ptr %9, align 8
  %15 = add i64 %14, -4
  store i64 %15, ptr %9, align 8
  br label %35
16:
  %17 = icmp ugt i64 %0, 1099511627776
  br i1 %17, label %35, label %18
18:
  %19 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %33
21:
  %22 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  %23 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %24 = ptrtoint ptr %22 to i64
  %25 = ptrtoint ptr %23 to i64
  %26 = sub i64 %24, %25
  %27 = icmp ugt i64 %4, %26
  br i1 %27, label %33, label %28
28:
  %29 = or disjoint i64 %4, 1
  store i64 %29, ptr %23, align 8
  %30 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 %4
  store ptr %31, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %32 = getelementptr inbounds nuw i8, ptr %23, i64 8
  br label %35
33:
  %34 = tail call fastcc ptr @search(i64 %4) #28
  br label %35
35:
  %36 = phi ptr [ null, %16 ], [ %12, %11 ], [ %32, %28 ], [ %34, %33 ]
  ret ptr %36
}
define signext range(i32 -1, 1) i32 @__rvcc_atexit(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_malloc(i64 24) #28
  %3 = icmp eq ptr %2, null
  br i1 %3, label %8, label %4
4:
  %5 = load ptr, ptr @exit_handlers, align 8
  store ptr %5, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store ptr null, ptr %7, align 8
  store ptr %2, ptr @exit_handlers, align 8
  br label %8
8:
  %9 = phi i32 [ 0, %4 ], [ -1, %1 ]
  ret i32 %9
}
define weak void @abort() #3 {
  tail call void @__rvcc_die(i32 signext 6) #29
  unreachable
}
define ptr @__rvcc_memcpy(ptr returned %0, ptr %1, i64 %2) #8 {
  %4 = ptrtoint ptr %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = or i64 %5, %4
  %7 = and i64 %6, 7
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %200, label %9
9:
  %10 = icmp ult i64 %2, 16
  br i1 %10, label %11, label %73
11:
  %12 = icmp samesign ult i64 %2, 8
  br i1 %12, label %38, label %13
13:
  %14 = load i8, ptr %1, align 1
  store i8 %14, ptr %0, align 1
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %16 = load i8, ptr %15, align 1
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 1
  store i8 %16, ptr %17, align 1
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 2
  %19 = load i8, ptr %18, align 1
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 2
  store i8 %19, ptr %20, align 1
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 3
  %22 = load i8, ptr %21, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 3
  store i8 %22, ptr %23, align 1
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %25 = load i8, ptr %24, align 1
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i8 %25, ptr %26, align 1
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 5
  %28 = load i8, ptr %27, align 1
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 5
  store i8 %28, ptr %29, align 1
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 6
  %31 = load i8, ptr %30, align 1
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 6
  store i8 %31, ptr %32, align 1
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 7
  %34 = load i8, ptr %33, align 1
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 7
  store i8 %34, ptr %35, align 1
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 8
  br label %38
38:
  %39 = phi ptr [ %37, %13 ], [ %1, %11 ]
  %40 = phi ptr [ %36, %13 ], [ %0, %11 ]
  %41 = and i64 %2, 4
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %56, label %43
43:
  %44 = load i8, ptr %39, align 1
  store i8 %44, ptr %40, align 1
  %45 = getelementptr inbounds nuw i8, ptr %39, i64 1
  %46 = load i8, ptr %45, align 1
  %47 = getelementptr inbounds nuw i8, ptr %40, i64 1
  store i8 %46, ptr %47, align 1
  %48 = getelementptr inbounds nuw i8, ptr %39, i64 2
  %49 = load i8, ptr %48, align 1
  %50 = getelementptr inbounds nuw i8, ptr %40, i64 2
  store i8 %49, ptr %50, align 1
  %51 = getelementptr inbounds nuw i8, ptr %39, i64 3
  %52 = load i8, ptr %51, align 1
  %53 = getelementptr inbounds nuw i8, ptr %40, i64 3
  store i8 %52, ptr %53, align 1
  %54 = getelementptr inbounds nuw i8, ptr %40, i64 4
  %55 = getelementptr inbounds nuw i8, ptr %39, i64 4
  br label %56
56:
  %57 = phi ptr [ %55, %43 ], [ %39, %38 ]
  %58 = phi ptr [ %54, %43 ], [ %40, %38 ]
  %59 = and i64 %2, 2
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %68, label %61
61:
  %62 = load i8, ptr %57, align 1
  store i8 %62, ptr %58, align 1
  %63 = getelementptr inbounds nuw i8, ptr %57, i64 1
  %64 = load i8, ptr %63, align 1
  %65 = getelementptr inbounds nuw i8, ptr %58, i64 1
  store i8 %64, ptr %65, align 1
  %66 = getelementptr inbounds nuw i8, ptr %58, i64 2
  %67 = getelementptr inbounds nuw i8, ptr %57, i64 2
  br label %68
68:
  %69 = phi ptr [ %67, %61 ], [ %57, %56 ]
  %70 = phi ptr [ %66, %61 ], [ %58, %56 ]
  %71 = and i64 %2, 1
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %306, label %302
73:
  %74 = sub i64 0, %4
  %75 = and i64 %74, 7
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %114, label %77
77:
  %78 = and i64 %74, 4
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %93, label %80
80:
  %81 = load i8, ptr %1, align 1
  store i8 %81, ptr %0, align 1
  %82 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %83 = load i8, ptr %82, align 1
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 1
  store i8 %83, ptr %84, align 1
  %85 = getelementptr inbounds nuw i8, ptr %1, i64 2
  %86 = load i8, ptr %85, align 1
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 2
  store i8 %86, ptr %87, align 1
  %88 = getelementptr inbounds nuw i8, ptr %1, i64 3
  %89 = load i8, ptr %88, align 1
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 3
  store i8 %89, ptr %90, align 1
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %92 = getelementptr inbounds nuw i8, ptr %1, i64 4
  br label %93
93:
  %94 = phi ptr [ %92, %80 ], [ %1, %77 ]
  %95 = phi ptr [ %91, %80 ], [ %0, %77 ]
  %96 = and i64 %74, 2
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %105, label %98
98:
  %99 = load i8, ptr %94, align 1
  store i8 %99, ptr %95, align 1
  %100 = getelementptr inbounds nuw i8, ptr %94, i64 1
  %101 = load i8, ptr %100, align 1
  %102 = getelementptr inbounds nuw i8, ptr %95, i64 1
  store i8 %101, ptr %102, align 1
  %103 = getelementptr inbounds nuw i8, ptr %95, i64 2
  %104 = getelementptr inbounds nuw i8, ptr %94, i64 2
  br label %105
105:
  %106 = phi ptr [ %104, %98 ], [ %94, %93 ]
  %107 = phi ptr [ %103, %98 ], [ %95, %93 ]
  %108 = and i64 %74, 1
  %109 = icmp eq i64 %108, 0
  br i1 %109, label %114, label %110
110:
  %111 = load i8, ptr %106, align 1
  store i8 %111, ptr %107, align 1
  %112 = getelementptr inbounds nuw i8, ptr %107, i64 1
  %113 = getelementptr inbounds nuw i8, ptr %106, i64 1
  br label %114
114:
  %115 = phi ptr [ %113, %110 ], [ %106, %105 ], [ %1, %73 ]
  %116 = phi ptr [ %112, %110 ], [ %107, %105 ], [ %0, %73 ]
  %117 = sub nuw i64 %2, %75
  %118 = ptrtoint ptr %115 to i64
  %119 = and i64 %118, 7
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %200, label %121
121:
  %122 = shl nuw nsw i64 %119, 3
  %123 = sub nsw i64 0, %119
  %124 = getelementptr inbounds i8, ptr %115, i64 %123
  %125 = getelementptr inbounds nuw i8, ptr %124, i64 8
  %126 = load i64, ptr %124, align 8
  %127 = and i64 %117, -16
  %128 = getelementptr inbounds nuw i8, ptr %116, i64 %127
  %129 = icmp samesign eq i64 %127, 0
  br i1 %129, label %133, label %130
130:
  %131 = sub nsw i64 0, %122
  %132 = and i64 %131, 56
  br label %139
133:
  %134 = phi ptr [ %125, %121 ], [ %154, %139 ]
  %135 = phi i64 [ %126, %121 ], [ %145, %139 ]
  %136 = phi ptr [ %116, %121 ], [ %128, %139 ]
  %137 = and i64 %117, 8
  %138 = icmp eq i64 %137, 0
  br i1 %138, label %164, label %156
139:
  %140 = phi ptr [ %116, %130 ], [ %153, %139 ]
  %141 = phi i64 [ %126, %130 ], [ %145, %139 ]
  %142 = phi ptr [ %125, %130 ], [ %154, %139 ]
  %143 = load i64, ptr %142, align 8
  %144 = getelementptr inbounds nuw i8, ptr %142, i64 8
  %145 = load i64, ptr %144, align 8
  %146 = lshr i64 %141, %122
  %147 = shl i64 %143, %132
  %148 = or i64 %147, %146
  store i64 %148, ptr %140, align 8
  %149 = lshr i64 %143, %122
  %150 = shl i64 %145, %132
  %151 = or i64 %150, %149
  %152 = getelementptr inbounds nuw i8, ptr %140, i64 8
  store i64 %151, ptr %152, align 8
  %153 = getelementptr inbounds nuw i8, ptr %140, i64 16
  %154 = getelementptr inbounds nuw i8, ptr %142, i64 16
  %155 = icmp eq ptr %153, %128
  br i1 %155, label %133, label %139
156:
  %157 = load i64, ptr %134, align 8
  %158 = lshr i64 %135, %122
  %159 = sub nsw i64 0, %122
  %160 = and i64 %159, 56
  %161 = shl i64 %157, %160
  %162 = or i64 %161, %158
  store i64 %162, ptr %136, align 8
  %163 = getelementptr inbounds nuw i8, ptr %136, i64 8
  br label %164
164:
  %165 = phi ptr [ %163, %156 ], [ %136, %133 ]
  %166 = and i64 %117, -8
  %167 = getelementptr inbounds nuw i8, ptr %115, i64 %166
  %168 = and i64 %117, 4
  %169 = icmp eq i64 %168, 0
  br i1 %169, label %183, label %170
170:
  %171 = load i8, ptr %167, align 1
  store i8 %171, ptr %165, align 1
  %172 = getelementptr inbounds nuw i8, ptr %167, i64 1
  %173 = load i8, ptr %172, align 1
  %174 = getelementptr inbounds nuw i8, ptr %165, i64 1
  store i8 %173, ptr %174, align 1
  %175 = getelementptr inbounds nuw i8, ptr %167, i64 2
  %176 = load i8, ptr %175, align 1
  %177 = getelementptr inbounds nuw i8, ptr %165, i64 2
  store i8 %176, ptr %177, align 1
  %178 = getelementptr inbounds nuw i8, ptr %167, i64 3
  %179 = load i8, ptr %178, align 1
  %180 = getelementptr inbounds nuw i8, ptr %165, i64 3
  store i8 %179, ptr %180, align 1
  %181 = getelementptr inbounds nuw i8, ptr %165, i64 4
  %182 = getelementptr inbounds nuw i8, ptr %167, i64 4
  br label %183
183:
  %184 = phi ptr [ %182, %170 ], [ %167, %164 ]
  %185 = phi ptr [ %181, %170 ], [ %165, %164 ]
  %186 = and i64 %117, 2
  %187 = icmp eq i64 %186, 0
  br i1 %187, label %195, label %188
188:
  %189 = load i8, ptr %184, align 1
  store i8 %189, ptr %185, align 1
  %190 = getelementptr inbounds nuw i8, ptr %184, i64 1
  %191 = load i8, ptr %190, align 1
  %192 = getelementptr inbounds nuw i8, ptr %185, i64 1
  store i8 %191, ptr %192, align 1
  %193 = getelementptr inbounds nuw i8, ptr %185, i64 2
  %194 = getelementptr inbounds nuw i8, ptr %184, i64 2
  br label %195
195:
  %196 = phi ptr [ %194, %188 ], [ %184, %183 ]
  %197 = phi ptr [ %193, %188 ], [ %185, %183 ]
  %198 = and i64 %117, 1
  %199 = icmp eq i64 %198, 0
  br i1 %199, label %306, label %302
200:
  %201 = phi ptr [ %115, %114 ], [ %1, %3 ]
  %202 = phi ptr [ %116, %114 ], [ %0, %3 ]
  %203 = phi i64 [ %117, %114 ], [ %2, %3 ]
  %204 = icmp ugt i64 %203, 15
  br i1 %204, label %205, label %267
205:
  %206 = and i64 %203, -64
  %207 = getelementptr inbounds nuw i8, ptr %202, i64 %206
  %208 = icmp samesign eq i64 %206, 0
  br i1 %208, label %237, label %209
209:
  %210 = phi ptr [ %234, %209 ], [ %202, %205 ]
  %211 = phi ptr [ %235, %209 ], [ %201, %205 ]
  %212 = load i64, ptr %211, align 8
  store i64 %212, ptr %210, align 8
  %213 = getelementptr inbounds nuw i8, ptr %211, i64 8
  %214 = load i64, ptr %213, align 8
  %215 = getelementptr inbounds nuw i8, ptr %210, i64 8
  store i64 %214, ptr %215, align 8
  %216 = getelementptr inbounds nuw i8, ptr %211, i64 16
  %217 = load i64, ptr %216, align 8
  %218 = getelementptr inbounds nuw i8, ptr %210, i64 16
  store i64 %217, ptr %218, align 8
  %219 = getelementptr inbounds nuw i8, ptr %211, i64 24
  %220 = load i64, ptr %219, align 8
  %221 = getelementptr inbounds nuw i8, ptr %210, i64 24
  store i64 %220, ptr %221, align 8
  %222 = getelementptr inbounds nuw i8, ptr %211, i64 32
  %223 = load i64, ptr %222, align 8
  %224 = getelementptr inbounds nuw i8, ptr %210, i64 32
  store i64 %223, ptr %224, align 8
  %225 = getelementptr inbounds nuw i8, ptr %211, i64 40
  %226 = load i64, ptr %225, align 8
  %227 = getelementptr inbounds nuw i8, ptr %210, i64 40
  store i64 %226, ptr %227, align 8
  %228 = getelementptr inbounds nuw i8, ptr %211, i64 48
  %229 = load i64, ptr %228, align 8
  %230 = getelementptr inbounds nuw i8, ptr %210, i64 48
  store i64 %229, ptr %230, align 8
  %231 = getelementptr inbounds nuw i8, ptr %211, i64 56
  %232 = load i64, ptr %231, align 8
  %233 = getelementptr inbounds nuw i8, ptr %210, i64 56
  store i64 %232, ptr %233, align 8
  %234 = getelementptr inbounds nuw i8, ptr %210, i64 64
  %235 = getelementptr inbounds nuw i8, ptr %211, i64 64
  %236 = icmp eq ptr %234, %207
  br i1 %236, label %237, label %209
237:
  %238 = phi ptr [ %201, %205 ], [ %235, %209 ]
  %239 = phi ptr [ %202, %205 ], [ %207, %209 ]
  %240 = and i64 %203, 32
  %241 = icmp eq i64 %240, 0
  br i1 %241, label %255, label %242
242:
  %243 = load i64, ptr %238, align 8
  store i64 %243, ptr %239, align 8
  %244 = getelementptr inbounds nuw i8, ptr %238, i64 8
  %245 = load i64, ptr %244, align 8
  %246 = getelementptr inbounds nuw i8, ptr %239, i64 8
  store i64 %245, ptr %246, align 8
  %247 = getelementptr inbounds nuw i8, ptr %238, i64 16
  %248 = load i64, ptr %247, align 8
  %249 = getelementptr inbounds nuw i8, ptr %239, i64 16
  store i64 %248, ptr %249, align 8
  %250 = getelementptr inbounds nuw i8, ptr %238, i64 24
  %251 = load i64, ptr %250, align 8
  %252 = getelementptr inbounds nuw i8, ptr %239, i64 24
  store i64 %251, ptr %252, align 8
  %253 = getelementptr inbounds nuw i8, ptr %239, i64 32
  %254 = getelementptr inbounds nuw i8, ptr %238, i64 32
  br label %255
255:
  %256 = phi ptr [ %254, %242 ], [ %238, %237 ]
  %257 = phi ptr [ %253, %242 ], [ %239, %237 ]
  %258 = and i64 %203, 16
  %259 = icmp eq i64 %258, 0
  br i1 %259, label %267, label %260
260:
  %261 = load i64, ptr %256, align 8
  store i64 %261, ptr %257, align 8
  %262 = getelementptr inbounds nuw i8, ptr %256, i64 8
  %263 = load i64, ptr %262, align 8
  %264 = getelementptr inbounds nuw i8, ptr %257, i64 8
  store i64 %263, ptr %264, align 8
  %265 = getelementptr inbounds nuw i8, ptr %257, i64 16
  %266 = getelementptr inbounds nuw i8, ptr %256, i64 16
  br label %267
267:
  %268 = phi ptr [ %266, %260 ], [ %256, %255 ], [ %201, %200 ]
  %269 = phi ptr [ %265, %260 ], [ %257, %255 ], [ %202, %200 ]
  %270 = and i64 %203, 8
  %271 = icmp eq i64 %270, 0
  br i1 %271, label %276, label %272
272:
  %273 = load i64, ptr %268, align 8
  store i64 %273, ptr %269, align 8
  %274 = getelementptr inbounds nuw i8, ptr %269, i64 8
  %275 = getelementptr inbounds nuw i8, ptr %268, i64 8
  br label %276
276:
  %277 = phi ptr [ %275, %272 ], [ %268, %267 ]
  %278 = phi ptr [ %274, %272 ], [ %269, %267 ]
  %279 = and i64 %203, 7
  %280 = icmp eq i64 %279, 0
  br i1 %280, label %306, label %281
281:
  %282 = and i64 %203, 4
  %283 = icmp eq i64 %282, 0
  br i1 %283, label %288, label %284
284:
  %285 = load i32, ptr %277, align 4
  store i32 %285, ptr %278, align 4
  %286 = getelementptr inbounds nuw i8, ptr %278, i64 4
  %287 = getelementptr inbounds nuw i8, ptr %277, i64 4
  br label %288
288:
  %289 = phi ptr [ %287, %284 ], [ %277, %281 ]
  %290 = phi ptr [ %286, %284 ], [ %278, %281 ]
  %291 = and i64 %203, 2
  %292 = icmp eq i64 %291, 0
  br i1 %292, label %297, label %293
293:
  %294 = load i16, ptr %289, align 2
  store i16 %294, ptr %290, align 2
  %295 = getelementptr inbounds nuw i8, ptr %290, i64 2
  %296 = getelementptr inbounds nuw i8, ptr %289, i64 2
  br label %297
297:
  %298 = phi ptr [ %296, %293 ], [ %289, %288 ]
  %299 = phi ptr [ %295, %293 ], [ %290, %288 ]
  %300 = and i64 %203, 1
  %301 = icmp eq i64 %300, 0
  br i1 %301, label %306, label %302
302:
  %303 = phi ptr [ %69, %68 ], [ %196, %195 ], [ %298, %297 ]
  %304 = phi ptr [ %70, %68 ], [ %197, %195 ], [ %299, %297 ]
  %305 = load i8, ptr %303, align 1
  store i8 %305, ptr %304, align 1
  br label %306
306:
  ret ptr %0
}
define ptr @__rvcc_memmove(ptr returned %0, ptr %1, i64 %2) #8 {
  %4 = ptrtoint ptr %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = sub i64 %4, %5
  %7 = icmp ult i64 %6, %2
  br i1 %7, label %10, label %8
8:
  %9 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #28
  br label %87
10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %13 = icmp ugt i64 %2, 15
  %14 = ptrtoint ptr %11 to i64
  br i1 %13, label %20, label %15
15:
  %16 = ptrtoint ptr %12 to i64
  %17 = or i64 %14, %16
  %18 = and i64 %17, 7
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %76
20:
  %21 = and i64 %14, 7
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %34, label %23
23:
  %24 = phi i64 [ %30, %23 ], [ %2, %20 ]
  %25 = phi ptr [ %29, %23 ], [ %11, %20 ]
  %26 = phi ptr [ %27, %23 ], [ %12, %20 ]
  %27 = getelementptr inbounds i8, ptr %26, i64 -1
  %28 = load i8, ptr %27, align 1
  %29 = getelementptr inbounds i8, ptr %25, i64 -1
  store i8 %28, ptr %29, align 1
  %30 = add i64 %24, -1
  %31 = ptrtoint ptr %29 to i64
  %32 = and i64 %31, 7
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %23
34:
  %35 = phi ptr [ %12, %20 ], [ %27, %23 ]
  %36 = phi ptr [ %11, %20 ], [ %29, %23 ]
  %37 = phi i64 [ %2, %20 ], [ %30, %23 ]
  %38 = and i64 %37, -8
  %39 = sub i64 0, %38
  %40 = getelementptr inbounds i8, ptr %36, i64 %39
  %41 = ptrtoint ptr %35 to i64
  %42 = and i64 %41, 7
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %46
44:
  %45 = icmp eq i64 %38, 0
  br i1 %45, label %76, label %69
46:
  %47 = shl nuw nsw i64 %42, 3
  %48 = icmp eq i64 %38, 0
  br i1 %48, label %55, label %49
49:
  %50 = sub nsw i64 0, %42
  %51 = getelementptr inbounds i8, ptr %35, i64 %50
  %52 = load i64, ptr %51, align 8
  %53 = sub nsw i64 0, %47
  %54 = and i64 %53, 56
  br label %58
55:
  %56 = phi ptr [ %36, %46 ], [ %40, %58 ]
  %57 = getelementptr inbounds i8, ptr %35, i64 %39
  br label %76
58:
  %59 = phi i64 [ %52, %49 ], [ %63, %58 ]
  %60 = phi ptr [ %51, %49 ], [ %62, %58 ]
  %61 = phi ptr [ %36, %49 ], [ %67, %58 ]
  %62 = getelementptr inbounds i8, ptr %60, i64 -8
  %63 = load i64, ptr %62, align 8
  %64 = lshr i64 %63, %47
  %65 = shl i64 %59, %54
  %66 = or i64 %64, %65
  %67 = getelementptr inbounds i8, ptr %61, i64 -8
  store i64 %66, ptr %67, align 8
  %68 = icmp eq ptr %67, %40
  br i1 %68, label %55, label %58
69:
  %70 = phi ptr [ %74, %69 ], [ %36, %44 ]
  %71 = phi ptr [ %72, %69 ], [ %35, %44 ]
  %72 = getelementptr inbounds i8, ptr %71, i64 -8
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds i8, ptr %70, i64 -8
  store i64 %73, ptr %74, align 8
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
  %83 = getelementptr inbounds i8, ptr %82, i64 -1
  %84 = load i8, ptr %83, align 1
  %85 = getelementptr inbounds i8, ptr %81, i64 -1
  store i8 %84, ptr %85, align 1
  %86 = icmp eq ptr %85, %0
  br i1 %86, label %87, label %80
87:
  ret ptr %0
}
define ptr @__rvcc_memset(ptr returned %0, i32 signext %1, i64 %2) #9 {
  %4 = icmp ult i64 %2, 8
  br i1 %4, label %5, label %27
5:
  %6 = icmp samesign ult i64 %2, 4
  br i1 %6, label %13, label %7
7:
  %8 = trunc i32 %1 to i8
  store i8 %8, ptr %0, align 1
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 1
  store i8 %8, ptr %9, align 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 2
  store i8 %8, ptr %10, align 1
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 3
  store i8 %8, ptr %11, align 1
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 4
  br label %13
13:
  %14 = phi ptr [ %12, %7 ], [ %0, %5 ]
  %15 = and i64 %2, 2
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %21, label %17
17:
  %18 = trunc i32 %1 to i8
  store i8 %18, ptr %14, align 1
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 1
  store i8 %18, ptr %19, align 1
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 2
  br label %21
21:
  %22 = phi ptr [ %20, %17 ], [ %14, %13 ]
  %23 = and i64 %2, 1
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %143, label %25
25:
  %26 = trunc i32 %1 to i8
  store i8 %26, ptr %22, align 1
  br label %143
27:
  %28 = and i32 %1, 255
  %29 = zext nneg i32 %28 to i64
  %30 = mul nuw i64 %29, 72340172838076673
  %31 = ptrtoint ptr %0 to i64
  %32 = and i64 %31, 7
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %58, label %34
34:
  %35 = sub nuw nsw i64 8, %32
  %36 = and i64 %35, 1
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %41, label %38
38:
  %39 = trunc i64 %30 to i8
  store i8 %39, ptr %0, align 1
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 1
  br label %41
41:
  %42 = phi ptr [ %40, %38 ], [ %0, %34 ]
  %43 = and i64 %35, 2
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %48, label %45
45:
  %46 = trunc i64 %30 to i16
  store i16 %46, ptr %42, align 2
  %47 = getelementptr inbounds nuw i8, ptr %42, i64 2
  br label %48
48:
  %49 = phi ptr [ %47, %45 ], [ %42, %41 ]
  %50 = and i64 %35, 4
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %55, label %52
52:
  %53 = trunc i64 %30 to i32
  store i32 %53, ptr %49, align 4
  %54 = getelementptr inbounds nuw i8, ptr %49, i64 4
  br label %55
55:
  %56 = phi ptr [ %54, %52 ], [ %49, %48 ]
  %57 = sub nuw i64 %2, %35
  br label %58
58:
  %59 = phi ptr [ %56, %55 ], [ %0, %27 ]
  %60 = phi i64 [ %57, %55 ], [ %2, %27 ]
  %61 = icmp ugt i64 %60, 31
  br i1 %61, label %62, label %107
62:
  %63 = and i64 %60, -128
  %64 = getelementptr inbounds nuw i8, ptr %59, i64 %63
  %65 = icmp samesign eq i64 %63, 0
  br i1 %65, label %85, label %66
66:
  %67 = phi ptr [ %83, %66 ], [ %59, %62 ]
  store i64 %30, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %67, i64 8
  store i64 %30, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %67, i64 16
  store i64 %30, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %67, i64 24
  store i64 %30, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %67, i64 32
  store i64 %30, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %67, i64 40
  store i64 %30, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %67, i64 48
  store i64 %30, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %67, i64 56
  store i64 %30, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %67, i64 64
  store i64 %30, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %67, i64 72
  store i64 %30, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %67, i64 80
  store i64 %30, ptr %77, align 8
  %78 = getelementptr inbounds nuw i8, ptr %67, i64 88
  store i64 %30, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %67, i64 96
  store i64 %30, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %67, i64 104
  store i64 %30, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %67, i64 112
  store i64 %30, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %67, i64 120
  store i64 %30, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %67, i64 128
  %84 = icmp eq ptr %83, %64
  br i1 %84, label %85, label %66
85:
  %86 = phi ptr [ %59, %62 ], [ %64, %66 ]
  %87 = and i64 %60, 64
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %98, label %89
89:
  store i64 %30, ptr %86, align 8
  %90 = getelementptr inbounds nuw i8, ptr %86, i64 8
  store i64 %30, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %86, i64 16
  store i64 %30, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %86, i64 24
  store i64 %30, ptr %92, align 8
  %93 = getelementptr inbounds nuw i8, ptr %86, i64 32
  store i64 %30, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %86, i64 40
  store i64 %30, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %86, i64 48
  store i64 %30, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %86, i64 56
  store i64 %30, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %86, i64 64
  br label %98
98:
  %99 = phi ptr [ %97, %89 ], [ %86, %85 ]
  %100 = and i64 %60, 32
  %101 = icmp eq i64 %100, 0
  br i1 %101, label %107, label %102
102:
  store i64 %30, ptr %99, align 8
  %103 = getelementptr inbounds nuw i8, ptr %99, i64 8
  store i64 %30, ptr %103, align 8
  %104 = getelementptr inbounds nuw i8, ptr %99, i64 16
  store i64 %30, ptr %104, align 8
  %105 = getelementptr inbounds nuw i8, ptr %99, i64 24
  store i64 %30, ptr %105, align 8
  %106 = getelementptr inbounds nuw i8, ptr %99, i64 32
  br label %107
107:
  %108 = phi ptr [ %106, %102 ], [ %99, %98 ], [ %59, %58 ]
  %109 = and i64 %60, 16
  %110 = icmp eq i64 %109, 0
  br i1 %110, label %114, label %111
111:
  store i64 %30, ptr %108, align 8
  %112 = getelementptr inbounds nuw i8, ptr %108, i64 8
  store i64 %30, ptr %112, align 8
  %113 = getelementptr inbounds nuw i8, ptr %108, i64 16
  br label %114
114:
  %115 = phi ptr [ %113, %111 ], [ %108, %107 ]
  %116 = and i64 %60, 8
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %120, label %118
118:
  store i64 %30, ptr %115, align 8
  %119 = getelementptr inbounds nuw i8, ptr %115, i64 8
  br label %120
120:
  %121 = phi ptr [ %119, %118 ], [ %115, %114 ]
  %122 = and i64 %60, 7
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %143, label %124
124:
  %125 = and i64 %60, 4
  %126 = icmp eq i64 %125, 0
  br i1 %126, label %130, label %127
127:
  %128 = trunc i64 %30 to i32
  store i32 %128, ptr %121, align 4
  %129 = getelementptr inbounds nuw i8, ptr %121, i64 4
  br label %130
130:
  %131 = phi ptr [ %129, %127 ], [ %121, %124 ]
  %132 = and i64 %60, 2
  %133 = icmp eq i64 %132, 0
  br i1 %133, label %137, label %134
134:
  %135 = trunc i64 %30 to i16
  store i16 %135, ptr %131, align 2
  %136 = getelementptr inbounds nuw i8, ptr %131, i64 2
  br label %137
137:
  %138 = phi ptr [ %136, %134 ], [ %131, %130 ]
  %139 = and i64 %60, 1
  %140 = icmp eq i64 %139, 0
  br i1 %140, label %143, label %141
141:
  %142 = trunc i64 %30 to i8
  store i8 %142, ptr %138, align 1
  br label %143
143:
  ret ptr %0
}
define signext range(i32 -255, 256) i32 @__rvcc_memcmp(ptr %0, ptr %1, i64 %2) #10 {
  %4 = getelementptr i8, ptr %0, i64 %2
  %5 = icmp ult i64 %2, 16
  %6 = ptrtoint ptr %0 to i64
  %7 = and i64 %6, 7
  %8 = icmp eq i64 %7, 0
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
  br label %170
20:
  %21 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 1
  %23 = ptrtoint ptr %21 to i64
  %24 = and i64 %23, 7
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %10
26:
  %27 = phi i64 [ %6, %3 ], [ %23, %20 ]
  %28 = phi ptr [ %1, %3 ], [ %22, %20 ]
  %29 = phi ptr [ %0, %3 ], [ %21, %20 ]
  %30 = ptrtoint ptr %4 to i64
  %31 = sub i64 %30, %27
  %32 = and i64 %31, -8
  %33 = getelementptr i8, ptr %29, i64 %32
  %34 = ptrtoint ptr %28 to i64
  %35 = and i64 %34, 7
  %36 = or i64 %27, %34
  %37 = and i64 %36, 7
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %39, label %70
39:
  %40 = icmp eq i64 %32, 0
  br i1 %40, label %58, label %41
41:
  %42 = getelementptr i8, ptr %28, i64 %32
  br label %43
43:
  %44 = phi ptr [ %50, %49 ], [ %29, %41 ]
  %45 = phi ptr [ %51, %49 ], [ %28, %41 ]
  %46 = load i64, ptr %44, align 8
  %47 = load i64, ptr %45, align 8
  %48 = icmp eq i64 %46, %47
  br i1 %48, label %49, label %53
49:
  %50 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %51 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %52 = icmp eq ptr %50, %33
  br i1 %52, label %53, label %43
53:
  %54 = phi ptr [ %45, %43 ], [ %42, %49 ]
  %55 = phi ptr [ %44, %43 ], [ %33, %49 ]
  %56 = ptrtoint ptr %55 to i64
  %57 = sub i64 %30, %56
  br label %58
58:
  %59 = phi i64 [ %57, %53 ], [ %31, %39 ]
  %60 = phi ptr [ %54, %53 ], [ %28, %39 ]
  %61 = phi ptr [ %55, %53 ], [ %29, %39 ]
  %62 = icmp sgt i64 %59, 3
  br i1 %62, label %63, label %152
63:
  %64 = load i32, ptr %61, align 4
  %65 = load i32, ptr %60, align 4
  %66 = icmp eq i32 %64, %65
  br i1 %66, label %67, label %152
67:
  %68 = getelementptr inbounds nuw i8, ptr %61, i64 4
  %69 = getelementptr inbounds nuw i8, ptr %60, i64 4
  br label %152
70:
  br i1 %5, label %152, label %71
71:
  %72 = shl nuw nsw i64 %35, 3
  %73 = sub nsw i64 0, %35
  %74 = getelementptr inbounds i8, ptr %28, i64 %73
  %75 = and i64 %31, -32
  %76 = getelementptr i8, ptr %29, i64 %75
  %77 = icmp eq i64 %75, 0
  br i1 %77, label %125, label %78
78:
  %79 = sub nsw i64 0, %72
  %80 = and i64 %79, 56
  %81 = sub i64 %75, %35
  %82 = getelementptr i8, ptr %28, i64 %81
  %83 = load i64, ptr %74, align 8
  br label %84
84:
  %85 = phi i64 [ %83, %78 ], [ %117, %122 ]
  %86 = phi ptr [ %74, %78 ], [ %116, %122 ]
  %87 = phi ptr [ %29, %78 ], [ %123, %122 ]
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %86, i64 8
  %90 = load i64, ptr %89, align 8
  %91 = lshr i64 %85, %72
  %92 = shl i64 %90, %80
  %93 = or i64 %92, %91
  %94 = icmp eq i64 %88, %93
  br i1 %94, label %95, label %125
95:
  %96 = getelementptr inbounds nuw i8, ptr %87, i64 8
  %97 = load i64, ptr %96, align 8
  %98 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %99 = load i64, ptr %98, align 8
  %100 = lshr i64 %90, %72
  %101 = shl i64 %99, %80
  %102 = or i64 %101, %100
  %103 = icmp eq i64 %97, %102
  br i1 %103, label %104, label %125
104:
  %105 = getelementptr inbounds nuw i8, ptr %87, i64 16
  %106 = load i64, ptr %105, align 8
  %107 = getelementptr inbounds nuw i8, ptr %86, i64 24
  %108 = load i64, ptr %107, align 8
  %109 = lshr i64 %99, %72
  %110 = shl i64 %108, %80
  %111 = or i64 %110, %109
  %112 = icmp eq i64 %106, %111
  br i1 %112, label %113, label %125
113:
  %114 = getelementptr inbounds nuw i8, ptr %87, i64 24
  %115 = load i64, ptr %114, align 8
  %116 = getelementptr inbounds nuw i8, ptr %86, i64 32
  %117 = load i64, ptr %116, align 8
  %118 = lshr i64 %108, %72
  %119 = shl i64 %117, %80
  %120 = or i64 %119, %118
  %121 = icmp eq i64 %115, %120
  br i1 %121, label %122, label %125
122:
  %123 = getelementptr inbounds nuw i8, ptr %87, i64 32
  %124 = icmp eq ptr %123, %76
  br i1 %124, label %125, label %84
125:
  %126 = phi ptr [ %29, %71 ], [ %76, %122 ], [ %87, %95 ], [ %87, %104 ], [ %87, %113 ], [ %87, %84 ]
  %127 = phi ptr [ %74, %71 ], [ %82, %122 ], [ %86, %95 ], [ %86, %104 ], [ %86, %113 ], [ %86, %84 ]
  %128 = icmp eq ptr %126, %33
  br i1 %128, label %147, label %129
129:
  %130 = sub nsw i64 0, %72
  %131 = and i64 %130, 56
  %132 = load i64, ptr %127, align 8
  br label %133
133:
  %134 = phi i64 [ %132, %129 ], [ %139, %144 ]
  %135 = phi ptr [ %127, %129 ], [ %138, %144 ]
  %136 = phi ptr [ %126, %129 ], [ %145, %144 ]
  %137 = load i64, ptr %136, align 8
  %138 = getelementptr inbounds nuw i8, ptr %135, i64 8
  %139 = load i64, ptr %138, align 8
  %140 = lshr i64 %134, %72
  %141 = shl i64 %139, %131
  %142 = or i64 %141, %140
  %143 = icmp eq i64 %137, %142
  br i1 %143, label %144, label %147
144:
  %145 = getelementptr inbounds nuw i8, ptr %136, i64 8
  %146 = icmp eq ptr %145, %33
  br i1 %146, label %147, label %133
147:
  %148 = phi ptr [ %33, %125 ], [ %33, %144 ], [ %136, %133 ]
  %149 = ptrtoint ptr %148 to i64
  %150 = sub i64 %149, %6
  %151 = getelementptr inbounds i8, ptr %1, i64 %150
  br label %152
152:
  %153 = phi ptr [ %151, %147 ], [ %28, %70 ], [ %69, %67 ], [ %60, %63 ], [ %60, %58 ]
  %154 = phi ptr [ %148, %147 ], [ %29, %70 ], [ %68, %67 ], [ %61, %63 ], [ %61, %58 ]
  %155 = icmp eq ptr %154, %4
  br i1 %155, label %170, label %156
156:
  %157 = phi ptr [ %167, %166 ], [ %154, %152 ]
  %158 = phi ptr [ %168, %166 ], [ %153, %152 ]
  %159 = load i8, ptr %157, align 1
  %160 = load i8, ptr %158, align 1
  %161 = icmp eq i8 %159, %160
  br i1 %161, label %166, label %162
162:
  %163 = zext i8 %160 to i32
  %164 = zext i8 %159 to i32
  %165 = sub nsw i32 %164, %163
  br label %170
166:
  %167 = getelementptr inbounds nuw i8, ptr %157, i64 1
  %168 = getelementptr inbounds nuw i8, ptr %158, i64 1
  %169 = icmp eq ptr %167, %4
  br i1 %169, label %170, label %156
170:
  %171 = phi i32 [ %19, %16 ], [ %165, %162 ], [ 0, %152 ], [ 0, %166 ]
  ret i32 %171
}
define ptr @__rvcc_memchr(ptr %0, i32 signext %1, i64 %2) #11 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %58, label %5
5:
  %6 = ptrtoint ptr %0 to i64
  %7 = and i64 %6, 7
  %8 = sub nsw i64 0, %7
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = tail call i64 asm "", "=r,0"(i64 72340172838076673) #31
  %11 = and i32 %1, 255
  %12 = zext nneg i32 %11 to i64
  %13 = mul i64 %10, %12
  %14 = load i64, ptr %9, align 8
  %15 = xor i64 %14, %13
  %16 = shl nuw nsw i64 %7, 3
  %17 = shl nsw i64 -1, %16
  %18 = xor i64 %17, -1
  %19 = or i64 %15, %18
  %20 = sub i64 %19, %10
  %21 = xor i64 %19, -1
  %22 = and i64 %20, %21
  %23 = shl i64 %10, 7
  %24 = add i64 %2, -1
  %25 = tail call i64 @llvm.umin.i64(i64 %24, i64 4611686018427387903)
  %26 = add i64 %25, %6
  %27 = and i64 %26, -8
  %28 = and i64 %22, %23
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %30, label %43
30:
  %31 = phi ptr [ %35, %34 ], [ %9, %5 ]
  %32 = ptrtoint ptr %31 to i64
  %33 = icmp eq i64 %27, %32
  br i1 %33, label %58, label %34
34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = xor i64 %36, %13
  %38 = sub i64 %37, %10
  %39 = xor i64 %37, -1
  %40 = and i64 %38, %39
  %41 = and i64 %40, %23
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %30, label %43
43:
  %44 = phi ptr [ %9, %5 ], [ %35, %34 ]
  %45 = phi i64 [ %28, %5 ], [ %41, %34 ]
  %46 = add i64 %45, -1
  %47 = xor i64 %45, -1
  %48 = and i64 %46, %47
  %49 = lshr i64 %48, 7
  %50 = and i64 %49, %10
  %51 = mul i64 %50, %10
  %52 = lshr i64 %51, 56
  %53 = getelementptr inbounds nuw i8, ptr %44, i64 %52
  %54 = ptrtoint ptr %53 to i64
  %55 = sub i64 %54, %6
  %56 = icmp ult i64 %55, %2
  %57 = select i1 %56, ptr %53, ptr null
  br label %58
58:
  %59 = phi ptr [ null, %3 ], [ %57, %43 ], [ null, %30 ]
  ret ptr %59
}
define weak void @bzero(ptr %0, i64 %1) #3 {
  %3 = tail call ptr @__rvcc_memset(ptr %0, i32 signext 0, i64 %1) #28
  ret void
}
define i64 @__rvcc_strlen(ptr %0) #11 {
  %2 = ptrtoint ptr %0 to i64
  %3 = and i64 %2, 7
  %4 = sub nsw i64 0, %3
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = tail call i64 asm "", "=r,0"(i64 72340172838076673) #31
  %7 = load i64, ptr %5, align 8
  %8 = shl nuw nsw i64 %3, 3
  %9 = shl nsw i64 -1, %8
  %10 = xor i64 %9, -1
  %11 = or i64 %7, %10
  %12 = sub i64 %11, %6
  %13 = xor i64 %11, -1
  %14 = and i64 %12, %13
  %15 = shl i64 %6, 7
  %16 = and i64 %14, %15
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %27
18:
  %19 = phi ptr [ %20, %18 ], [ %5, %1 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = sub i64 %21, %6
  %23 = xor i64 %21, -1
  %24 = and i64 %22, %23
  %25 = and i64 %24, %15
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %18, label %27
27:
  %28 = phi ptr [ %5, %1 ], [ %20, %18 ]
  %29 = phi i64 [ %16, %1 ], [ %25, %18 ]
  %30 = add i64 %29, -1
  %31 = xor i64 %29, -1
  %32 = and i64 %30, %31
  %33 = lshr i64 %32, 7
  %34 = and i64 %33, %6
  %35 = mul i64 %34, %6
  %36 = lshr i64 %35, 56
  %37 = getelementptr inbounds nuw i8, ptr %28, i64 %36
  %38 = ptrtoint ptr %37 to i64
  %39 = sub i64 %38, %2
  ret i64 %39
}
define i64 @__rvcc_strnlen(ptr %0, i64 %1) #11 {
  %3 = tail call ptr @__rvcc_memchr(ptr %0, i32 signext 0, i64 %1) #28
  %4 = icmp eq ptr %3, null
  %5 = ptrtoint ptr %3 to i64
  %6 = ptrtoint ptr %0 to i64
  %7 = sub i64 %5, %6
  %8 = select i1 %4, i64 %1, i64 %7
  ret i64 %8
}
define weak signext i32 @strcmp(ptr %0, ptr %1) #3 {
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
  %11 = ptrtoint ptr %0 to i64
  %12 = ptrtoint ptr %1 to i64
  %13 = or i64 %12, %11
  %14 = and i64 %13, 7
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %50
16:
  %17 = tail call i64 asm "", "=r,0"(i64 72340172838076673) #31
  %18 = load i64, ptr %0, align 8
  %19 = load i64, ptr %1, align 8
  %20 = icmp eq i64 %18, %19
  %21 = trunc i64 %18 to i8
  %22 = trunc i64 %19 to i8
  br i1 %20, label %23, label %50
23:
  %24 = shl i64 %17, 7
  %25 = sub i64 %18, %17
  %26 = xor i64 %18, -1
  %27 = and i64 %25, %26
  %28 = and i64 %27, %24
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %36, label %50
30:
  %31 = sub i64 %41, %17
  %32 = xor i64 %41, -1
  %33 = and i64 %31, %32
  %34 = and i64 %33, %24
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %36, label %47
36:
  %37 = phi ptr [ %39, %30 ], [ %0, %23 ]
  %38 = phi ptr [ %40, %30 ], [ %1, %23 ]
  %39 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %40 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %41 = load i64, ptr %39, align 8
  %42 = load i64, ptr %40, align 8
  %43 = icmp eq i64 %41, %42
  br i1 %43, label %30, label %44
44:
  %45 = trunc i64 %41 to i8
  %46 = trunc i64 %42 to i8
  br label %50
47:
  %48 = trunc i64 %41 to i8
  %49 = trunc i64 %42 to i8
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
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 1
  %62 = getelementptr inbounds nuw i8, ptr %59, i64 1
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
define signext range(i32 -255, 256) i32 @__rvcc_strncmp(ptr %0, ptr %1, i64 %2) #12 {
  %4 = icmp ugt i64 %2, 7
  br i1 %4, label %5, label %32
5:
  %6 = ptrtoint ptr %0 to i64
  %7 = ptrtoint ptr %1 to i64
  %8 = or i64 %7, %6
  %9 = and i64 %8, 7
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %37
11:
  %12 = tail call i64 asm "", "=r,0"(i64 72340172838076673) #31
  %13 = shl i64 %12, 7
  br label %14
14:
  %15 = phi ptr [ %1, %11 ], [ %29, %27 ]
  %16 = phi ptr [ %0, %11 ], [ %28, %27 ]
  %17 = phi i64 [ %2, %11 ], [ %30, %27 ]
  %18 = load i64, ptr %16, align 8
  %19 = load i64, ptr %15, align 8
  %20 = icmp eq i64 %18, %19
  br i1 %20, label %21, label %37
21:
  %22 = sub i64 %18, %12
  %23 = xor i64 %18, -1
  %24 = and i64 %13, %23
  %25 = and i64 %24, %22
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %37
27:
  %28 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %30 = add i64 %17, -8
  %31 = icmp ugt i64 %30, 7
  br i1 %31, label %14, label %32
32:
  %33 = phi i64 [ %2, %3 ], [ %30, %27 ]
  %34 = phi ptr [ %0, %3 ], [ %28, %27 ]
  %35 = phi ptr [ %1, %3 ], [ %29, %27 ]
  %36 = icmp eq i64 %33, 0
  br i1 %36, label %59, label %37
37:
  %38 = phi ptr [ %1, %5 ], [ %35, %32 ], [ %15, %14 ], [ %15, %21 ]
  %39 = phi ptr [ %0, %5 ], [ %34, %32 ], [ %16, %14 ], [ %16, %21 ]
  %40 = phi i64 [ %2, %5 ], [ %33, %32 ], [ %17, %14 ], [ %17, %21 ]
  br label %41
41:
  %42 = phi ptr [ %56, %54 ], [ %38, %37 ]
  %43 = phi ptr [ %55, %54 ], [ %39, %37 ]
  %44 = phi i64 [ %57, %54 ], [ %40, %37 ]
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
  %55 = getelementptr inbounds nuw i8, ptr %43, i64 1
  %56 = getelementptr inbounds nuw i8, ptr %42, i64 1
  %57 = add i64 %44, -1
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %59, label %41
59:
  %60 = phi i32 [ %53, %50 ], [ 0, %32 ], [ 0, %54 ]
  ret i32 %60
}
define ptr @__rvcc_stpcpy(ptr initializes((0, 1)) %0, ptr %1) #13 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %46, label %5
5:
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 1
  store i8 %7, ptr %8, align 1
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %46, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 2
  %12 = load i8, ptr %11, align 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 2
  store i8 %12, ptr %13, align 1
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %46, label %15
15:
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 3
  %17 = load i8, ptr %16, align 1
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 3
  store i8 %17, ptr %18, align 1
  %19 = icmp eq i8 %17, 0
  br i1 %19, label %46, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %22 = load i8, ptr %21, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i8 %22, ptr %23, align 1
  %24 = icmp eq i8 %22, 0
  br i1 %24, label %46, label %25
25:
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 5
  %27 = load i8, ptr %26, align 1
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 5
  store i8 %27, ptr %28, align 1
  %29 = icmp eq i8 %27, 0
  br i1 %29, label %46, label %30
30:
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 6
  %32 = load i8, ptr %31, align 1
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 6
  store i8 %32, ptr %33, align 1
  %34 = icmp eq i8 %32, 0
  br i1 %34, label %46, label %35
35:
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 7
  %37 = load i8, ptr %36, align 1
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 7
  store i8 %37, ptr %38, align 1
  %39 = icmp eq i8 %37, 0
  br i1 %39, label %46, label %40
40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %43 = tail call i64 @__rvcc_strlen(ptr nonnull %42) #28
  %44 = tail call ptr @__rvcc_memcpy(ptr nonnull %41, ptr nonnull %42, i64 %43) #28
  %45 = getelementptr inbounds nuw i8, ptr %41, i64 %43
  store i8 0, ptr %45, align 1
  br label %46
46:
  %47 = phi ptr [ %45, %40 ], [ %0, %2 ], [ %8, %5 ], [ %13, %10 ], [ %18, %15 ], [ %23, %20 ], [ %28, %25 ], [ %33, %30 ], [ %38, %35 ]
  ret ptr %47
}
define weak ptr @strcpy(ptr %0, ptr %1) #3 {
  %3 = tail call ptr @__rvcc_stpcpy(ptr %0, ptr %1) #28
  ret ptr %0
}
define weak ptr @strcat(ptr %0, ptr %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #28
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %3
  %5 = tail call ptr @__rvcc_stpcpy(ptr %4, ptr %1) #28
  ret ptr %0
}
define ptr @__rvcc_strncat(ptr returned %0, ptr %1, i64 %2) #14 {
  %4 = tail call i64 @__rvcc_strlen(ptr %0) #28
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #28
  %7 = tail call ptr @__rvcc_memcpy(ptr %5, ptr %1, i64 %6) #28
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 %6
  store i8 0, ptr %8, align 1
  ret ptr %0
}
define ptr @__rvcc_strncpy(ptr returned %0, ptr %1, i64 %2) #14 {
  %4 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #28
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = sub i64 %2, %4
  %7 = tail call ptr @__rvcc_memset(ptr %5, i32 signext 0, i64 %6) #28
  %8 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %4) #28
  ret ptr %0
}
define ptr @__rvcc_strndup(ptr %0, i64 %1) #3 {
  %3 = tail call i64 @__rvcc_strnlen(ptr %0, i64 %1) #28
  %4 = add i64 %3, 1
  %5 = tail call ptr @malloc(i64 %4) #30
  %6 = icmp eq ptr %5, null
  br i1 %6, label %10, label %7
7:
  %8 = tail call ptr @__rvcc_memcpy(ptr nonnull %5, ptr %0, i64 %3) #28
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 %3
  store i8 0, ptr %9, align 1
  br label %10
10:
  ret ptr %5
}
define weak ptr @strdup(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_strndup(ptr %0, i64 -1) #28
  ret ptr %2
}
define ptr @__rvcc_strchr(ptr %0, i32 signext %1) #11 {
  %3 = ptrtoint ptr %0 to i64
  %4 = and i64 %3, 7
  %5 = sub nsw i64 0, %4
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = tail call i64 asm "", "=r,0"(i64 72340172838076673) #31
  %8 = and i32 %1, 255
  %9 = zext nneg i32 %8 to i64
  %10 = mul i64 %7, %9
  %11 = load i64, ptr %6, align 8
  %12 = shl nuw nsw i64 %4, 3
  %13 = shl nsw i64 -1, %12
  %14 = xor i64 %13, -1
  %15 = or i64 %11, %14
  %16 = sub i64 %15, %7
  %17 = xor i64 %15, -1
  %18 = and i64 %16, %17
  %19 = shl i64 %7, 7
  %20 = xor i64 %11, %10
  %21 = or i64 %20, %14
  %22 = sub i64 %21, %7
  %23 = xor i64 %21, -1
  %24 = and i64 %22, %23
  %25 = or i64 %24, %18
  %26 = and i64 %25, %19
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %28, label %42
28:
  %29 = phi ptr [ %30, %28 ], [ %6, %2 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = sub i64 %31, %7
  %33 = xor i64 %31, -1
  %34 = and i64 %32, %33
  %35 = xor i64 %31, %10
  %36 = sub i64 %35, %7
  %37 = xor i64 %35, -1
  %38 = and i64 %36, %37
  %39 = or i64 %38, %34
  %40 = and i64 %39, %19
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %28, label %42
42:
  %43 = phi ptr [ %6, %2 ], [ %30, %28 ]
  %44 = phi i64 [ %26, %2 ], [ %40, %28 ]
  %45 = add i64 %44, -1
  %46 = xor i64 %44, -1
  %47 = and i64 %45, %46
  %48 = lshr i64 %47, 7
  %49 = and i64 %48, %7
  %50 = mul i64 %49, %7
  %51 = lshr i64 %50, 56
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 %51
  %53 = load i8, ptr %52, align 1
  %54 = trunc i32 %1 to i8
  %55 = icmp eq i8 %53, %54
  %56 = select i1 %55, ptr %52, ptr null
  ret ptr %56
}
define weak ptr @strrchr(ptr %0, i32 signext %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #28
  %4 = add i64 %3, 1
  %5 = trunc i32 %1 to i8
  br label %6
6:
  %7 = phi i64 [ %4, %2 ], [ %10, %9 ]
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %14, label %9
9:
  %10 = add i64 %7, -1
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 %10
  %12 = load i8, ptr %11, align 1
  %13 = icmp eq i8 %12, %5
  br i1 %13, label %14, label %6
14:
  %15 = phi ptr [ %11, %9 ], [ null, %6 ]
  ret ptr %15
}
define weak ptr @strstr(ptr %0, ptr %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %1) #28
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %18, label %5
5:
  %6 = load i8, ptr %1, align 1
  %7 = zext i8 %6 to i32
  %8 = tail call ptr @__rvcc_strchr(ptr %0, i32 signext %7) #28
  %9 = icmp eq ptr %8, null
  br i1 %9, label %18, label %10
10:
  %11 = phi ptr [ %16, %14 ], [ %8, %5 ]
  %12 = tail call signext i32 @__rvcc_strncmp(ptr nonnull %11, ptr nonnull %1, i64 %3) #28
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %18, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %16 = tail call ptr @__rvcc_strchr(ptr nonnull %15, i32 signext %7) #28
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %10
18:
  %19 = phi ptr [ %0, %2 ], [ null, %5 ], [ null, %14 ], [ %11, %10 ]
  ret ptr %19
}
define weak i64 @strspn(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext true) #28
  ret i64 %3
}
define internal fastcc i64 @span(ptr readonly captures(none) %0, ptr readonly %1, i1 zeroext %2) unnamed_addr #11 {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %18, label %6
6:
  %7 = phi i8 [ %16, %13 ], [ %4, %3 ]
  %8 = phi i64 [ %14, %13 ], [ 0, %3 ]
  %9 = zext i8 %7 to i32
  %10 = tail call ptr @__rvcc_strchr(ptr %1, i32 signext %9) #28
  %11 = icmp eq ptr %10, null
  %12 = xor i1 %2, %11
  br i1 %12, label %13, label %18
13:
  %14 = add i64 %8, 1
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 %14
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %18, label %6
18:
  %19 = phi i64 [ 0, %3 ], [ %14, %13 ], [ %8, %6 ]
  ret i64 %19
}
define weak i64 @strcspn(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext false) #28
  ret i64 %3
}
define weak ptr @strpbrk(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext false) #28
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr null, ptr %4
  ret ptr %7
}
define weak ptr @strtok(ptr %0, ptr %1) #3 {
  %3 = icmp eq ptr %0, null
  %4 = load ptr, ptr @strtok.rest, align 8
  %5 = select i1 %3, ptr %4, ptr %0
  %6 = tail call fastcc i64 @span(ptr %5, ptr %1, i1 zeroext true) #28
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 %6
  %8 = tail call fastcc i64 @span(ptr %7, ptr %1, i1 zeroext false) #28
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 %8
  store ptr %9, ptr @strtok.rest, align 8
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %14, label %12
12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %13, ptr @strtok.rest, align 8
  store i8 0, ptr %9, align 1
  br label %14
14:
  %15 = load i8, ptr %7, align 1
  %16 = icmp eq i8 %15, 0
  %17 = select i1 %16, ptr null, ptr %7
  ret ptr %17
}
define weak signext i32 @isdigit(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak signext i32 @isspace(i32 signext %0) #3 {
  %2 = icmp eq i32 %0, 32
  %3 = add nsw i32 %0, -9
  %4 = icmp ult i32 %3, 5
  %5 = select i1 %2, i1 true, i1 %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}
define weak signext i32 @isupper(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak signext i32 @islower(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak signext i32 @isalpha(i32 signext %0) #3 {
  %2 = or i32 %0, 32
  %3 = add nsw i32 %2, -97
  %4 = icmp ult i32 %3, 26
  %5 = zext i1 %4 to i32
  ret i32 %5
}
define weak signext i32 @isalnum(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add nsw i32 %4, -97
  %6 = icmp ult i32 %5, 26
  %7 = select i1 %3, i1 true, i1 %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak signext i32 @isxdigit(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add nsw i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = select i1 %3, i1 true, i1 %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}
define weak signext i32 @isgraph(i32 signext %0) #3 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak signext i32 @isprint(i32 signext %0) #3 {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = zext i1 %3 to i32
  ret i32 %4
}
define weak signext i32 @ispunct(i32 signext %0) #3 {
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
define weak signext i32 @tolower(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = add nuw nsw i32 %0, 32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
define weak signext i32 @toupper(i32 signext %0) #3 {
  %2 = add nsw i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = add nsw i32 %0, -32
  %5 = select i1 %3, i32 %4, i32 %0
  ret i32 %5
}
define internal fastcc ptr @search(i64 range(i64 32, -15) %0) unnamed_addr #0 {
  %2 = icmp ult i64 %0, 512
  %3 = lshr i64 %0, 9
  %4 = tail call range(i64 9, 65) i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = xor i32 %5, 63
  %7 = icmp samesign ult i32 %6, 31
  %8 = sub nuw nsw i64 95, %4
  %9 = select i1 %7, i64 %8, i64 63
  %10 = lshr i64 %0, 4
  %11 = select i1 %2, i64 %10, i64 %9, !prof !16
  %12 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 40), i64 %11
  br label %13
13:
  %14 = load ptr, ptr %12, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %21
16:
  %17 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %18 = lshr i64 %17, %11
  %19 = lshr i64 %18, 1
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %51, label %34
21:
  %22 = phi ptr [ %30, %27 ], [ %14, %13 ]
  %23 = phi i32 [ %29, %27 ], [ 0, %13 ]
  %24 = load i64, ptr %22, align 8
  %25 = and i64 %24, -16
  %26 = icmp ult i64 %25, %0
  br i1 %26, label %27, label %77
27:
  %28 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %29 = add nuw nsw i32 %23, 1
  %30 = load ptr, ptr %28, align 8
  %31 = icmp eq ptr %30, null
  %32 = icmp samesign ugt i32 %23, 14
  %33 = select i1 %31, i1 true, i1 %32
  br i1 %33, label %16, label %21
34:
  %35 = phi i64 [ %49, %44 ], [ %19, %16 ]
  %36 = phi i64 [ %40, %44 ], [ %11, %16 ]
  %37 = phi i64 [ %47, %44 ], [ %17, %16 ]
  %38 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %35, i1 true)
  %39 = add i64 %36, 1
  %40 = add i64 %39, %38
  %41 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 40), i64 %40
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %77
44:
  %45 = shl nuw i64 1, %40
  %46 = xor i64 %45, -1
  %47 = and i64 %37, %46
  store i64 %47, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %48 = lshr i64 %47, %40
  %49 = lshr i64 %48, 1
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %51, label %34
51:
  %52 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  %53 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %54 = ptrtoint ptr %52 to i64
  %55 = ptrtoint ptr %53 to i64
  %56 = sub i64 %54, %55
  %57 = icmp ugt i64 %0, %56
  br i1 %57, label %58, label %71
58:
  %59 = tail call fastcc zeroext i1 @empty_caches() #28
  br i1 %59, label %13, label %60
60:
  %61 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  %62 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %63 = ptrtoint ptr %61 to i64
  %64 = ptrtoint ptr %62 to i64
  %65 = sub i64 %63, %64
  %66 = icmp ugt i64 %0, %65
  br i1 %66, label %67, label %71, !prof !45
67:
  %68 = tail call fastcc zeroext i1 @grow(i64 %0) #28
  br i1 %68, label %69, label %101
69:
  %70 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  br label %71
71:
  %72 = phi ptr [ %70, %69 ], [ %62, %60 ], [ %53, %51 ]
  %73 = or i64 %0, 1
  store i64 %73, ptr %72, align 8
  %74 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 %0
  store ptr %75, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %76 = getelementptr inbounds nuw i8, ptr %72, i64 8
  br label %101
77:
  %78 = phi ptr [ %42, %34 ], [ %22, %21 ]
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 8
  %80 = load ptr, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %78, i64 16
  %82 = load ptr, ptr %81, align 8
  store ptr %80, ptr %82, align 8
  %83 = icmp eq ptr %80, null
  br i1 %83, label %87, label %84
84:
  %85 = load ptr, ptr %81, align 8
  %86 = getelementptr inbounds nuw i8, ptr %80, i64 16
  store ptr %85, ptr %86, align 8
  br label %87
87:
  %88 = load i64, ptr %78, align 8
  %89 = and i64 %88, -16
  %90 = getelementptr inbounds i8, ptr %78, i64 %89
  %91 = load i64, ptr %90, align 8
  %92 = and i64 %91, -3
  store i64 %92, ptr %90, align 8
  %93 = load i64, ptr %78, align 8
  %94 = or i64 %93, 1
  store i64 %94, ptr %78, align 8
  %95 = and i64 %93, -16
  %96 = sub i64 %95, %0
  %97 = icmp ult i64 %96, 32
  br i1 %97, label %101, label %98
98:
  %99 = sub i64 %94, %96
  store i64 %99, ptr %78, align 8
  %100 = getelementptr inbounds i8, ptr %78, i64 %0
  tail call fastcc void @release(ptr %100, i64 %96) #28
  br label %101
101:
  %102 = phi ptr [ null, %67 ], [ %76, %71 ], [ %79, %87 ], [ %79, %98 ]
  ret ptr %102
}
define void @__rvcc_free(ptr %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %27, label %3
3:
  %4 = getelementptr inbounds i8, ptr %0, i64 -8
  %5 = load ptr, ptr @heap, align 8
  %6 = icmp uge ptr %4, %5
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %8 = icmp ult ptr %4, %7
  %9 = select i1 %6, i1 %8, i1 false, !prof !46
  %10 = ptrtoint ptr %0 to i64
  %11 = and i64 %10, 15
  %12 = icmp eq i64 %11, 0
  %13 = and i1 %12, %9
  br i1 %13, label %14, label %18, !prof !47
14:
  %15 = load i64, ptr %4, align 8
  %16 = and i64 %15, 5
  %17 = icmp eq i64 %16, 1
  br i1 %17, label %19, label %18, !prof !16
18:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.14, i32 signext 6) #29
  unreachable
19:
  %20 = icmp ugt i64 %15, 511
  br i1 %20, label %21, label %22
21:
  tail call fastcc void @merge_and_release(ptr %4) #28
  br label %27
22:
  %23 = or disjoint i64 %15, 4
  store i64 %23, ptr %4, align 8
  %24 = lshr i64 %15, 4
  %25 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 552), i64 %24
  %26 = load ptr, ptr %25, align 8
  store ptr %26, ptr %0, align 8
  store ptr %4, ptr %25, align 8
  br label %27
27:
  ret void
}
define internal fastcc void @merge_and_release(ptr nonnull %0) unnamed_addr #15 {
  %2 = load i64, ptr %0, align 8
  %3 = and i64 %2, -16
  %4 = and i64 %2, -6
  store i64 %4, ptr %0, align 8
  %5 = and i64 %2, 2
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %22, label %7
7:
  %8 = getelementptr inbounds i8, ptr %0, i64 -8
  %9 = load i64, ptr %8, align 8
  %10 = sub i64 0, %9
  %11 = getelementptr inbounds i8, ptr %0, i64 %10
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %15 = load ptr, ptr %14, align 8
  store ptr %13, ptr %15, align 8
  %16 = icmp eq ptr %13, null
  br i1 %16, label %20, label %17
17:
  %18 = load ptr, ptr %14, align 8
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %18, ptr %19, align 8
  br label %20
20:
  %21 = add i64 %9, %3
  br label %22
22:
  %23 = phi i64 [ %21, %20 ], [ %3, %1 ]
  %24 = phi ptr [ %11, %20 ], [ %0, %1 ]
  tail call fastcc void @release(ptr %24, i64 %23) #28
  ret void
}
define ptr @__rvcc_realloc(ptr %0, i64 %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i64 %1) #28
  br label %100
6:
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %8, label %9
8:
  tail call void @__rvcc_free(ptr nonnull %0) #28
  br label %100
9:
  %10 = icmp ugt i64 %1, 1099511627776
  br i1 %10, label %100, label %11
11:
  %12 = getelementptr inbounds i8, ptr %0, i64 -8
  %13 = load ptr, ptr @heap, align 8
  %14 = icmp uge ptr %12, %13
  %15 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %16 = icmp ult ptr %12, %15
  %17 = select i1 %14, i1 %16, i1 false, !prof !46
  %18 = ptrtoint ptr %0 to i64
  %19 = and i64 %18, 15
  %20 = icmp eq i64 %19, 0
  %21 = and i1 %20, %17
  br i1 %21, label %22, label %26, !prof !47
22:
  %23 = load i64, ptr %12, align 8
  %24 = and i64 %23, 5
  %25 = icmp eq i64 %24, 1
  br i1 %25, label %27, label %26, !prof !16
26:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.14, i32 signext 6) #29
  unreachable
27:
  %28 = add nuw nsw i64 %1, 23
  %29 = and i64 %28, 4398046511088
  %30 = tail call i64 @llvm.umax.i64(i64 %29, i64 32)
  %31 = and i64 %23, -16
  %32 = getelementptr inbounds i8, ptr %12, i64 %31
  %33 = icmp ugt i64 %30, %31
  br i1 %33, label %40, label %34
34:
  %35 = sub nuw i64 %31, %30
  %36 = icmp ult i64 %35, 32
  br i1 %36, label %100, label %37
37:
  %38 = sub i64 %23, %35
  store i64 %38, ptr %12, align 8
  %39 = getelementptr inbounds nuw i8, ptr %12, i64 %30
  tail call fastcc void @release(ptr %39, i64 %35) #28
  br label %100
40:
  %41 = icmp eq ptr %32, %15
  br i1 %41, label %42, label %61
42:
  %43 = sub nsw i64 %30, %31
  %44 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  %45 = ptrtoint ptr %44 to i64
  %46 = ptrtoint ptr %15 to i64
  %47 = sub i64 %45, %46
  %48 = icmp ugt i64 %43, %47
  br i1 %48, label %49, label %53, !prof !48
49:
  %50 = tail call fastcc zeroext i1 @grow(i64 %43) #28
  br i1 %50, label %51, label %58
51:
  %52 = load i64, ptr %12, align 8
  br label %53
53:
  %54 = phi i64 [ %52, %51 ], [ %23, %42 ]
  %55 = add i64 %54, %43
  store i64 %55, ptr %12, align 8
  %56 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 %43
  store ptr %57, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  br label %100
58:
  %59 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %60 = icmp eq ptr %32, %59
  br i1 %60, label %94, label %61
61:
  %62 = load i64, ptr %32, align 8
  %63 = and i64 %62, 1
  %64 = icmp eq i64 %63, 0
  br i1 %64, label %65, label %94
65:
  %66 = and i64 %62, -16
  %67 = add i64 %66, %31
  %68 = icmp ult i64 %67, %30
  br i1 %68, label %94, label %69
69:
  %70 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %71 = load ptr, ptr %70, align 8
  %72 = getelementptr inbounds nuw i8, ptr %32, i64 16
  %73 = load ptr, ptr %72, align 8
  store ptr %71, ptr %73, align 8
  %74 = icmp eq ptr %71, null
  br i1 %74, label %78, label %75
75:
  %76 = load ptr, ptr %72, align 8
  %77 = getelementptr inbounds nuw i8, ptr %71, i64 16
  store ptr %76, ptr %77, align 8
  br label %78
78:
  %79 = load i64, ptr %32, align 8
  %80 = and i64 %79, -16
  %81 = getelementptr inbounds i8, ptr %32, i64 %80
  %82 = load i64, ptr %81, align 8
  %83 = and i64 %82, -3
  store i64 %83, ptr %81, align 8
  %84 = load i64, ptr %32, align 8
  %85 = and i64 %84, -16
  %86 = load i64, ptr %12, align 8
  %87 = add i64 %86, %85
  store i64 %87, ptr %12, align 8
  %88 = and i64 %87, -16
  %89 = sub i64 %88, %30
  %90 = icmp ult i64 %89, 32
  br i1 %90, label %100, label %91
91:
  %92 = sub i64 %87, %89
  store i64 %92, ptr %12, align 8
  %93 = getelementptr inbounds nuw i8, ptr %12, i64 %30
  tail call fastcc void @release(ptr %93, i64 %89) #28
  br label %100
94:
  %95 = tail call ptr @__rvcc_malloc(i64 %1) #28
  %96 = icmp eq ptr %95, null
  br i1 %96, label %100, label %97
97:
  %98 = add nsw i64 %31, -8
  %99 = tail call ptr @__rvcc_memcpy(ptr nonnull %95, ptr nonnull %0, i64 %98) #28
  tail call void @__rvcc_free(ptr nonnull %0) #28
  br label %100
100:
  %101 = phi ptr [ null, %8 ], [ %5, %4 ], [ null, %9 ], [ null, %94 ], [ %95, %97 ], [ %0, %53 ], [ %0, %37 ], [ %0, %34 ], [ %0, %78 ], [ %0, %91 ]
  ret ptr %101
}
define weak ptr @calloc(i64 %0, i64 %1) #3 {
  %3 = zext i64 %0 to i128
  %4 = zext i64 %1 to i128
  %5 = mul nuw i128 %4, %3
  %6 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 24), align 8
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %8 = icmp ugt ptr %6, %7
  %9 = select i1 %8, ptr %6, ptr %7
  %10 = icmp ugt i128 %5, 1099511627776
  br i1 %10, label %23, label %11
11:
  %12 = trunc nuw nsw i128 %5 to i64
  %13 = tail call ptr @__rvcc_malloc(i64 %12) #28
  %14 = icmp ne ptr %13, null
  %15 = icmp ult ptr %13, %9
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %17, label %23
17:
  %18 = ptrtoint ptr %9 to i64
  %19 = ptrtoint ptr %13 to i64
  %20 = sub i64 %18, %19
  %21 = tail call i64 @llvm.umin.i64(i64 %20, i64 %12)
  %22 = tail call ptr @__rvcc_memset(ptr nonnull %13, i32 signext 0, i64 %21) #28
  br label %23
23:
  %24 = phi ptr [ %13, %11 ], [ %13, %17 ], [ null, %2 ]
  ret ptr %24
}
define ptr @__rvcc_aligned_alloc(i64 %0, i64 %1) #0 {
  %3 = icmp ult i64 %0, 17
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i64 %1) #28
  br label %46
6:
  %7 = icmp ult i64 %1, 1099511627777
  %8 = icmp ult i64 %0, 1099511627777
  %9 = and i1 %8, %7
  %10 = tail call range(i64 1, 42) i64 @llvm.ctpop.i64(i64 %0)
  %11 = icmp samesign ult i64 %10, 2
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %13, label %46
13:
  %14 = add nuw nsw i64 %1, 23
  %15 = and i64 %14, 4398046511088
  %16 = tail call i64 @llvm.umax.i64(i64 %15, i64 32)
  %17 = add nuw nsw i64 %0, 32
  %18 = add nuw nsw i64 %17, %16
  %19 = tail call ptr @__rvcc_malloc(i64 %18) #28
  %20 = icmp eq ptr %19, null
  br i1 %20, label %46, label %21
21:
  %22 = ptrtoint ptr %19 to i64
  %23 = add nuw nsw i64 %0, 31
  %24 = add i64 %23, %22
  %25 = sub nsw i64 0, %0
  %26 = and i64 %24, %25
  %27 = sub i64 %26, %22
  %28 = getelementptr inbounds i8, ptr %19, i64 -8
  %29 = getelementptr inbounds i8, ptr %28, i64 %27
  %30 = load i64, ptr %28, align 8
  %31 = and i64 %30, -16
  %32 = sub i64 %31, %27
  %33 = or i64 %32, 1
  store i64 %33, ptr %29, align 8
  %34 = and i64 %32, -16
  %35 = load i64, ptr %28, align 8
  %36 = sub i64 %35, %34
  store i64 %36, ptr %28, align 8
  tail call fastcc void @merge_and_release(ptr %28) #28
  %37 = load i64, ptr %29, align 8
  %38 = and i64 %37, -16
  %39 = sub i64 %38, %16
  %40 = icmp ult i64 %39, 32
  br i1 %40, label %44, label %41
41:
  %42 = sub i64 %37, %39
  store i64 %42, ptr %29, align 8
  %43 = getelementptr inbounds nuw i8, ptr %29, i64 %16
  tail call fastcc void @release(ptr %43, i64 %39) #28
  br label %44
44:
  %45 = getelementptr inbounds nuw i8, ptr %29, i64 8
  br label %46
46:
  %47 = phi ptr [ %5, %4 ], [ null, %6 ], [ %45, %44 ], [ null, %13 ]
  ret ptr %47
}
define weak signext i32 @posix_memalign(ptr %0, i64 %1, i64 %2) #3 {
  %4 = icmp ugt i64 %1, 7
  %5 = tail call range(i64 1, 65) i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12
8:
  %9 = tail call ptr @__rvcc_aligned_alloc(i64 %1, i64 %2) #28
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11
11:
  store ptr %9, ptr %0, align 8
  br label %12
12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ 12, %8 ]
  ret i32 %13
}
define internal fastcc void @flush(ptr captures(none) %0) unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %2, %4
  br i1 %5, label %28, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %8
8:
  %9 = phi ptr [ %4, %6 ], [ %26, %24 ]
  %10 = phi ptr [ %2, %6 ], [ %25, %24 ]
  %11 = load i32, ptr %7, align 8
  %12 = sext i32 %11 to i64
  %13 = ptrtoint ptr %10 to i64
  %14 = ptrtoint ptr %9 to i64
  %15 = sub i64 %14, %13
  %16 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %13, i64 %15, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 64, i64 %12) #27
  %17 = icmp eq i64 %16, 4294967292
  br i1 %17, label %24, label %18
18:
  %19 = icmp slt i64 %16, 1
  br i1 %19, label %20, label %22
20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 30
  store i8 1, ptr %21, align 2
  br label %28
22:
  %23 = getelementptr inbounds nuw i8, ptr %10, i64 %16
  br label %24
24:
  %25 = phi ptr [ %23, %22 ], [ %10, %8 ]
  %26 = load ptr, ptr %3, align 8
  %27 = icmp eq ptr %25, %26
  br i1 %27, label %28, label %8
28:
  %29 = load ptr, ptr %0, align 8
  store ptr %29, ptr %3, align 8
  ret void
}
define void @__rvcc_put(ptr %0, ptr %1, i64 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = ptrtoint ptr %7 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = tail call i64 @llvm.umin.i64(i64 %2, i64 %11)
  %13 = tail call ptr @__rvcc_memcpy(ptr %8, ptr %1, i64 %12) #28
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 %12
  store ptr %15, ptr %6, align 8
  %16 = icmp ugt i64 %2, %11
  br i1 %16, label %17, label %36
17:
  %18 = phi i64 [ %31, %23 ], [ %12, %3 ]
  %19 = phi ptr [ %24, %23 ], [ %1, %3 ]
  %20 = phi i64 [ %25, %23 ], [ %2, %3 ]
  %21 = load i32, ptr %4, align 8
  %22 = icmp slt i32 %21, 1
  br i1 %22, label %36, label %23
23:
  tail call fastcc void @drain(ptr nonnull %0) #28
  %24 = getelementptr inbounds nuw i8, ptr %19, i64 %18
  %25 = sub i64 %20, %18
  %26 = load ptr, ptr %5, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = ptrtoint ptr %26 to i64
  %29 = ptrtoint ptr %27 to i64
  %30 = sub i64 %28, %29
  %31 = tail call i64 @llvm.umin.i64(i64 %25, i64 %30)
  %32 = tail call ptr @__rvcc_memcpy(ptr %27, ptr %24, i64 %31) #28
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 %31
  store ptr %34, ptr %6, align 8
  %35 = icmp ugt i64 %25, %30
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
  %5 = load ptr, ptr %0, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %30
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @output_buffer, ptr %8, align 8
  store ptr @output_buffer, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr getelementptr inbounds nuw (i8, ptr @output_buffer, i64 65536), ptr %9, align 8
  %10 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 21505, i64 ptrtoint (ptr @output_buffer to i64), i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 29, i64 1) #27
  %11 = icmp eq i64 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %13 = load i8, ptr %12, align 4, !range !50, !noundef !51
  %14 = zext i1 %11 to i8
  %15 = or i8 %13, %14
  store i8 %15, ptr %12, align 4
  %16 = ptrtoint ptr %0 to i64
  %17 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 65539, i64 %16) #27
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %30, label %19
19:
  %20 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 0, i64 0, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 132, i64 ptrtoint (ptr @flush_on_crash.stack to i64)) #27
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %30
22:
  %23 = phi i64 [ %28, %22 ], [ 0, %19 ]
  %24 = getelementptr inbounds nuw i8, ptr @flush_on_crash.signals, i64 %23
  %25 = load i8, ptr %24, align 1
  %26 = zext i8 %25 to i64
  %27 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 ptrtoint (ptr @flush_on_crash.action to i64), i64 0, i64 8, i64 0, i64 0, i64 134, i64 %26) #27
  %28 = add nuw nsw i64 %23, 1
  %29 = icmp eq i64 %28, 4
  br i1 %29, label %30, label %22
30:
  ret void
}
define signext i32 @__rvcc_finish(ptr %0, i32 signext %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %4 = load i8, ptr %3, align 4, !range !50, !noundef !51
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %7, !prof !48
6:
  tail call fastcc void @drain(ptr nonnull %0) #28
  br label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %9 = load i8, ptr %8, align 2, !range !50, !noundef !51
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %10, i32 -1, i32 %1
  ret i32 %11
}
define signext range(i32 -1, 256) i32 @__rvcc_fputc(i32 signext %0, ptr %1) #0 {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  call void @__rvcc_put(ptr %1, ptr nonnull %3, i64 1) #28
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 28
  %6 = load i8, ptr %5, align 4, !range !50, !noundef !51
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !48
8:
  call fastcc void @drain(ptr nonnull %1) #28
  br label %9
9:
  %10 = and i32 %0, 255
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 30
  %12 = load i8, ptr %11, align 2, !range !50, !noundef !51
  %13 = trunc nuw i8 %12 to i1
  %14 = select i1 %13, i32 -1, i32 %10
  ret i32 %14
}
define signext range(i32 -1, 256) i32 @__rvcc_putchar(i32 signext %0) #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 16), align 8
  %4 = icmp eq ptr %2, %3
  %5 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !50
  %6 = trunc nuw i8 %5 to i1
  %7 = select i1 %4, i1 true, i1 %6, !prof !48
  br i1 %7, label %8, label %10, !prof !48
8:
  %9 = tail call signext i32 @__rvcc_fputc(i32 signext %0, ptr nonnull @__rvcc_output) #28
  br label %14
10:
  %11 = trunc i32 %0 to i8
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 1
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  store i8 %11, ptr %2, align 1
  %13 = and i32 %0, 255
  br label %14
14:
  %15 = phi i32 [ %9, %8 ], [ %13, %10 ]
  ret i32 %15
}
define void @__rvcc_print_int(i32 signext %0) #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 16), align 8
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  %4 = ptrtoint ptr %2 to i64
  %5 = ptrtoint ptr %3 to i64
  %6 = sub i64 %4, %5
  %7 = icmp ult i64 %6, 12
  br i1 %7, label %8, label %10, !prof !48
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #28
  %9 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  br label %10
10:
  %11 = phi ptr [ %9, %8 ], [ %3, %1 ]
  %12 = sext i32 %0 to i64
  %13 = icmp slt i32 %0, 0
  br i1 %13, label %14, label %17
14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 1
  store i8 45, ptr %11, align 1
  %16 = sub nsw i64 0, %12
  br label %17
17:
  %18 = phi i64 [ %16, %14 ], [ %12, %10 ]
  %19 = phi ptr [ %15, %14 ], [ %11, %10 ]
  %20 = icmp samesign ult i64 %18, 10
  br i1 %20, label %21, label %24
21:
  %22 = phi ptr [ %19, %17 ], [ %27, %24 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 1
  store ptr %23, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  br label %30
24:
  %25 = phi ptr [ %27, %24 ], [ %19, %17 ]
  %26 = phi i64 [ %28, %24 ], [ 10, %17 ]
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 1
  %28 = mul nuw nsw i64 %26, 10
  %29 = icmp samesign ugt i64 %28, %18
  br i1 %29, label %21, label %24
30:
  %31 = phi i64 [ %18, %21 ], [ %34, %30 ]
  %32 = phi ptr [ %22, %21 ], [ %39, %30 ]
  %33 = mul nsw i64 %31, 3435973837
  %34 = lshr i64 %33, 35
  %35 = add nsw i64 %31, 48
  %36 = mul nuw nsw i64 %34, 246
  %37 = add nsw i64 %35, %36
  %38 = trunc i64 %37 to i8
  %39 = getelementptr inbounds i8, ptr %32, i64 -1
  store i8 %38, ptr %32, align 1
  %40 = icmp eq i64 %34, 0
  br i1 %40, label %41, label %30
41:
  %42 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !50, !noundef !51
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45, !prof !48
44:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  br label %45
45:
  ret void
}
define zeroext i1 @__rvcc_emulator_prints(i64 %0, i64 %1) #3 {
  %3 = load i32, ptr @__rvcc_emulator_prints.offers_left, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %11, label %5
5:
  %6 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 %0, i64 %1) #27
  %7 = icmp eq i64 %6, 0
  %8 = load i32, ptr @__rvcc_emulator_prints.offers_left, align 4
  %9 = add nsw i32 %8, -1
  %10 = select i1 %7, i32 %9, i32 0
  store i32 %10, ptr @__rvcc_emulator_prints.offers_left, align 4
  br label %11
11:
  %12 = phi i1 [ %7, %5 ], [ false, %2 ]
  ret i1 %12
}
define weak signext i32 @fputs(ptr %0, ptr %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #28
  tail call void @__rvcc_put(ptr %1, ptr %0, i64 %3) #28
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 28
  %5 = load i8, ptr %4, align 4, !range !50, !noundef !51
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %8, !prof !48
7:
  tail call fastcc void @drain(ptr nonnull %1) #28
  br label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 30
  %10 = load i8, ptr %9, align 2, !range !50, !noundef !51
  %11 = trunc nuw i8 %10 to i1
  %12 = select i1 %11, i32 -1, i32 1
  ret i32 %12
}
define weak signext i32 @puts(ptr %0) #3 {
  %2 = tail call i64 @__rvcc_strlen(ptr %0) #28
  tail call void @__rvcc_put(ptr nonnull @__rvcc_output, ptr %0, i64 %2) #28
  %3 = tail call signext i32 @__rvcc_putchar(i32 signext 10) #28
  %4 = icmp eq i32 %3, -1
  %5 = trunc i64 %2 to i32
  %6 = add i32 %5, 1
  %7 = select i1 %4, i32 -1, i32 %6
  ret i32 %7
}
define weak i64 @fwrite(ptr %0, i64 %1, i64 %2, ptr %3) #3 {
  %5 = mul i64 %2, %1
  tail call void @__rvcc_put(ptr %3, ptr %0, i64 %5) #28
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %7 = load i8, ptr %6, align 4, !range !50, !noundef !51
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %10, !prof !48
9:
  tail call fastcc void @drain(ptr nonnull %3) #28
  br label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 30
  %12 = load i8, ptr %11, align 2, !range !50, !noundef !51
  %13 = trunc nuw i8 %12 to i1
  %14 = icmp eq i64 %1, 0
  %15 = or i1 %14, %13
  %16 = select i1 %15, i64 0, i64 %2
  ret i64 %16
}
define weak signext i32 @fflush(ptr %0) #3 {
  %2 = icmp ne ptr %0, null
  %3 = icmp ne ptr %0, @__rvcc_output
  %4 = and i1 %2, %3
  br i1 %4, label %13, label %5
5:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %6 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !50, !noundef !51
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !48
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #28
  br label %9
9:
  %10 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 30), align 2, !range !50, !noundef !51
  %11 = zext nneg i8 %10 to i32
  %12 = sub nsw i32 0, %11
  br label %13
13:
  %14 = phi i32 [ %12, %9 ], [ 0, %1 ]
  ret i32 %14
}
define weak signext i32 @setvbuf(ptr %0, ptr %1, i32 signext %2, i64 %3) #3 {
  %5 = icmp eq ptr %0, @__rvcc_output
  br i1 %5, label %6, label %9
6:
  %7 = icmp ne i32 %2, 0
  %8 = zext i1 %7 to i8
  store i8 %8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4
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
  store i8 %6, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4
  br label %7
7:
  ret void
}
define signext range(i32 -1, 256) i32 @__rvcc_refill(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load i32, ptr %2, align 8
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %34
5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %7 = load i8, ptr %6, align 1, !range !50, !noundef !51
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %34, label %9
9:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %10 = load ptr, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %11, ptr %12, align 8
  br label %13
13:
  %14 = load ptr, ptr %12, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %15, i64 65536, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 63, i64 0) #27
  %17 = icmp eq i64 %16, 4294967292
  br i1 %17, label %13, label %18
18:
  %19 = load ptr, ptr %12, align 8
  %20 = icmp sgt i64 %16, 0
  %21 = tail call i64 @llvm.smax.i64(i64 %16, i64 0)
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 %21
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %22, ptr %23, align 8
  %24 = icmp eq i64 %16, 0
  %25 = zext i1 %24 to i8
  store i8 %25, ptr %6, align 1
  %26 = lshr i64 %16, 63
  %27 = trunc nuw nsw i64 %26 to i8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %29 = load i8, ptr %28, align 2, !range !50, !noundef !51
  %30 = or i8 %29, %27
  store i8 %30, ptr %28, align 2
  br i1 %20, label %31, label %34
31:
  %32 = load i8, ptr %19, align 1
  %33 = zext i8 %32 to i32
  br label %34
34:
  %35 = phi i32 [ -1, %1 ], [ -1, %5 ], [ %33, %31 ], [ -1, %18 ]
  ret i32 %35
}
define signext range(i32 -1, 256) i32 @__rvcc_fgetc(ptr captures(none) %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %10, label %7, !prof !48
7:
  %8 = load i8, ptr %3, align 1
  %9 = zext i8 %8 to i32
  br label %13
10:
  %11 = tail call signext i32 @__rvcc_refill(ptr nonnull %0) #28
  %12 = load ptr, ptr %2, align 8
  br label %13
13:
  %14 = phi ptr [ %3, %7 ], [ %12, %10 ]
  %15 = phi i32 [ %9, %7 ], [ %11, %10 ]
  %16 = icmp ne i32 %15, -1
  %17 = zext i1 %16 to i64
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 %17
  store ptr %18, ptr %2, align 8
  ret i32 %15
}
define signext range(i32 -1, 256) i32 @__rvcc_getchar() #3 {
  %1 = tail call signext i32 @__rvcc_fgetc(ptr nonnull @__rvcc_input) #28
  ret i32 %1
}
define signext i32 @__rvcc_read_int() #3 {
  %1 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
  %3 = icmp eq ptr %1, %2
  br i1 %3, label %7, label %4, !prof !48
4:
  %5 = load i8, ptr %1, align 1
  %6 = zext i8 %5 to i32
  br label %10
7:
  %8 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %9 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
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
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 1
  %18 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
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
  store ptr %17, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %27 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %28 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  br label %23
29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 1
  %31 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
  %32 = icmp eq ptr %30, %31
  br i1 %32, label %36, label %33, !prof !48
33:
  %34 = load i8, ptr %30, align 1
  %35 = zext i8 %34 to i32
  br label %39
36:
  store ptr %30, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %37 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %38 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  br label %39
39:
  %40 = phi ptr [ %30, %33 ], [ %38, %36 ], [ %14, %13 ]
  %41 = phi i32 [ %35, %33 ], [ %37, %36 ], [ %15, %13 ]
  %42 = add nsw i32 %41, -48
  %43 = icmp ult i32 %42, 10
  br i1 %43, label %44, label %68
44:
  %45 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
  br label %46
46:
  %47 = phi ptr [ %63, %62 ], [ %45, %44 ]
  %48 = phi i32 [ %66, %62 ], [ %42, %44 ]
  %49 = phi i32 [ %52, %62 ], [ 0, %44 ]
  %50 = phi ptr [ %64, %62 ], [ %40, %44 ]
  %51 = mul i32 %49, 10
  %52 = add i32 %51, %48
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 1
  %54 = icmp eq ptr %53, %47
  br i1 %54, label %58, label %55, !prof !48
55:
  %56 = load i8, ptr %53, align 1
  %57 = zext i8 %56 to i32
  br label %62
58:
  store ptr %53, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %59 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #28
  %60 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %61 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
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
  store ptr %69, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %72 = sub i32 0, %70
  %73 = select i1 %71, i32 %72, i32 %70
  ret i32 %73
}
define weak signext i32 @ungetc(i32 signext %0, ptr %1) #3 {
  %3 = icmp eq i32 %0, -1
  br i1 %3, label %14, label %4
4:
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = load ptr, ptr %1, align 8
  %8 = icmp eq ptr %6, %7
  br i1 %8, label %14, label %9
9:
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 29
  store i8 0, ptr %10, align 1
  %11 = trunc i32 %0 to i8
  %12 = getelementptr inbounds i8, ptr %6, i64 -1
  store ptr %12, ptr %5, align 8
  store i8 %11, ptr %12, align 1
  %13 = and i32 %0, 255
  br label %14
14:
  %15 = phi i32 [ %13, %9 ], [ -1, %4 ], [ -1, %2 ]
  ret i32 %15
}
define weak ptr @fgets(ptr %0, i32 signext %1, ptr %2) #3 {
  %4 = icmp slt i32 %1, 1
  br i1 %4, label %31, label %5
5:
  %6 = icmp eq i32 %1, 1
  br i1 %6, label %22, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %9, %11
  br i1 %12, label %13, label %16, !prof !48
13:
  %14 = tail call signext i32 @__rvcc_refill(ptr nonnull %2) #28
  %15 = icmp eq i32 %14, -1
  br i1 %15, label %31, label %16
16:
  br label %17
17:
  %18 = phi i32 [ %25, %24 ], [ %1, %16 ]
  %19 = phi ptr [ %27, %24 ], [ %0, %16 ]
  %20 = tail call signext i32 @__rvcc_fgetc(ptr %2) #28
  %21 = icmp eq i32 %20, -1
  br i1 %21, label %22, label %24
22:
  %23 = phi ptr [ %0, %5 ], [ %27, %24 ], [ %19, %17 ]
  store i8 0, ptr %23, align 1
  br label %31
24:
  %25 = add nsw i32 %18, -1
  %26 = trunc nuw i32 %20 to i8
  %27 = getelementptr inbounds nuw i8, ptr %19, i64 1
  store i8 %26, ptr %19, align 1
  %28 = icmp sgt i32 %18, 2
  %29 = icmp ne i32 %20, 10
  %30 = and i1 %28, %29
  br i1 %30, label %17, label %22
31:
  %32 = phi ptr [ %0, %22 ], [ null, %13 ], [ null, %3 ]
  ret ptr %32
}
define weak i64 @fread(ptr %0, i64 %1, i64 %2, ptr %3) #3 {
  %5 = mul i64 %2, %1
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %36, label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %10 = load ptr, ptr %8, align 8
  br label %11
11:
  %12 = phi ptr [ %10, %7 ], [ %33, %22 ]
  %13 = phi i64 [ 0, %7 ], [ %34, %22 ]
  %14 = load ptr, ptr %9, align 8
  %15 = icmp eq ptr %12, %14
  br i1 %15, label %16, label %22, !prof !48
16:
  %17 = tail call signext i32 @__rvcc_refill(ptr nonnull %3) #28
  %18 = icmp eq i32 %17, -1
  br i1 %18, label %36, label %19
19:
  %20 = load ptr, ptr %9, align 8
  %21 = load ptr, ptr %8, align 8
  br label %22
22:
  %23 = phi ptr [ %21, %19 ], [ %12, %11 ]
  %24 = phi ptr [ %20, %19 ], [ %14, %11 ]
  %25 = sub i64 %5, %13
  %26 = ptrtoint ptr %24 to i64
  %27 = ptrtoint ptr %23 to i64
  %28 = sub i64 %26, %27
  %29 = tail call i64 @llvm.umin.i64(i64 %25, i64 %28)
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 %13
  %31 = tail call ptr @__rvcc_memcpy(ptr %30, ptr %23, i64 %29) #28
  %32 = load ptr, ptr %8, align 8
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 %29
  store ptr %33, ptr %8, align 8
  %34 = add i64 %29, %13
  %35 = icmp ult i64 %34, %5
  br i1 %35, label %11, label %36
36:
  %37 = phi i64 [ 0, %4 ], [ %34, %22 ], [ %13, %16 ]
  %38 = icmp eq i64 %1, 0
  br i1 %38, label %41, label %39
39:
  %40 = udiv i64 %37, %1
  br label %41
41:
  %42 = phi i64 [ %40, %39 ], [ 0, %36 ]
  ret i64 %42
}
define weak signext i32 @feof(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %3 = load i8, ptr %2, align 1, !range !50, !noundef !51
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}
define weak signext i32 @ferror(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %3 = load i8, ptr %2, align 2, !range !50, !noundef !51
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}
define weak void @clearerr(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 30
  store i8 0, ptr %2, align 2
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 29
  store i8 0, ptr %3, align 1
  ret void
}
define weak i64 @read(i32 signext %0, ptr %1, i64 %2) #3 {
  %4 = tail call fastcc i64 @transfer(i64 63, i32 signext %0, ptr %1, i64 %2) #28
  ret i64 %4
}
define internal fastcc range(i64 -1, -9223372036854775808) i64 @transfer(i64 range(i64 63, 65) %0, i32 signext %1, ptr %2, i64 %3) unnamed_addr #0 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #28
  %5 = sext i32 %1 to i64
  %6 = ptrtoint ptr %2 to i64
  %7 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %6, i64 %3, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) %0, i64 %5) #27
  %8 = tail call i64 @llvm.smax.i64(i64 %7, i64 -1)
  ret i64 %8
}
define weak i64 @write(i32 signext %0, ptr %1, i64 %2) #3 {
  %4 = tail call fastcc i64 @transfer(i64 64, i32 signext %0, ptr %1, i64 %2) #28
  ret i64 %4
}
define signext i32 @__rvcc_parse_count(ptr captures(none) %0) #16 {
  %2 = load ptr, ptr %0, align 8
  %3 = load i8, ptr %2, align 1
  %4 = add i8 %3, -48
  %5 = icmp ult i8 %4, 10
  br i1 %5, label %6, label %24
6:
  %7 = phi i8 [ %17, %6 ], [ %3, %1 ]
  %8 = phi i64 [ %15, %6 ], [ 0, %1 ]
  %9 = phi ptr [ %16, %6 ], [ %2, %1 ]
  %10 = mul nsw i64 %8, 10
  %11 = zext nneg i8 %7 to i64
  %12 = add i64 %10, -48
  %13 = add i64 %12, %11
  %14 = freeze i64 %13
  %15 = tail call i64 @llvm.smin.i64(i64 %14, i64 2147483648)
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %16, ptr %0, align 8
  %17 = load i8, ptr %16, align 1
  %18 = add i8 %17, -48
  %19 = icmp ult i8 %18, 10
  br i1 %19, label %6, label %20
20:
  %21 = icmp sgt i64 %14, 2147483647
  %22 = trunc i64 %15 to i32
  %23 = select i1 %21, i32 -1, i32 %22
  br label %24
24:
  %25 = phi i32 [ 0, %1 ], [ %23, %20 ]
  ret i32 %25
}
define signext range(i32 0, -2147483648) i32 @__rvcc_parse_position(ptr captures(none) %0) #17 {
  %2 = alloca ptr, align 8
  %3 = load ptr, ptr %0, align 8
  %4 = load i8, ptr %3, align 1
  %5 = add i8 %4, -48
  %6 = icmp ult i8 %5, 10
  br i1 %6, label %7, label %18
7:
  store ptr %3, ptr %2, align 8
  %8 = call signext i32 @__rvcc_parse_count(ptr nonnull %2) #28
  %9 = load ptr, ptr %2, align 8
  %10 = load i8, ptr %9, align 1
  %11 = icmp ne i8 %10, 36
  %12 = icmp slt i32 %8, 1
  %13 = or i1 %12, %11
  br i1 %13, label %16, label %14
14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %15, ptr %0, align 8
  br label %16
16:
  %17 = phi i32 [ %8, %14 ], [ 0, %7 ]
  br label %18
18:
  %19 = phi i32 [ %17, %16 ], [ 0, %1 ]
  ret i32 %19
}
define signext range(i32 1, 17) i32 @__rvcc_parse_size(ptr captures(none) %0) #18 {
  %2 = load ptr, ptr %0, align 8
  %3 = load i8, ptr %2, align 1
  %4 = and i8 %3, -5
  %5 = icmp eq i8 %4, 104
  br i1 %5, label %6, label %10
6:
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 1
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, %3
  br label %10
10:
  %11 = phi i1 [ false, %1 ], [ %9, %6 ]
  switch i8 %3, label %21 [
    i8 104, label %12
    i8 108, label %14
    i8 106, label %17
    i8 116, label %17
    i8 122, label %17
    i8 90, label %17
    i8 76, label %16
    i8 113, label %16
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
  %18 = phi i32 [ %13, %12 ], [ %15, %14 ], [ 16, %16 ], [ 8, %10 ], [ 8, %10 ], [ 8, %10 ], [ 8, %10 ]
  %19 = select i1 %11, i64 2, i64 1
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 %19
  store ptr %20, ptr %0, align 8
  br label %21
21:
  %22 = phi i32 [ %18, %17 ], [ 4, %10 ]
  ret i32 %22
}
define void @__rvcc_store_integer(ptr writeonly captures(none) initializes((0, 1)) %0, i32 signext %1, i64 %2) #19 {
  switch i32 %1, label %10 [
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
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 1, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %21, label %8
8:
  store i32 0, ptr %3, align 4
  %9 = load i128, ptr %1, align 16
  br label %13
10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load i32, ptr %11, align 16
  call fastcc void @expand(ptr nonnull %0, ptr %3, i32 signext 0, i32 signext %12) #28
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
  br i1 %7, label %8, label %35
8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %10 = sext i32 %4 to i64
  br label %11
11:
  %12 = phi i64 [ 0, %8 ], [ %29, %21 ]
  %13 = phi i1 [ %5, %8 ], [ %30, %21 ]
  %14 = phi i64 [ %2, %8 ], [ %24, %21 ]
  br i1 %13, label %15, label %21
15:
  %16 = getelementptr inbounds nuw i32, ptr %9, i64 %12
  %17 = load i32, ptr %16, align 4
  %18 = zext i32 %17 to i64
  %19 = mul i64 %1, %18
  %20 = add i64 %19, %14
  br label %21
21:
  %22 = phi i64 [ %20, %15 ], [ %14, %11 ]
  %23 = freeze i64 %22
  %24 = udiv i64 %23, 1000000000
  %25 = mul i64 %24, 1000000000
  %26 = sub i64 %23, %25
  %27 = trunc nuw nsw i64 %26 to i32
  %28 = getelementptr inbounds nuw i32, ptr %9, i64 %12
  store i32 %27, ptr %28, align 4
  %29 = add nuw nsw i64 %12, 1
  %30 = icmp slt i64 %29, %10
  %31 = icmp ugt i64 %22, 999999999
  %32 = select i1 %30, i1 true, i1 %31
  br i1 %32, label %11, label %33
33:
  %34 = trunc nuw nsw i64 %29 to i32
  br label %35
35:
  %36 = phi i32 [ 0, %3 ], [ %34, %33 ]
  store i32 %36, ptr %0, align 4
  ret void
}
define internal fastcc void @expand(ptr captures(none) %0, ptr nonnull captures(none) %1, i32 signext %2, i32 signext %3) unnamed_addr #21 {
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
  %32 = add nsw i32 %31, -1
  %33 = mul nsw i32 %32, 9
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds i32, ptr %34, i64 %35
  %37 = load i32, ptr %36, align 4
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %45
39:
  %40 = phi i32 [ %33, %29 ], [ %48, %45 ]
  %41 = icmp sgt i32 %31, 0
  %42 = sext i32 %40 to i64
  br i1 %41, label %43, label %51
43:
  %44 = add nsw i64 %42, 8
  br label %54
45:
  %46 = phi i32 [ %49, %45 ], [ %37, %29 ]
  %47 = phi i32 [ %48, %45 ], [ %33, %29 ]
  %48 = add nsw i32 %47, 1
  %49 = udiv i32 %46, 10
  %50 = icmp ult i32 %46, 10
  br i1 %50, label %39, label %45
51:
  %52 = add nsw i32 %40, %30
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %52, ptr %53, align 4
  br label %85
54:
  %55 = phi i32 [ %31, %43 ], [ %68, %67 ]
  %56 = phi i64 [ 0, %43 ], [ %70, %67 ]
  %57 = phi i64 [ %44, %43 ], [ %69, %67 ]
  %58 = icmp eq i64 %57, 8
  br i1 %58, label %67, label %59
59:
  %60 = tail call i64 @llvm.smin.i64(i64 %57, i64 17)
  %61 = add nsw i64 %60, -8
  %62 = getelementptr inbounds nuw i32, ptr %34, i64 %56
  %63 = load i32, ptr %62, align 4
  %64 = sub i64 %57, %61
  br label %73
65:
  %66 = load i32, ptr %1, align 4
  br label %67
67:
  %68 = phi i32 [ %55, %54 ], [ %66, %65 ]
  %69 = phi i64 [ 8, %54 ], [ %82, %65 ]
  %70 = add nuw nsw i64 %56, 1
  %71 = sext i32 %68 to i64
  %72 = icmp slt i64 %70, %71
  br i1 %72, label %54, label %51
73:
  %74 = phi i32 [ %77, %73 ], [ %63, %59 ]
  %75 = phi i64 [ %82, %73 ], [ %57, %59 ]
  %76 = freeze i32 %74
  %77 = udiv i32 %76, 10
  %78 = mul i32 %77, 10
  %79 = sub i32 %76, %78
  %80 = trunc nuw nsw i32 %79 to i8
  %81 = or disjoint i8 %80, 48
  %82 = add nsw i64 %75, -1
  %83 = getelementptr inbounds i8, ptr %0, i64 %82
  store i8 %81, ptr %83, align 1
  %84 = icmp eq i64 %82, %64
  br i1 %84, label %65, label %73
85:
  %86 = phi i64 [ %91, %85 ], [ %42, %51 ]
  %87 = getelementptr i8, ptr %0, i64 %86
  %88 = getelementptr i8, ptr %87, i64 7
  %89 = load i8, ptr %88, align 1
  %90 = icmp eq i8 %89, 48
  %91 = add nsw i64 %86, -1
  br i1 %90, label %85, label %92
92:
  %93 = trunc nsw i64 %86 to i32
  store i32 %93, ptr %0, align 4
  ret void
}
define void @__rvcc_decimal_to_real(ptr writeonly captures(none) initializes((20, 24)) %0, ptr captures(none) %1) #20 {
  %3 = alloca %struct.natural, align 4
  %4 = load i32, ptr %1, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %12, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %8 = load i32, ptr %7, align 4
  %9 = icmp slt i32 %8, -4970
  br i1 %9, label %12, label %10
10:
  %11 = icmp sgt i32 %8, 4970
  br i1 %11, label %12, label %15
12:
  %13 = phi i32 [ 0, %6 ], [ 0, %2 ], [ 2, %10 ]
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 %13, ptr %14, align 4
  br label %85
15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 1, ptr %16, align 4
  store i32 0, ptr %3, align 4
  %17 = load i32, ptr %1, align 4
  %18 = icmp sgt i32 %17, 0
  br i1 %18, label %19, label %22
19:
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 4
  br label %39
22:
  %23 = load i32, ptr %7, align 4
  %24 = mul nsw i32 %23, 217706
  %25 = ashr i32 %24, 16
  %26 = add nsw i32 %25, -124
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %26, ptr %27, align 16
  %28 = load i32, ptr %7, align 4
  %29 = load i32, ptr %1, align 4
  %30 = sub nsw i32 %28, %29
  %31 = sub nsw i32 124, %25
  call fastcc void @expand(ptr nonnull %1, ptr %3, i32 signext %30, i32 signext %31) #28
  %32 = load i32, ptr %7, align 4
  %33 = icmp sgt i32 %32, 0
  %34 = load i32, ptr %1, align 4
  br i1 %33, label %35, label %64
35:
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %37 = sext i32 %34 to i64
  %38 = zext nneg i32 %32 to i64
  br label %69
39:
  %40 = phi i32 [ %17, %19 ], [ %42, %46 ]
  %41 = phi i32 [ %17, %19 ], [ %43, %46 ]
  %42 = add nsw i32 %40, -9
  %43 = add nsw i32 %41, -9
  %44 = tail call i32 @llvm.smax.i32(i32 %42, i32 0)
  %45 = zext nneg i32 %44 to i64
  br label %52
46:
  %47 = load i32, ptr %3, align 4
  %48 = add nsw i32 %47, 1
  store i32 %48, ptr %3, align 4
  %49 = sext i32 %47 to i64
  %50 = getelementptr inbounds i32, ptr %21, i64 %49
  store i32 %60, ptr %50, align 4
  %51 = icmp samesign ugt i32 %41, 9
  br i1 %51, label %39, label %22
52:
  %53 = phi i64 [ %45, %39 ], [ %61, %52 ]
  %54 = phi i32 [ 0, %39 ], [ %60, %52 ]
  %55 = mul i32 %54, 10
  %56 = getelementptr inbounds nuw i8, ptr %20, i64 %53
  %57 = load i8, ptr %56, align 1
  %58 = zext i8 %57 to i32
  %59 = add i32 %55, -48
  %60 = add i32 %59, %58
  %61 = add nuw nsw i64 %53, 1
  %62 = trunc nuw i64 %61 to i32
  %63 = icmp sgt i32 %41, %62
  br i1 %63, label %52, label %46
64:
  %65 = phi i128 [ 0, %22 ], [ %82, %79 ]
  %66 = icmp sgt i32 %34, %32
  %67 = zext i1 %66 to i128
  %68 = or i128 %65, %67
  store i128 %68, ptr %0, align 16
  br label %85
69:
  %70 = phi i64 [ 0, %35 ], [ %83, %79 ]
  %71 = phi i128 [ 0, %35 ], [ %82, %79 ]
  %72 = mul i128 %71, 10
  %73 = icmp slt i64 %70, %37
  br i1 %73, label %74, label %79
74:
  %75 = getelementptr inbounds nuw i8, ptr %36, i64 %70
  %76 = load i8, ptr %75, align 1
  %77 = zext i8 %76 to i32
  %78 = add nsw i32 %77, -48
  br label %79
79:
  %80 = phi i32 [ %78, %74 ], [ 0, %69 ]
  %81 = sext i32 %80 to i128
  %82 = add i128 %72, %81
  %83 = add nuw nsw i64 %70, 1
  %84 = icmp eq i64 %83, %38
  br i1 %84, label %64, label %69
85:
  ret void
}
define void @__rvcc_emit(ptr captures(none) %0, ptr %1, i64 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = add i64 %5, %2
  store i64 %6, ptr %4, align 8
  %7 = load ptr, ptr %0, align 8
  tail call void @__rvcc_put(ptr %7, ptr %1, i64 %2) #28
  ret void
}
define void @__rvcc_repeat(ptr captures(none) %0, i8 zeroext %1, i64 %2) #3 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i64 %2, 0
  br i1 %5, label %6, label %10
6:
  %7 = phi i64 [ %8, %6 ], [ %2, %3 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %4, i64 1) #28
  %8 = add nsw i64 %7, -1
  %9 = icmp samesign ugt i64 %7, 1
  br i1 %9, label %6, label %10
10:
  ret void
}
define i64 @__rvcc_open_field(ptr captures(none) %0, i8 zeroext %1, ptr %2, i64 %3) #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  store i8 %1, ptr %7, align 1
  %8 = icmp eq ptr %2, null
  %9 = select i1 %8, i64 0, i64 -2
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i32, ptr %10, align 8
  %12 = sext i32 %11 to i64
  %13 = icmp ne i8 %1, 0
  %14 = sext i1 %13 to i64
  %15 = sub i64 %14, %3
  %16 = add i64 %15, %9
  %17 = add i64 %16, %12
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load i8, ptr %18, align 8, !range !50, !noundef !51
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %32, label %21
21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %23 = load i8, ptr %22, align 1, !range !50, !noundef !51
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %32, label %25
25:
  store i8 32, ptr %6, align 1
  %26 = icmp sgt i64 %17, 0
  br i1 %26, label %27, label %31
27:
  %28 = phi i64 [ %29, %27 ], [ %17, %25 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i64 1) #28
  %29 = add nsw i64 %28, -1
  %30 = icmp samesign ugt i64 %28, 1
  br i1 %30, label %27, label %31
31:
  br label %32
32:
  %33 = icmp eq i8 %1, 0
  br i1 %33, label %35, label %34
34:
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %7, i64 1) #28
  br label %35
35:
  br i1 %8, label %37, label %36
36:
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %2, i64 2) #28
  br label %37
37:
  %38 = load i8, ptr %18, align 8, !range !50, !noundef !51
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %51, label %40
40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %42 = load i8, ptr %41, align 1, !range !50, !noundef !51
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %51
44:
  store i8 48, ptr %5, align 1
  %45 = icmp sgt i64 %17, 0
  br i1 %45, label %46, label %50
46:
  %47 = phi i64 [ %48, %46 ], [ %17, %44 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %5, i64 1) #28
  %48 = add nsw i64 %47, -1
  %49 = icmp samesign ugt i64 %47, 1
  br i1 %49, label %46, label %50
50:
  br label %51
51:
  %52 = phi i64 [ %17, %37 ], [ 0, %50 ], [ 0, %40 ]
  ret i64 %52
}
define ptr @__rvcc_format_digits(ptr writeonly captures(ret: address, provenance) %0, i64 %1, i32 signext %2, i1 zeroext %3) #22 {
  %5 = icmp eq i32 %2, 10
  br i1 %5, label %6, label %19
6:
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %38, label %8
8:
  %9 = phi ptr [ %17, %8 ], [ %0, %6 ]
  %10 = phi i64 [ %12, %8 ], [ %1, %6 ]
  %11 = freeze i64 %10
  %12 = udiv i64 %11, 10
  %13 = mul i64 %12, 10
  %14 = sub i64 %11, %13
  %15 = trunc nuw nsw i64 %14 to i8
  %16 = or disjoint i8 %15, 48
  %17 = getelementptr inbounds i8, ptr %9, i64 -1
  store i8 %16, ptr %17, align 1
  %18 = icmp ult i64 %10, 10
  br i1 %18, label %38, label %8
19:
  %20 = select i1 %3, ptr @.str.5, ptr @.str.6
  %21 = icmp eq i32 %2, 16
  %22 = icmp eq i32 %2, 8
  %23 = select i1 %22, i64 3, i64 1
  %24 = select i1 %21, i64 4, i64 %23
  %25 = icmp eq i64 %1, 0
  br i1 %25, label %38, label %26
26:
  %27 = add i32 %2, -1
  %28 = zext i32 %27 to i64
  br label %29
29:
  %30 = phi ptr [ %0, %26 ], [ %35, %29 ]
  %31 = phi i64 [ %1, %26 ], [ %36, %29 ]
  %32 = and i64 %31, %28
  %33 = getelementptr inbounds nuw i8, ptr %20, i64 %32
  %34 = load i8, ptr %33, align 1
  %35 = getelementptr inbounds i8, ptr %30, i64 -1
  store i8 %34, ptr %35, align 1
  %36 = lshr i64 %31, %24
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %29
38:
  %39 = phi ptr [ %17, %8 ], [ %0, %6 ], [ %0, %19 ], [ %35, %29 ]
  ret ptr %39
}
define signext i32 @__rvcc_vfprintf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca [32 x i8], align 1
  %5 = alloca ptr, align 8
  %6 = alloca [12 x i8], align 1
  %7 = alloca %struct.arguments, align 8
  %8 = alloca %struct.directive, align 8
  store ptr %1, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %2, ptr %10, align 8
  store ptr %0, ptr %8, align 8
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 0, ptr %11, align 8
  %12 = icmp eq ptr %1, null
  br i1 %12, label %248, label %13
13:
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 26
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 25
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %17 = getelementptr inbounds nuw i8, ptr %8, i64 28
  %18 = getelementptr inbounds nuw i8, ptr %8, i64 27
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 29
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %22 = getelementptr inbounds nuw i8, ptr %8, i64 30
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 31
  %24 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %25 = ptrtoint ptr %24 to i64
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 12
  %27 = ptrtoint ptr %26 to i64
  br label %28
28:
  %29 = phi ptr [ %1, %13 ], [ %244, %243 ]
  %30 = load i8, ptr %29, align 1
  %31 = icmp eq i8 %30, 0
  br i1 %31, label %246, label %32
32:
  %33 = phi i8 [ %37, %35 ], [ %30, %28 ]
  %34 = phi ptr [ %36, %35 ], [ %29, %28 ]
  switch i8 %33, label %35 [
    i8 0, label %38
    i8 37, label %38
  ]
35:
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 1
  %37 = load i8, ptr %36, align 1
  br label %32
38:
  %39 = icmp eq ptr %34, %29
  br i1 %39, label %44, label %40
40:
  %41 = ptrtoint ptr %34 to i64
  %42 = ptrtoint ptr %29 to i64
  %43 = sub i64 %41, %42
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull %29, i64 %43) #28
  br label %243
44:
  %45 = getelementptr inbounds nuw i8, ptr %34, i64 1
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, 100
  br i1 %47, label %48, label %66
48:
  %49 = load ptr, ptr %10, align 8
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 8
  store ptr %50, ptr %10, align 8
  %51 = load i64, ptr %49, align 8
  %52 = trunc i64 %51 to i32
  %53 = call i32 @llvm.abs.i32(i32 %52, i1 false)
  %54 = zext i32 %53 to i64
  %55 = call ptr @__rvcc_format_digits(ptr nonnull %26, i64 %54, i32 signext 10, i1 zeroext false) #28
  %56 = icmp slt i32 %52, 1
  br i1 %56, label %57, label %61
57:
  %58 = icmp eq i32 %52, 0
  %59 = select i1 %58, i8 48, i8 45
  %60 = getelementptr inbounds i8, ptr %55, i64 -1
  store i8 %59, ptr %60, align 1
  br label %61
61:
  %62 = phi ptr [ %60, %57 ], [ %55, %48 ]
  %63 = ptrtoint ptr %62 to i64
  %64 = sub i64 %27, %63
  call void @__rvcc_emit(ptr nonnull %8, ptr %62, i64 %64) #28
  %65 = getelementptr inbounds nuw i8, ptr %34, i64 2
  br label %243
66:
  store ptr %45, ptr %5, align 8
  %67 = call signext i32 @__rvcc_parse_position(ptr nonnull %5) #28
  store i8 0, ptr %14, align 2
  store i8 0, ptr %15, align 1
  store i8 0, ptr %16, align 8
  store i8 0, ptr %17, align 4
  store i8 0, ptr %18, align 1
  store i8 0, ptr %19, align 1
  store i32 0, ptr %20, align 8
  store i32 -1, ptr %21, align 4
  %68 = load ptr, ptr %5, align 8
  %69 = load i8, ptr %68, align 1
  %70 = icmp ugt i8 %69, 96
  br i1 %70, label %120, label %71
71:
  %72 = phi i8 [ %89, %88 ], [ 0, %66 ]
  %73 = phi i8 [ %90, %88 ], [ 0, %66 ]
  %74 = phi i8 [ %91, %88 ], [ 0, %66 ]
  %75 = phi i8 [ %92, %88 ], [ 0, %66 ]
  %76 = phi i8 [ %93, %88 ], [ 0, %66 ]
  %77 = phi i8 [ %94, %88 ], [ 0, %66 ]
  %78 = phi i8 [ %95, %88 ], [ 0, %66 ]
  %79 = phi i8 [ %96, %88 ], [ 0, %66 ]
  %80 = phi ptr [ %97, %88 ], [ %68, %66 ]
  %81 = phi i8 [ %98, %88 ], [ %69, %66 ]
  switch i8 %81, label %99 [
    i8 45, label %88
    i8 48, label %82
    i8 35, label %83
    i8 43, label %84
    i8 32, label %84
    i8 39, label %86
    i8 73, label %87
  ]
82:
  br label %88
83:
  br label %88
84:
  %85 = call i8 @llvm.umax.i8(i8 %79, i8 %81)
  br label %88
86:
  br label %88
87:
  br label %88
88:
  %89 = phi i8 [ %72, %87 ], [ %72, %86 ], [ %72, %84 ], [ %72, %83 ], [ %72, %82 ], [ 1, %71 ]
  %90 = phi i8 [ %73, %87 ], [ %73, %86 ], [ %73, %84 ], [ 1, %83 ], [ %73, %82 ], [ %73, %71 ]
  %91 = phi i8 [ %74, %87 ], [ %74, %86 ], [ %85, %84 ], [ %74, %83 ], [ %74, %82 ], [ %74, %71 ]
  %92 = phi i8 [ %75, %87 ], [ 1, %86 ], [ %75, %84 ], [ %75, %83 ], [ %75, %82 ], [ %75, %71 ]
  %93 = phi i8 [ 1, %87 ], [ %76, %86 ], [ %76, %84 ], [ %76, %83 ], [ %76, %82 ], [ %76, %71 ]
  %94 = phi i8 [ %77, %87 ], [ %77, %86 ], [ %77, %84 ], [ %77, %83 ], [ 1, %82 ], [ %77, %71 ]
  %95 = phi i8 [ %78, %87 ], [ %78, %86 ], [ %78, %84 ], [ %78, %83 ], [ %78, %82 ], [ 1, %71 ]
  %96 = phi i8 [ %79, %87 ], [ %79, %86 ], [ %85, %84 ], [ %79, %83 ], [ %79, %82 ], [ %79, %71 ]
  %97 = getelementptr inbounds nuw i8, ptr %80, i64 1
  %98 = load i8, ptr %97, align 1
  br label %71
99:
  store i8 %76, ptr %17, align 4
  store i8 %75, ptr %18, align 1
  store i8 %74, ptr %19, align 1
  store i8 %73, ptr %14, align 2
  store ptr %80, ptr %5, align 8
  %100 = xor i8 %78, 1
  %101 = and i8 %100, %77
  store i8 %101, ptr %15, align 1
  %102 = call fastcc i64 @parse_amount(ptr nonnull %5, ptr nonnull %7) #28
  %103 = load ptr, ptr %5, align 8
  %104 = load i8, ptr %103, align 1
  %105 = icmp eq i8 %104, 46
  br i1 %105, label %106, label %109
106:
  %107 = getelementptr inbounds nuw i8, ptr %103, i64 1
  store ptr %107, ptr %5, align 8
  %108 = call fastcc i64 @parse_amount(ptr nonnull %5, ptr nonnull %7) #28
  br label %109
109:
  %110 = phi i64 [ %108, %106 ], [ -1, %99 ]
  %111 = lshr i64 %102, 63
  %112 = trunc nuw nsw i64 %111 to i8
  %113 = or i8 %72, %112
  store i8 %113, ptr %16, align 8
  %114 = call i64 @llvm.abs.i64(i64 %102, i1 true)
  %115 = trunc nuw i64 %114 to i32
  store i32 %115, ptr %20, align 8
  %116 = trunc i64 %110 to i32
  store i32 %116, ptr %21, align 4
  %117 = call i64 @llvm.smax.i64(i64 %114, i64 %110)
  %118 = icmp samesign ult i64 %117, 2147483648
  %119 = trunc i8 %73 to i1
  br i1 %118, label %120, label %241
120:
  %121 = phi i32 [ %115, %109 ], [ 0, %66 ]
  %122 = phi i32 [ %116, %109 ], [ -1, %66 ]
  %123 = phi i1 [ %119, %109 ], [ false, %66 ]
  %124 = call signext i32 @__rvcc_parse_size(ptr nonnull %5) #28
  %125 = load ptr, ptr %5, align 8
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 1
  %127 = load i8, ptr %125, align 1
  store i8 %127, ptr %22, align 2
  %128 = load ptr, ptr %10, align 8
  %129 = icmp eq i32 %124, 16
  br i1 %129, label %130, label %141
130:
  %131 = zext i8 %127 to i32
  %132 = add i8 %127, -65
  %133 = icmp ult i8 %132, 26
  %134 = add nuw nsw i32 %131, 32
  %135 = select i1 %133, i32 %134, i32 %131
  %136 = and i32 %135, 254
  %137 = and i32 %135, 251
  %138 = icmp eq i32 %137, 97
  %139 = icmp eq i32 %136, 102
  %140 = or i1 %138, %139
  br label %141
141:
  %142 = phi i1 [ false, %120 ], [ %140, %130 ]
  %143 = call fastcc ptr @fetch(ptr nonnull %7, i32 signext %67, i1 zeroext %142) #28
  switch i8 %127, label %179 [
    i8 112, label %144
    i8 100, label %149
    i8 105, label %149
    i8 117, label %149
    i8 111, label %149
    i8 120, label %149
    i8 88, label %149
    i8 98, label %149
    i8 66, label %149
    i8 97, label %152
    i8 65, label %152
    i8 101, label %152
    i8 69, label %152
    i8 102, label %152
    i8 70, label %152
    i8 103, label %152
    i8 71, label %152
    i8 99, label %158
    i8 67, label %158
    i8 115, label %167
    i8 83, label %167
    i8 110, label %175
    i8 0, label %241
  ]
144:
  %145 = load i64, ptr %143, align 8
  %146 = icmp eq i64 %145, 0
  br i1 %146, label %147, label %148
147:
  call fastcc void @print_text(ptr nonnull %8, ptr nonnull @.str.15, i64 5) #28
  br label %241
148:
  store i8 1, ptr %14, align 2
  br label %149
149:
  %150 = phi i32 [ 8, %148 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ], [ %124, %141 ]
  %151 = load i64, ptr %143, align 8
  call fastcc void @print_integer(ptr nonnull %8, i64 %151, i32 signext %150) #28
  br label %241
152:
  br i1 %142, label %153, label %155
153:
  %154 = load i128, ptr %143, align 16
  call void @__rvcc_print_real(ptr nonnull %8, i128 %154, i32 signext 113) #28
  br label %241
155:
  %156 = load i64, ptr %143, align 8
  %157 = zext i64 %156 to i128
  call void @__rvcc_print_real(ptr nonnull %8, i128 %157, i32 signext 53) #28
  br label %241
158:
  %159 = icmp samesign ugt i32 %124, 7
  %160 = icmp eq i8 %127, 67
  %161 = or i1 %159, %160
  br i1 %161, label %162, label %166
162:
  %163 = load i64, ptr %143, align 8
  %164 = and i64 %163, 4294967168
  %165 = icmp eq i64 %164, 0
  br i1 %165, label %166, label %241
166:
  call fastcc void @print_text(ptr nonnull %8, ptr %143, i64 1) #28
  br label %241
167:
  %168 = icmp samesign ugt i32 %124, 7
  %169 = icmp eq i8 %127, 83
  %170 = or i1 %168, %169
  %171 = load i64, ptr %143, align 8
  %172 = inttoptr i64 %171 to ptr
  %173 = call fastcc zeroext i1 @print_string(ptr nonnull %8, ptr %172, i1 zeroext %170) #28
  %174 = select i1 %173, ptr %126, ptr null
  br label %241
175:
  %176 = load i64, ptr %143, align 8
  %177 = inttoptr i64 %176 to ptr
  %178 = load i64, ptr %11, align 8
  call void @__rvcc_store_integer(ptr %177, i32 signext %124, i64 %178) #28
  br label %241
179:
  store ptr %128, ptr %10, align 8
  switch i8 %127, label %181 [
    i8 37, label %180
    i8 109, label %237
  ]
180:
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull @.str.16, i64 1) #28
  br label %241
181:
  store i8 %127, ptr %23, align 1
  %182 = icmp sgt i32 %122, -1
  br i1 %182, label %183, label %193
183:
  %184 = zext nneg i32 %122 to i64
  %185 = call ptr @__rvcc_format_digits(ptr nonnull %23, i64 %184, i32 signext 10, i1 zeroext false) #28
  %186 = icmp eq i32 %122, 0
  br i1 %186, label %187, label %189
187:
  %188 = getelementptr inbounds i8, ptr %185, i64 -1
  store i8 48, ptr %188, align 1
  br label %189
189:
  %190 = phi ptr [ %188, %187 ], [ %185, %183 ]
  %191 = getelementptr inbounds i8, ptr %190, i64 -1
  store i8 46, ptr %191, align 1
  %192 = load i32, ptr %20, align 8
  br label %193
193:
  %194 = phi i32 [ %192, %189 ], [ %121, %181 ]
  %195 = phi ptr [ %191, %189 ], [ %23, %181 ]
  %196 = sext i32 %194 to i64
  %197 = call ptr @__rvcc_format_digits(ptr nonnull %195, i64 %196, i32 signext 10, i1 zeroext false) #28
  %198 = load i8, ptr %17, align 4, !range !50, !noundef !51
  %199 = trunc nuw i8 %198 to i1
  br i1 %199, label %200, label %202
200:
  %201 = getelementptr inbounds i8, ptr %197, i64 -1
  store i8 73, ptr %201, align 1
  br label %202
202:
  %203 = phi ptr [ %201, %200 ], [ %197, %193 ]
  %204 = load i8, ptr %15, align 1, !range !50, !noundef !51
  %205 = trunc nuw i8 %204 to i1
  br i1 %205, label %206, label %208
206:
  %207 = getelementptr inbounds i8, ptr %203, i64 -1
  store i8 48, ptr %207, align 1
  br label %208
208:
  %209 = phi ptr [ %207, %206 ], [ %203, %202 ]
  %210 = load i8, ptr %16, align 8, !range !50, !noundef !51
  %211 = trunc nuw i8 %210 to i1
  br i1 %211, label %212, label %214
212:
  %213 = getelementptr inbounds i8, ptr %209, i64 -1
  store i8 45, ptr %213, align 1
  br label %214
214:
  %215 = phi ptr [ %213, %212 ], [ %209, %208 ]
  %216 = load i8, ptr %19, align 1
  %217 = icmp eq i8 %216, 0
  br i1 %217, label %220, label %218
218:
  %219 = getelementptr inbounds i8, ptr %215, i64 -1
  store i8 %216, ptr %219, align 1
  br label %220
220:
  %221 = phi ptr [ %219, %218 ], [ %215, %214 ]
  %222 = load i8, ptr %18, align 1, !range !50, !noundef !51
  %223 = trunc nuw i8 %222 to i1
  br i1 %223, label %224, label %226
224:
  %225 = getelementptr inbounds i8, ptr %221, i64 -1
  store i8 39, ptr %225, align 1
  br label %226
226:
  %227 = phi ptr [ %225, %224 ], [ %221, %220 ]
  %228 = load i8, ptr %14, align 2, !range !50, !noundef !51
  %229 = trunc nuw i8 %228 to i1
  br i1 %229, label %230, label %232
230:
  %231 = getelementptr inbounds i8, ptr %227, i64 -1
  store i8 35, ptr %231, align 1
  br label %232
232:
  %233 = phi ptr [ %231, %230 ], [ %227, %226 ]
  %234 = getelementptr inbounds i8, ptr %233, i64 -1
  store i8 37, ptr %234, align 1
  %235 = ptrtoint ptr %234 to i64
  %236 = sub i64 %25, %235
  call void @__rvcc_emit(ptr nonnull %8, ptr nonnull %234, i64 %236) #28
  br label %241
237:
  store i8 100, ptr %22, align 2
  br i1 %123, label %238, label %239
238:
  call fastcc void @print_integer(ptr nonnull %8, i64 0, i32 signext 4) #28
  br label %241
239:
  %240 = call fastcc zeroext i1 @print_string(ptr nonnull %8, ptr nonnull @.str.18, i1 zeroext false) #28
  br label %241
241:
  %242 = phi ptr [ null, %109 ], [ null, %141 ], [ null, %162 ], [ %174, %167 ], [ %126, %180 ], [ %126, %147 ], [ %126, %232 ], [ %126, %153 ], [ %126, %155 ], [ %126, %175 ], [ %126, %166 ], [ %126, %149 ], [ %126, %238 ], [ %126, %239 ]
  br label %243
243:
  %244 = phi ptr [ %34, %40 ], [ %65, %61 ], [ %242, %241 ]
  %245 = icmp eq ptr %244, null
  br i1 %245, label %246, label %28
246:
  %247 = load i64, ptr %11, align 8
  br label %248
248:
  %249 = phi i64 [ 0, %3 ], [ %247, %246 ]
  %250 = phi i1 [ false, %3 ], [ %31, %246 ]
  %251 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %252 = load i8, ptr %251, align 4, !range !50, !noundef !51
  %253 = trunc nuw i8 %252 to i1
  br i1 %253, label %254, label %255, !prof !48
254:
  call fastcc void @drain(ptr nonnull %0) #28
  br label %255
255:
  %256 = icmp ult i64 %249, 2147483648
  %257 = select i1 %250, i1 %256, i1 false
  %258 = trunc i64 %249 to i32
  %259 = select i1 %257, i32 %258, i32 -1
  %260 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %261 = load i8, ptr %260, align 2, !range !50, !noundef !51
  %262 = trunc nuw i8 %261 to i1
  %263 = select i1 %262, i32 -1, i32 %259
  ret i32 %263
}
define weak signext i32 @vsprintf(ptr %0, ptr %1, ptr %2) #3 {
  %4 = tail call signext i32 @__rvcc_vsnprintf(ptr %0, i64 -1, ptr %1, ptr %2) #28
  ret i32 %4
}
define weak signext i32 @fprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfprintf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak signext i32 @sprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 -1, ptr %1, ptr %4) #28
  ret i32 %5
}
define void @__rvcc_print_real(ptr captures(none) %0, i128 %1, i32 signext %2) #0 {
  %4 = alloca %struct.decimal, align 4
  %5 = alloca %struct.decimal, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %7, i128 %1, i32 signext %2) #30
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %9 = load i8, ptr %8, align 8, !range !50, !noundef !51
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %14, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %13 = load i8, ptr %12, align 1
  br label %14
14:
  %15 = phi i8 [ %13, %11 ], [ 45, %3 ]
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %17 = load i32, ptr %16, align 4
  %18 = icmp ugt i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %20 = load i8, ptr %19, align 2
  br i1 %18, label %21, label %37
21:
  %22 = add i8 %20, -65
  %23 = icmp ult i8 %22, 26
  %24 = select i1 %23, ptr @.str.7, ptr @.str.8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %25, align 1
  %26 = call i64 @__rvcc_open_field(ptr %0, i8 zeroext %15, ptr null, i64 3) #28
  %27 = load i32, ptr %16, align 4
  %28 = icmp eq i32 %27, 2
  %29 = select i1 %23, ptr getelementptr inbounds nuw (i8, ptr @.str.7, i64 3), ptr getelementptr inbounds nuw (i8, ptr @.str.8, i64 3)
  %30 = select i1 %28, ptr %24, ptr %29
  call void @__rvcc_emit(ptr %0, ptr nonnull %30, i64 3) #28
  store i8 32, ptr %6, align 1
  %31 = icmp sgt i64 %26, 0
  br i1 %31, label %32, label %36
32:
  %33 = phi i64 [ %34, %32 ], [ %26, %21 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i64 1) #28
  %34 = add nsw i64 %33, -1
  %35 = icmp samesign ugt i64 %33, 1
  br i1 %35, label %32, label %36
36:
  br label %228
37:
  %38 = zext i8 %20 to i32
  %39 = add i8 %20, -65
  %40 = icmp ult i8 %39, 26
  %41 = add nuw nsw i32 %38, 32
  %42 = select i1 %40, i32 %41, i32 %38
  %43 = icmp eq i32 %42, 97
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 20
  br i1 %43, label %45, label %117
45:
  %46 = add i32 %2, -1
  %47 = lshr i32 %46, 2
  %48 = load i32, ptr %44, align 4
  %49 = getelementptr inbounds nuw i8, ptr %7, i64 16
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
  %66 = call i128 @__rvcc_shift_sticky(i128 %60, i32 signext %65) #30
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
  br i1 %91, label %92, label %110
92:
  %93 = phi i128 [ %74, %79 ], [ %84, %90 ]
  %94 = phi i32 [ %73, %79 ], [ %85, %90 ]
  %95 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %96 = load i8, ptr %19, align 2
  %97 = icmp eq i8 %96, 65
  %98 = zext nneg i32 %94 to i64
  br label %99
99:
  %100 = phi i64 [ %98, %92 ], [ %107, %99 ]
  %101 = phi i128 [ %93, %92 ], [ %108, %99 ]
  %102 = getelementptr inbounds nuw i8, ptr %95, i64 %100
  store i8 48, ptr %102, align 1
  %103 = getelementptr inbounds nuw i8, ptr %102, i64 1
  %104 = trunc i128 %101 to i64
  %105 = and i64 %104, 15
  %106 = call ptr @__rvcc_format_digits(ptr nonnull %103, i64 %105, i32 signext 16, i1 zeroext %97) #28
  %107 = add nsw i64 %100, -1
  %108 = lshr i128 %101, 4
  %109 = icmp eq i64 %100, 0
  br i1 %109, label %110, label %99
110:
  %111 = phi i32 [ %85, %90 ], [ %94, %99 ]
  %112 = call i32 @llvm.smax.i32(i32 %48, i32 %111)
  %113 = sext i32 %112 to i64
  %114 = load i32, ptr %16, align 4
  %115 = icmp eq i32 %114, 0
  %116 = select i1 %115, i32 0, i32 %56
  call fastcc void @print_number(ptr nonnull %0, i8 zeroext %15, ptr %5, i64 1, i64 %113, i8 zeroext 112, i32 signext %116) #28
  br label %228
117:
  call void @__rvcc_real_to_decimal(ptr nonnull %4, ptr nonnull readonly %7) #28
  %118 = load i32, ptr %44, align 4
  %119 = icmp slt i32 %118, 0
  %120 = select i1 %119, i32 6, i32 %118
  %121 = zext i32 %120 to i64
  %122 = and i32 %42, 255
  %123 = icmp eq i32 %122, 102
  br i1 %123, label %124, label %129
124:
  %125 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %126 = load i32, ptr %125, align 4
  %127 = sext i32 %126 to i64
  %128 = add nsw i64 %127, %121
  br label %134
129:
  %130 = icmp eq i32 %122, 101
  %131 = zext i1 %130 to i64
  %132 = add nuw nsw i64 %121, %131
  %133 = call i64 @llvm.umax.i64(i64 %132, i64 1)
  br label %134
134:
  %135 = phi i64 [ %128, %124 ], [ %133, %129 ]
  %136 = load i32, ptr %4, align 4
  %137 = sext i32 %136 to i64
  %138 = icmp slt i64 %135, %137
  br i1 %138, label %139, label %190
139:
  %140 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %141 = call i64 @llvm.smax.i64(i64 range(i64 -2147483648, 4294967295) %135, i64 0)
  %142 = trunc nuw nsw i64 %141 to i32
  %143 = getelementptr inbounds nuw i8, ptr %140, i64 %141
  %144 = load i8, ptr %143, align 1
  %145 = icmp sgt i64 %135, -1
  br i1 %145, label %146, label %188
146:
  %147 = icmp eq i8 %144, 53
  %148 = add nuw nsw i32 %142, 1
  %149 = icmp eq i32 %148, %136
  %150 = select i1 %147, i1 %149, i1 false
  br i1 %150, label %151, label %160
151:
  %152 = icmp eq i64 %135, 0
  br i1 %152, label %188, label %153
153:
  %154 = add nuw nsw i64 %141, 4294967295
  %155 = and i64 %154, 4294967295
  %156 = getelementptr inbounds nuw i8, ptr %140, i64 %155
  %157 = load i8, ptr %156, align 1
  %158 = and i8 %157, 1
  %159 = icmp ne i8 %158, 0
  br label %163
160:
  %161 = icmp ugt i8 %144, 52
  %162 = icmp eq i64 %135, 0
  br i1 %162, label %177, label %163
163:
  %164 = phi i1 [ %159, %153 ], [ %161, %160 ]
  %165 = select i1 %164, i32 57, i32 48
  br label %166
166:
  %167 = phi i32 [ %142, %163 ], [ %175, %174 ]
  %168 = zext nneg i32 %167 to i64
  %169 = getelementptr i8, ptr %140, i64 %168
  %170 = getelementptr i8, ptr %169, i64 -1
  %171 = load i8, ptr %170, align 1
  %172 = zext i8 %171 to i32
  %173 = icmp eq i32 %165, %172
  br i1 %173, label %174, label %184
174:
  %175 = add nsw i32 %167, -1
  %176 = icmp eq i32 %175, 0
  br i1 %176, label %177, label %166
177:
  %178 = phi i1 [ %161, %160 ], [ %164, %174 ]
  %179 = phi i32 [ %142, %160 ], [ 0, %174 ]
  br i1 %178, label %180, label %188
180:
  store i8 49, ptr %140, align 4
  %181 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %182 = load i32, ptr %181, align 4
  %183 = add nsw i32 %182, 1
  store i32 %183, ptr %181, align 4
  br label %188
184:
  br i1 %164, label %185, label %188
185:
  %186 = getelementptr i8, ptr %169, i64 -1
  %187 = add i8 %171, 1
  store i8 %187, ptr %186, align 1
  br label %188
188:
  %189 = phi i32 [ 1, %180 ], [ %167, %185 ], [ %167, %184 ], [ %179, %177 ], [ %142, %139 ], [ %142, %151 ]
  store i32 %189, ptr %4, align 4
  br label %190
190:
  %191 = phi i32 [ %136, %134 ], [ %189, %188 ]
  %192 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %193 = load i32, ptr %192, align 4
  %194 = add nsw i32 %193, -1
  br i1 %123, label %195, label %197
195:
  %196 = sext i32 %193 to i64
  br label %224
197:
  %198 = icmp eq i32 %122, 103
  %199 = icmp sgt i32 %193, -4
  %200 = select i1 %198, i1 %199, i1 false
  br i1 %200, label %201, label %215
201:
  %202 = sext i32 %194 to i64
  %203 = icmp sgt i64 %135, %202
  %204 = freeze i1 %203
  %205 = sext i32 %193 to i64
  %206 = select i1 %204, i64 %205, i64 1
  %207 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %208 = load i8, ptr %207, align 2, !range !50, !noundef !51
  %209 = trunc nuw i8 %208 to i1
  %210 = sext i32 %191 to i64
  %211 = select i1 %209, i64 %135, i64 %210
  %212 = sub nsw i64 %211, %206
  %213 = call i64 @llvm.smax.i64(i64 %212, i64 0)
  %214 = select i1 %204, i8 0, i8 101
  br label %224
215:
  br i1 %198, label %216, label %224
216:
  %217 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %218 = load i8, ptr %217, align 2, !range !50, !noundef !51
  %219 = trunc nuw i8 %218 to i1
  %220 = sext i32 %191 to i64
  %221 = select i1 %219, i64 %135, i64 %220
  %222 = call i64 @llvm.smax.i64(i64 %221, i64 1)
  %223 = add nsw i64 %222, -1
  br label %224
224:
  %225 = phi i64 [ %223, %216 ], [ %213, %201 ], [ %121, %215 ], [ %121, %195 ]
  %226 = phi i64 [ 1, %216 ], [ %206, %201 ], [ 1, %215 ], [ %196, %195 ]
  %227 = phi i8 [ 101, %216 ], [ %214, %201 ], [ 101, %215 ], [ 0, %195 ]
  call fastcc void @print_number(ptr %0, i8 zeroext %15, ptr %4, i64 %226, i64 %225, i8 zeroext %227, i32 signext %194) #28
  br label %228
228:
  ret void
}
declare void @__rvcc_unpack(ptr, i128, i32 signext) #7
define signext range(i32 -1, 256) i32 @__rvcc_look(ptr readonly captures(none) %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load i64, ptr %4, align 8
  %6 = icmp ult i64 %3, %5
  br i1 %6, label %7, label %19
7:
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %10, %12
  br i1 %13, label %17, label %14, !prof !48
14:
  %15 = load i8, ptr %10, align 1
  %16 = zext i8 %15 to i32
  br label %19
17:
  %18 = tail call signext i32 @__rvcc_refill(ptr nonnull %8) #28
  br label %19
19:
  %20 = phi i32 [ -1, %1 ], [ %16, %14 ], [ %18, %17 ]
  ret i32 %20
}
define void @__rvcc_skip_space(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %3
3:
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %6, %8
  br i1 %9, label %13, label %10, !prof !48
10:
  %11 = load i8, ptr %6, align 1
  %12 = zext i8 %11 to i32
  br label %15
13:
  %14 = tail call signext i32 @__rvcc_refill(ptr nonnull %4) #28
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
  %18 = load ptr, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 1
  store ptr %21, ptr %19, align 8
  %22 = load i64, ptr %2, align 8
  %23 = add i64 %22, 1
  store i64 %23, ptr %2, align 8
  br label %3
24:
  ret void
}
define zeroext i1 @__rvcc_accept_word(ptr captures(none) %0, ptr readonly captures(none) %1) #0 {
  %3 = load i8, ptr %1, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %13, label %9
5:
  %6 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %13, label %9
9:
  %10 = phi i8 [ %7, %5 ], [ %3, %2 ]
  %11 = phi ptr [ %6, %5 ], [ %1, %2 ]
  %12 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext %10) #28
  br i1 %12, label %5, label %17
13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %15, ptr %16, align 8
  br label %17
17:
  %18 = phi i1 [ true, %13 ], [ false, %9 ]
  ret i1 %18
}
define internal fastcc zeroext i1 @accept(ptr captures(none) %0, i8 zeroext range(i8 1, 0) %1) unnamed_addr #0 {
  %3 = tail call signext i32 @__rvcc_look(ptr %0) #28
  %4 = add nsw i32 %3, -65
  %5 = icmp ult i32 %4, 26
  %6 = add nsw i32 %3, 32
  %7 = select i1 %5, i32 %6, i32 %3
  %8 = zext i8 %1 to i32
  %9 = icmp eq i32 %7, %8
  br i1 %9, label %10, label %18
10:
  %11 = load ptr, ptr %0, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 1
  store ptr %14, ptr %12, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = add i64 %16, 1
  store i64 %17, ptr %15, align 8
  br label %18
18:
  ret i1 %9
}
define i64 @__rvcc_scan_integer(ptr captures(none) %0, i32 signext %1, i1 zeroext %2) #0 {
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
  %18 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext %17) #28
  %19 = icmp sgt i32 %18, -1
  br i1 %19, label %20, label %22
20:
  %21 = zext i32 %17 to i128
  br label %32
22:
  %23 = phi i64 [ 0, %14 ], [ %42, %32 ]
  %24 = phi i1 [ false, %14 ], [ %41, %32 ]
  %25 = select i1 %4, i64 -9223372036854775808, i64 9223372036854775807
  %26 = select i1 %2, i64 %25, i64 -1
  %27 = icmp ugt i64 %23, %26
  %28 = select i1 %24, i1 true, i1 %27
  %29 = sub i64 0, %23
  %30 = select i1 %4, i64 %29, i64 %23
  %31 = select i1 %28, i64 %26, i64 %30
  ret i64 %31
32:
  %33 = phi i32 [ %18, %20 ], [ %43, %32 ]
  %34 = phi i1 [ false, %20 ], [ %41, %32 ]
  %35 = phi i64 [ 0, %20 ], [ %42, %32 ]
  %36 = zext i64 %35 to i128
  %37 = mul nuw nsw i128 %36, %21
  %38 = zext nneg i32 %33 to i128
  %39 = add nuw nsw i128 %37, %38
  %40 = icmp samesign ugt i128 %39, 18446744073709551615
  %41 = or i1 %34, %40
  %42 = trunc i128 %39 to i64
  %43 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext %17) #28
  %44 = icmp sgt i32 %43, -1
  br i1 %44, label %32, label %22
}
define internal fastcc zeroext i1 @accept_sign(ptr captures(none) %0) unnamed_addr #0 {
  %2 = tail call signext i32 @__rvcc_look(ptr %0) #28
  switch i32 %2, label %11 [
    i32 45, label %3
    i32 43, label %3
  ]
3:
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 1
  store ptr %7, ptr %5, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8
  %10 = add i64 %9, 1
  store i64 %10, ptr %8, align 8
  br label %11
11:
  %12 = icmp eq i32 %2, 45
  ret i1 %12
}
define internal fastcc signext i32 @accept_digit(ptr captures(none) %0, i32 signext %1) unnamed_addr #0 {
  %3 = tail call signext i32 @__rvcc_look(ptr %0) #28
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
  %16 = load ptr, ptr %0, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 1
  store ptr %19, ptr %17, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = add i64 %21, 1
  store i64 %22, ptr %20, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %22, ptr %23, align 8
  br label %24
24:
  %25 = phi i32 [ %13, %15 ], [ -1, %12 ]
  ret i32 %25
}
define i128 @__rvcc_scan_real(ptr captures(none) %0, i32 signext %1) #0 {
  %3 = alloca %struct.decimal, align 4
  %4 = alloca %struct.real, align 16
  %5 = tail call fastcc zeroext i1 @accept_sign(ptr %0) #28
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %7 = zext i1 %5 to i8
  store i8 %7, ptr %6, align 8
  %8 = tail call signext i32 @__rvcc_look(ptr %0) #28
  %9 = add nsw i32 %8, -65
  %10 = icmp ult i32 %9, 26
  %11 = add nsw i32 %8, 32
  %12 = select i1 %10, i32 %11, i32 %8
  switch i32 %12, label %76 [
    i32 105, label %13
    i32 110, label %29
  ]
13:
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 2, ptr %14, align 4
  %15 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.10) #28
  br i1 %15, label %16, label %18
16:
  %17 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.11) #28
  br label %18
18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load i8, ptr %19, align 8, !range !50, !noundef !51
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %217
22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %24, %26
  br i1 %27, label %217, label %28
28:
  store i64 0, ptr %23, align 8
  br label %217
29:
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 3, ptr %30, align 4
  %31 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.12) #28
  br i1 %31, label %32, label %217
32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %34 = load i8, ptr %33, align 8, !range !50, !noundef !51
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %217, label %36
36:
  %37 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext 40) #28
  br i1 %37, label %38, label %217
38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %40 = load i64, ptr %39, align 8
  %41 = tail call signext i32 @__rvcc_look(ptr nonnull %0) #28
  %42 = add nsw i32 %41, -48
  %43 = icmp ult i32 %42, 10
  br i1 %43, label %44, label %46
44:
  %45 = tail call i64 @__rvcc_scan_integer(ptr nonnull %0, i32 signext 0, i1 zeroext false) #28
  br label %46
46:
  %47 = phi i64 [ %45, %44 ], [ 0, %38 ]
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %49
49:
  %50 = phi i64 [ %47, %46 ], [ 0, %60 ]
  %51 = tail call signext i32 @__rvcc_look(ptr nonnull %0) #28
  %52 = add nsw i32 %51, -48
  %53 = icmp ult i32 %52, 10
  br i1 %53, label %60, label %54
54:
  %55 = or i32 %51, 32
  %56 = add nsw i32 %55, -97
  %57 = icmp ult i32 %56, 26
  %58 = icmp eq i32 %51, 95
  %59 = or i1 %58, %57
  br i1 %59, label %60, label %67
60:
  %61 = load ptr, ptr %0, align 8
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %63 = load ptr, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 1
  store ptr %64, ptr %62, align 8
  %65 = load i64, ptr %48, align 8
  %66 = add i64 %65, 1
  store i64 %66, ptr %48, align 8
  br label %49
67:
  store i64 %40, ptr %39, align 8
  %68 = tail call zeroext i1 @__rvcc_accept_word(ptr nonnull %0, ptr nonnull @.str.22) #28
  %69 = zext i64 %50 to i128
  %70 = select i1 %68, i128 %69, i128 0
  %71 = add i32 %1, -1
  %72 = zext nneg i32 %71 to i128
  %73 = shl nsw i128 -1, %72
  %74 = xor i128 %73, -1
  %75 = and i128 %70, %74
  br label %217
76:
  %77 = tail call zeroext i1 @__rvcc_accept_word(ptr %0, ptr nonnull @.str.9) #28
  br i1 %77, label %78, label %90
78:
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %82 = load i64, ptr %81, align 8
  %83 = sub i64 %80, %82
  %84 = icmp ugt i64 %83, 1
  br i1 %84, label %85, label %90
85:
  %86 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext 120) #28
  br i1 %86, label %87, label %90
87:
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %89 = load i64, ptr %88, align 8
  br label %90
90:
  %91 = phi i1 [ true, %87 ], [ false, %85 ], [ false, %78 ], [ false, %76 ]
  %92 = phi i64 [ 31, %87 ], [ 11600, %85 ], [ 11600, %78 ], [ 11600, %76 ]
  %93 = phi i32 [ 16, %87 ], [ 10, %85 ], [ 10, %78 ], [ 10, %76 ]
  %94 = phi i64 [ %89, %87 ], [ 0, %85 ], [ 0, %78 ], [ 0, %76 ]
  %95 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %98 = add nuw nsw i64 %92, 1
  %99 = getelementptr inbounds nuw i8, ptr %95, i64 %92
  br label %100
100:
  %101 = phi i64 [ 0, %90 ], [ %148, %147 ]
  %102 = phi i64 [ 0, %90 ], [ %149, %147 ]
  %103 = phi i1 [ false, %90 ], [ %110, %147 ]
  %104 = phi i64 [ 0, %90 ], [ %135, %147 ]
  br label %105
105:
  %106 = phi i64 [ 0, %129 ], [ %101, %100 ]
  %107 = phi i1 [ %110, %129 ], [ %103, %100 ]
  %108 = phi i64 [ %131, %129 ], [ %104, %100 ]
  br label %109
109:
  %110 = phi i1 [ %107, %105 ], [ true, %124 ]
  %111 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext range(i32 10, 17) %93) #28
  %112 = icmp slt i32 %111, 0
  br i1 %112, label %113, label %125
113:
  br i1 %110, label %150, label %114
114:
  %115 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 46) #28
  br i1 %115, label %116, label %150
116:
  %117 = load i64, ptr %96, align 8
  %118 = add i64 %117, 1
  %119 = load i64, ptr %97, align 8
  %120 = icmp ne i64 %118, %119
  %121 = icmp eq i64 %117, 0
  %122 = or i1 %121, %120
  br i1 %122, label %124, label %123
123:
  store i64 %118, ptr %96, align 8
  br label %124
124:
  br label %109
125:
  %126 = icmp eq i32 %111, 0
  %127 = icmp eq i64 %106, 0
  %128 = select i1 %126, i1 %127, i1 false
  br i1 %128, label %129, label %132
129:
  %130 = sext i1 %110 to i64
  %131 = add i64 %108, %130
  br label %105
132:
  %133 = xor i1 %110, true
  %134 = zext i1 %133 to i64
  %135 = add nsw i64 %108, %134
  %136 = icmp slt i64 %106, %92
  br i1 %136, label %137, label %142
137:
  %138 = trunc i32 %111 to i8
  %139 = add i8 %138, 48
  %140 = add nsw i64 %106, 1
  %141 = getelementptr inbounds i8, ptr %95, i64 %106
  store i8 %139, ptr %141, align 1
  br label %147
142:
  %143 = icmp eq i64 %106, %92
  %144 = icmp ne i32 %111, 0
  %145 = and i1 %143, %144
  br i1 %145, label %146, label %147
146:
  store i8 49, ptr %99, align 1
  br label %147
147:
  %148 = phi i64 [ %140, %137 ], [ %98, %146 ], [ %106, %142 ]
  %149 = select i1 %126, i64 %102, i64 %148
  br label %100
150:
  %151 = trunc i64 %102 to i32
  store i32 %151, ptr %3, align 4
  %152 = tail call i64 @llvm.smax.i64(i64 %108, i64 -268435456)
  %153 = tail call i64 @llvm.smin.i64(i64 %152, i64 268435456)
  %154 = trunc nsw i64 %153 to i32
  %155 = getelementptr inbounds nuw i8, ptr %3, i64 4
  br i1 %91, label %156, label %165
156:
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %158 = load i8, ptr %157, align 8, !range !50, !noundef !51
  %159 = trunc nuw i8 %158 to i1
  br i1 %159, label %160, label %165
160:
  %161 = load i64, ptr %97, align 8
  %162 = add i64 %94, 1
  %163 = icmp eq i64 %161, %162
  br i1 %163, label %164, label %165
164:
  store i64 0, ptr %96, align 8
  br label %165
165:
  %166 = load i64, ptr %96, align 8
  %167 = icmp ugt i64 %166, %94
  br i1 %167, label %168, label %189
168:
  %169 = select i1 %91, i8 112, i8 101
  %170 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext range(i8 101, 113) %169) #28
  br i1 %170, label %171, label %189
171:
  %172 = tail call fastcc zeroext i1 @accept_sign(ptr nonnull %0) #28
  %173 = tail call fastcc signext i32 @accept_digit(ptr nonnull %0, i32 signext 10) #28
  %174 = icmp sgt i32 %173, -1
  br i1 %174, label %180, label %175
175:
  %176 = phi i64 [ 0, %171 ], [ %186, %180 ]
  %177 = sub nsw i64 0, %176
  %178 = select i1 %172, i64 %177, i64 %176
  %179 = trunc nsw i64 %178 to i32
  br label %189
180:
  %181 = phi i32 [ %187, %180 ], [ %173, %171 ]
  %182 = phi i64 [ %186, %180 ], [ 0, %171 ]
  %183 = mul nuw nsw i64 %182, 10
  %184 = zext nneg i32 %181 to i64
  %185 = add nuw nsw i64 %183, %184
  %186 = tail call i64 @llvm.umin.i64(i64 %185, i64 268435456)
  %187 = tail call fastcc signext i32 @accept_digit(ptr nonnull %0, i32 signext 10) #28
  %188 = icmp sgt i32 %187, -1
  br i1 %188, label %180, label %175
189:
  %190 = phi i32 [ 0, %165 ], [ %179, %175 ], [ 0, %168 ]
  br i1 %91, label %191, label %214
191:
  %192 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 1, ptr %192, align 4
  store i128 0, ptr %4, align 16
  %193 = icmp sgt i32 %151, 0
  br i1 %193, label %194, label %197
194:
  %195 = and i64 %102, 2147483647
  br label %202
196:
  store i128 %211, ptr %4, align 16
  br label %197
197:
  %198 = sub nsw i32 %154, %151
  %199 = shl nsw i32 %198, 2
  %200 = add nsw i32 %190, %199
  %201 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 %200, ptr %201, align 16
  br label %216
202:
  %203 = phi i64 [ 0, %194 ], [ %212, %202 ]
  %204 = phi i128 [ 0, %194 ], [ %211, %202 ]
  %205 = shl i128 %204, 4
  %206 = getelementptr inbounds nuw i8, ptr %95, i64 %203
  %207 = load i8, ptr %206, align 1
  %208 = zext i8 %207 to i32
  %209 = add nsw i32 %208, -48
  %210 = sext i32 %209 to i128
  %211 = or i128 %205, %210
  %212 = add nuw nsw i64 %203, 1
  %213 = icmp eq i64 %212, %195
  br i1 %213, label %196, label %202
214:
  %215 = add nsw i32 %190, %154
  store i32 %215, ptr %155, align 4
  call void @__rvcc_decimal_to_real(ptr nonnull %4, ptr nonnull %3) #28
  br label %216
216:
  br label %217
217:
  %218 = phi i128 [ 0, %28 ], [ 0, %22 ], [ 0, %18 ], [ 0, %32 ], [ %75, %67 ], [ 0, %36 ], [ 0, %29 ], [ 0, %216 ]
  %219 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %220 = load i64, ptr %219, align 8
  %221 = icmp eq i64 %220, 0
  br i1 %221, label %225, label %222
222:
  %223 = call i128 @__rvcc_pack(ptr nonnull %4, i32 signext %1) #30
  %224 = or i128 %223, %218
  br label %225
225:
  %226 = phi i128 [ %224, %222 ], [ 0, %217 ]
  ret i128 %226
}
declare i128 @__rvcc_pack(ptr, i32 signext) #7
define weak i64 @strtol(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 signext %2, i1 zeroext true) #28
  ret i64 %4
}
define internal fastcc i64 @parse_integer(ptr %0, ptr writeonly captures(address_is_null) %1, i32 signext %2, i1 zeroext %3) unnamed_addr #0 {
  %5 = alloca %struct.stream, align 8
  %6 = alloca %struct.scanner, align 8
  %7 = icmp eq i32 %2, 1
  %8 = icmp ugt i32 %2, 36
  %9 = or i1 %7, %8
  br i1 %9, label %33, label %10
10:
  %11 = phi ptr [ %14, %13 ], [ %0, %4 ]
  %12 = load i8, ptr %11, align 1
  switch i8 %12, label %15 [
    i8 32, label %13
    i8 13, label %13
    i8 12, label %13
    i8 11, label %13
    i8 10, label %13
    i8 9, label %13
  ]
13:
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 1
  br label %10
15:
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %11, ptr %16, align 8
  store ptr %11, ptr %5, align 8
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i32 -1, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 30
  store i8 0, ptr %19, align 2
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 29
  store i8 0, ptr %20, align 1
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  store i8 0, ptr %21, align 4
  store ptr %5, ptr %6, align 8
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 0, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 -1, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i8 0, ptr %25, align 8
  %26 = call i64 @__rvcc_scan_integer(ptr nonnull %6, i32 signext %2, i1 zeroext %3) #28
  %27 = icmp eq ptr %1, null
  br i1 %27, label %33, label %28
28:
  %29 = load i64, ptr %22, align 8
  %30 = icmp eq i64 %29, 0
  %31 = getelementptr inbounds nuw i8, ptr %11, i64 %29
  %32 = select i1 %30, ptr %0, ptr %31
  store ptr %32, ptr %1, align 8
  br label %33
33:
  %34 = phi i64 [ 0, %4 ], [ %26, %28 ], [ %26, %15 ]
  ret i64 %34
}
define weak i64 @strtoul(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 signext %2, i1 zeroext false) #28
  ret i64 %4
}
define weak float @strtof(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 24) #28
  %4 = trunc i128 %3 to i32
  %5 = bitcast i32 %4 to float
  ret float %5
}
define internal fastcc i128 @parse_real(ptr %0, ptr writeonly captures(address_is_null) %1, i32 signext range(i32 24, 114) %2) unnamed_addr #0 {
  %4 = alloca %struct.stream, align 8
  %5 = alloca %struct.scanner, align 8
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
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 1
  br label %6
11:
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %7, ptr %12, align 8
  store ptr %7, ptr %4, align 8
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i32 -1, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 30
  store i8 0, ptr %15, align 2
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 29
  store i8 0, ptr %16, align 1
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 28
  store i8 0, ptr %17, align 4
  store ptr %4, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 0, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 -1, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i8 0, ptr %21, align 8
  %22 = call i128 @__rvcc_scan_real(ptr nonnull %5, i32 signext %2) #28
  %23 = icmp eq ptr %1, null
  br i1 %23, label %29, label %24
24:
  %25 = load i64, ptr %18, align 8
  %26 = icmp eq i64 %25, 0
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 %25
  %28 = select i1 %26, ptr %0, ptr %27
  store ptr %28, ptr %1, align 8
  br label %29
29:
  ret i128 %22
}
define weak double @strtod(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 53) #28
  %4 = trunc i128 %3 to i64
  %5 = bitcast i64 %4 to double
  ret double %5
}
define weak i128 @strtold(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 113) #28
  ret i128 %3
}
define weak double @atof(ptr %0) #3 {
  %2 = tail call fastcc i128 @parse_real(ptr %0, ptr null, i32 signext 53) #28
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak i64 @atol(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 signext 10, i1 zeroext true) #28
  ret i64 %2
}
define weak signext i32 @atoi(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 signext 10, i1 zeroext true) #28
  %3 = trunc i64 %2 to i32
  ret i32 %3
}
define weak signext i32 @abs(i32 signext %0) #3 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}
define weak i64 @labs(i64 %0) #3 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}
define signext i32 @__rvcc_vfscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca i128, align 16
  %5 = alloca %struct.byte_set, align 1
  %6 = alloca ptr, align 8
  %7 = alloca %struct.scanning, align 8
  store ptr %1, ptr %6, align 8
  store ptr %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 52
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 48
  store i32 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i8 1, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store ptr %2, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 24
  br label %15
15:
  %16 = load ptr, ptr %6, align 8
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %381, label %19
19:
  %20 = getelementptr inbounds nuw i8, ptr %16, i64 1
  store ptr %20, ptr %6, align 8
  switch i8 %17, label %376 [
    i8 32, label %21
    i8 13, label %21
    i8 12, label %21
    i8 11, label %21
    i8 10, label %21
    i8 9, label %21
    i8 37, label %22
  ]
21:
  call void @__rvcc_skip_space(ptr nonnull %7) #28
  br label %378
22:
  %23 = load i8, ptr %20, align 1
  %24 = icmp eq i8 %23, 100
  br i1 %24, label %25, label %84
25:
  %26 = load ptr, ptr %7, align 8
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %28 = load ptr, ptr %27, align 8
  %29 = ptrtoint ptr %28 to i64
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %28, %31
  br i1 %32, label %44, label %33
33:
  %34 = ptrtoint ptr %31 to i64
  %35 = sub i64 %34, %29
  %36 = getelementptr i8, ptr %28, i64 %35
  br label %37
37:
  %38 = phi ptr [ %41, %40 ], [ %28, %33 ]
  %39 = load i8, ptr %38, align 1
  switch i8 %39, label %43 [
    i8 32, label %40
    i8 13, label %40
    i8 12, label %40
    i8 11, label %40
    i8 10, label %40
    i8 9, label %40
    i8 45, label %44
  ]
40:
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 1
  %42 = icmp eq ptr %41, %31
  br i1 %42, label %44, label %37
43:
  br label %44
44:
  %45 = phi ptr [ %38, %37 ], [ %28, %25 ], [ %36, %40 ], [ %38, %43 ]
  %46 = phi i1 [ true, %37 ], [ false, %25 ], [ false, %40 ], [ false, %43 ]
  %47 = zext i1 %46 to i64
  %48 = getelementptr inbounds nuw i8, ptr %45, i64 %47
  %49 = icmp eq ptr %48, %31
  br i1 %49, label %84, label %50
50:
  %51 = phi i32 [ %59, %57 ], [ 0, %44 ]
  %52 = phi ptr [ %60, %57 ], [ %48, %44 ]
  %53 = load i8, ptr %52, align 1
  %54 = zext i8 %53 to i32
  %55 = add nsw i32 %54, -48
  %56 = icmp ult i32 %55, 10
  br i1 %56, label %57, label %62
57:
  %58 = mul i32 %51, 10
  %59 = add i32 %55, %58
  %60 = getelementptr inbounds nuw i8, ptr %52, i64 1
  %61 = icmp eq ptr %60, %31
  br i1 %61, label %84, label %50
62:
  %63 = icmp eq ptr %52, %48
  br i1 %63, label %84, label %64
64:
  %65 = ptrtoint ptr %52 to i64
  %66 = ptrtoint ptr %48 to i64
  %67 = sub i64 %65, %66
  %68 = icmp sgt i64 %67, 18
  br i1 %68, label %84, label %69
69:
  %70 = sub i64 %65, %29
  %71 = load i64, ptr %10, align 8
  %72 = add i64 %70, %71
  store i64 %72, ptr %10, align 8
  store ptr %52, ptr %27, align 8
  %73 = sub i32 0, %51
  %74 = select i1 %46, i32 %73, i32 %51
  %75 = load ptr, ptr %12, align 8
  %76 = load i32, ptr %9, align 8
  %77 = add nsw i32 %76, 1
  store i32 %77, ptr %9, align 8
  %78 = sext i32 %76 to i64
  %79 = getelementptr inbounds ptr, ptr %75, i64 %78
  %80 = load ptr, ptr %79, align 8
  store i32 %74, ptr %80, align 4
  %81 = load i32, ptr %8, align 4
  %82 = add nsw i32 %81, 1
  store i32 %82, ptr %8, align 4
  %83 = getelementptr inbounds nuw i8, ptr %16, i64 2
  store ptr %83, ptr %6, align 8
  br label %378
84:
  %85 = call signext i32 @__rvcc_parse_position(ptr nonnull %6) #28
  %86 = load ptr, ptr %6, align 8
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
  %94 = getelementptr inbounds nuw i8, ptr %88, i64 1
  br label %87
95:
  store ptr %88, ptr %6, align 8
  %96 = call signext i32 @__rvcc_parse_count(ptr nonnull %6) #28
  %97 = load ptr, ptr %6, align 8
  %98 = load i8, ptr %97, align 1
  %99 = icmp eq i8 %98, 109
  %100 = zext i1 %99 to i64
  %101 = getelementptr inbounds nuw i8, ptr %97, i64 %100
  store ptr %101, ptr %6, align 8
  %102 = call signext i32 @__rvcc_parse_size(ptr nonnull %6) #28
  %103 = load ptr, ptr %6, align 8
  %104 = getelementptr inbounds nuw i8, ptr %103, i64 1
  store ptr %104, ptr %6, align 8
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
    i8 0, label %381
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
  %119 = call fastcc signext i32 @match_byte(ptr nonnull %7, i8 zeroext 37) #28
  br label %378
120:
  %121 = or i1 %115, %114
  br i1 %121, label %125, label %122
122:
  %123 = call fastcc signext i32 @base_of(i8 zeroext %110) #28
  %124 = icmp eq i32 %123, -2
  br i1 %124, label %381, label %125
125:
  br i1 %89, label %139, label %126
126:
  %127 = load ptr, ptr %12, align 8
  %128 = icmp eq i32 %85, 0
  br i1 %128, label %131, label %129
129:
  %130 = add nsw i32 %85, -1
  br label %134
131:
  %132 = load i32, ptr %9, align 8
  %133 = add nsw i32 %132, 1
  store i32 %133, ptr %9, align 8
  br label %134
134:
  %135 = phi i32 [ %130, %129 ], [ %132, %131 ]
  %136 = sext i32 %135 to i64
  %137 = getelementptr inbounds ptr, ptr %127, i64 %136
  %138 = load ptr, ptr %137, align 8
  br i1 %115, label %140, label %144
139:
  br i1 %115, label %378, label %149
140:
  %141 = icmp eq ptr %138, null
  br i1 %141, label %378, label %142
142:
  %143 = load i64, ptr %10, align 8
  call void @__rvcc_store_integer(ptr nonnull %138, i32 signext %109, i64 %143) #28
  br label %378
144:
  %145 = icmp ne ptr %138, null
  %146 = select i1 %114, i1 %145, i1 false
  %147 = and i1 %99, %146
  br i1 %147, label %148, label %149
148:
  store ptr null, ptr %138, align 8
  br label %149
149:
  %150 = phi i1 [ false, %144 ], [ true, %148 ], [ false, %139 ]
  %151 = phi ptr [ %138, %144 ], [ %138, %148 ], [ null, %139 ]
  %152 = icmp eq i8 %110, 91
  br i1 %152, label %153, label %193
153:
  %154 = load i8, ptr %104, align 1
  %155 = icmp eq i8 %154, 94
  %156 = zext i1 %155 to i32
  %157 = zext i1 %155 to i64
  %158 = getelementptr inbounds nuw i8, ptr %104, i64 %157
  %159 = call ptr @__rvcc_memset(ptr nonnull %5, i32 signext %156, i64 256) #28
  %160 = load i8, ptr %158, align 1
  %161 = xor i1 %155, true
  %162 = zext i1 %161 to i32
  %163 = zext i1 %161 to i8
  br label %164
164:
  %165 = phi i8 [ %160, %153 ], [ %189, %187 ]
  %166 = phi ptr [ %158, %153 ], [ %188, %187 ]
  switch i8 %165, label %184 [
    i8 0, label %374
    i8 45, label %167
  ]
167:
  %168 = icmp eq ptr %166, %158
  br i1 %168, label %184, label %169
169:
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 1
  %171 = load i8, ptr %170, align 1
  %172 = icmp eq i8 %171, 93
  br i1 %172, label %184, label %173
173:
  %174 = getelementptr inbounds i8, ptr %166, i64 -1
  %175 = load i8, ptr %174, align 1
  %176 = icmp ugt i8 %175, %171
  br i1 %176, label %184, label %177
177:
  %178 = zext i8 %175 to i64
  %179 = getelementptr inbounds nuw i8, ptr %5, i64 %178
  %180 = sub nuw i8 %171, %175
  %181 = zext i8 %180 to i64
  %182 = add nuw nsw i64 %181, 1
  %183 = call ptr @__rvcc_memset(ptr nonnull %179, i32 signext %162, i64 %182) #28
  br label %187
184:
  %185 = zext i8 %165 to i64
  %186 = getelementptr inbounds nuw i8, ptr %5, i64 %185
  store i8 %163, ptr %186, align 1
  br label %187
187:
  %188 = getelementptr inbounds nuw i8, ptr %166, i64 1
  %189 = load i8, ptr %188, align 1
  %190 = icmp eq i8 %189, 93
  br i1 %190, label %191, label %164
191:
  %192 = getelementptr inbounds nuw i8, ptr %166, i64 2
  store ptr %192, ptr %6, align 8
  br label %193
193:
  %194 = load ptr, ptr %7, align 8
  %195 = getelementptr inbounds nuw i8, ptr %194, i64 8
  %196 = load ptr, ptr %195, align 8
  %197 = getelementptr inbounds nuw i8, ptr %194, i64 16
  %198 = load ptr, ptr %197, align 8
  %199 = icmp eq ptr %196, %198
  br i1 %199, label %200, label %203, !prof !48
200:
  %201 = call signext i32 @__rvcc_refill(ptr nonnull %194) #28
  %202 = icmp eq i32 %201, -1
  br i1 %202, label %374, label %203
203:
  store i64 0, ptr %13, align 8
  %204 = icmp sgt i32 %96, 0
  br i1 %204, label %205, label %209
205:
  %206 = load i64, ptr %10, align 8
  %207 = zext nneg i32 %96 to i64
  %208 = add i64 %206, %207
  br label %213
209:
  br i1 %111, label %210, label %213
210:
  %211 = load i64, ptr %10, align 8
  %212 = add i64 %211, 1
  br label %213
213:
  %214 = phi i64 [ %208, %205 ], [ %212, %210 ], [ -1, %209 ]
  store i64 %214, ptr %14, align 8
  br i1 %114, label %215, label %311
215:
  %216 = icmp samesign ugt i32 %109, 7
  %217 = select i1 %216, i32 4, i32 1
  %218 = load i64, ptr %10, align 8
  %219 = icmp ult i64 %218, %214
  br i1 %219, label %220, label %365
220:
  %221 = load ptr, ptr %195, align 8
  %222 = load ptr, ptr %197, align 8
  %223 = icmp eq ptr %221, %222
  br i1 %223, label %227, label %224, !prof !48
224:
  %225 = load i8, ptr %221, align 1
  %226 = zext i8 %225 to i32
  br label %230
227:
  %228 = call signext i32 @__rvcc_refill(ptr nonnull %194) #28
  %229 = icmp eq i32 %228, -1
  br i1 %229, label %365, label %230
230:
  %231 = phi i32 [ %226, %224 ], [ %228, %227 ]
  %232 = select i1 %150, ptr null, ptr %151
  %233 = shl nuw nsw i32 %217, 1
  %234 = zext nneg i32 %233 to i64
  %235 = zext nneg i32 %217 to i64
  br label %236
236:
  %237 = phi i64 [ %218, %230 ], [ %283, %296 ]
  %238 = phi ptr [ %194, %230 ], [ %276, %296 ]
  %239 = phi i32 [ %231, %230 ], [ %297, %296 ]
  %240 = phi i64 [ 0, %230 ], [ %277, %296 ]
  %241 = phi i64 [ 0, %230 ], [ %284, %296 ]
  %242 = phi ptr [ %232, %230 ], [ %278, %296 ]
  switch i8 %110, label %249 [
    i8 115, label %243
    i8 91, label %244
  ]
243:
  switch i32 %239, label %249 [
    i32 32, label %299
    i32 13, label %299
    i32 12, label %299
    i32 11, label %299
    i32 10, label %299
    i32 9, label %299
  ]
244:
  %245 = zext nneg i32 %239 to i64
  %246 = getelementptr inbounds nuw i8, ptr %5, i64 %245
  %247 = load i8, ptr %246, align 1, !range !50, !noundef !51
  %248 = trunc nuw i8 %247 to i1
  br i1 %248, label %249, label %299
249:
  %250 = icmp samesign ugt i32 %239, 127
  %251 = and i1 %216, %250
  br i1 %251, label %252, label %258
252:
  %253 = load ptr, ptr %7, align 8
  %254 = getelementptr inbounds nuw i8, ptr %253, i64 8
  %255 = load ptr, ptr %254, align 8
  %256 = getelementptr inbounds nuw i8, ptr %255, i64 1
  store ptr %256, ptr %254, align 8
  %257 = add nuw i64 %237, 1
  store i64 %257, ptr %10, align 8
  br label %365
258:
  %259 = add i64 %241, %234
  %260 = icmp ugt i64 %259, %240
  %261 = select i1 %150, i1 %260, i1 false
  br i1 %261, label %262, label %267
262:
  %263 = shl i64 %240, 1
  %264 = add i64 %263, 32
  %265 = call ptr @__rvcc_realloc(ptr %242, i64 %264) #28
  %266 = icmp eq ptr %265, null
  br i1 %266, label %365, label %269
267:
  %268 = icmp eq ptr %242, null
  br i1 %268, label %275, label %269
269:
  %270 = phi i64 [ %240, %267 ], [ %264, %262 ]
  %271 = phi ptr [ %242, %267 ], [ %265, %262 ]
  %272 = getelementptr inbounds nuw i8, ptr %271, i64 %241
  %273 = zext nneg i32 %239 to i64
  call void @__rvcc_store_integer(ptr nonnull %272, i32 signext range(i32 1, 5) %217, i64 %273) #28
  %274 = load ptr, ptr %7, align 8
  br label %275
275:
  %276 = phi ptr [ %238, %267 ], [ %274, %269 ]
  %277 = phi i64 [ %240, %267 ], [ %270, %269 ]
  %278 = phi ptr [ null, %267 ], [ %271, %269 ]
  %279 = getelementptr inbounds nuw i8, ptr %276, i64 8
  %280 = load ptr, ptr %279, align 8
  %281 = getelementptr inbounds nuw i8, ptr %280, i64 1
  store ptr %281, ptr %279, align 8
  %282 = load i64, ptr %10, align 8
  %283 = add i64 %282, 1
  store i64 %283, ptr %10, align 8
  %284 = add i64 %241, %235
  %285 = load i64, ptr %14, align 8
  %286 = icmp ult i64 %283, %285
  br i1 %286, label %287, label %299
287:
  %288 = getelementptr inbounds nuw i8, ptr %276, i64 16
  %289 = load ptr, ptr %288, align 8
  %290 = icmp eq ptr %281, %289
  br i1 %290, label %294, label %291, !prof !48
291:
  %292 = load i8, ptr %281, align 1
  %293 = zext i8 %292 to i32
  br label %296
294:
  %295 = call signext i32 @__rvcc_refill(ptr nonnull %276) #28
  br label %296
296:
  %297 = phi i32 [ %295, %294 ], [ %293, %291 ]
  %298 = icmp eq i32 %297, -1
  br i1 %298, label %299, label %236
299:
  %300 = phi ptr [ %242, %243 ], [ %242, %244 ], [ %278, %296 ], [ %242, %243 ], [ %242, %243 ], [ %242, %243 ], [ %242, %243 ], [ %242, %243 ], [ %278, %275 ]
  %301 = phi i64 [ %241, %243 ], [ %241, %244 ], [ %284, %296 ], [ %241, %243 ], [ %241, %243 ], [ %241, %243 ], [ %241, %243 ], [ %241, %243 ], [ %284, %275 ]
  %302 = icmp eq i64 %301, 0
  br i1 %302, label %365, label %303
303:
  %304 = icmp ne ptr %300, null
  %305 = icmp ne i8 %110, 99
  %306 = and i1 %305, %304
  br i1 %306, label %307, label %309
307:
  %308 = getelementptr inbounds nuw i8, ptr %300, i64 %301
  call void @__rvcc_store_integer(ptr nonnull %308, i32 signext range(i32 1, 5) %217, i64 0) #28
  br label %309
309:
  br i1 %150, label %310, label %365
310:
  store ptr %300, ptr %151, align 8
  br label %365
311:
  %312 = call fastcc signext i32 @base_of(i8 zeroext range(i8 1, 0) %110) #28
  %313 = icmp eq i32 %312, -1
  br i1 %313, label %314, label %330
314:
  %315 = icmp eq i32 %109, 16
  %316 = icmp eq i32 %109, 8
  %317 = select i1 %316, i32 53, i32 24
  %318 = select i1 %315, i32 113, i32 %317
  %319 = call i128 @__rvcc_scan_real(ptr nonnull %7, i32 signext %318) #28
  store i128 %319, ptr %4, align 16
  %320 = icmp eq ptr %151, null
  %321 = load i64, ptr %13, align 8
  br i1 %320, label %328, label %322
322:
  %323 = icmp eq i64 %321, 0
  br i1 %323, label %328, label %324
324:
  %325 = call i32 @llvm.umax.i32(i32 range(i32 1, 17) %109, i32 4)
  %326 = zext nneg i32 %325 to i64
  %327 = call ptr @__rvcc_memcpy(ptr nonnull %151, ptr nonnull %4, i64 %326) #28
  br label %328
328:
  %329 = phi i64 [ %321, %324 ], [ 0, %322 ], [ %321, %314 ]
  br label %362
330:
  %331 = icmp eq i8 %110, 112
  %332 = load i64, ptr %10, align 8
  %333 = icmp ult i64 %332, %214
  %334 = select i1 %331, i1 %333, i1 false
  br i1 %334, label %335, label %349
335:
  %336 = load ptr, ptr %195, align 8
  %337 = load ptr, ptr %197, align 8
  %338 = icmp eq ptr %336, %337
  br i1 %338, label %342, label %339, !prof !48
339:
  %340 = load i8, ptr %336, align 1
  %341 = zext i8 %340 to i32
  br label %344
342:
  %343 = call signext i32 @__rvcc_refill(ptr nonnull %194) #28
  br label %344
344:
  %345 = phi i32 [ %343, %342 ], [ %341, %339 ]
  %346 = icmp eq i32 %345, 40
  br i1 %346, label %347, label %349
347:
  %348 = call zeroext i1 @__rvcc_accept_word(ptr nonnull %7, ptr nonnull @.str.15) #28
  br label %354
349:
  %350 = icmp eq i8 %110, 100
  %351 = icmp eq i8 %110, 105
  %352 = or i1 %350, %351
  %353 = call i64 @__rvcc_scan_integer(ptr nonnull %7, i32 signext %312, i1 zeroext %352) #28
  br label %354
354:
  %355 = phi i64 [ 0, %347 ], [ %353, %349 ]
  %356 = icmp eq ptr %151, null
  %357 = load i64, ptr %13, align 8
  br i1 %356, label %362, label %358
358:
  %359 = icmp eq i64 %357, 0
  br i1 %359, label %362, label %360
360:
  %361 = select i1 %331, i32 8, i32 %109
  call void @__rvcc_store_integer(ptr nonnull %151, i32 signext %361, i64 %355) #28
  br label %362
362:
  %363 = phi i64 [ %329, %328 ], [ 1, %360 ], [ 0, %358 ], [ %357, %354 ]
  %364 = icmp ne i64 %363, 0
  br label %365
365:
  %366 = phi i1 [ %364, %362 ], [ true, %309 ], [ false, %299 ], [ true, %310 ], [ false, %252 ], [ false, %227 ], [ false, %215 ], [ false, %262 ]
  %367 = xor i1 %89, true
  %368 = select i1 %366, i1 %367, i1 false
  %369 = zext i1 %368 to i32
  %370 = load i32, ptr %8, align 4
  %371 = add nsw i32 %370, %369
  store i32 %371, ptr %8, align 4
  %372 = xor i1 %366, true
  %373 = zext i1 %372 to i32
  br label %374
374:
  %375 = phi i32 [ 2, %200 ], [ %373, %365 ], [ 1, %164 ]
  br label %378
376:
  %377 = call fastcc signext i32 @match_byte(ptr %7, i8 zeroext %17) #28
  br label %378
378:
  %379 = phi i32 [ 0, %21 ], [ 0, %69 ], [ %377, %376 ], [ %119, %118 ], [ 0, %140 ], [ 0, %139 ], [ %375, %374 ], [ 0, %142 ]
  %380 = icmp eq i32 %379, 0
  br i1 %380, label %15, label %381
381:
  %382 = phi i32 [ %379, %378 ], [ 0, %15 ], [ 1, %95 ], [ 1, %122 ]
  %383 = icmp eq i32 %382, 2
  %384 = load i32, ptr %8, align 4
  %385 = icmp eq i32 %384, 0
  %386 = select i1 %383, i1 %385, i1 false
  %387 = select i1 %386, i32 -1, i32 %384
  ret i32 %387
}
define internal fastcc signext range(i32 0, 3) i32 @match_byte(ptr nonnull captures(none) %0, i8 zeroext %1) unnamed_addr #3 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %5, %7
  br i1 %8, label %12, label %9, !prof !48
9:
  %10 = load i8, ptr %5, align 1
  %11 = zext i8 %10 to i32
  br label %14
12:
  %13 = tail call signext i32 @__rvcc_refill(ptr nonnull %3) #28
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
  %22 = load ptr, ptr %0, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 1
  store ptr %25, ptr %23, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load i64, ptr %26, align 8
  %28 = add i64 %27, 1
  store i64 %28, ptr %26, align 8
  br label %29
29:
  %30 = phi i32 [ %20, %18 ], [ 0, %21 ]
  ret i32 %30
}
define signext i32 @__rvcc_vscanf(ptr %0, ptr %1) #3 {
  %3 = tail call signext i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %1) #28
  ret i32 %3
}
define signext i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca %struct.stream, align 8
  %5 = tail call i64 @__rvcc_strlen(ptr %0) #28
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %7, align 8
  store ptr %0, ptr %4, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %6, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i32 -1, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 30
  store i8 0, ptr %10, align 2
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 29
  store i8 0, ptr %11, align 1
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 28
  store i8 0, ptr %12, align 4
  %13 = call signext i32 @__rvcc_vfscanf(ptr nonnull %4, ptr %1, ptr %2) #28
  ret i32 %13
}
define signext i32 @__rvcc_scanf(ptr %0, ...) #3 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %3) #28
  ret i32 %4
}
define signext i32 @__rvcc_fscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfscanf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define signext i32 @__rvcc_sscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak void @__stack_chk_fail() #3 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.13, i32 signext 6) #29
  unreachable
}
define weak void @__assert_fail(ptr %0, ptr %1, i32 signext %2, ptr %3) #3 {
  %5 = tail call signext i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 signext %2, ptr %3, ptr %0) #28
  tail call void @__rvcc_die(i32 signext 6) #29
  unreachable
}
define weak ptr @__memcpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #28
  %5 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #28
  ret ptr %0
}
define internal fastcc void @require_room(i64 %0, i64 %1) unnamed_addr #0 {
  %3 = icmp ugt i64 %0, %1
  br i1 %3, label %4, label %5
4:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.23, i32 signext 6) #29
  unreachable
5:
  ret void
}
define weak ptr @__memmove_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #28
  %5 = tail call ptr @__rvcc_memmove(ptr %0, ptr %1, i64 %2) #28
  ret ptr %0
}
define weak ptr @__memset_chk(ptr %0, i32 signext %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #28
  %5 = tail call ptr @__rvcc_memset(ptr %0, i32 signext %1, i64 %2) #28
  ret ptr %0
}
define weak ptr @__strncpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #28
  %5 = tail call ptr @__rvcc_strncpy(ptr %0, ptr %1, i64 %2) #28
  ret ptr %0
}
define ptr @__rvcc_fortified_stpcpy(ptr initializes((0, 1)) %0, ptr %1, i64 %2) #0 {
  %4 = tail call i64 @__rvcc_strlen(ptr %1) #28
  %5 = add i64 %4, 1
  tail call fastcc void @require_room(i64 %5, i64 %2) #28
  %6 = tail call ptr @__rvcc_stpcpy(ptr %0, ptr %1) #28
  ret ptr %6
}
define ptr @__rvcc_fortified_strncat(ptr returned %0, ptr %1, i64 %2, i64 %3) #0 {
  %5 = tail call i64 @__rvcc_strlen(ptr %0) #28
  %6 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #28
  %7 = add i64 %5, 1
  %8 = add i64 %7, %6
  tail call fastcc void @require_room(i64 %8, i64 %3) #28
  %9 = tail call ptr @__rvcc_strncat(ptr %0, ptr %1, i64 %2) #28
  ret ptr %0
}
define weak ptr @__strcpy_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_stpcpy(ptr %0, ptr %1, i64 %2) #28
  ret ptr %0
}
define weak ptr @__strcat_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_strncat(ptr %0, ptr %1, i64 -1, i64 %2) #28
  ret ptr %0
}
define weak signext i32 @__printf_chk(i32 signext %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %1, ptr %4) #28
  ret i32 %5
}
define weak signext i32 @__fprintf_chk(ptr %0, i32 signext %1, ptr %2, ...) #3 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %5) #28
  ret i32 %6
}
define weak signext i32 @__vfprintf_chk(ptr %0, i32 signext %1, ptr %2, ptr %3) #3 {
  %5 = tail call signext i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %3) #28
  ret i32 %5
}
define weak signext i32 @__sprintf_chk(ptr %0, i32 signext %1, i64 %2, ptr %3, ...) #3 {
  %5 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 8
  %7 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %2, ptr %3, ptr %6) #28
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %8, 1
  call fastcc void @require_room(i64 %9, i64 %2) #28
  ret i32 %7
}
define weak signext i32 @__vsnprintf_chk(ptr %0, i64 %1, i32 signext %2, i64 %3, ptr %4, ptr %5) #3 {
  tail call fastcc void @require_room(i64 %1, i64 %3) #28
  %7 = tail call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %4, ptr %5) #28
  ret i32 %7
}
define weak signext i32 @__snprintf_chk(ptr %0, i64 %1, i32 signext %2, i64 %3, ptr %4, ...) #3 {
  %6 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %6)
  call fastcc void @require_room(i64 %1, i64 %3) #28
  %7 = load ptr, ptr %6, align 8
  %8 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %4, ptr %7) #28
  ret i32 %8
}
define internal fastcc zeroext i1 @empty_caches() unnamed_addr #8 {
  br label %1
1:
  %2 = phi i1 [ false, %0 ], [ %9, %8 ]
  %3 = phi i64 [ 0, %0 ], [ %10, %8 ]
  %4 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 552), i64 %3
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %8, label %12
7:
  ret i1 %9
8:
  %9 = phi i1 [ %2, %1 ], [ true, %12 ]
  %10 = add nuw nsw i64 %3, 1
  %11 = icmp eq i64 %10, 32
  br i1 %11, label %7, label %1
12:
  %13 = phi ptr [ %16, %12 ], [ %5, %1 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load ptr, ptr %14, align 8
  store ptr %15, ptr %4, align 8
  tail call fastcc void @merge_and_release(ptr %13) #28
  %16 = load ptr, ptr %4, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %8, label %12
}
declare i64 @llvm.cttz.i64(i64, i1 immarg) #23
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #23
define internal fastcc void @release(ptr nonnull %0, i64 %1) unnamed_addr #15 {
  %3 = getelementptr inbounds i8, ptr %0, i64 %1
  %4 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %5 = icmp eq ptr %3, %4
  br i1 %5, label %6, label %10
6:
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 24), align 8
  %8 = icmp ugt ptr %7, %3
  %9 = select i1 %8, ptr %7, ptr %4
  store ptr %9, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 24), align 8
  store ptr %0, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  br label %57
10:
  %11 = load i64, ptr %3, align 8
  %12 = and i64 %11, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = or i64 %11, 2
  store i64 %15, ptr %3, align 8
  br label %29
16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %20 = load ptr, ptr %19, align 8
  store ptr %18, ptr %20, align 8
  %21 = icmp eq ptr %18, null
  br i1 %21, label %25, label %22
22:
  %23 = load ptr, ptr %19, align 8
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store ptr %23, ptr %24, align 8
  br label %25
25:
  %26 = load i64, ptr %3, align 8
  %27 = and i64 %26, -16
  %28 = add i64 %27, %1
  br label %29
29:
  %30 = phi i64 [ %1, %14 ], [ %28, %25 ]
  %31 = getelementptr i8, ptr %0, i64 %30
  %32 = getelementptr i8, ptr %31, i64 -8
  store i64 %30, ptr %32, align 8
  store i64 %30, ptr %0, align 8
  %33 = icmp ult i64 %30, 512
  br i1 %33, label %34, label %36, !prof !16
34:
  %35 = lshr i64 %30, 4
  br label %44
36:
  %37 = lshr i64 %30, 9
  %38 = tail call range(i64 9, 65) i64 @llvm.ctlz.i64(i64 %37, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = xor i32 %39, 63
  %41 = icmp samesign ult i32 %40, 31
  %42 = sub nuw nsw i64 95, %38
  %43 = select i1 %41, i64 %42, i64 63
  br label %44
44:
  %45 = phi i64 [ %35, %34 ], [ %43, %36 ]
  %46 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 40), i64 %45
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %46, ptr %47, align 8
  %48 = load ptr, ptr %46, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %48, ptr %49, align 8
  %50 = icmp eq ptr %48, null
  br i1 %50, label %53, label %51
51:
  %52 = getelementptr inbounds nuw i8, ptr %48, i64 16
  store ptr %49, ptr %52, align 8
  br label %53
53:
  store ptr %0, ptr %46, align 8
  %54 = shl nuw i64 1, %45
  %55 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %56 = or i64 %55, %54
  store i64 %56, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  br label %57
57:
  ret void
}
define internal fastcc zeroext i1 @grow(i64 %0) unnamed_addr #0 {
  %2 = load ptr, ptr @heap, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %7, label %4
4:
  %5 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %6 = ptrtoint ptr %5 to i64
  br label %13
7:
  %8 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 214, i64 0) #27
  %9 = add nsw i64 %8, 4095
  %10 = and i64 %9, -4096
  %11 = or disjoint i64 %10, 8
  %12 = inttoptr i64 %11 to ptr
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  store ptr %12, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  store ptr %12, ptr @heap, align 8
  br label %13
13:
  %14 = phi i64 [ %6, %4 ], [ %11, %7 ]
  %15 = add i64 %0, 262143
  %16 = add i64 %15, %14
  %17 = and i64 %16, -262144
  %18 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 214, i64 %17) #27
  %19 = icmp eq i64 %18, %17
  br i1 %19, label %20, label %22
20:
  %21 = inttoptr i64 %17 to ptr
  store ptr %21, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  br label %22
22:
  ret i1 %19
}
define internal fastcc ptr @fetch(ptr nonnull captures(none) %0, i32 signext range(i32 0, -2147483648) %1, i1 zeroext %2) unnamed_addr #16 {
  %4 = alloca ptr, align 8
  %5 = icmp eq i32 %1, 0
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = select i1 %5, ptr %7, ptr %6
  %9 = load ptr, ptr %8, align 8
  %10 = icmp samesign ugt i32 %1, 1
  br i1 %10, label %11, label %15
11:
  %12 = load ptr, ptr %0, align 8
  %13 = load i8, ptr %12, align 1
  %14 = icmp eq i8 %13, 0
  br label %25
15:
  %16 = phi ptr [ %9, %3 ], [ %81, %80 ]
  %17 = ptrtoint ptr %16 to i64
  %18 = add i64 %17, 15
  %19 = and i64 %18, -16
  %20 = inttoptr i64 %19 to ptr
  %21 = select i1 %2, ptr %20, ptr %16
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %23 = zext i1 %2 to i64
  %24 = getelementptr inbounds nuw i64, ptr %22, i64 %23
  store ptr %24, ptr %7, align 8
  ret ptr %21
25:
  %26 = phi i32 [ 1, %11 ], [ %82, %80 ]
  %27 = phi ptr [ %9, %11 ], [ %81, %80 ]
  br i1 %14, label %78, label %28
28:
  %29 = phi i8 [ %42, %40 ], [ %13, %25 ]
  %30 = phi ptr [ %41, %40 ], [ %12, %25 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 1
  store ptr %31, ptr %4, align 8
  %32 = icmp eq i8 %29, 37
  br i1 %32, label %33, label %40
33:
  %34 = call signext i32 @__rvcc_parse_position(ptr nonnull %4) #28
  %35 = icmp eq i32 %34, %26
  %36 = load ptr, ptr %4, align 8
  br i1 %35, label %37, label %40
37:
  %38 = load i8, ptr %36, align 1
  %39 = icmp eq i8 %38, 0
  br i1 %39, label %54, label %44
40:
  %41 = phi ptr [ %31, %28 ], [ %36, %33 ], [ %58, %54 ], [ %58, %59 ]
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %78, label %28
44:
  %45 = phi i8 [ %52, %50 ], [ %38, %37 ]
  %46 = phi ptr [ %51, %50 ], [ %36, %37 ]
  %47 = icmp ult i8 %45, 65
  %48 = icmp eq i8 %45, 73
  %49 = or i1 %47, %48
  br i1 %49, label %50, label %54
50:
  %51 = getelementptr inbounds nuw i8, ptr %46, i64 1
  %52 = load i8, ptr %51, align 1
  %53 = icmp eq i8 %52, 0
  br i1 %53, label %54, label %44
54:
  %55 = phi ptr [ %36, %37 ], [ %51, %50 ], [ %46, %44 ]
  store ptr %55, ptr %4, align 8
  %56 = call signext i32 @__rvcc_parse_size(ptr nonnull %4) #28
  %57 = icmp eq i32 %56, 16
  %58 = load ptr, ptr %4, align 8
  br i1 %57, label %59, label %40
59:
  %60 = load i8, ptr %58, align 1
  %61 = zext i8 %60 to i32
  %62 = add i8 %60, -65
  %63 = icmp ult i8 %62, 26
  %64 = add nuw nsw i32 %61, 32
  %65 = select i1 %63, i32 %64, i32 %61
  %66 = freeze i32 %65
  %67 = and i32 %66, 254
  %68 = and i32 %66, 251
  %69 = icmp eq i32 %68, 97
  %70 = icmp eq i32 %67, 102
  %71 = or i1 %69, %70
  br i1 %71, label %72, label %40
72:
  %73 = ptrtoint ptr %27 to i64
  %74 = add i64 %73, 15
  %75 = and i64 %74, -16
  %76 = inttoptr i64 %75 to ptr
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 16
  br label %80
78:
  %79 = getelementptr inbounds nuw i8, ptr %27, i64 8
  br label %80
80:
  %81 = phi ptr [ %77, %72 ], [ %79, %78 ]
  %82 = add nuw nsw i32 %26, 1
  %83 = icmp eq i32 %82, %1
  br i1 %83, label %15, label %25
}
define internal fastcc void @print_text(ptr nonnull captures(none) initializes((25, 26)) %0, ptr %1, i64 %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %5, align 1
  %6 = tail call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i64 %2) #28
  tail call void @__rvcc_emit(ptr nonnull %0, ptr %1, i64 %2) #28
  store i8 32, ptr %4, align 1
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %12
8:
  %9 = phi i64 [ %10, %8 ], [ %6, %3 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i64 1) #28
  %10 = add nsw i64 %9, -1
  %11 = icmp samesign ugt i64 %9, 1
  br i1 %11, label %8, label %12
12:
  ret void
}
define internal fastcc void @print_integer(ptr nonnull captures(none) %0, i64 %1, i32 signext range(i32 1, 17) %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  %6 = alloca [64 x i8], align 1
  %7 = alloca [2 x i8], align 1
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %9 = load i8, ptr %8, align 2
  %10 = add i8 %9, -65
  %11 = icmp ult i8 %10, 26
  %12 = add i8 %9, 32
  %13 = tail call range(i32 1, 17) i32 @llvm.umin.i32(i32 range(i32 1, 17) %2, i32 8)
  %14 = shl nuw nsw i32 %13, 3
  %15 = sub nuw nsw i32 64, %14
  %16 = zext nneg i32 %15 to i64
  %17 = shl i64 %1, %16
  %18 = lshr exact i64 %17, %16
  %19 = select i1 %11, i8 %12, i8 %9
  switch i8 %19, label %32 [
    i8 105, label %20
    i8 100, label %20
    i8 112, label %29
  ]
20:
  %21 = ashr exact i64 %17, %16
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %26, label %23
23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %25 = load i8, ptr %24, align 1
  br label %26
26:
  %27 = phi i8 [ %25, %23 ], [ 45, %20 ]
  %28 = tail call i64 @llvm.abs.i64(i64 %21, i1 false)
  br label %32
29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %31 = load i8, ptr %30, align 1
  br label %38
32:
  %33 = phi i64 [ %28, %26 ], [ %18, %3 ]
  %34 = phi i8 [ %27, %26 ], [ 0, %3 ]
  switch i8 %19, label %36 [
    i8 120, label %38
    i8 111, label %37
    i8 98, label %35
  ]
35:
  br label %38
36:
  br label %38
37:
  br label %38
38:
  %39 = phi i8 [ %9, %32 ], [ %9, %36 ], [ %9, %37 ], [ %9, %35 ], [ 120, %29 ]
  %40 = phi i8 [ %34, %32 ], [ %34, %36 ], [ %34, %37 ], [ %34, %35 ], [ %31, %29 ]
  %41 = phi i64 [ %33, %32 ], [ %33, %36 ], [ %33, %37 ], [ %33, %35 ], [ %18, %29 ]
  %42 = phi i1 [ false, %32 ], [ false, %36 ], [ true, %37 ], [ false, %35 ], [ false, %29 ]
  %43 = phi i32 [ 16, %32 ], [ 10, %36 ], [ 8, %37 ], [ 2, %35 ], [ 16, %29 ]
  %44 = phi ptr [ %7, %32 ], [ null, %36 ], [ null, %37 ], [ %7, %35 ], [ %7, %29 ]
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %46 = icmp eq i8 %39, 88
  %47 = call ptr @__rvcc_format_digits(ptr nonnull %45, i64 %41, i32 signext %43, i1 zeroext %46) #28
  %48 = ptrtoint ptr %45 to i64
  %49 = ptrtoint ptr %47 to i64
  %50 = sub i64 %48, %49
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %52 = load i32, ptr %51, align 4
  %53 = icmp slt i32 %52, 0
  %54 = select i1 %53, i32 1, i32 %52
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %57 = load i8, ptr %56, align 2, !range !50, !noundef !51
  %58 = trunc nuw i8 %57 to i1
  %59 = and i1 %42, %58
  %60 = add nsw i64 %50, 1
  %61 = call i64 @llvm.smax.i64(i64 %55, i64 %60)
  %62 = select i1 %59, i64 %61, i64 %55
  %63 = lshr i32 %52, 31
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %65 = load i8, ptr %64, align 1, !range !50, !noundef !51
  %66 = trunc nuw nsw i32 %63 to i8
  %67 = and i8 %65, %66
  store i8 %67, ptr %64, align 1
  store i8 48, ptr %7, align 1
  %68 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store i8 %39, ptr %68, align 1
  %69 = icmp ne i64 %41, 0
  %70 = and i1 %69, %58
  %71 = select i1 %70, ptr %44, ptr null
  %72 = call i64 @llvm.smax.i64(i64 %62, i64 %50)
  %73 = call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext %40, ptr %71, i64 %72) #28
  %74 = sub nsw i64 %62, %50
  store i8 48, ptr %5, align 1
  %75 = icmp sgt i64 %74, 0
  br i1 %75, label %76, label %80
76:
  %77 = phi i64 [ %78, %76 ], [ %74, %38 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %5, i64 1) #28
  %78 = add nsw i64 %77, -1
  %79 = icmp samesign ugt i64 %77, 1
  br i1 %79, label %76, label %80
80:
  %81 = sub i64 0, %50
  %82 = getelementptr inbounds i8, ptr %45, i64 %81
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %82, i64 %50) #28
  store i8 32, ptr %4, align 1
  %83 = icmp sgt i64 %73, 0
  br i1 %83, label %84, label %88
84:
  %85 = phi i64 [ %86, %84 ], [ %73, %80 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i64 1) #28
  %86 = add nsw i64 %85, -1
  %87 = icmp samesign ugt i64 %85, 1
  br i1 %87, label %84, label %88
88:
  ret void
}
define internal fastcc zeroext i1 @print_string(ptr nonnull captures(none) %0, ptr %1, i1 zeroext %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = load i32, ptr %5, align 4
  %7 = icmp slt i32 %6, 0
  %8 = zext nneg i32 %6 to i64
  %9 = select i1 %7, i64 -1, i64 %8
  %10 = icmp eq ptr %1, null
  br i1 %10, label %11, label %14
11:
  %12 = icmp ult i64 %9, 6
  %13 = select i1 %12, i64 0, i64 6
  tail call fastcc void @print_text(ptr %0, ptr nonnull @.str.17, i64 %13) #28
  br label %58
14:
  br i1 %2, label %15, label %17
15:
  %16 = icmp eq i64 %9, 0
  br i1 %16, label %31, label %19
17:
  %18 = tail call i64 @__rvcc_strnlen(ptr nonnull %1, i64 %9) #28
  tail call fastcc void @print_text(ptr %0, ptr nonnull %1, i64 %18) #28
  br label %58
19:
  %20 = phi i64 [ %25, %24 ], [ 0, %15 ]
  %21 = getelementptr inbounds nuw i32, ptr %1, i64 %20
  %22 = load i32, ptr %21, align 4
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %27, label %24
24:
  %25 = add nuw i64 %20, 1
  %26 = icmp eq i64 %25, %9
  br i1 %26, label %29, label %19
27:
  %28 = icmp eq i64 %20, 0
  br i1 %28, label %31, label %29
29:
  %30 = phi i64 [ %20, %27 ], [ %9, %24 ]
  br label %37
31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %32, align 1
  %33 = tail call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i64 0) #28
  br label %45
34:
  %35 = add nuw i64 %38, 1
  %36 = icmp eq i64 %35, %30
  br i1 %36, label %42, label %37
37:
  %38 = phi i64 [ %35, %34 ], [ 0, %29 ]
  %39 = getelementptr inbounds nuw i32, ptr %1, i64 %38
  %40 = load i32, ptr %39, align 4
  %41 = icmp ugt i32 %40, 127
  br i1 %41, label %58, label %34
42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %43, align 1
  %44 = tail call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i64 %30) #28
  br label %53
45:
  %46 = phi i64 [ %33, %31 ], [ %44, %53 ]
  store i8 32, ptr %4, align 1
  %47 = icmp sgt i64 %46, 0
  br i1 %47, label %48, label %52
48:
  %49 = phi i64 [ %50, %48 ], [ %46, %45 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i64 1) #28
  %50 = add nsw i64 %49, -1
  %51 = icmp samesign ugt i64 %49, 1
  br i1 %51, label %48, label %52
52:
  br label %58
53:
  %54 = phi i64 [ %56, %53 ], [ 0, %42 ]
  %55 = getelementptr inbounds nuw i32, ptr %1, i64 %54
  tail call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %55, i64 1) #28
  %56 = add nuw i64 %54, 1
  %57 = icmp eq i64 %56, %30
  br i1 %57, label %45, label %53
58:
  %59 = phi i1 [ true, %11 ], [ true, %17 ], [ true, %52 ], [ false, %37 ]
  ret i1 %59
}
define internal fastcc range(i64 -2147483648, 4294967296) i64 @parse_amount(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #16 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 42
  br i1 %5, label %9, label %6
6:
  %7 = tail call signext i32 @__rvcc_parse_count(ptr nonnull %0) #28
  %8 = zext i32 %7 to i64
  br label %16
9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %10, ptr %0, align 8
  %11 = tail call signext i32 @__rvcc_parse_position(ptr nonnull %0) #28
  %12 = tail call fastcc ptr @fetch(ptr %1, i32 signext %11, i1 zeroext false) #28
  %13 = load i64, ptr %12, align 8
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  br label %16
16:
  %17 = phi i64 [ %8, %6 ], [ %15, %9 ]
  ret i64 %17
}
declare i128 @__rvcc_shift_sticky(i128, i32 signext) #7
define internal fastcc void @print_number(ptr captures(none) %0, i8 zeroext %1, ptr nonnull %2, i64 range(i64 -2147483648, 2147483648) %3, i64 range(i64 -4294967295, 6442450943) %4, i8 zeroext range(i8 0, 113) %5, i32 signext range(i32 -2147483648, 2147483647) %6) unnamed_addr #0 {
  %8 = alloca i8, align 1
  %9 = alloca [16 x i8], align 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %11 = load i8, ptr %10, align 2
  %12 = add i8 %11, -65
  %13 = icmp ult i8 %12, 26
  %14 = icmp eq i8 %5, 112
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %16 = icmp eq i8 %5, 0
  br i1 %16, label %43, label %17
17:
  %18 = icmp slt i32 %6, 0
  %19 = tail call i32 @llvm.abs.i32(i32 %6, i1 true)
  %20 = zext nneg i32 %19 to i64
  %21 = call ptr @__rvcc_format_digits(ptr nonnull %15, i64 %20, i32 signext 10, i1 zeroext false) #28
  %22 = ptrtoint ptr %15 to i64
  %23 = select i1 %14, i64 1, i64 2
  %24 = ptrtoint ptr %21 to i64
  %25 = sub i64 %22, %24
  %26 = icmp slt i64 %25, %23
  br i1 %26, label %27, label %33
27:
  %28 = phi ptr [ %29, %27 ], [ %21, %17 ]
  %29 = getelementptr inbounds i8, ptr %28, i64 -1
  store i8 48, ptr %29, align 1
  %30 = ptrtoint ptr %29 to i64
  %31 = sub i64 %22, %30
  %32 = icmp slt i64 %31, %23
  br i1 %32, label %27, label %33
33:
  %34 = phi ptr [ %21, %17 ], [ %29, %27 ]
  %35 = select i1 %18, i8 45, i8 43
  %36 = getelementptr inbounds i8, ptr %34, i64 -1
  store i8 %35, ptr %36, align 1
  %37 = add nsw i8 %5, -97
  %38 = icmp ult i8 %37, 26
  %39 = add nsw i8 %5, -32
  %40 = select i1 %13, i1 %38, i1 false
  %41 = select i1 %40, i8 %39, i8 %5
  %42 = getelementptr inbounds i8, ptr %34, i64 -2
  store i8 %41, ptr %42, align 1
  br label %43
43:
  %44 = phi ptr [ %42, %33 ], [ %15, %7 ]
  %45 = icmp sgt i64 %4, 0
  br i1 %45, label %50, label %46
46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %48 = load i8, ptr %47, align 2, !range !50, !noundef !51
  %49 = zext nneg i8 %48 to i64
  br label %50
50:
  %51 = phi i64 [ 1, %43 ], [ %49, %46 ]
  %52 = select i1 %13, ptr @.str.19, ptr @.str.20
  %53 = select i1 %14, ptr %52, ptr null
  %54 = call i64 @llvm.smax.i64(i64 %3, i64 1)
  %55 = ptrtoint ptr %15 to i64
  %56 = ptrtoint ptr %44 to i64
  %57 = sub i64 %55, %56
  %58 = add nsw i64 %4, %54
  %59 = add i64 %58, %57
  %60 = add i64 %59, %51
  %61 = call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext %1, ptr %53, i64 %60) #28
  %62 = sub nsw i64 %3, %54
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i64 %62, i64 %54) #28
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull @.str.21, i64 %51) #28
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i64 %3, i64 %4) #28
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %44, i64 %57) #28
  store i8 32, ptr %8, align 1
  %63 = icmp sgt i64 %61, 0
  br i1 %63, label %64, label %68
64:
  %65 = phi i64 [ %66, %64 ], [ %61, %50 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %8, i64 1) #28
  %66 = add nsw i64 %65, -1
  %67 = icmp samesign ugt i64 %65, 1
  br i1 %67, label %64, label %68
68:
  ret void
}
define internal fastcc void @print_digits(ptr captures(none) %0, ptr nonnull %1, i64 range(i64 -4294967295, 4294967296) %2, i64 range(i64 -4294967295, 6442450943) %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = sub nsw i64 0, %2
  %8 = tail call i64 @llvm.smax.i64(i64 %7, i64 0)
  %9 = tail call i64 @llvm.smin.i64(i64 %8, i64 %3)
  %10 = load i32, ptr %1, align 4
  %11 = sext i32 %10 to i64
  %12 = tail call i64 @llvm.smax.i64(i64 %2, i64 0)
  %13 = sub nsw i64 %11, %12
  %14 = tail call i64 @llvm.smax.i64(i64 %13, i64 0)
  %15 = sub nsw i64 %3, %9
  %16 = tail call i64 @llvm.smin.i64(i64 %14, i64 %15)
  store i8 48, ptr %6, align 1
  %17 = icmp sgt i64 %9, 0
  br i1 %17, label %18, label %22
18:
  %19 = phi i64 [ %20, %18 ], [ %9, %4 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %6, i64 1) #28
  %20 = add nsw i64 %19, -1
  %21 = icmp samesign ugt i64 %19, 1
  br i1 %21, label %18, label %22
22:
  %23 = icmp eq i64 %16, 0
  br i1 %23, label %27, label %24
24:
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %12
  call void @__rvcc_emit(ptr %0, ptr nonnull %26, i64 %16) #28
  br label %27
27:
  %28 = sub nsw i64 %15, %16
  store i8 48, ptr %5, align 1
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %30, label %34
30:
  %31 = phi i64 [ %32, %30 ], [ %28, %27 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %5, i64 1) #28
  %32 = add nsw i64 %31, -1
  %33 = icmp samesign ugt i64 %31, 1
  br i1 %33, label %30, label %34
34:
  ret void
}
define internal fastcc signext range(i32 -2, 17) i32 @base_of(i8 zeroext range(i8 1, 0) %0) unnamed_addr #24 {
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
declare i64 @llvm.umin.i64(i64, i64) #25
declare i64 @llvm.ctpop.i64(i64) #25
declare i64 @llvm.smax.i64(i64, i64) #25
declare i64 @llvm.smin.i64(i64, i64) #25
declare i32 @llvm.smax.i32(i32, i32) #25
declare i64 @llvm.abs.i64(i64, i1 immarg) #26
declare i32 @llvm.abs.i32(i32, i1 immarg) #26
declare i32 @llvm.umin.i32(i32, i32) #25
declare i32 @llvm.umax.i32(i32, i32) #25
declare i8 @llvm.umax.i8(i8, i8) #25
declare i64 @llvm.umax.i64(i64, i64) #25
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
