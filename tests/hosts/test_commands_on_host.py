"""The commands give the same bytes on every host, take its paths, and end what they start."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rvcc.config import parse_command

IS_WINDOWS = sys.platform == "win32"
ECHO = """
declare i32 @getchar()
declare i32 @putchar(i32)
define i32 @main() {
  br label %next
next:
  %c = call i32 @getchar()
  %end = icmp slt i32 %c, 0
  br i1 %end, label %done, label %more
more:
  call i32 @putchar(i32 %c)
  br label %next
done:
  ret i32 0
}
"""
CHATTY = ECHO.replace("call i32 @getchar()", "add i32 0, 10")
ENDLESS = "define i32 @main() {\n  br label %l\nl:\n  br label %l\n}\n"
CRASH = "define i32 @main() {\n  store volatile i32 1, ptr null\n  ret i32 0\n}\n"
# It obeys the first word of its source, or else copies the source.
COMPILER = """
import ctypes, faulthandler, os, subprocess, sys, time
text = open(sys.argv[1], "rb").read()
if text == b"crash":
    sys.platform == "win32" and ctypes.windll.kernel32.ExitProcess(0xC0000005)
    faulthandler._sigsegv()
if text == b"hog":
    kept = b"x" * 600_000_000
    time.sleep(600)
if text == b"hang":
    beat = "import time\\nfor _ in range(9000): open('beats', 'a').write('.'); time.sleep(0.02)"
    subprocess.run([sys.executable, "-c", beat])
open(sys.argv[2], "wb").write(text)
"""
# It tries only the whole program, which must be interesting.
REDUCER = """
import subprocess, sys
if "--version" not in sys.argv:
    sys.exit(subprocess.call([word.split("=", 1)[-1] for word in sys.argv[1:]]))
"""
# It presses Ctrl-C in the console of the process that it is given, and in no other.
PRESS = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1])) and kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


@pytest.fixture
def start(rvcc_command, write):
    """start("run", "a.ll") is that process, with pipes for its streams, and its own console."""
    processes, flags = [], subprocess.CREATE_NO_WINDOW if IS_WINDOWS else 0
    if IS_WINDOWS:  # Or else it would inherit a deafness to Ctrl-C.
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)

    def popen(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        processes.append(
            subprocess.Popen([*rvcc_command, *arguments], creationflags=flags, **pipes)
        )
        return processes[-1]

    yield popen
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def compiler(write):
    """The flags that grade a compiler, which is a script in a folder with an awkward name."""
    write({"my 编译器/cc.py": COMPILER})
    script = os.path.abspath("my 编译器/cc.py")
    write({"cc": f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"\n'})
    write({"cc.bat": f'@"{sys.executable}" %*\r\n'})
    os.chmod("cc", 0o755)
    words = f'.\\cc "{script}"' if IS_WINDOWS else "./cc"
    return ["--sources", "*.src", "--compiler", f"{words} {{source}} {{output}}"]


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("it never happened")


def interrupt(process):
    """Its status and its message."""
    if IS_WINDOWS:
        subprocess.run([sys.executable, "-c", PRESS, str(process.pid)], input=b"", check=True)
    else:
        process.send_signal(signal.SIGINT)
    return process.wait(300), process.stderr.readline()


def beats_have_stopped():
    before = os.path.getsize("beats")
    time.sleep(1)
    return os.path.getsize("beats") == before


def test_streams_carry_any_bytes(start, write):
    write({"一 二/echo.ll": ECHO})
    data = bytes(range(256)) * 300 + b"\r\n\n\x1a"
    process = start("run", os.path.abspath("一 二/echo.ll"))
    assert process.communicate(data, timeout=300) == (data, b"")


def test_messages_are_utf_8_with_plain_line_ends(cli, write):
    write({"错.ll": CRASH})
    done = cli("run", "-O0", "错.ll")
    assert done.returncode == 139
    assert " --> 错.ll:2, in main\n" in done.stderr
    assert "\r" not in done.stderr


@pytest.mark.parametrize("text", [ECHO, CHATTY], ids=["no-input", "no-reader"])
def test_a_stream_that_stalls_does_not_outlast_the_time_limit(start, write, text):
    write({"a.ll": text})
    assert start("run", "a.ll", "--timeout", "1", "--max-output", "0").wait(300) == 124


@pytest.mark.parametrize("command", [["run", "--max-output", "0"], ["-S", "-o", "-"]])
def test_a_closed_pipe_ends_rvcc_in_silence(start, write, command):
    write({"a.ll": CHATTY})
    process = start(*command, "a.ll")
    process.stdout.close()
    assert (process.wait(300), process.stderr.read()) == (141, b"")


def test_gdb_s_protocol_on_the_standard_streams(start, write):
    write({"a.ll": CRASH})
    server = start("run", "--gdb", "-", "a.ll")
    server.stdin.write(b"$c#63")
    server.stdin.flush()
    answers = b""
    while b"$T0b" not in answers:  # Stopped by SIGSEGV.
        answers += (more := server.stdout.read1())
        assert more, server.stderr.read()


def test_explain(cli, write):
    write({"a.ll": ECHO})
    assert cli("explain", "a.ll", stdin=b"x").returncode == 0
    assert b"putchar" in Path("a.html").read_bytes()


def test_explain_takes_input_from_a_file_since_powershell_cannot_redirect_it(cli, write):
    write({"a.ll": ECHO, "in.txt": "marzipan"})
    assert cli("explain", "a.ll", "--input", "in.txt").returncode == 0
    assert b"marzipan" in Path("a.html").read_bytes()
    assert cli("explain", "a.ll", "--input", "in.txt", "-o", "in.txt").returncode == 1
    assert Path("in.txt").read_text() == "marzipan"


def test_only_windows_leaves_wildcards_and_backslashes_to_rvcc(cli, write):
    write({"t[1]/a.ll": ECHO, "t[1]/b.ll": "nonsense"})
    assert ("b.ll:1" in cli("check", "t[1]/*.ll").stderr) == IS_WINDOWS
    assert ("no file matches *.s" in cli("check", "*.s").stderr) == IS_WINDOWS
    first = r"C:\bin\cc" if IS_WINDOWS else "C:bincc"
    assert parse_command(r'C:\bin\cc "D:\a b" #1') == [first, r"D:\a b", "#1"]


def test_a_compiler_is_graded_whatever_happens(cli, write, compiler):
    sources = {"a & b": ECHO, "crash": "crash", "fault": CRASH, "hog": "hog", "in/loop": ENDLESS}
    for name, text in sources.items():
        write({f"t/{name}.src": text, f"t/{name}.in": "1\n", f"t/{name}.out": "1\n"})
    done = cli("test", "t", *compiler, "-j2", "--timeout=2", "--max-memory=64M", "--json=r.json")
    assert (done.returncode, done.stderr) == (1, "")
    tests = {it["test"]: it for it in json.loads(Path("r.json").read_bytes())["tests"]}
    assert {name: test["reason"] for name, test in tests.items()} == {
        "a & b": "",
        "crash": "compiler-failed",
        "fault": "fault",
        "hog": "memory-limit",
        "in/loop": "timeout",
    }
    assert "the compiler crashed" in tests["crash"]["summary"]


def test_ctrl_c_ends_a_run(start, write):
    write({"a.ll": ECHO})
    process = start("run", "a.ll")
    process.stdin.write(b"x")
    process.stdin.flush()
    assert process.stdout.read(1) == b"x"
    assert interrupt(process) == (130, b"rvcc: interrupted\n")


@pytest.mark.parametrize("is_killed", [True, False], ids=["killed", "ctrl-c"])
def test_what_a_compiler_started_ends_with_the_grader(start, write, compiler, is_killed):
    write({"t/a.src": "hang", "t/a.out": ""})
    grader = start("test", "t", *compiler)
    wait_until(Path("beats").exists)
    if is_killed:
        grader.kill()
    else:
        assert interrupt(grader) == (130, b"rvcc: interrupted\n")
    wait_until(beats_have_stopped)


def test_diff_and_reduce_with_stand_ins_for_llvm(cli, write):
    write({"a.ll": "define i32 @main() {\n  ret i32 0\n}\n", "lli.py": "print('wrong')"})
    write({"reduce.py": REDUCER})
    tools = {"lli": "lli.py", "llvm_reduce": "reduce.py"}
    commands = {key: f'"{sys.executable}" "{os.path.abspath(it)}"' for key, it in tools.items()}
    write({"my.toml": "".join(f"tools.{key} = '{it}'\n" for key, it in commands.items())})
    done = cli("diff", "a.ll", "--reduce", "--config", "my.toml")
    assert (done.returncode, done.stderr) == (1, "")
    assert "wrong" in done.stdout
    assert "\\r" not in done.stdout
    assert "@main" in Path("a.reduced.ll").read_text()


def test_the_pytest_plugin(write):
    write({"t/a.ll": ECHO, "t/a.in": "1", "t/a.out": "1", "t/b.ll": CRASH, "t/b.out": ""})
    command = [sys.executable, "-m", "pytest", "--rvcc", "-q", "t"]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=300)
    assert b"1 failed, 1 passed" in done.stdout
    assert b"null pointer" in done.stdout
