"""What people bring from other languages, and how LLVM IR says it."""

from typing import Final

FOREIGN_TYPES: Final = {
    "int": "i32", "unsigned": "i32", "long": "i64", "short": "i16", "char": "i8", "bool": "i1",
    "boolean": "i1", "byte": "i8", "size_t": "i64", "string": "ptr", "pointer": "ptr",
    "f16": "half", "f32": "float", "f64": "double", "f128": "fp128",
}  # fmt: skip
FOREIGN_INSTRUCTIONS: Final = {
    "div": "write `sdiv` for signed integers, `udiv` for unsigned ones, or `fdiv` for floats",
    "mod": "write `srem` for signed integers, `urem` for unsigned ones, or `frem` for floats",
    "shr": "write `ashr` to keep the sign, or `lshr` to shift in zeros",
    "cmp": "write `icmp` for integers and pointers, or `fcmp` for floats",
    "not": "flip the bits with `xor`: `xor i1 %c, true`, or `xor i32 %x, -1`",
    "neg": "subtract from zero with `sub i32 0, %x`; for a float, write `fneg`",
    "inc": "add one, under a new name: `%next = add i32 %x, 1`",
    "mov": "there is no need to copy: use the value itself, or write `add i32 %x, 0`",
    "return": "write `ret`, with a type: `ret i32 0`, or `ret void`",
    "goto": "write `br label %block`",
    "if": "compare with `icmp`, then branch: `br i1 %c, label %then, label %else`",
    "while": "a loop is made of blocks: one tests with `icmp` and `br`, and the last jumps back",
    "gep": "write it in full: `getelementptr`",
    "cast": "each conversion has its own name: `zext`, `sext`, `trunc`, `sitofp`, `fptosi`, ...",
    "alloc": "write `alloca`",
    "nop": "leave it out",
}
SYNONYMS: Final = {
    "rem": "mod", "sar": "shr", "dec": "inc", "move": "mov", "copy": "mov", "jmp": "goto",
    "jump": "goto", "j": "goto", "branch": "goto", "else": "if", "for": "while", "beq": "if",
    "bne": "if", "li": "mov", "mv": "mov",
}  # fmt: skip
OPERATORS: Final = {
    "+": "add", "-": "sub", "*": "mul", "/": "sdiv", "%": "srem", "&": "and", "|": "or",
    "^": "xor", "<": "icmp slt", ">": "icmp sgt", "=": "icmp eq", "!": "icmp ne",
}  # fmt: skip
SHAPES: Final = {
    "load": "%v = load i32, ptr %p",
    "store": "store i32 %v, ptr %p",
    "br": "br label %next` or `br i1 %c, label %then, label %else",
    "ret": "ret i32 0` or `ret void",
    "phi": "%v = phi i32 [ 0, %entry ], [ %next, %loop ]",
    "call": "%r = call i32 @f(i32 %x, i32 1)",
    "alloca": "%p = alloca i32",
    "getelementptr": "%p = getelementptr [4 x i32], ptr @a, i32 0, i32 %i",
    "select": "%v = select i1 %c, i32 %a, i32 %b",
    "switch": "switch i32 %v, label %default [ i32 0, label %zero  i32 1, label %one ]",
    "icmp": "%c = icmp slt i32 %a, %b",
    "fcmp": "%c = fcmp olt double %a, %b",
    "extractvalue": "%v = extractvalue { i32, i1 } %pair, 0",
    "insertvalue": "%new = insertvalue { i32, i1 } %pair, i32 7, 0",
    "define": "define i32 @f(i32 %x) { ... }",
    "declare": "declare i32 @f(i32)",
    "global": "@count = global i32 0",
    "type": "%Pair = type { i32, i32 }",
    **{op: f"%r = {op} i32 %a, %b" for op in ("add", "sub", "mul", "sdiv", "srem", "and", "or")},
    **{op: f"%r = {op} double %a, %b" for op in ("fadd", "fsub", "fmul", "fdiv")},
    **{op: f"%wide = {op} i8 %x to i32" for op in ("zext", "sext")},
    "trunc": "%low = trunc i32 %x to i8",
    "sitofp": "%f = sitofp i32 %x to double",
    "fptosi": "%n = fptosi double %f to i32",
}
