"""Other people's debuggers find the lines of the .ll file, and unwind our frames."""

import re
import subprocess
import time

import pytest

PROGRAM = """declare void @putint(i32)

define i32 @leaf(i32 %x) noinline {
  %square = mul i32 %x, %x
  call void @putint(i32 %square)
  %sum = add i32 %square, %x
  ret i32 %sum
}

define i32 @middle(i32 %x) noinline {
  %buffer = alloca i8, i32 %x
  store volatile i8 1, ptr %buffer
  %a = call i32 @leaf(i32 %x)
  %b = call i32 @leaf(i32 %a)
  %c = sub i32 %b, %a
  ret i32 %c
}

define i32 @main(i32 %count) {
  %size = add i32 %count, 2
  %result = call i32 @middle(i32 %size)
  %status = sub i32 %result, 144
  ret i32 %status
}
"""


def lines_of(shop, path, name, tool):
    symbol = shop.symbols(path)[name]
    addresses = range(symbol["st_value"], symbol["st_value"] + symbol["st_size"], 2)
    places = shop.tool(tool, "-e", path, *map(hex, addresses)).splitlines()
    assert {place.rpartition(":")[0] for place in places} == {str(shop.folder / "a 文.ll")}
    return {int(place.rpartition(":")[2]) for place in places}


@pytest.mark.parametrize("route", ["executable", "object", "assembly"])
def test_addr2line(shop, route):
    path = shop.compile(shop.save("a 文.ll", PROGRAM), output=route, level=0)
    if route == "assembly":
        path = shop.gcc("again.s", path.read_bytes())
    if route != "executable":
        path = shop.compile(path)
    for tool in ("riscv64-linux-gnu-addr2line", "llvm-addr2line-22"):
        assert lines_of(shop, path, "leaf", tool) == {3, 4, 5, 6, 7}
    assert "No errors" in shop.tool("llvm-dwarfdump-22", "--verify", path)


def test_strip_leaves_only_what_runs(shop):
    source = shop.save("a.ll", PROGRAM)
    path = shop.compile(source, strip=True)
    names = {section.name for section in shop.elf(path).iter_sections()}
    assert not {name for name in names if re.match(r"\.(debug|eh_frame|symtab)", name)}
    assert shop.run(path) == ("9\n144\n", 0)
    assert b".debug" not in shop.compile(source, output="object", strip=True).read_bytes()


def debug(shop, path, *commands):
    socket = shop.folder / "gdb"
    emulator = [shop.oracle("qemu-riscv64"), "-g", "./" + socket.name, path]
    with subprocess.Popen(emulator, cwd=shop.folder, stdout=subprocess.DEVNULL) as qemu:
        try:
            while not socket.exists() and qemu.poll() is None:
                time.sleep(0.02)
            script = ["set debuginfod enabled off", f"target remote ./{socket.name}", *commands]
            line = [shop.oracle("gdb-multiarch"), "-batch", "-nx", path]
            line += [word for command in script for word in ("-ex", command)]
            done = subprocess.run(line, cwd=shop.folder, capture_output=True, text=True, timeout=60)
            return done.stdout
        finally:
            qemu.kill()


def test_gdb_steps_and_unwinds(shop, level):
    path = shop.compile(shop.save("a.ll", PROGRAM), level=level)
    output = debug(shop, path, "break a.ll:4", "continue", "backtrace", "next", "next", "finish")
    frames = re.findall(r"(?m)^#\d .*?(\w+) \(.*\) at .*a\.ll:(\d+)$", output)
    assert frames == [("leaf", "4"), ("middle", "13"), ("main", "21")]
    shown = re.findall(r"(?m)^(\d+)\t(.*)$", output)
    assert all(PROGRAM.split("\n")[int(number) - 1] == text for number, text in shown)
    if level == 0:
        assert [number for number, _ in shown[:3]] == ["4", "5", "6"]


def test_gdb_stops_after_the_prologue_and_steps_into_calls(shop):
    path = shop.compile(shop.save("a.ll", PROGRAM), level=0)
    output = debug(shop, path, "break main", "continue", *["step"] * 5)
    assert re.findall(r"(?m)^(\d+)\t", output) == ["20", "21", "11", "12", "13", "4"]


def test_every_instruction_unwinds_to_main(shop, level):
    path = shop.compile(shop.save("a.ll", PROGRAM), level=level)
    loop = "set $end = $ra\nwhile $pc != $end\necho STEP\\n\nbacktrace\nstepi\nend\n"
    shop.save("loop.gdb", loop)
    steps = debug(shop, path, "break *middle", "continue", "source loop.gdb").split("STEP")[1:]
    assert len(steps) > 50
    for step in steps:
        assert re.findall(r"(?m)^#\d+ .*?(\S+) \(", step)[-2:] == ["middle", "main"], step
