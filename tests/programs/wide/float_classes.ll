; Classes, saturation, rounding to integers and exponents, in every format.
declare void @putint(i32)

@inputs = global [12 x double] [double 0.0, double -0.0, double 0.5, double -2.5, double 300.75,
  double -70000.0, double 0x3EB0000000000000, double 0x3800000000000000, double 1.0e12,
  double 0x7FF0000000000000, double 0xFFF0000000000000, double 0x7FF8000000000000]

define void @try.half(half %x) {
  %a = call i1 @llvm.is.fpclass.f16(half %x, i32 682)
  %b = call i1 @llvm.is.fpclass.f16(half %x, i32 204)
  %c = call i1 @llvm.is.fpclass.f16(half %x, i32 240)
  %d = call i1 @llvm.is.fpclass.f16(half %x, i32 768)
  %small = call i7 @llvm.fptosi.sat.i7.f16(half %x)
  %wide = call i100 @llvm.fptoui.sat.i100.f16(half %x)
  call void @show(i1 %a, i1 %b, i1 %c, i1 %d, i7 %small, i100 %wide)
  %finite = call i1 @llvm.is.fpclass.f16(half %x, i32 504)
  br i1 %finite, label %more, label %done
more:
  %split = call { half, i32 } @llvm.frexp.f16.i32(half %x)
  %fraction = extractvalue { half, i32 } %split, 0
  %exponent = extractvalue { half, i32 } %split, 1
  %scaled = call half @llvm.ldexp.f16.i32(half %fraction, i32 4)
  %cube = call half @llvm.powi.f16.i32(half %scaled, i32 3)
  %rounded = call i32 @llvm.lround.i32.f16(half %cube)
  call void @putint(i32 %exponent)
  call void @putint(i32 %rounded)
  br label %done
done:
  ret void
}

define void @try.float(float %x) {
  %a = call i1 @llvm.is.fpclass.f32(float %x, i32 682)
  %b = call i1 @llvm.is.fpclass.f32(float %x, i32 204)
  %c = call i1 @llvm.is.fpclass.f32(float %x, i32 240)
  %d = call i1 @llvm.is.fpclass.f32(float %x, i32 768)
  %small = call i7 @llvm.fptosi.sat.i7.f32(float %x)
  %wide = call i100 @llvm.fptoui.sat.i100.f32(float %x)
  call void @show(i1 %a, i1 %b, i1 %c, i1 %d, i7 %small, i100 %wide)
  %finite = call i1 @llvm.is.fpclass.f32(float %x, i32 504)
  br i1 %finite, label %more, label %done
more:
  %split = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %fraction = extractvalue { float, i32 } %split, 0
  %exponent = extractvalue { float, i32 } %split, 1
  %scaled = call float @llvm.ldexp.f32.i32(float %fraction, i32 4)
  %cube = call float @llvm.powi.f32.i32(float %scaled, i32 3)
  %rounded = call i32 @llvm.lround.i32.f32(float %cube)
  call void @putint(i32 %exponent)
  call void @putint(i32 %rounded)
  br label %done
done:
  ret void
}

define void @try.double(double %x) {
  %a = call i1 @llvm.is.fpclass.f64(double %x, i32 682)
  %b = call i1 @llvm.is.fpclass.f64(double %x, i32 204)
  %c = call i1 @llvm.is.fpclass.f64(double %x, i32 240)
  %d = call i1 @llvm.is.fpclass.f64(double %x, i32 768)
  %small = call i7 @llvm.fptosi.sat.i7.f64(double %x)
  %wide = call i100 @llvm.fptoui.sat.i100.f64(double %x)
  call void @show(i1 %a, i1 %b, i1 %c, i1 %d, i7 %small, i100 %wide)
  %finite = call i1 @llvm.is.fpclass.f64(double %x, i32 504)
  br i1 %finite, label %more, label %done
more:
  %split = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %fraction = extractvalue { double, i32 } %split, 0
  %exponent = extractvalue { double, i32 } %split, 1
  %scaled = call double @llvm.ldexp.f64.i32(double %fraction, i32 4)
  %cube = call double @llvm.powi.f64.i32(double %scaled, i32 3)
  %rounded = call i32 @llvm.lround.i32.f64(double %cube)
  call void @putint(i32 %exponent)
  call void @putint(i32 %rounded)
  br label %done
done:
  ret void
}

define void @try.fp128(fp128 %x) {
  %a = call i1 @llvm.is.fpclass.f128(fp128 %x, i32 682)
  %b = call i1 @llvm.is.fpclass.f128(fp128 %x, i32 204)
  %c = call i1 @llvm.is.fpclass.f128(fp128 %x, i32 240)
  %d = call i1 @llvm.is.fpclass.f128(fp128 %x, i32 768)
  %small = call i7 @llvm.fptosi.sat.i7.f128(fp128 %x)
  %wide = call i100 @llvm.fptoui.sat.i100.f128(fp128 %x)
  call void @show(i1 %a, i1 %b, i1 %c, i1 %d, i7 %small, i100 %wide)
  %finite = call i1 @llvm.is.fpclass.f128(fp128 %x, i32 504)
  br i1 %finite, label %more, label %done
more:
  %split = call { fp128, i32 } @llvm.frexp.f128.i32(fp128 %x)
  %fraction = extractvalue { fp128, i32 } %split, 0
  %exponent = extractvalue { fp128, i32 } %split, 1
  %scaled = call fp128 @llvm.ldexp.f128.i32(fp128 %fraction, i32 4)
  %cube = call fp128 @llvm.powi.f128.i32(fp128 %scaled, i32 3)
  %rounded = call i32 @llvm.lround.i32.f128(fp128 %cube)
  call void @putint(i32 %exponent)
  call void @putint(i32 %rounded)
  br label %done
done:
  ret void
}

define void @show(i1 %a, i1 %b, i1 %c, i1 %d, i7 %small, i100 %wide) {
  %v1 = insertelement <4 x i1> poison, i1 %a, i32 0
  %v2 = insertelement <4 x i1> %v1, i1 %b, i32 1
  %v3 = insertelement <4 x i1> %v2, i1 %c, i32 2
  %v4 = insertelement <4 x i1> %v3, i1 %d, i32 3
  %nibble = bitcast <4 x i1> %v4 to i4
  %class = zext i4 %nibble to i32
  %signed = sext i7 %small to i32
  %rest = urem i100 %wide, 1000003
  %unsigned = trunc i100 %rest to i32
  call void @putint(i32 %class)
  call void @putint(i32 %signed)
  call void @putint(i32 %unsigned)
  ret void
}

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr double, ptr @inputs, i32 %i
  %double = load double, ptr %at
  %half = fptrunc double %double to half
  %float = fptrunc double %double to float
  %quad = fpext double %double to fp128
  call void @try.half(half %half)
  call void @try.float(float %float)
  call void @try.double(double %double)
  call void @try.fp128(fp128 %quad)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 12
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
