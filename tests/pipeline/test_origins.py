"""Every pass credits what it makes to the right line, on programs that reach every pass."""

import re
from pathlib import Path

import pytest
from checker.programs import generate
from checker.watch import PASSES, compile_with

from rvcc.diagnostics.locations import line_of
from rvcc.ir import ops
from rvcc.ir.nodes import resolve
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv import isa
from rvcc.riscv.registers import SP

SIEVE = (Path(__file__).parents[2] / "examples" / "sieve.ll").read_text()
OPCODE = re.compile(r"\s*(?:%\S+ = )?(?:\w*tail )?(\w*)")
JUMPS = {"br", "switch", "indirectbr", "unreachable"}
# `define` stands for the first values of globals that have become local.
ACCESSES = {"load", "store", "call", "invoke", "define"}


class Auditor(Monitor):
    """Notes each value that has the wrong line, under the first pass to leave it so."""

    sees_everything = True

    def __init__(self, text):
        super().__init__()
        self.lines = ["", *text.split("\n")]
        self.seen = set()
        self.previous = {}
        self.computing = set()
        self.accessing = set()
        self.stages = set()
        self.findings = {}
        self.code = []

    def opcode(self, it):
        return OPCODE.match(self.lines[line_of(it.origin)])[1]

    def blame(self, stage, it, why):
        self.findings.setdefault(it, (stage, it.op.name, why, self.lines[line_of(it.origin)]))

    def changed(self, stage, function):
        self.stages.add(stage)
        if not function.origin:  # One of the compiler's own helpers.
            return
        values = [value for block in function.blocks for value in block.values()]
        data = computing_data(values)
        present = set(values)
        gone = [old for old in self.previous.get(function, []) if old not in present]
        replacements = {resolve(old) for old in gone}
        freed = {old.origin for old in gone}
        for value in values:
            opcode, traits = self.opcode(value), value.op.traits
            # A loop's bound may be found to equal a value that it needs, and a parameter may be
            # unpacked or become a phi. From then on, such a line does compute data.
            was_bound = value in self.seen and value in data and opcode in JUMPS
            if was_bound or (opcode == "define" and stage in ("lower", "tail-recursion")):
                self.computing.add(line_of(value.origin))
            if value in self.seen:
                continue
            if not opcode:
                self.blame(stage, value, "has no line")
            elif traits & (ops.LOADS | ops.STORES):
                if stage == "lower":  # Of `va_arg` too, and of values that stay in memory.
                    self.accessing.add(line_of(value.origin))
                if opcode not in ACCESSES and line_of(value.origin) not in self.accessing:
                    self.blame(stage, value, "is an access, and its line is none")
            elif value in replacements and value.origin not in freed:
                self.blame(stage, value, "lacks the line of a value that it replaces")
            elif value in data and (traits & ops.PURE or value.op is ops.PHI):
                is_idle = opcode in (*JUMPS, "define")
                if is_idle and line_of(value.origin) not in self.computing:
                    self.blame(stage, value, "computes data, and its line does not")
        self.seen.update(values)
        self.previous[function] = values

    def changed_machine(self, stage, function):
        self.stages.add(stage)
        for it in (it for block in function.blocks for it in block.code if function.origin):
            if not self.opcode(it):
                self.blame(stage, it, "has no line")
            elif stage == "frame" and is_prologue(it) and self.opcode(it) != "define":
                self.blame(stage, it, "is part of the prologue")

    def generated(self, function, emitter):
        rows, _ = emitter.listing(function)
        self.code += [(text, line_of(origin)) for _, _, origin, text in rows]


def computing_data(values):
    """Those that serve more than the choice of a path. A select is such a choice itself."""
    work = [it for it in values if it.op.traits & (ops.LOADS | ops.STORES | ops.EFFECT)]
    work = [it for it in work if not it.op.traits & ops.TERMINATES]
    work += [arg for it in values if it.op is ops.RETURN for arg in it.args]
    found = set()
    while work:
        value = work.pop()
        if value not in found:
            found.add(value)
            work += value.args[value.op is ops.SELECT :]
    return found


def is_prologue(it):
    grows = it.op is isa.ADDI and it.rd == it.rs1 == SP and it.imm < 0
    return grows or it.op is isa.CFI_OFFSET


def audit(text):
    auditor = Auditor(text)
    compile_with(auditor, text)
    return auditor


def test_every_pass_gives_what_it_makes_the_right_line():
    unreached = set(PASSES)
    for seed in range(300):
        if unreached:
            auditor = audit(generate(seed))
            assert not list(auditor.findings.values()), f"seed {seed}"
            unreached -= auditor.stages
    assert not unreached


@pytest.mark.parametrize(
    ("pattern", "written"),
    [
        (r"add\t(\w+), \1, a\d", "%next = add nsw i32 %n, %prime"),
        (r"addiw?\t(a\d), \1, 1$", "= add nsw i32 %"),
        (r"li\t\w+, 1$", "store i8 1"),
    ],
)
def test_steps_and_hoisted_constants_belong_to_the_lines_that_need_them(pattern, written):
    auditor = audit(SIEVE)
    lines = [auditor.lines[line] for text, line in auditor.code if re.match(pattern, text)]
    assert lines
    assert all(written in line for line in lines), lines


def test_a_jump_belongs_to_its_br(cli, tmp_path):
    text = "define void @f(ptr %p) {\n br label %l\nl:\n store i8 0, ptr %p\n br label %l\n}"
    (tmp_path / "f.ll").write_text(text)
    assert re.search(r"\.loc\t1 5\n\tj\t", cli("-O0", "-S", "f.ll", "-o", "-").stdout)
