"""The assembler for inline and module assembly, against GNU as."""

import random

import pytest

import rvcc
from rvcc.asm.aliases import ALIASES
from rvcc.asm.assembler import assemble_module
from rvcc.diagnostics.errors import LocatedError
from rvcc.elf.model import ObjectFile
from rvcc.elf.write import write_object
from rvcc.riscv import isa

SAMPLE = r"""
    .option norelax
    .option nopic
    .option norvc
    .equ SIZE, 4 * (2 + 1)
    WIDE = SIZE << 2 | 1
    .text
    .globl _start
    .type _start, @function
_start: lla a0, table; la a1, text + 3   # Two statements, and a comment; with "a quote
1:  lw a2, 0(a0)
    addi a2, a2, -SIZE
    add a2, a2, WIDE /* The form that takes a number. */
    bnez a2, 1b
    beq a2, a3, 1f
    lui a4, %hi(table + 8)
    ld a4, %lo(table + 8)(a4)
    sd a4, %lo(table)(a4)
1:  auipc a5, %pcrel_hi(table)
    sw a4, %pcrel_lo(1b)(a5)
    lw a0, table
    sd a0, table, t0
    fld fa0, table, t1
    call "odd name"
    tail _start
    jump _start, t2
    jalr t0, t1
    jalr t0, t1, 4
    jr 8(t1)
    amoadd.w.aqrl a0, a1, (a2)
    lr.d.aq a0, 0(a2)
    fadd.d fa0, fa1, fa2, rtz
    fcvt.w.d a0, fa0
    csrw fcsr, 3
    fence rw, w
    sext.b a0, a1
    zext.w a0, a1
    li a0, 'A'
    li a1, -0x80000000
    li a2, 0x12345
    .rept 2
    .rept SIZE / 6
    nop
    .endr
    .rept 0
    not an instruction
    .endr
    .endr
"odd name":
    ret
    .size _start, . - _start
    .pushsection .data
    .balign 8
table:
    .dword _start, text + 1, ~0, 010, 0b101
    .word end - text, -7 / 2, -7 % 2, 1 + 2 & 4
    .half 0xffff, -1
    .byte 1, ','
text: .asciz "a;b,#\n\x41\101\""
    .zero 3
    .fill 2, 2, 0x1234
    .float 1.5
    .double -2e10
end:
    .popsection
    ebreak
"""


def assemble(text):
    result = ObjectFile()
    assemble_module(list(enumerate(text.split("\n"), 1)), result)
    return result


def linked_sections(shop, path):
    shop.tool("ld.lld", "-Ttext=0x20000", "-Tdata=0x40000", path, "-o", "linked")
    file = shop.elf(shop.folder / "linked")
    sections = [file.get_section_by_name(name) for name in (".text", ".data")]
    return [
        section.data().hex(" ", -4).split() for section in sections if section and section.data()
    ]


def assert_same_as_gnu(shop, text):
    ours = shop.save("ours.o", write_object(assemble(text)).to_bytes())
    assert linked_sections(shop, ours) == linked_sections(shop, shop.gcc("theirs.s", text + "\n"))


def test_labels_expressions_and_directives(shop):
    assert_same_as_gnu(shop, SAMPLE)


def test_every_alias(shop):
    special = {
        "jr 2": "a0, 4", "jalr 3": "a0, a1, 4", "c.addi16sp 2": "sp, 32",
        "c.addi4spn 3": "a0, sp, 8", "fmv.x.s 2": "a0, fa0", "fmv.s.x 2": "fa0, a0",
    }  # fmt: skip
    lines = [".globl _start", ".option norelax", "_start:"]
    for (name, count), (real, *formats) in ALIASES.items():
        if name in ("c.j", "c.beqz", "c.bnez", "c.unimp"):
            continue  # These keep their meaning but not their size.
        roles = isa.BY_NAME[real].format.operands
        examples = {"target": "1b", "csr": "frm", "imm": "4", "uimm": "3"}
        examples["imm(rs1)"] = "a3" if real == "jalr" else "8(sp)" if "sp" in name else "8(a1)"
        operands = {}
        for role, place in zip(roles, formats, strict=False):
            operands.setdefault(
                place, examples.get(role) or f"{'f' * (role[0] == 'f')}a{len(operands)}"
            )
        text = special.get(f"{name} {count}") or ", ".join(
            operands[f"{{{n}}}"] for n in range(count)
        )
        lines.append(f".option {'rvc' if name.startswith('c.') else 'norvc'}; 1: {name} {text}")
    assert_same_as_gnu(shop, "\n".join([*lines, ".option rvc", ".balign 4"]))


def test_li_loads_any_number(shop):
    chance = random.Random(2)
    numbers = [2047, 2048, 0x7FFF_F800, 1 << 31, (1 << 63) - 1, 1 << 63, (1 << 64) - 2049]
    numbers += [chance.getrandbits(chance.randint(1, 64)) for _ in range(200)]
    lines = [".globl _start", "_start: li a0, 1"]
    for index, number in enumerate(numbers):
        lines.append(f"li t0, {number}; ld t1, numbers + {8 * index}; beq t0, t1, 1f; unimp; 1:")
    lines += ["li a0, 0; li a7, 93; ecall", ".data", ".p2align 3", "numbers:"]
    lines += [f".dword {number}" for number in numbers]
    program = write_object(assemble("\n".join(lines))).to_bytes()
    shop.tool("ld.lld", shop.save("li.o", program), "-o", "li")
    assert shop.qemu(shop.folder / "li") == ("", 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("movl %eax, %ebx", "`movl` is not an RV64GC instruction"),
        ("addi a0, a1", "takes 3 operands, not 2"),
        ("mv a0", "takes 2 operands, not 1"),
        ("addi a0, a1, 2048", "from -2048 to 2047"),
        ("fadd.d fa0, a1, fa2", "expected a floating-point register, not `a1`"),
        ("lw a0, a1", "expected an address"),
        ("j 3f", "no label `3:`"),
        ("x: x:", "`x` is already defined"),
        ("beqz a0, 1f; .zero 1 << 20; 1:", "out of its reach"),
        (".macro m", "`.macro` is not supported"),
        (".byte 256", "does not fit in 8 bits"),
        (".zero 1 << 40", "the size must be"),
        (".word 1 / 0", "division by zero"),
        (".word " + "(" * 999, "nested too deeply"),
        (".rept 1 << 40; .endr", "makes over"),
        (".rept 2", "has no `.endr`"),
        (".bss; .word 1", "only zeros"),
        (".set a, nowhere", "cannot make `a` an alias"),
    ],
)
def test_mistakes_are_located(text, message):
    with pytest.raises(LocatedError) as caught:
        assemble("nop\n" + text)
    assert message in caught.value.message
    assert caught.value.origin == 2


def test_mutated_text_is_assembled_or_refused():
    chance = random.Random(3)
    lines = SAMPLE.split("\n")
    words = [*SAMPLE.split(), *"(),;:\"'%.\\-=", "", "\0", "é", "²", "9" * 5000]
    accepted = 0
    for _ in range(1500):
        parts = chance.choice(lines).split(" ")
        parts[chance.randrange(-min(3, len(parts)), 0)] = chance.choice(words)
        try:
            write_object(assemble(" ".join(parts)))
            accepted += 1
        except LocatedError:
            pass
    assert 100 < accepted < 1400


INLINE = r"""
module asm ".globl triple; triple: slli a1, a0, 1; add a0, a0, a1; ret"
module asm ".data; .p2align 3; counter: .dword 5"
declare i64 @triple(i64)
declare void @putint(i32)

define i32 @main() {
  %sum = call i64 asm sideeffect "li $0, 0; ld t0, counter; 1: add $0, $0, t0; addi t0, t0, -1; bnez t0, 1b", "=&r,~{x5}"()
  %tripled = call i64 @triple(i64 %sum)
  %narrow = trunc i64 %tripled to i32
  call void @putint(i32 %narrow)
  %low = call i32 asm sideeffect ".p2align 6; auipc $0, 0; andi $0, $0, 63", "=r"()
  call void @putint(i32 %low)
  %kept = call i32 asm sideeffect ".pushsection .rodata; .p2align 2; 2: .word 77; .popsection; lw $0, 2b", "=r"()
  call void @putint(i32 %kept)
  ret i32 0
}
"""  # noqa: E501


def test_inline_and_module_assembly_in_a_program(shop, level):
    assert shop.run(shop.compile(shop.save("inline.ll", INLINE), level=level)) == ("45\n0\n77\n", 0)


def test_a_mistake_in_inline_assembly_names_its_line():
    text = 'define i32 @main() {\n  call void asm sideeffect "nop; frob a0", ""()\n  ret i32 0\n}'
    for output in ("executable", "assembly"):
        with pytest.raises(rvcc.CompileError, match=r"<text>:2:.*`frob` is not"):
            rvcc.compile_text(text, output=output)
