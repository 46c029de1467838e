"""gdb-multiarch drives the emulator through each feature, at both widths."""

import re
import signal
import subprocess
from pathlib import Path

import pytest

import emu
import rvcc

SOURCE = (Path(__file__).parents[1] / "guests/debugged.c").read_text().splitlines()
ADD, WORK, CRASH = (
    next(f"debugged.c:{at}" for at, line in enumerate(SOURCE, 1) if line.endswith(f"// {mark}"))
    for mark in ("add", "work", "crash")
)


def values(output):
    """What the `print` commands gave."""
    return re.findall(r"(?m)^\$\d+ = (.*)", output)


def in_order(output, *pieces):
    assert re.search(".*".join(map(re.escape, pieces)), output, re.DOTALL), output


def test_breakpoints(gdb, program):
    commands = ("break square if x == 3", "continue", "backtrace", "print total", "delete")
    output = gdb(program, *commands, f"hbreak {ADD}", "continue", "print i", "delete", "continue")
    assert values(output) == ["5", "4"]
    in_order(output, "square (x=3)", "#1 ", f"{ADD}\n#2 ", "sum 30\n", "exited with code 07")


# For Linux, gdb steps by setting breakpoints. Otherwise it asks the stub to step.
@pytest.mark.parametrize("osabi", ["GNU/Linux", "none"])
def test_stepping(gdb, program, osabi):
    commands = (f"tbreak {ADD}", "continue", "step", "finish", "next", "next", "next", "p total")
    output = gdb(program, *commands, before=[f"set osabi {osabi}"])
    in_order(output, "square (x=1)", "Value returned is $1 = 1", "$2 = 5")


@pytest.mark.parametrize("osabi", ["GNU/Linux", "none"])
def test_extensions_and_the_registers_that_translation_uses(gdb, build, osabi):
    executable = build("li gp, 12; cpop tp, gp; sh3add s11, tp, gp; bseti a0, s11, 0")
    commands = ("stepi 2", "print/d $tp", "set $gp = 40", "stepi", "print $s11", "x/i $pc")
    output = gdb(executable, *commands, "continue", before=[f"set osabi {osabi}"])
    assert values(output) == ["2", "56"]
    in_order(output, "bset", f"exited with code 0{57:o}")


def test_registers(gdb, build, width):
    executable = build("li a1, -2; fcvt.d.w fa0, a1; fsrmi 3; fcvt.w.d a0, fa1; frflags a2")
    reads = ("stepi 3", "print/x $a1", "print $fa0.double", "print $frm", "print $fcsr")
    writes = ("set $fa1.double = 4.5", "set $fflags = 8", "stepi 2", "print $a2", "continue")
    for packet in ("on", "off"):
        output = gdb(executable, *reads, *writes, before=[f"set remote P-packet {packet}"])
        assert values(output) == [hex(width.mask - 1), "-2", "3", "96", "9"]
        assert "exited with code 05" in output


def test_memory(gdb, program):
    changes = ("set var limit = 2", "set var *(int *)&fixed = 3", "print fixed")
    output = gdb(program, "break sum", "continue", *changes, "x/x 8", "set *(int *)8 = 1", "c")
    assert values(output) == ["3"]
    assert output.count("Cannot access memory at address 0x8") == 2
    assert "sum 5\n" in output


def test_changed_code_runs_and_a_breakpoint_changes_none(gdb, build):
    executable = build(".option norvc; li s0, 2; top: li a0, 1; addi s0, s0, -1; bnez s0, top")
    commands = ("break *top", "continue", "continue", "print/x *(int *)top")
    output = gdb(executable, *commands, "set *(int *)top = 0x500513", "continue")
    assert values(output) == ["0x100513"]
    assert "exited with code 05" in output


def test_calling_a_function_and_returning_from_one(gdb, program):
    commands = ("break square", "continue", "delete", "print square(9)", "print half(5)")
    output = gdb(program, *commands, "return 100", "continue")
    assert values(output) == ["81", "2.5"]
    assert "sum 129\n" in output


def test_watchpoints(gdb, program):
    commands = ("break sum", "continue", "watch total", "continue", "continue", "delete")
    output = gdb(program, *commands, "rwatch limit", "continue", "delete", "awatch total", "c")
    in_order(
        output,
        *("Hardware watchpoint 2: total", "Old value = 0\nNew value = 1", "New value = 5"),
        *("Hardware read watchpoint 3: limit", "Value = 4", "access (read/write)", "Value = 5"),
    )


@pytest.mark.parametrize(
    ("command", "expected"),
    [("watch", ["1", "3", "4", "5"]), ("awatch", ["1", "2", "3", "4", "5"])],
)
def test_a_watchpoint_sees_each_access_that_overlaps_it_and_no_other(gdb, build, command, expected):
    body = """
        lla gp, cell; li a1, -1; li a2, 3
        sw a1, -4(gp); sb a1, 4(gp); lhu a3, 4(gp); li a0, 1; sh a1, -1(gp); nop
        li a0, 2; lbu a3, 3(gp); nop; li a0, 3; sb a1, 3(gp); nop; fsd fa0, -8(gp)
        li a0, 4; fsd fa0, -7(gp); nop; li a0, 5; amoadd.w a3, a2, (gp); nop; li a0, 0
    """
    executable = build(body, ".data; .balign 8; .zero 8; cell: .zero 8")
    stops = ("continue", "print $a0") * len(expected)
    output = gdb(executable, f"{command} *(int *)&cell", *stops, "continue")
    assert values(output) == expected
    assert "exited normally" in output


@pytest.mark.parametrize("part", ["spin", "sleep"])
def test_ctrl_c(start_gdb, program, part):
    commands = ("continue", "print square(3)", "set var limit = 0", "continue")
    with start_gdb(program, *commands, flags=f"--timeout 100 -- {part}") as process:
        assert "ready\n" in iter(process.stdout.readline, "")
        process.send_signal(signal.SIGINT)
        output = process.communicate(timeout=120)[0]
    in_order(output, "received signal SIGINT", "$1 = 9", "exited with code 06")


def test_a_fault_stops_at_its_instruction_and_is_explained(gdb, program):
    commands = ("continue", "signal 0", "print square(2)", "continue")
    output = gdb(program, *commands, flags="-- crash")
    explained = ("rvcc: load through a null pointer", "received signal SIGSEGV", CRASH)
    in_order(output, *explained, *explained, "$1 = 4", "terminated with signal SIGSEGV")
    assert output.count("rvcc: ") == 2


@pytest.mark.parametrize(("command", "number"), [("continue", 11), ("signal SIGUSR1", 10)])
def test_a_signal_that_is_passed_on_reaches_its_handler(gdb, program, command, number):
    output = gdb(program, "break handler", "continue", command, "continue", flags="-- handle")
    in_order(output, "SIGSEGV", f"handler (signal={number})", f"handled {number}", "code 011")


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("unimp", "SIGILL"),
        ("addi a0, sp, -7; amoadd.w a1, a1, (a0)", "SIGBUS"),
        ("jr sp", "SIGSEGV"),
    ],
)
def test_faults_have_gdb_s_numbers(gdb, build, body, name):
    output = gdb(build(body), "continue", "continue")
    in_order(output, f"received signal {name}", f"terminated with signal {name}")


def test_an_ebreak_is_a_breakpoint(gdb, build):
    output = gdb(build("li a0, 1; ebreak; li a0, 2"), "continue", "print $a0", "continue")
    in_order(output, "received signal SIGTRAP", "$1 = 1", "exited with code 02")
    output = gdb(build("li a0, 1; ebreak; li a0, 2; li a0, 3"), "continue", "stepi 2", "print $a0")
    assert values(output) == ["2"]


@pytest.mark.parametrize(
    ("flags", "words", "name"),
    [
        ("-- abort", "the program called abort", "SIGABRT"),
        ("--max-instructions 100000 -- spin", "instruction limit exceeded", "SIGXCPU"),
        ("--timeout 2 -- sleep", "time limit exceeded", "SIGXCPU"),
        ("--max-output 3", "output limit exceeded", "SIGXFSZ"),
    ],
)
def test_an_end_can_be_looked_at_but_not_undone(gdb, program, flags, words, name):
    output = gdb(program, "continue", "print limit", "signal 0", flags=flags)
    in_order(output, words, f"received signal {name}", "$1 = 4", f"terminated with signal {name}")


def test_time_at_the_prompt_does_not_count(gdb, build):
    output = gdb(build("nop; li a0, 0"), "stepi", "shell sleep 2.5", "c", flags="--timeout 2")
    assert "exited normally" in output


def test_debugging_does_not_change_the_count(gdb, build):
    body = "li a0, 9; top: sw a0, -4(sp); lw a1, -4(sp); addi a0, a0, -1; bnez a0, top"
    commands = ("stepi 3", "break *top", "continue", "awatch *(int *)($sp - 4)", "continue 3")
    output = gdb(build(body), *commands, "c", "delete", "continue", "run", flags="--stats")
    assert emu.run(build(body).read_bytes(), count=True).instructions == 39
    assert re.findall(r"instructions +(\d+)", output)[0] == "39"


def test_the_sandbox_holds(gdb, program):
    output = gdb(program, "remote get debugged.elf copy", "continue", flags="-- open")
    in_order(output, "not implemented", "exited with code 02")


def test_threads(gdb, program):
    commands = (f"break {WORK} if i == 1", "continue", "info threads", "next", "next", "print i")
    others = ("thread 1", "backtrace", "continue", "print $_thread", "delete", "continue")
    output = gdb(program, *commands, *others, flags="-- threads", before=["set print thr off"])
    assert values(output) == ["2", "3"], output
    in_order(output, "Thread 1000", "* 2 ", "work (", " in main ", "exited normally")


def test_running_again_with_other_arguments(gdb, program, tmp_path):
    (tmp_path / "input").write_text("x")
    output = gdb(program, "continue", "run echo", "break main", "run", "run", "kill", "run", "c",
                 flags="--input input")  # fmt: skip
    in_order(output, "sum 30", "got x", "main (count=2", "main (count=2", "killed", "got x")


def test_a_position_independent_program(gdb, assemble, oracle, tmp_path):
    compiled = assemble("li a0, 3; later: nop").with_suffix(".o")
    link = [oracle("riscv64-linux-gnu-ld"), "-pie", "--no-dynamic-linker", compiled]
    subprocess.run([*link, "-o", tmp_path / "pie"], check=True)
    assert values(gdb(tmp_path / "pie", "break *later", "continue", "print $a0")) == ["3"]


IN_IR = """@total = global {i16, i64} {i16 1, i64 5000000000}
define float @scale(float %x, i64 %n) {
  %1 = sitofp i64 %n to float
  %product = fmul float %x, %1
  ret float %product
}
define void @keep(ptr %cell) {
  store i16 9, ptr @total
  ret void
}
define i32 @main() {
  %x.addr = alloca [2 x i16]
  store [2 x i16] [i16 -1, i16 2], ptr %x.addr
  %got = call float @scale(float 1.5, i64 3)
  call void @keep(ptr %x.addr)
  ret i32 0
}"""


@pytest.mark.parametrize(
    "options", [{}, {"march": "rv32gc"}, {"march": "rv32im"}, {"sanitize": True}], ids=str
)
def test_the_values_globals_and_functions_of_ir(gdb, tmp_path, options):
    code = rvcc.compile_text(IN_IR, rvcc.Options(level=0, **options), name="a.ll")
    (tmp_path / "a.elf").write_bytes(code)
    commands = ("tbreak a.ll:4", "continue", "print '% 1'", "finish", "print *'x.addr'")
    later = ("print scale(0.5, 7)", "print total", "watch total.f0", "continue")
    output = gdb(tmp_path / "a.elf", *commands, *later)
    assert values(output) == ["3", "{-1, 2}", "3.5", "{f0 = 1, f1 = 5000000000}"], output
    in_order(output, "Value returned is $2 = 4.5", "New value = 9", "keep (cell=0x")


def test_the_convention_is_checked_while_stepping(gdb, tmp_path):
    text = ".globl main\nmain: li a0, 0\nli s1, 9\nret\n"
    code = rvcc.compile_text(text, rvcc.Options(sanitize=True), name="a.s")
    (tmp_path / "a.elf").write_bytes(code)
    output = gdb(tmp_path / "a.elf", "break *main", "continue", "stepi 2", "print $s1", "stepi")
    in_order(output, "$1 = 9", "`main` returns without restoring s1", "SIGABRT")
