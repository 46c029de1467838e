; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
%struct.real = type { i128, i32, i32, i8 }
@__eqsf2 = weak alias i32 (float, float), ptr @compare_or_greater
@__nesf2 = weak alias i32 (float, float), ptr @compare_or_greater
@__ltsf2 = weak alias i32 (float, float), ptr @compare_or_greater
@__lesf2 = weak alias i32 (float, float), ptr @compare_or_greater
@__gtsf2 = weak alias i32 (float, float), ptr @compare_or_less
@__gesf2 = weak alias i32 (float, float), ptr @compare_or_less
define weak float @__addsf3(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call fastcc float @add(i32 %3, i32 %4) #8
  ret float %5
}
define internal fastcc float @add(i32 %0, i32 %1) unnamed_addr #1 {
  %3 = and i32 %0, 2147483647
  %4 = and i32 %1, 2147483647
  %5 = icmp samesign ult i32 %3, %4
  %6 = select i1 %5, i32 %0, i32 %1
  %7 = select i1 %5, i32 %1, i32 %0
  %8 = xor i32 %1, %0
  %9 = icmp sgt i32 %8, -1
  %10 = lshr i32 %7, 23
  %11 = and i32 %10, 255
  %12 = icmp eq i32 %11, 255
  br i1 %12, label %13, label %20, !prof !6
13:
  %14 = and i32 %7, 2147483647
  %15 = icmp samesign ugt i32 %14, 2139095040
  %16 = icmp eq i32 %8, -2147483648
  %17 = or i1 %16, %15
  %18 = bitcast i32 %7 to float
  %19 = select i1 %17, float 0x7FF8000000000000, float %18
  br label %95
20:
  %21 = lshr i32 %6, 23
  %22 = and i32 %21, 255
  %23 = and i32 %6, 8388607
  %24 = or disjoint i32 %23, 8388608
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %26, label %38, !prof !6
26:
  %27 = icmp eq i32 %8, -2147483648
  br i1 %27, label %95, label %28
28:
  %29 = icmp eq i32 %11, 0
  %30 = and i32 %6, 2147483647
  %31 = icmp eq i32 %30, 0
  %32 = or i1 %31, %29
  br i1 %32, label %33, label %38
33:
  %34 = sub nsw i32 0, %30
  %35 = select i1 %9, i32 %30, i32 %34
  %36 = add i32 %35, %7
  %37 = bitcast i32 %36 to float
  br label %95
38:
  %39 = phi i32 [ %24, %20 ], [ %30, %28 ]
  %40 = phi i32 [ %22, %20 ], [ 1, %28 ]
  %41 = sub nsw i32 %11, %40
  %42 = icmp sgt i32 %41, 25
  br i1 %42, label %43, label %45
43:
  %44 = bitcast i32 %7 to float
  br label %95
45:
  %46 = shl i32 %7, 7
  %47 = and i32 %46, 1073741696
  %48 = or disjoint i32 %47, 1073741824
  %49 = shl i32 %39, 7
  %50 = lshr i32 %49, %41
  %51 = shl i32 %50, %41
  %52 = icmp ne i32 %51, %49
  %53 = zext i1 %52 to i32
  %54 = or i32 %50, %53
  br i1 %9, label %55, label %63
55:
  %56 = add i32 %54, %48
  %57 = icmp sgt i32 %56, -1
  br i1 %57, label %76, label %58
58:
  %59 = lshr i32 %56, 1
  %60 = and i32 %54, 1
  %61 = or i32 %59, %60
  %62 = add nuw nsw i32 %11, 1
  br label %76
63:
  %64 = sub i32 %48, %54
  %65 = icmp ult i32 %64, 1073741824
  br i1 %65, label %66, label %76
66:
  %67 = icmp samesign ult i32 %64, 536870912
  br i1 %67, label %68, label %73
68:
  %69 = icmp eq i32 %64, 0
  br i1 %69, label %95, label %70
70:
  %71 = and i32 %7, -2147483648
  %72 = tail call fastcc float @normalise_and_pack(i32 %71, i32 %11, i32 %64) #8
  br label %95
73:
  %74 = shl nuw nsw i32 %64, 1
  %75 = add nsw i32 %11, -1
  br label %76
76:
  %77 = phi i32 [ %11, %63 ], [ %75, %73 ], [ %62, %58 ], [ %11, %55 ]
  %78 = phi i32 [ %64, %63 ], [ %74, %73 ], [ %61, %58 ], [ %56, %55 ]
  %79 = and i32 %7, -2147483648
  %80 = add nsw i32 %77, -255
  %81 = icmp ult i32 %80, -254
  br i1 %81, label %82, label %84, !prof !6
82:
  %83 = tail call fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %79, i32 %77, i32 %78) #8
  br label %95
84:
  %85 = lshr i32 %78, 7
  %86 = and i32 %85, 1
  %87 = add i32 %78, 63
  %88 = add i32 %87, %86
  %89 = shl nuw nsw i32 %77, 23
  %90 = add nsw i32 %89, -8388608
  %91 = lshr i32 %88, 7
  %92 = add nuw i32 %90, %91
  %93 = or i32 %92, %79
  %94 = bitcast i32 %93 to float
  br label %95
95:
  %96 = phi float [ %19, %13 ], [ 0.000000e+00, %26 ], [ %37, %33 ], [ %44, %43 ], [ 0.000000e+00, %68 ], [ %72, %70 ], [ %83, %82 ], [ %94, %84 ]
  ret float %96
}
define weak float @__subsf3(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, -2147483648
  %6 = tail call fastcc float @add(i32 %3, i32 %5) #8
  ret float %6
}
define weak float @__negsf2(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = xor i32 %2, -2147483648
  %4 = bitcast i32 %3 to float
  ret float %4
}
define weak float @__mulsf3(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, %3
  %6 = and i32 %5, -2147483648
  %7 = or i32 %3, 8388608
  %8 = lshr i32 %3, 23
  %9 = and i32 %8, 255
  %10 = and i32 %4, 8388607
  %11 = or disjoint i32 %10, 8388608
  %12 = lshr i32 %4, 23
  %13 = and i32 %12, 255
  %14 = add nsw i32 %9, -255
  %15 = icmp ult i32 %14, -254
  %16 = add nsw i32 %13, -255
  %17 = icmp ult i32 %16, -254
  %18 = select i1 %15, i1 true, i1 %17, !prof !7
  br i1 %18, label %19, label %57, !prof !7
19:
  %20 = and i32 %3, 2147483647
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %28, label %22
22:
  %23 = and i32 %4, 2147483647
  %24 = icmp eq i32 %23, 0
  %25 = icmp eq i32 %9, 255
  %26 = icmp eq i32 %13, 255
  %27 = or i1 %25, %26
  br i1 %27, label %30, label %38
28:
  %29 = icmp eq i32 %13, 255
  br i1 %29, label %94, label %39
30:
  %31 = icmp samesign ugt i32 %20, 2139095040
  %32 = select i1 %24, i1 true, i1 %31
  br i1 %32, label %94, label %33
33:
  %34 = icmp samesign ugt i32 %23, 2139095040
  %35 = or disjoint i32 %6, 2139095040
  %36 = select i1 %34, i32 2143289344, i32 %35
  %37 = bitcast i32 %36 to float
  br label %94
38:
  br i1 %24, label %39, label %41
39:
  %40 = bitcast i32 %6 to float
  br label %94
41:
  %42 = icmp eq i32 %9, 0
  br i1 %42, label %43, label %48, !prof !6
43:
  %44 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %20, i1 true)
  %45 = add nsw i32 %44, -8
  %46 = shl i32 %20, %45
  %47 = sub nsw i32 9, %44
  br label %48
48:
  %49 = phi i32 [ %46, %43 ], [ %7, %41 ]
  %50 = phi i32 [ %47, %43 ], [ %9, %41 ]
  %51 = icmp eq i32 %13, 0
  br i1 %51, label %52, label %57, !prof !6
52:
  %53 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %23, i1 true)
  %54 = add nsw i32 %53, -8
  %55 = shl i32 %23, %54
  %56 = sub nsw i32 9, %53
  br label %57
57:
  %58 = phi i32 [ %11, %2 ], [ %55, %52 ], [ %11, %48 ]
  %59 = phi i32 [ %13, %2 ], [ %56, %52 ], [ %13, %48 ]
  %60 = phi i32 [ %7, %2 ], [ %49, %52 ], [ %49, %48 ]
  %61 = phi i32 [ %9, %2 ], [ %50, %52 ], [ %50, %48 ]
  %62 = shl i32 %60, 8
  %63 = shl i32 %58, 7
  %64 = zext i32 %62 to i64
  %65 = zext i32 %63 to i64
  %66 = mul nuw i64 %64, %65
  %67 = trunc i64 %66 to i32
  %68 = lshr i64 %66, 32
  %69 = trunc nuw i64 %68 to i32
  %70 = add nsw i32 %61, %59
  %71 = icmp ult i32 %69, 1073741824
  %72 = zext i1 %71 to i32
  %73 = shl nuw nsw i32 %69, %72
  %74 = select i1 %71, i32 -127, i32 -126
  %75 = add nsw i32 %70, %74
  %76 = icmp ne i32 %67, 0
  %77 = zext i1 %76 to i32
  %78 = or i32 %73, %77
  %79 = add nsw i32 %75, -255
  %80 = icmp ult i32 %79, -254
  br i1 %80, label %81, label %83, !prof !6
81:
  %82 = tail call fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %6, i32 %75, i32 %78) #8
  br label %94
83:
  %84 = lshr i32 %73, 7
  %85 = and i32 %84, 1
  %86 = add i32 %78, 63
  %87 = add i32 %86, %85
  %88 = shl nuw nsw i32 %75, 23
  %89 = add nsw i32 %88, -8388608
  %90 = lshr i32 %87, 7
  %91 = add nuw i32 %89, %90
  %92 = or i32 %91, %6
  %93 = bitcast i32 %92 to float
  br label %94
94:
  %95 = phi float [ %93, %83 ], [ %82, %81 ], [ %40, %39 ], [ 0x7FF8000000000000, %30 ], [ %37, %33 ], [ 0x7FF8000000000000, %28 ]
  ret float %95
}
define weak float @__divsf3(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, %3
  %6 = and i32 %5, -2147483648
  %7 = and i32 %3, 8388607
  %8 = or disjoint i32 %7, 8388608
  %9 = lshr i32 %3, 23
  %10 = and i32 %9, 255
  %11 = and i32 %4, 8388607
  %12 = or disjoint i32 %11, 8388608
  %13 = lshr i32 %4, 23
  %14 = and i32 %13, 255
  %15 = add nsw i32 %10, -1
  %16 = icmp ult i32 %15, 254
  br i1 %16, label %17, label %20, !prof !8
17:
  %18 = add nsw i32 %14, -255
  %19 = icmp ult i32 %18, -254
  br i1 %19, label %22, label %59, !prof !6
20:
  %21 = icmp eq i32 %10, 255
  br i1 %21, label %25, label %22
22:
  %23 = and i32 %4, 2147483647
  %24 = icmp eq i32 %23, 0
  br label %25
25:
  %26 = phi i1 [ true, %20 ], [ %24, %22 ]
  %27 = icmp eq i32 %14, 255
  %28 = and i32 %3, 2147483647
  %29 = icmp eq i32 %28, 0
  %30 = or i1 %29, %27
  %31 = icmp samesign ugt i32 %28, 2139095040
  br i1 %31, label %113, label %32
32:
  %33 = and i32 %4, 2147483647
  %34 = icmp samesign ugt i32 %33, 2139095040
  %35 = and i1 %30, %26
  %36 = or i1 %34, %35
  br i1 %36, label %113, label %37
37:
  %38 = or i1 %30, %26
  br i1 %38, label %39, label %43
39:
  %40 = or disjoint i32 %6, 2139095040
  %41 = select i1 %26, i32 %40, i32 %6
  %42 = bitcast i32 %41 to float
  br label %113
43:
  %44 = icmp eq i32 %10, 0
  br i1 %44, label %45, label %50, !prof !6
45:
  %46 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %28, i1 true)
  %47 = add nsw i32 %46, -8
  %48 = shl i32 %28, %47
  %49 = sub nsw i32 9, %46
  br label %50
50:
  %51 = phi i32 [ %48, %45 ], [ %8, %43 ]
  %52 = phi i32 [ %49, %45 ], [ %10, %43 ]
  %53 = icmp eq i32 %14, 0
  br i1 %53, label %54, label %59, !prof !6
54:
  %55 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %33, i1 true)
  %56 = add nsw i32 %55, -8
  %57 = shl i32 %33, %56
  %58 = sub nsw i32 9, %55
  br label %59
59:
  %60 = phi i32 [ %12, %17 ], [ %57, %54 ], [ %12, %50 ]
  %61 = phi i32 [ %14, %17 ], [ %58, %54 ], [ %14, %50 ]
  %62 = phi i32 [ %8, %17 ], [ %51, %54 ], [ %51, %50 ]
  %63 = phi i32 [ %10, %17 ], [ %52, %54 ], [ %52, %50 ]
  %64 = icmp ult i32 %62, %60
  %65 = zext i1 %64 to i32
  %66 = shl i32 %62, %65
  %67 = sub i32 %66, %60
  %68 = shl i32 %67, 8
  %69 = freeze i32 %68
  %70 = freeze i32 %60
  %71 = udiv i32 %69, %70
  %72 = mul i32 %71, %70
  %73 = sub i32 %69, %72
  %74 = shl i32 %73, 8
  %75 = shl i32 %71, 8
  %76 = or i32 %75, 65536
  %77 = freeze i32 %60
  %78 = udiv i32 %74, %77
  %79 = mul i32 %78, %77
  %80 = sub i32 %74, %79
  %81 = or i32 %78, %76
  %82 = shl i32 %80, 8
  %83 = freeze i32 %82
  %84 = freeze i32 %60
  %85 = udiv i32 %83, %84
  %86 = mul i32 %85, %84
  %87 = sub i32 %83, %86
  %88 = sext i1 %64 to i32
  %89 = shl i32 %81, 14
  %90 = shl i32 %85, 6
  %91 = icmp ne i32 %87, 0
  %92 = zext i1 %91 to i32
  %93 = or disjoint i32 %89, %92
  %94 = or i32 %93, %90
  %95 = sub nsw i32 %63, %61
  %96 = add nsw i32 %95, %88
  %97 = add nsw i32 %96, 127
  %98 = add nsw i32 %96, -128
  %99 = icmp ult i32 %98, -254
  br i1 %99, label %100, label %102, !prof !6
100:
  %101 = tail call fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %6, i32 %97, i32 %94) #8
  br label %113
102:
  %103 = lshr i32 %90, 7
  %104 = and i32 %103, 1
  %105 = add i32 %94, 63
  %106 = add i32 %105, %104
  %107 = shl nuw nsw i32 %97, 23
  %108 = add nsw i32 %107, -8388608
  %109 = lshr i32 %106, 7
  %110 = add nuw i32 %108, %109
  %111 = or i32 %110, %6
  %112 = bitcast i32 %111 to float
  br label %113
113:
  %114 = phi float [ %112, %102 ], [ %101, %100 ], [ 0x7FF8000000000000, %25 ], [ 0x7FF8000000000000, %32 ], [ %42, %39 ]
  ret float %114
}
define weak float @fmodf(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = lshr i32 %3, 23
  %6 = and i32 %5, 255
  %7 = icmp eq i32 %6, 255
  br i1 %7, label %59, label %8
8:
  %9 = and i32 %4, 2147483647
  %10 = add nsw i32 %9, -2139095041
  %11 = icmp ult i32 %10, -2139095040
  br i1 %11, label %59, label %12
12:
  %13 = and i32 %3, 2147483647
  %14 = icmp samesign ult i32 %13, %9
  br i1 %14, label %59, label %15
15:
  %16 = icmp eq i32 %6, 0
  br i1 %16, label %20, label %17, !prof !6
17:
  %18 = and i32 %3, 8388607
  %19 = or disjoint i32 %18, 8388608
  br label %25
20:
  %21 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %22 = add nsw i32 %21, -8
  %23 = shl i32 %13, %22
  %24 = sub nsw i32 9, %21
  br label %25
25:
  %26 = phi i32 [ %19, %17 ], [ %23, %20 ]
  %27 = phi i32 [ %6, %17 ], [ %24, %20 ]
  %28 = lshr i32 %4, 23
  %29 = and i32 %28, 255
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %34, label %31, !prof !6
31:
  %32 = and i32 %4, 8388607
  %33 = or disjoint i32 %32, 8388608
  br label %39
34:
  %35 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %9, i1 true)
  %36 = add nsw i32 %35, -8
  %37 = shl i32 %9, %36
  %38 = sub nsw i32 9, %35
  br label %39
39:
  %40 = phi i32 [ %33, %31 ], [ %37, %34 ]
  %41 = phi i32 [ %29, %31 ], [ %38, %34 ]
  br label %42
42:
  %43 = phi i32 [ %27, %39 ], [ %48, %42 ]
  %44 = phi i32 [ %26, %39 ], [ %49, %42 ]
  %45 = sub nsw i32 %43, %41
  %46 = tail call i32 @llvm.smin.i32(i32 %45, i32 8)
  %47 = shl i32 %44, %46
  %48 = sub nsw i32 %43, %46
  %49 = urem i32 %47, %40
  %50 = icmp sgt i32 %48, %41
  br i1 %50, label %42, label %51
51:
  %52 = icmp eq i32 %49, 0
  %53 = and i32 %3, -2147483648
  br i1 %52, label %54, label %56
54:
  %55 = bitcast i32 %53 to float
  br label %59
56:
  %57 = shl i32 %49, 7
  %58 = tail call fastcc float @normalise_and_pack(i32 %53, i32 %41, i32 %57) #8
  br label %59
59:
  %60 = phi float [ %0, %12 ], [ 0x7FF8000000000000, %2 ], [ %55, %54 ], [ 0x7FF8000000000000, %8 ], [ %58, %56 ]
  ret float %60
}
define internal fastcc float @normalise_and_pack(i32 range(i32 0, -2147483647) %0, i32 %1, i32 %2) unnamed_addr #1 {
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %2, i1 true)
  %5 = add nsw i32 %4, -1
  %6 = sub nsw i32 %1, %5
  %7 = shl i32 %2, %5
  %8 = add i32 %6, -255
  %9 = icmp ult i32 %8, -254
  br i1 %9, label %10, label %12, !prof !6
10:
  %11 = tail call fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %0, i32 %6, i32 %7) #8
  br label %23
12:
  %13 = lshr i32 %7, 7
  %14 = and i32 %13, 1
  %15 = add i32 %7, 63
  %16 = add i32 %15, %14
  %17 = shl nuw nsw i32 %6, 23
  %18 = add nsw i32 %17, -8388608
  %19 = lshr i32 %16, 7
  %20 = add nuw i32 %18, %19
  %21 = or i32 %20, %0
  %22 = bitcast i32 %21 to float
  br label %23
23:
  %24 = phi float [ %11, %10 ], [ %22, %12 ]
  ret float %24
}
define weak float @sqrtf(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = add i32 %2, -2139095040
  %4 = icmp ult i32 %3, -2139095039
  br i1 %4, label %5, label %11, !prof !6
5:
  %6 = icmp eq i32 %2, 2139095040
  %7 = and i32 %2, 2147483647
  %8 = icmp eq i32 %7, 0
  %9 = or i1 %6, %8
  %10 = select i1 %9, float %0, float 0x7FF8000000000000
  br label %139
11:
  %12 = lshr i32 %2, 23
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %17, label %14, !prof !6
14:
  %15 = and i32 %2, 8388607
  %16 = or disjoint i32 %15, 8388608
  br label %22
17:
  %18 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %2, i1 true)
  %19 = add nsw i32 %18, -8
  %20 = shl i32 %2, %19
  %21 = sub nsw i32 9, %18
  br label %22
22:
  %23 = phi i32 [ %16, %14 ], [ %20, %17 ]
  %24 = phi i32 [ %12, %14 ], [ %21, %17 ]
  %25 = and i32 %24, 1
  %26 = xor i32 %25, 1
  %27 = shl i32 %23, %26
  %28 = lshr i32 %27, 23
  %29 = add nuw nsw i32 %28, 2
  %30 = lshr i32 %27, 21
  %31 = mul nuw nsw i32 %29, %29
  %32 = sub nsw i32 %30, %31
  %33 = icmp slt i32 %32, 0
  br i1 %33, label %34, label %42
34:
  %35 = phi i32 [ %37, %34 ], [ %29, %22 ]
  %36 = phi i32 [ %40, %34 ], [ %32, %22 ]
  %37 = add i32 %35, -1
  %38 = shl i32 %37, 1
  %39 = add nsw i32 %36, 1
  %40 = add i32 %39, %38
  %41 = icmp slt i32 %40, 0
  br i1 %41, label %34, label %42
42:
  %43 = phi i32 [ %32, %22 ], [ %40, %34 ]
  %44 = phi i32 [ %29, %22 ], [ %37, %34 ]
  %45 = shl nuw i32 %43, 1
  %46 = add i32 %45, 2
  %47 = shl i32 %44, 2
  %48 = udiv i32 %46, %44
  %49 = add i32 %48, %47
  %50 = lshr i32 %27, 17
  %51 = mul i32 %49, %49
  %52 = sub i32 %50, %51
  %53 = icmp slt i32 %52, 0
  br i1 %53, label %54, label %62
54:
  %55 = phi i32 [ %57, %54 ], [ %49, %42 ]
  %56 = phi i32 [ %60, %54 ], [ %52, %42 ]
  %57 = add i32 %55, -1
  %58 = shl i32 %57, 1
  %59 = add nsw i32 %56, 1
  %60 = add i32 %59, %58
  %61 = icmp slt i32 %60, 0
  br i1 %61, label %54, label %62
62:
  %63 = phi i32 [ %52, %42 ], [ %60, %54 ]
  %64 = phi i32 [ %49, %42 ], [ %57, %54 ]
  %65 = shl i32 %63, 3
  %66 = add i32 %65, 8
  %67 = shl i32 %64, 4
  %68 = udiv i32 %66, %64
  %69 = add i32 %68, %67
  %70 = lshr i32 %27, 9
  %71 = mul i32 %69, %69
  %72 = sub i32 %70, %71
  %73 = icmp slt i32 %72, 0
  br i1 %73, label %74, label %82
74:
  %75 = phi i32 [ %77, %74 ], [ %69, %62 ]
  %76 = phi i32 [ %80, %74 ], [ %72, %62 ]
  %77 = add i32 %75, -1
  %78 = shl i32 %77, 1
  %79 = add nsw i32 %76, 1
  %80 = add i32 %79, %78
  %81 = icmp slt i32 %80, 0
  br i1 %81, label %74, label %82
82:
  %83 = phi i32 [ %72, %62 ], [ %80, %74 ]
  %84 = phi i32 [ %69, %62 ], [ %77, %74 ]
  %85 = shl i32 %83, 7
  %86 = add i32 %85, 128
  %87 = shl i32 %84, 8
  %88 = udiv i32 %86, %84
  %89 = add i32 %88, %87
  %90 = shl i32 %27, 7
  %91 = mul i32 %89, %89
  %92 = sub i32 %90, %91
  %93 = icmp slt i32 %92, 0
  br i1 %93, label %94, label %102
94:
  %95 = phi i32 [ %97, %94 ], [ %89, %82 ]
  %96 = phi i32 [ %100, %94 ], [ %92, %82 ]
  %97 = add i32 %95, -1
  %98 = shl i32 %97, 1
  %99 = add nsw i32 %96, 1
  %100 = add i32 %99, %98
  %101 = icmp slt i32 %100, 0
  br i1 %101, label %94, label %102
102:
  %103 = phi i32 [ %92, %82 ], [ %100, %94 ]
  %104 = phi i32 [ %89, %82 ], [ %97, %94 ]
  %105 = shl i32 %103, 8
  %106 = add i32 %105, 256
  %107 = shl i32 %104, 9
  %108 = udiv i32 %106, %104
  %109 = add i32 %108, %107
  %110 = shl i32 %27, 25
  %111 = mul i32 %109, %109
  %112 = sub i32 %110, %111
  %113 = icmp slt i32 %112, 0
  br i1 %113, label %114, label %122
114:
  %115 = phi i32 [ %117, %114 ], [ %109, %102 ]
  %116 = phi i32 [ %120, %114 ], [ %112, %102 ]
  %117 = add i32 %115, -1
  %118 = shl i32 %117, 1
  %119 = add nsw i32 %116, 1
  %120 = add i32 %119, %118
  %121 = icmp slt i32 %120, 0
  br i1 %121, label %114, label %122
122:
  %123 = phi i32 [ %112, %102 ], [ %120, %114 ]
  %124 = phi i32 [ %109, %102 ], [ %117, %114 ]
  %125 = shl i32 %124, 6
  %126 = icmp eq i32 %123, 0
  %127 = lshr i32 %125, 7
  %128 = and i32 %127, 1
  %129 = select i1 %126, i32 63, i32 64
  %130 = add i32 %129, %125
  %131 = add i32 %130, %128
  %132 = shl nsw i32 %24, 22
  %133 = add nsw i32 %132, 532676608
  %134 = and i32 %133, -8388608
  %135 = add nsw i32 %134, -8388608
  %136 = lshr i32 %131, 7
  %137 = add nuw nsw i32 %135, %136
  %138 = bitcast i32 %137 to float
  br label %139
139:
  %140 = phi float [ %10, %5 ], [ %138, %122 ]
  ret float %140
}
define weak float @fmaf(float %0, float %1, float %2) #0 {
  %4 = alloca %struct.real, align 16
  %5 = alloca %struct.real, align 16
  %6 = alloca %struct.real, align 16
  %7 = bitcast float %0 to i32
  %8 = zext i32 %7 to i128
  call void @__rvcc_unpack(ptr nonnull %4, i128 %8, i32 24) #10
  %9 = bitcast float %1 to i32
  %10 = zext i32 %9 to i128
  call void @__rvcc_unpack(ptr nonnull %5, i128 %10, i32 24) #10
  %11 = bitcast float %2 to i32
  %12 = zext i32 %11 to i128
  call void @__rvcc_unpack(ptr nonnull %6, i128 %12, i32 24) #10
  %13 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %14 = load i32, ptr %13, align 4
  %15 = icmp ne i32 %14, 1
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 20
  %17 = load i32, ptr %16, align 4
  %18 = icmp ne i32 %17, 1
  %19 = select i1 %15, i1 true, i1 %18
  br i1 %19, label %20, label %24
20:
  %21 = call float @__mulsf3(float %0, float %1) #8
  %22 = bitcast float %21 to i32
  %23 = call fastcc float @add(i32 %22, i32 %11) #8
  br label %92
24:
  %25 = getelementptr inbounds nuw i8, ptr %6, i32 20
  %26 = load i32, ptr %25, align 4
  switch i32 %26, label %29 [
    i32 0, label %27
    i32 1, label %31
  ]
27:
  %28 = call float @__mulsf3(float %0, float %1) #8
  br label %92
29:
  %30 = call fastcc float @add(i32 0, i32 %11) #8
  br label %92
31:
  %32 = load i128, ptr %5, align 16
  %33 = load i128, ptr %4, align 16
  %34 = mul i128 %33, %32
  store i128 %34, ptr %4, align 16
  %35 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %36 = load i32, ptr %35, align 16
  %37 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %38 = load i32, ptr %37, align 16
  %39 = add nsw i32 %38, %36
  store i32 %39, ptr %37, align 16
  %40 = getelementptr inbounds nuw i8, ptr %5, i32 24
  %41 = load i8, ptr %40, align 8, !range !13, !noundef !14
  %42 = getelementptr inbounds nuw i8, ptr %4, i32 24
  %43 = load i8, ptr %42, align 8, !range !13, !noundef !14
  %44 = icmp ne i8 %43, %41
  %45 = zext i1 %44 to i8
  store i8 %45, ptr %42, align 8
  %46 = call i32 @__rvcc_bit_length(i128 %34) #10
  %47 = sub nsw i32 126, %46
  %48 = load i128, ptr %4, align 16
  %49 = zext nneg i32 %47 to i128
  %50 = shl i128 %48, %49
  store i128 %50, ptr %4, align 16
  %51 = load i32, ptr %37, align 16
  %52 = sub nsw i32 %51, %47
  store i32 %52, ptr %37, align 16
  %53 = load i128, ptr %6, align 16
  %54 = call i32 @__rvcc_bit_length(i128 %53) #10
  %55 = sub nsw i32 126, %54
  %56 = load i128, ptr %6, align 16
  %57 = zext nneg i32 %55 to i128
  %58 = shl i128 %56, %57
  store i128 %58, ptr %6, align 16
  %59 = getelementptr inbounds nuw i8, ptr %6, i32 16
  %60 = load i32, ptr %59, align 16
  %61 = sub nsw i32 %60, %55
  store i32 %61, ptr %59, align 16
  %62 = load i32, ptr %37, align 16
  %63 = icmp eq i32 %62, %61
  br i1 %63, label %67, label %64
64:
  %65 = icmp slt i32 %62, %61
  %66 = load i128, ptr %4, align 16
  br label %70
67:
  %68 = load i128, ptr %4, align 16
  %69 = icmp ult i128 %68, %58
  br label %70
70:
  %71 = phi i128 [ %66, %64 ], [ %68, %67 ]
  %72 = phi i1 [ %65, %64 ], [ %69, %67 ]
  %73 = select i1 %72, ptr %6, ptr %4
  %74 = select i1 %72, i128 %71, i128 %58
  %75 = select i1 %72, i32 %61, i32 %62
  %76 = select i1 %72, i32 %62, i32 %61
  %77 = sub nsw i32 %75, %76
  %78 = call i128 @__rvcc_shift_sticky(i128 %74, i32 %77) #10
  %79 = getelementptr inbounds nuw i8, ptr %6, i32 24
  %80 = load i8, ptr %79, align 8, !range !13
  %81 = load i8, ptr %42, align 8, !range !13
  %82 = icmp eq i8 %80, %81
  %83 = sub i128 0, %78
  %84 = select i1 %82, i128 %78, i128 %83
  %85 = load i128, ptr %73, align 16
  %86 = add i128 %84, %85
  store i128 %86, ptr %73, align 16
  %87 = icmp eq i128 %86, 0
  br i1 %87, label %92, label %88
88:
  %89 = call i128 @__rvcc_pack(ptr nonnull %73, i32 24) #10
  %90 = trunc i128 %89 to i32
  %91 = bitcast i32 %90 to float
  br label %92
92:
  %93 = phi float [ %23, %20 ], [ %28, %27 ], [ %30, %29 ], [ %91, %88 ], [ 0.000000e+00, %70 ]
  ret float %93
}
declare void @__rvcc_unpack(ptr, i128, i32) #3
declare i128 @__rvcc_shift_sticky(i128, i32) #3
declare i128 @__rvcc_pack(ptr, i32) #3
define internal range(i32 -1, 2) i32 @compare_or_greater(float %0, float %1) #4 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %18, label %6, !prof !6
6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %18, label %10, !prof !6
10:
  %11 = sub nsw i32 -2147483648, %3
  %12 = icmp slt i32 %3, 0
  %13 = select i1 %12, i32 %11, i32 %3
  %14 = sub nsw i32 -2147483648, %7
  %15 = icmp slt i32 %7, 0
  %16 = select i1 %15, i32 %14, i32 %7
  %17 = tail call i32 @llvm.scmp.i32.i32(i32 %13, i32 %16)
  br label %18
18:
  %19 = phi i32 [ %17, %10 ], [ 1, %6 ], [ 1, %2 ]
  ret i32 %19
}
define internal range(i32 -1, 2) i32 @compare_or_less(float %0, float %1) #4 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  br i1 %5, label %18, label %6, !prof !6
6:
  %7 = bitcast float %1 to i32
  %8 = and i32 %7, 2147483647
  %9 = icmp samesign ugt i32 %8, 2139095040
  br i1 %9, label %18, label %10, !prof !6
10:
  %11 = sub nsw i32 -2147483648, %3
  %12 = icmp slt i32 %3, 0
  %13 = select i1 %12, i32 %11, i32 %3
  %14 = sub nsw i32 -2147483648, %7
  %15 = icmp slt i32 %7, 0
  %16 = select i1 %15, i32 %14, i32 %7
  %17 = tail call i32 @llvm.scmp.i32.i32(i32 %13, i32 %16)
  br label %18
18:
  %19 = phi i32 [ %17, %10 ], [ -1, %6 ], [ -1, %2 ]
  ret i32 %19
}
define weak i32 @__unordsf2(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  %9 = select i1 %5, i1 true, i1 %8, !prof !6
  %10 = zext i1 %9 to i32
  ret i32 %10
}
define weak float @fminf(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = icmp samesign ugt i32 %5, 2139095040
  %7 = and i32 %4, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  br i1 %6, label %10, label %9
9:
  br i1 %8, label %20, label %13
10:
  %11 = select i1 %8, i32 2143289344, i32 %4
  %12 = bitcast i32 %11 to float
  br label %20
13:
  %14 = or i32 %4, %3
  %15 = icmp ule i32 %3, %4
  %16 = icmp uge i32 %3, %4
  %17 = icmp slt i32 %14, 0
  %18 = select i1 %17, i1 %15, i1 %16
  %19 = select i1 %18, float %1, float %0
  br label %20
20:
  %21 = phi float [ %19, %13 ], [ %12, %10 ], [ %0, %9 ]
  ret float %21
}
define weak float @fmaxf(float %0, float %1) #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = icmp samesign ugt i32 %5, 2139095040
  %7 = and i32 %4, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  br i1 %6, label %10, label %9
9:
  br i1 %8, label %20, label %13
10:
  %11 = select i1 %8, i32 2143289344, i32 %4
  %12 = bitcast i32 %11 to float
  br label %20
13:
  %14 = or i32 %4, %3
  %15 = icmp ugt i32 %3, %4
  %16 = icmp ult i32 %3, %4
  %17 = icmp slt i32 %14, 0
  %18 = select i1 %17, i1 %15, i1 %16
  %19 = select i1 %18, float %1, float %0
  br label %20
20:
  %21 = phi float [ %19, %13 ], [ %12, %10 ], [ %0, %9 ]
  ret float %21
}
define weak float @__floatsisf(i32 %0) #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %21, label %3
3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %6 = shl i32 %4, %5
  %7 = lshr i32 %6, 1
  %8 = and i32 %6, 1
  %9 = or i32 %7, %8
  %10 = and i32 %0, -2147483648
  %11 = lshr i32 %6, 8
  %12 = and i32 %11, 1
  %13 = add nuw nsw i32 %12, 63
  %14 = add nuw i32 %13, %9
  %15 = lshr i32 %14, 7
  %16 = shl nuw nsw i32 %5, 23
  %17 = sub nsw i32 %15, %16
  %18 = add nsw i32 %17, 1317011456
  %19 = or i32 %18, %10
  %20 = bitcast i32 %19 to float
  br label %21
21:
  %22 = phi float [ %20, %3 ], [ 0.000000e+00, %1 ]
  ret float %22
}
define weak float @__floatdisf(i64 %0) #0 {
  %2 = icmp slt i64 %0, 0
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call fastcc float @from_64_bits(i1 zeroext %2, i64 %3) #8
  ret float %4
}
define internal fastcc float @from_64_bits(i1 zeroext %0, i64 %1) unnamed_addr #1 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %25, label %4
4:
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %1, %5
  %8 = lshr i64 %7, 33
  %9 = and i64 %7, 8589934591
  %10 = icmp ne i64 %9, 0
  %11 = zext i1 %10 to i64
  %12 = or i64 %8, %11
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = select i1 %0, i32 -2147483648, i32 0
  %15 = lshr i32 %13, 7
  %16 = and i32 %15, 1
  %17 = add nuw i32 %13, 63
  %18 = add nuw i32 %17, %16
  %19 = lshr i32 %18, 7
  %20 = shl nuw nsw i32 %6, 23
  %21 = sub nsw i32 %19, %20
  %22 = add nsw i32 %21, 1585446912
  %23 = or i32 %22, %14
  %24 = bitcast i32 %23 to float
  br label %25
25:
  %26 = phi float [ %24, %4 ], [ 0.000000e+00, %2 ]
  ret float %26
}
define weak float @__floatunsisf(i32 %0) #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %18, label %3
3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = lshr i32 %5, 1
  %7 = and i32 %5, 1
  %8 = or i32 %6, %7
  %9 = lshr i32 %5, 8
  %10 = and i32 %9, 1
  %11 = add nuw nsw i32 %10, 63
  %12 = add nuw i32 %11, %8
  %13 = lshr i32 %12, 7
  %14 = shl nuw nsw i32 %4, 23
  %15 = sub nsw i32 %13, %14
  %16 = add nsw i32 %15, 1317011456
  %17 = bitcast i32 %16 to float
  br label %18
18:
  %19 = phi float [ %17, %3 ], [ 0.000000e+00, %1 ]
  ret float %19
}
define weak float @__floatundisf(i64 %0) #0 {
  %2 = tail call fastcc float @from_64_bits(i1 zeroext false, i64 %0) #8
  ret float %2
}
define weak i32 @__fixsfsi(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %22, label %6
6:
  %7 = icmp samesign ugt i32 %4, 157
  br i1 %7, label %16, label %8, !prof !6
8:
  %9 = shl i32 %2, 8
  %10 = or i32 %9, -2147483648
  %11 = sub nuw nsw i32 158, %4
  %12 = lshr i32 %10, %11
  %13 = sub nsw i32 0, %12
  %14 = icmp slt i32 %2, 0
  %15 = select i1 %14, i32 %13, i32 %12
  br label %22
16:
  %17 = icmp sgt i32 %2, -1
  %18 = and i32 %2, 2147483647
  %19 = icmp samesign ugt i32 %18, 2139095040
  %20 = select i1 %17, i1 true, i1 %19
  %21 = select i1 %20, i32 2147483647, i32 -2147483648
  br label %22
22:
  %23 = phi i32 [ 0, %1 ], [ %15, %8 ], [ %21, %16 ]
  ret i32 %23
}
define weak i64 @__fixsfdi(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %25, label %6
6:
  %7 = icmp samesign ugt i32 %4, 189
  br i1 %7, label %19, label %8, !prof !6
8:
  %9 = shl i32 %2, 8
  %10 = or i32 %9, -2147483648
  %11 = zext i32 %10 to i64
  %12 = shl nuw i64 %11, 32
  %13 = sub nuw nsw i32 190, %4
  %14 = zext nneg i32 %13 to i64
  %15 = lshr i64 %12, %14
  %16 = sub nsw i64 0, %15
  %17 = icmp slt i32 %2, 0
  %18 = select i1 %17, i64 %16, i64 %15
  br label %25
19:
  %20 = icmp sgt i32 %2, -1
  %21 = and i32 %2, 2147483647
  %22 = icmp samesign ugt i32 %21, 2139095040
  %23 = select i1 %20, i1 true, i1 %22
  %24 = select i1 %23, i64 9223372036854775807, i64 -9223372036854775808
  br label %25
25:
  %26 = phi i64 [ 0, %1 ], [ %18, %8 ], [ %24, %19 ]
  ret i64 %26
}
define weak i32 @__fixunssfsi(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %24, label %6
6:
  %7 = icmp samesign ugt i32 %4, 158
  br i1 %7, label %10, label %8, !prof !6
8:
  %9 = icmp slt i32 %2, 0
  br i1 %9, label %15, label %19, !prof !6
10:
  %11 = icmp sgt i32 %2, -1
  %12 = and i32 %2, 2147483647
  %13 = icmp samesign ugt i32 %12, 2139095040
  %14 = select i1 %11, i1 true, i1 %13
  br i1 %14, label %24, label %18
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %24, label %18
18:
  br label %24
19:
  %20 = shl i32 %2, 8
  %21 = or i32 %20, -2147483648
  %22 = sub nuw nsw i32 158, %4
  %23 = lshr i32 %21, %22
  br label %24
24:
  %25 = phi i32 [ 0, %1 ], [ %23, %19 ], [ 0, %18 ], [ -1, %15 ], [ -1, %10 ]
  ret i32 %25
}
define weak i64 @__fixunssfdi(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = and i32 %3, 255
  %5 = icmp samesign ult i32 %4, 127
  br i1 %5, label %27, label %6
6:
  %7 = icmp samesign ugt i32 %4, 190
  br i1 %7, label %10, label %8, !prof !6
8:
  %9 = icmp slt i32 %2, 0
  br i1 %9, label %15, label %19, !prof !6
10:
  %11 = icmp sgt i32 %2, -1
  %12 = and i32 %2, 2147483647
  %13 = icmp samesign ugt i32 %12, 2139095040
  %14 = select i1 %11, i1 true, i1 %13
  br i1 %14, label %27, label %18
15:
  %16 = and i32 %2, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %27, label %18
18:
  br label %27
19:
  %20 = shl i32 %2, 8
  %21 = or i32 %20, -2147483648
  %22 = zext i32 %21 to i64
  %23 = shl nuw i64 %22, 32
  %24 = sub nuw nsw i32 190, %4
  %25 = zext nneg i32 %24 to i64
  %26 = lshr i64 %23, %25
  br label %27
27:
  %28 = phi i64 [ 0, %1 ], [ %26, %19 ], [ 0, %18 ], [ -1, %15 ], [ -1, %10 ]
  ret i64 %28
}
define weak float @__truncdfsf2(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 4503599627370495
  %4 = lshr i64 %2, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = icmp eq i32 %6, 2047
  %8 = icmp ne i64 %3, 0
  %9 = and i1 %8, %7
  br i1 %9, label %37, label %10, !prof !6
10:
  %11 = lshr i64 %2, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = and i32 %12, -2147483648
  %14 = lshr i64 %3, 22
  %15 = and i64 %2, 4194303
  %16 = icmp ne i64 %15, 0
  %17 = zext i1 %16 to i64
  %18 = or i64 %14, %17
  %19 = trunc nuw nsw i64 %18 to i32
  %20 = add nsw i32 %6, -896
  %21 = add nsw i32 %6, -1151
  %22 = icmp ult i32 %21, -254
  br i1 %22, label %23, label %26, !prof !6
23:
  %24 = or disjoint i32 %19, 1073741824
  %25 = tail call fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %13, i32 %20, i32 %24) #8
  br label %37
26:
  %27 = lshr i32 %19, 7
  %28 = and i32 %27, 1
  %29 = add nuw i32 %19, 1073741887
  %30 = add nuw i32 %29, %28
  %31 = shl nuw nsw i32 %20, 23
  %32 = add nsw i32 %31, -8388608
  %33 = lshr i32 %30, 7
  %34 = add nuw nsw i32 %32, %33
  %35 = or i32 %34, %13
  %36 = bitcast i32 %35 to float
  br label %37
37:
  %38 = phi float [ 0x7FF8000000000000, %1 ], [ %25, %23 ], [ %36, %26 ]
  ret float %38
}
define weak double @__extendsfdf2(float %0) #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = zext i32 %3 to i64
  %5 = shl nuw i64 %4, 32
  %6 = lshr i32 %2, 23
  %7 = and i32 %6, 255
  %8 = icmp eq i32 %7, 255
  %9 = and i32 %2, 2147483647
  br i1 %8, label %10, label %15, !prof !6
10:
  %11 = icmp samesign ugt i32 %9, 2139095040
  %12 = or disjoint i64 %5, 9218868437227405312
  %13 = bitcast i64 %12 to double
  %14 = select i1 %11, double 0x7FF8000000000000, double %13
  br label %40
15:
  %16 = icmp eq i32 %9, 0
  br i1 %16, label %17, label %19
17:
  %18 = bitcast i64 %5 to double
  br label %40
19:
  %20 = icmp eq i32 %7, 0
  br i1 %20, label %24, label %21, !prof !6
21:
  %22 = and i32 %2, 8388607
  %23 = or disjoint i32 %22, 8388608
  br label %29
24:
  %25 = tail call range(i32 1, 33) i32 @llvm.ctlz.i32(i32 %9, i1 true)
  %26 = add nsw i32 %25, -8
  %27 = shl i32 %9, %26
  %28 = sub nsw i32 9, %25
  br label %29
29:
  %30 = phi i32 [ %23, %21 ], [ %27, %24 ]
  %31 = phi i32 [ %7, %21 ], [ %28, %24 ]
  %32 = add nsw i32 %31, 895
  %33 = zext nneg i32 %32 to i64
  %34 = shl nuw nsw i64 %33, 52
  %35 = zext i32 %30 to i64
  %36 = shl nuw nsw i64 %35, 29
  %37 = add nuw nsw i64 %34, %36
  %38 = or disjoint i64 %37, %5
  %39 = bitcast i64 %38 to double
  br label %40
40:
  %41 = phi double [ %14, %10 ], [ %39, %29 ], [ %18, %17 ]
  ret double %41
}
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #5
define internal fastcc float @pack_extreme(i32 range(i32 0, -2147483647) %0, i32 %1, i32 %2) unnamed_addr #1 {
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %5, label %7
5:
  %6 = or i32 %0, 2139095040
  br label %21
7:
  %8 = sub nsw i32 1, %1
  %9 = tail call i32 @llvm.umin.i32(i32 %8, i32 31)
  %10 = lshr i32 %2, %9
  %11 = shl i32 %10, %9
  %12 = icmp ne i32 %11, %2
  %13 = zext i1 %12 to i32
  %14 = or i32 %10, %13
  %15 = lshr i32 %10, 7
  %16 = and i32 %15, 1
  %17 = add nuw nsw i32 %16, 63
  %18 = add nuw i32 %17, %14
  %19 = lshr i32 %18, 7
  %20 = or i32 %19, %0
  br label %21
21:
  %22 = phi i32 [ %6, %5 ], [ %20, %7 ]
  %23 = bitcast i32 %22 to float
  ret float %23
}
declare i32 @__rvcc_bit_length(i128) #3
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5
declare i32 @llvm.smin.i32(i32, i32) #6
declare i32 @llvm.umin.i32(i32, i32) #6
declare range(i32 -1, 2) i32 @llvm.scmp.i32.i32(i32, i32) #6
declare i32 @llvm.abs.i32(i32, i1 immarg) #7
declare i64 @llvm.abs.i64(i64, i1 immarg) #7
attributes #0 = { noimplicitfloat nounwind "no-builtins" }
attributes #1 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noimplicitfloat "no-builtins" }
attributes #4 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #9 = { nounwind }
attributes #10 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
!6 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!7 = !{!"branch_weights", i32 4001, i32 4000000}
!8 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!13 = !{i8 0, i8 2}
!14 = !{}
