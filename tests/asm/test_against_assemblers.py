"""The assembler against GNU as and llvm-mc: by bytes where they agree, and else by behaviour."""

import random
from pathlib import Path

import pytest
from elftools.dwarf.callframe import FDE

import rvcc
from rvcc.asm.code.aliases import ALIASES, ONLY_RV32
from rvcc.riscv import isa

SAMPLES = Path(__file__).parent / "samples"
START = ".globl _start\n.option norelax\n_start:\n"
ABIS = {32: "ilp32d", 64: "lp64d"}
both_widths = pytest.mark.parametrize("xlen", ABIS)


def linked(shop, path):
    shop.tool("ld.lld", "-Ttext=0x20000", "-Tdata=0x40000", path, "-o", "linked")
    return shop.elf(shop.folder / "linked")


def contents(file):
    sections = [file.get_section_by_name(name) for name in (".text", ".data")]
    return [it.data().hex(" ", -4).split() for it in sections if it and it.data()]


def three_ways(shop, text, xlen=64):
    """The executables of rvcc, GNU as and llvm-mc."""
    if xlen == 32 and ".attribute" not in text:
        text = f'.attribute arch, "rv32gc"\n{text}'
    ours = shop.compile(shop.save("ours.s", text), output="object")
    gnu = shop.gcc("gnu.s", text + "\n", f"-march=rv{xlen}gc", f"-mabi={ABIS[xlen]}")
    objects = [ours, gnu, shop.llvm_mc(text, xlen=xlen)]
    return [linked(shop, each) for each in objects]


def assert_same_as_both(shop, text, xlen=64):
    ours, gnu, llvm = map(contents, three_ways(shop, text, xlen))
    assert ours == gnu
    assert ours == llvm


def test_operands(shop):
    text = (SAMPLES / "operands.s").read_text()
    ours = shop.save("ours.o", rvcc.compile_text(text, output="object"))
    assert contents(linked(shop, ours)) == contents(linked(shop, shop.gcc("gnu.s", text)))


def test_macros(shop):
    text = (SAMPLES / "macros.s").read_text()
    assert_same_as_both(shop, text.replace(".eqv", ".equ"))  # llvm-mc has no `.eqv`.


def unwind_rows(file):
    (entry,) = [it for it in file.get_dwarf_info().EH_CFI_entries() if isinstance(it, FDE)]
    rows = [
        {str(key): repr(rule) for key, rule in row.items()} for row in entry.get_decoded().table
    ]
    return entry["initial_location"], entry["address_range"], rows


def test_layout(shop):
    text = (SAMPLES / "layout.s").read_text()
    ours = linked(shop, shop.save("ours.o", rvcc.compile_text(text, output="object")))
    llvm = linked(shop, shop.llvm_mc(text))
    assert contents(ours) == contents(llvm)
    assert unwind_rows(ours) == unwind_rows(llvm)


@both_widths
def test_every_alias(shop, xlen):
    special = {
        "jr 2": "a0, 4", "jalr 3": "a0, a1, 4", "c.addi16sp 2": "sp, 16", "c.jr 1": "a0",
        "c.jalr 1": "a0", "c.addi4spn 3": "a0, sp, 8", "fmv.x.s 2": "a0, fa0",
        "fmv.s.x 2": "fa0, a0",
    }  # fmt: skip
    lines = [START + ".option arch, +zihintpause"]
    for (name, count), (real, *formats) in ALIASES.items():
        if (32 if name in ONLY_RV32 else isa.BY_NAME[real].xlen) not in (0, xlen):
            continue
        roles = isa.BY_NAME[real].format.operands
        examples = {"target": "1b", "csr": "frm", "imm": "4", "uimm": "3"}
        examples["imm(rs1)"] = "a3" if real == "jalr" else "8(sp)" if "sp" in name else "8(a1)"
        operands = {}
        for role, place in zip(roles, formats, strict=False):
            register = f"{'f' * (role[0] == 'f')}a{len(operands)}"
            operands.setdefault(place, examples.get(role) or register)
        text = special.get(f"{name} {count}")
        text = text or ", ".join(operands[f"{{{n}}}"] for n in range(count))
        lines.append(f".option {'rvc' if name.startswith('c.') else 'norvc'}; 1: {name} {text}")
    assert_same_as_both(shop, "\n".join([*lines, ".option rvc", ".balign 4"]), xlen)


@both_widths
@pytest.mark.parametrize("extensions", ["gc", "g", "gc_zba_zbb_zbs"])
@pytest.mark.parametrize("pic", ["pic", "nopic"])
def test_what_depends_on_the_options(shop, xlen, extensions, pic):
    code = "sext.b a0, a0; sext.h a0, a1; zext.h a0, a0; unimp; la a0, x"
    code += "; zext.w t0, a1" * (xlen == 64)
    if "zbs" in extensions:
        code += f"; ror a0, a1, 3; rev8 a0, a1; bset a0, a1, {xlen - 24}; bclr a0, a1, a2"
        code += "; rorw a0, a1, 3" * (xlen == 64)
    head = f'.attribute arch, "rv{xlen}{extensions}"\n.option {pic}\n'
    assert_same_as_both(shop, f"{head}{START}{code}\n.balign 4\n.data\nx: .word 1\n", xlen)


def test_numbers_on_rv32(shop):
    numbers = [0, -1, 31, -2048, 2049, 0x1F000, 0x7FFF_F800, 0x7FFF_FFFF, -(1 << 31), 0xFFFF_F7FF]
    lines = [f"li a0, {number}" for number in [*numbers, 0x8000_0000, 0xFFFF_FFFF, 0xDEAD_BEEF]]
    lines += [
        "andi a0, a1, 0xFFFFFFF0",
        "sw a0, 0xFFFFFFFC(sp)",
        "flw fa0, 4(sp)",
        "srai a0, a0, 31",
    ]
    ours, _, llvm = map(contents, three_ways(shop, START + "\n".join(lines), 32))
    assert ours == llvm


@both_widths
def test_branches_at_the_edges_of_each_size(shop, xlen):
    lines = [START]
    reaches = {"beqz a0,": 256, "bnez a0,": 4096, "blt a0, a1,": 4096, "j": 2048, "jal": 2048}
    for jump, reach in reaches.items():
        for gap in range(reach - 8, reach + 4, 2):
            lines += [
                f"{jump} 1f; .fill {gap // 2}, 2, 1; 1:",
                f"1: .fill {gap // 2}, 2, 1; {jump} 1b",
            ]
    ours, _, llvm = map(contents, three_ways(shop, "\n".join(lines), xlen))
    assert ours == llvm


def test_li_loads_any_number(shop):
    chance = random.Random(2)
    numbers = [2047, 2048, 0x7FFF_F800, 1 << 31, (1 << 63) - 1, 1 << 63, (1 << 64) - 2049]
    numbers += [chance.getrandbits(chance.randint(1, 64)) for _ in range(200)]
    lines = [START, "li a0, 1"]
    for index, number in enumerate(numbers):
        lines.append(f"ld t1, numbers + {8 * index}; li t0, {number}; li t2, later{index}")
        lines.append("bne t0, t1, fail; bne t2, t1, fail")
    lines += ["li a0, 0; fail: li a7, 93; ecall", ".data", ".p2align 3", "numbers:"]
    lines += [f".dword {number}; later{index} = {number}" for index, number in enumerate(numbers)]
    assert shop.run(shop.compile(shop.save("li.s", "\n".join(lines)))) == ("", 0)


def test_what_gnu_as_only_warns_of(shop):
    text = f"{START}ret; ret; .data; .byte 0x1FE, 2,"
    ours = shop.save("ours.o", rvcc.compile_text(text, output="object"))
    theirs = shop.gcc("gnu.s", text + "\n", "-Wa,--no-warn")
    assert contents(linked(shop, ours))[1] == contents(linked(shop, theirs))[1] == ["fe0200"]


def test_eqv_is_read_again_at_each_use(shop):
    text = f"{START}ret; ret; .data; n = 1; .eqv m, n * 2; .set k, n * 2; n = 5; .byte m, k"
    ours = shop.save("ours.o", rvcc.compile_text(text, output="object"))
    assert contents(linked(shop, ours))[1] == ["0a02"]


CPP = r"""
#include <cstdio>
#include <stdexcept>
thread_local int depth = 3;
static int zeros[100000];
struct Noisy { ~Noisy() { std::printf("unwound %d\n", depth); } };
template <class T> __attribute__((noinline)) T fall(T n) {
    Noisy noisy;
    zeros[n] += depth++;
    switch (n) {
    case 0: throw std::runtime_error("bottom");
    case 1: std::puts("one"); break;
    case 2: depth *= 2; break;
    case 3: depth -= 7; break;
    case 4: std::printf("%g\n", 0.5 * n); break;
    case 5: zeros[9] = 1; break;
    }
    return fall<T>(n - 1) + 1;
}
int main(int count, char **) {
    try { fall(count + 1); } catch (const std::exception &error) { std::puts(error.what()); }
    return zeros[2];
}
"""


@pytest.mark.parametrize(
    "command",
    [
        "riscv64-linux-gnu-g++ -O2 -g",
        "riscv64-linux-gnu-g++ -O0 -fPIC",
        "clang-22 --target=riscv64-linux-gnu -march=rv64gc -O2 -g",
    ],
)
def test_what_compilers_print_for_exceptions_and_thread_locals(shop, command):
    shop.tool(*command.split(), "-S", shop.save("a.cpp", CPP), "-o", "a.s")
    program = shop.compile(shop.folder / "a.s")
    assert shop.qemu(program) == ("one\n" + "unwound 10\n" * 3 + "bottom\n", 3)
