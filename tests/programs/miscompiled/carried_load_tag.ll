; The load of a float never runs, so its alias tag says nothing of the value that the first trip
; needs, which is loaded before the loop.
@a = global [40 x i32] zeroinitializer
@pointer = global ptr @a
@never = global i1 false
@n = global i64 3
declare void @putint(i32)

define i32 @main() {
entry:
  %p = load volatile ptr, ptr @pointer
  %q = load volatile ptr, ptr @pointer
  %n = load volatile i64, ptr @n
  store i32 1, ptr %p, !tbaa !3
  store i32 50, ptr %q, !tbaa !3
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum2, %latch ]
  %at = getelementptr i32, ptr %p, i64 %i
  %never = load volatile i1, ptr @never
  br i1 %never, label %rare, label %latch
rare:
  %bits = load i32, ptr %at, !tbaa !4
  %again = load volatile i1, ptr @never
  br label %latch
latch:
  %base = phi i32 [ %bits, %rare ], [ %sum, %loop ]
  %x = load i32, ptr %at, !tbaa !3
  %next = getelementptr i32, ptr %at, i64 1
  %y = load i32, ptr %next, !tbaa !3
  %sum1 = add i32 %base, %x
  %sum2 = add i32 %sum1, %y
  %i1 = add i64 %i, 1
  %more = icmp slt i64 %i1, %n
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %sum2)
  br label %spin
spin:                                 ; Once this loop is unrolled, loads are forwarded again.
  %k = phi i32 [ 0, %done ], [ %k1, %spin ]
  store volatile i32 0, ptr @n
  %k1 = add nsw i32 %k, 1
  %spins = icmp slt i32 %k1, 1000
  br i1 %spins, label %spin, label %end
end:
  ret i32 0
}

!0 = !{!"root"}
!1 = !{!"int", !5, i64 0}
!2 = !{!"float", !5, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!"omnipotent char", !0, i64 0}
