"""A program that tries operations on all pairs of some awkward operands, and prints their hashes.

A case is a name, the type of `%x` and `%y`, the type of `%r`, and the lines that compute it. No
case has poison or a NaN's payload in its result, so every target must print the same.
"""

import math
import struct
from random import Random

OPERANDS = 14
REALS = {"half": 16, "float": 32, "double": 64, "fp128": 128}
DIVISIONS = ["sdiv", "udiv", "srem", "urem"]
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
ORDERS = ["oeq", "one", "olt", "ole", "ogt", "oge", "ord", "uno", "ueq", "une", "ult", "uge"]
DIVISORS = [2, 3, 7, -8, -10, 998244353, 2**31, 2**31 + 1, 2**32 - 5, 2**40, -(10**18), -(2**63)]

DRIVER = f"""
declare void @putint(i32)
define internal void @try(ptr %case, ptr %table) noinline {{
entry:
  %out = alloca [4 x i32], align 16
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %hash = phi i32 [ 0, %entry ], [ %mixed, %loop ]
  %row = udiv i32 %i, {OPERANDS}
  %column = urem i32 %i, {OPERANDS}
  %x = getelementptr [16 x i8], ptr %table, i32 %row
  %y = getelementptr [16 x i8], ptr %table, i32 %column
  store <4 x i32> zeroinitializer, ptr %out
  call void %case(ptr %x, ptr %y, ptr %out)
  %words = load <4 x i32>, ptr %out
  %weighted = mul <4 x i32> %words, <i32 1, i32 40503, i32 69069, i32 1664525>
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %weighted)
  %turned = call i32 @llvm.fshl.i32(i32 %hash, i32 %hash, i32 5)
  %scaled = mul i32 %turned, 1103515245
  %mixed = add i32 %scaled, %sum
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, {OPERANDS**2}
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %mixed)
  ret void
}}
"""


def intrinsic(name, result, *arguments):
    return f"call {result} @llvm.{name}({', '.join(arguments)})"


def integer_cases(bits):
    t = f"i{bits}"
    x, y = f"{t} %x", f"{t} %y"
    count = f"%n = urem {y}, {bits}\n"
    # Not by 0, and not the lowest number by -1.
    divisor = f"%m = add {y}, 1\n%bad = icmp ult {t} %m, 2\n%d = select i1 %bad, {t} 3, {y}\n"
    for op in ["add", "sub", "mul", "and", "xor"]:
        yield op, t, t, f"%r = {op} {x}, %y"
    for op in DIVISIONS:
        yield op, t, t, f"{divisor}%r = {op} {x}, %d"
    for op in ["shl", "lshr", "ashr"]:
        yield op, t, t, f"{count}%r = {op} {x}, %n"
        for distance in sorted({1, min(32, bits - 2), bits - 1}):
            yield f"{op} {distance}", t, t, f"%r = {op} {x}, {distance}"
    for predicate in PREDICATES:
        yield predicate, t, "i1", f"%r = icmp {predicate} {x}, %y"
    for name in ["smin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"]:
        yield name, t, t, "%r = " + intrinsic(f"{name}.{t}", t, x, y)
    for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"]:
        call = intrinsic(f"{name}.with.overflow.{t}", f"{{ {t}, i1 }}", x, y)
        yield name, t, "i1", f"%p = {call}\n%r = extractvalue {{ {t}, i1 }} %p, 1"
    for name in ["abs", "ctlz", "cttz"]:
        yield name, t, t, "%r = " + intrinsic(f"{name}.{t}", t, x, "i1 false")
    for name in ["ctpop", "bitreverse"] + ["bswap"] * (bits % 16 == 0):
        yield name, t, t, "%r = " + intrinsic(f"{name}.{t}", t, x)
    for name, low, by in [("fshl", x, y), ("fshr", y, x), ("fshl", y, f"{t} 37")]:
        yield f"{name} {by}", t, t, "%r = " + intrinsic(f"{name}.{t}", t, x, low, by)
    yield "scmp", t, "i64", "%r = " + intrinsic(f"scmp.i64.{t}", "i64", x, y)
    for other in sorted({8, 32, 40, 64, 128} - {bits}):
        for op in ["trunc"] if other < bits else ["sext", "zext"]:
            yield f"{op} {other}", t, f"i{other}", f"%r = {op} {x} to i{other}"
    keys = dict.fromkeys(each % (1 << bits) for each in [0, 1, -1, 2**31, 2**32, -(2**31)])
    table = " ".join(f"{t} {key}, label %case{n % 2}" for n, key in enumerate(keys))
    lines = f"switch {x}, label %join [ {table} ]\ncase0: br label %join\ncase1: br label %join\n"
    yield "switch", t, "i8", lines + "join: %r = phi i8 [ 1, %entry ], [ 2, %case0 ], [ 3, %case1 ]"


def long_long_cases():
    for divisor in DIVISORS:
        for op in DIVISIONS:
            yield f"{op} {divisor}", "i64", "i64", f"%r = {op} i64 %x, {divisor}"
    yield "mul 2**35", "i64", "i64", f"%r = mul i64 %x, {2**35}"
    for first, second in [("sext", "sext"), ("zext", "zext"), ("sext", "zext")]:
        widen = f"%odd = or i32 %y, 1\n%a = {first} i32 %x to i64\n%b = {second} i32 %odd to i64\n"
        for op in ["mul", *DIVISIONS]:
            yield f"{op} {first} {second}", "i32", "i64", f"{widen}%r = {op} i64 %a, %b"
        for op in ["sdiv i64 %a, -1", "sdiv i64 %a, 7", "urem i64 %a, 7"]:
            yield f"{op} {first}", "i32", "i64", f"{widen}%r = {op}"
        for predicate in ["eq", "slt", "ugt"]:
            yield f"{predicate} {first}", "i32", "i1", f"{widen}%r = icmp {predicate} i64 %a, %b"


def real_cases(t):
    suffix = f"f{REALS[t]}"
    x, y = f"{t} %x", f"{t} %y"
    for op in ["fadd", "fsub", "fmul", "fdiv"]:
        yield op, t, t, f"%r = {op} {x}, %y"
    yield "fneg", t, t, f"%r = fneg {x}"
    for predicate in ORDERS:
        yield predicate, t, "i1", f"%r = fcmp {predicate} {x}, %y"
    roundings = ["floor", "ceil", "trunc", "round", "rint", "sqrt"] * (t != "fp128")
    for name in ["fabs", *roundings]:
        yield name, t, t, "%r = " + intrinsic(f"{name}.{suffix}", t, x)
    for name in ["copysign"] + ["minimum", "maximum"] * (t != "fp128"):
        yield name, t, t, "%r = " + intrinsic(f"{name}.{suffix}", t, x, y)
    yield "class", t, "i1", "%r = " + intrinsic(f"is.fpclass.{suffix}", "i1", x, "i32 613")
    for other in sorted(REALS.keys() - {t}):
        op = "fpext" if REALS[other] > REALS[t] else "fptrunc"
        yield f"{op} {other}", t, other, f"%r = {op} {x} to {other}"
    for whole in ["i8", "i32", "i40", "i64", "i100"]:
        for sign in "su":
            call = intrinsic(f"fpto{sign}i.sat.{whole}.{suffix}", whole, x)
            yield f"to {sign} {whole}", t, whole, f"%r = {call}"
            yield f"{t} from {sign}", whole, t, f"%r = {sign}itofp {whole} %x to {t}"
    whole = f"i{REALS[t]}"
    yield f"bits to {t}", whole, t, f"%r = bitcast {whole} %x to {t}"


def vector_cases():
    for t, lanes in [("<2 x i64>", 2), ("<3 x i40>", 3), ("<4 x i32>", 4), ("<16 x i7>", 16)]:
        yield "mul", t, t, f"%r = mul {t} %x, %y"
        yield "slt", t, f"<{lanes} x i1>", f"%r = icmp slt {t} %x, %y"
    for t in ["<2 x double>", "<4 x float>"]:
        lines = f"%a = bitcast i128 %x to {t}\n%b = fneg {t} %a\n%r = bitcast {t} %b to <8 x i16>"
        yield f"bitcast {t}", "i128", "<8 x i16>", lines


def atomic_cases():
    for t in ["i8", "i16", "i32", "i64", "i128"]:
        start = f"%cell = alloca {t}, align 16\nstore atomic {t} %x, ptr %cell release, align 16\n"
        end = f"\n%new = load atomic {t}, ptr %cell seq_cst, align 16\n%r = sub {t} %new, %thrice"
        end = f"\n%thrice = mul {t} %old, 3{end}"
        for op in ["xchg", "sub", "nand", "max", "umin", "uinc_wrap"]:
            yield op, t, t, f"{start}%old = atomicrmw {op} ptr %cell, {t} %y seq_cst{end}"
        exchange = f"%pair = cmpxchg ptr %cell, {t} %y, {t} 5 seq_cst seq_cst\n"
        yield "cmpxchg", t, t, f"{start}{exchange}%old = extractvalue {{ {t}, i1 }} %pair, 0{end}"
    for t in ["float", "double"]:
        start = f"%cell = alloca {t}\nstore {t} %x, ptr %cell\n"
        update = f"%old = atomicrmw fadd ptr %cell, {t} %y seq_cst\n"
        yield "atomic fadd", t, t, f"{start}{update}%r = load {t}, ptr %cell"


def _quad(number):
    """The bits of an fp128 just beyond a normal double, or equal to any other."""
    [bits] = struct.unpack("<Q", struct.pack("<d", number))
    exponent = bits >> 52 & 0x7FF
    widened = {0: 0, 0x7FF: 0x7FFF}.get(exponent, exponent + 16383 - 1023)
    return bits >> 63 << 127 | widened << 112 | bits % 2**52 << 60 | (0 < exponent < 0x7FF)


def operands(type):
    """The bytes of each."""
    if type in REALS:
        large = [60000.0, -2049.0, 6e-8] if type == "half" else [2.0**31, -3e18 / 7, 1e29]
        numbers = [0.0, -0.0, 1.0, 0.5, -2.5, 3.5, 1 / 3, -0.7, 200.9, math.inf, math.nan, *large]
        if type == "fp128":
            return [_quad(each).to_bytes(16, "little") for each in numbers]
        code = {"half": "<e14x", "float": "<f12x", "double": "<d8x"}[type]
        return [struct.pack(code, each) for each in numbers]
    bits, random = int(type[1:]) if type[0] == "i" else 128, Random(type)
    lowest = 1 << bits - 1
    numbers = [0, 1, -1, lowest, lowest - 1, 2**31, 2**32, -(2**31), 2**32 - 1, 3 * 998244353]
    numbers += [random.getrandbits(width) for width in (bits, bits, bits - 3, bits // 2)]
    return [(each % (1 << bits)).to_bytes(16, "little") for each in numbers]


def program(cases):
    lines = [DRIVER]
    for type in dict.fromkeys(case[1] for case in cases):
        text = "".join(f"\\{byte:02X}" for byte in b"".join(operands(type)))
        lines.append(f'@"{type}" = constant [{16 * OPERANDS} x i8] c"{text}", align 16')
    for number, (_, type, result, code) in enumerate(cases):
        end = f"store {result} %r, ptr %out"
        if result in REALS:
            end = f"%nan = fcmp uno {result} %r, %r\n"
            end += f"%s = select i1 %nan, {result} zeroinitializer, {result} %r\n"
            end += f"store {result} %s, ptr %out"
        lines.append(f"""
            define internal void @case{number}(ptr %first, ptr %second, ptr %out) {{
            entry:
              %x = load {type}, ptr %first
              %y = load {type}, ptr %second
              {code}
              {end}
              ret void
            }}""")
    calls = [f'call void @try(ptr @case{n}, ptr @"{case[1]}")' for n, case in enumerate(cases)]
    return "\n".join([*lines, "define void @main() {", *calls, "ret void", "}"])
