"""A program must not be able to tell that it runs translated, and counts must stay exact."""

import struct

import pytest

import emu
from emu.core.decode import INTEGER_NAMES
from emu.translation import code_cache
from emu.translation.assemble import assemble as assemble_inside
from emu.translation.layout import TABLE_BITS, Layout
from emu.translation.translator import LONGEST_TRACE
from emu.width import RV32

FREE = [name for name in INTEGER_NAMES if name != "sp"]
FAVOURED = ["gp", "tp", "s11", "t0", "t1", "a0"] * 3 + FREE
# Syscall 124, sched_yield, is one that stops the CPU.
FORMS = [
    *("add {0}, {1}, {2}", "mulw {0}, {1}, {2}", "addi {0}, {0}, 3", "mv {0}, {1}"),
    *("lui {0}, 9", "auipc {0}, 0xfffff", "sx {0}, 8(sp)", "lx {0}, 8(sp)", "sh {0}, 9(sp)"),
    *("mv {3}, sp; sw {1}, 12({3}); lb {2}, 13({3})", "mv {3}, sp; amoadd.d {0}, {1}, ({3})"),
    *("mv {3}, sp; sx {3}, 0({3}); lx {3}, 0({3})", "lr.w {0}, (sp); sc.w {1}, {2}, (sp)"),
    *("fcvt.d.l ft3, {0}, rup; fmadd.d ft4, ft3, ft3, ft4; fcvt.l.d {1}, ft4, rtz", "frflags {0}"),
    *("bltu {0}, {1}, 1f; xori {2}, {2}, 1; 1:", "beq {0}, {0}, 1f; unimp; 1:", "csrsi fflags, 3"),
    *("jal {0}, 1f; unimp; 1:", "lla {3}, 1f - 3; jalr {1}, 4({3}); unimp; 1:"),
    *("call {3}, 1f; unimp; 1:", "bge {0}, {1}, 1f; .fill 70, 2, 1; 1:", "fence.i"),
    *("li a7, 124; ecall; bltu {0}, {1}, 1f; xori {2}, {2}, 1; 1:",) * 2,
]

RV32_FORMS = {"mulw": "mulh", "amoadd.d": "amoadd.w", "fcvt.d.l ft3, {0}, rup": "fcvt.d.w ft3, {0}"}
RV32_FORMS["fcvt.l.d"] = "fcvt.w.d"


def random_program(random, width):
    """It loops over instructions of every kind, and then writes all its registers."""
    steps = [f"li {name}, {random.getrandbits(width.xlen)}" for name in FREE]
    steps.append("lla sp, state; again:")
    for _ in range(60):
        names = random.choices(FAVOURED, k=3)
        form = random.choice(FORMS)
        for wide, narrow in RV32_FORMS.items() if width is RV32 else ():
            form = form.replace(wide, narrow)
        steps.append(form.format(*names, random.choice(FAVOURED[:6])))
    steps.append("lx a3, 16(sp); addi a3, a3, -1; sx a3, 16(sp); beqz a3, 1f; j again; 1:")
    steps += [f"sx {name}, {24 + 8 * at}(sp)" for at, name in enumerate(FREE)]
    steps.append("li a0, 1; mv a1, sp; li a2, 272; li a7, 64; ecall; li a0, 0")
    return "\n".join(steps), ".data; .balign 8; state: .quad 0, 0, 3; .zero 256"


def test_translated_code_does_what_the_original_does(build, width, fuzz):
    def attempt(random):
        body, data = random_program(random, width)
        program = build(f"lw zero, (sp)\n{body}", data).read_bytes()
        direct, translated, lines = emu.run(program), emu.run(program, profile=True), []
        traced = emu.run(program, trace=lines.append)
        uncounted = emu.run(build(f"rdtime zero\n{body}", data).read_bytes())
        assert direct.stdout == translated.stdout == traced.stdout == uncounted.stdout
        assert translated.instructions == sum(translated.profile.values()) == len(lines)
        return direct.ending, len(direct.stdout)

    assert fuzz(attempt, 12) == {("exit", 272)}


def test_constants_of_every_shape(build, width):
    values = [sign * (top << shift) + low for sign in (1, -1) for top in (1, 0x7FFFF, 0xFEDCBA987)
              for shift in (0, 11, 12, 19, 31, 43, 63) for low in (-2049, -1, 0, 2048)]  # fmt: skip
    code = b"".join(
        assemble_inside(f"li a0, {it}; li a7, 0x10002; ecall", width.xlen) for it in values
    )
    result = emu.run(build(f".byte {', '.join(map(str, code))}").read_bytes())
    assert [int(line, 0) for line in result.stdout.split()] == [it & width.mask for it in values]


@pytest.mark.parametrize("limit", [1, 2, 3, LONGEST_TRACE - 1, LONGEST_TRACE, 1001, 200_003])
def test_a_limit_falls_between_the_program_s_own_instructions(build, limit):
    program = build("1: clz gp, a0; sh1add a0, gp, a0; j 1b").read_bytes()
    result = emu.run(program, profile=True, limits=emu.Limits(max_instructions=limit))
    assert (result.ending, result.instructions) == ("instruction-limit", limit)
    assert list(result.profile.values()) == [n for at in (2, 1, 0) if (n := (limit + at) // 3)]


@pytest.mark.parametrize("options", [{}, {"profile": True}])
def test_a_report_shows_the_program_s_own_instructions(build, options):
    program = build("li gp, 3; cpop tp, gp; sh3add s11, tp, gp; lx gp, 5(s11); nop")
    result = emu.run(program.read_bytes(), **options)
    assert "cpop tp, gp\n" in result.report
    assert "is 24 bytes past null" in result.report
    assert result.instructions == (3 if options else None)
    assert sum((result.profile or {}).values()) == (3 if options else 0)


def test_a_trace_shows_the_program_s_own_instructions(build):
    lines = []
    emu.run(build("li gp, 12; ctz s11, gp").read_bytes(), trace=lines.append)
    assert [line.split()[2:] for line in lines[:2]] == [
        ["li", "gp,", "12", "gp", "=", "12"],
        ["ctz", "s11,", "gp", "s11", "=", "2"],
    ]


def test_an_ebreak_keeps_the_count(build):
    result = emu.run(build("nop; nop; ebreak").read_bytes(), count=True)
    assert (result.status, result.instructions) == (133, 2)


def test_targets_that_share_an_entry_of_the_table_stay_apart(build):
    functions = "".join(f".balign {1 << TABLE_BITS}; f{n}: addi a0, a0, {n}; ret;" for n in (1, 9))
    body = "li a0, 0; li s0, 5; 1: lla t0, f1; jalr t0; lla t0, f9; jalr t0"
    program = build(f"{body}; addi s0, s0, -1; bnez s0, 1b", functions)
    assert emu.run(program.read_bytes(), count=True).status == 50


@pytest.mark.parametrize("step", ["li t0, {0.code}; jr t0", "li t0, {0.table}; sx t0, (t0)"])
def test_the_program_cannot_take_over_the_translation(build, width, step):
    assert emu.run(build(step.format(Layout(width))).read_bytes(), count=True).status == 139


def test_a_full_cache_starts_again(build, width, monkeypatch):
    monkeypatch.setattr(code_cache, "_MARGIN", Layout(width).counts - Layout(width).code - 600)
    body = (
        "li a0, 0; li s0, 3; 1: .rept 40; lla t0, f; jalr t0; .endr; addi s0, s0, -1; bnez s0, 1b"
    )
    result = emu.run(build(body, "f: addi a0, a0, 1; ret").read_bytes(), profile=True)
    assert result.status == 120
    assert result.instructions == sum(result.profile.values()) == 2 + 3 * (40 * 5 + 2) + 2


def test_branches_reach_across_a_large_translation(build, width):
    body = """
        li a0, 0; li s0, 3; 1: addi a0, a0, 1; lla t0, 3f; jr t0
        2: addi s0, s0, -1; bnez s0, 1b; j 4f
        3: .rept 7000; clz a1, a0; .endr; j 2b; 4: add a0, a0, a1
    """
    assert emu.run(build(body).read_bytes()).status == 3 + width.xlen - 2


MAP_CODE = "li a0, 0; li a1, 4096; li a2, 7; li a3, 0x22; li a7, 222; ecall; mv s0, a0"


def generate(text):
    first, second = struct.unpack("<ii", assemble_inside(f"{text}; jalr zero, 0(ra)", 64))
    return f"li t0, {first}; sw t0, (s0); li t0, {second}; sw t0, 4(s0); fence.i; jalr s0"


def test_code_that_the_program_rewrites_is_translated_again(build):
    body = f"{MAP_CODE}; {generate('addi a0, zero, 7')}; {generate('addi a0, a0, 30')}"
    assert emu.run(build(body).read_bytes(), count=True).status == 37


@pytest.mark.parametrize("call", [215, 226], ids=["munmap", "mprotect"])
def test_code_that_has_gone_no_longer_runs(build, call):
    remove = f"mv a0, s0; li a1, 4096; li a2, 3; li a7, {call}; ecall"
    program = build(f"{MAP_CODE}; {generate('addi a0, zero, 7')}; {remove}; jalr s0")
    assert emu.run(program.read_bytes(), count=True).status == 139


def test_generated_code_may_use_the_extensions(build):
    program = build(f"{MAP_CODE}; {generate('bseti a0, zero, 6')}")
    assert emu.run(program.read_bytes()).status == 64
