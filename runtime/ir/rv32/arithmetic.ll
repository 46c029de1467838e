; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
%struct.real = type { i128, i32, i32, i8 }
@__addtf3 = weak alias i128 (i128, i128), ptr @__rvcc_add_quad
@__multf3 = weak alias i128 (i128, i128), ptr @__rvcc_multiply_quad
@__divtf3 = weak alias i128 (i128, i128), ptr @__rvcc_divide_quad
@__eqtf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_greater
@__netf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_greater
@__lttf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_greater
@__letf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_greater
@__gttf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_less
@__getf2 = weak alias i32 (i128, i128), ptr @__rvcc_compare_or_less
@rint = weak alias double (double), ptr @roundeven
@rintf = weak alias float (float), ptr @roundevenf
@rintl = weak alias i128 (i128), ptr @roundevenl
@nearbyint = weak alias double (double), ptr @roundeven
@nearbyintf = weak alias float (float), ptr @roundevenf
@nearbyintl = weak alias i128 (i128), ptr @roundevenl
@scalbn = weak alias double (double, i32), ptr @ldexp
@scalbnf = weak alias float (float, i32), ptr @ldexpf
@scalbnl = weak alias i128 (i128, i32), ptr @ldexpl
define range(i32 0, 129) i32 @__rvcc_bit_length(i128 %0) #0 {
  %2 = lshr i128 %0, 64
  %3 = icmp eq i128 %2, 0
  %4 = select i1 %3, i128 %0, i128 %2
  %5 = icmp eq i128 %4, 0
  br i1 %5, label %12, label %6
6:
  %7 = trunc nuw i128 %4 to i64
  %8 = select i1 %3, i32 64, i32 128
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = sub nuw nsw i32 %8, %10
  br label %12
12:
  %13 = phi i32 [ %11, %6 ], [ 0, %1 ]
  ret i32 %13
}
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2
define i64 @__rvcc_divide_pairs(i64 %0, i64 %1, ptr writeonly captures(none) initializes((0, 8)) %2) #3 {
  %4 = lshr i64 %0, 32
  %5 = trunc nuw i64 %4 to i32
  %6 = trunc i64 %1 to i32
  %7 = lshr i64 %1, 32
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %27, label %9
9:
  %10 = trunc nuw i64 %7 to i32
  %11 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %10, i1 true)
  %12 = sub nuw nsw i32 32, %11
  %13 = lshr i64 %0, 1
  %14 = zext nneg i32 %12 to i64
  %15 = lshr i64 %1, %14
  %16 = trunc i64 %15 to i32
  %17 = tail call fastcc i32 @divide_by_word(i64 %13, i32 %16) #13
  %18 = xor i32 %11, 31
  %19 = lshr i32 %17, %18
  %20 = tail call i32 @llvm.usub.sat.i32(i32 %19, i32 1)
  %21 = zext i32 %20 to i64
  %22 = mul i64 %1, %21
  %23 = sub i64 %0, %22
  %24 = icmp uge i64 %23, %1
  %25 = zext i1 %24 to i64
  %26 = add nuw nsw i64 %25, %21
  br label %48
27:
  %28 = icmp eq i32 %6, 0
  br i1 %28, label %48, label %29
29:
  %30 = icmp eq i64 %4, 0
  br i1 %30, label %31, label %35
31:
  %32 = trunc nuw i64 %0 to i32
  %33 = udiv i32 %32, %6
  %34 = zext i32 %33 to i64
  br label %48
35:
  %36 = udiv i32 %5, %6
  %37 = mul i32 %36, %6
  %38 = sub i32 %5, %37
  %39 = zext i32 %38 to i64
  %40 = shl nuw i64 %39, 32
  %41 = and i64 %0, 4294967295
  %42 = or disjoint i64 %40, %41
  %43 = zext i32 %36 to i64
  %44 = shl nuw i64 %43, 32
  %45 = tail call fastcc i32 @divide_by_word(i64 %42, i32 %6) #13
  %46 = zext i32 %45 to i64
  %47 = or disjoint i64 %44, %46
  br label %48
48:
  %49 = phi i64 [ %26, %9 ], [ %47, %35 ], [ %34, %31 ], [ -1, %27 ]
  %50 = mul i64 %49, %1
  %51 = sub i64 %0, %50
  store i64 %51, ptr %2, align 8
  ret i64 %49
}
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2
define internal fastcc i32 @divide_by_word(i64 range(i64 0, -4294967296) %0, i32 %1) unnamed_addr #4 {
  %3 = alloca i32, align 4
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %5 = zext nneg i32 %4 to i64
  %6 = shl i64 %0, %5
  %7 = shl i32 %1, %4
  %8 = lshr i64 %6, 32
  %9 = trunc nuw i64 %8 to i32
  store i32 %9, ptr %3, align 4
  %10 = lshr i64 %6, 16
  %11 = trunc i64 %10 to i16
  %12 = call fastcc i32 @divide_step(ptr %3, i16 zeroext %11, i32 %7) #13
  %13 = shl i32 %12, 16
  %14 = trunc i64 %6 to i16
  %15 = call fastcc i32 @divide_step(ptr %3, i16 zeroext %14, i32 %7) #13
  %16 = or i32 %13, %15
  ret i32 %16
}
define weak i64 @__udivdi3(i64 %0, i64 %1) #5 {
  %3 = alloca i64, align 8
  %4 = or i64 %1, %0
  %5 = icmp ult i64 %4, 4294967296
  %6 = trunc i64 %1 to i32
  %7 = icmp ne i32 %6, 0
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %13
9:
  %10 = trunc nuw i64 %0 to i32
  %11 = udiv i32 %10, %6
  %12 = zext i32 %11 to i64
  br label %15
13:
  %14 = call i64 @__rvcc_divide_pairs(i64 %0, i64 %1, ptr nonnull %3) #13
  br label %15
15:
  %16 = phi i64 [ %12, %9 ], [ %14, %13 ]
  ret i64 %16
}
define weak i64 @__umoddi3(i64 %0, i64 %1) #5 {
  %3 = alloca i64, align 8
  %4 = or i64 %1, %0
  %5 = icmp ult i64 %4, 4294967296
  %6 = trunc i64 %1 to i32
  %7 = icmp ne i32 %6, 0
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %13
9:
  %10 = trunc nuw i64 %0 to i32
  %11 = urem i32 %10, %6
  %12 = zext i32 %11 to i64
  br label %16
13:
  %14 = call i64 @__rvcc_divide_pairs(i64 %0, i64 %1, ptr nonnull %3) #13
  %15 = load i64, ptr %3, align 8
  br label %16
16:
  %17 = phi i64 [ %12, %9 ], [ %15, %13 ]
  ret i64 %17
}
define weak i64 @__divdi3(i64 %0, i64 %1) #5 {
  %3 = alloca i64, align 8
  %4 = or i64 %1, %0
  %5 = icmp ult i64 %4, 4294967296
  %6 = trunc i64 %1 to i32
  %7 = icmp ne i32 %6, 0
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %13
9:
  %10 = trunc nuw i64 %0 to i32
  %11 = udiv i32 %10, %6
  %12 = zext i32 %11 to i64
  br label %21
13:
  %14 = xor i64 %1, %0
  %15 = icmp slt i64 %14, 0
  %16 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %17 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %18 = call i64 @__rvcc_divide_pairs(i64 %16, i64 %17, ptr nonnull %3) #13
  %19 = sub i64 0, %18
  %20 = select i1 %15, i64 %19, i64 %18
  br label %21
21:
  %22 = phi i64 [ %12, %9 ], [ %20, %13 ]
  ret i64 %22
}
define weak i64 @__moddi3(i64 %0, i64 %1) #5 {
  %3 = alloca i64, align 8
  %4 = or i64 %1, %0
  %5 = icmp ult i64 %4, 4294967296
  %6 = trunc i64 %1 to i32
  %7 = icmp ne i32 %6, 0
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %13
9:
  %10 = trunc nuw i64 %0 to i32
  %11 = urem i32 %10, %6
  %12 = zext i32 %11 to i64
  br label %21
13:
  %14 = icmp slt i64 %0, 0
  %15 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %16 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %17 = call i64 @__rvcc_divide_pairs(i64 %15, i64 %16, ptr nonnull %3) #13
  %18 = load i64, ptr %3, align 8
  %19 = sub i64 0, %18
  %20 = select i1 %14, i64 %19, i64 %18
  br label %21
21:
  %22 = phi i64 [ %12, %9 ], [ %20, %13 ]
  ret i64 %22
}
define weak i64 @__muldi3(i64 %0, i64 %1) #5 {
  %3 = mul i64 %1, %0
  ret i64 %3
}
define weak i32 @__clzdi2(i64 %0) #5 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}
define weak i32 @__ctzdi2(i64 %0) #5 {
  %2 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %0, i1 true)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}
declare i64 @llvm.cttz.i64(i64, i1 immarg) #2
define weak i32 @__popcountdi2(i64 %0) #5 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %0)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}
declare i64 @llvm.ctpop.i64(i64) #6
define weak i32 @__bswapsi2(i32 %0) #5 {
  %2 = tail call i32 @llvm.bswap.i32(i32 %0)
  ret i32 %2
}
declare i32 @llvm.bswap.i32(i32) #6
define weak i64 @__bswapdi2(i64 %0) #5 {
  %2 = tail call i64 @llvm.bswap.i64(i64 %0)
  ret i64 %2
}
declare i64 @llvm.bswap.i64(i64) #6
define i128 @__rvcc_divide(i128 %0, i128 %1, ptr writeonly captures(none) initializes((0, 16)) %2) #3 {
  %4 = alloca i64, align 8
  %5 = or i128 %1, %0
  %6 = icmp ult i128 %5, 18446744073709551616
  br i1 %6, label %7, label %14
7:
  %8 = trunc nuw i128 %0 to i64
  %9 = trunc nuw i128 %1 to i64
  %10 = call i64 @__rvcc_divide_pairs(i64 %8, i64 %9, ptr nonnull %4) #13
  %11 = load i64, ptr %4, align 8
  %12 = zext i64 %11 to i128
  %13 = zext i64 %10 to i128
  br label %18
14:
  %15 = udiv i128 %0, %1
  %16 = mul i128 %15, %1
  %17 = sub i128 %0, %16
  br label %18
18:
  %19 = phi i128 [ %12, %7 ], [ %17, %14 ]
  %20 = phi i128 [ %13, %7 ], [ %15, %14 ]
  store i128 %19, ptr %2, align 16
  ret i128 %20
}
define weak i64 @__udivmoddi4(i64 %0, i64 %1, ptr %2) #5 {
  %4 = alloca i64, align 8
  %5 = icmp eq ptr %2, null
  %6 = select i1 %5, ptr %4, ptr %2
  %7 = call i64 @__rvcc_divide_pairs(i64 %0, i64 %1, ptr nonnull %6) #13
  ret i64 %7
}
define weak i64 @__divmoddi4(i64 %0, i64 %1, ptr %2) #5 {
  %4 = alloca i64, align 8
  %5 = icmp slt i64 %0, 0
  %6 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %7 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %8 = call i64 @__rvcc_divide_pairs(i64 %6, i64 %7, ptr nonnull %4) #13
  %9 = load i64, ptr %4, align 8
  %10 = sub i64 0, %9
  %11 = select i1 %5, i64 %10, i64 %9
  store i64 %11, ptr %2, align 8
  %12 = xor i64 %1, %0
  %13 = icmp slt i64 %12, 0
  %14 = sub i64 0, %8
  %15 = select i1 %13, i64 %14, i64 %8
  ret i64 %15
}
define weak i64 @__lshrdi3(i64 %0, i32 %1) #5 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = trunc i64 %0 to i32
  %6 = and i32 %1, 32
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %4, i32 0
  %9 = select i1 %7, i32 %5, i32 %4
  %10 = and i32 %1, 31
  %11 = lshr i32 %8, %10
  %12 = xor i32 %10, 31
  %13 = lshr i32 %9, %10
  %14 = shl i32 %8, 1
  %15 = shl i32 %14, %12
  %16 = or i32 %15, %13
  %17 = zext i32 %11 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %16 to i64
  %20 = or disjoint i64 %18, %19
  ret i64 %20
}
define weak i64 @__ashrdi3(i64 %0, i32 %1) #5 {
  %3 = ashr i64 %0, 63
  %4 = trunc nsw i64 %3 to i32
  %5 = lshr i64 %0, 32
  %6 = trunc nuw i64 %5 to i32
  %7 = trunc i64 %0 to i32
  %8 = and i32 %1, 32
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 %6, i32 %4
  %11 = select i1 %9, i32 %7, i32 %6
  %12 = and i32 %1, 31
  %13 = lshr i32 %10, %12
  %14 = shl nsw i32 %4, 1
  %15 = xor i32 %12, 31
  %16 = shl i32 %14, %15
  %17 = or i32 %13, %16
  %18 = lshr i32 %11, %12
  %19 = shl i32 %10, 1
  %20 = shl i32 %19, %15
  %21 = or i32 %20, %18
  %22 = zext i32 %17 to i64
  %23 = shl nuw i64 %22, 32
  %24 = zext i32 %21 to i64
  %25 = or disjoint i64 %23, %24
  ret i64 %25
}
define weak i64 @__ashldi3(i64 %0, i32 %1) #5 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = trunc i64 %0 to i32
  %6 = and i32 %1, 32
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %4, i32 %5
  %9 = select i1 %7, i32 %5, i32 0
  %10 = and i32 %1, 31
  %11 = shl i32 %8, %10
  %12 = lshr i32 %9, 1
  %13 = xor i32 %10, 31
  %14 = lshr i32 %12, %13
  %15 = or i32 %14, %11
  %16 = shl i32 %9, %10
  %17 = zext i32 %15 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %16 to i64
  %20 = or disjoint i64 %18, %19
  ret i64 %20
}
define weak i64 @__negdi2(i64 %0) #5 {
  %2 = sub i64 0, %0
  ret i64 %2
}
define weak i32 @__cmpdi2(i64 %0, i64 %1) #5 {
  %3 = icmp sge i64 %0, %1
  %4 = zext i1 %3 to i32
  %5 = icmp sgt i64 %0, %1
  %6 = zext i1 %5 to i32
  %7 = add nuw nsw i32 %4, %6
  ret i32 %7
}
define weak i32 @__ucmpdi2(i64 %0, i64 %1) #5 {
  %3 = icmp uge i64 %0, %1
  %4 = zext i1 %3 to i32
  %5 = icmp ugt i64 %0, %1
  %6 = zext i1 %5 to i32
  %7 = add nuw nsw i32 %4, %6
  ret i32 %7
}
define weak i32 @__clzsi2(i32 %0) #5 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  ret i32 %2
}
define weak i32 @__ctzsi2(i32 %0) #5 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  ret i32 %2
}
declare i32 @llvm.cttz.i32(i32, i1 immarg) #2
define weak i32 @__popcountsi2(i32 %0) #5 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  ret i32 %2
}
declare i32 @llvm.ctpop.i32(i32) #6
define weak i32 @__paritysi2(i32 %0) #5 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  %3 = and i32 %2, 1
  ret i32 %3
}
define weak i32 @__paritydi2(i64 %0) #5 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %0)
  %3 = trunc nuw nsw i64 %2 to i32
  %4 = and i32 %3, 1
  ret i32 %4
}
define weak i32 @__ffssi2(i32 %0) #5 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  %3 = add nuw nsw i32 %2, 1
  %4 = icmp eq i32 %0, 0
  %5 = select i1 %4, i32 0, i32 %3
  ret i32 %5
}
define weak i32 @__ffsdi2(i64 %0) #5 {
  %2 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %0, i1 true)
  %3 = icmp eq i64 %0, 0
  %4 = trunc nuw nsw i64 %2 to i32
  %5 = add nuw nsw i32 %4, 1
  %6 = select i1 %3, i32 0, i32 %5
  ret i32 %6
}
define weak i32 @__clrsbsi2(i32 %0) #5 {
  %2 = ashr i32 %0, 31
  %3 = xor i32 %2, %0
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %5 = add nsw i32 %4, -1
  ret i32 %5
}
define weak i32 @__clrsbdi2(i64 %0) #5 {
  %2 = ashr i64 %0, 63
  %3 = xor i64 %2, %0
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 false)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = add nsw i32 %5, -1
  ret i32 %6
}
define weak i32 @__mulsi3(i32 %0, i32 %1) #5 {
  %3 = mul i32 %1, %0
  ret i32 %3
}
define weak i32 @__divsi3(i32 %0, i32 %1) #5 {
  %3 = sdiv i32 %0, %1
  ret i32 %3
}
define weak i32 @__modsi3(i32 %0, i32 %1) #5 {
  %3 = srem i32 %0, %1
  ret i32 %3
}
define weak i32 @__udivsi3(i32 %0, i32 %1) #5 {
  %3 = udiv i32 %0, %1
  ret i32 %3
}
define weak i32 @__umodsi3(i32 %0, i32 %1) #5 {
  %3 = urem i32 %0, %1
  ret i32 %3
}
define i128 @__rvcc_shift_sticky(i128 %0, i32 %1) #0 {
  %3 = icmp sgt i32 %1, 127
  br i1 %3, label %4, label %7
4:
  %5 = icmp ne i128 %0, 0
  %6 = zext i1 %5 to i128
  br label %14
7:
  %8 = zext i32 %1 to i128
  %9 = lshr i128 %0, %8
  %10 = shl i128 %9, %8
  %11 = icmp ne i128 %10, %0
  %12 = zext i1 %11 to i128
  %13 = or i128 %9, %12
  br label %14
14:
  %15 = phi i128 [ %6, %4 ], [ %13, %7 ]
  ret i128 %15
}
define void @__rvcc_unpack(ptr writeonly captures(none) initializes((0, 25)) %0, i128 %1, i32 %2) #7 {
  %4 = add i32 %2, -1
  %5 = icmp eq i32 %2, 24
  %6 = icmp eq i32 %2, 53
  %7 = select i1 %6, i32 1023, i32 16383
  %8 = select i1 %5, i32 127, i32 %7
  %9 = shl nuw nsw i32 %8, 1
  %10 = or disjoint i32 %9, 1
  %11 = zext i32 %4 to i128
  %12 = shl nuw i128 1, %11
  %13 = add i128 %12, -1
  %14 = and i128 %13, %1
  %15 = lshr i128 %1, %11
  %16 = trunc i128 %15 to i32
  %17 = and i32 %10, %16
  %18 = icmp slt i32 %10, %16
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %20 = zext i1 %18 to i8
  store i8 %20, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store i32 1, ptr %21, align 4
  %22 = or i128 %14, %12
  store i128 %22, ptr %0, align 16
  %23 = add i32 %2, %8
  %24 = sub i32 %17, %23
  %25 = add i32 %24, 1
  %26 = getelementptr inbounds nuw i8, ptr %0, i32 16
  store i32 %25, ptr %26, align 16
  %27 = icmp eq i32 %17, %10
  br i1 %27, label %28, label %31
28:
  %29 = icmp eq i128 %14, 0
  %30 = select i1 %29, i32 2, i32 3
  store i32 %30, ptr %21, align 4
  br label %42
31:
  %32 = icmp eq i32 %17, 0
  br i1 %32, label %33, label %42
33:
  %34 = tail call i32 @__rvcc_bit_length(i128 %14) #13
  %35 = sub i32 %2, %34
  %36 = icmp ne i128 %14, 0
  %37 = zext i1 %36 to i32
  store i32 %37, ptr %21, align 4
  %38 = zext nneg i32 %35 to i128
  %39 = shl i128 %14, %38
  store i128 %39, ptr %0, align 16
  %40 = add i32 %24, 2
  %41 = sub i32 %40, %35
  store i32 %41, ptr %26, align 16
  br label %42
42:
  ret void
}
define i128 @__rvcc_pack(ptr readonly captures(none) %0, i32 %1) #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %4 = load i8, ptr %3, align 8, !range !6, !noundef !7
  %5 = add i32 %1, -1
  %6 = icmp eq i32 %1, 24
  %7 = icmp eq i32 %1, 53
  %8 = select i1 %7, i32 1023, i32 16383
  %9 = select i1 %6, i32 127, i32 %8
  %10 = shl nuw nsw i32 %9, 1
  %11 = or disjoint i32 %10, 1
  %12 = zext nneg i32 %11 to i128
  %13 = zext i32 %5 to i128
  %14 = shl i128 %12, %13
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %16 = load i32, ptr %15, align 4
  switch i32 %16, label %20 [
    i32 2, label %56
    i32 3, label %17
    i32 0, label %23
  ]
17:
  %18 = lshr i128 %14, 1
  %19 = or i128 %18, %14
  br label %56
20:
  %21 = load i128, ptr %0, align 16
  %22 = icmp eq i128 %21, 0
  br i1 %22, label %23, label %24
23:
  br label %56
24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %26 = load i32, ptr %25, align 16
  %27 = tail call i32 @__rvcc_bit_length(i128 %21) #13
  %28 = add i32 %26, -1
  %29 = add i32 %28, %27
  %30 = icmp sgt i32 %29, %9
  br i1 %30, label %56, label %31
31:
  %32 = sub nsw i32 1, %9
  %33 = tail call i32 @llvm.smax.i32(i32 %29, i32 %32)
  %34 = xor i32 %1, -1
  %35 = sub i32 %34, %26
  %36 = add i32 %33, %35
  %37 = icmp sgt i32 %36, 0
  br i1 %37, label %38, label %40
38:
  %39 = tail call i128 @__rvcc_shift_sticky(i128 %21, i32 %36) #13
  br label %44
40:
  %41 = sub nsw i32 0, %36
  %42 = zext nneg i32 %41 to i128
  %43 = shl i128 %21, %42
  br label %44
44:
  %45 = phi i128 [ %39, %38 ], [ %43, %40 ]
  %46 = add i128 %45, 1
  %47 = lshr i128 %45, 2
  %48 = and i128 %47, 1
  %49 = add i128 %46, %48
  %50 = lshr i128 %49, 2
  %51 = add nsw i32 %9, -1
  %52 = add nsw i32 %51, %33
  %53 = sext i32 %52 to i128
  %54 = shl i128 %53, %13
  %55 = add i128 %50, %54
  br label %56
56:
  %57 = phi i128 [ %14, %2 ], [ %19, %17 ], [ 0, %23 ], [ %55, %44 ], [ %14, %24 ]
  %58 = zext nneg i8 %4 to i128
  %59 = select i1 %7, i32 11, i32 15
  %60 = select i1 %6, i32 8, i32 %59
  %61 = add i32 %60, %5
  %62 = zext nneg i32 %61 to i128
  %63 = shl nuw i128 %58, %62
  %64 = or i128 %57, %63
  ret i128 %64
}
define weak i128 @__extendsftf2(float %0) #5 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i128
  %4 = tail call fastcc i128 @convert(i128 %3, i32 24, i32 113) #13
  ret i128 %4
}
define internal fastcc i128 @convert(i128 %0, i32 range(i32 24, 114) %1, i32 range(i32 24, 114) %2) unnamed_addr #0 {
  %4 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %4, i128 %0, i32 %1) #13
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %6 = load i32, ptr %5, align 4
  %7 = icmp ne i32 %6, 3
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %9 = load i8, ptr %8, align 8, !range !6, !noundef !7
  %10 = icmp ne i8 %9, 0
  %11 = and i1 %7, %10
  %12 = zext i1 %11 to i8
  store i8 %12, ptr %8, align 8
  %13 = call i128 @__rvcc_pack(ptr nonnull %4, i32 %2) #13
  ret i128 %13
}
define weak i128 @__extenddftf2(double %0) #5 {
  %2 = bitcast double %0 to i64
  %3 = zext i64 %2 to i128
  %4 = tail call fastcc i128 @convert(i128 %3, i32 53, i32 113) #13
  ret i128 %4
}
define weak float @__trunctfsf2(i128 %0) #5 {
  %2 = tail call fastcc i128 @convert(i128 %0, i32 113, i32 24) #13
  %3 = trunc i128 %2 to i32
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak double @__trunctfdf2(i128 %0) #5 {
  %2 = tail call fastcc i128 @convert(i128 %0, i32 113, i32 53) #13
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak i128 @__floatsitf(i32 %0) #5 {
  %2 = sext i32 %0 to i128
  %3 = tail call fastcc i128 @from_integer(i128 %2, i1 zeroext true, i32 113) #13
  ret i128 %3
}
define internal fastcc i128 @from_integer(i128 %0, i1 zeroext %1, i32 range(i32 24, 114) %2) unnamed_addr #0 {
  %4 = alloca %struct.real, align 16
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 20
  store i32 1, ptr %5, align 4
  %6 = icmp slt i128 %0, 0
  %7 = and i1 %1, %6
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %9 = zext i1 %7 to i8
  store i8 %9, ptr %8, align 8
  %10 = sub i128 0, %0
  %11 = select i1 %7, i128 %10, i128 %0
  store i128 %11, ptr %4, align 16
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i32 0, ptr %12, align 16
  %13 = call i128 @__rvcc_pack(ptr nonnull %4, i32 %2) #13
  ret i128 %13
}
define weak i128 @__floatditf(i64 %0) #5 {
  %2 = sext i64 %0 to i128
  %3 = tail call fastcc i128 @from_integer(i128 %2, i1 zeroext true, i32 113) #13
  ret i128 %3
}
define weak i128 @__floattitf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext true, i32 113) #13
  ret i128 %2
}
define weak i128 @__floatunsitf(i32 %0) #5 {
  %2 = zext i32 %0 to i128
  %3 = tail call fastcc i128 @from_integer(i128 %2, i1 zeroext false, i32 113) #13
  ret i128 %3
}
define weak i128 @__floatunditf(i64 %0) #5 {
  %2 = zext i64 %0 to i128
  %3 = tail call fastcc i128 @from_integer(i128 %2, i1 zeroext false, i32 113) #13
  ret i128 %3
}
define weak i128 @__floatuntitf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext false, i32 113) #13
  ret i128 %2
}
define weak float @__floattisf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext true, i32 24) #13
  %3 = trunc i128 %2 to i32
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak double @__floattidf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext true, i32 53) #13
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak float @__floatuntisf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext false, i32 24) #13
  %3 = trunc i128 %2 to i32
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak double @__floatuntidf(i128 %0) #5 {
  %2 = tail call fastcc i128 @from_integer(i128 %0, i1 zeroext false, i32 53) #13
  %3 = trunc i128 %2 to i64
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak i32 @__fixtfsi(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 32, i1 zeroext true) #13
  %3 = trunc i128 %2 to i32
  ret i32 %3
}
define internal fastcc i128 @to_integer(i128 %0, i32 range(i32 24, 114) %1, i32 range(i32 32, 129) %2, i1 zeroext %3) unnamed_addr #0 {
  %5 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %5, i128 %0, i32 %1) #13
  %6 = zext i1 %3 to i32
  %7 = sub nsw i32 %6, %2
  %8 = add nsw i32 %7, 128
  %9 = zext nneg i32 %8 to i128
  %10 = lshr i128 -1, %9
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %12 = load i32, ptr %11, align 16
  %13 = add nsw i32 %12, %1
  %14 = getelementptr inbounds nuw i8, ptr %5, i32 20
  %15 = load i32, ptr %14, align 4
  %16 = icmp eq i32 %15, 3
  br i1 %16, label %49, label %17
17:
  %18 = icmp eq i32 %15, 0
  %19 = icmp slt i32 %13, 1
  %20 = select i1 %18, i1 true, i1 %19
  br i1 %20, label %49, label %21
21:
  %22 = getelementptr inbounds nuw i8, ptr %5, i32 24
  %23 = load i8, ptr %22, align 8, !range !6, !noundef !7
  %24 = trunc nuw i8 %23 to i1
  %25 = xor i1 %24, true
  %26 = or i1 %3, %25
  br i1 %26, label %27, label %49
27:
  %28 = icmp eq i32 %15, 2
  %29 = sub nuw nsw i32 %2, %6
  %30 = icmp samesign ugt i32 %13, %29
  %31 = select i1 %28, i1 true, i1 %30
  br i1 %31, label %32, label %35
32:
  %33 = sext i1 %24 to i128
  %34 = xor i128 %10, %33
  br label %49
35:
  %36 = icmp slt i32 %12, 0
  %37 = load i128, ptr %5, align 16
  br i1 %36, label %38, label %42
38:
  %39 = sub nsw i32 0, %12
  %40 = zext nneg i32 %39 to i128
  %41 = lshr i128 %37, %40
  br label %45
42:
  %43 = zext nneg i32 %12 to i128
  %44 = shl i128 %37, %43
  br label %45
45:
  %46 = phi i128 [ %41, %38 ], [ %44, %42 ]
  %47 = sub i128 0, %46
  %48 = select i1 %24, i128 %47, i128 %46
  br label %49
49:
  %50 = phi i128 [ %48, %45 ], [ %10, %4 ], [ %34, %32 ], [ 0, %21 ], [ 0, %17 ]
  ret i128 %50
}
define weak i64 @__fixtfdi(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 64, i1 zeroext true) #13
  %3 = trunc i128 %2 to i64
  ret i64 %3
}
define weak i128 @__fixtfti(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 128, i1 zeroext true) #13
  ret i128 %2
}
define weak i32 @__fixunstfsi(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 32, i1 zeroext false) #13
  %3 = trunc i128 %2 to i32
  ret i32 %3
}
define weak i64 @__fixunstfdi(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 64, i1 zeroext false) #13
  %3 = trunc i128 %2 to i64
  ret i64 %3
}
define weak i128 @__fixunstfti(i128 %0) #5 {
  %2 = tail call fastcc i128 @to_integer(i128 %0, i32 113, i32 128, i1 zeroext false) #13
  ret i128 %2
}
define weak i128 @__fixsfti(float %0) #5 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i128
  %4 = tail call fastcc i128 @to_integer(i128 %3, i32 24, i32 128, i1 zeroext true) #13
  ret i128 %4
}
define weak i128 @__fixdfti(double %0) #5 {
  %2 = bitcast double %0 to i64
  %3 = zext i64 %2 to i128
  %4 = tail call fastcc i128 @to_integer(i128 %3, i32 53, i32 128, i1 zeroext true) #13
  ret i128 %4
}
define weak i128 @__fixunssfti(float %0) #5 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i128
  %4 = tail call fastcc i128 @to_integer(i128 %3, i32 24, i32 128, i1 zeroext false) #13
  ret i128 %4
}
define weak i128 @__fixunsdfti(double %0) #5 {
  %2 = bitcast double %0 to i64
  %3 = zext i64 %2 to i128
  %4 = tail call fastcc i128 @to_integer(i128 %3, i32 53, i32 128, i1 zeroext false) #13
  ret i128 %4
}
define i128 @__rvcc_add_quad(i128 %0, i128 %1) #0 {
  %3 = alloca %struct.real, align 16
  %4 = alloca %struct.real, align 16
  %5 = and i128 %0, 170141183460469231731687303715884105727
  %6 = and i128 %1, 170141183460469231731687303715884105727
  %7 = icmp samesign ult i128 %5, %6
  %8 = select i1 %7, i128 %1, i128 %0
  call void @__rvcc_unpack(ptr nonnull %3, i128 %8, i32 113) #13
  %9 = select i1 %7, i128 %0, i128 %1
  call void @__rvcc_unpack(ptr nonnull %4, i128 %9, i32 113) #13
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %11 = load i8, ptr %10, align 8, !range !6, !noundef !7
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %13 = load i8, ptr %12, align 8, !range !6, !noundef !7
  %14 = icmp ne i8 %11, %13
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %16 = load i32, ptr %15, align 4
  %17 = icmp eq i32 %16, 3
  br i1 %17, label %47, label %18
18:
  %19 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %20 = load i32, ptr %19, align 4
  %21 = icmp eq i32 %20, 2
  %22 = and i1 %14, %21
  br i1 %22, label %47, label %23
23:
  %24 = xor i128 %1, %0
  %25 = icmp eq i128 %24, -170141183460469231731687303715884105728
  br i1 %25, label %47, label %26
26:
  %27 = icmp eq i32 %16, 1
  %28 = icmp eq i32 %20, 1
  %29 = and i1 %27, %28
  br i1 %29, label %30, label %45
30:
  %31 = load i128, ptr %4, align 16
  %32 = shl i128 %31, 3
  %33 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %34 = load i32, ptr %33, align 16
  %35 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %36 = load i32, ptr %35, align 16
  %37 = sub nsw i32 %34, %36
  %38 = tail call i128 @__rvcc_shift_sticky(i128 %32, i32 %37) #13
  %39 = load i128, ptr %3, align 16
  %40 = shl i128 %39, 3
  %41 = sub i128 0, %38
  %42 = select i1 %14, i128 %41, i128 %38
  %43 = add i128 %40, %42
  store i128 %43, ptr %3, align 16
  %44 = add nsw i32 %34, -3
  store i32 %44, ptr %33, align 16
  br label %45
45:
  %46 = call i128 @__rvcc_pack(ptr nonnull %3, i32 113) #13
  br label %47
47:
  %48 = phi i128 [ %46, %45 ], [ 170138587312039964317873038467719495680, %2 ], [ 170138587312039964317873038467719495680, %18 ], [ 0, %23 ]
  ret i128 %48
}
define i128 @__rvcc_multiply_quad(i128 %0, i128 %1) #0 {
  %3 = alloca %struct.real, align 16
  %4 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %3, i128 %0, i32 113) #13
  call void @__rvcc_unpack(ptr nonnull %4, i128 %1, i32 113) #13
  %5 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %6 = load i32, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %8 = load i32, ptr %7, align 4
  %9 = tail call i32 @llvm.umax.i32(i32 %6, i32 %8)
  store i32 %9, ptr %5, align 4
  %10 = icmp eq i32 %9, 3
  br i1 %10, label %56, label %11
11:
  %12 = icmp eq i32 %6, 0
  %13 = icmp eq i32 %8, 0
  %14 = or i1 %12, %13
  %15 = icmp eq i32 %9, 2
  %16 = and i1 %15, %14
  br i1 %16, label %56, label %17
17:
  %18 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %19 = load i8, ptr %18, align 8, !range !6, !noundef !7
  %20 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %21 = load i8, ptr %20, align 8, !range !6, !noundef !7
  %22 = icmp ne i8 %21, %19
  %23 = zext i1 %22 to i8
  store i8 %23, ptr %20, align 8
  %24 = load i128, ptr %3, align 16
  %25 = shl i128 %24, 15
  %26 = load i128, ptr %4, align 16
  %27 = shl i128 %26, 15
  %28 = and i128 %25, 18446744073709518848
  %29 = lshr i128 %25, 64
  %30 = and i128 %27, 18446744073709518848
  %31 = lshr i128 %27, 64
  %32 = mul nuw i128 %30, %28
  %33 = mul nuw i128 %30, %29
  %34 = lshr i128 %32, 64
  %35 = add nuw i128 %34, %33
  %36 = mul nuw i128 %31, %28
  %37 = and i128 %35, 18446744073709551615
  %38 = add nuw i128 %37, %36
  %39 = mul nuw i128 %31, %29
  %40 = lshr i128 %35, 64
  %41 = add nuw i128 %40, %39
  %42 = lshr i128 %38, 64
  %43 = add nuw i128 %41, %42
  %44 = or i128 %38, %32
  %45 = trunc i128 %44 to i64
  %46 = icmp ne i64 %45, 0
  %47 = zext i1 %46 to i128
  %48 = or i128 %43, %47
  store i128 %48, ptr %3, align 16
  %49 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %50 = load i32, ptr %49, align 16
  %51 = add nsw i32 %50, 98
  %52 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %53 = load i32, ptr %52, align 16
  %54 = add nsw i32 %51, %53
  store i32 %54, ptr %52, align 16
  %55 = call i128 @__rvcc_pack(ptr nonnull %3, i32 113) #13
  br label %56
56:
  %57 = phi i128 [ %55, %17 ], [ 170138587312039964317873038467719495680, %11 ], [ 170138587312039964317873038467719495680, %2 ]
  ret i128 %57
}
define i128 @__rvcc_divide_quad(i128 %0, i128 %1) #4 {
  %3 = alloca %struct.real, align 16
  %4 = alloca %struct.real, align 16
  %5 = alloca i128, align 16
  call void @__rvcc_unpack(ptr nonnull %3, i128 %0, i32 113) #13
  call void @__rvcc_unpack(ptr nonnull %4, i128 %1, i32 113) #13
  %6 = and i128 %0, 170141183460469231731687303715884105727
  %7 = icmp samesign ugt i128 %6, 170135991163610696904058773219554885632
  %8 = and i128 %1, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  %10 = select i1 %7, i1 true, i1 %9
  br i1 %10, label %56, label %11
11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %15 = load i32, ptr %14, align 4
  %16 = icmp eq i32 %13, %15
  %17 = icmp ne i32 %13, 1
  %18 = and i1 %17, %16
  br i1 %18, label %56, label %19
19:
  %20 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %21 = load i8, ptr %20, align 8, !range !6, !noundef !7
  %22 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %23 = load i8, ptr %22, align 8, !range !6, !noundef !7
  %24 = icmp ne i8 %23, %21
  %25 = zext i1 %24 to i8
  store i8 %25, ptr %22, align 8
  %26 = icmp eq i32 %15, 1
  br i1 %26, label %30, label %27
27:
  %28 = icmp eq i32 %15, 0
  %29 = select i1 %28, i32 2, i32 0
  store i32 %29, ptr %12, align 4
  br label %54
30:
  %31 = load i128, ptr %3, align 16
  store i128 %31, ptr %5, align 16
  %32 = load i128, ptr %4, align 16
  br label %44
33:
  %34 = load i128, ptr %5, align 16
  %35 = icmp ne i128 %34, 0
  %36 = zext i1 %35 to i128
  %37 = or i128 %51, %36
  store i128 %37, ptr %3, align 16
  %38 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %39 = load i32, ptr %38, align 16
  %40 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %41 = load i32, ptr %40, align 16
  %42 = sub i32 %41, %39
  %43 = add i32 %42, -126
  store i32 %43, ptr %40, align 16
  br label %54
44:
  %45 = phi i32 [ 0, %30 ], [ %52, %44 ]
  %46 = phi i128 [ 0, %30 ], [ %51, %44 ]
  %47 = shl i128 %46, 14
  %48 = load i128, ptr %5, align 16
  %49 = shl i128 %48, 14
  %50 = call i128 @__rvcc_divide(i128 %49, i128 %32, ptr nonnull %5) #13
  %51 = add i128 %50, %47
  %52 = add nuw nsw i32 %45, 1
  %53 = icmp eq i32 %52, 9
  br i1 %53, label %33, label %44
54:
  %55 = call i128 @__rvcc_pack(ptr nonnull %3, i32 113) #13
  br label %56
56:
  %57 = phi i128 [ %55, %54 ], [ 170138587312039964317873038467719495680, %11 ], [ 170138587312039964317873038467719495680, %2 ]
  ret i128 %57
}
define weak i128 @sqrtl(i128 %0) #5 {
  %2 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %2, i128 %0, i32 113) #13
  %3 = getelementptr inbounds nuw i8, ptr %2, i32 20
  %4 = load i32, ptr %3, align 4
  %5 = icmp eq i32 %4, 3
  br i1 %5, label %47, label %6
6:
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 24
  %8 = load i8, ptr %7, align 8, !range !6, !noundef !7
  %9 = trunc nuw i8 %8 to i1
  %10 = icmp ne i32 %4, 0
  %11 = and i1 %10, %9
  br i1 %11, label %47, label %12
12:
  %13 = icmp eq i32 %4, 1
  br i1 %13, label %14, label %47
14:
  %15 = getelementptr inbounds nuw i8, ptr %2, i32 16
  %16 = load i32, ptr %15, align 16
  %17 = and i32 %16, 1
  %18 = load i128, ptr %2, align 16
  %19 = or disjoint i32 %17, 14
  %20 = zext nneg i32 %19 to i128
  %21 = shl i128 %18, %20
  br label %30
22:
  %23 = icmp ne i128 %43, 0
  %24 = zext i1 %23 to i128
  %25 = or i128 %40, %24
  store i128 %25, ptr %2, align 16
  %26 = add nsw i32 %16, 114
  %27 = ashr i32 %26, 1
  %28 = add nsw i32 %27, -116
  store i32 %28, ptr %15, align 16
  %29 = call i128 @__rvcc_pack(ptr nonnull %2, i32 113) #13
  br label %47
30:
  %31 = phi i32 [ 0, %14 ], [ %44, %30 ]
  %32 = phi i128 [ 0, %14 ], [ %43, %30 ]
  %33 = phi i128 [ 0, %14 ], [ %40, %30 ]
  %34 = phi i128 [ %21, %14 ], [ %45, %30 ]
  %35 = shl i128 %33, 2
  %36 = tail call i128 @llvm.fshl.i128(i128 %32, i128 %34, i128 2)
  %37 = shl i128 %33, 1
  %38 = icmp ugt i128 %36, %35
  %39 = zext i1 %38 to i128
  %40 = or disjoint i128 %37, %39
  %41 = xor i128 %35, -1
  %42 = select i1 %38, i128 %41, i128 0
  %43 = add i128 %42, %36
  %44 = add nuw nsw i32 %31, 1
  %45 = shl i128 %34, 2
  %46 = icmp eq i32 %44, 116
  br i1 %46, label %22, label %30
47:
  %48 = phi i128 [ %29, %22 ], [ 170138587312039964317873038467719495680, %1 ], [ 170138587312039964317873038467719495680, %6 ], [ %0, %12 ]
  ret i128 %48
}
define range(i32 -1, 2) i32 @__rvcc_compare_or_greater(i128 %0, i128 %1) #9 {
  %3 = tail call fastcc i32 @compare(i128 %0, i128 %1, i32 1) #13
  ret i32 %3
}
define internal fastcc range(i32 -1, 2) i32 @compare(i128 %0, i128 %1, i32 range(i32 -1, 2) %2) unnamed_addr #0 {
  %4 = and i128 %0, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %20, label %6
6:
  %7 = and i128 %1, 170141183460469231731687303715884105727
  %8 = icmp samesign ugt i128 %7, 170135991163610696904058773219554885632
  br i1 %8, label %20, label %9
9:
  %10 = sub nsw i128 0, %4
  %11 = icmp slt i128 %0, 0
  %12 = select i1 %11, i128 %10, i128 %0
  %13 = sub nsw i128 0, %7
  %14 = icmp slt i128 %1, 0
  %15 = select i1 %14, i128 %13, i128 %1
  %16 = icmp slt i128 %12, %15
  br i1 %16, label %20, label %17
17:
  %18 = icmp ne i128 %12, %15
  %19 = zext i1 %18 to i32
  br label %20
20:
  %21 = phi i32 [ %2, %3 ], [ %2, %6 ], [ %19, %17 ], [ -1, %9 ]
  ret i32 %21
}
define range(i32 -1, 2) i32 @__rvcc_compare_or_less(i128 %0, i128 %1) #9 {
  %3 = tail call fastcc i32 @compare(i128 %0, i128 %1, i32 -1) #13
  ret i32 %3
}
define weak i32 @__unordtf2(i128 %0, i128 %1) #5 {
  %3 = and i128 %0, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %9, label %5
5:
  %6 = and i128 %1, 170141183460469231731687303715884105727
  %7 = icmp samesign ugt i128 %6, 170135991163610696904058773219554885632
  %8 = zext i1 %7 to i32
  br label %9
9:
  %10 = phi i32 [ 1, %2 ], [ %8, %5 ]
  ret i32 %10
}
define weak i128 @__subtf3(i128 %0, i128 %1) #5 {
  %3 = xor i128 %1, -170141183460469231731687303715884105728
  %4 = tail call i128 @__rvcc_add_quad(i128 %0, i128 %3) #13
  ret i128 %4
}
define weak i128 @fabsl(i128 %0) #5 {
  %2 = and i128 %0, 170141183460469231731687303715884105727
  ret i128 %2
}
define weak i128 @copysignl(i128 %0, i128 %1) #5 {
  %3 = and i128 %0, 170141183460469231731687303715884105727
  %4 = and i128 %1, -170141183460469231731687303715884105728
  %5 = or disjoint i128 %4, %3
  ret i128 %5
}
define weak i128 @fminl(i128 %0, i128 %1) #5 {
  %3 = and i128 %1, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %9, label %5
5:
  %6 = tail call fastcc i32 @compare(i128 %0, i128 %1, i32 1) #13
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %9, label %8
8:
  br label %9
9:
  %10 = phi i128 [ %1, %8 ], [ %0, %5 ], [ %0, %2 ]
  ret i128 %10
}
define weak i128 @fmaxl(i128 %0, i128 %1) #5 {
  %3 = and i128 %1, 170141183460469231731687303715884105727
  %4 = icmp samesign ugt i128 %3, 170135991163610696904058773219554885632
  br i1 %4, label %9, label %5
5:
  %6 = tail call fastcc i32 @compare(i128 %0, i128 %1, i32 -1) #13
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %9, label %8
8:
  br label %9
9:
  %10 = phi i128 [ %1, %8 ], [ %0, %5 ], [ %0, %2 ]
  ret i128 %10
}
define weak i128 @__powitf2(i128 %0, i32 %1) #5 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %22, label %6
4:
  %5 = icmp slt i32 %1, 0
  br i1 %5, label %20, label %22
6:
  %7 = phi i32 [ %16, %14 ], [ %1, %2 ]
  %8 = phi i128 [ %15, %14 ], [ 85065399433376081038215121361612832768, %2 ]
  %9 = phi i128 [ %17, %14 ], [ %0, %2 ]
  %10 = and i32 %7, 1
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %14, label %12
12:
  %13 = tail call i128 @__rvcc_multiply_quad(i128 %8, i128 %9) #13
  br label %14
14:
  %15 = phi i128 [ %13, %12 ], [ %8, %6 ]
  %16 = sdiv i32 %7, 2
  %17 = tail call i128 @__rvcc_multiply_quad(i128 %9, i128 %9) #13
  %18 = add i32 %7, 1
  %19 = icmp ult i32 %18, 3
  br i1 %19, label %4, label %6
20:
  %21 = tail call i128 @__rvcc_divide_quad(i128 85065399433376081038215121361612832768, i128 %15) #13
  br label %22
22:
  %23 = phi i128 [ %21, %20 ], [ %15, %4 ], [ 85065399433376081038215121361612832768, %2 ]
  ret i128 %23
}
define weak double @trunc(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  %4 = fptosi double %2 to i64
  %5 = sitofp i64 %4 to double
  %6 = tail call double @llvm.copysign.f64(double %5, double %0)
  %7 = select i1 %3, double %6, double %0
  ret double %7
}
define weak float @truncf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  %5 = fptosi double %3 to i64
  %6 = sitofp i64 %5 to double
  %7 = tail call double @llvm.copysign.f64(double %6, double %2)
  %8 = fptrunc double %7 to float
  %9 = select i1 %4, float %8, float %0
  ret float %9
}
define weak i128 @truncl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 0) #13
  ret i128 %2
}
define internal fastcc i128 @round_quad(i128 %0, i32 range(i32 0, 5) %1) unnamed_addr #0 {
  %3 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %3, i128 %0, i32 113) #13
  %4 = getelementptr inbounds nuw i8, ptr %3, i32 20
  %5 = load i32, ptr %4, align 4
  %6 = icmp ne i32 %5, 1
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %8 = load i32, ptr %7, align 16
  %9 = icmp sgt i32 %8, -1
  %10 = select i1 %6, i1 true, i1 %9
  br i1 %10, label %42, label %11
11:
  %12 = load i128, ptr %3, align 16
  %13 = shl i128 %12, 2
  %14 = sub nsw i32 0, %8
  %15 = tail call i128 @__rvcc_shift_sticky(i128 %13, i32 %14) #13
  %16 = trunc i128 %15 to i32
  %17 = and i32 %16, 3
  %18 = lshr i128 %15, 2
  store i128 %18, ptr %3, align 16
  store i32 0, ptr %7, align 16
  %19 = icmp eq i32 %17, 0
  br i1 %19, label %40, label %20
20:
  %21 = getelementptr inbounds nuw i8, ptr %3, i32 24
  %22 = load i8, ptr %21, align 8, !range !6, !noundef !7
  %23 = trunc nuw i8 %22 to i1
  switch i32 %1, label %35 [
    i32 0, label %36
    i32 1, label %24
    i32 2, label %25
    i32 3, label %27
    i32 4, label %29
  ]
24:
  br label %36
25:
  %26 = xor i1 %23, true
  br label %36
27:
  %28 = icmp ne i32 %17, 1
  br label %36
29:
  %30 = add nsw i32 %17, -2
  %31 = lshr i32 %16, 2
  %32 = and i32 %31, 1
  %33 = add nsw i32 %30, %32
  %34 = icmp sgt i32 %33, 0
  br label %36
35:
  unreachable
36:
  %37 = phi i1 [ %34, %29 ], [ %28, %27 ], [ %23, %24 ], [ %26, %25 ], [ false, %20 ]
  %38 = zext i1 %37 to i128
  %39 = add nuw nsw i128 %18, %38
  store i128 %39, ptr %3, align 16
  br label %40
40:
  %41 = call i128 @__rvcc_pack(ptr nonnull %3, i32 113) #13
  br label %42
42:
  %43 = phi i128 [ %41, %40 ], [ %0, %2 ]
  ret i128 %43
}
define weak double @floor(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %14
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fcmp une double %2, %6
  %8 = fcmp olt double %0, 0.000000e+00
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i64
  %11 = add nsw i64 %5, %10
  %12 = sitofp i64 %11 to double
  %13 = tail call double @llvm.copysign.f64(double %12, double %0)
  br label %14
14:
  %15 = phi double [ %13, %4 ], [ %0, %1 ]
  ret double %15
}
define weak float @floorf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %16
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fcmp une double %3, %7
  %9 = fcmp olt float %0, 0.000000e+00
  %10 = and i1 %8, %9
  %11 = zext i1 %10 to i64
  %12 = add nsw i64 %6, %11
  %13 = sitofp i64 %12 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %2)
  %15 = fptrunc double %14 to float
  br label %16
16:
  %17 = phi float [ %15, %5 ], [ %0, %1 ]
  ret float %17
}
define weak i128 @floorl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 1) #13
  ret i128 %2
}
define weak double @ceil(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %14
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fcmp une double %2, %6
  %8 = fcmp uge double %0, 0.000000e+00
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i64
  %11 = add nsw i64 %5, %10
  %12 = sitofp i64 %11 to double
  %13 = tail call double @llvm.copysign.f64(double %12, double %0)
  br label %14
14:
  %15 = phi double [ %13, %4 ], [ %0, %1 ]
  ret double %15
}
define weak float @ceilf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %16
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fcmp une double %3, %7
  %9 = fcmp uge float %0, 0.000000e+00
  %10 = and i1 %8, %9
  %11 = zext i1 %10 to i64
  %12 = add nsw i64 %6, %11
  %13 = sitofp i64 %12 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %2)
  %15 = fptrunc double %14 to float
  br label %16
16:
  %17 = phi float [ %15, %5 ], [ %0, %1 ]
  ret float %17
}
define weak i128 @ceill(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 2) #13
  ret i128 %2
}
define weak double @round(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %15
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  %9 = fcmp uge double %7, 5.000000e-01
  %10 = and i1 %8, %9
  %11 = zext i1 %10 to i64
  %12 = add nsw i64 %5, %11
  %13 = sitofp i64 %12 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %0)
  br label %15
15:
  %16 = phi double [ %14, %4 ], [ %0, %1 ]
  ret double %16
}
define weak float @roundf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %17
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  %10 = fcmp uge double %8, 5.000000e-01
  %11 = and i1 %9, %10
  %12 = zext i1 %11 to i64
  %13 = add nsw i64 %6, %12
  %14 = sitofp i64 %13 to double
  %15 = tail call double @llvm.copysign.f64(double %14, double %2)
  %16 = fptrunc double %15 to float
  br label %17
17:
  %18 = phi float [ %16, %5 ], [ %0, %1 ]
  ret float %18
}
define weak i128 @roundl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 3) #13
  ret i128 %2
}
define weak double @roundeven(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %25
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  br i1 %8, label %9, label %22
9:
  %10 = fcmp ogt double %7, 5.000000e-01
  %11 = zext i1 %10 to i32
  %12 = fcmp olt double %7, 5.000000e-01
  %13 = sext i1 %12 to i32
  %14 = trunc i64 %5 to i32
  %15 = and i32 %14, 1
  %16 = add nuw nsw i32 %15, %11
  %17 = add nsw i32 %16, %13
  %18 = icmp sgt i32 %17, 0
  %19 = zext i1 %18 to i64
  %20 = add nsw i64 %19, %5
  %21 = sitofp i64 %20 to double
  br label %22
22:
  %23 = phi double [ %21, %9 ], [ %6, %4 ]
  %24 = tail call double @llvm.copysign.f64(double %23, double %0)
  br label %25
25:
  %26 = phi double [ %24, %22 ], [ %0, %1 ]
  ret double %26
}
define weak float @roundevenf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %27
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  br i1 %9, label %10, label %23
10:
  %11 = fcmp ogt double %8, 5.000000e-01
  %12 = zext i1 %11 to i32
  %13 = fcmp olt double %8, 5.000000e-01
  %14 = sext i1 %13 to i32
  %15 = trunc i64 %6 to i32
  %16 = and i32 %15, 1
  %17 = add nuw nsw i32 %16, %12
  %18 = add nsw i32 %17, %14
  %19 = icmp sgt i32 %18, 0
  %20 = zext i1 %19 to i64
  %21 = add nsw i64 %20, %6
  %22 = sitofp i64 %21 to double
  br label %23
23:
  %24 = phi double [ %22, %10 ], [ %7, %5 ]
  %25 = tail call double @llvm.copysign.f64(double %24, double %2)
  %26 = fptrunc double %25 to float
  br label %27
27:
  %28 = phi float [ %26, %23 ], [ %0, %1 ]
  ret float %28
}
define weak i128 @roundevenl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 4) #13
  ret i128 %2
}
define weak i32 @lround(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %15
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  %9 = fcmp uge double %7, 5.000000e-01
  %10 = and i1 %8, %9
  %11 = zext i1 %10 to i64
  %12 = add nsw i64 %5, %11
  %13 = sitofp i64 %12 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %0)
  br label %15
15:
  %16 = phi double [ %14, %4 ], [ %0, %1 ]
  %17 = fptosi double %16 to i32
  ret i32 %17
}
define weak i32 @lroundf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %16
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  %10 = fcmp uge double %8, 5.000000e-01
  %11 = and i1 %9, %10
  %12 = zext i1 %11 to i64
  %13 = add nsw i64 %6, %12
  %14 = sitofp i64 %13 to double
  %15 = tail call double @llvm.copysign.f64(double %14, double %2)
  br label %16
16:
  %17 = phi double [ %15, %5 ], [ %2, %1 ]
  %18 = fptosi double %17 to i32
  ret i32 %18
}
define weak i32 @lroundl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 3) #13
  %3 = tail call i64 @__fixtfdi(i128 %2) #13
  %4 = trunc i64 %3 to i32
  ret i32 %4
}
define weak i64 @llround(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %15
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  %9 = fcmp uge double %7, 5.000000e-01
  %10 = and i1 %8, %9
  %11 = zext i1 %10 to i64
  %12 = add nsw i64 %5, %11
  %13 = sitofp i64 %12 to double
  %14 = tail call double @llvm.copysign.f64(double %13, double %0)
  br label %15
15:
  %16 = phi double [ %14, %4 ], [ %0, %1 ]
  %17 = fptosi double %16 to i64
  ret i64 %17
}
define weak i64 @llroundf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %16
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  %10 = fcmp uge double %8, 5.000000e-01
  %11 = and i1 %9, %10
  %12 = zext i1 %11 to i64
  %13 = add nsw i64 %6, %12
  %14 = sitofp i64 %13 to double
  %15 = tail call double @llvm.copysign.f64(double %14, double %2)
  br label %16
16:
  %17 = phi double [ %15, %5 ], [ %2, %1 ]
  %18 = fptosi double %17 to i64
  ret i64 %18
}
define weak i64 @llroundl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 3) #13
  %3 = tail call i64 @__fixtfdi(i128 %2) #13
  ret i64 %3
}
define weak i32 @lrint(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %25
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  br i1 %8, label %9, label %22
9:
  %10 = fcmp ogt double %7, 5.000000e-01
  %11 = zext i1 %10 to i32
  %12 = fcmp olt double %7, 5.000000e-01
  %13 = sext i1 %12 to i32
  %14 = trunc i64 %5 to i32
  %15 = and i32 %14, 1
  %16 = add nuw nsw i32 %15, %11
  %17 = add nsw i32 %16, %13
  %18 = icmp sgt i32 %17, 0
  %19 = zext i1 %18 to i64
  %20 = add nsw i64 %19, %5
  %21 = sitofp i64 %20 to double
  br label %22
22:
  %23 = phi double [ %21, %9 ], [ %6, %4 ]
  %24 = tail call double @llvm.copysign.f64(double %23, double %0)
  br label %25
25:
  %26 = phi double [ %24, %22 ], [ %0, %1 ]
  %27 = fptosi double %26 to i32
  ret i32 %27
}
define weak i32 @lrintf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %26
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  br i1 %9, label %10, label %23
10:
  %11 = fcmp ogt double %8, 5.000000e-01
  %12 = zext i1 %11 to i32
  %13 = fcmp olt double %8, 5.000000e-01
  %14 = sext i1 %13 to i32
  %15 = trunc i64 %6 to i32
  %16 = and i32 %15, 1
  %17 = add nuw nsw i32 %16, %12
  %18 = add nsw i32 %17, %14
  %19 = icmp sgt i32 %18, 0
  %20 = zext i1 %19 to i64
  %21 = add nsw i64 %20, %6
  %22 = sitofp i64 %21 to double
  br label %23
23:
  %24 = phi double [ %22, %10 ], [ %7, %5 ]
  %25 = tail call double @llvm.copysign.f64(double %24, double %2)
  br label %26
26:
  %27 = phi double [ %25, %23 ], [ %2, %1 ]
  %28 = fptosi double %27 to i32
  ret i32 %28
}
define weak i32 @lrintl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 4) #13
  %3 = tail call i64 @__fixtfdi(i128 %2) #13
  %4 = trunc i64 %3 to i32
  ret i32 %4
}
define weak i64 @llrint(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x4330000000000000
  br i1 %3, label %4, label %25
4:
  %5 = fptosi double %2 to i64
  %6 = sitofp i64 %5 to double
  %7 = fsub double %2, %6
  %8 = fcmp une double %7, 0.000000e+00
  br i1 %8, label %9, label %22
9:
  %10 = fcmp ogt double %7, 5.000000e-01
  %11 = zext i1 %10 to i32
  %12 = fcmp olt double %7, 5.000000e-01
  %13 = sext i1 %12 to i32
  %14 = trunc i64 %5 to i32
  %15 = and i32 %14, 1
  %16 = add nuw nsw i32 %15, %11
  %17 = add nsw i32 %16, %13
  %18 = icmp sgt i32 %17, 0
  %19 = zext i1 %18 to i64
  %20 = add nsw i64 %19, %5
  %21 = sitofp i64 %20 to double
  br label %22
22:
  %23 = phi double [ %21, %9 ], [ %6, %4 ]
  %24 = tail call double @llvm.copysign.f64(double %23, double %0)
  br label %25
25:
  %26 = phi double [ %24, %22 ], [ %0, %1 ]
  %27 = fptosi double %26 to i64
  ret i64 %27
}
define weak i64 @llrintf(float %0) #5 {
  %2 = fpext float %0 to double
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = fcmp olt double %3, 0x4330000000000000
  br i1 %4, label %5, label %26
5:
  %6 = fptosi double %3 to i64
  %7 = sitofp i64 %6 to double
  %8 = fsub double %3, %7
  %9 = fcmp une double %8, 0.000000e+00
  br i1 %9, label %10, label %23
10:
  %11 = fcmp ogt double %8, 5.000000e-01
  %12 = zext i1 %11 to i32
  %13 = fcmp olt double %8, 5.000000e-01
  %14 = sext i1 %13 to i32
  %15 = trunc i64 %6 to i32
  %16 = and i32 %15, 1
  %17 = add nuw nsw i32 %16, %12
  %18 = add nsw i32 %17, %14
  %19 = icmp sgt i32 %18, 0
  %20 = zext i1 %19 to i64
  %21 = add nsw i64 %20, %6
  %22 = sitofp i64 %21 to double
  br label %23
23:
  %24 = phi double [ %22, %10 ], [ %7, %5 ]
  %25 = tail call double @llvm.copysign.f64(double %24, double %2)
  br label %26
26:
  %27 = phi double [ %25, %23 ], [ %2, %1 ]
  %28 = fptosi double %27 to i64
  ret i64 %28
}
define weak i64 @llrintl(i128 %0) #5 {
  %2 = tail call fastcc i128 @round_quad(i128 %0, i32 4) #13
  %3 = tail call i64 @__fixtfdi(i128 %2) #13
  ret i64 %3
}
define weak i128 @fmodl(i128 %0, i128 %1) #5 {
  %3 = tail call fastcc i128 @modulo(i128 %0, i128 %1, i32 113) #13
  ret i128 %3
}
define internal fastcc i128 @modulo(i128 %0, i128 %1, i32 range(i32 24, 114) %2) unnamed_addr #4 {
  %4 = alloca %struct.real, align 16
  %5 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %4, i128 %0, i32 %2) #13
  call void @__rvcc_unpack(ptr nonnull %5, i128 %1, i32 %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %7 = load i32, ptr %6, align 4
  %8 = freeze i32 %7
  %9 = icmp ugt i32 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 20
  %11 = load i32, ptr %10, align 4
  br i1 %9, label %13, label %12
12:
  switch i32 %11, label %15 [
    i32 3, label %13
    i32 0, label %13
  ]
13:
  store i32 3, ptr %6, align 4
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 24
  store i8 0, ptr %14, align 8
  br label %39
15:
  %16 = icmp eq i32 %8, 1
  %17 = icmp eq i32 %11, 1
  %18 = select i1 %16, i1 %17, i1 false
  br i1 %18, label %19, label %39
19:
  %20 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %21 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %22 = load i32, ptr %21, align 16
  %23 = sub nuw nsw i32 128, %2
  %24 = load i128, ptr %5, align 16
  %25 = load i32, ptr %20, align 16
  br label %26
26:
  %27 = phi i32 [ %25, %19 ], [ %37, %29 ]
  %28 = icmp slt i32 %27, %22
  br i1 %28, label %39, label %29
29:
  %30 = sub nsw i32 %27, %22
  %31 = tail call i32 @llvm.smin.i32(i32 %30, i32 %23)
  %32 = load i128, ptr %4, align 16
  %33 = zext nneg i32 %31 to i128
  %34 = shl i128 %32, %33
  %35 = call i128 @__rvcc_divide(i128 %34, i128 %24, ptr nonnull %4) #13
  %36 = load i32, ptr %20, align 16
  %37 = sub nsw i32 %36, %31
  store i32 %37, ptr %20, align 16
  %38 = icmp eq i32 %37, %22
  br i1 %38, label %39, label %26
39:
  %40 = call i128 @__rvcc_pack(ptr nonnull %4, i32 %2) #13
  ret i128 %40
}
define weak i128 @ldexpl(i128 %0, i32 %1) #5 {
  %3 = tail call fastcc i128 @scale(i128 %0, i32 %1, i32 113) #13
  ret i128 %3
}
define internal fastcc i128 @scale(i128 %0, i32 %1, i32 range(i32 24, 114) %2) unnamed_addr #0 {
  %4 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %4, i128 %0, i32 %2) #13
  %5 = tail call i32 @llvm.smax.i32(i32 %1, i32 -65536)
  %6 = tail call i32 @llvm.smin.i32(i32 %5, i32 65536)
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %8 = load i32, ptr %7, align 16
  %9 = add nsw i32 %8, %6
  store i32 %9, ptr %7, align 16
  %10 = call i128 @__rvcc_pack(ptr nonnull %4, i32 %2) #13
  ret i128 %10
}
define weak i128 @frexpl(i128 %0, ptr %1) #5 {
  %3 = tail call fastcc i128 @split_exponent(i128 %0, ptr %1, i32 113) #13
  ret i128 %3
}
define internal fastcc i128 @split_exponent(i128 %0, ptr writeonly captures(none) initializes((0, 4)) %1, i32 range(i32 24, 114) %2) unnamed_addr #7 {
  %4 = alloca %struct.real, align 16
  call void @__rvcc_unpack(ptr nonnull %4, i128 %0, i32 %2) #13
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 1
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %9 = load i32, ptr %8, align 16
  %10 = add nsw i32 %9, %2
  %11 = select i1 %7, i32 %10, i32 0
  store i32 %11, ptr %1, align 4
  %12 = sub nsw i32 0, %11
  %13 = tail call fastcc i128 @scale(i128 %0, i32 %12, i32 %2) #13
  ret i128 %13
}
define weak i128 @modfl(i128 %0, ptr %1) #5 {
  %3 = tail call fastcc i128 @round_quad(i128 %0, i32 0) #13
  store i128 %3, ptr %1, align 16
  %4 = and i128 %0, 170141183460469231731687303715884105727
  %5 = icmp eq i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %6, label %8
6:
  %7 = and i128 %0, -170141183460469231731687303715884105728
  br label %10
8:
  %9 = tail call fastcc i128 @modulo(i128 %0, i128 85065399433376081038215121361612832768, i32 113) #13
  br label %10
10:
  %11 = phi i128 [ %7, %6 ], [ %9, %8 ]
  ret i128 %11
}
define weak float @sqrtf(float %0) #5 {
  %2 = tail call float @llvm.sqrt.f32(float %0)
  ret float %2
}
declare float @llvm.sqrt.f32(float) #6
define weak float @fabsf(float %0) #5 {
  %2 = tail call float @llvm.fabs.f32(float %0)
  ret float %2
}
declare float @llvm.fabs.f32(float) #6
define weak float @fminf(float %0, float %1) #5 {
  %3 = tail call float @llvm.minnum.f32(float %0, float %1)
  ret float %3
}
declare float @llvm.minnum.f32(float, float) #6
define weak float @fmaxf(float %0, float %1) #5 {
  %3 = tail call float @llvm.maxnum.f32(float %0, float %1)
  ret float %3
}
declare float @llvm.maxnum.f32(float, float) #6
define weak float @copysignf(float %0, float %1) #5 {
  %3 = tail call float @llvm.copysign.f32(float %0, float %1)
  ret float %3
}
declare float @llvm.copysign.f32(float, float) #6
define weak float @fmaf(float %0, float %1, float %2) #5 {
  %4 = tail call float @llvm.fma.f32(float %0, float %1, float %2)
  ret float %4
}
declare float @llvm.fma.f32(float, float, float) #6
define weak float @fmodf(float %0, float %1) #5 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i128
  %5 = bitcast float %1 to i32
  %6 = zext i32 %5 to i128
  %7 = tail call fastcc i128 @modulo(i128 %4, i128 %6, i32 24) #13
  %8 = trunc i128 %7 to i32
  %9 = bitcast i32 %8 to float
  ret float %9
}
define weak float @ldexpf(float %0, i32 %1) #5 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i128
  %5 = tail call fastcc i128 @scale(i128 %4, i32 %1, i32 24) #13
  %6 = trunc i128 %5 to i32
  %7 = bitcast i32 %6 to float
  ret float %7
}
define weak float @frexpf(float %0, ptr %1) #5 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i128
  %5 = tail call fastcc i128 @split_exponent(i128 %4, ptr %1, i32 24) #13
  %6 = trunc i128 %5 to i32
  %7 = bitcast i32 %6 to float
  ret float %7
}
define weak float @modff(float %0, ptr %1) #5 {
  %3 = fpext float %0 to double
  %4 = tail call double @llvm.fabs.f64(double %3)
  %5 = fcmp olt double %4, 0x4330000000000000
  %6 = fptosi double %4 to i64
  %7 = sitofp i64 %6 to double
  %8 = tail call double @llvm.copysign.f64(double %7, double %3)
  %9 = fptrunc double %8 to float
  %10 = select i1 %5, float %9, float %0
  store float %10, ptr %1, align 4
  %11 = fcmp oeq float %0, %10
  %12 = fsub float %0, %10
  %13 = select i1 %11, float 0.000000e+00, float %12
  %14 = tail call float @llvm.copysign.f32(float %13, float %0)
  ret float %14
}
define weak float @__powisf2(float %0, i32 %1) #5 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %9
4:
  %5 = phi float [ 1.000000e+00, %2 ], [ %16, %9 ]
  %6 = icmp slt i32 %1, 0
  %7 = fdiv float 1.000000e+00, %5
  %8 = select i1 %6, float %7, float %5
  ret float %8
9:
  %10 = phi i32 [ %17, %9 ], [ %1, %2 ]
  %11 = phi float [ %16, %9 ], [ 1.000000e+00, %2 ]
  %12 = phi float [ %18, %9 ], [ %0, %2 ]
  %13 = and i32 %10, 1
  %14 = icmp eq i32 %13, 0
  %15 = fmul float %12, %11
  %16 = select i1 %14, float %11, float %15
  %17 = sdiv i32 %10, 2
  %18 = fmul float %12, %12
  %19 = add i32 %10, 1
  %20 = icmp ult i32 %19, 3
  br i1 %20, label %4, label %9
}
define weak double @sqrt(double %0) #5 {
  %2 = tail call double @llvm.sqrt.f64(double %0)
  ret double %2
}
declare double @llvm.sqrt.f64(double) #6
define weak double @fabs(double %0) #5 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  ret double %2
}
declare double @llvm.fabs.f64(double) #6
define weak double @fmin(double %0, double %1) #5 {
  %3 = tail call double @llvm.minnum.f64(double %0, double %1)
  ret double %3
}
declare double @llvm.minnum.f64(double, double) #6
define weak double @fmax(double %0, double %1) #5 {
  %3 = tail call double @llvm.maxnum.f64(double %0, double %1)
  ret double %3
}
declare double @llvm.maxnum.f64(double, double) #6
define weak double @copysign(double %0, double %1) #5 {
  %3 = tail call double @llvm.copysign.f64(double %0, double %1)
  ret double %3
}
declare double @llvm.copysign.f64(double, double) #6
define weak double @fma(double %0, double %1, double %2) #5 {
  %4 = tail call double @llvm.fma.f64(double %0, double %1, double %2)
  ret double %4
}
declare double @llvm.fma.f64(double, double, double) #6
define weak double @fmod(double %0, double %1) #5 {
  %3 = bitcast double %0 to i64
  %4 = zext i64 %3 to i128
  %5 = bitcast double %1 to i64
  %6 = zext i64 %5 to i128
  %7 = tail call fastcc i128 @modulo(i128 %4, i128 %6, i32 53) #13
  %8 = trunc i128 %7 to i64
  %9 = bitcast i64 %8 to double
  ret double %9
}
define weak double @ldexp(double %0, i32 %1) #5 {
  %3 = bitcast double %0 to i64
  %4 = zext i64 %3 to i128
  %5 = tail call fastcc i128 @scale(i128 %4, i32 %1, i32 53) #13
  %6 = trunc i128 %5 to i64
  %7 = bitcast i64 %6 to double
  ret double %7
}
define weak double @frexp(double %0, ptr %1) #5 {
  %3 = bitcast double %0 to i64
  %4 = zext i64 %3 to i128
  %5 = tail call fastcc i128 @split_exponent(i128 %4, ptr %1, i32 53) #13
  %6 = trunc i128 %5 to i64
  %7 = bitcast i64 %6 to double
  ret double %7
}
define weak double @modf(double %0, ptr %1) #5 {
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 0x4330000000000000
  %5 = fptosi double %3 to i64
  %6 = sitofp i64 %5 to double
  %7 = tail call double @llvm.copysign.f64(double %6, double %0)
  %8 = select i1 %4, double %7, double %0
  store double %8, ptr %1, align 8
  %9 = fcmp oeq double %0, %8
  %10 = fsub double %0, %8
  %11 = select i1 %9, double 0.000000e+00, double %10
  %12 = tail call double @llvm.copysign.f64(double %11, double %0)
  ret double %12
}
define weak double @__powidf2(double %0, i32 %1) #5 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %9
4:
  %5 = phi double [ 1.000000e+00, %2 ], [ %16, %9 ]
  %6 = icmp slt i32 %1, 0
  %7 = fdiv double 1.000000e+00, %5
  %8 = select i1 %6, double %7, double %5
  ret double %8
9:
  %10 = phi i32 [ %17, %9 ], [ %1, %2 ]
  %11 = phi double [ %16, %9 ], [ 1.000000e+00, %2 ]
  %12 = phi double [ %18, %9 ], [ %0, %2 ]
  %13 = and i32 %10, 1
  %14 = icmp eq i32 %13, 0
  %15 = fmul double %12, %11
  %16 = select i1 %14, double %11, double %15
  %17 = sdiv i32 %10, 2
  %18 = fmul double %12, %12
  %19 = add i32 %10, 1
  %20 = icmp ult i32 %19, 3
  br i1 %20, label %4, label %9
}
define internal fastcc i32 @divide_step(ptr nonnull captures(none) %0, i16 zeroext %1, i32 %2) unnamed_addr #10 {
  %4 = lshr i32 %2, 16
  %5 = and i32 %2, 65535
  %6 = load i32, ptr %0, align 4
  %7 = udiv i32 %6, %4
  %8 = mul i32 %7, %4
  %9 = sub i32 %6, %8
  %10 = icmp ult i32 %9, 65536
  %11 = zext i16 %1 to i32
  br i1 %10, label %12, label %25
12:
  %13 = phi i32 [ %23, %21 ], [ %9, %3 ]
  %14 = phi i32 [ %22, %21 ], [ %7, %3 ]
  %15 = icmp ult i32 %14, 65536
  br i1 %15, label %16, label %21
16:
  %17 = mul nuw i32 %14, %5
  %18 = shl nuw i32 %13, 16
  %19 = or disjoint i32 %18, %11
  %20 = icmp ugt i32 %17, %19
  br i1 %20, label %21, label %25
21:
  %22 = add i32 %14, -1
  %23 = add nuw nsw i32 %13, %4
  %24 = icmp samesign ult i32 %23, 65536
  br i1 %24, label %12, label %25
25:
  %26 = phi i32 [ %7, %3 ], [ %22, %21 ], [ %14, %16 ]
  %27 = shl i32 %6, 16
  %28 = or disjoint i32 %27, %11
  %29 = mul i32 %26, %2
  %30 = sub i32 %28, %29
  store i32 %30, ptr %0, align 4
  ret i32 %26
}
declare i32 @llvm.usub.sat.i32(i32, i32) #11
declare i32 @llvm.smax.i32(i32, i32) #11
declare i32 @llvm.umax.i32(i32, i32) #11
declare i128 @llvm.fshl.i128(i128, i128, i128) #11
declare i32 @llvm.smin.i32(i32, i32) #11
declare i64 @llvm.abs.i64(i64, i1 immarg) #12
attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "no-builtins" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(none) "no-builtins" }
attributes #5 = { nounwind "no-builtins" }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" }
attributes #8 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) "no-builtins" }
attributes #9 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #10 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nobuiltin "no-builtins" }
attributes #14 = { nounwind }
!6 = !{i8 0, i8 2}
!7 = !{}
