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
