; The only effect of the loop is an invoke, which ends a block and so is in no block's body.
@hook = global ptr @show
declare void @putint(i32)

define void @show(i32 %x) {
  call void @putint(i32 %x)
  ret void
}

define i32 @personality(...) {
  ret i32 0
}

define i32 @main() personality ptr @personality {
entry:
  %hook = load volatile ptr, ptr @hook
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  invoke void %hook(i32 %i) to label %latch unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %latch
latch:
  %i1 = add nsw i32 %i, 1
  %more = icmp slt i32 %i1, 3
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
