; Slots never share room, so inlining three large frames that each fit the stack would overflow it.
@i = global i64 0
declare void @putint(i32)

define void @f1(i64 %i) {
  %array = alloca [3000000 x i8]
  %p = getelementptr i8, ptr %array, i64 %i
  store volatile i8 1, ptr %p
  call void @putint(i32 1)
  ret void
}

define void @f2(i64 %i) {
  %array = alloca [3000000 x i8]
  %p = getelementptr i8, ptr %array, i64 %i
  store volatile i8 2, ptr %p
  call void @putint(i32 2)
  ret void
}

define void @f3(i64 %i) {
  %array = alloca [3000000 x i8]
  %p = getelementptr i8, ptr %array, i64 %i
  store volatile i8 3, ptr %p
  call void @putint(i32 3)
  ret void
}

define i32 @main() {
  %i = load volatile i64, ptr @i
  call void @f1(i64 %i)
  call void @f2(i64 %i)
  call void @f3(i64 %i)
  ret i32 0
}
