; Atomic updates that RV64 has no instruction for: narrow, wide, floating and counting ones.
declare void @putint(i32)

@bytes = global [4 x i8] [i8 1, i8 -2, i8 3, i8 4], align 4
@real = global float 1.5
@half = global [2 x half] [half 1.0, half 2.0], align 4
@wide = global i128 18446744073709551615, align 16

define i32 @main() {
  %second = getelementptr i8, ptr @bytes, i32 1
  atomicrmw min ptr %second, i8 -100 seq_cst
  atomicrmw usub_sat ptr @bytes, i8 5 monotonic
  %last = getelementptr i8, ptr @bytes, i32 3
  atomicrmw usub_cond ptr %last, i8 3 acq_rel
  %word = load atomic i32, ptr @bytes acquire, align 4
  call void @putint(i32 %word)

  atomicrmw fadd ptr @real, float 4.0 seq_cst
  atomicrmw fmax ptr @real, float 2.0 seq_cst
  fence release
  %real = load atomic float, ptr @real seq_cst, align 4
  %real.bits = bitcast float %real to i32
  call void @putint(i32 %real.bits)

  %upper = getelementptr half, ptr @half, i32 1
  atomicrmw fsub ptr %upper, half 0.5 seq_cst
  store atomic half 3.0, ptr @half release, align 2
  %halves = load i32, ptr @half
  call void @putint(i32 %halves)

  atomicrmw add ptr @wide, i128 1 seq_cst
  %failed = cmpxchg ptr @wide, i128 0, i128 5 seq_cst seq_cst
  %seen = extractvalue { i128, i1 } %failed, 0
  %triple = mul i128 %seen, 3
  %worked = cmpxchg ptr @wide, i128 %seen, i128 %triple seq_cst seq_cst
  %first = extractvalue { i128, i1 } %failed, 1
  %then = extractvalue { i128, i1 } %worked, 1
  %order = icmp ult i1 %first, %then
  %order.word = zext i1 %order to i32
  call void @putint(i32 %order.word)
  %wide = load atomic i128, ptr @wide seq_cst, align 16
  %high = lshr i128 %wide, 64
  %high.word = trunc i128 %high to i32
  call void @putint(i32 %high.word)
  ret i32 0
}
