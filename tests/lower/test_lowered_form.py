"""What the optimiser is given."""

import pytest

from rvcc.diagnostics.source import Source
from rvcc.ir import module as ir
from rvcc.ir import nodes, ops
from rvcc.ir.verify import verify
from rvcc.llvm.parse.parser import parse
from rvcc.lower.module import Lowering
from rvcc.target.target import RV64GC
from rvcc.target.tuning import SPEED


def lowered(text, optimise=True, exported=None):
    """The module's last function."""
    lowering = Lowering(parse(Source("test.ll", text)), optimise, exported, RV64GC, SPEED)
    functions = [lowering.lower(each, each.body()) for each in lowering.functions]
    verify(functions[-1])
    return functions[-1]


def values(function):
    return [value for block in function.blocks for value in block.phis + block.body]


def names(function):
    return [value.op.name for value in values(function)]


COUNTER = """
    declare void @use(ptr)
    define signext i32 @f(i1 zeroext %c) {
      %slot = alloca i32
      store i32 1, ptr %slot
      br i1 %c, label %then, label %join
    then:
      store i32 2, ptr %slot
      EXTRA
      br label %join
    join:
      %x = load i32, ptr %slot
      ret i32 %x
    }
"""


def test_an_alloca_is_a_slot_at_o0_and_a_variable_at_o2():
    text = COUNTER.replace("EXTRA", "")
    assert names(lowered(text, False)) == ["store32", "store32", "load32s"]
    [phi] = values(lowered(text))
    assert (phi.op, sorted(arg.imm for arg in phi.args)) == (ops.PHI, [1, 2])


@pytest.mark.parametrize(
    "use", ["call void @use(ptr %slot)", "store volatile i32 3, ptr %slot", "store i8 3, ptr %slot"]
)
def test_a_slot_that_is_used_in_another_way_stays(use):
    assert names(lowered(COUNTER.replace("EXTRA", use)))[-1] == "load32s"


@pytest.mark.parametrize(
    "access",
    [
        "load volatile i512",
        "store volatile i512 %x",
        "store volatile i512 0",
        "store volatile i512 5",
    ],
)
def test_a_volatile_access_of_a_large_value_touches_each_word_once_and_stays_volatile(access):
    function = lowered(f"define void @f(ptr %p, i512 %x) {{ {access}, ptr %p, align 8 ret void }}")
    touches = [it for it in values(function) if function.params[0] in it.args]
    assert [(it.imm, it.flags) for it in touches] == [(8 * n, nodes.VOLATILE) for n in range(8)]


@pytest.mark.parametrize(
    ("use", "is_fresh"), [("store i32 1, ptr %p", False), ("store ptr %p, ptr @g", True)]
)
def test_an_alloca_in_a_loop_takes_fresh_memory_only_if_that_can_be_seen(use, is_fresh):
    text = f"""
        @g = global ptr null
        define void @f() {{
          br label %loop
        loop:
          %a = alloca [4 x i32]
          %p = getelementptr i32, ptr %a, i32 1
          {use}
          br label %loop
        }}"""
    assert ("allocate" in names(lowered(text, False))) == is_fresh


@pytest.mark.parametrize("optimise", [False, True])
def test_a_chain_of_blocks_is_one_block(optimise):
    chain = "".join(f"br label %b{n}\nb{n}:\n" for n in range(50))
    assert len(lowered(f"define void @f() {{\n{chain}ret void\n}}", optimise).blocks) == 1


def test_what_a_constant_branch_skips_is_dropped_even_at_o0():
    text = """
        declare void @missing()
        define void @f() {
          br i1 false, label %never, label %done
        never:
          call void @missing()
          br label %done
        done:
          ret void
        }"""
    assert names(lowered(text, False)) == []


def test_an_address_is_one_step_and_an_offset_with_no_extension():
    function = lowered("""
        define signext i32 @f(ptr %p, i32 signext %i) {
          %q = getelementptr inbounds { i64, [10 x i32] }, ptr %p, i32 1, i32 1, i32 %i
          %x = load i32, ptr %q
          ret i32 %x
        }""")
    load = values(function)[-1]
    assert (load.op, load.imm, load.origin) == (ops.LOAD32S, 56, 4)
    pointer, step = load.args[0].args
    assert [pointer, step.args[0]] == function.params


def test_promises_are_kept():
    function = lowered("""
        declare void @stop() noreturn cold
        define void @f(ptr noalias %p, ptr %q) {
          %x = load i32, ptr %p, !tbaa !0, !range !6
          %z = load i32, ptr %q
          %y = add nsw i32 %x, %z
          store float 1.0, ptr %q, !tbaa !1
          %c = icmp eq i32 %y, 0
          br i1 %c, label %bad, label %good, !prof !7
        bad:
          call void @stop()
          unreachable
        good:
          ret void
        }
        !0 = !{!2, !2, i64 0}
        !1 = !{!3, !3, i64 0}
        !2 = !{!"int", !4, i64 0}
        !3 = !{!"float", !4, i64 0}
        !4 = !{!"omnipotent char", !5, i64 0}
        !5 = !{!"Simple C/C++ TBAA"}
        !6 = !{i32 0, i32 10}
        !7 = !{!"branch_weights", i32 1, i32 19}""")
    load, _, add, store, *_, call = values(function)
    assert [bool(param.flags & nodes.NOALIAS) for param in function.params] == [True, False]
    assert (load.low, load.high) == (0, 9)
    assert 0 != load.tag != store.tag != 0
    assert add.flags & nodes.NSW
    assert function.blocks[0].exit.imm == 50
    assert call.args[0].traits == ir.NO_RETURN | ir.COLD


def test_a_course_function_is_trusted_only_in_a_whole_program():
    text = "declare void @putint(i32)\ndefine void @main() {\ncall void @putint(i32 1)\nret void\n}"
    for exported, is_trusted in (({"main"}, True), (None, False)):
        [call] = values(lowered(text, True, exported))
        assert bool(call.traits & ir.NO_CALLBACK) == is_trusted


@pytest.mark.parametrize(
    ("more", "expected"), [("", "fsqrt"), ("declare void @perror(ptr)", "call")]
)
def test_sqrt_is_an_instruction_unless_errno_may_be_read(more, expected):
    text = f"""{more}
        declare double @sqrt(double)
        define double @main(double %x) {{
          %y = call double @sqrt(double %x)
          ret double %y
        }}"""
    assert names(lowered(text, True, {"main"}))[0] == expected


def test_a_small_call_of_memset_is_stores():
    function = lowered("""
        declare void @memset(ptr, i32, i32)
        define void @f(ptr %p) {
          call void @memset(ptr %p, i32 257, i32 12)
          ret void
        }""", exported={"main"})  # fmt: skip
    assert names(function) == ["store64", "store32"]
    assert values(function)[0].args[1].imm == 0x0101_0101_0101_0101


def test_a_product_of_two_signed_words_is_two_instructions():
    function = lowered("""
        define i128 @f(i64 %a, i64 %b) {
          %x = sext i64 %a to i128
          %y = sext i64 %b to i128
          %z = mul i128 %x, %y
          ret i128 %z
        }""")
    assert [part.op for part in function.blocks[0].exit.args] == [ops.MUL, ops.MULH]


@pytest.mark.parametrize("linkage", ["external", "internal"])
def test_the_library_may_call_back_into_a_malloc_that_it_can_see(linkage):
    [call, _] = values(lowered(f"""
        declare i32 @puts(ptr)
        define {linkage} ptr @malloc(i64 %size) {{
          call signext i32 @puts(ptr null)
          ret ptr null
        }}"""))  # fmt: skip
    assert bool(call.traits & ir.NO_CALLBACK) == (linkage == "internal")


def test_a_chain_of_insertions_fills_one_box_until_a_link_is_used_twice():
    def boxes(more):
        chain = "".join(f"%v{n + 1} = insertvalue [99 x i8] %v{n}, i8 1, {n}\n" for n in range(99))
        text = f"define [99 x i8] @f([99 x i8] %v0) {{\n{chain}{more}\nret [99 x i8] %v99\n}}"
        stores = [each for each in values(lowered(text, False)) if each.op is ops.STORE8]
        return len({store.args[0] for store in stores})

    assert (boxes(""), boxes("%x = extractvalue [99 x i8] %v50, 60")) == (1, 2)


@pytest.mark.parametrize(
    ("declared", "call", "caller", "exported", "is_trusted"),
    [
        ("ptr @malloc(i64)", "ptr @malloc(i64 1)", "", None, True),
        ("ptr @malloc(i32)", "ptr @malloc(i32 1)", "", None, False),
        ("ptr @malloc(i32)", "ptr @malloc(i32 1)", "", {"main"}, True),
        ("ptr @malloc(i64) nobuiltin", "ptr @malloc(i64 1)", "", {"main"}, False),
        ("ptr @malloc(i64)", "ptr @malloc(i64 1) nobuiltin", "", {"main"}, False),
        ("ptr @malloc(i64)", "ptr @malloc(i64 1)", '"no-builtins"', {"main"}, False),
        ("ptr @malloc(i64)", "ptr @malloc(i64 1)", "", {"main", "malloc"}, False),
        ("ptr @strdup(ptr)", "ptr @strdup(ptr null)", "", {"main", "other"}, True),
        ("ptr @exit(ptr)", "ptr @exit(ptr null)", "", None, False),
    ],
)
def test_when_a_library_name_is_trusted(declared, call, caller, exported, is_trusted):
    text = f"declare {declared}\ndefine ptr @f() {caller} {{\n%p = call {call}\nret ptr %p\n}}"
    call, result = values(lowered(text, True, exported))
    assert (bool(call.traits), bool(result.flags & nodes.NOALIAS)) == (is_trusted, is_trusted)
