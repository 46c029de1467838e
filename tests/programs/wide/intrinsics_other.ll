; Intrinsics that only inform the optimiser, and small ones on addresses and memory.
declare void @putint(i32)

@own = thread_local global i32 4
@text = constant [2 x i8] c"a\00"
@times = global i64 3

define i32 @main() {
  %array = alloca [8 x i32], align 32
  %masked = call ptr @llvm.ptrmask.p0.i64(ptr getelementptr (i8, ptr null, i64 77), i64 -8)
  %address = ptrtoint ptr %masked to i32
  call void @putint(i32 %address)

  %own = call ptr @llvm.threadlocal.address.p0(ptr @own)
  %value = load i32, ptr %own
  %expected = call i32 @llvm.expect.with.probability.i32(i32 %value, i32 4, double 0.5)
  %noted = call i32 @llvm.annotation.i32.p0(i32 %expected, ptr @text, ptr @text, i32 1)
  call void @putint(i32 %noted)
  %constant = call i1 @llvm.is.constant.i32(i32 3)
  %constant.word = zext i1 %constant to i32
  call void @putint(i32 %constant.word)

  %whole = call i32 @llvm.objectsize.i32.p0(ptr %array, i1 false, i1 true, i1 false)
  call void @putint(i32 %whole)
  %rest = call i32 @llvm.objectsize.i32.p0(ptr getelementptr (i8, ptr @text, i32 1), i1 true, i1 true, i1 false)
  call void @putint(i32 %rest)

  call void @llvm.prefetch.p0(ptr %array, i32 0, i32 3, i32 1)
  %mark = call ptr @llvm.invariant.start.p0(i64 4, ptr %array)
  call void @llvm.invariant.end.p0(ptr %mark, i64 4, ptr %array)
  call void @llvm.assume(i1 true) [ "align"(ptr %array, i64 32) ]
  call void @llvm.memset.inline.p0.i64(ptr %array, i8 1, i64 32, i1 true)
  %times = load volatile i64, ptr @times
  call void @llvm.experimental.memset.pattern.p0.i32.i64(ptr %array, i32 5, i64 %times, i1 false)
  %words = load <8 x i32>, ptr %array
  %sum = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %words)
  call void @putint(i32 %sum)
  ret i32 0
}
