"""Branches and jumps of any reach, and other things that are large."""

import tracemalloc

import pytest

import rvcc
from rvcc.asm.assembler import assemble_file
from rvcc.diagnostics.source import Source
from rvcc.target.target import RV64GC

KEPT = [f"x{number}" for number in range(1, 32) if number != 2]


@pytest.mark.parametrize("gap", [5000, (1 << 20) - 200, 1 << 20, 3 << 20])
@pytest.mark.parametrize(("march", "size"), [("rv64gc", "d"), ("rv32im", "w")])
def test_a_far_jump_changes_no_register(shop, gap, march, size):
    text = "\n".join(
        [
            ".globl _start; _start:",
            *[f"li {name}, {index + 1}" for index, name in enumerate(KEPT)],
            f"s{size} sp, -8(sp); addi sp, sp, -16",
            "bnez a0, second; unimp",
            "third: blt a0, zero, second; j fourth",
            f".zero {gap}",
            "second: beq a0, a0, third; unimp",
            ".p2align 4; fourth: j 1f; 1:",
            *[f"addi {name}, {name}, -{n + 1}; bnez {name}, third" for n, name in enumerate(KEPT)],
            f"l{size} a0, 8(sp); sub a0, a0, sp; la a1, fourth; andi a1, a1, 15; add a0, a0, a1",
            "li a7, 93; ecall",
        ]
    )
    assert shop.run(shop.compile(shop.save("far.s", text), march=march)) == ("", 16)


def test_far_calls(shop):
    text = """
        .globl main
        main: mv s0, ra; jal t0, seven; jal putint; j 1f
        .zero 1 << 21
        seven: li a0, 7; jr t0
        1: li a0, 3; j exit
    """
    assert shop.run(shop.compile(shop.save("far.s", text))) == ("7\n", 3)


def test_a_chain_in_which_each_branch_pushes_the_next_out_of_reach(shop):
    lines = [".option norvc; .globl _start; _start: li a0, 0"]
    for number in range(61):
        lines.append(f"beq zero, zero, to{number}; to{number - 1 if number else 'none'}:")
        lines.append(f"addi a0, a0, 1; j next{number}; .zero 4076; next{number}:")
    lines += [".zero 4096; to60: addi a0, a0, 1; li a7, 93; ecall"]
    text = "\n".join(lines)
    shop.tool("ld.lld", shop.llvm_mc(text), "-o", "theirs")
    assert shop.run(shop.compile(shop.save("chain.s", text))) == shop.qemu(shop.folder / "theirs")


def test_long_runs_of_zeros_among_data_are_not_stored(shop):
    text = """
        .data
        first: .word 3; .zero {0}
        unnamed: .word 4; .zero {0}
        .word 5
        .text
        .globl main
        main: la t0, first; li t1, {0} + 4; add t0, t0, t1; lw a0, (t0)
        add t0, t0, t1; lw a1, (t0); mul a0, a0, a1; ret
    """
    assert shop.run(shop.compile(shop.save("zeros.s", text.format(1 << 17)))) == ("", 20)
    result = assemble_file(Source("zeros.s", text.format(1 << 29)), RV64GC, []).object
    assert sum(each.size for each in result.sections) > 1 << 30
    assert sum(len(each.data) for each in result.sections) < 100


def test_memory_is_in_proportion_to_the_text():
    def peak(count):
        body = "b{0}: lw a0, {1}(sp)\nbeqz a0, b{0}\nla a1, b{0}\nj b0\n"
        text = "".join(body.format(number, number % 2000) for number in range(count))
        tracemalloc.start()
        rvcc.compile_text(text, output="object")
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(2000) < 5 * peak(500)
