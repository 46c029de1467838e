"""Whatever the DWARF says of a value in scope agrees with a copy of the program that logs them."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import emu
import rvcc
from emu.core.engine import F0
from emu.debug.frames import layout_at
from emu.debug.info import DebugInfo
from emu.debug.values import Frame, format_value
from emu.loader import read_image
from emu.process import Process
from rvcc.diagnostics.locations import line_of
from rvcc.diagnostics.source import Source
from rvcc.llvm.parse.parser import parse
from rvcc.support.graph import dominates, dominator_tree

AWKWARD = (Path(__file__).parent / "awkward.ll").read_text()
LOGGER = "@cell = global [64 x i8] zeroinitializer, align 64\ndefine void @log(i32) { ret void }"
NUMBERED = """define i32 @sum(i32 %0, i64 %1, double %2) {
  %4 = alloca i64
  store i64 %1, ptr %4
  br label %5
5:
  %6 = phi i32 [0, %3], [%7, %5]
  %7 = add i32 %6, 1
  %8 = icmp slt i32 %7, %0
  br i1 %8, label %5, label %9
9:
  ret i32 %7
}
define i32 @main() {
  %1 = call i32 @sum(i32 3, i64 -5000000000, double 2.5)
  ;PADDING
  ret i32 0
}"""


def run(text, march, watch):
    """`watch(info, process, read)` gives some addresses, and what to call before each."""
    executable = rvcc.compile_text(text, rvcc.Options(level=0, march=march), name="a.ll")
    with Process(read_image(executable), ["a"], emu.Limits(), stdin=b"", capture=True) as process:
        translator = process.processor.translator()

        def read(number):
            return translator.read(number) if number < 32 else process.engine.read(F0 + number - 32)

        translator.probe(*watch(DebugInfo(executable), process, read))
        assert process.run().status == 0


class Log:
    """`history` has each line that runs, with its frame's values as that line leaves them."""

    def __init__(self, text, march):
        self.events, self.added, self.blocks = [], defaultdict(list), {}
        self.history, self.stack = [], []
        for function in parse(Source("a.ll", text), int(march[2:4])).functions:
            if function.size:
                self.instrument(line_of(function.origin), function.body())
        lines = [
            it for at, line in enumerate(text.split("\n"), 1) for it in (*self.added[at], line)
        ]
        run("\n".join([*lines, LOGGER]), march, self.watch)

    def mark(self, before, *event):
        self.added[line_of(before.origin)].append(f"call void @log(i32 {len(self.events)})")
        self.events.append(event)

    def note(self, before, value):
        if value.name and value.type.text != "ptr":
            store = f"store {value.type.text} %{value.name}, ptr @cell"
            self.added[line_of(before.origin)].append(store)
            self.mark(before, "value", "%" + value.name)

    def instrument(self, define, body):
        dominator_tree(body.order)
        for block in body.order:
            self.blocks.update({line_of(it.origin): block for it in block.statements})
            phis = [it for it in block.statements if it.op == "phi"]
            rest = block.statements[len(phis) :]
            if block is body.order[0]:
                self.mark(rest[0], "enter", define)
                phis = body.parameters
            else:
                self.mark(rest[0], "line", 0)
            for value in phis:
                self.note(rest[0], value)
            for it, following in zip(rest, [*rest[1:], None], strict=True):
                self.mark(it, "leave" if it.op == "ret" else "line", line_of(it.origin))
                if it.op == "call":
                    self.mark(following, "return", line_of(it.origin))
                if following:
                    self.note(following, it)

    def watch(self, info, process, read):
        (cell,) = info.addresses_of(("cell",))

        def log(_):
            kind, subject = self.events[read(10)]
            if kind == "value":
                self.stack[-1][subject] = process.memory.read(cell, 64)
            elif kind == "return":
                self.history.append((subject, self.stack[-1]))
            else:
                self.stack.append({} if kind == "enter" else dict(self.stack.pop()))
                self.history.append((subject, self.stack[-1]))
                if kind == "leave":
                    self.stack.pop()

        return info.addresses_of(("log",)), log

    def is_in_scope(self, variable, line):
        if variable.is_parameter or line not in self.blocks:
            return variable.is_parameter
        own, block = self.blocks[variable.line], self.blocks[line]
        return variable.line <= line if own is block else dominates(own, block)


def names_seen(text, march):
    log, position, seen = Log(text, march), 0, set()

    def watch(info, process, read):
        layout_of = cache(lambda address: layout_at(info, address))

        def compare(address):
            nonlocal position
            function, place = info.described_function_at(address), info.place_at(address)
            if not (function and place and place.path.endswith("a.ll")):
                return
            while log.history[position][0] != place.line:
                position += 1
            layout = layout_of(address)
            frame = Frame(process.memory, 0, address, read(layout.base) + layout.offset, read)
            for it in function.variables:
                is_logged = it.type.kind != "pointer" and log.is_in_scope(it, place.line)
                if is_logged and (data := frame.bytes_of(it)):
                    expected = log.history[position][1][it.name][: len(data)]
                    shown = format_value(it.type, data)
                    assert shown == format_value(it.type, expected), (it.name, place.line)
                    seen.add((function.name, it.name))

        return range(info.width.service_start), compare

    run(text, march, watch)
    return seen


@pytest.mark.parametrize("march", ["rv64gc", "rv32gc", "rv32ima"])
def test_odd_types_and_flow(march):
    assert len(names_seen(AWKWARD, march)) > 50


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
def test_a_large_module_keeps_numbered_parameters_alone(march):
    parameters = {("sum", "%0"), ("sum", "%1"), ("sum", "%2")}
    assert names_seen(NUMBERED, march) > parameters | {("sum", "%6"), ("sum", "%7")}
    assert names_seen(NUMBERED.replace("PADDING", "-" * (1 << 17)), march) == parameters
