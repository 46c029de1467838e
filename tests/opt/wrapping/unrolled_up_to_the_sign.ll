; Each inner loop ends at another place in @a, which the checker lays across 2**31.
; Just above that, the limit of a batch wraps.
declare void @putint(i32)
@a = global [96 x i32] zeroinitializer
@n = global i32 40
@back = global i32 -1

define i32 @main() {
entry:
  %n = load volatile i32, ptr @n
  %back = load volatile i32, ptr @back
  br label %outer
outer:
  %count = phi i32 [ 1, %entry ], [ %longer, %after ]
  %end = getelementptr inbounds i32, ptr @a, i32 %count
  %start = getelementptr inbounds i32, ptr %end, i32 %back
  br label %loop
loop:
  %at = phi ptr [ %start, %outer ], [ %next, %loop ]
  %sum = phi i32 [ 0, %outer ], [ %more, %loop ]
  %x = load i32, ptr %at
  %more = add i32 %sum, %x
  %next = getelementptr inbounds i32, ptr %at, i32 1
  %again = icmp ne ptr %next, %end
  br i1 %again, label %loop, label %after
after:
  store volatile i32 %count, ptr %end
  call void @putint(i32 %more)
  %longer = add nsw i32 %count, 1
  %goes_on = icmp slt i32 %longer, %n
  br i1 %goes_on, label %outer, label %done
done:
  ret i32 0
}
