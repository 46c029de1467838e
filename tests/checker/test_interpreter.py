"""The interpreter runs programs rightly, and notices each kind of false claim."""

import itertools
import re
from pathlib import Path

import pytest

from rvcc.ir import fold, ops
from rvcc.pipeline.monitor import Monitor
from rvcc.target.target import RV32IM, RV64GC, Target

from .interpreter import Interpreter, integers
from .interpreter.instructions import INSTRUCTIONS
from .interpreter.routine import EXITS
from .trial import try_program
from .watch import compile_with

PROGRAMS = Path(__file__).parents[1] / "programs"


def test_every_op_has_a_meaning():
    known = {
        *integers.operations(64),
        *INSTRUCTIONS,
        *EXITS,
        ops.BRANCH,
        ops.RETURN,
        ops.PARAM,
        ops.PHI,
    }
    assert [op for op in ops.OPS if op not in known and not op.traits & ops.CONSTANT] == []


@pytest.mark.parametrize("target", [RV64GC, RV32IM], ids=Target.march)
@pytest.mark.parametrize("op", integers.operations(64), ids=repr)
def test_the_constant_folder_agrees(op, target):
    xlen = target.xlen
    edges = [target.wrap((1 << bit) + near) for bit in (0, 5, 7, 31, 63) for near in (-1, 0, 1)]
    for x, y in itertools.product([*edges, -1, -7], repeat=2):
        ours = integers.signed(integers.operations(xlen)[op](x, y), integers.width_of(op, xlen))
        assert ours == fold.evaluate(op, x, y, target), (x, y)


@pytest.mark.parametrize(
    "name",
    [
        "core/float_nan_predicates",
        "core/memmove_overlap",
        "wide/alias_and_linkage",
        "wide/atomics_word",
        "wide/byval_sret",
        "wide/float_intrinsics",
        "wide/indirectbr_threaded",
    ],
)
def test_a_lowered_program_prints_what_it_should(name):
    class RunOnce(Monitor):
        def lowered(self, module):
            self.outcome = Interpreter(module).run(100_000)

    monitor = RunOnce()
    compile_with(monitor, (PROGRAMS / f"{name}.ll").read_text())
    assert monitor.outcome.stdout == (PROGRAMS / f"{name}.out").read_bytes()


# LLVM's promises become our claims, so a program that breaks one gives a false claim.
LIAR = """
@g = global i32 -2147483647
@h = global ptr @g
declare void @putint(i32)
declare void @exit(i32)
declare void @__cxa_throw(ptr, ptr, ptr)

define void @f(ptr PARAMETER %p) ATTRIBUTES {
  %x = load i32, ptr @g
  BODY
  ret void
}

define i32 @main() {
  %slot = alloca i32
  CALL
  ret i32 0
}

!0 = !{!"root"}
!1 = !{!"char", !0}
!2 = !{!"int", !1}
!3 = !{!"float", !1}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{i32 0, i32 5}
"""
USED = "\n call void @putint(i32 noundef %y)"
LIES = [
    ("is NSW", {"BODY": "%y = add nsw i32 %x, %x" + USED}),
    ("is EXACT", {"BODY": "%y = ashr exact i32 %x, 1" + USED}),
    ("not a multiple of 2", {"BODY": "%q = getelementptr i8, ptr %p, i64 1\nstore i16 0, ptr %q"}),
    ("outside the bounds [0, 4]", {"BODY": "%y = load i32, ptr @g, !range !6" + USED}),
    (
        "across zero",
        {"BODY": "%q = getelementptr inbounds i64, ptr %p, i64 -99999999999\nstore i8 0, ptr %q"},
    ),
    (
        "offset 4 are outside @g",
        {"BODY": "%q = getelementptr i8, ptr %p, i64 4\nstore i8 0, ptr %q"},
    ),
    ("may_overlap", {"PARAMETER": "noalias", "BODY": "store i32 1, ptr %p"}),
    (
        "may_overlap",
        {"BODY": "store i32 1, ptr @g, !tbaa !4\nstore float 1.0, ptr %p, !tbaa !5"},
    ),
    ("is NO_READ, but @f reads @g", {"ATTRIBUTES": "memory(write)"}),
    ("is NO_WRITE, but @f writes @g", {"ATTRIBUTES": "memory(read)", "BODY": "store i8 0, ptr %p"}),
    (
        "NO_WRITE, but @f has an effect",
        {"ATTRIBUTES": "readonly", "BODY": "%y = or i32 1, 1" + USED},
    ),
    ("is ARGUMENT_MEMORY", {"ATTRIBUTES": "argmemonly nosync", "CALL": "call void @f(ptr %slot)"}),
    ("is NO_RETURN", {"ATTRIBUTES": "noreturn"}),
    ("is WILL_RETURN", {"ATTRIBUTES": "willreturn", "BODY": "call void @exit(i32 0)"}),
    (
        "is NO_UNWIND",
        {"ATTRIBUTES": "nounwind", "BODY": "call void @__cxa_throw(ptr %p, ptr %p, ptr null)"},
    ),
    ("is a tail call", {"BODY": "store i8 0, ptr %p", "CALL": "tail call void @f(ptr %slot)"}),
]


def liar(**parts):
    parts = {"CALL": "call void @f(ptr @g)", **parts}
    return re.sub("PARAMETER|ATTRIBUTES|BODY|CALL", lambda it: parts.get(it[0], ""), LIAR)


@pytest.mark.parametrize(("words", "parts"), LIES, ids=[words for words, _ in LIES])
def test_a_false_claim_is_noticed(words, parts):
    finding = try_program(liar(**parts)).finding
    assert finding.startswith("lower: in @")
    assert words in finding


def test_a_finding_shows_the_instruction_and_its_line():
    assert try_program(liar(BODY="%y = add nsw i32 %x, %x" + USED)).finding == (
        "lower: in @f, this is NSW, but -4294967294 wraps to 2\n  v2 = shl32 nsw v1, 1  ; line 10"
    )


def test_what_cannot_be_interpreted_is_not_called_right():
    verdict = try_program(liar(BODY='call void asm sideeffect "nop", ""()'))
    assert verdict.unjudged == "the interpreter cannot run it: it has `assembly`"
