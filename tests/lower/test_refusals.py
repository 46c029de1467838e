"""Valid IR that rvcc cannot compile is refused at its line, which each case marks."""

import pytest

import rvcc


def body(code, header="void @f()"):
    return f"define {header} {{\n{code} ; here\nret void\n}}\n"


CASES = {
    "the intrinsic `@llvm.future` is not supported": "declare void @llvm.future()\n"
    + body("call void @llvm.future()"),
    "cannot be computed before the program runs": "@a = global i8 0\n"
    "@b = global i64 xor (i64 ptrtoint (ptr @a to i64), i64 3) ; here\n",
    "`@fmod` is a variable here": "@fmod = global i32 0\n"
    + body("%r = frem double %x, 3.0", "void @f(double %x)"),
    "cannot pass on a value this large": body("musttail call void @f(i512 %x)", "void @f(i512 %x)"),
    "assembly is for x86-64": 'target triple = "x86_64-linux-gnu"\n'
    + body('call void asm "cpuid", ""()'),
    "the constraint `v`": body('call void asm "", "v"(i32 1)'),
    "does not fit the constraint `r`": body('call void asm "mv t0, $0", "r"(i128 1)'),
    "`{}` does not fit": body('call void asm "", "i"({} undef)'),
    "cannot give `double`": body("%x = call double @llvm.powi(double 1.0, <2 x i32> undef)"),
    "an exception must be": "declare i32 @routine(...)\n"
    + body("resume {} undef ; here\nnext:", "void @f() personality ptr @routine"),
    "two definitions have the name `a`": '@a = global i8 0\n@"\\01a" = global i8 1 ; here\n',
    "cannot use s0 here": body(
        '%room = alloca i8, i64 %size\ncall void asm sideeffect "", "r,~{s0}"(ptr %room)',
        "void @f(i64 %size)",
    ),
    "cannot tell RV64's": 'target triple = "x86_64-linux-gnu"\ndeclare i64 @syscall(i64, ...)\n'
    + body("call i64 (i64, ...) @syscall(i64 4, ptr null, ptr null)"),
    "is not RISC-V's": "define void @f() prologue i8 144 { ; here\nret void\n}",
    "registers of its own": "declare ghccc void @g(i64)\n" + body("call ghccc void @g(i64 1)"),
    "must save its caller's": "define preserve_mostcc void @f() { ; here\nret void\n}",
    "temporary registers too": "define fastcc void @f([9 x i64] %x) { ; here\nret void\n}",
    "must fit in 256 bytes": "define tailcc void @f([30 x i64], [30 x i64]) { ; here\nret void\n}",
    "has no operand $3": body('call void asm "mv t0, $3", "r"(i64 1)'),
    "do not match its type": body('call void asm "", "r,r"(i64 1)'),
}


@pytest.mark.parametrize("message", CASES)
def test_refusal(message, options):
    text = CASES[message]
    with pytest.raises(rvcc.CompileError) as caught:
        rvcc.compile_text(text, options, output="object")
    [error] = caught.value.diagnostics
    assert message in error.message
    assert text.splitlines()[error.line - 1].endswith("; here")
