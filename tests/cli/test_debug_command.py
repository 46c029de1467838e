"""`rvcc debug`, with a real gdb."""

import os
import pty
import re
import select
import sys

import pytest

ECHO = """declare i32 @getint()
declare void @putint(i32)
define i32 @main() {
  %number = call i32 @getint()
  call void @putint(i32 %number)
  %is_zero = icmp eq i32 %number, 0
  br i1 %is_zero, label %spin, label %end
spin:
  br label %spin
end:
  ret i32 0
}
"""


@pytest.fixture
def echo(tmp_path, oracle):
    oracle("gdb-multiarch")
    (tmp_path / "a b.ll").write_text(ECHO)
    return "a b.ll"


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
def test_it_stops_at_main_and_takes_commands(cli, echo, tmp_path, march):
    (tmp_path / "input").write_text("41\n")
    flags = ("--input", "input", "-ex", "next", f"-march={march}")
    done = cli("debug", echo, *flags, stdin=b"continue\nrun\n")
    assert re.search(r"(?s)main \(\) at a b.ll:4\n.*\n5\t", done.stdout)
    assert (done.returncode, done.stdout.count("41\n"), done.stderr) == (0, 2, "")
    assert sorted(os.listdir(tmp_path)) == ["a b.ll", "input"]


def test_a_program_without_main_stops_at_its_entry(cli, echo, tmp_path):
    (tmp_path / "a.s").write_text(".globl _start\n_start: li a7, 93\necall\n")
    assert "_start () at a.s:2" in cli("debug", "a.s").stdout


def test_at_a_terminal_the_program_reads_it_and_ctrl_c_stops_it(rvcc_command, echo, tmp_path):
    child, terminal = pty.fork()
    if not child:
        os.chdir(tmp_path)
        os.execve(sys.executable, [*rvcc_command, "debug", echo], os.environ | {"TERM": "dumb"})

    def expect(pattern):
        seen = b""
        while not re.search(pattern, seen, re.DOTALL):
            assert select.select([terminal], [], [], 120)[0], seen
            seen += os.read(terminal, 4096)

    try:
        for keys, pattern in (
            (b"", rb"main \(\).*\(gdb\) "),
            (b"continue\n", rb"Continuing"),
            (b"-0\n", rb"(?<!-)0\r\n"),
            (b"\x03", rb"SIGINT.*\(gdb\) "),
            (b"kill\ny\n", rb"killed.*\(gdb\) "),
        ):
            os.write(terminal, keys)
            expect(pattern)
        os.write(terminal, b"quit\n")
        assert os.waitpid(child, 0)[1] == 0
    finally:
        os.close(terminal)


@pytest.mark.parametrize(
    ("script", "words"), [(None, "found none"), ("exit 1", "was built without RISC-V")]
)
def test_it_says_what_to_install(cli, first, tmp_path, script, words):
    if script:
        (tmp_path / "gdb").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "gdb").chmod(0o755)
    done = cli("debug", first, env={"PATH": str(tmp_path)})
    assert (done.returncode, words in done.stderr) == (1, True)
    assert "apt install gdb-multiarch" in done.stderr


@pytest.mark.parametrize(
    ("command", "words"), [("false", "ended before it connected"), ("./absent", "cannot start")]
)
def test_a_configured_gdb_that_does_not_work(cli, first, tmp_path, command, words):
    (tmp_path / "own.toml").write_text(f'[tools]\ngdb = "{command}"\n')
    done = cli("debug", first, "--config", "own.toml")
    assert (done.returncode, words in done.stderr) == (1, True)
