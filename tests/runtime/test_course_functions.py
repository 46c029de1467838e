"""The functions that courses expect, and the runtime's promises about names, order and crashes."""

import re
import subprocess
from pathlib import Path

import pytest

import rvcc

RUNTIME_IR = Path(__file__).parents[2] / "runtime" / "ir" / "rv64"
CALL = r"call (\w+) (\(ptr, ...\) )?@(\w+)\((.*)\)"
NEEDS_FULL_LIBC = 'call ptr @getenv(ptr @"%s")'


def program(body, more=""):
    """Declares what `body` calls. @"text" is a string."""
    strings = {
        f'@"{text}" = constant [{len(text) + 1} x i8] c"{text}\\00"'
        for text in re.findall(r'@"([^"]*)"', body)
    }
    declarations = set()
    for result, variadic, name, arguments in re.findall(CALL, body):
        types = ["ptr", "..."] if variadic else re.findall(r"(?:^|, )(\w+) ", arguments)
        declarations.add(f"declare {result} @{name}({', '.join(types)})")
    head = "\n".join(sorted(strings | declarations))
    return f"{head}\n{more}\ndefine i32 @main() {{\nentry:\n{body}\nret i32 0\n}}\n"


@pytest.fixture(params=["emulator", "qemu", "full libc"])
def run(request, oracle, tmp_path):
    """Gives standard output, standard error and the status."""

    def run(body, stdin=b"", **options):
        if request.param == "full libc":
            oracle("riscv64-linux-gnu-gcc")
            body = f"{NEEDS_FULL_LIBC}\n{body}"
        executable = rvcc.compile_text(program(body), rvcc.Options(level=0, **options))
        if request.param != "qemu":
            result = rvcc.run(executable, stdin=stdin)
            return result.stdout.decode(), result.stderr.decode(), result.status
        done = under_qemu(oracle, tmp_path, executable, stdin)
        return done.stdout.decode(), done.stderr.decode(), done.returncode

    return run


def under_qemu(oracle, folder, executable, stdin=b""):
    path = folder / "a.elf"
    path.write_bytes(executable)
    path.chmod(0o755)
    command = [oracle("qemu-riscv64"), path]
    return subprocess.run(command, input=stdin, capture_output=True, cwd=folder)


def test_the_default_formats_keep_their_order_with_stdio(run):
    body = """
        call i32 (ptr, ...) @printf(ptr @"<%s>", ptr @"a")
        call void @putint(i32 -2147483648)
        call i32 @putchar(i32 98)
        call void @putfloat(float 0xBFB99999A0000000)
        call void @putaddr(i64 0)
        call i32 @puts(ptr @"c")
        call void @putaddr(i64 -16)
    """
    assert run(body) == ("<a>-2147483648\nb-0.100000\n0\nc\n0xfffffffffffffff0\n", "", 0)


def test_long_output_keeps_its_order(run):
    body = """
        br label %loop
    loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        call void @putint(i32 %i)
        call void @putch(i32 46)
        %next = add i32 %i, 1
        %more = icmp slt i32 %next, 20000
        br i1 %more, label %loop, label %done
    done:
    """
    assert run(body)[0] == "".join(f"{i}\n." for i in range(20000))


def test_sysy(run):
    body = """
        %a = alloca [4 x i32]
        call void @_sysy_starttime(i32 3)
        %n = call i32 @getint()
        %c = call i32 @getch()
        %f = call float @getfloat()
        call void @putint(i32 %n)
        call void @putch(i32 %c)
        call void @putfloat(float %f)
        %count = call i32 @getarray(ptr %a)
        call void @putarray(i32 %count, ptr %a)
        %floats = call i32 @getfarray(ptr %a)
        call void @putfarray(i32 %floats, ptr %a)
        call void @_sysy_stoptime(i32 14)
        call void (ptr, ...) @putf(ptr @"%d!", i32 5)
        %end = call i32 @getch()
        call void @putint(i32 %end)
        call void @starttime()
        call void @stoptime()
    """
    output, errors, _ = run(body, b" -12;3\n2 7 +8\n2 1.5 -0x1p-2", runtime="sysy")
    assert output == "-12;0x1.8p+12: 7 8\n2: 0x1.8p+0 -0x1p-2\n5!-1"
    time = r": 0H-0M-\d+S-\d+us\n"
    assert re.fullmatch(f"Timer@0003-0014{time}Timer{time}TOTAL{time}", errors)


def test_buaa_s_getint_discards_the_rest_of_the_line(run):
    body = """
        %first = call i32 @getint()
        %byte = call i32 @getchar()
        %last = call i32 @getint()
        call void @putint(i32 %first)
        call void @putch(i32 %byte)
        call void @putint(i32 %last)
    """
    assert run(body, b"12 34\nx\n5", runtime="buaa")[0] == "12x5"


def test_the_other_courses(run):
    body = """
        %n = call i32 @input()
        call void @output(i32 %n)
        call void @outputFloat(float 2.5)
        %bytes = call i32 @printnum(i32 -100)
        call void @printInt(i32 %bytes)
        %m = call i32 @getInt()
        %digits = call ptr @toString(i32 %m)
        call void @print(ptr %digits)
        %line = call ptr @getString()
        call void @println(ptr %line)
        call void @putstr(ptr @"%d")
        call void @printlnInt(i32 0)
        call double @putchard(double 65.0)
        call double @printd(double 0.5)
        call void @neg_idx_except()
        call void @abort()
    """
    output = "4\n2.500000\n-100\n5-6two words\n%d0\nnegative index exception\n"
    assert run(body, b"4 -6\r\ntwo words\r\n") == (output, "A0.500000\n", 0)


@pytest.mark.parametrize("level", [0, 2])
def test_a_program_may_give_every_public_name_another_meaning(level):
    body = """
        %text = call ptr @toString(i32 7)
        call i32 (ptr, ...) @printf(ptr @"%s %5.1f ", ptr %text, double 2.25)
        %n = call i32 @getint()
        call void @putint(i32 %n)
    """
    libraries = "".join(path.read_text() for path in RUNTIME_IR.glob("*.ll"))
    names = set(re.findall(r"^(?:define weak [^@]*@|@(?=\w+ = weak))(\w+)", libraries, re.M))
    taken = sorted(names - {"_start", "toString", "printf", "getint", "putint"})
    assert {"strlen", "exit", "memcpy", "malloc", "stdout", "write"} <= set(taken)
    traps = "\n".join(f"define void @{name}() {{ unreachable }}" for name in taken)
    executable = rvcc.compile_text(program(body, traps), rvcc.Options(level=level))
    assert rvcc.run(executable, stdin=b"42")[:2] == (0, b"7   2.2 42\n")


def test_freed_memory_is_used_again():
    """Blocks of ever larger sizes, a gigabyte in all, each kept until the next is there."""
    body = """
        br label %loop
    loop:
        %size = phi i64 [ 1, %entry ], [ %larger, %loop ]
        %old = phi ptr [ null, %entry ], [ %new, %loop ]
        %new = call ptr @malloc(i64 %size)
        store volatile i8 1, ptr %new
        call void @free(ptr %old)
        %larger = add i64 %size, 41
        %more = icmp ult i64 %larger, 300000
        br i1 %more, label %loop, label %done
    done:
    """
    result = rvcc.run(rvcc.compile_text(program(body), rvcc.Options(level=0)))
    assert result.status == 0
    assert result.peak_memory < 4 << 20


@pytest.mark.parametrize(
    ("crash", "signal"),
    [
        ("store volatile i32 1, ptr null", 11),
        ("call void @abort()", 6),
        ("%p = call ptr @malloc(i64 8)\ncall void @free(ptr %p)\ncall void @free(ptr %p)", 6),
    ],
)
def test_a_crash_loses_no_output(crash, signal, oracle, tmp_path):
    text = program(f'call i32 (ptr, ...) @printf(ptr @"so far")\n{crash}')
    executable = rvcc.compile_text(text, rvcc.Options(level=0))
    assert rvcc.run(executable)[:2] == (128 + signal, b"so far")
    done = under_qemu(oracle, tmp_path, executable)
    assert (done.returncode, done.stdout) == (-signal, b"so far")
