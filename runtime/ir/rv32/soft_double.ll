; Made from C by runtime/build.py. Do not edit.
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-linux-gnu"
%struct.real = type { i128, i32, i32, i8 }
@__eqdf2 = weak alias i32 (double, double), ptr @compare_or_greater
@__nedf2 = weak alias i32 (double, double), ptr @compare_or_greater
@__ltdf2 = weak alias i32 (double, double), ptr @compare_or_greater
@__ledf2 = weak alias i32 (double, double), ptr @compare_or_greater
@__gtdf2 = weak alias i32 (double, double), ptr @compare_or_less
@__gedf2 = weak alias i32 (double, double), ptr @compare_or_less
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
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = and i32 %23, 2047
  %25 = and i64 %6, 4503599627370495
  %26 = or disjoint i64 %25, 4503599627370496
  %27 = icmp eq i32 %24, 0
  br i1 %27, label %28, label %40, !prof !6
28:
  %29 = icmp eq i64 %8, -9223372036854775808
  br i1 %29, label %99, label %30
30:
  %31 = icmp eq i32 %12, 0
  %32 = and i64 %6, 9223372036854775807
  %33 = icmp eq i64 %32, 0
  %34 = or i1 %33, %31
  br i1 %34, label %35, label %40
35:
  %36 = sub nsw i64 0, %32
  %37 = select i1 %9, i64 %32, i64 %36
  %38 = add i64 %37, %7
  %39 = bitcast i64 %38 to double
  br label %99
40:
  %41 = phi i32 [ %24, %21 ], [ 1, %30 ]
  %42 = phi i64 [ %26, %21 ], [ %32, %30 ]
  %43 = sub nsw i32 %12, %41
  %44 = icmp sgt i32 %43, 54
  br i1 %44, label %45, label %47
45:
  %46 = bitcast i64 %7 to double
  br label %99
47:
  %48 = shl i64 %7, 10
  %49 = and i64 %48, 4611686018427386880
  %50 = or disjoint i64 %49, 4611686018427387904
  %51 = shl i64 %42, 10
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
  %75 = tail call fastcc double @normalise_and_pack(i64 %74, i32 %12, i64 %67) #8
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
  %86 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %82, i32 %80, i64 %81) #8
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
  %100 = phi double [ %20, %14 ], [ 0.000000e+00, %28 ], [ %39, %35 ], [ %46, %45 ], [ 0.000000e+00, %71 ], [ %75, %73 ], [ %86, %85 ], [ %98, %87 ]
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
  %11 = and i64 %4, 4503599627370495
  %12 = or disjoint i64 %11, 4503599627370496
  %13 = lshr i64 %4, 52
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = and i32 %14, 2047
  %16 = add nsw i32 %10, -2047
  %17 = icmp ult i32 %16, -2046
  %18 = add nsw i32 %15, -2047
  %19 = icmp ult i32 %18, -2046
  %20 = select i1 %17, i1 true, i1 %19, !prof !7
  br i1 %20, label %21, label %63, !prof !7
21:
  %22 = and i64 %3, 9223372036854775807
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %30, label %24
24:
  %25 = and i64 %4, 9223372036854775807
  %26 = icmp eq i64 %25, 0
  %27 = icmp eq i32 %10, 2047
  %28 = icmp eq i32 %15, 2047
  %29 = select i1 %27, i1 true, i1 %28
  br i1 %29, label %32, label %40
30:
  %31 = icmp eq i32 %15, 2047
  br i1 %31, label %114, label %41
32:
  %33 = icmp samesign ugt i64 %22, 9218868437227405312
  %34 = select i1 %26, i1 true, i1 %33
  br i1 %34, label %114, label %35
35:
  %36 = icmp samesign ugt i64 %25, 9218868437227405312
  %37 = or disjoint i64 %6, 9218868437227405312
  %38 = select i1 %36, i64 9221120237041090560, i64 %37
  %39 = bitcast i64 %38 to double
  br label %114
40:
  br i1 %26, label %41, label %43
41:
  %42 = bitcast i64 %6 to double
  br label %114
43:
  %44 = icmp eq i32 %10, 0
  br i1 %44, label %45, label %52, !prof !6
45:
  %46 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %22, i1 true)
  %47 = trunc nuw nsw i64 %46 to i32
  %48 = add nsw i32 %47, -11
  %49 = zext nneg i32 %48 to i64
  %50 = shl i64 %22, %49
  %51 = sub nsw i32 12, %47
  br label %52
52:
  %53 = phi i32 [ %51, %45 ], [ %10, %43 ]
  %54 = phi i64 [ %50, %45 ], [ %7, %43 ]
  %55 = icmp eq i32 %15, 0
  br i1 %55, label %56, label %63, !prof !6
56:
  %57 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %25, i1 true)
  %58 = trunc nuw nsw i64 %57 to i32
  %59 = add nsw i32 %58, -11
  %60 = zext nneg i32 %59 to i64
  %61 = shl i64 %25, %60
  %62 = sub nsw i32 12, %58
  br label %63
63:
  %64 = phi i32 [ %10, %2 ], [ %53, %56 ], [ %53, %52 ]
  %65 = phi i64 [ %7, %2 ], [ %54, %56 ], [ %54, %52 ]
  %66 = phi i32 [ %15, %2 ], [ %62, %56 ], [ %15, %52 ]
  %67 = phi i64 [ %12, %2 ], [ %61, %56 ], [ %12, %52 ]
  %68 = shl i64 %65, 11
  %69 = shl i64 %67, 10
  %70 = and i64 %68, 4294965248
  %71 = lshr i64 %68, 32
  %72 = and i64 %69, 4294966272
  %73 = lshr i64 %69, 32
  %74 = mul nuw i64 %72, %70
  %75 = mul nuw i64 %72, %71
  %76 = lshr i64 %74, 32
  %77 = add nuw i64 %76, %75
  %78 = mul nuw i64 %73, %70
  %79 = and i64 %77, 4294967295
  %80 = add nuw i64 %79, %78
  %81 = shl i64 %80, 32
  %82 = and i64 %74, 4292870144
  %83 = or disjoint i64 %81, %82
  %84 = mul nuw i64 %73, %71
  %85 = lshr i64 %77, 32
  %86 = add nuw i64 %85, %84
  %87 = lshr i64 %80, 32
  %88 = add nuw i64 %86, %87
  %89 = add nsw i32 %66, %64
  %90 = icmp ult i64 %88, 4611686018427387904
  %91 = zext i1 %90 to i64
  %92 = shl nuw nsw i64 %88, %91
  %93 = select i1 %90, i32 -1023, i32 -1022
  %94 = add nsw i32 %89, %93
  %95 = icmp ne i64 %83, 0
  %96 = zext i1 %95 to i64
  %97 = or i64 %92, %96
  %98 = add nsw i32 %94, -2047
  %99 = icmp ult i32 %98, -2046
  br i1 %99, label %100, label %102, !prof !6
100:
  %101 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %6, i32 %94, i64 %97) #8
  br label %114
102:
  %103 = lshr i64 %92, 10
  %104 = and i64 %103, 1
  %105 = add i64 %97, 511
  %106 = add i64 %105, %104
  %107 = add nuw nsw i32 %94, 4095
  %108 = zext nneg i32 %107 to i64
  %109 = shl i64 %108, 52
  %110 = lshr i64 %106, 10
  %111 = add nuw i64 %110, %109
  %112 = or i64 %111, %6
  %113 = bitcast i64 %112 to double
  br label %114
114:
  %115 = phi double [ %42, %41 ], [ %113, %102 ], [ %101, %100 ], [ 0x7FF8000000000000, %32 ], [ %39, %35 ], [ 0x7FF8000000000000, %30 ]
  ret double %115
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
  %12 = and i64 %4, 4503599627370495
  %13 = or disjoint i64 %12, 4503599627370496
  %14 = lshr i64 %4, 52
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = and i32 %15, 2047
  %17 = add nsw i32 %11, -1
  %18 = icmp ult i32 %17, 2046
  br i1 %18, label %19, label %22, !prof !8
19:
  %20 = add nsw i32 %16, -2047
  %21 = icmp ult i32 %20, -2046
  br i1 %21, label %24, label %65, !prof !6
22:
  %23 = icmp eq i32 %11, 2047
  br i1 %23, label %27, label %24
24:
  %25 = and i64 %4, 9223372036854775807
  %26 = icmp eq i64 %25, 0
  br label %27
27:
  %28 = phi i1 [ true, %22 ], [ %26, %24 ]
  %29 = icmp eq i32 %16, 2047
  %30 = and i64 %3, 9223372036854775807
  %31 = icmp eq i64 %30, 0
  %32 = or i1 %31, %29
  %33 = icmp samesign ugt i64 %30, 9218868437227405312
  br i1 %33, label %185, label %34
34:
  %35 = and i64 %4, 9223372036854775807
  %36 = icmp samesign ugt i64 %35, 9218868437227405312
  %37 = select i1 %28, i1 %32, i1 false
  %38 = select i1 %36, i1 true, i1 %37
  br i1 %38, label %185, label %39
39:
  %40 = select i1 %28, i1 true, i1 %32
  br i1 %40, label %41, label %45
41:
  %42 = or disjoint i64 %6, 9218868437227405312
  %43 = select i1 %28, i64 %42, i64 %6
  %44 = bitcast i64 %43 to double
  br label %185
45:
  %46 = icmp eq i32 %11, 0
  br i1 %46, label %47, label %54, !prof !6
47:
  %48 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %30, i1 true)
  %49 = trunc nuw nsw i64 %48 to i32
  %50 = add nsw i32 %49, -11
  %51 = zext nneg i32 %50 to i64
  %52 = shl i64 %30, %51
  %53 = sub nsw i32 12, %49
  br label %54
54:
  %55 = phi i32 [ %53, %47 ], [ %11, %45 ]
  %56 = phi i64 [ %52, %47 ], [ %8, %45 ]
  %57 = icmp eq i32 %16, 0
  br i1 %57, label %58, label %65, !prof !6
58:
  %59 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %35, i1 true)
  %60 = trunc nuw nsw i64 %59 to i32
  %61 = add nsw i32 %60, -11
  %62 = zext nneg i32 %61 to i64
  %63 = shl i64 %35, %62
  %64 = sub nsw i32 12, %60
  br label %65
65:
  %66 = phi i32 [ %11, %19 ], [ %55, %58 ], [ %55, %54 ]
  %67 = phi i64 [ %8, %19 ], [ %56, %58 ], [ %56, %54 ]
  %68 = phi i32 [ %16, %19 ], [ %64, %58 ], [ %16, %54 ]
  %69 = phi i64 [ %13, %19 ], [ %63, %58 ], [ %13, %54 ]
  %70 = icmp ult i64 %67, %69
  %71 = zext i1 %70 to i64
  %72 = shl i64 %67, %71
  %73 = sub i64 %72, %69
  %74 = lshr i64 %69, 32
  %75 = trunc nuw i64 %74 to i32
  %76 = add i32 %75, 1
  %77 = shl i64 %73, 11
  %78 = lshr i64 %77, 32
  %79 = trunc nuw i64 %78 to i32
  %80 = udiv i32 %79, %76
  %81 = zext i32 %80 to i64
  %82 = mul i64 %69, %81
  %83 = sub i64 %77, %82
  %84 = icmp ult i64 %83, %69
  br i1 %84, label %104, label %100, !prof !8
85:
  %86 = add nsw i32 %182, 1023
  %87 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %6, i32 %86, i64 %180) #8
  br label %185
88:
  %89 = lshr i64 %176, 10
  %90 = and i64 %89, 1
  %91 = add i64 %180, 511
  %92 = add i64 %91, %90
  %93 = add nsw i32 %182, 1022
  %94 = zext nneg i32 %93 to i64
  %95 = shl nuw nsw i64 %94, 52
  %96 = lshr i64 %92, 10
  %97 = add nuw i64 %96, %95
  %98 = or i64 %97, %6
  %99 = bitcast i64 %98 to double
  br label %185
100:
  %101 = sub nuw i64 %83, %69
  %102 = add i32 %80, 1
  %103 = zext i32 %102 to i64
  br label %104
104:
  %105 = phi i64 [ %81, %65 ], [ %103, %100 ]
  %106 = phi i64 [ %83, %65 ], [ %101, %100 ]
  %107 = shl i64 %106, 11
  %108 = lshr i64 %107, 32
  %109 = trunc nuw i64 %108 to i32
  %110 = udiv i32 %109, %76
  %111 = zext i32 %110 to i64
  %112 = mul i64 %69, %111
  %113 = sub i64 %107, %112
  %114 = icmp ult i64 %113, %69
  br i1 %114, label %119, label %115, !prof !8
115:
  %116 = sub nuw i64 %113, %69
  %117 = add i32 %110, 1
  %118 = zext i32 %117 to i64
  br label %119
119:
  %120 = phi i64 [ %118, %115 ], [ %111, %104 ]
  %121 = phi i64 [ %116, %115 ], [ %113, %104 ]
  %122 = shl i64 %121, 11
  %123 = shl nuw nsw i64 %105, 22
  %124 = shl nuw nsw i64 %120, 11
  %125 = or i64 %123, %124
  %126 = lshr i64 %122, 32
  %127 = trunc nuw i64 %126 to i32
  %128 = udiv i32 %127, %76
  %129 = zext i32 %128 to i64
  %130 = mul i64 %69, %129
  %131 = sub i64 %122, %130
  %132 = icmp ult i64 %131, %69
  br i1 %132, label %137, label %133, !prof !8
133:
  %134 = sub nuw i64 %131, %69
  %135 = add i32 %128, 1
  %136 = zext i32 %135 to i64
  br label %137
137:
  %138 = phi i64 [ %136, %133 ], [ %129, %119 ]
  %139 = phi i64 [ %134, %133 ], [ %131, %119 ]
  %140 = or i64 %125, %138
  %141 = shl i64 %139, 11
  %142 = lshr i64 %141, 32
  %143 = trunc nuw i64 %142 to i32
  %144 = udiv i32 %143, %76
  %145 = zext i32 %144 to i64
  %146 = mul i64 %69, %145
  %147 = sub i64 %141, %146
  %148 = icmp ult i64 %147, %69
  br i1 %148, label %153, label %149, !prof !8
149:
  %150 = sub nuw i64 %147, %69
  %151 = add i32 %144, 1
  %152 = zext i32 %151 to i64
  br label %153
153:
  %154 = phi i64 [ %152, %149 ], [ %145, %137 ]
  %155 = phi i64 [ %150, %149 ], [ %147, %137 ]
  %156 = shl i64 %155, 11
  %157 = shl i64 %140, 22
  %158 = shl nuw nsw i64 %154, 11
  %159 = or i64 %157, %158
  %160 = lshr i64 %156, 32
  %161 = trunc nuw i64 %160 to i32
  %162 = udiv i32 %161, %76
  %163 = zext i32 %162 to i64
  %164 = mul i64 %69, %163
  %165 = sub i64 %156, %164
  %166 = icmp ult i64 %165, %69
  br i1 %166, label %171, label %167, !prof !8
167:
  %168 = sub nuw i64 %165, %69
  %169 = add i32 %162, 1
  %170 = zext i32 %169 to i64
  br label %171
171:
  %172 = phi i64 [ %170, %167 ], [ %163, %153 ]
  %173 = phi i64 [ %168, %167 ], [ %165, %153 ]
  %174 = or i64 %159, %172
  %175 = sext i1 %70 to i32
  %176 = shl i64 %174, 7
  %177 = icmp ne i64 %173, 0
  %178 = zext i1 %177 to i64
  %179 = or disjoint i64 %176, %178
  %180 = or i64 %179, 4611686018427387904
  %181 = sub nsw i32 %66, %68
  %182 = add nsw i32 %181, %175
  %183 = add nsw i32 %182, -1024
  %184 = icmp ult i32 %183, -2046
  br i1 %184, label %85, label %88, !prof !6
185:
  %186 = phi double [ %99, %88 ], [ %87, %85 ], [ 0x7FF8000000000000, %34 ], [ %44, %41 ], [ 0x7FF8000000000000, %27 ]
  ret double %186
}
define weak double @fmod(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = lshr i64 %3, 52
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = icmp eq i32 %7, 2047
  br i1 %8, label %79, label %9
9:
  %10 = and i64 %4, 9223372036854775807
  %11 = add nsw i64 %10, -9218868437227405313
  %12 = icmp ult i64 %11, -9218868437227405312
  br i1 %12, label %79, label %13
13:
  %14 = and i64 %3, 9223372036854775807
  %15 = icmp samesign ult i64 %14, %10
  br i1 %15, label %79, label %16
16:
  %17 = icmp eq i32 %7, 0
  br i1 %17, label %21, label %18, !prof !6
18:
  %19 = and i64 %3, 4503599627370495
  %20 = or disjoint i64 %19, 4503599627370496
  br label %28
21:
  %22 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %14, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = add nsw i32 %23, -11
  %25 = zext nneg i32 %24 to i64
  %26 = shl i64 %14, %25
  %27 = sub nsw i32 12, %23
  br label %28
28:
  %29 = phi i32 [ %27, %21 ], [ %7, %18 ]
  %30 = phi i64 [ %26, %21 ], [ %20, %18 ]
  %31 = lshr i64 %4, 52
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = and i32 %32, 2047
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %38, label %35, !prof !6
35:
  %36 = and i64 %4, 4503599627370495
  %37 = or disjoint i64 %36, 4503599627370496
  br label %45
38:
  %39 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true)
  %40 = trunc nuw nsw i64 %39 to i32
  %41 = add nsw i32 %40, -11
  %42 = zext nneg i32 %41 to i64
  %43 = shl i64 %10, %42
  %44 = sub nsw i32 12, %40
  br label %45
45:
  %46 = phi i32 [ %44, %38 ], [ %33, %35 ]
  %47 = phi i64 [ %43, %38 ], [ %37, %35 ]
  %48 = lshr i64 %47, 32
  %49 = trunc nuw i64 %48 to i32
  %50 = add i32 %49, 1
  br label %51
51:
  %52 = phi i32 [ %29, %45 ], [ %58, %68 ]
  %53 = phi i64 [ %30, %45 ], [ %69, %68 ]
  %54 = sub nsw i32 %52, %46
  %55 = tail call i32 @llvm.smin.i32(i32 %54, i32 11)
  %56 = zext nneg i32 %55 to i64
  %57 = shl i64 %53, %56
  %58 = sub nsw i32 %52, %55
  %59 = lshr i64 %57, 32
  %60 = trunc nuw i64 %59 to i32
  %61 = udiv i32 %60, %50
  %62 = zext i32 %61 to i64
  %63 = mul i64 %47, %62
  %64 = sub i64 %57, %63
  %65 = icmp ult i64 %64, %47
  br i1 %65, label %68, label %66, !prof !8
66:
  %67 = sub nuw i64 %64, %47
  br label %68
68:
  %69 = phi i64 [ %64, %51 ], [ %67, %66 ]
  %70 = icmp sgt i32 %58, %46
  br i1 %70, label %51, label %71
71:
  %72 = icmp eq i64 %69, 0
  %73 = and i64 %3, -9223372036854775808
  br i1 %72, label %74, label %76
74:
  %75 = bitcast i64 %73 to double
  br label %79
76:
  %77 = shl i64 %69, 10
  %78 = tail call fastcc double @normalise_and_pack(i64 %73, i32 %46, i64 %77) #8
  br label %79
79:
  %80 = phi double [ %0, %13 ], [ 0x7FF8000000000000, %2 ], [ %75, %74 ], [ 0x7FF8000000000000, %9 ], [ %78, %76 ]
  ret double %80
}
define internal fastcc double @normalise_and_pack(i64 range(i64 0, -9223372036854775807) %0, i32 %1, i64 %2) unnamed_addr #1 {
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
  %13 = tail call fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %0, i32 %7, i64 %9) #8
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
  br label %179
11:
  %12 = lshr i64 %2, 52
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %18, label %14, !prof !6
14:
  %15 = trunc nuw nsw i64 %12 to i32
  %16 = and i64 %2, 4503599627370495
  %17 = or disjoint i64 %16, 4503599627370496
  br label %25
18:
  %19 = tail call range(i64 1, 65) i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = add nsw i32 %20, -11
  %22 = zext nneg i32 %21 to i64
  %23 = shl i64 %2, %22
  %24 = sub nsw i32 12, %20
  br label %25
25:
  %26 = phi i32 [ %24, %18 ], [ %15, %14 ]
  %27 = phi i64 [ %23, %18 ], [ %17, %14 ]
  %28 = and i32 %26, 1
  %29 = xor i32 %28, 1
  %30 = zext nneg i32 %29 to i64
  %31 = shl i64 %27, %30
  %32 = lshr i64 %31, 52
  %33 = add nuw nsw i64 %32, 2
  %34 = lshr i64 %31, 50
  %35 = mul nuw nsw i64 %33, %33
  %36 = sub nsw i64 %34, %35
  %37 = icmp slt i64 %36, 0
  %38 = trunc nuw nsw i64 %36 to i32
  br i1 %37, label %39, label %49
39:
  %40 = phi i64 [ %42, %39 ], [ %33, %25 ]
  %41 = phi i64 [ %45, %39 ], [ %36, %25 ]
  %42 = add i64 %40, -1
  %43 = shl i64 %42, 1
  %44 = add nsw i64 %41, 1
  %45 = add i64 %44, %43
  %46 = icmp slt i64 %45, 0
  br i1 %46, label %39, label %47
47:
  %48 = trunc i64 %45 to i32
  br label %49
49:
  %50 = phi i32 [ %38, %25 ], [ %48, %47 ]
  %51 = phi i64 [ %33, %25 ], [ %42, %47 ]
  %52 = shl i64 %51, 2
  %53 = shl i32 %50, 1
  %54 = add i32 %53, 2
  %55 = trunc i64 %51 to i32
  %56 = udiv i32 %54, %55
  %57 = zext i32 %56 to i64
  %58 = add i64 %52, %57
  %59 = lshr i64 %31, 46
  %60 = mul i64 %58, %58
  %61 = sub i64 %59, %60
  %62 = icmp slt i64 %61, 0
  %63 = trunc i64 %61 to i32
  br i1 %62, label %64, label %74
64:
  %65 = phi i64 [ %67, %64 ], [ %58, %49 ]
  %66 = phi i64 [ %70, %64 ], [ %61, %49 ]
  %67 = add i64 %65, -1
  %68 = shl i64 %67, 1
  %69 = add nsw i64 %66, 1
  %70 = add i64 %69, %68
  %71 = icmp slt i64 %70, 0
  br i1 %71, label %64, label %72
72:
  %73 = trunc i64 %70 to i32
  br label %74
74:
  %75 = phi i32 [ %63, %49 ], [ %73, %72 ]
  %76 = phi i64 [ %58, %49 ], [ %67, %72 ]
  %77 = shl i64 %76, 4
  %78 = shl i32 %75, 3
  %79 = add i32 %78, 8
  %80 = trunc i64 %76 to i32
  %81 = udiv i32 %79, %80
  %82 = zext i32 %81 to i64
  %83 = add i64 %77, %82
  %84 = lshr i64 %31, 38
  %85 = mul i64 %83, %83
  %86 = sub i64 %84, %85
  %87 = icmp slt i64 %86, 0
  %88 = trunc i64 %86 to i32
  br i1 %87, label %89, label %99
89:
  %90 = phi i64 [ %92, %89 ], [ %83, %74 ]
  %91 = phi i64 [ %95, %89 ], [ %86, %74 ]
  %92 = add i64 %90, -1
  %93 = shl i64 %92, 1
  %94 = add nsw i64 %91, 1
  %95 = add i64 %94, %93
  %96 = icmp slt i64 %95, 0
  br i1 %96, label %89, label %97
97:
  %98 = trunc i64 %95 to i32
  br label %99
99:
  %100 = phi i32 [ %88, %74 ], [ %98, %97 ]
  %101 = phi i64 [ %83, %74 ], [ %92, %97 ]
  %102 = shl i64 %101, 8
  %103 = shl i32 %100, 7
  %104 = add i32 %103, 128
  %105 = trunc i64 %101 to i32
  %106 = udiv i32 %104, %105
  %107 = zext i32 %106 to i64
  %108 = add i64 %102, %107
  %109 = lshr i64 %31, 22
  %110 = mul i64 %108, %108
  %111 = sub i64 %109, %110
  %112 = icmp slt i64 %111, 0
  br i1 %112, label %113, label %121
113:
  %114 = phi i64 [ %116, %113 ], [ %108, %99 ]
  %115 = phi i64 [ %119, %113 ], [ %111, %99 ]
  %116 = add i64 %114, -1
  %117 = shl i64 %116, 1
  %118 = add nsw i64 %115, 1
  %119 = add i64 %118, %117
  %120 = icmp slt i64 %119, 0
  br i1 %120, label %113, label %121
121:
  %122 = phi i64 [ %111, %99 ], [ %119, %113 ]
  %123 = phi i64 [ %108, %99 ], [ %116, %113 ]
  %124 = shl i64 %123, 16
  %125 = shl i64 %122, 15
  %126 = add i64 %125, 32768
  %127 = udiv i64 %126, %123
  %128 = add i64 %127, %124
  %129 = shl i64 %31, 10
  %130 = mul i64 %128, %128
  %131 = sub i64 %129, %130
  %132 = icmp slt i64 %131, 0
  br i1 %132, label %133, label %141
133:
  %134 = phi i64 [ %136, %133 ], [ %128, %121 ]
  %135 = phi i64 [ %139, %133 ], [ %131, %121 ]
  %136 = add i64 %134, -1
  %137 = shl i64 %136, 1
  %138 = add nsw i64 %135, 1
  %139 = add i64 %138, %137
  %140 = icmp slt i64 %139, 0
  br i1 %140, label %133, label %141
141:
  %142 = phi i64 [ %131, %121 ], [ %139, %133 ]
  %143 = phi i64 [ %128, %121 ], [ %136, %133 ]
  %144 = shl i64 %143, 22
  %145 = shl i64 %142, 21
  %146 = add i64 %145, 2097152
  %147 = udiv i64 %146, %143
  %148 = add i64 %147, %144
  %149 = shl i64 %31, 54
  %150 = mul i64 %148, %148
  %151 = sub i64 %149, %150
  %152 = icmp slt i64 %151, 0
  br i1 %152, label %153, label %161
153:
  %154 = phi i64 [ %156, %153 ], [ %148, %141 ]
  %155 = phi i64 [ %159, %153 ], [ %151, %141 ]
  %156 = add i64 %154, -1
  %157 = shl i64 %156, 1
  %158 = add nsw i64 %155, 1
  %159 = add i64 %158, %157
  %160 = icmp slt i64 %159, 0
  br i1 %160, label %153, label %161
161:
  %162 = phi i64 [ %151, %141 ], [ %159, %153 ]
  %163 = phi i64 [ %148, %141 ], [ %156, %153 ]
  %164 = add nsw i32 %26, 1023
  %165 = lshr i32 %164, 1
  %166 = shl i64 %163, 9
  %167 = icmp eq i64 %162, 0
  %168 = lshr i64 %166, 10
  %169 = and i64 %168, 1
  %170 = select i1 %167, i64 511, i64 512
  %171 = add i64 %170, %166
  %172 = add i64 %171, %169
  %173 = add nuw nsw i32 %165, 4095
  %174 = zext nneg i32 %173 to i64
  %175 = shl i64 %174, 52
  %176 = lshr i64 %172, 10
  %177 = add nuw nsw i64 %176, %175
  %178 = bitcast i64 %177 to double
  br label %179
179:
  %180 = phi double [ %10, %5 ], [ %178, %161 ]
  ret double %180
}
define weak double @fma(double %0, double %1, double %2) #0 {
  %4 = alloca %struct.real, align 16
  %5 = alloca %struct.real, align 16
  %6 = alloca %struct.real, align 16
  %7 = bitcast double %0 to i64
  %8 = zext i64 %7 to i128
  call void @__rvcc_unpack(ptr nonnull %4, i128 %8, i32 53) #10
  %9 = bitcast double %1 to i64
  %10 = zext i64 %9 to i128
  call void @__rvcc_unpack(ptr nonnull %5, i128 %10, i32 53) #10
  %11 = bitcast double %2 to i64
  %12 = zext i64 %11 to i128
  call void @__rvcc_unpack(ptr nonnull %6, i128 %12, i32 53) #10
  %13 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %14 = load i32, ptr %13, align 4
  %15 = icmp ne i32 %14, 1
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 20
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
  %25 = getelementptr inbounds nuw i8, ptr %6, i32 20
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
  %89 = call i128 @__rvcc_pack(ptr nonnull %73, i32 53) #10
  %90 = trunc i128 %89 to i64
  %91 = bitcast i64 %90 to double
  br label %92
92:
  %93 = phi double [ %23, %20 ], [ %28, %27 ], [ %30, %29 ], [ %91, %88 ], [ 0.000000e+00, %70 ]
  ret double %93
}
declare void @__rvcc_unpack(ptr, i128, i32) #3
declare i128 @__rvcc_shift_sticky(i128, i32) #3
declare i128 @__rvcc_pack(ptr, i32) #3
define internal range(i32 -1, 2) i32 @compare_or_greater(double %0, double %1) #4 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %18, label %6, !prof !6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %18, label %10, !prof !6
10:
  %11 = sub nsw i64 -9223372036854775808, %3
  %12 = icmp slt i64 %3, 0
  %13 = select i1 %12, i64 %11, i64 %3
  %14 = sub nsw i64 -9223372036854775808, %7
  %15 = icmp slt i64 %7, 0
  %16 = select i1 %15, i64 %14, i64 %7
  %17 = tail call i32 @llvm.scmp.i32.i64(i64 %13, i64 %16)
  br label %18
18:
  %19 = phi i32 [ %17, %10 ], [ 1, %6 ], [ 1, %2 ]
  ret i32 %19
}
define internal range(i32 -1, 2) i32 @compare_or_less(double %0, double %1) #4 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %18, label %6, !prof !6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  br i1 %9, label %18, label %10, !prof !6
10:
  %11 = sub nsw i64 -9223372036854775808, %3
  %12 = icmp slt i64 %3, 0
  %13 = select i1 %12, i64 %11, i64 %3
  %14 = sub nsw i64 -9223372036854775808, %7
  %15 = icmp slt i64 %7, 0
  %16 = select i1 %15, i64 %14, i64 %7
  %17 = tail call i32 @llvm.scmp.i32.i64(i64 %13, i64 %16)
  br label %18
18:
  %19 = phi i32 [ %17, %10 ], [ -1, %6 ], [ -1, %2 ]
  ret i32 %19
}
define weak i32 @__unorddf2(double %0, double %1) #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %11, label %6, !prof !6
6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  %10 = zext i1 %9 to i32
  br label %11
11:
  %12 = phi i32 [ 1, %2 ], [ %10, %6 ]
  ret i32 %12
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
define weak double @__floatsidf(i32 %0) #0 {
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
  br i1 %3, label %23, label %4
4:
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %1, %5
  %8 = lshr i64 %7, 1
  %9 = and i64 %7, 1
  %10 = or i64 %8, %9
  %11 = select i1 %0, i64 -9223372036854775808, i64 0
  %12 = lshr i64 %7, 11
  %13 = and i64 %12, 1
  %14 = add nuw nsw i64 %13, 511
  %15 = add nuw i64 %14, %10
  %16 = sub nuw nsw i32 1085, %6
  %17 = zext nneg i32 %16 to i64
  %18 = shl nuw nsw i64 %17, 52
  %19 = lshr i64 %15, 10
  %20 = add nuw nsw i64 %19, %18
  %21 = or disjoint i64 %20, %11
  %22 = bitcast i64 %21 to double
  br label %23
23:
  %24 = phi double [ %22, %4 ], [ 0.000000e+00, %2 ]
  ret double %24
}
define weak double @__floatunsidf(i32 %0) #0 {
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
define weak i32 @__fixdfsi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %24, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1053
  br i1 %8, label %9, label %15, !prof !7
9:
  %10 = icmp sgt i64 %2, -1
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ugt i64 %11, 9218868437227405312
  %13 = select i1 %10, i1 true, i1 %12
  %14 = select i1 %13, i32 2147483647, i32 -2147483648
  br label %24
15:
  %16 = lshr i64 %2, 21
  %17 = trunc i64 %16 to i32
  %18 = or i32 %17, -2147483648
  %19 = sub nuw nsw i32 1054, %5
  %20 = lshr i32 %18, %19
  %21 = sub nsw i32 0, %20
  %22 = icmp slt i64 %2, 0
  %23 = select i1 %22, i32 %21, i32 %20
  br label %24
24:
  %25 = phi i32 [ 0, %1 ], [ %23, %15 ], [ %14, %9 ]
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
  br i1 %8, label %9, label %15, !prof !7
9:
  %10 = icmp sgt i64 %2, -1
  %11 = and i64 %2, 9223372036854775807
  %12 = icmp samesign ugt i64 %11, 9218868437227405312
  %13 = select i1 %10, i1 true, i1 %12
  %14 = select i1 %13, i64 9223372036854775807, i64 -9223372036854775808
  br label %24
15:
  %16 = shl i64 %2, 11
  %17 = or i64 %16, -9223372036854775808
  %18 = sub nuw nsw i32 1086, %5
  %19 = zext nneg i32 %18 to i64
  %20 = lshr i64 %17, %19
  %21 = sub nsw i64 0, %20
  %22 = icmp slt i64 %2, 0
  %23 = select i1 %22, i64 %21, i64 %20
  br label %24
24:
  %25 = phi i64 [ 0, %1 ], [ %23, %15 ], [ %14, %9 ]
  ret i64 %25
}
define weak i32 @__fixunsdfsi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %23, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1054
  %9 = icmp slt i64 %2, 0
  %10 = or i1 %9, %8
  br i1 %10, label %11, label %17, !prof !7
11:
  %12 = icmp sgt i64 %2, -1
  %13 = and i64 %2, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  %15 = select i1 %12, i1 true, i1 %14
  %16 = sext i1 %15 to i32
  br label %23
17:
  %18 = lshr i64 %2, 21
  %19 = trunc i64 %18 to i32
  %20 = or i32 %19, -2147483648
  %21 = sub nuw nsw i32 1054, %5
  %22 = lshr i32 %20, %21
  br label %23
23:
  %24 = phi i32 [ 0, %1 ], [ %22, %17 ], [ %16, %11 ]
  ret i32 %24
}
define weak i64 @__fixunsdfdi(double %0) #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp samesign ult i32 %5, 1023
  br i1 %6, label %23, label %7
7:
  %8 = icmp samesign ugt i32 %5, 1086
  %9 = icmp slt i64 %2, 0
  %10 = or i1 %9, %8
  br i1 %10, label %11, label %17, !prof !7
11:
  %12 = icmp sgt i64 %2, -1
  %13 = and i64 %2, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  %15 = select i1 %12, i1 true, i1 %14
  %16 = sext i1 %15 to i64
  br label %23
17:
  %18 = shl i64 %2, 11
  %19 = or i64 %18, -9223372036854775808
  %20 = sub nuw nsw i32 1086, %5
  %21 = zext nneg i32 %20 to i64
  %22 = lshr i64 %19, %21
  br label %23
23:
  %24 = phi i64 [ 0, %1 ], [ %22, %17 ], [ %16, %11 ]
  ret i64 %24
}
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5
define internal fastcc double @pack_extreme(i64 range(i64 0, -9223372036854775807) %0, i32 %1, i64 %2) unnamed_addr #1 {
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
declare i32 @__rvcc_bit_length(i128) #3
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #5
declare i32 @llvm.smin.i32(i32, i32) #6
declare i32 @llvm.umin.i32(i32, i32) #6
declare i32 @llvm.abs.i32(i32, i1 immarg) #7
declare range(i32 -1, 2) i32 @llvm.scmp.i32.i64(i64, i64) #6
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
