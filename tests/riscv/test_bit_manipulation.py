"""Each instruction of Zba, Zbb, Zbs and Zicond is chosen, and computes what the base ISA does."""

import re

import pytest

import rvcc

EXTENSIONS = "_zicond_zba_zbb_zbs"
# What RV64 and RV32 must use, and a body. `W` is the register's type, and `%r` the result.
CASES = [
    ("sh2add", "sh2add", "%s = shl W %x, 2 | %r = add W %s, %y"),
    ("sh3add", "sh3add", "%r = mul W %x, 9"),
    ("sh1add", "sh1add", "%i = and W %x, 7 | %p = getelementptr i16, ptr @table, W %i"
     " | %h = load i16, ptr %p | %r = sext i16 %h to W"),
    ("sh2add", "sh2add", "%a = alloca [4 x i32] | %k = add i32 %m, 1 | %d = alloca i8, i32 %k"
     " | %i = and W %x, 3"
     " | store volatile i8 1, ptr %d | %p = getelementptr i32, ptr %a, W %i"
     " | store volatile i32 %m, ptr %p | %v = load volatile i32, ptr %p | %r = @widen %v"),
    ("sh3add.uw", "", "%z = and W %x, 4294967295 | %s = shl W %z, 3 | %r = add W %y, %s"),
    ("add.uw", "", "%z = and W %x, 4294967295 | %r = add W %y, %z"),
    ("slli.uw", "", "%z = and W %x, 4294967295 | %r = shl W %z, 7"),
    ("andn", "andn", "%n = xor W %y, -1 | %r = and W %n, %x"),
    ("orn", "orn", "%n = xor W %y, -1 | %r = or W %x, %n"),
    ("xnor", "xnor", "%d = xor W %x, %y | %r = xor W %d, -1"),
    ("sext.b", "sext.b", "%b = trunc W %x to i8 | %r = sext i8 %b to W"),
    ("sext.h", "sext.h", "%h = trunc W %x to i16 | %r = sext i16 %h to W"),
    ("zext.h", "zext.h", "%r = and W %x, 65535"),
    ("clz", "clz", "%r = call W @llvm.ctlz.W(W %x, i1 false)"),
    ("ctz", "ctz", "%r = call W @llvm.cttz.W(W %x, i1 false)"),
    ("cpop", "cpop", "%r = call W @llvm.ctpop.W(W %x)"),
    ("rev8", "rev8", "%r = call W @llvm.bswap.W(W %x)"),
    ("rev8", "rev8", "%r = call W @llvm.bitreverse.W(W %x)"),
    ("clzw", "clz", "%v = call i32 @llvm.ctlz.i32(i32 %u, i1 false) | %r = @widen %v"),
    ("ctzw", "ctz", "%v = call i32 @llvm.cttz.i32(i32 %u, i1 false) | %r = @widen %v"),
    ("cpopw", "cpop", "%v = call i32 @llvm.ctpop.i32(i32 %u) | %r = @widen %v"),
    ("rev8", "rev8", "%v = call i32 @llvm.bswap.i32(i32 %u) | %r = @widen %v"),
    *[
        (name, name, f"%h = trunc W %x to i16 | %c = call i16 @llvm.{call} | %r = zext i16 %c to W")
        for name, call in [
            ("clz", "ctlz.i16(i16 %h, i1 false)"), ("ctz", "cttz.i16(i16 %h, i1 false)"),
            ("rev8", "bswap.i16(i16 %h)"), ("rev8", "bitreverse.i16(i16 %h)"),
        ]
    ],
    ("clz", "clz", "%w = sext W %x to i128 | %t = trunc i128 %w to i64"
     " | %c = call i64 @llvm.ctlz.i64(i64 %t, i1 false) | %v = trunc i64 %c to i32"
     " | %r = @widen %v"),
    ("ror", "ror", "%r = call W @llvm.fshr.W(W %x, W %x, W %y)"),
    ("rol", "rol", "%r = call W @llvm.fshl.W(W %x, W %x, W %y)"),
    ("rori", "rori", "%r = call W @llvm.fshl.W(W %x, W %x, W 5)"),
    ("roriw", "rori", "%v = call i32 @llvm.fshl.i32(i32 %u, i32 %u, i32 5) | %r = @widen %v"),
    ("rolw", "rol", "%v = call i32 @llvm.fshl.i32(i32 %u, i32 %u, i32 %m) | %r = @widen %v"),
    *[
        (name, name, f"%r = call W @llvm.{call}.W(W %x, W {other})")
        for name, call in [("min", "smin"), ("max", "smax"), ("minu", "umin"), ("maxu", "umax")]
        for other in ("%y", "9")
    ],
    ("bset", "bset", "%n = and W %y, 31 | %b = shl W 1, %n | %r = or W %b, %x"),
    ("binv", "binv", "%n = and W %y, 31 | %b = shl W 1, %n | %r = xor W %x, %b"),
    ("bclr", "bclr", "%n = and W %y, 31 | %b = shl W 1, %n | %k = xor W %b, -1"
     " | %r = and W %x, %k"),
    ("bext", "bext", "%n = and W %y, 31 | %s = ashr W %x, %n | %r = and W %s, 1"),
    ("bseti", "bseti", "%r = or W %x, 1048576"),
    ("binvi", "binvi", "%r = xor W %x, 2048"),
    ("bclri", "bclri", "%r = and W %x, -1048577"),
    ("bexti", "bexti", "%s = lshr i32 %u, 17 | %v = and i32 %s, 1 | %r = @widen %v"),
    ("czero.nez", "czero.nez", "%c = icmp eq W %y, 0 | %r = select i1 %c, W %x, W 0"),
    ("czero.eqz", "czero.eqz", "%c = icmp slt W %y, 5 | %s = sub W %x, %y"
     " | %r = select i1 %c, W %s, W %x"),
]  # fmt: skip
NUMBERS = [0, 1, -1, 8, 9, 10, 128, -32768, 2**31 - 1, -(2**31), 2**32, -(2**63), 0x123456789ABCDEF]


def function(number, body, xlen):
    same = "bitcast" if xlen == 32 else None
    lines = [f"%u = {same or 'trunc'} W %x to i32", "%m = and i32 %u, 63", *body.split(" | ")]
    text = re.sub(r"@widen (%\w+)", rf"{same or 'sext'} i32 \1 to W", "\n".join(lines))
    return f"define W @f{number}(W %x, W %y) noinline {{\n{text}\nret W %r\n}}\n"


def program(bodies, xlen):
    """Prints, for each function, a hash of its results on every pair of numbers."""
    numbers = [(each + 2 ** (xlen - 1)) % 2**xlen - 2 ** (xlen - 1) for each in NUMBERS]
    count = len(numbers)
    text = f"""
    @table = global [8 x i16] [{", ".join(f"i16 {n * -321}" for n in range(8))}]
    @numbers = global [{count} x W] [{", ".join(f"W {each}" for each in numbers)}]
    declare void @putint(i32)
    define void @hash(ptr %f) noinline {{
      br label %loop
    loop:
      %n = phi i32 [ 0, %0 ], [ %next, %loop ]
      %sum = phi W [ 0, %0 ], [ %more, %loop ]
      %i = udiv i32 %n, {count}
      %j = urem i32 %n, {count}
      %p = getelementptr W, ptr @numbers, i32 %i
      %q = getelementptr W, ptr @numbers, i32 %j
      %x = load W, ptr %p
      %y = load W, ptr %q
      %r = call W %f(W %x, W %y)
      %mixed = xor W %sum, %r
      %rest = urem W %mixed, 1000003
      %more = mul W %rest, 31
      %next = add i32 %n, 1
      %again = icmp ult i32 %next, {count * count}
      br i1 %again, label %loop, label %done
    done:
      %low = {"bitcast" if xlen == 32 else "trunc"} W %more to i32
      call void @putint(i32 %low)
      ret void
    }}
    define i32 @main() {{
      {" ".join(f"call void @hash(ptr @f{number})" for number in range(len(bodies)))}
      ret i32 0
    }}
    """
    text += "".join(function(number, body, xlen) for number, body in enumerate(bodies))
    return re.sub(r"\bW\b", f"i{xlen}", text)


def cases_for(xlen):
    chosen = [(case[xlen == 32], case[2]) for case in CASES]
    return [(name, body) for name, body in chosen if name]


@pytest.mark.parametrize("xlen", [64, 32])
def test_each_is_chosen(xlen):
    cases = cases_for(xlen)
    options = rvcc.Options(march=f"rv{xlen}gc{EXTENSIONS}")
    text = program([body for _, body in cases], xlen)
    assembly = rvcc.compile_text(text, options, output="assembly").decode()
    codes = dict(re.findall(r"^f(\d+):(.*?)\.size", assembly, re.MULTILINE | re.DOTALL))
    missed = [case for n, case in enumerate(cases) if case[0] not in codes[str(n)].split()]
    assert missed == []


@pytest.mark.parametrize("xlen", [64, 32])
def test_each_computes_what_the_base_does(xlen):
    bodies = [body for _, body in cases_for(xlen)]

    def results(march, level):
        elf = rvcc.compile_text(program(bodies, xlen), rvcc.Options(march=march, level=level))
        return list(zip(bodies, rvcc.run(elf).stdout.split(), strict=True))

    expected = results(f"rv{xlen}gc", 0)
    assert results(f"rv{xlen}gc{EXTENSIONS}", 0) == expected
    assert results(f"rv{xlen}gc{EXTENSIONS}", 2) == expected
