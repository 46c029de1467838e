"""Each condition reads the negation of the one before twice, so splitting them all doubles."""

DEPTH = 30

print("@g = global i32 7\ndeclare void @putint(i32)\ndefine i32 @main() {")
print("  %k = load volatile i32, ptr @g\n  %j0 = icmp eq i32 %k, 7")
for i in range(DEPTH):
    print(f"  %n{i} = xor i1 %j{i}, true")
    print(f"  %a{i} = icmp eq i32 %k, {100 + i}\n  %b{i} = icmp eq i32 %k, {200 + i}")
    print(f"  %x{i} = or i1 %n{i}, %a{i}\n  %y{i} = or i1 %n{i}, %b{i}")
    print(f"  %j{i + 1} = and i1 %x{i}, %y{i}")
print(f"  br i1 %j{DEPTH}, label %yes, label %no")
print("yes:\n  call void @putint(i32 1)\n  ret i32 0\nno:\n  ret i32 0\n}")
