"""`rvcc run`, as a user types it."""

import os
import pty
import re
import signal
import subprocess

import pytest

import emu
import rvcc

PRINT = "li a0, 7; li a7, 0x10000; ecall"
NULL_LOAD = """\
declare void @putint(i32)
declare i32 @puts(ptr)
@word = constant [3 x i8] c"hi\\00"
@head = global ptr null

define i32 @first() {
  %p = load volatile ptr, ptr @head
  %v = load i32, ptr %p  ; here
  ret i32 %v
}

define i32 @main() {
  call void @putint(i32 1)
  call i32 @puts(ptr @word)
  %v = call i32 @first()
  ret i32 %v
}
"""
SUM = """\
declare i32 @getint()
declare void @putint(i32)

define i32 @main() {
entry:
  %n = call i32 @getint()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @putint(i32 %next)
  ret i32 3
}
"""


@pytest.fixture
def start(rvcc_command):
    """Starts `rvcc run` with pipes, and makes sure that it ends."""
    started = []

    def run(*arguments, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        started.append(subprocess.Popen([*rvcc_command, "run", *arguments], **pipes))
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


def test_cost_comes_from_the_flag_or_else_the_settings(assemble, rvcc_command, tmp_path):
    def cost(setting, *flags):
        (tmp_path / "c.toml").write_text(f'[run]\ncost = "{setting}"\n')
        program = assemble("ld a0, (sp); div a0, a0, a0")
        command = [*rvcc_command, "run", "--config", tmp_path / "c.toml", program, *flags]
        return " ".join(subprocess.run(command, capture_output=True, text=True).stderr.split())

    assert cost("") == ""
    assert cost("ravel") == "cost 74 alu 2 = 2 x 1 div 8 = 1 x 8 load 64 = 1 x 64"
    assert cost("ravel", "--cost", "div=100").startswith("cost 103 ")
    assert "c.toml:2:1: error: in `run.cost`, expected" in cost("dear")


def test_everything_passes_through(cli, guest):
    done = cli("run", guest("services.c"), "--", "echo", "--stats", "--", stdin=b"2 3")
    assert (done.returncode, done.stdout, done.stderr) == (4, "[--stats][--]6\n", "done\n")


def test_ir_is_compiled_and_run_with_stats_and_a_profile(cli, tmp_path):
    (tmp_path / "sum.ll").write_text(SUM)
    done = cli("run", "-O0", "sum.ll", "--stats", "--profile", stdin=b"5000")
    assert (done.returncode, done.stdout) == (3, "5000\n")
    assert re.search(r"function\n +[\d,]+ +9\d\.\d%  main\n", done.stderr)
    assert re.search(r"000 +\S+%  sum.ll:10  %next = add i32 %i, 1\n", done.stderr)
    assert re.search(r"instructions  [\d,]+\ntime +[\d.]+ s\npeak memory +\d+ KiB\n$", done.stderr)


def test_every_flag_of_compiling_is_taken(cli, first, tmp_path):
    offered, taken = (
        set(re.findall(r"(?m)^  (-[-\w]+)", cli(*command, "--help").stdout))
        for command in ([], ["run"])
    )
    assert {"-o", "--bisect"} < offered < taken
    flags = ["-g", "-Wall", "-static", "-j2", "--bisect=1", "--print-after=lower", "-o", "kept.elf"]
    done = cli("run", *flags, first, "-lm")
    assert (done.returncode, done.stdout) == (0, "1\n2\n3\n")
    assert "; after lower" in done.stderr
    assert "bisect: ran 1 of" in done.stderr
    assert emu.run((tmp_path / "kept.elf").read_bytes()).stdout == b"1\n2\n3\n"


def test_assembly_is_written_before_the_run(cli, first):
    done = cli("run", "-S", "-", stdin=first.read_bytes())
    assert re.fullmatch(r"(?s).*\nmain:\n.*\n1\n2\n3\n", done.stdout)


def test_trace_shows_the_line_and_the_value(cli, tmp_path):
    (tmp_path / "sum.ll").write_text(SUM)
    done = cli("run", "-O0", "sum.ll", "--trace-function", "main", stdin=b"2")
    assert re.search(r"(?m)^sum.ll:10 .*add\w* .* = 2\b", done.stderr)
    assert all(line.startswith("sum.ll:") for line in done.stderr.splitlines())


def test_fault_of_piped_ir_is_quoted_and_loses_no_output(cli):
    done = cli("run", "-O0", "-", stdin=NULL_LOAD.encode())
    assert (done.returncode, done.stdout) == (139, "1\nhi\n")
    assert done.stderr == (
        "rvcc: fault: load through a null pointer\n"
        " --> <stdin>:8, in first\n"
        "  |\n"
        "8 | %v = load i32, ptr %p  ; here\n"
        "  |\n"
        "  = address 0x0 is null\n"
        "  = %p = null\n"
        "backtrace, innermost first:\n"
        "  first  <stdin>:8   %v = load i32, ptr %p  ; here\n"
        "  main   <stdin>:15  %v = call i32 @first()\n"
    )


def run_text(text, **options):
    program = rvcc.compile_text(text, rvcc.Options(**options), name="a.ll")
    return emu.run(program, sources={"a.ll": text.encode()}, limits=emu.Limits(stack_size=1 << 20))


def test_inlined_code_is_named_by_its_own_function():
    assert "a.ll:8, in first (inlined into main)\n" in run_text(NULL_LOAD, level=2).report


def test_sanitizer_s_own_frames_are_left_out():
    overrun = NULL_LOAD.replace("global ptr null", "global ptr @word")
    frames = run_text(overrun, sanitize=True, level=0).report.partition("innermost first:\n")[2]
    assert [row.split()[0] for row in frames.splitlines()] == ["first", "main"]


def test_stripped_program_still_keeps_its_output():
    result = run_text(NULL_LOAD, strip=True)
    assert (result.status, result.stdout) == (139, b"1\nhi\n")
    assert re.search(r"> 0x\w+  lw ", result.report)


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(
    ("statement", "status", "headline"),
    [
        ("store volatile i32 1, ptr @fixed", 139, "store to a constant"),
        ("call void %pointer()", 139, "through a null pointer"),
        ("call void @abort()", 134, "the program called abort"),
        ("call void @llvm.trap()", 132, "the program called llvm.trap"),
        ("call i32 @puts(ptr %pointer)", 139, "load through a null pointer"),
        ("call void @deep(ptr null)", 139, "stack overflow"),
    ],
)
def test_each_kind_of_fault_names_its_line(statement, status, headline, level):
    text = (
        "@fixed = constant i32 2\n@nothing = global ptr null\n"
        "declare void @abort() declare void @llvm.trap() declare i32 @puts(ptr)\n"
        "define void @deep(ptr %p) noinline { %a = alloca ptr  store volatile ptr %p, ptr %a"
        "  call void @deep(ptr %a)  ret void }\n"
        "define i32 @main() {\n  %pointer = load volatile ptr, ptr @nothing\n"
        f"  {statement}\n  ret i32 0\n}}\n"
    )
    result = run_text(text, level=level)
    assert result.status == status
    assert headline in result.report.splitlines()[0]
    assert re.search(rf"a.ll:7\b.*{re.escape(statement)}", result.report, re.DOTALL)
    assert result.report.count("\n") < 18


@pytest.mark.parametrize(
    ("flag", "value", "status", "words"),
    [
        ("--timeout", "0.1", 124, "time limit"),
        ("--max-instructions", "100", 152, "instruction limit"),
        ("--max-memory", "8K", 137, "memory limit"),
        ("--max-output", "1K", 153, "output limit"),
    ],
)
def test_each_limit_has_its_message_and_status(cli, assemble, flag, value, status, words):
    done = cli("run", assemble(f"1: {PRINT}; j 1b"), flag, value)
    assert done.returncode == status
    assert done.stderr.startswith(f"rvcc: {words} exceeded")


def test_mistakes_on_the_command_line(cli, assemble, tmp_path):
    program = assemble("nop")
    (tmp_path / "cut.elf").write_bytes(program.read_bytes()[:100])
    (tmp_path / "page.elf").write_text("<html>")
    (tmp_path / "main.ll").write_text("define i32 @main() { ret i32 0 }")
    for arguments, words in (
        (["cut.elf"], "cut.elf: error: the file is cut off"),
        (["page.elf"], "page.elf: error: this is not an ELF executable"),
        ([program, "5"], "arguments go after `--`"),
        (["main.ll", "5"], "arguments go after `--`"),
        (["main.ll", "absent.ll"], "absent.ll: error: cannot read this file"),
        ([program, "--sanitize"], "too late for --sanitize"),
        ([program, "-o", "copy.elf"], "no output to write"),
        ([program, "--allow-dir", "absent"], "no such folder"),
    ):
        done = cli("run", *arguments)
        assert done.returncode == 1
        assert words in done.stderr


def test_output_appears_during_the_run_and_ctrl_c_says_where_it_was(start, assemble):
    process = start(assemble(f"{PRINT}; 1: j 1b"))
    assert process.stdout.readline() == b"7\n"
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 130
    assert re.match(rb"rvcc: interrupted\n --> \w+, in _start\n", process.stderr.read())


def test_timeout_holds_while_waiting_for_input_or_for_a_reader(start, assemble):
    reads = "li a0, 0; mv a1, sp; li a2, 1; li a7, 63; ecall"
    for body in (reads, "1: li a0, 1; addi a1, sp, -2000; li a2, 2000; li a7, 64; ecall; j 1b"):
        assert start(assemble(body), "--timeout", "0.2").wait(30) == 124


def test_a_thread_that_waits_for_input_holds_up_no_other(start, guest):
    process = start(guest("endings.c"), "--timeout", "60", "--", "input")
    assert process.stdout.readline() == b"awake\n"
    process.stdin.close()
    assert process.wait(30) == 0


@pytest.mark.parametrize(("flags", "stream"), [([], "stdout"), (["--trace"], "stderr")])
def test_a_closed_pipe_ends_an_endless_program(start, assemble, flags, stream):
    process = start(assemble(f"1: {PRINT}; j 1b"), *flags)
    getattr(process, stream).close()
    assert process.wait(30) == 141


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_reported(start, assemble):
    with open("/dev/full", "wb") as full:
        process = start(assemble(PRINT), stdout=full)
    assert process.wait(30) == 1
    assert b"cannot write the program's output: No space left" in process.stderr.read()


def test_report_starts_a_line_of_its_own_on_a_terminal(start, assemble):
    body = "li a0, 1; lla a1, text; li a2, 2; li a7, 64; ecall; unimp"
    screen, terminal = pty.openpty()
    process = start(assemble(body, 'text: .ascii "x="'), stdout=terminal, stderr=terminal)
    assert process.wait(30) == 132
    assert os.read(screen, 1000).startswith(b"x=\r\nrvcc: fault: ")
    os.close(screen)
    os.close(terminal)
