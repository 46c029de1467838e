"""rdinstret, rdcycle and rdtime."""

import time

import pytest

import emu
from emu.core.processor import SLICE

PRINT = "li a7, 0x10002; ecall"


def printed(program, **options):
    result = emu.run(program.read_bytes(), **options)
    assert result.ending == "exit"
    return [int(line, 0) for line in result.stdout.split()]


@pytest.mark.parametrize("options", [{}, {"count": True}, {"profile": True}])
@pytest.mark.parametrize(
    "read", ["rdinstret {}", "rdcycle {}", "csrrc {}, instret, zero", "csrrsi {}, cycle, 0"]
)
def test_a_counter_gives_the_instructions_before_it(build, read, options):
    loop = f"lui t1, {SLICE >> 12}; 1: addi t1, t1, -1; bnez t1, 1b"
    body = f"nop; {read.format('t0')}; {loop}; {read.format('a0')}; {PRINT}; mv a0, t0; {PRINT}"
    assert printed(build(body), **options) == [3 + 2 * SLICE, 1]


def test_reads_are_exact_wherever_a_slice_ends(assemble):
    body = """
        li s0, 700; li a0, 0
        1: mv t1, s0; rdinstret t2; 2: addi t1, t1, -1; bnez t1, 2b; rdcycle t3; rdcycle zero
        sub t3, t3, t2; add a0, a0, t3; addi s0, s0, -1; bnez s0, 1b
    """
    program = assemble(body + PRINT)
    assert printed(program) == [sum(1 + 2 * trips for trips in range(1, 701))]
    result = emu.run(program.read_bytes(), profile=True)
    assert result.instructions == sum(result.profile.values()) == 2 + 700 * 701 + 8 * 700 + 5


def test_a_read_is_traced_and_limited_like_any_instruction(assemble):
    lines, program = [], assemble("nop; rdinstret a0; rdtime a1; nop").read_bytes()
    result = emu.run(program, trace=lines.append, limits=emu.Limits(max_instructions=3))
    assert (result.ending, len(lines)) == ("instruction-limit", 3)
    assert lines[1].endswith("a0 = 1")


def test_rdtime_is_the_monotonic_clock_in_nanoseconds(assemble):
    program, before = assemble(f"rdtime a0; {PRINT}"), time.monotonic_ns()
    assert before < printed(program)[0] < time.monotonic_ns()


def test_the_program_sees_its_own_code_unchanged(assemble):
    assert printed(assemble(f"1: rdcycle a0; lwu a0, 1b; {PRINT}")) == [0xC0002573]
    assert printed(assemble(f"lwu a0, 1f; {PRINT}", "1: rdcycle a0")) == [0xC0002573]


@pytest.mark.parametrize("statement", ["csrw cycle, zero", "csrrsi a0, time, 1"])
def test_counters_cannot_be_written(build, statement):
    assert emu.run(build(statement).read_bytes()).status == 132


def test_rv32_reads_the_upper_halves_apart(assemble):
    body = f"rdinstreth a0; {PRINT}; rdcycleh a0; {PRINT}; rdtimeh a0; {PRINT}"
    program, before = assemble(body, "", ("-march=rv32gc",)), time.monotonic_ns()
    *counts, clock = printed(program)
    assert counts == [0, 0]
    assert before >> 32 <= clock <= time.monotonic_ns() >> 32


@pytest.mark.parametrize("count", [False, True])
def test_rv64_has_no_upper_halves(assemble, count):
    assert emu.run(assemble("csrr a0, 0xc81").read_bytes(), count=count).status == 132
