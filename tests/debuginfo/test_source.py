"""With -gsource, other people's tools see the front end's program."""

import re

import pytest
from test_debugging import debug

PROGRAM = """struct node { int key; struct node *next; unsigned flag : 3; char name[3]; };
enum colour { RED, GREEN = -5 };
typedef double real;
short grid[2][2] = {{1, 2}, {3, 4}};
static inline int peek(struct node *at) {
  return *(volatile int *)&at->key;
}
__attribute__((noinline)) int sum(struct node *list, real scale) {
  static int calls;
  int total = ++calls;
  for (int i = 0; i < grid[1][1]; i++) {
    int total = peek(list);
    grid[0][0] = total * scale;
    list = list->next;
  }
  return total;
}
int main(void) {
  struct node first = {7, 0, 2, "hi"};
  enum colour colour = GREEN;
  return sum(&first, 2.5) + colour;
}
"""


def ir_of(shop, *flags):
    return shop.clang_ir("a.c", PROGRAM, "-g", *flags)


def old_ir_of(shop):
    """It has calls of llvm.dbg.declare, and no records."""
    flags = ["--target=riscv64-linux-gnu", "-march=rv64gc", "-S", "-emit-llvm", "-g"]
    shop.tool("clang-14", *flags, shop.save("a.c", PROGRAM), "-o", "old.ll")
    return shop.folder / "old.ll"


@pytest.mark.parametrize("output", ["executable", "object"])
@pytest.mark.parametrize(
    "flags", [["-O0"], ["-O2"], ["--target=riscv32-linux-gnu", "-march=rv32gc"]], ids=" ".join
)
def test_both_descriptions_are_valid_and_of_the_same_code(shop, level, flags, output):
    source, codes = ir_of(shop, *flags), set()
    for debug_source, name in ((False, "a.c.ll"), (True, "a.c")):
        path = shop.compile(source, level=level, output=output, debug_source=debug_source)
        assert "No errors" in shop.tool("llvm-dwarfdump-22", "--verify", path)
        files = shop.tool("llvm-dwarfdump-22", "--show-sources", path).split()
        assert {each.rpartition("/")[2] for each in files} == {name}
        codes.add(shop.elf(path).get_section_by_name(".text").data())
    assert len(codes) == 1


@pytest.mark.parametrize("make", [ir_of, old_ir_of])
def test_gdb_shows_declared_variables_in_their_scopes(shop, make):
    path = shop.compile(make(shop), level=0, debug_source=True)
    commands = ["break sum", "continue", "break a.c:14", "continue", "info locals", "print *list"]
    output = debug(shop, path, *commands, "print grid", "whatis scale", "up", "print colour")
    assert re.search(r"sum \(list=0x\w+, scale=2.5\) at \S*a.c:10\n", output)
    assert "\ntotal = 7\ni = 0\ncalls = 1\ntotal = 1\n" in output
    assert re.findall(r"(?m)^(?:\$\d|type) = (.*)", output) == [
        '{key = 7, next = 0x0, flag = 2, name = "hi"}',
        "{{17, 2}, {3, 4}}",
        "real",
        "GREEN",
    ]


def test_a_variable_has_the_value_of_its_latest_record_or_none(shop):
    text = """define i32 @main(i32 %count) !dbg !2 {
        #dbg_value(i32 %count, !4, !DIExpression(), !9)
      %next = add i32 %count, 10, !dbg !DILocation(line: 2, scope: !2)
        #dbg_value(i32 %next, !4, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !9)
      %few = icmp slt i32 %count, 5
      br i1 %few, label %then, label %join, !dbg !DILocation(line: 3, scope: !2)
    then:
        #dbg_value(i32 -4, !4, !DIExpression(), !9)
      store volatile i32 0, ptr @cell, !dbg !DILocation(line: 4, scope: !2)
      br label %join
    join:
      ret i32 %next, !dbg !DILocation(line: 5, scope: !2)
    }
    @cell = global i32 0
    !1 = !DIFile(filename: "a.toy")
    !2 = distinct !DISubprogram(name: "main", file: !1, line: 1)
    !3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
    !4 = !DILocalVariable(name: "x", scope: !2, type: !3)
    !9 = !DILocation(line: 1, scope: !2)
    """
    path = shop.compile(shop.save("a.ll", text), level=0, debug_source=True)
    output = debug(shop, path, "break main", "continue", *["print x", "next"] * 4)
    assert re.findall(r"\$\d = (.*)", output) == ["1", "12", "-4", "<optimized out>"]


def test_an_assignment_s_value_is_not_shown_once_a_call_has_changed_it(shop):
    text = """__attribute__((noinline)) void bump(int *p) { *p += 37; }
    int main(void) { int x = 5; bump(&x);
      bump(&x);
      return x; }"""
    source = shop.clang_ir("a.c", text, "-g", "-O2")
    assert "#dbg_assign(i32 5" in source.read_text()
    path = shop.compile(source, level=0, debug_source=True)
    assert "$1 = <optimized out>" in debug(shop, path, "break a.c:3", "continue", "print x")


@pytest.mark.parametrize(
    ("flags", "debug_source", "lines"),
    [
        (["-O2"], True, ["6", "12"]),
        (["-O2", "-Xclang", "-disable-llvm-passes"], True, ["6", "12"]),
        (["-O2", "-Xclang", "-disable-llvm-passes"], False, None),
    ],
    ids=["by clang", "by rvcc", "in the IR"],
)
def test_inlined_calls_are_frames(shop, flags, debug_source, lines):
    source = ir_of(shop, *flags)
    path = shop.compile(source, level=2, debug_source=debug_source)
    if lines is None:
        text = list(enumerate(source.read_text().split("\n"), 1))
        marks = ("load volatile", "call signext i32 @peek")
        lines = [str(number) for mark in marks for number, line in text if mark in line]
    symbol = shop.symbols(path)["sum"]
    addresses = map(hex, range(symbol["st_value"], symbol["st_value"] + symbol["st_size"], 2))
    frames = shop.tool("llvm-addr2line-22", "-fip", "-e", path, *addresses)
    assert re.search(rf"peek at \S+:{lines[0]}\n \(inlined by\) sum at \S+:{lines[1]}\n", frames)


def test_assembly_text_has_the_source_s_lines(shop):
    text = shop.compile(ir_of(shop), level=0, output="assembly", debug_source=True).read_text()
    assert re.findall(r'\.file\t\d+ ".*/(.*)"', text) == ["a.c"]
    assert {int(line) for line in re.findall(r"\.loc\t1 (\d+)", text)} >= {6, 10, 14, 21}
