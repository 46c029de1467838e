"""Limits, counting and profiles."""

import subprocess
import sys
from pathlib import Path

import pytest

import emu
from emu import Limits
from emu.core.processor import SLICE
from emu.translation.block_counts import BlockCounts
from emu.width import RV32

ENDLESS = "1: j 1b"
PRINT_FOR_EVER = "1: li a0, 7; li a7, 0x10000; ecall; j 1b"
SLEEP = "li a0, 99; sd a0, 0(sp); sd zero, 8(sp); mv a0, sp; li a7, 101; ecall"
SLOW_SYSCALLS = "li a1, 1 << 20; li a7, 278; 1: sub a0, sp, a1; ecall; j 1b"


def countdown(trips):
    """Executes 2 * trips + 5 instructions, the exit included."""
    return f"lui a0, %hi({trips}); addi a0, a0, %lo({trips}); nop; 1: addi a0, a0, -1; bnez a0, 1b"


@pytest.mark.parametrize("trips", [1, 3000, SLICE // 2 - 3, SLICE // 2 - 2, SLICE * 3])
def test_count_is_exact(build, trips):
    result = emu.run(build(countdown(trips)).read_bytes(), count=True, profile=True)
    assert (result.status, result.instructions) == (0, 2 * trips + 5)
    assert sorted(result.profile.values()) == [1] * 5 + [trips] * 2


def test_exit_as_the_last_instruction_of_a_slice(assemble):
    program = assemble("nop;" + countdown(SLICE // 2 - 3)).read_bytes()
    assert emu.run(program, count=True).instructions == SLICE


def test_profile_agrees_with_the_count_across_traps(guest, width):
    for program, way in (("services.c", "memory"), ("crashes.c", "null"), ("crashes.c", "call")):
        result = emu.run(guest(program, width).read_bytes(), [way], profile=True)
        assert sum(result.profile.values()) == result.instructions


def test_growing_the_stack_is_not_counted(build):
    body = "li a0, 2000; 1: addi sp, sp, -2048; sx a0, 0(sp); addi a0, a0, -1; bnez a0, 1b"
    result = emu.run(build(body).read_bytes(), profile=True)
    assert result.instructions == sum(result.profile.values()) == 3 + 4 * 2000
    assert 2000 * 2048 <= result.peak_memory < 5 << 20


def test_instruction_limit_is_exact(build):
    program = build(countdown(100_000)).read_bytes()
    assert emu.run(program, limits=Limits(max_instructions=200_005)).ending == "exit"
    result = emu.run(program, limits=Limits(max_instructions=200_004))
    assert (result.ending, result.status) == ("instruction-limit", 152)
    assert result.instructions == 200_004
    assert "200,004 instructions" in result.report


@pytest.mark.parametrize("count", [False, True])
@pytest.mark.parametrize("body", [ENDLESS, PRINT_FOR_EVER, SLEEP, SLOW_SYSCALLS])
def test_timeout(assemble, body, count):
    result = emu.run(assemble(body).read_bytes(), limits=Limits(timeout=0.05), count=count)
    assert (result.ending, result.status) == ("timeout", 124)
    assert result.report.startswith("time limit exceeded: still running after 0.05 s\n")


def test_output_limit_keeps_what_fits(build):
    result = emu.run(build(PRINT_FOR_EVER).read_bytes(), limits=Limits(max_output=5))
    assert (result.ending, result.status, result.stdout) == ("output-limit", 153, b"7\n7\n7")


@pytest.mark.parametrize(
    ("body", "after"),
    [
        ("li a0, 0; li a7, 214; 1: ecall; addi a0, a0, 2047; j 1b", ""),
        ("1: li a0, 0; li a1, 65536; li a2, 3; li a3, 0x22; li a7, 222; ecall; j 1b", ""),
        ("1: addi sp, sp, -64; sx a0, 0(sp); j 1b", ""),
        ("nop", ".bss; .zero 2000000"),
    ],
    ids=["brk", "mmap", "stack", "bss"],
)
def test_memory_limit(build, body, after):
    result = emu.run(build(body, after).read_bytes(), limits=Limits(max_memory=1 << 20))
    assert (result.ending, result.status) == ("memory-limit", 137)
    assert result.peak_memory <= 1 << 20
    assert "may use 1 MiB" in result.report


def test_freed_memory_does_not_count(guest, width):
    result = emu.run(
        guest("services.c", width).read_bytes(), ["memory"], limits=Limits(max_memory=32 << 20)
    )
    assert result.ending == "exit"


def test_many_runs_fit_under_ulimit_without_the_garbage_collector(assemble):
    script = (
        "import emu, gc, resource; gc.disable(); "
        "resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30));"
        f"program = open({str(assemble('li a0, 7'))!r}, 'rb').read();"
        "print({emu.run(program).status for _ in range(20)})"
    )
    home = Path(emu.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=home) == b"{7}\n"


def test_default_stack_has_256_mib(build):
    reach = "li t0, {}; sub sp, sp, t0; sx zero, 0(sp); li a0, 0".format
    assert emu.run(build(reach(255 << 20)).read_bytes()).status == 0
    assert emu.run(build(reach(257 << 20)).read_bytes()).report.startswith("stack overflow")


def test_a_frame_that_reaches_the_mappings_overflows_the_stack_but_a_wild_sp_does_not(build):
    def report(move):
        program = build("call f", f".type f, @function; f: {move}; sx ra, 0(sp); .size f, . - f")
        return emu.run(program.read_bytes()).report

    assert report("li t0, 1500 << 20; sub sp, sp, t0").startswith("stack overflow")
    assert report("li sp, 1500 << 20").startswith("store to an invalid address")


@pytest.mark.parametrize("limits", [Limits(timeout=-1), Limits(stack_size=0)])
def test_senseless_limits_are_refused(assemble, limits):
    with pytest.raises(emu.EmulatorError):
        emu.run(assemble(ENDLESS).read_bytes(), limits=limits)


def test_counts_that_are_carried_out_of_their_words_stay_exact(build, width, monkeypatch):
    carry = BlockCounts.carry
    monkeypatch.setattr(BlockCounts, "carry", lambda self, count: carry(self, count << width.xlen))
    result = emu.run(build(countdown(SLICE * 20)).read_bytes(), profile=True)
    assert sorted(result.profile.values()) == [1] * 5 + [SLICE * 20] * 2


RV32GC = ("-march=rv32gc",)


@pytest.mark.parametrize(
    "request_",
    ["li a7, 214; ecall; add a0, a0, a1; ecall; sub a0, a0, a1", "li a7, 222; ecall"],
    ids=["brk", "mmap"],
)
def test_rv32_has_nearly_2_gib_in_one_piece(assemble, request_):
    start = f"li a0, 0; li a1, {RV32.max_memory - (1 << 20)}; li a2, 3; li a3, 0x22"
    touch = "sw a1, (a0); add a0, a0, a1; sw a1, -4(a0); li a0, 0"
    result = emu.run(assemble(f"{start}; {request_}; {touch}", "", RV32GC).read_bytes())
    assert (result.status, result.peak_memory >> 20) == (0, 2047)


def test_rv32_meets_the_memory_limit_before_it_runs_out_of_addresses(assemble):
    body = "1: li a0, 0; li a1, 100 << 20; li a2, 3; li a3, 0x22; li a7, 222; ecall; j 1b"
    assert "may use 2 GiB" in emu.run(assemble(body, "", RV32GC).read_bytes()).report


def test_rv32_refuses_a_stack_that_does_not_fit(assemble):
    program = assemble("nop", ".bss; .zero 3 << 29", RV32GC).read_bytes()
    with pytest.raises(emu.EmulatorError, match="do not fit"):
        emu.run(program, limits=Limits(stack_size=2 << 30))
