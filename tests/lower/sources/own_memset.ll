; The program's memset and memcpy take other arguments; the intrinsics must not call them.
declare void @putint(i32)

@numbers = global [100 x i32] zeroinitializer
@count = global i64 200

define internal i32 @memset(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

define internal i32 @memcpy(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @main() {
  %count = load volatile i64, ptr @count
  call void @llvm.memset.p0.i64(ptr @numbers, i8 1, i64 %count, i1 false)
  %second = getelementptr i8, ptr @numbers, i64 %count
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr @numbers, i64 %count, i1 false)
  %last = load i32, ptr getelementptr (i32, ptr @numbers, i32 99)
  %a = call i32 @memset(i32 %last)
  %b = call i32 @memcpy(i32 %a)
  call void @putint(i32 %b)
  ret i32 0
}
