"""Costs: the classes, the weights, and the parts of a total."""

import pytest

import emu
import rvcc
from emu.cost import CLASSES, parse_weights

LOOP = """
    li t0, 10; lla s0, 2f
    1: lw t1, 0(sp); mul t1, t1, t0; div t1, t1, t0; fmv.d.x ft0, t1; sd t1, -8(sp)
    jal 3f; 2: addi t0, t0, -1; bnez t0, 1b
"""


def cost_of(program, scheme, **options):
    return emu.run(program.read_bytes(), weights=parse_weights(scheme), **options).cost


@pytest.mark.parametrize(
    ("scheme", "body"),
    [
        ("instructions", 9),
        ("ravel", 64 + 4 + 8 + 1 + 64 + 1 + 1 + 1 + 8),
        ("REIMU", 64 + 4 + 20 + 1 + 64 + 1 + 2 + 1 + 10),
        ("div=100, load=3,jump=0", 3 + 1 + 100 + 1 + 1 + 0 + 1 + 1 + 1),
    ],
)
def test_each_instruction_costs_its_weight(assemble, scheme, body):
    cost = cost_of(assemble(LOOP, "3: jr s0"), scheme)
    assert cost.total == 5 + 10 * body
    assert cost.classes == {**dict.fromkeys(CLASSES, 10), "alu": 15}
    assert (cost.timed, cost.runtime) == (None, None)


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("sh1add a0, a1, a2", "alu"),
        ("rdcycle a0", "alu"),
        ("fence", "alu"),
        ("mulhu a0, a1, a2", "mul"),
        ("remuw a0, a1, a2", "div"),
        ("fdiv.s fa0, fa1, fa2", "float"),
        ("feq.d zero, fa1, fa2", "float"),
        ("fld fa0, (sp)", "load"),
        ("lr.w a0, (sp)", "load"),
        ("fsw fa0, (sp)", "store"),
        ("amoadd.d a0, a1, (sp)", "store"),
    ],
)
def test_classes(assemble, statement, kind):
    program = assemble(statement, flags=("-march=rv64gc_zba",))
    assert cost_of(program, f"{kind}=100").total == (300 if kind == "alu" else 102)


def test_only_what_completed_is_paid_for(assemble):
    grows_stack = "lui t0, 0x100; sub sp, sp, t0; sd t0, (sp); mul t0, t0, t0"
    assert cost_of(assemble(f"{grows_stack}; ld t0, (zero); div t0, t0, t0"), "ravel").total == 70
    limits = emu.Limits(max_instructions=3)
    assert cost_of(assemble(grows_stack), "ravel", limits=limits).total == 66


def test_the_timed_part_sums_every_interval_without_the_timers(assemble):
    body = """
        jal stoptime; li s0, 3
        1: div t0, t0, t0; jal _sysy_starttime; mul t0, t0, t0; jal stoptime
        addi s0, s0, -1; bnez s0, 1b; jal _sysy_starttime; mul t0, t0, t0
    """
    program = assemble(body, "_sysy_starttime: ld t0, (sp); ret; stoptime: ld t0, (sp); ret")
    assert cost_of(program, "ravel").timed == 3 * (4 + 1)


def test_the_runtime_s_share_is_what_is_not_the_program_s():
    text = ".globl main\nmain: li a0, 5\nmul a0, a0, a0\ntail putint\n"
    cost = rvcc.run(rvcc.compile_text(text, name="a.s"), cost="mul=50,jump=0,indirect=0").cost
    assert cost.runtime > 20
    assert cost.total - cost.runtime in (51, 52)  # The second, if the tail call has its auipc.
    stripped = rvcc.compile_text(text, rvcc.Options(strip=True), name="a.s")
    assert rvcc.run(stripped, cost="ravel").cost.runtime is None
    assert rvcc.run(stripped).cost is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rave", "expected ravel, reimu, instructions, or weights"),
        ("", "expected ravel"),
        ("divide=3", "classes alu, mul, .*not 'divide'"),
        ("div=3,", "not ''"),
        ("div=-1", "whole number .* of div, not '-1'"),
        ("div=1.5", "whole number"),
        ("div=" + "9" * 5000, "at most 9 digits"),
    ],
)
def test_bad_weights(text, message):
    with pytest.raises(ValueError, match=message):
        parse_weights(text)
