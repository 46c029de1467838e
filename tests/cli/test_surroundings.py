"""Faults around rvcc and within it: each ends in a clear message, with nothing half-written."""

import errno
import os
import pty
import re
import resource
import signal
import stat
import subprocess
import sys
from contextlib import suppress

import pytest

from rvcc.cli import progress
from rvcc.cli.main import main
from rvcc.driver import translate

BITCODE = b"BC\xc0\xde" + bytes(60)
NEEDS_LIBC = """\
declare double @cbrt(double)
@x = global double 27.0
define i32 @main() {
  %x = load volatile double, ptr @x
  %root = call double @cbrt(double %x)
  %n = fptosi double %root to i32
  ret i32 %n
}
"""


@pytest.fixture(autouse=True)
def inside_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names():
    return sorted(os.listdir())


def test_a_disk_that_fills_leaves_the_old_file(rvcc_command, first, tmp_path):
    (tmp_path / "first.o").write_text("old")
    done = subprocess.run(
        [*rvcc_command, "-c", "first.ll"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    assert done.returncode == 1
    assert done.stderr == b"rvcc: error: cannot write first.o: File too large\n"
    assert (tmp_path / "first.o").read_text() == "old"
    assert names() == ["first.ll", "first.o"]


@pytest.mark.parametrize("arguments", [["-S", "first.ll", "-o", "-"], ["--version"]])
def test_standard_output_on_a_full_disk(rvcc_command, first, arguments):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*rvcc_command, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert re.fullmatch(rb"rvcc: error: .*No space left on device\n", done.stderr)


def test_a_read_only_folder(first, monkeypatch, capfd):
    def refuse(*_):  # Permissions would not stop root, which CI is.
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        assert main(["-c", "first.ll"]) == 1
    assert capfd.readouterr().err == "rvcc: error: cannot write first.o: Read-only file system\n"


def test_a_pipe_as_output_is_written_and_not_replaced(first):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert main(["-S", "first.ll", "-o", "pipe"]) == 0
    assert b"main:" in os.read(reader, 1 << 16)
    assert stat.S_ISFIFO(os.stat("pipe").st_mode)
    os.close(reader)


def test_dev_stdout_adds_to_the_file_that_is_open(rvcc_command, first, tmp_path):
    (tmp_path / "log").write_text("earlier\n")
    with open("log", "a") as log:
        subprocess.check_call([*rvcc_command, "-S", "first.ll", "-o", "/dev/stdout"], stdout=log)
    assert re.match(r"earlier\n(?s:.*)main:", (tmp_path / "log").read_text())


def test_a_closed_pipe_ends_rvcc_in_silence(rvcc_command, first):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*rvcc_command, "-S", "first.ll", "-o", "-"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_closed_standard_streams(rvcc_command, first):
    script = 'exec "$@" <&- >&- 2>&-'
    assert subprocess.call(["sh", "-c", script, "sh", *rvcc_command, "-c", "first.ll"]) == 0
    assert subprocess.call(["sh", "-c", script, "sh", *rvcc_command, "absent.ll"]) == 1
    assert names() == ["first.ll", "first.o"]


def test_ctrl_c(rvcc_command):
    os.mkfifo("slow.ll")
    process = subprocess.Popen([*rvcc_command, "slow.ll"], stderr=subprocess.PIPE)
    with open("slow.ll", "w"):  # Returns once rvcc is reading.
        process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1] == b"rvcc: interrupted\n"
    assert process.returncode == 130
    assert names() == ["slow.ll"]


@pytest.mark.parametrize(
    ("source", "setting", "message"),
    [
        (BITCODE, "", "install"),
        (BITCODE, 'llvm_dis = "./absent"', "absent"),
        (BITCODE, "llvm_dis = \"/bin/sh -c 'echo out of cheese >&2; exit 3'\"", "out of cheese"),
        (NEEDS_LIBC.encode(), 'link = "./absent"', "absent"),
        (NEEDS_LIBC.encode(), "link = \"/bin/sh -c 'echo out of cheese >&2; exit 3'\"", "cheese"),
    ],
    ids=["no llvm-dis", "missing llvm-dis", "failing llvm-dis", "missing link", "failing link"],
)
def test_a_missing_or_failing_tool(tmp_path, monkeypatch, capfd, source, setting, message):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "a.ll").write_bytes(source)
    (tmp_path / "tools.toml").write_text(f"[tools]\n{setting}")
    assert main(["a.ll", "--config", "tools.toml"]) == 1
    assert message in capfd.readouterr().err
    assert names() == ["a.ll", "tools.toml"]


def test_a_bug_of_ours_names_the_stage_and_the_function(first, monkeypatch, capfd):
    class Broken(translate.Backend):
        def compile(self, function):
            raise KeyError("x5")

    monkeypatch.setattr(translate, "Backend", Broken)
    assert main(["-c", "first.ll"]) == 70
    message = capfd.readouterr().err
    assert message.startswith("rvcc: internal error: in `generate` on @main: KeyError: 'x5'")
    assert "Traceback" not in message
    assert names() == ["first.ll"]


def on_a_terminal(monkeypatch, stream, arguments):
    """The status, and what a terminal on that stream received."""
    screen, terminal = pty.openpty()
    monkeypatch.setenv("TERM", "xterm")
    with open(terminal, "w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, stream, file)
        status = main(arguments)
    shown = b""
    with suppress(OSError):  # Linux's way to say that the other end has closed.
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    return status, shown


def test_progress_shows_only_when_slow_and_on_a_terminal(first, monkeypatch, capfd):
    monkeypatch.setattr(progress, "PATIENCE", 3600)
    assert on_a_terminal(monkeypatch, "stderr", ["-c", "first.ll"]) == (0, b"")
    monkeypatch.setattr(progress, "PATIENCE", 0)
    _, shown = on_a_terminal(monkeypatch, "stderr", ["-c", "first.ll"])
    assert re.fullmatch(rb"(\r\x1b\[Krvcc: +[\d.]+ s, [^\r\n]+)+\r\x1b\[K", shown)
    assert main(["-c", "first.ll"]) == 0
    assert capfd.readouterr().err == ""


def test_binary_output_is_kept_from_a_terminal(first, monkeypatch, capfd):
    assert on_a_terminal(monkeypatch, "stdout", ["first.ll", "-o", "-"]) == (1, b"")
    assert "terminal" in capfd.readouterr().err
