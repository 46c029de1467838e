"""The intrinsics for which LangRef says what becomes of a signalling NaN."""

import pytest

# A type, its suffix in an intrinsic's name, its width, and the bits of its fraction.
FORMATS = [("half", "f16", 16, 10), ("float", "f32", 32, 23), ("double", "f64", 64, 52)]
FORMATS += [("fp128", "f128", 128, 112)]
QUIET_NAN = "a quiet NaN"


@pytest.mark.parametrize(("real", "suffix", "bits", "fraction"), FORMATS)
def test_a_number_wins_and_a_nan_comes_out_quiet(output_of, real, suffix, bits, fraction):
    minus_zero, two = 1 << bits - 1, 1 << bits - 2
    signalling = minus_zero - (1 << fraction) + 5
    calls = [("canonicalize", [signalling], QUIET_NAN), ("canonicalize", [minus_zero], minus_zero)]
    for name, zero in (("minimumnum", minus_zero), ("maximumnum", 0)):
        calls += [(name, [two, signalling], two), (name, [signalling, two], two)]
        calls += [(name, [0, minus_zero], zero), (name, [minus_zero, 0], zero)]
        calls += [(name, [signalling, signalling], QUIET_NAN)]
    lines = [f"%cell = alloca i{bits}"]
    for number, (name, operands, expected) in enumerate(calls):
        for index, operand in enumerate(operands):
            lines.append(f"store volatile i{bits} {operand}, ptr %cell")
            lines.append(f"%x{number}.{index} = load volatile {real}, ptr %cell")
        arguments = ", ".join(f"{real} %x{number}.{index}" for index in range(len(operands)))
        lines.append(f"%r{number} = call {real} @llvm.{name}.{suffix}({arguments})")
        if expected is QUIET_NAN:
            lines.append(
                f"%t{number} = call i1 @llvm.is.fpclass.{suffix}({real} %r{number}, i32 2)"
            )
        else:
            lines.append(f"%b{number} = bitcast {real} %r{number} to i{bits}")
            lines.append(f"%t{number} = icmp eq i{bits} %b{number}, {expected}")
        lines.append(f"%z{number} = zext i1 %t{number} to i32  call void @putint(i32 %z{number})")
    text = "declare void @putint(i32)\ndefine void @main() {\n" + "\n".join(lines) + "\nret void }"
    assert output_of(text).split() == ["1"] * len(calls)
