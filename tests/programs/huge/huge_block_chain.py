"""3,000 blocks in a chain, written last to first: too deep for any recursive walk."""

n = 3000
print("declare void @putint(i32)\n@limit = global i32 -1")
print("define i32 @main() {\nentry:\n  %slot = alloca i32\n  store i32 1, ptr %slot")
print("  %stop = load volatile i32, ptr @limit\n  br label %b0")
print(f"b{n}:\n  %r = load i32, ptr %slot\n  call void @putint(i32 %r)\n  ret i32 0")
for k in reversed(range(n)):
    print(f"b{k}:\n  %a{k} = load i32, ptr %slot")
    print(f"  %b{k}.v = {('add', 'xor', 'mul')[k % 3]} i32 %a{k}, {2 * k + 1}")
    print(f"  store i32 %b{k}.v, ptr %slot")
    if k % 10:
        print(f"  br label %b{k + 1}")
    else:
        print(f"  %c{k} = icmp eq i32 %stop, {k}\n  br i1 %c{k}, label %b{n}, label %b{k + 1}")
print("}")
