"""Calls with 400 integer and float arguments: stack offsets beyond 2 KiB."""

n = 400
kinds = ["float" if min(k, n - 1 - k) % 3 == 1 else "i32" for k in range(n)]
parameters = ", ".join(f"{kinds[k]} %a{k}" for k in range(n))
print("declare void @putint(i32)")
print(f"define i32 @hash({parameters}) noinline {{\n  %h0 = add i32 0, 0")
for k in range(n):
    print(
        f"  %v{k} = fptosi float %a{k} to i32"
        if kinds[k] == "float"
        else f"  %v{k} = sub i32 0, %a{k}"
    )
    print(f"  %m{k} = mul i32 %h{k}, 31\n  %h{k + 1} = add i32 %m{k}, %v{k}")
print(f"  ret i32 %h{n}\n}}")
print(f"define i32 @reverse({parameters}) noinline {{")
print(
    "  %r = tail call i32 @hash("
    + ", ".join(f"{kinds[k]} %a{k}" for k in reversed(range(n)))
    + ")\n  ret i32 %r\n}"
)
arguments = ", ".join(f"float {k}.5" if kinds[k] == "float" else f"i32 {k - 500}" for k in range(n))
print("define i32 @main() {")
for name in ("hash", "reverse"):
    print(f"  %{name} = call i32 @{name}({arguments})\n  call void @putint(i32 %{name})")
print("  ret i32 0\n}")
