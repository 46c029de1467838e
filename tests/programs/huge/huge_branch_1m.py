# Branches and calls, forward and backward, over more than 1 MiB of code, with values live across the jump.
blocks, stores = (
    700,
    100,
)  # a distinct 64-bit constant stored at a scattered address takes 16 bytes of code or more
print(
    "declare void @putint(i32)\n@cell = global i64 0\n@far = global [1048576 x i64] zeroinitializer"
)
print("define void @before(i32 %v) noinline {\n  call void @putint(i32 %v)\n  ret void\n}")
print("define i32 @main() {\nentry:\n  br label %head\nhead:")
print("  %i = phi i32 [ 0, %entry ], [ %next, %tail ]\n  call void @after(i32 %i)")
print("  %skip = icmp eq i32 %i, 1\n  br i1 %skip, label %tail, label %b0")
x = 1
for b in range(blocks):
    print(f"b{b}:")
    for _ in range(stores):
        x = (x * 6364136223846793005 + 1442695040888963407) % 2**64
        print(f"  store volatile i64 {x - 2**63}, ptr getelementptr (i64, ptr @far, i64 {x >> 44})")
    print(f"  store volatile i64 {x >> 33}, ptr @cell")
    print(f"  %c{b} = icmp eq i32 %i, {b + 2}\n  br i1 %c{b}, label %tail, label %b{b + 1}")
print(f"b{blocks}:\n  br label %tail\ntail:")
print(
    "  %w = load volatile i64, ptr @cell\n  %v = trunc i64 %w to i32\n  call void @before(i32 %v)"
)
print("  %next = add i32 %i, 1\n  %more = icmp slt i32 %next, 4")
print("  br i1 %more, label %head, label %done\ndone:\n  ret i32 0\n}")
print("define void @after(i32 %v) noinline {\n  call void @putint(i32 %v)\n  ret void\n}")
