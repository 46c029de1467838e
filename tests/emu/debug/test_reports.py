"""Reports on programs that rvcc did not compile, with DWARF and without."""

import re
from pathlib import Path

import pytest

import emu

CRASHES = (Path(__file__).parents[1] / "guests/crashes.c").read_text().splitlines()


def line_marked(way):
    return next(number for number, line in enumerate(CRASHES, 1) if line.endswith(f"// {way}"))


@pytest.mark.parametrize(
    ("way", "status", "headline", "detail"),
    [
        ("null", 139, "load through a null pointer", "address 0xc is 12 bytes past null"),
        ("constant", 139, "store to a constant", "is the start of the constant `fixed`"),
        ("call", 139, "call through a null pointer", "address 0x0 is null"),
        ("library", 139, "load through a null pointer", "it happened inside strlen"),
        ("abort", 134, "the program called abort", "backtrace"),
        ("return", 139, "return to an invalid address", "address 0x12345678"),
        ("freed", 139, "load from an invalid address", "freed"),
        ("deadlock", 134, "deadlock", "backtrace"),
        ("endless", 152, "instruction limit exceeded", "for (;;)"),
    ],
)
def test_cause_line_and_buffered_output(guest, width, way, status, headline, detail):
    limits = emu.Limits(max_instructions=100_000 * (way == "endless"))
    result = emu.run(guest("crashes.c", width).read_bytes(), [way], limits=limits)
    assert (result.status, result.stdout) == (status, b"before\n")
    assert result.report.startswith(headline)
    assert re.search(rf"--> \S*crashes.c:{line_marked(way)},", result.report)
    assert detail in result.report


def test_mutual_recursion_is_folded_and_counted(guest):
    limits = emu.Limits(stack_size=4 << 20)
    report = emu.run(guest("crashes.c").read_bytes(), ["recursion"], limits=limits).report
    assert report.startswith("stack overflow: calls and allocas have used up the stack of 4 MiB")
    folded = re.search(r"\.\.\. ([\d,]+) more frames that repeat the 2 above\n", report)
    assert (4 << 20) // 32 - 50 < int(folded[1].replace(",", "")) < (4 << 20) // 32
    assert report.splitlines()[-1].split()[0] == "main"
    assert report.count("\n") < 16


def test_without_dwarf_symbols_and_assembly_are_shown(build):
    functions = """
        outer: addi sp, sp, -32; sx ra, 24(sp); call inner; lx ra, 24(sp); addi sp, sp, 32; ret
        inner: li a0, 3
        again: addi a0, a0, -1; bnez a0, again
               sw a1, 16(a0); ret
    """
    report = emu.run(build("call outer", functions).read_bytes()).report
    assert report.startswith("store through a null pointer")
    assert re.search(r"> 0x\w+  sw a1, 16\(a0\)\n", report)
    assert re.findall(r"(?m)^  (\w+) +0x", report) == ["inner", "outer", "_start"]


@pytest.mark.parametrize(
    ("body", "status", "headline"),
    [
        (".word 0x0ab51533", 132, "illegal instruction: 0x0ab51533 is from the extension Zbc"),
        (".word 0xffffffff", 132, "illegal instruction: 0xffffffff is of no known extension"),
        ("csrr a0, mstatus", 132, "illegal instruction: `csrrs a0, 0x300, zero` is not allowed"),
        ("wfi", 132, "illegal instruction: 0x10500073 is privileged"),
        (
            "fsrmi 5; fadd.d fa0, fa0, fa0",
            132,
            "illegal instruction: `fadd.d fa0, fa0, fa0` has",
        ),
        ("unimp", 132, "control reached a place marked as unreachable"),
        ("ebreak", 133, "the program stopped at a breakpoint"),
        ("addi a0, sp, -7; amoadd.w a1, a1, (a0)", 135, "atomic access to a misaligned address"),
        ("lla a0, _start; sb a0, 0(a0)", 139, "store to code"),
        ("lx a0, -8(zero)", 139, "load from an invalid address"),
        ("jr sp", 139, "jump to an address that holds no code"),
        ("li a0, -1 << 28; lx a0, 0(a0)", 139, "load from an invalid address"),
    ],
)
@pytest.mark.parametrize("count", [False, True])
def test_traps(build, body, status, headline, count):
    result = emu.run(build(body).read_bytes(), count=count)
    assert result.status == status
    assert result.report.startswith(headline)
    assert "in _start" in result.report


@pytest.mark.parametrize("count", [False, True])
@pytest.mark.parametrize(
    ("word", "text"),
    [
        (0x0005B503, "ld a0, 0(a1)"),
        (0x0015051B, "addiw a0, a0, 1"),
        (0x02051513, "slli a0, a0, 32"),
    ],
)
def test_rv32_names_an_instruction_of_rv64(assemble, word, text, count):
    result = emu.run(assemble(f".word {word}", "", ("-march=rv32gc",)).read_bytes(), count=count)
    assert result.report.startswith(f"illegal instruction: `{text}` exists only in RV64")


def test_recursion_is_counted_at_each_width(build):
    program = build("call f", "f: addi sp, sp, -16; sx ra, 8(sp); call f").read_bytes()
    report = emu.run(program, limits=emu.Limits(stack_size=16 << 20)).report
    assert report.startswith("stack overflow")
    assert re.search(r"\.\.\. 1,048,5\d\d more frames that repeat the one above", report)


def test_zcb_is_refused_although_unicorn_would_skip_it(assemble):
    program = assemble(".half 0x9d61", '.section .note.arch; .asciz "rv64i2p1_zca1p0_zcb1p0"')
    assert "0x9d61 is from the extension Zcb" in emu.run(program.read_bytes()).report


def test_a_line_table_cannot_quote_a_file_that_is_not_source(assemble, tmp_path):
    for name, is_quoted in (("answers.out", False), ("program.c", True)):
        (tmp_path / name).write_text("the answer\n")
        program = assemble(f'.file 1 "{tmp_path / name}"\n.loc 1 1\nunimp')
        report = emu.run(program.read_bytes()).report
        assert f"{name}:1" in report
        assert ("the answer" in report) == is_quoted


def test_a_reported_sentence_cannot_command_the_terminal(assemble):
    body = "lla a0, text; li a1, 6; li a2, 8; li a7, 0x10004; ecall"
    result = emu.run(assemble(body, 'text: .ascii "a\\033[2J\\n"').read_bytes())
    assert (result.status, result.report.splitlines()[0].strip()) == (136, "a\\x1b[2J")


def test_trace_shows_each_instruction_and_what_it_wrote(build):
    body = "li a0, -3; fcvt.d.w fa0, a0; sw a0, -4(sp); call twice"
    program = build(body, "twice: add a0, a0, a0; ret").read_bytes()
    lines = []
    result = emu.run(program, trace=lines.append)
    effects = [" ".join(line.split()[2:]) for line in lines]
    assert len(lines) == result.instructions
    assert effects[:2] == ["li a0, -3 a0 = -3", "fcvt.d.w fa0, a0 fa0 = -3.0"]
    assert re.fullmatch(r"sw a0, -4\(sp\) \[0x\w+\] = -3", effects[2])
    lines.clear()
    emu.run(program, trace=lines.append, trace_function="twice")
    assert [" ".join(line.split()[2:]) for line in lines] == ["add a0, a0, a0 a0 = -6", "ret"]
    with pytest.raises(emu.EmulatorError, match="did you mean `twice`"):
        emu.run(program, trace=lines.append, trace_function="twise")
