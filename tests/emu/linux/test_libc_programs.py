"""Static programs of glibc and musl behave as under qemu."""

import struct
import subprocess
import sys
from pathlib import Path

import pytest

import emu

SERVICES = ["threads", "signals", "memory", "clocks", "mistakes", "echo"]


@pytest.mark.parametrize("service", SERVICES)
def test_service_of_a_libc(guest, width, oracle, service):
    program = guest("services.c", width)
    arguments = [service, "two words", "", "中文"]
    command = [oracle(f"qemu-riscv{width.xlen}"), program, *arguments]
    expected = subprocess.run(command, input=b"1.5 4", capture_output=True)
    result = emu.run(program.read_bytes(), arguments, stdin=b"1.5 4")
    assert expected.stdout
    assert (result.status, result.stdout, result.stderr) == (5, expected.stdout, expected.stderr)


def test_count_is_the_same_every_time(guest):
    program = guest("services.c").read_bytes()
    assert len({emu.run(program, ["memory"], count=True).instructions for _ in range(2)}) == 1


def test_exceptions_of_cplusplus(oracle, tmp_path):
    source = tmp_path / "throw.cpp"
    source.write_text(
        'extern "C" int printf(const char *, ...);\n'
        'struct Guard { ~Guard() { printf("unwound\\n"); } };\n'
        "int main() { try { Guard guard; throw 7; } catch (int value) { return value; } }\n"
    )
    command = [oracle("riscv64-linux-gnu-g++"), "-static", source, "-o", tmp_path / "a.elf"]
    subprocess.run(command, check=True)
    result = emu.run((tmp_path / "a.elf").read_bytes())
    assert (result.status, result.stdout) == (7, b"unwound\n")


def test_printing_syscalls(build, width):
    (half,) = struct.unpack("<q", struct.pack("<d", -0.5))
    calls = [(0, 0x1_FFFF_FFFF), (1, half), (1, 0x7FF << 52), (1, -1), (2, 0), (2, 255)]
    body = "\n".join(
        f"li a7, {0x10000 + call}; li a0, {value & width.mask}; li a1, {value >> 32}; ecall"
        for call, value in calls
    )
    result = emu.run(build(body).read_bytes())
    assert (result.status, result.stdout) == (0, b"-1\n-0.500000\ninf\n-nan\n0\n0xff\n")


def test_unknown_syscall_answers_enosys(assemble):
    assert emu.run(assemble("li a7, 4000; ecall; neg a0, a0").read_bytes()).status == 38


def test_emulator_needs_neither_the_compiler_nor_the_slow_imports(assemble):
    script = (
        f"import emu, sys; emu.run(open({str(assemble('li a0, 0'))!r}, 'rb').read());"
        "print([name for name in ('rvcc', 'elftools', 'unicorn') if name in sys.modules])"
    )
    home = Path(emu.__file__).parents[1]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=home)
    assert done.stdout == b"[]\n"


def test_a_thread_cannot_use_the_reservation_of_another(assemble):
    body = """
        mv s0, sp; li a0, 0x10f00; mv a1, sp; li a7, 220; ecall; beqz a0, 1f
        li a7, 124; ecall; ecall; sc.d a0, zero, (s0); li a7, 94; ecall
        1: lr.d t0, (s0); li a7, 124; ecall; j 1b
    """
    assert emu.run(assemble(body).read_bytes()).status == 1
