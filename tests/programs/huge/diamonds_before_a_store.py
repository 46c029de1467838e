"""Prints IR: 60 diamonds in a row, and then a store that is pending on both arms of each."""

print("@kept = global i32 1\n@input = global i32 5\ndeclare void @putint(i32)")
print("define void @f(i32 %x0) noinline {\nentry:\nbr label %top0")
for k in range(60):
    print(f"top{k}:\n%c{k} = icmp slt i32 %x{k}, {7 * k}")
    print(f"br i1 %c{k}, label %then{k}, label %else{k}")
    print(f"then{k}:\n%a{k} = udiv i32 {1000 + k}, %x{k}\nbr label %join{k}")
    print(f"else{k}:\n%b{k} = urem i32 {900 + k}, %x{k}\nbr label %join{k}")
    print(f"join{k}:\n%p{k} = phi i32 [ %a{k}, %then{k} ], [ %b{k}, %else{k} ]")
    print(f"%x{k + 1} = or i32 %p{k}, 1\nbr label %top{k + 1}")
print("top60:\nstore volatile i32 0, ptr @input\nstore i32 %x60, ptr @kept\nret void\n}")
print("define i32 @main() {\n%x = load volatile i32, ptr @input\ncall void @f(i32 %x)")
print("%r = load volatile i32, ptr @kept\ncall void @putint(i32 %r)\nret i32 0\n}")
