; The variable index is added before the constant one, so that sum is not `inbounds`, nor is its twin.
declare void @putint(i32)
@a = global [1048576 x i8] zeroinitializer
@back = global i64 -1048576
@copy = global i64 0

define i32 @main() {
  %back = load volatile i64, ptr @back
  %first = getelementptr inbounds [1048576 x i8], ptr @a, i64 1, i64 %back
  store volatile i8 1, ptr %first
  %twin = getelementptr i8, ptr @a, i64 %back
  %number = ptrtoint ptr %twin to i64
  store volatile i64 %number, ptr @copy
  %copy = load volatile i64, ptr @copy
  %is_negative = icmp slt i64 %number, 0
  %copy_is_negative = icmp slt i64 %copy, 0
  %agree = icmp eq i1 %is_negative, %copy_is_negative
  %shown = zext i1 %agree to i32
  call void @putint(i32 %shown)
  ret i32 0
}
