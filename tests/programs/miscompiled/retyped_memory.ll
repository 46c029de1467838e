; A store may give memory a new type, so the tag of one store says nothing of the accesses before it.
@cell = global i32 0
@p = global ptr @cell
declare void @putint(i32)

; The first store is read, though the last one has another type than the load.
define i32 @overwritten(ptr %p, ptr %q) noinline {
  store float 1.0, ptr %p, !tbaa !4
  %f = load float, ptr %q, !tbaa !4
  store i32 7, ptr %p, !tbaa !3
  %i = fptosi float %f to i32
  ret i32 %i
}

; The last store is needed, though the one in between has another type.
define void @restored(ptr %p, ptr %q) noinline {
  store i32 5, ptr %p, !tbaa !3
  store float 1.0, ptr %q, !tbaa !4
  store i32 5, ptr %p, !tbaa !3
  ret void
}

; The second store changes no bit, but only it tells the last load that memory has changed.
define i32 @same_bits(ptr %p, ptr %q, i32 %x) noinline {
  %old = load i32, ptr %q, !tbaa !3
  store i32 %x, ptr %p, !tbaa !6
  store i32 %x, ptr %p, !tbaa !3
  %new = load i32, ptr %q, !tbaa !3
  %sum = add i32 %old, %new
  ret i32 %sum
}

define i32 @main() {
  %p = load volatile ptr, ptr @p
  %q = load volatile ptr, ptr @p
  %a = call i32 @overwritten(ptr %p, ptr %q)
  call void @putint(i32 %a)
  call void @restored(ptr %p, ptr %q)
  %b = load i32, ptr %p
  call void @putint(i32 %b)
  %c = call i32 @same_bits(ptr %p, ptr %q, i32 100)
  call void @putint(i32 %c)
  ret i32 0
}

!0 = !{!"Simple C/C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!5, !5, i64 0}
!5 = !{!"float", !1, i64 0}
!6 = !{!7, !7, i64 0}
!7 = !{!"colour", !1, i64 0}
