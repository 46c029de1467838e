"""Assembly that passes floats in other registers than the ABI's is told which flags it needs."""

import pytest

import rvcc


def program(march, *lines):
    start = [f'.attribute arch, "{march}"', ".globl main", "main: li a0, 0x3FC00000"]
    return "\n".join([*start, *lines, "li a0, 0", "tail exit", ""])


@pytest.mark.parametrize(
    ("march", "setting", "flags"),
    [
        ("rv32imafc", "fmv.w.x fa0, a0", "-march=rv32gc -mabi=ilp32d"),
        ("rv64imac", "nop", "-mabi=lp64"),
    ],
)
def test_the_flags_that_are_named_mend_it(march, setting, flags, cli):
    text = program(march, setting, "call putfloat").encode()
    warning = cli("check", "-", stdin=text).stderr
    assert "<stdin>:5:6: warning: " in warning
    assert f"`{flags}`" in warning
    done = cli("run", "-", *flags.split(), stdin=text)
    assert (done.stdout, done.stderr) == ("1.500000\n", "")


@pytest.mark.parametrize(
    ("march", "lines", "warns"),
    [
        ("rv32imf", "flw fa0, 0(sp) / sw a0, 0(sp) / call outputFloat", True),
        ("rv32imf", "call getfloat / fcvt.w.s a0, fa0", True),
        ("rv32imf", "call getfloat / fsw fa0, 0(sp)", True),
        ("rv32imf", "call getfloat / fmv.w.x fa0, a0", False),
        ("rv32imf", "call getfloat / flw fa0, 0(sp) / fmv.w.x fa1, a0", False),
        ("rv32imf", "flw fa0, 0(sp) / fmv.x.w a0, fa0 / fsw fa0, 0(sp) / call putfloat", False),
        ("rv32imf", "flw fa0, 0(sp) / call getfloat / call putfloat", False),
        ("rv32imf", "flw fa0, 0(sp) / call putint", False),
        ("rv32imf", "flw fa0, 0(sp) / call putfloat / putfloat: ret", False),
        ("rv32im", "# flw fa0, 0(sp) / call putfloat", False),
        ("rv64gc", "flw fa0, 0(sp) / call putfloat", False),
        ("rv64im", "call __muldf3", False),  # Such a call chooses lp64.
        ("rv64im", "call putint", False),
    ],
)
def test_what_is_doubted(march, lines, warns, tmp_path):
    (tmp_path / "a.s").write_text(program(march, *lines.split(" / ")))
    found = rvcc.check_files(tmp_path / "a.s")
    assert [each.severity for each in found] == ["warning"] * warns
