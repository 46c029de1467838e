; Both arms store to one misaligned address, and the store that stands for them forgot that.
@bytes = global [16 x i8] zeroinitializer, align 8
@trips = global i64 3
@number = global i32 5
declare void @putint(i32)

define i32 @main() {
entry:
  %n = load volatile i64, ptr @trips
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %next ]
  %x = load volatile i32, ptr @number
  %y = load volatile i32, ptr @number
  %p = getelementptr i8, ptr @bytes, i64 %i
  %less = icmp slt i32 %x, %y
  br i1 %less, label %then, label %otherwise
then:
  store i32 %x, ptr %p, align 1
  br label %next
otherwise:
  store i32 %y, ptr %p, align 1
  br label %next
next:
  %i1 = add i64 %i, 1
  %more = icmp slt i64 %i1, %n
  br i1 %more, label %loop, label %done
done:
  %r = load volatile i32, ptr @bytes
  call void @putint(i32 %r)
  ret i32 0
}
