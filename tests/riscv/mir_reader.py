"""Reads back what `rvcc.riscv.mir.printer` writes."""

import json
import re

from rvcc.ir.module import Function, Symbol
from rvcc.riscv import isa, registers
from rvcc.riscv.mir import function as mir
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.printer import RELOCATIONS, operand_roles
from rvcc.riscv.passes.stack_frame import Frame
from rvcc.target.target import RV64GC
from rvcc.target.tuning import SPEED

WORD = re.compile(r'@?"(?:[^"\\]|\\.)*"|\S+=\S+|[^\s,()]+')
OPS = {row.name: row for row in isa.ROWS}
KINDS = {name: kind for kind, name in RELOCATIONS.items()}


def read_machine(text, context):
    """The functions of a text. A line that begins with `;` is a comment."""
    bodies = re.findall(r"^machine (.*?)^}", re.sub(r"(?m)^ *;.*\n", "", text), re.M | re.S)
    return [Reader(body.splitlines(), context).function for body in bodies]


def split(line):
    """Its plain words, its symbols, and its `key=value` settings."""
    words, symbols, settings = [], [], {}
    for word in WORD.findall(line):
        if word[0] == "@":
            symbols.append(json.loads(word[1:]) if word[1] == '"' else word[1:])
        elif word[0] != '"' and "=" in word[1:]:
            settings.update([word.split("=")])
        else:
            words.append(word)
    return words, symbols, settings


def register_set(text):
    if text == "caller-saved":
        return registers.CALLER_SAVED
    return registers.set_of(registers.BY_NAME[name] for name in text.split(",") if name)


class Reader:
    def __init__(self, lines, context):
        words, (name,), sizes = split(lines[0])
        function = mir.MachineFunction(Function(Symbol(name), RV64GC, SPEED), context)
        self.function = function
        function.moves_stack = "moves-stack" in words
        saved = register_set(sizes.pop("saves", ""))
        for area, size in sizes.items():
            function.sizes[KINDS[area]] = int(size)
        function.frame = Frame(function, saved)
        self.blocks = {it.split(":")[0]: machine.Block(1.0, 1.0) for it in lines if it[0] == "b"}
        for line in lines[1:]:
            self.read(line)
        function.link_blocks()

    def read(self, line):
        function = self.function
        (first, *words), symbols, settings = split(line)
        if first.endswith(":"):
            block = self.blocks[first[:-1]]
            block.succs, block.labels = [self.blocks[it] for it in words[1:]], symbols
            for key, value in settings.items():
                is_number = key in ("frequency", "reach", "chance")
                setattr(block, key.replace("-", "_"), (float if is_number else register_set)(value))
            function.blocks.append(block)
        elif first == "literal":
            function.literals.append(machine.Literal(symbols[0], int(words[0], 16)))
        elif first == "table":
            function.tables.append(
                machine.JumpTable(*symbols, [self.blocks[it] for it in words], 8)
            )
        elif words[:1] == ["="]:
            steps = [self.instruction(step) for step in line.split(" = ", 1)[1].split("; ")]
            is_float = steps[-1].op.format.operands[0] == "frd"
            function.remats += [mir.Remat([], False)] * (int(first[1:]) - len(function.remats))
            function.remats.append(mir.Remat(steps, is_float))
        else:
            function.blocks[-1].code.append(self.instruction(line))

    def operand(self, word):
        if word in registers.BY_NAME or word == "_":
            return registers.BY_NAME.get(word, mir.RESULT)
        number = int(word[1:])
        self.function.register_limit = max(self.function.register_limit, (number | 1) + 1)
        return ~number if word[0] == "c" else number

    def instruction(self, line):
        (name, *words), symbols, settings = split(line)
        op = OPS[name]
        if op is mir.COPY:
            targets, sources = ([self.operand(it) for it in words[at::3]] for at in (0, 2))
            return mir.Copy(targets, sources, 0)
        if op is mir.SELECT:
            rd, rs1, rs2, kept = (self.operand(words[at]) for at in (0, 2, 3, 5))
            it = mir.Select(
                OPS[words[1]], rs1, rs2, kept, self.instruction(line.split(" : ")[1]), 0
            )
            it.rd, it.arm.rd = rd, 0
            return it
        it = machine.Instruction(op, 0, 0, 0, 0, 0)
        if op is mir.DISPATCH:
            cases = [int(case) for case in re.findall(r"\d+", settings.get("cases", ""))]
            it = mir.Dispatch(0, symbols.pop() if symbols else "", cases, 0)
        elif op is isa.ASSEMBLY:
            it = machine.Assembly(json.loads(words.pop()), 0)
        elif settings or op in (isa.CALL, isa.TAIL, mir.RETURN):
            it = machine.Call(op, 0, 0, 0)
        elif words and words[-1] in self.blocks:
            it = machine.Branch(op, 0, 0, self.blocks[words.pop()], 0)
        if isinstance(it, machine.Call):
            it.reads = register_set(settings.get("reads", ""))
            it.clobbers = register_set(settings.get("clobbers", ""))
            it.landing = self.blocks.get(settings.get("landing"))
        it.symbol = "".join(symbols)
        if words and words[-1][0] == "%":
            it.relocation = KINDS[words.pop()[1:]]
        roles = re.findall(r"\w+", " ".join(operand_roles(op)).replace("target", ""))
        for role, word in zip(roles, words, strict=True):
            if register := re.fullmatch(r"f?(rd|rs\d)", role):
                setattr(it, register[1], self.operand(word))
            else:
                it.imm = isa.ROUNDING_MODES[word] if role == "rounding" else int(word)
        return it
