"""`--sanitize` on assembly: each breach of the convention, and code that only looks like one."""

import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

import rvcc
from emu.convention.registers import NAMES, SP, Convention, members
from emu.convention.shadow_stack import MAX_DEPTH

GUESTS = Path(__file__).parents[1] / "guests"

ENTER, LEAVE = "addi sp, sp, -16; sd ra, 8(sp)", "ld ra, 8(sp); addi sp, sp, 16; ret"


def run(body, functions=""):
    """Line 2 is `body`, within main, and `functions` start at line 4."""
    text = f".globl main; main: {ENTER}\n{body}\nli a0, 0; {LEAVE}\n{functions}\n"
    return rvcc.run(rvcc.compile_text(text, rvcc.Options(sanitize=True), name="a.s"))


def report_of(body, functions=""):
    result = run(body, functions)
    assert (result.ending, result.status) == ("fault", 134)
    return result.report


def write(name):
    return f"li a0, 7; fmv.d.x {name}, a0" if name[0] == "f" else f"li {name}, 7"


def read(name):
    return f"fmv.x.d a0, {name}" if name[0] == "f" else f"addi a0, {name}, 1"


@pytest.mark.parametrize(
    "name", [NAMES[it] for it in members(Convention(64).preserved) if it != SP]
)
def test_each_preserved_register_must_be_restored(name):
    report = report_of("call f", f"f: nop\n{write(name)}\nret")
    assert report.startswith(f"`f` returns without restoring {name}\n --> a.s:6, in f")
    assert f"{name} was last changed at a.s:5" in report
    assert re.findall(r"(?m)^  (\w+) +a.s:(\d)", report) == [("f", "6"), ("main", "2")]


@pytest.mark.parametrize("name", [NAMES[it] for it in members(Convention(64).temporaries)])
def test_each_temporary_dies_at_a_call_of_the_runtime(name):
    result = run(f"{write(name)}; call putint; {read(name)}")
    if name in ("a0", "a1", "fa0", "fa1"):  # These may be results.
        assert result.status == 0
    else:
        assert result.report.startswith(f"{name} is read after a call, which may have changed it")
        assert result.stdout.endswith(b"\n")


@pytest.mark.parametrize(
    ("body", "functions", "words"),
    [
        ("call f", "f: addi sp, sp, -32\naddi sp, sp, 16\nret", "ing sp.*a.s:5.*16 bytes below"),
        ("call f", "f: call g\nret\ng: ret", "restoring ra.*at a.s:4.*must save ra first"),
        ("call f", "f: call g\ntail putint\ng: ret", "`f` .* restoring ra.*at a.s:4.*`putint`"),
        ("call f", "f: li s2, 77\nli s3, 77\ntail putint", "`f` .* restoring s2.*either: s3"),
        ("call f", f"f: {ENTER}\nsd zero, 8(sp)\n{LEAVE}", "restoring ra.*at a.s:6.*overwritten"),
        ("mv s0, sp; call g", "g: sw s0, -4(sp)\nlw s0, -4(sp)\nret", "s0.*at a.s:5.*low 32 bits"),
        # The callee's own saving and restoring of s1 is not what changed it.
        ("call f", f"f: {ENTER}\nli s1, 5\ncall g; {LEAVE}\n"
         "g: sd s1, -8(sp); li s1, 6; ld s1, -8(sp); ret", "`f` .* s1.*changed at a.s:5"),
        ("addi sp, sp, -8; call putint", "", "multiple of 16.*at a.s:2.*8 bytes above"),
        ("call f", "f: li a0, 1\nadd a0, a0, t3\nret", "^t3 is read before any write\n --> a.s:5"),
        ("mv a0, a5", "", "^a5 is read before any write"),
        ("fadd.d fa0, fa0, fa0", "", "^fa0 is read before any write"),
        ("sd a0, (t0)", "", "^t0 is read before any write"),
        ("li t0, 1; call f; sw t0, (sp)", "f: nop\nli t0, 2\nret",
         "which changed it.*call is at a.s:2.*t0 was last changed at a.s:5"),
        ("li a2, 1; call f; mv a0, a2", f"f: {ENTER}; call g; {LEAVE}\ng: li a2, 0; ret",
         "^a2 .* which changed it.*changed at a.s:5"),
        ("li a2, 1; call f; mv a0, a2", "f: tail putint", "^a2 .* may have changed it"),
        ("li a2, 1; call putint; call f", "f: mv a0, a2; ret", "^a2 .* since a call.*a.s:4, in f"),
        ("li s0, 2; li t1, 0; 1: addi t1, t1, 1; call putint; addi s0, s0, -1; bnez s0, 1b", "",
         "^t1 is read after a call"),
    ],
)  # fmt: skip
def test_a_report_says_what_happened_and_where(body, functions, words):
    assert re.search(words, report_of(body, functions), re.DOTALL)


def test_an_earlier_fault_in_the_block_comes_first():
    assert run("ld a0, (zero); mv a0, t0").report.startswith("load through a null pointer")


@pytest.mark.parametrize(
    ("body", "functions"),
    [
        ("li t0, 1; li a3, 1; call f; add a0, t0, a3", "f: li t1, 2; ret"),
        ("li t3, 1; call f", "f: mv a0, t3; ret"),
        ("sd t0, (sp); fsd ft0, (sp); call putint; ld t0, (sp); mv a0, t0", ""),
        ("xor t0, t0, t0; sub t1, t1, t1; andi t2, t2, 0; add a0, t0, t1", ""),
        ("li a7, 172; call f; mv a0, a0", "f: ecall; ret"),
        ("jal 1f; 1: jal 2f; 2: nop", ""),
        ("call f; add a0, a0, a1; fmv.x.d a0, fa1", "f: li a1, 1; fmv.d.x fa1, a1; ret"),
        ("jal t0, f; call putint", "f: jr t0"),
        ("call f", "f: mv t0, ra; jr t0"),
        ("lla t0, f; jalr t0", "f: sd s11, -8(sp); li s11, 3; ld s11, -8(sp); tail putint"),
    ],
)
def test_correct_code_gets_no_report(body, functions):
    result = run(body, functions)
    assert (result.status, result.report, result.notes) == (0, "", ())


def test_recursion_past_the_shadow_stack_is_noted_and_checked_again_afterwards():
    down = f"f: beqz a0, 1f; {ENTER}; addi a0, a0, -1; call f; {LEAVE}; 1: ret\ng: li s1, 9; ret"
    result = run(f"li a0, {MAX_DEPTH + 9}; call f; call g", down)
    assert result.report.startswith("`g` returns without restoring s1")
    assert "did not check the returns of the outer ones" in result.notes[0]


def test_a_program_with_its_own_start_is_checked():
    text = ".globl _start\n_start: li a7, 93\nmv a0, t0\necall\n"
    program = rvcc.compile_text(text, rvcc.Options(sanitize=True), name="a.s")
    assert rvcc.run(program).report.startswith("t0 is read before any write\n --> a.s:3")


def test_the_mark_outlasts_an_object_file_and_stripping(tmp_path):
    text, notes = ".globl main\nmain: li s1, 9\nret\n", []
    options = rvcc.Options(sanitize=True, strip=True)
    code = rvcc.compile_text(text, options, name="a.s", output="object", on_warning=notes.append)
    (tmp_path / "a.o").write_bytes(code)
    program = rvcc.compile_files(tmp_path / "a.o", options, on_warning=notes.append)
    assert re.search(r"s1 was last changed at 0x\w+: li s1, 9", rvcc.run(program).report)
    assert ["cannot check memory accesses" in each.message for each in notes] == [True]
    assert rvcc.run(rvcc.compile_text(text, name="a.s")).ending == "exit"


def test_ir_and_assembly_are_checked_together(tmp_path):
    (tmp_path / "a.ll").write_text("declare i32 @f(i32)\ndefine i32 @main() {\n"
                                   "  %x = call i32 @f(i32 1)\n  ret i32 %x\n}\n")  # fmt: skip
    (tmp_path / "f.s").write_text(".globl f\nf: add a0, a0, t1\nret\n")
    program = rvcc.compile_files(sorted(tmp_path.iterdir()), rvcc.Options(sanitize=True))
    assert re.search(r"(?s)^t1 is read before.*f.s:2.*a.ll:3", rvcc.run(program).report)


@pytest.mark.parametrize("flags", ["-O0", "-O2", "-Os -msave-restore"])
def test_gcc_s_output_gets_no_report(oracle, tmp_path, flags):
    source = tmp_path / "conventions.s"
    command = [oracle("riscv64-linux-gnu-gcc"), *flags.split(), "-S", GUESTS / "conventions.c"]
    subprocess.run([*command, "-o", source], check=True)
    result = rvcc.run(rvcc.compile_files(source, rvcc.Options(sanitize=True)))
    assert (result.report, result.stdout) == ("", b"6 1 2 3 55 7 10 2000\n")


ABIS = [("rv32gc", "ilp32d"), ("rv32gc", "ilp32"), ("rv64gc", "lp64")]


def run_for(march, mabi, body, functions=""):
    text = f".globl main; main: {ENTER}\n{body}\nli a0, 0; {LEAVE}\n{functions}\n"
    if march.startswith("rv32"):
        text = re.sub(r"\b([ls])d ", r"\1w ", text)
    options = rvcc.Options(sanitize=True, march=march, mabi=mabi)
    return rvcc.run(rvcc.compile_text(text, options, name="a.s"))


@pytest.mark.parametrize(("march", "mabi"), ABIS)
def test_the_abi_says_which_registers_are_preserved(march, mabi):
    for name in ("s0", "s11", "gp", "fs0", "fs11"):
        change = f"li a0, 7; fcvt.d.w {name}, a0" if name[0] == "f" else write(name)
        report = run_for(march, mabi, "call f", f"f: {change}\nret").report
        if name[0] == "f" and not mabi.endswith("d"):
            assert report == ""
        else:
            assert report.startswith(f"`f` returns without restoring {name}\n --> a.s:5")


@pytest.mark.parametrize(("march", "mabi"), ABIS)
def test_the_abi_says_which_registers_die_at_a_call(march, mabi):
    survivors = ("a0", "a1", "s1", *(("fa0", "fs1") if mabi.endswith("d") else ()))
    for name in ("a0", "a1", "a7", "t6", "s1", "fa0", "fa2", "ft11", "fs1"):
        steps = (f"fcvt.d.w {name}, zero", f"fclass.d a0, {name}") if name[0] == "f" else ()
        before, after = steps or (write(name), read(name))
        report = run_for(march, mabi, f"{before}; call putint; {after}").report
        assert report.startswith(f"{name} is read after a call") == (name not in survivors), name


@pytest.mark.parametrize(
    ("body", "functions", "words"),
    [
        ("call f", "f: addi sp, sp, -32\naddi sp, sp, 16\nret", "ing sp.*a.s:5.*16 bytes below"),
        ("call f", "f: call g\nret\ng: ret", "restoring ra.*at a.s:4.*must save ra first"),
        ("call f", "f: li s2, -3\nret", "it was 0 at the call, and is -3"),
        ("call f", f"f: {ENTER}\nsd zero, 8(sp)\n{LEAVE}", "restoring ra.*at a.s:6.*overwritten"),
        ("call f", "f: fsw fs0, -4(sp)\nflw fs0, -4(sp)\nret", "fs0.*at a.s:5.*fsd and fld"),
        ("addi sp, sp, -4; call putint", "", "multiple of 16.*12 bytes above"),
        ("fadd.d fa0, fa0, fa0", "", "^fa0 is read before any write"),
        ("fcvt.d.w ft3, zero; call f; fneg.d ft3, ft3", "f: fcvt.d.w ft3, sp; ret",
         "^ft3 .* which changed it"),
        ("fcvt.d.w ft3, zero; li t0, 1; call f; fneg.d ft3, ft3; mv a0, t0", "f: ret", r"\A\Z"),
        ("sd t0, (sp); call putint; ld t0, (sp); mv a0, t0", "", r"\A\Z"),
    ],
)  # fmt: skip
def test_reports_on_rv32(body, functions, words):
    assert re.search(words, run_for("rv32gc", "ilp32d", body, functions).report, re.DOTALL)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(("march", "mabi"), [("rv32gc", "ilp32d"), ("rv32im", "ilp32")])
def test_gcc_s_output_for_rv32_gets_no_report(oracle, tmp_path, march, mabi, level):
    source = tmp_path / "conventions.s"
    headers = Path(find_spec("ziglang").origin).parent / "lib/libc/include"
    command = [oracle("riscv64-linux-gnu-gcc"), level, f"-march={march}", f"-mabi={mabi}", "-S"]
    command += [f"-I{headers / name}" for name in ("riscv32-linux-musl", "generic-musl")]
    subprocess.run([*command, GUESTS / "conventions.c", "-o", source], check=True)
    result = rvcc.run(rvcc.compile_files(source, rvcc.Options(sanitize=True, mabi=mabi)))
    assert (result.report, result.stdout) == ("", b"6 1 2 3 55 7 10 2000\n")
