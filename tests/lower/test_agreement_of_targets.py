"""Every other target computes what RV64GC does, which other tests hold to lli and to arithmetic."""

from functools import cache

import operations
import pytest

import rvcc

FAMILIES = {
    **{f"i{bits}": list(operations.integer_cases(bits)) for bits in (24, 32, 48, 64, 128)},
    "long long": list(operations.long_long_cases()),
    **{type: list(operations.real_cases(type)) for type in operations.REALS},
    "vectors": list(operations.vector_cases()),
    "atomics": list(operations.atomic_cases()),
}
WITH_FLOATS = [*operations.REALS, "vectors", "atomics"]
TRIALS = [
    *[(family, "rv32im", "ilp32") for family in FAMILIES],
    *[(family, "rv32gc", "ilp32d") for family in WITH_FLOATS],
    *[(family, "rv32gc", "ilp32") for family in ("half", "double")],
    *[(family, "rv32imf", "ilp32") for family in ("float", "double")],
    *[(family, "rv64imac", "lp64") for family in ("float", "double", "i64")],
]


@cache
def hashes(family, level, march, mabi):
    cases = FAMILIES[family]
    options = rvcc.Options(level=level, jobs=1, march=march, mabi=mabi)
    result = rvcc.run(rvcc.compile_text(operations.program(cases), options))
    assert (result.report, result.status) == ("", 0)
    return [(*case[:2], it) for case, it in zip(cases, result.stdout.split(), strict=True)]


@pytest.mark.parametrize(("family", "march", "mabi"), TRIALS)
def test_operations(family, march, mabi, options):
    assert hashes(family, options.level, march, mabi) == hashes(family, 0, "rv64gc", "lp64d")


@pytest.mark.parametrize("march", ["rv32im", "rv64imac"])
@pytest.mark.parametrize("type", ["float", "double"])
def test_soft_floating_point_is_folded_after_inlining(march, type):
    other, there, back = ("double", "fpext", "fptrunc")
    if type == "double":
        other, there, back = "float", "fptrunc", "fpext"
    text = f"""
        define internal i64 @mix(i64 %big, i32 %small) {{
          %a = sitofp i64 %big to {type}
          %b = uitofp i32 %small to {type}
          %product = fmul {type} %a, 1.5
          %quotient = fdiv {type} %b, 4.0
          %difference = fsub {type} %product, %quotient
          %moved = {there} {type} %difference to {other}
          %returned = {back} {other} %moved to {type}
          %unordered = fcmp uno {type} %a, %b
          %less = fcmp olt {type} %a, %b
          %sound = xor i1 %less, %unordered
          %chosen = select i1 %sound, {type} %returned, {type} 0.0
          %whole = fptosi {type} %chosen to i64
          ret i64 %whole
        }}
        define i32 @main() {{
          %whole = call i64 @mix(i64 {-(2**35)}, i32 {2**31})
          %right = icmp eq i64 %whole, {-3 * 2**34 - 2**29}
          %status = select i1 %right, i32 42, i32 1
          ret i32 %status
        }}"""
    options = rvcc.Options(level=2, march=march)
    assert b"__" not in rvcc.compile_text(text, options, output="assembly")
    assert rvcc.run(rvcc.compile_text(text, options)).status == 42


def output_on(march, text, options):
    chosen = rvcc.Options(level=options.level, jobs=1, march=march)
    result = rvcc.run(rvcc.compile_text("declare void @putint(i32)\n" + text, chosen))
    assert (result.report, result.status) == ("", 0)
    return [int(each) for each in result.stdout.split()]


@pytest.mark.parametrize(
    ("header", "march", "size"),
    [
        ("", "rv32im", 24),
        ("", "rv64gc", 32),
        ('target triple = "riscv32"', "rv32im", 24),
        (
            'target datalayout = "e-p:32:32-f64:32:64"\ntarget triple = "i686-linux-gnu"',
            "rv32im",
            20,
        ),
    ],
)
def test_a_file_without_a_layout_takes_that_of_its_target(header, march, size, options):
    text = f"""{header}
        define void @main() {{
          %end = getelementptr {{ ptr, ptr, ptr, i64 }}, ptr null, i64 1
          %size = ptrtoint ptr %end to i32
          call void @putint(i32 %size)
          ret void
        }}"""
    assert output_on(march, text, options) == [size]


@pytest.mark.parametrize("march", ["rv32im", "rv64gc"])
def test_a_call_follows_the_widths_of_its_callee(march, options):
    text = """
        define i32 @mix(i64 %wide, i32 %narrow, i32 %last) noinline {
          %top = lshr i64 %wide, 32
          %high = trunc i64 %top to i32
          call void @putint(i32 %high)
          call void @putint(i32 %narrow)
          ret i32 %last
        }
        define void @main() {
          %r = call i64 @mix(i32 -5, i64 u0x700000006, i32 -8)
          %right = icmp eq i64 %r, -8
          %shown = zext i1 %right to i32
          call void @putint(i32 %shown)
          ret void
        }"""
    assert output_on(march, text, options) == [-1, 6, 1]


@pytest.mark.parametrize("march", ["rv32im", "rv32gc"])
def test_va_arg_aligns_pairs_and_follows_references(march, options):
    text = """
        define void @take(i32 %first, ...) noinline {
          %list = alloca ptr
          call void @llvm.va_start.p0(ptr %list)
          %a = va_arg ptr %list, i64
          %b = va_arg ptr %list, i32
          %c = va_arg ptr %list, double
          %d = va_arg ptr %list, fp128
          %e = va_arg ptr %list, double
          %top = lshr i64 %a, 32
          %a32 = trunc i64 %top to i32
          %c32 = fptosi double %c to i32
          %d32 = fptosi fp128 %d to i32
          %e32 = fptosi double %e to i32
          call void @putint(i32 %a32)
          call void @putint(i32 %b)
          call void @putint(i32 %c32)
          call void @putint(i32 %d32)
          call void @putint(i32 %e32)
          ret void
        }
        define void @main() {
          %four = sitofp i32 4 to fp128
          call void (i32, ...) @take(i32 0, i64 u0x100000009, i32 2, double 3.0, fp128 %four,
                                     double 5.0)
          ret void
        }"""
    assert output_on(march, text, options) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("march", ["rv32im", "rv32gc"])
def test_a_pair_passes_through_inline_assembly_and_holds_an_address(march, options):
    text = """
        @cell = global i32 7
        @wide = global i64 ptrtoint (ptr @cell to i64)
        define void @main() {
          %bits = load i64, ptr @wide
          %kept = call i64 asm "", "=r,0"(i64 %bits)
          %address = inttoptr i64 %kept to ptr
          %seven = load i32, ptr %address
          call void @putint(i32 %seven)
          %real = call double asm "", "=r,0"(double 9.0)
          %nine = fptosi double %real to i32
          call void @putint(i32 %nine)
          ret void
        }"""
    assert output_on(march, text, options) == [7, 9]


@pytest.mark.parametrize("march", ["rv32im", "rv32imf", "rv64gc"])
@pytest.mark.parametrize(("type", "suffix"), [("float", "f"), ("double", "")])
def test_an_intrinsic_is_not_the_programs_function_of_its_name(type, suffix, march, options):
    cases = [
        ("trunc", "trunc", 1, 6), ("floor", "floor", 1, 6), ("ceil", "ceil", 1, 7),
        ("round", "round", 1, 7), ("rint", "rint", 1, 6), ("nearbyint", "nearbyint", 1, 6),
        ("roundeven", "roundeven", 1, 6), ("sqrt", "sqrt", 1, 2), ("fmin", "minnum", 2, 3),
        ("fmax", "maxnum", 2, 6), ("fma", "fma", 3, 22),
    ]  # fmt: skip
    text, calls = f"@x = global {type} 6.5\n", ""
    for name, intrinsic, count, _ in cases:
        arguments = ", ".join([f"{type} %x", f"{type} 3.0", f"{type} 3.0"][:count])
        text += f"""
            define i32 @{name}{suffix}() {{
              %x = load volatile {type}, ptr @x
              %r = call {type} @llvm.{intrinsic}.f{operations.REALS[type]}({arguments})
              %whole = fptosi {type} %r to i32
              ret i32 %whole
            }}"""
        calls += f"%{name} = call i32 @{name}{suffix}()  call void @putint(i32 %{name})\n"
    text += f"define void @main() {{ {calls} ret void }}"
    assert output_on(march, text, options) == [case[-1] for case in cases]


@pytest.mark.parametrize(("march", "bits"), [("rv32im", 128), ("rv32gc", 96), ("rv64gc", 20000)])
@pytest.mark.parametrize(("type", "suffix"), [("float", "f"), ("double", ""), ("fp128", "l")])
def test_converting_a_large_integer_never_calls_the_programs_ldexp(
    type, suffix, march, bits, options
):
    width = operations.REALS[type]
    negative = 2 ** (width - 1) + three_times(width, bits - 3)
    text = f"""
        define i32 @ldexp{suffix}() {{ ret i32 1 }}
        define void @compare(i{bits} %n, i{width} %expected) noinline {{
          %real = sitofp i{bits} %n to {type}
          %encoding = bitcast {type} %real to i{width}
          %right = icmp eq i{width} %encoding, %expected
          %shown = zext i1 %right to i32
          call void @putint(i32 %shown)
          ret void
        }}
        define void @main() {{
          %large = shl i{bits} -3, {bits - 3}
          call void @compare(i{bits} 0, i{width} 0)
          call void @compare(i{bits} 3, i{width} {three_times(width, 0)})
          call void @compare(i{bits} {3 << 90}, i{width} {three_times(width, 90)})
          call void @compare(i{bits} %large, i{width} {negative})
          ret void
        }}"""
    assert output_on(march, text, options) == [1, 1, 1, 1]


def three_times(width, exponent):
    """The encoding of 3 * 2**exponent, which may be infinite."""
    point = {32: 23, 64: 52, 128: 112}[width]
    top = 2 ** (width - point - 1) - 1
    return min((top // 2 + exponent + 1 << point) + 2 ** (point - 1), top << point)


def test_the_idioms_of_long_long_call_nothing():
    text = """
        define i64 @f(i32 %a, i32 %b, i64 %c) {
          %x = sext i32 %a to i64
          %y = sext i32 %b to i64
          %product = mul i64 %x, %y
          %reduced = srem i64 %product, 998244353
          %short = srem i64 %x, %y
          %tenth = udiv i64 %c, 10
          %sum = add i64 %reduced, %short
          %all = add i64 %sum, %tenth
          ret i64 %all
        }"""
    assembly = rvcc.compile_text(text, rvcc.Options(level=2, march="rv32im"), output="assembly")
    assert b"\tmulh\t" in assembly
    assert b"di3" not in assembly
