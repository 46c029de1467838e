; The test would pass 2**32 times, so that a counter ends where it starts. The other exit is taken.
declare void @putint(i32 noundef)
@n = global i32 2147483647
@text = global [6 x i8] c"hello\00"

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  br label %loop
loop:
  %i = phi i32 [ -2147483648, %entry ], [ %next, %print ]
  %at = phi ptr [ @text, %entry ], [ %after, %print ]
  %more = icmp sle i32 %i, %n
  br i1 %more, label %print, label %done
print:
  %letter = load i8, ptr %at
  %code = zext i8 %letter to i32
  call void @putint(i32 %code)
  %after = getelementptr i8, ptr %at, i32 1
  %next = add nsw i32 %i, 1
  %is_end = icmp eq i8 %letter, 0
  br i1 %is_end, label %found, label %loop
found:
  call void @putint(i32 %next)
  br label %done
done:
  ret i32 0
}
