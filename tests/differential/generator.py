"""Random valid programs, free of undefined behaviour, of the kinds that C never yields.

`python tests/differential/generator.py SEED` prints one. A program depends on its seed alone, so
several can share a module, in which each prints a line of its own.
"""

import sys
from random import Random
from typing import NamedTuple

from expressions import ARENA_SIZE, Expressions
from ir_types import I32, Type, Value, integer, number, random_constant, random_type

PRELUDE = f"""\
target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"
@arena = internal global [{ARENA_SIZE} x i8] zeroinitializer, align 16
@hash = internal global i64 0
declare void @putint(i32)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)

define internal void @report() noinline {{
entry:
  %hash = load i64, ptr @hash
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ %hash, %entry ], [ %mixed, %loop ]
  %at = getelementptr i64, ptr @arena, i64 %i
  %word = load i64, ptr %at
  %fresh = mul i64 %i, 7046029254386353131
  store i64 %fresh, ptr %at
  %scaled = mul i64 %sum, 1000003
  %mixed = add i64 %scaled, %word
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, {ARENA_SIZE // 8}
  br i1 %more, label %loop, label %done
done:
  store i64 0, ptr @hash
  %digest = urem i64 %mixed, 2147483647
  %short = trunc i64 %digest to i32
  call void @putint(i32 %short)
  ret void
}}
"""


class Callee(NamedTuple):
    """After its `parameters` it takes a depth of recursion, and two pointers to a `pointee`."""

    name: str
    result: Type
    parameters: list
    pointee: Type
    pointers: tuple


class Function(Expressions):
    """Control flow around the expressions. `slots` are (type, address) of variables in memory."""

    def __init__(self, random, palette, declarations, callees, slots):
        super().__init__(random, palette, declarations)
        self.callees = callees.copy()
        self.slots = slots.copy()
        self.block = "%entry"

    def start(self, label):
        self.lines.append(f"{label[1:]}:")
        self.block = label

    def phis(self, types):
        """New phis, and the function that adds an edge from the current block to them."""
        phis = [Value(type, self.name("%p")) for type in types]
        lines = [[f"  {phi.text} = phi {phi.type}"] for phi in phis]

        def add_edge(values):
            for line, value in zip(lines, values, strict=True):
                line.append(f"{',' * (len(line) > 1)} [ {value.text}, {self.block} ]")

        return phis, lines, add_edge

    def enter(self, label, phis, lines, scope):
        self.start(label)
        self.lines += lines
        self.known = scope + phis

    def some_types(self):
        return [self.any_type() for _ in range(self.random.randint(1, 3))]

    def statements(self, count, depth):
        simple = [self.compute] * 6 + [self.observed] * 3 + [self.change_memory]
        simple += [self.use_slot] * 3
        nested = [self.choice, self.counted_loop, self.tangle] if depth else []
        for _ in range(count):
            if nested and self.random.random() < 0.25:
                self.random.choice(nested)(depth - 1)
            elif self.callees and self.random.random() < 0.1:
                self.observe(self.call(self.random.choice(self.callees)))
            else:
                self.random.choice(simple)()

    def observed(self):
        self.observe(self.compute())

    def add_slot(self):
        type = self.any_type()
        slot = self.emit("ptr", f"alloca {type}")
        self.do(f"store {self.pick(type)}, {slot}")
        self.slots.append((type, slot))

    def use_slot(self):
        type = self.random.choice(self.slots)[0]
        slot = self.slot_of(type)
        if type.members and self.random.random() < 0.6:
            index = self.random.randrange(len(type.members))
            slot = self.emit("ptr", f"getelementptr {type}, {slot}, i32 0, i32 {index}")
            type = type.members[index]
        self.known.append(self.emit(type, f"load {type}, {slot}"))
        self.do(f"store {self.compute(type)}, {slot}")

    def slot_of(self, type):
        slots = [slot for held, slot in self.slots if held == type]
        one, other = self.random.choices(slots, k=2)
        return self.select(self.condition(), one, other) if self.random.random() < 0.2 else one

    def call(self, callee, depth=None):
        arguments = [*map(self.pick, callee.parameters), depth or self.index(3)]
        arguments += [f"{kind} {self.slot_of(callee.pointee).text}" for kind in callee.pointers]
        call = f"call {callee.result} {callee.name}({', '.join(map(str, arguments))})"
        self.known.append(self.emit(callee.result, call))
        return self.known[-1]

    def recurse(self, itself, depth):
        """Return, at the bottom; or else return what calls of itself give, perhaps combined."""
        self.do(f"br {self.compare('sgt', depth, 0)}, label %deeper, label %bottom")
        self.start("%bottom")
        self.do(f"ret {self.pick(itself.result)}")
        self.start("%deeper")
        result = self.call(itself, self.binary("sub", depth, 1))
        if result.type.kind == "int" and self.random.random() < 0.7:
            twice = self.random.random() < 0.4
            other = (
                self.call(itself, self.binary("sub", depth, 2)) if twice else self.pick(result.type)
            )
            result = self.binary(self.random.choice(("add", "mul", "xor", "sub")), other, result)
        self.do(f"ret {result}")

    def choice(self, depth):
        """A branch or a switch, whose arms meet again."""
        types, join = self.some_types(), self.name("%join")
        phis, lines, add_edge = self.phis(types)
        arms = [self.name("%arm") for _ in range(self.random.choice((2, 2, 2, 3, 5)))]
        if len(arms) == 2:
            self.do(f"br {self.condition()}, label {arms[0]}, label {arms[1]}")
        else:
            self.switch(arms)
        scope = self.known
        for arm in arms:
            self.enter(arm, [], [], scope)
            self.statements(self.random.randint(0, 2), depth)
            add_edge([self.pick(type) for type in types])
            self.do(f"br label {join}")
        self.enter(join, phis, lines, scope)

    def switch(self, arms):
        type = self.random.choice([it for it in self.palette if it.kind == "int" and not it.lanes])
        base, step = self.random.choice((0, -3, 1 << type.bits - 1)), self.random.choice((1, 1, 97))
        key = self.binary("add", self.binary("and", self.pick(type), 7), base)
        keys = dict.fromkeys(
            number(type, base + step * n) for n in range(self.random.randint(1, 9))
        )
        cases = [f"{each}, label {arms[n % len(arms)]}" for n, each in enumerate(keys)]
        self.do(f"switch {key}, label {arms[-1]} [ {' '.join(cases)} ]")

    def counted_loop(self, depth):
        """Its counter indexes the arena. It is tested at the top or the bottom, and may break."""
        random = self.random
        counter = integer(random.choice((8, 16, 32, 32, 32, 64, 64)))
        low = number(counter, random.randrange(3))
        high = self.binary("add", self.resize(self.index(random.choice((4, 13))), counter.bits), 3)
        step = random.choice((1, 1, 1, 2, 3, -1, -1, -2))
        first, last = (low, high) if step > 0 else (high, low)
        predicates = {1: "slt ult ne sle", -1: "sgt ugt ne sge"}.get(
            step, "slt sle" if step > 0 else "sgt sge"
        )
        predicate, at_top = random.choice(predicates.split()), random.random() < 0.5
        head, body, done = self.name("%head"), self.name("%body"), self.name("%done")
        types = self.some_types()
        phis, lines, add_edge = self.phis([counter, *types])
        add_edge([first, *map(self.pick, types)])
        self.do(f"br label {head}")
        self.enter(head, phis, lines, self.known)
        scope = self.known.copy()
        if at_top:
            self.do(f"br {self.compare(predicate, phis[0], last)}, label {body}, label {done}")
            self.start(body)
        for _ in range(random.randint(0, 2)):
            self.walk_arena(phis[0])
        self.statements(random.randint(0, 3), depth)
        breaks = random.random() < 0.2
        if breaks:
            onwards = self.name("%on")
            self.do(f"br {self.condition()}, label {done}, label {onwards}")
            self.start(onwards)
        following = self.binary(random.choice(("add", "add nsw")), phis[0], step)
        carried = [
            self.compute(type) if random.random() < 0.7 else self.pick(type) for type in types
        ]
        more = None if at_top else self.compare(predicate, following, last)
        add_edge([following, *carried])
        self.do(f"br label {head}" if at_top else f"br {more}, label {head}, label {done}")
        self.enter(done, [], [], scope if at_top or breaks else self.known)
        self.observe(self.random.choice(phis))

    def walk_arena(self, counter):
        type = integer(self.random.choice((8, 32, 32, 64)))

        def element():
            index = self.binary(
                self.random.choice(("add", "add nsw")), counter, self.random.randint(0, 3)
            )
            return self.emit("ptr", f"getelementptr inbounds {type}, ptr @arena, {index}")

        self.known.append(self.emit(type, f"load {type}, {element()}"))
        if self.random.random() < 0.6:
            value = self.random.choice((self.pick, self.compute))(type)
            self.do(f"store {value}, {element()}")

    def tangle(self, depth):
        """Blocks that jump among each other until the fuel runs out, shuffling their phis."""
        types = self.some_types() * self.random.randint(1, 2)
        blocks = [
            (self.name("%knot"), *self.phis([I32, *types]))
            for _ in range(self.random.randint(2, 4))
        ]
        way_out = (self.name("%out"), *self.phis([I32, *types]))

        def fork(condition, targets, fuel):
            for _, _, _, add_edge in targets:
                add_edge([fuel, *map(self.pick, types)])
            self.do(f"br {condition}, label {targets[0][0]}, label {targets[1][0]}")

        fork(self.condition(), blocks[:2], number(I32, self.random.randint(3, 12)))
        scope = self.known
        for index, (label, phis, lines, _) in enumerate(blocks):
            self.enter(label, phis[1:], lines, scope)
            self.statements(self.random.randint(0, 2), depth)
            fuel, onwards = self.binary("sub", phis[0], 1), self.name("%on")
            fork(self.compare("sgt", fuel, 0), [(onwards, [], [], lambda _: None), way_out], fuel)
            self.start(onwards)
            following = blocks[(index + 1) % len(blocks)]
            other = self.random.choice([each for each in blocks if each is not following])
            fork(self.condition(), [following, other], fuel)
        self.enter(*way_out[:3], scope)
        self.observe(self.random.choice(way_out[1]))

    def body(self, size):
        self.start("%entry")
        for _ in range(2):
            self.add_slot()
        self.statements(size, 2)
        for value in self.known[-3:]:
            self.observe(value)

    def as_callee(self, name):
        """Its `Callee`, and its definition."""
        random, pointee = self.random, self.slots[0][0]
        types = [self.any_type() for _ in range(random.choice((1, 2, 3, 3, 12, 20)))]
        pointers = ("ptr", random.choice(("ptr", "ptr", f"ptr byval({pointee})")))
        itself = Callee(name, self.any_type(), types, pointee, pointers)
        self.known = [Value(type, f"%a{n}") for n, type in enumerate([*types, I32])]
        self.slots += [(pointee, Value("ptr", f"%cell{n}")) for n in (0, 1)]
        depth = self.known[-1]
        parameters = [*map(str, self.known), *(f"{it} %cell{n}" for n, it in enumerate(pointers))]
        self.body(random.randint(1, 4))
        if random.random() < 0.3:
            self.recurse(itself, depth)
        else:
            self.do(f"ret {self.pick(itself.result)}")
        header = f"define {itself.result} {name}({', '.join(parameters)})"
        return itself, self.text(header + random.choice(("", " noinline")))

    def text(self, header):
        return "\n".join([header + " {", *("".join(line) for line in self.lines), "}\n"])


def program(seed, declarations):
    """The definitions that `@run.SEED` needs."""
    random = Random(seed)
    exotic = random.choice((0.0, 0.0, 0.4, 0.9))
    palette = [I32, *(random_type(random, exotic) for _ in range(random.randint(1, 3)))]
    for type in palette:  # The list grows.
        parts = [*type.members, *([type.scalar] if type.lanes else [])]
        palette += [part for part in dict.fromkeys(parts) if part not in palette]
    definitions, callees, cells = [], [], []
    for index, type in enumerate(random.choices(palette, k=2)):
        cells.append((type, Value("ptr", f"@cell{index}.{seed}")))
        definitions.append(f"@cell{index}.{seed} = global {random_constant(random, type)}")
    for index in range(random.randint(0, 2)):
        function = Function(random, palette, declarations, callees, cells)
        callee, text = function.as_callee(f"@f{index}.{seed}")
        callees.append(callee)
        definitions.append(text)
    function = Function(random, palette, declarations, callees, cells)
    function.start("%inputs")
    for index, type in enumerate(palette * 2):
        name = f"@input{index}.{seed}"
        definitions.append(f"{name} = global {random_constant(random, type)}")
        function.known.append(function.emit(type, f"load volatile {type}, ptr {name}"))
    function.do("br label %entry")
    function.body(random.randint(3, 8))
    if callees:
        function.observe(function.call(callees[-1]))
    for type, cell in cells:
        function.observe(function.emit(type, f"load {type}, {cell}"))
    function.do("ret void")
    return "\n".join([*definitions, function.text(f"define void @run.{seed}() noinline")])


def module(seeds):
    """It prints a first line that is always the same, and then one for each seed."""
    declarations = {}
    programs = [program(seed, declarations) for seed in seeds]
    calls = "".join(f"  call void @run.{seed}()\n  call void @report()\n" for seed in seeds)
    main = f"define i32 @main() {{\n  call void @report()\n{calls}  ret i32 0\n}}\n"
    return "\n".join([PRELUDE, *declarations, *programs, main])


if __name__ == "__main__":
    print(module([int(argument) for argument in sys.argv[1:]]), end="")
