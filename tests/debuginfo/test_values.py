"""At every instruction of a run, a value that the DWARF places anywhere is in scope and right."""

import random
import struct
from functools import cache

import pytest

import emu
import rvcc
from emu.core.engine import F0
from emu.debug.frames import layout_at
from emu.debug.info import DebugInfo
from emu.debug.values import Frame, UnknownError
from emu.loader import read_image
from emu.process import Process

HEAD = """define i32 @echo(i32 %x) {
  %y = add i32 %x, 77
  ret i32 %y
}
define i32 @main() {
  call void @f(i32 3, i64 -5000000000, double 1.5, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 1)
  ret i32 0
}"""
PARAMETERS = {
    "%a": ("i32", 3), "%b": ("i64", -5_000_000_000), "%c": ("double", 1.5),
    **{f"%p{n}": ("i32", n) for n in (4, 5, 6, 7, 8, 9, 1)},
}  # fmt: skip
LAYOUTS = {"i1": "<B", "i32": "<I", "i64": "<Q", "double": "<d"}


def wrapped(type, number):
    return number if type == "double" else number % (1 << int(type[1:]))


class Program:
    """Writes a function, and beside it a closure for each line that does what the line does."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.types = {name: type for name, (type, _) in PARAMETERS.items()}
        parameters = ", ".join(f"{type} {name}" for name, type in self.types.items())
        self.lines = [*HEAD.split("\n"), f"define void @f({parameters}) {{", "entry:"]
        self.label = "entry"
        self.history = []  # Each line that runs, with the values in scope after it.
        values = {name: wrapped(*each) for name, each in PARAMETERS.items()}
        self.history.append((len(self.lines) - 1, dict(values)))
        body = self.region(list(self.types), 2, 24)
        end = self.line("ret void")
        self.lines.append("}")
        body(values)
        end(values)

    def line(self, text, name=None, compute=None):
        self.lines.append(f"{name} = {text}" if name else text)
        number = len(self.lines)

        def run(values):
            if name:
                values[name] = wrapped(self.types[name], compute(values))
            self.history.append((number, dict(values)))

        return run

    def name(self, type):
        name = f"%v{len(self.types)}"
        self.types[name] = type
        return name

    def begin(self, label):
        self.lines.append(label + ":")
        self.label = label

    def pick(self, scope, type):
        return self.random.choice([name for name in scope if self.types[name] == type])

    def region(self, scope, depth, length):
        kinds = [self.add] * 6 + [self.call, self.select] + [self.diamond, self.loop] * (depth > 0)
        steps = [self.random.choice(kinds)(scope, depth - 1) for _ in range(length)]
        return lambda values: [step(values) for step in steps]

    def define(self, scope, type, text, compute):
        scope.append(self.name(type))
        return self.line(text, scope[-1], compute)

    def add(self, scope, _):
        type = self.random.choice(["i32", "i32", "i64", "double"])
        x, y, op = self.pick(scope, type), self.pick(scope, type), "f" * (type == "double") + "add"
        return self.define(scope, type, f"{op} {type} {x}, {y}", lambda it: it[x] + it[y])

    def call(self, scope, _):
        x = self.pick(scope, "i32")
        return self.define(scope, "i32", f"call i32 @echo(i32 {x})", lambda it: it[x] + 77)

    def compare(self, scope):
        x, y = self.pick(scope, "i32"), self.pick(scope, "i32")
        return self.define(scope, "i1", f"icmp ult i32 {x}, {y}", lambda it: it[x] < it[y])

    def select(self, scope, _):
        test = self.compare(scope)
        c, (x, y) = scope[-1], self.random.sample(list(PARAMETERS)[3:], 2)
        text = f"select i1 {c}, i32 {x}, i32 {y}"
        choose = self.define(scope, "i32", text, lambda it: it[x] if it[c] else it[y])
        return lambda values: (test(values), choose(values))

    def diamond(self, scope, depth):
        test, arms = self.compare(scope), {}
        c, label = scope[-1], f"b{len(self.lines)}"
        branch = self.line(f"br i1 {c}, label %{label}.1, label %{label}.0")
        for outcome in (1, 0):
            self.begin(f"{label}.{outcome}")
            inner = list(scope)
            body = self.region(inner, depth, 3)
            arms[outcome] = (
                body,
                self.line(f"br label %{label}"),
                self.pick(inner, "i32"),
                self.label,
            )
        self.begin(label)
        scope.append(phi := self.name("i32"))
        edges = ", ".join(f"[{x}, %{source}]" for _, _, x, source in arms.values())
        self.lines.append(f"{phi} = phi i32 {edges}")

        def run(values):
            test(values), branch(values)
            body, jump, x, _ = arms[values[c]]
            inner = dict(values)
            body(inner), jump(inner)
            values[phi] = inner[x]

        return run

    def loop(self, scope, depth):
        """Its back edge is a branch, or else a jump from a block of its own."""
        label, before, first = f"b{len(self.lines)}", self.label, self.pick(scope, "i32")
        has_latch = self.random.random() < 0.5
        enter = self.line(f"br label %{label}")
        self.begin(label)
        scope += [i := self.name("i32"), carried := self.name("i32")]
        self.lines += ["", ""]
        place = len(self.lines) - 2
        body = self.region(scope, depth, 5)
        step = self.define(scope, "i32", f"add i32 {i}, 1", lambda it: it[i] + 1)
        n, later = scope[-1], self.pick(scope, "i32")
        test = self.define(scope, "i1", f"icmp ult i32 {n}, 3", lambda it: it[n] < 3)
        c = scope[-1]
        branch = self.line(f"br i1 {c}, label %{label}{'.latch' * has_latch}, label %{label}.end")
        if has_latch:
            self.begin(label + ".latch")
            more, jump = self.region(list(scope), 0, 2), self.line(f"br label %{label}")
        self.lines[place] = f"{i} = phi i32 [0, %{before}], [{n}, %{self.label}]"
        self.lines[place + 1] = (
            f"{carried} = phi i32 [{first}, %{before}], [{later}, %{self.label}]"
        )
        self.begin(label + ".end")

        def run(values):
            enter(values)
            inner = {**values, i: 0, carried: values[first]}
            while body(inner) and not (step(inner) or test(inner) or branch(inner)) and inner[c]:
                if has_latch:
                    more(inner), jump(inner)
                inner = {**values, i: inner[n], carried: inner[later]}
            values.update(inner)

        return run


def no_register(number):
    raise UnknownError


def check(seed, march):
    """The share of the values in scope that could be seen."""
    program = Program(seed)
    executable = rvcc.compile_text("\n".join(program.lines), rvcc.Options(level=0, march=march))
    info = DebugInfo(executable)
    function = info.described_function_at(*info.addresses_of(("f",)))
    calls = [at + it.size for at, it in info.instructions(function.code.start, function.code.stop)
             if it.name == "jal" and it.rd]  # fmt: skip
    layout_of = cache(lambda address: layout_at(info, address))
    position = seen = in_scope = 0
    with Process(read_image(executable), ["a"], emu.Limits(), stdin=b"", capture=True) as process:
        translator = process.processor.translator()

        def read(number):
            return translator.read(number) if number < 32 else process.engine.read(F0 + number - 32)

        def observe(address, read_register):
            nonlocal position, seen, in_scope
            line = info.place_at(address).line
            while program.history[position][0] != line:
                position += 1
            values, layout = program.history[position][1], layout_of(address)
            top = read(layout.base) + layout.offset
            frame = Frame(process.memory, 0, address, top, read_register)
            in_scope += len(values)
            for each in function.variables:
                if data := frame.bytes_of(each):
                    (found,) = struct.unpack(LAYOUTS[program.types[each.name]], data)
                    assert found == values.get(each.name), (seed, line, each.name, hex(address))
                    seen += 1

        def before(address):
            if address in calls:  # As a backtrace from the callee would have seen it.
                observe(address - 1, no_register)
            observe(address, read)

        translator.probe(function.code, before)
        assert process.run().status == 0
    return seen / in_scope


@pytest.mark.parametrize("march", ["rv64gc", "rv32gc", "rv32im"])
@pytest.mark.parametrize("seed", range(3))
def test_no_value_is_stale(seed, march):
    assert check(seed, march) > 0.4
