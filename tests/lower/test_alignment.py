"""No access that the machine makes is misaligned, unless the program's own was."""

import ctypes
import re
from pathlib import Path

import pytest

import rvcc
from emu.core.engine import Engine

SOURCE = Path(__file__).parent / "sources" / "unaligned.c"
_HOOK_READ_AND_WRITE = 1 << 10 | 1 << 11
_AccessHook = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int, ctypes.c_uint64, ctypes.c_int)


@pytest.fixture
def misaligned(monkeypatch):
    """The sizes of the misaligned accesses that the emulator has made."""
    sizes, on_trap = [], Engine.on_trap

    @_AccessHook
    def note(_handle, _kind, address, size):
        if address % size:
            sizes.append(size)

    def watch(engine, hook):
        on_trap(engine, hook)
        unused = ctypes.byref(ctypes.c_size_t())
        engine._library.uc_hook_add(engine._handle, unused, _HOOK_READ_AND_WRITE, note, None, 1, 0)

    monkeypatch.setattr(Engine, "on_trap", watch)
    return sizes


def at_odd_address(body):
    """`%p` is one byte past a multiple of 16, but the compiler cannot know."""
    return f"""
@area = global [1024 x i8] zeroinitializer, align 16
@place = global ptr getelementptr (i8, ptr @area, i64 1)
define i32 @main() {{
  %p = load volatile ptr, ptr @place
  {body}
  ret i32 0
}}"""


@pytest.mark.parametrize("access", ["i32 1, ptr %p, align 4", "volatile i32 1, ptr %p, align 1"])
def test_the_programs_own_stays(access, output_of, misaligned):
    output_of(at_odd_address(f"store {access}"))
    assert misaligned == [4]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_c_and_the_runtime(level, clang, output_of, misaligned):
    output_of(clang(SOURCE, level))
    assert misaligned == []


@pytest.mark.parametrize(
    "type",
    [
        "i24",
        "i128",
        "i1000",
        "float",
        "fp128",
        "<5 x i16>",
        "[70 x i32]",
        "<{ i8, i64, [40 x i16] }>",
    ],
)
def test_values_of_any_type(type, output_of, misaligned):
    body = f"""%x = load {type}, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i64 402
  store {type} %x, ptr %q, align 1"""
    output_of(at_odd_address(body))
    assert misaligned == []


def test_masked_vectors(output_of, misaligned):
    mask, zero = "<2 x i1> <i1 1, i1 1>", "<2 x i32> zeroinitializer"
    body = f"""%x = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 1, {mask}, {zero})
  %y = add <2 x i32> %x, %x
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %y, ptr align 1 %p, {mask})"""
    output_of(at_odd_address(body))
    assert misaligned == []


def accesses_in(text):
    assembly = rvcc.compile_text(text, rvcc.Options(level=2), output="assembly").decode()
    return re.findall(r"^\t([ls][bhwd])u?\t", assembly, re.MULTILINE)


def test_the_alignment_argument_of_an_old_memcpy_counts():
    text = """define void @f(i8* %a, i8* %b) {
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* %b, i64 8, i32 4, i1 false)
  ret void
}"""
    assert sorted(accesses_in(text)) == ["lw", "lw", "sw", "sw"]


def test_a_copy_is_one_load_once_inlining_shows_its_size_and_alignment():
    text = """define internal i64 @read(ptr %p, i64 %size) {
  %x = alloca i64
  call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %p, i64 %size, i1 false)
  %y = load i64, ptr %x
  ret i64 %y
}
define i64 @f(ptr align 8 %p, i64 %i) {
  %q = getelementptr i64, ptr %p, i64 %i
  %y = call i64 @read(ptr %q, i64 8)
  ret i64 %y
}"""
    assert accesses_in(text) == ["ld"]
