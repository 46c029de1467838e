"""The instructions that selection fuses or rewrites must compute what the IR says."""

import itertools
import operator
import random

import pytest
from generated_code import all_names, compile_ssa, run

from rvcc.riscv import isa
from rvcc.riscv.materialise import number_steps
from rvcc.target.target import fits_immediate

MASK = (1 << 64) - 1
INPUTS = [0, 1, 2, 2047, 2048, 4095, 4096, 0x7FFF_FFFF, 1 << 31, 0x1234_5678_9ABC_DEF0, 1 << 63]
INPUTS += [MASK - each for each in INPUTS]
MASKS = [(1 << end) - (1 << start) for start, end in [
    (0, 8), (0, 12), (0, 16), (0, 32), (0, 47), (3, 20), (4, 32), (12, 32), (13, 14), (31, 32),
    (16, 64), (32, 64), (40, 41), (63, 64),
]]  # fmt: skip
BOUNDS = [0, 1, 2046, 2047, 2048, 4095, 4097, (1 << 63) - 1, 1 << 63, MASK - 2048, MASK]
BOUNDS += [(1 << 31) - 1, 1 << 31, (1 << 31) - 2048]
both_widths = pytest.mark.parametrize("bits", [32, 64])
RELATIONS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}


def within(numbers, bits):
    return list(dict.fromkeys(number % (1 << bits) for number in numbers))


def signed(number, width=64):
    return (number + (1 << width - 1)) % (1 << width) - (1 << width - 1)


def apply(name, x, y, bits):
    """One step of a chain. Those with a width in their name work on the low bits."""
    mask = (1 << bits) - 1
    match name.split():
        case ["and"]:
            return x & y
        case ["shl"]:
            return x << y & mask
        case ["lshr"]:
            return x >> y
        case ["ashr"]:
            return signed(x, bits) >> y & mask
        case ["sext"]:
            return signed(x, y) & mask
        case ["lshr32"]:
            return signed((x & 0xFFFF_FFFF) >> y, 32) & mask
        case [_, "eq" | "ne" as relation]:
            return int((x == y) == (relation == "eq"))
        case [_, relation]:
            pair = (signed(x, bits), signed(y, bits)) if relation[0] == "s" else (x, y)
            return int(RELATIONS[relation[1:]](*pair))
    raise AssertionError(name)


def write(name, x, y, result):
    match name.split():
        case ["sext"]:
            return f"{result}.n = trunc i64 {x} to i{y}\n{result} = sext i{y} {result}.n to i64"
        case ["lshr32"]:
            return (
                f"{result}.n = trunc i64 {x} to i32\n{result}.s = lshr i32 {result}.n, {y}\n"
                f"{result} = sext i32 {result}.s to i64"
            )
        case ["icmp", _]:
            return f"{result}.c = {name} i64 {x}, {y}\n{result} = zext i1 {result}.c to i64"
        case ["branch", relation]:
            return (
                f"%c = icmp {relation} i64 {x}, {y}\nbr i1 %c, label %yes, label %no\n"
                f"yes: %one = load volatile i64, ptr @one\nret i64 %one\n"
                f"no: {result} = add i64 0, 0"
            )
    return f"{result} = {name} i64 {x}, {y}"


def chains(bits):
    masks, counts = within(MASKS, bits), (3, 12, bits // 2 + 1)
    shifts = [(name, count) for name in ("shl", "lshr", "ashr") for count in counts]
    for mask, shift in itertools.product(masks, shifts + [("lshr32", 4)] * (bits == 64)):
        yield [shift, ("and", mask)]
        yield [("and", mask), shift]
    for width, shift in itertools.product([it for it in (8, 16, 32) if it < bits], shifts):
        yield [("sext", width), shift]
    for mask, relation in itertools.product(masks, ("eq", "ne")):
        yield [("and", mask), (f"branch {relation}", 0)]
    relations = ["eq", "ne", *(sign + name for sign in "su" for name in RELATIONS)]
    for use, relation, bound in itertools.product(
        ("icmp", "branch"), relations, within(BOUNDS, bits)
    ):
        yield [(f"{use} {relation}", bound)]


def check_functions(bodies, models, inputs, level, bits):
    """Each body is that of a function of %x0, in which i64 stands for the register's width.

    A mismatch prints the number of the function.
    """
    inputs_type, count = f"[{len(inputs)} x i64]", len(bodies)
    lines = [f"define i64 @f{index}(i64 %x0) {{\n{body}\n}}" for index, body in enumerate(bodies)]
    answers = ", ".join(f"i64 {model(x)}" for model in models for x in inputs)
    functions = ", ".join(f"ptr @f{index}" for index in range(count))
    lines.append(f"""
        @one = global i64 1
        @inputs = constant {inputs_type} [{", ".join(f"i64 {x}" for x in inputs)}]
        @answers = constant [{count * len(inputs)} x i64] [{answers}]
        @functions = global [{count} x ptr] [{functions}]
        declare void @putint(i32)
        define i32 @main() {{
        entry: br label %test
        test:
          %i = phi i32 [0, %entry], [%next, %on]
          %which = udiv i32 %i, {len(inputs)}
          %place = urem i32 %i, {len(inputs)}
          %pf = getelementptr ptr, ptr @functions, i32 %which
          %px = getelementptr i64, ptr @inputs, i32 %place
          %py = getelementptr i64, ptr @answers, i32 %i
          %f = load volatile ptr, ptr %pf
          %x = load i64, ptr %px
          %y = load i64, ptr %py
          %got = call i64 %f(i64 %x)
          %same = icmp eq i64 %got, %y
          br i1 %same, label %on, label %wrong
        wrong: call void @putint(i32 %which)
          br label %on
        on: %next = add i32 %i, 1
          %more = icmp ult i32 %next, {count * len(inputs)}
          br i1 %more, label %test, label %end
        end: ret i32 0
        }}""")
    text = "\n".join(lines).replace("i64", f"i{bits}")
    wrong = set(run(text, level, march=f"rv{bits}gc").stdout.split())
    assert [bodies[int(index)] for index in wrong] == []


@pytest.mark.parametrize("level", [0, 2])
@both_widths
def test_masks_shifts_and_comparisons(level, bits):
    def body(chain):
        steps = [write(name, f"%x{at}", y, f"%x{at + 1}") for at, (name, y) in enumerate(chain)]
        return "\n".join([*steps, f"ret i64 %x{len(chain)}"])

    def model(chain):
        def compute(x):
            for name, y in chain:
                x = apply(name, x, y, bits)
            return x

        return compute

    every = list(chains(bits))
    check_functions([*map(body, every)], [*map(model, every)], within(INPUTS, bits), level, bits)


@pytest.mark.parametrize("level", [0, 2])
@both_widths
def test_switches_of_every_density(level, bits):
    chance = random.Random(level)
    inputs = within([*range(-45, 46), *INPUTS], bits)
    bodies, models = [], []
    for _ in range(50):
        pool = chance.choice([inputs, inputs[40:60], inputs[47:], within(INPUTS, bits)])
        keys = chance.sample(sorted(set(pool)), chance.randint(1, 18))
        cases = {key: chance.randrange(4) for key in keys}
        mask = chance.choice([-1, -1, 15, 255])
        rows = " ".join(f"i64 {key}, label %b{target}" for key, target in cases.items())
        arms = [
            f"b{n}: %l{n} = load volatile i64, ptr @one\n%r{n} = shl i64 %l{n}, {n}\nret i64 %r{n}"
            for n in range(5)
        ]
        bodies.append(
            "\n".join([f"%k = and i64 %x0, {mask}", f"switch i64 %k, label %b4 [{rows}]", *arms])
        )
        models.append(lambda x, cases=cases, mask=mask: 1 << cases.get(x & mask, 4))
    check_functions(bodies, models, inputs, level, bits)


def test_short_forms_of_numbers():
    meanings = {
        isa.ADDI: lambda x, imm: x + imm,
        isa.ADDIW: lambda x, imm: signed(x + imm, 32),
        isa.LUI: lambda x, imm: signed(imm << 12, 32),
        isa.SLLI: lambda x, imm: signed(x << imm),
        isa.SRLI: lambda x, imm: (x & MASK) >> imm,
    }
    seeds = [1, 3, 2047, 2048, 2049, 0x7FFFF, 0x80000, 0x7FFF_F800, 0x7FFF_FFFF]
    short = 0
    for seed, shift, sign, offset in itertools.product(seeds, range(64), (1, -1), (-1, 0, 1)):
        number = signed(sign * (seed << shift) + offset)
        steps, made = number_steps(number, 64), 0
        for step in steps:
            assert 0 <= step.imm < 1 << 20 if step.op is isa.LUI else fits_immediate(step.imm)
            made = meanings[step.op](made, step.imm)
        assert made == number if steps else signed(number, 32) != number
        short += bool(steps)
    assert short > 1500


def test_a_call_in_last_place_is_a_jump():
    function = compile_ssa("""
        function @f(v0 int) int {
        b0:
          branch v0, b1, b2
        b1:
          call @g, v0, int
          v1 = result #0
          jump b2
        b2:
          v2 = phi b0 7, b1 v1
          return v2
        }""")
    assert sorted(all_names(function)) in (["addi", each, "ret", "tail"] for each in ("beq", "bne"))


def test_a_call_that_may_see_a_slot_keeps_the_frame():
    function = compile_ssa("function @f() {\ns0 = slot 8\nb0:\ncall @g, s0\nreturn\n}")
    assert "tail" not in all_names(function)


@pytest.mark.parametrize(
    ("caller", "call", "jumps"),
    [("f", "@g", True), ("f", "@f", False), ("f", "@f tail", True), ("main", "@g tail", False),
     ("main", "@g musttail", True)],
)  # fmt: skip
def test_main_and_endless_recursion_keep_their_frames(caller, call, jumps):
    function = compile_ssa(f"function @{caller}() {{\nb0:\ncall {call}\nreturn\n}}")
    assert ("tail" in all_names(function)) == jumps


def test_the_window_brings_variables_arrays_and_wide_numbers_into_reach():
    text = """
        internal data @total 8
        internal data @array 100000
        function @f(v0 int) {
        b0:
          v1 = ptradd @array, v0
          v2 = load64 v1
          v3 = xor v2, 123456789123456789
          store64 @total, v3
          return
        }"""
    assert all_names(compile_ssa(text, own_link=True)) == ["add", "ld", "ld", "xor", "sd", "ret"]


def test_no_name_of_the_program_is_taken_for_a_literal_of_the_window():
    text = """
        @.Lwindow.0 = global i64 11
        declare void @putint(i32)
        define void @main() {
          %x = load volatile i64, ptr @.Lwindow.0
          %y = xor i64 %x, u0x123456789ABCDEF
          %z = trunc i64 %y to i32
          call void @putint(i32 %z)
          ret void
        }"""
    assert run(text, 2).stdout == b"%d\n" % signed(0x89AB_CDEF ^ 11, 32)
