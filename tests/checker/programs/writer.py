"""The text of one function: its blocks, and variables that become either allocas or phis."""

import itertools
from dataclasses import dataclass


@dataclass(eq=False)
class Variable:
    name: str
    type: str


class Writer:
    def __init__(self, uses_phis):
        self.uses_phis = uses_phis
        self.allocas = []
        self.lines = []  # Strings, and (label, variable, name) for each phi.
        self.block = "%entry"
        self.numbers = itertools.count()
        self.held = {}  # What each variable in scope holds, if phis are used.
        self.edges = {}  # For each label: its predecessors, with what the variables held there.
        self.weight = 1  # The most times that the present line may run in one call.
        self.cost = 0  # The most instructions that one call may run.

    def name(self, prefix="v"):
        return f"%{prefix}{next(self.numbers)}"

    def do(self, text):
        self.lines.append(f"  {text}")
        self.cost += self.weight

    def emit(self, text):
        name = self.name()
        self.do(f"{name} = {text}")
        return name

    def alloca(self, type):
        name = self.name("slot")
        self.allocas.append(f"  {name} = alloca {type}")
        return name

    # Variables

    def declare(self, type, initial):
        variable = Variable("" if self.uses_phis else self.alloca(type), type)
        self.assign(variable, initial)
        return variable

    def assign(self, variable, text):
        if self.uses_phis:
            self.held[variable] = text
        else:
            self.do(f"store {variable.type} {text}, ptr {variable.name}")

    def read(self, variable):
        if self.uses_phis:
            return self.held[variable]
        return self.emit(f"load {variable.type}, ptr {variable.name}")

    # Blocks

    def end(self, terminator, *targets):
        """A target is named once for each edge to it."""
        self.do(terminator)
        for target in targets:
            self.edges.setdefault(target, []).append((self.block, self.held.copy()))

    def jump(self, target):
        self.end(f"br label {target}", target)

    def branch(self, condition, then, otherwise):
        self.end(f"br i1 {condition}, label {then}, label {otherwise}", then, otherwise)

    def start(self, label, is_header=False):
        """Only a header may get more edges afterwards."""
        self.lines.append(f"{label[1:]}:")
        self.block = label
        arriving = [held for _, held in self.edges[label]]
        self.held = {}
        for variable, text in arriving[0].items():
            texts = {held.get(variable) for held in arriving}
            if None not in texts:
                if is_header or len(texts) > 1:
                    text = self.name()
                    self.lines.append((label, variable, text))
                self.held[variable] = text

    def text(self, header):
        lines = [line if isinstance(line, str) else self._phi(*line) for line in self.lines]
        return "\n".join([header + " {", "entry:", *self.allocas, *lines, "}\n"])

    def _phi(self, label, variable, name):
        incoming = ", ".join(f"[ {held[variable]}, {pred} ]" for pred, held in self.edges[label])
        return f"  {name} = phi {variable.type} {incoming}"
