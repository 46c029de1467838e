; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
@__rvcc_rust_panic_text = constant [26 x i8] c"the Rust program panicked\00", align 1
@__rvcc_rust_missing_text = constant [58 x i8] c"this needs Rust's precompiled `core`, which is not linked\00", align 1
@__rvcc_atomic_lock = global i32 0, align 4
define float @__rvcc_half_to_float(i64 %0) #0 {
  %2 = trunc i64 %0 to i32
  %3 = shl i32 %2, 13
  %4 = and i32 %3, 268427264
  %5 = and i64 %0, 31744
  %6 = icmp eq i64 %5, 31744
  %7 = or i32 %4, 2139095040
  %8 = bitcast i32 %4 to float
  %9 = fmul float %8, 0x46F0000000000000
  %10 = bitcast float %9 to i32
  %11 = select i1 %6, i32 %7, i32 %10
  %12 = shl i32 %2, 16
  %13 = and i32 %12, -2147483648
  %14 = or disjoint i32 %11, %13
  %15 = bitcast i32 %14 to float
  ret float %15
}
define range(i64 0, 65536) i64 @__rvcc_double_to_half(i64 %0) #0 {
  %2 = lshr i64 %0, 48
  %3 = and i64 %2, 32768
  %4 = and i64 %0, 4503599627370495
  %5 = lshr i64 %0, 52
  %6 = and i64 %5, 2047
  %7 = icmp eq i64 %6, 2047
  %8 = icmp ne i64 %4, 0
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %14
10:
  %11 = lshr i64 %4, 42
  %12 = or disjoint i64 %11, %3
  %13 = or i64 %12, 32256
  br label %35
14:
  %15 = icmp samesign ult i64 %6, 1009
  %16 = sub nuw nsw i64 1051, %6
  %17 = select i1 %15, i64 %16, i64 42
  %18 = icmp samesign ugt i64 %17, 62
  br i1 %18, label %35, label %19
19:
  %20 = tail call i64 @llvm.umax.i64(i64 %6, i64 1009)
  %21 = or disjoint i64 %4, 4503599627370496
  %22 = add nsw i64 %17, -1
  %23 = shl nuw nsw i64 1, %22
  %24 = lshr i64 %21, %17
  %25 = and i64 %24, 1
  %26 = add nuw nsw i64 %4, 4503599627370495
  %27 = add nuw nsw i64 %26, %23
  %28 = add nuw nsw i64 %27, %25
  %29 = lshr i64 %28, %17
  %30 = shl nuw nsw i64 %20, 10
  %31 = add nsw i64 %30, -1033216
  %32 = add nuw nsw i64 %31, %29
  %33 = tail call i64 @llvm.umin.i64(i64 %32, i64 31744)
  %34 = or disjoint i64 %33, %3
  br label %35
35:
  %36 = phi i64 [ %13, %10 ], [ %34, %19 ], [ %3, %14 ]
  ret i64 %36
}
define void @__rvcc_plain_memmove(ptr writeonly captures(address) %0, ptr readonly captures(address) %1, i64 %2) #1 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %7, label %5
5:
  %6 = icmp ult ptr %0, %1
  br label %8
7:
  ret void
8:
  %9 = phi i64 [ 0, %5 ], [ %16, %8 ]
  %10 = xor i64 %9, -1
  %11 = add i64 %2, %10
  %12 = select i1 %6, i64 %9, i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 %12
  %14 = load i8, ptr %13, align 1
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 %12
  store i8 %14, ptr %15, align 1
  %16 = add nuw i64 %9, 1
  %17 = icmp eq i64 %16, %2
  br i1 %17, label %7, label %8
}
define void @__rvcc_plain_memset(ptr writeonly captures(none) %0, i64 %1, i64 %2) #2 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %7, label %5
5:
  %6 = trunc i64 %1 to i8
  br label %8
7:
  ret void
8:
  %9 = phi i64 [ 0, %5 ], [ %11, %8 ]
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 %9
  store i8 %6, ptr %10, align 1
  %11 = add nuw i64 %9, 1
  %12 = icmp eq i64 %11, %2
  br i1 %12, label %7, label %8
}
define void @__rvcc_copy_bits(ptr captures(none) %0, i64 %1, ptr readonly captures(none) %2, i64 %3, i64 %4) #1 {
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %32, label %7
7:
  %8 = phi i64 [ %29, %7 ], [ %1, %5 ]
  %9 = phi i64 [ %28, %7 ], [ %4, %5 ]
  %10 = phi i64 [ %30, %7 ], [ %3, %5 ]
  %11 = lshr i64 %10, 3
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 %11
  %13 = load i8, ptr %12, align 1
  %14 = trunc i64 %10 to i8
  %15 = and i8 %14, 7
  %16 = lshr i8 %13, %15
  %17 = and i8 %16, 1
  %18 = lshr i64 %8, 3
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 %18
  %20 = load i8, ptr %19, align 1
  %21 = trunc i64 %8 to i8
  %22 = and i8 %21, 7
  %23 = shl nuw i8 1, %22
  %24 = xor i8 %23, -1
  %25 = and i8 %20, %24
  %26 = shl nuw i8 %17, %22
  %27 = or i8 %26, %25
  store i8 %27, ptr %19, align 1
  %28 = add i64 %9, -1
  %29 = add i64 %8, 1
  %30 = add i64 %10, 1
  %31 = icmp eq i64 %28, 0
  br i1 %31, label %32, label %7
32:
  ret void
}
define void @__rvcc_wide_add(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i64 %3, i64 %4) #1 {
  %6 = icmp sgt i64 %3, 0
  br i1 %6, label %7, label %9
7:
  %8 = and i64 %4, 1
  br label %10
9:
  ret void
10:
  %11 = phi i64 [ %26, %10 ], [ %8, %7 ]
  %12 = phi i64 [ %27, %10 ], [ 0, %7 ]
  %13 = getelementptr inbounds nuw i64, ptr %1, i64 %12
  %14 = load i64, ptr %13, align 8
  %15 = zext i64 %14 to i128
  %16 = getelementptr inbounds nuw i64, ptr %2, i64 %12
  %17 = load i64, ptr %16, align 8
  %18 = xor i64 %17, %4
  %19 = zext i64 %18 to i128
  %20 = zext nneg i64 %11 to i128
  %21 = add nuw nsw i128 %15, %20
  %22 = add nuw nsw i128 %21, %19
  %23 = trunc i128 %22 to i64
  %24 = getelementptr inbounds nuw i64, ptr %0, i64 %12
  store i64 %23, ptr %24, align 8
  %25 = lshr i128 %22, 64
  %26 = trunc nuw nsw i128 %25 to i64
  %27 = add nuw nsw i64 %12, 1
  %28 = icmp eq i64 %27, %3
  br i1 %28, label %9, label %10
}
define void @__rvcc_wide_logic(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i64 %3, i64 %4, i64 %5) #1 {
  %7 = icmp sgt i64 %3, 0
  br i1 %7, label %9, label %8
8:
  ret void
9:
  %10 = phi i64 [ %21, %9 ], [ 0, %6 ]
  %11 = getelementptr inbounds nuw i64, ptr %1, i64 %10
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i64, ptr %2, i64 %10
  %14 = load i64, ptr %13, align 8
  %15 = and i64 %12, %4
  %16 = and i64 %15, %14
  %17 = xor i64 %14, %12
  %18 = and i64 %17, %5
  %19 = or i64 %16, %18
  %20 = getelementptr inbounds nuw i64, ptr %0, i64 %10
  store i64 %19, ptr %20, align 8
  %21 = add nuw nsw i64 %10, 1
  %22 = icmp eq i64 %21, %3
  br i1 %22, label %8, label %9
}
define range(i64 -1, 2) i64 @__rvcc_wide_compare(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i64 %2) #3 {
  br label %4
4:
  %5 = phi i64 [ %2, %3 ], [ %8, %7 ]
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %17
7:
  %8 = add nsw i64 %5, -1
  %9 = getelementptr inbounds nuw i64, ptr %0, i64 %8
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i64, ptr %1, i64 %8
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %10, %12
  br i1 %13, label %4, label %14
14:
  %15 = icmp ult i64 %10, %12
  %16 = select i1 %15, i64 -1, i64 1
  br label %17
17:
  %18 = phi i64 [ %16, %14 ], [ 0, %4 ]
  ret i64 %18
}
define void @__rvcc_wide_shift(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, i64 %2, i64 %3) #1 {
  %5 = ashr i64 %3, 6
  %6 = and i64 %3, 63
  %7 = icmp sgt i64 %2, 0
  br i1 %7, label %8, label %10
8:
  %9 = xor i64 %6, 63
  br label %11
10:
  ret void
11:
  %12 = phi i64 [ 0, %8 ], [ %34, %28 ]
  %13 = add nsw i64 %12, %5
  %14 = icmp ult i64 %13, %2
  br i1 %14, label %15, label %18
15:
  %16 = getelementptr inbounds nuw i64, ptr %1, i64 %13
  %17 = load i64, ptr %16, align 8
  br label %18
18:
  %19 = phi i64 [ %17, %15 ], [ 0, %11 ]
  %20 = add nsw i64 %13, 1
  %21 = icmp sgt i64 %13, -2
  %22 = icmp slt i64 %20, %2
  %23 = and i1 %21, %22
  br i1 %23, label %24, label %28
24:
  %25 = getelementptr inbounds nuw i64, ptr %1, i64 %20
  %26 = load i64, ptr %25, align 8
  %27 = shl i64 %26, 1
  br label %28
28:
  %29 = phi i64 [ %27, %24 ], [ 0, %18 ]
  %30 = lshr i64 %19, %6
  %31 = shl i64 %29, %9
  %32 = or i64 %31, %30
  %33 = getelementptr inbounds nuw i64, ptr %0, i64 %12
  store i64 %32, ptr %33, align 8
  %34 = add nuw nsw i64 %12, 1
  %35 = icmp eq i64 %34, %2
  br i1 %35, label %10, label %11
}
define void @__rvcc_wide_multiply(ptr captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i64 %3) #1 {
  %5 = icmp sgt i64 %3, 0
  br i1 %5, label %6, label %19
6:
  %7 = phi i64 [ %9, %6 ], [ 0, %4 ]
  %8 = getelementptr inbounds nuw i64, ptr %0, i64 %7
  store i64 0, ptr %8, align 8
  %9 = add nuw nsw i64 %7, 1
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %11, label %6
11:
  %12 = phi i64 [ %27, %25 ], [ %3, %6 ]
  %13 = phi i64 [ %26, %25 ], [ 0, %6 ]
  %14 = getelementptr inbounds nuw i64, ptr %1, i64 %13
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %25, label %17
17:
  %18 = getelementptr i64, ptr %0, i64 %13
  br label %20
19:
  ret void
20:
  %21 = phi i64 [ %45, %29 ], [ %15, %17 ]
  %22 = phi i64 [ %44, %29 ], [ 0, %17 ]
  %23 = phi i64 [ %43, %29 ], [ 0, %17 ]
  %24 = icmp eq i64 %22, %12
  br i1 %24, label %25, label %29
25:
  %26 = add nuw nsw i64 %13, 1
  %27 = add i64 %12, -1
  %28 = icmp eq i64 %26, %3
  br i1 %28, label %19, label %11
29:
  %30 = zext i64 %21 to i128
  %31 = getelementptr inbounds nuw i64, ptr %2, i64 %22
  %32 = load i64, ptr %31, align 8
  %33 = zext i64 %32 to i128
  %34 = mul nuw i128 %33, %30
  %35 = getelementptr i64, ptr %18, i64 %22
  %36 = load i64, ptr %35, align 8
  %37 = zext i64 %36 to i128
  %38 = zext i64 %23 to i128
  %39 = add nuw nsw i128 %37, %38
  %40 = add nuw i128 %39, %34
  %41 = trunc i128 %40 to i64
  store i64 %41, ptr %35, align 8
  %42 = lshr i128 %40, 64
  %43 = trunc nuw i128 %42 to i64
  %44 = add nuw i64 %22, 1
  %45 = load i64, ptr %14, align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %25, label %20
}
define range(i64 -9223372036854775808, 9223372036854775745) i64 @__rvcc_wide_length(ptr readonly captures(none) %0, i64 %1) #3 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %17, label %4
4:
  %5 = phi i64 [ %11, %10 ], [ %1, %2 ]
  %6 = getelementptr i64, ptr %0, i64 %5
  %7 = getelementptr i8, ptr %6, i64 -8
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %13
10:
  %11 = add nsw i64 %5, -1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %17, label %4
13:
  %14 = shl nsw i64 %5, 6
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = sub nsw i64 %14, %15
  br label %17
17:
  %18 = phi i64 [ %16, %13 ], [ 0, %2 ], [ 0, %10 ]
  ret i64 %18
}
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4
define i64 @__rvcc_wide_count_ones(ptr readonly captures(none) %0, i64 %1) #3 {
  %3 = icmp sgt i64 %1, 0
  br i1 %3, label %6, label %4
4:
  %5 = phi i64 [ 0, %2 ], [ %12, %6 ]
  ret i64 %5
6:
  %7 = phi i64 [ %13, %6 ], [ 0, %2 ]
  %8 = phi i64 [ %12, %6 ], [ 0, %2 ]
  %9 = getelementptr inbounds nuw i64, ptr %0, i64 %7
  %10 = load i64, ptr %9, align 8
  %11 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %10)
  %12 = add nuw nsw i64 %11, %8
  %13 = add nuw nsw i64 %7, 1
  %14 = icmp eq i64 %13, %1
  br i1 %14, label %4, label %6
}
declare i64 @llvm.ctpop.i64(i64) #5
define void @__rvcc_wide_reverse(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, i64 %2, i64 %3) #1 {
  %5 = icmp sgt i64 %2, 0
  br i1 %5, label %6, label %9
6:
  %7 = icmp eq i64 %3, 0
  %8 = getelementptr i64, ptr %0, i64 %2
  br label %10
9:
  ret void
10:
  %11 = phi i64 [ 0, %6 ], [ %22, %18 ]
  %12 = getelementptr inbounds nuw i64, ptr %1, i64 %11
  %13 = load i64, ptr %12, align 8
  br i1 %7, label %16, label %14
14:
  %15 = tail call i64 @llvm.bitreverse.i64(i64 %13)
  br label %18
16:
  %17 = tail call i64 @llvm.bswap.i64(i64 %13)
  br label %18
18:
  %19 = phi i64 [ %15, %14 ], [ %17, %16 ]
  %20 = xor i64 %11, -1
  %21 = getelementptr i64, ptr %8, i64 %20
  store i64 %19, ptr %21, align 8
  %22 = add nuw nsw i64 %11, 1
  %23 = icmp eq i64 %22, %2
  br i1 %23, label %9, label %10
}
declare i64 @llvm.bitreverse.i64(i64) #5
declare i64 @llvm.bswap.i64(i64) #5
define void @__rvcc_wide_divide(ptr captures(none) %0, ptr captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, i64 %4) #1 {
  %6 = icmp eq i64 %4, 0
  br i1 %6, label %28, label %7
7:
  %8 = phi i64 [ %14, %13 ], [ %4, %5 ]
  %9 = getelementptr i64, ptr %3, i64 %8
  %10 = getelementptr i8, ptr %9, i64 -8
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %16
13:
  %14 = add nsw i64 %8, -1
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %28, label %7
16:
  %17 = shl nsw i64 %8, 6
  %18 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %11, i1 true)
  %19 = sub nsw i64 %17, %18
  %20 = add nsw i64 %19, -32
  %21 = ashr i64 %20, 6
  %22 = icmp sgt i64 %21, -1
  %23 = icmp slt i64 %21, %4
  %24 = and i1 %22, %23
  br i1 %24, label %25, label %28
25:
  %26 = getelementptr inbounds nuw i64, ptr %3, i64 %21
  %27 = load i64, ptr %26, align 8
  br label %28
28:
  %29 = phi i64 [ %21, %25 ], [ %21, %16 ], [ -1, %5 ], [ -1, %13 ]
  %30 = phi i64 [ %20, %25 ], [ %20, %16 ], [ -32, %5 ], [ -32, %13 ]
  %31 = phi i64 [ %19, %25 ], [ %19, %16 ], [ 0, %5 ], [ 0, %13 ]
  %32 = phi i64 [ %27, %25 ], [ 0, %16 ], [ 0, %5 ], [ 0, %13 ]
  %33 = add nsw i64 %29, 1
  %34 = icmp sgt i64 %29, -2
  %35 = icmp slt i64 %33, %4
  %36 = and i1 %34, %35
  br i1 %36, label %37, label %41
37:
  %38 = getelementptr inbounds nuw i64, ptr %3, i64 %33
  %39 = load i64, ptr %38, align 8
  %40 = shl i64 %39, 1
  br label %41
41:
  %42 = phi i64 [ %40, %37 ], [ 0, %28 ]
  %43 = and i64 %30, 63
  %44 = lshr i64 %32, %43
  %45 = xor i64 %43, 63
  %46 = shl i64 %42, %45
  %47 = or i64 %46, %44
  %48 = add i64 %47, 1
  %49 = icmp sgt i64 %4, 0
  br i1 %49, label %50, label %55
50:
  %51 = phi i64 [ %53, %50 ], [ 0, %41 ]
  %52 = getelementptr inbounds nuw i64, ptr %0, i64 %51
  store i64 0, ptr %52, align 8
  %53 = add nuw nsw i64 %51, 1
  %54 = icmp eq i64 %53, %4
  br i1 %54, label %55, label %50
55:
  tail call void @__rvcc_wide_shift(ptr %1, ptr %2, i64 %4, i64 0) #9
  %56 = icmp eq i64 %31, 0
  br i1 %56, label %218, label %57
57:
  %58 = add nsw i64 %31, 32
  %59 = add nsw i64 %31, 63
  %60 = ashr i64 %59, 6
  br label %61
61:
  %62 = phi i64 [ %4, %57 ], [ %127, %182 ]
  br label %63
63:
  %64 = phi i64 [ %67, %66 ], [ %62, %61 ]
  %65 = icmp sgt i64 %64, 0
  br i1 %65, label %66, label %75
66:
  %67 = add nsw i64 %64, -1
  %68 = getelementptr inbounds nuw i64, ptr %1, i64 %67
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i64, ptr %3, i64 %67
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq i64 %69, %71
  br i1 %72, label %63, label %73
73:
  %74 = icmp ult i64 %69, %71
  br i1 %74, label %218, label %75
75:
  %76 = icmp eq i64 %62, 0
  br i1 %76, label %90, label %77
77:
  %78 = phi i64 [ %84, %83 ], [ %62, %75 ]
  %79 = getelementptr i64, ptr %1, i64 %78
  %80 = getelementptr i8, ptr %79, i64 -8
  %81 = load i64, ptr %80, align 8
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %86
83:
  %84 = add nsw i64 %78, -1
  %85 = icmp eq i64 %84, 0
  br i1 %85, label %90, label %77
86:
  %87 = shl nsw i64 %78, 6
  %88 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %81, i1 true)
  %89 = sub nsw i64 %87, %88
  br label %90
90:
  %91 = phi i64 [ %89, %86 ], [ 0, %75 ], [ 0, %83 ]
  %92 = icmp sgt i64 %91, %58
  %93 = sub i64 %91, %31
  %94 = add i64 %93, -32
  %95 = select i1 %92, i64 %94, i64 0
  %96 = add nsw i64 %95, %31
  %97 = add nsw i64 %96, -32
  %98 = ashr i64 %97, 6
  %99 = icmp sgt i64 %98, -1
  %100 = icmp slt i64 %98, %4
  %101 = and i1 %99, %100
  br i1 %101, label %102, label %105
102:
  %103 = getelementptr inbounds nuw i64, ptr %1, i64 %98
  %104 = load i64, ptr %103, align 8
  br label %105
105:
  %106 = phi i64 [ %104, %102 ], [ 0, %90 ]
  %107 = add nsw i64 %98, 1
  %108 = icmp sgt i64 %98, -2
  %109 = icmp slt i64 %107, %4
  %110 = and i1 %108, %109
  br i1 %110, label %111, label %115
111:
  %112 = getelementptr inbounds nuw i64, ptr %1, i64 %107
  %113 = load i64, ptr %112, align 8
  %114 = shl i64 %113, 1
  br label %115
115:
  %116 = phi i64 [ %114, %111 ], [ 0, %105 ]
  %117 = and i64 %97, 63
  %118 = lshr i64 %106, %117
  %119 = xor i64 %117, 63
  %120 = shl i64 %116, %119
  %121 = or i64 %120, %118
  %122 = udiv i64 %121, %48
  %123 = icmp ugt i64 %48, %121
  %124 = zext i1 %123 to i64
  %125 = add i64 %122, %124
  %126 = add nsw i64 %91, 63
  %127 = ashr i64 %126, 6
  %128 = ashr i64 %95, 6
  %129 = icmp slt i64 %128, %127
  br i1 %129, label %130, label %180
130:
  %131 = zext i64 %125 to i128
  br label %132
132:
  %133 = phi i64 [ 0, %130 ], [ %177, %158 ]
  %134 = phi i64 [ %128, %130 ], [ %178, %158 ]
  %135 = shl nsw i64 %134, 6
  %136 = icmp slt i64 %135, %96
  %137 = icmp ne i64 %133, 0
  %138 = select i1 %136, i1 true, i1 %137
  br i1 %138, label %139, label %180
139:
  %140 = sub nsw i64 %135, %95
  %141 = ashr i64 %140, 6
  %142 = icmp sgt i64 %141, -1
  %143 = icmp slt i64 %141, %60
  %144 = and i1 %142, %143
  br i1 %144, label %145, label %148
145:
  %146 = getelementptr inbounds nuw i64, ptr %3, i64 %141
  %147 = load i64, ptr %146, align 8
  br label %148
148:
  %149 = phi i64 [ %147, %145 ], [ 0, %139 ]
  %150 = add nsw i64 %141, 1
  %151 = icmp sgt i64 %141, -2
  %152 = icmp slt i64 %150, %60
  %153 = and i1 %151, %152
  br i1 %153, label %154, label %158
154:
  %155 = getelementptr inbounds nuw i64, ptr %3, i64 %150
  %156 = load i64, ptr %155, align 8
  %157 = shl i64 %156, 1
  br label %158
158:
  %159 = phi i64 [ %157, %154 ], [ 0, %148 ]
  %160 = and i64 %140, 63
  %161 = lshr i64 %149, %160
  %162 = xor i64 %160, 63
  %163 = shl i64 %159, %162
  %164 = or i64 %163, %161
  %165 = zext i64 %164 to i128
  %166 = mul nuw i128 %165, %131
  %167 = getelementptr inbounds i64, ptr %1, i64 %134
  %168 = load i64, ptr %167, align 8
  %169 = xor i64 %168, -1
  %170 = zext i64 %169 to i128
  %171 = zext i64 %133 to i128
  %172 = add nuw nsw i128 %170, %171
  %173 = add nuw i128 %172, %166
  %174 = trunc i128 %173 to i64
  %175 = xor i64 %174, -1
  store i64 %175, ptr %167, align 8
  %176 = lshr i128 %173, 64
  %177 = trunc nuw i128 %176 to i64
  %178 = add nsw i64 %134, 1
  %179 = icmp eq i64 %178, %127
  br i1 %179, label %180, label %132
180:
  %181 = icmp slt i64 %128, %4
  br i1 %181, label %183, label %182
182:
  br label %61
183:
  %184 = zext i64 %125 to i128
  br label %185
185:
  %186 = phi i64 [ 0, %183 ], [ %215, %197 ]
  %187 = phi i64 [ %128, %183 ], [ %216, %197 ]
  %188 = shl nsw i64 %187, 6
  %189 = icmp sle i64 %188, %95
  %190 = icmp ne i64 %186, 0
  %191 = select i1 %189, i1 true, i1 %190
  br i1 %191, label %192, label %182
192:
  %193 = sub nsw i64 %188, %95
  %194 = ashr i64 %193, 6
  switch i64 %194, label %197 [
    i64 0, label %195
    i64 -1, label %196
  ]
195:
  br label %197
196:
  br label %197
197:
  %198 = phi i64 [ 0, %196 ], [ 0, %192 ], [ 1, %195 ]
  %199 = phi i64 [ 2, %196 ], [ 0, %192 ], [ 0, %195 ]
  %200 = and i64 %193, 63
  %201 = lshr i64 %198, %200
  %202 = xor i64 %200, 63
  %203 = shl i64 %199, %202
  %204 = or disjoint i64 %203, %201
  %205 = zext i64 %204 to i128
  %206 = mul nuw i128 %205, %184
  %207 = getelementptr inbounds i64, ptr %0, i64 %187
  %208 = load i64, ptr %207, align 8
  %209 = zext i64 %208 to i128
  %210 = zext i64 %186 to i128
  %211 = add nuw nsw i128 %209, %210
  %212 = add nuw i128 %211, %206
  %213 = trunc i128 %212 to i64
  store i64 %213, ptr %207, align 8
  %214 = lshr i128 %212, 64
  %215 = trunc nuw i128 %214 to i64
  %216 = add i64 %187, 1
  %217 = icmp eq i64 %216, %4
  br i1 %217, label %182, label %185
218:
  ret void
}
define void @__rvcc_rust_panic() #6 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @__rvcc_rust_panic_text, i32 signext 6) #10
  unreachable
}
declare void @__rvcc_report(ptr, ptr, i32 signext) #7
define void @__rvcc_rust_missing() #6 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @__rvcc_rust_missing_text, i32 signext 6) #10
  unreachable
}
declare i64 @llvm.umin.i64(i64, i64) #8
declare i64 @llvm.umax.i64(i64, i64) #8
attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: write) "no-builtins" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline noreturn nounwind "no-builtins" }
attributes #7 = { noreturn "no-builtins" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nobuiltin "no-builtins" }
attributes #10 = { nobuiltin noreturn nounwind "no-builtins" }
