"""An initialiser of 10,000 elements on one line, and a string constant as long."""

n = 10000
print("declare void @putint(i32)")
print(
    f"@table = global [{n} x i32] ["
    + ", ".join(f"i32 {k * k % 65521 - 30000}" for k in range(n))
    + "]"
)
print(f'@bytes = constant [{n} x i8] c"' + "".join(f"\\{k * 7 % 256:02X}" for k in range(n)) + '"')
print(f"""define i32 @main() {{
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %p = getelementptr i32, ptr @table, i32 %i
  %v = load i32, ptr %p
  %q = getelementptr i8, ptr @bytes, i32 %i
  %b = load i8, ptr %q
  %w = sext i8 %b to i32
  %m = mul i32 %h, 31
  %x = xor i32 %m, %w
  %sum = add i32 %x, %v
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, {n}
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %sum)
  ret i32 0
}}""")
