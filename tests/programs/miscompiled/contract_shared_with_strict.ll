; Value numbering gives a strict product and sum their `contract` twins, which must then not fuse.
@a = global double 0x3FF0000002000000
@c = global double 0xBFF0000004000000
@sink = global double 0.0
declare void @putint(i32)

define i32 @main() {
  %a = load volatile double, ptr @a
  %c = load volatile double, ptr @c
  %loose.product = fmul contract double %a, %a
  %loose = fadd contract double %loose.product, %c
  store volatile double %loose, ptr @sink
  %product = fmul double %a, %a
  %strict = fadd double %product, %c
  %is.zero = fcmp oeq double %strict, 0.0
  %shown = zext i1 %is.zero to i32
  call void @putint(i32 %shown)
  ret i32 0
}
