; Masked accesses touch only their active lanes: the others here would be at null.
declare void @putint(i32)

@table = global [40 x i32] zeroinitializer
@mask = global i8 6
@long_mask = global i40 549755813893

define void @show(<4 x i32> %v) {
  %weighed = mul <4 x i32> %v, <i32 1000, i32 100, i32 10, i32 1>
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %weighed)
  call void @putint(i32 %sum)
  ret void
}

define void @show_table() {
  %v = load <4 x i32>, ptr @table, align 4
  call void @show(<4 x i32> %v)
  ret void
}

define i32 @main() {
  %byte = load volatile i8, ptr @mask
  %nibble = trunc i8 %byte to i4
  %m = bitcast i4 %nibble to <4 x i1>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr @table, i32 4, <4 x i1> %m)
  call void @show_table()
  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr @table, i32 4, <4 x i1> %m, <4 x i32> splat (i32 9))
  call void @show(<4 x i32> %loaded)

  %all = getelementptr i32, ptr @table, <4 x i8> <i8 3, i8 2, i8 1, i8 0>
  %some = select <4 x i1> %m, <4 x ptr> %all, <4 x ptr> zeroinitializer
  %gathered = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %some, i32 4, <4 x i1> %m, <4 x i32> splat (i32 7))
  call void @show(<4 x i32> %gathered)
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> <i32 5, i32 6, i32 7, i32 8>, <4 x ptr> %some, i32 4, <4 x i1> %m)
  call void @show_table()

  call void @llvm.masked.compressstore.v4i32(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr @table, <4 x i1> %m)
  call void @show_table()
  %expanded = call <4 x i32> @llvm.masked.expandload.v4i32(ptr @table, <4 x i1> %m, <4 x i32> splat (i32 1))
  %reversed = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %expanded)
  call void @show(<4 x i32> %reversed)

  %bits = load volatile i40, ptr @long_mask
  %long = bitcast i40 %bits to <40 x i1>
  call void @llvm.masked.store.v40i32.p0(<40 x i32> splat (i32 100), ptr @table, i32 4, <40 x i1> %long)
  %whole = load <40 x i32>, ptr @table, align 4
  %total = call i32 @llvm.vector.reduce.add.v40i32(<40 x i32> %whole)
  call void @putint(i32 %total)
  ret i32 0
}
