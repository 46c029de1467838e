"""The flags or the inputs choose the target, and a disagreement names the flag that ends it."""

import subprocess
import sys

import pytest

import rvcc
from rvcc.driver.inputs import Inputs
from rvcc.driver.targets import choose_target

BODY = "define i32 @f() { ret i32 0 }\n"
RV32 = 'target triple = "riscv32-unknown-elf"\n' + BODY
RV64 = 'target triple = "riscv64-unknown-elf"\n' + BODY
WITH_D = RV32 + 'attributes #0 = { "target-features"="+32bit,+a,+c,+d,+f,+m,+zicsr,-zba" }\n'


def with_abi(text, abi):
    return text + f'!0 = !{{i32 1, !"target-abi", !"{abi}"}}\n'


def assembly(march):
    return f'.attribute arch, "{march}"\n.text\ng: ret\n'


def an_object(march, mabi=None):
    return rvcc.compile_text(BODY, rvcc.Options(march=march, mabi=mabi), output="object")


def chosen(files, **flags):
    inputs = Inputs([])
    for number, data in enumerate(files):
        inputs.add(f"file{number}", data.encode() if isinstance(data, str) else data)
    target = choose_target(inputs, rvcc.Options(**flags))
    return f"{target.march()} {target.abi}"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([BODY], "rv64gc lp64d"),
        ([BODY, RV32], "rv32im ilp32"),
        (['target datalayout = "e-p:32:32"\n' + BODY], "rv32im ilp32"),
        (['target triple = "unknown"\ntarget datalayout = "e-p:32:32"\n' + BODY], "rv32im ilp32"),
        (["; " + RV32], "rv64gc lp64d"),
        (['/*\ntarget triple = "riscv32"\n*/\n' + BODY], "rv64gc lp64d"),
        ([WITH_D], "rv32gc ilp32d"),
        ([with_abi(WITH_D, "ilp32")], "rv32gc ilp32"),
        ([WITH_D.replace("riscv32", "i686")], "rv32im ilp32"),
        ([with_abi(RV64, "lp64") + 'attributes #0 = { "target-features"="+m" }'], "rv64gc lp64d"),
        ([BODY, assembly("rv32i2p1_m2p0_a2p1_c2p0_zmmul1p0")], "rv32imac ilp32"),
        ([assembly("rv32i")], "rv32im ilp32"),
        ([assembly("rv64im")], "rv64gc lp64d"),
        ([assembly("rv64im") + "call __muldf3"], "rv64gc lp64"),
        ([assembly("rv64gc") + "call __extendsfdf2"], "rv64gc lp64d"),
        ([WITH_D, assembly("rv32im")], "rv32gc ilp32"),
        ([WITH_D, assembly("rv32im"), ".text"], "rv32gc ilp32d"),
    ],
)
def test_text_says_what_it_is_for(files, expected):
    assert chosen(files) == expected


@pytest.mark.parametrize(
    ("march", "mabi", "expected"),
    [
        ("rv32imc", None, "rv32imc ilp32"),
        ("rv32gc", "ilp32", "rv32gc ilp32"),
        ("rv32gc", None, "rv32gc ilp32d"),
        ("rv64imac", None, "rv64gc lp64"),
    ],
)
def test_an_object_says_what_it_is_for(march, mabi, expected):
    assert chosen([BODY, an_object(march, mabi)]) == expected


def test_so_does_an_archive():
    member = an_object("rv32imc")
    header = f"{'f.o/':48}{len(member):<10}`\n".encode()
    assert chosen([BODY, b"!<arch>\n" + header + member]) == "rv32imc ilp32"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        (BODY, {"march": "rv32imac"}, "rv32imac ilp32"),
        (BODY, {"mabi": "ilp32"}, "rv32im ilp32"),
        (BODY, {"mabi": "ilp32d"}, "rv32imfd ilp32d"),
        (RV64, {"mabi": "lp64"}, "rv64gc lp64"),
        (with_abi(WITH_D, "ilp32d"), {"march": "rv32im"}, "rv32im ilp32"),
        (with_abi(WITH_D, "ilp32d"), {"mabi": "ilp32"}, "rv32gc ilp32"),
    ],
)
def test_a_flag_wins(text, flags, expected):
    assert chosen([text], **flags) == expected


@pytest.mark.parametrize(
    ("files", "flags", "place", "flag"),
    [
        ([RV64], {"march": "rv32im"}, "file0:1:1", "`-march=rv64gc` in place of `-march=rv32im`"),
        (["\n " + RV32], {"mabi": "lp64d"}, "file0:2:2", "in place of `-mabi=lp64d`"),
        ([RV64, assembly("rv32im")], {}, "file1:1:1", "`-march=rv64gc`"),
        ([with_abi(WITH_D, "ilp32d"), with_abi(WITH_D, "ilp32")], {}, "file1:1:1", "-mabi=ilp32d"),
    ],
)
def test_a_disagreement_names_the_flag(files, flags, place, flag):
    with pytest.raises(rvcc.CompileError) as caught:
        chosen(files, **flags)
    [error] = caught.value.diagnostics
    assert str(error.span) == place
    assert flag in error.help


def test_a_flag_overrides_the_settings_with_their_abi(tmp_path):
    settings = tmp_path / "course.toml"
    settings.write_text('[compile]\nmarch = "rv32gc"\nmabi = "ilp32"\n')
    assert chosen([BODY], config=settings) == "rv32gc ilp32"
    assert chosen([BODY], config=settings, march="rv64gc") == "rv64gc lp64d"


@pytest.mark.parametrize("command", ["run", "check", "explain", "diff", "test"])
def test_every_command_refuses_flags_that_disagree(command, cli, first):
    done = cli(command, first, "-march=rv32im", "-mabi=lp64")
    assert done.returncode != 0
    assert "-mabi=lp64 is for RV64" in done.stderr


POINTER_SIZE = """\
declare void @putint(i32)
define i32 @main() {
  call void @putint(i32 ptrtoint (ptr getelementptr (ptr, ptr null, i32 1) to i32))
  ret i32 0
}
"""


@pytest.fixture
def four(tmp_path):
    """A test that passes only on RV32, and does not say so."""
    (tmp_path / "four.ll").write_text(POINTER_SIZE)
    (tmp_path / "four.out").write_text("4\n")


def test_a_linked_library_chooses_the_target_of_a_test(four, cli, tmp_path):
    (tmp_path / "builtin.s").write_text(assembly("rv32imac"))
    assert cli("test", "four.ll", "--link", "builtin.s").returncode == 0
    assert cli("test", "four.ll").returncode == 1


def test_the_pytest_plugin_takes_the_target(four, tmp_path):
    command = [sys.executable, "-m", "pytest", "--rvcc", "--rvcc-march=rv32im", "four.ll"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in done.stdout


def test_the_explain_page_names_the_target(four, cli):
    page = cli("explain", "four.ll", "-march=rv32im", "-o", "-").stdout
    assert "-O2 -march=rv32im -mabi=ilp32" in page
