"""A constant expression has the same value in an initialiser as the instruction has at run time."""

from itertools import product

import pytest

import rvcc

REALS = ["0.0", "-0.0", "1.5", "-7.0", "0x3E70000000000000", "65504.0", "0xFFF0000000000000"]
INTEGERS = ["1", "-3", "100", "170141183460469231731687303715884105729"]


@pytest.fixture
def options():
    return rvcc.Options(level=0)


def mismatches(output_of, cases):
    """Each case is (result type, its bits, expression, instruction with the same operands)."""
    data, code = [], []
    for n, (type, _, expression, instruction) in enumerate(cases):
        data.append(f"@g{n} = global {type} {expression}")
        code.append(f"""
          %a{n} = load volatile {type}, ptr @g{n}
          %b{n} = {instruction}
          call void @check.{type}(i32 {n}, {type} %a{n}, {type} %b{n})""")
    for type, bits in dict.fromkeys(case[:2] for case in cases):
        test = "icmp ne" if type[0] == "i" else "fcmp uno"
        data.append(f"""
          define void @check.{type}(i32 %n, {type} %a, {type} %b) noinline {{
            %x = bitcast {type} %a to i{bits}
            %y = bitcast {type} %b to i{bits}
            %same = icmp eq i{bits} %x, %y
            %a.nan = {test} {type} %a, %a
            %b.nan = {test} {type} %b, %b
            %nans = and i1 %a.nan, %b.nan
            %good = or i1 %same, %nans
            br i1 %good, label %done, label %bad
          bad:
            call void @putint(i32 %n)
            br label %done
          done:
            ret void
          }}""")
    text = "\n".join(["declare void @putint(i32)", *data, "define void @main() {", *code])
    return [cases[int(n)][2] for n in output_of(text + "\nret void\n}").split()]


@pytest.mark.parametrize(("type", "bits"), [("half", 16), ("fp128", 128)])
def test_floating_point(type, bits, output_of):
    values = [f"{type} {'fpext' if bits > 32 else 'fptrunc'} (float {x} to {type})" for x in REALS]
    cases = []
    for n, (x, y) in enumerate(product(values, values)):
        predicate = ["oeq", "une", "ole", "ugt", "ord", "one"][n % 6]
        for op in ("fadd", "fsub", "fmul", "fdiv", "frem", f"fcmp {predicate}"):
            result = ("i1", 1) if op.startswith("fcmp") else (type, bits)
            cases.append((*result, f"{op} ({x}, {y})", f"{op} {x}, {y.removeprefix(type)}"))
    assert mismatches(output_of, cases) == []


def test_wide_integers(output_of):
    cases = [
        ("i130", 130, f"{op} (i130 {x}, i130 {y})", f"{op} i130 {x}, {y}")
        for op in ("sub", "mul", "sdiv", "urem", "srem", "shl", "ashr")
        for x, y in product(INTEGERS[1::2], ["100"] if "sh" in op else INTEGERS[1:3])
    ]
    for x, (type, bits) in product(INTEGERS, [("float", 32), ("fp128", 128)]):
        cases.append((type, bits, f"sitofp (i130 {x} to {type})", f"sitofp i130 {x} to {type}"))
    assert mismatches(output_of, cases) == []


def beside_an_address(expression, march):
    """The value of an i64 initialiser, and the address of `@a`."""
    text = f"""
        @a = global [4 x i32] zeroinitializer
        @wide = global i64 {expression.replace("ADDRESS", "i64 ptrtoint (ptr @a to i64)")}
        @format = constant [10 x i8] c"%lld %lld\\00"
        declare i32 @printf(ptr, ...)
        define void @main() {{
          %wide = load volatile i64, ptr @wide
          call i32 (ptr, ...) @printf(ptr @format, i64 %wide, i64 ptrtoint (ptr @a to i64))
          ret void
        }}"""
    result = rvcc.run(rvcc.compile_text(text, rvcc.Options(level=0, march=march)))
    return [int(each) for each in result.stdout.split()]


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
@pytest.mark.parametrize("addend", [-4, 4, 2**32 - 4])
def test_an_i64_carries_out_of_an_address(addend, march):
    wide, address = beside_an_address(f"add (ADDRESS, i64 {addend})", march)
    assert wide == address + addend


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
def test_a_place_before_an_object_is_lower(march):
    before = "ptr getelementptr (i8, ptr @a, i32 -4)"
    assert beside_an_address(f"sub (i64 ptrtoint ({before} to i64), ADDRESS)", march)[0] == -4
    assert beside_an_address(f"zext (i1 icmp ult ({before}, ptr @a) to i64)", march)[0] == 1


def test_a_carry_that_depends_on_the_address_is_refused():
    with pytest.raises(rvcc.CompileError, match="cannot be computed"):
        beside_an_address(f"add (ADDRESS, i64 {15 * 2**28})", "rv32im")
