"""Wide integers against Python's, and every half against `struct`'s."""

import math
import struct
from itertools import pairwise
from random import Random

import pytest

import rvcc

MODULUS = 1_000_000_007


def signed(x, bits):
    return x - (x >> bits - 1 << bits)


def quotient(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def reference(op, x, y, bits):
    a, b = signed(x, bits), signed(y, bits)
    if op in ("shl", "lshr", "ashr"):
        return x << y if op == "shl" else (x if op == "lshr" else a) >> y
    return {
        "add": x + y, "sub": x - y, "mul": x * y, "xor": x ^ y, "udiv": x // y, "urem": x % y,
        "sdiv": quotient(a, b), "srem": a - quotient(a, b) * b,
    }[op]  # fmt: skip


@pytest.mark.parametrize("bits", [65, 128, 129, 1000, 65536])
def test_integer_arithmetic(bits, output_of):
    random, type = Random(bits), f"i{bits}"
    data, code, expected = [], [], []
    for n, op in enumerate(
        ["add", "sub", "mul", "xor", "udiv", "urem", "sdiv", "srem", "shl", "lshr", "ashr"]
    ):
        x, y = random.getrandbits(bits) | 1 << bits - 1, random.getrandbits(bits * 2 // 3) | 1
        y = y % bits if op in ("shl", "lshr", "ashr") else y
        data.append(f"@x{n} = global {type} u0x{x:X}\n@y{n} = global {type} u0x{y:X}")
        code.append(f"""
          %x{n} = load volatile {type}, ptr @x{n}
          %y{n} = load volatile {type}, ptr @y{n}
          %z{n} = {op} {type} %x{n}, %y{n}
          call void @show({type} %z{n})""")
        expected.append(str(reference(op, x, y, bits) % (1 << bits) % MODULUS))
    text = "\n".join([*data, f"""
        declare void @putint(i32)
        define void @show({type} %x) noinline {{
          %rest = urem {type} %x, {MODULUS}
          %short = trunc {type} %rest to i32
          call void @putint(i32 %short)
          ret void
        }}
        define void @main() {{""", *code, "ret void\n}"])  # fmt: skip
    assert output_of(text).split() == expected


@pytest.mark.parametrize("type", ["i{}", "<{} x i32>", "<{} x i1>"])
def test_code_does_not_grow_with_the_size_of_a_type(type, options):
    def size(count):
        wide, divisor = type.format(count), "splat ({} 1)" if "x" in type else "%y"
        text = f"""
            define {wide} @f({wide} %x, {wide} %y) {{
              %product = mul {wide} %x, %y
              %quotient = sdiv {wide} %product, {divisor.format("i1" if "i1>" in type else "i32")}
              %result = ashr {wide} %quotient, %x
              ret {wide} %result
            }}"""
        return len(rvcc.compile_text(text, options, output="object"))

    assert size(65536) < 1.5 * size(4096)


def test_every_half_widens_and_every_tie_rounds_to_even(output_of):
    """Each finite half goes up, and the points at and around the middle to the next come down."""
    text = """
        declare void @putint(i32)
        define internal i32 @down(double %x, i64 %nudge, i32 %hash) {
          %bits = bitcast double %x to i64
          %moved = add i64 %bits, %nudge
          %near = bitcast i64 %moved to double
          %half = fptrunc double %near to half
          %short = bitcast half %half to i16
          %word = zext i16 %short to i32
          %scaled = mul i32 %hash, 31
          %mixed = add i32 %scaled, %word
          ret i32 %mixed
        }
        define void @main() {
        entry:
          br label %loop
        loop:
          %i = phi i16 [ 0, %entry ], [ %next, %loop ]
          %hash = phi i32 [ 0, %entry ], [ %above, %loop ]
          %next = add i16 %i, 1
          %low = bitcast i16 %i to half
          %high = bitcast i16 %next to half
          %x = fpext half %low to double
          %y = fpext half %high to double
          %sum = fadd double %x, %y
          %middle = fmul double %sum, -0.5
          %below = call i32 @down(double %middle, i64 -1, i32 %hash)
          %at = call i32 @down(double %middle, i64 0, i32 %below)
          %above = call i32 @down(double %middle, i64 1, i32 %at)
          %more = icmp ult i16 %next, 31743
          br i1 %more, label %loop, label %done
        done:
          call void @putint(i32 %above)
          ret void
        }
    """
    halves = struct.unpack("<31744e", struct.pack("<31744H", *range(31744)))
    total = 0
    for x, y in pairwise(halves):
        middle = (x + y) * -0.5
        for near in (math.nextafter(middle, 0), middle, math.nextafter(middle, -math.inf)):
            total = (31 * total + int.from_bytes(struct.pack("<e", near), "little")) % (1 << 32)
    assert output_of(text) == f"{signed(total, 32)}\n"
