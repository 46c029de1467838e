; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
@__rvcc_rust_panic_text = constant [26 x i8] c"the Rust program panicked\00", align 1
@__rvcc_rust_missing_text = constant [58 x i8] c"this needs Rust's precompiled `core`, which is not linked\00", align 1
@__rvcc_atomic_lock = global i32 0, align 4
define float @__rvcc_half_to_float(i32 %0) #0 {
  %2 = shl i32 %0, 13
  %3 = and i32 %2, 268427264
  %4 = and i32 %0, 31744
  %5 = icmp eq i32 %4, 31744
  %6 = or i32 %3, 2139095040
  %7 = bitcast i32 %3 to float
  %8 = fmul float %7, 0x46F0000000000000
  %9 = bitcast float %8 to i32
  %10 = select i1 %5, i32 %6, i32 %9
  %11 = shl i32 %0, 16
  %12 = and i32 %11, -2147483648
  %13 = or disjoint i32 %10, %12
  %14 = bitcast i32 %13 to float
  ret float %14
}
define range(i32 0, 65536) i32 @__rvcc_double_to_half(i64 %0) #0 {
  %2 = lshr i64 %0, 48
  %3 = and i64 %2, 32768
  %4 = and i64 %0, 4503599627370495
  %5 = lshr i64 %0, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = icmp eq i32 %7, 2047
  %9 = icmp ne i64 %4, 0
  %10 = and i1 %9, %8
  br i1 %10, label %11, label %16
11:
  %12 = lshr i64 %4, 42
  %13 = or disjoint i64 %3, %12
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = or i32 %14, 32256
  br label %43
16:
  %17 = icmp samesign ult i32 %7, 1009
  %18 = sub nuw nsw i32 1051, %7
  %19 = select i1 %17, i32 %18, i32 42
  %20 = icmp samesign ugt i32 %19, 62
  br i1 %20, label %21, label %23
21:
  %22 = trunc nuw nsw i64 %3 to i32
  br label %43
23:
  %24 = tail call i32 @llvm.umax.i32(i32 %7, i32 1009)
  %25 = or disjoint i64 %4, 4503599627370496
  %26 = add nsw i32 %19, -1
  %27 = zext nneg i32 %26 to i64
  %28 = shl nuw nsw i64 1, %27
  %29 = zext nneg i32 %19 to i64
  %30 = lshr i64 %25, %29
  %31 = and i64 %30, 1
  %32 = add nuw nsw i64 %4, 4503599627370495
  %33 = add nuw nsw i64 %32, %28
  %34 = add nuw nsw i64 %33, %31
  %35 = lshr i64 %34, %29
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = shl nuw nsw i32 %24, 10
  %38 = add nsw i32 %37, -1033216
  %39 = add nuw nsw i32 %38, %36
  %40 = tail call i32 @llvm.umin.i32(i32 %39, i32 31744)
  %41 = trunc nuw nsw i64 %3 to i32
  %42 = or disjoint i32 %40, %41
  br label %43
43:
  %44 = phi i32 [ %15, %11 ], [ %22, %21 ], [ %42, %23 ]
  ret i32 %44
}
define void @__rvcc_plain_memmove(ptr writeonly captures(address) %0, ptr readonly captures(address) %1, i32 %2) #1 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %7, label %5
5:
  %6 = icmp ult ptr %0, %1
  br label %8
7:
  ret void
8:
  %9 = phi i32 [ 0, %5 ], [ %16, %8 ]
  %10 = xor i32 %9, -1
  %11 = add i32 %2, %10
  %12 = select i1 %6, i32 %9, i32 %11
  %13 = getelementptr inbounds nuw i8, ptr %1, i32 %12
  %14 = load i8, ptr %13, align 1
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 %12
  store i8 %14, ptr %15, align 1
  %16 = add nuw i32 %9, 1
  %17 = icmp eq i32 %16, %2
  br i1 %17, label %7, label %8
}
define void @__rvcc_plain_memset(ptr writeonly captures(none) %0, i32 %1, i32 %2) #2 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %7, label %5
5:
  %6 = trunc i32 %1 to i8
  br label %8
7:
  ret void
8:
  %9 = phi i32 [ 0, %5 ], [ %11, %8 ]
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 %9
  store i8 %6, ptr %10, align 1
  %11 = add nuw i32 %9, 1
  %12 = icmp eq i32 %11, %2
  br i1 %12, label %7, label %8
}
define void @__rvcc_copy_bits(ptr captures(none) %0, i32 %1, ptr readonly captures(none) %2, i32 %3, i32 %4) #1 {
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %33, label %7
7:
  %8 = phi i32 [ %30, %7 ], [ %1, %5 ]
  %9 = phi i32 [ %29, %7 ], [ %4, %5 ]
  %10 = phi i32 [ %31, %7 ], [ %3, %5 ]
  %11 = lshr i32 %10, 3
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 %11
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i32
  %15 = and i32 %10, 7
  %16 = lshr i32 %14, %15
  %17 = and i32 %16, 1
  %18 = lshr i32 %8, 3
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 %18
  %20 = load i8, ptr %19, align 1
  %21 = zext i8 %20 to i32
  %22 = and i32 %8, 7
  %23 = shl nuw nsw i32 1, %22
  %24 = xor i32 %23, -1
  %25 = and i32 %21, %24
  %26 = shl nuw nsw i32 %17, %22
  %27 = or i32 %26, %25
  %28 = trunc nuw i32 %27 to i8
  store i8 %28, ptr %19, align 1
  %29 = add i32 %9, -1
  %30 = add i32 %8, 1
  %31 = add i32 %10, 1
  %32 = icmp eq i32 %29, 0
  br i1 %32, label %33, label %7
33:
  ret void
}
define void @__rvcc_wide_add(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i32 %3, i32 %4) #1 {
  %6 = icmp sgt i32 %3, 0
  br i1 %6, label %7, label %9
7:
  %8 = and i32 %4, 1
  br label %10
9:
  ret void
10:
  %11 = phi i32 [ %26, %10 ], [ %8, %7 ]
  %12 = phi i32 [ %27, %10 ], [ 0, %7 ]
  %13 = getelementptr inbounds nuw i32, ptr %1, i32 %12
  %14 = load i32, ptr %13, align 4
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw i32, ptr %2, i32 %12
  %17 = load i32, ptr %16, align 4
  %18 = xor i32 %17, %4
  %19 = zext i32 %18 to i64
  %20 = zext nneg i32 %11 to i64
  %21 = add nuw nsw i64 %15, %20
  %22 = add nuw nsw i64 %21, %19
  %23 = trunc i64 %22 to i32
  %24 = getelementptr inbounds nuw i32, ptr %0, i32 %12
  store i32 %23, ptr %24, align 4
  %25 = lshr i64 %22, 32
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = add nuw nsw i32 %12, 1
  %28 = icmp eq i32 %27, %3
  br i1 %28, label %9, label %10
}
define void @__rvcc_wide_logic(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i32 %3, i32 %4, i32 %5) #1 {
  %7 = icmp sgt i32 %3, 0
  br i1 %7, label %9, label %8
8:
  ret void
9:
  %10 = phi i32 [ %21, %9 ], [ 0, %6 ]
  %11 = getelementptr inbounds nuw i32, ptr %1, i32 %10
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds nuw i32, ptr %2, i32 %10
  %14 = load i32, ptr %13, align 4
  %15 = and i32 %12, %4
  %16 = and i32 %15, %14
  %17 = xor i32 %14, %12
  %18 = and i32 %17, %5
  %19 = or i32 %16, %18
  %20 = getelementptr inbounds nuw i32, ptr %0, i32 %10
  store i32 %19, ptr %20, align 4
  %21 = add nuw nsw i32 %10, 1
  %22 = icmp eq i32 %21, %3
  br i1 %22, label %8, label %9
}
define range(i32 -1, 2) i32 @__rvcc_wide_compare(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i32 %2) #3 {
  br label %4
4:
  %5 = phi i32 [ %2, %3 ], [ %8, %7 ]
  %6 = icmp sgt i32 %5, 0
  br i1 %6, label %7, label %17
7:
  %8 = add nsw i32 %5, -1
  %9 = getelementptr inbounds nuw i32, ptr %0, i32 %8
  %10 = load i32, ptr %9, align 4
  %11 = getelementptr inbounds nuw i32, ptr %1, i32 %8
  %12 = load i32, ptr %11, align 4
  %13 = icmp eq i32 %10, %12
  br i1 %13, label %4, label %14
14:
  %15 = icmp ult i32 %10, %12
  %16 = select i1 %15, i32 -1, i32 1
  br label %17
17:
  %18 = phi i32 [ %16, %14 ], [ 0, %4 ]
  ret i32 %18
}
define void @__rvcc_wide_shift(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, i32 %2, i32 %3) #1 {
  %5 = ashr i32 %3, 5
  %6 = and i32 %3, 31
  %7 = icmp sgt i32 %2, 0
  br i1 %7, label %8, label %10
8:
  %9 = xor i32 %6, 31
  br label %11
10:
  ret void
11:
  %12 = phi i32 [ 0, %8 ], [ %34, %28 ]
  %13 = add nsw i32 %12, %5
  %14 = icmp ult i32 %13, %2
  br i1 %14, label %15, label %18
15:
  %16 = getelementptr inbounds nuw i32, ptr %1, i32 %13
  %17 = load i32, ptr %16, align 4
  br label %18
18:
  %19 = phi i32 [ %17, %15 ], [ 0, %11 ]
  %20 = add nsw i32 %13, 1
  %21 = icmp sgt i32 %13, -2
  %22 = icmp slt i32 %20, %2
  %23 = and i1 %21, %22
  br i1 %23, label %24, label %28
24:
  %25 = getelementptr inbounds nuw i32, ptr %1, i32 %20
  %26 = load i32, ptr %25, align 4
  %27 = shl i32 %26, 1
  br label %28
28:
  %29 = phi i32 [ %27, %24 ], [ 0, %18 ]
  %30 = lshr i32 %19, %6
  %31 = shl i32 %29, %9
  %32 = or i32 %31, %30
  %33 = getelementptr inbounds nuw i32, ptr %0, i32 %12
  store i32 %32, ptr %33, align 4
  %34 = add nuw nsw i32 %12, 1
  %35 = icmp eq i32 %34, %2
  br i1 %35, label %10, label %11
}
define void @__rvcc_wide_multiply(ptr captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, i32 %3) #1 {
  %5 = icmp sgt i32 %3, 0
  br i1 %5, label %6, label %19
6:
  %7 = phi i32 [ %9, %6 ], [ 0, %4 ]
  %8 = getelementptr inbounds nuw i32, ptr %0, i32 %7
  store i32 0, ptr %8, align 4
  %9 = add nuw nsw i32 %7, 1
  %10 = icmp eq i32 %9, %3
  br i1 %10, label %11, label %6
11:
  %12 = phi i32 [ %27, %25 ], [ %3, %6 ]
  %13 = phi i32 [ %26, %25 ], [ 0, %6 ]
  %14 = getelementptr inbounds nuw i32, ptr %1, i32 %13
  %15 = load i32, ptr %14, align 4
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %25, label %17
17:
  %18 = getelementptr i32, ptr %0, i32 %13
  br label %20
19:
  ret void
20:
  %21 = phi i32 [ %45, %29 ], [ %15, %17 ]
  %22 = phi i32 [ %44, %29 ], [ 0, %17 ]
  %23 = phi i32 [ %43, %29 ], [ 0, %17 ]
  %24 = icmp eq i32 %22, %12
  br i1 %24, label %25, label %29
25:
  %26 = add nuw nsw i32 %13, 1
  %27 = add i32 %12, -1
  %28 = icmp eq i32 %26, %3
  br i1 %28, label %19, label %11
29:
  %30 = zext i32 %21 to i64
  %31 = getelementptr inbounds nuw i32, ptr %2, i32 %22
  %32 = load i32, ptr %31, align 4
  %33 = zext i32 %32 to i64
  %34 = mul nuw i64 %33, %30
  %35 = getelementptr i32, ptr %18, i32 %22
  %36 = load i32, ptr %35, align 4
  %37 = zext i32 %36 to i64
  %38 = zext i32 %23 to i64
  %39 = add nuw nsw i64 %37, %38
  %40 = add nuw i64 %39, %34
  %41 = trunc i64 %40 to i32
  store i32 %41, ptr %35, align 4
  %42 = lshr i64 %40, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = add nuw i32 %22, 1
  %45 = load i32, ptr %14, align 4
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %25, label %20
}
define range(i32 -2147483648, 2147483617) i32 @__rvcc_wide_length(ptr readonly captures(none) %0, i32 %1) #3 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %17, label %4
4:
  %5 = phi i32 [ %11, %10 ], [ %1, %2 ]
  %6 = getelementptr i32, ptr %0, i32 %5
  %7 = getelementptr i8, ptr %6, i32 -4
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13
10:
  %11 = add nsw i32 %5, -1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %17, label %4
13:
  %14 = shl nsw i32 %5, 5
  %15 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %8, i1 true)
  %16 = sub nsw i32 %14, %15
  br label %17
17:
  %18 = phi i32 [ %16, %13 ], [ 0, %2 ], [ 0, %10 ]
  ret i32 %18
}
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #4
define i32 @__rvcc_wide_count_ones(ptr readonly captures(none) %0, i32 %1) #3 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %6, label %4
4:
  %5 = phi i32 [ 0, %2 ], [ %12, %6 ]
  ret i32 %5
6:
  %7 = phi i32 [ %13, %6 ], [ 0, %2 ]
  %8 = phi i32 [ %12, %6 ], [ 0, %2 ]
  %9 = getelementptr inbounds nuw i32, ptr %0, i32 %7
  %10 = load i32, ptr %9, align 4
  %11 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %10)
  %12 = add nuw nsw i32 %11, %8
  %13 = add nuw nsw i32 %7, 1
  %14 = icmp eq i32 %13, %1
  br i1 %14, label %4, label %6
}
declare i32 @llvm.ctpop.i32(i32) #5
define void @__rvcc_wide_reverse(ptr writeonly captures(none) %0, ptr readonly captures(none) %1, i32 %2, i32 %3) #1 {
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %9
6:
  %7 = icmp eq i32 %3, 0
  %8 = getelementptr i32, ptr %0, i32 %2
  br label %10
9:
  ret void
10:
  %11 = phi i32 [ 0, %6 ], [ %22, %18 ]
  %12 = getelementptr inbounds nuw i32, ptr %1, i32 %11
  %13 = load i32, ptr %12, align 4
  br i1 %7, label %16, label %14
14:
  %15 = tail call i32 @llvm.bitreverse.i32(i32 %13)
  br label %18
16:
  %17 = tail call i32 @llvm.bswap.i32(i32 %13)
  br label %18
18:
  %19 = phi i32 [ %15, %14 ], [ %17, %16 ]
  %20 = xor i32 %11, -1
  %21 = getelementptr i32, ptr %8, i32 %20
  store i32 %19, ptr %21, align 4
  %22 = add nuw nsw i32 %11, 1
  %23 = icmp eq i32 %22, %2
  br i1 %23, label %9, label %10
}
declare i32 @llvm.bitreverse.i32(i32) #5
declare i32 @llvm.bswap.i32(i32) #5
define void @__rvcc_wide_divide(ptr captures(none) %0, ptr captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, i32 %4) #1 {
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %28, label %7
7:
  %8 = phi i32 [ %14, %13 ], [ %4, %5 ]
  %9 = getelementptr i32, ptr %3, i32 %8
  %10 = getelementptr i8, ptr %9, i32 -4
  %11 = load i32, ptr %10, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %16
13:
  %14 = add nsw i32 %8, -1
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %28, label %7
16:
  %17 = shl nsw i32 %8, 5
  %18 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %11, i1 true)
  %19 = sub nsw i32 %17, %18
  %20 = add nsw i32 %19, -16
  %21 = ashr i32 %20, 5
  %22 = icmp sgt i32 %21, -1
  %23 = icmp slt i32 %21, %4
  %24 = and i1 %22, %23
  br i1 %24, label %25, label %28
25:
  %26 = getelementptr inbounds nuw i32, ptr %3, i32 %21
  %27 = load i32, ptr %26, align 4
  br label %28
28:
  %29 = phi i32 [ %21, %25 ], [ %21, %16 ], [ -1, %5 ], [ -1, %13 ]
  %30 = phi i32 [ %20, %25 ], [ %20, %16 ], [ -16, %5 ], [ -16, %13 ]
  %31 = phi i32 [ %19, %25 ], [ %19, %16 ], [ 0, %5 ], [ 0, %13 ]
  %32 = phi i32 [ %27, %25 ], [ 0, %16 ], [ 0, %5 ], [ 0, %13 ]
  %33 = add nsw i32 %29, 1
  %34 = icmp sgt i32 %29, -2
  %35 = icmp slt i32 %33, %4
  %36 = and i1 %34, %35
  br i1 %36, label %37, label %41
37:
  %38 = getelementptr inbounds nuw i32, ptr %3, i32 %33
  %39 = load i32, ptr %38, align 4
  %40 = shl i32 %39, 1
  br label %41
41:
  %42 = phi i32 [ %40, %37 ], [ 0, %28 ]
  %43 = and i32 %30, 31
  %44 = lshr i32 %32, %43
  %45 = xor i32 %43, 31
  %46 = shl i32 %42, %45
  %47 = or i32 %46, %44
  %48 = add i32 %47, 1
  %49 = icmp sgt i32 %4, 0
  br i1 %49, label %50, label %55
50:
  %51 = phi i32 [ %53, %50 ], [ 0, %41 ]
  %52 = getelementptr inbounds nuw i32, ptr %0, i32 %51
  store i32 0, ptr %52, align 4
  %53 = add nuw nsw i32 %51, 1
  %54 = icmp eq i32 %53, %4
  br i1 %54, label %55, label %50
55:
  tail call void @__rvcc_wide_shift(ptr %1, ptr %2, i32 %4, i32 0) #9
  %56 = icmp eq i32 %31, 0
  br i1 %56, label %218, label %57
57:
  %58 = add nsw i32 %31, 16
  %59 = add nsw i32 %31, 31
  %60 = ashr i32 %59, 5
  br label %61
61:
  %62 = phi i32 [ %4, %57 ], [ %127, %182 ]
  br label %63
63:
  %64 = phi i32 [ %67, %66 ], [ %62, %61 ]
  %65 = icmp sgt i32 %64, 0
  br i1 %65, label %66, label %75
66:
  %67 = add nsw i32 %64, -1
  %68 = getelementptr inbounds nuw i32, ptr %1, i32 %67
  %69 = load i32, ptr %68, align 4
  %70 = getelementptr inbounds nuw i32, ptr %3, i32 %67
  %71 = load i32, ptr %70, align 4
  %72 = icmp eq i32 %69, %71
  br i1 %72, label %63, label %73
73:
  %74 = icmp ult i32 %69, %71
  br i1 %74, label %218, label %75
75:
  %76 = icmp eq i32 %62, 0
  br i1 %76, label %90, label %77
77:
  %78 = phi i32 [ %84, %83 ], [ %62, %75 ]
  %79 = getelementptr i32, ptr %1, i32 %78
  %80 = getelementptr i8, ptr %79, i32 -4
  %81 = load i32, ptr %80, align 4
  %82 = icmp eq i32 %81, 0
  br i1 %82, label %83, label %86
83:
  %84 = add nsw i32 %78, -1
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %90, label %77
86:
  %87 = shl nsw i32 %78, 5
  %88 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %81, i1 true)
  %89 = sub nsw i32 %87, %88
  br label %90
90:
  %91 = phi i32 [ %89, %86 ], [ 0, %75 ], [ 0, %83 ]
  %92 = icmp sgt i32 %91, %58
  %93 = sub i32 %91, %31
  %94 = add i32 %93, -16
  %95 = select i1 %92, i32 %94, i32 0
  %96 = add nsw i32 %95, %31
  %97 = add nsw i32 %96, -16
  %98 = ashr i32 %97, 5
  %99 = icmp sgt i32 %98, -1
  %100 = icmp slt i32 %98, %4
  %101 = and i1 %99, %100
  br i1 %101, label %102, label %105
102:
  %103 = getelementptr inbounds nuw i32, ptr %1, i32 %98
  %104 = load i32, ptr %103, align 4
  br label %105
105:
  %106 = phi i32 [ %104, %102 ], [ 0, %90 ]
  %107 = add nsw i32 %98, 1
  %108 = icmp sgt i32 %98, -2
  %109 = icmp slt i32 %107, %4
  %110 = and i1 %108, %109
  br i1 %110, label %111, label %115
111:
  %112 = getelementptr inbounds nuw i32, ptr %1, i32 %107
  %113 = load i32, ptr %112, align 4
  %114 = shl i32 %113, 1
  br label %115
115:
  %116 = phi i32 [ %114, %111 ], [ 0, %105 ]
  %117 = and i32 %97, 31
  %118 = lshr i32 %106, %117
  %119 = xor i32 %117, 31
  %120 = shl i32 %116, %119
  %121 = or i32 %120, %118
  %122 = udiv i32 %121, %48
  %123 = icmp ugt i32 %48, %121
  %124 = zext i1 %123 to i32
  %125 = add i32 %122, %124
  %126 = add nsw i32 %91, 31
  %127 = ashr i32 %126, 5
  %128 = ashr i32 %95, 5
  %129 = icmp slt i32 %128, %127
  br i1 %129, label %130, label %180
130:
  %131 = zext i32 %125 to i64
  br label %132
132:
  %133 = phi i32 [ 0, %130 ], [ %177, %158 ]
  %134 = phi i32 [ %128, %130 ], [ %178, %158 ]
  %135 = shl nsw i32 %134, 5
  %136 = icmp slt i32 %135, %96
  %137 = icmp ne i32 %133, 0
  %138 = select i1 %136, i1 true, i1 %137
  br i1 %138, label %139, label %180
139:
  %140 = sub nsw i32 %135, %95
  %141 = ashr i32 %140, 5
  %142 = icmp sgt i32 %141, -1
  %143 = icmp slt i32 %141, %60
  %144 = and i1 %142, %143
  br i1 %144, label %145, label %148
145:
  %146 = getelementptr inbounds nuw i32, ptr %3, i32 %141
  %147 = load i32, ptr %146, align 4
  br label %148
148:
  %149 = phi i32 [ %147, %145 ], [ 0, %139 ]
  %150 = add nsw i32 %141, 1
  %151 = icmp sgt i32 %141, -2
  %152 = icmp slt i32 %150, %60
  %153 = and i1 %151, %152
  br i1 %153, label %154, label %158
154:
  %155 = getelementptr inbounds nuw i32, ptr %3, i32 %150
  %156 = load i32, ptr %155, align 4
  %157 = shl i32 %156, 1
  br label %158
158:
  %159 = phi i32 [ %157, %154 ], [ 0, %148 ]
  %160 = and i32 %140, 31
  %161 = lshr i32 %149, %160
  %162 = xor i32 %160, 31
  %163 = shl i32 %159, %162
  %164 = or i32 %163, %161
  %165 = zext i32 %164 to i64
  %166 = mul nuw i64 %165, %131
  %167 = getelementptr inbounds i32, ptr %1, i32 %134
  %168 = load i32, ptr %167, align 4
  %169 = xor i32 %168, -1
  %170 = zext i32 %169 to i64
  %171 = zext i32 %133 to i64
  %172 = add nuw nsw i64 %170, %171
  %173 = add nuw i64 %172, %166
  %174 = trunc i64 %173 to i32
  %175 = xor i32 %174, -1
  store i32 %175, ptr %167, align 4
  %176 = lshr i64 %173, 32
  %177 = trunc nuw i64 %176 to i32
  %178 = add nsw i32 %134, 1
  %179 = icmp eq i32 %178, %127
  br i1 %179, label %180, label %132
180:
  %181 = icmp slt i32 %128, %4
  br i1 %181, label %183, label %182
182:
  br label %61
183:
  %184 = zext i32 %125 to i64
  br label %185
185:
  %186 = phi i32 [ 0, %183 ], [ %215, %197 ]
  %187 = phi i32 [ %128, %183 ], [ %216, %197 ]
  %188 = shl nsw i32 %187, 5
  %189 = icmp sle i32 %188, %95
  %190 = icmp ne i32 %186, 0
  %191 = select i1 %189, i1 true, i1 %190
  br i1 %191, label %192, label %182
192:
  %193 = sub nsw i32 %188, %95
  %194 = ashr i32 %193, 5
  switch i32 %194, label %197 [
    i32 0, label %195
    i32 -1, label %196
  ]
195:
  br label %197
196:
  br label %197
197:
  %198 = phi i32 [ 0, %196 ], [ 0, %192 ], [ 1, %195 ]
  %199 = phi i32 [ 2, %196 ], [ 0, %192 ], [ 0, %195 ]
  %200 = and i32 %193, 31
  %201 = lshr i32 %198, %200
  %202 = xor i32 %200, 31
  %203 = shl i32 %199, %202
  %204 = or disjoint i32 %203, %201
  %205 = zext i32 %204 to i64
  %206 = mul nuw i64 %205, %184
  %207 = getelementptr inbounds i32, ptr %0, i32 %187
  %208 = load i32, ptr %207, align 4
  %209 = zext i32 %208 to i64
  %210 = zext i32 %186 to i64
  %211 = add nuw nsw i64 %209, %210
  %212 = add nuw i64 %211, %206
  %213 = trunc i64 %212 to i32
  store i32 %213, ptr %207, align 4
  %214 = lshr i64 %212, 32
  %215 = trunc nuw i64 %214 to i32
  %216 = add i32 %187, 1
  %217 = icmp eq i32 %216, %4
  br i1 %217, label %182, label %185
218:
  ret void
}
define void @__rvcc_rust_panic() #6 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @__rvcc_rust_panic_text, i32 6) #10
  unreachable
}
declare void @__rvcc_report(ptr, ptr, i32) #7
define void @__rvcc_rust_missing() #6 {
  tail call void @__rvcc_report(ptr null, ptr nonnull @__rvcc_rust_missing_text, i32 6) #10
  unreachable
}
declare i32 @llvm.umin.i32(i32, i32) #8
declare i32 @llvm.umax.i32(i32, i32) #8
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
