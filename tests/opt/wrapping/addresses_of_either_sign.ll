; The checker lays @a across 2**31, so its ends differ in sign.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 90

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %end = getelementptr inbounds i32, ptr @a, i32 %n
  %is_below = icmp ult ptr @a, %end
  %flag = zext i1 %is_below to i32
  store volatile i32 0, ptr %end
  call void @putint(i32 %flag)
  ret i32 0
}
