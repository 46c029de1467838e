; Values too large for registers: phis that swap them, a wide switch, and calls that pass them.
declare void @putint(i32)

%Record = type { [50 x i16], i256, [3 x i8] }

@key = global i200 -3

define %Record @bump(%Record %r) noinline {
  %old = extractvalue %Record %r, 0, 49
  %new = add i16 %old, 7
  %changed = insertvalue %Record %r, i16 %new, 0, 49
  ret %Record %changed
}

define void @show(%Record %r) {
  %short = extractvalue %Record %r, 0, 49
  %wide = extractvalue %Record %r, 1
  %letter = extractvalue %Record %r, 2, 1
  %real = sitofp i256 %wide to double
  %scaled = fmul double %real, 0x33A0000000000000
  %whole = fptosi double %scaled to i32
  %a = zext i16 %short to i32
  %b = zext i8 %letter to i32
  call void @putint(i32 %a)
  call void @putint(i32 %b)
  call void @putint(i32 %whole)
  ret void
}

define i32 @main() {
entry:
  %key = load volatile i200, ptr @key
  %extended = sext i200 %key to i256
  %shifted = shl i256 %extended, 200
  %first = insertvalue %Record { [50 x i16] zeroinitializer, i256 1, [3 x i8] c"abc" }, i256 %shifted, 1
  switch i200 %key, label %wrong [ i200 18446744073709551613, label %wrong
                                   i200 -3, label %loop ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi %Record [ %first, %entry ], [ %y, %loop ]
  %y = phi %Record [ zeroinitializer, %entry ], [ %x, %loop ]
  %z = phi %Record [ %first, %entry ], [ %bumped, %loop ]
  %bumped = call %Record @bump(%Record %z)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done
done:
  call void @show(%Record %x)
  call void @show(%Record %y)
  call void @show(%Record %z)
  call void @show(%Record %bumped)
  ret i32 0
wrong:
  ret i32 1
}
