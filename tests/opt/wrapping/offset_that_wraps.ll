; Two offsets that are not negative add up to 2**32, so the store reaches the first element.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 2147483644

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %half = and i32 %n, 2147483647
  %far = getelementptr i8, ptr @a, i32 %half
  %farther = getelementptr i8, ptr %far, i32 %half
  %at = getelementptr i8, ptr %farther, i32 8
  store i32 1, ptr @a
  store i32 2, ptr %at
  %x = load i32, ptr @a
  call void @putint(i32 %x)
  ret i32 0
}
