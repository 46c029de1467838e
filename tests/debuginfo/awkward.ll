; Values of odd types, in odd places: for test_logged_values.py, which needs one statement to a line.
@g = global i32 7
@c = global i8 3
@big = global i64 81985529216486895
define i64 @pair(i64 %a, {i32, i32} %s, i32 %x1, i32 %x2, i32 %x3, i64 %split, [6 x i32] %many, double %d, i128 %w) {
  %ha = alloca i64
  %hs = alloca {i32, i32}
  %hp = alloca i64
  %hm = alloca [6 x i32]
  %hd = alloca double
  %hw = alloca i128
  store [6 x i32] %many, ptr %hm
  store i64 %split, ptr %hp
  store i128 %w, ptr %hw
  store i64 %a, ptr %ha
  store {i32, i32} %s, ptr %hs
  store double %d, ptr %hd
  %r = call i32 @id(i32 5)
  %l = load i64, ptr %ha
  ret i64 %l
}

define i64 @late(i64 %a, {i64, i64} %s, i128 %w) {
  %ha = alloca i64
  %hs = alloca {i64, i64}
  %hw = alloca i128
  %r = call i32 @id(i32 5)
  store i64 %a, ptr %ha
  store {i64, i64} %s, ptr %hs
  store i128 %w, ptr %hw
  %r2 = call i32 @id(i32 6)
  ret i64 0
}

define i32 @id(i32 %x) {
  %y = xor i32 %x, 1
  ret i32 %y
}

define i32 @narrow(i8 %a, i16 signext %b, i1 %c, i7 %d, i8 zeroext %e, i33 %f, half %h, i3 signext %t) {
  %ha = alloca i7
  store i7 %d, ptr %ha
  %hc = alloca i1
  store i1 %c, ptr %hc
  %x = add i8 %a, %e
  %y = sext i16 %b to i32
  %z = select i1 %c, i32 %y, i32 9
  %k = add i7 %d, 100
  %m = add i33 %f, %f
  %tt = add i3 %t, %t
  %n = trunc i33 %m to i8
  %o = zext i8 %n to i32
  %p = add i32 %o, %z
  ret i32 %p
}

define i32 @jumps(i32 %n) {
entry:
  br label %a
a:
  %x = phi i32 [1, %entry], [%y, %b], [%y, %a], [%y, %a], [%q, %c]
  %y = phi i32 [2, %entry], [%x, %b], [%x, %a], [%x, %a], [%x, %c]
  %i = phi i32 [0, %entry], [%j, %b], [%j, %a], [%j, %a], [%j, %c]
  %j = add i32 %i, 1
  switch i32 %j, label %c [
    i32 1, label %a
    i32 2, label %b
    i32 3, label %a
    i32 4, label %b
    i32 5, label %c
    i32 6, label %c
    i32 9, label %end
  ]
b:
  %u = call i32 @id(i32 %j)
  br label %a
c:
  %q = add i32 %x, %y
  %t = icmp sgt i32 %q, 100
  br i1 %t, label %end, label %a
end:
  %r = add i32 %x, %y
  ret i32 %r
}

define i32 @indirect(i32 %n) {
entry:
  br label %a
a:
  %i = phi i32 [0, %entry], [%j, %a]
  %j = add i32 %i, 1
  %t = icmp slt i32 %j, 4
  %to = select i1 %t, ptr blockaddress(@indirect, %a), ptr blockaddress(@indirect, %b)
  indirectbr ptr %to, [label %a, label %b]
b:
  %k = add i32 %i, %n
  ret i32 %k
}

define i32 @odd(i32 %n, float %f) {
entry:
  %far = alloca [9000 x i8], align 64
  %dyn = alloca i32, i32 %n
  %v = load i32, ptr @g
  %old = atomicrmw nand ptr @g, i32 %n seq_cst
  %o8 = atomicrmw add ptr @c, i8 2 seq_cst
  %cx = cmpxchg ptr @c, i8 5, i8 9 seq_cst seq_cst
  %ok = extractvalue {i8, i1} %cx, 1
  %was = extractvalue {i8, i1} %cx, 0
  %asm = call i32 asm "addi $0, $1, 3; li t0, 99; li a1, 98", "=r,r,~{x5},~{x11}"(i32 %v)
  %s = select i1 %ok, float %f, float 2.0
  %e = fpext float %s to double
  %lt = fcmp ult double %e, 1.0
  %fi = fptosi double %e to i32
  %mx = call i32 @llvm.smax.i32(i32 %fi, i32 %asm)
  %ov = call {i32, i1} @llvm.sadd.with.overflow.i32(i32 %mx, i32 2147483647)
  %b = load i64, ptr @big
  %sh = zext i32 %mx to i64
  %l = shl i64 %b, %sh
  %tr = trunc i64 %l to i32
  %lo = icmp ult i64 %l, %b
  store volatile i8 %was, ptr %far
  store volatile i32 %tr, ptr %dyn
  br i1 %lo, label %x, label %y
x:
  %ng = icmp slt i8 %was, %o8
  br i1 %ng, label %z, label %y
y:
  %ng2 = icmp ugt i32 %tr, %old
  br i1 %ng2, label %z, label %w
w:
  store volatile i1 %lt, ptr %far
  store volatile {i32, i1} %ov, ptr %far
  br label %z
z:
  %sum = add i32 %old, %mx
  ret i32 %sum
}

define i32 @main() {
  %a = call i64 @pair(i64 -81985529216486895, {i32, i32} {i32 1, i32 2}, i32 3, i32 4, i32 5, i64 71985529216486895, [6 x i32] [i32 11, i32 12, i32 13, i32 14, i32 15, i32 16], double 1.25, i128 12345678901234567890123456789)
  %l = call i64 @late(i64 -71985529216486895, {i64, i64} {i64 11111111111111, i64 2222222222222222}, i128 22345678901234567890123456789)
  %b = call i32 @narrow(i8 -3, i16 signext -300, i1 true, i7 -2, i8 zeroext 200, i33 -5, half 1.5, i3 signext -2)
  %c = call i32 @jumps(i32 3)
  %d = call i32 @indirect(i32 3)
  %e = call i32 @odd(i32 3, float 5.5)
  ret i32 0
}

declare i32 @llvm.smax.i32(i32, i32)
declare {i32, i1} @llvm.sadd.with.overflow.i32(i32, i32)
