; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
%struct.anon = type { ptr, ptr, ptr, ptr, i64, [64 x ptr] }
%struct.stream = type { ptr, ptr, ptr, i32, i8, i8, i8 }
%struct.natural = type { i32, [2577 x i32] }
%struct.arguments = type { ptr, ptr, ptr }
%struct.directive = type { ptr, i64, i32, i32, i8, i8, i8, i8, i8 }
%struct.decimal = type { i32, i32, [23200 x i8] }
%struct.real = type { i128, i32, i32, i8 }
%struct.scanner = type { ptr, i64, i64, i64 }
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
@.str.13 = private unnamed_addr constant [2 x i8] c")\00", align 1
@__stack_chk_guard = weak global i64 -7046029254386353152, align 8
@.str.14 = private unnamed_addr constant [41 x i8] c"a write ran past the end of a stack slot\00", align 1
@__stdinp = weak global ptr @__rvcc_input, align 8
@__stdoutp = weak global ptr @__rvcc_output, align 8
@__stderrp = weak global ptr @__rvcc_error, align 8
@__dso_handle = weak global ptr null, align 8
@.str.15 = private unnamed_addr constant [60 x i8] c"free of a block that is already free, or is not from malloc\00", align 1
@output_buffer = internal global [65536 x i8] zeroinitializer, align 1
@flush_on_crash.spare_stack = internal global [16384 x i8] zeroinitializer, align 1
@flush_on_crash.stack = internal constant [3 x i64] [i64 ptrtoint (ptr @flush_on_crash.spare_stack to i64), i64 0, i64 16384], align 8
@flush_on_crash.action = internal constant [3 x i64] [i64 ptrtoint (ptr @__rvcc_flush_output to i64), i64 2281701376, i64 0], align 8
@flush_on_crash.signals = internal unnamed_addr constant [4 x i8] c"\04\05\07\0B", align 1
@.str.16 = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.17 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.18 = private unnamed_addr constant [3 x i8] c"0X\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"0x\00", align 1
@.str.20 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.21 = private unnamed_addr constant [41 x i8] c"a library call would overflow its buffer\00", align 1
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
@__isoc23_strtoll = weak alias i64 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoul = weak alias i64 (ptr, ptr, i32), ptr @strtoul
@__isoc23_strtoull = weak alias i64 (ptr, ptr, i32), ptr @strtoul
define signext i32 @__rvcc_printf(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %3) #22
  ret i32 %4
}
declare void @llvm.va_start.p0(ptr) #2
define signext i32 @__rvcc_vprintf(ptr %0, ptr %1) #3 {
  %3 = tail call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %0, ptr %1) #22
  ret i32 %3
}
define signext i32 @__rvcc_printf_error(ptr %0, ...) #0 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %3) #22
  ret i32 %4
}
define signext i32 @__rvcc_vprintf_error(ptr %0, ptr %1) #3 {
  %3 = tail call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_error, ptr %0, ptr %1) #22
  ret i32 %3
}
define signext i32 @__rvcc_snprintf(ptr %0, i64 %1, ptr %2, ...) #0 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %2, ptr %5) #22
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
  %17 = call signext i32 @__rvcc_vfprintf(ptr nonnull %5, ptr %2, ptr %3) #22
  br i1 %6, label %20, label %18
18:
  %19 = load ptr, ptr %11, align 8
  store i8 0, ptr %19, align 1
  br label %20
20:
  ret i32 %17
}
define void @__rvcc_die(i32 signext %0) #4 {
  tail call void @__rvcc_flush_output() #22
  %2 = sext i32 %0 to i64
  %3 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 ptrtoint (ptr @__rvcc_die.default_action to i64), i64 0, i64 8, i64 0, i64 0, i64 134, i64 %2) #21
  %4 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 172, i64 0) #21
  %5 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %2, i64 0, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 129, i64 %4) #21
  %6 = add nsw i32 %0, 128
  %7 = sext i32 %6 to i64
  %8 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %7) #21
  unreachable
}
define void @__rvcc_flush_output() #3 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  ret void
}
define void @__rvcc_report(ptr %0, ptr %1, i32 signext %2) #4 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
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
  %13 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %5, i64 %12, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 65540, i64 %11) #21
  %14 = icmp eq ptr %0, null
  br i1 %14, label %16, label %15
15:
  tail call fastcc void @write_error(ptr nonnull %0) #22
  br label %16
16:
  %17 = phi ptr [ @.str, %15 ], [ @.str.1, %10 ]
  tail call fastcc void @write_error(ptr nonnull %17) #22
  tail call fastcc void @write_error(ptr nonnull %1) #22
  tail call fastcc void @write_error(ptr nonnull @.str.2) #22
  tail call void @__rvcc_die(i32 signext %2) #23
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
  %10 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %9, i64 %3, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 64, i64 2) #21
  ret void
}
define weak void @__assert_rtn(ptr %0, ptr %1, i32 signext %2, ptr %3) #3 {
  %5 = tail call signext i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 signext %2, ptr %0, ptr %3) #22
  tail call void @__rvcc_die(i32 signext 6) #23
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
  tail call void asm sideeffect "lla gp, __global_pointer$$\0Alla tp, __tls_start\0Amv a0, sp\0Atail __rvcc_start", ""() #21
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
  %11 = tail call signext i32 @main(i32 signext %3, ptr nonnull %4, ptr nonnull %8) #24
  tail call void @__rvcc_exit(i32 signext %11) #23
  unreachable
12:
  %13 = phi ptr [ %15, %12 ], [ @__init_array_start, %1 ]
  %14 = load ptr, ptr %13, align 8
  tail call void %14(i32 signext %3, ptr nonnull %4, ptr nonnull %8) #24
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
  tail call void %13(ptr %15) #24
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
  tail call void %23() #24
  %24 = load i64, ptr @destructors_run, align 8
  %25 = sub i64 0, %24
  %26 = getelementptr inbounds ptr, ptr @__fini_array_end, i64 %25
  %27 = icmp ugt ptr %26, @__fini_array_start
  br i1 %27, label %18, label %28
28:
  tail call void @__rvcc_flush_output() #22
  %29 = sext i32 %0 to i64
  %30 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %29) #21
  unreachable
}
declare signext i32 @main(i32 signext, ptr, ptr) #7
define void @__rvcc_exit_now(i32 signext %0) #6 {
  %2 = sext i32 %0 to i64
  %3 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 94, i64 %2) #21
  unreachable
}
define signext range(i32 -1, 1) i32 @__rvcc_add_exit_handler(ptr %0, ptr %1) #3 {
  %3 = tail call ptr @__rvcc_malloc(i64 24) #22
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
  %2 = icmp ugt i64 %0, 1099511627776
  br i1 %2, label %103, label %3, !prof !16
3:
  %4 = add nuw nsw i64 %0, 23
  %5 = and i64 %4, 4398046511088
  %6 = tail call i64 @llvm.umax.i64(i64 %5, i64 32)
  %7 = load i64, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %84, label %9
9:
  %10 = icmp samesign ult i64 %5, 512
  br i1 %10, label %11, label %13, !prof !17
11:
  %12 = lshr exact i64 %6, 4
  br label %21
13:
  %14 = lshr i64 %6, 9
  %15 = tail call range(i64 9, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = xor i32 %16, 63
  %18 = icmp samesign ult i32 %17, 31
  %19 = sub nuw nsw i64 95, %15
  %20 = select i1 %18, i64 %19, i64 63
  br label %21
21:
  %22 = phi i64 [ %12, %11 ], [ %20, %13 ]
  %23 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 40), i64 %22
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %30
26:
  %27 = lshr i64 %7, %22
  %28 = lshr i64 %27, 1
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %84, label %43
30:
  %31 = phi ptr [ %39, %36 ], [ %24, %21 ]
  %32 = phi i32 [ %38, %36 ], [ 0, %21 ]
  %33 = load i64, ptr %31, align 8
  %34 = and i64 %33, -16
  %35 = icmp ult i64 %34, %6
  br i1 %35, label %36, label %60
36:
  %37 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %38 = add nuw nsw i32 %32, 1
  %39 = load ptr, ptr %37, align 8
  %40 = icmp eq ptr %39, null
  %41 = icmp samesign ugt i32 %32, 14
  %42 = select i1 %40, i1 true, i1 %41
  br i1 %42, label %26, label %30
43:
  %44 = phi i64 [ %58, %53 ], [ %28, %26 ]
  %45 = phi i64 [ %49, %53 ], [ %22, %26 ]
  %46 = phi i64 [ %56, %53 ], [ %7, %26 ]
  %47 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %44, i1 true)
  %48 = add i64 %45, 1
  %49 = add i64 %48, %47
  %50 = getelementptr inbounds nuw ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 40), i64 %49
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %53, label %60
53:
  %54 = shl nuw i64 1, %49
  %55 = xor i64 %54, -1
  %56 = and i64 %46, %55
  store i64 %56, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 32), align 8
  %57 = lshr i64 %56, %49
  %58 = lshr i64 %57, 1
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %84, label %43
60:
  %61 = phi ptr [ %51, %43 ], [ %31, %30 ]
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %63 = load ptr, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 16
  %65 = load ptr, ptr %64, align 8
  store ptr %63, ptr %65, align 8
  %66 = icmp eq ptr %63, null
  br i1 %66, label %70, label %67
67:
  %68 = load ptr, ptr %64, align 8
  %69 = getelementptr inbounds nuw i8, ptr %63, i64 16
  store ptr %68, ptr %69, align 8
  br label %70
70:
  %71 = load i64, ptr %61, align 8
  %72 = and i64 %71, -16
  %73 = getelementptr inbounds i8, ptr %61, i64 %72
  %74 = load i64, ptr %73, align 8
  %75 = and i64 %74, -3
  store i64 %75, ptr %73, align 8
  %76 = load i64, ptr %61, align 8
  %77 = or i64 %76, 1
  store i64 %77, ptr %61, align 8
  %78 = and i64 %76, -16
  %79 = sub i64 %78, %6
  %80 = icmp ult i64 %79, 32
  br i1 %80, label %100, label %81
81:
  %82 = sub i64 %77, %79
  store i64 %82, ptr %61, align 8
  %83 = getelementptr inbounds nuw i8, ptr %61, i64 %6
  tail call fastcc void @release(ptr %83, i64 %79) #22
  br label %100
84:
  %85 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  %86 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %87 = ptrtoint ptr %85 to i64
  %88 = ptrtoint ptr %86 to i64
  %89 = sub i64 %87, %88
  %90 = icmp ugt i64 %6, %89
  br i1 %90, label %91, label %95, !prof !16
91:
  %92 = tail call fastcc zeroext i1 @grow(i64 range(i64 -1099511627766, 1099511627800) %6) #22
  br i1 %92, label %93, label %103
93:
  %94 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  br label %95
95:
  %96 = phi ptr [ %94, %93 ], [ %86, %84 ]
  %97 = or disjoint i64 %6, 1
  store i64 %97, ptr %96, align 8
  %98 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 %6
  store ptr %99, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  br label %100
100:
  %101 = phi ptr [ %96, %95 ], [ %61, %70 ], [ %61, %81 ]
  %102 = getelementptr inbounds nuw i8, ptr %101, i64 8
  br label %103
103:
  %104 = phi ptr [ null, %1 ], [ %102, %100 ], [ null, %91 ]
  ret ptr %104
}
define signext range(i32 -1, 1) i32 @__rvcc_atexit(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_malloc(i64 24) #22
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
  tail call void @__rvcc_die(i32 signext 6) #23
  unreachable
}
define ptr @__rvcc_memcpy(ptr returned %0, ptr readonly captures(none) %1, i64 %2) #8 {
  %4 = icmp ult i64 %2, 17
  br i1 %4, label %5, label %35
5:
  %6 = icmp samesign ugt i64 %2, 7
  br i1 %6, label %7, label %14
7:
  %8 = load i64, ptr %1, align 1
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %10 = getelementptr inbounds i8, ptr %9, i64 -8
  %11 = load i64, ptr %10, align 1
  store i64 %8, ptr %0, align 1
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %13 = getelementptr inbounds i8, ptr %12, i64 -8
  store i64 %11, ptr %13, align 1
  br label %90
14:
  %15 = icmp samesign ugt i64 %2, 3
  br i1 %15, label %16, label %23
16:
  %17 = load i32, ptr %1, align 1
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %19 = getelementptr inbounds i8, ptr %18, i64 -4
  %20 = load i32, ptr %19, align 1
  store i32 %17, ptr %0, align 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %22 = getelementptr inbounds i8, ptr %21, i64 -4
  store i32 %20, ptr %22, align 1
  br label %90
23:
  %24 = icmp eq i64 %2, 0
  br i1 %24, label %90, label %25
25:
  %26 = load i8, ptr %1, align 1
  %27 = lshr i64 %2, 1
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 %27
  %29 = load i8, ptr %28, align 1
  %30 = add nsw i64 %2, -1
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 %30
  %32 = load i8, ptr %31, align 1
  store i8 %26, ptr %0, align 1
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 %27
  store i8 %29, ptr %33, align 1
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 %30
  store i8 %32, ptr %34, align 1
  br label %90
35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %37 = getelementptr inbounds i8, ptr %36, i64 -8
  %38 = load i64, ptr %1, align 1
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %40 = getelementptr inbounds i8, ptr %39, i64 -8
  %41 = load i64, ptr %40, align 1
  %42 = ptrtoint ptr %0 to i64
  %43 = and i64 %42, 7
  %44 = sub nuw nsw i64 8, %43
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 %44
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 %44
  %47 = getelementptr inbounds i8, ptr %36, i64 -64
  %48 = add nsw i64 %2, -64
  %49 = icmp slt i64 %44, %48
  br i1 %49, label %50, label %78
50:
  %51 = phi ptr [ %76, %50 ], [ %46, %35 ]
  %52 = phi ptr [ %75, %50 ], [ %45, %35 ]
  %53 = load i64, ptr %51, align 1
  store i64 %53, ptr %52, align 1
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %55 = load i64, ptr %54, align 1
  %56 = getelementptr inbounds nuw i8, ptr %52, i64 8
  store i64 %55, ptr %56, align 1
  %57 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %58 = load i64, ptr %57, align 1
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 16
  store i64 %58, ptr %59, align 1
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %61 = load i64, ptr %60, align 1
  %62 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store i64 %61, ptr %62, align 1
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %64 = load i64, ptr %63, align 1
  %65 = getelementptr inbounds nuw i8, ptr %52, i64 32
  store i64 %64, ptr %65, align 1
  %66 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %67 = load i64, ptr %66, align 1
  %68 = getelementptr inbounds nuw i8, ptr %52, i64 40
  store i64 %67, ptr %68, align 1
  %69 = getelementptr inbounds nuw i8, ptr %51, i64 48
  %70 = load i64, ptr %69, align 1
  %71 = getelementptr inbounds nuw i8, ptr %52, i64 48
  store i64 %70, ptr %71, align 1
  %72 = getelementptr inbounds nuw i8, ptr %51, i64 56
  %73 = load i64, ptr %72, align 1
  %74 = getelementptr inbounds nuw i8, ptr %52, i64 56
  store i64 %73, ptr %74, align 1
  %75 = getelementptr inbounds nuw i8, ptr %52, i64 64
  %76 = getelementptr inbounds nuw i8, ptr %51, i64 64
  %77 = icmp ult ptr %75, %47
  br i1 %77, label %50, label %78
78:
  %79 = phi ptr [ %45, %35 ], [ %75, %50 ]
  %80 = phi ptr [ %46, %35 ], [ %76, %50 ]
  %81 = icmp ult ptr %79, %37
  br i1 %81, label %82, label %89
82:
  %83 = phi ptr [ %87, %82 ], [ %80, %78 ]
  %84 = phi ptr [ %86, %82 ], [ %79, %78 ]
  %85 = load i64, ptr %83, align 1
  store i64 %85, ptr %84, align 1
  %86 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %87 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %88 = icmp ult ptr %86, %37
  br i1 %88, label %82, label %89
89:
  store i64 %38, ptr %0, align 1
  store i64 %41, ptr %37, align 1
  br label %90
90:
  ret ptr %0
}
define ptr @__rvcc_memmove(ptr returned %0, ptr %1, i64 %2) #8 {
  %4 = ptrtoint ptr %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = sub i64 %4, %5
  %7 = icmp uge i64 %6, %2
  %8 = icmp ult i64 %2, 17
  %9 = or i1 %8, %7
  br i1 %9, label %10, label %12
10:
  %11 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #22
  br label %67
12:
  %13 = getelementptr inbounds i8, ptr %0, i64 %2
  %14 = load i64, ptr %1, align 1
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %16 = getelementptr inbounds i8, ptr %15, i64 -8
  %17 = load i64, ptr %16, align 1
  %18 = ptrtoint ptr %13 to i64
  %19 = and i64 %18, 7
  %20 = sub nuw nsw i64 %2, %19
  %21 = getelementptr inbounds i8, ptr %1, i64 %20
  %22 = icmp sgt i64 %20, 64
  br i1 %22, label %23, label %53
23:
  %24 = phi ptr [ %48, %23 ], [ %21, %12 ]
  %25 = phi i64 [ %51, %23 ], [ %20, %12 ]
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 %25
  %27 = getelementptr inbounds i8, ptr %24, i64 -8
  %28 = load i64, ptr %27, align 1
  %29 = getelementptr inbounds i8, ptr %26, i64 -8
  store i64 %28, ptr %29, align 1
  %30 = getelementptr inbounds i8, ptr %24, i64 -16
  %31 = load i64, ptr %30, align 1
  %32 = getelementptr inbounds i8, ptr %26, i64 -16
  store i64 %31, ptr %32, align 1
  %33 = getelementptr inbounds i8, ptr %24, i64 -24
  %34 = load i64, ptr %33, align 1
  %35 = getelementptr inbounds i8, ptr %26, i64 -24
  store i64 %34, ptr %35, align 1
  %36 = getelementptr inbounds i8, ptr %24, i64 -32
  %37 = load i64, ptr %36, align 1
  %38 = getelementptr inbounds i8, ptr %26, i64 -32
  store i64 %37, ptr %38, align 1
  %39 = getelementptr inbounds i8, ptr %24, i64 -40
  %40 = load i64, ptr %39, align 1
  %41 = getelementptr inbounds i8, ptr %26, i64 -40
  store i64 %40, ptr %41, align 1
  %42 = getelementptr inbounds i8, ptr %24, i64 -48
  %43 = load i64, ptr %42, align 1
  %44 = getelementptr inbounds i8, ptr %26, i64 -48
  store i64 %43, ptr %44, align 1
  %45 = getelementptr inbounds i8, ptr %24, i64 -56
  %46 = load i64, ptr %45, align 1
  %47 = getelementptr inbounds i8, ptr %26, i64 -56
  store i64 %46, ptr %47, align 1
  %48 = getelementptr inbounds i8, ptr %24, i64 -64
  %49 = load i64, ptr %48, align 1
  %50 = getelementptr inbounds i8, ptr %26, i64 -64
  store i64 %49, ptr %50, align 1
  %51 = add nsw i64 %25, -64
  %52 = icmp samesign ugt i64 %25, 128
  br i1 %52, label %23, label %53
53:
  %54 = phi i64 [ %20, %12 ], [ %51, %23 ]
  %55 = phi ptr [ %21, %12 ], [ %48, %23 ]
  %56 = icmp sgt i64 %54, 8
  br i1 %56, label %57, label %65
57:
  %58 = phi ptr [ %60, %57 ], [ %55, %53 ]
  %59 = phi i64 [ %62, %57 ], [ %54, %53 ]
  %60 = getelementptr inbounds i8, ptr %58, i64 -8
  %61 = load i64, ptr %60, align 1
  %62 = add nsw i64 %59, -8
  %63 = getelementptr inbounds i8, ptr %0, i64 %62
  store i64 %61, ptr %63, align 1
  %64 = icmp samesign ugt i64 %59, 16
  br i1 %64, label %57, label %65
65:
  store i64 %14, ptr %0, align 1
  %66 = getelementptr inbounds i8, ptr %13, i64 -8
  store i64 %17, ptr %66, align 1
  br label %67
67:
  ret ptr %0
}
define ptr @__rvcc_memset(ptr returned %0, i32 signext %1, i64 %2) #9 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %5 = icmp ult i64 %2, 8
  br i1 %5, label %6, label %14
6:
  %7 = icmp samesign eq i64 %2, 0
  br i1 %7, label %79, label %8
8:
  %9 = trunc i32 %1 to i8
  br label %10
10:
  %11 = phi ptr [ %0, %8 ], [ %12, %10 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 1
  store i8 %9, ptr %11, align 1
  %13 = icmp eq ptr %12, %4
  br i1 %13, label %79, label %10
14:
  %15 = and i32 %1, 255
  %16 = zext nneg i32 %15 to i64
  %17 = mul nuw i64 %16, 72340172838076673
  %18 = getelementptr inbounds i8, ptr %4, i64 -8
  store i64 %17, ptr %18, align 1
  store i64 %17, ptr %0, align 1
  %19 = ptrtoint ptr %0 to i64
  %20 = and i64 %19, 7
  %21 = sub nuw nsw i64 8, %20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 %21
  %23 = getelementptr inbounds i8, ptr %4, i64 -256
  %24 = add nsw i64 %2, -256
  %25 = icmp slt i64 %21, %24
  br i1 %25, label %26, label %61
26:
  %27 = phi ptr [ %59, %26 ], [ %22, %14 ]
  store i64 %17, ptr %27, align 1
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  store i64 %17, ptr %28, align 1
  %29 = getelementptr inbounds nuw i8, ptr %27, i64 16
  store i64 %17, ptr %29, align 1
  %30 = getelementptr inbounds nuw i8, ptr %27, i64 24
  store i64 %17, ptr %30, align 1
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 32
  store i64 %17, ptr %31, align 1
  %32 = getelementptr inbounds nuw i8, ptr %27, i64 40
  store i64 %17, ptr %32, align 1
  %33 = getelementptr inbounds nuw i8, ptr %27, i64 48
  store i64 %17, ptr %33, align 1
  %34 = getelementptr inbounds nuw i8, ptr %27, i64 56
  store i64 %17, ptr %34, align 1
  %35 = getelementptr inbounds nuw i8, ptr %27, i64 64
  store i64 %17, ptr %35, align 1
  %36 = getelementptr inbounds nuw i8, ptr %27, i64 72
  store i64 %17, ptr %36, align 1
  %37 = getelementptr inbounds nuw i8, ptr %27, i64 80
  store i64 %17, ptr %37, align 1
  %38 = getelementptr inbounds nuw i8, ptr %27, i64 88
  store i64 %17, ptr %38, align 1
  %39 = getelementptr inbounds nuw i8, ptr %27, i64 96
  store i64 %17, ptr %39, align 1
  %40 = getelementptr inbounds nuw i8, ptr %27, i64 104
  store i64 %17, ptr %40, align 1
  %41 = getelementptr inbounds nuw i8, ptr %27, i64 112
  store i64 %17, ptr %41, align 1
  %42 = getelementptr inbounds nuw i8, ptr %27, i64 120
  store i64 %17, ptr %42, align 1
  %43 = getelementptr inbounds nuw i8, ptr %27, i64 128
  store i64 %17, ptr %43, align 1
  %44 = getelementptr inbounds nuw i8, ptr %27, i64 136
  store i64 %17, ptr %44, align 1
  %45 = getelementptr inbounds nuw i8, ptr %27, i64 144
  store i64 %17, ptr %45, align 1
  %46 = getelementptr inbounds nuw i8, ptr %27, i64 152
  store i64 %17, ptr %46, align 1
  %47 = getelementptr inbounds nuw i8, ptr %27, i64 160
  store i64 %17, ptr %47, align 1
  %48 = getelementptr inbounds nuw i8, ptr %27, i64 168
  store i64 %17, ptr %48, align 1
  %49 = getelementptr inbounds nuw i8, ptr %27, i64 176
  store i64 %17, ptr %49, align 1
  %50 = getelementptr inbounds nuw i8, ptr %27, i64 184
  store i64 %17, ptr %50, align 1
  %51 = getelementptr inbounds nuw i8, ptr %27, i64 192
  store i64 %17, ptr %51, align 1
  %52 = getelementptr inbounds nuw i8, ptr %27, i64 200
  store i64 %17, ptr %52, align 1
  %53 = getelementptr inbounds nuw i8, ptr %27, i64 208
  store i64 %17, ptr %53, align 1
  %54 = getelementptr inbounds nuw i8, ptr %27, i64 216
  store i64 %17, ptr %54, align 1
  %55 = getelementptr inbounds nuw i8, ptr %27, i64 224
  store i64 %17, ptr %55, align 1
  %56 = getelementptr inbounds nuw i8, ptr %27, i64 232
  store i64 %17, ptr %56, align 1
  %57 = getelementptr inbounds nuw i8, ptr %27, i64 240
  store i64 %17, ptr %57, align 1
  %58 = getelementptr inbounds nuw i8, ptr %27, i64 248
  store i64 %17, ptr %58, align 1
  %59 = getelementptr inbounds nuw i8, ptr %27, i64 256
  %60 = icmp ult ptr %59, %23
  br i1 %60, label %26, label %61
61:
  %62 = phi ptr [ %22, %14 ], [ %59, %26 ]
  %63 = getelementptr inbounds i8, ptr %4, i64 -32
  %64 = icmp ult ptr %62, %63
  br i1 %64, label %65, label %72
65:
  %66 = phi ptr [ %70, %65 ], [ %62, %61 ]
  store i64 %17, ptr %66, align 1
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 8
  store i64 %17, ptr %67, align 1
  %68 = getelementptr inbounds nuw i8, ptr %66, i64 16
  store i64 %17, ptr %68, align 1
  %69 = getelementptr inbounds nuw i8, ptr %66, i64 24
  store i64 %17, ptr %69, align 1
  %70 = getelementptr inbounds nuw i8, ptr %66, i64 32
  %71 = icmp ult ptr %70, %63
  br i1 %71, label %65, label %72
72:
  %73 = phi ptr [ %62, %61 ], [ %70, %65 ]
  %74 = icmp ult ptr %73, %18
  br i1 %74, label %75, label %79
75:
  %76 = phi ptr [ %77, %75 ], [ %73, %72 ]
  store i64 %17, ptr %76, align 1
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 8
  %78 = icmp ult ptr %77, %18
  br i1 %78, label %75, label %79
79:
  ret ptr %0
}
define signext range(i32 -255, 256) i32 @__rvcc_memcmp(ptr readonly captures(address) %0, ptr readonly captures(none) %1, i64 %2) #10 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  %5 = and i64 %2, -8
  %6 = getelementptr i8, ptr %0, i64 %5
  %7 = icmp samesign eq i64 %5, 0
  br i1 %7, label %16, label %8
8:
  %9 = getelementptr i8, ptr %1, i64 %5
  br label %10
10:
  %11 = phi ptr [ %21, %20 ], [ %0, %8 ]
  %12 = phi ptr [ %22, %20 ], [ %1, %8 ]
  %13 = load i64, ptr %11, align 1
  %14 = load i64, ptr %12, align 1
  %15 = icmp eq i64 %13, %14
  br i1 %15, label %20, label %16
16:
  %17 = phi ptr [ %1, %3 ], [ %9, %20 ], [ %12, %10 ]
  %18 = phi ptr [ %0, %3 ], [ %6, %20 ], [ %11, %10 ]
  %19 = icmp eq ptr %18, %4
  br i1 %19, label %38, label %24
20:
  %21 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %23 = icmp eq ptr %21, %6
  br i1 %23, label %16, label %10
24:
  %25 = phi ptr [ %35, %34 ], [ %18, %16 ]
  %26 = phi ptr [ %36, %34 ], [ %17, %16 ]
  %27 = load i8, ptr %25, align 1
  %28 = load i8, ptr %26, align 1
  %29 = icmp eq i8 %27, %28
  br i1 %29, label %34, label %30
30:
  %31 = zext i8 %28 to i32
  %32 = zext i8 %27 to i32
  %33 = sub nsw i32 %32, %31
  br label %38
34:
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 1
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 1
  %37 = icmp eq ptr %35, %4
  br i1 %37, label %38, label %24
38:
  %39 = phi i32 [ %33, %30 ], [ 0, %16 ], [ 0, %34 ]
  ret i32 %39
}
define ptr @__rvcc_memchr(ptr %0, i32 signext %1, i64 %2) #10 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %40, label %5
5:
  %6 = and i32 %1, 255
  %7 = zext nneg i32 %6 to i64
  %8 = mul nuw i64 %7, 72340172838076673
  %9 = trunc i32 %1 to i8
  br label %10
10:
  %11 = phi ptr [ %0, %5 ], [ %37, %36 ]
  %12 = phi i64 [ %2, %5 ], [ %38, %36 ]
  %13 = ptrtoint ptr %11 to i64
  %14 = and i64 %13, 7
  %15 = icmp eq i64 %14, 0
  %16 = icmp ugt i64 %12, 8
  %17 = and i1 %16, %15
  br i1 %17, label %18, label %31
18:
  %19 = phi i64 [ %29, %27 ], [ %12, %10 ]
  %20 = phi ptr [ %28, %27 ], [ %11, %10 ]
  %21 = load i64, ptr %20, align 1
  %22 = xor i64 %21, %8
  %23 = sub i64 72340172838076672, %22
  %24 = or i64 %23, %22
  %25 = and i64 %24, -9187201950435737472
  %26 = icmp eq i64 %25, -9187201950435737472
  br i1 %26, label %27, label %31
27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %29 = add i64 %19, -8
  %30 = icmp ugt i64 %29, 8
  br i1 %30, label %18, label %31
31:
  %32 = phi i64 [ %12, %10 ], [ %19, %18 ], [ %29, %27 ]
  %33 = phi ptr [ %11, %10 ], [ %20, %18 ], [ %28, %27 ]
  %34 = load i8, ptr %33, align 1
  %35 = icmp eq i8 %34, %9
  br i1 %35, label %40, label %36
36:
  %37 = getelementptr inbounds nuw i8, ptr %33, i64 1
  %38 = add i64 %32, -1
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %10
40:
  %41 = phi ptr [ null, %3 ], [ null, %36 ], [ %33, %31 ]
  ret ptr %41
}
define weak void @bzero(ptr %0, i64 %1) #3 {
  %3 = tail call ptr @__rvcc_memset(ptr %0, i32 signext 0, i64 %1) #22
  ret void
}
define i64 @__rvcc_strlen(ptr %0) #10 {
  %2 = ptrtoint ptr %0 to i64
  %3 = and i64 %2, 7
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %17, label %5
5:
  %6 = load i8, ptr %0, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %34, label %11
8:
  %9 = load i8, ptr %13, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %34, label %11
11:
  %12 = phi ptr [ %13, %8 ], [ %0, %5 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 1
  %14 = ptrtoint ptr %13 to i64
  %15 = and i64 %14, 7
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %17, label %8
17:
  %18 = phi ptr [ %0, %1 ], [ %13, %11 ]
  br label %19
19:
  %20 = phi ptr [ %26, %19 ], [ %18, %17 ]
  %21 = load i64, ptr %20, align 1
  %22 = sub i64 72340172838076672, %21
  %23 = or i64 %22, %21
  %24 = and i64 %23, -9187201950435737472
  %25 = icmp eq i64 %24, -9187201950435737472
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 8
  br i1 %25, label %19, label %27
27:
  %28 = phi ptr [ %31, %27 ], [ %20, %19 ]
  %29 = load i8, ptr %28, align 1
  %30 = icmp eq i8 %29, 0
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 1
  br i1 %30, label %32, label %27
32:
  %33 = ptrtoint ptr %28 to i64
  br label %34
34:
  %35 = phi i64 [ %33, %32 ], [ %2, %5 ], [ %14, %8 ]
  %36 = sub i64 %35, %2
  ret i64 %36
}
define i64 @__rvcc_strnlen(ptr %0, i64 %1) #10 {
  %3 = tail call ptr @__rvcc_memchr(ptr %0, i32 signext 0, i64 %1) #22
  %4 = icmp eq ptr %3, null
  %5 = ptrtoint ptr %3 to i64
  %6 = ptrtoint ptr %0 to i64
  %7 = sub i64 %5, %6
  %8 = select i1 %4, i64 %1, i64 %7
  ret i64 %8
}
define weak signext i32 @strcmp(ptr %0, ptr %1) #3 {
  %3 = ptrtoint ptr %0 to i64
  %4 = ptrtoint ptr %1 to i64
  %5 = or i64 %4, %3
  %6 = and i64 %5, 7
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %11, label %8
8:
  %9 = load i8, ptr %0, align 1
  %10 = load i8, ptr %1, align 1
  br label %41
11:
  %12 = load i64, ptr %0, align 1
  %13 = load i64, ptr %1, align 1
  %14 = icmp eq i64 %12, %13
  %15 = trunc i64 %12 to i8
  %16 = trunc i64 %13 to i8
  br i1 %14, label %17, label %41
17:
  %18 = sub i64 72340172838076672, %12
  %19 = or i64 %18, %12
  %20 = and i64 %19, -9187201950435737472
  %21 = icmp eq i64 %20, -9187201950435737472
  br i1 %21, label %27, label %41
22:
  %23 = sub i64 72340172838076672, %32
  %24 = or i64 %23, %32
  %25 = and i64 %24, -9187201950435737472
  %26 = icmp eq i64 %25, -9187201950435737472
  br i1 %26, label %27, label %38
27:
  %28 = phi ptr [ %30, %22 ], [ %0, %17 ]
  %29 = phi ptr [ %31, %22 ], [ %1, %17 ]
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %32 = load i64, ptr %30, align 1
  %33 = load i64, ptr %31, align 1
  %34 = icmp eq i64 %32, %33
  br i1 %34, label %22, label %35
35:
  %36 = trunc i64 %32 to i8
  %37 = trunc i64 %33 to i8
  br label %41
38:
  %39 = trunc i64 %32 to i8
  %40 = trunc i64 %33 to i8
  br label %41
41:
  %42 = phi i8 [ %10, %8 ], [ %16, %11 ], [ %16, %17 ], [ %37, %35 ], [ %40, %38 ]
  %43 = phi i8 [ %9, %8 ], [ %15, %11 ], [ %15, %17 ], [ %36, %35 ], [ %39, %38 ]
  %44 = phi ptr [ %0, %8 ], [ %0, %11 ], [ %0, %17 ], [ %30, %35 ], [ %30, %38 ]
  %45 = phi ptr [ %1, %8 ], [ %1, %11 ], [ %1, %17 ], [ %31, %35 ], [ %31, %38 ]
  %46 = icmp ne i8 %43, %42
  %47 = icmp eq i8 %43, 0
  %48 = or i1 %47, %46
  br i1 %48, label %59, label %49
49:
  %50 = phi ptr [ %53, %49 ], [ %45, %41 ]
  %51 = phi ptr [ %52, %49 ], [ %44, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 1
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 1
  %54 = load i8, ptr %52, align 1
  %55 = load i8, ptr %53, align 1
  %56 = icmp ne i8 %54, %55
  %57 = icmp eq i8 %54, 0
  %58 = or i1 %57, %56
  br i1 %58, label %59, label %49
59:
  %60 = phi i8 [ %43, %41 ], [ %54, %49 ]
  %61 = phi i8 [ %42, %41 ], [ %55, %49 ]
  %62 = zext i8 %60 to i32
  %63 = zext i8 %61 to i32
  %64 = sub nsw i32 %62, %63
  ret i32 %64
}
define signext range(i32 -255, 256) i32 @__rvcc_strncmp(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i64 %2) #11 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %23, label %5
5:
  %6 = phi ptr [ %20, %18 ], [ %1, %3 ]
  %7 = phi ptr [ %19, %18 ], [ %0, %3 ]
  %8 = phi i64 [ %21, %18 ], [ %2, %3 ]
  %9 = load i8, ptr %7, align 1
  %10 = load i8, ptr %6, align 1
  %11 = icmp ne i8 %9, %10
  %12 = icmp eq i8 %9, 0
  %13 = or i1 %12, %11
  br i1 %13, label %14, label %18
14:
  %15 = zext i8 %9 to i32
  %16 = zext i8 %10 to i32
  %17 = sub nsw i32 %15, %16
  br label %23
18:
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %21 = add i64 %8, -1
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %5
23:
  %24 = phi i32 [ %17, %14 ], [ 0, %3 ], [ 0, %18 ]
  ret i32 %24
}
define ptr @__rvcc_stpcpy(ptr %0, ptr %1) #12 {
  %3 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %4 = tail call fastcc ptr @copy_text(ptr %0, ptr %1, i64 %3) #22
  ret ptr %4
}
define internal fastcc ptr @copy_text(ptr %0, ptr readonly captures(none) %1, i64 %2) unnamed_addr #8 {
  %4 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #22
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  store i8 0, ptr %5, align 1
  ret ptr %5
}
define weak ptr @strcpy(ptr %0, ptr %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %4 = tail call fastcc ptr @copy_text(ptr %0, ptr %1, i64 %3) #22
  ret ptr %0
}
define weak ptr @strcat(ptr %0, ptr %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #22
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %3
  %5 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %6 = tail call fastcc ptr @copy_text(ptr %4, ptr %1, i64 %5) #22
  ret ptr %0
}
define ptr @__rvcc_strncat(ptr returned %0, ptr %1, i64 %2) #12 {
  %4 = tail call i64 @__rvcc_strlen(ptr %0) #22
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #22
  %7 = tail call fastcc ptr @copy_text(ptr %5, ptr %1, i64 %6) #22
  ret ptr %0
}
define ptr @__rvcc_strncpy(ptr returned %0, ptr %1, i64 %2) #12 {
  %4 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #22
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = sub i64 %2, %4
  %7 = tail call ptr @__rvcc_memset(ptr %5, i32 signext 0, i64 %6) #22
  %8 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %4) #22
  ret ptr %0
}
define ptr @__rvcc_strndup(ptr %0, i64 %1) #3 {
  %3 = tail call i64 @__rvcc_strnlen(ptr %0, i64 %1) #22
  %4 = add i64 %3, 1
  %5 = tail call ptr @malloc(i64 %4) #24
  %6 = icmp eq ptr %5, null
  br i1 %6, label %9, label %7
7:
  %8 = tail call fastcc ptr @copy_text(ptr nonnull %5, ptr %0, i64 %3) #22
  br label %9
9:
  ret ptr %5
}
define weak ptr @strdup(ptr %0) #3 {
  %2 = tail call ptr @__rvcc_strndup(ptr %0, i64 -1) #22
  ret ptr %2
}
define ptr @__rvcc_strchr(ptr readonly captures(ret: address, provenance) %0, i32 signext %1) #10 {
  %3 = trunc i32 %1 to i8
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, %3
  br i1 %5, label %14, label %6
6:
  %7 = phi i8 [ %12, %10 ], [ %4, %2 ]
  %8 = phi ptr [ %11, %10 ], [ %0, %2 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %14, label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %12 = load i8, ptr %11, align 1
  %13 = icmp eq i8 %12, %3
  br i1 %13, label %14, label %6
14:
  %15 = phi ptr [ %0, %2 ], [ %11, %10 ], [ null, %6 ]
  ret ptr %15
}
define weak ptr @strrchr(ptr %0, i32 signext %1) #3 {
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #22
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
  %3 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %32, label %5
5:
  %6 = load i8, ptr %1, align 1
  %7 = zext i8 %6 to i32
  %8 = tail call ptr @__rvcc_strchr(ptr %0, i32 signext %7) #22
  %9 = icmp eq ptr %8, null
  br i1 %9, label %32, label %10
10:
  %11 = phi ptr [ %30, %28 ], [ %8, %5 ]
  br label %12
12:
  %13 = phi ptr [ %23, %21 ], [ %1, %10 ]
  %14 = phi ptr [ %22, %21 ], [ %11, %10 ]
  %15 = phi i64 [ %24, %21 ], [ %3, %10 ]
  %16 = load i8, ptr %14, align 1
  %17 = load i8, ptr %13, align 1
  %18 = icmp ne i8 %16, %17
  %19 = icmp eq i8 %16, 0
  %20 = or i1 %19, %18
  br i1 %20, label %26, label %21
21:
  %22 = getelementptr inbounds nuw i8, ptr %14, i64 1
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 1
  %24 = add i64 %15, -1
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %32, label %12
26:
  %27 = icmp eq i8 %16, %17
  br i1 %27, label %32, label %28
28:
  %29 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %30 = tail call ptr @__rvcc_strchr(ptr nonnull %29, i32 signext %7) #22
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %10
32:
  %33 = phi ptr [ %0, %2 ], [ null, %5 ], [ %11, %21 ], [ null, %28 ], [ %11, %26 ]
  ret ptr %33
}
define weak i64 @strspn(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext true) #22
  ret i64 %3
}
define internal fastcc i64 @span(ptr readonly captures(none) %0, ptr readonly captures(address) %1, i1 zeroext %2) unnamed_addr #10 {
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %18, label %6
6:
  %7 = phi i8 [ %16, %13 ], [ %4, %3 ]
  %8 = phi i64 [ %14, %13 ], [ 0, %3 ]
  %9 = zext i8 %7 to i32
  %10 = tail call ptr @__rvcc_strchr(ptr %1, i32 signext %9) #22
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
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext false) #22
  ret i64 %3
}
define weak ptr @strpbrk(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i64 @span(ptr %0, ptr %1, i1 zeroext false) #22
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
  %6 = tail call fastcc i64 @span(ptr %5, ptr %1, i1 zeroext true) #22
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 %6
  %8 = tail call fastcc i64 @span(ptr %7, ptr %1, i1 zeroext false) #22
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
define void @__rvcc_free(ptr %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %42, label %3
3:
  %4 = getelementptr inbounds i8, ptr %0, i64 -8
  %5 = load ptr, ptr @heap, align 8
  %6 = icmp uge ptr %4, %5
  %7 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %8 = icmp ult ptr %4, %7
  %9 = select i1 %6, i1 %8, i1 false, !prof !41
  %10 = ptrtoint ptr %0 to i64
  %11 = and i64 %10, 15
  %12 = icmp eq i64 %11, 0
  %13 = and i1 %12, %9
  br i1 %13, label %14, label %18, !prof !42
14:
  %15 = load i64, ptr %4, align 8
  %16 = and i64 %15, 1
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %19, !prof !16
18:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.15, i32 signext 6) #23
  unreachable
19:
  %20 = and i64 %15, -16
  %21 = and i64 %15, -2
  store i64 %21, ptr %4, align 8
  %22 = and i64 %15, 2
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %39, label %24
24:
  %25 = getelementptr inbounds i8, ptr %0, i64 -16
  %26 = load i64, ptr %25, align 8
  %27 = sub i64 0, %26
  %28 = getelementptr inbounds i8, ptr %4, i64 %27
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %32 = load ptr, ptr %31, align 8
  store ptr %30, ptr %32, align 8
  %33 = icmp eq ptr %30, null
  br i1 %33, label %37, label %34
34:
  %35 = load ptr, ptr %31, align 8
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 16
  store ptr %35, ptr %36, align 8
  br label %37
37:
  %38 = add i64 %26, %20
  br label %39
39:
  %40 = phi i64 [ %38, %37 ], [ %20, %19 ]
  %41 = phi ptr [ %28, %37 ], [ %4, %19 ]
  tail call fastcc void @release(ptr %41, i64 %40) #22
  br label %42
42:
  ret void
}
define internal fastcc void @release(ptr nonnull %0, i64 %1) unnamed_addr #13 {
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
  br i1 %33, label %34, label %36, !prof !17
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
define ptr @__rvcc_realloc(ptr %0, i64 %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i64 %1) #22
  br label %100
6:
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %8, label %9
8:
  tail call void @__rvcc_free(ptr nonnull %0) #22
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
  %17 = select i1 %14, i1 %16, i1 false, !prof !41
  %18 = ptrtoint ptr %0 to i64
  %19 = and i64 %18, 15
  %20 = icmp eq i64 %19, 0
  %21 = and i1 %20, %17
  br i1 %21, label %22, label %26, !prof !42
22:
  %23 = load i64, ptr %12, align 8
  %24 = and i64 %23, 1
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %27, !prof !16
26:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.15, i32 signext 6) #23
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
  tail call fastcc void @release(ptr %39, i64 %35) #22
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
  br i1 %48, label %49, label %53, !prof !16
49:
  %50 = tail call fastcc zeroext i1 @grow(i64 range(i64 -1099511627766, 1099511627800) %43) #22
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
  tail call fastcc void @release(ptr %93, i64 %89) #22
  br label %100
94:
  %95 = tail call ptr @__rvcc_malloc(i64 %1) #22
  %96 = icmp eq ptr %95, null
  br i1 %96, label %100, label %97
97:
  %98 = add nsw i64 %31, -8
  %99 = tail call ptr @__rvcc_memcpy(ptr nonnull %95, ptr nonnull %0, i64 %98) #22
  tail call void @__rvcc_free(ptr nonnull %0) #22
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
  %13 = tail call ptr @__rvcc_malloc(i64 %12) #22
  %14 = icmp ne ptr %13, null
  %15 = icmp ult ptr %13, %9
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %17, label %23
17:
  %18 = ptrtoint ptr %9 to i64
  %19 = ptrtoint ptr %13 to i64
  %20 = sub i64 %18, %19
  %21 = tail call i64 @llvm.umin.i64(i64 %20, i64 %12)
  %22 = tail call ptr @__rvcc_memset(ptr nonnull %13, i32 signext 0, i64 %21) #22
  br label %23
23:
  %24 = phi ptr [ %13, %11 ], [ %13, %17 ], [ null, %2 ]
  ret ptr %24
}
define ptr @__rvcc_aligned_alloc(i64 %0, i64 %1) #0 {
  %3 = icmp ult i64 %0, 17
  br i1 %3, label %4, label %6
4:
  %5 = tail call ptr @__rvcc_malloc(i64 %1) #22
  br label %43
6:
  %7 = icmp ult i64 %1, 1099511627777
  %8 = icmp ult i64 %0, 1099511627777
  %9 = and i1 %8, %7
  %10 = tail call range(i64 1, 42) i64 @llvm.ctpop.i64(i64 %0)
  %11 = icmp samesign ult i64 %10, 2
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %13, label %43
13:
  %14 = add nuw nsw i64 %1, 23
  %15 = and i64 %14, 4398046511088
  %16 = tail call i64 @llvm.umax.i64(i64 %15, i64 32)
  %17 = add nuw nsw i64 %0, 32
  %18 = add nuw nsw i64 %17, %16
  %19 = tail call ptr @__rvcc_malloc(i64 %18) #22
  %20 = icmp eq ptr %19, null
  br i1 %20, label %43, label %21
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
  tail call fastcc void @release(ptr %28, i64 %27) #22
  %34 = load i64, ptr %29, align 8
  %35 = and i64 %34, -16
  %36 = sub i64 %35, %16
  %37 = icmp ult i64 %36, 32
  br i1 %37, label %41, label %38
38:
  %39 = sub i64 %34, %36
  store i64 %39, ptr %29, align 8
  %40 = getelementptr inbounds nuw i8, ptr %29, i64 %16
  tail call fastcc void @release(ptr %40, i64 %36) #22
  br label %41
41:
  %42 = getelementptr inbounds nuw i8, ptr %29, i64 8
  br label %43
43:
  %44 = phi ptr [ %5, %4 ], [ null, %6 ], [ %42, %41 ], [ null, %13 ]
  ret ptr %44
}
define weak signext i32 @posix_memalign(ptr %0, i64 %1, i64 %2) #3 {
  %4 = icmp ugt i64 %1, 7
  %5 = tail call range(i64 1, 65) i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12
8:
  %9 = tail call ptr @__rvcc_aligned_alloc(i64 %1, i64 %2) #22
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
  %16 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %13, i64 %15, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 64, i64 %12) #21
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
define void @__rvcc_put(ptr %0, ptr readonly captures(none) %1, i64 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = ptrtoint ptr %7 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = tail call i64 @llvm.umin.i64(i64 %2, i64 %11)
  %13 = tail call ptr @__rvcc_memcpy(ptr %8, ptr %1, i64 %12) #22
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
  tail call fastcc void @drain(ptr nonnull %0) #22
  %24 = getelementptr inbounds nuw i8, ptr %19, i64 %18
  %25 = sub i64 %20, %18
  %26 = load ptr, ptr %5, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = ptrtoint ptr %26 to i64
  %29 = ptrtoint ptr %27 to i64
  %30 = sub i64 %28, %29
  %31 = tail call i64 @llvm.umin.i64(i64 %25, i64 %30)
  %32 = tail call ptr @__rvcc_memcpy(ptr %27, ptr %24, i64 %31) #22
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 %31
  store ptr %34, ptr %6, align 8
  %35 = icmp ugt i64 %25, %30
  br i1 %35, label %17, label %36
36:
  ret void
}
define internal fastcc void @drain(ptr %0) unnamed_addr #0 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  %2 = icmp eq ptr %0, @__rvcc_error
  br i1 %2, label %3, label %4
3:
  tail call fastcc void @flush(ptr nonnull @__rvcc_error) #22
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
  %10 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 21505, i64 ptrtoint (ptr @output_buffer to i64), i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 29, i64 1) #21
  %11 = icmp eq i64 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %13 = load i8, ptr %12, align 4, !range !44, !noundef !45
  %14 = zext i1 %11 to i8
  %15 = or i8 %13, %14
  store i8 %15, ptr %12, align 4
  %16 = ptrtoint ptr %0 to i64
  %17 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 65539, i64 %16) #21
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %30, label %19
19:
  %20 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 0, i64 0, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 132, i64 ptrtoint (ptr @flush_on_crash.stack to i64)) #21
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %30
22:
  %23 = phi i64 [ %28, %22 ], [ 0, %19 ]
  %24 = getelementptr inbounds nuw i8, ptr @flush_on_crash.signals, i64 %23
  %25 = load i8, ptr %24, align 1
  %26 = zext i8 %25 to i64
  %27 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 ptrtoint (ptr @flush_on_crash.action to i64), i64 0, i64 8, i64 0, i64 0, i64 134, i64 %26) #21
  %28 = add nuw nsw i64 %23, 1
  %29 = icmp eq i64 %28, 4
  br i1 %29, label %30, label %22
30:
  ret void
}
define signext i32 @__rvcc_finish(ptr %0, i32 signext %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %4 = load i8, ptr %3, align 4, !range !44, !noundef !45
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %7, !prof !16
6:
  tail call fastcc void @drain(ptr nonnull %0) #22
  br label %7
7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %9 = load i8, ptr %8, align 2, !range !44, !noundef !45
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %10, i32 -1, i32 %1
  ret i32 %11
}
define signext range(i32 -1, 256) i32 @__rvcc_fputc(i32 signext %0, ptr %1) #0 {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  call void @__rvcc_put(ptr %1, ptr nonnull %3, i64 1) #22
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 28
  %6 = load i8, ptr %5, align 4, !range !44, !noundef !45
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !16
8:
  tail call fastcc void @drain(ptr nonnull %1) #22
  br label %9
9:
  %10 = and i32 %0, 255
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 30
  %12 = load i8, ptr %11, align 2, !range !44, !noundef !45
  %13 = trunc nuw i8 %12 to i1
  %14 = select i1 %13, i32 -1, i32 %10
  ret i32 %14
}
define signext range(i32 -1, 256) i32 @__rvcc_putchar(i32 signext %0) #3 {
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 8), align 8
  %3 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 16), align 8
  %4 = icmp eq ptr %2, %3
  %5 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !44
  %6 = trunc nuw i8 %5 to i1
  %7 = select i1 %4, i1 true, i1 %6, !prof !16
  br i1 %7, label %8, label %10, !prof !16
8:
  %9 = tail call signext i32 @__rvcc_fputc(i32 signext %0, ptr nonnull @__rvcc_output) #22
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
  br i1 %7, label %8, label %10, !prof !16
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #22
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
  %42 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !44, !noundef !45
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45, !prof !16
44:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  br label %45
45:
  ret void
}
define zeroext i1 @__rvcc_emulator_prints(i64 %0, i64 %1) #3 {
  %3 = load i32, ptr @__rvcc_emulator_prints.offers_left, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %11, label %5
5:
  %6 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 %0, i64 %1) #21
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
  %3 = tail call i64 @__rvcc_strlen(ptr %0) #22
  tail call void @__rvcc_put(ptr %1, ptr %0, i64 %3) #22
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 28
  %5 = load i8, ptr %4, align 4, !range !44, !noundef !45
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %8, !prof !16
7:
  tail call fastcc void @drain(ptr nonnull %1) #22
  br label %8
8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 30
  %10 = load i8, ptr %9, align 2, !range !44, !noundef !45
  %11 = trunc nuw i8 %10 to i1
  %12 = select i1 %11, i32 -1, i32 1
  ret i32 %12
}
define weak signext i32 @puts(ptr %0) #3 {
  %2 = tail call i64 @__rvcc_strlen(ptr %0) #22
  tail call void @__rvcc_put(ptr nonnull @__rvcc_output, ptr %0, i64 %2) #22
  %3 = tail call signext i32 @__rvcc_putchar(i32 signext 10) #22
  %4 = icmp eq i32 %3, -1
  %5 = trunc i64 %2 to i32
  %6 = add i32 %5, 1
  %7 = select i1 %4, i32 -1, i32 %6
  ret i32 %7
}
define weak i64 @fwrite(ptr %0, i64 %1, i64 %2, ptr %3) #3 {
  %5 = mul i64 %2, %1
  tail call void @__rvcc_put(ptr %3, ptr %0, i64 %5) #22
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %7 = load i8, ptr %6, align 4, !range !44, !noundef !45
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %10, !prof !16
9:
  tail call fastcc void @drain(ptr nonnull %3) #22
  br label %10
10:
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 30
  %12 = load i8, ptr %11, align 2, !range !44, !noundef !45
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
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  %6 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 28), align 4, !range !44, !noundef !45
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9, !prof !16
8:
  tail call fastcc void @drain(ptr nonnull @__rvcc_output) #22
  br label %9
9:
  %10 = load i8, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_output, i64 30), align 2, !range !44, !noundef !45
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
  %7 = load i8, ptr %6, align 1, !range !44, !noundef !45
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %34, label %9
9:
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  %10 = load ptr, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %11, ptr %12, align 8
  br label %13
13:
  %14 = load ptr, ptr %12, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %15, i64 65536, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) 63, i64 0) #21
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
  %29 = load i8, ptr %28, align 2, !range !44, !noundef !45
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
  br i1 %6, label %10, label %7, !prof !16
7:
  %8 = load i8, ptr %3, align 1
  %9 = zext i8 %8 to i32
  br label %13
10:
  %11 = tail call signext i32 @__rvcc_refill(ptr nonnull %0) #22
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
  %1 = tail call signext i32 @__rvcc_fgetc(ptr nonnull @__rvcc_input) #22
  ret i32 %1
}
define signext i32 @__rvcc_read_int() #3 {
  %1 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %2 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
  %3 = icmp eq ptr %1, %2
  br i1 %3, label %7, label %4, !prof !16
4:
  %5 = load i8, ptr %1, align 1
  %6 = zext i8 %5 to i32
  br label %10
7:
  %8 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #22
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
  br i1 %19, label %26, label %20, !prof !16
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
  %27 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #22
  %28 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  br label %23
29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 1
  %31 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 16), align 8
  %32 = icmp eq ptr %30, %31
  br i1 %32, label %36, label %33, !prof !16
33:
  %34 = load i8, ptr %30, align 1
  %35 = zext i8 %34 to i32
  br label %39
36:
  store ptr %30, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %37 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #22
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
  br i1 %54, label %58, label %55, !prof !16
55:
  %56 = load i8, ptr %53, align 1
  %57 = zext i8 %56 to i32
  br label %62
58:
  store ptr %53, ptr getelementptr inbounds nuw (i8, ptr @__rvcc_input, i64 8), align 8
  %59 = tail call signext i32 @__rvcc_refill(ptr nonnull @__rvcc_input) #22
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
  br i1 %12, label %13, label %16, !prof !16
13:
  %14 = tail call signext i32 @__rvcc_refill(ptr nonnull %2) #22
  %15 = icmp eq i32 %14, -1
  br i1 %15, label %31, label %16
16:
  br label %17
17:
  %18 = phi i32 [ %25, %24 ], [ %1, %16 ]
  %19 = phi ptr [ %27, %24 ], [ %0, %16 ]
  %20 = tail call signext i32 @__rvcc_fgetc(ptr %2) #22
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
  br i1 %15, label %16, label %22, !prof !16
16:
  %17 = tail call signext i32 @__rvcc_refill(ptr nonnull %3) #22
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
  %31 = tail call ptr @__rvcc_memcpy(ptr %30, ptr %23, i64 %29) #22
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
  %3 = load i8, ptr %2, align 1, !range !44, !noundef !45
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}
define weak signext i32 @ferror(ptr %0) #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %3 = load i8, ptr %2, align 2, !range !44, !noundef !45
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
  %4 = tail call fastcc i64 @transfer(i64 63, i32 signext %0, ptr %1, i64 %2) #22
  ret i64 %4
}
define internal fastcc range(i64 -1, -9223372036854775808) i64 @transfer(i64 range(i64 63, 65) %0, i32 signext %1, ptr %2, i64 %3) unnamed_addr #0 {
  tail call fastcc void @flush(ptr nonnull @__rvcc_output) #22
  %5 = sext i32 %1 to i64
  %6 = ptrtoint ptr %2 to i64
  %7 = tail call i64 asm sideeffect "ecall", "={x10},{x11},{x12},{x13},{x14},{x15},{x17},{x10},~{memory}"(i64 %6, i64 %3, i64 0, i64 0, i64 0, i64 range(i64 29, 65541) %0, i64 %5) #21
  %8 = tail call i64 @llvm.smax.i64(i64 %7, i64 -1)
  ret i64 %8
}
define weak i64 @write(i32 signext %0, ptr %1, i64 %2) #3 {
  %4 = tail call fastcc i64 @transfer(i64 64, i32 signext %0, ptr %1, i64 %2) #22
  ret i64 %4
}
define signext i32 @__rvcc_parse_count(ptr captures(none) %0) #14 {
  %2 = load ptr, ptr %0, align 8
  %3 = load i8, ptr %2, align 1
  %4 = add i8 %3, -48
  %5 = icmp ult i8 %4, 10
  br i1 %5, label %6, label %21
6:
  %7 = phi i8 [ %16, %6 ], [ %3, %1 ]
  %8 = phi i64 [ %14, %6 ], [ 0, %1 ]
  %9 = phi ptr [ %15, %6 ], [ %2, %1 ]
  %10 = mul nsw i64 %8, 10
  %11 = zext nneg i8 %7 to i64
  %12 = add i64 %10, -48
  %13 = add i64 %12, %11
  %14 = tail call i64 @llvm.smin.i64(i64 %13, i64 2147483647)
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %15, ptr %0, align 8
  %16 = load i8, ptr %15, align 1
  %17 = add i8 %16, -48
  %18 = icmp ult i8 %17, 10
  br i1 %18, label %6, label %19
19:
  %20 = trunc i64 %14 to i32
  br label %21
21:
  %22 = phi i32 [ 0, %1 ], [ %20, %19 ]
  ret i32 %22
}
define signext i32 @__rvcc_parse_position(ptr captures(none) %0) #15 {
  %2 = alloca ptr, align 8
  %3 = load ptr, ptr %0, align 8
  %4 = load i8, ptr %3, align 1
  %5 = add i8 %4, -48
  %6 = icmp ult i8 %5, 10
  br i1 %6, label %7, label %16
7:
  store ptr %3, ptr %2, align 8
  %8 = call signext i32 @__rvcc_parse_count(ptr nonnull %2) #22
  %9 = load ptr, ptr %2, align 8
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, 36
  br i1 %11, label %12, label %14
12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %13, ptr %0, align 8
  br label %14
14:
  %15 = phi i32 [ %8, %12 ], [ 0, %7 ]
  br label %16
16:
  %17 = phi i32 [ %15, %14 ], [ 0, %1 ]
  ret i32 %17
}
define signext range(i32 1, 17) i32 @__rvcc_parse_size(ptr captures(none) %0) #16 {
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
  %18 = phi i32 [ %13, %12 ], [ %15, %14 ], [ 16, %16 ], [ 8, %10 ], [ 8, %10 ], [ 8, %10 ]
  %19 = select i1 %11, i64 2, i64 1
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 %19
  store ptr %20, ptr %0, align 8
  br label %21
21:
  %22 = phi i32 [ %18, %17 ], [ 4, %10 ]
  ret i32 %22
}
define void @__rvcc_store_integer(ptr writeonly captures(none) initializes((0, 1)) %0, i32 signext %1, i64 %2) #17 {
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
define void @__rvcc_real_to_decimal(ptr captures(none) initializes((0, 8)) %0, ptr readonly captures(none) %1) #12 {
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
  call fastcc void @expand(ptr nonnull %0, ptr %3, i32 signext 0, i32 signext %12) #22
  br label %21
13:
  %14 = phi i32 [ 96, %8 ], [ %19, %13 ]
  %15 = zext nneg i32 %14 to i128
  %16 = lshr i128 %9, %15
  %17 = trunc i128 %16 to i64
  %18 = and i64 %17, 4294967295
  call fastcc void @multiply_add(ptr %3, i64 4294967296, i64 %18) #22
  %19 = add nsw i32 %14, -32
  %20 = icmp eq i32 %14, 0
  br i1 %20, label %10, label %13
21:
  ret void
}
define internal fastcc void @multiply_add(ptr nonnull captures(none) %0, i64 %1, i64 range(i64 0, 4294967296) %2) unnamed_addr #8 {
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
define internal fastcc void @expand(ptr captures(none) %0, ptr nonnull captures(none) %1, i32 signext %2, i32 signext %3) unnamed_addr #8 {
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
  tail call fastcc void @multiply_add(ptr %1, i64 %13, i64 0) #22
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
  tail call fastcc void @multiply_add(ptr %1, i64 %20, i64 0) #22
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
define void @__rvcc_decimal_to_real(ptr writeonly captures(none) initializes((20, 24)) %0, ptr captures(none) %1) #12 {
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
  call fastcc void @expand(ptr nonnull %1, ptr %3, i32 signext %30, i32 signext %31) #22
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
define void @__rvcc_emit(ptr captures(none) %0, ptr readonly captures(none) %1, i64 %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = add i64 %5, %2
  store i64 %6, ptr %4, align 8
  %7 = load ptr, ptr %0, align 8
  tail call void @__rvcc_put(ptr %7, ptr %1, i64 %2) #22
  ret void
}
define void @__rvcc_repeat(ptr captures(none) %0, i8 zeroext %1, i64 %2) #3 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i64 %2, 0
  br i1 %5, label %6, label %10
6:
  %7 = phi i64 [ %8, %6 ], [ %2, %3 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %4, i64 1) #22
  %8 = add nsw i64 %7, -1
  %9 = icmp samesign ugt i64 %7, 1
  br i1 %9, label %6, label %10
10:
  ret void
}
define i64 @__rvcc_open_field(ptr captures(none) %0, i8 zeroext %1, ptr readonly captures(address_is_null) %2, i64 %3) #0 {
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
  %19 = load i8, ptr %18, align 8, !range !44, !noundef !45
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %32, label %21
21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %23 = load i8, ptr %22, align 1, !range !44, !noundef !45
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %32, label %25
25:
  store i8 32, ptr %6, align 1
  %26 = icmp sgt i64 %17, 0
  br i1 %26, label %27, label %31
27:
  %28 = phi i64 [ %29, %27 ], [ %17, %25 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i64 1) #22
  %29 = add nsw i64 %28, -1
  %30 = icmp samesign ugt i64 %28, 1
  br i1 %30, label %27, label %31
31:
  br label %32
32:
  %33 = icmp eq i8 %1, 0
  br i1 %33, label %35, label %34
34:
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %7, i64 1) #22
  br label %35
35:
  br i1 %8, label %37, label %36
36:
  tail call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %2, i64 2) #22
  br label %37
37:
  %38 = load i8, ptr %18, align 8, !range !44, !noundef !45
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %51, label %40
40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %42 = load i8, ptr %41, align 1, !range !44, !noundef !45
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %51
44:
  store i8 48, ptr %5, align 1
  %45 = icmp sgt i64 %17, 0
  br i1 %45, label %46, label %50
46:
  %47 = phi i64 [ %48, %46 ], [ %17, %44 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %5, i64 1) #22
  %48 = add nsw i64 %47, -1
  %49 = icmp samesign ugt i64 %47, 1
  br i1 %49, label %46, label %50
50:
  br label %51
51:
  %52 = phi i64 [ %17, %37 ], [ 0, %50 ], [ 0, %40 ]
  ret i64 %52
}
define ptr @__rvcc_format_digits(ptr writeonly captures(ret: address, provenance) %0, i64 %1, i32 signext %2, i1 zeroext %3) #9 {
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
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca [64 x i8], align 1
  %8 = alloca [2 x i8], align 1
  %9 = alloca ptr, align 8
  %10 = alloca [12 x i8], align 1
  %11 = alloca %struct.arguments, align 8
  %12 = alloca %struct.directive, align 8
  store ptr %1, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store ptr %2, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store ptr %2, ptr %14, align 8
  store ptr %0, ptr %12, align 8
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 0, ptr %15, align 8
  %16 = icmp eq ptr %1, null
  br i1 %16, label %286, label %17
17:
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 26
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 25
  %20 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %21 = getelementptr inbounds nuw i8, ptr %12, i64 27
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %23 = getelementptr inbounds nuw i8, ptr %12, i64 20
  %24 = getelementptr inbounds nuw i8, ptr %12, i64 28
  %25 = getelementptr inbounds nuw i8, ptr %7, i64 64
  %26 = ptrtoint ptr %25 to i64
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %28 = getelementptr inbounds nuw i8, ptr %10, i64 12
  %29 = ptrtoint ptr %28 to i64
  br label %30
30:
  %31 = phi ptr [ %1, %17 ], [ %282, %281 ]
  %32 = load i8, ptr %31, align 1
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %284, label %34
34:
  %35 = phi i8 [ %39, %37 ], [ %32, %30 ]
  %36 = phi ptr [ %38, %37 ], [ %31, %30 ]
  switch i8 %35, label %37 [
    i8 0, label %40
    i8 37, label %40
  ]
37:
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 1
  %39 = load i8, ptr %38, align 1
  br label %34
40:
  %41 = icmp eq ptr %36, %31
  br i1 %41, label %46, label %42
42:
  %43 = ptrtoint ptr %36 to i64
  %44 = ptrtoint ptr %31 to i64
  %45 = sub i64 %43, %44
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %31, i64 %45) #22
  br label %281
46:
  %47 = getelementptr inbounds nuw i8, ptr %36, i64 1
  %48 = load i8, ptr %47, align 1
  %49 = icmp eq i8 %48, 100
  br i1 %49, label %50, label %68
50:
  %51 = load ptr, ptr %14, align 8
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  store ptr %52, ptr %14, align 8
  %53 = load i64, ptr %51, align 8
  %54 = trunc i64 %53 to i32
  %55 = call i32 @llvm.abs.i32(i32 %54, i1 false)
  %56 = zext i32 %55 to i64
  %57 = call ptr @__rvcc_format_digits(ptr nonnull %28, i64 %56, i32 signext 10, i1 zeroext false) #22
  %58 = icmp slt i32 %54, 1
  br i1 %58, label %59, label %63
59:
  %60 = icmp eq i32 %54, 0
  %61 = select i1 %60, i8 48, i8 45
  %62 = getelementptr inbounds i8, ptr %57, i64 -1
  store i8 %61, ptr %62, align 1
  br label %63
63:
  %64 = phi ptr [ %62, %59 ], [ %57, %50 ]
  %65 = ptrtoint ptr %64 to i64
  %66 = sub i64 %29, %65
  call void @__rvcc_emit(ptr nonnull %12, ptr %64, i64 %66) #22
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 2
  br label %281
68:
  store ptr %47, ptr %9, align 8
  %69 = call signext i32 @__rvcc_parse_position(ptr nonnull %9) #22
  store i8 0, ptr %18, align 2
  store i8 0, ptr %19, align 1
  store i8 0, ptr %20, align 8
  store i8 0, ptr %21, align 1
  store i32 0, ptr %22, align 8
  store i32 -1, ptr %23, align 4
  %70 = load ptr, ptr %9, align 8
  %71 = load i8, ptr %70, align 1
  %72 = icmp ugt i8 %71, 64
  br i1 %72, label %108, label %73
73:
  %74 = phi i8 [ %87, %86 ], [ 0, %68 ]
  %75 = phi i8 [ %88, %86 ], [ 0, %68 ]
  %76 = phi i8 [ %89, %86 ], [ 0, %68 ]
  %77 = phi i8 [ %90, %86 ], [ 0, %68 ]
  %78 = phi i8 [ %91, %86 ], [ 0, %68 ]
  %79 = phi ptr [ %92, %86 ], [ %70, %68 ]
  %80 = phi i8 [ %93, %86 ], [ %71, %68 ]
  switch i8 %80, label %94 [
    i8 45, label %81
    i8 48, label %82
    i8 35, label %83
    i8 43, label %84
    i8 32, label %84
    i8 39, label %86
  ]
81:
  br label %86
82:
  br label %86
83:
  br label %86
84:
  %85 = call i8 @llvm.umax.i8(i8 %78, i8 %80)
  br label %86
86:
  %87 = phi i8 [ %74, %84 ], [ %74, %83 ], [ %74, %82 ], [ 1, %81 ], [ %74, %73 ]
  %88 = phi i8 [ %75, %84 ], [ %75, %83 ], [ 1, %82 ], [ %75, %81 ], [ %75, %73 ]
  %89 = phi i8 [ %76, %84 ], [ 1, %83 ], [ %76, %82 ], [ %76, %81 ], [ %76, %73 ]
  %90 = phi i8 [ %85, %84 ], [ %77, %83 ], [ %77, %82 ], [ %77, %81 ], [ %77, %73 ]
  %91 = phi i8 [ %85, %84 ], [ %78, %83 ], [ %78, %82 ], [ %78, %81 ], [ %78, %73 ]
  %92 = getelementptr inbounds nuw i8, ptr %79, i64 1
  %93 = load i8, ptr %92, align 1
  br label %73
94:
  store i8 %77, ptr %21, align 1
  store i8 %76, ptr %18, align 2
  store i8 %75, ptr %19, align 1
  store ptr %79, ptr %9, align 8
  %95 = call fastcc signext i32 @parse_amount(ptr nonnull %9, ptr nonnull %11) #22
  %96 = lshr i32 %95, 31
  %97 = trunc nuw nsw i32 %96 to i8
  %98 = or i8 %74, %97
  store i8 %98, ptr %20, align 8
  %99 = call i32 @llvm.abs.i32(i32 %95, i1 false)
  store i32 %99, ptr %22, align 8
  %100 = load ptr, ptr %9, align 8
  %101 = load i8, ptr %100, align 1
  %102 = icmp eq i8 %101, 46
  %103 = trunc i8 %76 to i1
  br i1 %102, label %104, label %108
104:
  %105 = getelementptr inbounds nuw i8, ptr %100, i64 1
  store ptr %105, ptr %9, align 8
  %106 = call fastcc signext i32 @parse_amount(ptr nonnull %9, ptr nonnull %11) #22
  store i32 %106, ptr %23, align 4
  %107 = trunc i8 %76 to i1
  br label %108
108:
  %109 = phi i8 [ %75, %104 ], [ %75, %94 ], [ 0, %68 ]
  %110 = phi i1 [ %107, %104 ], [ %103, %94 ], [ false, %68 ]
  %111 = phi i8 [ %77, %104 ], [ %77, %94 ], [ 0, %68 ]
  %112 = phi i32 [ %106, %104 ], [ -1, %94 ], [ -1, %68 ]
  %113 = call signext i32 @__rvcc_parse_size(ptr nonnull %9) #22
  %114 = load ptr, ptr %9, align 8
  %115 = getelementptr inbounds nuw i8, ptr %114, i64 1
  %116 = load i8, ptr %114, align 1
  store i8 %116, ptr %24, align 4
  %117 = load ptr, ptr %14, align 8
  %118 = icmp eq i32 %113, 16
  br i1 %118, label %119, label %130
119:
  %120 = zext i8 %116 to i32
  %121 = add i8 %116, -65
  %122 = icmp ult i8 %121, 26
  %123 = add nuw nsw i32 %120, 32
  %124 = select i1 %122, i32 %123, i32 %120
  %125 = and i32 %124, 254
  %126 = and i32 %124, 251
  %127 = icmp eq i32 %126, 97
  %128 = icmp eq i32 %125, 102
  %129 = or i1 %127, %128
  br label %130
130:
  %131 = phi i1 [ false, %108 ], [ %129, %119 ]
  %132 = call fastcc ptr @fetch(ptr nonnull %11, i32 signext %69, i1 zeroext %131) #22
  switch i8 %116, label %273 [
    i8 112, label %133
    i8 100, label %138
    i8 105, label %138
    i8 117, label %138
    i8 111, label %138
    i8 120, label %138
    i8 88, label %138
    i8 98, label %138
    i8 66, label %138
    i8 97, label %203
    i8 65, label %203
    i8 101, label %203
    i8 69, label %203
    i8 102, label %203
    i8 70, label %203
    i8 103, label %203
    i8 71, label %203
    i8 99, label %209
    i8 115, label %216
    i8 110, label %269
    i8 0, label %279
  ]
133:
  %134 = load i64, ptr %132, align 8
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %136, label %137
136:
  call fastcc void @print_text(ptr nonnull %12, ptr nonnull @.str.16, i64 5) #22
  br label %279
137:
  store i8 1, ptr %18, align 2
  br label %138
138:
  %139 = phi i1 [ true, %137 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ], [ %110, %130 ]
  %140 = phi i32 [ 8, %137 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ], [ %113, %130 ]
  %141 = freeze i1 %139
  %142 = load i64, ptr %132, align 8
  %143 = icmp samesign ult i8 %116, 91
  %144 = add nuw i8 %116, 32
  %145 = call i32 @llvm.umin.i32(i32 range(i32 1, 17) %140, i32 8)
  %146 = shl nuw nsw i32 %145, 3
  %147 = sub nuw nsw i32 64, %146
  %148 = zext nneg i32 %147 to i64
  %149 = shl i64 %142, %148
  %150 = lshr exact i64 %149, %148
  %151 = select i1 %143, i8 %144, i8 %116
  switch i8 %151, label %157 [
    i8 105, label %152
    i8 100, label %152
    i8 112, label %163
  ]
152:
  %153 = ashr exact i64 %149, %148
  %154 = icmp slt i64 %153, 0
  %155 = select i1 %154, i8 45, i8 %111
  %156 = call i64 @llvm.abs.i64(i64 %153, i1 false)
  br label %157
157:
  %158 = phi i64 [ %156, %152 ], [ %150, %138 ]
  %159 = phi i8 [ %155, %152 ], [ 0, %138 ]
  switch i8 %151, label %161 [
    i8 120, label %163
    i8 111, label %162
    i8 98, label %160
  ]
160:
  br label %163
161:
  br label %163
162:
  br label %163
163:
  %164 = phi i8 [ %116, %157 ], [ %116, %161 ], [ %116, %162 ], [ %116, %160 ], [ 120, %138 ]
  %165 = phi i8 [ %159, %157 ], [ %159, %161 ], [ %159, %162 ], [ %159, %160 ], [ %111, %138 ]
  %166 = phi i64 [ %158, %157 ], [ %158, %161 ], [ %158, %162 ], [ %158, %160 ], [ %150, %138 ]
  %167 = phi i1 [ false, %157 ], [ false, %161 ], [ %141, %162 ], [ false, %160 ], [ false, %138 ]
  %168 = phi i32 [ 16, %157 ], [ 10, %161 ], [ 8, %162 ], [ 2, %160 ], [ 16, %138 ]
  %169 = phi ptr [ %8, %157 ], [ null, %161 ], [ null, %162 ], [ %8, %160 ], [ %8, %138 ]
  %170 = icmp eq i8 %164, 88
  %171 = call ptr @__rvcc_format_digits(ptr nonnull %25, i64 %166, i32 signext %168, i1 zeroext %170) #22
  %172 = ptrtoint ptr %171 to i64
  %173 = sub i64 %26, %172
  %174 = icmp slt i32 %112, 0
  %175 = select i1 %174, i32 1, i32 %112
  %176 = zext i32 %175 to i64
  %177 = add nsw i64 %173, 1
  %178 = call i64 @llvm.smax.i64(i64 %176, i64 %177)
  %179 = select i1 %167, i64 %178, i64 %176
  %180 = lshr i32 %112, 31
  %181 = trunc nuw nsw i32 %180 to i8
  %182 = and i8 %109, %181
  store i8 %182, ptr %19, align 1
  store i8 48, ptr %8, align 1
  store i8 %164, ptr %27, align 1
  %183 = icmp ne i64 %166, 0
  %184 = and i1 %183, %141
  %185 = select i1 %184, ptr %169, ptr null
  %186 = call i64 @llvm.smax.i64(i64 %179, i64 %173)
  %187 = call i64 @__rvcc_open_field(ptr nonnull %12, i8 zeroext %165, ptr %185, i64 %186) #22
  %188 = sub nsw i64 %179, %173
  store i8 48, ptr %6, align 1
  %189 = icmp sgt i64 %188, 0
  br i1 %189, label %190, label %194
190:
  %191 = phi i64 [ %192, %190 ], [ %188, %163 ]
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %6, i64 1) #22
  %192 = add nsw i64 %191, -1
  %193 = icmp samesign ugt i64 %191, 1
  br i1 %193, label %190, label %194
194:
  %195 = sub i64 0, %173
  %196 = getelementptr inbounds i8, ptr %25, i64 %195
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %196, i64 %173) #22
  store i8 32, ptr %5, align 1
  %197 = icmp sgt i64 %187, 0
  br i1 %197, label %198, label %202
198:
  %199 = phi i64 [ %200, %198 ], [ %187, %194 ]
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %5, i64 1) #22
  %200 = add nsw i64 %199, -1
  %201 = icmp samesign ugt i64 %199, 1
  br i1 %201, label %198, label %202
202:
  br label %279
203:
  br i1 %131, label %204, label %206
204:
  %205 = load i128, ptr %132, align 16
  call void @__rvcc_print_real(ptr nonnull %12, i128 %205, i32 signext 113) #22
  br label %279
206:
  %207 = load i64, ptr %132, align 8
  %208 = zext i64 %207 to i128
  call void @__rvcc_print_real(ptr nonnull %12, i128 %208, i32 signext 53) #22
  br label %279
209:
  %210 = icmp eq i32 %113, 8
  br i1 %210, label %211, label %215
211:
  %212 = load i64, ptr %132, align 8
  %213 = and i64 %212, 4294967168
  %214 = icmp eq i64 %213, 0
  br i1 %214, label %215, label %279
215:
  call fastcc void @print_text(ptr nonnull %12, ptr %132, i64 1) #22
  br label %279
216:
  %217 = load i64, ptr %132, align 8
  %218 = inttoptr i64 %217 to ptr
  %219 = icmp slt i32 %112, 0
  %220 = zext nneg i32 %112 to i64
  %221 = select i1 %219, i64 -1, i64 %220
  %222 = icmp eq i64 %217, 0
  br i1 %222, label %223, label %226
223:
  %224 = icmp ult i64 %221, 6
  %225 = select i1 %224, i64 0, i64 6
  call fastcc void @print_text(ptr nonnull %12, ptr nonnull @.str.17, i64 %225) #22
  br label %279
226:
  %227 = icmp eq i32 %113, 8
  br i1 %227, label %228, label %230
228:
  %229 = icmp eq i64 %221, 0
  br i1 %229, label %244, label %232
230:
  %231 = call i64 @__rvcc_strnlen(ptr nonnull %218, i64 %221) #22
  call fastcc void @print_text(ptr nonnull %12, ptr nonnull %218, i64 %231) #22
  br label %279
232:
  %233 = phi i64 [ %238, %237 ], [ 0, %228 ]
  %234 = getelementptr inbounds nuw i32, ptr %218, i64 %233
  %235 = load i32, ptr %234, align 4
  %236 = icmp eq i32 %235, 0
  br i1 %236, label %240, label %237
237:
  %238 = add nuw i64 %233, 1
  %239 = icmp eq i64 %238, %221
  br i1 %239, label %242, label %232
240:
  %241 = icmp eq i64 %233, 0
  br i1 %241, label %244, label %242
242:
  %243 = phi i64 [ %233, %240 ], [ %221, %237 ]
  br label %249
244:
  store i8 0, ptr %19, align 1
  %245 = call i64 @__rvcc_open_field(ptr nonnull %12, i8 zeroext 0, ptr null, i64 0) #22
  br label %256
246:
  %247 = add nuw i64 %250, 1
  %248 = icmp eq i64 %247, %243
  br i1 %248, label %254, label %249
249:
  %250 = phi i64 [ %247, %246 ], [ 0, %242 ]
  %251 = getelementptr inbounds nuw i32, ptr %218, i64 %250
  %252 = load i32, ptr %251, align 4
  %253 = icmp ugt i32 %252, 127
  br i1 %253, label %279, label %246
254:
  store i8 0, ptr %19, align 1
  %255 = call i64 @__rvcc_open_field(ptr nonnull %12, i8 zeroext 0, ptr null, i64 %243) #22
  br label %264
256:
  %257 = phi i64 [ %245, %244 ], [ %255, %264 ]
  store i8 32, ptr %4, align 1
  %258 = icmp sgt i64 %257, 0
  br i1 %258, label %259, label %263
259:
  %260 = phi i64 [ %261, %259 ], [ %257, %256 ]
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %4, i64 1) #22
  %261 = add nsw i64 %260, -1
  %262 = icmp samesign ugt i64 %260, 1
  br i1 %262, label %259, label %263
263:
  br label %279
264:
  %265 = phi i64 [ %267, %264 ], [ 0, %254 ]
  %266 = getelementptr inbounds nuw i32, ptr %218, i64 %265
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull readonly %266, i64 1) #22
  %267 = add nuw i64 %265, 1
  %268 = icmp eq i64 %267, %243
  br i1 %268, label %256, label %264
269:
  %270 = load i64, ptr %132, align 8
  %271 = inttoptr i64 %270 to ptr
  %272 = load i64, ptr %15, align 8
  call void @__rvcc_store_integer(ptr %271, i32 signext %113, i64 %272) #22
  br label %279
273:
  store ptr %117, ptr %14, align 8
  %274 = icmp eq i8 %116, 37
  %275 = ptrtoint ptr %115 to i64
  %276 = ptrtoint ptr %31 to i64
  %277 = sub i64 %275, %276
  %278 = select i1 %274, i64 1, i64 %277
  call void @__rvcc_emit(ptr nonnull %12, ptr nonnull %36, i64 %278) #22
  br label %279
279:
  %280 = phi ptr [ %115, %263 ], [ null, %211 ], [ null, %130 ], [ %115, %136 ], [ %115, %223 ], [ %115, %230 ], [ %115, %204 ], [ %115, %206 ], [ %115, %273 ], [ %115, %269 ], [ %115, %215 ], [ %115, %202 ], [ null, %249 ]
  br label %281
281:
  %282 = phi ptr [ %36, %42 ], [ %67, %63 ], [ %280, %279 ]
  %283 = icmp eq ptr %282, null
  br i1 %283, label %284, label %30
284:
  %285 = load i64, ptr %15, align 8
  br label %286
286:
  %287 = phi i64 [ 0, %3 ], [ %285, %284 ]
  %288 = phi i1 [ false, %3 ], [ %33, %284 ]
  %289 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %290 = load i8, ptr %289, align 4, !range !44, !noundef !45
  %291 = trunc nuw i8 %290 to i1
  br i1 %291, label %292, label %293, !prof !16
292:
  call fastcc void @drain(ptr nonnull %0) #22
  br label %293
293:
  %294 = icmp ult i64 %287, 2147483648
  %295 = select i1 %288, i1 %294, i1 false
  %296 = trunc i64 %287 to i32
  %297 = select i1 %295, i32 %296, i32 -1
  %298 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %299 = load i8, ptr %298, align 2, !range !44, !noundef !45
  %300 = trunc nuw i8 %299 to i1
  %301 = select i1 %300, i32 -1, i32 %297
  ret i32 %301
}
define weak signext i32 @vsprintf(ptr %0, ptr %1, ptr %2) #3 {
  %4 = tail call signext i32 @__rvcc_vsnprintf(ptr %0, i64 -1, ptr %1, ptr %2) #22
  ret i32 %4
}
define weak signext i32 @fprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfprintf(ptr %0, ptr %1, ptr %4) #22
  ret i32 %5
}
define weak signext i32 @sprintf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 -1, ptr %1, ptr %4) #22
  ret i32 %5
}
define void @__rvcc_print_real(ptr captures(none) %0, i128 %1, i32 signext %2) #0 {
  %4 = alloca %struct.decimal, align 4
  %5 = alloca %struct.decimal, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %7, i128 %1, i32 signext %2) #24
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %9 = load i8, ptr %8, align 8, !range !44, !noundef !45
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %14, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 27
  %13 = load i8, ptr %12, align 1
  br label %14
14:
  %15 = phi i8 [ %13, %11 ], [ 45, %3 ]
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %17 = load i32, ptr %16, align 4
  %18 = icmp ugt i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %20 = load i8, ptr %19, align 4
  br i1 %18, label %21, label %37
21:
  %22 = add i8 %20, -65
  %23 = icmp ult i8 %22, 26
  %24 = select i1 %23, ptr @.str.7, ptr @.str.8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %25, align 1
  %26 = call i64 @__rvcc_open_field(ptr %0, i8 zeroext %15, ptr null, i64 3) #22
  %27 = load i32, ptr %16, align 4
  %28 = icmp eq i32 %27, 2
  %29 = select i1 %23, ptr getelementptr inbounds nuw (i8, ptr @.str.7, i64 3), ptr getelementptr inbounds nuw (i8, ptr @.str.8, i64 3)
  %30 = select i1 %28, ptr %24, ptr %29
  call void @__rvcc_emit(ptr %0, ptr nonnull %30, i64 3) #22
  store i8 32, ptr %6, align 1
  %31 = icmp sgt i64 %26, 0
  br i1 %31, label %32, label %36
32:
  %33 = phi i64 [ %34, %32 ], [ %26, %21 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %6, i64 1) #22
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
  %66 = call i128 @__rvcc_shift_sticky(i128 %60, i32 signext %65) #24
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
  %96 = load i8, ptr %19, align 4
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
  %106 = call ptr @__rvcc_format_digits(ptr nonnull %103, i64 %105, i32 signext 16, i1 zeroext %97) #22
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
  call fastcc void @print_number(ptr nonnull %0, i8 zeroext %15, ptr %5, i64 1, i64 %113, i8 zeroext 112, i32 signext %116) #22
  br label %228
117:
  call void @__rvcc_real_to_decimal(ptr nonnull %4, ptr nonnull readonly %7) #22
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
  %208 = load i8, ptr %207, align 2, !range !44, !noundef !45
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
  %218 = load i8, ptr %217, align 2, !range !44, !noundef !45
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
  call fastcc void @print_number(ptr %0, i8 zeroext %15, ptr %4, i64 %226, i64 %225, i8 zeroext %227, i32 signext %194) #22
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
  br i1 %13, label %17, label %14, !prof !16
14:
  %15 = load i8, ptr %10, align 1
  %16 = zext i8 %15 to i32
  br label %19
17:
  %18 = tail call signext i32 @__rvcc_refill(ptr nonnull %8) #22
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
  br i1 %9, label %13, label %10, !prof !16
10:
  %11 = load i8, ptr %6, align 1
  %12 = zext i8 %11 to i32
  br label %15
13:
  %14 = tail call signext i32 @__rvcc_refill(ptr nonnull %4) #22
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
define i64 @__rvcc_scan_integer(ptr captures(none) %0, i32 signext %1, i1 zeroext %2) #0 {
  %4 = tail call fastcc zeroext i1 @accept_sign(ptr %0) #22
  %5 = and i32 %1, -17
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %14
7:
  %8 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.9) #22
  br i1 %8, label %9, label %14
9:
  %10 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 120) #22
  %11 = icmp eq i32 %1, 0
  %12 = select i1 %11, i32 8, i32 %1
  %13 = select i1 %10, i32 16, i32 %12
  br label %14
14:
  %15 = phi i32 [ %13, %9 ], [ %1, %7 ], [ %1, %3 ]
  %16 = icmp eq i32 %15, 0
  %17 = select i1 %16, i32 10, i32 %15
  %18 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext %17) #22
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
  %43 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext %17) #22
  %44 = icmp sgt i32 %43, -1
  br i1 %44, label %32, label %22
}
define internal fastcc zeroext i1 @accept_sign(ptr captures(none) %0) unnamed_addr #0 {
  %2 = tail call signext i32 @__rvcc_look(ptr %0) #22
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
define internal fastcc zeroext i1 @accept_word(ptr captures(none) %0, ptr readonly captures(none) %1) unnamed_addr #3 {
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
  %12 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext %10) #22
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
  %3 = tail call signext i32 @__rvcc_look(ptr %0) #22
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
define internal fastcc signext i32 @accept_digit(ptr captures(none) %0, i32 signext %1) unnamed_addr #0 {
  %3 = tail call signext i32 @__rvcc_look(ptr %0) #22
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
  %5 = tail call fastcc zeroext i1 @accept_sign(ptr %0) #22
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %7 = zext i1 %5 to i8
  store i8 %7, ptr %6, align 8
  %8 = tail call signext i32 @__rvcc_look(ptr %0) #22
  %9 = add nsw i32 %8, -65
  %10 = icmp ult i32 %9, 26
  %11 = add nsw i32 %8, 32
  %12 = select i1 %10, i32 %11, i32 %8
  switch i32 %12, label %44 [
    i32 105, label %13
    i32 110, label %18
  ]
13:
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 2, ptr %14, align 4
  %15 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.10) #22
  br i1 %15, label %16, label %168
16:
  %17 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.11) #22
  br label %168
18:
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 3, ptr %19, align 4
  %20 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.12) #22
  br i1 %20, label %21, label %168
21:
  %22 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 40) #22
  br i1 %22, label %23, label %168
23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %25
25:
  %26 = tail call signext i32 @__rvcc_look(ptr %0) #22
  %27 = add nsw i32 %26, -48
  %28 = icmp ult i32 %27, 10
  br i1 %28, label %37, label %29
29:
  %30 = or i32 %26, 32
  %31 = add nsw i32 %30, -97
  %32 = icmp ult i32 %31, 26
  %33 = icmp eq i32 %26, 95
  %34 = or i1 %33, %32
  br i1 %34, label %37, label %35
35:
  %36 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.13) #22
  br label %168
37:
  %38 = load ptr, ptr %0, align 8
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 1
  store ptr %41, ptr %39, align 8
  %42 = load i64, ptr %24, align 8
  %43 = add i64 %42, 1
  store i64 %43, ptr %24, align 8
  br label %25
44:
  %45 = tail call fastcc zeroext i1 @accept_word(ptr %0, ptr nonnull @.str.9) #22
  br i1 %45, label %46, label %51
46:
  %47 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 120) #22
  br i1 %47, label %48, label %51
48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %50 = load i64, ptr %49, align 8
  br label %51
51:
  %52 = phi i1 [ true, %48 ], [ false, %46 ], [ false, %44 ]
  %53 = phi i64 [ 31, %48 ], [ 11600, %46 ], [ 11600, %44 ]
  %54 = phi i32 [ 16, %48 ], [ 10, %46 ], [ 10, %44 ]
  %55 = phi i64 [ %50, %48 ], [ 0, %46 ], [ 0, %44 ]
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %59 = add nuw nsw i64 %53, 1
  %60 = getelementptr inbounds nuw i8, ptr %56, i64 %53
  br label %61
61:
  %62 = phi i64 [ 0, %51 ], [ %109, %108 ]
  %63 = phi i64 [ 0, %51 ], [ %110, %108 ]
  %64 = phi i1 [ false, %51 ], [ %71, %108 ]
  %65 = phi i64 [ 0, %51 ], [ %96, %108 ]
  br label %66
66:
  %67 = phi i64 [ 0, %90 ], [ %62, %61 ]
  %68 = phi i1 [ %71, %90 ], [ %64, %61 ]
  %69 = phi i64 [ %92, %90 ], [ %65, %61 ]
  br label %70
70:
  %71 = phi i1 [ %68, %66 ], [ true, %85 ]
  %72 = tail call fastcc signext i32 @accept_digit(ptr %0, i32 signext range(i32 10, 17) %54) #22
  %73 = icmp slt i32 %72, 0
  br i1 %73, label %74, label %86
74:
  br i1 %71, label %111, label %75
75:
  %76 = tail call fastcc zeroext i1 @accept(ptr %0, i8 zeroext 46) #22
  br i1 %76, label %77, label %111
77:
  %78 = load i64, ptr %57, align 8
  %79 = add i64 %78, 1
  %80 = load i64, ptr %58, align 8
  %81 = icmp ne i64 %79, %80
  %82 = icmp eq i64 %78, 0
  %83 = or i1 %82, %81
  br i1 %83, label %85, label %84
84:
  store i64 %79, ptr %57, align 8
  br label %85
85:
  br label %70
86:
  %87 = icmp eq i32 %72, 0
  %88 = icmp eq i64 %67, 0
  %89 = select i1 %87, i1 %88, i1 false
  br i1 %89, label %90, label %93
90:
  %91 = sext i1 %71 to i64
  %92 = add i64 %69, %91
  br label %66
93:
  %94 = xor i1 %71, true
  %95 = zext i1 %94 to i64
  %96 = add nsw i64 %69, %95
  %97 = icmp slt i64 %67, %53
  br i1 %97, label %98, label %103
98:
  %99 = trunc i32 %72 to i8
  %100 = add i8 %99, 48
  %101 = add nsw i64 %67, 1
  %102 = getelementptr inbounds i8, ptr %56, i64 %67
  store i8 %100, ptr %102, align 1
  br label %108
103:
  %104 = icmp eq i64 %67, %53
  %105 = icmp ne i32 %72, 0
  %106 = and i1 %104, %105
  br i1 %106, label %107, label %108
107:
  store i8 49, ptr %60, align 1
  br label %108
108:
  %109 = phi i64 [ %101, %98 ], [ %59, %107 ], [ %67, %103 ]
  %110 = select i1 %87, i64 %63, i64 %109
  br label %61
111:
  %112 = trunc i64 %63 to i32
  store i32 %112, ptr %3, align 4
  %113 = tail call i64 @llvm.smax.i64(i64 %69, i64 -268435456)
  %114 = tail call i64 @llvm.smin.i64(i64 %113, i64 268435456)
  %115 = trunc nsw i64 %114 to i32
  %116 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %117 = load i64, ptr %57, align 8
  %118 = icmp ugt i64 %117, %55
  br i1 %118, label %119, label %140
119:
  %120 = select i1 %52, i8 112, i8 101
  %121 = tail call fastcc zeroext i1 @accept(ptr nonnull %0, i8 zeroext range(i8 101, 113) %120) #22
  br i1 %121, label %122, label %140
122:
  %123 = tail call fastcc zeroext i1 @accept_sign(ptr nonnull %0) #22
  %124 = tail call fastcc signext i32 @accept_digit(ptr nonnull %0, i32 signext 10) #22
  %125 = icmp sgt i32 %124, -1
  br i1 %125, label %131, label %126
126:
  %127 = phi i64 [ 0, %122 ], [ %137, %131 ]
  %128 = sub nsw i64 0, %127
  %129 = select i1 %123, i64 %128, i64 %127
  %130 = trunc nsw i64 %129 to i32
  br label %140
131:
  %132 = phi i32 [ %138, %131 ], [ %124, %122 ]
  %133 = phi i64 [ %137, %131 ], [ 0, %122 ]
  %134 = mul nuw nsw i64 %133, 10
  %135 = zext nneg i32 %132 to i64
  %136 = add nuw nsw i64 %134, %135
  %137 = tail call i64 @llvm.umin.i64(i64 %136, i64 268435456)
  %138 = tail call fastcc signext i32 @accept_digit(ptr nonnull %0, i32 signext 10) #22
  %139 = icmp sgt i32 %138, -1
  br i1 %139, label %131, label %126
140:
  %141 = phi i32 [ 0, %111 ], [ %130, %126 ], [ 0, %119 ]
  br i1 %52, label %142, label %165
142:
  %143 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 1, ptr %143, align 4
  store i128 0, ptr %4, align 16
  %144 = icmp sgt i32 %112, 0
  br i1 %144, label %145, label %148
145:
  %146 = and i64 %63, 2147483647
  br label %153
147:
  store i128 %162, ptr %4, align 16
  br label %148
148:
  %149 = sub nsw i32 %115, %112
  %150 = shl nsw i32 %149, 2
  %151 = add nsw i32 %141, %150
  %152 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 %151, ptr %152, align 16
  br label %167
153:
  %154 = phi i64 [ 0, %145 ], [ %163, %153 ]
  %155 = phi i128 [ 0, %145 ], [ %162, %153 ]
  %156 = shl i128 %155, 4
  %157 = getelementptr inbounds nuw i8, ptr %56, i64 %154
  %158 = load i8, ptr %157, align 1
  %159 = zext i8 %158 to i32
  %160 = add nsw i32 %159, -48
  %161 = sext i32 %160 to i128
  %162 = or i128 %156, %161
  %163 = add nuw nsw i64 %154, 1
  %164 = icmp eq i64 %163, %146
  br i1 %164, label %147, label %153
165:
  %166 = add nsw i32 %141, %115
  store i32 %166, ptr %116, align 4
  call void @__rvcc_decimal_to_real(ptr nonnull %4, ptr nonnull %3) #22
  br label %167
167:
  br label %168
168:
  %169 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %170 = load i64, ptr %169, align 8
  %171 = icmp eq i64 %170, 0
  br i1 %171, label %174, label %172
172:
  %173 = call i128 @__rvcc_pack(ptr nonnull %4, i32 signext %1) #24
  br label %174
174:
  %175 = phi i128 [ %173, %172 ], [ 0, %168 ]
  ret i128 %175
}
declare i128 @__rvcc_pack(ptr, i32 signext) #7
define weak i64 @strtol(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 signext %2, i1 zeroext true) #22
  ret i64 %4
}
define internal fastcc i64 @parse_integer(ptr %0, ptr writeonly captures(address_is_null) %1, i32 signext %2, i1 zeroext %3) unnamed_addr #0 {
  %5 = alloca %struct.stream, align 8
  %6 = alloca %struct.scanner, align 8
  %7 = icmp eq i32 %2, 1
  %8 = icmp ugt i32 %2, 36
  %9 = or i1 %7, %8
  br i1 %9, label %32, label %10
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
  %25 = call i64 @__rvcc_scan_integer(ptr nonnull %6, i32 signext %2, i1 zeroext %3) #22
  %26 = icmp eq ptr %1, null
  br i1 %26, label %32, label %27
27:
  %28 = load i64, ptr %22, align 8
  %29 = icmp eq i64 %28, 0
  %30 = getelementptr inbounds nuw i8, ptr %11, i64 %28
  %31 = select i1 %29, ptr %0, ptr %30
  store ptr %31, ptr %1, align 8
  br label %32
32:
  %33 = phi i64 [ 0, %4 ], [ %25, %27 ], [ %25, %15 ]
  ret i64 %33
}
define weak i64 @strtoul(ptr %0, ptr %1, i32 signext %2) #3 {
  %4 = tail call fastcc i64 @parse_integer(ptr %0, ptr %1, i32 signext %2, i1 zeroext false) #22
  ret i64 %4
}
define weak float @strtof(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 24) #22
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
  %21 = call i128 @__rvcc_scan_real(ptr nonnull %5, i32 signext %2) #22
  %22 = icmp eq ptr %1, null
  br i1 %22, label %28, label %23
23:
  %24 = load i64, ptr %18, align 8
  %25 = icmp eq i64 %24, 0
  %26 = getelementptr inbounds nuw i8, ptr %7, i64 %24
  %27 = select i1 %25, ptr %0, ptr %26
  store ptr %27, ptr %1, align 8
  br label %28
28:
  ret i128 %21
}
define weak double @strtod(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 53) #22
  %4 = trunc i128 %3 to i64
  %5 = bitcast i64 %4 to double
  ret double %5
}
define weak i128 @strtold(ptr %0, ptr %1) #3 {
  %3 = tail call fastcc i128 @parse_real(ptr %0, ptr %1, i32 signext 113) #22
  ret i128 %3
}
define weak double @atof(ptr %0) #3 {
  %2 = tail call fastcc i128 @parse_real(ptr %0, ptr null, i32 signext 53) #22
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak i64 @atol(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 signext 10, i1 zeroext true) #22
  ret i64 %2
}
define weak signext i32 @atoi(ptr %0) #3 {
  %2 = tail call fastcc i64 @parse_integer(ptr %0, ptr null, i32 signext 10, i1 zeroext true) #22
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
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 44
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i32 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store ptr %2, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 24
  br label %14
14:
  %15 = load ptr, ptr %6, align 8
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %337, label %18
18:
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 1
  store ptr %19, ptr %6, align 8
  switch i8 %16, label %332 [
    i8 32, label %20
    i8 13, label %20
    i8 12, label %20
    i8 11, label %20
    i8 10, label %20
    i8 9, label %20
    i8 37, label %21
  ]
20:
  call void @__rvcc_skip_space(ptr nonnull %7) #22
  br label %334
21:
  %22 = load i8, ptr %19, align 1
  %23 = icmp eq i8 %22, 100
  br i1 %23, label %24, label %83
24:
  %25 = load ptr, ptr %7, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %27 = load ptr, ptr %26, align 8
  %28 = ptrtoint ptr %27 to i64
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %27, %30
  br i1 %31, label %43, label %32
32:
  %33 = ptrtoint ptr %30 to i64
  %34 = sub i64 %33, %28
  %35 = getelementptr i8, ptr %27, i64 %34
  br label %36
36:
  %37 = phi ptr [ %40, %39 ], [ %27, %32 ]
  %38 = load i8, ptr %37, align 1
  switch i8 %38, label %42 [
    i8 32, label %39
    i8 13, label %39
    i8 12, label %39
    i8 11, label %39
    i8 10, label %39
    i8 9, label %39
    i8 45, label %43
  ]
39:
  %40 = getelementptr inbounds nuw i8, ptr %37, i64 1
  %41 = icmp eq ptr %40, %30
  br i1 %41, label %43, label %36
42:
  br label %43
43:
  %44 = phi ptr [ %37, %36 ], [ %27, %24 ], [ %35, %39 ], [ %37, %42 ]
  %45 = phi i1 [ true, %36 ], [ false, %24 ], [ false, %39 ], [ false, %42 ]
  %46 = zext i1 %45 to i64
  %47 = getelementptr inbounds nuw i8, ptr %44, i64 %46
  %48 = icmp eq ptr %47, %30
  br i1 %48, label %83, label %49
49:
  %50 = phi i32 [ %58, %56 ], [ 0, %43 ]
  %51 = phi ptr [ %59, %56 ], [ %47, %43 ]
  %52 = load i8, ptr %51, align 1
  %53 = zext i8 %52 to i32
  %54 = add nsw i32 %53, -48
  %55 = icmp ult i32 %54, 10
  br i1 %55, label %56, label %61
56:
  %57 = mul i32 %50, 10
  %58 = add i32 %54, %57
  %59 = getelementptr inbounds nuw i8, ptr %51, i64 1
  %60 = icmp eq ptr %59, %30
  br i1 %60, label %83, label %49
61:
  %62 = icmp eq ptr %51, %47
  br i1 %62, label %83, label %63
63:
  %64 = ptrtoint ptr %51 to i64
  %65 = ptrtoint ptr %47 to i64
  %66 = sub i64 %64, %65
  %67 = icmp sgt i64 %66, 18
  br i1 %67, label %83, label %68
68:
  %69 = sub i64 %64, %28
  %70 = load i64, ptr %10, align 8
  %71 = add i64 %69, %70
  store i64 %71, ptr %10, align 8
  store ptr %51, ptr %26, align 8
  %72 = sub i32 0, %50
  %73 = select i1 %45, i32 %72, i32 %50
  %74 = load ptr, ptr %11, align 8
  %75 = load i32, ptr %9, align 8
  %76 = add nsw i32 %75, 1
  store i32 %76, ptr %9, align 8
  %77 = sext i32 %75 to i64
  %78 = getelementptr inbounds ptr, ptr %74, i64 %77
  %79 = load ptr, ptr %78, align 8
  store i32 %73, ptr %79, align 4
  %80 = load i32, ptr %8, align 4
  %81 = add nsw i32 %80, 1
  store i32 %81, ptr %8, align 4
  %82 = getelementptr inbounds nuw i8, ptr %15, i64 2
  store ptr %82, ptr %6, align 8
  br label %334
83:
  %84 = call signext i32 @__rvcc_parse_position(ptr nonnull %6) #22
  %85 = load ptr, ptr %6, align 8
  %86 = load i8, ptr %85, align 1
  %87 = icmp eq i8 %86, 42
  %88 = zext i1 %87 to i64
  %89 = getelementptr inbounds nuw i8, ptr %85, i64 %88
  store ptr %89, ptr %6, align 8
  %90 = call signext i32 @__rvcc_parse_count(ptr nonnull %6) #22
  %91 = sext i32 %90 to i64
  %92 = load ptr, ptr %6, align 8
  %93 = load i8, ptr %92, align 1
  %94 = icmp eq i8 %93, 109
  %95 = zext i1 %94 to i64
  %96 = getelementptr inbounds nuw i8, ptr %92, i64 %95
  store ptr %96, ptr %6, align 8
  %97 = call signext i32 @__rvcc_parse_size(ptr nonnull %6) #22
  %98 = load ptr, ptr %6, align 8
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 1
  store ptr %99, ptr %6, align 8
  %100 = load i8, ptr %98, align 1
  switch i8 %100, label %143 [
    i8 0, label %330
    i8 91, label %101
    i8 99, label %147
    i8 110, label %147
  ]
101:
  %102 = load i8, ptr %99, align 1
  %103 = icmp eq i8 %102, 94
  %104 = zext i1 %103 to i32
  %105 = zext i1 %103 to i64
  %106 = getelementptr inbounds nuw i8, ptr %99, i64 %105
  %107 = call ptr @__rvcc_memset(ptr nonnull %5, i32 signext %104, i64 256) #22
  %108 = load i8, ptr %106, align 1
  %109 = xor i1 %103, true
  %110 = zext i1 %109 to i32
  %111 = zext i1 %109 to i8
  br label %112
112:
  %113 = phi i8 [ %108, %101 ], [ %138, %137 ]
  %114 = phi ptr [ %106, %101 ], [ %139, %137 ]
  switch i8 %113, label %132 [
    i8 0, label %330
    i8 45, label %115
  ]
115:
  %116 = icmp eq ptr %114, %106
  br i1 %116, label %132, label %117
117:
  %118 = getelementptr inbounds nuw i8, ptr %114, i64 1
  %119 = load i8, ptr %118, align 1
  %120 = icmp eq i8 %119, 93
  br i1 %120, label %132, label %121
121:
  %122 = getelementptr inbounds i8, ptr %114, i64 -1
  %123 = load i8, ptr %122, align 1
  %124 = icmp ugt i8 %123, %119
  br i1 %124, label %132, label %125
125:
  %126 = zext i8 %123 to i64
  %127 = getelementptr inbounds nuw i8, ptr %5, i64 %126
  %128 = sub nuw i8 %119, %123
  %129 = zext i8 %128 to i64
  %130 = add nuw nsw i64 %129, 1
  %131 = call ptr @__rvcc_memset(ptr nonnull %127, i32 signext %110, i64 %130) #22
  br label %137
132:
  %133 = zext i8 %113 to i64
  %134 = getelementptr inbounds nuw i8, ptr %5, i64 %133
  store i8 %111, ptr %134, align 1
  %135 = getelementptr inbounds nuw i8, ptr %114, i64 1
  %136 = load i8, ptr %135, align 1
  br label %137
137:
  %138 = phi i8 [ %136, %132 ], [ %119, %125 ]
  %139 = getelementptr inbounds nuw i8, ptr %114, i64 1
  %140 = icmp eq i8 %138, 93
  br i1 %140, label %141, label %112
141:
  %142 = getelementptr inbounds nuw i8, ptr %114, i64 2
  store ptr %142, ptr %6, align 8
  br label %147
143:
  call void @__rvcc_skip_space(ptr nonnull %7) #22
  %144 = icmp eq i8 %100, 37
  br i1 %144, label %145, label %147
145:
  %146 = call fastcc signext i32 @match_byte(ptr nonnull %7, i8 zeroext 37) #22
  br label %330
147:
  br i1 %87, label %162, label %148
148:
  %149 = load ptr, ptr %11, align 8
  %150 = icmp eq i32 %84, 0
  br i1 %150, label %153, label %151
151:
  %152 = add nsw i32 %84, -1
  br label %156
153:
  %154 = load i32, ptr %9, align 8
  %155 = add nsw i32 %154, 1
  store i32 %155, ptr %9, align 8
  br label %156
156:
  %157 = phi i32 [ %152, %151 ], [ %154, %153 ]
  %158 = sext i32 %157 to i64
  %159 = getelementptr inbounds ptr, ptr %149, i64 %158
  %160 = load ptr, ptr %159, align 8
  %161 = icmp eq i8 %100, 110
  br i1 %161, label %164, label %168
162:
  %163 = icmp eq i8 %100, 110
  br i1 %163, label %330, label %168
164:
  %165 = icmp eq ptr %160, null
  br i1 %165, label %330, label %166
166:
  %167 = load i64, ptr %10, align 8
  call void @__rvcc_store_integer(ptr nonnull %160, i32 signext %97, i64 %167) #22
  br label %330
168:
  %169 = phi ptr [ null, %162 ], [ %160, %156 ]
  %170 = load ptr, ptr %7, align 8
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 8
  %172 = load ptr, ptr %171, align 8
  %173 = getelementptr inbounds nuw i8, ptr %170, i64 16
  %174 = load ptr, ptr %173, align 8
  %175 = icmp eq ptr %172, %174
  br i1 %175, label %176, label %179, !prof !16
176:
  %177 = call signext i32 @__rvcc_refill(ptr nonnull %170) #22
  %178 = icmp eq i32 %177, -1
  br i1 %178, label %330, label %179
179:
  store i64 0, ptr %12, align 8
  %180 = icmp eq i32 %90, 0
  br i1 %180, label %184, label %181
181:
  %182 = load i64, ptr %10, align 8
  %183 = add i64 %182, %91
  br label %189
184:
  %185 = icmp eq i8 %100, 99
  br i1 %185, label %186, label %189
186:
  %187 = load i64, ptr %10, align 8
  %188 = add i64 %187, 1
  store i64 %188, ptr %13, align 8
  br label %191
189:
  %190 = phi i64 [ %183, %181 ], [ -1, %184 ]
  store i64 %190, ptr %13, align 8
  switch i8 %100, label %280 [
    i8 115, label %191
    i8 99, label %191
    i8 91, label %191
  ]
191:
  %192 = phi i64 [ %190, %189 ], [ %190, %189 ], [ %190, %189 ], [ %188, %186 ]
  %193 = icmp eq i32 %97, 8
  %194 = select i1 %193, i32 4, i32 1
  %195 = icmp ne ptr %169, null
  %196 = select i1 %94, i1 %195, i1 false
  %197 = load i64, ptr %10, align 8
  %198 = icmp ult i64 %197, %192
  br i1 %198, label %199, label %321
199:
  %200 = load ptr, ptr %171, align 8
  %201 = load ptr, ptr %173, align 8
  %202 = icmp eq ptr %200, %201
  br i1 %202, label %206, label %203, !prof !16
203:
  %204 = load i8, ptr %200, align 1
  %205 = zext i8 %204 to i32
  br label %209
206:
  %207 = call signext i32 @__rvcc_refill(ptr nonnull %170) #22
  %208 = icmp eq i32 %207, -1
  br i1 %208, label %321, label %209
209:
  %210 = phi i32 [ %205, %203 ], [ %207, %206 ]
  %211 = select i1 %94, ptr null, ptr %169
  %212 = shl nuw nsw i32 %194, 1
  %213 = zext nneg i32 %212 to i64
  %214 = zext nneg i32 %194 to i64
  br label %215
215:
  %216 = phi ptr [ %170, %209 ], [ %245, %265 ]
  %217 = phi i32 [ %210, %209 ], [ %266, %265 ]
  %218 = phi i64 [ 0, %209 ], [ %246, %265 ]
  %219 = phi i64 [ 0, %209 ], [ %253, %265 ]
  %220 = phi ptr [ %211, %209 ], [ %247, %265 ]
  switch i8 %100, label %227 [
    i8 115, label %221
    i8 91, label %222
  ]
221:
  switch i32 %217, label %227 [
    i32 32, label %268
    i32 13, label %268
    i32 12, label %268
    i32 11, label %268
    i32 10, label %268
    i32 9, label %268
  ]
222:
  %223 = zext nneg i32 %217 to i64
  %224 = getelementptr inbounds nuw i8, ptr %5, i64 %223
  %225 = load i8, ptr %224, align 1, !range !44, !noundef !45
  %226 = trunc nuw i8 %225 to i1
  br i1 %226, label %227, label %268
227:
  %228 = add i64 %219, %213
  %229 = icmp ugt i64 %228, %218
  %230 = select i1 %196, i1 %229, i1 false
  br i1 %230, label %231, label %236
231:
  %232 = shl i64 %218, 1
  %233 = add i64 %232, 32
  %234 = call ptr @realloc(ptr %220, i64 %233) #24
  %235 = icmp eq ptr %234, null
  br i1 %235, label %321, label %238
236:
  %237 = icmp eq ptr %220, null
  br i1 %237, label %244, label %238
238:
  %239 = phi i64 [ %218, %236 ], [ %233, %231 ]
  %240 = phi ptr [ %220, %236 ], [ %234, %231 ]
  %241 = getelementptr inbounds nuw i8, ptr %240, i64 %219
  %242 = zext nneg i32 %217 to i64
  call void @__rvcc_store_integer(ptr nonnull %241, i32 signext range(i32 1, 5) %194, i64 %242) #22
  %243 = load ptr, ptr %7, align 8
  br label %244
244:
  %245 = phi ptr [ %216, %236 ], [ %243, %238 ]
  %246 = phi i64 [ %218, %236 ], [ %239, %238 ]
  %247 = phi ptr [ null, %236 ], [ %240, %238 ]
  %248 = getelementptr inbounds nuw i8, ptr %245, i64 8
  %249 = load ptr, ptr %248, align 8
  %250 = getelementptr inbounds nuw i8, ptr %249, i64 1
  store ptr %250, ptr %248, align 8
  %251 = load i64, ptr %10, align 8
  %252 = add i64 %251, 1
  store i64 %252, ptr %10, align 8
  %253 = add i64 %219, %214
  %254 = load i64, ptr %13, align 8
  %255 = icmp ult i64 %252, %254
  br i1 %255, label %256, label %268
256:
  %257 = getelementptr inbounds nuw i8, ptr %245, i64 16
  %258 = load ptr, ptr %257, align 8
  %259 = icmp eq ptr %250, %258
  br i1 %259, label %263, label %260, !prof !16
260:
  %261 = load i8, ptr %250, align 1
  %262 = zext i8 %261 to i32
  br label %265
263:
  %264 = call signext i32 @__rvcc_refill(ptr nonnull %245) #22
  br label %265
265:
  %266 = phi i32 [ %264, %263 ], [ %262, %260 ]
  %267 = icmp eq i32 %266, -1
  br i1 %267, label %268, label %215
268:
  %269 = phi ptr [ %220, %221 ], [ %220, %222 ], [ %247, %265 ], [ %220, %221 ], [ %220, %221 ], [ %220, %221 ], [ %220, %221 ], [ %220, %221 ], [ %247, %244 ]
  %270 = phi i64 [ %219, %221 ], [ %219, %222 ], [ %253, %265 ], [ %219, %221 ], [ %219, %221 ], [ %219, %221 ], [ %219, %221 ], [ %219, %221 ], [ %253, %244 ]
  %271 = icmp eq i64 %270, 0
  br i1 %271, label %321, label %272
272:
  %273 = icmp ne ptr %269, null
  %274 = icmp ne i8 %100, 99
  %275 = and i1 %274, %273
  br i1 %275, label %276, label %278
276:
  %277 = getelementptr inbounds nuw i8, ptr %269, i64 %270
  call void @__rvcc_store_integer(ptr nonnull %277, i32 signext range(i32 1, 5) %194, i64 0) #22
  br label %278
278:
  br i1 %196, label %279, label %321
279:
  store ptr %269, ptr %169, align 8
  br label %321
280:
  %281 = zext i8 %100 to i32
  %282 = add i8 %100, -65
  %283 = icmp ult i8 %282, 26
  %284 = add nuw nsw i32 %281, 32
  %285 = select i1 %283, i32 %284, i32 %281
  switch i32 %285, label %319 [
    i32 97, label %286
    i32 101, label %286
    i32 102, label %286
    i32 103, label %286
    i32 100, label %303
    i32 117, label %303
    i32 105, label %300
    i32 111, label %301
    i32 112, label %302
    i32 120, label %302
  ]
286:
  %287 = icmp eq i32 %97, 16
  %288 = icmp eq i32 %97, 8
  %289 = select i1 %288, i32 53, i32 24
  %290 = select i1 %287, i32 113, i32 %289
  %291 = call i128 @__rvcc_scan_real(ptr nonnull %7, i32 signext %290) #22
  store i128 %291, ptr %4, align 16
  %292 = icmp eq ptr %169, null
  %293 = load i64, ptr %12, align 8
  %294 = icmp eq i64 %293, 0
  %295 = select i1 %292, i1 true, i1 %294
  br i1 %295, label %316, label %296
296:
  %297 = call i32 @llvm.umax.i32(i32 range(i32 1, 17) %97, i32 4)
  %298 = zext nneg i32 %297 to i64
  %299 = call ptr @__rvcc_memcpy(ptr nonnull %169, ptr nonnull %4, i64 %298) #22
  br label %316
300:
  br label %303
301:
  br label %303
302:
  br label %303
303:
  %304 = phi i32 [ 16, %302 ], [ 0, %300 ], [ 8, %301 ], [ 10, %280 ], [ 10, %280 ]
  %305 = icmp eq i8 %100, 100
  %306 = icmp eq i8 %100, 105
  %307 = or i1 %305, %306
  %308 = call i64 @__rvcc_scan_integer(ptr nonnull %7, i32 signext %304, i1 zeroext %307) #22
  %309 = icmp eq ptr %169, null
  %310 = load i64, ptr %12, align 8
  %311 = icmp eq i64 %310, 0
  %312 = select i1 %309, i1 true, i1 %311
  br i1 %312, label %316, label %313
313:
  %314 = icmp eq i8 %100, 112
  %315 = select i1 %314, i32 8, i32 %97
  call void @__rvcc_store_integer(ptr nonnull %169, i32 signext %315, i64 %308) #22
  br label %316
316:
  %317 = phi i64 [ %310, %313 ], [ %310, %303 ], [ %293, %296 ], [ %293, %286 ]
  %318 = icmp ne i64 %317, 0
  br label %319
319:
  %320 = phi i1 [ false, %280 ], [ %318, %316 ]
  br label %321
321:
  %322 = phi i1 [ %320, %319 ], [ true, %278 ], [ false, %268 ], [ true, %279 ], [ false, %206 ], [ false, %191 ], [ false, %231 ]
  %323 = xor i1 %87, true
  %324 = select i1 %322, i1 %323, i1 false
  %325 = zext i1 %324 to i32
  %326 = load i32, ptr %8, align 4
  %327 = add nsw i32 %326, %325
  store i32 %327, ptr %8, align 4
  %328 = xor i1 %322, true
  %329 = zext i1 %328 to i32
  br label %330
330:
  %331 = phi i32 [ %146, %145 ], [ 1, %83 ], [ 2, %176 ], [ %329, %321 ], [ 0, %164 ], [ 0, %166 ], [ 0, %162 ], [ 1, %112 ]
  br label %334
332:
  %333 = call fastcc signext i32 @match_byte(ptr %7, i8 zeroext %16) #22
  br label %334
334:
  %335 = phi i32 [ 0, %20 ], [ 0, %68 ], [ %331, %330 ], [ %333, %332 ]
  %336 = icmp eq i32 %335, 0
  br i1 %336, label %14, label %337
337:
  %338 = phi i32 [ %335, %334 ], [ 0, %14 ]
  %339 = icmp eq i32 %338, 2
  %340 = load i32, ptr %8, align 4
  %341 = icmp eq i32 %340, 0
  %342 = select i1 %339, i1 %341, i1 false
  %343 = select i1 %342, i32 -1, i32 %340
  ret i32 %343
}
define internal fastcc signext range(i32 0, 3) i32 @match_byte(ptr nonnull captures(none) %0, i8 zeroext %1) unnamed_addr #3 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %5, %7
  br i1 %8, label %12, label %9, !prof !16
9:
  %10 = load i8, ptr %5, align 1
  %11 = zext i8 %10 to i32
  br label %14
12:
  %13 = tail call signext i32 @__rvcc_refill(ptr nonnull %3) #22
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
  %3 = tail call signext i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %1) #22
  ret i32 %3
}
define signext i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca %struct.stream, align 8
  %5 = tail call i64 @__rvcc_strlen(ptr %0) #22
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
  %13 = call signext i32 @__rvcc_vfscanf(ptr nonnull %4, ptr %1, ptr %2) #22
  ret i32 %13
}
define signext i32 @__rvcc_scanf(ptr %0, ...) #3 {
  %2 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 8
  %4 = call signext i32 @__rvcc_vfscanf(ptr nonnull @__rvcc_input, ptr %0, ptr %3) #22
  ret i32 %4
}
define signext i32 @__rvcc_fscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfscanf(ptr %0, ptr %1, ptr %4) #22
  ret i32 %5
}
define signext i32 @__rvcc_sscanf(ptr %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vsscanf(ptr %0, ptr %1, ptr %4) #22
  ret i32 %5
}
define weak void @__stack_chk_fail() #3 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.14, i32 signext 6) #23
  unreachable
}
define weak void @__assert_fail(ptr %0, ptr %1, i32 signext %2, ptr %3) #3 {
  %5 = tail call signext i32 (ptr, ...) @__rvcc_printf_error(ptr nonnull @.str.3, ptr %1, i32 signext %2, ptr %3, ptr %0) #22
  tail call void @__rvcc_die(i32 signext 6) #23
  unreachable
}
define weak ptr @__memcpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #22
  %5 = tail call ptr @__rvcc_memcpy(ptr %0, ptr %1, i64 %2) #22
  ret ptr %0
}
define internal fastcc void @require_room(i64 %0, i64 %1) unnamed_addr #0 {
  %3 = icmp ugt i64 %0, %1
  br i1 %3, label %4, label %5
4:
  tail call void @__rvcc_report(ptr null, ptr nonnull @.str.21, i32 signext 6) #23
  unreachable
5:
  ret void
}
define weak ptr @__memmove_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #22
  %5 = tail call ptr @__rvcc_memmove(ptr %0, ptr %1, i64 %2) #22
  ret ptr %0
}
define weak ptr @__memset_chk(ptr %0, i32 signext %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #22
  %5 = tail call ptr @__rvcc_memset(ptr %0, i32 signext %1, i64 %2) #22
  ret ptr %0
}
define weak ptr @__strncpy_chk(ptr %0, ptr %1, i64 %2, i64 %3) #3 {
  tail call fastcc void @require_room(i64 %2, i64 %3) #22
  %5 = tail call ptr @__rvcc_strncpy(ptr %0, ptr %1, i64 %2) #22
  ret ptr %0
}
define ptr @__rvcc_fortified_stpcpy(ptr %0, ptr %1, i64 %2) #0 {
  %4 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %5 = add i64 %4, 1
  tail call fastcc void @require_room(i64 %5, i64 %2) #22
  %6 = tail call i64 @__rvcc_strlen(ptr %1) #22
  %7 = tail call fastcc ptr @copy_text(ptr %0, ptr %1, i64 %6) #22
  ret ptr %7
}
define ptr @__rvcc_fortified_strncat(ptr returned %0, ptr %1, i64 %2, i64 %3) #0 {
  %5 = tail call i64 @__rvcc_strlen(ptr %0) #22
  %6 = tail call i64 @__rvcc_strnlen(ptr %1, i64 %2) #22
  %7 = add i64 %5, 1
  %8 = add i64 %7, %6
  tail call fastcc void @require_room(i64 %8, i64 %3) #22
  %9 = tail call ptr @__rvcc_strncat(ptr %0, ptr %1, i64 %2) #22
  ret ptr %0
}
define weak ptr @__strcpy_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_stpcpy(ptr %0, ptr %1, i64 %2) #22
  ret ptr %0
}
define weak ptr @__strcat_chk(ptr %0, ptr %1, i64 %2) #3 {
  %4 = tail call ptr @__rvcc_fortified_strncat(ptr %0, ptr %1, i64 -1, i64 %2) #22
  ret ptr %0
}
define weak signext i32 @__printf_chk(i32 signext %0, ptr %1, ...) #3 {
  %3 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = call signext i32 @__rvcc_vfprintf(ptr nonnull @__rvcc_output, ptr %1, ptr %4) #22
  ret i32 %5
}
define weak signext i32 @__fprintf_chk(ptr %0, i32 signext %1, ptr %2, ...) #3 {
  %4 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  %6 = call signext i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %5) #22
  ret i32 %6
}
define weak signext i32 @__vfprintf_chk(ptr %0, i32 signext %1, ptr %2, ptr %3) #3 {
  %5 = tail call signext i32 @__rvcc_vfprintf(ptr %0, ptr %2, ptr %3) #22
  ret i32 %5
}
define weak signext i32 @__sprintf_chk(ptr %0, i32 signext %1, i64 %2, ptr %3, ...) #3 {
  %5 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 8
  %7 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %2, ptr %3, ptr %6) #22
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %8, 1
  call fastcc void @require_room(i64 %9, i64 %2) #22
  ret i32 %7
}
define weak signext i32 @__vsnprintf_chk(ptr %0, i64 %1, i32 signext %2, i64 %3, ptr %4, ptr %5) #3 {
  tail call fastcc void @require_room(i64 %1, i64 %3) #22
  %7 = tail call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %4, ptr %5) #22
  ret i32 %7
}
define weak signext i32 @__snprintf_chk(ptr %0, i64 %1, i32 signext %2, i64 %3, ptr %4, ...) #3 {
  %6 = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr nonnull %6)
  call fastcc void @require_room(i64 %1, i64 %3) #22
  %7 = load ptr, ptr %6, align 8
  %8 = call signext i32 @__rvcc_vsnprintf(ptr %0, i64 %1, ptr %4, ptr %7) #22
  ret i32 %8
}
declare i64 @llvm.cttz.i64(i64, i1 immarg) #18
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #18
define internal fastcc zeroext i1 @grow(i64 range(i64 -1099511627766, 1099511627800) %0) unnamed_addr #0 {
  %2 = load ptr, ptr @heap, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %7, label %4
4:
  %5 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 8), align 8
  %6 = ptrtoint ptr %5 to i64
  br label %13
7:
  %8 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 214, i64 0) #21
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
  %15 = add nsw i64 %0, 262143
  %16 = add i64 %15, %14
  %17 = and i64 %16, -262144
  %18 = tail call i64 asm sideeffect "ecall", "={x10},{x17},{x10},~{memory}"(i64 214, i64 %17) #21
  %19 = icmp eq i64 %18, %17
  br i1 %19, label %20, label %22
20:
  %21 = inttoptr i64 %17 to ptr
  store ptr %21, ptr getelementptr inbounds nuw (i8, ptr @heap, i64 16), align 8
  br label %22
22:
  ret i1 %19
}
define internal fastcc ptr @fetch(ptr nonnull captures(none) %0, i32 signext %1, i1 zeroext %2) unnamed_addr #14 {
  %4 = alloca ptr, align 8
  %5 = icmp eq i32 %1, 0
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = select i1 %5, ptr %7, ptr %6
  %9 = load ptr, ptr %8, align 8
  %10 = icmp sgt i32 %1, 1
  br i1 %10, label %11, label %15
11:
  %12 = load ptr, ptr %0, align 8
  %13 = load i8, ptr %12, align 1
  %14 = icmp eq i8 %13, 0
  br label %25
15:
  %16 = phi ptr [ %9, %3 ], [ %73, %72 ]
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
  %26 = phi i32 [ 1, %11 ], [ %74, %72 ]
  %27 = phi ptr [ %9, %11 ], [ %73, %72 ]
  br i1 %14, label %70, label %28
28:
  %29 = phi i8 [ %39, %37 ], [ %13, %25 ]
  %30 = phi ptr [ %38, %37 ], [ %12, %25 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 1
  store ptr %31, ptr %4, align 8
  %32 = icmp eq i8 %29, 37
  br i1 %32, label %33, label %37
33:
  %34 = call signext i32 @__rvcc_parse_position(ptr nonnull %4) #22
  %35 = icmp eq i32 %34, %26
  %36 = load ptr, ptr %4, align 8
  br i1 %35, label %41, label %37
37:
  %38 = phi ptr [ %50, %47 ], [ %50, %51 ], [ %31, %28 ], [ %36, %33 ]
  %39 = load i8, ptr %38, align 1
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %70, label %28
41:
  %42 = phi ptr [ %46, %41 ], [ %36, %33 ]
  %43 = load i8, ptr %42, align 1
  %44 = add i8 %43, -1
  %45 = icmp ult i8 %44, 64
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 1
  br i1 %45, label %41, label %47
47:
  store ptr %42, ptr %4, align 8
  %48 = call signext i32 @__rvcc_parse_size(ptr nonnull %4) #22
  %49 = icmp eq i32 %48, 16
  %50 = load ptr, ptr %4, align 8
  br i1 %49, label %51, label %37
51:
  %52 = load i8, ptr %50, align 1
  %53 = zext i8 %52 to i32
  %54 = add i8 %52, -65
  %55 = icmp ult i8 %54, 26
  %56 = add nuw nsw i32 %53, 32
  %57 = select i1 %55, i32 %56, i32 %53
  %58 = freeze i32 %57
  %59 = and i32 %58, 254
  %60 = and i32 %58, 251
  %61 = icmp eq i32 %60, 97
  %62 = icmp eq i32 %59, 102
  %63 = or i1 %61, %62
  br i1 %63, label %64, label %37
64:
  %65 = ptrtoint ptr %27 to i64
  %66 = add i64 %65, 15
  %67 = and i64 %66, -16
  %68 = inttoptr i64 %67 to ptr
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 16
  br label %72
70:
  %71 = getelementptr inbounds nuw i8, ptr %27, i64 8
  br label %72
72:
  %73 = phi ptr [ %69, %64 ], [ %71, %70 ]
  %74 = add nuw nsw i32 %26, 1
  %75 = icmp eq i32 %74, %1
  br i1 %75, label %15, label %25
}
define internal fastcc void @print_text(ptr nonnull captures(none) initializes((25, 26)) %0, ptr readonly captures(none) %1, i64 %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 0, ptr %5, align 1
  %6 = tail call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext 0, ptr null, i64 %2) #22
  tail call void @__rvcc_emit(ptr nonnull %0, ptr %1, i64 %2) #22
  store i8 32, ptr %4, align 1
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %12
8:
  %9 = phi i64 [ %10, %8 ], [ %6, %3 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %4, i64 1) #22
  %10 = add nsw i64 %9, -1
  %11 = icmp samesign ugt i64 %9, 1
  br i1 %11, label %8, label %12
12:
  ret void
}
define internal fastcc signext i32 @parse_amount(ptr nonnull captures(none) %0, ptr nonnull captures(none) %1) unnamed_addr #14 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 42
  br i1 %5, label %8, label %6
6:
  %7 = tail call signext i32 @__rvcc_parse_count(ptr nonnull %0) #22
  br label %14
8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %9, ptr %0, align 8
  %10 = tail call signext i32 @__rvcc_parse_position(ptr nonnull %0) #22
  %11 = tail call fastcc ptr @fetch(ptr %1, i32 signext %10, i1 zeroext false) #22
  %12 = load i64, ptr %11, align 8
  %13 = trunc i64 %12 to i32
  br label %14
14:
  %15 = phi i32 [ %7, %6 ], [ %13, %8 ]
  ret i32 %15
}
declare i128 @__rvcc_shift_sticky(i128, i32 signext) #7
define internal fastcc void @print_number(ptr captures(none) %0, i8 zeroext %1, ptr nonnull readonly captures(none) %2, i64 range(i64 -2147483648, 2147483648) %3, i64 range(i64 -4294967295, 6442450943) %4, i8 zeroext range(i8 0, 113) %5, i32 signext range(i32 -2147483648, 2147483647) %6) unnamed_addr #0 {
  %8 = alloca i8, align 1
  %9 = alloca [16 x i8], align 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %11 = load i8, ptr %10, align 4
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
  %21 = call ptr @__rvcc_format_digits(ptr nonnull %15, i64 %20, i32 signext 10, i1 zeroext false) #22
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
  %48 = load i8, ptr %47, align 2, !range !44, !noundef !45
  %49 = zext nneg i8 %48 to i64
  br label %50
50:
  %51 = phi i64 [ 1, %43 ], [ %49, %46 ]
  %52 = select i1 %13, ptr @.str.18, ptr @.str.19
  %53 = select i1 %14, ptr %52, ptr null
  %54 = call i64 @llvm.smax.i64(i64 %3, i64 1)
  %55 = ptrtoint ptr %15 to i64
  %56 = ptrtoint ptr %44 to i64
  %57 = sub i64 %55, %56
  %58 = add nsw i64 %4, %54
  %59 = add i64 %58, %57
  %60 = add i64 %59, %51
  %61 = call i64 @__rvcc_open_field(ptr nonnull %0, i8 zeroext %1, ptr %53, i64 %60) #22
  %62 = sub nsw i64 %3, %54
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i64 %62, i64 %54) #22
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull @.str.20, i64 %51) #22
  call fastcc void @print_digits(ptr nonnull %0, ptr %2, i64 %3, i64 %4) #22
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %44, i64 %57) #22
  store i8 32, ptr %8, align 1
  %63 = icmp sgt i64 %61, 0
  br i1 %63, label %64, label %68
64:
  %65 = phi i64 [ %66, %64 ], [ %61, %50 ]
  call void @__rvcc_emit(ptr nonnull %0, ptr nonnull %8, i64 1) #22
  %66 = add nsw i64 %65, -1
  %67 = icmp samesign ugt i64 %65, 1
  br i1 %67, label %64, label %68
68:
  ret void
}
define internal fastcc void @print_digits(ptr captures(none) %0, ptr nonnull readonly captures(none) %1, i64 range(i64 -4294967295, 4294967296) %2, i64 range(i64 -4294967295, 6442450943) %3) unnamed_addr #0 {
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
  call void @__rvcc_emit(ptr %0, ptr nonnull %6, i64 1) #22
  %20 = add nsw i64 %19, -1
  %21 = icmp samesign ugt i64 %19, 1
  br i1 %21, label %18, label %22
22:
  %23 = icmp eq i64 %16, 0
  br i1 %23, label %27, label %24
24:
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %12
  tail call void @__rvcc_emit(ptr %0, ptr nonnull %26, i64 %16) #22
  br label %27
27:
  %28 = sub nsw i64 %15, %16
  store i8 48, ptr %5, align 1
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %30, label %34
30:
  %31 = phi i64 [ %32, %30 ], [ %28, %27 ]
  call void @__rvcc_emit(ptr %0, ptr nonnull %5, i64 1) #22
  %32 = add nsw i64 %31, -1
  %33 = icmp samesign ugt i64 %31, 1
  br i1 %33, label %30, label %34
34:
  ret void
}
declare i64 @llvm.umin.i64(i64, i64) #19
declare i64 @llvm.ctpop.i64(i64) #19
declare i64 @llvm.smax.i64(i64, i64) #19
declare i64 @llvm.smin.i64(i64, i64) #19
declare i32 @llvm.smax.i32(i32, i32) #19
declare i64 @llvm.abs.i64(i64, i1 immarg) #20
declare i32 @llvm.abs.i32(i32, i1 immarg) #20
declare i32 @llvm.umin.i32(i32, i32) #19
declare i32 @llvm.umax.i32(i32, i32) #19
declare i8 @llvm.umax.i8(i8, i8) #19
declare i64 @llvm.umax.i64(i64, i64) #19
attributes #0 = { noinline nounwind "no-builtins" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { nounwind "no-builtins" }
attributes #4 = { noinline noreturn nounwind "no-builtins" }
attributes #5 = { naked noinline nounwind "no-builtins" }
attributes #6 = { noreturn nounwind "no-builtins" }
attributes #7 = { "no-builtins" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "no-builtins" }
attributes #10 = { nofree noinline norecurse nosync nounwind memory(argmem: read) "no-builtins" }
attributes #11 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" }
attributes #12 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #13 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #14 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #15 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #16 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-builtins" }
attributes #17 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" }
attributes #18 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #21 = { nounwind }
attributes #22 = { nobuiltin "no-builtins" }
attributes #23 = { nobuiltin noreturn "no-builtins" }
attributes #24 = { nobuiltin nounwind "no-builtins" }
!16 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!17 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!41 = !{!"branch_weights", i32 4000000, i32 4001}
!42 = !{!"branch_weights", i32 -294967296, i32 6003000}
!44 = !{i8 0, i8 2}
!45 = !{}
