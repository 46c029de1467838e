; Steps without `inbounds` may wrap round the address space and land where they began.
@g = global [4 x i32] zeroinitializer
@i = global i8 0
declare void @putint(i32)

define i32 @main() {
  %byte = load volatile i8, ptr @i
  %i = zext i8 %byte to i64
  %far = getelementptr i8, ptr @g, i64 -9223372036854775808
  %near = getelementptr i8, ptr %far, i64 %i
  %back = getelementptr i8, ptr %near, i64 -9223372036854775808
  store i32 1, ptr @g
  store i32 2, ptr %back
  %v = load i32, ptr @g
  call void @putint(i32 %v)
  ret i32 0
}
