; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
%struct.real = type { i128, i32, i32, i8 }
@__eqdf2 = weak alias i64 (double, double), ptr @compare_or_greater
@__nedf2 = weak alias i64 (double, double), ptr @compare_or_greater
@__ltdf2 = weak alias i64 (double, double), ptr @compare_or_greater
@__ledf2 = weak alias i64 (double, double), ptr @compare_or_greater
@__gtdf2 = weak alias i64 (double, double), ptr @compare_or_less
@__gedf2 = weak alias i64 (double, double), ptr @compare_or_less
define weak double @__adddf3(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call fastcc double @add(i64 %3, i64 %4) #8
  ret double %5
}
define internal fastcc double @add(i64 %0, i64 %1) unnamed_addr #1 {
  %3 = and i64 %0, 9223372036854775807
  %4 = and i64 %1, 9223372036854775807
  %5 = icmp samesign ult i64 %3, %4
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = xor i64 %1, %0
  %9 = icmp sgt i64 %8, -1
  %10 = lshr i64 %7, 52
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = icmp eq i32 %12, 2047
  br i1 %13, label %14, label %21, !prof !6
14:
  %15 = and i64 %7, 9223372036854775807
  %16 = icmp samesign ugt i64 %15, 9218868437227405312
  %17 = icmp eq i64 %8, -9223372036854775808
  %18 = or i1 %17, %16
  %19 = bitcast i64 %7 to double
  %20 = select i1 %18, double 0x7FF8000000000000, double %19
  br label %99
21:
  %22 = lshr i64 %6, 52
  %23 = and i64 %22, 2047
  %24 = and i64 %6, 4503599627370495
  %25 = or disjoint i64 %24, 4503599627370496
  %26 = icmp eq i64 %23, 0
  br i1 %26, label %27, label %39, !prof !6
27:
  %28 = icmp eq i64 %8, -9223372036854775808
  br i1 %28, label %99, label %29
29:
  %30 = icmp eq i32 %12, 0
  %31 = and i64 %6, 9223372036854775807
  %32 = icmp eq i64 %31, 0
  %33 = or i1 %32, %30
  br i1 %33, label %34, label %39
34:
  %35 = sub nsw i64 0, %31
  %36 = select i1 %9, i64 %31, i64 %35
  %37 = add i64 %36, %7
  %38 = bitcast i64 %37 to double
  br label %99
39:
  %40 = phi i64 [ %25, %21 ], [ %31, %29 ]
  %41 = phi i64 [ %23, %21 ], [ 1, %29 ]
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = sub nsw i32 %12, %42
  %44 = icmp sgt i32 %43, 54
  br i1 %44, label %45, label %47
45:
  %46 = bitcast i64 %7 to double
  br label %99
47:
  %48 = shl i64 %7, 10
  %49 = and i64 %48, 4611686018427386880
  %50 = or disjoint i64 %49, 4611686018427387904
  %51 = shl i64 %40, 10
  %52 = zext i32 %43 to i64
  %53 = lshr i64 %51, %52
  %54 = shl i64 %53, %52
  %55 = icmp ne i64 %54, %51
  %56 = zext i1 %55 to i64
  %57 = or i64 %53, %56
  br i1 %9, label %58, label %66
58:
  %59 = add i64 %57, %50
  %60 = icmp sgt i64 %59, -1
  br i1 %60, label %79, label %61
61:
  %62 = lshr i64 %59, 1
  %63 = and i64 %57, 1
  %64 = or i64 %62, %63
  %65 = add nuw nsw i32 %12, 1
  br label %79
66:
  %67 = sub i64 %50, %57
  %68 = icmp ult i64 %67, 4611686018427387904
  br i1 %68, label %69, label %79
69:
  %70 = icmp samesign ult i64 %67, 2305843009213693952
  br i1 %70, label %71, label %76
71:
  %72 = icmp eq i64 %67, 0
  br i1 %72, label %99, label %73
73:
  %74 = and i64 %7, -9223372036854775808
  %75 = tail call fastcc double @normalise_and_pack(i64 %74, i32 signext %12, i64 %67) #8
  br label %99
76:
  %77 = shl nuw nsw i64 %67, 1
  %78 = add nsw i32 %12, -1
  br label %79
79:
  %80 = phi i32 [ %12, %66 ], [ %78, %76 ], [ %65, %61 ], [ %12, %58 ]
  %81 = phi i64 [ %67, %66 ], [ %77, %76 ], [ %64, %61 ], [ %59, %58 ]
  %82 = and i64 %7, -9223372036854775808
  %83 = add nsw i32 %80, -2047
  %84 = icmp ult i32 %83, -2046
  br i1 %84, label %85, label %87, !prof !6
85:
  %86 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %82, i32 signext %80, i64 %81) #8
  br label %99
87:
  %88 = lshr i64 %81, 10
  %89 = and i64 %88, 1
  %90 = add i64 %81, 511
  %91 = add i64 %90, %89
  %92 = add nuw nsw i32 %80, 4095
  %93 = zext nneg i32 %92 to i64
  %94 = shl i64 %93, 52
  %95 = lshr i64 %91, 10
  %96 = add nuw i64 %95, %94
  %97 = or i64 %96, %82
  %98 = bitcast i64 %97 to double
  br label %99
99:
  %100 = phi double [ %20, %14 ], [ 0.000000e+00, %27 ], [ %38, %34 ], [ %46, %45 ], [ 0.000000e+00, %71 ], [ %75, %73 ], [ %86, %85 ], [ %98, %87 ]
  ret double %100
}
define weak double @__subdf3(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, -9223372036854775808
  %6 = tail call fastcc double @add(i64 %3, i64 %5) #8
  ret double %6
}
define weak double @__negdf2(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = xor i64 %2, -9223372036854775808
  %4 = bitcast i64 %3 to double
  ret double %4
}
define weak double @__muldf3(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, %3
  %6 = and i64 %5, -9223372036854775808
  %7 = or i64 %3, 4503599627370496
  %8 = lshr i64 %3, 52
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = and i64 %8, 2047
  %12 = and i64 %4, 4503599627370495
  %13 = or disjoint i64 %12, 4503599627370496
  %14 = lshr i64 %4, 52
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = and i32 %15, 2047
  %17 = and i64 %14, 2047
  %18 = add nsw i32 %10, -2047
  %19 = icmp ult i32 %18, -2046
  %20 = add nsw i32 %16, -2047
  %21 = icmp ult i32 %20, -2046
  %22 = select i1 %19, i1 true, i1 %21, !prof !7
  br i1 %22, label %23, label %63, !prof !7
23:
  %24 = and i64 %3, 9223372036854775807
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %32, label %26
26:
  %27 = and i64 %4, 9223372036854775807
  %28 = icmp eq i64 %27, 0
  %29 = icmp eq i64 %11, 2047
  %30 = icmp eq i64 %17, 2047
  %31 = or i1 %29, %30
  br i1 %31, label %34, label %42
32:
  %33 = icmp eq i64 %17, 2047
  br i1 %33, label %103, label %43
34:
  %35 = icmp samesign ugt i64 %24, 9218868437227405312
  %36 = select i1 %28, i1 true, i1 %35
  br i1 %36, label %103, label %37
37:
  %38 = icmp samesign ugt i64 %27, 9218868437227405312
  %39 = or disjoint i64 %6, 9218868437227405312
  %40 = select i1 %38, i64 9221120237041090560, i64 %39
  %41 = bitcast i64 %40 to double
  br label %103
42:
  br i1 %28, label %43, label %45
43:
  %44 = bitcast i64 %6 to double
  br label %103
45:
  %46 = icmp eq i32 %10, 0
  br i1 %46, label %47, label %53, !prof !6
47:
  %48 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %24, i1 true)
  %49 = add nuw nsw i64 %48, 4294967285
  %50 = and i64 %49, 4294967295
  %51 = shl i64 %24, %50
  %52 = sub nsw i64 12, %48
  br label %53
53:
  %54 = phi i64 [ %51, %47 ], [ %7, %45 ]
  %55 = phi i64 [ %52, %47 ], [ %11, %45 ]
  %56 = icmp eq i32 %16, 0
  br i1 %56, label %57, label %63, !prof !6
57:
  %58 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %27, i1 true)
  %59 = add nuw nsw i64 %58, 4294967285
  %60 = and i64 %59, 4294967295
  %61 = shl i64 %27, %60
  %62 = sub nsw i64 12, %58
  br label %63
63:
  %64 = phi i64 [ %13, %2 ], [ %61, %57 ], [ %13, %53 ]
  %65 = phi i64 [ %17, %2 ], [ %62, %57 ], [ %17, %53 ]
  %66 = phi i64 [ %7, %2 ], [ %54, %57 ], [ %54, %53 ]
  %67 = phi i64 [ %11, %2 ], [ %55, %57 ], [ %55, %53 ]
  %68 = shl i64 %66, 11
  %69 = shl i64 %64, 10
  %70 = mul i64 %68, %69
  %71 = zext i64 %68 to i128
  %72 = zext i64 %69 to i128
  %73 = mul nuw i128 %71, %72
  %74 = lshr i128 %73, 64
  %75 = trunc nuw i128 %74 to i64
  %76 = trunc nsw i64 %67 to i32
  %77 = trunc nsw i64 %65 to i32
  %78 = add nsw i32 %76, %77
  %79 = icmp ult i64 %75, 4611686018427387904
  %80 = zext i1 %79 to i64
  %81 = shl nuw nsw i64 %75, %80
  %82 = select i1 %79, i32 -1023, i32 -1022
  %83 = add nsw i32 %78, %82
  %84 = icmp ne i64 %70, 0
  %85 = zext i1 %84 to i64
  %86 = or i64 %81, %85
  %87 = add nsw i32 %83, -2047
  %88 = icmp ult i32 %87, -2046
  br i1 %88, label %89, label %91, !prof !6
89:
  %90 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %6, i32 signext %83, i64 %86) #8
  br label %103
91:
  %92 = lshr i64 %81, 10
  %93 = and i64 %92, 1
  %94 = add i64 %86, 511
  %95 = add i64 %94, %93
  %96 = add nuw nsw i32 %83, 4095
  %97 = zext nneg i32 %96 to i64
  %98 = shl i64 %97, 52
  %99 = lshr i64 %95, 10
  %100 = add nuw i64 %99, %98
  %101 = or i64 %100, %6
  %102 = bitcast i64 %101 to double
  br label %103
103:
  %104 = phi double [ %102, %91 ], [ %90, %89 ], [ %44, %43 ], [ 0x7FF8000000000000, %34 ], [ %41, %37 ], [ 0x7FF8000000000000, %32 ]
  ret double %104
}
define weak double @__divdf3(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, %3
  %6 = and i64 %5, -9223372036854775808
  %7 = and i64 %3, 4503599627370495
  %8 = or disjoint i64 %7, 4503599627370496
  %9 = lshr i64 %3, 52
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = and i32 %10, 2047
  %12 = and i64 %9, 2047
  %13 = and i64 %4, 4503599627370495
  %14 = or disjoint i64 %13, 4503599627370496
  %15 = lshr i64 %4, 52
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = and i32 %16, 2047
  %18 = and i64 %15, 2047
  %19 = add nsw i32 %11, -2047
  %20 = icmp ult i32 %19, -2046
  %21 = add nsw i32 %17, -2047
  %22 = icmp ult i32 %21, -2046
  %23 = select i1 %20, i1 true, i1 %22, !prof !7
  br i1 %23, label %24, label %62, !prof !7
24:
  %25 = icmp eq i64 %12, 2047
  %26 = and i64 %4, 9223372036854775807
  %27 = icmp eq i64 %26, 0
  %28 = or i1 %25, %27
  %29 = icmp eq i64 %18, 2047
  %30 = and i64 %3, 9223372036854775807
  %31 = icmp eq i64 %30, 0
  %32 = or i1 %31, %29
  %33 = icmp samesign ugt i64 %30, 9218868437227405312
  br i1 %33, label %134, label %34
34:
  %35 = icmp samesign ugt i64 %26, 9218868437227405312
  %36 = and i1 %28, %32
  %37 = or i1 %35, %36
  br i1 %37, label %134, label %38
38:
  %39 = or i1 %28, %32
  br i1 %39, label %40, label %44
40:
  %41 = or disjoint i64 %6, 9218868437227405312
  %42 = select i1 %28, i64 %41, i64 %6
  %43 = bitcast i64 %42 to double
  br label %134
44:
  %45 = icmp eq i32 %11, 0
  br i1 %45, label %46, label %52, !prof !6
46:
  %47 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %30, i1 true)
  %48 = add nuw nsw i64 %47, 4294967285
  %49 = and i64 %48, 4294967295
  %50 = shl i64 %30, %49
  %51 = sub nsw i64 12, %47
  br label %52
52:
  %53 = phi i64 [ %50, %46 ], [ %8, %44 ]
  %54 = phi i64 [ %51, %46 ], [ %12, %44 ]
  %55 = icmp eq i32 %17, 0
  br i1 %55, label %56, label %62, !prof !6
56:
  %57 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %26, i1 true)
  %58 = add nuw nsw i64 %57, 4294967285
  %59 = and i64 %58, 4294967295
  %60 = shl i64 %26, %59
  %61 = sub nsw i64 12, %57
  br label %62
62:
  %63 = phi i64 [ %14, %2 ], [ %60, %56 ], [ %14, %52 ]
  %64 = phi i64 [ %18, %2 ], [ %61, %56 ], [ %18, %52 ]
  %65 = phi i64 [ %8, %2 ], [ %53, %56 ], [ %53, %52 ]
  %66 = phi i64 [ %12, %2 ], [ %54, %56 ], [ %54, %52 ]
  %67 = icmp ult i64 %65, %63
  %68 = zext i1 %67 to i64
  %69 = shl i64 %65, %68
  %70 = sub i64 %69, %63
  %71 = shl i64 %70, 11
  %72 = freeze i64 %71
  %73 = freeze i64 %63
  %74 = udiv i64 %72, %73
  %75 = mul i64 %74, %73
  %76 = sub i64 %72, %75
  %77 = shl i64 %76, 11
  %78 = shl i64 %74, 11
  %79 = or i64 %78, 4194304
  %80 = freeze i64 %63
  %81 = udiv i64 %77, %80
  %82 = mul i64 %81, %80
  %83 = sub i64 %77, %82
  %84 = or i64 %81, %79
  %85 = shl i64 %83, 11
  %86 = freeze i64 %85
  %87 = freeze i64 %63
  %88 = udiv i64 %86, %87
  %89 = mul i64 %88, %87
  %90 = sub i64 %86, %89
  %91 = shl i64 %90, 11
  %92 = shl i64 %84, 22
  %93 = shl i64 %88, 11
  %94 = or i64 %92, %93
  %95 = freeze i64 %63
  %96 = udiv i64 %91, %95
  %97 = mul i64 %96, %95
  %98 = sub i64 %91, %97
  %99 = or i64 %96, %94
  %100 = shl i64 %98, 11
  %101 = freeze i64 %100
  %102 = freeze i64 %63
  %103 = udiv i64 %101, %102
  %104 = mul i64 %103, %102
  %105 = sub i64 %101, %104
  %106 = add nsw i64 %66, 4294967295
  %107 = select i1 %67, i64 %106, i64 %66
  %108 = shl i64 %99, 18
  %109 = shl i64 %103, 7
  %110 = icmp ne i64 %105, 0
  %111 = zext i1 %110 to i64
  %112 = or disjoint i64 %108, %111
  %113 = or i64 %112, %109
  %114 = trunc i64 %107 to i32
  %115 = trunc nsw i64 %64 to i32
  %116 = sub nsw i32 %114, %115
  %117 = add i32 %116, -1024
  %118 = icmp ult i32 %117, -2046
  br i1 %118, label %119, label %122, !prof !6
119:
  %120 = add nsw i32 %116, 1023
  %121 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %6, i32 signext %120, i64 %113) #8
  br label %134
122:
  %123 = lshr i64 %109, 10
  %124 = and i64 %123, 1
  %125 = add i64 %113, 511
  %126 = add i64 %125, %124
  %127 = add nsw i32 %116, 1022
  %128 = zext nneg i32 %127 to i64
  %129 = shl nuw nsw i64 %128, 52
  %130 = lshr i64 %126, 10
  %131 = add nuw i64 %130, %129
  %132 = or i64 %131, %6
  %133 = bitcast i64 %132 to double
  br label %134
134:
  %135 = phi double [ %133, %122 ], [ %121, %119 ], [ 0x7FF8000000000000, %24 ], [ 0x7FF8000000000000, %34 ], [ %43, %40 ]
  ret double %135
}
define weak double @fmod(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = lshr i64 %3, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = icmp eq i32 %7, 2047
  br i1 %8, label %67, label %9
9:
  %10 = and i64 %4, 9223372036854775807
  %11 = add nsw i64 %10, -9218868437227405313
  %12 = icmp ult i64 %11, -9218868437227405312
  br i1 %12, label %67, label %13
13:
  %14 = and i64 %3, 9223372036854775807
  %15 = icmp samesign ult i64 %14, %10
  br i1 %15, label %67, label %16
16:
  %17 = icmp eq i32 %7, 0
  br i1 %17, label %22, label %18, !prof !6
18:
  %19 = and i64 %3, 4503599627370495
  %20 = or disjoint i64 %19, 4503599627370496
  %21 = and i64 %5, 2047
  br label %28
22:
  %23 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true)
  %24 = add nuw nsw i64 %23, 4294967285
  %25 = and i64 %24, 4294967295
  %26 = shl i64 %14, %25
  %27 = sub nsw i64 12, %23
  br label %28
28:
  %29 = phi i64 [ %20, %18 ], [ %26, %22 ]
  %30 = phi i64 [ %21, %18 ], [ %27, %22 ]
  %31 = and i64 %4, 9218868437227405312
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %38, label %33, !prof !6
33:
  %34 = lshr i64 %4, 52
  %35 = and i64 %4, 4503599627370495
  %36 = or disjoint i64 %35, 4503599627370496
  %37 = and i64 %34, 2047
  br label %44
38:
  %39 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true)
  %40 = add nuw nsw i64 %39, 4294967285
  %41 = and i64 %40, 4294967295
  %42 = shl i64 %10, %41
  %43 = sub nsw i64 12, %39
  br label %44
44:
  %45 = phi i64 [ %36, %33 ], [ %42, %38 ]
  %46 = phi i64 [ %37, %33 ], [ %43, %38 ]
  %47 = trunc nsw i64 %46 to i32
  %48 = trunc nsw i64 %30 to i32
  br label %49
49:
  %50 = phi i32 [ %48, %44 ], [ %56, %49 ]
  %51 = phi i64 [ %29, %44 ], [ %57, %49 ]
  %52 = sub nsw i32 %50, %47
  %53 = tail call i32 @llvm.smin.i32(i32 %52, i32 11)
  %54 = zext nneg i32 %53 to i64
  %55 = shl i64 %51, %54
  %56 = sub nsw i32 %50, %53
  %57 = urem i64 %55, %45
  %58 = icmp sgt i32 %56, %47
  br i1 %58, label %49, label %59
59:
  %60 = icmp eq i64 %57, 0
  %61 = and i64 %3, -9223372036854775808
  br i1 %60, label %62, label %64
62:
  %63 = bitcast i64 %61 to double
  br label %67
64:
  %65 = shl i64 %57, 10
  %66 = tail call fastcc double @normalise_and_pack(i64 %61, i32 signext %47, i64 %65) #8
  br label %67
67:
  %68 = phi double [ %0, %13 ], [ 0x7FF8000000000000, %2 ], [ %63, %62 ], [ 0x7FF8000000000000, %9 ], [ %66, %64 ]
  ret double %68
}
define internal fastcc double @normalise_and_pack(i64 range(i64 0, -9223372036854775807) %0, i32 signext %1, i64 %2) unnamed_addr #1 {
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = add nsw i32 %5, -1
  %7 = sub nsw i32 %1, %6
  %8 = zext nneg i32 %6 to i64
  %9 = shl i64 %2, %8
  %10 = add i32 %7, -2047
  %11 = icmp ult i32 %10, -2046
  br i1 %11, label %12, label %14, !prof !6
12:
  %13 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %0, i32 signext %7, i64 %9) #8
  br label %26
14:
  %15 = lshr i64 %9, 10
  %16 = and i64 %15, 1
  %17 = add i64 %9, 511
  %18 = add i64 %17, %16
  %19 = add nuw nsw i32 %7, 4095
  %20 = zext nneg i32 %19 to i64
  %21 = shl i64 %20, 52
  %22 = lshr i64 %18, 10
  %23 = add nuw i64 %22, %21
  %24 = or i64 %23, %0
  %25 = bitcast i64 %24 to double
  br label %26
26:
  %27 = phi double [ %13, %12 ], [ %25, %14 ]
  ret double %27
}
define weak double @sqrt(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = add i64 %2, -9218868437227405312
  %4 = icmp ult i64 %3, -9218868437227405311
  br i1 %4, label %5, label %11, !prof !6
5:
  %6 = icmp eq i64 %2, 9218868437227405312
  %7 = and i64 %2, 9223372036854775807
  %8 = icmp eq i64 %7, 0
  %9 = or i1 %6, %8
  %10 = select i1 %9, double %0, double 0x7FF8000000000000
  br label %162
11:
  %12 = lshr i64 %2, 52
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %17, label %14, !prof !6
14:
  %15 = and i64 %2, 4503599627370495
  %16 = or disjoint i64 %15, 4503599627370496
  br label %23
17:
  %18 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %19 = add nuw nsw i64 %18, 4294967285
  %20 = and i64 %19, 4294967295
  %21 = shl i64 %2, %20
  %22 = sub nsw i64 12, %18
  br label %23
23:
  %24 = phi i64 [ %16, %14 ], [ %21, %17 ]
  %25 = phi i64 [ %12, %14 ], [ %22, %17 ]
  %26 = and i64 %25, 1
  %27 = xor i64 %26, 1
  %28 = shl i64 %24, %27
  %29 = lshr i64 %28, 52
  %30 = add nuw nsw i64 %29, 2
  %31 = lshr i64 %28, 50
  %32 = mul nuw nsw i64 %30, %30
  %33 = sub nsw i64 %31, %32
  %34 = icmp slt i64 %33, 0
  br i1 %34, label %35, label %43
35:
  %36 = phi i64 [ %38, %35 ], [ %30, %23 ]
  %37 = phi i64 [ %41, %35 ], [ %33, %23 ]
  %38 = add i64 %36, -1
  %39 = shl i64 %38, 1
  %40 = add nsw i64 %37, 1
  %41 = add i64 %40, %39
  %42 = icmp slt i64 %41, 0
  br i1 %42, label %35, label %43
43:
  %44 = phi i64 [ %33, %23 ], [ %41, %35 ]
  %45 = phi i64 [ %30, %23 ], [ %38, %35 ]
  %46 = shl nuw i64 %44, 1
  %47 = add i64 %46, 2
  %48 = shl i64 %45, 2
  %49 = udiv i64 %47, %45
  %50 = add i64 %49, %48
  %51 = lshr i64 %28, 46
  %52 = mul i64 %50, %50
  %53 = sub i64 %51, %52
  %54 = icmp slt i64 %53, 0
  br i1 %54, label %55, label %63
55:
  %56 = phi i64 [ %58, %55 ], [ %50, %43 ]
  %57 = phi i64 [ %61, %55 ], [ %53, %43 ]
  %58 = add i64 %56, -1
  %59 = shl i64 %58, 1
  %60 = add nsw i64 %57, 1
  %61 = add i64 %60, %59
  %62 = icmp slt i64 %61, 0
  br i1 %62, label %55, label %63
63:
  %64 = phi i64 [ %53, %43 ], [ %61, %55 ]
  %65 = phi i64 [ %50, %43 ], [ %58, %55 ]
  %66 = shl i64 %64, 3
  %67 = add i64 %66, 8
  %68 = shl i64 %65, 4
  %69 = udiv i64 %67, %65
  %70 = add i64 %69, %68
  %71 = lshr i64 %28, 38
  %72 = mul i64 %70, %70
  %73 = sub i64 %71, %72
  %74 = icmp slt i64 %73, 0
  br i1 %74, label %75, label %83
75:
  %76 = phi i64 [ %78, %75 ], [ %70, %63 ]
  %77 = phi i64 [ %81, %75 ], [ %73, %63 ]
  %78 = add i64 %76, -1
  %79 = shl i64 %78, 1
  %80 = add nsw i64 %77, 1
  %81 = add i64 %80, %79
  %82 = icmp slt i64 %81, 0
  br i1 %82, label %75, label %83
83:
  %84 = phi i64 [ %73, %63 ], [ %81, %75 ]
  %85 = phi i64 [ %70, %63 ], [ %78, %75 ]
  %86 = shl i64 %84, 7
  %87 = add i64 %86, 128
  %88 = shl i64 %85, 8
  %89 = udiv i64 %87, %85
  %90 = add i64 %89, %88
  %91 = lshr i64 %28, 22
  %92 = mul i64 %90, %90
  %93 = sub i64 %91, %92
  %94 = icmp slt i64 %93, 0
  br i1 %94, label %95, label %103
95:
  %96 = phi i64 [ %98, %95 ], [ %90, %83 ]
  %97 = phi i64 [ %101, %95 ], [ %93, %83 ]
  %98 = add i64 %96, -1
  %99 = shl i64 %98, 1
  %100 = add nsw i64 %97, 1
  %101 = add i64 %100, %99
  %102 = icmp slt i64 %101, 0
  br i1 %102, label %95, label %103
103:
  %104 = phi i64 [ %93, %83 ], [ %101, %95 ]
  %105 = phi i64 [ %90, %83 ], [ %98, %95 ]
  %106 = shl i64 %104, 15
  %107 = add i64 %106, 32768
  %108 = shl i64 %105, 16
  %109 = udiv i64 %107, %105
  %110 = add i64 %109, %108
  %111 = shl i64 %28, 10
  %112 = mul i64 %110, %110
  %113 = sub i64 %111, %112
  %114 = icmp slt i64 %113, 0
  br i1 %114, label %115, label %123
115:
  %116 = phi i64 [ %118, %115 ], [ %110, %103 ]
  %117 = phi i64 [ %121, %115 ], [ %113, %103 ]
  %118 = add i64 %116, -1
  %119 = shl i64 %118, 1
  %120 = add nsw i64 %117, 1
  %121 = add i64 %120, %119
  %122 = icmp slt i64 %121, 0
  br i1 %122, label %115, label %123
123:
  %124 = phi i64 [ %113, %103 ], [ %121, %115 ]
  %125 = phi i64 [ %110, %103 ], [ %118, %115 ]
  %126 = shl i64 %124, 21
  %127 = add i64 %126, 2097152
  %128 = shl i64 %125, 22
  %129 = udiv i64 %127, %125
  %130 = add i64 %129, %128
  %131 = shl i64 %28, 54
  %132 = mul i64 %130, %130
  %133 = sub i64 %131, %132
  %134 = icmp slt i64 %133, 0
  br i1 %134, label %135, label %143
135:
  %136 = phi i64 [ %138, %135 ], [ %130, %123 ]
  %137 = phi i64 [ %141, %135 ], [ %133, %123 ]
  %138 = add i64 %136, -1
  %139 = shl i64 %138, 1
  %140 = add nsw i64 %137, 1
  %141 = add i64 %140, %139
  %142 = icmp slt i64 %141, 0
  br i1 %142, label %135, label %143
143:
  %144 = phi i64 [ %133, %123 ], [ %141, %135 ]
  %145 = phi i64 [ %130, %123 ], [ %138, %135 ]
  %146 = trunc nsw i64 %25 to i32
  %147 = add nsw i32 %146, 1023
  %148 = lshr i32 %147, 1
  %149 = shl i64 %145, 9
  %150 = icmp eq i64 %144, 0
  %151 = lshr i64 %149, 10
  %152 = and i64 %151, 1
  %153 = select i1 %150, i64 511, i64 512
  %154 = add i64 %153, %149
  %155 = add i64 %154, %152
  %156 = add nuw nsw i32 %148, 4095
  %157 = zext nneg i32 %156 to i64
  %158 = shl i64 %157, 52
  %159 = lshr i64 %155, 10
  %160 = add nuw nsw i64 %159, %158
  %161 = bitcast i64 %160 to double
  br label %162
162:
  %163 = phi double [ %10, %5 ], [ %161, %143 ]
  ret double %163
}
define weak double @fma(double %0, double %1, double %2) #0 {
  %4 = alloca %struct.real, align 16
  %5 = alloca %struct.real, align 16
  %6 = alloca %struct.real, align 16
  %7 = bitcast double %0 to i64
  %8 = zext i64 %7 to i128
  call void @__rvcc_unpack(ptr nonnull %4, i128 %8, i32 signext 53) #10
  %9 = bitcast double %1 to i64
  %10 = zext i64 %9 to i128
  call void @__rvcc_unpack(ptr nonnull %5, i128 %10, i32 signext 53) #10
  %11 = bitcast double %2 to i64
  %12 = zext i64 %11 to i128
  call void @__rvcc_unpack(ptr nonnull %6, i128 %12, i32 signext 53) #10
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i32, ptr %13, align 4
  %15 = icmp ne i32 %14, 1
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %17 = load i32, ptr %16, align 4
  %18 = icmp ne i32 %17, 1
  %19 = select i1 %15, i1 true, i1 %18
  br i1 %19, label %20, label %24
20:
  %21 = call double @__muldf3(double %0, double %1) #8
  %22 = bitcast double %21 to i64
  %23 = call fastcc double @add(i64 %22, i64 %11) #8
  br label %92
24:
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %26 = load i32, ptr %25, align 4
  switch i32 %26, label %29 [
    i32 0, label %27
    i32 1, label %31
  ]
27:
  %28 = call double @__muldf3(double %0, double %1) #8
  br label %92
29:
  %30 = call fastcc double @add(i64 0, i64 %11) #8
  br label %92
31:
  %32 = load i128, ptr %5, align 16
  %33 = load i128, ptr %4, align 16
  %34 = mul i128 %33, %32
  store i128 %34, ptr %4, align 16
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %36 = load i32, ptr %35, align 16
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %38 = load i32, ptr %37, align 16
  %39 = add nsw i32 %38, %36
  store i32 %39, ptr %37, align 16
  %40 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %41 = load i8, ptr %40, align 8, !range !12, !noundef !13
  %42 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %43 = load i8, ptr %42, align 8, !range !12, !noundef !13
  %44 = icmp ne i8 %43, %41
  %45 = zext i1 %44 to i8
  store i8 %45, ptr %42, align 8
  %46 = call signext i32 @__rvcc_bit_length(i128 %34) #10
  %47 = sub nsw i32 126, %46
  %48 = load i128, ptr %4, align 16
  %49 = zext nneg i32 %47 to i128
  %50 = shl i128 %48, %49
  store i128 %50, ptr %4, align 16
  %51 = load i32, ptr %37, align 16
  %52 = sub nsw i32 %51, %47
  store i32 %52, ptr %37, align 16
  %53 = load i128, ptr %6, align 16
  %54 = call signext i32 @__rvcc_bit_length(i128 %53) #10
  %55 = sub nsw i32 126, %54
  %56 = load i128, ptr %6, align 16
  %57 = zext nneg i32 %55 to i128
  %58 = shl i128 %56, %57
  store i128 %58, ptr %6, align 16
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 16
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
  %78 = call i128 @__rvcc_shift_sticky(i128 %74, i32 signext %77) #10
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %80 = load i8, ptr %79, align 8, !range !12
  %81 = load i8, ptr %42, align 8, !range !12
  %82 = icmp eq i8 %80, %81
  %83 = sub i128 0, %78
  %84 = select i1 %82, i128 %78, i128 %83
  %85 = load i128, ptr %73, align 16
  %86 = add i128 %84, %85
  store i128 %86, ptr %73, align 16
  %87 = icmp eq i128 %86, 0
  br i1 %87, label %92, label %88
88:
  %89 = call i128 @__rvcc_pack(ptr nonnull %73, i32 signext 53) #10
  %90 = trunc i128 %89 to i64
  %91 = bitcast i64 %90 to double
  br label %92
92:
  %93 = phi double [ %23, %20 ], [ %28, %27 ], [ %30, %29 ], [ %91, %88 ], [ 0.000000e+00, %70 ]
  ret double %93
}
declare void @__rvcc_unpack(ptr, i128, i32 signext) #3
declare i128 @__rvcc_shift_sticky(i128, i32 signext) #3
declare i128 @__rvcc_pack(ptr, i32 signext) #3
define internal range(i64 -1, 2) i64 @compare_or_greater(double %0, double %1) #4 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %19, label %6, !prof !6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %19, label %10, !prof !6
10:
  %11 = sub nsw i64 -9223372036854775808, %3
  %12 = icmp slt i64 %3, 0
  %13 = select i1 %12, i64 %11, i64 %3
  %14 = sub nsw i64 -9223372036854775808, %7
  %15 = icmp slt i64 %7, 0
  %16 = select i1 %15, i64 %14, i64 %7
  %17 = tail call i32 @llvm.scmp.i32.i64(i64 %13, i64 %16)
  %18 = sext i32 %17 to i64
  br label %19
19:
  %20 = phi i64 [ %18, %10 ], [ 1, %6 ], [ 1, %2 ]
  ret i64 %20
}
define internal range(i64 -1, 2) i64 @compare_or_less(double %0, double %1) #4 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %19, label %6, !prof !6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %19, label %10, !prof !6
10:
  %11 = sub nsw i64 -9223372036854775808, %3
  %12 = icmp slt i64 %3, 0
  %13 = select i1 %12, i64 %11, i64 %3
  %14 = sub nsw i64 -9223372036854775808, %7
  %15 = icmp slt i64 %7, 0
  %16 = select i1 %15, i64 %14, i64 %7
  %17 = tail call i32 @llvm.scmp.i32.i64(i64 %13, i64 %16)
  %18 = sext i32 %17 to i64
  br label %19
19:
  %20 = phi i64 [ %18, %10 ], [ -1, %6 ], [ -1, %2 ]
  ret i64 %20
}
define weak i64 @__unorddf2(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  %6 = bitcast double %1 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = icmp samesign ugt i64 %7, 9218868437227405312
  %9 = select i1 %5, i1 true, i1 %8, !prof !6
  %10 = zext i1 %9 to i64
  ret i64 %10
}
define weak double @fmin(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = icmp samesign ugt i64 %5, 9218868437227405312
  %7 = and i64 %4, 9223372036854775807
  %8 = icmp samesign ugt i64 %7, 9218868437227405312
  br i1 %6, label %10, label %9
9:
  br i1 %8, label %20, label %13
10:
  %11 = select i1 %8, i64 9221120237041090560, i64 %4
  %12 = bitcast i64 %11 to double
  br label %20
13:
  %14 = or i64 %4, %3
  %15 = icmp ule i64 %3, %4
  %16 = icmp uge i64 %3, %4
  %17 = icmp slt i64 %14, 0
  %18 = select i1 %17, i1 %15, i1 %16
  %19 = select i1 %18, double %1, double %0
  br label %20
20:
  %21 = phi double [ %19, %13 ], [ %12, %10 ], [ %0, %9 ]
  ret double %21
}
define weak double @fmax(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = icmp samesign ugt i64 %5, 9218868437227405312
  %7 = and i64 %4, 9223372036854775807
  %8 = icmp samesign ugt i64 %7, 9218868437227405312
  br i1 %6, label %10, label %9
9:
  br i1 %8, label %20, label %13
10:
  %11 = select i1 %8, i64 9221120237041090560, i64 %4
  %12 = bitcast i64 %11 to double
  br label %20
13:
  %14 = or i64 %4, %3
  %15 = icmp ugt i64 %3, %4
  %16 = icmp ult i64 %3, %4
  %17 = icmp slt i64 %14, 0
  %18 = select i1 %17, i1 %15, i1 %16
  %19 = select i1 %18, double %1, double %0
  br label %20
20:
  %21 = phi double [ %19, %13 ], [ %12, %10 ], [ %0, %9 ]
  ret double %21
}
define weak double @__floatsidf(i32 signext %0) #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %17, label %3
3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = icmp slt i32 %0, 0
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %7 = shl i32 %4, %6
  %8 = zext i32 %7 to i64
  %9 = shl nuw nsw i64 %8, 21
  %10 = select i1 %5, i64 -9223372036854775808, i64 0
  %11 = sub nuw nsw i32 1053, %6
  %12 = zext nneg i32 %11 to i64
  %13 = shl nuw nsw i64 %12, 52
  %14 = add nuw nsw i64 %13, %9
  %15 = or disjoint i64 %14, %10
  %16 = bitcast i64 %15 to double
  br label %17
17:
  %18 = phi double [ %16, %3 ], [ 0.000000e+00, %1 ]
  ret double %18
}
define weak double @__floatdidf(i64 %0) #0 {
  %2 = icmp slt i64 %0, 0
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call fastcc double @from_64_bits(i1 zeroext %2, i64 %3) #8
  ret double %4
}
define internal fastcc double @from_64_bits(i1 zeroext %0, i64 %1) unnamed_addr #1 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %21, label %4
4:
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %6 = shl i64 %1, %5
  %7 = lshr i64 %6, 1
  %8 = and i64 %6, 1
  %9 = or i64 %7, %8
  %10 = select i1 %0, i64 -9223372036854775808, i64 0
  %11 = lshr i64 %6, 11
  %12 = and i64 %11, 1
  %13 = add nuw nsw i64 %12, 511
  %14 = add nuw i64 %13, %9
  %15 = lshr i64 %14, 10
  %16 = shl nuw nsw i64 %5, 52
  %17 = sub nsw i64 %15, %16
  %18 = add nsw i64 %17, 4886405595696988160
  %19 = or i64 %18, %10
  %20 = bitcast i64 %19 to double
  br label %21
21:
  %22 = phi double [ %20, %4 ], [ 0.000000e+00, %2 ]
  ret double %22
}
define weak double @__floatunsidf(i32 signext %0) #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %13, label %3
3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = zext i32 %5 to i64
  %7 = shl nuw nsw i64 %6, 21
  %8 = sub nuw nsw i32 1053, %4
  %9 = zext nneg i32 %8 to i64
  %10 = shl nuw nsw i64 %9, 52
  %11 = add nuw nsw i64 %10, %7
  %12 = bitcast i64 %11 to double
  br label %13
13:
  %14 = phi double [ %12, %3 ], [ 0.000000e+00, %1 ]
  ret double %14
}
define weak double @__floatundidf(i64 %0) #0 {
  %2 = tail call fastcc double @from_64_bits(i1 zeroext false, i64 %0) #8
  ret double %2
}
define weak signext i32 @__fixdfsi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %24, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1053
  br i1 %8, label %18, label %9, !prof !6
9:
  %10 = lshr i64 %2, 21
  %11 = trunc i64 %10 to i32
  %12 = or i32 %11, -2147483648
  %13 = sub nuw nsw i32 1054, %5
  %14 = lshr i32 %12, %13
  %15 = sub nsw i32 0, %14
  %16 = icmp slt i64 %2, 0
  %17 = select i1 %16, i32 %15, i32 %14
  br label %24
18:
  %19 = icmp sgt i64 %2, -1
  %20 = and i64 %2, 9223372036854775807
  %21 = icmp samesign ugt i64 %20, 9218868437227405312
  %22 = select i1 %19, i1 true, i1 %21
  %23 = select i1 %22, i32 2147483647, i32 -2147483648
  br label %24
24:
  %25 = phi i32 [ 0, %1 ], [ %17, %9 ], [ %23, %18 ]
  ret i32 %25
}
define weak i64 @__fixdfdi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %24, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1085
  br i1 %8, label %18, label %9, !prof !6
9:
  %10 = shl i64 %2, 11
  %11 = or i64 %10, -9223372036854775808
  %12 = sub nuw nsw i32 1086, %5
  %13 = zext nneg i32 %12 to i64
  %14 = lshr i64 %11, %13
  %15 = sub nsw i64 0, %14
  %16 = icmp slt i64 %2, 0
  %17 = select i1 %16, i64 %15, i64 %14
  br label %24
18:
  %19 = icmp sgt i64 %2, -1
  %20 = and i64 %2, 9223372036854775807
  %21 = icmp samesign ugt i64 %20, 9218868437227405312
  %22 = select i1 %19, i1 true, i1 %21
  %23 = select i1 %22, i64 9223372036854775807, i64 -9223372036854775808
  br label %24
24:
  %25 = phi i64 [ 0, %1 ], [ %17, %9 ], [ %23, %18 ]
  ret i64 %25
}
define weak signext i32 @__fixunsdfsi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %26, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1054
  br i1 %8, label %11, label %9, !prof !6
9:
  %10 = icmp slt i64 %2, 0
  br i1 %10, label %16, label %20, !prof !6
11:
  %12 = icmp sgt i64 %2, -1
  %13 = and i64 %2, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %26, label %19
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 9218868437227405312
  br i1 %18, label %26, label %19
19:
  br label %26
20:
  %21 = lshr i64 %2, 21
  %22 = trunc i64 %21 to i32
  %23 = or i32 %22, -2147483648
  %24 = sub nuw nsw i32 1054, %5
  %25 = lshr i32 %23, %24
  br label %26
26:
  %27 = phi i32 [ 0, %1 ], [ %25, %20 ], [ 0, %19 ], [ -1, %16 ], [ -1, %11 ]
  ret i32 %27
}
define weak i64 @__fixunsdfdi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %26, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1086
  br i1 %8, label %11, label %9, !prof !6
9:
  %10 = icmp slt i64 %2, 0
  br i1 %10, label %16, label %20, !prof !6
11:
  %12 = icmp sgt i64 %2, -1
  %13 = and i64 %2, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %26, label %19
16:
  %17 = and i64 %2, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 9218868437227405312
  br i1 %18, label %26, label %19
19:
  br label %26
20:
  %21 = shl i64 %2, 11
  %22 = or i64 %21, -9223372036854775808
  %23 = sub nuw nsw i32 1086, %5
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %22, %24
  br label %26
26:
  %27 = phi i64 [ 0, %1 ], [ %25, %20 ], [ 0, %19 ], [ -1, %16 ], [ -1, %11 ]
  ret i64 %27
}
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5
define internal fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %0, i32 signext %1, i64 %2) unnamed_addr #1 {
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %5, label %7
5:
  %6 = or i64 %0, 9218868437227405312
  br label %22
7:
  %8 = sub nsw i32 1, %1
  %9 = tail call i32 @llvm.umin.i32(i32 %8, i32 63)
  %10 = zext nneg i32 %9 to i64
  %11 = lshr i64 %2, %10
  %12 = shl i64 %11, %10
  %13 = icmp ne i64 %12, %2
  %14 = zext i1 %13 to i64
  %15 = or i64 %11, %14
  %16 = lshr i64 %11, 10
  %17 = and i64 %16, 1
  %18 = add nuw nsw i64 %17, 511
  %19 = add nuw i64 %18, %15
  %20 = lshr i64 %19, 10
  %21 = or i64 %20, %0
  br label %22
22:
  %23 = phi i64 [ %6, %5 ], [ %21, %7 ]
  %24 = bitcast i64 %23 to double
  ret double %24
}
declare signext i32 @__rvcc_bit_length(i128) #3
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #5
declare i32 @llvm.smin.i32(i32, i32) #6
declare i32 @llvm.umin.i32(i32, i32) #6
declare range(i32 -1, 2) i32 @llvm.scmp.i32.i64(i64, i64) #6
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
!12 = !{i8 0, i8 2}
!13 = !{}
