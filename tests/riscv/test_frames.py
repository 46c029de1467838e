"""Frames of any size, what the unwinder is told of them, and the order of blocks."""

import pytest
import tangles
from generated_code import all_names, compile_module, compile_ssa, names, run

from rvcc.diagnostics.source import Source
from rvcc.driver.inputs import parse_and_link
from rvcc.driver.translate import Translation
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv import isa
from rvcc.riscv.mir.machine import Call
from rvcc.riscv.registers import SP, members, register_file
from rvcc.target.target import RV64GC, fits_immediate

# Both ends of a buffer must survive a call with arguments on the stack.
FILLED_FRAME = """
declare void @putint(i32)
@size = global i64 {size}
@pointer = global ptr null
define i32 @last(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 %z) noinline {{
  %own = alloca [64 x i8]
  store volatile [64 x i8] zeroinitializer, ptr %own
  ret i32 %z
}}
@callee = global ptr @last
define i32 @main() {{
  %size = load volatile i64, ptr @size
  %small = alloca i8
  %buffer = alloca i8, i64 {count}, align {align}
  store volatile ptr %buffer, ptr @pointer
  %end = getelementptr i8, ptr %buffer, i64 {last}
  store volatile i8 1, ptr %small
  store volatile i8 2, ptr %buffer
  store volatile i8 4, ptr %end
  %callee = load volatile ptr, ptr @callee
  %z = call i32 %callee(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 -1, i32 8)
  %same = load volatile ptr, ptr @pointer
  %beyond = getelementptr i8, ptr %same, i64 %size
  %again = getelementptr i8, ptr %beyond, i64 -1
  %a = load volatile i8, ptr %small
  %b = load volatile i8, ptr %same
  %c = load volatile i8, ptr %again
  %ab = or i8 %a, %b
  %abc = or i8 %ab, %c
  %wide = zext i8 %abc to i32
  %all = or i32 %wide, %z
  call void @putint(i32 %all)
  %address = ptrtoint ptr %same to i32
  %misalignment = urem i32 %address, {align}
  ret i32 %misalignment
}}
"""


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(
    ("size", "align", "dynamic"),
    [
        (2016, 1, False),
        (2049, 64, False),
        (9_000_001, 8192, False),
        (33, 1, True),
        (5000, 4096, True),
    ],
)
@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
def test_frames_of_every_size_and_alignment(size, align, dynamic, level, march):
    text = FILLED_FRAME.format(
        size=size, last=size - 1, count="%size" if dynamic else size, align=align
    )
    assert run(text, level, march=march).stdout == b"15\n"


def test_a_frame_beyond_32_bits_has_immediates_that_fit():
    function = compile_ssa(f"function @f() {{\ns0 = slot {3 << 40}\nb0:\ncall @g, s0\nreturn\n}}")
    additions = [it for block in function.blocks for it in block.code if it.op is isa.ADDI]
    assert len(additions) > 2
    assert all(fits_immediate(it.imm) for it in additions)


def check_unwinding(function):
    """Along every path, the notes in address order must find the caller's sp and registers."""
    told, size, saved = {}, 0, {}
    for block in function.blocks:
        for index, it in enumerate(block.code):
            if it.op is isa.CFI_DEF_CFA:
                size = it.imm
            elif it.op is isa.CFI_OFFSET:
                saved = saved | {it.rs1: it.imm}
            elif it.op is isa.CFI_RESTORE:
                saved = {register: saved[register] for register in saved if register != it.rs1}
            else:
                told[block, index] = size, saved
    preserved = members(register_file(RV64GC).preserved)
    # The places that hold each of the caller's values: registers, and negative offsets.
    work, seen = [(function.blocks[0], 0, {register: register for register in preserved})], set()
    while work:
        block, depth, held = work.pop()
        if (key := (block, depth, frozenset(held.items()))) in seen:
            continue
        seen.add(key)
        for index, it in enumerate(block.code):
            if it.op.traits & isa.NOTE:
                continue
            size, saved = told[block, index]
            assert size == depth
            assert all(held.get(saved.get(each, each)) == each for each in preserved)
            before, held = held, {place: held[place] for place in held if place != it.rd}
            if it.rd == SP:
                depth -= it.imm
                held = {place: held[place] for place in held if place >= -depth}
            elif it.rs1 == SP and it.op in (isa.SD, isa.FSD):
                held.pop(it.imm - depth, None)
                if it.rs2 in before:
                    held[it.imm - depth] = before[it.rs2]
            elif it.rs1 == SP and it.op in (isa.LD, isa.FLD) and it.imm - depth in before:
                held[it.rd] = before[it.imm - depth]
            leaves = it.op is isa.TAIL or (it.op is isa.JALR and not it.rd and not block.succs)
            if leaves:
                assert depth == 0
                assert all(held.get(each) == each for each in preserved)
            elif isinstance(it, Call):
                assert depth % 16 == 0
        work += [(succ, depth, held) for succ in block.succs]


def test_unwind_notes_are_true_at_every_instruction():
    text, _ = tangles.program([seed for seed in range(17, 40) if not tangles.Tangle(seed).buffer])
    module = parse_and_link([Source("tangles.ll", text)])
    for function in compile_module(Translation(module, 2, None, 1, Monitor()).module).values():
        check_unwinding(function)


EARLY_EXIT = """
function @f(v0 int) int {
b0:
  branch v0, b1, b2
b1:
  v1 = phi b0 v0, b1 v3
  call @g, v1, int
  v2 = result #0
  v3 = sub v1, v2
  branch v3, b1, b2
b2:
  return v0
}
"""


def test_an_early_exit_has_no_frame():
    function = compile_ssa(EARLY_EXIT)
    entry = function.blocks[0]
    assert len(names(entry)) == 1
    assert ["ret"] in [names(succ) for succ in entry.succs]
    check_unwinding(function)


def test_each_case_of_an_interpreter_dispatches_for_itself():
    lines = ["function @f(v0 int) {", "b0:", "jump b1", "b1:"]
    lines.append("v1 = phi b0 v0, " + ", ".join(f"b{n} v{n}" for n in range(10, 15)))
    lines += [
        "v2 = load8u v1",
        "switch v2, b2, " + ", ".join(f"{n - 10} b{n}" for n in range(10, 15)),
    ]
    for n in range(10, 15):
        lines += [f"b{n}:", f"v{n} = add v1, {n}", "jump b1"]
    function = compile_ssa("\n".join([*lines, "b2:", "return", "}"]))
    inside = all_names(function, in_loops=True)
    assert inside.count("jr") >= 5
    assert "j" not in inside


def test_both_arms_of_a_loop_end_in_its_test():
    function = compile_ssa("""
        function @f(v0 int) {
        b0:
          jump b1
        b1:
          v1 = phi b0 v0, b4 v2
          v3 = load8u v1
          branch v3, b2, b3
        b2:
          store8 v1, 0
          jump b4
        b3:
          store16 v1, v1
          jump b4
        b4:
          v2 = load64 v1, #8
          branch v2, b1, b5
        b5:
          return
        }""")
    assert all_names(function, in_loops=True).count("ld") == 2
    assert all_names(function).count("ret") == 2
    assert "j" not in all_names(function)


def test_an_escaped_slot_keeps_the_frame_while_a_loop_waits_for_a_signal():
    function = compile_ssa("""
        function @f(v0 int) {
        s0 = slot 8
        b0:
          branch v0, b1, b3
        b1:
          call @arm, s0
          jump b2
        b2:
          jump b2
        b3:
          return
        }""")
    moves = [it.imm for block in function.blocks for it in block.code if it.rd == SP]
    assert moves == [-32]
