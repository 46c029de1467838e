; Each load is aligned only behind its test. Its bytes can be read anyway: those of the first have
; just been read by a wider load, and those of the second are inside a global.
@bytes = global [16 x i8] c"abcdefghijklmnop", align 8
@trips = global i64 3
@number = global i32 5
declare void @putint(i32)

define i32 @main() {
entry:
  %n = load volatile i64, ptr @trips
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %next ]
  %p = getelementptr i8, ptr @bytes, i64 %i
  %wide = load i64, ptr %p, align 1
  %shifted = lshr i64 %wide, 32
  %high = trunc i64 %shifted to i32
  %low_bits = and i64 %i, 3
  %is_aligned = icmp eq i64 %low_bits, 0
  br i1 %is_aligned, label %first, label %next
first:
  %word = load i32, ptr %p, align 4
  br label %next
next:
  %x = phi i32 [ %high, %loop ], [ %word, %first ]
  store volatile i32 %x, ptr @number
  %i1 = add i64 %i, 1
  %more = icmp slt i64 %i1, %n
  br i1 %more, label %loop, label %between
between:
  %is_zero = icmp eq i32 %x, 0
  br i1 %is_zero, label %second, label %done
second:
  %other = load i32, ptr getelementptr (i8, ptr @bytes, i64 1), align 4
  br label %done
done:
  %y = phi i32 [ %x, %between ], [ %other, %second ]
  call void @putint(i32 %y)
  store volatile i8 0, ptr @bytes
  ret i32 0
}
