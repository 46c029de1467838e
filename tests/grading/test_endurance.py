"""The grader outlasts its class: it bounds what a test takes, and leaves nothing running."""

import os
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

from rvcc.grading.difference import show_difference

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

SHELL = ("--sources", "*.src", "--compiler", "sh {source}")
# It notes its worker, itself, a child, and an orphan that has left the process group.
FAMILY = """
sleep 600 & child=$!
stray=$(setsid sleep 600 >/dev/null & echo $!)
echo $PPID $$ $child $stray >noted && mv noted family
"""
HUGE_ARRAY = """
@a = global <{ i32, [499999999 x i32], i32 }> <{ i32 1, [499999999 x i32] zeroinitializer, i32 2 }>
define i32 @main() {
  %x = load volatile i32, ptr @a
  ret i32 %x
}
"""
WRITES_FAR = """
.globl _start
_start: li a0, -100; la a1, name; li a2, 0101; li a3, 0644; li a7, 56; ecall  # openat
  mv s0, a0; li a1, {seek}; li a2, 0; li a7, 62; ecall  # lseek
  mv a0, s0; la a1, name; li a2, 1; li a3, {offset}; li a7, {call}; ecall
  li a0, 0; li a7, 93; ecall
name: .string "made/{name}"
"""


@pytest.fixture(params=["forked", "spawned"])
def finds_strays(request, tmp_path_factory, monkeypatch, oracle):
    """Spawned is the way of macOS, which also has no /proc to find a stray process in."""
    if request.param == "spawned":
        oracle("ps")
        folder = tmp_path_factory.mktemp("as-on-macos")
        (folder / "sitecustomize.py").write_text(
            "from rvcc.support.host import posix\nposix._IS_LINUX = posix.CAN_FORK = False"
        )
        monkeypatch.setenv("PYTHONPATH", str(folder))
    return request.param == "forked"


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def family(with_stray=True):
    return list(map(int, Path("family").read_text().split()))[: 4 if with_stray else 3]


def heed_signals():
    """Under `nohup`, or in the background, a child would inherit that these are ignored."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def stuck_grader(finds_strays, rvcc_command, files, tmp_path):
    files({"t/a.src": FAMILY + "wait", "t/a.out": "", "scratch/.keep": ""})
    env = os.environ | {"TMPDIR": str(tmp_path / "scratch")}
    command = [*rvcc_command, "test", "t", *SHELL]
    with subprocess.Popen(command, env=env, preexec_fn=heed_signals) as grader:
        wait_until(Path("family").exists)
        yield grader
        grader.kill()
    for process in filter(is_running, family()):
        os.kill(process, signal.SIGKILL)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_nothing_outlives_the_grader(stuck_grader, finds_strays, name):
    stuck_grader.send_signal(signal.Signals[name])
    wait_until(lambda: not any(map(is_running, family(finds_strays))))
    assert os.listdir("scratch") == [".keep"]


def test_a_compiler_does_not_outlive_a_worker_that_is_killed(stuck_grader):
    worker, compiler, child, _ = family()
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: not is_running(compiler) and not is_running(child))
    assert stuck_grader.wait() == 1


def test_an_endless_program_does_not_outlive_the_grader(rvcc_command, files):
    endless = WRITES_FAR.format(seek=0, offset=0, call=64, name="x").replace("li a0, 0;", "j .;")
    files({"t/a.s": endless, "t/a.out": "", "made/.keep": ""})
    command = [*rvcc_command, "test", "t", "--timeout", "0", "--allow-dir", "made"]
    with subprocess.Popen(command) as grader:
        wait_until(Path("made/x").exists)
        worker = int(Path(f"/proc/{grader.pid}/task/{grader.pid}/children").read_text())
        grader.kill()
    wait_until(lambda: not is_running(worker))


@pytest.mark.parametrize(("ending", "reason"), [("wait", "compiler-timeout"), ("exit 1", "")])
def test_a_compiler_s_children_end_with_it(grade, files, ending, reason):
    files({"t/a.src": FAMILY + ending, "t/a.reject": ""})
    assert grade("t", *SHELL, "--compile-timeout", "2")["a"]["reason"] == reason
    assert not any(map(is_running, family()))


@pytest.mark.usefixtures("finds_strays")
def test_rvcc_s_own_compiling_is_bounded_in_time(grade, reasons, files, program):
    needs_libc = "declare void @qsort()\ndefine i32 @main() {\ncall void @qsort()\nret i32 0 }"
    files({"t/a.ll": needs_libc, "t/a.out": "", "t/b.ll": program(), "t/b.out": ""})
    files({"slow.toml": "tools.link = \"sh -c 'exec sleep 600'\""})
    tests = grade("t", "--config", "slow.toml", "--compile-timeout", "2", "-j", "1")
    assert reasons(tests) == {"a": "compiler-timeout", "b": "passed"}


@pytest.mark.usefixtures("finds_strays")
def test_compiling_is_bounded_in_memory(grade, files, program):
    hog = f"'{sys.executable}' -c 'import time; x = b\"x\" * 600_000_000; time.sleep(600)'; exit"
    files({"t/a.src": f"echo '{HUGE_ARRAY}'", "t/b.src": hog, "t/c.src": f"echo '{program()}'"})
    files({"t/a.out": "", "t/b.out": "", "t/c.out": ""})
    tests = grade("t", *SHELL, "--max-memory", "4M", "-j", "1")
    assert [(test["reason"], test["summary"]) for test in tests.values()] == [
        ("memory-limit", "rvcc needs over 512 MiB to compile it"),
        ("memory-limit", "the compiler took over 512 MiB"),
        ("", ""),
    ]


@pytest.mark.usefixtures("finds_strays")
def test_a_worker_imports_nothing_from_the_current_folder(grade, reasons, files, program):
    files({"multiprocessing.py": "raise SystemExit", "t/a.out": ""})
    files({"t/a.src": f"test -z \"$PYTHONSAFEPATH\" && echo '{program()}'"})
    assert reasons(grade("t", *SHELL)) == {"a": "passed"}


def test_a_long_line_is_not_decoded_whole():
    line = b"\xff" * 4_000_000  # Each would become four characters, slowly.
    tracemalloc.start()
    shown = show_difference(b"1\n", line, "old", "new")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "+ 1 | \\xff\\xff" in shown
    assert peak < 3 * len(line)


def test_a_hole_in_a_file_counts_as_output(grade, reasons, files):
    writes = {"lseek": (1 << 40, 0, 64), "pwrite": (0, 1 << 40, 68), "near": (900, 0, 64)}
    for name, (seek, offset, call) in writes.items():
        text = WRITES_FAR.format(seek=seek, offset=offset, call=call, name=name)
        files({f"t/{name}.s": text, f"t/{name}.out": "", "made/.keep": ""})
    tests = grade("t", "--allow-dir", "made", "--max-output", "1K")
    assert reasons(tests) == {"lseek": "output-limit", "near": "passed", "pwrite": "output-limit"}
    assert [os.path.getsize(f"made/{name}") for name in writes] == [0, 0, 901]
