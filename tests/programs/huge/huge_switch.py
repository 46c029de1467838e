"""Two switches of 500 cases, dense and sparse, each into one phi."""

n = 500
print("declare void @putint(i32)")
for name, step in (("dense", 1), ("sparse", 7919)):
    print(f"define i32 @{name}(i32 %k) noinline {{\nentry:\n  switch i32 %k, label %join [")
    for k in range(n):
        print(f"    i32 {(k - n // 2) * step}, label %c{k}")
    print("  ]")
    for k in range(n):
        print(f"c{k}:\n  br label %join")
    print(
        "join:\n  %r = phi i32 [ -1, %entry ], "
        + ", ".join(f"[ {k * k % 1009}, %c{k} ]" for k in range(n))
    )
    print("  ret i32 %r\n}")
print("""define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %turn = urem i32 %i, 5021
  %k = sub i32 %turn, 2510
  %a = call i32 @dense(i32 %k)
  %far = mul i32 %k, 7919
  %miss = and i32 %i, 1
  %key = add i32 %far, %miss
  %b = call i32 @sparse(i32 %key)
  %m = mul i32 %h, 31
  %x = xor i32 %m, %a
  %sum = add i32 %x, %b
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, 100000
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %sum)
  ret i32 0
}""")
