"""Both allocators, their checker, and parallel moves."""

import itertools

import pytest
import tangles
from generated_code import all_names, compile_module, compile_ssa, names, run

from rvcc.analysis.frequency import estimate_frequencies
from rvcc.ir.cfg import count_uses
from rvcc.ir.reader import read_module
from rvcc.riscv import isa
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.mir.function import SPILLS, MachineFunction
from rvcc.riscv.regalloc.allocate import allocate
from rvcc.riscv.regalloc.check import AllocationError, Checker
from rvcc.riscv.regalloc.local import allocate_locally
from rvcc.riscv.regalloc.moves import FIRST_SLOT, move_all
from rvcc.riscv.select.function import select

ACROSS_A_CALL = """
function @f(v0 int, v1 int) int {
b0:
  v2 = mul v0, 100003
  call @g, v1, int
  v3 = result #0
  v4 = lt v3, v2
  branch v4, b1, b2
b1:
  v5 = sub v3, v0
  jump b2
b2:
  v6 = phi b0 v2, b1 v5
  return v6
}
"""


@pytest.mark.parametrize("level", [0, 2])
def test_tangled_programs_print_their_answers(level):
    text, expected = tangles.program(range(16))
    assert run(text, level).stdout.decode() == expected


def allocated(allocator):
    function = read_module(ACROSS_A_CALL).functions()[0]
    estimate_frequencies(function)
    count_uses(function)
    selected = select(function, CodegenContext(optimise=True, own_link=False, verifies=True))
    checker = Checker(selected)
    allocator(selected)
    return selected, checker


@pytest.mark.parametrize("allocator", [allocate, allocate_locally])
def test_the_checker_misses_no_lost_instruction(allocator):
    selected, checker = allocated(allocator)
    checker.check()
    for block in selected.blocks:
        code = block.code
        for index in range(len(code)):
            block.code = code[:index] + code[index + 1 :]
            with pytest.raises(AllocationError):
                checker.check()
        block.code = code


@pytest.mark.parametrize("allocator", [allocate, allocate_locally])
def test_the_checker_names_a_wrong_register(allocator):
    selected, checker = allocated(allocator)
    (subtraction,) = [it for block in selected.blocks for it in block.code if it.op is isa.SUB]
    subtraction.rs1, subtraction.rs2 = subtraction.rs2, subtraction.rs1
    with pytest.raises(AllocationError, match=r"@f, line 0: sub misses v\d+ in "):
        checker.check()


def test_every_parallel_move_among_registers_and_slots():
    places = [10, 11, 12, FIRST_SLOT, FIRST_SLOT + 8]
    function = read_module(ACROSS_A_CALL).functions()[0]
    for sources in itertools.product(places, repeat=len(places)):
        selected, code = MachineFunction(function, CodegenContext(True, False, True)), []
        selected.reserve(SPILLS, 16, 8)
        move_all(selected, dict(zip(places, sources, strict=True)), 0, code)
        held = {place: place for place in places}
        for it in code:
            slot = FIRST_SLOT + it.imm
            target, source = {isa.LD: (it.rd, slot), isa.SD: (slot, it.rs2)}.get(
                it.op, (it.rd, it.rs1)
            )
            held[target] = held[source]
        assert tuple(held[place] for place in places) == sources


def test_a_loop_needs_no_moves_and_makes_its_constants_once():
    function = compile_ssa("""
        function @f(v0 int, v1 int) int {
        b0:
          jump b1
        b1:
          v2 = phi b0 v0, b1 v5
          v3 = phi b0 v1, b1 v6
          v4 = mul v2, 6364136223846793005
          v5 = xor v4, 123456789
          v6 = add v3, -1
          branch v6, b1, b2
        b2:
          return v5
        }""")
    assert all_names(function, in_loops=True) == ["mul", "addi", "xor", "bne"]
    assert "mv" not in all_names(function)


def test_a_rare_call_costs_the_other_path_nothing():
    function = compile_ssa("""
        function @f(v0 int, v1 int) int {
        b0:
          branch v1, b1, b2, #1
        b1:
          call @g
          jump b2
        b2:
          v2 = add v0, v1
          return v2
        }""")
    usual = [block for block in function.blocks if block.frequency > 0.5]
    assert [name for block in usual for name in names(block)][1:] == ["add", "ret"]


def test_values_that_a_loop_ignores_make_room_for_its_own():
    idle, busy = range(100, 130), range(200, 220)
    lines = ["function @f(v0 int) {", "b0:"]
    lines += [f"v{number} = load64 v0, #{8 * number}" for number in [*idle, *busy]]
    lines += ["jump b1", "b1:", "v1 = phi b0 v0, b1 v2"]
    lines += [f"store8 v1, v{number}, #{number}" for number in busy]
    lines += ["v2 = load64 v1", "branch v2, b1, b2", "b2:"]
    lines += [f"store64 v0, v{number}, #{number}" for number in idle]
    function = compile_ssa("\n".join([*lines, "return", "}"]))
    assert all_names(function, in_loops=True) == ["sb"] * len(busy) + ["ld", "bne"]


def test_a_callee_that_spares_a_register_lets_it_hold_a_value():
    caller = """
        function @f(v0 int) int {
        b0:
          v1 = mul v0, v0
          call @leaf, v0, int
          v2 = result #0
          v3 = add v1, v2
          return v3
        }"""
    leaf = "function @leaf(v0 int) int {\nb0:\nv1 = add v0, 1\nreturn v1\n}"
    assert all_names(compile_ssa(caller)).count("sd") == 2
    assert all_names(compile_ssa(leaf + caller)).count("sd") == 1


@pytest.mark.parametrize(("comdat", "saves"), [("", 1), ("leaf", 2)])
def test_another_copy_of_a_comdat_may_spare_no_register(comdat, saves):
    module = read_module("""
        function @leaf() {
        b0:
          return
        }
        function @f(v0 int) int {
        b0:
          call @leaf
          return v0
        }""")
    module.functions()[0].symbol.comdat = comdat
    assert all_names(compile_module(module)["f"]).count("sd") == saves


def test_values_beyond_what_a_block_lets_pass_wait_in_memory():
    count = 130
    lines = ["declare void @putint(i32)", "@cell = global i32 3", "define i32 @main() {"]
    lines += [
        f"%v{index} = load volatile i32, ptr @cell\nstore volatile i32 {index}, ptr @cell"
        for index in range(count)
    ]
    for index in range(count):
        lines += [
            f"%c{index} = icmp eq i32 %v{index}, 100000",
            f"br i1 %c{index}, label %t{index}, label %j{index}",
            f"t{index}: store volatile i32 0, ptr @cell",
            f"br label %j{index}",
            f"j{index}: call void @putint(i32 %v{index})",
        ]
    printed = run("\n".join([*lines, "ret i32 0", "}"]), 2).stdout.split()
    assert list(map(int, printed)) == [3, *range(count - 1)]


def test_a_pointer_steps_after_its_last_use():
    function = compile_ssa("""
        function @f(v0 int) {
        b0:
          jump b1
        b1:
          v1 = phi b0 v0, b1 v2
          v2 = ptradd v1, 8
          v3 = load64 v2
          store64 v1, v3
          branch v3, b1, b2
        b2:
          return
        }""")
    assert all_names(function) == ["ld", "sd", "addi", "bne", "ret"]


@pytest.mark.parametrize("level", [0, 2])
def test_assembly_may_name_saved_and_scratch_registers(level):
    text = """
        declare void @putint(i32)
        define i32 @swap(i32 %x, i32 %y) noinline {
          %r = call i32 asm "sub t1, t1, s1", "={t1},0,{s1}"(i32 %x, i32 %y)
          ret i32 %r
        }
        define i32 @main() {
          call void asm sideeffect "li s1, 30", "~{s1}"()
          %r = call i32 @swap(i32 9, i32 2)
          %kept = call i32 asm sideeffect "mv $0, s1", "=r"()
          call void @putint(i32 %r)
          call void @putint(i32 %kept)
          ret i32 0
        }"""
    assert run(text, level).stdout == b"7\n30\n"


def test_a_step_that_moves_to_a_rare_back_edge_is_still_made():
    function = compile_ssa("""
        function @f(v0 int) {
        b0:
          jump b1
        b1:
          v1 = phi b0 v0, b1 v2
          v2 = ptradd v1, 8
          v3 = load64 v1
          branch v3, b1, b2, #100
        b2:
          return
        }""")
    steps = [it.imm for block in function.blocks for it in block.code if it.op is isa.ADDI]
    assert steps == [8]
