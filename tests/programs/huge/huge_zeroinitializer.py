"""A 400 MB zeroinitializer between two small globals: it must take no room in the ELF."""

grid = "[10000 x [10000 x i32]]"
print("declare void @putint(i32)")
print(f"@before = global i32 0\n@grid = global {grid} zeroinitializer")
print("@after = global i32 0\n@one = global i32 1")
print("define i32 @main() {\n  store i32 5, ptr @before\n  store i32 6, ptr @after")
cells = [(0, 0), (5000, 4999), (9999, 9999)]
for k, (row, column) in enumerate(cells):
    print(f"  %p{k} = getelementptr {grid}, ptr @grid, i32 0, i32 {row}, i32 {column}")
    print(f"  %z{k} = load volatile i32, ptr %p{k}\n  call void @putint(i32 %z{k})")
    print(f"  store volatile i32 {k + 10}, ptr %p{k}")
for k, place in enumerate(["%p0", "%p1", "%p2", "@before", "@after", "@one"]):
    print(f"  %v{k} = load volatile i32, ptr {place}\n  call void @putint(i32 %v{k})")
print("  ret i32 0\n}")
