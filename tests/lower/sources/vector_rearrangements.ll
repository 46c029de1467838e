; The intrinsics that vectorisers write.
declare void @putint(i32)

@digits = global <4 x i32> <i32 1, i32 2, i32 3, i32 4>
@limit = global i64 7

define void @show(<4 x i32> %v) {
  %weighed = mul <4 x i32> %v, <i32 1000, i32 100, i32 10, i32 1>
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %weighed)
  call void @putint(i32 %sum)
  ret void
}

define i32 @main() {
  %v = load volatile <4 x i32>, ptr @digits
  %upper = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 2)
  %inserted = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %v, <2 x i32> %upper, i64 0)
  call void @show(<4 x i32> %inserted)
  %halves = call { <2 x i32>, <2 x i32> } @llvm.vector.deinterleave2.v4i32(<4 x i32> %v)
  %even = extractvalue { <2 x i32>, <2 x i32> } %halves, 0
  %odd = extractvalue { <2 x i32>, <2 x i32> } %halves, 1
  %swapped = call <4 x i32> @llvm.vector.interleave2.v4i32(<2 x i32> %odd, <2 x i32> %even)
  call void @show(<4 x i32> %swapped)
  %sums = call <2 x i32> @llvm.vector.partial.reduce.add.v2i32.v4i32(<2 x i32> %upper, <4 x i32> %v)
  %total = call i32 @llvm.vector.reduce.add(<2 x i32> %sums)
  call void @putint(i32 %total)
  %limit = load volatile i64, ptr @limit
  %active = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 4, i64 %limit)
  %kept = select <4 x i1> %active, <4 x i32> %v, <4 x i32> zeroinitializer
  call void @show(<4 x i32> %kept)
  %large = icmp ugt <4 x i32> %v, splat (i32 2)
  %first = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> %large, i1 false)
  call void @putint(i32 %first)
  %none = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> zeroinitializer, i1 false)
  call void @putint(i32 %none)
  ret i32 0
}
